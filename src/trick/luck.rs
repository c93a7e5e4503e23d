//! Takes the steps of a trick by chance. All the cases of one line are equally likely.

use std::ops::RangeInclusive;

use dashu_int::UBig;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::tableau::Lying;
use super::{Instruction, SpectatorPick, Trick, TrickFault, TrickRun};
use crate::math::chance::{binomial, orders, ratio};

impl TrickRun {
    /// How many ways there are to finish a riffle or a pick that is next. It is 1 for any other step.
    pub(super) fn ways_to_finish(&self, trick: &Trick) -> u128 {
        match self.step(trick).map(|step| &step.act) {
            Some(&Instruction::Riffle(piles, _)) => {
                let [first, second] = piles.map(|pile| self.tableau.size(pile));
                binomial(first + second, first)
            }
            Some(&Instruction::Pick { count, of, .. }) if let Ok(Some(range)) = self.choice(trick) => {
                let left = self.tableau.left_to_pick(trick, count, of).unwrap_or(1);
                binomial(range.len() + left - 1, left)
            }
            _ => 1,
        }
    }

    /// How many ways there are to finish the line. A way that ends in a mistake counts as one.
    pub(super) fn cases_of_line(&self, trick: &Trick) -> UBig {
        let (act, Ok(range)) = (&trick.steps[self.at].act, self.choice(trick)) else { return UBig::ONE };
        match *act {
            Instruction::CutForRiffle(of, _) => UBig::ONE << self.tableau.size(of),
            Instruction::Shuffle(of) => orders(self.tableau.size(of)),
            Instruction::Riffle(..) | Instruction::Pick { .. } => self.ways_to_finish(trick).into(),
            _ if trick.may_choose_again(self.at) => range.unwrap_or(0..=0).map(|it| self.cases_after(trick, it)).sum(),
            _ => range.map_or(1, |range| range.len()).into(),
        }
    }

    fn cases_after(&self, trick: &Trick, pick: SpectatorPick) -> UBig {
        let mut next = *self;
        next.advance(trick, pick).map_or(UBig::ONE, |()| next.cases_of_line(trick))
    }

    /// One pick from the range of the next choice.
    pub fn by_chance(
        &self,
        trick: &Trick,
        range: RangeInclusive<SpectatorPick>,
        rng: &mut impl rand::Rng,
    ) -> SpectatorPick {
        let (tableau, last) = (&self.tableau, *range.end());
        match trick.steps[self.at].act {
            Instruction::Riffle(piles, _) => {
                let [first, second] = piles.map(|pile| tableau.size(pile));
                (rng.random_range(0..first + second) >= first).into()
            }
            Instruction::CutForRiffle(of, _) => {
                (rng.random::<u128>() & ((1 << tableau.size(of)) - 1)).count_ones() as u16
            }
            Instruction::Pick { count, of, .. } => {
                let left = tableau.left_to_pick(trick, count, of).unwrap_or(1) as u16;
                range.into_iter().find(|place| rng.random_range(0..last + left - place) < left).unwrap_or(last)
            }
            _ if trick.may_choose_again(self.at) => {
                let (all, mut left) = (self.cases_of_line(trick), rng.random::<f64>());
                let is_reached = |&pick: &SpectatorPick| {
                    left -= ratio(&self.cases_after(trick, pick), &all);
                    left < 0.0
                };
                range.into_iter().find(is_reached).unwrap_or(last)
            }
            _ => rng.random_range(range),
        }
    }

    /// Takes a whole step, and adds its picks to a list if there is one. It mixes a pile all at once, which is much
    /// quicker than card by card.
    pub(super) fn take_step_by_chance(
        &mut self,
        trick: &Trick,
        rng: &mut impl rand::Rng,
        mut picks: Option<&mut Vec<SpectatorPick>>,
    ) -> Result<(), TrickFault> {
        let before = picks.is_some().then_some(*self);
        let mixed = match trick.steps[self.at].act {
            Instruction::Shuffle(of) => {
                self.tableau.pile_mut(of).shuffle(rng);
                self.tableau.pile(of)
            }
            Instruction::Riffle(piles, to) => {
                let apart = self.tableau;
                let mut halves = piles.map(|pile| apart.pile(pile));
                let count = halves[0].len() + halves[1].len();
                self.tableau.gather(&piles, to);
                for (place, card) in self.tableau.pile_mut(to)[..count].iter_mut().enumerate() {
                    let half = &mut halves[usize::from(rng.random_range(0..count - place) >= halves[0].len())];
                    (*card, *half) = (half[0], &half[1..]);
                }
                &self.tableau.pile(to)[..count]
            }
            _ => {
                let pick = |run: &Self, range| {
                    Some(run.by_chance(trick, range, rng)).inspect(|&it| picks.iter_mut().for_each(|all| all.push(it)))
                };
                return self.take_step(trick, pick).map(drop);
            }
        };
        if let Some((picks, mut before)) = picks.zip(before) {
            picks.extend(before.mix_into(trick, mixed));
        }
        (self.at, self.taken) = (self.at + 1, self.taken + 1);
        Ok(())
    }

    /// Takes a riffle or a shuffle in the way that gives this order, and returns the picks.
    pub(super) fn mix_into(&mut self, trick: &Trick, order: &[Lying]) -> Vec<SpectatorPick> {
        let mut picks = Vec::new();
        _ = self.take_step(trick, |run, _| {
            let (pile, index) = run.tableau.find(order[picks.len()].card());
            picks.push(match trick.steps[run.at].act {
                Instruction::Riffle([first, _], _) => (pile != first).into(),
                _ => index as SpectatorPick,
            });
            picks.last().copied()
        });
        picks
    }
}

impl Trick {
    /// Whether the line of a step may have a choice after that step, as `bury any` has.
    fn may_choose_again(&self, at: usize) -> bool {
        let (act, next) = (&self.steps[at].act, || &self.steps[at + 1].act);
        matches!(act, Instruction::Either(..))
            || act.is_preamble() && (next().is_preamble() || matches!(next(), Instruction::Pick { .. }))
    }

    /// The choices of one case, or of as much of it as can be played.
    pub fn case_by_chance(&self, rng: &mut impl rand::Rng) -> (Vec<SpectatorPick>, TrickRun) {
        let (mut run, mut picks) = (TrickRun::new(self), Vec::new());
        while run.at < self.steps.len() && run.take_step_by_chance(self, rng, Some(&mut picks)).is_ok() {}
        (picks, run)
    }

    /// Roughly how long a step takes. One that handles many cards counts for more.
    pub(super) fn work_of(&self, act: &Instruction) -> u64 {
        use Instruction::{Ask, Claim, Deal, Riffle, Shuffle, Undo};
        let cards = self.cards.len() as u64;
        match act {
            Deal { count: super::Number::Fixed(count), .. } => 1 + u64::from(*count),
            Riffle(..) | Shuffle(_) | Deal { .. } | Undo(_) | Claim(_) | Ask(_) => cards,
            _ if act.leads_on() => 1 + cards / 8,
            _ => 1,
        }
    }
}
