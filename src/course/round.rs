//! One exercise in a topic's section of exercises, as it is kept: what was asked, and how far the answer has come.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::Showing;
use super::exercise::{Dice, Level};
use crate::is_default;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
pub struct ExerciseRound {
    /// Any that the topic lacks means its first.
    pub kind: String,
    pub level: Level,
    pub seed: u64,
    /// What the user has set in place of the seed's numbers, such as a hand, as the topic spells it.
    #[serde(skip_serializing_if = "is_default")]
    pub given: String,
    /// How many rounds of its kind came before it.
    #[serde(skip_serializing_if = "is_default")]
    pub earlier: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub score: Score,
    #[serde(skip_serializing_if = "is_default")]
    pub attempt: Attempt,
}

/// Of the first tries at one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub right: u32,
    pub tried: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attempt {
    /// A sign of the right answer at the time. If a change of design has changed that, the attempt no longer holds.
    #[serde(skip_serializing_if = "is_default")]
    pub sign: Option<u32>,
    pub answer: AnswerSoFar,
    #[serde(skip_serializing_if = "is_default")]
    pub hints: usize,
    #[serde(skip_serializing_if = "is_default")]
    pub ending: Option<AttemptEnding>,
    #[serde(skip_serializing_if = "is_default")]
    pub first_try: Option<Showing>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AnswerSoFar {
    pub picks: Vec<usize>,
    /// What a kind's own table needs besides, to look as the user left it. It is empty if the answer was typed.
    #[serde(skip_serializing_if = "is_default")]
    pub layout: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum AttemptEnding {
    Checked,
    Shown,
}

/// It is short enough to be read out, or typed into a command.
pub fn any_seed() -> u64 {
    rand::random::<u32>().into()
}

impl ExerciseRound {
    /// It is the same for everyone, and differs from the lesson's question.
    pub fn first(kind: &str) -> Self {
        // Two kinds must not share a seed, or the assistant's hand would give away the magician's card.
        let seed = if kind.is_empty() { 1 } else { crate::text::lasting_hash(kind) >> 32 };
        Self { kind: kind.to_owned(), seed, ..Self::default() }
    }

    /// Another of its kind.
    pub fn next(&self, level: Level, given: String) -> Self {
        let seed = any_seed();
        let earlier = self.earlier.saturating_add(1);
        Self { kind: self.kind.clone(), level, seed, given, earlier, score: self.score, attempt: Attempt::default() }
    }

    pub fn dice(&self) -> Dice {
        Dice::seed_from_u64(self.seed)
    }

    /// From 1.
    pub fn number(&self) -> usize {
        (self.earlier as usize).saturating_add(1)
    }
}

impl Score {
    pub fn count(&mut self, is_right: bool) {
        self.right = self.right.saturating_add(is_right.into());
        self.tried = self.tried.saturating_add(1);
    }
}

impl Attempt {
    /// One that has been counted already if it `is_checked`, so that it earns nothing more.
    pub fn of(answer: AnswerSoFar, is_checked: bool) -> Self {
        let ending = is_checked.then_some(AttemptEnding::Checked);
        Self { answer, ending, first_try: is_checked.then_some(Showing::Seen), ..Self::default() }
    }
}

impl From<Vec<usize>> for AnswerSoFar {
    fn from(picks: Vec<usize>) -> Self {
        Self { picks, layout: Vec::new() }
    }
}
