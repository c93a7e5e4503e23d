//! A lecture being given. Each step that has been reached keeps its own table, so going back shows just what was left.

use super::script::{Lecture, Step};
use crate::lesson::fill;
use crate::topics::Topic;
use crate::topics::cue::{Called, Cued};

pub struct Run {
    pub lecture: Lecture,
    called: Called,
    at: usize,
    tables: Vec<Option<Table>>,
}

pub struct Table {
    pub topic: Box<dyn Topic>,
    pub cued: Cued,
    /// Where its history stood when it was set, or last listened to.
    mark: Mark,
    /// It has been drawn as it starts, and can now play.
    pub is_drawn: bool,
}

type Mark = (usize, usize, usize);

fn mark(topic: &mut dyn Topic) -> Mark {
    let (section, track) = (topic.section(), topic.page().track());
    (section, track.cursor(), track.end())
}

impl Table {
    pub fn set(step: &Step, called: &Called) -> Self {
        let (mut topic, cued) = step.set(called).expect("a lecture's steps were all set when it was read");
        Self { mark: mark(&mut *topic), topic, cued, is_drawn: false }
    }

    pub fn is_touched(&mut self) -> bool {
        mark(&mut *self.topic) != self.mark
    }

    pub fn filled(&self, text: &str) -> String {
        fill(text, &self.cued.figures)
    }
}

impl Run {
    /// None for a lecture with no steps.
    pub fn new(lecture: Lecture, at: usize) -> Option<Self> {
        let tables = lecture.steps.iter().map(|_| None).collect();
        (at < lecture.steps.len()).then(|| Self { lecture, called: Called::default(), at, tables })
    }

    pub fn position(&self) -> usize {
        self.at
    }

    pub fn step(&self) -> &Step {
        &self.lecture.steps[self.at]
    }

    pub fn table(&mut self) -> &mut Table {
        self.tables[self.at].get_or_insert_with(|| Table::set(&self.lecture.steps[self.at], &self.called))
    }

    pub fn called(&self) -> &Called {
        &self.called
    }

    pub fn has_shown(&self, position: usize) -> bool {
        self.tables[position].is_some()
    }

    /// A step's caption, with its figures if it has been set.
    pub fn caption(&self, position: usize) -> String {
        let caption = self.lecture.steps[position].caption.replace("{stage}", "…");
        self.tables[position].as_ref().map_or_else(|| caption.clone(), |table| table.filled(&caption))
    }

    /// A clicker's press. During an animation it only finishes that.
    pub fn press(&mut self, steps: isize) {
        if !self.table().topic.page().finish() {
            self.go_to(self.at.saturating_add_signed(steps));
        }
    }

    pub fn go_to(&mut self, position: usize) {
        let mut called = self.called.clone();
        let table = self.table();
        table.topic.page().finish();
        if table.cued.asks.is_some() && table.is_touched() {
            table.topic.hear(&mut called);
            table.mark = mark(&mut *table.topic);
        }
        self.adopt(called);
        self.at = position.min(self.lecture.steps.len() - 1);
    }

    /// Takes what the room has called out. A step that only asks for it gives way to the one that plays it.
    pub fn call(&mut self, called: Called) {
        let only_asks = !self.table().cued.plays_it;
        self.adopt(called);
        self.return_to_script();
        if only_asks {
            self.go_to(self.at + 1);
        }
    }

    fn adopt(&mut self, called: Called) {
        if std::mem::replace(&mut self.called, called) != self.called {
            self.tables[self.at + 1..].fill_with(|| None);
        }
    }

    pub fn return_to_script(&mut self) {
        self.tables[self.at] = None;
    }
}
