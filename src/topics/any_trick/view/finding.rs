//! The steps that a `find` line may use, and what it has found.

use super::look_up;
use crate::figures::odds::ProofResult;
use crate::page::prelude::*;
use crate::topics::any_trick::model::draft::Move;
use crate::trick::{Found, StepTable, Trick, writing};

const USUAL_STEPS: [&str; 8] =
    ["cut 1", "cut 2", "undo cut 1", "turn 2", "faro in", "faro out", "undo faro in", "undo faro out"];

/// Buttons that change what is `typed` after the word `find`.
pub fn choose_steps(ui: &mut Ui, trick: &Trick, typed: &mut String) {
    let (most, rest) = typed.split_once(" of").unwrap_or(("up to 6", ""));
    let (steps, each) = rest.split_once(" for each ").unwrap_or((rest, ""));
    let mut steps: Vec<&str> = steps.split(',').map(str::trim).filter(|step| !step.is_empty()).collect();
    let before = steps.len();
    widgets::caption(ui, say!(steps_to_use));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        for step in USUAL_STEPS {
            match (Button::new(step).selected(steps.contains(&step)).pressed(ui), steps.contains(&step)) {
                (true, true) => steps.retain(|&other| other != step),
                (true, false) => steps.push(step),
                (false, _) => {}
            }
        }
    });
    prose::small_print(ui, say!(about_undo));
    let mut picked = None;
    if trick.numbers.is_empty() {
        prose::small_print(ui, say!(no_number_yet));
    } else {
        widgets::caption(ui, say!(how_many_lists));
        let numbers = trick.numbers.iter().map(|name| (name.as_str(), say!(list_for_each, name)));
        picked = widgets::choice(ui, &each.trim(), [("", say!(one_list).to_owned())].into_iter().chain(numbers));
    }
    if picked.is_some() || steps.len() != before {
        let each = Some(picked.unwrap_or(each)).filter(|name| !name.is_empty());
        *typed = format!(
            "{most} of {}{}",
            steps.join(", "),
            each.map(|name| format!(" for each {name}")).unwrap_or_default()
        );
    }
}

pub fn found_in(judged: &ProofResult) -> Option<&Found> {
    judged.as_ref().ok()?.found.as_ref()
}

pub fn offer_to_find_order(ui: &mut Ui, (text, trick): (&str, &Trick), judged: &ProofResult) -> Option<Move> {
    let may_help = match judged {
        Ok(verdict) => verdict.counterexample.is_some(),
        Err(fault) => !trick.has_fault_in_every_order(fault),
    };
    let is_pressed = may_help && trick.find_line().is_none() && Button::new("Find the order").pressed(ui);
    is_pressed.then(|| Move::edit(text, &writing::with_first_step(text, &trick.order_line(&[]))))
}

/// The button that writes what has been found into the text.
pub fn offer_to_use(ui: &mut Ui, (text, trick): (&str, &Trick), found: &Found) -> Option<Move> {
    let button = match found {
        _ if found.is_for_no_claim(trick) => return None,
        Found::Steps(_) | Found::Table(_) => Button::new("Add these steps"),
        Found::Order(_) => Button::new("Use this order"),
        Found::Nothing | Found::Unsettled => return None,
    };
    button.pressed(ui).then(|| Some(Move::edit(text, &found.written_into(text, trick)?)))?
}

pub fn show_table(ui: &mut Ui, table: &StepTable) {
    look_up::show_pages(ui, "Table of steps", &table.cells());
}
