//! The rules and mathematics of the poker deal.

pub mod game;
pub mod gestures;
pub mod promise;
pub mod proof;
pub mod prover;
pub mod routine;
pub mod showdown;
pub mod stack;
pub mod workbench;
