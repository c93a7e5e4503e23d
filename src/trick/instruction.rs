//! The steps of a trick, as they have been read.

use std::sync::Arc;

use super::claim::{Claim, Secret};
use super::qualities::{Feature, SortOrder};
use super::terms::{Number, WhichCard};
use super::{ANY, Note, PileIndex, Slot};

#[derive(Clone, Debug, PartialEq)]
pub struct TrickStep {
    pub act: Instruction,
    pub line: usize,
    /// Cases may differ in whether they take it, or in how often.
    pub is_conditional: bool,
}

/// A number as a line gives it: outright, or as the range that the spectator chooses from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Is(Number),
    Any(Number, Number),
}

/// From a `repeat` or an `if` to its `end`. An `else if` is a block inside the one that it goes on from.
#[derive(Clone, Debug, PartialEq)]
pub struct BlockLines {
    pub first_line: usize,
    pub last_line: usize,
    pub kind: BlockKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BlockKind {
    Repeat(Amount),
    Until(Arc<Claim>),
    If { test: Arc<Claim>, else_line: Option<usize> },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PileEnd {
    Top,
    Bottom,
}

/// Where in a pile some cards are put.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Insertion {
    End(PileEnd),
    /// The first of them comes to have this position.
    At(Number),
}

/// Where one has a `usize` that is no pile, note or slot, that is the position of the step to jump to.
#[derive(Clone, Debug, PartialEq)]
pub enum Instruction {
    Say,
    /// `All` is the size of the pile.
    Choose {
        into: Slot,
        from: Number,
        to: Number,
        of: PileIndex,
    },
    /// How many cards are to lie above a block that is buried.
    ChooseDepth(Number, PileIndex),
    /// Keeps a number that has no name, for a step that would otherwise see it change.
    Count(Slot, Number, PileIndex),
    Work(Slot, Number),
    Note(Note, Number, PileIndex),
    Cut(Number, PileIndex),
    Turn(Number, PileIndex),
    TurnCard(WhichCard),
    Bury(Number, PileIndex),
    Move {
        count: Number,
        of: PileIndex,
        from: PileEnd,
        to: PileIndex,
        arrival: Insertion,
    },
    Deal {
        count: Number,
        of: PileIndex,
        from: PileEnd,
        to: Vec<PileIndex>,
        turning: bool,
    },
    Gather {
        piles: Vec<PileIndex>,
        to: PileIndex,
        with: Option<(Note, Number)>,
    },
    /// The spectator lifts any number of cards from the first pile onto the second, to riffle them back.
    CutForRiffle(PileIndex, PileIndex),
    /// This and the next two are taken once for each card.
    Riffle([PileIndex; 2], PileIndex),
    Shuffle(PileIndex),
    Pick {
        count: Number,
        of: PileIndex,
        to: PileIndex,
    },
    /// An odd pile needs the end that the weave starts from. In an out faro, the card at that end stays there.
    Faro {
        is_out: bool,
        of: PileIndex,
        from: Option<PileEnd>,
    },
    Sort(PileIndex, SortOrder),
    /// Into one of its orders. They are numbered from 1 as in a dictionary, and the order that it has is the first.
    Arrange(PileIndex, Number),
    /// The inverse of a faro, an arrangement, a deal or a move, where no other step is that.
    Undo(Box<Instruction>),
    Swap([WhichCard; 2]),
    TakeCard(WhichCard, PileIndex),
    /// All the cards that have a feature, or the first so many.
    Take {
        count: Option<Number>,
        feature: Feature,
        of: PileIndex,
        to: PileIndex,
    },
    Tell(Secret),
    /// A position in the trick's claims.
    Claim(usize),
    /// A position in the trick's queries. A proof does not heed it.
    Ask(usize),
    /// The last step of a trick whose cases are to be sorted by a number. No line is read as this.
    Tally(Number),
    Gap,

    /// Jumps if the test is false.
    If(Arc<Claim>, usize),
    /// Jumps out of the loop if the test is true.
    Until(Arc<Claim>, usize),
    /// Takes one from the rounds that are left, or jumps out of the loop if there are none.
    Round(Slot, usize),
    /// Jumps if the spectator picks the second pile. The line's steps follow, once for each pile.
    Either([PileIndex; 2], usize),
    Jump(usize),
}

impl Instruction {
    /// Whether it only readies a number for the step after it, which has the same line.
    pub fn is_preamble(&self) -> bool {
        matches!(self, Self::Choose { into: ANY, .. } | Self::Count(ANY, ..) | Self::ChooseDepth(..))
    }

    /// Whether its line goes on in the step that is taken next.
    pub fn leads_on(&self) -> bool {
        self.is_preamble() || matches!(self, Self::CutForRiffle(..) | Self::Either(..))
    }

    /// Whether nothing is moved, chosen, worked out or told in it.
    pub fn is_silent(&self) -> bool {
        matches!(self, Self::Say | Self::Count(..) | Self::Gap | Self::Claim(_) | Self::Ask(_))
            || self.jump().is_some() && !matches!(self, Self::Either(..))
    }

    /// Whether a card may lie otherwise after it.
    pub fn moves_cards(&self) -> bool {
        use Instruction::{Choose, ChooseDepth, Either, Note, Tally, Tell, Work};
        !self.is_silent()
            && !matches!(self, Choose { .. } | ChooseDepth(..) | Work(..) | Note(..) | Tell(_) | Tally(_) | Either(..))
    }

    /// Whether the magician is told something in it.
    pub fn tells(&self) -> bool {
        matches!(self, Self::Tell(_) | Self::Gather { with: Some(_), .. })
    }

    pub fn jump(&self) -> Option<usize> {
        match *self {
            Self::If(_, to) | Self::Until(_, to) | Self::Round(_, to) | Self::Either(_, to) | Self::Jump(to) => {
                Some(to)
            }
            _ => None,
        }
    }

    pub(super) fn aim_at(&mut self, step: usize) {
        if let Self::If(_, to) | Self::Until(_, to) | Self::Round(_, to) | Self::Either(_, to) | Self::Jump(to) = self {
            *to = step;
        }
    }
}
