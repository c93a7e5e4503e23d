//! The search for a better stack, run in the background, and how near it got.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::figures::stack_bench::model::{BenchMove, StackDraft};
use crate::math::poker_deal::search::{self, StackProgress};
use crate::math::poker_deal::{Rival, reach};
use crate::page::prelude::*;
use crate::platform::{BackgroundSearch, SearchRunner, Stopwatch};

/// The best stack so far is laid out this often, so that it can be seen and is kept.
const BETWEEN_SHOWINGS: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Improvement {
    so_far: StackProgress,
    failures_before: u64,
    /// No stack can fail in fewer riffles than this.
    floor: u64,
}

impl Improvement {
    fn verdict(&self) -> (Tone, String) {
        let StackProgress { failures, tried, .. } = self.so_far;
        let (tried, failing) = (counted(tried as usize, "stack"), counted(failures as usize, "failing riffle"));
        match failures {
            0 => (Tone::Good, say!(found_after, tried)),
            _ if failures <= self.floor => (Tone::Gold, say!(is_fewest_possible, failing)),
            _ if failures < self.failures_before => {
                (Tone::Gold, say!(nearer_but_not_proved, tried, failing, before = grouped(self.failures_before)))
            }
            _ => (Tone::Gold, say!(nothing_better_found, tried)),
        }
    }
}

pub struct StackSearchJob;

impl BackgroundSearch for StackSearchJob {
    /// With its seed.
    type Question = (StackDraft, u64);
    type Progress = Improvement;
    const PATIENCE: Duration = Duration::from_secs(60);

    fn search(
        &(draft, seed): &(StackDraft, u64),
        give_up: &dyn Fn() -> bool,
        report: &dyn Fn(Improvement),
    ) -> Improvement {
        let promise = draft.design.promise;
        let floor = if promise.rivals[0] == Some(Rival::Table) { reach::fewest_outright_failures(&promise) } else { 0 };
        let mut first_failures = None;
        let mut improvement = |so_far: StackProgress| {
            let failures_before = *first_failures.get_or_insert(so_far.failures);
            Improvement { so_far, failures_before, floor }
        };
        let last = search::improve(draft.design, draft.locked, seed, |so_far| {
            report(improvement(so_far));
            so_far.failures > floor && !give_up()
        });
        improvement(last)
    }
}

#[derive(SmartDefault)]
pub struct Searcher {
    runner: SearchRunner<StackSearchJob, StackDraft>,
    #[default(Stopwatch::now())]
    last_showing: Stopwatch,
}

impl Searcher {
    pub fn attend(&mut self, desk: &mut Desk<StackDraft>) {
        let has_ended = self.runner.attend(desk.state()).is_some();
        if has_ended || self.runner.is_searching() && self.last_showing.elapsed() > BETWEEN_SHOWINGS {
            self.lay_out_best(desk);
        }
    }

    /// Lays out the best stack so far.
    pub fn stop(&mut self, desk: &mut Desk<StackDraft>) {
        if self.runner.is_searching() {
            self.runner.stop();
            self.lay_out_best(desk);
        }
    }

    fn lay_out_best(&mut self, desk: &mut Desk<StackDraft>) {
        let Some(&Improvement { so_far, .. }) = self.runner.progress() else { return };
        if desk.state().design.stack != so_far.best {
            desk.play(vec![BenchMove::Stack(so_far.best)]);
        }
        self.runner.carry_on_with(*desk.state());
        self.last_showing = Stopwatch::now();
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &PageContext, desk: &mut Desk<StackDraft>, can_improve: bool) {
        let is_searching = self.runner.is_searching();
        let label = if is_searching { "Stop, and keep the best stack" } else { "Search for a better stack" };
        if Button::new(label).enabled(can_improve || is_searching).pressed(ui) {
            if is_searching {
                self.stop(desk);
            } else {
                let draft = *desk.state();
                self.runner.start(&cx.jobs, draft, (draft, rand::random()));
                self.last_showing = Stopwatch::now();
            }
        }
        let Some(improvement) = self.runner.progress() else { return };
        if let Some(since) = self.runner.run().and_then(|run| run.since) {
            let StackProgress { failures, tried, .. } = improvement.so_far;
            let (secs, patience) = (since.elapsed().as_secs(), StackSearchJob::PATIENCE.as_secs());
            let (tried, failures) = (counted(tried as usize, "stack"), grouped(failures));
            prose::note(ui, Tone::Quiet, &say!(searching_of_s, secs, tried, patience, failures));
        } else {
            let (tone, words) = improvement.verdict();
            prose::note(ui, tone, &words);
        }
    }
}
