//! Gold & Silver: name three cards from only which is highest and which is lowest.

pub mod handout;
mod model;
mod scenes;
mod view;

use serde::{Deserialize, Serialize};

use super::circles::BuiltIn;
use super::cue::{Called, Cued};
use super::errand::Gift;
use super::sections::sections;
use super::{Entry, Page, Topic};
use crate::Refusal;
use crate::print::Handout;
use crate::timeline::{Record, Timeline, save};
use model::act::Act;
pub use model::act::medals;
use model::puzzle::Puzzle;
use model::quiz::Quiz;
use view::{FixIt, Magician, Perform, TryIt, Why};

pub const ENTRY: Entry = Entry {
    id: "gold-and-silver",
    title: "Gold & Silver",
    blurb: "Cut, deal three, and point to the highest and the lowest. All three cards are named.",
    picture: view::picture,
    keys: &[("C", "Cut at random"), ("D", "Deal one card")],
    examples: &[("Gold & Silver with a wrong award", include_str!("../../../saves/gold-and-silver-wrong-award.ron"))],
    start: || Box::new(GoldAndSilver::restore(Work::default()).expect("a fresh start has no moves to refuse")),
    load: |text| Ok(Box::new(GoldAndSilver::restore(save::read(text)?)?)),
};

sections! {
    TryIt = "Try it",
    WhyItWorks = "Why it works",
    BeTheMagician = "Be the magician",
    FixTheCircle = "Fix the circle",
    PerformIt = "Perform it",
}

/// What a save holds. A section that is left out starts afresh.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Work {
    section: Section,
    try_it: Record<Act>,
    why_step: String,
    be_the_magician: Record<Quiz>,
    fix_the_circle: Record<Puzzle>,
    perform_step: String,
}

impl Default for Work {
    fn default() -> Self {
        Self {
            section: Section::TryIt,
            try_it: Timeline::new(BuiltIn::SixCards.design()).record(),
            why_step: "packet".to_owned(),
            be_the_magician: Timeline::new(BuiltIn::SixCards.design()).record(),
            fix_the_circle: Timeline::new(()).record(),
            perform_step: "stack".to_owned(),
        }
    }
}

struct GoldAndSilver {
    section: Section,
    try_it: TryIt,
    why: Why,
    magician: Magician,
    fix_it: FixIt,
    perform: Perform,
}

impl GoldAndSilver {
    fn restore(work: Work) -> Result<Self, Refusal> {
        let try_it = TryIt::new(Timeline::replay(work.try_it).map_err(Refusal::within("try_it"))?);
        let (mut why, mut perform) = (Why::new(), Perform::new(try_it.design()));
        why.tour.rest_at(&work.why_step).map_err(Refusal::within("why_step"))?;
        perform.tour.rest_at(&work.perform_step).map_err(Refusal::within("perform_step"))?;
        Ok(Self {
            section: work.section,
            try_it,
            why,
            magician: Magician::new(
                Timeline::replay(work.be_the_magician).map_err(Refusal::within("be_the_magician"))?,
            ),
            fix_it: FixIt::new(Timeline::replay(work.fix_the_circle).map_err(Refusal::within("fix_the_circle"))?),
            perform,
        })
    }
}

impl Topic for GoldAndSilver {
    fn sections(&self) -> &'static [&'static str] {
        Section::TITLES
    }

    fn section(&self) -> usize {
        self.section as usize
    }

    /// The other sections follow the circle that is on the table in Try it.
    fn go_to(&mut self, section: usize) {
        self.section = Section::ALL[section];
        let design = self.try_it.design().clone();
        match self.section {
            Section::BeTheMagician => self.magician.follow(&design),
            Section::PerformIt if self.perform.design != design => self.perform = Perform::new(&design),
            _ => {}
        }
    }

    fn page(&mut self) -> &mut dyn Page {
        match self.section {
            Section::TryIt => &mut self.try_it,
            Section::WhyItWorks => &mut self.why,
            Section::BeTheMagician => &mut self.magician,
            Section::FixTheCircle => &mut self.fix_it,
            Section::PerformIt => &mut self.perform,
        }
    }

    fn save(&self) -> String {
        let work = Work {
            section: self.section,
            try_it: self.try_it.desk.timeline.record(),
            why_step: self.why.tour.step().id.to_owned(),
            be_the_magician: self.magician.desk.timeline.record(),
            fix_the_circle: self.fix_it.desk.timeline.record(),
            perform_step: self.perform.tour.step().id.to_owned(),
        };
        save::write(ENTRY.id, &work)
    }

    fn cue(&mut self, scene: &str, called: &Called) -> Option<Cued> {
        scenes::cue(self, scene, called)
    }

    fn hear(&self, called: &mut Called) {
        scenes::hear(self, called);
    }

    fn offer_text(&mut self, text: String) {
        self.section = Section::TryIt;
        let rule = self.try_it.design().rule();
        self.try_it.typing.open_with(text, rule);
    }

    fn accept(&mut self, gift: Gift) {
        if let Gift::Circle(design) = gift {
            self.section = Section::TryIt;
            self.try_it.take_up(design);
        }
    }

    fn design(&self) -> Option<Gift> {
        Some(Gift::Circle(self.try_it.design().clone()))
    }

    fn handout(&self) -> Option<Result<Handout, Refusal>> {
        Some(handout::of(self.try_it.design()))
    }
}
