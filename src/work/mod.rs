//! All of the user's work on one topic, with the bookkeeping that every topic would otherwise do for itself.

pub mod frame;
mod naming;
mod places;
mod reading;
mod snapshot;
mod study;

use std::any::Any;
use std::ops::{Deref, DerefMut};

pub use places::{SectionPlace, hyphenated};
pub use snapshot::Snapshot;

use crate::course::DrillRecord;
use crate::course::pages::QuestionPage;
use crate::page::cue::{Answers, Cued};
use crate::page::{Page, Topic, TopicEntry};
use crate::timeline::Track;
use crate::ui::commands::Command;

/// What a save of an earlier release held that is no longer its topic's. Whoever opens the save takes it from here.
#[derive(Default)]
pub struct Legacy {
    /// They belong in the learner's record.
    pub drills: DrillRecord,
    /// The section that was open, if another topic has it now.
    pub place: Option<SectionPlace>,
}

pub struct Work {
    pub entry: &'static TopicEntry,
    pub legacy: Legacy,
    topic: Box<dyn Topic>,
    /// For a section that has no history.
    idle: Track,
    asking: Option<Box<QuestionPage>>,
    fit: frame::FrameFit,
}

impl Work {
    pub fn new(entry: &'static TopicEntry) -> Self {
        Self::of(entry, (entry.start)())
    }

    pub fn of(entry: &'static TopicEntry, topic: Box<dyn Topic>) -> Self {
        Self { entry, legacy: Legacy::default(), topic, idle: Track::default(), asking: None, fit: Default::default() }
    }

    pub fn topic_as<T: Topic>(&mut self) -> Option<&mut T> {
        (&mut *self.topic as &mut dyn Any).downcast_mut()
    }

    pub fn page(&mut self) -> &mut dyn Page {
        Self::page_of(&mut *self.topic, &mut self.asking)
    }

    fn page_of<'a>(topic: &'a mut dyn Topic, asking: &'a mut Option<Box<QuestionPage>>) -> &'a mut dyn Page {
        topic.follow();
        match (asking, topic.page().aside().is_some()) {
            (Some(asking), _) if asking.origin.0 == topic.section() => &mut **asking,
            (_, true) => topic.page().aside().expect("it was there just now"),
            _ => topic.page(),
        }
    }

    /// What undo, redo and the scrubber act on.
    pub fn track(&mut self) -> &mut Track {
        let track = match self.page().track().is_some() {
            true => Self::page_of(&mut *self.topic, &mut self.asking).track(),
            false => self.topic.run().and_then(|run| run.track()),
        };
        track.unwrap_or(&mut self.idle)
    }

    /// Whether the page has anything that undo could ever act on.
    pub fn has_track(&mut self) -> bool {
        self.page().track().is_some() || self.topic.run().is_some_and(|run| run.track().is_some())
    }

    /// Ends whatever is being played out. Returns whether anything was.
    pub fn finish(&mut self) -> bool {
        self.page().finish() | self.track().finish()
    }

    /// Carries out those commands that concern only a topic.
    pub fn obey(&mut self, command: Command) {
        match command {
            Command::Undo => self.track().undo(),
            Command::Redo => self.track().redo(),
            Command::Rewind => {
                // Starting again must not put another design on the table.
                let is_own = self.topic.page().aside().is_none();
                let beginning = self.run().filter(|_| is_own).map_or(0, |run| run.beginning());
                self.track().jump(beginning);
            }
            Command::NextSection => self.step_through_sections(1),
            Command::PreviousSection => self.step_through_sections(-1),
            _ => {}
        }
        self.page().follow_track();
    }

    /// Sets a scene of the topic's own. None if it has no such scene.
    pub fn cue(&mut self, scene: &str, answers: &Answers) -> Option<Cued> {
        self.topic.cue(scene, answers).inspect(|_| self.topic.follow())
    }
}

impl Deref for Work {
    type Target = dyn Topic;

    fn deref(&self) -> &Self::Target {
        &*self.topic
    }
}

impl DerefMut for Work {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.topic
    }
}
