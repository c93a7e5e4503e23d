//! The hands that a learner of the five-card trick finds difficult, dealt on purpose.

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::{Convention, Hand, Reasoning};
use crate::cards::{Card, Rank, Suit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Awkward {
    PastTheKing,
    SixOrSeven,
    Ace,
    EqualRanks,
    FiveOfASuit,
}

impl Awkward {
    pub const ALL: [Self; 5] = [Self::PastTheKing, Self::SixOrSeven, Self::Ace, Self::EqualRanks, Self::FiveOfASuit];

    pub fn in_words(self) -> &'static str {
        match self {
            Self::PastTheKing => "the count goes past the king",
            Self::SixOrSeven => "the two counts are 6 and 7",
            Self::Ace => "one code card is an ace",
            Self::EqualRanks => "two code cards have the same rank",
            Self::FiveOfASuit => "all five cards have the same suit",
        }
    }

    pub fn is_in(self, hand: Hand, convention: Convention) -> bool {
        let Reasoning { suit_card, coders: [a, b, c], steps, card, .. } =
            convention.reason(convention.signal(hand, 1).shown, 1);
        match self {
            Self::PastTheKing => card.rank.ace_low() < suit_card.rank.ace_low(),
            Self::SixOrSeven => steps == 6,
            Self::Ace => [a, b, c].iter().any(|card| card.rank == Rank::Ace),
            Self::EqualRanks => a.rank == b.rank || b.rank == c.rank || a.rank == c.rank,
            Self::FiveOfASuit => hand.cards().iter().all(|other| other.suit == card.suit),
        }
    }

    /// But for five of a suit, the hand has only one pair, so the difficulty cannot be dodged.
    pub fn deal(self, convention: Convention, rng: &mut impl rand::Rng) -> Hand {
        let suit = Suit::ALL[rng.random_range(..4usize)];
        let mut attempt = || {
            let mut cards = Card::deck().filter(|card| self != Self::FiveOfASuit || card.suit == suit).sample(rng, 5);
            cards.shuffle(rng);
            Hand::new(&cards).ok()
        };
        let fits = |&hand: &Hand| {
            self.is_in(hand, convention) && (self == Self::FiveOfASuit || convention.encode(hand, 1).count() == 1)
        };
        std::iter::repeat_with(&mut attempt).flatten().find(fits).expect("the search has no end")
    }
}
