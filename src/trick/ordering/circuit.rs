//! Truths and numbers that depend on the order of the cards, as gates in the SAT solver.

use std::collections::{BTreeMap, BTreeSet};

use batsat::Lit;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::math::clauses::Clauses;

const MOST_BYTES: usize = 150 << 20;
/// Roughly, here and in the solver together.
const BYTES_OF_A_GATE: usize = 250;
const BYTES_OF_AN_INPUT: usize = 60;

/// A number that depends on the order. In an order in which it is a mistake to work it out, it may be anything.
#[derive(Clone, Debug)]
pub struct Varying {
    /// In the order that is being tried.
    pub now: i32,
    /// Each number that it can be, from the least, and when it is.
    pub ways: Vec<(i32, Lit)>,
}

impl Varying {
    pub fn is_fixed(&self) -> bool {
        self.ways.len() == 1
    }

    pub fn when(&self, number: i32) -> Option<Lit> {
        self.ways.iter().find(|way| way.0 == number).map(|way| way.1)
    }
}

pub struct Circuit<'a> {
    pub clauses: Clauses<'a>,
    /// No gate is made twice, so a case costs only as much as is new in it.
    gates: FxHashMap<Vec<Lit>, Lit>,
    demands: FxHashSet<Vec<Lit>>,
    bytes: usize,
}

impl<'a> Circuit<'a> {
    pub fn new(clauses: Clauses<'a>) -> Self {
        Self { clauses, gates: FxHashMap::default(), demands: FxHashSet::default(), bytes: 0 }
    }

    /// From then on its gates mean nothing, and it must not be solved.
    pub fn is_full(&self) -> bool {
        self.bytes > MOST_BYTES
    }

    /// Counts some numbers that are kept elsewhere towards its limit.
    pub fn make_room_for(&mut self, all: &[Varying]) {
        self.bytes += all.iter().map(|it| size_of_val(it) + size_of_val(&it.ways[..])).sum::<usize>();
    }

    pub fn truth(&self, is_so: bool) -> Lit {
        if is_so { self.clauses.yes } else { !self.clauses.yes }
    }

    /// Those that are not plainly false, in order. None if it is plain that one of them holds.
    fn undecided(&self, lits: impl IntoIterator<Item = Lit>) -> Option<Vec<Lit>> {
        let mut lits: Vec<Lit> = lits.into_iter().filter(|&lit| lit != self.truth(false)).collect();
        lits.sort_unstable();
        lits.dedup();
        let one_holds = lits.contains(&self.truth(true)) || lits.windows(2).any(|pair| pair[0] == !pair[1]);
        (!one_holds && !self.is_full()).then_some(lits)
    }

    pub fn any(&mut self, lits: impl IntoIterator<Item = Lit>) -> Lit {
        let Some(lits) = self.undecided(lits) else { return self.truth(true) };
        match lits[..] {
            [] => self.truth(false),
            [only] => only,
            _ => *self.gates.entry(lits).or_insert_with_key(|lits| {
                self.bytes += BYTES_OF_A_GATE + lits.len() * BYTES_OF_AN_INPUT;
                self.clauses.any(lits)
            }),
        }
    }

    pub fn all(&mut self, lits: impl IntoIterator<Item = Lit>) -> Lit {
        !self.any(lits.into_iter().map(|lit| !lit))
    }

    /// In every order that works, one of these holds.
    pub fn demand(&mut self, lits: impl IntoIterator<Item = Lit>) {
        if let Some(lits) = self.undecided(lits).filter(|lits| self.demands.insert(lits.clone())) {
            self.bytes += BYTES_OF_A_GATE + 2 * size_of_val(&lits[..]);
            self.clauses.add(lits);
        }
    }

    pub fn fixed(&self, number: i32) -> Varying {
        Varying { now: number, ways: vec![(number, self.clauses.yes)] }
    }

    /// 1 if it holds, and otherwise 0.
    pub fn bit(&self, lit: Lit, holds_now: bool) -> Varying {
        let ways = [(0, !lit), (1, lit)].into_iter().filter(|way| way.1 != self.truth(false)).collect();
        Varying { now: holds_now.into(), ways }
    }

    pub fn is(&self, varying: &Varying, number: i32) -> Lit {
        varying.when(number).unwrap_or(self.truth(false))
    }

    pub fn same(&mut self, a: &Varying, b: &Varying) -> Lit {
        if a.ways == b.ways {
            return self.truth(true);
        }
        let both: Vec<Lit> = a.ways.iter().map(|&(number, lit)| self.all([lit, self.is(b, number)])).collect();
        self.any(both)
    }

    pub fn all_differ(&mut self, all: &[Varying]) -> Lit {
        let numbers: BTreeSet<i32> = all.iter().flat_map(|it| &it.ways).map(|way| way.0).collect();
        if numbers.len() < all.len() {
            return self.truth(false);
        }
        let mut needs = Vec::new();
        for (index, a) in all.iter().enumerate() {
            needs.extend(all[..index].iter().map(|b| !self.same(a, b)));
        }
        // The solver would be slow to see that none can be left out.
        for &number in numbers.iter().filter(|_| numbers.len() == all.len()) {
            needs.push(self.any(all.iter().filter_map(|it| it.when(number))));
        }
        self.all(needs)
    }

    /// None if `of` has no result for the present numbers.
    pub fn combined(&mut self, a: &Varying, b: &Varying, of: impl Fn(i32, i32) -> Option<i32>) -> Option<Varying> {
        let (now, mut results) = (of(a.now, b.now)?, BTreeMap::<i32, Vec<Lit>>::new());
        for &(first, when_first) in &a.ways {
            let mut seconds = BTreeMap::<i32, Vec<Lit>>::new();
            for &(second, lit) in &b.ways {
                of(first, second).into_iter().for_each(|result| seconds.entry(result).or_default().push(lit));
            }
            for (result, lits) in seconds {
                let when_second = if lits.len() == b.ways.len() { self.truth(true) } else { self.any(lits) };
                results.entry(result).or_default().push(self.all([when_first, when_second]));
            }
        }
        if results.len() == 1 {
            return Some(self.fixed(now));
        }
        Some(Varying { now, ways: results.into_iter().map(|(result, lits)| (result, self.any(lits))).collect() })
    }

    pub fn mapped(&mut self, varying: &Varying, of: impl Fn(i32) -> i32) -> Varying {
        self.combined(varying, &self.fixed(0), |number, _| Some(of(number))).expect("every number has a result")
    }
}
