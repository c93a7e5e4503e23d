//! What a reason consists of.

use serde::{Deserialize, Serialize};

use super::watched::{StopVisit, WatchedTrick};
use crate::text::quote;
use crate::trick::{Note, SpectatorPick, Tableau, Trick};

/// Those that say more about a trick come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum TrickPrinciple {
    Gilbreath,
    Hummer,
    Facing,
    Mirror,
    Alternation,
    Neighbours,
    CyclicOrder,
    Count,
    Narrowing,
    Cancelling,
    Formula,
    Code,
}

impl TrickPrinciple {
    #[cfg(test)]
    pub const ALL: [Self; 12] = {
        use TrickPrinciple::*;
        [
            Gilbreath,
            Hummer,
            Facing,
            Mirror,
            Alternation,
            Neighbours,
            CyclicOrder,
            Count,
            Narrowing,
            Cancelling,
            Formula,
            Code,
        ]
    };

    pub fn is_about_facing(self) -> bool {
        matches!(self, Self::Hummer | Self::Facing)
    }

    /// Its lesson has this id, and JSON has it too.
    pub fn id(self) -> &'static str {
        self.names().0
    }

    pub fn name(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Gilbreath => ("gilbreath", "Gilbreath's principle"),
            Self::Hummer => ("hummer", "Hummer's parity"),
            Self::Facing => ("facing", "Two groups face opposite ways"),
            Self::Mirror => ("mirror", "Mirror order"),
            Self::Alternation => ("alternation", "Alternation"),
            Self::Neighbours => ("neighbours", "Two cards keep their distance"),
            Self::CyclicOrder => ("cyclic-order", "Cyclic order"),
            Self::Count => ("count", "A count that does not change"),
            Self::Narrowing => ("narrowing", "Fewer and fewer positions"),
            Self::Cancelling => ("cancelling", "Numbers that cancel"),
            Self::Formula => ("formula", "A formula for the position"),
            Self::Code => ("code", "A code"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrickReason {
    pub principle: TrickPrinciple,
    /// It says what the facts are about.
    pub summary: String,
    /// For each stop of the watched trick, what is true whenever any case is there.
    pub facts: Vec<Option<String>>,
    pub colouring: CardColouring,
    pub loss: Option<PatternLoss>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CardColouring {
    /// For each card as laid, its group. With a first shuffle that changes nothing else, it is for each card as that
    /// leaves them.
    Groups {
        of_cards: Vec<Option<u8>>,
        count: u8,
        is_after_shuffle: bool,
    },
    /// Each of these cards is a group.
    Noted(Vec<Note>),
    None,
}

/// A case that fails, and the first moment at which it lacks the pattern.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PatternLoss {
    pub picks: Vec<SpectatorPick>,
    /// A position among the visits of that case.
    pub visit: usize,
    pub line: usize,
}

impl TrickReason {
    /// The card whose positions it is about, if it is about those of one card.
    pub fn followed(&self) -> Option<Note> {
        if let CardColouring::Noted(notes) = &self.colouring
            && let [note] = notes[..]
        {
            Some(note)
        } else {
            None
        }
    }

    pub fn title(&self, watched: &WatchedTrick) -> String {
        match (self.followed(), self.principle) {
            (Some(note), principle) => format!("{}: {}", principle.name(), quote(&watched.trick.notes[note])),
            (None, TrickPrinciple::Gilbreath) => {
                format!("{}: blocks of {}", self.principle.name(), self.colouring.group_count())
            }
            (None, principle) => principle.name().to_owned(),
        }
    }
}

impl CardColouring {
    pub fn group_count(&self) -> usize {
        match self {
            Self::Groups { count, .. } => usize::from(*count),
            Self::Noted(notes) => notes.len(),
            Self::None => 0,
        }
    }

    /// For each card as laid, its group on one table of a case.
    pub fn groups(&self, trick: &Trick, case: &[StopVisit], tableau: &Tableau) -> Vec<Option<u8>> {
        let mut groups = vec![None; trick.cards.len()];
        match self {
            Self::Groups { of_cards, is_after_shuffle, .. } => {
                // The first visit is to the cards as laid, and the second is after that shuffle.
                let order = case.get(usize::from(*is_after_shuffle)).map_or(&[][..], |visit| visit.tableau.all());
                order.iter().zip(of_cards).for_each(|(card, &group)| groups[card.card()] = group);
            }
            Self::Noted(notes) => {
                let cards = (0..).zip(notes).filter_map(|(group, &note)| Some((group, tableau.noted(note)?)));
                cards.for_each(|(group, card)| groups[card] = Some(group));
            }
            Self::None => {}
        }
        groups
    }
}

impl PatternLoss {
    pub fn in_words(&self, trick: &Trick) -> String {
        let (line, step) = (self.line, quote(trick.line(self.line)));
        let choices = trick.in_words(&self.picks);
        format!(
            "Line {line}, {step}, is the step that loses the pattern in one case that fails. In that case, the spectator chooses {choices}."
        )
    }
}
