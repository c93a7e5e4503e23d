//! The piles at one moment of one case. The prover copies it millions of times, so it is flat.

use std::ops::Range;

use super::{IN_HAND, MAX_CARDS, MAX_NAMES, Note, PileIndex, SLOTS, Trick};

/// A card, by its position as laid, and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lying(u8);

impl Lying {
    const UP: u8 = 0x80;

    pub(super) fn new(card: usize, is_up: bool) -> Self {
        Self(card as u8).turned_if(is_up)
    }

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
    pub(super) cards: [Lying; MAX_CARDS],
    pub(super) ends: [u8; IN_HAND + 1],
    pub(super) numbers: [u16; SLOTS],
    pub(super) notes: [Option<Noted>; MAX_NAMES],
    /// A claim was false when it was reached.
    pub has_failed: bool,
}

pub(super) const UNCHOSEN: u16 = u16::MAX;

/// Why a step cannot be done.
pub type Done<T> = Result<T, String>;

impl Tableau {
    pub fn laid(trick: &Trick) -> Self {
        Self {
            cards: std::array::from_fn(|card| Lying(card as u8)),
            ends: [trick.cards.len() as u8; _],
            numbers: [UNCHOSEN; _],
            notes: [None; _],
            has_failed: false,
        }
    }

    pub(super) fn span(&self, pile: PileIndex) -> Range<usize> {
        pile.checked_sub(1).map_or(0, |before| self.ends[before].into())..self.ends[pile].into()
    }

    pub fn pile(&self, pile: PileIndex) -> &[Lying] {
        &self.cards[self.span(pile)]
    }

    pub(super) fn pile_mut(&mut self, pile: PileIndex) -> &mut [Lying] {
        let span = self.span(pile);
        &mut self.cards[span]
    }

    pub fn size(&self, pile: PileIndex) -> usize {
        self.span(pile).len()
    }

    /// Whether a riffle, a shuffle or a pick has been begun and not finished.
    pub fn is_midway(&self) -> bool {
        self.size(IN_HAND) > 0
    }

    pub(super) fn all(&self) -> &[Lying] {
        &self.cards[..self.ends[IN_HAND].into()]
    }

    /// Whether every card has the same place and faces the same way.
    pub fn lies_as(&self, other: &Self) -> bool {
        (self.all(), self.ends) == (other.all(), other.ends)
    }

    pub fn noted(&self, note: Note) -> Option<usize> {
        self.notes[note].map(|noted| noted.card.into())
    }

    /// A card's position among all the cards.
    pub(super) fn index_of(&self, card: usize) -> usize {
        // A card that is looked for has usually been dealt off the packet, and so is near the end.
        self.all().iter().rposition(|it| it.card() == card).expect("no step loses a card")
    }

    /// A card's pile, and how many lie above it.
    pub fn find(&self, card: usize) -> (PileIndex, usize) {
        let index = self.index_of(card);
        let pile = self.ends.partition_point(|&end| usize::from(end) <= index);
        (pile, index - self.span(pile).start)
    }

    pub(super) fn turn(&mut self, pile: PileIndex, count: usize) {
        let block = &mut self.pile_mut(pile)[..count];
        block.reverse();
        block.iter_mut().for_each(|card| *card = card.turned_if(true));
    }

    /// Puts the piles under whatever is in the hand, and sets it all down.
    pub(super) fn gather(&mut self, piles: &[PileIndex], to: PileIndex) {
        for &pile in piles {
            self.take_in_hand(pile, 0..self.size(pile));
        }
        self.carry(IN_HAND, 0..self.size(IN_HAND), to, 0);
    }

    pub(super) fn take_in_hand(&mut self, from: PileIndex, block: Range<usize>) {
        self.carry(from, block, IN_HAND, self.size(IN_HAND));
    }

    /// Moves a block of one pile to lie under `depth` other cards of another pile, or of the same.
    pub(super) fn carry(&mut self, from: PileIndex, block: Range<usize>, to: PileIndex, depth: usize) {
        let (count, source, target) = (block.len(), self.span(from).start + block.start, self.span(to).start + depth);
        if to < from || to == from && target < source {
            self.cards[target..source + count].rotate_right(count);
            self.ends[to..from].iter_mut().for_each(|end| *end += count as u8);
        } else {
            self.cards[source..if to == from { target + count } else { target }].rotate_left(count);
            self.ends[from..to].iter_mut().for_each(|end| *end -= count as u8);
        }
    }
}
