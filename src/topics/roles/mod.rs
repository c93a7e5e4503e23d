//! The assistant's and the magician's parts, for any hand. The five-card trick and the big deck are built on them.

pub mod controls;
mod model;
pub mod scene;

pub use model::{Guess, Guessing, Lay, Laying};
pub use scene::Pile;
