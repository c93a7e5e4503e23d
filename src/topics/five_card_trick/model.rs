//! Choosing cards for the machine to perform with, and agreeing a convention.

use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::cards::{Card, table::Face};
use crate::math::five_card::{Convention, Hand, ShownRow, Signal};
use crate::timeline::{Beat, Rules};

#[derive(Clone, Debug, PartialEq)]
pub struct Choosing {
    pub given: Given,
    pub cards: Vec<Card>,
    pub stage: Stage,
    pub performance: usize,
}

/// What is being entered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Given {
    #[default]
    Hand,
    Row,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Stage {
    Choosing,
    /// The hidden card is set aside, and this many are in the row.
    Laid(usize),
    Named,
    Turned,
}

/// Places count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    /// From the deck, or from another place.
    Put(Card, usize),
    PutBack(Card),
    Hand(Hand),
    Row(ShownRow),
    /// Clears the table for this, in the performance with this number.
    Begin(Given, usize),
    Advance,
    /// Goes back to choosing, with the cards as they were.
    Reopen,
}

impl Given {
    pub fn count(self) -> usize {
        if self == Self::Hand { 5 } else { 4 }
    }
}

impl Rules for Choosing {
    type Setup = Given;
    type Move = Move;

    fn start(&given: &Given) -> Self {
        Self { given, cards: Vec::new(), stage: Stage::Choosing, performance: 1 }
    }

    fn recap(&self) -> (Given, Vec<Move>) {
        let mut moves = vec![Move::Begin(self.given, self.performance)];
        moves.extend((1..).zip(&self.cards).map(|(place, &card)| Move::Put(card, place)));
        moves.extend(Self { stage: Stage::Choosing, ..self.clone() }.on_to(self.stage));
        (self.given, moves)
    }

    fn apply(&self, step: &Move) -> Result<Self, Refusal> {
        let (mut next, wanted) = (Self { stage: Stage::Choosing, ..self.clone() }, self.given.count());
        match *step {
            Move::Put(card, place) => {
                next.cards.retain(|&other| other != card);
                Refusal::unless(
                    next.cards.len() < wanted,
                    format!("You already have {wanted} cards. First choose one of them to put it back."),
                )?;
                Refusal::unless(
                    (1..=next.cards.len() + 1).contains(&place),
                    format!("Fill the places before place {place} first."),
                )?;
                next.cards.insert(place - 1, card);
            }
            Move::PutBack(card) => next.cards.retain(|&other| other != card),
            Move::Hand(hand) => (next.given, next.cards) = (Given::Hand, hand.cards().to_vec()),
            Move::Row(row) => (next.given, next.cards) = (Given::Row, row.cards().to_vec()),
            Move::Begin(given, performance) => {
                Refusal::unless(
                    (1..=1_000_000).contains(&performance),
                    "The number of a performance must be from 1 to a million.",
                )?;
                next = Self { performance, ..Self::start(&given) };
            }
            Move::Advance => {
                Refusal::unless(self.cards.len() == wanted, format!("Choose {wanted} cards first."))?;
                next.stage = match self.stage {
                    Stage::Turned => return Err(Refusal::new("The hidden card is already face up.")),
                    _ if self.given == Given::Row => Stage::Turned,
                    Stage::Choosing => Stage::Laid(0),
                    Stage::Laid(4) => Stage::Named,
                    Stage::Laid(count) => Stage::Laid(count + 1),
                    Stage::Named => Stage::Turned,
                };
            }
            Move::Reopen => {}
        }
        Ok(next)
    }

    fn cards(&self) -> Vec<Face> {
        self.cards.iter().copied().map(Face::Playing).collect()
    }

    fn beat(&self, step: &Move) -> Beat {
        if *step == Move::Advance { Beat::Slow } else { Beat::Move }
    }
}

impl Choosing {
    pub fn hand(&self) -> Option<Hand> {
        Hand::new(&self.cards).ok()
    }

    /// The row and its card, once enough cards are in.
    pub fn signal(&self, convention: Convention) -> Option<Result<Signal, Refusal>> {
        match self.given {
            Given::Hand => self.hand().map(|hand| Ok(convention.signal(hand, self.performance))),
            Given::Row => ShownRow::new(&self.cards)
                .ok()
                .map(|shown| convention.decode(shown, self.performance).map(|hidden| Signal { shown, hidden })),
        }
    }

    /// The moves that lead on to a stage, if the cards are all in.
    pub fn on_to(&self, stage: Stage) -> Vec<Move> {
        let states = std::iter::successors(Some(self.clone()), |state| state.apply(&Move::Advance).ok());
        states.skip(1).take_while(|state| state.stage <= stage).map(|_| Move::Advance).collect()
    }

    pub fn next_performance(&self) -> Move {
        Move::Begin(self.given, self.performance + 1)
    }
}

/// Its history is a list of conventions.
#[derive(Clone, Debug, PartialEq)]
pub struct Agreement(pub Convention);

impl Rules for Agreement {
    type Setup = Convention;
    type Move = Convention;

    const IS_OF_CHOICES: bool = true;

    fn start(&convention: &Convention) -> Self {
        Self(convention)
    }

    fn recap(&self) -> (Convention, Vec<Convention>) {
        (self.0, Vec::new())
    }

    fn apply(&self, &convention: &Convention) -> Result<Self, Refusal> {
        Ok(Self(convention))
    }
}
