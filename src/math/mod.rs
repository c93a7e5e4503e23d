//! The mathematics behind the tricks, apart from any cards.

pub mod assembly;
pub mod circle;
pub mod floor;
mod listing;
pub mod mandelbrot;
pub mod order;
pub mod quadratic;
pub mod riffle;
