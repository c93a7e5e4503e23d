//! One case of a trick, taken a step at a time.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::{Instruction, Note, SpectatorPick, Tableau, Trick, TrickFault, TrickStep};
use crate::math::riffle::{self, Side};
use crate::text::{listed, quote};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrickRun {
    pub tableau: Tableau,
    /// The step that is next.
    pub at: usize,
}

/// What the spectator did at one line.
#[derive(Debug, PartialEq)]
pub struct SpectatorChoice {
    pub line: usize,
    /// `7`, `under 3` or `LRRL`
    pub choice: String,
    is_riffle: bool,
}

impl TrickRun {
    pub fn new(trick: &Trick) -> Self {
        Self { tableau: Tableau::laid(trick), at: 0 }
    }

    pub fn step<'a>(&self, trick: &'a Trick) -> Option<&'a TrickStep> {
        trick.steps.get(self.at)
    }

    /// Goes on until the step `until`, or a choice that `pick` leaves open. At a fault it stays before that step.
    pub fn play(
        &mut self,
        trick: &Trick,
        until: usize,
        mut pick: impl FnMut(&Self, RangeInclusive<SpectatorPick>) -> Option<SpectatorPick>,
    ) -> Result<(), TrickFault> {
        while let Some(step) = self.step(trick).filter(|_| self.at < until) {
            let fault = |message| TrickFault::at(step.line, message);
            let picked = match self.tableau.choice(trick, step).map_err(fault)? {
                Some(range) => pick(self, range.clone()).filter(|pick| range.contains(pick)),
                None => Some(0),
            };
            let Some(picked) = picked else { break };
            self.at += usize::from(self.tableau.apply(trick, step, picked).map_err(fault)?);
        }
        Ok(())
    }

    /// Each number is as likely as another, and so is each riffle.
    pub fn by_chance(
        &self,
        trick: &Trick,
        range: RangeInclusive<SpectatorPick>,
        rng: &mut impl rand::Rng,
    ) -> SpectatorPick {
        let Instruction::Riffle(piles, _) = trick.steps[self.at].act else { return rng.random_range(range) };
        let [first, second] = piles.map(|pile| self.tableau.pile(pile).len());
        (rng.random_range(0..first + second) >= first).into()
    }
}

impl Trick {
    /// The first claim that is false in a case, and the table on which it is.
    pub fn false_claim(&self, picks: &[SpectatorPick]) -> Option<(usize, Tableau)> {
        let (mut run, mut picks) = (TrickRun::new(self), picks.iter().copied());
        for (index, step) in self.steps.iter().enumerate() {
            run.play(self, index + 1, |_, _| picks.next()).ok()?;
            if let Instruction::Claim(claim) = step.act
                && run.tableau.has_failed
            {
                return Some((claim, run.tableau));
            }
        }
        None
    }

    /// Whether the spectator sees a noted card, which goes by its name.
    pub fn is_spectators(&self, note: Note) -> bool {
        self.notes[note].starts_with("your")
    }

    pub fn choices(&self, picks: &[SpectatorPick]) -> Vec<SpectatorChoice> {
        // Each step that has picks, with the sizes of its piles if it is a riffle.
        let mut made: Vec<(usize, Option<[usize; 2]>, Vec<SpectatorPick>)> = Vec::new();
        let mut picks = picks.iter().copied();
        _ = TrickRun::new(self).play(self, usize::MAX, |run, range| {
            let pick = picks.next().filter(|pick| range.contains(pick))?;
            match (made.last_mut(), &self.steps[run.at].act) {
                (Some((at, _, picks)), _) if *at == run.at => picks.push(pick),
                (_, Instruction::Riffle(piles, _)) => {
                    made.push((run.at, Some(piles.map(|pile| run.tableau.pile(pile).len())), vec![pick]))
                }
                _ => made.push((run.at, None, vec![pick])),
            }
            Some(pick)
        });
        let chosen = |(at, halves, picks): (usize, Option<[usize; 2]>, Vec<SpectatorPick>)| {
            let step = &self.steps[at];
            let choice = match halves {
                Some(halves) => {
                    let sides = [Side::Left, Side::Right];
                    let mut drops: Vec<Side> = picks.iter().map(|&pick| sides[usize::from(pick)]).collect();
                    for (side, size) in sides.into_iter().zip(halves) {
                        let left = size - drops.iter().filter(|&&it| it == side).count();
                        drops.extend(vec![side; left]);
                    }
                    riffle::spell(&drops)
                }
                None if matches!(step.act, Instruction::ChooseDepth(..)) => format!("under {}", picks[0]),
                None => picks[0].to_string(),
            };
            SpectatorChoice { line: step.line, choice, is_riffle: halves.is_some() }
        };
        made.into_iter().map(chosen).collect()
    }

    /// `7 for “cut any” and 2 for “deal any to a”`
    pub fn in_words(&self, picks: &[SpectatorPick]) -> String {
        const MOST: usize = 12;
        let choices = self.choices(picks);
        let key = |chosen: &SpectatorChoice| {
            if chosen.is_riffle { " (L is a card from the first pile, and R is a card from the second)" } else { "" }
        };
        let each =
            choices.iter().take(MOST).map(|it| format!("{} for {}{}", it.choice, quote(self.line(it.line)), key(it)));
        listed(each.chain((choices.len() > MOST).then(|| format!("{} more", choices.len() - MOST))))
    }

    /// Adds the choices that lead to a fault.
    pub(super) fn in_case(&self, mut fault: TrickFault, picks: Vec<SpectatorPick>) -> TrickFault {
        if !picks.is_empty() {
            fault.message += &format!(" This happens when the spectator chooses {}.", self.in_words(&picks));
        }
        TrickFault { picks: Some(picks), ..fault }
    }
}
