//! The five final hands, and what the prediction says about them.

use super::promise::Promise;
use super::stack::{HAND, Seat};
use crate::cards::{Card, Category, Strength};

/// The five hands, ranked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Showdown {
    hands: [[Card; HAND]; HAND],
    strengths: [Strength; HAND],
    /// A designed stack's own prediction.
    pub(crate) promise: Option<Promise>,
}

pub const PREDICTION: [&str; 3] =
    ["Hand 1 is a flush.", "Hand 5 is a straight with more than one suit.", "Hand 1 beats hand 5."];

/// The prepared stack's prediction says nothing of hands 2 to 4, which may well beat hand 1.
pub fn prediction_holds(promise: Option<&Promise>, hands @ [first, .., last]: &[Strength; HAND]) -> bool {
    promise.map_or_else(
        || first.category().is_one_suit() && last.category() == Category::Straight,
        |promise| promise.holds(hands),
    )
}

impl Showdown {
    pub(crate) fn new(hands: [[Card; HAND]; HAND]) -> Self {
        Self { strengths: hands.map(Strength::of), hands, promise: None }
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
        prediction_holds(self.promise.as_ref(), &self.strengths)
    }

    /// The lines of the written prediction, each with whether it came true.
    pub(crate) fn claims(&self) -> Vec<(String, bool)> {
        let [first, .., last] = self.strengths;
        let prepared = [first.category().is_one_suit(), last.category() == Category::Straight, first > last];
        self.promise.map_or_else(
            || PREDICTION.map(str::to_owned).into_iter().zip(prepared).collect(),
            |promise| promise.claims(&self.strengths),
        )
    }

    /// What the predicted hands turned out to be.
    pub(crate) fn summary(&self) -> String {
        let seats = Seat::all().filter(|&seat| self.promise.unwrap_or_default().concerns(seat));
        let hands: Vec<String> =
            seats.map(|seat| format!("hand {seat} is {}", self.category(seat).in_words())).collect();
        format!("{}.", crate::text::capitalised(&hands.join(if hands.len() == 2 { ", and " } else { "; " })))
    }

    pub(crate) fn better_than_first(&self) -> Vec<Seat> {
        Seat::all().filter(|&seat| self.strength(seat) > self.strength(Seat::FIRST)).collect()
    }

    fn strength(&self, seat: Seat) -> Strength {
        self.strengths[seat.index()]
    }
}
