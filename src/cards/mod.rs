//! Playing cards: what they are, how people write them, and how they rank at poker.

mod card;
mod notation;
mod poker;
pub(crate) mod table;

pub use card::{Card, Rank, Suit};
pub(crate) use card::{plainly, spell};
pub use notation::{ReadError, Reading, read};
pub(crate) use notation::{read_with_repeats, stackview, with_runs};
pub use poker::{Category, Strength};
