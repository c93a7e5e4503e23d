//! The verdict on a text and its odds, as a page shows them.

use std::sync::Arc;

use super::{CaseToPlay, finding};
use crate::figures::odds::{ProofResult, TrickJudge, failure_headline, show_certainty};
use crate::math::chance::Chance;
use crate::page::prelude::*;
use crate::topics::any_trick::telling;
use crate::trick::{Found, Trick, TrickFault, Verdict};

/// `trick` is what the text reads as. The story of a failure may be long, so the `buttons` come between it and the
/// result. `ending` gives the last words of that story.
pub fn show(
    ui: &mut Ui,
    cx: &PageContext,
    judge: &mut TrickJudge,
    (text, trick): (&str, &Trick),
    buttons: impl FnOnce(&mut Ui, &ProofResult),
    ending: impl FnOnce(&Verdict) -> Option<String>,
) -> Option<Arc<ProofResult>> {
    let judged = judge.follow(ui, cx, text);
    // With no claim, the chances are the result.
    let has_only_queries = trick.claims.is_empty() && !trick.queries.is_empty();
    if has_only_queries {
        judge.show_answers(ui);
    }
    match judged.as_deref() {
        Some(whole @ Ok(verdict)) => show_verdict(ui, judge, trick, verdict, ending(verdict), |ui| buttons(ui, whole)),
        Some(whole @ Err(fault)) => {
            show_fault(ui, trick.tried.as_deref(), fault);
            buttons(ui, whole);
            return judged;
        }
        None if has_only_queries && !judge.is_stopped() => {}
        None => show_waiting(ui, judge, trick),
    }
    if !has_only_queries {
        judge.show_answers(ui);
    }
    let verdict = judged.as_deref().and_then(|judged| judged.as_ref().ok());
    if let Some(Found::Table(table)) = verdict.and_then(|verdict| verdict.found.as_ref()) {
        finding::show_table(ui, table);
    }
    if judge.answer(0).is_some() && !verdict.is_some_and(Verdict::says_how_often) {
        prose::small_print(ui, &trick.assumption());
    }
    judged
}

/// `tried` has the numbers of the combination that has the mistake.
pub fn show_fault(ui: &mut Ui, tried: Option<&str>, fault: &TrickFault) {
    let words = tried.map_or(fault.to_string(), |numbers| say!(for_numbers, numbers, words = fault));
    prose::plain_note(ui, Tone::Bad, &words);
}

fn show_verdict(
    ui: &mut Ui,
    judge: &TrickJudge,
    trick: &Trick,
    verdict: &Verdict,
    ending: Option<String>,
    buttons: impl FnOnce(&mut Ui),
) {
    let tone = match verdict.counterexample {
        _ if trick.wanted_order.is_some() && verdict.found == Some(Found::Unsettled) => Tone::Gold,
        Some(_) => Tone::Bad,
        None if verdict.found.as_ref().is_some_and(|found| found.is_for_no_claim(trick)) => Tone::Gold,
        None if matches!(&verdict.found, Some(Found::Table(table)) if !table.is_known) => Tone::Gold,
        None if trick.claims.is_empty() => Tone::Quiet,
        None if verdict.always_works() => Tone::Good,
        None => Tone::Gold,
    };
    let mut result = verdict.in_words(trick);
    let mut story = result.split_off(result.len().min(1 + usize::from(verdict.found.is_some())));
    story.extend(ending);
    let result = result.join("\n");
    prose::boxed(ui, tone, |ui| match verdict.odds.of_failure.as_ref().filter(|_| verdict.says_how_often()) {
        Some(chance) => show_failure(ui, judge, trick, chance, result.replace(&trick.assumption(), "").trim_end()),
        None => {
            prose::plain(ui, &result);
        }
    });
    buttons(ui);
    if !story.is_empty() {
        prose::plain_note(ui, tone, &story.join("\n"));
    }
}

fn show_failure(ui: &mut Ui, judge: &TrickJudge, trick: &Trick, chance: &Chance, words: &str) {
    ui.spacing_mut().item_spacing.y = 4.0;
    failure_headline(ui, chance);
    prose::plain(ui, words);
    show_certainty(ui, "failure", chance, judge.goal());
    prose::small_print(ui, &trick.assumption());
}

fn show_waiting(ui: &mut Ui, judge: &mut TrickJudge, trick: &Trick) {
    let is_stopped = judge.is_stopped();
    let failure = judge.chance_of_failure();
    let (is_search, seconds) = (trick.find_line().is_some(), trick.time_allowed().as_secs());
    match is_stopped {
        true if failure.is_some() => prose::note(ui, Tone::Gold, say!(stopped_counting)),
        true => prose::note(ui, Tone::Gold, say!(stopped)),
        false if is_search => prose::note(ui, Tone::Quiet, &say!(searching, seconds)),
        false => prose::note(ui, Tone::Quiet, &say!(proving, seconds)),
    }
    let again = if is_search { "Search again" } else { "Check every case" };
    if Button::new(if is_stopped { again } else { "Stop" }).pressed(ui) {
        judge.set_stopped(!is_stopped);
    }
    if let Some(chance) = failure {
        prose::boxed(ui, Tone::Bad, |ui| {
            show_failure(ui, judge, trick, &chance, &say!(fails_already, chance = chance.in_words()))
        });
    }
}

/// The numbers that make a failure, unless the verdict explains it in another way.
pub fn facts_of_failure(trick: &Trick, verdict: &Verdict) -> Option<String> {
    if verdict.rival.is_some() {
        return None;
    }
    let trick = &*trick.as_found(verdict.found.as_ref());
    let (claim, tableau) = trick.false_claim(verdict.counterexample.as_ref()?)?;
    let facts = telling::instead(trick, claim, &tableau).filter(|_| trick.hint(claim, &tableau).is_none())?;
    Some(if verdict.cases == "1" { facts } else { say!(in_that_case, facts) })
}

/// Returns the case, if it is to be played.
pub fn offer_failure(ui: &mut Ui, judged: &ProofResult) -> Option<CaseToPlay> {
    let label = match judged {
        Ok(Verdict { rival: Some(_), .. }) => "Play both cases",
        Ok(_) => "Play the failure",
        Err(_) => "Play that case",
    };
    CaseToPlay::failure_in(judged).filter(|_| Button::new(label).key(Key::F).pressed(ui))
}

/// Returns whether the user wants to see it.
pub fn offer_reason(ui: &mut Ui, trick: &Trick, judged: &ProofResult) -> bool {
    let label = match judged {
        Ok(verdict) if verdict.always_works() && !trick.claims.is_empty() => "Find the reason",
        Ok(Verdict { counterexample: Some(_), .. }) => "Find where it goes wrong",
        _ => return false,
    };
    Button::new(label).pressed(ui)
}
