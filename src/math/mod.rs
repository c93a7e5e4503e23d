//! The mathematics behind the tricks, apart from any cards.

pub mod riffle;
