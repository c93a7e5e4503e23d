//! Everything that a step reads. Both what may be forgotten and what must be decided go by this one list, so a step that
//! read anything else would let unequal tables merge.

use super::sight::Sight;
use crate::trick::pattern::PatternLayout;
use crate::trick::tableau::Lying;
use crate::trick::{Claim, DEPTH, Insertion, Instruction, NamePart, Note, Number, PileIndex, Quality, Secret, Slot};
use crate::trick::{Tableau, Term, Trick, WhichCard};

#[derive(Clone, Copy)]
pub enum Glance {
    Number(Slot),
    /// Only whether the name has been given.
    Named(Note),
    /// Where a noted card is.
    Place(Note),
    /// The same, for a plain claim that the card is at some place.
    ClaimedPlace(Note),
    Card(WhichCard, Sight),
    /// The whole pile that a card is in.
    Around(WhichCard, Sight),
    Pile(PileIndex, Sight, Grain),
}

/// The groups of a pile's cards within which the order makes no difference to a step.
#[derive(Clone, Copy)]
pub enum Grain {
    Whole,
    /// The whole pile too, of which only the strength in poker matters.
    Hand,
    Blocks(Number),
    EachCard,
}

/// What is of no consequence is still read, but only as far as it could be a mistake.
#[derive(Clone, Copy)]
pub struct Heed {
    /// It is not, once a case has failed.
    pub plain_claims: bool,
    /// They are not, with no `is known` claim to come.
    pub secrets: bool,
}

struct Glancer<'a, F> {
    trick: &'a Trick,
    report: F,
}

/// What a number or a card is found by comes before the glance that uses it.
pub fn each_glance(trick: &Trick, act: &Instruction, heed: Heed, report: impl FnMut(Glance)) {
    Glancer { trick, report }.step(act, heed);
}

pub fn each_glance_of_test(trick: &Trick, test: &Claim, report: impl FnMut(Glance)) {
    Glancer { trick, report }.test(test, true);
}

impl Glance {
    pub fn sight(self) -> Sight {
        match self {
            Self::Card(_, sight) | Self::Around(_, sight) | Self::Pile(_, sight, _) => sight,
            _ => Sight::NONE,
        }
    }

    /// The cards of which it sees something, in groups within which the order makes no difference. There are none where
    /// a card or a size is a mistake, which the step will say.
    pub fn groups<'a>(self, trick: &Trick, tableau: &'a Tableau) -> std::slice::Chunks<'a, Lying> {
        let holder = |card| Some(tableau.find(tableau.card(trick, card).ok()?));
        let whole = |pile| (tableau.pile(pile), usize::MAX);
        let seen = match self {
            _ if self.sight() == Sight::NONE => None,
            Self::Card(card, _) => holder(card).map(|(pile, at)| (&tableau.pile(pile)[at..=at], 1)),
            Self::Around(card, _) => holder(card).map(|it| whole(it.0)),
            Self::Pile(pile, _, Grain::Whole | Grain::Hand) => Some(whole(pile)),
            Self::Pile(pile, _, Grain::EachCard) => Some((tableau.pile(pile), 1)),
            Self::Pile(pile, _, Grain::Blocks(size)) => {
                tableau.number(trick, size, pile).ok().map(|size| (tableau.pile(pile), size.max(1)))
            }
            _ => None,
        };
        let (cards, size) = seen.unwrap_or((&[], 1));
        cards.chunks(size)
    }

    /// Whether it is of a real card, and not of the stand-in that has the same number.
    pub fn is_through_an_earlier_name(self, tableau: &Tableau) -> bool {
        matches!(self, Self::Card(WhichCard::Noted(note), _) if tableau.notes[note].is_some_and(|it| it.is_earlier))
    }
}

impl<F: FnMut(Glance)> Glancer<'_, F> {
    fn step(&mut self, act: &Instruction, heed: Heed) {
        match *act {
            Instruction::Choose { from, to, .. } => [from, to].into_iter().for_each(|it| self.number(it)),
            Instruction::Move { count, arrival: Insertion::At(place), .. } => {
                [count, place].into_iter().for_each(|it| self.number(it))
            }
            Instruction::Bury(count, _) | Instruction::Pick { count, .. } => {
                [count, Number::Chosen(DEPTH)].into_iter().for_each(|it| self.number(it))
            }
            Instruction::ChooseDepth(number, _)
            | Instruction::Count(_, number, _)
            | Instruction::Work(_, number)
            | Instruction::Note(_, number, _)
            | Instruction::Cut(number, _)
            | Instruction::Turn(number, _)
            | Instruction::Move { count: number, .. }
            | Instruction::Deal { count: number, .. }
            | Instruction::Tally(number)
            | Instruction::Arrange(_, number) => self.number(number),
            Instruction::Undo(ref step) => self.step(step, heed),
            Instruction::Round(slot, _) => self.number(Number::Chosen(slot)),
            Instruction::Gather { with: Some((note, place)), .. } => {
                self.place(WhichCard::Noted(note));
                self.number(place);
            }
            Instruction::TurnCard(card) | Instruction::TakeCard(card, _) => self.place(card),
            Instruction::Swap(cards) => cards.into_iter().for_each(|card| self.place(card)),
            // Twins keep their order, and they may differ in facing or in name.
            Instruction::Sort(of, _) if self.trick.facts.has_twins() => {
                self.pile(of, Sight::FACE | Sight::FACING, Grain::EachCard)
            }
            Instruction::Sort(of, _) => self.pile(of, Sight::FACE, Grain::Whole),
            Instruction::Take { count, feature, of, .. } => {
                count.into_iter().for_each(|count| self.number(count));
                self.pile(of, Sight::of_feature(feature), Grain::EachCard);
            }
            Instruction::Tell(ref secret) => self.secret(secret, heed.secrets),
            Instruction::Claim(claim) => match &self.trick.claims[claim].1 {
                Claim::Known(secret) => self.secret(secret, heed.secrets),
                claim => self.test(claim, heed.plain_claims || !claim.is_plain()),
            },
            Instruction::If(ref test, _) | Instruction::Until(ref test, _) => self.test(test, true),
            Instruction::Say
            | Instruction::Gather { with: None, .. }
            | Instruction::CutForRiffle(..)
            | Instruction::Riffle(..)
            | Instruction::Shuffle(_)
            | Instruction::Faro { .. }
            | Instruction::Gap
            | Instruction::Ask(_)
            | Instruction::Either(..)
            | Instruction::Jump(_) => {}
        }
    }

    fn number(&mut self, number: Number) {
        match number {
            Number::Fixed(_) | Number::All => {}
            Number::Chosen(slot) => (self.report)(Glance::Number(slot)),
            Number::Sum(sum) => self.trick.sums[sum].terms().for_each(|term| self.term(term)),
        }
    }

    fn term(&mut self, term: &Term) {
        match *term {
            Term::Number(number) | Term::Digits(number) | Term::FromBottom(number) => self.number(number),
            Term::Value(card) => self.card(card, Sight::VALUE),
            Term::Place(card) => self.place(card),
            Term::Letters(card, NamePart::Rank) => self.card(card, Sight::of_quality(Quality::Rank)),
            Term::Letters(card, NamePart::Suit) => self.card(card, Sight::of_quality(Quality::Suit)),
            Term::Letters(card, NamePart::Whole) | Term::StackNumber(card) => self.card(card, Sight::FACE),
            Term::Total(pile) => self.pile(pile, Sight::VALUE, Grain::Whole),
            Term::Count(feature, pile) => self.pile(pile, Sight::of_feature(feature), Grain::Whole),
            Term::LettersOfWords(_) | Term::Size(_) => {}
        }
    }

    fn card(&mut self, card: WhichCard, sight: Sight) {
        match card {
            WhichCard::Noted(note) => (self.report)(Glance::Named(note)),
            WhichCard::At(place, _) => self.number(place),
        }
        (self.report)(Glance::Card(card, sight));
    }

    fn place(&mut self, card: WhichCard) {
        self.card(card, Sight::NONE);
        if let WhichCard::Noted(note) = card {
            (self.report)(Glance::Place(note));
        }
    }

    fn pile(&mut self, pile: PileIndex, sight: Sight, grain: Grain) {
        (self.report)(Glance::Pile(pile, sight, grain));
    }

    fn test(&mut self, test: &Claim, is_heeded: bool) {
        let seen = |sight| if is_heeded { sight } else { Sight::NONE };
        match *test {
            Claim::At(card, place, of) => {
                self.card(card, seen(Sight::TWINS));
                self.card(WhichCard::At(place, of), seen(Sight::TWINS));
                if let WhichCard::Noted(note) = card
                    && is_heeded
                {
                    (self.report)(Glance::ClaimedPlace(note));
                }
            }
            Claim::FacesAlone(card) => {
                self.place(card);
                self.card(card, seen(Sight::FACING));
                (self.report)(Glance::Around(card, seen(Sight::FACING)));
            }
            Claim::Matches(cards, quality) => {
                cards.into_iter().for_each(|card| self.card(card, seen(Sight::of_quality(quality))))
            }
            Claim::Differ(size, of, quality) | Claim::Agree(size, of, quality) => {
                self.number(size);
                self.pile(of, seen(Sight::of_quality(quality)), Grain::Blocks(size));
            }
            Claim::ShowsAsMany(piles) => {
                piles.into_iter().for_each(|it| self.pile(it, seen(Sight::FACING), Grain::Whole))
            }
            Claim::Reads { pile, face_down, .. } => self.pile(
                pile,
                seen(if face_down { Sight::FACE | Sight::FACING } else { Sight::FACE }),
                Grain::EachCard,
            ),
            Claim::Hand(pile, _) => self.pile(pile, seen(Sight::FACE), Grain::Hand),
            Claim::Beats(piles) => piles.into_iter().for_each(|pile| self.pile(pile, seen(Sight::FACE), Grain::Whole)),
            Claim::Compares(a, _, b) => [a, b].into_iter().for_each(|number| self.number(number)),
            Claim::IsEven(number) => self.number(number),
            Claim::IsEmpty(_) => {}
            Claim::Same(cards) => {
                for card in cards {
                    self.place(card);
                    self.card(card, Sight::TWINS);
                }
            }
            Claim::Has(card, feature) => self.card(card, Sight::of_feature(feature)),
            Claim::In(card, _) => self.place(card),
            Claim::Follows(cards) => cards.into_iter().for_each(|card| self.place(card)),
            Claim::Shows(ref pattern) => {
                let (sight, grain) = match pattern.layout {
                    PatternLayout::Facing { alternates: false, .. } => (Sight::FACE | Sight::FACING, Grain::Whole),
                    PatternLayout::Facing { .. } => (Sight::FACE | Sight::FACING, Grain::EachCard),
                    _ => (Sight::FACE, Grain::EachCard),
                };
                (0..self.trick.piles.len()).for_each(|pile| self.pile(pile, sight, grain));
            }
            Claim::Not(ref test) => self.test(test, true),
            Claim::All(ref tests) | Claim::Any(ref tests) => tests.iter().for_each(|test| self.test(test, true)),
            Claim::Known(ref secret) => self.secret(secret, is_heeded),
        }
    }

    fn secret(&mut self, secret: &Secret, is_heeded: bool) {
        let seen = |sight| if is_heeded { sight } else { Sight::NONE };
        match *secret {
            Secret::Number(number) => self.number(number),
            Secret::Test(ref test) => self.test(test, is_heeded || !test.is_plain()),
            Secret::Card(card, quality) => self.card(card, seen(Sight::of_quality(quality))),
            Secret::Pile(pile, quality) => self.pile(pile, seen(Sight::of_quality(quality)), Grain::EachCard),
            Secret::Contents(pile) => self.pile(pile, seen(Sight::FACE), Grain::Whole),
            Secret::PileOf(card) if is_heeded => self.place(card),
            Secret::PileOf(card) => self.card(card, Sight::NONE),
            Secret::Order(pile) | Secret::Extremes(pile) => self.pile(pile, seen(Sight::VALUE), Grain::EachCard),
            Secret::View(pile) => self.pile(pile, seen(Sight::FACE | Sight::FACING), Grain::EachCard),
        }
    }
}
