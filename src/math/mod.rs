//! The mathematics behind the tricks, apart from any cards.

pub mod assembly;
pub mod big_deck;
pub mod circle;
pub mod five_card;
pub mod floor;
mod listing;
pub mod mandelbrot;
pub mod order;
pub mod quadratic;
pub mod riffle;
