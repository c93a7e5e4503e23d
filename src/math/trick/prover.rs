//! Carries the distinct tableaux forward, each with the number of cases that reach it.
//!
//! They stay in the order of their first cases, smallest choices first, so the first failure is the simplest.

use std::collections::HashMap;
use std::ops::Range;

use dashu_int::UBig;

use super::forgetting::Forgetting;
use super::*;

/// The budget of memory, which comes to about 150 MB.
pub const MAX_TABLEAUX: usize = 150_000;
const MAX_TRAILS: usize = 4_000_000;
/// More ways than this to go on from a riffle are quicker counted with the riffle laid out.
const MAX_AFTER_WEAVE: usize = 3000;

pub enum Halt {
    OutOfTime,
    OutOfRoom,
    Fault(Fault),
}

#[derive(Clone)]
pub struct Reached {
    pub tableau: Tableau,
    pub cases: UBig,
    /// The picks of the first case to reach it.
    trail: Trail,
}

/// A position in [`Prover::trails`].
type Trail = Option<u32>;

#[derive(Default)]
pub struct Count {
    pub cases: UBig,
    pub failures: UBig,
    pub counterexample: Option<Vec<Pick>>,
}

pub struct Prover<'a> {
    pub trick: &'a Trick,
    give_up: &'a dyn Fn() -> bool,
    /// Each pick after the one before it.
    trails: Vec<(Trail, Pick)>,
    work: usize,
}

/// The tableaux after a step, as they come in.
struct Merging<'a> {
    forgetting: &'a Forgetting,
    most: usize,
    reached: Vec<Reached>,
    index: HashMap<Box<[u8]>, usize>,
    key: Vec<u8>,
}

impl<'a> Prover<'a> {
    pub fn new(trick: &'a Trick, give_up: &'a dyn Fn() -> bool) -> Self {
        Self { trick, give_up, trails: Vec::new(), work: 0 }
    }

    pub fn start(&self) -> Vec<Reached> {
        vec![Reached { tableau: Tableau::laid(self.trick), cases: UBig::ONE, trail: None }]
    }

    pub fn spend(&mut self) -> Result<(), Halt> {
        self.work += 1;
        if self.work % 1024 == 1 && (self.give_up)() { Err(Halt::OutOfTime) } else { Ok(()) }
    }

    pub fn count(&mut self) -> Result<Count, Halt> {
        let (steps, forgetting) = (&self.trick.steps, Forgetting::for_claims(self.trick));
        let last_riffle = steps.iter().rposition(|step| matches!(step.act, Act::Riffle(..)));
        let split = last_riffle.filter(|&at| !forgetting.seeks_across(at)).unwrap_or(steps.len());
        let before = self.carry(self.start(), 0..split, &forgetting, MAX_TABLEAUX)?;
        if split < steps.len() {
            let kept = self.trails.len();
            match self.trace(&before, split, &forgetting) {
                Err(Halt::OutOfRoom) => self.trails.truncate(kept),
                counted => return counted,
            }
        }
        let mut count = Count::default();
        for reached in self.carry(before, split..steps.len(), &forgetting, MAX_TABLEAUX)? {
            self.spend()?;
            let holds = self.trick.holds(&reached.tableau).map_err(|it| self.halt(it, reached.trail))?;
            if !holds {
                count.failures += &reached.cases;
                count.counterexample.get_or_insert_with(|| self.picks(reached.trail));
            }
            count.cases += reached.cases;
        }
        Ok(count)
    }

    /// Counts on from the last riffle without laying it out. The steps after it are taken once, on one riffle whose
    /// cards stand for its places, which shows the places that each claim is about.
    fn trace(&mut self, before: &[Reached], riffle: usize, forgetting: &Forgetting) -> Result<Count, Halt> {
        let (trick, of_places, mut count) = (self.trick, forgetting.of_places(), Count::default());
        let step = &trick.steps[riffle];
        let Act::Riffle(piles, _) = step.act else { unreachable!("it is a riffle") };
        for start in before {
            let halves = piles.map(|pile| if start.tableau.skips(step) { &[] } else { start.tableau.pile(pile) });
            let (kept, mut woven) = (self.trails.len(), Reached { cases: UBig::ONE, ..start.clone() });
            woven.tableau.notes.iter_mut().flatten().for_each(|noted| noted.is_earlier = true);
            let mut is_over = false;
            while !is_over {
                if matches!(woven.tableau.choice(trick, step), Ok(Some(_))) {
                    woven.trail = self.extend(woven.trail, 0)?;
                }
                is_over = woven.tableau.apply(trick, step, 0) != Ok(false);
            }
            let (earlier, until_after) = (self.picks(start.trail), self.picks(woven.trail).len());
            let mut simplest: Option<Vec<Pick>> = None;
            for end in self.carry(vec![woven], riffle + 1..trick.steps.len(), &of_places, MAX_AFTER_WEAVE)? {
                let mut checks = Vec::new();
                for &(line, ref claim) in &trick.claims {
                    let made = claim.checks(trick, &end.tableau);
                    checks.extend(made.map_err(|why| self.halt(Fault { line, message: why, picks: None }, end.trail))?);
                }
                let (riffles, failures, drops) = weave::count(self, halves, &checks)?;
                let cases = &start.cases * end.cases;
                count.failures += &cases * failures;
                count.cases += cases * riffles;
                let picks = drops.map(|drops| [&earlier, &drops, &self.picks(end.trail)[until_after..]].concat());
                simplest = simplest.into_iter().chain(picks).min();
            }
            count.counterexample = count.counterexample.or(simplest);
            self.trails.truncate(kept);
        }
        Ok(count)
    }

    pub fn carry(
        &mut self,
        mut reached: Vec<Reached>,
        steps: Range<usize>,
        forgetting: &Forgetting,
        most: usize,
    ) -> Result<Vec<Reached>, Halt> {
        let mut next = steps.start;
        for line in self.trick.steps[steps].split_inclusive(|step| !step.act.is_preamble()) {
            next += line.len();
            reached = self.take(reached, line, next, forgetting, most)?;
        }
        Ok(reached)
    }

    /// Takes the steps of one line in every way. `next` is the step that follows.
    pub fn take(
        &mut self,
        mut reached: Vec<Reached>,
        line: &[Step],
        next: usize,
        forgetting: &Forgetting,
        most: usize,
    ) -> Result<Vec<Reached>, Halt> {
        let mut is_midway = false;
        // A riffle goes a drop at a time, so that its beginnings can merge.
        loop {
            let mut merging = Merging { forgetting, most, reached: Vec::new(), index: HashMap::new(), key: Vec::new() };
            for from in &reached {
                let is_over = is_midway && from.tableau.pile(IN_HAND).is_empty();
                self.branch(
                    from.tableau,
                    &from.cases,
                    from.trail,
                    if is_over { &[] } else { line },
                    next,
                    &mut merging,
                )?;
            }
            reached = merging.reached;
            is_midway = reached.iter().any(|it| !it.tableau.pile(IN_HAND).is_empty());
            if !is_midway {
                return Ok(reached);
            }
        }
    }

    /// Returns whether it has reached a new tableau, whose trail must be kept.
    fn branch(
        &mut self,
        tableau: Tableau,
        cases: &UBig,
        trail: Trail,
        steps: &[Step],
        next: usize,
        into: &mut Merging,
    ) -> Result<bool, Halt> {
        let trick = self.trick;
        let Some((step, rest)) = steps.split_first() else {
            self.spend()?;
            return into.add(Reached { tableau, cases: cases.clone(), trail }, next);
        };
        let fault = |message| Fault { line: step.line, message, picks: None };
        let choice = tableau.choice(trick, step).map_err(|why| self.halt(fault(why), trail))?;
        let mut is_new = false;
        for pick in choice.clone().unwrap_or(0..=0) {
            let (kept, mut after) = (self.trails.len(), tableau);
            let trail = if choice.is_some() { self.extend(trail, pick)? } else { trail };
            after.apply(trick, step, pick).map_err(|why| self.halt(fault(why), trail))?;
            match self.branch(after, cases, trail, rest, next, into)? {
                true => is_new = true,
                false => self.trails.truncate(kept),
            }
        }
        Ok(is_new)
    }

    fn extend(&mut self, trail: Trail, pick: Pick) -> Result<Trail, Halt> {
        self.trails.push((trail, pick));
        if self.trails.len() > MAX_TRAILS { Err(Halt::OutOfRoom) } else { Ok(Some(self.trails.len() as u32 - 1)) }
    }

    fn picks(&self, trail: Trail) -> Vec<Pick> {
        let back = std::iter::successors(trail, |&at| self.trails[at as usize].0);
        let mut picks: Vec<Pick> = back.map(|at| self.trails[at as usize].1).collect();
        picks.reverse();
        picks
    }

    fn halt(&self, fault: Fault, trail: Trail) -> Halt {
        Halt::Fault(self.trick.in_case(fault, self.picks(trail)))
    }
}

impl Merging<'_> {
    /// Returns whether it is the first of its kind.
    fn add(&mut self, reached: Reached, next: usize) -> Result<bool, Halt> {
        self.forgetting.key(&reached.tableau, next, &mut self.key);
        if let Some(&known) = self.index.get(&self.key[..]) {
            self.reached[known].cases += reached.cases;
            return Ok(false);
        }
        self.index.insert(self.key[..].into(), self.reached.len());
        self.reached.push(reached);
        if self.reached.len() > self.most { Err(Halt::OutOfRoom) } else { Ok(true) }
    }
}
