//! Gilbreath orders: which orders one deal-off and one riffle can make, how many, and why that keeps patterns.

mod model;
mod scenes;
mod view;

use serde::{Deserialize, Serialize};

use super::cue::{Called, Cued};
use super::sections::sections;
use super::shuffle::Size;
use super::{Entry, Page, Topic};
use crate::Refusal;
use crate::math::order::Order;
use crate::timeline::{Record, Timeline, save};
use model::backwards::{Backwards, Few};
use model::inquiry::Inquiry;
use model::round::{Deck, Round};
use view::{AnyOrder, Challenge, Count, Principle, Riffle};

pub const ENTRY: Entry = Entry {
    id: "gilbreath-orders",
    title: "Gilbreath orders",
    blurb: "A riffle looks like chaos. Number the cards, and see how little it can really do.",
    picture: view::picture,
    keys: &[("D", "Deal one card"), ("L or R", "Take the left or the right card")],
    examples: &[("An order with a hole in it", include_str!("../../../saves/gilbreath-orders-hole.ron"))],
    start: || Box::new(GilbreathOrders::restore(Work::default()).expect("a fresh start has no moves to refuse")),
    load: |text| Ok(Box::new(GilbreathOrders::restore(save::read(text)?)?)),
};

sections! {
    Riffle = "Riffle",
    AnyOrder = "Any order",
    TheCount = "The count",
    ThePrinciple = "The principle",
    Challenge = "Challenge",
}

/// What a save holds. A section that is left out starts afresh.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Work {
    section: Section,
    riffle: Record<Round>,
    any_order: Record<Inquiry>,
    the_count: Record<Backwards>,
    the_principle: Record<Round>,
    challenge: Record<Round>,
}

impl Default for Work {
    fn default() -> Self {
        Self {
            section: Section::Riffle,
            riffle: Timeline::new(Deck::Numbered(Size::USUAL)).record(),
            any_order: Timeline::new(Order::of([3, 4, 5, 2, 6, 7, 1, 8])).record(),
            the_count: Timeline::new(Few::USUAL).record(),
            the_principle: Timeline::new(Deck::Colours).record(),
            challenge: Timeline::new(Deck::Towards(Order::of([5, 4, 6, 7, 3, 2, 8, 1]))).record(),
        }
    }
}

struct GilbreathOrders {
    section: Section,
    riffle: Riffle,
    any_order: AnyOrder,
    count: Count,
    principle: Principle,
    challenge: Challenge,
}

impl GilbreathOrders {
    fn restore(work: Work) -> Result<Self, Refusal> {
        Ok(Self {
            section: work.section,
            riffle: Riffle::new(Timeline::replay(work.riffle).map_err(Refusal::within("riffle"))?),
            any_order: AnyOrder::new(Timeline::replay(work.any_order).map_err(Refusal::within("any_order"))?),
            count: Count::new(Timeline::replay(work.the_count).map_err(Refusal::within("the_count"))?),
            principle: Principle::new(Timeline::replay(work.the_principle).map_err(Refusal::within("the_principle"))?),
            challenge: Challenge::new(Timeline::replay(work.challenge).map_err(Refusal::within("challenge"))?),
        })
    }
}

impl Topic for GilbreathOrders {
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
            Section::Riffle => &mut self.riffle,
            Section::AnyOrder => &mut self.any_order,
            Section::TheCount => &mut self.count,
            Section::ThePrinciple => &mut self.principle,
            Section::Challenge => &mut self.challenge,
        }
    }

    fn save(&self) -> String {
        let work = Work {
            section: self.section,
            riffle: self.riffle.play.desk.timeline.record(),
            any_order: self.any_order.desk.timeline.record(),
            the_count: self.count.desk.timeline.record(),
            the_principle: self.principle.play.desk.timeline.record(),
            challenge: self.challenge.play.desk.timeline.record(),
        };
        save::write(ENTRY.id, &work)
    }

    fn cue(&mut self, scene: &str, _: &Called) -> Option<Cued> {
        scenes::cue(self, scene)
    }

    fn offer_text(&mut self, text: String) {
        self.section = Section::AnyOrder;
        self.any_order.typing.open_with(text);
    }
}
