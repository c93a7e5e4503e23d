//! Practice: set a real deck up, drill a trick until it is quick, and watch the progress.

mod model;
mod view;

use serde::{Deserialize, Serialize};

use super::circles::{BuiltIn, Design};
use super::errand::Gift;
use super::sections::sections;
use super::{Entry, Page, Topic};
use crate::Refusal;
use crate::timeline::{Record, Timeline, save};
use model::progress::Progress;
use model::question::Skill;
use model::set_up::{Move, SetUp};
use view::{Drilling, Helper, Show};

pub const ENTRY: Entry = Entry {
    id: "practice",
    title: "Practice",
    blurb: "Set up a real deck, then drill a trick against the clock until you need no crib.",
    picture: view::picture,
    keys: &[("Space", "Tick a card off, while setting up")],
    examples: &[],
    start: || Box::new(Practice::restore(Work::default()).expect("a fresh start has no moves to refuse")),
    load: |text| Ok(Box::new(Practice::restore(save::read(text)?)?)),
};

sections! {
    SetUp = "Set up a deck",
    GoldAndSilver = "Circle drill",
    FiveCards = "Five-card drill",
    Progress = "Progress",
}

/// What a save holds. A section that is left out starts afresh.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Work {
    section: Section,
    set_up: Record<SetUp>,
    circle: Design,
    from_performers_side: bool,
    skill: Skill,
    progress: Progress,
}

impl Default for Work {
    fn default() -> Self {
        Self {
            section: Section::SetUp,
            set_up: Timeline::new(view::packet_of_stack(&Default::default())).record(),
            circle: BuiltIn::SixCards.design(),
            from_performers_side: false,
            skill: Skill::Magician,
            progress: Progress::default(),
        }
    }
}

struct Practice {
    section: Section,
    helper: Helper,
    drilling: Drilling,
}

impl Practice {
    fn restore(work: Work) -> Result<Self, Refusal> {
        work.circle.check_works().map_err(Refusal::within("circle"))?;
        let mut topic = Self {
            section: work.section,
            helper: Helper::new(Timeline::replay(work.set_up).map_err(Refusal::within("set_up"))?),
            drilling: Drilling::new(work.progress, work.circle, work.from_performers_side, work.skill),
        };
        topic.go_to(work.section as usize);
        Ok(topic)
    }
}

impl Topic for Practice {
    fn sections(&self) -> &'static [&'static str] {
        Section::TITLES
    }

    fn section(&self) -> usize {
        self.section as usize
    }

    fn go_to(&mut self, section: usize) {
        self.section = Section::ALL[section];
        if let Some(circle) = self.helper.to_drill.take() {
            self.drilling.drills.circle = circle;
        }
        self.drilling.enter([Show::Circle, Show::Circle, Show::FiveCards, Show::Progress][section]);
    }

    fn page(&mut self) -> &mut dyn Page {
        if self.section == Section::SetUp { &mut self.helper } else { self.drilling.page() }
    }

    fn save(&self) -> String {
        let drills = &self.drilling.drills;
        let work = Work {
            section: self.section,
            set_up: self.helper.desk.timeline.record(),
            circle: drills.circle.clone(),
            from_performers_side: drills.mirrored,
            skill: drills.skill,
            progress: drills.progress.clone(),
        };
        save::write(ENTRY.id, &work)
    }

    fn offer_text(&mut self, text: String) {
        self.section = Section::SetUp;
        self.helper.typing.open_with(text);
    }

    fn accept(&mut self, gift: Gift) {
        let packet = match gift {
            Gift::Stack(design) => view::packet_of_stack(&design.stack),
            Gift::Circle(design) => {
                self.drilling.drills.circle = design.for_a_deck();
                view::packet_of_circle(&self.drilling.drills.circle)
            }
            Gift::Convention(_) => return,
        };
        self.helper.desk.play(vec![Move::Use(packet)]);
        self.go_to(Section::SetUp as usize);
    }

    fn notice(&mut self, designs: &[(&'static str, Gift)]) {
        self.helper.catalogue.notice(designs);
        self.drilling.drills.notice(designs);
    }
}
