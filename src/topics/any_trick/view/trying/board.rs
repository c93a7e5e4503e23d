//! The outcomes of a text's `try` lines as they come in, and the combination that the user has chosen.

use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::time::Duration;

use crate::page::prelude::*;
use crate::platform::{Job, JobKind, Jobs, Worker};
use crate::trick::{Trick, TrickFault, Tries, TryOutcome};

const BETWEEN_NEWS: Duration = Duration::from_millis(60);

/// The combinations that have been settled since the last news, and whether this is the last.
type TriesNews = (Vec<(usize, TryOutcome)>, bool);

pub struct TriesJob;

impl JobKind for TriesJob {
    type Question = String;
    type Answer = TriesNews;

    fn work(text: &String, worker: &Worker<TriesNews>) {
        let Ok(Some(tries)) = Tries::of(text) else { return };
        let (settled, due) = (RefCell::new(Vec::new()), Cell::new(BETWEEN_NEWS));
        // A slow proof keeps looking at the clock, so the news does not wait for it.
        let elapsed = || {
            let now = worker.elapsed();
            if now > due.get() && !settled.borrow().is_empty() {
                worker.answer((settled.take(), false));
                due.set(now + BETWEEN_NEWS);
            }
            (!worker.is_cancelled()).then_some(now)
        };
        tries.outcomes(&elapsed, &mut |at, outcome| settled.borrow_mut().push((at, outcome)));
        if !worker.is_cancelled() {
            worker.answer((settled.take(), true));
        }
    }
}

pub struct TriesBoard {
    pub text: Arc<str>,
    pub tries: Tries,
    pub outcomes: Vec<TryOutcome>,
    pub is_checking: bool,
    pub chosen: ChosenTry,
    /// Any one of them that can be read.
    shown: Trick,
    job: Job<String, TriesNews>,
}

pub struct ChosenTry {
    pub at: usize,
    /// Narrowed to it.
    pub text: Arc<str>,
    pub trick: Result<Trick, TrickFault>,
}

impl ChosenTry {
    pub fn of(tries: &Tries, at: usize) -> Self {
        Self { at, text: tries.narrowed(at).into(), trick: tries.trick(at) }
    }
}

impl TriesBoard {
    /// It keeps the `numbers` that were chosen, unless those were for other names on an `earlier` one.
    pub fn of(text: &Arc<str>, numbers: &[i32], earlier: Option<&Self>) -> Option<Self> {
        let tries = Tries::of(text).ok()??;
        let (at, shown) = tries.shown().ok()?;
        let kept = tries.position(numbers).filter(|_| earlier.is_none_or(|earlier| earlier.tries.names == tries.names));
        Some(Self {
            text: text.clone(),
            outcomes: vec![TryOutcome::NotSettled; tries.combinations.len()],
            is_checking: true,
            chosen: ChosenTry::of(&tries, kept.unwrap_or(at)),
            shown,
            job: Job::of::<TriesJob>().or_else(|_| (Vec::new(), true)),
            tries,
        })
    }

    pub fn numbers(&self) -> &[i32] {
        &self.tries.combinations[self.chosen.at]
    }

    pub fn keep_up(&mut self, jobs: &Jobs) {
        if !self.is_checking {
            return;
        }
        let is_new = !self.job.is_asked();
        self.job.ask(jobs, self.text.to_string());
        if is_new {
            jobs.wait_briefly();
        }
        for (_, (settled, is_last)) in self.job.answers() {
            for (at, outcome) in settled {
                self.outcomes[at] = outcome;
            }
            self.is_checking &= !is_last;
        }
    }

    /// The work begins again at the next `keep_up`, if it is still checking then.
    pub fn pause(&mut self) {
        self.job.cancel();
    }

    /// None while it is still being checked.
    pub fn outcome(&self, at: usize) -> Option<TryOutcome> {
        Some(self.outcomes[at]).filter(|&outcome| outcome != TryOutcome::NotSettled || !self.is_checking)
    }

    pub fn in_words(&self) -> String {
        if !self.is_checking {
            return self.tries.count_in_words(&self.shown, &self.outcomes);
        }
        let settled = self.outcomes.iter().filter(|&&outcome| outcome != TryOutcome::NotSettled).count();
        say!(checking, settled = grouped(settled as u64), all = grouped(self.outcomes.len() as u64))
    }
}
