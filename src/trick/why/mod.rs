//! Why a trick works, or where it goes wrong. Nothing here knows any one trick.
//!
//! A trick is `watched` after each step that moves cards. From the `evidence` of some random cases, Baize guesses what
//! is true there. Each guess becomes a claim, and stands only if the prover proves it. A case in which it fails joins
//! the evidence, and Baize guesses again. The guesses are of a card's `path`, of `counts`, and of the patterns that
//! `suspects` lists and the steps may have `preserved`. The `narrowing` of what is possible needs no guess.

mod counts;
mod evidence;
mod fact;
mod fitting;
mod formula;
mod narrowing;
mod path;
mod preserved;
mod reason;
mod suspects;
mod watched;

use serde::{Deserialize, Serialize};

use evidence::TrickEvidence;
pub use path::CardPath;
pub use reason::{CardColouring, PatternLoss, TrickPrinciple, TrickReason};
pub use watched::{StopVisit, WatchedTrick};

use super::{Trick, Verdict};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TrickReasons {
    /// The most telling is first.
    pub found: Vec<TrickReason>,
    /// For each card that the watched trick notes.
    pub paths: Vec<CardPath>,
    /// If not, some guess could be neither proved nor disproved.
    pub is_settled: bool,
}

impl TrickReasons {
    /// The verdict is that of the trick, which has no mistake and leaves nothing to be found.
    pub fn of(trick: &Trick, verdict: &Verdict, give_up: &dyn Fn() -> bool) -> Self {
        let watched = WatchedTrick::of(trick);
        if watched.stops.is_empty() {
            return Self::default();
        }
        let failing: Vec<_> = verdict.counterexample.iter().chain(verdict.rival.iter().map(|it| &it.picks)).collect();
        let mut evidence = TrickEvidence::up_to_renaming(&watched, give_up);
        let mut found = preserved::reasons(&mut evidence, &failing);
        let mut as_written = TrickEvidence::as_written(&watched, give_up);
        found.extend(counts::reasons(&mut as_written));
        let paths = path::paths(&mut evidence);
        for (note, path) in paths.iter().enumerate().filter(|it| watched.is_claimed(it.0)) {
            found.extend(path.as_reason(&watched, note).or_else(|| narrowing::of_places(&watched, note, give_up)));
        }
        found.extend(narrowing::of_answers(&watched, verdict));
        found.sort_by_key(|reason| (reason.loss.is_none(), reason.principle));
        Self { found, paths, is_settled: evidence.is_settled && as_written.is_settled && !give_up() }
    }

    /// What to say when there is none.
    pub fn none_in_words(&self) -> &'static str {
        match self.is_settled {
            true => "Baize found no reason. It looks for only a few kinds of reason, so this trick may have another.",
            false => "Baize found no reason that it could check in every case. There are too many cases or steps.",
        }
    }
}
