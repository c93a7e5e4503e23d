//! Takes a case again, and makes its claims into demands on the starting places. Where a step reads a face to decide
//! what to do, the demands after it are made only of the orders in which that step reads the same.

use std::collections::BTreeMap;

use batsat::Lit;
use rand::RngExt;

use super::circuit::{Circuit, Varying};
use super::gaze::Gaze;
use super::hearsay::{CaseHearing, Hearings};
use super::piling::{Piling, pilings};
use super::pinning::StepGist;
use super::stock::Stock;
use crate::math::clauses::Clauses;
use crate::trick::{MAX_NAMES, MAX_NUMBER, PileEnd, SpectatorPick, Tableau, Trick, TrickFault, TrickRun};

const ROUNDS_BETWEEN_JOLTS: usize = 30;
/// What one case is told is soon dropped again, so its memory is counted only beyond this many numbers.
const TOLD_WITHOUT_COST: usize = 500;

/// The picks of a case that shows an order to be wrong, or of two that the magician cannot tell apart.
pub type Objection = Vec<Vec<SpectatorPick>>;

pub struct Retracer<'a> {
    given: &'a Trick,
    give_up: &'a dyn Fn() -> bool,
    pub circuit: Circuit<'a>,
    pub stock: Stock,
    pilings: Vec<Piling<'a>>,
    /// For each `is known` claim.
    hearings: BTreeMap<usize, Hearings>,
    /// What the order that is being tried fails in, and could escape by making a step read something else.
    hopes: Vec<Lit>,
    hopeful_rounds: usize,
}

/// One case, as far as it has been taken.
#[derive(Default)]
pub struct RetracedCase {
    pins: Vec<Lit>,
    worked: [Option<Varying>; MAX_NAMES],
    told: Vec<Varying>,
    heard: Vec<CaseHearing>,
    /// For each piling, how many of its cards have been judged.
    piled: Vec<usize>,
    has_failed: bool,
}

impl<'a> Retracer<'a> {
    pub fn new(given: &'a Trick, locked: &[usize], clauses: Clauses<'a>, give_up: &'a dyn Fn() -> bool) -> Self {
        let circuit = Circuit::new(clauses);
        let stock = Stock::new(given.cards.len(), locked, &circuit);
        Self {
            given,
            give_up,
            circuit,
            stock,
            pilings: pilings(given),
            hearings: BTreeMap::new(),
            hopes: Vec::new(),
            hopeful_rounds: 0,
        }
    }

    /// Rules out the order that is being tried, which `trick` is in. Returns whether there is another, which the stock
    /// then has, or None if that is not settled.
    pub fn answer(
        &mut self,
        trick: &Trick,
        objections: &[Objection],
        rng: &mut impl rand::Rng,
    ) -> Result<Option<bool>, TrickFault> {
        for cases in objections {
            let cases = cases.iter().map(|picks| self.retrace(trick, picks)).collect::<Result<Vec<_>, _>>()?;
            if let [own, rival] = &cases[..] {
                for (own, rival) in own.heard.iter().zip(&rival.heard) {
                    let at_peace = own.is_at_peace(rival, &mut self.circuit);
                    self.demand(&[own.pinned, rival.pinned], at_peace, true);
                }
            }
            if self.circuit.is_full() || (self.give_up)() {
                return Ok(None);
            }
        }
        // To make a step read something else is the solver's cheapest way out, and mends nothing. So it is asked to put
        // the right cards where this order needed them, and then to keep as many as it can of the first that were read.
        let mut hopes = std::mem::take(&mut self.hopes);
        if !hopes.is_empty() {
            hopes.retain(|&hope| hope != self.circuit.truth(false));
            let mut kept: Vec<Lit> = self.stock.as_read().collect();
            self.hopeful_rounds += 1;
            // The last few cards may have no way to come right, so now and then an earlier one is changed.
            if self.hopeful_rounds.is_multiple_of(ROUNDS_BETWEEN_JOLTS) && !kept.is_empty() {
                let changed = rng.random_range(0..kept.len());
                kept[changed] = !kept[changed];
            }
            hopes.extend(kept);
        }
        let has_another = self.circuit.clauses.solve_hoping(&hopes);
        if has_another == Some(true) {
            self.stock.lay_out(&self.circuit);
        }
        Ok(has_another)
    }

    fn demand(&mut self, pins: &[Lit], claimed: Lit, has_failed: bool) {
        self.circuit.demand(pins.iter().map(|&pin| !pin).chain([claimed]));
        if has_failed && pins.iter().any(|&pin| pin != self.circuit.truth(true)) {
            self.hopes.push(claimed);
        }
    }

    /// `trick` is in the order that is being tried.
    pub fn retrace(&mut self, trick: &Trick, picks: &[SpectatorPick]) -> Result<RetracedCase, TrickFault> {
        let (mut run, mut left) = (TrickRun::new(trick), picks.iter().copied());
        let mut case = RetracedCase { piled: vec![0; self.pilings.len()], ..RetracedCase::default() };
        while let Some(step) = run.step(trick) {
            // What comes after a failure is of little use, unless it is the same in every order.
            if case.has_failed && !case.pins.is_empty() || run.taken % 64 == 63 && (self.give_up)() {
                break;
            }
            let (before, pins_before) = (run.tableau, case.pins.len());
            let taken = run.take_step(trick, |_, range| left.next().or(Some(*range.start())));
            let mut gaze = Gaze { worked: &case.worked, pins_all: taken.is_err(), ..self.gaze(trick, &before) };
            let gist = gaze.step(&step.act, &run.tableau);
            for pin in gaze.pins {
                case.pins.extend((pin != self.circuit.truth(true) && !case.pins.contains(&pin)).then_some(pin));
            }
            case.has_failed |= run.tableau.has_failed;
            match (taken, gist) {
                _ if self.circuit.is_full() => break,
                (Ok(true), Some(gist)) => self.heed(gist, &mut case, pins_before),
                (Ok(_), _) => break,
                (Err(fault), _) if case.pins.is_empty() => {
                    return Err(trick.in_case(fault, picks[..picks.len() - left.len()].to_vec()));
                }
                (Err(_), _) => {
                    self.demand(&case.pins, self.circuit.truth(false), false);
                    break;
                }
            }
            self.judge_pilings(trick, &run, &mut case);
        }
        Ok(case)
    }

    fn gaze<'g>(&'g mut self, trick: &'g Trick, tableau: &'g Tableau) -> Gaze<'g, 'a> {
        let Self { circuit, stock, given, .. } = self;
        Gaze { circuit, stock, given, trick, tableau, worked: &[], pins: Vec::new(), pins_all: false }
    }

    /// A claim changes nothing that comes after it, so its own pins are dropped again.
    fn heed(&mut self, gist: StepGist, case: &mut RetracedCase, pins_before: usize) {
        match gist {
            StepGist::Nothing => {}
            StepGist::Named(slot, number) => {
                if let Some(number) = &number {
                    let fits = self.circuit.mapped(number, |it| (0..=MAX_NUMBER.into()).contains(&it).into());
                    self.demand(&case.pins, self.circuit.is(&fits, 1), false);
                }
                case.worked[slot] = number;
            }
            StepGist::Told(told) => {
                if case.told.len() > TOLD_WITHOUT_COST {
                    self.circuit.make_room_for(&told);
                }
                case.told.extend(told);
            }
            StepGist::Claimed(claimed) => {
                self.demand(&case.pins, claimed, case.has_failed);
                case.pins.truncate(pins_before);
            }
            StepGist::Known(claim, answer) => {
                self.circuit.make_room_for(case.told.get(TOLD_WITHOUT_COST..).unwrap_or_default());
                let pinned = self.circuit.all(case.pins.iter().copied());
                let hearing = CaseHearing { pinned, told: case.told.clone(), answer };
                self.hearings.entry(claim).or_default().add(&hearing, &mut self.circuit);
                case.heard.push(hearing);
                case.pins.truncate(pins_before);
            }
        }
    }

    fn judge_pilings(&mut self, trick: &Trick, run: &TrickRun, case: &mut RetracedCase) {
        for (index, piled) in case.piled.iter_mut().enumerate() {
            let Piling { ref steps, pile, onto, faces, is_as_laid } = self.pilings[index];
            let cards = if steps.contains(&run.at) { run.tableau.pile(pile) } else { continue };
            for earlier in std::mem::replace(piled, cards.len())..cards.len().min(faces.len()) {
                let position = |size: usize| if onto == PileEnd::Top { size - 1 - earlier } else { earlier };
                let (card, listed) = (cards[position(cards.len())].card(), position(faces.len()));
                let face = (!is_as_laid).then_some(faces[listed]);
                let is_right = self.gaze(trick, &run.tableau).is_listed(card, listed, face);
                case.has_failed |= trick.cards[card] != face.unwrap_or(trick.cards[listed]);
                self.demand(&case.pins, is_right, case.has_failed);
            }
        }
    }
}
