//! Is given a trick's text in every frame, and keeps its verdict and its odds up to date.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::rounds::{TrialEffort, TrialRounds};
use crate::math::chance::Chance;
use crate::page::prelude::*;
use crate::platform::{Job, JobKind, Stopwatch, Worker};
use crate::trick::{Distribution, Trick, TrickFault, Verdict};

/// Most exact answers come within this time, and then nothing stands in for them first.
const MOMENT: Duration = Duration::from_millis(150);
/// What is known of so many texts is kept, for when the user comes back to one.
const TEXTS_KEPT: usize = 8;

pub type ProofResult = Result<Verdict, TrickFault>;

pub struct ProofJob;

#[derive(Serialize, Deserialize)]
pub struct ProofNews {
    judged: ProofResult,
    /// If not, the exact chance of failure may still come.
    is_last: bool,
}

impl JobKind for ProofJob {
    type Question = String;
    type Answer = ProofNews;

    fn work(text: &String, worker: &Worker<ProofNews>) {
        let judged = text.parse().and_then(|trick: Trick| {
            let (allowed, early) = (trick.time_allowed(), RefCell::new(None));
            let give_up = || {
                if worker.is_cancelled() {
                    return true;
                }
                if let Some((verdict, _)) = early.borrow_mut().take_if(|(_, due)| worker.elapsed() > *due) {
                    worker.answer(ProofNews { judged: Ok(verdict), is_last: false });
                }
                worker.elapsed() > allowed
            };
            let report = |verdict: &Verdict| _ = early.replace(Some((verdict.clone(), worker.elapsed() + MOMENT)));
            Verdict::weighed(&trick, &give_up, &report)
        });
        if !worker.is_cancelled() {
            worker.answer(ProofNews { judged, is_last: true });
        }
    }
}

/// All that is known of one text.
pub(super) struct TrickInquiry {
    text: String,
    /// None if the text cannot be read.
    pub trick: Option<Arc<Trick>>,
    since: Stopwatch,
    weighed: Option<ProofNews>,
    /// The user has stopped the proof, or the trials.
    is_proof_stopped: bool,
    pub are_trials_stopped: bool,
    pub rounds: TrialRounds,
    /// What has been weighed, with the trials for whatever is not exact.
    judged: Option<Arc<ProofResult>>,
    answers: Vec<Option<Distribution>>,
}

impl TrickInquiry {
    fn of(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            trick: text.parse().ok().map(Arc::new),
            since: Stopwatch::now(),
            weighed: None,
            is_proof_stopped: false,
            are_trials_stopped: false,
            rounds: TrialRounds::default(),
            judged: None,
            answers: Vec::new(),
        }
    }

    pub fn is_being_weighed(&self) -> bool {
        !self.is_proof_stopped && self.weighed.as_ref().is_none_or(|news| !news.is_last)
    }

    /// Whether trials have something to add to what has been weighed so far.
    pub fn wants_trials(&self) -> bool {
        let Some(trick) = &self.trick else { return false };
        match &self.weighed {
            Some(news) => news.judged.as_ref().is_ok_and(|verdict| verdict.wants_trials(trick)),
            None if trick.find_line().is_some() => false,
            None => !trick.queries.is_empty() || !trick.claims.is_empty() && trick.known().next().is_none(),
        }
    }

    pub fn sum_up(&mut self) {
        let trials = Some(&self.rounds.trials).filter(|trials| trials.count > 0 && self.wants_trials());
        let mut judged = self.weighed.as_ref().map(|news| news.judged.clone());
        if let Some(fault) = self.rounds.fault.as_ref().filter(|_| self.wants_trials()) {
            judged = Some(Err(fault.clone()));
        }
        if let (Some(Ok(verdict)), Some(trick), Some(trials)) = (&mut judged, &self.trick, trials) {
            verdict.estimate(trick, trials);
        }
        self.answers = match (&judged, trials) {
            (Some(Ok(verdict)), _) => verdict.odds.answers.clone(),
            (None, Some(trials)) => trials.answers.iter().cloned().map(Distribution::Estimated).map(Some).collect(),
            _ => Vec::new(),
        };
        self.judged = judged.map(Arc::new);
    }
}

#[derive(SmartDefault)]
pub struct TrickJudge {
    #[default(Job::of::<ProofJob>().or_else(|why| ProofNews { judged: Err(why.into()), is_last: true }))]
    job: Job<String, ProofNews>,
    /// The text that was last given is last.
    inquiries: Vec<TrickInquiry>,
}

impl TrickJudge {
    /// The verdict alone, for a page that shows no odds. It plays no trials.
    pub fn verdict(&mut self, cx: &PageContext, text: &str) -> Option<Arc<ProofResult>> {
        if self.inquiry().is_none_or(|inquiry| inquiry.text != text) {
            self.turn_to(text);
        }
        let inquiry = self.inquiries.last_mut()?;
        if inquiry.is_being_weighed() && !self.job.is_asked() {
            self.job.ask(&cx.jobs, text.to_owned());
            cx.jobs.wait_briefly();
        }
        if let Some((_, news)) = self.job.answers().into_iter().rfind(|(asked, _)| asked == text) {
            inquiry.weighed = Some(news);
            inquiry.sum_up();
        }
        if inquiry.is_being_weighed() {
            // Leaving the page cuts the work short.
            self.job.ask(&cx.jobs, text.to_owned());
        }
        inquiry.judged.clone()
    }

    /// Keeps the odds up to date as well. All the other methods speak of this text.
    pub fn follow(&mut self, ui: &Ui, cx: &PageContext, text: &str) -> Option<Arc<ProofResult>> {
        self.verdict(cx, text);
        let inquiry = self.inquiries.last_mut()?;
        let (trick, is_paper) = (inquiry.trick.clone(), Look::of(ui.ctx()).paper);
        let wait = MOMENT.checked_sub(inquiry.since.elapsed()).filter(|_| inquiry.is_being_weighed());
        match trick.filter(|_| inquiry.wants_trials() && !inquiry.are_trials_stopped) {
            None => inquiry.rounds.pause(),
            Some(_) if is_paper && inquiry.is_being_weighed() => {}
            Some(_) if let Some(wait) = wait => ui.ctx().request_repaint_after(wait),
            Some(trick) => {
                let verdict = inquiry.weighed.as_ref().and_then(|news| news.judged.as_ref().ok());
                let effort = match verdict {
                    _ if is_paper => TrialEffort::Usual,
                    None if trick.queries.is_empty() => TrialEffort::Glance,
                    _ => TrialEffort::Watched,
                };
                let found = verdict.and_then(|verdict| verdict.found.as_ref());
                if inquiry.rounds.play_on(&cx.jobs, (text, &trick), found, effort) {
                    inquiry.sum_up();
                }
            }
        }
        inquiry.judged.clone()
    }

    /// The odds from trials alone, for a trick that is known to have too many cases to weigh.
    pub fn follow_trials(&mut self, ui: &Ui, cx: &PageContext, text: &str) {
        if self.inquiry().is_none_or(|inquiry| inquiry.text != text) {
            self.turn_to(text);
        }
        if let Some(inquiry) = self.inquiry_mut() {
            inquiry.is_proof_stopped = true;
        }
        self.follow(ui, cx, text);
    }

    fn turn_to(&mut self, text: &str) {
        self.job.cancel();
        if let Some(left) = self.inquiries.last_mut() {
            left.rounds.pause();
        }
        let known = self.inquiries.iter().position(|inquiry| inquiry.text == text);
        let inquiry = known.map_or_else(|| TrickInquiry::of(text), |at| self.inquiries.remove(at));
        self.inquiries.drain(..self.inquiries.len().saturating_sub(TEXTS_KEPT - 1));
        self.inquiries.push(inquiry);
    }

    pub(super) fn inquiry(&self) -> Option<&TrickInquiry> {
        self.inquiries.last()
    }

    pub(super) fn inquiry_mut(&mut self) -> Option<&mut TrickInquiry> {
        self.inquiries.last_mut()
    }

    /// For one of the trick's queries, by its position. An estimate may come before the verdict.
    pub fn answer(&self, query: usize) -> Option<&Distribution> {
        self.inquiry()?.answers.get(query)?.as_ref()
    }

    /// For a `chance` line.
    pub fn chance(&self, query: usize) -> Option<Chance> {
        Some(self.answer(query)?.chance_of(1))
    }

    /// The verdict's, or before there is a verdict, an estimate from trials of which some have failed.
    pub fn chance_of_failure(&self) -> Option<Chance> {
        let inquiry = self.inquiry()?;
        let (hits, trials) = (inquiry.rounds.trials.failures, inquiry.rounds.trials.count);
        match inquiry.judged.as_deref() {
            Some(judged) => judged.as_ref().ok()?.odds.of_failure.clone(),
            None => (hits > 0).then_some(Chance::Estimated { hits, trials }),
        }
    }

    /// How many trials an estimate will have in the end.
    pub fn goal(&self) -> u64 {
        self.inquiry().map_or(0, |inquiry| inquiry.rounds.goal())
    }

    pub fn is_stopped(&self) -> bool {
        self.inquiry().is_some_and(|inquiry| inquiry.is_proof_stopped)
    }

    /// Stops the proof and the trials, or lets them go on.
    pub fn set_stopped(&mut self, is_stopped: bool) {
        self.job.cancel();
        if let Some(inquiry) = self.inquiry_mut() {
            (inquiry.is_proof_stopped, inquiry.are_trials_stopped) = (is_stopped, is_stopped);
            inquiry.rounds.pause();
        }
    }
}
