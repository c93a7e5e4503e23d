//! The library's face on circles. Its types are fixed at three readings and windows of up to five, so the richer ones
//! of the same names stand behind them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Circle, Pack, Survey, Wish};
use crate::Refusal;
use crate::bounded::bounded;
use crate::cards::Card;

bounded!(
    /// How many neighbours are read at once: one for each spectator.
    Window, 2..=5, "The window"
);

/// What the spectators tell about their cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reading {
    /// Their full order, from lowest to highest.
    Order,
    /// Only which is highest and which is lowest.
    Extremes,
    /// Which are red.
    Colours,
}

/// A window and a reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs)]
pub struct Rule {
    pub window: Window,
    pub reading: Reading,
}

/// What may be put in the places of a circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Supply {
    /// Numbers from 1, each as often as wanted. For colours, 0 and 1.
    Numbers,
    /// The cards of one deck.
    Deck { aces: bool },
}

/// A circle to look for. The same quest always finds the same circle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quest(Wish);

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Found {
    /// The checker has verified it.
    Circle(Circle),
    /// It has been proved that there is none, for this reason.
    Impossible(String),
    /// The search was stopped. There may or may not be such a circle.
    NotYet,
}

impl Reading {
    fn richer(self) -> super::Reading {
        super::Reading::ALL[self as usize]
    }
}

impl Rule {
    fn richer(self) -> super::Rule {
        let window = self.window.get().try_into().expect("the richer windows include these");
        super::Rule { window, reading: self.reading.richer() }
    }

    /// How many patterns there are, which is the most places that a working circle can have.
    pub fn pattern_count(self) -> usize {
        self.richer().pattern_count()
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.richer().fmt(f)
    }
}

impl Circle {
    /// The circle as cards of one deck with its values unchanged, or why one deck cannot hold it.
    pub fn in_one_deck(&self, reading: Reading) -> Result<Vec<Card>, Refusal> {
        self.as_cards(reading.richer())
    }
}

impl Survey {
    /// Refuses a window longer than the circle, and numbers that have no colour.
    pub fn of(circle: &Circle, rule: Rule) -> Result<Self, Refusal> {
        Self::under(circle, rule.richer())
    }
}

impl Quest {
    /// Refuses a number of places that the rule or the supply cannot serve.
    pub fn new(rule: Rule, places: usize, supply: Supply, seed: u64) -> Result<Self, Refusal> {
        let pack = if let Supply::Deck { aces } = supply { Pack::deck(aces) } else { Pack::Numbers };
        let wish = Wish::new(rule.richer(), places, pack, seed);
        wish.check_counts().and_then(|()| wish.check()).map(|()| Self(wish))
    }

    /// Searches until there is an answer, or until `give_up` says so. It is asked between runs.
    pub fn search(&self, give_up: &dyn Fn() -> bool) -> Found {
        self.0.any(give_up)
    }
}
