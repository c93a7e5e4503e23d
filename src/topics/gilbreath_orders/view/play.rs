//! A shuffle in the user's hands. Three sections are built on it.

use crate::figures::riffling;
use crate::figures::riffling::model::ShufflePile;
use crate::page::prelude::*;
use crate::topics::gilbreath_orders::model::round::{Deck, Move, ShuffleRound};

pub struct ShufflePlay {
    pub desk: Desk<ShuffleRound>,
    table: CardTable<ShufflePile>,
}

impl ShufflePlay {
    pub fn new(deck: Deck) -> Self {
        Self { desk: Desk::new(deck), table: CardTable::default() }
    }

    /// Returns the room under the prompt.
    pub fn prompt(&mut self, ui: &Ui, cx: &mut PageContext, when_done: &str) -> Rect {
        let prompt = riffling::prompt(&self.desk.shown().shuffle).unwrap_or(when_done);
        self.desk.prompt(ui, cx, prompt)
    }

    pub fn table(&mut self, ui: &mut Ui, room: Rect, scene: &Scene<ShufflePile>) {
        self.desk.table(ui, &mut self.table, room, scene, |round, gesture| {
            Ok(round.shuffle.interpret(gesture)?.into_iter().map(Move::Do).collect())
        });
    }

    /// The buttons of a shuffle under way. `by_chance` offers to make the user's choices for them.
    pub fn actions(&mut self, ui: &mut Ui, by_chance: bool) {
        let shuffle = self.desk.state().shuffle.clone();
        riffling::buttons(ui, &mut self.desk, &shuffle, Move::Do, by_chance);
    }

    /// Puts the packet back as it began, at once.
    pub fn start_again(&mut self) {
        self.desk.perform(vec![Move::Lay(self.desk.state().deck.clone())], Vec::new());
    }

    /// Of a lesson's three steps: dealing off, riffling, and done.
    pub fn step(&self) -> usize {
        let shuffle = &self.desk.shown().shuffle;
        usize::from(shuffle.riffling) + usize::from(shuffle.is_done())
    }
}
