//! The pages of this topic's exercises, proofs and final check.

use crate::lesson::Lesson;

pub static BOOK: Lesson = Lesson::new(include_str!("lessons/exercises.md"));
