//! The piles at one moment of one case, and what each step does to them. The prover copies it millions of times, so it
//! is flat.

use std::ops::{Range, RangeInclusive};

use super::{
    DEPTH, IN_HAND, Instruction, MAX_CARDS, MAX_NAMES, MAX_NUMBER, Note, Number, PACKET, PileIndex, ROUNDS, SLOTS,
    SpectatorPick, Trick, TrickStep,
};
use crate::text::{counted, quote};

/// A card, by its position as laid, and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lying(u8);

impl Lying {
    const UP: u8 = 0x80;

    pub fn card(self) -> usize {
        usize::from(self.0 & !Self::UP)
    }

    pub fn is_up(self) -> bool {
        self.0 & Self::UP != 0
    }

    pub(super) fn turned_if(self, turned: bool) -> Self {
        Self(self.0 ^ if turned { Self::UP } else { 0 })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Noted {
    pub card: u8,
    /// It was noted before a riffle that is not being laid out, and so is a real card and not a place in that riffle.
    pub is_earlier: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tableau {
    /// Pile after pile, each from its top.
    cards: [Lying; MAX_CARDS],
    pub(super) ends: [u8; IN_HAND + 1],
    pub(super) numbers: [u16; SLOTS],
    pub(super) notes: [Option<Noted>; MAX_NAMES],
    /// A claim was false when it was reached.
    pub has_failed: bool,
}

const UNCHOSEN: u16 = u16::MAX;

/// Why a step cannot be done.
pub type Done<T> = Result<T, String>;

impl Tableau {
    pub fn laid(trick: &Trick) -> Self {
        Self {
            cards: std::array::from_fn(|card| Lying(card as u8)),
            ends: [trick.cards.len() as u8; _],
            numbers: std::array::from_fn(|slot| if slot < ROUNDS { UNCHOSEN } else { 0 }),
            notes: [None; _],
            has_failed: false,
        }
    }

    fn span(&self, pile: PileIndex) -> Range<usize> {
        pile.checked_sub(1).map_or(0, |before| self.ends[before].into())..self.ends[pile].into()
    }

    pub fn pile(&self, pile: PileIndex) -> &[Lying] {
        &self.cards[self.span(pile)]
    }

    pub(super) fn all(&self) -> &[Lying] {
        &self.cards[..self.ends[IN_HAND].into()]
    }

    pub fn noted(&self, note: Note) -> Option<usize> {
        self.notes[note].map(|noted| noted.card.into())
    }

    /// A card's pile, and how many lie above it.
    pub fn find(&self, card: usize) -> (PileIndex, usize) {
        let index = self.all().iter().position(|it| it.card() == card).expect("no step loses a card");
        let pile = self.ends.partition_point(|&end| usize::from(end) <= index);
        (pile, index - self.span(pile).start)
    }

    pub(super) fn note(&self, trick: &Trick, note: Note) -> Done<Noted> {
        self.notes[note]
            .ok_or_else(|| format!("No “note” step has given the name {} to a card yet.", quote(&trick.notes[note])))
    }

    pub fn number(&self, trick: &Trick, number: Number, of: PileIndex) -> Done<usize> {
        match number {
            Number::Fixed(number) => Ok(number.into()),
            Number::All => Ok(self.span(of).len()),
            Number::Chosen(slot) if self.numbers[slot] != UNCHOSEN => Ok(self.numbers[slot].into()),
            Number::Chosen(slot) => Err(format!("The number {} has not been chosen yet.", quote(&trick.numbers[slot]))),
        }
    }

    fn holds(&self, trick: &Trick, pile: PileIndex) -> String {
        format!("{} has {}", quote(&trick.piles[pile]), counted(self.span(pile).len(), "card"))
    }

    /// A number of cards that the pile has.
    fn count(&self, trick: &Trick, number: Number, of: PileIndex) -> Done<usize> {
        match self.number(trick, number, of)? {
            count if count <= self.span(of).len() => Ok(count),
            count => Err(format!("This step needs {}, but {}.", counted(count, "card"), self.holds(trick, of))),
        }
    }

    pub fn skips(&self, step: &TrickStep) -> bool {
        step.only_after.is_some_and(|(slot, round)| self.numbers[slot] <= round)
    }

    /// What the spectator may pick at this step, if it is theirs.
    pub fn choice(&self, trick: &Trick, step: &TrickStep) -> Done<Option<RangeInclusive<SpectatorPick>>> {
        let (from, to) = match step.act {
            _ if self.skips(step) => return Ok(None),
            Instruction::Choose { from, to, of, .. } => {
                match (self.number(trick, from, of)?, self.number(trick, to, of)?) {
                    (least, most) if least <= most => (least, most),
                    _ if to == Number::All => {
                        return Err(format!("There is nothing to choose: {}.", self.holds(trick, of)));
                    }
                    (least, most) => return Err(format!("There is no number from {least} to {most}.")),
                }
            }
            Instruction::ChooseDepth(count, of) => match self.span(of).len() - self.count(trick, count, of)? {
                rest @ 2.. => (1, rest - 1),
                _ => {
                    return Err(format!(
                        "“bury” needs one other card to go above and one to go below, but {}.",
                        self.holds(trick, of)
                    ));
                }
            },
            Instruction::Riffle(piles, _) if piles.iter().all(|&pile| !self.span(pile).is_empty()) => (0, 1),
            _ => return Ok(None),
        };
        Ok(Some(from as SpectatorPick..=to as SpectatorPick))
    }

    /// Returns whether the step is over, which a riffle is only at its last drop.
    pub fn apply(&mut self, trick: &Trick, step: &TrickStep, pick: SpectatorPick) -> Done<bool> {
        match step.act {
            _ if self.skips(step) => {}
            Instruction::Say | Instruction::Gap => {}
            Instruction::Claim(claim) => self.has_failed |= !trick.holds(claim, self)?,
            Instruction::Choose { into, .. } => self.numbers[into] = pick,
            Instruction::ChooseDepth(..) => self.numbers[DEPTH] = pick,
            Instruction::Count(slot, number) => self.numbers[slot] = self.number(trick, number, PACKET)? as u16,
            Instruction::Work(slot, sum) => {
                let [a, b] = sum.terms().map(|term| self.number(trick, term, PACKET));
                let value = sum.of([a?, b?]);
                let fitted = u16::try_from(value).ok().filter(|&it| it <= MAX_NUMBER);
                self.numbers[slot] = fitted
                    .ok_or_else(|| format!("The result is {value}, but a number must be from 0 to {MAX_NUMBER}."))?;
            }
            Instruction::Note(note, place, of) => {
                let index = self
                    .count(trick, place, of)?
                    .checked_sub(1)
                    .ok_or("There is no card at position 0. The top card is at position 1.")?;
                self.notes[note] = Some(Noted { card: self.pile(of)[index].card() as u8, is_earlier: false });
            }
            Instruction::Cut(count, of) => {
                let count = self.count(trick, count, of)?;
                self.carry(of, count, of, self.span(of).len() - count);
            }
            Instruction::Turn(count, of) => self.turn(of, self.count(trick, count, of)?),
            Instruction::Bury(count, of) => {
                self.carry(of, self.count(trick, count, of)?, of, self.numbers[DEPTH].into())
            }
            Instruction::Move(count, of, to) => self.carry(of, self.count(trick, count, of)?, to, 0),
            Instruction::Deal { count, of, .. } => self.deal(&step.act, self.count(trick, count, of)?),
            Instruction::Gather { ref piles, to, with } => {
                let mut piles = piles.clone();
                if let Some((note, place)) = with {
                    let (holder, place) =
                        (self.find(self.note(trick, note)?.card.into()).0, self.number(trick, place, to)?);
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
                }
                self.gather(&piles, to);
            }
            Instruction::Riffle(piles, to) => {
                let have_cards = |tableau: &Self| piles.iter().all(|&pile| !tableau.span(pile).is_empty());
                if have_cards(self) {
                    self.carry(piles[usize::from(pick)], 1, IN_HAND, self.span(IN_HAND).len());
                }
                if have_cards(self) {
                    return Ok(false);
                }
                self.gather(&piles, to);
            }
            Instruction::Faro { is_out, of } => {
                let (before, span) = (self.cards, self.span(of));
                if span.len() % 2 == 1 {
                    return Err(format!("A faro needs an even number of cards, but {}.", self.holds(trick, of)));
                }
                for place in 0..span.len() {
                    let half = if (place % 2 == 0) == is_out { 0 } else { span.len() / 2 };
                    self.cards[span.start + place] = before[span.start + half + place / 2];
                }
            }
        }
        Ok(true)
    }

    /// The first cards of a deal.
    pub fn deal(&mut self, deal: &Instruction, count: usize) {
        let Instruction::Deal { of, ref to, turning, .. } = *deal else { return };
        for &to in to.iter().cycle().take(count.min(self.span(of).len())) {
            self.turn(of, turning.into());
            self.carry(of, 1, to, 0);
        }
    }

    fn turn(&mut self, pile: PileIndex, count: usize) {
        let start = self.span(pile).start;
        let block = &mut self.cards[start..start + count];
        block.reverse();
        block.iter_mut().for_each(|card| *card = card.turned_if(true));
    }

    /// Puts the piles under whatever is in the hand, and sets it all down.
    fn gather(&mut self, piles: &[PileIndex], to: PileIndex) {
        for &pile in piles {
            self.carry(pile, self.span(pile).len(), IN_HAND, self.span(IN_HAND).len());
        }
        self.carry(IN_HAND, self.span(IN_HAND).len(), to, 0);
    }

    /// Moves a block from the top of one pile to lie under `depth` cards of another, or of the same.
    fn carry(&mut self, from: PileIndex, count: usize, to: PileIndex, depth: usize) {
        let (source, target) = (self.span(from).start, self.span(to).start + depth);
        if to < from {
            self.cards[target..source + count].rotate_right(count);
            self.ends[to..from].iter_mut().for_each(|end| *end += count as u8);
        } else {
            self.cards[source..if to == from { target + count } else { target }].rotate_left(count);
            self.ends[from..to].iter_mut().for_each(|end| *end -= count as u8);
        }
    }
}
