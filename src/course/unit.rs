//! A topic's share of the course.

use super::exercise::{Dice, Exercise, ExerciseKind};
use super::record::{LearnerRecord, QuestionOutcome};
use crate::lesson::Lesson;

/// What a step names with `{ask: …}`.
pub struct LessonQuestion {
    /// It is in the learner's record, and never changes.
    pub name: &'static str,
    /// The guess that comes before the teaching. With none, that is a task on the lesson's own table, and the lesson's
    /// page settles it.
    pub guess: Option<fn() -> Exercise>,
    /// The same task with other numbers. With none, that is the guess's kind at the easy level.
    pub another: Option<fn(&mut Dice) -> Exercise>,
}

impl LessonQuestion {
    pub const fn new(name: &'static str, guess: fn() -> Exercise) -> Self {
        Self { name, guess: Some(guess), another: None }
    }

    pub const fn then(self, another: fn(&mut Dice) -> Exercise) -> Self {
        Self { another: Some(another), ..self }
    }

    pub const fn on_the_table(name: &'static str, another: fn(&mut Dice) -> Exercise) -> Self {
        Self { name, guess: None, another: Some(another) }
    }
}

pub struct Unit {
    /// The ids of the topics that it builds on.
    pub assumes: &'static [&'static str],
    /// In the order of the lessons.
    pub questions: &'static [LessonQuestion],
    pub kinds: &'static [ExerciseKind],
    /// The questions of the final check, on cases that the topic never shows. They are asked nowhere else.
    pub check: &'static [ExerciseKind],
    /// Each heading's id lists the words that open it.
    pub glossary: Lesson,
    /// What was proved, what was computed, and what to read next.
    pub summary: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StudyTask {
    /// Nothing has been asked yet, and the trick comes first.
    Begin,
    Question(&'static str),
    Exercises,
}

impl Unit {
    /// What makes the exercise of one of its questions.
    pub fn exercise(&self, question: &str) -> Option<fn() -> Exercise> {
        self.questions.iter().find(|it| it.name == question)?.guess
    }

    /// Those that a learner must get right, and that homework is drawn from.
    pub fn core_kinds(&self) -> impl Iterator<Item = &'static ExerciseKind> + use<> {
        self.kinds.iter().filter(|kind| !kind.is_extra)
    }

    /// An estimate: a minute and a half for each question and each kind, and five to play the trick.
    pub fn minutes(&self) -> usize {
        (5 + (self.questions.len() + self.core_kinds().count()) * 3 / 2).next_multiple_of(5)
    }

    /// How many of its questions and kinds the learner has got right, and how many there are.
    pub fn progress(&self, record: &LearnerRecord) -> (usize, usize) {
        let answered = self.questions.iter().filter(|it| record.outcome(it.name) == Some(QuestionOutcome::Answered));
        let solved = self.core_kinds().filter(|kind| record.is_solved(kind.id));
        (answered.count() + solved.count(), self.questions.len() + self.core_kinds().count())
    }

    /// What was skipped or shown waits until the rest is done.
    pub fn next_task(&self, record: &LearnerRecord) -> Option<StudyTask> {
        let question = |is_left: fn(Option<QuestionOutcome>) -> bool| {
            self.questions.iter().find(|it| is_left(record.outcome(it.name))).map(|it| StudyTask::Question(it.name))
        };
        (question(|outcome| outcome.is_some()).is_none().then_some(StudyTask::Begin))
            .or(question(|outcome| outcome.is_none()))
            .or(self.core_kinds().any(|kind| !record.is_solved(kind.id)).then_some(StudyTask::Exercises))
            .or(question(|outcome| outcome != Some(QuestionOutcome::Answered)))
    }
}
