//! The sections, and the `proof` that they share.

mod asking;
pub mod bench;
pub mod claiming;
pub mod collection;
mod completing;
mod editor;
mod finding;
mod freeing;
mod laying;
mod look_up;
mod moving;
mod offering;
mod ordering;
pub mod perform;
mod pointing;
mod proof;
mod reference;
mod text;
mod tools;
mod trick_list;
pub mod trying;
pub mod why;
mod wondering;

use std::sync::Arc;

use crate::page::prelude::*;
use crate::trick::{RivalCase, SpectatorPick, TrickFault, Verdict};

/// A trick for the spectator, or with a case to be played out.
pub type ToPerform = Option<(Arc<str>, Option<CaseToPlay>)>;

#[derive(Clone, PartialEq)]
pub enum CaseToPlay {
    /// Chance makes any picks that are missing. A rival is played beside it.
    Given(Vec<SpectatorPick>, Option<RivalCase>),
    /// The one that a proof finds, which has yet to be made.
    Failure,
}

impl CaseToPlay {
    pub const ANY: Self = Self::Given(Vec::new(), None);

    fn failure_in(judged: &Result<Verdict, TrickFault>) -> Option<Self> {
        Some(match judged {
            Ok(verdict) => Self::Given(verdict.counterexample.clone()?, verdict.rival.clone()),
            Err(fault) => Self::Given(fault.picks.clone()?, None),
        })
    }
}

/// For the gallery: a packet that is being cut.
pub fn picture(painter: &Painter, rect: Rect) {
    let width = (rect.height() * 0.42).min(rect.width() * 0.2);
    for (index, card) in crate::cards::Card::deck().step_by(5).enumerate() {
        let (shift, lift, angle) = if index < 4 { (-0.35, -0.2, -0.1) } else { (0.35, 0.2, 0.0) };
        let centre = rect.center() + vec2(0.24 * (index as f32 - 5.0) + shift, lift) * width;
        paint_still(painter, (index % 4 == 3).then_some(Face::Playing(card)), centre, width, angle);
    }
}
