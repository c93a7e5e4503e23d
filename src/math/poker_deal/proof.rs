//! The three arguments of the proof, each checked against one actual shuffle.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::routine::Routine;
use super::stack::{CARDS, HAND, Seat, Split, Stack};
use crate::cards::{Card, Category, Strength, spell};
use crate::text::{counted, listed};

/// The positions, from 0, of the cards between the two runs of spades.
pub const MIDDLE: Range<usize> = HAND..CARDS - HAND;

/// The middle cards that each packet gives before its first spade, as positions in the stack: left, then right.
pub fn buffers(split: Split) -> [Range<usize>; 2] {
    let at = split.get();
    // From a split among the spades, one packet opens with a spade, and so may the other.
    let left = if at > MIDDLE.end { at..at } else { MIDDLE.start.min(at)..at };
    let right = if at < MIDDLE.start { at..at } else { at..MIDDLE.end.max(at) };
    [left, right]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    Front,
    Back,
    Route,
}

impl Argument {
    pub const ALL: [Self; 3] = [Self::Front, Self::Back, Self::Route];

    pub fn claim(self) -> &'static str {
        match self {
            Self::Front => "The first five cards are a straight",
            Self::Back => "The last five cards are spades",
            Self::Route => "These cards go to hands 5 and 1",
        }
    }

    pub fn holds(self, routine: &Routine) -> bool {
        let (front, back) = ends(routine);
        let showdown = routine.showdown();
        let arrives = |cards: [Card; HAND], seat| cards.iter().all(|card| showdown.hand(seat).contains(card));
        match self {
            Self::Front => Strength::of(front).category() == Category::Straight,
            Self::Back => Strength::of(back).category().is_one_suit(),
            Self::Route => arrives(front, Seat::LAST) && arrives(back, Seat::FIRST),
        }
    }

    /// What became of this argument in this shuffle, with the cards that show it.
    pub fn evidence(self, routine: &Routine) -> String {
        let (front, back) = ends(routine);
        let seen = |end: &str, cards: [Card; HAND]| {
            format!(
                "The {end} five cards of the shuffle were {}: {}.",
                spell(&cards),
                Strength::of(cards).category().in_words()
            )
        };
        let cut = " A cut does not reverse the left packet, so its spades were on top and not at the bottom.";
        match (self, self.holds(routine), routine.handling.turned) {
            (Self::Front, true, _) => seen("first", front),
            (Self::Front, false, _) if routine.handling.cut => seen("first", front) + cut,
            (Self::Front, false, _) => format!("{} {}", seen("first", front), short_buffers(routine.split)),
            (Self::Back, false, _) if routine.handling.cut => seen("last", back) + cut,
            (Self::Back, ..) => seen("last", back),
            (Self::Route, _, None) => {
                "The first five cards went to hand 5, and the last five went to hand 1.".to_owned()
            }
            (Self::Route, _, Some(seat)) => format!(
                "Turning over pile {seat} exchanged its top and bottom cards. So {:#} went to hand 1, and {:#} went to hand 5.",
                front[seat.index()],
                back[seat.index()],
            ),
        }
    }
}

/// The first five and the last five cards of the shuffle.
pub fn ends(routine: &Routine) -> ([Card; HAND], [Card; HAND]) {
    let shuffled = routine.shuffled();
    (std::array::from_fn(|i| shuffled[i]), std::array::from_fn(|i| shuffled[CARDS - HAND + i]))
}

/// Whether the proof, and not luck, is what makes the prediction hold.
pub fn covers(routine: &Routine) -> bool {
    routine.stack == Stack::default()
        && routine.handling == Default::default()
        && buffers(routine.split).iter().all(|buffer| buffer.len() >= HAND)
}

/// Names each packet whose buffer is too short for the proof.
pub fn short_buffers(split: Split) -> String {
    let short = ["left", "right"].into_iter().zip(buffers(split)).filter(|(_, buffer)| buffer.len() < HAND);
    let short = short.map(|(side, buffer)| format!("the {side} packet had {}", counted(buffer.len(), "middle card")));
    match listed(short) {
        short if short.is_empty() => short,
        short => format!("With split {split}, {short} on top of its first spade. The proof needs {HAND}."),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::prove;
    use super::super::routine::Handling;
    use super::*;
    use crate::math::riffle::Side;

    #[test]
    fn both_buffers_hold_five_at_exactly_the_offered_splits() {
        let safe = Split::all().filter(|&split| buffers(split).iter().all(|buffer| buffer.len() >= HAND));
        assert!(safe.eq(Split::within(Split::OFFERED)));
        assert!(short_buffers(16.try_into().unwrap()).contains("the right packet had 4 middle cards"));
    }

    /// The reason that the lesson gives for splits 9 and 16, tried with each spade in turn next to the middle cards.
    #[test]
    fn one_more_split_is_safe_exactly_when_the_nearest_spade_completes_the_straight() {
        let prepared = *Stack::default().cards();
        let safe_spades = |split: usize, nearest: usize| {
            let is_safe = |&spade: &usize| {
                let mut cards = prepared;
                cards.swap(spade, nearest);
                prove(&Stack::of(cards), split.try_into().unwrap(), Handling::default()).tally.failures == 0
            };
            let spades = (0..CARDS).filter(|at| !MIDDLE.contains(at));
            spell(&spades.filter(is_safe).map(|spade| prepared[spade]).collect::<Vec<_>>())
        };
        assert_eq!([safe_spades(9, MIDDLE.start - 1), spell(&[prepared[MIDDLE.start - 1]])], ["10♠", "6♠"]);
        // K Q J 10 can be completed at either end.
        assert_eq!([safe_spades(16, MIDDLE.end), spell(&[prepared[MIDDLE.end]])], ["A♠ 9♠", "A♠"]);
    }

    proptest! {
        #[test]
        fn a_failure_always_has_a_broken_argument(
            split in 1..CARDS,
            order in Just((0..CARDS).collect::<Vec<_>>()).prop_shuffle(),
            cut: bool,
            turned in 0..12usize,
        ) {
            let drops = order.iter().map(|&n| if n < split { Side::Left } else { Side::Right }).collect();
            let handling = Handling { cut, turned: turned.try_into().ok() };
            let routine = Routine::new(Stack::default(), split.try_into().unwrap(), drops, handling).unwrap();
            let all_hold = Argument::ALL.iter().all(|argument| argument.holds(&routine));
            prop_assert!(!all_hold || routine.showdown().prediction_holds());
            prop_assert!(all_hold || !covers(&routine));
            prop_assert!(cut || Argument::Back.holds(&routine));
            prop_assert_eq!(Argument::Route.holds(&routine), handling.turned.is_none());
        }
    }
}
