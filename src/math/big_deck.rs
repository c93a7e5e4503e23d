//! The largest deck from which n − 1 cards in a row can name the last of a hand of n, and a method that reaches it.

use rand::seq::index;
use serde::{Deserialize, Serialize};

use super::listing::{self, TypedList};
use crate::Refusal;
use crate::bounded::bounded;
use crate::text::{counted, quote};

bounded!(
    /// How many cards the spectator chooses.
    HandSize, 2..=6, "The size of a hand"
);

bounded!(
    /// The number of the deck's lowest card. Kleber counts from 0, and others from 1.
    #[derive(Default)]
    First, 0..=1, "The first card's number"
);

pub fn factorial(n: usize) -> usize {
    (1..=n).product()
}

impl HandSize {
    pub const THREE: Self = Self(3);
    pub const FIVE: Self = Self(5);

    /// n! + n − 1. The cards are numbered from 0.
    pub fn deck(self) -> usize {
        factorial(self.0) + self.0 - 1
    }

    /// How many rows there are in a deck of any size.
    pub fn rows_in(self, deck: usize) -> u64 {
        (0..self.0 - 1).map(|taken| (deck - taken) as u64).product()
    }

    pub fn hands_in(self, deck: usize) -> u64 {
        self.rows_in(deck) * (deck + 1 - self.0) as u64 / factorial(self.0) as u64
    }

    pub fn check(self, card: usize, First(first): First) -> Result<(), Refusal> {
        let last = self.deck() - 1 + first;
        let hint = if (first, card) == (0, last + 1) {
            " If your lowest card is 1, choose 1 as the lowest number. On the command line, add --from 1."
        } else {
            ""
        };
        let reason =
            format!("{card} is outside the deck. With a hand of {self}, the cards go from {first} to {last}.{hint}");
        Refusal::unless((first..=last).contains(&card), reason)
    }

    /// The size for a list that lacks `missing` of the hand's cards.
    fn of(numbers: &[usize], first: First, missing: usize, what: &str) -> Result<Self, Refusal> {
        let given = counted(numbers.len(), "number");
        let size = Self::try_from(numbers.len() + missing).map_err(|_| {
            Refusal::new(format!("You gave {given}, but {what} has from {} to {} cards.", 2 - missing, 6 - missing))
        })?;
        for (index, number) in numbers.iter().enumerate() {
            size.check(*number, first)?;
            Refusal::unless(!numbers[..index].contains(number), format!("You gave card {number} twice."))?;
        }
        Ok(size)
    }
}

/// A hand, with the row that is shown for it. Each determines the other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<usize>", try_from = "Vec<usize>")]
pub struct Deal {
    size: HandSize,
    /// A deal is stored counting from 0.
    first: First,
    shown: Vec<usize>,
    hidden: usize,
}

impl Deal {
    /// The assistant's part, for a hand of 2 to 6 in any order.
    pub fn encode(hand: &[usize]) -> Result<Self, Refusal> {
        Self::encode_from(hand, First(0))
    }

    /// Counting from 1 adds n to the sum of the hand, so the same position is hidden.
    pub fn encode_from(hand: &[usize], first: First) -> Result<Self, Refusal> {
        let (size, mut rest) = (HandSize::of(hand, first, 0, "a hand")?, hand.to_vec());
        rest.sort();
        let index = rest.iter().sum::<usize>() % size.0;
        let hidden = rest.remove(index);
        // `index` of the shown cards are below it.
        let mut order = (hidden - index - first.0) / size.0;
        let mut shown = Vec::new();
        for weight in (0..rest.len()).rev().map(factorial) {
            shown.push(rest.remove(order / weight));
            order %= weight;
        }
        Ok(Self { size, first, shown, hidden })
    }

    /// The magician's part. Every row comes from exactly one hand.
    pub fn decode(shown: &[usize]) -> Result<Self, Refusal> {
        Self::decode_from(shown, First(0))
    }

    pub fn decode_from(shown: &[usize], first: First) -> Result<Self, Refusal> {
        let mut deal = Self { size: HandSize::of(shown, first, 1, "a row")?, first, shown: shown.to_vec(), hidden: 0 };
        deal.hidden = deal.card_listed_as(deal.list_number());
        Ok(deal)
    }

    /// The row.
    pub fn shown(&self) -> &[usize] {
        &self.shown
    }

    /// The card kept back.
    pub fn hidden(&self) -> usize {
        self.hidden
    }

    pub fn size(&self) -> HandSize {
        self.size
    }

    pub fn first(&self) -> usize {
        self.first.0
    }

    pub fn numbering(&self) -> First {
        self.first
    }

    /// The same cards, called by the numbers of another count.
    pub fn counted_from(&self, first: First) -> Self {
        let called = |card: usize| card + first.0 - self.first.0;
        Self { first, shown: self.shown.iter().copied().map(called).collect(), hidden: called(self.hidden), ..*self }
    }

    /// Ascending.
    pub fn hand(&self) -> Vec<usize> {
        let mut hand = [&self.shown[..], &[self.hidden]].concat();
        hand.sort();
        hand
    }

    /// What the shown cards lack of a multiple of n. Counting from 1, that is n and never 0.
    pub fn remainder(&self) -> usize {
        let n = self.size.0;
        (n - (self.shown.iter().sum::<usize>() + self.first.0) % n) % n + self.first.0
    }

    /// For each card in the row, how many smaller ones follow it, and what each of those is worth.
    pub fn digits(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.shown.len()).map(|place| {
            let later = &self.shown[place + 1..];
            (later.iter().filter(|&&card| card < self.shown[place]).count(), factorial(later.len()))
        })
    }

    /// Which order the row is in, as a dictionary lists them, from 0.
    pub fn order(&self) -> usize {
        self.digits().map(|(smaller, weight)| smaller * weight).sum()
    }

    /// The hidden card's number once the shown cards are left out of the deck.
    pub fn list_number(&self) -> usize {
        self.size.0 * self.order() + self.remainder()
    }

    pub fn card_listed_as(&self, list_number: usize) -> usize {
        let mut shown = self.shown.clone();
        shown.sort();
        shown.into_iter().fold(list_number, |number, card| number + usize::from(card <= number))
    }

    pub fn random(size: HandSize, rng: &mut impl rand::Rng) -> Self {
        Self::known(&index::sample(rng, size.deck(), size.0).into_vec())
    }

    /// Its count, its skip count, its remainder and its quotient all differ, so that none is taken for another.
    pub fn example() -> Self {
        Self::known(&[12, 29, 51, 74, 107])
    }

    pub fn known(hand: &[usize]) -> Self {
        Self::encode(hand).expect("these are cards of the deck")
    }
}

impl TryFrom<Vec<usize>> for Deal {
    type Error = Refusal;

    fn try_from(hand: Vec<usize>) -> Result<Self, Refusal> {
        Self::encode(&hand)
    }
}

impl From<Deal> for Vec<usize> {
    fn from(deal: Deal) -> Self {
        deal.counted_from(First(0)).hand()
    }
}

/// Numbered cards as people type them, and a note for whatever was passed over.
pub fn read(text: &str) -> Result<(Vec<usize>, Vec<String>), Refusal> {
    let TypedList { words, notes } = listing::read(text, "a hand", |_| false)?;
    let number = |word: &String| {
        word.parse().map_err(|_| {
            Refusal::new(format!(
                "{} is outside the deck. The cards are whole numbers, and none is negative.",
                quote(word)
            ))
        })
    };
    Ok((words.iter().filter(|word| !word.eq_ignore_ascii_case("and")).map(number).collect::<Result<_, _>>()?, notes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counting_from_1_only_renames_the_cards() {
        let rng = &mut <rand::rngs::Xoshiro256PlusPlus as rand::SeedableRng>::seed_from_u64(1);
        for deal in
            HandSize::all().flat_map(|size| [size; 200]).map(|size| Deal::random(size, rng).counted_from(First(1)))
        {
            assert_eq!(Deal::encode_from(&deal.hand(), First(1)).as_ref(), Ok(&deal));
            assert_eq!(Deal::decode_from(deal.shown(), First(1)).as_ref(), Ok(&deal));
        }
    }

    #[test]
    fn the_bound_is_where_hands_catch_up_with_rows() {
        assert_eq!(HandSize::all().map(HandSize::deck).collect::<Vec<_>>(), [3, 8, 27, 124, 725]);
        for size in HandSize::all() {
            assert_eq!(size.hands_in(size.deck()), size.rows_in(size.deck()));
            assert!(size.hands_in(size.deck() + 1) > size.rows_in(size.deck() + 1));
        }
        assert_eq!(HandSize::FIVE.hands_in(52), 2_598_960);
    }
}
