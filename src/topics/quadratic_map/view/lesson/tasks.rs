//! The two tasks on the lesson's own table. Credit follows the reader's moves and never the state of the table, which
//! a save, an undo or another section can also bring about.

use super::steps::{self, StepPicture};
use crate::course::QuestionOutcome;
use crate::math::order::Order;
use crate::math::riffle::Side;
use crate::page::prelude::*;
use crate::topics::quadratic_map::exercises::{BY_HAND, HUNT};
use crate::topics::quadratic_map::model::{Bridge, HUNTED, shown_riffle};

#[derive(Clone, Copy)]
pub struct TableTask {
    pub name: &'static str,
    pub is_done: bool,
}

impl TableTask {
    /// The task that the open step sets.
    pub fn of(bridge: &Bridge) -> Option<Self> {
        let period = bridge.pick.centre_order().map(Order::count);
        match steps::picture(bridge) {
            StepPicture::Hunt => Some(Self { name: HUNT, is_done: period == Some(HUNTED.get()) }),
            StepPicture::OwnRiffle => Some(Self { name: BY_HAND, is_done: period > Some(HUNTED.get()) }),
            _ => None,
        }
    }

    /// Why it has no tick, though the table shows it done.
    pub fn unearned(self, cx: &PageContext) -> Option<&'static str> {
        match cx.learner.record.outcome(self.name) {
            _ if !self.is_done => None,
            Some(QuestionOutcome::Answered) => None,
            Some(QuestionOutcome::Shown) => Some(say!(answer_was_shown)),
            _ => Some(say!(not_done_here)),
        }
    }
}

fn earn(cx: &mut PageContext, name: &str) {
    if !cx.is_presented && cx.learner.record.outcome(name) != Some(QuestionOutcome::Shown) {
        cx.learner.record.settle(name, QuestionOutcome::Answered);
    }
}

/// The reader has just let go of a control in the lesson, which took the table from `before` to `now`.
pub fn follow_hunt(cx: &mut PageContext, before: &Bridge, now: &Bridge) {
    let is_found = |bridge: &Bridge| TableTask::of(bridge).is_some_and(|task| task.name == HUNT && task.is_done);
    if is_found(now) && !is_found(before) {
        earn(cx, HUNT);
    }
}

/// The drops that the reader has made in the lesson, from the first of a riffle.
#[derive(Default)]
pub struct OwnDrops(Vec<Side>);

impl OwnDrops {
    /// The reader has just had the cards or their buttons, and the table has gone from `before` to `now`.
    pub fn follow(&mut self, cx: &mut PageContext, before: &Bridge, now: &Bridge) {
        let is_own = before.shuffle.as_ref().is_some_and(|shuffle| self.0.starts_with(&shuffle.drops));
        if now == before || !is_own {
            return;
        }
        if let Some(shuffle) = &now.shuffle {
            self.0.clone_from(&shuffle.drops);
        } else if now.pick.centre_order().is_some_and(|order| order.count() == shown_riffle().count()) {
            earn(cx, BY_HAND);
        }
    }
}
