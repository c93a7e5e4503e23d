//! What a trick claims or tests, and what it tells the magician.

use super::PileIndex;
use super::pattern::CardPattern;
use super::qualities::{Feature, Quality};
use super::terms::{Number, WhichCard};
use crate::cards::Category;
use crate::cards::table::Face;

/// It is also the test of an `if` or a `repeat until`.
#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    At(WhichCard, Number, PileIndex),
    FacesAlone(WhichCard),
    Matches([WhichCard; 2], Quality),
    Differ(Number, PileIndex, Quality),
    Agree(Number, PileIndex, Quality),
    ShowsAsMany([PileIndex; 2]),
    Reads {
        pile: PileIndex,
        faces: Vec<Face>,
        face_down: bool,
    },
    /// From one category to another.
    Hand(PileIndex, [Category; 2]),
    Beats([PileIndex; 2]),

    Compares(Number, Comparison, Number),
    IsEven(Number),
    IsEmpty(PileIndex),
    /// The two halves of a torn card are the same card.
    Same([WhichCard; 2]),
    Has(WhichCard, Feature),
    In(WhichCard, PileIndex),
    Follows([WhichCard; 2]),
    Not(Box<Claim>),
    /// These two look no further than they must.
    All(Vec<Claim>),
    Any(Vec<Claim>),

    /// No line is read as this.
    Shows(CardPattern),

    /// No one case can show this to be false. It takes two, and so it is left to the proof.
    Known(Secret),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    Is,
    AtLeast,
    AtMost,
    MoreThan,
    LessThan,
}

/// What the magician is told, or is claimed to know.
#[derive(Clone, Debug, PartialEq)]
pub enum Secret {
    Number(Number),
    Test(Box<Claim>),
    /// With `Quality::Face`, which card it is.
    Card(WhichCard, Quality),
    /// For each card in order.
    Pile(PileIndex, Quality),
    /// Its cards, but not their order.
    Contents(PileIndex),
    PileOf(WhichCard),
    Order(PileIndex),
    Extremes(PileIndex),
    /// Its face-up cards, and the backs of the others.
    View(PileIndex),
}

impl Comparison {
    pub(super) fn holds(self, a: i32, b: i32) -> bool {
        match self {
            Self::Is => a == b,
            Self::AtLeast => a >= b,
            Self::AtMost => a <= b,
            Self::MoreThan => a > b,
            Self::LessThan => a < b,
        }
    }
}

impl Claim {
    /// Whether it, or any test that it joins or denies, is of some kind.
    pub(super) fn has_part(&self, is_it: &dyn Fn(&Self) -> bool) -> bool {
        match self {
            Self::All(tests) | Self::Any(tests) => tests.iter().any(|test| test.has_part(is_it)),
            Self::Not(test) => test.has_part(is_it),
            test => is_it(test),
        }
    }

    /// Whether it falls into checks of single cards and groups, and so can be counted over a riffle that is not laid out.
    pub(super) fn is_plain(&self) -> bool {
        matches!(
            self,
            Self::At(..)
                | Self::FacesAlone(_)
                | Self::Matches(..)
                | Self::Differ(..)
                | Self::Agree(..)
                | Self::ShowsAsMany(_)
                | Self::Reads { .. }
                | Self::Hand(..)
                | Self::Beats(_)
        )
    }

    /// The piles whose cards it is about, which must not be empty. To say where a card is, is to speak of that card.
    pub(super) fn piles(&self) -> &[PileIndex] {
        match self {
            Self::Differ(_, pile, _)
            | Self::Agree(_, pile, _)
            | Self::Reads { pile, .. }
            | Self::Hand(pile, _)
            | Self::Known(Secret::Pile(pile, _) | Secret::Contents(pile)) => std::slice::from_ref(pile),
            Self::ShowsAsMany(piles) | Self::Beats(piles) => piles,
            _ => &[],
        }
    }
}
