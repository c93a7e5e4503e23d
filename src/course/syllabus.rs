//! The topics that teach, in the order of the course.

use rand::SeedableRng;

use super::exercise::{Dice, Exercise, ExerciseKind, Level};
use super::{LearnerRecord, LessonQuestion, StudyTask, Unit};
use crate::Refusal;
use crate::text::quote;

/// A topic, as the course knows it.
pub struct Subject {
    pub id: &'static str,
    pub title: &'static str,
    pub unit: &'static Unit,
}

impl Subject {
    pub fn is_done(&self, record: &LearnerRecord) -> bool {
        record.check(self.id).is_passed
    }

    /// Where Continue leads. A check that has been begun is taken up before anything else.
    pub fn next_task(&self, record: &LearnerRecord) -> StudyTask {
        let run = record.check(self.id);
        let is_under_way = (run.asked.is_some() || !run.results.is_empty()) && !run.has_a_miss();
        self.unit.first_new_task(record).filter(|_| !is_under_way).unwrap_or(StudyTask::FinalCheck)
    }
}

#[derive(Clone, Copy)]
pub struct Syllabus(pub &'static [Subject]);

impl Syllabus {
    pub fn subjects(self) -> std::slice::Iter<'static, Subject> {
        self.0.iter()
    }

    /// Every kind of exercise, with the topic that teaches it.
    pub fn kinds(self) -> impl Iterator<Item = (&'static Subject, &'static ExerciseKind)> + Clone {
        self.subjects().flat_map(|subject| subject.unit.kinds.iter().map(move |kind| (subject, kind)))
    }

    pub fn kind(self, id: &str) -> Result<(&'static Subject, &'static ExerciseKind), Refusal> {
        let found = self.kinds().find(|(_, kind)| kind.id.eq_ignore_ascii_case(id));
        found.ok_or_else(|| Refusal::new(format!("There is no kind of exercise called {}.", quote(id))))
    }

    pub fn subject_of(self, unit: &'static Unit) -> &'static Subject {
        self.subjects().find(|subject| std::ptr::eq(subject.unit, unit)).expect("every unit is in the course")
    }

    pub fn question(self, name: &str) -> Option<&'static LessonQuestion> {
        self.subjects().find_map(|subject| subject.unit.question(name))
    }

    /// The task of a lesson's question, with other numbers.
    pub fn another(self, question: &LessonQuestion, seed: u64) -> Exercise {
        if let Some(make) = question.another {
            return make(&mut Dice::seed_from_u64(seed));
        }
        let guess = question.guess.expect("a question has a guess or a task of its own")();
        self.kind(guess.words.page.id).expect("a guess is of some kind").1.make(Level::Easy, seed)
    }

    /// The topics that a unit builds on.
    pub fn assumed_by(self, unit: &'static Unit) -> impl Iterator<Item = &'static Subject> {
        self.subjects().filter(|subject| unit.assumes.contains(&subject.id))
    }
}
