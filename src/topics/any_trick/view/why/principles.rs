//! The lesson on the principle behind a reason, and the way to a topic that teaches more of it.

use crate::course::StudyTask;
use crate::page::prelude::*;
use crate::trick::TrickPrinciple;

static LESSONS: Lesson = Lesson::new(include_str!("../../lessons/reasons.md"));

#[derive(Default)]
pub struct PrincipleLesson {
    /// The one whose question has been answered.
    told: Option<TrickPrinciple>,
}

/// What a step must be like, if it is to keep a pattern.
pub fn what_keeps(principle: TrickPrinciple) -> impl Iterator<Item = &'static str> {
    LESSONS.step(principle.id()).items("needs")
}

impl PrincipleLesson {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut PageContext, principle: TrickPrinciple) {
        let lesson = LESSONS.step(principle.id());
        widgets::caption(ui, lesson.title);
        lesson.items("ask").for_each(|words| prose::show(ui, words));
        if self.told == Some(principle) {
            lesson.items("why").for_each(|words| prose::show(ui, words));
        } else if Button::new("Tell me why").key(Key::W).pressed(ui) {
            self.told = Some(principle);
        }
        for subject in cx.learner.syllabus.subjects().filter(|subject| lesson.items("topic").any(|id| id == subject.id))
        {
            if Button::new(&say!(go_to_topic, title = subject.title)).pressed(ui) {
                cx.request(Request::Study(subject.id, StudyTask::Begin));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_principle_has_a_lesson_that_asks_and_tells_and_whose_topics_exist() {
        for principle in TrickPrinciple::ALL {
            let lesson = LESSONS.step(principle.id());
            assert!(lesson.items("ask").all(|words| words.ends_with('?')) && lesson.items("why").count() > 0);
            assert!(lesson.items("topic").all(|id| crate::topics::find(id).is_ok_and(|it| it.unit.is_some())));
        }
    }
}
