//! What the steps that are still to come can tell about a table. It is worked out backwards from the end.

use super::glances::{Glance, Heed, each_glance};
use super::reach::{self, PileReach};
use super::sight::Sight;
use crate::trick::tableau::Lying;
use crate::trick::{DEPTH, IN_HAND, Instruction, MAX_NAMES, Note, Number, PileIndex};
use crate::trick::{Tableau, Trick, WhichCard};

/// A mask of slots or notes has a bit for each that will be read before it is next written.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Needs {
    pub numbers: u32,
    pub notes: u32,
    /// Those notes whose card is looked for among the piles.
    pub sought: u32,
    /// Those of which a plain claim asks a place.
    pub placed: u32,
    /// What may be looked at of a card that is now in a pile, wherever it goes.
    pub of_piles: [Sight; IN_HAND + 1],
    /// For each pile, the cards that this is true of. The others are never looked at.
    reach: [PileReach; IN_HAND + 1],
    /// What may be looked at of a card through its name.
    pub of_notes: [Sight; MAX_NAMES],
}

impl Needs {
    /// Before each step, and at the end. `heed` is asked for each step. The place of a `followed` card is always needed.
    pub fn of(trick: &Trick, heed: impl Fn(usize) -> Heed, followed: Option<Note>) -> Vec<Self> {
        let mut always = Self::default();
        followed.into_iter().for_each(|note| always.read(trick, Glance::Place(note)));
        let mut needs = vec![always; trick.steps.len() + 1];
        let has_loop = trick.has_loop();
        for pass in 0.. {
            let mut has_grown = false;
            for (at, step) in trick.steps.iter().enumerate().rev() {
                let mut now = if matches!(step.act, Instruction::Jump(_)) { always } else { needs[at + 1] };
                step.act.jump().into_iter().for_each(|to| now.join(&needs[to]));
                now.go_back(trick, &step.act, heed(at));
                now.join(&needs[at]);
                // A loop that takes cards off a pile reaches a little deeper in every pass.
                if pass > 3 {
                    now.reach.iter_mut().zip(needs[at].reach).for_each(|(now, before)| now.stop_growing(before));
                }
                has_grown |= std::mem::replace(&mut needs[at], now) != now;
            }
            if !(has_loop && has_grown) {
                break;
            }
        }
        needs
    }

    /// The cards of a pile that may yet be looked at there, or wherever they go.
    pub fn in_reach<'a>(&self, tableau: &'a Tableau, pile: PileIndex) -> &'a [Lying] {
        self.reach[pile].of(tableau, pile)
    }

    fn join(&mut self, other: &Self) {
        self.numbers |= other.numbers;
        self.notes |= other.notes;
        self.sought |= other.sought;
        self.placed |= other.placed;
        self.reach.iter_mut().zip(other.reach).for_each(|(own, other)| own.join(other));
        self.of_piles.iter_mut().zip(other.of_piles).for_each(|(own, other)| *own |= other);
        self.of_notes.iter_mut().zip(other.of_notes).for_each(|(own, other)| *own |= other);
    }

    /// From after a step to before it.
    fn go_back(&mut self, trick: &Trick, act: &Instruction, heed: Heed) {
        if let (Instruction::Gap, Some(gap)) = (act, &trick.gap) {
            loop {
                self.reach =
                    self.of_piles.map(|sight| if sight == Sight::NONE { PileReach::NONE } else { PileReach::WHOLE });
                let after = *self;
                for (_, acts) in &gap.candidates {
                    let mut before = after;
                    acts.iter().rev().for_each(|act| before.go_back(trick, act, heed));
                    self.join(&before);
                }
                if *self == after {
                    return;
                }
            }
        }
        reach::go_back(trick, act, &mut self.reach);
        self.follow_cards_back(trick, act);
        for (sight, reach) in self.of_piles.iter_mut().zip(&mut self.reach) {
            if *reach == PileReach::NONE || *sight == Sight::NONE {
                (*sight, *reach) = (Sight::NONE, PileReach::NONE);
            }
        }
        each_glance(trick, act, heed, |glance| self.read(trick, glance));
    }

    fn follow_cards_back(&mut self, trick: &Trick, act: &Instruction) {
        // Only a step that goes card by card can begin with cards in the hand.
        self.of_piles[IN_HAND] = Sight::NONE;
        match *act {
            Instruction::Choose { into, .. } | Instruction::Count(into, ..) | Instruction::Work(into, _) => {
                self.numbers &= !(1 << into)
            }
            Instruction::ChooseDepth(..) => self.numbers &= !(1 << DEPTH),
            Instruction::Note(note, place, of) => {
                let sight = std::mem::take(&mut self.of_notes[note]);
                self.see(of, sight, PileReach::to(trick, place));
                for mask in [&mut self.notes, &mut self.sought, &mut self.placed] {
                    *mask &= !(1 << note);
                }
            }
            Instruction::Move { count: Number::All, of, to, .. } => self.emptied(&[of], to),
            Instruction::Move { of, to, .. } | Instruction::Take { of, to, .. } | Instruction::CutForRiffle(of, to) => {
                self.flow(of, to)
            }
            Instruction::Deal { of, ref to, .. } => to.iter().for_each(|&to| self.flow(of, to)),
            Instruction::Undo(ref step) => match **step {
                Instruction::Move { of, to, .. } => self.flow(to, of),
                Instruction::Deal { of, ref to, .. } => to.iter().for_each(|&to| self.flow(to, of)),
                _ => {}
            },
            Instruction::Gather { ref piles, to, .. } => self.emptied(piles, to),
            Instruction::Riffle([first, second], to) => self.emptied(&[first, second, IN_HAND], to),
            Instruction::Pick { of, to, .. } => [of, IN_HAND].into_iter().for_each(|from| self.flow(from, to)),
            Instruction::TakeCard(card, to) => self.see_wherever(trick, card, self.of_piles[to]),
            Instruction::Swap(cards) => {
                let pile = |card| if let WhichCard::At(_, of) = card { of..of + 1 } else { 0..IN_HAND };
                let both = cards.into_iter().flat_map(pile).fold(Sight::NONE, |both, it| both | self.of_piles[it]);
                cards.into_iter().for_each(|card| self.see_wherever(trick, card, both));
            }
            // A name must stay with its card, so each card that has one is put in its place at once.
            Instruction::Shuffle(_) | Instruction::Sort(..) => {
                let is_seen = |&note: &usize| self.of_notes[note] != Sight::NONE;
                self.sought |= (0..MAX_NAMES).filter(is_seen).fold(self.placed, |mask, note| mask | 1 << note);
            }
            _ => {}
        }
    }

    fn flow(&mut self, from: PileIndex, to: PileIndex) {
        self.of_piles[from] |= self.of_piles[to];
    }

    fn emptied(&mut self, piles: &[PileIndex], to: PileIndex) {
        let sight = self.of_piles[to];
        piles.iter().for_each(|&pile| self.of_piles[pile] = sight);
    }

    /// In every pile that a card may be in.
    fn see_wherever(&mut self, trick: &Trick, card: WhichCard, sight: Sight) {
        match card {
            WhichCard::At(place, of) => self.see(of, sight, PileReach::to(trick, place)),
            WhichCard::Noted(_) => (0..IN_HAND).for_each(|pile| self.see(pile, sight, PileReach::WHOLE)),
        }
    }

    fn see(&mut self, pile: PileIndex, sight: Sight, reach: PileReach) {
        if sight != Sight::NONE {
            self.of_piles[pile] |= sight;
            self.reach[pile].join(reach);
        }
    }

    fn read(&mut self, trick: &Trick, glance: Glance) {
        match glance {
            Glance::Number(slot) => self.numbers |= 1 << slot,
            Glance::Named(note) => self.notes |= 1 << note,
            Glance::Place(note) => self.sought |= 1 << note,
            Glance::ClaimedPlace(note) => self.placed |= 1 << note,
            Glance::Card(card @ WhichCard::Noted(note), sight) => {
                self.of_notes[note] |= sight.without(Sight::FACING);
                // Whether a step turns it depends on where it is.
                if sight.has(Sight::FACING) {
                    self.sought |= 1 << note;
                    self.see_wherever(trick, card, Sight::FACING);
                }
            }
            Glance::Around(WhichCard::At(_, pile), sight) | Glance::Pile(pile, sight, _) => {
                self.see(pile, sight, PileReach::WHOLE)
            }
            Glance::Card(card, sight) | Glance::Around(card, sight) => self.see_wherever(trick, card, sight),
        }
        self.notes |= self.sought | self.placed;
    }
}
