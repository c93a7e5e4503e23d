//! Gives a verdict its odds: exactly where the prover can, and otherwise from trials.

use super::odds::check_spread;
use super::proof::{CaseCount, Halt, MAX_TABLEAUX, Prover};
use super::{Distribution, Instruction, Number, Query, Sampling, Trials, Trick, TrickFault, TrickStep, Verdict};
use crate::math::chance::{Chance, Fraction};

/// For a count of cases that is probably hopeless, and matters little.
const LITTLE_ROOM: usize = 5000;

/// None if it takes too much memory or time.
type ExactAnswer = Option<(Distribution, CaseCount)>;

impl Verdict {
    /// All that Baize can say, with the usual trials for whatever is not exact by the time of `give_up`.
    pub fn within(trick: &Trick, give_up: &dyn Fn() -> bool) -> Result<Self, TrickFault> {
        Self::sampling(trick, Sampling::default(), give_up)
    }

    pub fn sampling(trick: &Trick, sampling: Sampling, give_up: &dyn Fn() -> bool) -> Result<Self, TrickFault> {
        let mut verdict = Self::weighed(trick, give_up, &|_| {})?;
        if verdict.wants_trials(trick) {
            let trick = trick.as_found(verdict.found.as_ref());
            let batches = match sampling.trials {
                Some(trials) => trials.div_ceil(Trials::IN_A_BATCH).max(1),
                None => Trials::usual_batches(&trick)?,
            };
            verdict.estimate(&trick, &Trials::play(&trick, sampling.seed, 0..batches)?);
        }
        Ok(verdict)
    }

    /// The proof or a sample, and those odds that are exact. The verdict is reported as soon as it is known, since the
    /// chance of failure may take as long again.
    pub fn weighed(trick: &Trick, give_up: &dyn Fn() -> bool, report: &dyn Fn(&Self)) -> Result<Self, TrickFault> {
        // These are usually quicker than the proof, and so must not wait for it to use up the time.
        let early = trick.find_line().is_none().then(|| exact_answers(trick, MAX_TABLEAUX, give_up)).transpose()?;
        // With no claim, the last query has been through all that a proof would do.
        let has_been_through =
            trick.claims.is_empty() && trick.steps.last().is_some_and(|it| matches!(it.act, Instruction::Ask(_)));
        let mut verdict = match early.as_ref().and_then(|answers| answers.last()).filter(|_| has_been_through) {
            Some(Some((_, count))) if trick.has_even_cases() => Self::of(count.without_failures()),
            Some(None) => {
                Self::proved_in_room(trick, LITTLE_ROOM, give_up).unwrap_or_else(|| Self::of_sample(trick, 1))?
            }
            _ => Self::proved(trick, give_up).unwrap_or_else(|| Self::sampled(trick))?,
        };
        let trick = trick.as_found(verdict.found.as_ref());
        verdict.odds.answers = distributions(early.map_or_else(|| exact_answers(&trick, MAX_TABLEAUX, give_up), Ok)?);
        report(&verdict);
        verdict.odds.of_failure = verdict.exact_chance_of_failure(&trick, MAX_TABLEAUX, give_up).map(Chance::Exact);
        Ok(verdict)
    }

    #[cfg(test)]
    pub fn odds_holding_at_most(&self, trick: &Trick, tableaux: usize) -> Result<super::Odds, TrickFault> {
        let of_failure = self.exact_chance_of_failure(trick, tableaux, &|| false).map(Chance::Exact);
        Ok(super::Odds { answers: distributions(exact_answers(trick, tableaux, &|| false)?), of_failure })
    }

    fn exact_chance_of_failure(&self, trick: &Trick, most: usize, give_up: &dyn Fn() -> bool) -> Option<Fraction> {
        if !self.is_exact {
            return trick.claims.is_empty().then_some(Fraction::ZERO);
        } else if self.counterexample.is_none() || self.cases == self.failures || trick.has_even_cases() {
            return Some(Fraction::new(self.failures.parse().ok()?, self.cases.parse().ok()?));
        }
        let count = Prover::weighing(trick, give_up).count_holding(most);
        count.ok()?.chances(|end| end.has_failed).remove(&true)
    }

    /// Whether some of its odds can only be estimated.
    pub fn wants_trials(&self, trick: &Trick) -> bool {
        self.odds.unsettled().next().is_some() || self.wants_failures(trick)
    }

    fn wants_failures(&self, trick: &Trick) -> bool {
        !matches!(self.odds.of_failure, Some(Chance::Exact(_))) && trick.known().next().is_none()
    }

    /// Takes from trials whatever is not exact, in place of any earlier estimate. They are of the trick `as_found`.
    pub fn estimate(&mut self, trick: &Trick, trials: &Trials) {
        for query in self.odds.unsettled().collect::<Vec<_>>() {
            self.odds.answers[query] = Some(Distribution::Estimated(trials.answers[query].clone()));
        }
        if self.wants_failures(trick) {
            self.odds.of_failure = Some(Chance::Estimated { hits: trials.failures, trials: trials.count });
        }
        // One sample is enough to speak of, but a failure that was seen in the other must not be forgotten.
        if !self.is_exact && trick.known().next().is_none() && (trials.failures > 0 || self.counterexample.is_none()) {
            (self.cases, self.failures) = (trials.count.to_string(), trials.failures.to_string());
            self.counterexample = self.counterexample.take().or(trials.first_failure.clone().map(|it| it.1));
        }
    }
}

fn distributions(answers: Vec<ExactAnswer>) -> Vec<Option<Distribution>> {
    answers.into_iter().map(|answer| Some(answer?.0)).collect()
}

fn exact_answers(trick: &Trick, room: usize, give_up: &dyn Fn() -> bool) -> Result<Vec<ExactAnswer>, TrickFault> {
    let asks =
        |(at, step): (usize, &TrickStep)| if let Instruction::Ask(query) = step.act { Some((at, query)) } else { None };
    trick
        .steps
        .iter()
        .enumerate()
        .filter_map(asks)
        .map(|(at, query)| exact_answer(trick, at, query, room, give_up))
        .collect()
}

/// Each query is proved as a trick of its own, so that the prover can forget all that the others need.
fn exact_answer(
    trick: &Trick,
    at: usize,
    query: usize,
    room: usize,
    give_up: &dyn Fn() -> bool,
) -> Result<ExactAnswer, TrickFault> {
    let (mut asking, (line, query)) = (trick.unclaimed_before(at), &trick.queries[query]);
    let act = match query {
        Query::Chance(test) => {
            asking.claims.push((*line, test.clone()));
            Instruction::Claim(0)
        }
        Query::Chart(number) => Instruction::Tally(*number),
    };
    asking.steps.extend([trick.steps[at].clone(), TrickStep { act, line: *line, is_conditional: false }]);
    let mut prover =
        if trick.has_even_cases() { Prover::new(&asking, give_up) } else { Prover::weighing(&asking, give_up) };
    let count = match prover.count_holding(room) {
        Ok(count) => count,
        Err(Halt::Fault(fault)) => return Err(fault),
        Err(Halt::OutOfTime | Halt::OutOfRoom | Halt::Enough) => return Ok(None),
    };
    let chances =
        count.chances(|end| if let Query::Chance(_) = query { (!end.has_failed).into() } else { end.tallied });
    check_spread(*line, chances.len()).map(|()| Some((Distribution::Exact(chances), count)))
}

impl Trick {
    /// Whether all its cases are plainly equally likely: each makes the same choices, among as many ways.
    fn has_even_cases(&self) -> bool {
        use Instruction::*;
        use Number::{All, Fixed};
        // Whether the piles have the same sizes in all cases.
        let mut is_steady = true;
        self.steps.iter().all(|&TrickStep { ref act, is_conditional, .. }| {
            let is_even = match act {
                Choose { from: Fixed(_), to: Fixed(_), .. } => !is_conditional,
                Choose { from: Fixed(_), to: All, .. } | ChooseDepth(Fixed(_), _) | Pick { count: Fixed(_), .. } => {
                    is_steady && !is_conditional
                }
                Shuffle(_) | CutForRiffle(..) | Riffle(..) => is_steady && !is_conditional,
                Choose { .. } | ChooseDepth(..) | Pick { .. } | Either(..) => false,
                _ => true,
            };
            is_steady &= match act {
                Move { count: Fixed(_) | All, .. } | Deal { count: Fixed(_) | All, .. } | Gather { .. } => {
                    !is_conditional
                }
                Move { .. } | Deal { .. } | Take { .. } | TakeCard(..) | Undo(_) => false,
                _ => true,
            };
            is_even
        })
    }
}
