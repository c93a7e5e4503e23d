//! What the magician knows of one table, and so which steps the magician can do there.

use std::collections::BTreeSet;

use super::{Familiarity, MagicianSight, SeenCard, SeenTable};
use crate::trick::{
    Claim, Insertion, Instruction, Note, Number, PACKET, PileIndex, Quality, Secret, Tableau, Term, Trick, WhichCard,
};

/// The sight of one table.
#[derive(Clone, Copy)]
pub struct Looking<'a> {
    pub(super) sight: &'a MagicianSight,
    pub(super) trick: &'a Trick,
    pub(super) tableau: &'a Tableau,
}

impl Looking<'_> {
    pub fn size(self, pile: PileIndex) -> Option<usize> {
        (!self.sight.uncounted.contains(&pile)).then(|| self.tableau.size(pile))
    }

    pub fn table(self) -> SeenTable {
        let seen = |card: usize, is_up: bool| {
            let (token, familiarity) = (self.sight.tokens[card], self.sight.cards[card]);
            let is_up = familiarity == Familiarity::Told || familiarity == Familiarity::Followed && is_up;
            let first_alike = usize::from(self.trick.facts.first_alike[card]);
            SeenCard { token, card: (familiarity != Familiarity::Lost).then_some(first_alike), is_up }
        };
        let cards = |pile| self.tableau.pile(pile).iter().map(|it| seen(it.card(), it.is_up())).collect();
        (0..self.trick.piles.len()).map(|pile| self.size(pile).map(|_| cards(pile))).collect()
    }

    /// Those with names, as far as the magician knows them.
    pub fn numbers(self) -> impl Iterator<Item = (usize, usize)> {
        let known = (0..self.trick.numbers.len()).filter(move |&slot| self.knows_slot(slot));
        known.filter_map(move |slot| Some((slot, self.tableau.number(self.trick, Number::Chosen(slot), PACKET).ok()?)))
    }

    pub fn knows_slot(self, slot: usize) -> bool {
        !self.sight.secret_numbers.contains(&slot)
    }

    pub fn knows_number(self, number: Number, of: PileIndex) -> bool {
        let Number::Sum(sum) = number else {
            return match number {
                Number::All => self.size(of).is_some(),
                Number::Chosen(slot) => self.knows_slot(slot),
                _ => true,
            };
        };
        let sums = &self.trick.sums;
        let is_it = |told: &Secret| matches!(*told, Secret::Number(Number::Sum(it)) if sums[it] == sums[sum]);
        self.sight.just_told.iter().any(is_it) || sums[sum].terms().all(|term| self.knows_term(term, of))
    }

    fn knows_term(self, term: &Term, of: PileIndex) -> bool {
        match *term {
            Term::Number(it) | Term::Digits(it) => self.knows_number(it, of),
            Term::FromBottom(it) => self.knows_number(it, of) && self.size(of).is_some(),
            Term::Value(card) | Term::StackNumber(card) | Term::Letters(card, _) => self.knows_face(card),
            Term::Place(card) => self.knows_place(card),
            Term::LettersOfWords(_) => true,
            Term::Size(pile) => self.size(pile).is_some(),
            Term::Total(pile) => self.knows_faces(pile),
            Term::Count(_, pile) => self.follows_all(pile),
        }
    }

    fn familiarity(self, card: WhichCard) -> Familiarity {
        let is_named = match card {
            WhichCard::Noted(note) => !self.sight.secret_notes.contains(&note),
            WhichCard::At(place, of) => self.knows_number(place, of),
        };
        let card = self.tableau.card(self.trick, card).ok().filter(|_| is_named);
        card.map_or(Familiarity::Lost, |card| self.sight.cards[card])
    }

    pub fn knows_face(self, card: WhichCard) -> bool {
        self.familiarity(card) != Familiarity::Lost
            || matches!(card, WhichCard::Noted(note) if !self.sight.secret_notes.contains(&note))
            || self.sight.just_told.contains(&Secret::Card(card, Quality::Face))
    }

    fn knows_place(self, card: WhichCard) -> bool {
        match card {
            WhichCard::At(place, of) => self.knows_number(place, of),
            WhichCard::Noted(_) => self.familiarity(card) == Familiarity::Followed || self.is_found_by_its_face(card),
        }
    }

    /// A card that is known by its face, in a pile whose faces have just been seen.
    fn is_found_by_its_face(self, card: WhichCard) -> bool {
        let Ok(found) = self.tableau.card(self.trick, card) else { return false };
        self.familiarity(card) == Familiarity::Told
            && self.sight.just_told.contains(&Secret::Pile(self.tableau.find(found).0, Quality::Face))
            && !self.trick.facts.has_twins()
    }

    /// The pile that the magician must look through, to learn the place of a card whose face is known.
    pub fn pile_to_search(self, note: Note) -> Option<PileIndex> {
        let is_lost = !self.sight.secret_notes.contains(&note) && !self.knows_place(WhichCard::Noted(note));
        self.tableau.noted(note).filter(|_| is_lost).map(|card| self.tableau.find(card).0)
    }

    fn has_only(self, pile: PileIndex, is_so: impl Fn(Familiarity) -> bool) -> bool {
        self.size(pile).is_some() && self.tableau.pile(pile).iter().all(|it| is_so(self.sight.cards[it.card()]))
    }

    fn knows_faces(self, pile: PileIndex) -> bool {
        self.has_only(pile, |it| it != Familiarity::Lost)
    }

    fn follows_all(self, pile: PileIndex) -> bool {
        self.has_only(pile, |it| it == Familiarity::Followed)
    }

    pub fn knows_test(self, test: &Claim) -> bool {
        let sight = self.sight;
        let is_told = sight.just_told.iter().any(|told| match (told, test) {
            (Secret::Test(told), _) => **told == *test,
            (Secret::PileOf(told), Claim::In(card, _)) => told == card,
            _ => false,
        });
        is_told
            || match *test {
                Claim::Compares(a, _, b) => self.knows_number(a, PACKET) && self.knows_number(b, PACKET),
                Claim::IsEven(it) => self.knows_number(it, PACKET),
                Claim::IsEmpty(pile) => self.size(pile).is_some(),
                Claim::Same(cards) | Claim::Matches(cards, _) => cards.iter().all(|&card| self.knows_face(card)),
                Claim::Has(card, _) => self.familiarity(card) == Familiarity::Followed,
                Claim::Not(ref test) => self.knows_test(test),
                Claim::All(ref tests) | Claim::Any(ref tests) => tests.iter().all(|test| self.knows_test(test)),
                _ => {
                    let has_no_secret = sight.secret_numbers.is_empty() && sight.secret_notes.is_empty();
                    has_no_secret && (0..self.trick.piles.len()).all(|pile| self.follows_all(pile))
                }
            }
    }

    /// Whether the magician knows enough to do a step. Whether it has a choice does not count.
    pub fn can_do(self, act: &Instruction) -> bool {
        // All of a pile can be moved without being counted.
        let amount = |count, of| count == Number::All || self.knows_number(count, of);
        let can_find = |card| matches!(card, WhichCard::At(Number::All, _)) || self.knows_place(card);
        match *act {
            Instruction::Cut(count, of)
            | Instruction::Turn(count, of)
            | Instruction::Bury(count, of)
            | Instruction::Note(_, count, of)
            | Instruction::Deal { count, of, .. }
            | Instruction::Pick { count, of, .. }
            | Instruction::Move { count, of, arrival: Insertion::End(_), .. } => amount(count, of),
            Instruction::Move { count, of, to, arrival: Insertion::At(place), .. } => {
                amount(count, of) && self.knows_number(place, to)
            }
            Instruction::Count(_, number, of) | Instruction::Arrange(of, number) => self.knows_number(number, of),
            Instruction::Undo(ref step) => self.can_do(step),
            Instruction::Work(_, number) => self.knows_number(number, PACKET),
            Instruction::Gather { ref piles, to, with: Some((note, place)) } => {
                let is_told = self.sight.just_told.contains(&Secret::PileOf(WhichCard::Noted(note)));
                (is_told || piles.len() == 1) && self.knows_number(place, to)
            }
            Instruction::Sort(of, _) => self.knows_faces(of),
            Instruction::Take { count, of, .. } => self.follows_all(of) && count.is_none_or(|it| amount(it, of)),
            Instruction::TurnCard(card) | Instruction::TakeCard(card, _) => can_find(card),
            Instruction::Swap(cards) => cards.into_iter().all(can_find),
            Instruction::If(ref test, _) | Instruction::Until(ref test, _) => self.knows_test(test),
            Instruction::Round(slot, _) => self.knows_slot(slot),
            _ => true,
        }
    }

    /// The piles that a card may be in. Inside a block that is not followed, the table says nothing of that.
    fn piles_with(self, card: WhichCard, is_in_block: bool) -> Vec<PileIndex> {
        match (card, self.tableau.card(self.trick, card)) {
            (WhichCard::At(_, of), _) => vec![of],
            (_, Ok(found)) if !is_in_block && self.knows_place(card) => vec![self.tableau.find(found).0],
            _ => (0..self.trick.piles.len()).filter(|&pile| is_in_block || self.size(pile) != Some(0)).collect(),
        }
    }

    /// The piles that a step takes cards from or mixes, and those that it puts cards on.
    pub(super) fn piles_in(self, act: &Instruction, is_in_block: bool) -> [Vec<PileIndex>; 2] {
        let with = |card| self.piles_with(card, is_in_block);
        match *act {
            Instruction::Cut(_, of)
            | Instruction::Turn(_, of)
            | Instruction::Bury(_, of)
            | Instruction::Shuffle(of)
            | Instruction::Faro { of, .. }
            | Instruction::Sort(of, _)
            | Instruction::Arrange(of, _) => [vec![of], vec![]],
            Instruction::Move { of, to, .. }
            | Instruction::Pick { of, to, .. }
            | Instruction::Take { of, to, .. }
            | Instruction::CutForRiffle(of, to) => [vec![of], if of == to { vec![] } else { vec![to] }],
            Instruction::Deal { of, ref to, .. } => [vec![of], to.clone()],
            Instruction::Gather { ref piles, to, .. } => [piles.clone(), vec![to]],
            Instruction::Riffle(piles, to) => [piles.to_vec(), vec![to]],
            Instruction::TurnCard(card) => [with(card), vec![]],
            Instruction::Swap([a, b]) => [[with(a), with(b)].concat(), vec![]],
            Instruction::TakeCard(card, to) => [with(card), vec![to]],
            Instruction::Undo(ref step) => match self.piles_in(step, is_in_block) {
                [from, to] if to.is_empty() => [from, to],
                [from, to] => [to, from],
            },
            _ => Default::default(),
        }
    }

    /// The piles whose sizes are not known after a step.
    pub(super) fn uncounted_after(self, act: &Instruction, is_watched: bool) -> BTreeSet<PileIndex> {
        let ([from, to], mut uncounted) = (self.piles_in(act, false), self.sight.uncounted.clone());
        let (is_emptied, is_amount_known) = match *act {
            Instruction::Gather { .. } | Instruction::Riffle(..) => {
                (true, from.iter().all(|&it| self.size(it).is_some()))
            }
            Instruction::Move { count, of, .. }
            | Instruction::Deal { count, of, .. }
            | Instruction::Pick { count, of, .. }
            | Instruction::Take { count: Some(count), of, .. } => (count == Number::All, self.knows_number(count, of)),
            Instruction::TakeCard(..) if from.len() > 1 => {
                uncounted.extend(&from);
                (false, true)
            }
            Instruction::TakeCard(..) => (false, true),
            _ => (false, is_watched),
        };
        if !to.is_empty() && !is_amount_known {
            uncounted.extend(from.iter().chain(&to));
        }
        if is_emptied && !to.is_empty() {
            uncounted.retain(|pile| !from.contains(pile) || to.contains(pile));
        }
        uncounted
    }
}
