//! The questions and exercises on the robot's floor.

use crate::course::exercise::prelude::*;
use crate::math::floor::{Facing, Floor, Patch, SIDE, Sensor, Tile};

static BOOK: Lesson = Lesson::new(include_str!("lessons/exercises.md"));

pub const BE_THE_ROBOT: &str = "find-the-robot";

const SHADES: &[(&str, &str)] = &[("0", "pale"), ("1", "dark")];
const WEST: Sensor = Sensor::Camera(Facing::West);

pub static UNIT: Unit = Unit {
    assumes: &["gold-and-silver"],
    questions: &[
        LessonQuestion::new("find-a-patch", || find_robot(Floor::ARTICLE, Tile { row: 1, column: 2 }, by_number)),
        LessonQuestion::new("how-many-patches", || count_patches(2, 2, 2)),
        LessonQuestion::new("a-patch-at-the-edge", || {
            read_patch(Floor::ARTICLE, Tile { row: 2, column: 3 }, Sensor::UPRIGHT)
        }),
        LessonQuestion::new("a-turned-camera", || read_patch(Floor::ARTICLE, Tile { row: 0, column: 0 }, WEST)),
        LessonQuestion::new("two-strips-alike", || fool(Floor::ARTICLE, Sensor::Strip)),
    ],
    kinds: &[
        ExerciseKind::new(&BOOK, "read-patch", |dice, level| {
            read_patch(working(dice), place(dice, level), level.pick([Sensor::UPRIGHT, Sensor::UPRIGHT, WEST]))
        }),
        ExerciseKind::new(&BOOK, BE_THE_ROBOT, |dice, level| find_robot(working(dice), place(dice, level), by_number)),
        ExerciseKind::new(&BOOK, "count-patches", |dice, level| {
            count_patches(level.pick([1, 2, 2]), dice.random_range(2..=3), level.pick([2, 2, 3]))
        }),
        ExerciseKind::new(&BOOK, "fill-the-tiles", |dice, level| {
            let missing = shuffled(dice, Tile::all())[..level.pick([1, 3, 5])].to_vec();
            fill(working(dice), Tile::all().filter(|tile| missing.contains(tile)).collect())
        }),
        ExerciseKind::new(&BOOK, "fool-the-robot", |dice, level| {
            let (sensor, flips) = level.pick([(Sensor::Strip, 0), (Sensor::UPRIGHT, 3), (Sensor::UPRIGHT, 1)]);
            let spoilt = |dice: &mut Dice| {
                shuffled(dice, Tile::all()).into_iter().take(flips).fold(working(dice), Floor::flipped)
            };
            fool(draw(dice, |dice| Some(spoilt(dice)).filter(|floor| !floor.works(sensor))), sensor)
        }),
        ExerciseKind::new(&BOOK, "floor-proof", |dice, level| proof::of(&BOOK, "floor-proof", dice, level)),
    ],
    check: &[],
    glossary: Lesson::new(include_str!("lessons/glossary.md")),
    summary: include_str!("lessons/summary.md"),
};

/// The article's floor, shifted and perhaps turned about its diagonal, which keeps every patch different.
pub fn working(dice: &mut Dice) -> Floor {
    let (down, across, is_turned) = (dice.random_range(0..SIDE), dice.random_range(0..SIDE), dice.random());
    let is_dark = |&Tile { row, column }: &Tile| {
        let (row, column) = if is_turned { (column, row) } else { (row, column) };
        Floor::ARTICLE.is_dark(Tile { row: row + down, column: column + across })
    };
    Tile::all().filter(is_dark).fold(Floor::BLANK, Floor::flipped)
}

/// Past the easy level, its patch runs over the edge of the design.
pub fn place(dice: &mut Dice, level: Level) -> Tile {
    let edges = |tile: &Tile| usize::from(tile.row == SIDE - 1) + usize::from(tile.column == SIDE - 1);
    shuffled(dice, Tile::all().filter(|tile| level.pick([0..1, 1..2, 1..3]).contains(&edges(tile))))[0]
}

pub fn number(tile: Tile) -> usize {
    tile.wrapped().row * SIDE + tile.wrapped().column + 1
}

pub fn tile(number: usize) -> Tile {
    Tile { row: (number - 1) / SIDE, column: (number - 1) % SIDE }
}

/// The design, running on dimly as far as a sensor at its edge would see. `change` is given each tile, unwrapped.
fn grid(floor: Floor, sensor: Sensor, change: impl Fn(Tile, &mut Item)) -> BoardRow {
    let (rows, columns) = if sensor == Sensor::Strip { (SIDE, SIDE + 3) } else { (SIDE + 1, SIDE + 1) };
    let at = |index: usize| Tile { row: index / columns, column: index % columns };
    let tiles = (0..rows * columns).map(|index| Thing::Tile(Some(floor.is_dark(at(index)))));
    BoardRow::of("The floor, which repeats", tiles).lying(Lie::Floor(columns)).each(|index, item| {
        item.is_dim = at(index) != at(index).wrapped();
        item.note = if item.is_dim { String::new() } else { number(at(index)).to_string() };
        change(at(index), item);
    })
}

fn open(floor: Floor, sensor: Sensor) -> BoardRow {
    grid(floor, sensor, |tile, item| item.act = (!item.is_dim).then_some(ItemAction::Add(number(tile))))
}

/// With the tiles under the sensor lit, at each of these places.
fn standing(floor: Floor, sensor: Sensor, places: &[Tile], tone: Tone) -> BoardRow {
    let is_under = |tile: Tile, at: &Tile| {
        sensor.offsets().iter().any(|(down, across)| tile == Tile { row: at.row + down, column: at.column + across })
    };
    grid(floor, sensor, |tile, item| item.tone = places.iter().any(|at| is_under(tile, at)).then_some(tone))
}

fn picture(label: &str, patch: Patch) -> BoardRow {
    BoardRow::of(label, patch.tiles().map(|is_dark| Thing::Tile(Some(is_dark)))).lying(Lie::Floor(2))
}

fn read_patch(floor: Floor, at: Tile, sensor: Sensor) -> Exercise {
    let (patch, upright) = (floor.patch(at, sensor), floor.patch(at, Sensor::UPRIGHT));
    let tiles = sensor.offsets().map(|(down, across)| number(Tile { row: at.row + down, column: at.column + across }));
    let mut words = ExerciseWords::of(&BOOK, "read-patch", figures![at = number(at), tiles = listed(tiles), upright]);
    words.figures.extend(figures![facing = words.say(if sensor == WEST { "west" } else { "north" })]);
    let row = standing(floor, sensor, &[at], Tone::Gold);
    Exercise::new(&words, vec![row.clone()])
        .letters(SHADES, patch.tiles().map(usize::from))
        .shown([Shot::new(words.say("reads"), vec![row, picture("The camera's picture", patch).noted(|at| tiles[at])])])
}

fn by_number(tile: Tile) -> String {
    format!("tile {}", number(tile))
}

/// `name` says where a tile is, in the way that the table shows.
pub fn find_robot(floor: Floor, at: Tile, name: fn(Tile) -> String) -> Exercise {
    let patch = floor.patch(at, Sensor::UPRIGHT);
    let (words, seen) = (
        ExerciseWords::of(&BOOK, BE_THE_ROBOT, figures![patch, row = at.row + 1, at = name(at)]),
        picture("The robot sees", patch),
    );
    Exercise::new(&words, vec![seen.clone(), open(floor, Sensor::UPRIGHT)]).select([number(at)], true).marked(
        move |words, picks| {
            let (there, is_right) = (tile(picks[0]), picks[0] == number(at));
            let key = if is_right { "there" } else { "wrong" };
            let caption = words.with(key, figures![there = name(there), found = floor.patch(there, Sensor::UPRIGHT)]);
            let row = standing(floor, Sensor::UPRIGHT, &[there], if is_right { Tone::Good } else { Tone::Bad });
            Marking {
                fault: (!is_right).then(|| caption.clone()),
                film: vec![Shot::new(caption, vec![seen.clone(), row])],
            }
        },
    )
}

fn count_patches(rows: usize, columns: usize, shades: usize) -> Exercise {
    let tiles = rows * columns;
    let product = vec![shades.to_string(); tiles].join(" × ");
    let words = ExerciseWords::of(&BOOK, "count-patches", figures![rows, columns, shades, tiles, product]);
    let sensor = BoardRow::of("What the sensor sees", vec![Thing::Tile(None); tiles]).lying(Lie::Floor(columns));
    let shot = |known: usize| {
        let count = shades.pow(known as u32);
        let word = |index: usize| {
            (0..known as u32).rev().map(|place| (index / shades.pow(place) % shades).to_string()).collect::<String>()
        };
        let list = BoardRow::words("The readings so far", (0..count).map(word));
        let board = [sensor.clone().lit(Tone::Gold, |at| at < known)].into_iter().chain((count <= 32).then_some(list));
        Shot::new(words.with("so-far", figures![known = counted(known, "tile"), count]), board.collect())
    };
    Exercise::new(&words, vec![sensor.clone()]).number(shades.pow(tiles as u32)).shown((1..=tiles).map(shot))
}

/// Two places that the sensor cannot tell apart.
fn twins(floor: Floor, sensor: Sensor) -> Option<[Tile; 2]> {
    Tile::all().find_map(|at| floor.locate(floor.patch(at, sensor), sensor).first_chunk().copied())
}

fn fill(floor: Floor, missing: Vec<Tile>) -> Exercise {
    let dark = missing.iter().filter(|&&tile| floor.is_dark(tile)).count();
    let words = ExerciseWords::of(
        &BOOK,
        "fill-the-tiles",
        figures![tiles = listed(missing.iter().map(|&tile| number(tile))), dark],
    );
    let (answer, gaps): (Vec<usize>, _) =
        (missing.iter().map(|&tile| floor.is_dark(tile).into()).collect(), missing.clone());
    let table = move |picks: &[usize]| {
        vec![grid(floor, Sensor::UPRIGHT, |tile, item| {
            if let Some(gap) = gaps.iter().position(|&gap| gap == tile.wrapped()) {
                item.thing = Thing::Tile(picks.get(gap).map(|&pick| pick == 1));
                item.tone = (gap == picks.len() && !item.is_dim).then_some(Tone::Gold);
            }
        })]
    };
    Exercise::following(&words, table).letters(SHADES, answer).marked(move |words, picks| {
        let changed = missing.iter().zip(picks).filter(|&(&tile, &pick)| floor.is_dark(tile) != (pick == 1));
        let laid = changed.fold(floor, |floor, (&tile, _)| floor.flipped(tile));
        let twins = twins(laid, Sensor::UPRIGHT);
        let fault = twins.map(|[one, other]| words.with("wrong", figures![one = number(one), other = number(other)]));
        let row = standing(laid, Sensor::UPRIGHT, twins.as_ref().map_or(&[], |it| it), Tone::Bad);
        Marking { film: vec![Shot::new(fault.clone().unwrap_or_else(|| words.say("works")), vec![row])], fault }
    })
}

fn fool(floor: Floor, sensor: Sensor) -> Exercise {
    let answer = twins(floor, sensor).expect("the floor was chosen not to work");
    let mut words = ExerciseWords::of(
        &BOOK,
        "fool-the-robot",
        figures![patch = floor.patch(answer[0], sensor), first = number(answer[0])],
    );
    words.figures.extend(figures![sensor = words.say(if sensor == Sensor::Strip { "strip" } else { "camera" })]);
    Exercise::new(&words, vec![open(floor, sensor)]).select(answer.map(number), true).marked(move |words, picks| {
        let places = [tile(picks[0]), tile(picks[1])];
        let [seen, other_seen] = places.map(|at| floor.patch(at, sensor));
        let caption = words.with("sees", figures![one = picks[0], seen, other = picks[1], other_seen]);
        let row = standing(floor, sensor, &places, if seen == other_seen { Tone::Good } else { Tone::Bad });
        Marking { fault: (seen != other_seen).then(|| caption.clone()), film: vec![Shot::new(caption, vec![row])] }
    })
}
