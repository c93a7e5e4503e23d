//! Whether a claim or a test holds on one table, and which cards it is about.

use super::checks::Check;
use super::tableau::Done;
use super::{Claim, Number, PACKET, Secret, Tableau, Term, Trick, WhichCard};

impl Tableau {
    /// An `is known` claim counts as true, since it takes two cases to show that it is not.
    pub fn passes(&self, trick: &Trick, test: &Claim) -> Done<bool> {
        let (card, result) = (|which| self.card(trick, which), |number| self.result(trick, number, PACKET));
        Ok(match *test {
            Claim::Compares(a, comparison, b) => comparison.holds(result(a)?, result(b)?),
            Claim::IsEven(number) => result(number)? % 2 == 0,
            Claim::IsEmpty(pile) => self.size(pile) == 0,
            Claim::Same([a, b]) => trick.cards[card(a)?] == trick.cards[card(b)?],
            Claim::Matches([a, b], quality) => quality.of(trick.cards[card(a)?]) == quality.of(trick.cards[card(b)?]),
            Claim::Has(which, feature) => {
                let lying = self.lying(trick, which)?;
                feature.is_on(trick.cards[lying.card()], lying.is_up())
            }
            Claim::In(which, pile) => self.find(card(which)?).0 == pile,
            Claim::Follows([under, above]) => {
                let (under, (pile, index)) = (self.find(card(under)?), self.find(card(above)?));
                under == (pile, (index + 1) % self.size(pile))
            }
            Claim::Shows(ref pattern) => pattern.is_on(self, trick.piles.len()),
            Claim::Not(ref test) => !self.passes(trick, test)?,
            Claim::All(ref tests) | Claim::Any(ref tests) => {
                let settles = matches!(test, Claim::Any(_));
                for test in tests {
                    if self.passes(trick, test)? == settles {
                        return Ok(settles);
                    }
                }
                !settles
            }
            Claim::Known(_) => self.has_cards_for(trick, test).map(|()| true)?,
            _ => self.checks(trick, test)?.iter().all(|check| check.test.holds(trick, &check.members)),
        })
    }

    /// The cards that a test is about, each with whether it is as the test says.
    pub fn cards_tested(&self, trick: &Trick, test: &Claim) -> Vec<(usize, bool)> {
        let named = |cards: &[WhichCard]| cards.iter().filter_map(|&it| self.card(trick, it).ok()).collect::<Vec<_>>();
        let cards = match *test {
            Claim::All(ref tests) => return tests.iter().flat_map(|test| self.cards_tested(trick, test)).collect(),
            Claim::Any(ref tests) => tests.iter().flat_map(|it| self.cards_tested(trick, it)).map(|it| it.0).collect(),
            Claim::Not(ref test) => self.cards_tested(trick, test).into_iter().map(|it| it.0).collect(),
            Claim::Compares(a, _, b) => [a, b].into_iter().flat_map(|it| self.cards_counted(trick, it)).collect(),
            Claim::IsEven(number) => self.cards_counted(trick, number),
            Claim::IsEmpty(pile) => self.pile(pile).iter().map(|it| it.card()).collect(),
            Claim::Same(cards) | Claim::Follows(cards) => named(&cards),
            Claim::Has(card, _) | Claim::In(card, _) => named(&[card]),
            Claim::Shows(_) => Vec::new(),
            Claim::Known(ref secret) => self.cards_told(trick, secret),
            _ => {
                let checks = self.checks(trick, test).unwrap_or_default();
                return checks.iter().flat_map(|check| check.marked(trick)).collect();
            }
        };
        let holds = self.passes(trick, test) == Ok(true);
        cards.into_iter().map(|card| (card, holds)).collect()
    }

    /// The cards that a secret is about.
    pub fn cards_told(&self, trick: &Trick, secret: &Secret) -> Vec<usize> {
        match *secret {
            Secret::Number(number) => self.cards_counted(trick, number),
            Secret::Test(ref test) => self.cards_tested(trick, test).into_iter().map(|it| it.0).collect(),
            Secret::Card(card, _) | Secret::PileOf(card) => Vec::from_iter(self.card(trick, card)),
            Secret::Pile(pile, _)
            | Secret::Contents(pile)
            | Secret::Order(pile)
            | Secret::Extremes(pile)
            | Secret::View(pile) => self.pile(pile).iter().map(|it| it.card()).collect(),
        }
    }

    fn cards_counted(&self, trick: &Trick, number: Number) -> Vec<usize> {
        let Number::Sum(sum) = number else { return Vec::new() };
        let of_term = |term: &Term| match *term {
            Term::Number(number) | Term::Digits(number) | Term::FromBottom(number) => self.cards_counted(trick, number),
            Term::Value(card) | Term::Place(card) | Term::StackNumber(card) | Term::Letters(card, _) => {
                Vec::from_iter(self.card(trick, card))
            }
            Term::LettersOfWords(_) => Vec::new(),
            Term::Size(pile) | Term::Total(pile) => self.pile(pile).iter().map(|it| it.card()).collect(),
            Term::Count(feature, pile) => {
                let counted = self.pile(pile).iter().filter(|it| feature.is_on(trick.cards[it.card()], it.is_up()));
                counted.map(|it| it.card()).collect()
            }
        };
        trick.sums[sum].terms().flat_map(of_term).collect()
    }
}

/// Each of these is of the claim at a position in the trick's list.
impl Trick {
    pub fn holds(&self, claim: usize, tableau: &Tableau) -> Done<bool> {
        Ok(!self.waits_for_cards(claim, tableau) && tableau.passes(self, &self.claims[claim].1)?)
    }

    pub fn cards_claimed(&self, claim: usize, tableau: &Tableau) -> Vec<(usize, bool)> {
        tableau.cards_tested(self, &self.claims[claim].1)
    }

    /// For a claim that `is_plain`.
    pub(super) fn checks(&self, claim: usize, tableau: &Tableau) -> Done<Vec<Check>> {
        match self.waits_for_cards(claim, tableau) {
            true => Ok(vec![Check::NEVER]),
            false => tableau.checks(self, &self.claims[claim].1),
        }
    }

    /// It is about an empty pile, and the steps that are yet to be found may be what puts cards there.
    fn waits_for_cards(&self, claim: usize, tableau: &Tableau) -> bool {
        let (line, claim) = &self.claims[claim];
        self.gap.as_ref().is_some_and(|gap| gap.line < *line) && tableau.has_cards_for(self, claim).is_err()
    }

    /// What to write instead, if it is false only because a poker hand is better than it says.
    pub fn hint(&self, claim: usize, tableau: &Tableau) -> Option<String> {
        let Claim::Hand(pile, [_, claimed]) = self.claims[claim].1 else { return None };
        let (actual, name) = (tableau.poker_hand(self, pile)?.category(), &self.piles[pile]);
        (actual > claimed).then(|| {
            let (actual, less) = (actual.in_words(), claimed.in_words());
            let advice = format!("To allow a better hand, write “claim {name} is at least {claimed}”.");
            format!("The hand is {actual}, which is better than {less}. {advice}")
        })
    }
}
