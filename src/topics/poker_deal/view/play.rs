//! The deal in the user's hands: the table, the prompt and the buttons. Both playable sections are built on it.

use crate::figures::riffling;
use crate::figures::showdown::model::{Game, LEFT, Mode, Move, PokerPhase, PokerPile, RIGHT, Setup};
use crate::figures::showdown::{prediction, scenes};
use crate::math::poker_deal::{CARDS, HAND, StackDesign};
use crate::page::prelude::*;
use crate::topics::poker_deal::model::gestures::interpret;

pub struct PokerPlay {
    pub desk: Desk<Game>,
    table: CardTable<PokerPile>,
}

impl PokerPlay {
    pub fn new(mode: Mode) -> Self {
        Self { desk: Desk::new(Setup { mode, stack: Default::default() }), table: CardTable::default() }
    }

    pub fn named(&self) -> NamedDesign {
        NamedDesign::new(self.desk.timeline.name(), AnyDesign::Stack(self.desk.state().design()))
    }

    pub fn take_up(&mut self, design: StackDesign, name: &str) {
        // The old packet's cards must not be seen turning into the new one's.
        self.table = CardTable::default();
        self.desk.lay(vec![Move::Use(design)], name);
    }

    pub fn start_again(&mut self) {
        let name = self.named().name;
        self.desk.play(vec![Move::Use(self.desk.state().design())]);
        self.desk.timeline.set_name(&name);
    }

    pub fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext, mut scene: Scene<PokerPile>, closing_prompt: &str) {
        scenes::add_cue(&mut scene, self.desk.shown());
        let room = self.desk.prompt(ui, cx, prompt(self.desk.shown()).as_deref().unwrap_or(closing_prompt));
        let outcome =
            self.desk.table(ui, &mut self.table, room, &scene, |game, gesture| Ok(vec![interpret(game, gesture)?]));
        if prediction::show(ui, self.desk.shown(), &scene, outcome.camera) {
            let sealed = Refusal::new(say!(envelope_stays_sealed));
            self.desk.attempt(
                self.desk.state().apply(&Move::OpenPrediction).map(|_| vec![Move::OpenPrediction]).or(Err(sealed)),
            );
            ui.ctx().request_repaint();
        }
    }

    /// The buttons that both sections share, from the first card dealt off to the opening of the envelope.
    pub fn actions(&mut self, ui: &mut Ui) {
        let game = self.desk.state();
        let [left, right, packet] = [LEFT, RIGHT, PokerPile::Packet].map(|pile| game.table().count(pile));
        match game.phase {
            PokerPhase::Split => {
                self.desk.button(ui, Button::primary("Start the riffle"), vec![Move::StopDealing]);
                self.deal_off_button(ui);
            }
            PokerPhase::Riffle => riffling::drop_buttons(ui, &mut self.desk, [left, right], Move::Drop, true),
            PokerPhase::Square => self.desk.button(ui, Button::primary("Push the row together"), vec![Move::Square]),
            PokerPhase::Practice | PokerPhase::Deal => {
                let label = if packet == CARDS { "Deal all the cards" } else { "Deal the rest" };
                self.desk.button(ui, Button::primary(label), vec![Move::Deal; packet]);
                self.desk.button(ui, Button::new("Deal one card").key(Key::D), vec![Move::Deal]);
            }
            PokerPhase::Collect => {
                let label = if packet == 0 { "Collect all the piles" } else { "Collect the rest" };
                self.desk.button(ui, Button::primary(label), vec![Move::Collect; (CARDS - packet) / HAND]);
                self.desk.button(ui, Button::new("Collect one pile").key(Key::C), vec![Move::Collect]);
            }
            PokerPhase::Showdown => match game.hand_to_reveal() {
                Some(seat) => {
                    self.desk.button(ui, Button::primary(&format!("Turn over hand {seat}")), vec![Move::Reveal(seat)])
                }
                None => self.desk.button(ui, Button::primary("Open the prediction"), vec![Move::OpenPrediction]),
            },
            PokerPhase::Verdict => {}
        }
    }

    pub fn deal_off_button(&mut self, ui: &mut Ui) {
        self.desk.button(ui, Button::new("Deal one card").key(Key::D), vec![Move::DealOff]);
    }
}

fn prompt(game: &Game) -> Option<String> {
    let (fewest, most) = game.split_limits();
    Some(match game.phase {
        PokerPhase::Split if game.split() == 0 => {
            say!(deal_to_cards, fewest, most)
        }
        PokerPhase::Split if game.split() < fewest => say!(keep_dealing_at_least, more = fewest - game.split()),
        PokerPhase::Split if game.split() < most => {
            say!(dealt_deal_more_or_go, cards = counted(game.split(), "card"))
        }
        PokerPhase::Split => say!(cards_dealt_go, most),
        PokerPhase::Riffle => say!(drag_top_card).to_owned(),
        PokerPhase::Square => say!(drag_row_up).to_owned(),
        PokerPhase::Practice => say!(deal_top_card, seat_in_turn = game.seat_in_turn()),
        PokerPhase::Collect => say!(drag_pile_up, pile_to_collect = game.pile_to_collect()),
        PokerPhase::Deal => say!(deal_top_card_to_hand, seat_in_turn = game.seat_in_turn()),
        PokerPhase::Showdown => match game.hand_to_reveal() {
            Some(seat) => say!(choose_hand_to_turn, seat),
            None => say!(choose_the_envelope).to_owned(),
        },
        PokerPhase::Verdict => return None,
    })
}
