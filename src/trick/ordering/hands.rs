//! Poker hands as gates. They rank just as `Strength` does.

use batsat::Lit;

use super::circuit::{Circuit, Varying};
use crate::cards::{Category, Rank};

pub struct HandGates {
    /// No card is a joker.
    is_hand: Lit,
    /// For each category, from the worst, whether the hand is that good.
    at_least: Vec<Lit>,
    /// Between two hands of one category, the first of these in which they differ decides.
    deciders: Vec<Lit>,
}

impl HandGates {
    /// The ranks and the suits of five cards are those that `Quality` gives.
    pub fn of(circuit: &mut Circuit, ranks: &[Varying], suits: &[Varying]) -> Self {
        let (yes, no) = (circuit.truth(true), circuit.truth(false));
        let mut from_ace = Rank::ALL;
        from_ace.sort_by_key(|rank| std::cmp::Reverse(rank.ace_high()));
        let counts = from_ace.map(|rank| {
            let has: Vec<Lit> = ranks.iter().map(|it| circuit.is(it, rank as i32)).collect();
            at_least(circuit, &has)
        });
        let [mut once, twice, thrice, four_times] = [1, 2, 3, 4].map(|times| counts.map(|count| count[times]));
        let jokers: Vec<Lit> = ranks.iter().flat_map(|it| &it.ways).filter(|it| it.0 >= 13).map(|it| it.1).collect();

        let alike: Vec<Lit> = suits[1..].iter().map(|suit| circuit.same(&suits[0], suit)).collect();
        let flush = circuit.all(alike);
        let wheel = circuit.all([0, 9, 10, 11, 12].map(|rank| once[rank]));
        let runs: Vec<Lit> = once.windows(5).map(|run| circuit.all(run.iter().copied())).chain([wheel]).collect();
        let (straight, pairs, three) = (circuit.any(runs), at_least(circuit, &twice), circuit.any(thrice));
        let (full_house, four) = (circuit.all([three, pairs[2]]), circuit.any(four_times));
        // Cards that are listed twice can make a flush with a pair in it, which is still only a flush.
        let [full_house, four] = [full_house, four].map(|it| circuit.all([it, !flush]));
        let straight_flush = circuit.all([straight, flush]);
        let has = [yes, pairs[1], pairs[2], three, straight, flush, full_house, four, straight_flush];
        let at_least = (0..has.len()).map(|least| circuit.any(has[least..].iter().copied())).chain([no]).collect();

        once[0] = circuit.all([once[0], !wheel]);
        let repeated = [four_times, thrice, twice].concat();
        let deciders = repeated.into_iter().map(|it| circuit.all([it, !flush])).chain(once).collect();
        Self { is_hand: !circuit.any(jokers), at_least, deciders }
    }

    pub fn is_within(&self, circuit: &mut Circuit, [least, most]: [Category; 2]) -> Lit {
        circuit.all([self.is_hand, self.at_least[least as usize], !self.at_least[most as usize + 1]])
    }

    pub fn beats(&self, circuit: &mut Circuit, other: &Self) -> Lit {
        let [own, others] = [self, other].map(|hand| hand.deciders.iter().rev().chain(&hand.at_least));
        let wins = own.zip(others).fold(circuit.truth(false), |wins_later, (&own, &other)| {
            let not_behind = circuit.any([own, !other]);
            let ways = [circuit.all([own, !other]), circuit.all([not_behind, wins_later])];
            circuit.any(ways)
        });
        circuit.all([self.is_hand, other.is_hand, wins])
    }
}

/// Whether at least 0, 1, 2, 3 and 4 of these hold.
fn at_least(circuit: &mut Circuit, lits: &[Lit]) -> [Lit; 5] {
    let mut counts = std::array::from_fn(|count| circuit.truth(count == 0));
    for &lit in lits {
        for count in (1..counts.len()).rev() {
            let with_this = circuit.all([counts[count - 1], lit]);
            counts[count] = circuit.any([counts[count], with_this]);
        }
    }
    counts
}
