//! The big deck: how far the five-card trick can be pushed, and a method that gets there.

mod model;
mod scenes;
mod view;

use serde::{Deserialize, Serialize};

use super::cue::{Called, Cued};
use super::roles::{Guessing, Laying};
use super::sections::sections;
use super::{Entry, Page, Topic};
use crate::Refusal;
use crate::math::big_deck::{Deal, HandSize};
use crate::timeline::{Record, Timeline, save};
use model::{Counting, Spotlight};
use view::{Assistant, Bound, Magician, Matching, Method};

pub const ENTRY: Entry = Entry {
    id: "big-deck",
    title: "The big deck",
    blurb: "Fifty-two cards are far from the limit. Find the limit by counting, then perform with it.",
    picture: view::picture,
    keys: &[("T", "Type a hand"), ("H", "Ask for a hint"), ("Left, Right", "On the matching: go to the next hand")],
    examples: &[("Six cards from the big deck", include_str!("../../../saves/big-deck-six.ron"))],
    start: || Box::new(BigDeck::restore(Work::default()).expect("a fresh start has no moves to refuse")),
    load: |text| Ok(Box::new(BigDeck::restore(save::read(text)?)?)),
};

sections! {
    HowBig = "How big?",
    TheMethod = "The method",
    BeTheAssistant = "Be the assistant",
    BeTheMagician = "Be the magician",
    ThreeFromEight = "Three from eight",
}

/// What a save holds. A section that is left out starts afresh.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Work {
    section: Section,
    how_big: Record<Counting>,
    method_hand: Deal,
    method_step: String,
    be_the_assistant: Record<Laying<Deal>>,
    be_the_magician: Record<Guessing<Deal>>,
    three_from_eight: Record<Spotlight>,
}

impl Default for Work {
    fn default() -> Self {
        let deal = |hand: &[usize]| Deal::encode(hand).expect("these are cards of the deck");
        Self {
            section: Section::HowBig,
            how_big: Timeline::new(HandSize::FIVE).record(),
            method_hand: Deal::example(),
            method_step: "hand".to_owned(),
            be_the_assistant: Timeline::new(deal(&[3, 10, 17, 24])).record(),
            be_the_magician: Timeline::new(deal(&[2, 9, 14, 21])).record(),
            three_from_eight: Timeline::new(deal(&[1, 4, 6])).record(),
        }
    }
}

struct BigDeck {
    section: Section,
    bound: Bound,
    method: Method,
    assistant: Assistant,
    magician: Magician,
    matching: Matching,
}

impl BigDeck {
    fn restore(work: Work) -> Result<Self, Refusal> {
        let mut method = Method::new(work.method_hand);
        method.tour.rest_at(&work.method_step).map_err(Refusal::within("method_step"))?;
        Ok(Self {
            section: work.section,
            bound: Bound::new(Timeline::replay(work.how_big).map_err(Refusal::within("how_big"))?),
            method,
            assistant: Assistant::new(
                Timeline::replay(work.be_the_assistant).map_err(Refusal::within("be_the_assistant"))?,
            ),
            magician: Magician::new(
                Timeline::replay(work.be_the_magician).map_err(Refusal::within("be_the_magician"))?,
            ),
            matching: Matching::new(
                Timeline::replay(work.three_from_eight).map_err(Refusal::within("three_from_eight"))?,
            ),
        })
    }
}

impl Topic for BigDeck {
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
            Section::HowBig => &mut self.bound,
            Section::TheMethod => &mut self.method,
            Section::BeTheAssistant => &mut self.assistant,
            Section::BeTheMagician => &mut self.magician,
            Section::ThreeFromEight => &mut self.matching,
        }
    }

    fn save(&self) -> String {
        let work = Work {
            section: self.section,
            how_big: self.bound.desk.timeline.record(),
            method_hand: self.method.deal.clone(),
            method_step: self.method.tour.step().id.to_owned(),
            be_the_assistant: self.assistant.desk.timeline.record(),
            be_the_magician: self.magician.desk.timeline.record(),
            three_from_eight: self.matching.desk.timeline.record(),
        };
        save::write(ENTRY.id, &work)
    }

    fn cue(&mut self, scene: &str, _: &Called) -> Option<Cued> {
        scenes::cue(self, scene)
    }

    fn offer_text(&mut self, text: String) {
        if self.section == Section::BeTheAssistant {
            return self.assistant.typing.open_with(text);
        }
        self.section = Section::TheMethod;
        self.method.typing.open_with(text);
    }
}
