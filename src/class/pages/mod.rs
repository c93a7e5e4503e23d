//! Homework: a student answers it, and a teacher sets it, prints worksheets and marks what comes back.

mod answer;
mod listing;
mod mark;
mod rows;
mod set;

use crate::class::assignment::Plan;
use crate::class::{Class, HOMEWORK};
use crate::page::prelude::*;
use crate::work::Work;

pub const ENTRY: TopicEntry = TopicEntry {
    id: HOMEWORK,
    chapter: Chapter::OWN,
    title: "Homework",
    blurb: "Answer the homework that you were given. Teachers can set and mark homework, and print worksheets.",
    picture: mark::picture,
    is_private: true,
    ways_in: &[(Use::Learn, "Do homework", "Answer"), (Use::Teach, "Set and mark", "Set")],
    manual: include_str!("../../../assets/manual/homework.md"),
    ..TopicEntry::of::<Homework>()
};

#[derive(Default)]
struct Homework {
    section: Section,
    answer: answer::AnswerPage,
    set: set::SetWorkPage,
    mark: mark::MarkPage,
}

sections! { Homework:
    Own: Answer "Answer it" => answer {
        "homework": script.homework, "student": script.student, "answers": script.answers, "asked": script.asked
    }
    ForTeachers: Set "Set work" => set { "plan": plan, "set": handed_out }
    ForTeachers: Mark "Mark" => mark { "marks": opened_file }
}

impl Topic for Homework {}

/// Puts what a file of Homework held among the class's documents, so that opening it replaces nothing.
pub fn shelve(work: &mut Work, class: &mut Class) {
    if let Some(homework) = work.topic_as::<Homework>() {
        homework.shelve(class);
    }
}

impl Homework {
    fn shelve(&mut self, class: &mut Class) {
        let (script, plan) = (std::mem::take(&mut self.answer.script), std::mem::take(&mut self.set.plan));
        let (handed_out, marks) = (std::mem::take(&mut self.set.handed_out), self.mark.opened_file.take());
        if !handed_out.questions.is_empty() {
            class.open_marks(&handed_out);
        }
        if let Some(marks) = marks {
            class.open_marks(&marks.homework);
            class.hand_in(marks.files);
        }
        if plan != Plan::default() {
            class.open_plan(plan);
        } else if !script.homework.questions.is_empty() {
            // A teacher may go on to print or change it. Only then does it become a plan of their own.
            self.set.plan = Plan::of(script.homework.clone());
            class.plans.open = None;
        }
        if !script.homework.questions.is_empty() {
            class.open_script(script);
        }
    }
}
