//! A repeating floor of 4 × 4 tiles, and what a robot's sensor sees of it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::text::quote;

pub const SIDE: usize = 4;

/// One bit a tile, row by row. It is stored as `1101/0001/1000/1011`, where 1 is dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Floor(u16);

/// A row and a column, from 0. Both wrap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sensor {
    /// Two by two, with the top of its picture to this side.
    Camera(Facing),
    /// One row of four.
    Strip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Facing {
    North,
    West,
    South,
    East,
}

/// Four tiles as the sensor reads them, the first in the highest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch(pub u8);

impl Tile {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIDE * SIDE).map(|index| Self { row: index / SIDE, column: index % SIDE })
    }

    pub fn wrapped(self) -> Self {
        Self { row: self.row % SIDE, column: self.column % SIDE }
    }

    fn bit(self) -> u16 {
        0x8000 >> (self.wrapped().row * SIDE + self.wrapped().column)
    }
}

impl Sensor {
    pub const UPRIGHT: Self = Self::Camera(Facing::North);

    /// The rows and columns from the robot's tile, in the order of reading.
    pub fn offsets(self) -> [(usize, usize); 4] {
        match self {
            Self::Camera(Facing::North) => [(0, 0), (0, 1), (1, 0), (1, 1)],
            Self::Camera(Facing::West) => [(1, 0), (0, 0), (1, 1), (0, 1)],
            Self::Camera(Facing::South) => [(1, 1), (1, 0), (0, 1), (0, 0)],
            Self::Camera(Facing::East) => [(0, 1), (1, 1), (0, 0), (1, 0)],
            Self::Strip => [(0, 0), (0, 1), (0, 2), (0, 3)],
        }
    }

    /// The sensor that the robot believes it has. It cannot know that its camera has been turned.
    pub fn believed(self) -> Self {
        if self == Self::Strip { self } else { Self::UPRIGHT }
    }
}

impl Default for Floor {
    fn default() -> Self {
        Self::ARTICLE
    }
}

impl Floor {
    /// The one floor that agrees with every patch that the article quotes.
    pub const ARTICLE: Self = Self(0b1101_0001_1000_1011);
    pub const BLANK: Self = Self(0);

    pub fn is_dark(self, tile: Tile) -> bool {
        self.0 & tile.bit() != 0
    }

    pub fn flipped(self, tile: Tile) -> Self {
        Self(self.0 ^ tile.bit())
    }

    pub fn patch(self, at: Tile, sensor: Sensor) -> Patch {
        let tiles = sensor.offsets().map(|(down, across)| Tile { row: at.row + down, column: at.column + across });
        Patch(tiles.into_iter().fold(0, |bits, tile| bits << 1 | u8::from(self.is_dark(tile))))
    }

    /// All that the robot does: from a patch alone, everywhere that it could be.
    pub fn locate(self, patch: Patch, sensor: Sensor) -> Vec<Tile> {
        Tile::all().filter(|&tile| self.patch(tile, sensor) == patch).collect()
    }

    /// How many different patches occur.
    pub fn variety(self, sensor: Sensor) -> usize {
        Tile::all().fold(0u16, |seen, tile| seen | 1 << self.patch(tile, sensor).0).count_ones() as usize
    }

    /// It stops at the first repeat, since one frame tries every floor.
    pub fn works(self, sensor: Sensor) -> bool {
        let mut patches = Tile::all().map(|tile| 1u16 << self.patch(tile, sensor).0);
        patches.try_fold(0, |seen, patch| (seen & patch == 0).then_some(seen | patch)).is_some()
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u16::MAX).map(Self)
    }
}

impl Patch {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..16).map(Self)
    }

    /// Whether each tile is dark, in the order of reading.
    pub fn tiles(self) -> [bool; 4] {
        [8, 4, 2, 1].map(|bit| self.0 & bit != 0)
    }
}

impl fmt::Display for Patch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04b}", self.0)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.wrapped().row + 1, self.wrapped().column + 1)
    }
}

impl From<Floor> for String {
    fn from(floor: Floor) -> Self {
        [12, 8, 4, 0].map(|shift| format!("{:04b}", floor.0 >> shift & 15)).join("/")
    }
}

impl TryFrom<String> for Floor {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        let words = super::listing::read(&text, "a floor", |_| false)?.words.concat();
        let is_floor = words.len() == SIDE * SIDE && !words.starts_with('+');
        u16::from_str_radix(&words, 2).ok().filter(|_| is_floor).map(Self).ok_or_else(|| {
            Refusal::new(format!(
                "{} is not a floor. Write four rows of four digits, with 1 for a dark tile and 0 for a pale tile.",
                quote(text.trim())
            ))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CORNER: Tile = Tile { row: 0, column: 0 };

    #[test]
    fn of_the_32_floors_the_articles_clues_allow_one() {
        let working: Vec<Floor> = Floor::all().filter(|floor| floor.works(Sensor::UPRIGHT)).collect();
        assert_eq!(working.len(), 32);
        let fits = |floor: &&Floor| {
            floor.patch(CORNER, Sensor::UPRIGHT) == Patch(0b1100)
                && floor.locate(Patch(0b0101), Sensor::UPRIGHT) == [Tile { row: 0, column: 2 }]
                && floor.locate(Patch(0b1000), Sensor::Strip)
                    == [Tile { row: 1, column: 3 }, Tile { row: 2, column: 0 }]
        };
        assert_eq!(working.iter().filter(fits).collect::<Vec<_>>(), [&Floor::ARTICLE]);
    }

    #[test]
    fn a_turned_camera_sees_another_places_patch() {
        let seen = [Facing::West, Facing::South, Facing::East]
            .map(|it| Floor::ARTICLE.patch(CORNER, Sensor::Camera(it)).to_string());
        assert_eq!(seen, ["0101", "0011", "1010"]);
    }

    #[test]
    fn a_floor_is_read_in_any_layout() {
        for text in [&String::from(Floor::ARTICLE), "My floor\n1 1 0 1\n0 0 0 1\n\n1,0,0,0\n1011"] {
            assert_eq!(Floor::try_from(text.to_owned()), Ok(Floor::ARTICLE));
        }
        assert!(Floor::try_from("1101 0001".to_owned()).is_err());
    }
}
