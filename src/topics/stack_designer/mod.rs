//! The stack designer: choose a promise for the double deal, and build 25 cards that keep it.

mod view;

pub use view::searcher::StackSearchJob;

use crate::figures::stack_bench::model::{BenchMove, BenchSetup, StackDraft};
use crate::math::poker_deal::StackDesign;
use crate::page::prelude::*;
use crate::work::Work;

const EXAMPLES: [(&str, &str); 3] = [
    ("A stack that is never beaten", include_str!("../../../saves/stack-designer-never-beaten.ron")),
    ("A stack that nearly always wins", include_str!("../../../saves/stack-designer-outright.ron")),
    ("A stack for a full house or better", include_str!("../../../saves/stack-designer-full-house.ron")),
];

pub const ENTRY: TopicEntry = TopicEntry {
    id: "stack-designer",
    chapter: Chapter::RIFFLES,
    title: "Stack designer",
    blurb: "Choose your own prediction. Then find an order of 25 cards that makes it true after every riffle.",
    picture: view::picture,
    ways_in: &[(Use::Design, "A stack", "Design")],
    manual: include_str!("../../../assets/manual/stack-designer.md"),
    keys: &[("S, I or L", "Choose whether you swap, insert or lock cards")],
    examples: &EXAMPLES,
    collection: Some(built_in),
    ..TopicEntry::of::<StackDesigner>()
};

fn built_in() -> Vec<NamedDesign> {
    let read = |(name, text)| Some(NamedDesign::new(name, Work::read(&ENTRY, text, &[]).ok()?.design()?.design));
    let examples = EXAMPLES.map(|example| read(example).expect("the examples open"));
    [NamedDesign::new("The poker deal's stack", AnyDesign::Stack(StackDesign::default()))]
        .into_iter()
        .chain(examples)
        .collect()
}

#[derive(Default)]
struct StackDesigner {
    section: Section,
    designing: view::design::StackDesignPage,
    collection: view::collection::StackCollection,
}

sections! { StackDesigner:
    Design: Design "Design" => designing { "design": bench.desk, "failure": bench.dealt }
    Collection: Collection "Collection" => collection { "collection_failure": dealt }
}

/// The moves that put a stack on the table, with its locks.
fn laying(named: &NamedDesign) -> Vec<BenchMove> {
    let locks = named.locked.iter().copied().map(BenchMove::Lock);
    named.design.stack().map(BenchMove::Lay).into_iter().chain(locks).collect()
}

impl Topic for StackDesigner {
    fn restored(&mut self, _format: u32) -> Result<(), Refusal> {
        let is_designing = self.designing.bench.desk.state().is_designed_here();
        Refusal::unless(is_designing, "The setup must be a stack with its prediction.")
            .map_err(Refusal::within("design"))
    }

    fn enter(&mut self) {
        self.collection.library.start_from(self.designing.named());
    }

    fn follow(&mut self) {
        if let Some(named) = self.collection.library.opened.take() {
            self.designing.bench.desk.lay(laying(&named), &named.name);
            self.section = Section::Design;
        }
        if self.section == Section::Collection {
            self.collection.library.arrive_with(|| self.designing.named());
        }
    }

    fn cue(&mut self, scene: &str, _: &Answers) -> Option<Cued> {
        self.section = Section::Collection;
        let example = ["never-beaten", "outright", "full-house"].iter().position(|&name| name == scene)?;
        self.collection.library.chosen = built_in().into_iter().nth(example + 1);
        Some(Cued::default())
    }

    fn offer_text(&mut self, text: String) {
        self.section = Section::Design;
        self.designing.bench.offer_text(text);
    }

    fn design(&self) -> Option<NamedDesign> {
        Some(self.designing.named())
    }

    fn shown(&self) -> Shown {
        match self.section {
            Section::Design => Shown::Own,
            Section::Collection => self.collection.library.chosen.clone().into(),
        }
    }

    fn excerpt(&self, _: History) -> Excerpt {
        let Shown::Other(named) = self.shown() else { return Excerpt::default() };
        let mut desk = Desk::<StackDraft>::new(BenchSetup::Designing(StackDesign::default()));
        desk.lay(laying(&named), &named.name);
        Excerpt::of("design", desk)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_stacks_fail_as_often_as_the_manual_says() {
        let failures = |named: NamedDesign| {
            let StackDesign { stack, promise } = named.design.stack().unwrap();
            promise.splits().map(|split| promise.prove(&stack, split).tally.failures).sum()
        };
        assert_eq!(built_in().into_iter().map(failures).collect::<Vec<u64>>(), [0, 0, 29_525, 0]);
        assert_eq!(crate::math::poker_deal::reach::fewest_outright_failures(&StackDesign::default().promise), 29_525);
    }
}
