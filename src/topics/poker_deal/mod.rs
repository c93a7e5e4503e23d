//! The poker deal: a spectator splits, riffles and deals, and the prediction still comes true.

mod exercises;
mod handout;
mod model;
mod scenes;
mod view;

use crate::course::pages::{Exercises, FinalCheck, Summary};
use crate::figures::showdown::model::{Game, Mode, PokerPhase};
use crate::math::poker_deal::Stack;
use crate::page::prelude::*;
use crate::timeline::save;

pub const ENTRY: TopicEntry = TopicEntry {
    id: "poker-deal",
    chapter: Chapter::RIFFLES,
    title: "The poker deal",
    blurb: "You shuffle the cards and you deal them. But the result is already written in an envelope.",
    picture: view::picture,
    manual: include_str!("../../../assets/manual/poker-deal.md"),
    unit: Some(&exercises::UNIT),
    keys: &[("D", "Deal one card"), ("L or R", "Drop a card from the left or right packet"), ("C", "Collect one pile")],
    examples: &[
        ("A deal that hand 2 wins", include_str!("../../../saves/poker-deal-hand-2-wins.ron")),
        ("A split of 9 that makes the prediction fail", include_str!("../../../saves/poker-deal-split-9.ron")),
    ],
    handout: |design, _| design.stack().map(handout::of),
    ..TopicEntry::of::<PokerDeal>()
};

#[derive(SmartDefault)]
struct PokerDeal {
    section: Section,
    try_it: view::try_it::PokerTryIt,
    why: view::why::PokerExplanation,
    challenge: view::challenge::Challenge,
    checked: view::checked::Checked,
    perform: view::perform::PokerRehearsal,
    #[default(Exercises::of(exercises::UNIT.kinds))]
    exercises: Exercises,
    #[default(Summary::of(&exercises::UNIT))]
    summary: Summary,
    #[default(FinalCheck::of(&exercises::UNIT))]
    final_check: FinalCheck,
}

sections! { PokerDeal:
    Play: TryIt "Try it" => try_it { "try_it": play.desk }
    Lesson: WhyItWorks "Why it works" => why { "why_step": tour, "why_example": example }
    Explore: BreakThePromise "Make it fail" => challenge { "break_the_promise": play.desk }
    Explore: CheckedByComputer "Checked by computer" => checked { "checked_by_computer": bench.desk, "failure": bench.dealt }
    Exercises: Exercises "Exercises" => exercises { "exercise": round }
    Lesson: Summary "Summary" => summary { "summary": proof }
    Exercises: FinalCheck "Final check" => final_check {}
    Perform: PerformIt "Perform it" => perform { "perform_step": tour }
    ; unseen { "other_exercises": exercises.waiting }
}

impl Topic for PokerDeal {
    fn restored(&mut self, _format: u32) -> Result<(), Refusal> {
        let (trick, experiment) = (self.try_it.play.desk.state(), self.challenge.play.desk.state());
        for (key, game, mode) in [("try_it", trick, Mode::Trick), ("break_the_promise", experiment, Mode::Experiment)] {
            Refusal::unless(game.mode == mode, format!("The mode must be {}.", save::one_line(&mode)))
                .map_err(Refusal::within(key))?;
        }
        // Its explanations would be false of another stack.
        let is_explained = experiment.promise.is_some() || experiment.stack == Stack::default();
        Refusal::unless(is_explained, "The stack must be the prepared one.")
            .map_err(Refusal::within("break_the_promise"))?;
        let is_checking = !self.checked.bench.desk.state().is_designed_here();
        Refusal::unless(is_checking, "The setup must be a stack.").map_err(Refusal::within("checked_by_computer"))?;
        self.why.follow(trick.design(), self.try_it.own_shuffle());
        self.perform.follow(self.try_it.play.named());
        Ok(())
    }

    /// Every section follows the stack that is on the table in Try it.
    fn enter(&mut self) {
        let design = self.try_it.play.desk.state().design();
        match self.section {
            Section::TryIt | Section::Exercises | Section::Summary | Section::FinalCheck => {}
            Section::WhyItWorks => self.why.follow(design, self.try_it.own_shuffle()),
            Section::BreakThePromise if self.challenge.play.desk.state().design() == design => {}
            Section::BreakThePromise => self.challenge.play.take_up(design, ""),
            Section::CheckedByComputer => self.checked.follow(design),
            Section::PerformIt => self.perform.follow(self.try_it.play.named()),
        }
    }

    fn cue(&mut self, scene: &str, answers: &Answers) -> Option<Cued> {
        scenes::cue(self, scene, answers)
    }

    fn hear(&self, answers: &mut Answers) {
        scenes::hear(self.try_it.play.desk.state(), answers);
    }

    fn offer_text(&mut self, text: String) {
        self.section = Section::CheckedByComputer;
        self.enter();
        self.checked.bench.offer_text(text);
    }

    fn accept(&mut self, purpose: Purpose, given: &NamedDesign) -> bool {
        let Some(design) = given.design.stack().filter(|_| purpose == Purpose::Perform) else { return false };
        self.section = Section::TryIt;
        self.try_it.play.take_up(design, &given.name);
        [self.why.tour.track(), self.perform.tour.track()].into_iter().for_each(|track| track.jump(0));
        true
    }

    fn design(&self) -> Option<NamedDesign> {
        Some(self.try_it.play.named())
    }

    fn shown(&self) -> Shown {
        let checked = self.checked.bench.desk.state().design;
        if self.section == Section::CheckedByComputer && checked != self.try_it.play.desk.state().design() {
            return Shown::Other(NamedDesign::new("", AnyDesign::Stack(checked)));
        }
        Shown::Own
    }

    /// The stack in play, and for Why it works the shuffle that it explains. Never the rest of the deal.
    fn excerpt(&self, _: History) -> Excerpt {
        if matches!(self.section, Section::TryIt | Section::Exercises | Section::Summary | Section::FinalCheck) {
            return Excerpt::default();
        }
        let mut game = Game::laid(Mode::Trick, self.try_it.play.desk.state().design());
        let is_explained = self.section == Section::WhyItWorks && self.why.example == view::why::Example::OwnShuffle;
        if let Some(routine) = self.try_it.own_shuffle().filter(|_| is_explained) {
            let states = game.trace(&routine.moves(..=PokerPhase::Riffle));
            game = states.ok().and_then(|mut states| states.pop()).unwrap_or(game);
        }
        Excerpt::of("try_it", Desk::holding(&game, self.try_it.play.desk.timeline.name()))
    }
}
