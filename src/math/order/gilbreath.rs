//! Gilbreath orders: those that one deal-off and one riffle can make. Every prefix of one is an interval.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, HashSet};

use rand::RngExt;

use super::Order;
use crate::math::riffle::{self, Side};

/// Where an order first stops being an interval.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hole {
    /// The position, from 1, of the card that comes too soon.
    pub position: usize,
    /// The card that it skips, which would be lying on top of it.
    pub skipped: usize,
}

/// One way to make a Gilbreath order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    /// How many cards are dealt off, from 0 to all of them.
    pub split: usize,
    /// The packet that each card drops from.
    pub drops: Vec<Side>,
}

impl Order {
    /// The order that these drops make, with as many cards dealt off as drop from the left.
    pub(crate) fn riffled(drops: &[Side]) -> Self {
        let sorted: Vec<usize> = (1..=drops.len()).collect();
        let [left, right] = riffle::deal_off(&sorted, riffle::count_left(drops));
        Self::of(riffle::interleave(&left, &right, drops))
    }

    /// `None` for a Gilbreath order.
    pub fn first_hole(&self) -> Option<Hole> {
        let (mut low, mut high) = (self.at(1), self.at(1));
        for (position, value) in (1..).zip(self.values()).skip(1) {
            if value + 1 != low && value != high + 1 {
                return Some(Hole { position, skipped: if value < low { value + 1 } else { value - 1 } });
            }
            (low, high) = (low.min(value), high.max(value));
        }
        None
    }

    pub(crate) fn explain(&self, Hole { position, skipped }: Hole) -> String {
        let card = self.at(position);
        format!(
            "Card {card} is too early at position {position}. Card {skipped} would lie on top of card {card} in its packet, so card {skipped} must drop first."
        )
    }

    /// The two ways to make a Gilbreath order: with its first card from the left packet, and from the right.
    pub fn descriptions(&self) -> Option<[Description; 2]> {
        self.first_hole().is_none().then(|| [Side::Left, Side::Right].map(|first| self.described_from(first)))
    }

    /// Cards below the first come from the left, and those above it from the right.
    fn described_from(&self, first: Side) -> Description {
        let split = self.at(1) - usize::from(first == Side::Right);
        Description {
            split,
            drops: self.values().map(|value| if value <= split { Side::Left } else { Side::Right }).collect(),
        }
    }

    /// Every Gilbreath order of this many cards, ascending.
    pub(crate) fn all_gilbreath(count: usize) -> Vec<Self> {
        let mut orders: Vec<Self> = (0..1 << (count - 1)).map(|choices| Self::from_choices(count, choices)).collect();
        orders.sort();
        orders
    }

    fn from_choices(count: usize, choices: u64) -> Self {
        let mut order = Self(vec![0; count]);
        order.choose(choices);
        order
    }

    /// Fills the order from the back. Each bit takes the lowest or the highest of the cards that are left.
    fn choose(&mut self, choices: u64) {
        let (mut low, mut high) = (1, self.0.len() as u8);
        for (bit, place) in self.0.iter_mut().rev().enumerate() {
            let lowest = (choices >> bit & 1) as u8;
            *place = if lowest == 1 { low } else { high };
            (low, high) = (low + lowest, high + lowest - 1);
        }
    }

    pub(crate) fn random_gilbreath(count: usize, rng: &mut impl rand::Rng) -> Self {
        Self::from_choices(count, rng.random())
    }

    /// Each single cycle is equally likely. About one Gilbreath order in `count` is one, so it comes with how many were tried.
    pub(crate) fn random_single_cycle(count: usize, rng: &mut impl rand::Rng) -> (Self, usize) {
        let orders = std::iter::repeat_with(|| Self::random_gilbreath(count, rng));
        orders.zip(1..).find(|(order, _)| order.is_single_cycle()).expect("the riffling has no end")
    }

    /// A single-cycle Gilbreath order that resembles this one. It is near, but not always the nearest.
    ///
    /// Swapping two neighbouring cards joins their cycles or splits one, so the search swaps towards fewer cycles.
    pub(crate) fn near_single_cycle(&self) -> Self {
        let rank = |order: Self| {
            let moved = order.values().zip(self.values()).filter(|(a, b)| a != b).count();
            Reverse((order.cycles().len(), moved, order))
        };
        let start = Self::riffled(&self.described_from(Side::Left).drops);
        let mut seen = HashSet::from([start.clone()]);
        let mut frontier = BinaryHeap::from([rank(start)]);
        while let Some(Reverse((cycles, _, order))) = frontier.pop() {
            if cycles == 1 {
                return order;
            }
            for index in 1..order.count() {
                let mut next = order.clone();
                next.0.swap(index - 1, index);
                if next.first_hole().is_none() && seen.insert(next.clone()) {
                    frontier.push(rank(next));
                }
            }
        }
        unreachable!("such swaps join all Gilbreath orders, and 2 3 … N 1 is a single cycle")
    }
}

/// Tries every Gilbreath order. Gives up with `None` once `cancelled` says so.
pub fn count_single_cycles(count: usize, cancelled: impl Fn() -> bool) -> Option<usize> {
    let (mut order, mut found) = (Order::sorted(count), 0);
    for choices in 0..1u64 << (count - 1) {
        if choices % 4096 == 0 && cancelled() {
            return None;
        }
        order.choose(choices);
        found += usize::from(order.is_single_cycle());
    }
    Some(found)
}

/// How many orders two Gilbreath shuffles in a row can reach, and those that they cannot.
pub fn two_riffles(count: usize) -> (usize, Vec<Order>) {
    let once = Order::all_gilbreath(count);
    let compose = |first: &Order, second: &Order| Order::of(second.values().map(|position| first.at(position)));
    let reached: BTreeSet<Order> =
        once.iter().flat_map(|first| once.iter().map(|second| compose(first, second))).collect();
    (reached.len(), Order::every(count).into_iter().filter(|order| !reached.contains(order)).collect())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn order(text: &str) -> Order {
        text.parse().unwrap()
    }

    #[test]
    fn the_worked_orders_come_out() {
        let example = order("3 4 5 2 6 7 1 8");
        let spelled = example.descriptions().unwrap().map(|it| (it.split, riffle::spell(&it.drops)));
        assert_eq!(spelled, [(3, "LRRLRRLR".to_owned()), (2, "RRRLRRLR".to_owned())]);
        assert_eq!(example.inverse(), order("7 4 1 2 3 5 6 8"));
        assert_eq!(example.spell_cycles(), "(1 3 5 6 7) (2 4) (8)");
        assert_eq!(order("3 4 1 2 5 6 7 8").first_hole(), Some(Hole { position: 3, skipped: 2 }));
        assert_eq!(
            Order::all_gilbreath(4),
            ["1234", "2134", "2314", "2341", "3214", "3241", "3421", "4321"].map(order)
        );
    }

    #[test]
    fn the_counts_are_the_known_ones() {
        let cycles: Vec<_> = (1..=12).filter_map(|count| count_single_cycles(count, || false)).collect();
        assert_eq!(cycles, [1, 1, 1, 2, 3, 5, 9, 16, 28, 51, 93, 170]);
        assert_eq!([2, 3, 4, 5, 6, 7, 8].map(|count| two_riffles(count).0), [2, 6, 24, 104, 448, 1_888, 7_808]);
        assert_eq!([4, 5].map(|count| two_riffles(count).1.len()), [0, 16]);
    }

    #[test]
    fn the_most_regular_orders_have_a_near_single_cycle_too() {
        for count in 1..=Order::MOST_CARDS {
            for choices in [0, u64::MAX, 0x5555_5555_5555_5555, 0x3333_3333_3333_3333, (1 << (count / 2)) - 1] {
                let near = Order::from_choices(count, choices).near_single_cycle();
                assert!(near.is_single_cycle() && near.first_hole().is_none());
            }
        }
    }

    proptest! {
        #[test]
        fn both_descriptions_make_the_order(count in 1..=52usize, choices: u64) {
            let order = Order::from_choices(count, choices);
            for Description { split, drops } in order.descriptions().unwrap() {
                prop_assert_eq!((riffle::count_left(&drops), Order::riffled(&drops)), (split, order.clone()));
            }
        }

        #[test]
        fn any_order_has_a_near_single_cycle(values in (1..=52usize).prop_flat_map(|n| Just((1..=n).collect::<Vec<_>>()).prop_shuffle())) {
            let near = Order::new(&values).unwrap().near_single_cycle();
            prop_assert!(near.is_single_cycle() && near.first_hole().is_none() && near.count() == values.len());
            prop_assert_eq!(near.near_single_cycle(), near);
        }
    }
}
