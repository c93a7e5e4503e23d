//! What each step does to the cards, and what the spectator may choose in it.

use std::ops::RangeInclusive;

use super::tableau::{Done, Lying, Noted, UNCHOSEN};
use super::{
    DEPTH, Feature, IN_HAND, Insertion, Instruction, Note, Number, PACKET, PileEnd, PileIndex, SpectatorPick, Tableau,
    Trick,
};
use crate::text::{counted, quote};

impl Tableau {
    /// What the spectator may pick at this step, if it is theirs.
    pub fn choice(&self, trick: &Trick, act: &Instruction) -> Done<Option<RangeInclusive<SpectatorPick>>> {
        let (from, to) = match *act {
            Instruction::Choose { from, to, of, .. } => {
                match (self.number(trick, from, of)?, self.number(trick, to, of)?) {
                    (least, most) if least <= most => (least, most),
                    _ if to == Number::All => {
                        return Err(format!("There is nothing to choose: {}.", self.holds(trick, of)));
                    }
                    (least, most) => return Err(format!("There is no number from {least} to {most}.")),
                }
            }
            Instruction::ChooseDepth(count, of) => match self.size(of) - self.count(trick, count, of)? {
                rest @ 2.. => (1, rest - 1),
                _ => {
                    return Err(format!(
                        "“bury” needs one other card to go above and one to go below, but {}.",
                        self.holds(trick, of)
                    ));
                }
            },
            Instruction::Either(..) => (0, 1),
            Instruction::CutForRiffle(of, _) => (0, self.size(of)),
            Instruction::Riffle(piles, _) if self.have_cards(piles) => (0, 1),
            Instruction::Shuffle(of) if self.size(of) > 1 => (0, self.size(of) - 1),
            Instruction::Pick { count, of, .. } => match self.left_to_pick(trick, count, of)? {
                0 => return Ok(None),
                left => {
                    let last = if self.is_midway() { self.numbers[DEPTH].into() } else { 0 };
                    (last + 1, self.size(of) + self.size(IN_HAND) + 1 - left)
                }
            },
            _ => return Ok(None),
        };
        Ok(Some(from as SpectatorPick..=to as SpectatorPick))
    }

    fn have_cards(&self, piles: [PileIndex; 2]) -> bool {
        piles.iter().all(|&pile| self.size(pile) > 0)
    }

    pub fn left_to_pick(&self, trick: &Trick, count: Number, of: PileIndex) -> Done<usize> {
        match self.size(IN_HAND) {
            0 => self.count(trick, count, of),
            picked => Ok(self.number(trick, count, of)? - picked),
        }
    }

    /// Returns whether the step is over, which one that goes card by card is only at its last. A step that tests the
    /// cards is left to the run.
    pub fn handle(&mut self, trick: &Trick, act: &Instruction, pick: SpectatorPick) -> Done<bool> {
        let picked = usize::from(pick);
        match *act {
            Instruction::Choose { into, .. } => self.numbers[into] = pick,
            Instruction::ChooseDepth(..) => self.numbers[DEPTH] = pick,
            Instruction::Count(slot, number, of) => self.numbers[slot] = self.number(trick, number, of)? as u16,
            Instruction::Work(slot, number) => self.numbers[slot] = self.number(trick, number, PACKET)? as u16,
            Instruction::Note(note, place, of) => {
                self.notes[note] = Some(Noted { card: self.at(trick, place, of)?.card() as u8, is_earlier: false });
            }
            Instruction::Cut(count, of) => {
                let count = self.count(trick, count, of).map_err(|why| why + &self.spelling_hint(trick, count, of))?;
                self.pile_mut(of).rotate_left(count);
            }
            Instruction::Turn(count, of) => self.turn(of, self.count(trick, count, of)?),
            Instruction::TurnCard(card) => {
                let index = self.index_of(self.card(trick, card)?);
                self.cards[index] = self.cards[index].turned_if(true);
            }
            Instruction::Bury(count, of) => {
                self.carry(of, 0..self.count(trick, count, of)?, of, self.numbers[DEPTH].into());
                self.numbers[DEPTH] = UNCHOSEN;
            }
            Instruction::Move { count, of, from, to, arrival } => {
                let count = self.count(trick, count, of)?;
                let depth = self.depth(trick, arrival, to, if to == of { count } else { 0 })?;
                let start = if from == PileEnd::Top { 0 } else { self.size(of) - count };
                self.carry(of, start..start + count, to, depth);
            }
            Instruction::Deal { count, of, .. } => self.deal(act, self.count(trick, count, of)?),
            Instruction::Gather { ref piles, to, with: None } => self.gather(piles, to),
            Instruction::Gather { ref piles, to, with: Some((note, place)) } => {
                self.gather(&self.placing(trick, piles, note, self.number(trick, place, to)?)?, to)
            }
            Instruction::CutForRiffle(of, to) => self.carry(of, 0..picked, to, 0),
            Instruction::Riffle(piles, to) => {
                if self.have_cards(piles) {
                    self.take_in_hand(piles[picked], 0..1);
                }
                if self.have_cards(piles) {
                    return Ok(false);
                }
                self.gather(&piles, to);
            }
            Instruction::Shuffle(of) => {
                if self.size(of) > 1 {
                    self.take_in_hand(of, picked..picked + 1);
                }
                if self.size(of) > 1 {
                    return Ok(false);
                }
                self.gather(&[of], of);
            }
            Instruction::Pick { count, of, to } => {
                let left = self.left_to_pick(trick, count, of)?;
                if left > 0 {
                    let index = picked - 1 - self.size(IN_HAND);
                    self.take_in_hand(of, index..index + 1);
                }
                self.numbers[DEPTH] = if left > 1 { pick } else { UNCHOSEN };
                if left > 1 {
                    return Ok(false);
                }
                self.gather(&[], to);
            }
            Instruction::Faro { is_out, of, from } => self.faro(trick, is_out, of, from)?,
            Instruction::Sort(of, order) => self.pile_mut(of).sort_by_key(|it| trick.facts.sort_key(order, it.card())),
            Instruction::Arrange(of, number) => self.arrange(trick, of, self.number(trick, number, of)?)?,
            Instruction::Undo(ref step) => self.undo(trick, step)?,
            Instruction::Swap([a, b]) => {
                let [a, b] = [self.card(trick, a)?, self.card(trick, b)?].map(|card| self.index_of(card));
                self.cards.swap(a, b);
            }
            Instruction::TakeCard(card, to) => {
                let (of, index) = self.find(self.card(trick, card)?);
                self.carry(of, index..index + 1, to, 0);
            }
            Instruction::Take { count, feature, of, to } => self.take(trick, count, feature, of, to)?,
            Instruction::Say
            | Instruction::Gap
            | Instruction::Tell(_)
            | Instruction::Claim(_)
            | Instruction::Ask(_)
            | Instruction::Tally(_)
            | Instruction::If(..)
            | Instruction::Until(..)
            | Instruction::Round(..)
            | Instruction::Either(..)
            | Instruction::Jump(_) => {}
        }
        Ok(true)
    }

    /// The first cards of a deal.
    pub fn deal(&mut self, deal: &Instruction, count: usize) {
        let Instruction::Deal { of, from, ref to, turning, .. } = *deal else { return };
        for &to in to.iter().cycle().take(count.min(self.size(of))) {
            let index = if from == PileEnd::Top { 0 } else { self.size(of) - 1 };
            self.carry(of, index..index + 1, to, 0);
            self.turn(to, turning.into());
        }
    }

    fn undo(&mut self, trick: &Trick, step: &Instruction) -> Done<()> {
        match *step {
            Instruction::Move { count, of, from, to, arrival } => {
                let count = self.count(trick, count, to)?;
                let start = self.depth(trick, arrival, to, count)?;
                let depth = self.depth(trick, Insertion::End(from), of, if to == of { count } else { 0 })?;
                self.carry(to, start..start + count, of, depth);
            }
            Instruction::Deal { count, of, from, ref to, turning } => {
                for pile in (0..self.number(trick, count, of)?).rev().map(|dealt| to[dealt % to.len()]) {
                    if self.size(pile) == 0 {
                        return Err(format!("{} has too few cards to undo this deal.", quote(&trick.piles[pile])));
                    }
                    self.turn(pile, turning.into());
                    self.carry(pile, 0..1, of, self.depth(trick, Insertion::End(from), of, (pile == of).into())?);
                }
            }
            Instruction::Faro { of, .. } | Instruction::Arrange(of, _) => {
                // The step is done on cards that stand for their own places, to see where each has come from.
                let (before, mut places) = (self.cards, Self { cards: Self::laid(trick).cards, ..*self });
                places.handle(trick, step, 0)?;
                self.span(of).for_each(|place| self.cards[places.cards[place].card()] = before[place]);
            }
            _ => unreachable!("any other inverse is read as an ordinary step"),
        }
        Ok(())
    }

    /// How many cards of a pile are to lie above some that arrive, when so many of its own have been `lifted`.
    fn depth(&self, trick: &Trick, arrival: Insertion, to: PileIndex, lifted: usize) -> Done<usize> {
        let others = self.size(to) - lifted;
        match arrival {
            Insertion::End(PileEnd::Top) => Ok(0),
            Insertion::End(PileEnd::Bottom) => Ok(others),
            Insertion::At(place) => match self.number(trick, place, to)? {
                place if (1..=others + 1).contains(&place) => Ok(place - 1),
                place => Err(format!("The cards can go to a position from 1 to {}, but not to {place}.", others + 1)),
            },
        }
    }

    /// The piles in the order in which they are gathered, with the one that has a noted card at a place among them.
    fn placing(&self, trick: &Trick, piles: &[PileIndex], note: Note, place: usize) -> Done<Vec<PileIndex>> {
        let (mut piles, holder) = (piles.to_vec(), self.find(self.note(trick, note)?.card.into()).0);
        let lost = || format!("The card {} is not in any of those piles.", quote(&trick.notes[note]));
        let from = piles.iter().position(|&pile| pile == holder).ok_or_else(lost)?;
        if !(1..=piles.len()).contains(&place) {
            return Err(format!(
                "This step gathers {}, so there is no pile number {place}.",
                counted(piles.len(), "pile")
            ));
        }
        piles.remove(from);
        piles.insert(place - 1, holder);
        Ok(piles)
    }

    fn faro(&mut self, trick: &Trick, is_out: bool, of: PileIndex, from: Option<PileEnd>) -> Done<()> {
        let (before, span) = (self.cards, self.span(of));
        let is_odd = span.len() % 2 == 1;
        if is_odd && from.is_none() {
            let advice = "To allow an odd number, add “from the top” or “from the bottom”.";
            return Err(format!("A faro needs an even number of cards, but {}. {advice}", self.holds(trick, of)));
        }
        // The larger half of an odd pile gives both the top card and the bottom card.
        let keeps_top = is_out != (is_odd && from == Some(PileEnd::Bottom));
        let upper = (span.len() + usize::from(keeps_top)) / 2;
        for place in 0..span.len() {
            let half = if (place % 2 == 0) == keeps_top { 0 } else { upper };
            self.cards[span.start + place] = before[span.start + half + place / 2];
        }
        Ok(())
    }

    fn arrange(&mut self, trick: &Trick, of: PileIndex, number: usize) -> Done<()> {
        let orders = |cards: usize| (1..=cards).fold(1, usize::saturating_mul);
        let size = self.size(of);
        if !(1..=orders(size)).contains(&number) {
            return Err(format!("There is no order number {number}, because {}.", self.holds(trick, of)));
        }
        let mut before = number - 1;
        for place in 0..size {
            let of_the_rest = orders(size - place - 1);
            self.pile_mut(of)[place..=place + before / of_the_rest].rotate_right(1);
            before %= of_the_rest;
        }
        Ok(())
    }

    fn take(
        &mut self,
        trick: &Trick,
        count: Option<Number>,
        feature: Feature,
        of: PileIndex,
        to: PileIndex,
    ) -> Done<()> {
        let fits = |it: &Lying| feature.is_on(trick.cards[it.card()], it.is_up());
        let present = self.pile(of).iter().filter(|it| fits(it)).count();
        let count = count.map_or(Ok(present), |count| self.number(trick, count, of))?;
        if count > present {
            let (wanted, name) = (counted(count, "such card"), quote(&trick.piles[of]));
            return Err(format!("This step needs {wanted}, but {name} has {present}."));
        }
        while let Some(index) = self.pile(of).iter().position(fits).filter(|_| self.size(IN_HAND) < count) {
            self.take_in_hand(of, index..index + 1);
        }
        self.gather(&[], to);
        Ok(())
    }
}
