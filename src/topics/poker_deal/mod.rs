//! The poker deal: a spectator splits, riffles and deals, and the prediction still comes true.

pub mod handout;
pub mod model;
mod scenes;
pub mod view;

use serde::{Deserialize, Serialize};

use super::cue::{Called, Cued};
use super::errand::Gift;
use super::sections::sections;
use super::{Entry, Page, Topic};
use crate::Refusal;
use crate::print::Handout;
use crate::timeline::{Record, Timeline, save};
use model::game::{Game, Mode, Setup};
use model::stack::Stack;
use model::workbench::Workbench;
use view::{Challenge, Checked, Example, Perform, TryIt, Why};

pub const ENTRY: Entry = Entry {
    id: "poker-deal",
    title: "The poker deal",
    blurb: "You split the cards, you shuffle them and you deal. A sealed envelope already knows how it ends.",
    picture: view::picture,
    keys: &[("D", "Deal one card"), ("L or R", "Drop a card from the left or right packet"), ("C", "Collect one pile")],
    examples: &[
        ("A deal that hand 2 wins", include_str!("../../../saves/poker-deal-hand-2-wins.ron")),
        ("A split of 9 that breaks the promise", include_str!("../../../saves/poker-deal-split-9.ron")),
    ],
    start: || Box::new(PokerDeal::new()),
    load: |text| Ok(Box::new(PokerDeal::restore(save::read(text)?)?)),
};

sections! {
    TryIt = "Try it",
    WhyItWorks = "Why it works",
    BreakThePromise = "Break the promise",
    CheckedByComputer = "Checked by computer",
    PerformIt = "Perform it",
}

/// What a save holds. A section that is left out starts afresh.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Work {
    section: Section,
    try_it: Record<Game>,
    why_step: String,
    why_example: Example,
    break_the_promise: Record<Game>,
    checked_by_computer: Record<Workbench>,
    perform_step: String,
}

impl Default for Work {
    fn default() -> Self {
        PokerDeal::new().work()
    }
}

struct PokerDeal {
    section: Section,
    try_it: TryIt,
    why: Why,
    challenge: Challenge,
    checked: Checked,
    perform: Perform,
}

impl PokerDeal {
    fn new() -> Self {
        let fresh = |mode| Timeline::new(Setup { mode, stack: Stack::default() });
        Self {
            section: Section::TryIt,
            try_it: TryIt::new(fresh(Mode::Trick)),
            why: Why::new(Example::OwnShuffle, None),
            challenge: Challenge::new(fresh(Mode::Experiment)),
            checked: Checked::new(Timeline::new(Stack::default())),
            perform: Perform::new(),
        }
    }

    fn restore(work: Work) -> Result<Self, Refusal> {
        let game = |record, mode| {
            let timeline = Timeline::<Game>::replay(record)?;
            Refusal::unless(timeline.state().mode == mode, format!("The mode must be {mode:?}.")).map(|()| timeline)
        };
        let try_it = TryIt::new(game(work.try_it, Mode::Trick).map_err(Refusal::within("try_it"))?);
        let experiment =
            game(work.break_the_promise, Mode::Experiment).map_err(Refusal::within("break_the_promise"))?;
        // The section's explanations are about the prepared stack and no other.
        Refusal::unless(experiment.state().stack == Stack::default(), "The stack must be the prepared one.")
            .map_err(Refusal::within("break_the_promise"))?;
        let mut why = Why::new(work.why_example, try_it.own_shuffle());
        why.tour.rest_at(&work.why_step).map_err(Refusal::within("why_step"))?;
        let mut perform = Perform::new();
        perform.tour.rest_at(&work.perform_step).map_err(Refusal::within("perform_step"))?;
        let checked =
            Checked::new(Timeline::replay(work.checked_by_computer).map_err(Refusal::within("checked_by_computer"))?);
        Ok(Self { section: work.section, try_it, why, challenge: Challenge::new(experiment), checked, perform })
    }

    fn work(&self) -> Work {
        Work {
            section: self.section,
            try_it: self.try_it.play.desk.timeline.record(),
            why_step: self.why.tour.step().id.to_owned(),
            why_example: self.why.example,
            break_the_promise: self.challenge.play.desk.timeline.record(),
            checked_by_computer: self.checked.desk.timeline.record(),
            perform_step: self.perform.tour.step().id.to_owned(),
        }
    }
}

impl Topic for PokerDeal {
    fn sections(&self) -> &'static [&'static str] {
        Section::TITLES
    }

    fn section(&self) -> usize {
        self.section as usize
    }

    fn go_to(&mut self, section: usize) {
        self.section = Section::ALL[section];
        self.why.offer(self.try_it.own_shuffle());
    }

    fn page(&mut self) -> &mut dyn Page {
        self.why.is_beside_a_design = self.try_it.play.desk.state().stack != Stack::default();
        match self.section {
            Section::TryIt => &mut self.try_it,
            Section::WhyItWorks => &mut self.why,
            Section::BreakThePromise => &mut self.challenge,
            Section::CheckedByComputer => &mut self.checked,
            Section::PerformIt => &mut self.perform,
        }
    }

    fn save(&self) -> String {
        save::write(ENTRY.id, &self.work())
    }

    fn cue(&mut self, scene: &str, called: &Called) -> Option<Cued> {
        scenes::cue(self, scene, called)
    }

    fn hear(&self, called: &mut Called) {
        scenes::hear(self, called);
    }

    fn offer_text(&mut self, text: String) {
        self.section = Section::CheckedByComputer;
        self.checked.edit(text);
    }

    fn accept(&mut self, gift: Gift) {
        if let Gift::Stack(design) = gift {
            self.section = Section::TryIt;
            self.try_it.take_up(design);
        }
    }

    fn design(&self) -> Option<Gift> {
        Some(Gift::Stack(self.try_it.play.desk.state().design()))
    }

    fn handout(&self) -> Option<Result<Handout, Refusal>> {
        Some(Ok(handout::of(self.try_it.play.desk.state().design())))
    }
}
