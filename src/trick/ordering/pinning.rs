//! What each step reads of the faces, and what it says of them.

use batsat::Lit;

use super::circuit::Varying;
use super::gaze::Gaze;
use crate::trick::{Claim, Insertion, Instruction, MAX_NAMES, PACKET, PileIndex, Quality, Query, SortOrder, Tableau};

/// What a step gives, beside its pins.
pub enum StepGist {
    Nothing,
    /// A name, and its number if that was worked out and not chosen.
    Named(usize, Option<Varying>),
    Told(Vec<Varying>),
    Claimed(Lit),
    /// An `is known` claim, and its answer.
    Known(usize, Vec<Varying>),
}

impl Gaze<'_, '_> {
    /// Pins all that decides what a step does. It has led to the table `after`.
    pub fn step(&mut self, act: &Instruction, after: &Tableau) -> Option<StepGist> {
        let (trick, tableau) = (self.trick, self.tableau);
        match *act {
            Instruction::Work(slot, number) => return Some(StepGist::Named(slot, Some(self.number(number, PACKET)?))),
            Instruction::Claim(claim) => {
                return match &trick.claims[claim].1 {
                    Claim::Known(secret) => self.told(secret).map(|answer| StepGist::Known(claim, answer)),
                    claim => self.test(claim).map(StepGist::Claimed),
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
            Instruction::Choose { into, from, to, of } => {
                _ = (self.pin_number(from, of)?, self.pin_number(to, of)?);
                return Some(if into < MAX_NAMES { StepGist::Named(into, None) } else { StepGist::Nothing });
            }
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
            Instruction::Undo(ref step) => return self.step(step, after),
            Instruction::Sort(of, order) => self.pin_sorted(after, of, order)?,
            // It does not matter where the cards are, if there are too few.
            Instruction::Take { count: Some(count), feature, of, .. } if self.pins_all => {
                self.pin_number(count, of)?;
                self.pins_all = false;
                self.count(feature, of).map(|present| self.pin(&present))?;
            }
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
        act.secret().map_or(Some(StepGist::Nothing), |secret| self.told(&secret).map(StepGist::Told))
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
