//! The course, within one topic's work: a lesson stops at its questions, and the learner is led to the next task.

use super::Work;
use crate::course::exercise::Exercise;
use crate::course::pages::QuestionPage;
use crate::course::{LearnerRecord, StudyTask};
use crate::lesson::LessonStep;
use crate::page::PageContext;

impl Work {
    /// The steps of the present section's lesson, and the position of the open one.
    pub fn steps(&mut self) -> (Vec<LessonStep>, usize) {
        self.topic.follow();
        self.topic.page().stepped().map(|lesson| (lesson.steps().to_vec(), lesson.position())).unwrap_or_default()
    }

    /// Whether the open step has a question that is not being asked now.
    pub fn can_ask(&mut self) -> bool {
        let (steps, position) = self.steps();
        self.asking.is_none() && steps.get(position).and_then(|step| self.exercise(step)).is_some()
    }

    fn exercise(&self, step: &LessonStep) -> Option<fn() -> Exercise> {
        self.entry.unit?.exercise(step.question()?)
    }

    /// Puts a step's question in the lesson's place.
    pub fn ask(&mut self, position: usize) {
        let (steps, open) = self.steps();
        self.asking = self
            .exercise(&steps[position])
            .map(|make| Box::new(QuestionPage::new((self.section(), open), &steps, position, make())));
    }

    /// Returns to the lesson from a question that is done, and stops it at one that is new.
    pub fn attend(&mut self, cx: &mut PageContext) {
        let origin = (self.section(), self.steps().1);
        let ended = self.asking.take_if(|asking| asking.exit.is_some() || asking.origin != origin);
        // Its exit is a step of its own lesson, which may no longer be the one on screen.
        let exit = ended.filter(|asking| asking.origin.0 == origin.0).and_then(|asking| asking.exit);
        if let Some((lesson, position)) = self.topic.page().stepped().zip(exit) {
            lesson.play(position);
        }
        let (steps, position) = self.steps();
        let is_new = steps
            .get(position)
            .and_then(LessonStep::question)
            .is_some_and(|name| cx.learner.record.outcome(name).is_none());
        if cx.learner.is_asked && is_new && self.asking.is_none() {
            cx.learner.record.studying = Some(self.entry.id.to_owned());
            self.ask(position);
        }
    }

    /// Turns to whatever the course has next in this topic.
    pub fn study(&mut self, record: &LearnerRecord) {
        let Some(task) = self.entry.unit.map(|unit| unit.next_task(record)) else { return };
        let count = self.sections().len();
        let name = match task {
            // A designer opens on its tools, which mean nothing before the lesson.
            Some(StudyTask::Begin) if self.entry.collection.is_some() => {
                self.entry.unit.map_or("", |it| it.questions[0].name)
            }
            Some(StudyTask::Begin) => return self.go_to(0),
            Some(StudyTask::Question(name)) => name,
            Some(StudyTask::Exercises) => return self.go_to_section("Exercises"),
            None => return self.go_to_section("Summary"),
        };
        let found = (0..count).find_map(|section| {
            self.set_section(section);
            Some((section, self.steps().0.iter().position(|step| step.question() == Some(name))?))
        });
        // A design of the user's own may have a lesson without that question.
        let Some((section, position)) = found else { return self.go_to_section("Exercises") };
        self.go_to(section);
        if task == Some(StudyTask::Begin) {
            return;
        }
        if let Some(lesson) = self.topic.page().stepped() {
            lesson.play(position);
        }
        self.ask(position);
    }
}
