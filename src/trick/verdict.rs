//! What is known of a trick: over every case, or else over a sample.

use serde::{Deserialize, Serialize};

use super::find::fill;
use super::find_each::fill_for_each;
use super::proof::{CaseCount, Ear, Halt, MAX_TABLEAUX, Prover, Secrets};
use super::{
    CribRow, Found, Gap, Instruction, Odds, OrderFound, RivalCase, SpectatorPick, Trick, TrickFault, find_order, sample,
};
use crate::math::chance::{Chance, Fraction};
use crate::text::{listed, quote, spelled};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// In decimal, since it may have thousands of digits.
    pub cases: String,
    pub failures: String,
    /// If not, the counts are of a sample.
    pub is_exact: bool,
    /// Like the counts and the look-up list, it is of the trick `as_found`.
    pub counterexample: Option<Vec<SpectatorPick>>,
    /// If the first claim that is false in that case is an `is known`.
    pub rival: Option<RivalCase>,
    /// For the last `is known` claim, if that always holds and the table is not too long.
    pub crib: Option<Vec<CribRow>>,
    /// For a trick with a `find`.
    pub found: Option<Found>,
    /// Empty until the verdict is weighed.
    pub odds: Odds,
    /// No case with smaller choices fails.
    is_first_failure: bool,
}

const MOST_SAMPLED: usize = 20_000;

impl Verdict {
    /// None if that would take too much memory, or `give_up` says that it has taken too long.
    pub fn proved(trick: &Trick, give_up: &dyn Fn() -> bool) -> Option<Result<Self, TrickFault>> {
        Self::proved_in_room(trick, MAX_TABLEAUX, give_up)
    }

    /// It merges at most so many tableaux.
    pub(super) fn proved_in_room(
        trick: &Trick,
        room: usize,
        give_up: &dyn Fn() -> bool,
    ) -> Option<Result<Self, TrickFault>> {
        let proved = match (&trick.gap, &trick.wanted_order) {
            (Some(gap), _) => Self::with_steps_found(trick, gap, room, give_up),
            (_, Some(wanted)) => Self::with_order_found(trick, &wanted.locked, room, give_up),
            _ => Self::exact(trick, room, give_up),
        };
        match proved {
            Ok(verdict) => Some(Ok(verdict)),
            Err(Halt::Fault(fault)) => Some(Err(fault)),
            Err(Halt::OutOfTime | Halt::OutOfRoom | Halt::Enough) => None,
        }
    }

    #[cfg(test)]
    pub fn holding_at_most(trick: &Trick, tableaux: usize) -> Option<Self> {
        Self::exact(trick, tableaux, &|| false).ok()
    }

    fn exact(trick: &Trick, most_tableaux: usize, give_up: &dyn Fn() -> bool) -> Result<Self, Halt> {
        let mut prover = Prover::new(trick, give_up);
        let count = prover.count_holding(most_tableaux)?;
        Ok(Self::of_proof(trick, prover, count, give_up))
    }

    fn of_proof(trick: &Trick, prover: Prover, count: CaseCount, give_up: &dyn Fn() -> bool) -> Self {
        let failure = count.counterexample.as_ref().filter(|_| prover.doubts() > 0);
        let crib = crib(trick, prover, give_up);
        Self { rival: failure.and_then(|picks| RivalCase::of(trick, picks, give_up)), crib, ..Self::of(count) }
    }

    fn with_steps_found(trick: &Trick, gap: &Gap, room: usize, give_up: &dyn Fn() -> bool) -> Result<Self, Halt> {
        // With no claim to make true, steps are needed only if a later step cannot be done without them.
        if trick.has_no_claim_after_gap()
            && let Ok(verdict) = Self::exact(trick, room, give_up)
        {
            let found = if verdict.always_works() { Found::Steps(Vec::new()) } else { Found::Nothing };
            return Ok(Self { found: Some(found), ..verdict });
        }
        if let Some(slot) = gap.each {
            let table = fill_for_each(trick, gap, slot, give_up)?;
            let filled = trick.with_table(gap, &table).map_err(Halt::Fault)?;
            return Self::after_search(&filled, Found::Table(table), room, give_up);
        }
        match fill(trick, gap, give_up, |filled, prover, count| Self::of_proof(filled, prover, count, give_up))? {
            Some((steps, verdict)) => Ok(Self { found: Some(Found::Steps(steps)), ..verdict }),
            None => Self::after_search(trick, Found::Nothing, room, give_up),
        }
    }

    fn with_order_found(
        trick: &Trick,
        locked: &[usize],
        room: usize,
        give_up: &dyn Fn() -> bool,
    ) -> Result<Self, Halt> {
        let mut proved = None;
        let keep = &mut |ordered: &Trick, prover: Prover, count| {
            proved = Some(Self::of_proof(ordered, prover, count, give_up))
        };
        let found = match find_order(trick, locked, give_up, keep).map_err(Halt::Fault)? {
            OrderFound::Order(order) => {
                return Ok(Self { found: Some(Found::Order(order)), ..proved.expect("an order comes with its proof") });
            }
            OrderFound::Impossible => Found::Nothing,
            OrderFound::Unsettled => Found::Unsettled,
        };
        // A step may be impossible only in the listed order, so the mistake must not hide how the search ended.
        let ending = found.in_words(trick).unwrap_or_default();
        Self::after_search(trick, found, room, give_up).map_err(|halt| match halt {
            Halt::Fault(fault) => Halt::Fault(TrickFault { message: format!("{ending} {}", fault.message), ..fault }),
            other => other,
        })
    }

    /// What has been found is kept, even if the cases of the trick as found can only be sampled.
    fn after_search(as_found: &Trick, found: Found, room: usize, give_up: &dyn Fn() -> bool) -> Result<Self, Halt> {
        let verdict = match Self::exact(as_found, room, give_up) {
            Err(Halt::OutOfTime | Halt::OutOfRoom) if found != Found::Unsettled => {
                Self::sampled(as_found).map_err(Halt::Fault)
            }
            exact => exact,
        };
        Ok(Self { found: Some(found), ..verdict? })
    }

    /// The same cases every time, and fewer of a long trick.
    pub fn sampled(trick: &Trick) -> Result<Self, TrickFault> {
        Self::of_sample(trick, MOST_SAMPLED)
    }

    pub(super) fn of_sample(trick: &Trick, most: usize) -> Result<Self, TrickFault> {
        let (count, rival) = sample::count(trick, most)?;
        Ok(Self { is_exact: false, rival, found: trick.find_line().map(|_| Found::Unsettled), ..Self::of(count) })
    }

    pub(super) fn of(count: CaseCount) -> Self {
        Self {
            cases: count.cases().to_string(),
            failures: count.failures().to_string(),
            is_exact: true,
            is_first_failure: !count.is_out_of_order,
            counterexample: count.counterexample,
            rival: None,
            crib: None,
            found: None,
            odds: Odds::default(),
        }
    }

    pub fn always_works(&self) -> bool {
        self.is_exact && self.counterexample.is_none()
    }

    /// Whether its words give the chance of failure, and the assumption.
    pub fn says_how_often(&self) -> bool {
        let always_fails = self.is_exact && self.cases == self.failures;
        self.counterexample.is_some() && !always_fails && self.odds.of_failure.is_some()
    }

    /// A sentence or two for each thing that is known. `trick` may still have its `find` line.
    pub fn in_words(&self, trick: &Trick) -> Vec<String> {
        let (cases, failures) = (spelled(&self.cases), spelled(&self.failures));
        let all = match cases.as_str() {
            "1" => "its one case".to_owned(),
            _ if cases.starts_with("about") => format!("every one of {cases} cases"),
            _ => format!("all {cases} cases"),
        };
        let found = self.found.as_ref().and_then(|found| found.in_words(trick));
        let trick = &*trick.as_found(self.found.as_ref());
        let claims_knowledge = trick.known().next().is_some();
        let verdict = match (self.is_exact, &self.counterexample) {
            _ if trick.claims.is_empty() && !trick.queries.is_empty() => match self.is_exact {
                true if self.cases == "1" => "The spectator has no choice, so there is only one case.".to_owned(),
                true => format!("The spectator's choices make {cases} cases."),
                false => "There are too many cases to go through them all.".to_owned(),
            },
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
            // Two rounded counts may look the same.
            (true, Some(_)) if cases.starts_with("about") => {
                let [part, whole] = [&self.failures, &self.cases].map(|count| count.parse().expect("it is a count"));
                let share = Chance::Exact(Fraction::new(part, whole)).rounded();
                format!("The trick fails in {failures} of {cases} cases. As a share of the cases, that is {share}.")
            }
            (true, Some(_)) => format!("The trick fails in {failures} of its {cases} cases."),
            // It takes two cases that are told the same to make such a claim false, and a sample seldom has both.
            (false, None) if claims_knowledge => format!(
                "Not proved: there are too many cases to count. Baize tried {cases} random cases and found no failure, but so few cases say little about an “is known” claim."
            ),
            (false, None) => {
                format!(
                    "Not proved: there are too many cases to count. Baize tried {cases} random cases, and none of them failed."
                )
            }
            (false, Some(_)) => format!(
                "The trick can fail. There are too many cases to count, so Baize tried {cases} random cases, and {failures} failed."
            ),
        };
        let verdict = match &self.odds.of_failure {
            Some(chance) if self.says_how_often() => format!(
                "{verdict} The chance that a performance fails is {}. {}",
                chance.in_words(),
                trick.assumption()
            ),
            None if claims_knowledge && !self.is_exact && self.counterexample.is_some() => format!(
                "{verdict} Baize cannot estimate how often a performance fails, because one trial cannot judge an “is known” claim."
            ),
            _ => verdict,
        };
        let simplest = self.counterexample.as_ref().filter(|picks| !picks.is_empty()).map(|picks| {
            let has_shuffle = trick.steps.iter().any(|step| matches!(step.act, Instruction::Shuffle(_)));
            let which = if self.is_exact && self.is_first_failure && !has_shuffle {
                "the first case that fails"
            } else {
                "one case that fails"
            };
            format!("In {which}, the spectator chooses {}.", trick.in_words(picks))
        });
        let mut said: Vec<String> = found.into_iter().chain([verdict]).chain(simplest).collect();
        if let Some(numbers) = &trick.tried {
            said[0].insert_str(0, &format!("Here {numbers}. "));
        }
        if let Some((picks, rival)) = self.counterexample.as_ref().zip(self.rival.as_ref()) {
            said.extend(confusion(trick, picks, rival));
        } else if let Some((claim, tableau)) = self.counterexample.as_ref().and_then(|picks| trick.false_claim(picks)) {
            let hint = trick.hint(claim, &tableau);
            if trick.claims.len() > 1 || hint.is_some() {
                let blame = format!("The claim on line {} is false in that case.", trick.claims[claim].0);
                said.push(format!("{blame} {}", hint.unwrap_or_default()).trim_end().to_owned());
            }
        }
        said
    }
}

/// From a prover that has counted the trick. If it merged histories, they must be gone through again, kept apart.
fn crib(trick: &Trick, prover: Prover, give_up: &dyn Fn() -> bool) -> Option<Vec<CribRow>> {
    let ((_, claim, _), Ear::Judging(secrets)) = (trick.known().next_back()?, &prover.ear) else { return None };
    let crib = secrets.crib(claim)?;
    if !secrets.has_merged_histories {
        return Some(crib);
    }
    drop(prover);
    let mut prover = Prover::new(trick, give_up);
    prover.ear = Ear::Judging(Secrets::for_crib());
    prover.count().ok()?;
    if let Ear::Judging(secrets) = &prover.ear { secrets.crib(claim) } else { None }
}

/// Why the magician cannot know.
fn confusion(trick: &Trick, picks: &[SpectatorPick], rival: &RivalCase) -> Option<String> {
    let position = trick.known().position(|known| known.1 == rival.claim)?;
    let row = |picks| trick.knowledge(picks).into_iter().nth(position);
    let (own, other, line) = (row(picks)?, row(&rival.picks)?, trick.claims[rival.claim].0);
    let told = match &own.told[..] {
        [] => "nothing".to_owned(),
        told if told.len() > 6 => "the same things".to_owned(),
        told => listed(told.iter().map(|it| quote(&it.in_words(trick)))),
    };
    let [own, other] = [own, other].map(|row| quote(&row.answer.in_words(trick)));
    let choices = trick.in_words(&rival.picks);
    let second = match choices == trick.in_words(picks) {
        true => "In a second case, the cards are mixed in another way.".to_owned(),
        false => format!("In a second case, the spectator chooses {choices}."),
    };
    Some(format!(
        "{second} In both cases the magician is told {told}. But the magician must name {own} in the first case and {other} in the second. So the claim on line {line} is false: the magician cannot know. Only a “tell” line gives the magician information, even about a face-up card."
    ))
}
