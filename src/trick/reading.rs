//! The numbers and the cards that a line names, as they are on one table.

use super::tableau::{Done, Lying, Noted, UNCHOSEN};
use super::{MAX_NUMBER, NamePart, Note, Number, PileIndex, Quality, Tableau, Term, Trick, WhichCard};
use crate::cards::table::Face;
use crate::text::{counted, quote};

impl Tableau {
    pub(super) fn note(&self, trick: &Trick, note: Note) -> Done<Noted> {
        self.notes[note]
            .ok_or_else(|| format!("No “note” step has given the name {} to a card yet.", quote(&trick.notes[note])))
    }

    /// Its position as laid.
    pub fn card(&self, trick: &Trick, which: WhichCard) -> Done<usize> {
        match which {
            WhichCard::Noted(note) => Ok(self.note(trick, note)?.card.into()),
            WhichCard::At(_, of) if self.size(of) == 0 => {
                Err(format!("This line needs a card of {}, which has no cards here.", quote(&trick.piles[of])))
            }
            WhichCard::At(place, of) => Ok(self.at(trick, place, of)?.card()),
        }
    }

    pub(super) fn lying(&self, trick: &Trick, which: WhichCard) -> Done<Lying> {
        Ok(self.cards[self.index_of(self.card(trick, which)?)])
    }

    pub(super) fn at(&self, trick: &Trick, place: Number, of: PileIndex) -> Done<Lying> {
        let index = self.count(trick, place, of)?.checked_sub(1);
        Ok(self.pile(of)[index.ok_or("There is no card at position 0. The top card is at position 1.")?])
    }

    /// A number that a step can use.
    pub fn number(&self, trick: &Trick, number: Number, of: PileIndex) -> Done<usize> {
        match self.result(trick, number, of)? {
            result if (0..=MAX_NUMBER.into()).contains(&result) => Ok(result as usize),
            result => Err(format!("The result is {result}, but a number must be from 0 to {MAX_NUMBER}.")),
        }
    }

    /// A number of cards that the pile has.
    pub(super) fn count(&self, trick: &Trick, number: Number, of: PileIndex) -> Done<usize> {
        match self.number(trick, number, of)? {
            count if count <= self.size(of) => Ok(count),
            count => Err(format!("This step needs {}, but {}.", counted(count, "card"), self.holds(trick, of))),
        }
    }

    /// For a cut that fails only because a word has more letters than the pile has cards.
    pub(super) fn spelling_hint(&self, trick: &Trick, number: Number, of: PileIndex) -> String {
        let is_letters = |term: &Term| matches!(term, Term::Letters(..) | Term::LettersOfWords(_));
        let is_spelled = matches!(number, Number::Sum(sum) if trick.sums[sum].terms().any(is_letters));
        match is_spelled && self.size(of) > 0 && self.number(trick, number, of).is_ok() {
            true => format!(" To count some cards again, add “mod size of {}”.", trick.piles[of]),
            false => String::new(),
        }
    }

    pub(super) fn holds(&self, trick: &Trick, pile: PileIndex) -> String {
        format!("{} has {}", quote(&trick.piles[pile]), counted(self.size(pile), "card"))
    }

    /// A number that may be compared or told, however large or small it is.
    pub fn result(&self, trick: &Trick, number: Number, of: PileIndex) -> Done<i32> {
        match number {
            Number::Fixed(number) => Ok(number.into()),
            Number::All => Ok(self.size(of) as i32),
            Number::Chosen(slot) if self.numbers[slot] != UNCHOSEN => Ok(self.numbers[slot].into()),
            Number::Chosen(slot) => {
                let name = trick.numbers.get(slot).map_or("any", String::as_str);
                Err(format!("The number {} has not been chosen yet.", quote(name)))
            }
            Number::Sum(sum) => {
                let sum = &trick.sums[sum];
                let first = self.term(trick, &sum.first, of)?;
                sum.rest.iter().try_fold(first, |so_far, (sign, term)| sign.of(so_far, self.term(trick, term, of)?))
            }
        }
    }

    pub(super) fn term(&self, trick: &Trick, term: &Term, of: PileIndex) -> Done<i32> {
        let value = |card: usize| i32::from(trick.facts.values[card]);
        Ok(match *term {
            Term::Number(number) => self.result(trick, number, of)?,
            Term::Digits(number) => digit_sum(self.result(trick, number, of)?),
            Term::FromBottom(number) => (self.size(of) + 1 - self.count(trick, number, of)?) as i32,
            Term::Value(card) => value(self.card(trick, card)?),
            Term::Place(card) => self.find(self.card(trick, card)?).1 as i32 + 1,
            Term::StackNumber(card) => i32::from(trick.facts.first_alike[self.card(trick, card)?]) + 1,
            Term::Letters(card, part) => part.letters(trick.cards[self.card(trick, card)?]),
            Term::LettersOfWords(ref words) => letters(words),
            Term::Size(pile) => self.size(pile) as i32,
            Term::Total(pile) => self.pile(pile).iter().map(|it| value(it.card())).sum(),
            Term::Count(feature, pile) => {
                self.pile(pile).iter().filter(|it| feature.is_on(trick.cards[it.card()], it.is_up())).count() as i32
            }
        })
    }
}

impl NamePart {
    pub(super) fn letters(self, face: Face) -> i32 {
        letters(&match self {
            Self::Rank => Quality::Rank.in_words(face),
            Self::Suit => Quality::Suit.in_words(face),
            Self::Whole => face.name(),
        })
    }
}

fn letters(words: &str) -> i32 {
    words.chars().filter(|it| it.is_alphanumeric()).count() as i32
}

pub(super) fn digit_sum(number: i32) -> i32 {
    let rests = std::iter::successors(Some(number.unsigned_abs()), |&rest| (rest > 9).then_some(rest / 10));
    rests.map(|rest| (rest % 10) as i32).sum()
}
