//! Counts the cases and the failures of a whole trick, in whichever way each part of it allows.

use super::branch::Branch;
use super::budget::{Halt, MAX_TABLEAUX, WalkProgress};
use super::last_mixing::LastMixing;
use super::layers::{LoopWatch, next_step};
use super::prover::{Prover, RestingPlace};
use super::tally::{CaseCount, CaseEnd, CaseWeight};
use crate::trick::TrickRun;

/// Two riffles are laid out if there is room for so many times the tables of one. By default, that is up to 12 cards.
const ROOM_FOR_A_SECOND_RIFFLE: usize = 32;

/// Counts branches as they come to the end, and keeps none.
struct WalkTally {
    count: CaseCount,
    progress: WalkProgress,
}

impl RestingPlace for WalkTally {
    const IS_THE_END: bool = true;

    fn arrive(&mut self, prover: &mut Prover, branch: Branch) -> Result<bool, Halt> {
        self.progress.note(prover.steps_taken, branch.share)?;
        let end = CaseEnd { has_failed: branch.run.tableau.has_failed, tallied: branch.tallied };
        if end.has_failed {
            self.count.counterexample.get_or_insert_with(|| prover.picks(branch.trail));
        }
        self.count.add(end, branch.weight);
        Ok(false)
    }

    fn leave_out(&mut self, prover: &Prover, branch: &Branch) -> Result<(), Halt> {
        self.progress.note(prover.steps_taken, branch.share)
    }
}

impl Prover<'_> {
    pub fn count(&mut self) -> Result<CaseCount, Halt> {
        self.count_holding(MAX_TABLEAUX)
    }

    /// It begins to walk when a step leads to more tableaux than the most.
    pub fn count_holding(&mut self, most_tableaux: usize) -> Result<CaseCount, Halt> {
        self.count_on(Branch::first(self.trick), most_tableaux)
    }

    /// Only the cases that come to one moment. Their picks are those that are made after it.
    pub fn count_from(&mut self, run: TrickRun) -> Result<CaseCount, Halt> {
        self.trails.start = Some(run);
        self.count_on(Branch { run, ..Branch::first(self.trick) }, MAX_TABLEAUX)
    }

    fn count_on(&mut self, first: Branch, most_tableaux: usize) -> Result<CaseCount, Halt> {
        let (mut layer, mut mixing) = (vec![first], LastMixing::of(self.trick));
        // Two riffles that are laid out give the simplest failure, so those of a few cards are.
        if let Some(mixing) = &mut mixing
            && !self.is_weighing
            && 2usize.saturating_pow(self.trick.cards.len() as u32).saturating_mul(ROOM_FOR_A_SECOND_RIFFLE)
                <= most_tableaux
        {
            mixing.earlier_riffle = None;
        }
        let (mut count, mut common, mut watch) = (CaseCount::default(), CaseWeight::ONE, LoopWatch::default());
        while let Some(at) = next_step(&layer, self.trick.steps.len()) {
            if let Some(last) = mixing.filter(|it| it.at == at || it.earlier_riffle == Some(at)) {
                let (traced, has_room) = self.trace(&mut layer, at, last)?;
                count.add_all(traced, &common);
                mixing = (has_room || at < last.at).then_some(LastMixing { earlier_riffle: None, ..last });
            }
            watch.check(self, &layer, at)?;
            match self.take_step(&mut layer, at, most_tableaux) {
                Err(Halt::OutOfRoom) => break,
                taken => taken?,
            }
            // When all the cases meet, their number is set aside, and not copied into every later branch.
            if let [only] = &mut layer[..]
                && only.undecided.lots.is_empty()
            {
                common = common.times(&std::mem::replace(&mut only.weight, CaseWeight::ONE));
            }
        }
        count.add_all(self.walk(&layer)?, &common);
        Ok(count)
    }

    /// Takes each branch to the end in every way, one after another.
    fn walk(&mut self, layer: &[Branch]) -> Result<CaseCount, Halt> {
        let all_ways = layer.iter().map(|it| it.run.ways_to_finish(self.trick) as f64).sum();
        // The first branches have made the smallest choices, and often have the least to do. So the last is tried first.
        if let [_, .., last] = layer {
            self.walk_some(std::slice::from_ref(last), all_ways)?;
        }
        loop {
            let doubts = self.doubts();
            let count = self.walk_some(layer, all_ways)?;
            // The cases that came before a doubt arose have passed a claim that they should fail.
            if self.doubts() == doubts {
                return Ok(count);
            }
        }
    }

    fn walk_some(&mut self, branches: &[Branch], all_ways: f64) -> Result<CaseCount, Halt> {
        let progress = self.progress();
        let mut tally = WalkTally { count: CaseCount::default(), progress };
        for branch in branches {
            self.fork(branch, |prover, mut branch| {
                branch.share = (branch.run.ways_to_finish(prover.trick) as f64 / all_ways) as f32;
                let is_over = branch.run.at == prover.trick.steps.len();
                if is_over { tally.arrive(prover, branch) } else { prover.advance(branch, &mut tally) }
            })?;
        }
        Ok(tally.count)
    }
}
