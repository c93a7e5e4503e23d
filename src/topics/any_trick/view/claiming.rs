//! The dialog that offers claims, the telling ones first.

use serde::{Deserialize, Serialize};

use super::asking::{StepDialog, offered};
use crate::page::prelude::*;
use crate::platform::{Job, JobKind, Worker};
use crate::topics::any_trick::model::claims::{ClaimOffer, ClaimWorth};
use crate::topics::any_trick::model::draft::{Move, TrickDraft};
use crate::topics::any_trick::model::hands::HeldCards;
use crate::topics::any_trick::model::played::PlayedTrick;
use crate::topics::any_trick::telling;
use crate::trick::{SpectatorPick, Trick, writing};

/// More than these are behind a button.
const FEW: usize = 5;

pub struct ClaimsJob;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ClaimsWanted {
    text: String,
    combination: Vec<i32>,
    picks: Vec<SpectatorPick>,
    chosen: Option<HeldCards>,
}

impl JobKind for ClaimsJob {
    type Question = ClaimsWanted;
    /// Each in words, with the edit that makes it.
    type Answer = Vec<(String, (Move, ClaimWorth))>;

    fn work(wanted: &ClaimsWanted, worker: &Worker<Self::Answer>) {
        let draft = TrickDraft { text: wanted.text[..].into(), picks: wanted.picks[..].into(), is_riffling: false };
        let played = Trick::with_numbers(&wanted.text, &wanted.combination).map(|trick| PlayedTrick::of(&draft, trick));
        let offers = played.map(|played| played.claims(wanted.chosen, &|| worker.is_cancelled()));
        let worded = |ClaimOffer { trick, text, worth }| {
            Some((telling::claim(&trick, &trick.claims.last()?.1), (Move::edit(&wanted.text, &text), worth)))
        };
        if !worker.is_cancelled() {
            worker.answer(offers.unwrap_or_default().into_iter().filter_map(worded).collect());
        }
    }
}

pub fn claim(played: &PlayedTrick, chosen: Option<HeldCards>) -> StepDialog {
    let (text, combination) = (played.draft.text.to_string(), played.trick.combination.clone());
    let wanted = ClaimsWanted { text, combination, picks: played.picks.clone(), chosen };
    let (mut job, mut known) = (Job::of::<ClaimsJob>().or_else(|_| Vec::new()), None);
    let (mut shows_all, mut typed) = (false, String::new());
    StepDialog::new("Claim", move |ui, asking| {
        prose::show(ui, say!(which_claim));
        let Some(offers) = job.keep_up(asking.jobs, wanted.clone(), &mut known) else {
            prose::plain_note(ui, Tone::Quiet, say!(trying_cases));
            return None;
        };
        let telling = offers.iter().take(FEW).take_while(|(_, (_, worth))| *worth == ClaimWorth::Telling).count();
        let (few, more) = offers.split_at(telling);
        match telling {
            0 => prose::plain_note(ui, Tone::Quiet, say!(nothing_telling)),
            _ if wanted.picks.is_empty() => widgets::caption(ui, say!(true_now)),
            _ => widgets::caption(ui, say!(true_in_all)),
        }
        let mut pressed = offered(ui, few);
        if chosen.is_none() {
            prose::show(ui, say!(other_claims));
        }
        shows_all ^= Button::new("More claims").selected(shows_all).pressed(ui);
        if !shows_all {
            return pressed.map(|(edit, _)| Ok(vec![edit.clone()]));
        }
        let (always, here) = more.split_at(more.partition_point(|(_, (_, worth))| *worth != ClaimWorth::Accident));
        for (caption, offers) in [(say!(also_true), always), (say!(true_by_accident), here)] {
            if !offers.is_empty() {
                widgets::caption(ui, caption);
                pressed = offered(ui, offers).or(pressed);
            }
        }
        let field = egui::TextEdit::singleline(&mut typed);
        let field = widgets::wide_field(ui, "Or type a claim, such as “yours at 5”", field, &mut false);
        if field.lost_focus() && widgets::take_key(ui, Key::Enter) {
            return Some(asking.edit(&writing::with_claim(&wanted.text, typed.trim().trim_start_matches("claim "))));
        }
        pressed.map(|(edit, _)| Ok(vec![edit.clone()]))
    })
}
