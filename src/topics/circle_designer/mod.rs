//! The circle designer: make a circle for any window and reading, by hand or with help.

mod book;
mod cases;
mod colour_exercises;
mod exercises;
mod final_check;
mod model;
mod view;

pub use view::{assistant::CircleSearchJob, faults::SwapsJob, listing::CircleListJob};

use model::draft::{CircleDraft, Move};

use crate::course::pages::{Exercises, FinalCheck, Summary};
use crate::math::circle::{BuiltIn, CircleDesign};
use crate::page::prelude::*;

pub const ENTRY: TopicEntry = TopicEntry {
    id: "circle-designer",
    chapter: Chapter::WINDOWS,
    title: "Circle designer",
    blurb: "Build your own circle of cards, for up to six spectators.",
    picture: view::picture,
    ways_in: &[(Use::Design, "A circle", "Design")],
    manual: include_str!("../../../assets/manual/circle-designer.md"),
    unit: Some(&exercises::UNIT),
    keys: &[("S, I or L", "Choose Swap, Insert or Lock")],
    examples: &[(
        "A circle of 24 cards, half finished",
        include_str!("../../../saves/circle-designer-half-locked.ron"),
    )],
    collection: Some(|| BuiltIn::ALL.map(|it| NamedDesign::new(it.name(), AnyDesign::Circle(it.design()))).into()),
    ..TopicEntry::of::<CircleDesigner>()
};

#[derive(SmartDefault)]
struct CircleDesigner {
    section: Section,
    bench: view::bench::CircleBench,
    walking: view::walking::Walking,
    list: view::listing::List,
    no_crib: view::no_crib::NoCrib,
    collection: view::collection::CircleCollection,
    cycles: view::cycles::Cycles,
    #[default(Exercises::of(exercises::UNIT.kinds))]
    exercises: Exercises,
    #[default(Summary::of(&exercises::UNIT))]
    summary: Summary,
    #[default(FinalCheck::of(&exercises::UNIT))]
    final_check: FinalCheck,
}

sections! { CircleDesigner:
    Design: Design "Design" => bench { "design": desk }
    Lesson: UniversalCycles "Universal cycles" => cycles { "cycles_step": tour }
    Lesson: NoCrib "No look-up list" => no_crib { "no_crib_step": tour }
    Explore: Walk "Walk" => walking { "walk": desk }
    Explore: List "List" => list { "listed": case, "listed_row": row }
    Exercises: Exercises "Exercises" => exercises { "exercise": round }
    Lesson: Summary "Summary" => summary { "summary": proof }
    Exercises: FinalCheck "Final check" => final_check {}
    Collection: Collection "Collection" => collection {}
    ; unseen { "other_exercises": exercises.waiting }
}

fn unnamed(design: CircleDesign) -> NamedDesign {
    NamedDesign::new("", AnyDesign::Circle(design))
}

/// The moves that put a circle on the table, with its locks.
fn laying(named: &NamedDesign) -> Vec<Move> {
    let locks = named.locked.iter().copied().map(Move::Lock);
    named.design.circle().map(Move::Lay).into_iter().chain(locks).collect()
}

impl Topic for CircleDesigner {
    fn enter(&mut self) {
        self.collection.library.start_from(self.bench.named());
        self.list.on_bench = self.bench.desk.state().design.clone();
    }

    fn restored(&mut self, _format: u32) -> Result<(), Refusal> {
        self.list.on_bench = self.bench.desk.state().design.clone();
        Ok(())
    }

    fn follow(&mut self) {
        let made = self.walking.opened.take().or(self.list.opened.take()).map(unnamed);
        if let Some(named) = made.or(self.collection.library.opened.take()) {
            self.bench.desk.lay(laying(&named), &named.name);
            self.section = Section::Design;
        }
        if self.section == Section::Collection {
            self.collection.library.arrive_with(|| self.bench.named());
        }
    }

    fn design(&self) -> Option<NamedDesign> {
        Some(self.bench.named())
    }

    fn shown(&self) -> Shown {
        match self.section {
            Section::Design => self.bench.proposed().map_or(Shown::Own, Shown::Other),
            Section::Walk => self.walking.circle().map(unnamed).into(),
            Section::List => self.list.chosen().map(unnamed).into(),
            Section::Collection => self.collection.library.chosen.clone().into(),
            Section::UniversalCycles => Shown::Other(unnamed(self.cycles.tour.shown().design.clone())),
            Section::NoCrib => {
                Shown::Other(NamedDesign::new(BuiltIn::NoCrib.name(), AnyDesign::Circle(BuiltIn::NoCrib.design())))
            }
            Section::Exercises | Section::Summary | Section::FinalCheck => Shown::Nothing,
        }
    }

    fn excerpt(&self, _: History) -> Excerpt {
        let Shown::Other(named) = self.shown() else { return Excerpt::default() };
        let mut desk = Desk::<CircleDraft>::default();
        desk.lay(laying(&named), &named.name);
        Excerpt::of("design", desk)
    }

    fn cue(&mut self, scene: &str, _: &Answers) -> Option<Cued> {
        if let Some(step) = scene.strip_prefix("no-crib/") {
            self.section = Section::NoCrib;
            return self.no_crib.tour.cue(step).map(|()| Cued::default());
        }
        self.section = Section::UniversalCycles;
        self.cycles.tour.cue(scene.strip_prefix("cycles/")?).map(|()| Cued::with(&self.cycles.figures))
    }

    fn offer_text(&mut self, text: String) {
        self.section = Section::Design;
        self.bench.typing.open_with(text, self.bench.desk.state().design.rule());
    }
}
