//! What a learner has been shown today. An answer that could have been copied from it earns nothing.
//!
//! It is part of the learner's record, so it outlasts a reload and holds in every window. Recalling an answer on a
//! later day is learning, so it starts empty each day.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use crate::merge;

/// Days since 1970, by the learner's own clock.
pub type Day = i32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SeenToday {
    day: Day,
    /// The likeness of each question whose answer has been on screen.
    questions: BTreeSet<u32>,
    /// For each kind, the answer that was last given away, until the learner has one right.
    answers: BTreeMap<String, String>,
}

impl SeenToday {
    fn on(&mut self, today: Day) -> &mut Self {
        if self.day != today {
            *self = Self { day: today, ..Self::default() };
        }
        self
    }

    /// Whether its answer must be worked out: it has not been seen, and the answer that was last shown does not fit it.
    pub fn is_fresh(&self, exercise: &Exercise, today: Day) -> bool {
        let fits = |shown: &String| exercise.accepts(shown) == Ok(true);
        self.day != today
            || !self.questions.contains(&exercise.likeness())
                && !self.answers.get(exercise.words.page.id).is_some_and(fits)
    }

    pub fn see(&mut self, likeness: u32, today: Day) {
        self.on(today).questions.insert(likeness);
    }

    pub fn give_away(&mut self, exercise: &Exercise, today: Day) {
        self.see(exercise.likeness(), today);
        self.answers.insert(exercise.words.page.id.to_owned(), exercise.form.spell(&exercise.answer));
    }

    /// The learner has answered a fresh question rightly. Returns whether an answer of its kind had been given away.
    pub fn work_out(&mut self, exercise: &Exercise, today: Day) -> bool {
        self.see(exercise.likeness(), today);
        self.answers.remove(exercise.words.page.id).is_some()
    }

    pub fn joined(base: &Self, ours: &Self, theirs: &Self) -> Self {
        if ours.day != theirs.day {
            return if ours.day > theirs.day { ours } else { theirs }.clone();
        }
        Self {
            day: ours.day,
            questions: &ours.questions | &theirs.questions,
            answers: merge::maps(&base.answers, &ours.answers, &theirs.answers, |_, ours, _| ours.clone()),
        }
    }
}
