//! Try it: the trick, face down, with the user as the spectator.

use rand::seq::IteratorRandom;

use super::play::PokerPlay;
use super::primer;
use crate::figures::showdown::model::{Game, Mode, Move, PokerPhase};
use crate::figures::showdown::scenes;
use crate::math::poker_deal::{Routine, Seat, Showdown, Split, StackDesign};
use crate::page::prelude::*;

static LESSON: Lesson = Lesson::new(include_str!("../lessons/try-it.md"));

#[derive(SmartDefault)]
pub struct PokerTryIt {
    #[default(PokerPlay::new(Mode::Trick))]
    pub play: PokerPlay,
}

impl PokerTryIt {
    /// The user's finished riffle of the stack in play, even if they have wound back since.
    pub fn own_shuffle(&self) -> Option<Routine> {
        self.play.desk.timeline.reel().last().routine().filter(|routine| routine.stack == self.play.desk.state().stack)
    }

    fn deal_to(&self, split: Split) -> Vec<Move> {
        vec![Move::DealOff; split.get().saturating_sub(self.play.desk.state().split())]
    }
}

impl Page for PokerTryIt {
    fn lesson(&mut self, ui: &mut Ui, _: &mut PageContext) {
        let game = self.play.desk.shown().clone();
        let position = game.phase as usize - usize::from(game.phase >= PokerPhase::Square);
        let (mut wanted, (fewest, most)) = (None, game.split_limits());
        let figures = [
            ("fewest", fewest.to_string()),
            ("most", most.to_string()),
            ("hands", game.hands_to_turn()),
            ("kinds", primer::kinds_in(&game.design().promise)),
        ];
        outline::show(ui, LESSON.steps(), position, false, &figures, |ui| {
            if game.phase == PokerPhase::Split {
                let more = if game.split() > 0 { " more" } else { "" };
                ui.horizontal_wrapped(|ui| {
                    for split in game.design().promise.splits().filter(|split| split.get() > game.split() + 1) {
                        let label = format!("Deal {}{more} cards for me", split.get() - game.split());
                        wanted = Button::new(&label).pressed(ui).then_some(split).or(wanted);
                    }
                });
            } else if let Some(showdown) = game.showdown().filter(|_| game.phase == PokerPhase::Verdict) {
                verdict(ui, &game, &showdown);
            }
        });
        if let Some(split) = wanted {
            self.play.desk.play(self.deal_to(split));
        }
        if game.promise.is_some() {
            widgets::caption(ui, "This stack is from the stack designer, and has its own prediction");
            self.play.desk.button(ui, Button::new("Use the usual stack"), vec![Move::Use(StackDesign::default())]);
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let game = self.play.desk.shown();
        let closing = match Seat::all().all(|seat| game.is_revealed(seat)) {
            true => say!(all_five_hands),
            false => say!(curious_about_other_hands),
        };
        self.play.stage(ui, cx, scenes::table(game), closing);
    }

    fn actions(&mut self, ui: &mut Ui, _: &mut PageContext) -> bool {
        let game = self.play.desk.state();
        if game.phase == PokerPhase::Verdict {
            let others = Seat::all().filter(|&seat| !game.is_revealed(seat)).map(Move::Reveal).collect();
            let onward = Button::primary("Why does it work?").pressed(ui);
            self.play.desk.button(ui, Button::new("Turn over all hands"), others);
            if Button::new("Play again").pressed(ui) {
                self.play.start_again();
            }
            return onward;
        }
        if game.phase == PokerPhase::Split && game.split() < game.split_limits().0 {
            if Button::primary("Pick a number for me").pressed(ui)
                && let Some(split) = self.play.desk.state().design().promise.splits().choose(&mut rand::rng())
            {
                self.play.desk.play(self.deal_to(split));
            }
            self.play.deal_off_button(ui);
        } else {
            self.play.actions(ui);
        }
        false
    }
}

fn verdict(ui: &mut Ui, game: &Game, showdown: &Showdown) {
    let (tone, headline) = if showdown.prediction_holds() {
        (Tone::Good, "The prediction was right.")
    } else {
        (Tone::Bad, "The prediction failed.")
    };
    prose::note(ui, tone, &format!("**{headline}** {}", showdown.summary()));
    if game.promise.is_some() {
        return;
    }
    let better: Vec<String> = (showdown.better_than_first().into_iter().filter(|&seat| game.is_revealed(seat)))
        .map(|seat| format!("hand {seat} ({})", showdown.category(seat)))
        .collect();
    if !better.is_empty() {
        let truth = say!(prediction_compares_it);
        prose::note(ui, Tone::Gold, &format!("**Hand 1 loses to {}.** {truth}", listed(better)));
    } else if Seat::all().all(|seat| game.is_revealed(seat)) {
        prose::note(ui, Tone::Quiet, say!(no_other_hand));
    }
}
