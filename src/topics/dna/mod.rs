//! DNA: from the windows of a sequence, find the sequence, and learn whether it is the only one.

mod model;
mod view;

use serde::{Deserialize, Serialize};

use super::cue::{Called, Cued};
use super::sections::sections;
use super::{Entry, Page, Topic};
use crate::Refusal;
use crate::timeline::{Record, Timeline, save};
use model::{Source, Walk};
use view::{Story, WalkIt};

pub const ENTRY: Entry = Entry {
    id: "dna",
    title: "Reading DNA",
    blurb: "Run the trick backwards. Given only the windows, can you rebuild the sequence?",
    picture: view::picture,
    keys: &[("A, C, G or T", "Spell the sequence: first a stop, and then the letter that each read adds")],
    examples: &[("A sequence with a repeat in it", include_str!("../../../saves/dna-repeat.ron"))],
    start: || Box::new(Dna::restore(Work::default()).expect("a fresh start has no moves to refuse")),
    load: |text| Ok(Box::new(Dna::restore(save::read(text)?)?)),
};

sections! {
    Lesson = "Lesson",
    WalkIt = "Walk it",
}

/// What a save holds. A section that is left out starts afresh.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Work {
    section: Section,
    lesson_step: String,
    walk_it: Record<Walk>,
}

impl Default for Work {
    fn default() -> Self {
        Self {
            section: Section::Lesson,
            lesson_step: "reads".to_owned(),
            walk_it: Timeline::new(Source::five_reads()).record(),
        }
    }
}

struct Dna {
    section: Section,
    story: Story,
    walk_it: WalkIt,
}

impl Dna {
    fn restore(work: Work) -> Result<Self, Refusal> {
        let mut story = Story::new();
        story.tour.rest_at(&work.lesson_step).map_err(Refusal::within("lesson_step"))?;
        let walk_it = WalkIt::new(Timeline::replay(work.walk_it).map_err(Refusal::within("walk_it"))?);
        Ok(Self { section: work.section, story, walk_it })
    }
}

impl Topic for Dna {
    fn sections(&self) -> &'static [&'static str] {
        Section::TITLES
    }

    fn section(&self) -> usize {
        self.section as usize
    }

    fn go_to(&mut self, section: usize) {
        self.section = Section::ALL[section];
    }

    fn page(&mut self) -> &mut dyn Page {
        match self.section {
            Section::Lesson => &mut self.story,
            Section::WalkIt => &mut self.walk_it,
        }
    }

    fn save(&self) -> String {
        let (lesson_step, walk_it) = (self.story.tour.step().id.to_owned(), self.walk_it.desk.timeline.record());
        save::write(ENTRY.id, &Work { section: self.section, lesson_step, walk_it })
    }

    fn cue(&mut self, scene: &str, _: &Called) -> Option<Cued> {
        self.story.tour.cue(scene).map(|()| Cued { figures: self.story.figures.clone(), ..Cued::default() })
    }

    fn offer_text(&mut self, text: String) {
        self.section = Section::WalkIt;
        self.walk_it.offer(text);
    }
}
