//! Carries all the branches forward together, and merges those that have the same future.
//!
//! The earliest step that any of them is at goes first, so those that part at a condition or a loop meet again after it.
//! They stay in the order of their first cases, smallest choices first, so the first failure is the simplest.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::branch::Branch;
use super::budget::{Halt, WalkProgress};
use super::glances::{Heed, each_glance};
use super::interner::Interner;
use super::prover::{Prover, RestingPlace};
use super::secrets::Ear;
use super::sight::Sight;
use crate::trick::{Instruction, MAX_CRIB_ROWS, Trick, TrickFault};

/// The counts after one step take up to 32 MB, since a count can have thousands of digits. Those before it are held too.
const MAX_BYTES_OF_COUNTS: usize = 32 << 20;

/// The branches after a step, as they come in.
#[derive(Default)]
struct Merging {
    most: usize,
    branches: Vec<Branch>,
    bytes_of_counts: usize,
    /// Each ends with the four bytes of what has been told.
    keys: Interner,
    /// For each key, its branch.
    positions: Vec<usize>,
    key: Vec<u8>,
    /// Of the branch that is being taken on. Millions may come of it and all merge.
    progress: WalkProgress,
}

impl Merging {
    fn keep(&mut self, branch: Branch) -> Result<(), Halt> {
        self.bytes_of_counts += branch.weight.bytes();
        self.branches.push(branch);
        let is_full = self.branches.len() > self.most || self.bytes_of_counts > MAX_BYTES_OF_COUNTS;
        if is_full { Err(Halt::OutOfRoom) } else { Ok(()) }
    }

    /// Two histories after which the same tables are possible will leave the magician in just the same doubts. This is
    /// so only if all cases are told as many things from here on. Returns whether any have merged.
    fn merge_histories(&mut self) -> bool {
        let mut tables = Interner::default();
        let keys = (0..self.keys.len() as u32).map(|key| self.keys.string(key));
        let table_of: Vec<u32> = keys.map(|key| tables.number(&key[..key.len() - 4])).collect();
        if tables.len() == table_of.len() {
            return false;
        }
        let mut possible: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
        self.branches.iter().zip(&table_of).for_each(|(it, &table)| possible.entry(it.told).or_default().push(table));
        let (mut firsts, mut first_like) = (FxHashMap::default(), FxHashMap::default());
        for (history, mut tables) in possible {
            tables.sort_unstable();
            first_like.insert(history, *firsts.entry(tables).or_insert(history));
        }
        let (mut positions, count) = (FxHashMap::default(), self.branches.len());
        for (mut branch, table) in std::mem::take(&mut self.branches).into_iter().zip(table_of) {
            branch.told = first_like[&branch.told];
            let position = *positions.entry((branch.told, table)).or_insert(self.branches.len());
            match self.branches.get_mut(position) {
                Some(first) => first.weight.add(branch.weight),
                None => self.branches.push(branch),
            }
        }
        self.branches.len() < count
    }
}

impl RestingPlace for Merging {
    const IS_THE_END: bool = false;

    fn arrive(&mut self, prover: &mut Prover, mut branch: Branch) -> Result<bool, Halt> {
        self.progress.note(prover.steps_taken, std::mem::replace(&mut branch.share, 1.0))?;
        if !prover.forgetting.heed(&branch).secrets {
            branch.told = 0;
        }
        prover.forgetting.key(&branch, &mut self.key);
        self.key.extend((branch.tallied != 0).then_some(branch.tallied.to_le_bytes()).into_iter().flatten());
        self.key.extend(branch.told.to_le_bytes());
        let Some(&position) = self.positions.get(self.keys.number(&self.key) as usize) else {
            self.positions.push(self.branches.len());
            return self.keep(branch).map(|()| true);
        };
        let first = &mut self.branches[position];
        first.run.taken = first.run.taken.max(branch.run.taken);
        self.bytes_of_counts -= first.weight.bytes();
        first.weight.add(branch.weight);
        self.bytes_of_counts += first.weight.bytes();
        Ok(false)
    }

    fn leave_out(&mut self, prover: &Prover, branch: &Branch) -> Result<(), Halt> {
        self.progress.note(prover.steps_taken, branch.share)
    }
}

/// The step that goes next, of those before `end`.
pub fn next_step(layer: &[Branch], end: usize) -> Option<usize> {
    layer.iter().map(|branch| branch.run.at).min().filter(|&at| at < end)
}

/// The first step from which no case is told more things than another.
fn told_alike_from(trick: &Trick) -> usize {
    let last = trick.steps.iter().rposition(|step| step.is_conditional && step.act.tells());
    last.map_or(0, |last| last + trick.steps[last..].iter().take_while(|step| step.is_conditional).count())
}

/// Whether a step has no choice, decides no card, and neither tells nor claims anything.
fn never_forks(trick: &Trick, act: &Instruction, has_lots: bool) -> bool {
    use Instruction::{Arrange, Cut, Deal, Faro, Gather, If, Move, Note, Swap, TakeCard, Turn, TurnCard, Undo, Work};
    let mut may_decide = false;
    let heed = Heed { plain_claims: true, secrets: true };
    each_glance(trick, act, heed, |glance| may_decide |= has_lots && glance.sight() != Sight::NONE);
    let moves_cards = matches!(act, Cut(..) | Turn(..) | Move { .. } | Deal { .. } | Gather { with: None, .. })
        || matches!(act, Faro { .. } | Arrange(..) | Undo(_) | Swap(_) | TakeCard(..) | TurnCard(_));
    !may_decide && (moves_cards || matches!(act, Note(..) | Work(..) | If(..)))
}

impl Prover<'_> {
    /// Takes the branches that are at a step to the end of its line, or one card further in a step that goes card by
    /// card, so that the beginnings of a riffle can merge. If it halts, they are all as they were.
    pub fn take_step(&mut self, layer: &mut Vec<Branch>, at: usize, most: usize) -> Result<(), Halt> {
        if self.can_put_off_merging(layer, at) {
            for branch in layer.iter_mut().filter(|branch| branch.run.at == at) {
                branch.run.advance(self.trick, 0).map_err(|fault| self.halt(fault, branch.trail))?;
                branch.is_weighed = false;
            }
            return self.patience.spend(layer.len() / 4 + 1);
        }
        let (trails, doubts) = (self.trails.len(), self.doubts());
        let mut merging = Merging { most, ..Merging::default() };
        let taken = layer.iter().try_for_each(|branch| match branch.run.at == at {
            true => {
                merging.progress = self.progress();
                self.fork(branch, |prover, branch| prover.advance(branch, &mut merging)).map(drop)
            }
            false => self.patience.spend(1).and_then(|()| merging.keep(branch.clone())),
        });
        // The cases that came before a doubt arose have passed a claim that they should fail.
        if taken.is_err() || self.doubts() > doubts {
            self.trails.truncate(trails);
            drop(merging);
            return taken.and_then(|()| self.take_step(layer, at, most));
        }
        if let Ear::Judging(secrets) = &mut self.ear
            && merging.positions.len() == merging.branches.len()
            && merging.branches.iter().any(|branch| branch.told != merging.branches[0].told)
            && at >= told_alike_from(self.trick)
        {
            if !secrets.keeps_histories_apart {
                secrets.has_merged_histories |= merging.merge_histories();
            } else if merging.branches.iter().map(|it| (it.told, ())).collect::<FxHashMap<_, _>>().len() > MAX_CRIB_ROWS
            {
                return Err(Halt::Enough);
            }
        }
        (*layer, self.steps_unmerged) = (merging.branches, 0);
        Ok(())
    }

    /// To merge costs far more than a step. It can wait, for a while, as long as the branches do not multiply.
    fn can_put_off_merging(&mut self, layer: &[Branch], at: usize) -> bool {
        const MOST_UNMERGED: usize = 4;
        let (steps, has_lots) = (&self.trick.steps, layer.iter().any(|it| !it.undecided.lots.is_empty()));
        let is_quiet = |at: usize| steps.get(at).is_none_or(|step| never_forks(self.trick, &step.act, has_lots));
        let after_patter =
            |from: usize| from + steps[from..].iter().take_while(|it| it.act == Instruction::Say).count();
        let mut next = steps[at].act.jump().into_iter().chain([at + 1]).map(after_patter);
        let is_mere_jump = matches!(steps[at].act, Instruction::Say | Instruction::Jump(_) | Instruction::Round(..));
        self.steps_unmerged += usize::from(!is_mere_jump);
        is_mere_jump || self.steps_unmerged <= MOST_UNMERGED && is_quiet(at) && next.all(is_quiet)
    }

    /// Goes on until each branch is at the end, or at a step where it `stops`.
    pub fn carry(&mut self, layer: &mut Vec<Branch>, most: usize, stops: impl Fn(usize) -> bool) -> Result<(), Halt> {
        let (end, mut watch) = (self.trick.steps.len(), LoopWatch::default());
        while let Some(at) = layer.iter().map(|it| it.run.at).filter(|&at| at < end && !stops(at)).min() {
            watch.check(self, layer, at)?;
            self.take_step(layer, at, most)?;
        }
        Ok(())
    }
}

/// Finds a loop that never ends, by seeing the same set of tables come round again.
#[derive(Default)]
pub struct LoopWatch {
    tests_met: usize,
    /// The tables at the latest test whose count was a power of two.
    seen: Interner,
    /// The step of the outermost loop that has gone round since.
    outermost: usize,
}

impl LoopWatch {
    /// `at` is the step that is about to be taken.
    pub fn check(&mut self, prover: &mut Prover, layer: &[Branch], at: usize) -> Result<(), Halt> {
        // A listener leaves cases out by what they have told, so the same tables need not have the same future.
        if !matches!((&prover.trick.steps[at].act, &prover.ear), (Instruction::Until(..), Ear::Judging(_))) {
            return Ok(());
        }
        (self.tests_met, self.outermost) = (self.tests_met + 1, self.outermost.min(at));
        let mut is_met = vec![false; self.seen.len()];
        let is_old = |branch| self.seen.find(&prover.key(branch)).map(|it| is_met[it as usize] = true).is_some();
        if layer.iter().all(is_old) && !is_met.contains(&false) {
            let fault =
                TrickFault::at(prover.trick.steps[self.outermost].line, "This repeat may never end.".to_owned());
            return Err(prover.halt(fault, layer.iter().find(|it| it.run.at == at).and_then(|it| it.trail)));
        }
        if self.tests_met >= 4 && self.tests_met.is_power_of_two() {
            (self.seen, self.outermost) = (Interner::default(), at);
            layer.iter().for_each(|branch| _ = self.seen.number(&prover.key(branch)));
        }
        Ok(())
    }
}
