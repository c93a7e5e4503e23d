//! A floor, and a robot on it.

use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::math::floor::{Facing, Floor, Patch, SIDE, Sensor, Tile};
use crate::timeline::{Beat, Rules};

/// The floor is shown twice over in each direction.
pub const SHOWN: usize = 2 * SIDE;

#[derive(Clone, Debug, PartialEq)]
pub struct World {
    pub floor: Floor,
    pub sensor: Sensor,
    /// The top left tile under the sensor. It is not wrapped, since the robot may stand on any copy.
    pub robot: Tile,
    pub step: FloorStep,
}

/// The steps of the lesson, in order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum FloorStep {
    Patch,
    Repeats,
    Sixteen,
    Limit,
    Turned,
    Strip,
    Sources,
}

/// Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    Drive(usize, usize),
    Fit(Sensor),
    Flip(usize, usize),
    Lay(Floor),
    Lesson(FloorStep),
    /// Formats 1 and 2 had these three for Be the robot, and wrote a score of 0 into any run whose history was folded.
    Hide(usize, usize),
    Answer,
    Score(u32, u32),
}

impl FloorStep {
    pub const ALL: [Self; 7] =
        [Self::Patch, Self::Repeats, Self::Sixteen, Self::Limit, Self::Turned, Self::Strip, Self::Sources];

    /// Names its scene in a lecture.
    pub fn id(self) -> &'static str {
        match self {
            Self::Patch => "patch",
            Self::Repeats => "repeats",
            Self::Sixteen => "sixteen",
            Self::Limit => "limit",
            Self::Turned => "turned",
            Self::Strip => "strip",
            Self::Sources => "sources",
        }
    }

    /// What sets the table for this step and plays it out.
    pub fn moves(self) -> Vec<Move> {
        let (sensor, route) = match self {
            Self::Sixteen => (Sensor::UPRIGHT, Tile::all().map(Move::drive).collect()),
            Self::Repeats => {
                (Sensor::UPRIGHT, vec![Move::Drive(3, 4), Move::Drive(2, 3), Move::Drive(2, 7), Move::Drive(6, 7)])
            }
            Self::Limit => {
                let all_dark = Floor::ARTICLE.locate(Patch(0b1111), Sensor::UPRIGHT);
                (Sensor::UPRIGHT, all_dark.into_iter().map(Move::drive).collect())
            }
            Self::Turned => (Sensor::Camera(Facing::West), vec![Move::Drive(1, 1)]),
            Self::Strip => (Sensor::Strip, vec![Move::Drive(2, 4)]),
            Self::Patch | Self::Sources => (Sensor::UPRIGHT, vec![Move::Drive(1, 1)]),
        };
        [vec![Move::Lesson(self), Move::Lay(Floor::ARTICLE), Move::Fit(sensor)], route].concat()
    }
}

impl Move {
    pub fn drive(to: Tile) -> Self {
        Self::Drive(to.row + 1, to.column + 1)
    }
}

impl Rules for World {
    type Setup = Floor;
    type Move = Move;

    fn start(&floor: &Floor) -> Self {
        let robot = Tile { row: 0, column: 0 };
        Self { floor, sensor: Sensor::UPRIGHT, robot, step: FloorStep::Patch }
    }

    fn recap(&self) -> (Floor, Vec<Move>) {
        let moves = vec![Move::Lesson(self.step), Move::Fit(self.sensor), Move::drive(self.robot)];
        (self.floor, moves)
    }

    fn apply(&self, step: &Move) -> Result<Self, Refusal> {
        let tile = |row: usize, column: usize| {
            let inside = [row, column].iter().all(|it| (1..=SHOWN).contains(it));
            Refusal::unless(inside, format!("A row or a column must be a number from 1 to {SHOWN}."))
                .map(|()| Tile { row: row - 1, column: column - 1 })
        };
        let mut next = self.clone();
        match *step {
            Move::Drive(row, column) => next.robot = tile(row, column)?,
            Move::Fit(sensor) => next.sensor = sensor,
            Move::Flip(row, column) => next.floor = self.floor.flipped(tile(row, column)?),
            Move::Lay(floor) => next.floor = floor,
            Move::Lesson(step) => next.step = step,
            Move::Hide(..) | Move::Answer | Move::Score(..) => {}
        }
        next.robot = next.nearest_stand(next.robot);
        Ok(next)
    }

    fn beat(&self, step: &Move) -> Beat {
        if matches!(step, Move::Drive(..)) { Beat::Slow } else { Beat::Deal }
    }
}

impl World {
    /// Rows and columns under the sensor.
    pub fn footprint(&self) -> (usize, usize) {
        if self.sensor == Sensor::Strip { (1, 4) } else { (2, 2) }
    }

    /// Keeps the whole sensor on the part of the floor that is shown.
    pub fn nearest_stand(&self, tile: Tile) -> Tile {
        let (rows, columns) = self.footprint();
        Tile { row: tile.row.min(SHOWN - rows), column: tile.column.min(SHOWN - columns) }
    }

    pub fn seen(&self) -> Patch {
        self.floor.patch(self.robot, self.sensor)
    }

    /// Everywhere that the robot thinks it could be.
    pub fn beliefs(&self) -> Vec<Tile> {
        self.floor.locate(self.seen(), self.sensor.believed())
    }
}
