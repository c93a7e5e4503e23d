//! What is known of a trick: over every case, or else over a sample.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::budget::Halt;
use super::find::Found;
use super::prover::{CaseCount, Prover};
use super::{Instruction, SpectatorPick, Trick, TrickFault, TrickStep, find, sample};
use crate::text::{counted, superscript};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// In decimal, since it may have thousands of digits.
    pub cases: String,
    pub failures: String,
    /// If not, the counts are of a sample.
    pub is_exact: bool,
    /// Of the trick with its gap filled, if it is.
    pub counterexample: Option<Vec<SpectatorPick>>,
    /// For a trick with a `find`.
    pub found: Option<Found>,
}

impl Verdict {
    /// How long a proof may take before a sample stands in for it.
    pub const BUDGET: Duration = Duration::from_secs(5);

    /// None if that would take too much memory, or `give_up` says that it has taken too long.
    pub fn proved(trick: &Trick, give_up: &dyn Fn() -> bool) -> Option<Result<Self, TrickFault>> {
        let counted = match &trick.gap {
            Some(gap) => find::fill(trick, gap, give_up).map(|(count, found)| (count, Some(found))),
            None => Prover::new(trick, give_up).count().map(|count| (count, None)),
        };
        match counted {
            Ok((count, found)) => Some(Ok(Self::of(count, found))),
            Err(Halt::Fault(fault)) => Some(Err(fault)),
            Err(Halt::OutOfTime | Halt::OutOfRoom) => None,
        }
    }

    /// The proof, or failing that, a sample.
    pub fn within(trick: &Trick, give_up: &dyn Fn() -> bool) -> Result<Self, TrickFault> {
        Self::proved(trick, give_up).unwrap_or_else(|| Self::sampled(trick))
    }

    /// The same cases every time, and fewer of a long trick.
    pub fn sampled(trick: &Trick) -> Result<Self, TrickFault> {
        let cost = |step: &TrickStep| match step.act {
            Instruction::Riffle(..) | Instruction::Deal { .. } | Instruction::Claim(_) => trick.cards.len(),
            _ => 1,
        };
        let work: usize = trick.steps.iter().map(cost).sum();
        let count = sample::count(trick, (10_000_000 / work.max(1)).clamp(10, 20_000))?;
        let found = trick.gap.as_ref().map(|_| Found::Unsettled);
        Ok(Self { is_exact: false, ..Self::of(count, found) })
    }

    fn of(CaseCount { cases, failures, counterexample }: CaseCount, found: Option<Found>) -> Self {
        Self { cases: cases.to_string(), failures: failures.to_string(), is_exact: true, counterexample, found }
    }

    pub fn always_works(&self) -> bool {
        self.is_exact && self.counterexample.is_none()
    }

    /// A sentence or two for each thing that is known.
    pub fn in_words(&self, trick: &Trick) -> Vec<String> {
        let (cases, failures) = (spelled(&self.cases), spelled(&self.failures));
        let all = if cases == "1" { "its one case".to_owned() } else { format!("all {cases} cases") };
        let found = self.found.as_ref().zip(trick.gap.as_ref()).map(|(found, gap)| match found {
            Found::Steps(steps) if steps.is_empty() => "The “find” line needs no steps.".to_owned(),
            Found::Steps(steps) => {
                format!(
                    "The shortest list for the “find” line has {}: {}.",
                    counted(steps.len(), "step"),
                    steps.join(", ")
                )
            }
            Found::Nothing => format!(
                "No list of at most {} makes the trick work. This is the result without the “find” line.",
                counted(gap.most, "step")
            ),
            Found::Unsettled => {
                "Baize could not finish its search for steps. This is the result without the “find” line.".to_owned()
            }
        });
        let verdict = match (self.is_exact, &self.counterexample) {
            _ if trick.claims.is_empty() && self.cases == "1" => {
                "The trick has no claim yet, and the spectator has no choice.".to_owned()
            }
            _ if trick.claims.is_empty() && self.is_exact => {
                format!("The trick has no claim yet. The spectator's choices make {cases} cases.")
            }
            _ if trick.claims.is_empty() => {
                "The trick has no claim yet. The spectator's choices make too many cases to count.".to_owned()
            }
            (true, None) => format!("The trick always works: proved for {all}."),
            (true, Some(_)) if self.cases == self.failures => format!("The trick fails in {all}."),
            (true, Some(_)) => format!("The trick fails in {failures} of its {cases} cases."),
            (false, None) => {
                format!(
                    "Not proved: there are too many cases to count. Baize tried {cases} random cases, and none of them failed."
                )
            }
            (false, Some(_)) => format!(
                "The trick can fail. There are too many cases to count, so Baize tried {cases} random cases, and {failures} failed."
            ),
        };
        let simplest = self.counterexample.as_ref().filter(|picks| !picks.is_empty()).map(|picks| {
            let which = if self.is_exact { "the first case that fails" } else { "one case that fails" };
            format!("In {which}, the spectator chooses {}.", trick.in_words(picks))
        });
        let mut said: Vec<String> = found.into_iter().chain([verdict]).chain(simplest).collect();
        if let Some((claim, tableau)) = self.counterexample.as_ref().and_then(|picks| trick.false_claim(picks)) {
            let hint = trick.hint(claim, &tableau);
            if trick.claims.len() > 1 || hint.is_some() {
                let blame = format!("The claim on line {} is false in that case.", trick.claims[claim].0);
                said.push(format!("{blame} {}", hint.unwrap_or_default()).trim_end().to_owned());
            }
        }
        said
    }
}

/// `25,852,920`, or for a count that is too long to read, `about 4.1 × 10⁸⁵`.
fn spelled(digits: &str) -> String {
    if digits.len() > 21 {
        return format!("about {}.{} × 10{}", &digits[..1], &digits[1..2], superscript(digits.len() as i32 - 1));
    }
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect::<Vec<_>>().join(",")
}
