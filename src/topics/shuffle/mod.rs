//! One Gilbreath shuffle of any packet, on the table. It is no topic itself: several topics are built on it.

mod model;
pub mod scene;

pub use model::{Action, Pile, Shuffle, Size};
