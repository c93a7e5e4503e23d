//! The final check: other floors and other cameras than the lesson's.

use super::boards::{REPEATING, growth, marking, number, open, picture, standing};
use super::{BOOK, working};
use crate::course::exercise::prelude::*;
use crate::math::floor::{Patch, Sensor, Tile};

pub fn smallest_camera(dice: &mut Dice, _: Level) -> Exercise {
    let (height, shades): (usize, usize) = (dice.random_range(5..=9), dice.random_range(2..=4));
    let width = height + dice.random_range(1..=4usize);
    let places = height * width;
    let fewer = (places - 1).ilog(shades) as usize;
    let too_few = shades.pow(fewer as u32);
    let figures = figures![height, width, shades, places, fewer, too_few, enough = too_few * shades];
    let floor = BoardRow::words("The new floor", [format!("{height} × {width} tiles"), counted(shades, "colour")]);
    let needed = BoardRow::words("The number of places", [places]);
    let steps = [
        vec![floor.clone(), needed.clone()],
        vec![needed.clone(), growth(shades, fewer).lit(Tone::Bad, |at| at + 1 == fewer)],
        vec![needed, growth(shades, fewer + 1).lit(Tone::Good, |at| at == fewer)],
    ];
    Exercise::new(&ExerciseWords::of(&BOOK, "smallest-camera", figures), vec![floor])
        .number(fewer + 1)
        .mistake("one-short", [fewer])
        .mistake("divided", [places.div_ceil(shades)])
        .mistake("divided", [places / shades])
        .worked(steps)
}

pub fn dirty_camera(dice: &mut Dice, _: Level) -> Exercise {
    let (floor, real) = (working(dice), Patch(dice.random_range(0..16)));
    let covered: usize = dice.random_range(1..=3);
    let hidden = shuffled(dice, 0..4usize)[..covered].to_vec();
    let fits = |patch: &Patch| (0..4).all(|at| hidden.contains(&at) || patch.tiles()[at] == real.tiles()[at]);
    let patches: Vec<Patch> = Patch::all().filter(fits).collect();
    let places: Vec<Tile> = patches.iter().flat_map(|&patch| floor.locate(patch, Sensor::UPRIGHT)).collect();
    let mut seen = picture("The robot's picture", real);
    for &at in &hidden {
        seen.items[at].thing = Thing::Tile(None);
    }
    let figures = figures![
        covered = counted(covered, "tile"),
        count = patches.len(),
        patches = patches.iter().map(Patch::to_string).collect::<Vec<_>>().join(" or ")
    ];
    let list = BoardRow::words("The patches that give this picture", &patches);
    let found = |tone| marking(floor, Sensor::UPRIGHT, &places, tone);
    let steps = [
        vec![seen.clone(), list.clone()],
        vec![list.noted(|at| format!("tile {}", number(places[at]))), found(Tone::Gold)],
        vec![seen.clone(), found(Tone::Good)],
    ];
    Exercise::new(&ExerciseWords::of(&BOOK, "dirty-camera", figures), vec![seen])
        .number(places.len())
        .mistake("still-sure", [1])
        .mistake("visible", [1 << (4 - covered)])
        .mistake("added", [2 * covered])
        .worked(steps)
}

fn patch_of(tiles: [bool; 4]) -> Patch {
    Patch(tiles.into_iter().fold(0, |bits, is_dark| bits << 1 | u8::from(is_dark)))
}

pub fn faulty_camera(dice: &mut Dice, _: Level) -> Exercise {
    let faults = |patch: Patch| {
        let [a, b, c, d] = patch.tiles();
        [("negative", [!a, !b, !c, !d]), ("mirror", [b, a, d, c]), ("upside-down", [c, d, a, b])]
            .map(|(key, tiles)| (key, patch_of(tiles)))
    };
    let (floor, sensor, which) = (working(dice), Sensor::UPRIGHT, dice.random_range(0..3usize));
    let is_changed = |&at: &Tile| faults(floor.patch(at, sensor))[which].1 != floor.patch(at, sensor);
    let at = shuffled(dice, Tile::all().filter(is_changed))[0];
    let patch = floor.patch(at, sensor);
    let (key, seen) = faults(patch)[which];
    let place_of = |patch: Patch| floor.locate(patch, sensor)[0];
    let mut words = ExerciseWords::of(&BOOK, "faulty-camera", figures![at = number(at), patch, picture = seen]);
    words.figures.extend(figures![fault = words.say(key)]);
    // Gold is for the tile that the learner chooses.
    let here = standing(floor, sensor, &[at], Tone::Left);
    let faulty = picture("The camera's picture", seen);
    let steps = [
        vec![picture("The real patch", patch), here.clone()],
        vec![faulty.clone(), here.clone()],
        vec![faulty, standing(floor, sensor, &[place_of(seen)], Tone::Good)],
    ];
    let exercise = Exercise::new(&words, vec![open(here)])
        .select([number(place_of(seen))], true)
        .mistake("true-place", [number(at)])
        .worked(steps);
    let others = faults(patch).into_iter().filter(|fault| fault.1 != seen);
    others.fold(exercise, |exercise, (_, other)| exercise.mistake("other-fault", [number(place_of(other))]))
}

fn without_repeats(patches: &[Patch]) -> Vec<Patch> {
    patches.iter().enumerate().filter(|&(at, patch)| !patches[..at].contains(patch)).map(|(_, &patch)| patch).collect()
}

pub fn small_base_grid(dice: &mut Dice, _: Level) -> Exercise {
    let (height, width) = [(2, 3), (3, 2), (2, 4), (3, 3)][dice.random_range(0..4usize)];
    let places: usize = height * width;
    let is_dark = |tiles: &[bool], row: usize, column: usize| tiles[row % height * width + column % width];
    let patch_at = |tiles: &[bool], at: usize| {
        patch_of(Sensor::UPRIGHT.offsets().map(|(down, across)| is_dark(tiles, at / width + down, at % width + across)))
    };
    let (tiles, patches) = draw(dice, |dice| {
        let tiles: Vec<bool> = (0..places).map(|_| dice.random()).collect();
        let patches: Vec<Patch> = (0..places).map(|at| patch_at(&tiles, at)).collect();
        (3..places).contains(&without_repeats(&patches).len()).then_some((tiles, patches))
    });
    let different = without_repeats(&patches);
    let is_inside = |at: &usize| at / width + 1 < height && at % width + 1 < width;
    let inside: Vec<Patch> = (0..places).filter(is_inside).map(|at| patches[at]).collect();
    let base = BoardRow::of("The base grid", tiles.iter().map(|&is_dark| Thing::Tile(Some(is_dark))));
    let cells: Vec<(usize, usize)> =
        (0..=height).flat_map(|row| (0..=width).map(move |column| (row, column))).collect();
    let things = cells.iter().map(|&(row, column)| Thing::Tile(Some(is_dark(&tiles, row, column))));
    let repeated = BoardRow::of(REPEATING, things).lying(Lie::Floor(width + 1)).each(|at, item| {
        let (row, column) = cells[at];
        item.is_dim = row == height || column == width;
        item.note = if item.is_dim { String::new() } else { (row * width + column + 1).to_string() };
    });
    let list = BoardRow::words("The patch at each tile", &patches).noted(|at| at + 1);
    let firsts = list.clone().lit(Tone::Good, |at| !patches[..at].contains(&patches[at]));
    let figures = figures![height, width, places, patches = listed(&patches), different = listed(&different)];
    Exercise::new(
        &ExerciseWords::of(&BOOK, "small-base-grid", figures),
        vec![base.lying(Lie::Floor(width)).noted(|at| at + 1)],
    )
    .number(different.len())
    .mistake("every-place", [places])
    .mistake("inside-only", [without_repeats(&inside).len()])
    .worked([vec![repeated.clone()], vec![repeated.clone(), list], vec![repeated, firsts]])
}
