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
mod suspected;
mod suspects;
mod watched;

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use evidence::TrickEvidence;
use path::CardPath;
pub use reason::{TrickPrinciple, TrickReason};
pub use watched::{StopVisit, WatchedTrick};

use super::{Trick, TrickFault, TryOutcome, Verdict};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExplainedTrick {
    /// With whatever its `find` line has found. All the rest is about the watched trick of this.
    pub text: Arc<str>,
    pub outcome: TryOutcome,
    /// The most telling is first.
    pub reasons: Vec<TrickReason>,
    /// For each noted card.
    pub paths: Vec<CardPath>,
    /// If not, some guess could be neither proved nor disproved.
    pub is_settled: bool,
}

impl ExplainedTrick {
    /// For the reasons, after the time for the verdict.
    const TIME_ALLOWED: Duration = Duration::from_secs(10);

    /// `elapsed` is the time since the start, or none to stop.
    pub fn of(text: &str, elapsed: &dyn Fn() -> Option<Duration>) -> Result<Self, TrickFault> {
        let (mut text, mut trick) = (Arc::from(text), text.parse::<Trick>()?);
        let is_past = |end| elapsed().is_none_or(|now| now > end);
        let allowed = trick.time_allowed();
        let verdict = Verdict::proved(&trick, &|| is_past(allowed)).unwrap_or_else(|| Verdict::sampled(&trick))?;
        if let Some(filled) = verdict.found.as_ref().and_then(|found| found.written_into(&text, &trick)) {
            (trick, text) = (filled.parse()?, filled.into());
        }
        let (watched, end) = (WatchedTrick::of(&trick), elapsed().unwrap_or_default() + Self::TIME_ALLOWED);
        let outcome = TryOutcome::of_verdict(&Ok(verdict.clone()));
        let mut explained = Self { text, outcome, reasons: Vec::new(), paths: Vec::new(), is_settled: false };
        if !watched.stops.is_empty() {
            explained.look_for_reasons(&watched, &verdict, &|| is_past(end));
        }
        Ok(explained)
    }

    fn look_for_reasons(&mut self, watched: &WatchedTrick, verdict: &Verdict, give_up: &dyn Fn() -> bool) {
        let failing: Vec<_> = verdict.counterexample.iter().chain(verdict.rival.iter().map(|it| &it.picks)).collect();
        let mut evidence = TrickEvidence::up_to_renaming(watched, give_up);
        // A count is of faces, so it needs other cases if these stand for all the orders of a shuffle.
        let mut as_written = evidence.is_renamed().then(|| TrickEvidence::as_written(watched, give_up));
        // With its stops, a trick may take more steps than a case can have.
        if evidence.cases.is_empty() || as_written.as_ref().is_some_and(|it| it.cases.is_empty()) {
            return;
        }
        if !watched.trick.claims.is_empty() {
            self.reasons.extend(preserved::reasons(&mut evidence, &failing));
            self.reasons.extend(counts::reason(as_written.as_mut().unwrap_or(&mut evidence)));
            self.reasons.extend(narrowing::of_answers(watched, verdict));
        }
        self.paths = path::paths(&mut evidence);
        for (note, path) in self.paths.iter().enumerate().filter(|it| watched.is_claimed(it.0)) {
            self.reasons.extend(path.as_reason(watched, note).or_else(|| narrowing::of_places(watched, note, give_up)));
        }
        self.reasons.sort_by_key(|reason| (reason.loss.is_none(), reason.principle));
        self.is_settled = evidence.is_settled && as_written.is_none_or(|it| it.is_settled) && !give_up();
    }

    /// What to say when there is no reason.
    pub fn lack_in_words(&self) -> &'static str {
        match self.is_settled {
            true => "Baize found no reason. It looks for only some kinds of reason, so this trick may have another.",
            false => "Baize found no reason that it could check in every case. There are too many cases or steps.",
        }
    }
}
