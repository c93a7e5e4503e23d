//! Perform it: set-up, script and recoveries, each with the table as the performer would see it.

use egui::Ui;

use super::{figures, play, scenes};
use crate::cards::spell;
use crate::lesson::Tour;
use crate::timeline::{Beat, Track};
use crate::topics::Page;
use crate::topics::errand::{Errand, Gift};
use crate::topics::poker_deal::model::game::{Game, Mode, Move, Pile};
use crate::topics::poker_deal::model::prover::prove;
use crate::topics::poker_deal::model::routine::{Handling, Routine};
use crate::topics::poker_deal::model::stack::{CARDS, HAND, Seat, Split};
use crate::ui::card_table::CardTable;
use crate::ui::tour;

pub struct Perform {
    pub tour: Tour<Game>,
    table: CardTable<Pile>,
}

impl Perform {
    pub fn new() -> Self {
        let example = Routine::example();
        let face_up = Game::laid(Mode::Experiment, example.stack);
        let still = |game: Game| vec![(game, Beat::Move)];
        let tour = Tour::new(include_str!("../lessons/perform-it.md"), face_up.clone(), |step, game| match step {
            "prediction" => still(Game::laid(Mode::Trick, example.stack)),
            "number" => game.film(&[Move::DealOff].repeat(example.split.get())),
            "riffle" => game.film(&[vec![Move::StopDealing], example.riffling_moves()].concat()),
            "practice" => game.film(&[&[Move::Square][..], &[Move::Deal; CARDS]].concat()),
            "deal" => game.film(&[&[Move::Collect; HAND][..], &[Move::Deal; CARDS]].concat()),
            "reveal" => {
                let film = game.film(&[Move::Reveal(Seat::LAST), Move::Reveal(Seat::FIRST), Move::OpenPrediction]);
                film.into_iter().map(|(game, _)| (game, Beat::Hold)).collect()
            }
            "requests" => near_miss(&example).map_or_else(Vec::new, |routine| still(face_up.after(&routine.moves()))),
            "accidents" => {
                let handling = Handling { turned: Some(Seat::in_turn(2)), cut: false };
                still(face_up.after(&Routine { handling, ..example.clone() }.moves()))
            }
            _ => still(face_up.clone()),
        });
        Self { tour, table: CardTable::default() }
    }
}

/// A failure from the split just below those offered.
fn near_miss(example: &Routine) -> Option<Routine> {
    let split = Split::try_from(Split::OFFERED.start().get() - 1).ok()?;
    let drops = prove(&example.stack, split, example.handling).counterexample?;
    Some(Routine { split, drops, ..example.clone() })
}

impl Page for Perform {
    fn track(&mut self) -> &mut Track {
        self.tour.track()
    }

    fn lesson(&mut self, ui: &mut Ui) {
        let lines: Vec<String> =
            self.tour.shown().stack.cards().chunks(HAND).map(|five| format!("**{}**", spell(five))).collect();
        tour::lesson(ui, &mut self.tour, &[("stack", lines.join("\\\n"))], |_| {});
    }

    fn stage(&mut self, ui: &mut Ui) {
        let game = self.tour.shown();
        let at_stack = matches!(self.tour.shown_step().id, "stack" | "sources");
        let caption = match game.handling.turned {
            _ if at_stack => "Card 1 is the top of the face-down packet.".to_owned(),
            Some(seat) => format!("What comes of turning pile {seat} over."),
            None if game.mode == Mode::Experiment => format!("What can come of allowing a split of {}.", game.split),
            None => "The table as your spectator sees it.".to_owned(),
        };
        let scene = if at_stack { figures::regions(game) } else { scenes::table(game) };
        if play::watch(ui, &mut self.table, game, scene, &caption, true) {
            self.track().catch_up();
        }
    }

    fn actions(&mut self, ui: &mut Ui) -> bool {
        if tour::actions(ui, &mut self.tour, Some("Set up a real deck")) {
            Errand::Give { to: "practice", gift: Gift::Stack(Default::default()) }.send(ui.ctx());
        }
        false
    }
}
