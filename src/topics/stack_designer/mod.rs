//! The stack designer: choose a promise for the double deal, and build 25 cards that keep it.

mod model;
mod view;

use serde::{Deserialize, Serialize};

use super::cue::{Called, Cued};
use super::errand::{Gift, Shelf};
use super::library::{Library, Named};
use super::poker_deal::handout;
use super::poker_deal::model::promise::Design;
use super::sections::sections;
use super::{Entry, Page, Topic};
use crate::Refusal;
use crate::print::Handout;
use crate::timeline::{Record, Timeline, save};
use model::Draft;
use view::{Bench, Collection};

const EXAMPLES: [(&str, &str); 3] = [
    ("A stack that is never beaten", include_str!("../../../saves/stack-designer-never-beaten.ron")),
    ("A stack that nearly always wins outright", include_str!("../../../saves/stack-designer-outright.ron")),
    ("A stack for a full house or better", include_str!("../../../saves/stack-designer-full-house.ron")),
];

pub const ENTRY: Entry = Entry {
    id: "stack-designer",
    title: "Stack designer",
    blurb: "Choose your own prediction, and build 25 cards that keep it through every riffle.",
    picture: view::picture,
    keys: &[("S, I or L", "Make the cards swap, insert or lock")],
    examples: &EXAMPLES,
    start: || Box::new(StackDesigner::restore(Work::default()).expect("a fresh start has no moves to refuse")),
    load: |text| Ok(Box::new(StackDesigner::restore(save::read(text)?)?)),
};

sections! {
    Design = "Design",
    Collection = "Collection",
}

/// What a save holds. A section that is left out starts afresh.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Work {
    section: Section,
    design: Record<Draft>,
}

impl Default for Work {
    fn default() -> Self {
        Self { section: Section::Design, design: Timeline::new(Design::default()).record() }
    }
}

fn saved_design(text: &str) -> Result<Design, Refusal> {
    Timeline::replay(save::read::<Work>(text)?.design).map(|timeline| timeline.state().design)
}

fn built_in() -> Vec<Named<Design>> {
    let examples = EXAMPLES.map(|(name, text)| (name.to_owned(), saved_design(text).expect("the examples open")));
    [("The poker deal's stack".to_owned(), Design::default())].into_iter().chain(examples).collect()
}

pub fn library() -> Library<Design> {
    Library::new(ENTRY.id, built_in, saved_design)
}

struct StackDesigner {
    section: Section,
    bench: Bench,
    collection: Collection,
}

impl StackDesigner {
    fn restore(work: Work) -> Result<Self, Refusal> {
        let bench = Bench::new(Timeline::replay(work.design).map_err(Refusal::within("design"))?);
        Ok(Self { section: work.section, bench, collection: Collection::new() })
    }

    /// With its name, if it is in the collection.
    fn in_view(&self) -> (Option<&str>, Design) {
        let listed = self.collection.library.last_chosen().filter(|_| self.section == Section::Collection);
        listed.map_or((None, self.bench.desk.state().design), |(name, design)| (Some(name), *design))
    }
}

impl Topic for StackDesigner {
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
        if let Some(design) = self.collection.opened.take() {
            self.bench.desk.play(vec![model::Move::Lay(design)]);
            self.section = Section::Design;
        }
        match self.section {
            Section::Design => &mut self.bench,
            Section::Collection => &mut self.collection,
        }
    }

    fn save(&self) -> String {
        save::write(ENTRY.id, &Work { section: self.section, design: self.bench.desk.timeline.record() })
    }

    fn cue(&mut self, scene: &str, _: &Called) -> Option<Cued> {
        self.section = Section::Collection;
        let example = ["never-beaten", "outright", "full-house"].iter().position(|&name| name == scene)?;
        self.collection.library.choose(example + 1);
        Some(Cued::default())
    }

    fn offer_text(&mut self, text: String) {
        self.section = Section::Design;
        self.bench.typing.open_with(text);
    }

    fn design(&self) -> Option<Gift> {
        Some(Gift::Stack(self.in_view().1))
    }

    fn name(&self, shelf: &Shelf) -> Option<String> {
        let (name, design) = self.in_view();
        name.map(str::to_owned).or_else(|| self.collection.library.name_of(shelf, |saved| *saved == design))
    }

    fn handout(&self) -> Option<Result<Handout, Refusal>> {
        let design = self.in_view().1;
        Some(design.check_promises().map(|()| handout::of(design)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_stacks_fail_as_often_as_the_manual_says() {
        let failures = |(_, Design { stack, promise })| {
            promise.splits().map(|split| promise.prove(&stack, split).tally.failures).sum()
        };
        assert_eq!(built_in().into_iter().map(failures).collect::<Vec<u64>>(), [0, 0, 29_525, 0]);
        assert_eq!(model::reach::fewest_outright_failures(&Design::default().promise), 29_525);
    }
}
