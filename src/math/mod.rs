//! The mathematics behind the tricks, apart from any cards.

pub mod mandelbrot;
pub mod order;
pub mod quadratic;
pub mod riffle;
