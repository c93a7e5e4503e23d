//! Judges every combination, the quick ones first.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::text::{counted, grouped};
use crate::trick::{Found, Trick, TrickFault, Tries, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum TryOutcome {
    /// No claim is false in any case.
    Works,
    Fails,
    Mistake,
    NotSettled,
}

/// For each round through the combinations that are left: the time for one proof, and the cases in a sample after it.
const ROUNDS: [(Duration, usize); 3] =
    [(Duration::from_millis(10), 4), (Duration::from_millis(300), 200), (Tries::TIME_ALLOWED, 5000)];

impl TryOutcome {
    pub const ALL: [Self; 4] = [Self::Works, Self::Fails, Self::Mistake, Self::NotSettled];

    pub fn name(self) -> &'static str {
        ["works", "fails", "mistake", "not settled"][self as usize]
    }

    /// By a proof, or else by a sample of so many cases, which can show only that something goes wrong.
    pub(super) fn of(trick: &Trick, sampled: usize, give_up: &dyn Fn() -> bool) -> Self {
        match Verdict::proved(trick, give_up) {
            Some(judged) => Self::of_verdict(&judged),
            // A sample leaves out what a search might still find.
            None if trick.find_line().is_some() => Self::NotSettled,
            None => Self::of_verdict(&Verdict::of_sample(trick, sampled)),
        }
    }

    pub fn of_verdict(judged: &Result<Verdict, TrickFault>) -> Self {
        match judged {
            Err(_) => Self::Mistake,
            Ok(Verdict { found: Some(Found::Unsettled), .. }) => Self::NotSettled,
            Ok(Verdict { found: Some(Found::Nothing), .. }) => Self::Fails,
            Ok(verdict) if verdict.always_works() => Self::Works,
            Ok(verdict) if verdict.counterexample.is_some() => Self::Fails,
            Ok(_) => Self::NotSettled,
        }
    }
}

impl Tries {
    /// For all the combinations together.
    pub const TIME_ALLOWED: Duration = Duration::from_secs(30);

    /// Each combination is reported as soon as it is settled. `elapsed` is the time since the start, or none to stop.
    pub fn outcomes(
        &self,
        elapsed: &dyn Fn() -> Option<Duration>,
        report: &mut dyn FnMut(usize, TryOutcome),
    ) -> Vec<TryOutcome> {
        let mut outcomes = vec![TryOutcome::NotSettled; self.combinations.len()];
        for (longest, sampled) in ROUNDS {
            let waiting: Vec<usize> =
                (0..outcomes.len()).filter(|&at| outcomes[at] == TryOutcome::NotSettled).collect();
            for (done, &at) in waiting.iter().enumerate() {
                let Some(now) = elapsed().filter(|&now| now < Self::TIME_ALLOWED) else { return outcomes };
                // In the first round, every combination must get its turn. Later, a turn must be long enough to help.
                let sharers = if longest == ROUNDS[0].0 { waiting.len() - done } else { (waiting.len() - done).min(4) };
                let end = now + longest.min((Self::TIME_ALLOWED - now) / sharers as u32);
                let give_up = || elapsed().is_none_or(|now| now > end);
                outcomes[at] =
                    self.trick(at).map_or(TryOutcome::Mistake, |trick| TryOutcome::of(&trick, sampled, &give_up));
                if outcomes[at] != TryOutcome::NotSettled {
                    report(at, outcomes[at]);
                }
            }
        }
        outcomes
    }

    /// How many combinations have each outcome. `trick` is any one of them.
    pub fn count_in_words(&self, trick: &Trick, outcomes: &[TryOutcome]) -> String {
        let count = |outcome| outcomes.iter().filter(|&&other| other == outcome).count() as u64;
        let (noun, works) = (if self.names.len() == 1 { "number" } else { "combination" }, count(TryOutcome::Works));
        let share = format!("{} of {}", grouped(works), counted(self.combinations.len(), noun));
        let mut words = match trick.claims.is_empty() {
            true => {
                format!("The trick has no claim yet, so it cannot fail. Its steps are always possible for {share}.")
            }
            false => format!("The trick works for {share}."),
        };
        for (outcome, start) in [
            (TryOutcome::Fails, "It fails for"),
            (TryOutcome::Mistake, "A step cannot be done for"),
            (TryOutcome::NotSettled, "Baize could not settle"),
        ] {
            if count(outcome) > 0 {
                words += &format!(" {start} {}.", counted(count(outcome) as usize, noun));
            }
        }
        words
    }
}
