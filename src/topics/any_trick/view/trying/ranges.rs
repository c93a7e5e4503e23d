//! Offers the widest safe range for each choice of the spectator.

use std::sync::Arc;

use crate::figures::odds::ProofResult;
use crate::page::prelude::*;
use crate::platform::{Job, JobKind, Worker};
use crate::trick::{SafeRange, Trick, TryOutcome, safe_ranges};

/// A text, and whether it always works.
type RangesQuestion = (String, bool);

pub struct RangesJob;

impl JobKind for RangesJob {
    type Question = RangesQuestion;
    type Answer = Vec<SafeRange>;

    fn work((text, works): &RangesQuestion, worker: &Worker<Self::Answer>) {
        let ranges = safe_ranges(text, *works, &|| (!worker.is_cancelled()).then(|| worker.elapsed()));
        if !worker.is_cancelled() {
            worker.answer(ranges);
        }
    }
}

#[derive(SmartDefault)]
pub struct RangeOffers {
    #[default(Job::of::<RangesJob>().or_else(|_| Vec::new()))]
    job: Job<RangesQuestion, Vec<SafeRange>>,
    text: Arc<str>,
    known: Option<(RangesQuestion, Vec<SafeRange>)>,
}

impl RangeOffers {
    /// Stops any search for another text.
    pub fn follow(&mut self, text: &Arc<str>) {
        if self.text != *text {
            self.text = text.clone();
            self.job.cancel();
        }
    }

    /// Returns the text with a new range, if its button is pressed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &PageContext,
        (text, trick): (&str, &Trick),
        judged: &ProofResult,
    ) -> Option<String> {
        let outcome = TryOutcome::of_verdict(judged);
        if outcome == TryOutcome::NotSettled || !trick.has_ranges_to_widen() {
            return None;
        }
        let (works, mut taken) = (outcome == TryOutcome::Works, None);
        let ranges = self.job.keep_up(&cx.jobs, (text.to_owned(), works), &mut self.known)?;
        for &SafeRange { line, ref better, widest_up_to } in ranges {
            match (better, widest_up_to) {
                (Some(([least, most], changed)), _) => {
                    let offer = if works {
                        say!(also_works, least, most, line)
                    } else {
                        say!(works_instead, least, most, line)
                    };
                    let wider = widest_up_to.map_or(say!(perhaps_wider).to_owned(), |limit| say!(no_wider, limit));
                    prose::plain_note(ui, Tone::Left, &format!("{offer} {wider}"));
                    if Button::new(&say!(use_range, least, most, line)).pressed(ui) {
                        taken = Some(changed.clone());
                    }
                }
                (None, Some(limit)) if works => prose::small_print(ui, &say!(already_widest, line, limit)),
                (None, None) if works => prose::small_print(ui, &say!(none_found, line)),
                (None, _) => {}
            }
        }
        taken
    }
}
