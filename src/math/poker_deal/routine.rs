//! One performance from start to finish, worked out plainly.

use super::promise::StackDesign;
use serde::{Deserialize, Serialize};

use super::showdown::Showdown;
use super::stack::{CARDS, HAND, Seat, Split, Stack};
use crate::Refusal;
use crate::cards::Card;
use crate::math::riffle::{self, Side};

/// The ways in which a spectator can depart from the routine. The default departs in none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Handling {
    /// The left packet is cut off as a block, so that it is not reversed.
    pub cut: bool,
    /// This practice pile is turned over before it is collected.
    pub turned: Option<Seat>,
}

impl Handling {
    /// The left and right packets, each from its top.
    pub(crate) fn packets<T: Copy>(self, cards: &[T], split: usize) -> [Vec<T>; 2] {
        let [mut left, right] = riffle::deal_off(cards, split);
        if self.cut {
            left.reverse();
        }
        [left, right]
    }
}

/// A stack, and everything that the spectator chose to do with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Routine {
    pub(crate) stack: Stack,
    pub(crate) split: Split,
    pub(crate) drops: Vec<Side>,
    pub(crate) handling: Handling,
}

impl Routine {
    /// Refuses drops that do not use up both packets exactly.
    pub fn new(stack: Stack, split: Split, drops: Vec<Side>, handling: Handling) -> Result<Self, Refusal> {
        let (all, left) = (drops.len(), riffle::count_left(&drops));
        Refusal::unless(all == CARDS, format!("The riffle needs {CARDS} drops, one for each card, not {all}."))?;
        let mismatch = format!("A split of {split} needs {split} drops from L, and these drops have {left}.");
        Refusal::unless(left == split.get(), mismatch)?;
        Ok(Self { stack, split, drops, handling })
    }

    /// The lessons' worked example: the packets take turns, starting with the left.
    pub(crate) fn example(StackDesign { stack, promise }: StackDesign) -> Self {
        Self::wished(
            stack,
            Split::EXAMPLE.clamp(promise.splits.0, promise.splits.1),
            [Side::Left, Side::Right].into_iter().cycle(),
        )
    }

    /// Follows endless wishes for a side, passing over those whose packet is used up.
    pub(crate) fn wished(stack: Stack, split: Split, wishes: impl Iterator<Item = Side>) -> Self {
        let mut left = [split.get(), CARDS - split.get()];
        let possible = wishes
            .filter(|&side| left[side as usize].checked_sub(1).map(|fewer| left[side as usize] = fewer).is_some());
        Self { stack, split, drops: possible.take(CARDS).collect(), handling: Handling::default() }
    }

    /// The packet after the riffle, from the top.
    pub fn shuffled(&self) -> Vec<Card> {
        let [left, right] = self.handling.packets(self.stack.cards(), self.split.get());
        riffle::interleave(&left, &right, &self.drops)
    }

    /// The five hands after the practice deal, the collection and the second deal.
    pub fn showdown(&self) -> Showdown {
        let collected = collected(&self.shuffled(), HAND, self.handling.turned.map(Seat::get));
        let hands = dealt(&collected, HAND);
        Showdown::new(std::array::from_fn(|seat| std::array::from_fn(|depth| hands[seat * HAND + depth])))
    }
}

/// Deals the same number of cards to each seat. The piles follow one another, each from its top, which was dealt last.
pub fn dealt<T: Copy>(packet: &[T], seats: usize) -> Vec<T> {
    let rounds = packet.len() / seats;
    (0..seats).flat_map(|seat| (0..rounds).rev().map(move |round| packet[round * seats + seat])).collect()
}

/// The packet after a practice deal and its collection. The pile that is turned over counts from 1.
pub fn collected<T: Copy>(packet: &[T], seats: usize, turned: Option<usize>) -> Vec<T> {
    let mut piles = dealt(packet, seats);
    if let Some(pile) = turned {
        piles[(pile - 1) * seats..][..seats].reverse();
    }
    piles
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Category, spell};

    #[test]
    fn the_worked_example_gives_the_known_hands() {
        let showdown = Routine::example(Default::default()).showdown();
        assert_eq!(spell(&showdown.hand(Seat::FIRST)), "10♠ 9♠ 2♠ 8♠ 3♠");
        assert_eq!(spell(&showdown.hand(Seat::LAST)), "10♥ J♦ A♦ Q♥ K♣");
        assert!(showdown.prediction_holds());
        assert_eq!(showdown.place(Seat::FIRST), 1);
    }

    #[test]
    fn starting_from_the_right_lets_hand_2_win() {
        let mut routine = Routine::example(Default::default());
        routine.drops.rotate_right(1);
        let (showdown, second) = (routine.showdown(), Seat::in_turn(1));
        assert_eq!(spell(&showdown.hand(second)), "4♠ 7♠ 5♠ A♠ 6♠");
        assert_eq!(showdown.category(second), Category::Flush);
        assert!(showdown.prediction_holds());
        assert_eq!(showdown.better_than_first(), [second]);
    }
}
