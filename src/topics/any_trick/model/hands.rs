//! What the hands do on the free table, as edits to the text.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::draft::Move;
use super::played::PlayedTrick;
use crate::Refusal;
use crate::cards::table::Spot;
use crate::trick::{Instruction, MAX_NAMES, PACKET, PileIndex, SpectatorPick, Trick, TrickRun, TrickStep, writing};

pub type Moves = Result<Vec<Move>, Refusal>;

/// The top of a pile, in the hand.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeldCards {
    pub pile: PileIndex,
    pub count: usize,
}

/// How often the spectator chooses an amount that is inside a repeat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rounds {
    Once,
    Each,
}

impl From<Spot<PileIndex>> for HeldCards {
    fn from(spot: Spot<PileIndex>) -> Self {
        Self { pile: spot.pile, count: spot.index + 1 }
    }
}

impl PlayedTrick {
    pub fn check_free(&self) -> Result<(), Refusal> {
        self.fault.clone().map_or(Ok(()), Err)?;
        Refusal::unless(self.riffling().is_none(), "Finish the riffle first.")
    }

    /// The moves to another text, if this case of it can be played. Its new choices are `given`, or left to chance.
    fn rewriting_with(
        &self,
        text: &str,
        given: impl FnMut(&TrickStep, &RangeInclusive<SpectatorPick>) -> Option<SpectatorPick>,
    ) -> Moves {
        self.check_free()?;
        let trick = self.trick.read_alike(text).map_err(plainly)?;
        let (picks, fault) = trick.same_case((&self.trick, &self.picks), given, &mut rand::rng());
        fault.map_or(Ok(()), |fault| Err(plainly(fault)))?;
        let case = (picks[..] != self.draft.picks[..]).then_some(Move::Case(picks));
        Ok(case.into_iter().chain([Move::edit(&self.draft.text, &writing::folded(text))]).collect())
    }

    pub fn rewriting(&self, text: &str) -> Moves {
        self.rewriting_with(text, |_, _| None)
    }

    pub fn doing(&self, step: &str) -> Moves {
        self.rewriting(&writing::with_step(&self.draft.text, step))
    }

    /// For a step with one choice.
    pub fn choosing(&self, step: &str, pick: usize) -> Moves {
        let last = self.trick.steps.iter().map(|step| step.line).max().unwrap_or(0);
        let text = writing::with_step(&self.draft.text, step);
        self.rewriting_with(&text, |step, _| (step.line > last).then_some(pick as SpectatorPick))
    }

    /// With another amount in a line.
    pub fn counting(&self, line: usize, amount: &str) -> Moves {
        self.rewriting(&self.with_amount(line, amount))
    }

    fn with_amount(&self, line: usize, amount: &str) -> String {
        writing::replaced(&self.draft.text, line, &[writing::with_amount(self.trick.line(line), amount)])
    }

    /// The ways to let the spectator choose between a pile of a line and another, each as the line that it makes. The
    /// cards stay as they lie.
    pub fn eithers(&self, line: usize) -> Vec<(String, Vec<Move>)> {
        let others = (0..self.trick.piles.len()).filter(|&pile| self.trick.can_name(pile));
        let offer = |written: String| {
            let text = writing::replaced(&self.draft.text, line, std::slice::from_ref(&written));
            let is_new = |step: &TrickStep| step.line == line && matches!(step.act, Instruction::Either(..));
            Some((written, self.rewriting_with(&text, |step, _| is_new(step).then_some(0)).ok()?))
        };
        others.flat_map(|other| self.trick.with_either(line, other)).filter_map(offer).take(MAX_NAMES).collect()
    }

    /// Other choices, and if a few tries find any, some that leave other numbers of cards in the piles.
    pub fn another_case(&self) -> Vec<SpectatorPick> {
        let tries = (20_000 / (self.run.taken as usize + self.picks.len() + 1)).clamp(1, 20);
        let cases = (0..tries).map(|_| self.trick.case_by_chance(&mut rand::rng()));
        let novelty = |(picks, run): &(Vec<SpectatorPick>, TrickRun)| {
            let differs = |pile| run.tableau.size(pile) != self.size(pile);
            ((0..self.trick.piles.len()).any(differs), *picks != self.picks)
        };
        cases.max_by_key(novelty).map(|(picks, _)| picks).unwrap_or_default()
    }

    /// `3 of a`, or `all`.
    pub fn spell(&self, HeldCards { pile, count }: HeldCards) -> String {
        let amount = if count == self.size(pile) && count > 1 { "all".to_owned() } else { count.to_string() };
        amount + &writing::of(&self.trick, pile)
    }

    /// Piles to deal to: those that are empty, and then new ones.
    pub fn free_names(&self) -> impl Iterator<Item = String> {
        let empty = (1..self.trick.piles.len()).filter(|&pile| self.size(pile) == 0 && self.trick.can_name(pile));
        empty.map(|pile| self.trick.piles[pile].clone()).chain(self.new_names())
    }

    pub fn new_names(&self) -> impl Iterator<Item = String> {
        let Trick { piles, notes, numbers, .. } = &*self.trick;
        let is_new = move |name: &String| ![piles, notes, numbers].iter().any(|names| names.contains(name));
        ('a'..='z').map(String::from).filter(is_new).take(MAX_NAMES - piles.len())
    }

    /// `to` may be one past the last pile, for a new one. In its own pile the block goes under `depth` cards.
    pub fn carrying(&self, block: HeldCards, to: PileIndex, depth: usize) -> Moves {
        let (from, cards) = (block.pile, self.spell(block));
        let onto = self.trick.piles.get(to).cloned().or_else(|| self.new_names().next()).unwrap_or_default();
        match self.trick.dealing_on(from, &onto, self.size(from) == 1) {
            _ if to == from && block.count + depth == self.size(from) => self.doing(&format!("cut {cards}")),
            _ if to == from => self.choosing(&format!("bury {cards}"), depth),
            Some((line, deal)) if block.count == 1 => {
                self.rewriting(&writing::replaced(&self.draft.text, line, &[deal]))
            }
            _ if block.count == 1 => self.doing(&format!("deal {cards} to {onto}")),
            _ if block.count == self.size(from) => self.doing(&format!("gather {} to {onto}", self.trick.piles[from])),
            _ => self.doing(&format!("move {cards} to {onto}")),
        }
    }

    /// The same as `doing`, by way of each card of a deal, so that the table deals them one by one.
    pub fn dealing(&self, step: &str) -> Moves {
        let whole = self.doing(step)?;
        let trick = self.trick.read_alike(&writing::with_step(&self.draft.text, step))?;
        let count = match trick.steps[self.trick.steps.len()..] {
            [ref only] if let Instruction::Deal { count, of, .. } = only.act => {
                self.run.tableau.number(&trick, count, of)
            }
            _ => return Ok(whole),
        };
        let so_far =
            |dealt: usize| writing::with_step(&self.draft.text, &writing::with_amount(step, &dealt.to_string()));
        let mut texts: Vec<String> =
            [self.draft.text.to_string()].into_iter().chain((1..count.unwrap_or(0)).map(so_far)).collect();
        texts.push(writing::folded(&writing::with_step(&self.draft.text, step)));
        let case = whole.into_iter().filter(|it| matches!(it, Move::Case(_)));
        Ok(case.chain(texts.windows(2).map(|pair| Move::edit(&pair[0], &pair[1]))).collect())
    }

    /// A block from a pile is riffled with the rest of it, and a whole pile with another.
    pub fn riffle(&self, block: HeldCards) -> Moves {
        let (names, mut text) = (&self.trick.piles, self.draft.text.to_string());
        let mut others = (0..names.len()).filter(|&pile| pile != block.pile && self.size(pile) > 0);
        let (first, second) = match others.next().filter(|_| block.count == self.size(block.pile)) {
            Some(other) if block.pile == PACKET => (names[other].clone(), &names[PACKET]),
            Some(other) => (names[block.pile].clone(), &names[other]),
            None => {
                let count = if block.count == self.size(block.pile) { block.count / 2 } else { block.count };
                Refusal::unless(count > 0, "A riffle needs two cards or more.")?;
                let half = self.free_names().next().unwrap_or_default();
                text =
                    writing::with_step(&text, &format!("move {} to {half}", self.spell(HeldCards { count, ..block })));
                (half, &names[block.pile])
            }
        };
        let mut moves = self.rewriting(&writing::with_step(&text, &format!("riffle {first} {second} to {second}")))?;
        moves.retain(|it| matches!(it, Move::Edit(..)));
        moves.push(Move::Riffle(self.picks.clone()));
        Ok(moves)
    }

    pub fn marking(&self, block: HeldCards) -> Moves {
        self.doing(&self.noting(block))
    }

    pub fn noting(&self, block: HeldCards) -> String {
        format!("note {} at {}", self.free_mark(), self.spell(block))
    }

    pub fn free_mark(&self) -> String {
        let names = ["yours", "mine", "third", "fourth"].map(String::from).into_iter();
        names
            .chain((5..).map(|number| format!("card{number}")))
            .find(|it| !self.trick.notes.contains(it))
            .unwrap_or_default()
    }

    /// Makes the amount of a line the spectator's, and leaves the cards as they lie.
    pub fn freeing(&self, line: usize, was: SpectatorPick, range: &str, rounds: Rounds) -> Moves {
        let (range, mut most) = (range.trim(), None);
        let is_choice = |step: &TrickStep, line| step.line == line && matches!(step.act, Instruction::Choose { .. });
        let in_each_round =
            self.rewriting_with(&self.with_amount(line, format!("any {range}").trim()), |step, range| {
                is_choice(step, line).then_some(was).inspect(|_| most = most.into_iter().chain([*range.end()]).min())
            });
        let Some(repeat) = self.trick.repeat_round(line).filter(|_| rounds == Rounds::Once) else {
            return in_each_round;
        };
        let name = self.free_number();
        let range = if range.is_empty() { format!("1-{}", most.unwrap_or(was)) } else { range.to_owned() };
        let choice = format!("choose {name} from {range}");
        let text = writing::with_step_after(&self.with_amount(line, &name), repeat - 1, &choice);
        self.rewriting_with(&text, |step, _| is_choice(step, repeat).then_some(was))
    }

    pub fn free_number(&self) -> String {
        let names = ["n", "m", "k"].map(String::from).into_iter().chain((4..).map(|number| format!("n{number}")));
        let is_new = |name: &String| !self.trick.numbers.contains(name) && !self.trick.piles.contains(name);
        names.into_iter().find(is_new).unwrap_or_default()
    }
}

/// Its line is one that has not been written yet.
fn plainly(fault: crate::trick::TrickFault) -> Refusal {
    Refusal::new(fault.message)
}
