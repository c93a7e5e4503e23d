//! Review: what was missed comes back, and what was right comes back later.

mod due;
mod list;
mod plot;
mod progress;

use progress::{ProgressIn, ProgressPage};

use crate::course::DrillHistory;
use crate::page::prelude::*;

pub const ENTRY: TopicEntry = TopicEntry {
    id: "review",
    chapter: Chapter::OWN,
    title: "Review",
    blurb: "What you missed comes back today, and the rest over the coming weeks. See your progress in exercises and drills.",
    picture: progress::picture,
    manual: include_str!("../../../../assets/manual/course.md"),
    is_private: true,
    ..TopicEntry::of::<Review>()
};

#[derive(Default)]
pub struct Review {
    section: Section,
    due: due::Due,
    progress: ProgressPage,
}

sections! { Review:
    Own: Due "Due today" => due {}
    Own: Progress "Progress" => progress { "progress_in": shows, "plotted": plotted, "passed_on": passed_on }
}

/// Leads to the plot of the drill that was last practised.
pub fn way_to_the_drills() -> Request {
    Request::Visit { entry: &ENTRY, section: "Progress", kind: ProgressIn::Drills.id() }
}

impl Review {
    /// Plots answers that are not in the learner's record.
    pub fn plot(&mut self, history: DrillHistory) {
        self.progress.passed_on = Some(history);
    }
}

impl Topic for Review {
    fn enter(&mut self) {
        self.progress.show(ProgressIn::Exercises);
    }

    fn follow(&mut self) {
        if self.progress.to_try.is_some() {
            self.due.chosen = self.progress.to_try.take();
            self.section = Section::Due;
        }
    }

    /// Of the learner's record, only the answers that are plotted.
    fn excerpt(&self, _: History) -> Excerpt {
        match self.section {
            Section::Due => Excerpt::default(),
            Section::Progress => Excerpt::of("passed_on", self.progress.plot().cloned()).and("plotted", 0_usize),
        }
    }
}
