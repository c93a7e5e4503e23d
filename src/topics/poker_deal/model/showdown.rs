//! The five final hands, and what the prediction says about them.

use super::stack::{HAND, Seat};
use crate::cards::{Card, Category, Strength};

/// The five hands, ranked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Showdown {
    hands: [[Card; HAND]; HAND],
    strengths: [Strength; HAND],
}

/// The prediction says nothing of hands 2 to 4, which may well beat hand 1.
pub fn prediction_holds(first: Strength, last: Strength) -> bool {
    first.category().is_one_suit() && last.category() == Category::Straight
}

impl Showdown {
    pub(crate) fn new(hands: [[Card; HAND]; HAND]) -> Self {
        Self { strengths: hands.map(Strength::of), hands }
    }

    /// A hand's cards, from the top.
    pub fn hand(&self, seat: Seat) -> [Card; HAND] {
        self.hands[seat.index()]
    }

    /// A hand's kind.
    pub fn category(&self, seat: Seat) -> Category {
        self.strength(seat).category()
    }

    /// 1 for the best hand. Tied hands share a place, and the places after them are skipped.
    pub fn place(&self, seat: Seat) -> usize {
        1 + self.strengths.iter().filter(|&&other| other > self.strength(seat)).count()
    }

    /// Whether hand 1 is a flush or a straight flush, and hand 5 a straight that is not a flush.
    pub fn prediction_holds(&self) -> bool {
        prediction_holds(self.strength(Seat::FIRST), self.strength(Seat::LAST))
    }

    /// The lines of the written prediction, each with whether it came true.
    pub(crate) fn claims(&self) -> [(&'static str, bool); 3] {
        [
            ("Hand 1 is a flush.", self.category(Seat::FIRST).is_one_suit()),
            ("Hand 5 is a straight in mixed suits.", self.category(Seat::LAST) == Category::Straight),
            ("Hand 1 beats hand 5.", self.strength(Seat::FIRST) > self.strength(Seat::LAST)),
        ]
    }

    /// What the two predicted hands turned out to be.
    pub(crate) fn summary(&self) -> String {
        let [first, last] = [Seat::FIRST, Seat::LAST].map(|seat| self.category(seat).in_words());
        format!("Hand 1 is {first}, and hand 5 is {last}.")
    }

    pub(crate) fn better_than_first(&self) -> Vec<Seat> {
        Seat::all().filter(|&seat| self.strength(seat) > self.strength(Seat::FIRST)).collect()
    }

    fn strength(&self, seat: Seat) -> Strength {
        self.strengths[seat.index()]
    }
}
