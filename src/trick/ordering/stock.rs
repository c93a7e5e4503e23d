//! Which kind of card lies at each starting place. The cards begin as one kind, and a kind is split only when the trick
//! looks at something in which its cards differ. So the solver never tries to exchange two cards that are as good as
//! each other.

use std::collections::BTreeMap;

use batsat::Lit;
use rustc_hash::FxHashMap;

use super::circuit::{Circuit, Varying};

/// A bit for each card, by its position in the present `cards` line.
type CardBits = u128;

pub struct Stock {
    /// The one that is being tried.
    pub order: Vec<usize>,
    /// The places that are not locked, and so also the cards that may move.
    free: Vec<usize>,
    kinds: Vec<CardBits>,
    /// For each set of cards that has been asked about, whether each free place has one of them.
    holders: FxHashMap<CardBits, Vec<Lit>>,
    /// Which of the free places have been read in the order that is being tried, from the first.
    have_been_read: Vec<usize>,
}

impl Stock {
    pub fn new(cards: usize, locked: &[usize], circuit: &Circuit) -> Self {
        let free: Vec<usize> = (0..cards).filter(|place| !locked.contains(place)).collect();
        let all = free.iter().map(|card| 1 << card).sum();
        let holders = FxHashMap::from_iter([(all, vec![circuit.truth(true); free.len()])]);
        Self { order: (0..cards).collect(), free, kinds: vec![all], holders, have_been_read: Vec::new() }
    }

    /// Something about the card that starts at a place. `of` gives it for each card.
    pub fn read(&mut self, circuit: &mut Circuit, place: usize, of: impl Fn(usize) -> i32) -> Varying {
        let now = of(self.order[place]);
        let Ok(index) = self.free.binary_search(&place) else { return circuit.fixed(now) };
        if !self.have_been_read.contains(&index) {
            self.have_been_read.push(index);
        }
        let mut classes = BTreeMap::<i32, CardBits>::new();
        self.free.iter().for_each(|&card| *classes.entry(of(card)).or_default() |= 1 << card);
        if !classes.values().all(|class| self.holders.contains_key(class)) {
            self.tell_apart(circuit, &Vec::from_iter(classes.values().copied()));
        }
        Varying {
            now,
            ways: classes.into_iter().map(|(number, class)| (number, self.holders[&class][index])).collect(),
        }
    }

    fn tell_apart(&mut self, circuit: &mut Circuit, classes: &[CardBits]) {
        for kind in std::mem::take(&mut self.kinds) {
            let parts: Vec<CardBits> = classes.iter().map(|class| class & kind).filter(|&part| part != 0).collect();
            if parts.len() > 1 {
                self.split(circuit, kind, &parts);
            }
            self.kinds.extend(parts);
        }
        for &class in classes {
            if !self.holders.contains_key(&class) {
                let parts: Vec<_> = self.kinds.iter().filter(|&kind| kind & class != 0).collect();
                let holds = |index: usize| circuit.any(parts.iter().map(|part| self.holders[part][index]));
                let holders = (0..self.free.len()).map(holds).collect();
                // The counts of its parts imply its own, but the solver is slow to add up.
                self.enter(circuit, class, holders, self.free.len() as u32);
            }
        }
    }

    fn split(&mut self, circuit: &mut Circuit, kind: CardBits, parts: &[CardBits]) {
        let mut holders = vec![Vec::new(); parts.len()];
        for (&place, &has_kind) in self.free.iter().zip(&self.holders[&kind]) {
            let mut ways = vec![!has_kind];
            for (part, holders) in parts.iter().zip(&mut holders) {
                // The solver first guesses that the card stays.
                let unknown = circuit.clauses.unknown();
                ways.push(if part >> self.order[place] & 1 == 1 { !unknown } else { unknown });
                holders.extend(ways.last());
            }
            circuit.clauses.count(&ways, 1, 1);
        }
        parts.iter().zip(holders).for_each(|(&part, holders)| self.enter(circuit, part, holders, kind.count_ones()));
    }

    /// A set that has most of the cards that it is `among` is costly to count, and the counts of the others settle it.
    fn enter(&mut self, circuit: &mut Circuit, cards: CardBits, holders: Vec<Lit>, among: u32) {
        if cards.count_ones() * 2 <= among {
            circuit.clauses.count(&holders, cards.count_ones() as usize, cards.count_ones() as usize);
        }
        self.holders.insert(cards, holders);
    }

    /// For each place that has been read, from the first, whether it keeps the kind of card that it has.
    pub fn as_read(&self) -> impl Iterator<Item = Lit> {
        self.have_been_read.iter().filter_map(|&index| {
            let kind = self.kinds.iter().find(|&kind| kind >> self.order[self.free[index]] & 1 == 1)?;
            Some(self.holders[kind][index])
        })
    }

    /// Takes the order of the solution that has just been found. A card that is of the right kind for its place stays.
    pub fn lay_out(&mut self, circuit: &Circuit) {
        self.have_been_read.clear();
        for kind in &self.kinds {
            let (mut places, mut cards) = (Vec::new(), Vec::new());
            for (&place, &holds) in self.free.iter().zip(&self.holders[kind]) {
                match (circuit.clauses.holds(holds), kind >> place & 1 == 1) {
                    (true, true) => self.order[place] = place,
                    (true, false) => places.push(place),
                    (false, true) => cards.push(place),
                    (false, false) => {}
                }
            }
            places.into_iter().zip(cards).for_each(|(place, card)| self.order[place] = card);
        }
    }
}
