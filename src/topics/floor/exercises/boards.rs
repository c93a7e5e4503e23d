//! The floor and its patches, as an exercise lays them on the table and puts them in words.

use crate::course::exercise::prelude::*;
use crate::math::floor::{Floor, Patch, SIDE, Sensor, Tile};

pub fn number(tile: Tile) -> usize {
    tile.wrapped().row * SIDE + tile.wrapped().column + 1
}

pub fn tile(number: usize) -> Tile {
    Tile { row: (number - 1) / SIDE, column: (number - 1) % SIDE }
}

/// The base grid, running on dimly as far as a sensor at its edge would see. `change` is given each tile, unwrapped.
pub fn grid(floor: Floor, sensor: Sensor, change: impl Fn(Tile, &mut Item)) -> BoardRow {
    let (rows, columns) = if sensor == Sensor::Strip { (SIDE, SIDE + 3) } else { (SIDE + 1, SIDE + 1) };
    let at = |index: usize| Tile { row: index / columns, column: index % columns };
    let tiles = (0..rows * columns).map(|index| Thing::Tile(Some(floor.is_dark(at(index)))));
    BoardRow::of(REPEATING, tiles).lying(Lie::Floor(columns)).each(|index, item| {
        item.is_dim = at(index) != at(index).wrapped();
        item.note = if item.is_dim { String::new() } else { number(at(index)).to_string() };
        change(at(index), item);
    })
}

pub const REPEATING: &str = "The floor (it repeats in every direction)";

/// Any tile of the base grid can be chosen.
pub fn open(row: BoardRow) -> BoardRow {
    let mut number = 0;
    row.each(|_, item| {
        if !item.is_dim {
            number += 1;
            item.act = Some(ItemAction::Add(number));
        }
    })
}

pub fn plain(floor: Floor, sensor: Sensor) -> BoardRow {
    grid(floor, sensor, |_, _| {})
}

/// The tiles under the sensor, unwrapped, in the order of reading.
pub fn under(at: Tile, sensor: Sensor) -> [Tile; 4] {
    sensor.offsets().map(|(down, across)| Tile { row: at.row + down, column: at.column + across })
}

pub fn marking(floor: Floor, sensor: Sensor, tiles: &[Tile], tone: Tone) -> BoardRow {
    grid(floor, sensor, |tile, item| item.tone = tiles.contains(&tile).then_some(tone))
}

/// With the tiles under the sensor marked, at each of these places.
pub fn standing(floor: Floor, sensor: Sensor, places: &[Tile], tone: Tone) -> BoardRow {
    let tiles: Vec<Tile> = places.iter().flat_map(|&at| under(at, sensor)).collect();
    marking(floor, sensor, &tiles, tone)
}

pub fn picture(label: &str, patch: Patch) -> BoardRow {
    BoardRow::of(label, patch.tiles().map(|is_dark| Thing::Tile(Some(is_dark)))).lying(Lie::Floor(2))
}

/// A camera's tiles, with no colours yet.
pub fn blank_patch(rows: usize, columns: usize) -> BoardRow {
    BoardRow::of("The tiles that the camera sees", vec![Thing::Tile(None); rows * columns]).lying(Lie::Floor(columns))
}

/// How many pictures one tile gives, then two, and so on.
pub fn growth(shades: usize, tiles: usize) -> BoardRow {
    BoardRow::words("The number of possibilities", (1..=tiles).map(|tiles| shades.pow(tiles as u32)))
        .noted(|at| counted(at + 1, "tile"))
        .lit(Tone::Gold, |at| at + 1 == tiles)
}

/// `dark and then pale`
pub fn colours(tiles: &[bool]) -> String {
    tiles.iter().map(|&is_dark| if is_dark { "dark" } else { "light" }).collect::<Vec<_>>().join(" and then ")
}
