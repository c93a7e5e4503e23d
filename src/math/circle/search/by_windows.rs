//! A complete circle for the full order of k, on only k + 1 values.
//!
//! A pattern can be shown by leaving out any one of the values. The SAT solver picks one such window for each pattern,
//! so that as many windows end with each overlap as begin with it. They then chain into loops. If there are several,
//! it is told to join them and asked again.

use std::collections::BTreeMap;

use batsat::Lit;
use rand::{Rng, RngExt};

use crate::math::circle::{Circle, CircleResult};
use crate::math::clauses::Clauses;
use crate::math::order::Order;

type Windows = Vec<(Vec<usize>, Lit)>;

/// It never proves that there is none, since joining a loop may ask for more than is needed.
pub fn run(size: usize, conflicts: usize, rng: &mut impl Rng, give_up: &dyn Fn() -> bool) -> CircleResult {
    let (mut clauses, mut windows) = (Clauses::new(conflicts, rng.random(), give_up), Windows::new());
    for pattern in Order::every(size) {
        let without = |gap: usize| pattern.values().map(|rank| rank + usize::from(rank >= gap)).collect();
        let ways: Windows = (1..=size + 1).map(|gap| (without(gap), clauses.unknown())).collect();
        clauses.add(ways.iter().map(|way| way.1));
        (0..=size).for_each(|a| (0..a).for_each(|b| clauses.add([!ways[a].1, !ways[b].1])));
        windows.extend(ways);
    }
    let mut overlaps: BTreeMap<&[usize], [Vec<Lit>; 2]> = BTreeMap::new();
    for (values, lit) in &windows {
        overlaps.entry(&values[..size - 1]).or_default()[0].push(*lit);
        overlaps.entry(&values[1..]).or_default()[1].push(*lit);
    }
    for [begin, end] in overlaps.values() {
        // Two windows can begin with an overlap, and two end with it.
        for (these, those) in [(begin, end), (end, begin)] {
            these.iter().for_each(|&one| clauses.add([!one, those[0], those[1]]));
            those.iter().for_each(|&each| clauses.add([!these[0], !these[1], each]));
        }
    }
    while clauses.solve() == Some(true) {
        let mut left: Windows = windows.iter().filter(|window| clauses.holds(window.1)).cloned().collect();
        let count = left.len();
        while !left.is_empty() {
            let tour = take_tour(&mut left);
            if tour.len() == count {
                return CircleResult::Found(Circle::of_numbers(tour.iter().map(|window| window.0[0])));
            }
            let is_visited = |overlap: &[usize]| tour.iter().any(|window| window.0[1..] == *overlap);
            let exits = windows.iter().filter(|it| is_visited(&it.0[..size - 1]) && !is_visited(&it.0[1..]));
            clauses.add(exits.map(|exit| exit.1).chain([!tour[0].1]));
        }
    }
    CircleResult::NotSettled
}

/// Takes out all the windows that chain with the last one, in order, by Hierholzer's method.
fn take_tour(left: &mut Windows) -> Windows {
    let (mut path, mut tour) = (Vec::from_iter(left.pop()), Windows::new());
    while let Some((last, _)) = path.last() {
        match left.iter().position(|next| next.0.starts_with(&last[1..])) {
            Some(next) => path.push(left.swap_remove(next)),
            None => tour.extend(path.pop()),
        }
    }
    tour.reverse();
    tour
}
