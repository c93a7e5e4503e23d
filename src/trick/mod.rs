//! Any trick, written down. `assets/manual/trick-notation.md` teaches the notation.
//!
//! The `notation` is read and linked into a `program`: a list of steps, with jumps for its conditions and loops. A step
//! has at most one free choice. A `Tableau` is what the steps act on, and a `TrickRun` takes it through one case. The
//! `proof` accounts for every case, a `Deduction` works out what the magician can know, and `find` fills a gap.
//! The `odds` say how likely things are, and `luck` takes a step at random. `tries` says for which numbers a trick works.
//! `why` looks for the reason.

mod checks;
mod choices;
mod claim;
mod deduction;
mod faces;
mod find;
mod find_each;
pub mod format_2;
mod found;
mod handling;
mod instruction;
mod judging;
mod keeping;
mod luck;
pub mod notation;
mod odds;
mod ordering;
mod patter;
mod pattern;
mod program;
mod proof;
mod qualities;
mod reading;
mod run;
mod sample;
mod stacking;
mod tableau;
mod terms;
mod told;
mod tries;
mod verdict;
mod weighing;
mod whereabouts;
mod why;
mod words;
pub mod writing;

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use choices::SpectatorChoice;
pub use claim::{Claim, Comparison, Secret};
pub use deduction::{Deduction, RivalCase};
pub use found::{Found, StepTable};
pub use instruction::{Amount, BlockKind, BlockLines, Insertion, Instruction, PileEnd, TrickStep};
pub use notation::{Tries, check_size, is_trick};
pub use odds::{Distribution, Odds, Query, Sampling, Trials};
pub use ordering::{OrderFound, find_order};
pub use proof::Outcome;
pub use qualities::{CardFacts, Feature, Quality, SortOrder};
pub use run::TrickRun;
pub use stacking::{CheckedTrick, Stacking};
pub use tableau::Tableau;
pub use terms::{NamePart, Number, Operator, Sum, Term, WhichCard};
pub use told::{CribRow, Told};
pub use tries::{SafeRange, TryGrid, TryOutcome, WrittenNumber, safe_ranges, varied, written_numbers};
pub use verdict::Verdict;
pub use whereabouts::Whereabouts;
pub use why::{ExplainedTrick, StopVisit, TrickPrinciple, TrickReason, WatchedTrick};
pub use words::WordKind;

use crate::Refusal;
use crate::cards::table::Face;

pub const MAX_BYTES: usize = 16 << 10;
pub const MAX_CARDS: usize = 104;
/// Of piles, of noted cards and of chosen numbers, each.
pub const MAX_NAMES: usize = 16;
pub const MAX_NESTING: usize = 8;
/// With the repeats that have a fixed count written out.
pub const MAX_STEPS: usize = 10_000;
/// In one case, however its loops go round.
pub const MAX_STEPS_TAKEN: u32 = 100_000;
pub const MAX_NUMBER: u16 = 1000;
pub const MAX_CRIB_ROWS: usize = 1000;
/// Of `chance` and `chart` lines together.
pub const MAX_QUERIES: usize = 32;
/// The different numbers in one chart.
pub const MAX_CHARTED: usize = 2000;
/// Of `try` lines, and of the combinations of their numbers.
pub const MAX_TRIES: usize = 4;
pub const MAX_COMBINATIONS: usize = 10_000;

/// Each of these is a position in one of a trick's lists of names.
pub type PileIndex = usize;
pub type Note = usize;
type Slot = usize;

pub const PACKET: PileIndex = 0;
/// Where cards are in the middle of a riffle, a shuffle, a pick or a gather.
pub const IN_HAND: PileIndex = MAX_NAMES;

/// After the slots of the chosen names come that of the latest `any`, that of how deep a `bury` or a `pick` has gone,
/// and those of the rounds that are left at each depth of `repeat`.
const ANY: Slot = MAX_NAMES;
const DEPTH: Slot = ANY + 1;
const ROUNDS: Slot = DEPTH + 1;
const SLOTS: usize = ROUNDS + MAX_NESTING;

/// One free choice. It is a number, except in these steps:
/// - in a riffle or an `either`, 0 is the first pile and 1 the second;
/// - in a shuffle, it is how many of the cards that are left lie above the one that comes next;
/// - in a `pick`, it is the position that the next card had when the step began, so the positions rise.
pub type SpectatorPick = u16;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trick {
    pub title: String,
    pub credit: String,
    pub cards: Vec<Face>,
    pub facts: CardFacts,
    pub piles: Vec<String>,
    pub notes: Vec<String>,
    pub numbers: Vec<String>,
    /// What a `Number::Sum` points to.
    pub sums: Vec<Sum>,
    pub steps: Vec<TrickStep>,
    /// Each with its line.
    pub claims: Vec<(usize, Claim)>,
    /// How many of the claims come before the last step.
    claims_on_the_way: usize,
    /// The `chance` and `chart` lines, each with its number.
    pub queries: Vec<(usize, Query)>,
    /// An inner one comes before the one round it.
    pub blocks: Vec<BlockLines>,
    gap: Option<Gap>,
    pub wanted_order: Option<WantedOrder>,
    /// A line, and what to write in its place to see the trick go wrong.
    pub variation: Option<(usize, String)>,
    /// If it is one combination of a text with `try` lines, its numbers: `n = 7 and k = 2`.
    pub tried: Option<String>,
    /// The same numbers, one for each `try` line.
    pub combination: Vec<i32>,
    /// As written, without comments. Line 1 is first.
    lines: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
struct Gap {
    line: usize,
    most: usize,
    /// Each as written, and as read.
    candidates: Vec<(String, Vec<Instruction>)>,
    /// The number whose values each get their own steps.
    each: Option<Slot>,
}

/// A `find the order` line.
#[derive(Clone, Debug, PartialEq)]
pub struct WantedOrder {
    pub line: usize,
    /// The positions in the `cards` line, from 0 and rising, that keep their cards.
    pub locked: Vec<usize>,
}

/// A mistake in a trick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrickFault {
    /// From 1, or 0 if no one line is to blame.
    pub line: usize,
    pub message: String,
    /// The case that leads to it, if it is a step that cannot be done.
    pub picks: Option<Vec<SpectatorPick>>,
}

impl TrickFault {
    fn at(line: usize, message: String) -> Self {
        Self { line, message, picks: None }
    }
}

impl fmt::Display for TrickFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => f.write_str(&self.message),
            line => write!(f, "Line {line}: {}", self.message),
        }
    }
}

/// For work on a trick that was lost.
impl From<Refusal> for TrickFault {
    fn from(why: Refusal) -> Self {
        Self::at(0, format!("Baize could not finish checking this trick. {why}"))
    }
}

impl From<TrickFault> for Refusal {
    fn from(fault: TrickFault) -> Self {
        Self::new(fault.to_string())
    }
}

impl Trick {
    pub fn line(&self, number: usize) -> &str {
        &self.lines[number - 1]
    }

    /// Those that are about how the trick ends.
    pub fn closing_claims(&self) -> &[(usize, Claim)] {
        &self.claims[self.claims_on_the_way..]
    }

    /// Whether one of the claims is among those.
    pub fn is_closing(&self, claim: usize) -> bool {
        claim >= self.claims_on_the_way
    }

    /// Each `is known` claim: the position of its step, its own position, and what it says that the magician knows.
    pub fn known(&self) -> impl DoubleEndedIterator<Item = (usize, usize, &Secret)> {
        self.steps.iter().enumerate().filter_map(|(at, step)| match step.act {
            Instruction::Claim(claim) if let Claim::Known(secret) = &self.claims[claim].1 => Some((at, claim, secret)),
            _ => None,
        })
    }

    /// The steps before one, with no claim and no query.
    pub fn unclaimed_before(&self, at: usize) -> Self {
        let mut trick = Self { claims: Vec::new(), claims_on_the_way: 0, ..self.clone() };
        trick.steps.truncate(at);
        let judged = trick.steps.iter_mut().filter(|it| matches!(it.act, Instruction::Claim(_) | Instruction::Ask(_)));
        judged.for_each(|step| step.act = Instruction::Say);
        trick
    }

    /// How long a proof and exact chances may take before a sample stands in for them. An assistant's code has millions
    /// of hands to check, and a sample says little about what is known.
    pub fn time_allowed(&self) -> Duration {
        let for_proof = if self.known().next().is_some() { 30 } else { 5 };
        let for_order = if self.wanted_order.is_some() { 10 } else { 0 };
        Duration::from_secs(for_proof + for_order + if self.queries.is_empty() { 0 } else { 5 })
    }
}
