//! A shuffle that the user makes: of numbered cards, or of a patterned packet.

use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::cards::{Card, Rank, Suit, table::Face};
use crate::figures::riffling::model::{Action, Shuffle, Size};
use crate::math::{order::Order, riffle::Side};
use crate::timeline::{Beat, Rules};

/// Whole pairs and whole fours, on one line.
const PATTERNED_CARDS: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deck {
    Numbered(Size),
    Colours,
    Suits,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    Lay(Deck),
    Do(Action),
    /// Squares the row for another shuffle.
    Again,
    /// The packet as it lay for the shuffle with this number, when history is folded.
    Squared(Order, u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShuffleRound {
    pub deck: Deck,
    pub shuffle: Shuffle,
    /// Counting the one under way.
    pub riffles: usize,
}

impl Rules for ShuffleRound {
    type Setup = Deck;
    type Move = Move;

    fn start(deck: &Deck) -> Self {
        let patterned = |suits: &[Suit]| {
            let cards = suits.iter().cycle().zip(Rank::ALL).map(|(&suit, rank)| Face::Playing(Card { rank, suit }));
            Shuffle::new(cards.take(PATTERNED_CARDS))
        };
        let shuffle = match deck {
            Deck::Numbered(size) => Shuffle::numbered(size.get()),
            Deck::Colours => patterned(&[Suit::Hearts, Suit::Spades]),
            Deck::Suits => patterned(&[Suit::Clubs, Suit::Hearts, Suit::Spades, Suit::Diamonds]),
        };
        Self { deck: deck.clone(), shuffle, riffles: 1 }
    }

    fn recap(&self) -> (Deck, Vec<Move>) {
        let (packet, actions) = self.shuffle.retraced();
        let mut moves = Vec::from_iter((self.riffles > 1).then_some(Move::Squared(packet, self.riffles as u32)));
        moves.extend(actions.into_iter().map(Move::Do));
        (self.deck.clone(), moves)
    }

    fn apply(&self, step: &Move) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match step {
            Move::Lay(deck) => next = Self::start(deck),
            Move::Do(action) => next.shuffle.act(*action)?,
            Move::Again => {
                Refusal::unless(self.group_size().is_some(), "Only a packet with a pattern can be shuffled twice.")?;
                next.shuffle.square()?;
                next.riffles += 1;
            }
            Move::Squared(packet, riffles) => {
                Refusal::unless(self.group_size().is_some(), "Only a packet with a pattern can be shuffled twice.")?;
                next = Self { riffles: *riffles as usize, ..Self::start(&self.deck) };
                next.shuffle.stack(packet)?;
            }
        }
        Ok(next)
    }

    fn cards(&self) -> Vec<Face> {
        self.shuffle.table.faces().to_vec()
    }

    fn beat(&self, step: &Move) -> Beat {
        match step {
            Move::Do(Action::Drop(_)) if self.shuffle.count() <= PATTERNED_CARDS => Beat::Move,
            Move::Do(Action::DealOff | Action::Drop(_)) => Beat::Deal,
            Move::Again => Beat::Hold,
            _ => Beat::Move,
        }
    }
}

impl ShuffleRound {
    /// How many cards the pattern takes to repeat.
    pub fn group_size(&self) -> Option<usize> {
        match self.deck {
            Deck::Colours => Some(2),
            Deck::Suits => Some(4),
            _ => None,
        }
    }

    /// For each whole group in the row, whether it has one of each kind.
    pub fn groups(&self) -> Vec<bool> {
        let Some(size) = self.group_size() else { return Vec::new() };
        let mixed = |group: &[usize]| (0..size).all(|kind| group.iter().any(|card| card % size == kind));
        self.shuffle.row().chunks_exact(size).map(mixed).collect()
    }

    /// Moves for a second shuffle that spoils a group, found by trying them all. A few first shuffles leave none.
    pub fn spoiling_moves(&self) -> Option<Vec<Move>> {
        let squared = self.apply(&Move::Again).ok()?;
        let imbalance = |order: &Order| order.at(1).abs_diff(PATTERNED_CARDS / 2);
        let mut orders = Order::all_gilbreath(PATTERNED_CARDS);
        orders.sort_by_key(imbalance);
        orders.into_iter().find_map(|order| {
            let moves: Vec<Move> =
                Shuffle::actions(&order.descriptions()?[Side::Left as usize]).into_iter().map(Move::Do).collect();
            let spoilt = squared.trace(&moves).ok()?.last()?.groups().contains(&false);
            spoilt.then(|| [vec![Move::Again], moves].concat())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_shuffle_keeps_every_group_mixed_and_a_second_can_spoil_one() {
        for deck in [Deck::Colours, Deck::Suits] {
            let after = |round: &ShuffleRound, moves: Vec<Move>| round.trace(&moves).unwrap().pop().unwrap();
            let shuffled =
                Order::all_gilbreath(PATTERNED_CARDS).into_iter().flat_map(|order| order.descriptions().unwrap());
            let shuffled = shuffled.map(|it| {
                after(&ShuffleRound::start(&deck), Shuffle::actions(&it).into_iter().map(Move::Do).collect())
            });
            let shuffled: Vec<ShuffleRound> = shuffled.collect();
            assert!(shuffled.iter().all(|round| round.shuffle.table.is_whole() && !round.groups().contains(&false)));
            let typical = &shuffled[shuffled.len() / 2 + 99];
            assert!(after(typical, typical.spoiling_moves().unwrap()).groups().contains(&false));
            // With nothing dealt off the pattern is still whole, so the next shuffle is as safe as the first.
            assert_eq!(shuffled[0].spoiling_moves(), None);
        }
    }
}
