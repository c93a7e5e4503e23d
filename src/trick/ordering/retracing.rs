//! Takes a case again, and makes its claims into demands on the starting places. Where a step reads a face to decide
//! what to do, the demands after it are made only of the orders in which that step reads the same.

use std::collections::BTreeMap;

use batsat::Lit;
use rustc_hash::FxHashSet;

use super::circuit::{Circuit, Varying};
use super::gaze::Gaze;
use super::hearsay::{Hearing, Hearings};
use super::piling::{Piling, pilings};
use super::stock::Stock;
use crate::trick::{Claim, Insertion, Instruction, MAX_NAMES, MAX_NUMBER, PACKET, PileEnd, PileIndex, Quality, Query};
use crate::trick::{SortOrder, SpectatorPick, Tableau, Trick, TrickFault, TrickRun};

pub struct Retracer<'a> {
    given: &'a Trick,
    give_up: &'a dyn Fn() -> bool,
    circuit: Circuit<'a>,
    pub stock: Stock,
    pilings: Vec<Piling<'a>>,
    hearings: BTreeMap<usize, Hearings>,
    /// Of this round: what has been demanded only under some pins, and those pins as they came.
    hopes: Vec<Lit>,
    pins: Vec<Lit>,
}

/// What a step gives, beside its pins.
enum Yield {
    Nothing,
    Worked(usize, Varying),
    Told(Vec<Varying>),
    Claimed(Lit),
    Known(usize, Vec<Varying>),
}

impl<'a> Retracer<'a> {
    pub fn new(given: &'a Trick, locked: &[usize], give_up: &'a dyn Fn() -> bool) -> Self {
        let circuit = Circuit::new(give_up);
        let stock = Stock::new(given.cards.len(), locked, &circuit);
        let (hearings, hopes, pins) = Default::default();
        Self { given, give_up, circuit, stock, pilings: pilings(given), hearings, hopes, pins }
    }

    /// Rules out the order that is being tried by some cases, each alone or with its rival. Returns whether there is
    /// another order, which the stock then has, or None if that is not settled.
    pub fn answer(
        &mut self,
        trick: &Trick,
        objections: &[Vec<Vec<SpectatorPick>>],
    ) -> Result<Option<bool>, TrickFault> {
        for cases in objections {
            let heard = cases.iter().map(|picks| self.retrace(trick, picks)).collect::<Result<Vec<_>, _>>()?;
            if let [own, rivals] = &heard[..] {
                for (own, rival) in own.iter().zip(rivals) {
                    let at_peace = own.is_at_peace(rival, &mut self.circuit);
                    let pinned = self.circuit.all([own.pinned, rival.pinned]);
                    self.demand(pinned, at_peace);
                }
            }
            if self.circuit.is_full() || (self.give_up)() {
                return Ok(None);
            }
        }
        // The cheapest way out for the solver is to change what a step reads, which mends nothing. So it is asked to put
        // the right cards where this order needed them, and to keep the first readings as far as it then can.
        let mut hopes = std::mem::take(&mut self.hopes);
        hopes.append(&mut self.pins);
        let has_another = self.circuit.clauses.solve_hoping(&hopes);
        if has_another == Some(true) {
            self.stock.lay_out(&self.circuit);
        }
        Ok(has_another)
    }

    fn demand(&mut self, pinned: Lit, claimed: Lit) {
        self.circuit.demand([!pinned, claimed]);
        self.hopes
            .extend((pinned != self.circuit.truth(true) && claimed != self.circuit.truth(false)).then_some(claimed));
    }

    /// `trick` is in the order that is being tried. Returns the case at each `is known` claim.
    pub fn retrace(&mut self, trick: &Trick, picks: &[SpectatorPick]) -> Result<Vec<Hearing>, TrickFault> {
        let (mut run, mut left, mut heard) = (TrickRun::new(trick), picks.iter().copied(), Vec::new());
        let (mut pinned, mut met) = (self.circuit.truth(true), FxHashSet::from_iter([self.circuit.truth(true)]));
        let (mut worked, mut told, mut piled) = (vec![None; MAX_NAMES], Vec::new(), vec![0; self.pilings.len()]);
        while let Some(step) = run.step(trick).filter(|_| !self.circuit.is_full()) {
            if run.taken % 64 == 63 && (self.give_up)() {
                break;
            }
            let before = run.tableau;
            let taken = run.take_step(trick, |_, range| left.next().or(Some(*range.start())));
            let mut gaze = Gaze { worked: &worked, pins_all: taken.is_err(), ..self.gaze(trick, &before) };
            let (read, mut pins) = (gaze.step(&step.act, &run.tableau), gaze.pins);
            // A claim does not change what comes after it.
            let is_aside = matches!(step.act, Instruction::Claim(_));
            pins.retain(|&pin| if is_aside { !met.contains(&pin) } else { met.insert(pin) });
            let pinned_here = self.circuit.all(pins.iter().copied().chain([pinned]));
            pinned = if is_aside { pinned } else { pinned_here };
            self.pins.extend(pins);
            match (taken, read) {
                (Err(fault), _) if pinned_here == self.circuit.truth(true) && !self.circuit.is_full() => {
                    return Err(trick.in_case(fault, picks[..picks.len() - left.len()].to_vec()));
                }
                (Err(_), _) => self.circuit.demand([!pinned_here]),
                (Ok(false), _) | (_, None) => {}
                (Ok(true), Some(read)) => {
                    match read {
                        Yield::Nothing => {}
                        Yield::Worked(slot, number) => {
                            let fits = self.circuit.mapped(&number, |it| (0..=MAX_NUMBER.into()).contains(&it).into());
                            self.circuit.demand([!pinned, self.circuit.is(&fits, 1)]);
                            worked[slot] = Some(number);
                        }
                        Yield::Told(more) => told.extend(more),
                        Yield::Claimed(claimed) => self.demand(pinned_here, claimed),
                        Yield::Known(claim, answer) => {
                            let hearing = Hearing { pinned: pinned_here, told: told.clone(), answer };
                            self.hearings.entry(claim).or_default().add(&hearing, &mut self.circuit);
                            heard.push(hearing);
                        }
                    }
                    if let Instruction::Choose { into: slot @ ..MAX_NAMES, .. } = step.act {
                        worked[slot] = None;
                    }
                    self.judge_pilings(trick, &run, pinned, &mut piled);
                    continue;
                }
            }
            break;
        }
        Ok(heard)
    }

    fn gaze<'g>(&'g mut self, trick: &'g Trick, tableau: &'g Tableau) -> Gaze<'g, 'a> {
        let Self { circuit, stock, given, .. } = self;
        Gaze { circuit, stock, given, trick, tableau, worked: &[], pins: Vec::new(), pins_all: false }
    }

    /// `piled` is how many cards of each have been judged.
    fn judge_pilings(&mut self, trick: &Trick, run: &TrickRun, pinned: Lit, piled: &mut [usize]) {
        for (index, piled) in piled.iter_mut().enumerate() {
            let Piling { ref steps, pile, onto, faces, is_as_laid } = self.pilings[index];
            let cards = if steps.contains(&run.at) { run.tableau.pile(pile) } else { continue };
            for earlier in std::mem::replace(piled, cards.len())..cards.len() {
                let position = |size: usize| if onto == PileEnd::Top { size - 1 - earlier } else { earlier };
                let is_right = match earlier < faces.len() {
                    true => {
                        let (card, listed) = (cards[position(cards.len())].card(), position(faces.len()));
                        self.gaze(trick, &run.tableau).is_listed(card, listed, (!is_as_laid).then(|| faces[listed]))
                    }
                    false => self.circuit.truth(false),
                };
                self.circuit.demand([!pinned, is_right]);
            }
        }
    }
}

impl Gaze<'_, '_> {
    /// Pins all that decides what a step does. It has led to the table `after`.
    fn step(&mut self, act: &Instruction, after: &Tableau) -> Option<Yield> {
        let (trick, tableau) = (self.trick, self.tableau);
        match *act {
            Instruction::Work(slot, number) => return Some(Yield::Worked(slot, self.number(number, PACKET)?)),
            Instruction::Claim(claim) => {
                return match &trick.claims[claim].1 {
                    Claim::Known(secret) => self.told(secret).map(|answer| Yield::Known(claim, answer)),
                    claim => self.test(claim).map(Yield::Claimed),
                };
            }
            Instruction::If(ref test, _) | Instruction::Until(ref test, _) => {
                let lit = self.test(test)?;
                self.pins.push(if tableau.passes(trick, test).ok()? { lit } else { !lit });
            }
            Instruction::Ask(query) if self.pins_all => match trick.queries[query].1 {
                Query::Chance(ref test) => _ = self.test(test)?,
                Query::Chart(number) => _ = self.number(number, PACKET)?,
            },
            Instruction::Choose { from, to, of, .. } => _ = (self.pin_number(from, of)?, self.pin_number(to, of)?),
            Instruction::Move { count, of, to, arrival: Insertion::At(place), .. } => {
                _ = (self.pin_number(count, of)?, self.pin_number(place, to)?)
            }
            Instruction::ChooseDepth(number, of)
            | Instruction::Count(_, number, of)
            | Instruction::Note(_, number, of)
            | Instruction::Cut(number, of)
            | Instruction::Turn(number, of)
            | Instruction::Bury(number, of)
            | Instruction::Arrange(of, number)
            | Instruction::Move { count: number, of, .. }
            | Instruction::Deal { count: number, of, .. }
            | Instruction::Pick { count: number, of, .. }
            | Instruction::Gather { with: Some((_, number)), to: of, .. } => _ = self.pin_number(number, of)?,
            Instruction::TurnCard(card) | Instruction::TakeCard(card, _) => _ = self.card(card)?,
            Instruction::Swap([a, b]) => _ = (self.card(a)?, self.card(b)?),
            Instruction::Sort(of, order) => self.pin_sorted(after, of, order)?,
            Instruction::Take { count, feature, of, .. } => {
                let mut wanted = count.map_or(Some(i32::MAX), |count| self.pin_number(count, of))?;
                for &lying in tableau.pile(of) {
                    if wanted > 0 {
                        let has = self.has(lying, feature);
                        wanted -= self.pin(&has);
                    }
                }
            }
            Instruction::Say
            | Instruction::Gather { with: None, .. }
            | Instruction::CutForRiffle(..)
            | Instruction::Riffle(..)
            | Instruction::Shuffle(_)
            | Instruction::Faro { .. }
            | Instruction::Tell(_)
            | Instruction::Ask(_)
            | Instruction::Tally(_)
            | Instruction::Gap
            | Instruction::Round(..)
            | Instruction::Either(..)
            | Instruction::Jump(_) => {}
        }
        act.secret().map_or(Some(Yield::Nothing), |secret| self.told(&secret).map(Yield::Told))
    }

    /// Pins why each card of a sorted pile comes before the next.
    fn pin_sorted(&mut self, sorted: &Tableau, pile: PileIndex, order: SortOrder) -> Option<()> {
        let keys = [Quality::Suit, Quality::Rank, Quality::Face];
        let first = [SortOrder::Suit, SortOrder::Value, SortOrder::AsLaid].iter().position(|&it| it == order)?;
        for pair in sorted.pile(pile).windows(2) {
            for &key in &keys[first..] {
                let [a, b] = [pair[0].card(), pair[1].card()]
                    .map(|card| if key == Quality::Rank { self.value(card) } else { self.first_with(card, key) });
                let is_before = self.combined(a, &b, |a, b| Some(a.cmp(&b) as i32))?;
                if self.pin(&is_before) != 0 {
                    break;
                }
            }
        }
        Some(())
    }
}
