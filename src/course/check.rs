//! How far a learner has come in a topic's final check. All of its questions must be right in one run.

use serde::{Deserialize, Serialize};

use crate::is_default;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CheckRun {
    /// In this run or an earlier one.
    pub is_passed: bool,
    /// Whether each question of this run was right, so far.
    #[serde(skip_serializing_if = "is_default")]
    pub results: Vec<bool>,
    /// The seed of the question that waits for its answer. Leaving and coming back cannot swap it for an easier one.
    #[serde(skip_serializing_if = "is_default")]
    pub asked: Option<u64>,
}

impl CheckRun {
    /// Of a check that has `questions` in all.
    pub fn answer(&mut self, is_right: bool, questions: usize) {
        self.asked = None;
        self.results.push(is_right);
        self.is_passed |= self.results.len() == questions && !self.has_a_miss();
    }

    pub fn has_a_miss(&self) -> bool {
        self.results.contains(&false)
    }

    pub fn start_again(&mut self) {
        *self = Self { is_passed: self.is_passed, ..Self::default() };
    }

    /// If two windows have both answered, a miss in either counts.
    pub fn joined(ours: &Self, theirs: &Self) -> Self {
        let run = if theirs.has_a_miss() && !ours.has_a_miss() { theirs } else { ours };
        Self { is_passed: ours.is_passed || theirs.is_passed, ..run.clone() }
    }
}
