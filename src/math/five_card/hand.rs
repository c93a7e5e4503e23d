//! Five different cards, and four in a row.

use rand::seq::{IteratorRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::cards::{self, Card, plainly};
use crate::text::counted;

/// The five cards that the spectator chose. It parses from cards as people write them.
pub type Hand = Different<5>;
/// The four cards shown, from the magician's left. It parses from cards as people write them.
pub type ShownRow = Different<4>;

/// `N` cards, no two alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Different<const N: usize>([Card; N]);

impl<const N: usize> Different<N> {
    /// Refuses a repeated card, or the wrong number of them.
    pub fn new(cards: &[Card]) -> Result<Self, Refusal> {
        if let Some(index) = (1..cards.len()).find(|&index| cards[..index].contains(&cards[index])) {
            return Err(Refusal::new(format!("You gave the {} twice.", cards[index].name())));
        }
        let (given, what) = (cards.len(), if N == 4 { "a row" } else { "a hand" });
        cards
            .try_into()
            .map(Self)
            .map_err(|_| Refusal::new(format!("You gave {}, but {what} has {N} cards.", counted(given, "card"))))
    }

    /// For cards that differ by construction.
    pub(crate) fn of(cards: [Card; N]) -> Self {
        Self(cards)
    }

    pub(crate) fn random(rng: &mut impl rand::Rng) -> Self {
        let mut cards = Card::deck().sample(rng, N);
        cards.shuffle(rng);
        Self(std::array::from_fn(|index| cards[index]))
    }

    /// The cards, in order.
    pub fn cards(self) -> [Card; N] {
        self.0
    }
}

impl Hand {
    /// The article's.
    pub(crate) fn example() -> Self {
        "AC 3S KD 10S 8H".parse().expect("these are five cards")
    }
}

impl<const N: usize> std::str::FromStr for Different<N> {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Self::new(&cards::read(text)?.cards)
    }
}

impl<const N: usize> TryFrom<String> for Different<N> {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl<const N: usize> From<Different<N>> for String {
    fn from(cards: Different<N>) -> Self {
        plainly(&cards.0)
    }
}
