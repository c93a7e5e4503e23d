//! Finds an order of the cards in which every claim always holds.
//!
//! The unknowns of the SAT solver are the kinds of card at the starting places, which the `stock` keeps. An order that
//! the solver offers is tried on random cases, and then by the prover. `retracing` takes each case that fails again,
//! and carries its claims back to the starting places. Its `gaze` turns numbers, tests, `hands` and `hearsay` into a
//! `circuit` over the unknowns. `pinning` says for which orders a step does the same, and `piling` which cards can be
//! judged early. What is demanded is true of every order that works, and rules out the one that was tried. So if the
//! solver has no more to offer, there is none.

mod circuit;
mod gaze;
mod hands;
mod hearsay;
mod piling;
mod pinning;
mod retracing;
mod rewriting;
mod stock;

use std::cell::Cell;
use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::proof::{CaseCount, Halt, Prover};
use super::{RivalCase, SpectatorPick, Trick, TrickFault};
use crate::math::clauses::Clauses;
use retracing::{Objection, Retracer};

const CONFLICTS_AT_FIRST: usize = 10_000;
const MOST_CONFLICTS: usize = 300_000;
const MOST_ROUNDS: usize = 100_000;
/// Of one round.
const MOST_SAMPLED: usize = 500;
const MOST_STEPS_SAMPLED: usize = 50_000;
const MOST_FAILURES: usize = 16;
/// The prover asks whether to give up after about a thousand tables.
const ASKINGS_FOR_A_MISTAKE: usize = 100;

#[derive(Debug, PartialEq)]
pub enum OrderFound {
    /// From the top, each card's position in the present `cards` line.
    Order(Vec<usize>),
    Impossible,
    Unsettled,
}

/// Is given the proof of the order that is found, so that it need not be made again.
type ProofKeeper<'a> = &'a mut dyn FnMut(&Trick, Prover, CaseCount);

/// For a trick with no gap. The `locked` positions keep their cards. The fault is one that no order could mend.
pub fn find_order(
    trick: &Trick,
    locked: &[usize],
    give_up: &dyn Fn() -> bool,
    keep: ProofKeeper,
) -> Result<OrderFound, TrickFault> {
    // The first solver moves fewer cards and is usually quicker. The second is better with a hard puzzle.
    let first = Clauses::new(CONFLICTS_AT_FIRST, 0, give_up).guessing_only_unknowns();
    for clauses in [first, Clauses::new(MOST_CONFLICTS, 0, give_up)] {
        let mut retracer = Retracer::new(trick, locked, clauses, give_up);
        match search(trick, &mut retracer, give_up, keep) {
            Ok(OrderFound::Unsettled) if retracer.circuit.clauses.is_spent() && !give_up() => continue,
            Ok(OrderFound::Impossible) => {
                rare_mistake(trick, give_up).map_or(Ok(()), |fault| insist(trick, fault, give_up))?
            }
            Ok(found) => return Ok(found),
            // It may come of a card that is locked.
            Err(fault) => insist(trick, fault, give_up)?,
        }
        return Ok(OrderFound::Impossible);
    }
    Ok(OrderFound::Unsettled)
}

fn search(
    trick: &Trick,
    retracer: &mut Retracer,
    give_up: &dyn Fn() -> bool,
    keep: ProofKeeper,
) -> Result<OrderFound, TrickFault> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    for round in 0..MOST_ROUNDS {
        let ordered = trick.in_order(&retracer.stock.order);
        let (mut objections, cases) = sampled(&ordered, &mut rng, give_up);
        if objections.is_empty() {
            match proved(&ordered, give_up, keep) {
                Ok(None) => return Ok(OrderFound::Order(retracer.stock.order.clone())),
                Ok(Some(objection)) => objections.push(objection),
                Err(_) => break,
            }
        }
        // Two cases that are told apart in this order may not be in the next.
        if round == 0 && trick.known().next().is_some() {
            objections.extend(cases.into_iter().map(|picks| vec![picks]));
        }
        match retracer.answer(&ordered, &objections, &mut rng)? {
            Some(true) if !give_up() => {}
            Some(false) => return Ok(OrderFound::Impossible),
            _ => break,
        }
    }
    Ok(OrderFound::Unsettled)
}

/// What some random cases have against a trick, and those cases.
fn sampled(
    trick: &Trick,
    rng: &mut Xoshiro256PlusPlus,
    give_up: &dyn Fn() -> bool,
) -> (Vec<Objection>, BTreeSet<Vec<SpectatorPick>>) {
    let (mut objections, mut cases, mut first_told, mut steps) = (Vec::new(), BTreeSet::new(), HashMap::new(), 0);
    for _ in 0..MOST_SAMPLED {
        let (picks, run) = trick.case_by_chance(rng);
        steps += run.taken as usize + picks.len();
        if cases.insert(picks.clone()) {
            if run.tableau.has_failed || run.at < trick.steps.len() {
                objections.push(vec![picks.clone()]);
            }
            let rows = trick.known().next().map(|_| trick.knowledge(&picks));
            for (claim, row) in rows.into_iter().flatten().enumerate() {
                match first_told.entry((claim, row.told)) {
                    Entry::Vacant(first) => _ = first.insert((row.answer, picks.clone())),
                    Entry::Occupied(first) if first.get().0 == row.answer => {}
                    Entry::Occupied(first) => objections.push(vec![first.get().1.clone(), picks.clone()]),
                }
            }
        }
        if picks.is_empty() || objections.len() >= MOST_FAILURES || steps > MOST_STEPS_SAMPLED || give_up() {
            break;
        }
    }
    (objections, cases)
}

/// None if the trick always works.
fn proved(trick: &Trick, give_up: &dyn Fn() -> bool, keep: ProofKeeper) -> Result<Option<Objection>, Halt> {
    let mut prover = Prover::new(trick, give_up);
    let picks = match prover.count() {
        Ok(CaseCount { counterexample: Some(picks), .. }) => picks,
        Ok(count) => {
            keep(trick, prover, count);
            return Ok(None);
        }
        Err(Halt::Fault(TrickFault { picks: Some(picks), .. })) => return Ok(Some(vec![picks])),
        Err(halt) => return Err(halt),
    };
    drop(prover);
    let rival = RivalCase::of(trick, &picks, give_up);
    Ok(Some([picks].into_iter().chain(rival.map(|it| it.picks)).collect()))
}

/// The search may have ended before it met a mistake that only a few cases have.
fn rare_mistake(trick: &Trick, give_up: &dyn Fn() -> bool) -> Option<TrickFault> {
    let askings = Cell::new(0);
    let is_enough = || askings.replace(askings.get() + 1) > ASKINGS_FOR_A_MISTAKE || give_up();
    if let Err(Halt::Fault(fault)) = Prover::new(trick, &is_enough).count() { Some(fault) } else { None }
}

/// Gives a mistake back if its case meets it in every order.
fn insist(trick: &Trick, fault: TrickFault, give_up: &dyn Fn() -> bool) -> Result<(), TrickFault> {
    let mut retracer = Retracer::new(trick, &[], Clauses::new(0, 0, give_up), give_up);
    retracer.retrace(trick, &fault.picks.unwrap_or_default()).map(drop)
}
