//! The circle designer: make a circle for any window and reading, by hand or with help.

mod model;
mod view;

use serde::{Deserialize, Serialize};

use super::circles::{BuiltIn, Design};
use super::cue::{Called, Cued};
use super::errand::{Gift, Shelf};
use super::gold_and_silver::handout;
use super::library::Library;
use super::sections::sections;
use super::{Entry, Page, Topic};
use crate::Refusal;
use crate::print::Handout;
use crate::timeline::{Record, Rules, Timeline, save};
pub use model::Draft;
use view::{Bench, Collection, Cycles};

pub const ENTRY: Entry = Entry {
    id: "circle-designer",
    title: "Circle designer",
    blurb: "Build your own circle, for up to five spectators and a whole deck. Then perform it.",
    picture: view::picture,
    keys: &[("S, I or L", "Make the cards swap, insert or lock")],
    examples: &[("A circle of 24, half finished", include_str!("../../../saves/circle-designer-half-locked.ron"))],
    start: || Box::new(CircleDesigner::restore(Work::default()).expect("a fresh start has no moves to refuse")),
    load: |text| Ok(Box::new(CircleDesigner::restore(save::read(text)?)?)),
};

sections! {
    Design = "Design",
    Collection = "Collection",
    UniversalCycles = "Universal cycles",
}

/// What a save holds. A section that is left out starts afresh.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Work {
    section: Section,
    design: Record<Draft>,
    cycles_step: String,
}

impl Default for Work {
    fn default() -> Self {
        let six = BuiltIn::SixCards.design();
        let bare = Design::known(&six.circle().bare(six.rule().reading).to_string(), six.rule());
        Self { section: Section::Design, design: Timeline::new(bare).record(), cycles_step: "six".to_owned() }
    }
}

/// The circle that a save of this topic has on its table.
fn saved_draft(text: &str) -> Result<Draft, Refusal> {
    Timeline::replay(save::read::<Work>(text)?.design).map(|timeline| timeline.state().clone())
}

pub fn library() -> Library<Draft> {
    Library::new(
        ENTRY.id,
        || BuiltIn::ALL.map(|it| (it.name().to_owned(), Draft::start(&it.design()))).into(),
        saved_draft,
    )
}

struct CircleDesigner {
    section: Section,
    bench: Bench,
    collection: Collection,
    cycles: Cycles,
}

impl CircleDesigner {
    fn restore(work: Work) -> Result<Self, Refusal> {
        let mut cycles = Cycles::new();
        cycles.tour.rest_at(&work.cycles_step).map_err(Refusal::within("cycles_step"))?;
        let bench = Bench::new(Timeline::replay(work.design).map_err(Refusal::within("design"))?);
        Ok(Self { section: work.section, bench, collection: Collection::default(), cycles })
    }

    /// With its name, if it is in the collection.
    fn in_view(&self) -> (Option<&str>, &Design) {
        let listed = self.collection.library.last_chosen().filter(|_| matches!(self.section, Section::Collection));
        listed.map_or((None, &self.bench.desk.state().design), |(name, draft)| (Some(name), &draft.design))
    }
}

impl Topic for CircleDesigner {
    fn sections(&self) -> &'static [&'static str] {
        Section::TITLES
    }

    fn section(&self) -> usize {
        self.section as usize
    }

    fn go_to(&mut self, section: usize) {
        self.section = Section::ALL[section];
        self.collection.library.look_again();
    }

    fn page(&mut self) -> &mut dyn Page {
        if let Some(draft) = self.collection.opened.take() {
            self.bench.desk.play(draft.laying_moves());
            self.section = Section::Design;
        }
        match self.section {
            Section::Design => &mut self.bench,
            Section::Collection => &mut self.collection,
            Section::UniversalCycles => &mut self.cycles,
        }
    }

    fn save(&self) -> String {
        let (design, cycles_step) = (self.bench.desk.timeline.record(), self.cycles.tour.step().id.to_owned());
        save::write(ENTRY.id, &Work { section: self.section, design, cycles_step })
    }

    fn design(&self) -> Option<Gift> {
        Some(Gift::Circle(self.in_view().1.clone()))
    }

    fn name(&self, shelf: &Shelf) -> Option<String> {
        let (name, design) = self.in_view();
        name.map(str::to_owned).or_else(|| self.collection.library.name_of(shelf, |draft| draft.design == *design))
    }

    fn handout(&self) -> Option<Result<Handout, Refusal>> {
        Some(handout::of(self.in_view().1))
    }

    fn cue(&mut self, scene: &str, _: &Called) -> Option<Cued> {
        self.section = Section::UniversalCycles;
        self.cycles
            .tour
            .cue(scene.strip_prefix("cycles/")?)
            .map(|()| Cued { figures: self.cycles.figures.to_vec(), ..Cued::default() })
    }

    fn offer_text(&mut self, text: String) {
        self.section = Section::Design;
        self.bench.typing.open_with(text, self.bench.desk.state().design.rule());
    }
}
