//! Some cases to guess from, and the proof of what has been guessed.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::watched::{StopVisit, WatchedTrick};
use crate::cards::table::Face;
use crate::trick::pattern::CardGroups;
use crate::trick::proof::{Halt, Prover};
use crate::trick::{CardFacts, Claim, Instruction, MAX_CARDS, SpectatorPick, Tableau, Trick, TrickRun, TrickStep};

const MOST_CASES: usize = 200;
/// In all the cases together. There are fewer cases of a long trick.
const MOST_STEPS_TAKEN: u32 = 200_000;
/// So many times, a guess may fail and be made again.
const MOST_GUESSES: usize = 40;

pub struct SeenCase {
    pub picks: Vec<SpectatorPick>,
    pub visits: Vec<StopVisit>,
    pub has_failed: bool,
}

pub struct TrickEvidence<'a> {
    pub watched: &'a WatchedTrick,
    pub cases: Vec<SeenCase>,
    /// Every case that matters comes to this, with these picks.
    start: (TrickRun, Vec<SpectatorPick>),
    pub is_settled: bool,
    pub give_up: &'a dyn Fn() -> bool,
}

/// What is guessed to be true at the stops.
pub struct StopClaims {
    /// The watched trick, with any more sums that the claims need.
    pub trick: Trick,
    /// Each with its stop.
    pub claims: Vec<(usize, Claim)>,
}

impl<'a> TrickEvidence<'a> {
    pub fn as_written(watched: &'a WatchedTrick, give_up: &'a dyn Fn() -> bool) -> Self {
        Self::from(watched, Vec::new(), give_up)
    }

    /// For guesses that do not speak of faces. If no step reads a face, all the orders of a first shuffle are the same
    /// but for the names of the cards, so the order as laid stands for them all.
    pub fn up_to_renaming(watched: &'a WatchedTrick, give_up: &'a dyn Fn() -> bool) -> Self {
        let trick = &watched.trick;
        let is_renaming = trick.shuffles_first() && trick.is_blind_from(0);
        Self::from(watched, vec![0; if is_renaming { trick.cards.len() - 1 } else { 0 }], give_up)
    }

    fn from(watched: &'a WatchedTrick, first_picks: Vec<SpectatorPick>, give_up: &'a dyn Fn() -> bool) -> Self {
        let trick = &watched.trick;
        let is_between_lines =
            |run: &TrickRun| watched.stop_at(run.at).is_some_and(|it| !watched.stops[it].is_conditional);
        let mut start = trick.moments(&first_picks).filter(is_between_lines).last().expect("the first stop is reached");
        start.tableau.has_failed = false;
        let mut evidence = Self { watched, cases: Vec::new(), start: (start, first_picks), is_settled: true, give_up };
        let (mut rng, mut taken) = (Xoshiro256PlusPlus::seed_from_u64(0), 0);
        for _ in 0..MOST_CASES {
            let (mut run, mut picks) = evidence.start.clone();
            while run.at < trick.steps.len() && run.take_step_by_chance(trick, &mut rng, Some(&mut picks)).is_ok() {}
            if run.at == trick.steps.len() && evidence.cases.iter().all(|case| case.picks != picks) {
                evidence.cases.push(evidence.case(picks));
            }
            taken += run.taken;
            if taken > MOST_STEPS_TAKEN {
                break;
            }
        }
        evidence
    }

    pub fn is_renamed(&self) -> bool {
        !self.start.1.is_empty()
    }

    /// With a first shuffle as it is in the other cases.
    pub fn case(&self, mut picks: Vec<SpectatorPick>) -> SeenCase {
        picks.iter_mut().zip(&self.start.1).for_each(|(pick, first)| *pick = *first);
        let visits: Vec<StopVisit> = self.watched.visits(&picks).collect();
        let has_failed = self.watched.trick.moments(&picks).last().is_some_and(|end| end.tableau.has_failed);
        SeenCase { picks, visits, has_failed }
    }

    /// For each stop, the table at every visit.
    pub fn tables(&self) -> Vec<Vec<&Tableau>> {
        let mut tables = vec![Vec::new(); self.watched.stops.len()];
        self.cases.iter().flat_map(|case| &case.visits).for_each(|visit| tables[visit.stop].push(&visit.tableau));
        tables
    }

    /// Returns the first guess that is true in every case. Each must be true of the evidence that it is made from. If
    /// the claims see no more of a card than its group, the `groups` make the proof quicker.
    pub fn proved<T>(
        &mut self,
        groups: Option<&CardGroups>,
        guess: impl Fn(&Self) -> Option<(T, StopClaims)>,
    ) -> Option<T> {
        for _ in 0..MOST_GUESSES {
            let (guessed, claims) = guess(self)?;
            let Some(claiming) = self.claiming(claims, groups) else { break };
            let failing = match Prover::new(&claiming, self.give_up).count_from(self.start.0) {
                Ok(count) if count.counterexample.is_none() => return Some(guessed),
                Ok(count) => count.counterexample,
                Err(Halt::Fault(fault)) => fault.picks,
                Err(_) => None,
            };
            let Some(picks) = failing.map(|later| [&self.start.1[..], &later].concat()) else { break };
            if self.cases.iter().any(|case| case.picks == picks) {
                break;
            }
            self.cases.push(self.case(picks));
        }
        self.is_settled = false;
        None
    }

    /// Whether each card can be given the face of its group without changing what any step does.
    pub fn can_relabel(&self) -> bool {
        self.watched.trick.is_blind_from(self.start.0.at)
    }

    /// A trick that claims just these things. None if the prover could not tell the groups apart.
    fn claiming(&self, StopClaims { trick, claims }: StopClaims, groups: Option<&CardGroups>) -> Option<Trick> {
        let mut claiming = trick.unclaimed_before(trick.steps.len()).spliced(|at, step| {
            // The evidence has the only table that there is before the start.
            let is_own = |stop: usize| self.watched.stops[stop].at == at && at >= self.start.0.at;
            let own = (0..claims.len()).filter(|&claim| is_own(claims[claim].0)).map(Instruction::Claim);
            let acts = [Instruction::Say].into_iter().chain(own).map(|act| TrickStep { act, ..*step });
            matches!(step.act, Instruction::Say | Instruction::Tell(_)).then(|| acts.collect())
        });
        claiming.claims = claims.into_iter().map(|(stop, claim)| (self.watched.stops[stop].line, claim)).collect();
        match groups {
            Some(groups) if self.can_relabel() => {
                let face = |group: &Option<u8>| Face::Number(group.unwrap_or(MAX_CARDS as u8).into());
                claiming.cards = groups.of_cards.iter().map(face).collect();
                claiming.facts = CardFacts::of(&claiming.cards, trick.facts.counting);
            }
            Some(_) if trick.facts.has_twins() => return None,
            _ => {}
        }
        Some(claiming)
    }
}
