//! Other numbers in Design: the `board` of a text with `try` lines and its `squares`, the `numbers` that can become a
//! `try`, and safer or wider `ranges` for the spectator.

mod board;
pub mod numbers;
pub mod ranges;
mod squares;

use std::sync::Arc;

pub use board::TriesJob;
use board::{ChosenTry, TriesBoard};

use super::{ToPerform, proof};
use crate::figures::odds::TrickJudge;
use crate::figures::written_trick::table;
use crate::page::prelude::*;
use crate::topics::any_trick::model::draft::{Move, TrickDraft};
use crate::topics::any_trick::model::played::PlayedTrick;
use crate::trick::{TryOutcome, Verdict};

#[derive(Default)]
pub struct TriesPanel {
    /// Of the last text that had a `try` and could be read.
    board: Option<TriesBoard>,
    /// The last text that could be read, and whether it has a `try`.
    read: Arc<str>,
    is_in_use: bool,
    shows_cards: bool,
}

impl TriesPanel {
    /// `played` is given the numbers of the chosen square.
    pub fn follow(&mut self, cx: &PageContext, played: &mut PlayedTrick) {
        if played.is_read && self.read != played.draft.text {
            self.take_text(played);
        }
        if let Some(board) = self.board.as_ref().filter(|_| self.is_in_use) {
            played.choose(board.numbers());
            self.shows_cards &= board.chosen.trick.is_ok();
        }
        match &mut self.board {
            Some(board) if self.is_in_use => board.keep_up(&cx.jobs),
            Some(board) => board.pause(),
            None => {}
        }
    }

    fn take_text(&mut self, played: &PlayedTrick) {
        let (text, before) = (&played.draft.text, self.board.as_ref());
        let (plain, earlier) = match before.filter(|_| self.is_in_use) {
            Some(board) => (board.tries.text(board.chosen.at), board.numbers().to_vec()),
            None => (self.read.to_string(), Vec::new()),
        };
        (self.read, self.is_in_use) = (text.clone(), played.trick.tried.is_some());
        if self.is_in_use && before.is_none_or(|board| board.text != *text) {
            let board = TriesBoard::of(text, &played.numbers, before);
            let names = |board: &TriesBoard| board.tries.names.clone();
            self.shows_cards &= board.as_ref().map(names) == before.map(names);
            self.board = board;
        }
        if let Some(board) = self.board.as_mut().filter(|_| self.is_in_use)
            && let Some(at) = board.tries.before_varying(&plain, &earlier)
        {
            board.chosen = ChosenTry::of(&board.tries, at);
        }
    }

    pub fn shows_grid(&self) -> bool {
        self.is_in_use && !self.shows_cards && self.board.is_some()
    }

    /// While the cards are on show, the way back to the grid.
    pub fn grid_button(&mut self, ui: &mut Ui) {
        if self.is_in_use && Button::new("Show the grid").pressed(ui) {
            self.shows_cards = false;
        }
    }

    /// The result for the chosen square. Returns its failure, if that is to be played.
    pub fn verdict(
        &mut self,
        ui: &mut Ui,
        cx: &PageContext,
        judge: &mut TrickJudge,
        wants_reason: &mut bool,
    ) -> ToPerform {
        let board = self.board.as_mut()?;
        let (ChosenTry { at, text, trick }, mut case) = (&board.chosen, None);
        let trick = match trick {
            Ok(trick) => trick,
            Err(fault) => {
                proof::show_fault(ui, Some(&board.tries.in_words(*at)), fault);
                return None;
            }
        };
        let offer = |ui: &mut Ui, judged: &_| {
            ui.horizontal_wrapped(|ui| {
                case = proof::offer_failure(ui, judged);
                *wants_reason |= proof::offer_reason(ui, trick, judged);
            });
        };
        let ending = |verdict: &Verdict| proof::facts_of_failure(trick, verdict);
        // One trick alone may get more time than it had in the grid.
        if let Some(judged) = proof::show(ui, cx, judge, (text, trick), offer, ending)
            && board.outcomes[*at] == TryOutcome::NotSettled
        {
            widgets::update(ui, &mut board.outcomes[*at], TryOutcome::of_verdict(&judged));
        }
        case.map(|case| (text.clone(), Some(case)))
    }

    pub fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext, desk: &mut Desk<TrickDraft>) {
        let Some(board) = &mut self.board else { return };
        let is_current = board.text == desk.state().text;
        let prompt = match is_current {
            false => say!(numbers_first).to_owned(),
            true if cx.is_presented || board.is_checking || touch::is_phone(ui.ctx()) => board.in_words(),
            true => format!("{} {}", board.in_words(), say!(choose_a_square)),
        };
        let room = desk.prompt(ui, cx, &prompt);
        let mut chosen = squares::show(ui, table::room_above_tools(ui, cx, "tries", room), board);
        let mut news = None;
        table::toolbar(ui, cx, "tries", room, |ui| {
            chosen = choose_other_numbers(ui, board).or(chosen);
            if Button::new("Open this trick").enabled(is_current).pressed(ui) {
                desk.perform(vec![Move::edit(&board.text, &board.tries.text(board.chosen.at))], Vec::new());
                news = Some(say!(opened, numbers = board.tries.in_words(board.chosen.at)));
            }
            self.shows_cards = Button::new("Show the cards").enabled(board.chosen.trick.is_ok()).pressed(ui);
            let is_unfinished = board.outcomes.contains(&TryOutcome::NotSettled);
            let label = if board.is_checking { "Stop the grid" } else { "Check the grid again" };
            if is_unfinished && Button::new(label).pressed(ui) {
                board.pause();
                board.is_checking ^= true;
            }
        });
        cx.requests.extend(news.map(Request::Tell));
        if let Some(at) = chosen {
            board.chosen = ChosenTry::of(&board.tries, at);
            ui.ctx().request_repaint();
        }
    }
}

/// A list for each `try` that is not an axis of the grid. Returns the combination that is then nearest.
fn choose_other_numbers(ui: &mut Ui, board: &TriesBoard) -> Option<usize> {
    let (all, names, mut chosen) = (&board.tries.combinations, &board.tries.names, None);
    let own = &all[board.chosen.at];
    for (slot, name) in names.iter().enumerate().take(names.len().saturating_sub(2)) {
        let siblings = || (0..all.len()).filter(|&at| all[at][..slot] == own[..slot]);
        let mut values: Vec<i32> = siblings().map(|at| all[at][slot]).collect();
        values.dedup();
        let options = values.into_iter().map(|value| (value, format!("{name} = {value}")));
        if let Some(value) = widgets::menu(ui, name, 130.0, &own[slot], options) {
            let distance = |&at: &usize| all[at].iter().zip(own).map(|(a, b)| u64::from(a.abs_diff(*b))).sum::<u64>();
            chosen = siblings().filter(|&at| all[at][slot] == value).min_by_key(distance);
        }
    }
    chosen
}
