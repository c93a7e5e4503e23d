//! A failure that the prover found, dealt out on the table.

use serde::{Deserialize, Serialize};

use super::model::{Game, Mode, PokerPhase, PokerPile, Setup};
use super::scenes;
use crate::math::poker_deal::{Handling, Promise, Routine, Split, Stack, StackFindings};
use crate::math::riffle::{self, Side};
use crate::page::prelude::*;
use crate::page::{Part, PartValue, Restored};
use crate::timeline::Reel;

struct Counterexample {
    routine: Routine,
    reel: Reel<Game>,
    table: CardTable<PokerPile>,
    /// The button that closes it, until that has been pressed.
    way_back: Option<&'static str>,
}

/// A page's counterexample, while one is on show. It is a part of the work, so it is passed on with its page.
pub struct Dealt {
    counterexample: Option<Counterexample>,
    way_back: &'static str,
}

/// As a save holds it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Failure {
    stack: Stack,
    promise: Option<Promise>,
    split: Split,
    drops: Vec<Side>,
    handling: Handling,
    /// How many of its moves have been made.
    moves: usize,
}

impl Dealt {
    pub fn with_way_back(way_back: &'static str) -> Self {
        Self { counterexample: None, way_back }
    }

    /// Deals out a failure from this split, if there is one.
    pub fn open(&mut self, findings: &StackFindings, split: Split) {
        let deal = |routine| Counterexample::new(routine, findings.question.promise, self.way_back);
        self.counterexample = findings.failure_at(split).map(deal);
    }

    pub fn close(&mut self) {
        self.counterexample = None;
    }

    pub fn is_open(&self) -> bool {
        self.counterexample.is_some()
    }

    pub fn aside(&mut self) -> Option<&mut dyn Page> {
        self.counterexample.take_if(|it| it.way_back.is_none());
        self.counterexample.as_mut().map(|it| it as _)
    }

    fn deal(&mut self, Failure { stack, promise, split, drops, handling, moves }: Failure) -> Result<(), Refusal> {
        let mut dealt = Counterexample::new(Routine::new(stack, split, drops, handling)?, promise, self.way_back);
        let fails = dealt.reel.last().showdown().is_some_and(|showdown| !showdown.prediction_holds());
        Refusal::unless(fails, "The prediction is right for that deal, so the deal is not a counterexample.")?;
        let track = dealt.reel.track_mut();
        track.jump(moves.min(track.end()));
        self.counterexample = Some(dealt);
        Ok(())
    }
}

impl Part for Dealt {
    fn value(&self, _: History) -> Box<dyn PartValue> {
        let open = self.counterexample.as_ref().filter(|it| it.way_back.is_some());
        Box::new(open.map(|Counterexample { routine, reel, .. }| {
            let Routine { stack, split, drops, handling } = routine.clone();
            Failure { stack, promise: reel.last().promise, split, drops, handling, moves: reel.track().cursor() }
        }))
    }

    fn restore(&mut self, from: &mut dyn erased_serde::Deserializer) -> Restored {
        let failure: Option<Failure> = erased_serde::deserialize(from)?;
        Ok(failure.map_or(Ok(()), |failure| self.deal(failure)))
    }
}

impl Counterexample {
    fn new(routine: Routine, promise: Option<Promise>, way_back: &'static str) -> Self {
        let start = Game::predicting(promise, Setup { mode: Mode::Experiment, stack: routine.stack });
        let mut reel = Reel::new(start.clone());
        // One step of undo for each phase.
        let mut from = start.phase;
        let film = start.film(&routine.moves(..));
        for phase in film.split_inclusive(|(game, _)| std::mem::replace(&mut from, game.phase) != game.phase) {
            reel.record(phase.iter().cloned());
        }
        let track = reel.track_mut();
        track.jump(0);
        track.run_to(track.end());
        Self { routine, reel, table: CardTable::default(), way_back: Some(way_back) }
    }
}

impl Page for Counterexample {
    fn track(&mut self) -> Option<&mut Track> {
        Some(self.reel.track_mut())
    }

    fn actions(&mut self, ui: &mut Ui, _: &mut PageContext) -> bool {
        self.way_back.take_if(|label| Button::primary(label).pressed(ui));
        false
    }

    fn lesson(&mut self, ui: &mut Ui, _: &mut PageContext) {
        let Routine { split, drops, handling, .. } = &self.routine;
        ui.heading("A counterexample");
        let drops: Vec<String> = drops.chunks(5).map(riffle::spell).collect();
        let turn = handling.turned.map_or(String::new(), |seat| format!(" Turn over pile {seat}."));
        let steps = say!(
            one_failure_is_enough,
            cards = counted(split.get(), "card"),
            turn,
            take = if handling.cut { "Cut" } else { "Deal" },
            drops = drops.join(" ")
        );
        prose::show(ui, &steps);
        if let Some(showdown) = self.reel.shown().showdown() {
            prose::note(ui, Tone::Bad, &format!("**The prediction fails.** {}", showdown.summary()));
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let game = self.reel.shown();
        let caption = match game.phase {
            PokerPhase::Split => "The spectator makes two packets.",
            PokerPhase::Riffle | PokerPhase::Square => "The spectator riffles the packets together.",
            PokerPhase::Practice | PokerPhase::Collect | PokerPhase::Deal => "The spectator deals twice.",
            PokerPhase::Showdown | PokerPhase::Verdict => say!(drag_scrubber_below),
        };
        let room = cx.prompt(ui, caption, Tone::Plain);
        if super::watch(ui, room, &mut self.table, scenes::table(game), Some(game)) {
            self.reel.track_mut().catch_up();
        }
    }
}
