//! A deck whose size is being tried, and a hand picked out of the matching.

use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::math::big_deck::{Deal, HandSize};
use crate::timeline::Rules;

#[derive(Clone, Debug, PartialEq)]
pub struct Counting {
    pub size: HandSize,
    pub deck: usize,
    pub step: BoundStep,
}

/// The steps of the lesson, in order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum BoundStep {
    Count,
    Limit,
    Beyond,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    Hand(HandSize),
    Deck(usize),
    Lesson(BoundStep),
}

impl BoundStep {
    pub const ALL: [Self; 3] = [Self::Count, Self::Limit, Self::Beyond];

    fn deck(self, size: HandSize) -> usize {
        match self {
            Self::Count if size == HandSize::FIVE => 52,
            Self::Count => (size.deck() / 2).max(size.get()),
            Self::Limit => size.deck(),
            Self::Beyond => size.deck() + 1,
        }
    }
}

impl Counting {
    /// The sizes of deck that can be tried.
    pub fn decks(&self) -> std::ops::RangeInclusive<usize> {
        self.size.get()..=self.size.deck() * 5 / 4 + 1
    }
}

impl Rules for Counting {
    type Setup = HandSize;
    type Move = Move;

    const IS_OF_CHOICES: bool = true;

    fn start(&size: &HandSize) -> Self {
        Self { size, deck: BoundStep::Count.deck(size), step: BoundStep::Count }
    }

    fn recap(&self) -> (HandSize, Vec<Move>) {
        (self.size, vec![Move::Lesson(self.step), Move::Deck(self.deck)])
    }

    fn apply(&self, step: &Move) -> Result<Self, Refusal> {
        Ok(match *step {
            Move::Hand(size) => Self { size, deck: self.step.deck(size), ..*self },
            Move::Lesson(step) => Self { step, deck: step.deck(self.size), ..*self },
            Move::Deck(deck) if self.decks().contains(&deck) => Self { deck, ..*self },
            Move::Deck(deck) => return Err(Refusal::new(format!("The slider does not go to a deck of {deck} cards."))),
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Spotlight(pub Deal);

impl Rules for Spotlight {
    type Setup = Deal;
    type Move = Deal;

    const IS_OF_CHOICES: bool = true;

    fn start(deal: &Deal) -> Self {
        Self(if deal.size() == HandSize::THREE { deal.clone() } else { every_three()[0].clone() })
    }

    fn recap(&self) -> (Deal, Vec<Deal>) {
        (self.0.clone(), Vec::new())
    }

    fn apply(&self, deal: &Deal) -> Result<Self, Refusal> {
        Refusal::unless(deal.size() == HandSize::THREE, "This section shows only hands of three cards.")
            .map(|()| Self(deal.clone()))
    }
}

/// Every hand of three, as a dictionary would list them.
pub fn every_three() -> Vec<Deal> {
    let deck = HandSize::THREE.deck();
    let hands = (0..deck).flat_map(|a| (a + 1..deck).flat_map(move |b| (b + 1..deck).map(move |c| [a, b, c])));
    hands.filter_map(|hand| Deal::encode(&hand).ok()).collect()
}
