//! The exercises on patches and places.

use super::boards::{blank_patch, colours, grid, growth, marking, number, open, picture, plain};
use super::boards::{standing, tile, under};
use super::{BOOK, FIND_THE_ROBOT};
use crate::course::exercise::prelude::*;
use crate::math::floor::{Floor, Patch, SIDE, Sensor, Tile};

/// Homework keeps an answer as it was typed, so these words must stay readable.
const SHADES: &[(&str, &str)] = &[("0", "pale"), ("1", "dark")];

pub fn read_patch(floor: Floor, at: Tile, sensor: Sensor) -> Exercise {
    let (patch, tiles) = (floor.patch(at, sensor), under(at, sensor));
    let (numbers, shades, digits) = (tiles.map(number), patch.tiles(), patch.to_string());
    let figures = figures![
        at = number(at),
        tiles = listed(numbers),
        top_tiles = listed(&numbers[..2]),
        top_colours = colours(&shades[..2]),
        top = &digits[..2],
        bottom_tiles = listed(&numbers[2..]),
        bottom_colours = colours(&shades[2..]),
        bottom = &digits[2..]
    ];
    let mut words = ExerciseWords::of(&BOOK, "read-patch", figures);
    words.figures.extend(figures![facing = words.say(if sensor == Sensor::UPRIGHT { "north" } else { "west" })]);
    let step = |part: std::ops::Range<usize>| {
        let seen = picture("The camera's picture", patch).noted(|at| numbers[at]);
        vec![marking(floor, sensor, &tiles[part.clone()], Tone::Gold), seen.lit(Tone::Gold, |at| part.contains(&at))]
    };
    let upright = floor.patch(at, Sensor::UPRIGHT).tiles().map(usize::from);
    Exercise::new(&words, vec![standing(floor, sensor, &[at], Tone::Gold)])
        .letters(SHADES, shades.map(usize::from))
        .mistake("not-turned", upright)
        .mistake("by-columns", [0, 2, 1, 3].map(|at| upright[at]))
        .mistake("swapped", shades.map(|is_dark| usize::from(!is_dark)))
        .worked([step(0..2), step(2..4), step(0..4)])
}

pub fn by_number(tile: Tile) -> String {
    format!("tile {}", number(tile))
}

/// `name` says where a tile is, in the way that the table shows.
pub fn find_robot(floor: Floor, at: Tile, name: fn(Tile) -> String) -> Exercise {
    let sensor = Sensor::UPRIGHT;
    let patch = floor.patch(at, sensor);
    let shades = patch.tiles();
    let starts: Vec<Tile> = Tile::all().filter(|&tile| floor.patch(tile, sensor).tiles()[..2] == shades[..2]).collect();
    let figures = figures![
        patch,
        at = name(at),
        // A name may have a comma of its own.
        starts = starts.iter().map(|&tile| name(tile)).collect::<Vec<_>>().join(" and at "),
        top_colours = colours(&shades[..2]),
        bottom_colours = colours(&shades[2..])
    ];
    let (words, seen) = (ExerciseWords::of(&BOOK, FIND_THE_ROBOT, figures), picture("The robot sees", patch));
    let step = |part: std::ops::Range<usize>, tiles: &[Tile], tone| {
        vec![seen.clone().lit(tone, |at| part.contains(&at)), marking(floor, sensor, tiles, tone)]
    };
    let own = under(at, sensor);
    let mut exercise = Exercise::new(&words, vec![seen.clone(), open(plain(floor, sensor))])
        .select([number(at)], true)
        .worked([step(0..2, &starts, Tone::Gold), step(2..4, &own[2..], Tone::Gold), step(0..4, &own, Tone::Good)]);
    for &corner in &own[1..] {
        exercise = exercise.mistake("other-corner", [number(corner)]);
    }
    for &start in starts.iter().filter(|&&start| start != at) {
        exercise = exercise.mistake("top-only", [number(start)]);
    }
    exercise.marked(move |words, picks| {
        let (there, is_right) = (tile(picks[0]), picks[0] == number(at));
        let key = if is_right { "there" } else { "wrong" };
        let caption = words.with(key, figures![there = name(there), found = floor.patch(there, sensor)]);
        let row = standing(floor, sensor, &[there], if is_right { Tone::Good } else { Tone::Bad });
        Marking { fault: (!is_right).then(|| caption.clone()), film: vec![Shot::new(caption, vec![seen.clone(), row])] }
    })
}

pub fn count_patches(rows: usize, columns: usize, shades: usize) -> Exercise {
    let tiles = rows * columns;
    let figures =
        figures![rows, columns, shades, tiles, two = shades * shades, product = multiplied(vec![shades; tiles])];
    let step = |known: usize| {
        let count = shades.pow(known as u32);
        let word = |index: usize| {
            (0..known as u32).rev().map(|place| (index / shades.pow(place) % shades).to_string()).collect::<String>()
        };
        let list = BoardRow::words("The possibilities, with a digit for each colour", (0..count).map(word));
        let camera = blank_patch(rows, columns).lit(Tone::Gold, |at| at < known);
        vec![camera, if count <= 16 { list } else { growth(shades, known) }]
    };
    Exercise::new(&ExerciseWords::of(&BOOK, "count-patches", figures), vec![blank_patch(rows, columns)])
        .number(shades.pow(tiles as u32))
        .mistake("added", [tiles * shades])
        .mistake("other-power", [tiles.pow(shades as u32)])
        .worked([1, 2, tiles].map(step))
}

/// Two places that the sensor cannot tell apart.
fn twins(floor: Floor, sensor: Sensor) -> Option<[Tile; 2]> {
    Tile::all().find_map(|at| floor.locate(floor.patch(at, sensor), sensor).first_chunk().copied())
}

pub fn fill(floor: Floor, missing: Vec<Tile>) -> Exercise {
    let sensor = Sensor::UPRIGHT;
    let digits = |floor: Floor| missing.iter().map(|&tile| usize::from(floor.is_dark(tile))).collect::<Vec<_>>();
    let answer = digits(floor);
    let (dark, half) = (answer.iter().sum::<usize>(), SIDE * SIDE / 2);
    let is_open = |&at: &Tile| under(at, sensor).iter().any(|tile| missing.contains(&tile.wrapped()));
    let mut needed: Vec<Patch> = Tile::all().filter(is_open).map(|at| floor.patch(at, sensor)).collect();
    needed.sort_by_key(|patch| patch.0);
    let spoilt = floor.flipped(missing[0]);
    let clashing = twins(spoilt, sensor).expect("a floor that works is half dark, and this one is not");
    let figures = figures![
        tiles = listed(missing.iter().map(|&tile| number(tile))),
        dark,
        half,
        known_dark = half - dark,
        needed = listed(&needed),
        bad_try = spaced(digits(spoilt)),
        clashing = listed(clashing.map(number)),
        repeated = spoilt.patch(clashing[0], sensor)
    ];
    let gaps = missing.clone();
    let table = move |picks: &[usize]| {
        vec![grid(floor, sensor, |tile, item| {
            if let Some(gap) = gaps.iter().position(|&gap| gap == tile.wrapped()) {
                item.thing = Thing::Tile(picks.get(gap).map(|&pick| pick == 1));
                item.tone = (gap == picks.len() && !item.is_dim).then_some(Tone::Gold);
            }
        })]
    };
    let steps = [
        table(&[]),
        [table(&[]), vec![BoardRow::words("The patches that are still needed", &needed)]].concat(),
        vec![standing(spoilt, sensor, &clashing, Tone::Bad)],
        vec![marking(floor, sensor, &missing, Tone::Good)],
    ];
    Exercise::following(&ExerciseWords::of(&BOOK, "fill-the-tiles", figures), table)
        .mistake("swapped", answer.iter().map(|digit| 1 - digit))
        .letters(SHADES, answer)
        .worked(steps)
        .marked(move |words, picks| {
            let changed = missing.iter().zip(picks).filter(|&(&tile, &pick)| floor.is_dark(tile) != (pick == 1));
            let laid = changed.fold(floor, |floor, (&tile, _)| floor.flipped(tile));
            let twins = twins(laid, sensor);
            let fault =
                twins.map(|[one, other]| words.with("wrong", figures![one = number(one), other = number(other)]));
            let row = standing(laid, sensor, twins.as_ref().map_or(&[], |it| it), Tone::Bad);
            Marking { film: vec![Shot::new(fault.clone().unwrap_or_else(|| words.say("works")), vec![row])], fault }
        })
}

pub fn fool(floor: Floor, sensor: Sensor) -> Exercise {
    let answer = twins(floor, sensor).expect("the floor was chosen not to work");
    let figures =
        figures![patch = floor.patch(answer[0], sensor), first = number(answer[0]), second = number(answer[1])];
    let mut words = ExerciseWords::of(&BOOK, "fool-the-robot", figures);
    words.figures.extend(figures![sensor = words.say(if sensor == Sensor::Strip { "strip" } else { "camera" })]);
    let step = |places: &[Tile], tone| vec![standing(floor, sensor, places, tone)];
    Exercise::new(&words, vec![open(plain(floor, sensor))])
        .select(answer.map(number), true)
        .worked([step(&answer[..1], Tone::Gold), step(&answer[1..], Tone::Gold), step(&answer, Tone::Good)])
        .marked(move |words, picks| {
            let places = [tile(picks[0]), tile(picks[1])];
            let [seen, other_seen] = places.map(|at| floor.patch(at, sensor));
            let caption = words.with("sees", figures![one = picks[0], seen, other = picks[1], other_seen]);
            let row = standing(floor, sensor, &places, if seen == other_seen { Tone::Good } else { Tone::Bad });
            Marking { fault: (seen != other_seen).then(|| caption.clone()), film: vec![Shot::new(caption, vec![row])] }
        })
}
