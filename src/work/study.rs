//! The course, within one topic's work: a lesson stops at its questions, and the learner is led to the next task.

use super::Work;
use crate::course::pages::QuestionPage;
use crate::course::{Learner, LessonQuestion, QuestionOutcome, StudyTask};
use crate::lesson::LessonStep;
use crate::page::PageContext;

impl Work {
    /// The steps of the present section's lesson, and the position of the open one.
    pub fn steps(&mut self) -> (Vec<LessonStep>, usize) {
        self.topic.follow();
        self.topic.page().stepped().map(|lesson| (lesson.steps().to_vec(), lesson.position())).unwrap_or_default()
    }

    /// Whether the open step has a question that is not being asked now. A task on the lesson's own table needs one
    /// only once its answer has been shown.
    pub fn can_ask(&mut self, learner: &Learner) -> bool {
        let (steps, position) = self.steps();
        let is_askable = |question: &LessonQuestion| {
            question.guess.is_some() || learner.record.outcome(question.name) == Some(QuestionOutcome::Shown)
        };
        self.asking.is_none() && steps.get(position).and_then(|step| self.question(step)).is_some_and(is_askable)
    }

    fn question(&self, step: &LessonStep) -> Option<&'static LessonQuestion> {
        self.entry.unit?.question(step.question()?)
    }

    /// Puts the open step's question in the lesson's place, if it has one.
    pub fn ask(&mut self, learner: &Learner) {
        let (steps, position) = self.steps();
        if self.can_ask(learner)
            && let Some(question) = self.question(&steps[position])
        {
            let page = QuestionPage::new((self.section(), position), &steps, position, question, learner);
            self.asking = Some(Box::new(page));
        }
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
            self.ask(&cx.learner);
        }
    }

    /// Turns to a task of the course in this topic.
    pub fn study(&mut self, task: StudyTask, learner: &Learner) {
        let count = self.sections().len();
        let name = match task {
            // A designer opens on its tools, which mean nothing before the lesson.
            StudyTask::Begin if self.entry.collection.is_some() => {
                self.entry.unit.map_or("", |it| it.questions[0].name)
            }
            StudyTask::Begin => return self.go_to(0),
            StudyTask::Question(name) => name,
            StudyTask::Exercise(kind) => {
                self.go_to_section("Exercises");
                return self.topic.page().turn_to_kind(kind);
            }
            StudyTask::FinalCheck => return self.go_to_section("FinalCheck"),
        };
        let found = (0..count).find_map(|section| {
            self.set_section(section);
            Some((section, self.steps().0.iter().position(|step| step.question() == Some(name))?))
        });
        // A design of the user's own may have a lesson without that question.
        let Some((section, position)) = found else { return self.go_to_section("Exercises") };
        self.go_to(section);
        if task == StudyTask::Begin {
            return;
        }
        if let Some(lesson) = self.topic.page().stepped() {
            lesson.play(position);
        }
        self.asking = None;
        self.ask(learner);
    }
}
