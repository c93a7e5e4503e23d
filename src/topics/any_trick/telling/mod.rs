//! A trick's steps and claims in plain words, for a spectator or a printed sheet.

mod claims;
mod lines;
mod sorting;
mod steps;
mod terms;
mod undoing;

pub use claims::{claim, claim_in_place, instead, query, query_in_place, secret, test};
pub use lines::{line, line_at, times};
pub use sorting::goes_by_the_start;
pub use steps::{step, step_in_case};
pub use terms::pile;
