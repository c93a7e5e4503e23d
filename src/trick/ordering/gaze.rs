//! Reads the numbers and the tests of one table for every order at once. A card of a table is its starting place, so
//! the table is the same in every order that has given the same numbers to the steps so far. Those are the `pins`.

use batsat::Lit;

use super::circuit::{Circuit, Varying};
use super::hands::HandGates;
use super::stock::Stock;
use crate::cards::table::Face;
use crate::trick::checks::{Check, Test};
use crate::trick::reading::digit_sum;
use crate::trick::tableau::Lying;
use crate::trick::{Claim, Feature, Number, PACKET, PileIndex, Quality, Tableau, Term, Trick, WhichCard};

/// Two numbers with more pairs of values than this are not combined in every way. The first is pinned.
const MOST_PAIRS: usize = 5000;

/// Where one of its methods gives None, that is a mistake in the order that is being tried.
pub struct Gaze<'g, 'a> {
    pub circuit: &'g mut Circuit<'a>,
    pub stock: &'g mut Stock,
    /// As it was given.
    pub given: &'g Trick,
    /// In the order that is being tried.
    pub trick: &'g Trick,
    pub tableau: &'g Tableau,
    /// For each name, what a `let` has made it.
    pub worked: &'g [Option<Varying>],
    /// All that has been read is right for the orders in which these hold, as they do in the present one.
    pub pins: Vec<Lit>,
    /// At a mistake, since that may come of anything that is read.
    pub pins_all: bool,
}

impl Gaze<'_, '_> {
    pub fn pin(&mut self, varying: &Varying) -> i32 {
        self.pins.push(self.circuit.is(varying, varying.now));
        varying.now
    }

    fn pinned_if(&mut self, is_pinned: bool, varying: Varying) -> Varying {
        if !is_pinned {
            return varying;
        }
        let now = self.pin(&varying);
        self.circuit.fixed(now)
    }

    fn read(&mut self, card: usize, of: impl Fn(usize) -> i32) -> Varying {
        let read = self.stock.read(self.circuit, card, of);
        self.pinned_if(self.pins_all, read)
    }

    fn face(&mut self, card: usize, of: impl Fn(Face) -> i32) -> Varying {
        let given = self.given;
        self.read(card, |card| of(given.cards[card]))
    }

    pub fn value(&mut self, card: usize) -> Varying {
        let given = self.given;
        self.read(card, |card| given.facts.values[card].into())
    }

    /// It is fit only to be compared with that of another card. Without twins, no face needs to be read for that.
    pub fn quality(&mut self, card: usize, quality: Quality) -> Varying {
        match quality {
            Quality::Face if !self.given.facts.has_twins() => self.circuit.fixed(card as i32),
            _ => self.face(card, |face| quality.of(face) as i32),
        }
    }

    pub fn has(&mut self, lying: Lying, feature: Feature) -> Varying {
        self.face(lying.card(), |face| feature.is_on(face, lying.is_up()).into())
    }

    /// The first starting place whose card agrees with this one.
    pub fn first_with(&mut self, card: usize, quality: Quality) -> Varying {
        let (own, mut first) = (self.quality(card, quality), Varying { now: card as i32, ways: Vec::new() });
        let mut is_later = self.circuit.truth(true);
        for place in 0..=card {
            let other = self.quality(place, quality);
            let agrees = self.circuit.same(&own, &other);
            let is_first = self.circuit.all([is_later, agrees]);
            first.ways.extend((is_first != self.circuit.truth(false)).then_some((place as i32, is_first)));
            is_later = self.circuit.all([is_later, !agrees]);
            if own.now == other.now {
                first.now = first.now.min(place as i32);
            }
        }
        first
    }

    pub fn combined(&mut self, a: Varying, b: &Varying, of: impl Fn(i32, i32) -> Option<i32>) -> Option<Varying> {
        let a = self.pinned_if(a.ways.len() * b.ways.len() > MOST_PAIRS, a);
        self.circuit.combined(&a, b, of)
    }

    pub fn total(&mut self, parts: Vec<Varying>) -> Option<Varying> {
        parts.iter().try_fold(self.circuit.fixed(0), |total, part| self.combined(total, part, i32::checked_add))
    }

    pub fn count(&mut self, feature: Feature, pile: PileIndex) -> Option<Varying> {
        if let Feature::FaceUp | Feature::FaceDown = feature {
            let count = self.tableau.term(self.trick, &Term::Count(feature, pile), pile).ok()?;
            return Some(self.circuit.fixed(count));
        }
        self.total_of_pile(pile, |face, _| feature.is_on(face, false).into())
    }

    /// `of` is given a card's face and value. All the cards have the same total in every order, so a large pile is known
    /// by the cards that it lacks.
    fn total_of_pile(&mut self, pile: PileIndex, of: impl Fn(Face, u16) -> i32) -> Option<Varying> {
        let (given, tableau) = (self.given, self.tableau);
        let (all, of) = (0..given.cards.len(), |card: usize| of(given.cards[card], given.facts.values[card]));
        let is_large = tableau.size(pile) * 2 > all.len();
        let cards = all.clone().filter(|&card| (tableau.find(card).0 == pile) != is_large);
        let parts = cards.map(|card| self.read(card, of)).collect();
        let (total, whole) = (self.total(parts)?, all.map(of).sum::<i32>());
        Some(if is_large { self.circuit.mapped(&total, |lacking| whole - lacking) } else { total })
    }

    pub fn pin_number(&mut self, number: Number, of: PileIndex) -> Option<i32> {
        self.number(number, of).map(|number| self.pin(&number))
    }

    pub fn card(&mut self, which: WhichCard) -> Option<usize> {
        if let WhichCard::At(place, of) = which {
            self.pin_number(place, of)?;
        }
        self.tableau.card(self.trick, which).ok()
    }

    pub fn number(&mut self, number: Number, of: PileIndex) -> Option<Varying> {
        let (trick, worked) = (self.trick, self.worked);
        match number {
            Number::Chosen(slot) if let Some(Some(worked)) = worked.get(slot) => {
                Some(self.pinned_if(self.pins_all, worked.clone()))
            }
            Number::Sum(sum) => {
                let first = self.term(&trick.sums[sum].first, of)?;
                trick.sums[sum].rest.iter().try_fold(first, |so_far, (sign, term)| {
                    let term = self.term(term, of)?;
                    self.combined(so_far, &term, |a, b| sign.of(a, b).ok())
                })
            }
            _ => Some(self.circuit.fixed(self.tableau.result(trick, number, of).ok()?)),
        }
    }

    fn term(&mut self, term: &Term, of: PileIndex) -> Option<Varying> {
        let tableau = self.tableau;
        match *term {
            Term::Number(number) => return self.number(number, of),
            Term::Digits(number) => return self.number(number, of).map(|it| self.circuit.mapped(&it, digit_sum)),
            Term::Value(card) => return self.card(card).map(|card| self.value(card)),
            Term::Letters(card, part) => return self.card(card).map(|card| self.face(card, |it| part.letters(it))),
            Term::StackNumber(card) => {
                let first = self.card(card).map(|card| self.first_with(card, Quality::Face))?;
                return Some(self.circuit.mapped(&first, |place| place + 1));
            }
            Term::Total(pile) => return self.total_of_pile(pile, |_, value| value.into()),
            Term::Count(feature, pile) => return self.count(feature, pile),
            Term::FromBottom(number) => _ = self.pin_number(number, of)?,
            Term::Place(card) => _ = self.card(card)?,
            Term::LettersOfWords(_) | Term::Size(_) => {}
        }
        Some(self.circuit.fixed(tableau.term(self.trick, term, of).ok()?))
    }

    pub fn test(&mut self, test: &Claim) -> Option<Lit> {
        let truth = match *test {
            Claim::Compares(a, comparison, b) => {
                let (a, b) = (self.number(a, PACKET)?, self.number(b, PACKET)?);
                self.combined(a, &b, |a, b| Some(comparison.holds(a, b).into()))?
            }
            Claim::IsEven(number) => {
                self.number(number, PACKET).map(|it| self.circuit.mapped(&it, |it| (it % 2 == 0).into()))?
            }
            Claim::Has(which, feature) => {
                self.card(which)?;
                self.has(self.tableau.lying(self.trick, which).ok()?, feature)
            }
            Claim::Same(cards) => return self.test(&Claim::Matches(cards, Quality::Face)),
            Claim::Not(ref test) => return self.test(test).map(|lit| !lit),
            Claim::All(ref tests) => return self.any_of(tests, false).map(|lit| !lit),
            Claim::Any(ref tests) => return self.any_of(tests, true),
            _ => return self.of_places(test),
        };
        Some(self.circuit.is(&truth, 1))
    }

    /// Whether one of the tests has this result.
    fn any_of(&mut self, tests: &[Claim], result: bool) -> Option<Lit> {
        let mut lits = Vec::new();
        for test in tests {
            // The present order may stop before a test that would be a mistake. Nothing is known of such a test.
            let Some(lit) = self.test(test) else {
                lits.push((!self.pins_all).then(|| self.circuit.clauses.unknown())?);
                break;
            };
            lits.push(if result { lit } else { !lit });
            if lit == self.circuit.truth(result) {
                break;
            }
        }
        Some(self.circuit.any(lits))
    }

    /// A test whose numbers only say which cards it is about.
    fn of_places(&mut self, test: &Claim) -> Option<Lit> {
        match *test {
            Claim::At(card, place, of) => _ = (self.card(card)?, self.pin_number(place, of)?),
            Claim::FacesAlone(card) | Claim::In(card, _) => _ = self.card(card)?,
            Claim::Matches([a, b], _) | Claim::Follows([a, b]) => _ = (self.card(a)?, self.card(b)?),
            Claim::Differ(size, of, _) | Claim::Agree(size, of, _) => _ = self.pin_number(size, of)?,
            _ => {}
        }
        if !test.is_plain() {
            return Some(self.circuit.truth(self.tableau.passes(self.trick, test).ok()?));
        }
        let checks = self.tableau.checks(self.trick, test).ok()?;
        let each: Vec<Lit> = checks.iter().enumerate().map(|(index, check)| self.check(check, index)).collect();
        Some(self.circuit.all(each))
    }

    /// Whether a card is right for its position in a `reads`, which lists a face, or else in an `is as laid`.
    pub fn is_listed(&mut self, card: usize, index: usize, face: Option<Face>) -> Lit {
        let (own, wanted) = match face {
            Some(wanted) => (self.face(card, |face| (face == wanted).into()), self.circuit.fixed(1)),
            None => (self.quality(card, Quality::Face), self.quality(index, Quality::Face)),
        };
        self.circuit.same(&own, &wanted)
    }

    fn check(&mut self, check: &Check, index: usize) -> Lit {
        let cards: Vec<usize> = check.members.iter().map(|it| it.lying.card()).collect();
        match check.test {
            Test::Is { face_down: true, .. } if check.members[0].lying.is_up() => self.circuit.truth(false),
            Test::Is { face, face_down } => self.is_listed(cards[0], index, (!face_down).then_some(face)),
            Test::Alike(quality) => {
                let seen = self.qualities(&cards, quality);
                let each: Vec<Lit> = seen.windows(2).map(|pair| self.circuit.same(&pair[0], &pair[1])).collect();
                self.circuit.all(each)
            }
            Test::Differ(quality) => {
                let seen = self.qualities(&cards, quality);
                self.circuit.all_differ(&seen)
            }
            Test::Hand(range) => self.hand(&cards).is_within(self.circuit, range),
            Test::Beats => {
                let [winner, loser] = [&cards[..5], &cards[5..]].map(|cards| self.hand(cards));
                winner.beats(self.circuit, &loser)
            }
            Test::Never | Test::Alone | Test::AsManyUp => {
                self.circuit.truth(check.test.holds(self.trick, &check.members))
            }
        }
    }

    fn qualities(&mut self, cards: &[usize], quality: Quality) -> Vec<Varying> {
        cards.iter().map(|&card| self.quality(card, quality)).collect()
    }

    fn hand(&mut self, cards: &[usize]) -> HandGates {
        let mut cards = cards.to_vec();
        cards.sort_unstable();
        let [suits, ranks] = [Quality::Suit, Quality::Rank].map(|quality| self.qualities(&cards, quality));
        HandGates::of(self.circuit, &ranks, &suits)
    }
}
