//! For which numbers does a trick work? The `outcomes` of its `try` lines are laid out in a `grid`. A number is made
//! into a `try` by `varying` it, and `widening` finds the ranges that are safe for a spectator.

mod grid;
mod outcomes;
mod varying;
mod widening;

pub use grid::TryGrid;
pub use outcomes::TryOutcome;
pub use varying::{WrittenNumber, varied, written_numbers};
pub use widening::{SafeRange, safe_ranges};
