//! The rules of the sections on Gilbreath orders.

pub mod backwards;
pub mod inquiry;
pub mod round;
