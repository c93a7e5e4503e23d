//! Proofs about cameras and floors that the lesson does not show.

use super::BOOK;
use super::boards::blank_patch;
use crate::course::exercise::prelude::*;

/// Rows, columns and colours. Adding the choices of the tiles never gives what multiplying them does.
type CameraShape = (usize, usize, usize);

pub fn small_camera(dice: &mut Dice, level: Level) -> Exercise {
    const CAMERAS: [CameraShape; 5] = [(1, 3, 2), (1, 3, 3), (2, 3, 2), (2, 2, 3), (1, 5, 2)];
    let (rows, columns, shades) = CAMERAS[dice.random_range(0..CAMERAS.len())];
    let tiles = rows * columns;
    let patches = shades.pow(tiles as u32);
    let height: usize = dice.random_range(4..=9);
    let width = (patches / height).max(columns) + dice.random_range(1..=2usize);
    let (inner_height, inner_width) = (height + 1 - rows, width + 1 - columns);
    let figures = figures![
        rows,
        columns,
        shades,
        tiles,
        patches,
        height,
        width,
        inner_height,
        inner_width,
        places = height * width,
        inner = inner_height * inner_width,
        product = multiplied(vec![shades; tiles]),
        added = tiles * shades
    ];
    proof::of_case(&ExerciseWords::of(&BOOK, "small-camera-proof", figures), dice, level)
}

pub fn dark_tiles(dice: &mut Dice, level: Level) -> Exercise {
    let cameras: [CameraShape; 4] = level.pick([
        [(1, 4, 2), (1, 5, 2), (2, 3, 2), (1, 3, 3)],
        [(2, 2, 3), (1, 4, 3), (1, 3, 4), (3, 2, 2)],
        [(2, 2, 4), (2, 3, 3), (2, 2, 5), (3, 3, 2)],
    ]);
    let (rows, columns, shades) = cameras[dice.random_range(0..cameras.len())];
    let tiles = rows * columns;
    let (free, patches) = (tiles - 1, shades.pow(tiles as u32));
    let dark = shades.pow(free as u32);
    let figures = figures![rows, columns, shades, tiles, free, dark, product = multiplied(vec![shades; free])];
    let words = ExerciseWords::of(&BOOK, "dark-tiles-proof", figures);
    let mut patch = blank_patch(rows, columns);
    patch.items[0].thing = Thing::Tile(Some(true));
    let choices = BoardRow::words("The choices for each tile", (0..tiles).map(|at| if at == 0 { 1 } else { shades }));
    let steps = [
        vec![patch.clone().lit(Tone::Gold, |at| at == 0)],
        vec![patch.lit(Tone::Gold, |at| at > 0), choices],
        vec![proof::written_out(&words)],
    ];
    proof::with_gap(&words, "dark")
        .number(dark)
        .mistake("all-patches", [patches])
        .mistake("half", [patches / 2])
        .mistake("added", [free * shades])
        .worked(steps)
}
