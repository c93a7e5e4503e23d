//! The bridge between Gilbreath orders and the quadratic map, with the cards and the Mandelbrot set side by side.

mod model;
mod scenes;
mod view;

use serde::{Deserialize, Serialize};

use super::cue::{Called, Cued};
use super::sections::sections;
use super::{Entry, Page, Topic};
use crate::Refusal;
use crate::math::order::Order;
use crate::math::quadratic::Centre;
use crate::timeline::{Record, Timeline, save};
use model::{Bridge, Pick};
use view::Explorer;

pub const ENTRY: Entry = Entry {
    id: "quadratic-map",
    title: "The Mandelbrot bridge",
    blurb: "Some shuffles have an address in the Mandelbrot set. Riffle a deck, and fly there.",
    picture: view::picture,
    keys: &[
        ("Left, Right", "On the handle of c: go to the next marked centre. With Shift, nudge c"),
        ("Arrows, + and −", "On the set: pan and zoom. Enter picks the point in the middle"),
    ],
    examples: &[(
        "The smallest copy of the set that 52 cards reach",
        include_str!("../../../saves/quadratic-map-deepest.ron"),
    )],
    start: || Box::new(restore(Work::default()).expect("a fresh start has no moves to refuse")),
    load: |text| Ok(Box::new(restore(save::read(text)?)?)),
};

sections! {
    Lesson = "Lesson",
    FromC = "From c to cards",
    FromCards = "From cards to c",
    AllCentres = "All centres",
    Challenge = "Challenge",
}

/// What a save holds. The sections share one run, because they share one selection.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Work {
    section: Section,
    digits: usize,
    bridge: Record<Bridge>,
}

impl Default for Work {
    fn default() -> Self {
        Self { section: Section::Lesson, digits: 15, bridge: Timeline::new(Pick::Order(Order::of([2, 1]))).record() }
    }
}

fn restore(work: Work) -> Result<Explorer, Refusal> {
    Centre::check_digits(work.digits).map_err(Refusal::within("digits"))?;
    let timeline = Timeline::replay(work.bridge).map_err(Refusal::within("bridge"))?;
    Ok(Explorer::new(work.section, work.digits, timeline))
}

impl Topic for Explorer {
    fn sections(&self) -> &'static [&'static str] {
        Section::TITLES
    }

    fn section(&self) -> usize {
        self.section as usize
    }

    fn go_to(&mut self, section: usize) {
        self.enter(Section::ALL[section]);
    }

    fn page(&mut self) -> &mut dyn Page {
        self
    }

    fn save(&self) -> String {
        save::write(ENTRY.id, &Work { section: self.section, digits: self.digits, bridge: self.desk.timeline.record() })
    }

    fn cue(&mut self, scene: &str, called: &Called) -> Option<Cued> {
        scenes::cue(self, scene, called)
    }

    fn offer_text(&mut self, text: String) {
        self.section = Section::FromCards;
        self.typing.open_with(text);
    }
}
