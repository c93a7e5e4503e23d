//! What the magician is told, and what an `is known` claim then demands of the order.

use std::collections::BTreeSet;

use batsat::Lit;

use super::circuit::{Circuit, Varying};
use super::gaze::Gaze;
use crate::trick::{PACKET, PileIndex, Quality, Secret};

/// So many cases are each set against all the others. Further ones are set only against a rival.
const MOST_PAIRED: usize = 110;

/// One case at an `is known` claim.
#[derive(Clone)]
pub struct CaseHearing {
    /// The orders for which the rest is right.
    pub pinned: Lit,
    pub told: Vec<Varying>,
    pub answer: Vec<Varying>,
}

/// Those at one claim.
#[derive(Default)]
pub struct Hearings(Vec<CaseHearing>);

impl CaseHearing {
    /// Whether the two are told different things or have the same answer.
    pub fn is_at_peace(&self, other: &Self, circuit: &mut Circuit) -> Lit {
        let same_answer = same(circuit, &self.answer, &other.answer);
        if same_answer == circuit.truth(true) {
            return same_answer;
        }
        let same_told = same(circuit, &self.told, &other.told);
        circuit.any([!same_told, same_answer])
    }
}

impl Hearings {
    pub fn add(&mut self, new: &CaseHearing, circuit: &mut Circuit) {
        let key =
            |it: &CaseHearing| (it.pinned, Vec::from_iter(it.told.iter().chain(&it.answer).map(|it| it.ways.clone())));
        if self.0.len() == MOST_PAIRED || self.0.iter().any(|old| old.pinned == new.pinned && key(old) == key(new)) {
            return;
        }
        for old in &self.0 {
            let at_peace = new.is_at_peace(old, circuit);
            circuit.demand([!new.pinned, !old.pinned, at_peace]);
        }
        circuit.make_room_for(&new.told);
        circuit.make_room_for(&new.answer);
        self.0.push(new.clone());
        if self.has_too_many_answers(circuit) {
            circuit.demand([]);
        }
    }

    /// Whether there are more answers than things that can be told. The solver would have to try every way to see it.
    fn has_too_many_answers(&self, circuit: &Circuit) -> bool {
        let numbers = |all: &[Varying]| -> Vec<Vec<i32>> {
            all.iter().map(|it| it.ways.iter().map(|way| way.0).collect()).collect()
        };
        let is_sure = |it: &&CaseHearing| it.pinned == circuit.truth(true) && it.answer.iter().all(Varying::is_fixed);
        let (answers, forms): (BTreeSet<_>, BTreeSet<_>) =
            self.0.iter().filter(is_sure).map(|it| (numbers(&it.answer), numbers(&it.told))).unzip();
        let ways = forms.iter().map(|form| form.iter().map(Vec::len).fold(1, usize::saturating_mul));
        answers.len() > ways.fold(0, usize::saturating_add)
    }
}

fn same(circuit: &mut Circuit, a: &[Varying], b: &[Varying]) -> Lit {
    if a.len() != b.len() || a.iter().zip(b).any(|(a, b)| a.is_fixed() && b.is_fixed() && a.ways != b.ways) {
        return circuit.truth(false);
    }
    let each: Vec<Lit> = a.iter().zip(b).map(|(a, b)| circuit.same(a, b)).collect();
    circuit.all(each)
}

/// The forms that a `Told` has.
#[derive(Clone, Copy)]
enum ToldForm {
    Number,
    YesOrNo,
    Pile,
    Order,
    Extremes,
    View,
    /// And one after it for each further quality.
    Cards,
}

impl Gaze<'_, '_> {
    /// Some lists of these, end to end, are equal just when their lists of `Told` are.
    pub fn told(&mut self, secret: &Secret) -> Option<Vec<Varying>> {
        let (trick, tableau) = (self.trick, self.tableau);
        let cards = |pile| tableau.pile(pile).iter().map(|it| it.card());
        let of_cards = |quality: Quality| ToldForm::Cards as i32 + quality as i32;
        let (form, parts) = match *secret {
            Secret::Number(number) => (ToldForm::Number as i32, vec![self.number(number, PACKET)?]),
            Secret::Test(ref test) => {
                let lit = self.test(test)?;
                (ToldForm::YesOrNo as i32, vec![self.circuit.bit(lit, tableau.passes(trick, test).ok()?)])
            }
            Secret::Card(card, quality) => {
                (of_cards(quality), vec![self.card(card).map(|it| self.quality(it, quality))?])
            }
            Secret::Pile(pile, quality) => {
                (of_cards(quality), cards(pile).map(|it| self.quality(it, quality)).collect())
            }
            Secret::Contents(pile) => {
                let first = |card| {
                    let first = self.first_with(card, Quality::Face);
                    self.pin(&first) as usize
                };
                let mut firsts: Vec<usize> = cards(pile).map(first).collect();
                firsts.sort_unstable();
                (of_cards(Quality::Face), firsts.into_iter().map(|it| self.quality(it, Quality::Face)).collect())
            }
            Secret::PileOf(card) => {
                let pile = tableau.find(self.card(card)?).0;
                (ToldForm::Pile as i32, vec![self.circuit.fixed(pile as i32)])
            }
            Secret::Order(pile) => (ToldForm::Order as i32, self.counts_beyond(pile, i32::lt)?),
            Secret::Extremes(pile) => {
                let mut parts = Vec::new();
                for is_beyond in [i32::gt, i32::lt] {
                    let mut counts = self.counts_beyond(pile, is_beyond)?;
                    // Piles of two sizes can have their extremes at the same positions.
                    counts.resize(trick.cards.len(), self.circuit.fixed(1));
                    parts.extend(counts.iter().map(|count| self.circuit.mapped(count, |it| (it == 0).into())));
                }
                (ToldForm::Extremes as i32, parts)
            }
            Secret::View(pile) => {
                let seen = tableau.pile(pile).iter().map(|it| match it.is_up() {
                    true => self.quality(it.card(), Quality::Face),
                    false => self.circuit.fixed(-1),
                });
                (ToldForm::View as i32, seen.collect())
            }
        };
        Some([form, parts.len() as i32].map(|it| self.circuit.fixed(it)).into_iter().chain(parts).collect())
    }

    /// For each card of a pile, how many of the others have a value beyond its own.
    fn counts_beyond(&mut self, pile: PileIndex, is_beyond: fn(&i32, &i32) -> bool) -> Option<Vec<Varying>> {
        let values: Vec<Varying> = self.tableau.pile(pile).iter().map(|it| self.value(it.card())).collect();
        let count = |own: usize| {
            let others = (0..values.len()).filter(|&other| other != own).map(|other| {
                self.combined(values[other].clone(), &values[own], |other, own| Some(is_beyond(&other, &own).into()))
            });
            let others = others.collect::<Option<_>>()?;
            self.total(others)
        };
        (0..values.len()).map(count).collect()
    }
}
