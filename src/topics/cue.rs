//! What a lecture and a topic say to each other. A topic sets a named scene on a fresh table, and plays it out.

use super::poker_deal::model::routine::Routine;
use super::poker_deal::model::stack::{CARDS, Split};
use crate::math::five_card::Hand;
use crate::math::riffle::Side;

/// What the room has chosen. Whatever it has not is scripted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Called {
    pub split: Option<Split>,
    /// The first drops, or all of them.
    pub drops: Vec<Side>,
    /// How many moves of the poker deal were made by hand, and need not be shown again.
    pub played: usize,
    /// How many of the six cards are cut.
    pub cut: Option<usize>,
    pub hand: Option<Hand>,
}

/// What a scene asks the room for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    Split,
    Drops,
    Cut,
    Hand,
}

/// A scene that has been set.
#[derive(Default)]
pub struct Cued {
    pub asks: Option<Ask>,
    /// It goes on to play what it asks for, and does not leave that to the next scene.
    pub plays_it: bool,
    /// For the `{name}`s of its caption and notes.
    pub figures: Vec<(&'static str, String)>,
    /// For the presenter alone.
    pub secret: String,
}

impl Called {
    /// The room's poker deal, with a ragged riffle for the drops that it left open.
    pub fn routine(&self) -> Routine {
        use Side::{Left as L, Right as R};
        let split = self.split.unwrap_or(Split::EXAMPLE);
        let mut left = [split.get(), CARDS - split.get()];
        let wishes = self.drops.iter().chain([L, R, R, L, L, L, R, L, R, R, L, R].iter().cycle());
        let possible = wishes
            .copied()
            .filter(|&side| left[side as usize].checked_sub(1).map(|fewer| left[side as usize] = fewer).is_some());
        Routine { split, drops: possible.take(CARDS).collect(), ..Routine::example() }
    }
}
