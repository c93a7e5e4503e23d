//! What the kinds of exercise are written with.

pub use rand::RngExt;
pub use rand::seq::IndexedRandom;

pub use super::board::{Board, BoardRow, Item, ItemAction, Lie, Shot, Thing, numbered};
pub use super::making::{draw, multiplied, shuffled, spaced};
pub use super::words::ExerciseWords;
pub use super::{Dice, Exercise, ExerciseKind, Level, Marking, proof};
pub use crate::cards::table::Face;
pub use crate::course::{LessonQuestion, Unit};
pub(crate) use crate::lesson::figures;
pub use crate::lesson::{Lesson, Tone};
pub use crate::text::{counted, listed};
