//! Orders of numbered cards.

mod gilbreath;
mod notation;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use gilbreath::Description;
pub(crate) use gilbreath::{count_single_cycles, two_riffles};
pub(crate) use notation::read;

use crate::Refusal;
use crate::text::{WIDE_SPACE, listed};

/// The cards 1 to N in some order, from the top. As a function, it sends each position to the card there.
///
/// It parses from text as people write it, and displays as `3 4 2 1`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Order(Vec<u8>);

impl Order {
    /// The most cards that an order may have.
    pub const MOST_CARDS: usize = 52;

    /// Refuses a list that is not each of 1 to N once, naming the value at fault.
    pub fn new(values: &[usize]) -> Result<Self, Refusal> {
        let (count, most) = (values.len(), Self::MOST_CARDS);
        Refusal::unless(count > 0, "There are no numbers here. Write an order like 3 4 2 1.")?;
        Refusal::unless(count <= most, format!("That is {count} numbers, and the limit is {most}."))?;
        let missing: Vec<usize> = (1..=count).filter(|value| !values.contains(value)).collect();
        let missing = format!("{} {} missing", listed(&missing), if missing.len() == 1 { "is" } else { "are" });
        for (index, value) in values.iter().enumerate() {
            if let Some(first) = values[..index].iter().position(|earlier| earlier == value) {
                let (first, second) = (first + 1, index + 1);
                return Err(Refusal::new(format!(
                    "{value} is repeated, at positions {first} and {second}, and {missing}."
                )));
            }
            if !(1..=count).contains(value) {
                return Err(Refusal::new(format!(
                    "An order of {count} cards uses the numbers 1 to {count}. Here {value} is outside that range, and {missing}."
                )));
            }
        }
        Ok(Self::of(values.iter().copied()))
    }

    /// For values that are a permutation by construction.
    pub(crate) fn of(values: impl IntoIterator<Item = usize>) -> Self {
        Self(values.into_iter().map(|value| value as u8).collect())
    }

    pub(crate) fn sorted(count: usize) -> Self {
        Self::of(1..=count)
    }

    /// All the orders of a few cards, as a dictionary would list them.
    pub(crate) fn every(count: usize) -> Vec<Self> {
        let mut all = vec![Self(Vec::new())];
        for card in 1..=count as u8 {
            let insert = |order: &Self, at| Self([&order.0[..at], &[card], &order.0[at..]].concat());
            all = all.iter().flat_map(|order| (0..=order.count()).map(move |at| insert(order, at))).collect();
        }
        all.sort();
        all
    }

    /// How many cards there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The cards, from the top.
    pub fn values(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone {
        self.0.iter().map(|&value| usize::from(value))
    }

    /// The card at a position, counting from 1.
    pub(crate) fn at(&self, position: usize) -> usize {
        self.0[position - 1].into()
    }

    /// The order that lists where each card is.
    pub fn inverse(&self) -> Self {
        let mut positions = vec![0; self.count()];
        for (position, value) in (1..).zip(self.values()) {
            positions[value - 1] = position;
        }
        Self(positions)
    }

    /// The loops made by going from a position to the card there, and on to the position with that number.
    pub fn cycles(&self) -> Vec<Vec<usize>> {
        let mut cycles: Vec<Vec<usize>> = Vec::new();
        let mut seen = 0u64;
        for start in 1..=self.count() {
            if seen >> start & 1 == 0 {
                cycles.push(self.cycle_from(start).inspect(|position| seen |= 1 << position).collect());
            }
        }
        cycles
    }

    /// Whether one loop visits every position.
    pub fn is_single_cycle(&self) -> bool {
        self.cycle_from(1).count() == self.count()
    }

    pub(crate) fn cycle_from(&self, start: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(start), move |&position| Some(self.at(position)).filter(|&next| next != start))
    }

    /// `(1 3)(2)`
    pub(crate) fn spell_cycles(&self) -> String {
        self.cycles().into_iter().map(|cycle| format!("({})", Self::of(cycle))).collect::<Vec<_>>().join(" ")
    }

    /// The order with one card taken out and put back elsewhere. Positions count from 1.
    pub(crate) fn with_card_moved(&self, from: usize, to: usize) -> Result<Self, Refusal> {
        let inside = [from, to].iter().all(|position| (1..=self.count()).contains(position));
        Refusal::unless(inside, format!("A position must be from 1 to {}.", self.count()))?;
        let mut values = self.0.clone();
        let card = values.remove(from - 1);
        values.insert(to - 1, card);
        Ok(Self(values))
    }

    /// Appends `3 4 2 1`. A third of a million of these may be printed, so it goes round `fmt`.
    pub(crate) fn write_to(&self, text: &mut String) {
        let (mut bytes, mut length) = ([b' '; 3 * Self::MOST_CARDS], 0);
        for &value in &self.0 {
            let tens = usize::from(value >= 10);
            bytes[length] = b'0' + value / 10;
            bytes[length + tens] = b'0' + value % 10;
            length += tens + 2;
        }
        text.push_str(str::from_utf8(&bytes[..length.saturating_sub(1)]).expect("digits and spaces are text"));
    }
}

impl fmt::Display for Order {
    /// With `{:#}` the spaces are wider, for a page on which `3 1 2` would read as 312.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write_to(&mut text);
        f.pad(&if f.alternate() { text.replace(' ', WIDE_SPACE) } else { text })
    }
}

impl std::str::FromStr for Order {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        read(text).map(|(order, _)| order)
    }
}

crate::text::stored_as_text!(Order);
