//! The text half of Design: what is typed goes into the history, and buttons add the lines that no hand writes.

use std::sync::Arc;

use super::asking::StepDialog;
use super::editor::{self, LineMarks, TrickEditor};
use super::pointing::LinePointing;
use super::reference::NotationSheet;
use super::trying::numbers::NumberOffer;
use crate::page::prelude::*;
use crate::page::usual_places;
use crate::topics::any_trick::model::draft::{Move, TrickDraft};
use crate::topics::any_trick::model::played::PlayedTrick;
use crate::topics::any_trick::paste;
use crate::trick::notation::{indent_after, opens_block};
use crate::trick::{Trick, TrickFault, writing};

#[derive(Default)]
pub struct TrickText {
    editor: TrickEditor,
    pub pointing: LinePointing,
    sheet: NotationSheet,
    offer: Option<NumberOffer>,
    /// While one line is typed, each letter replaces the last edit: the cursor after it, and the text before it.
    typing: Option<(usize, Arc<str>)>,
    /// The text as the editor last had it.
    edited: Arc<str>,
    /// The line of the text that was last pressed or typed in, and the cursor of the history then.
    pointed: Option<(usize, usize)>,
    /// A text, and why it cannot be read.
    unread: Option<(Arc<str>, Option<TrickFault>)>,
    /// The line that was last marked as having a mistake.
    at_fault: Option<usize>,
    is_in_use: bool,
}

impl TrickText {
    /// The column has room for a long line. On a phone, it goes above the table while the keyboard covers the lower half.
    pub fn places(&self, room: Rect) -> (Rect, Rect) {
        let (column, stage) = usual_places(room);
        if column.top() != stage.bottom() {
            let width = (0.42 * room.width()).clamp(editor::LEAST_WIDTH, 640.0).min(0.53 * room.width());
            room.split_left_right_at_x(room.left() + width.round())
        } else if self.is_in_use {
            room.split_top_bottom_at_y(room.top() + (0.5 * room.height()).round())
        } else {
            (column, stage)
        }
    }

    /// Why the text cannot be read. A mistake that only playing finds is left to the verdict.
    pub fn mistake(&self) -> Option<&TrickFault> {
        self.unread.as_ref()?.1.as_ref()
    }

    fn read(&mut self, text: &Arc<str>) {
        if self.unread.as_ref().is_none_or(|(known, _)| known != text) {
            self.unread = Some((text.clone(), text.parse::<Trick>().err()));
        }
    }

    /// `judged` is the mistake that the proof has found. Returns the dialog that a button has asked for.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk<TrickDraft>,
        played: &mut PlayedTrick,
        judged: Option<&TrickFault>,
    ) -> Option<StepDialog> {
        self.read(&desk.state().text);
        let shown = desk.shown().text.clone();
        let at_fault = self.mistake().or(judged).or(played.fault_in_any_order()).map(|fault| fault.line);
        let is_new_fault = std::mem::replace(&mut self.at_fault, at_fault) != at_fault && !editor::has_focus(ui.ctx());
        let news = match Move::edit(&std::mem::replace(&mut self.edited, shown.clone()), &shown) {
            _ if is_new_fault && at_fault.is_some() => at_fault,
            Move::Edit(at, removed, new) if removed + new.len() > 0 => Some(1 + shown[..at].matches('\n').count()),
            _ => None,
        };
        let marks = LineMarks { at_fault, news, pointed: self.pointing.moment.map(|moment| moment.line) };
        let below = match played.trick.queries.is_empty() && played.trick.number_of_table().is_none() {
            _ if touch::is_phone(ui.ctx()) => 130.0,
            true => 250.0,
            false => 430.0,
        };
        let height = (ui.clip_rect().height() - (ui.cursor().top() - ui.max_rect().top()) - below - 16.0).max(120.0);
        // Other numbers make a longer result, which gets the room that a short text does not need.
        let has_long_result = played.trick.has_ranges_to_widen() || played.trick.tried.is_some();
        let needed = (20.0 * shown.lines().count() as f32 + 60.0).max(240.0);
        let height = if has_long_result { height.min(needed) } else { height };
        if let Some(typed) = self.editor.show(ui, &shown, height, &marks) {
            self.type_in(desk, played, &typed);
            played.follow(desk.state());
            self.read(&desk.state().text);
            ui.ctx().request_repaint();
        }

        let (cursor, line) = (desk.track().cursor(), editor::line_in_focus(ui.ctx(), &self.edited));
        self.pointed = line.map(|line| (line, cursor)).or(self.pointed).filter(|&(_, then)| then == cursor);
        let is_current = self.edited == played.draft.text;
        let [hovered, in_focus] = [self.editor.hovered, line].map(|line| line.filter(|_| is_current));
        self.pointing.follow(ui, played, self.mistake().is_none(), hovered, in_focus);
        // The text must not move from under a finger.
        if !ui.input(|input| input.pointer.any_down()) {
            widgets::update(ui, &mut self.is_in_use, line.is_some());
        }

        self.offer_to_vary(ui, desk);
        self.remarks(ui, line);
        if let Some(example) = self.sheet.show(ui.ctx()) {
            self.insert(ui, desk, &example);
        }
        ui.horizontal_wrapped(|ui| self.buttons(ui, played)).inner
    }

    fn offer_to_vary(&mut self, ui: &Ui, desk: &mut Desk<TrickDraft>) {
        if let Some((byte, under)) = self.editor.pressed.filter(|_| self.mistake().is_none()) {
            self.offer = NumberOffer::at(&self.edited, byte, under);
            return ui.ctx().request_repaint();
        }
        let Some((moves, stays)) = self.offer.as_ref().map(|it| it.show(ui.ctx(), &desk.state().text)) else { return };
        self.offer.take_if(|_| !stays);
        if let Some(moves) = moves {
            desk.attempt(moves);
            desk.track().catch_up();
            self.stop_pointing(ui.ctx());
        }
    }

    /// `line` has the cursor.
    fn remarks(&self, ui: &mut Ui, line: Option<usize>) {
        let survey = &self.editor.survey;
        if let Some(fault) = self.mistake() {
            let tone = if self.editor.is_unfinished(fault.line) { Tone::Quiet } else { Tone::Bad };
            prose::plain_note(ui, tone, &fault.to_string());
        } else if let Some((line, _, doubt)) = survey.doubts().find(|it| Some(it.0) == line).or(survey.doubts().next())
        {
            prose::plain_note(ui, Tone::Gold, &say!(please_check, line, doubt));
        } else if let Some((line, words)) = [line, line.map(|line| line - 1)]
            .into_iter()
            .flatten()
            .find_map(|line| Some((line, survey.line(line)?.reworded.as_ref()?)))
        {
            prose::plain_note(ui, Tone::Quiet, &say!(read_as, line, words = format!("“{words}”")));
        }
    }

    fn type_in(&mut self, desk: &mut Desk<TrickDraft>, played: &PlayedTrick, text: &str) {
        let (cursor, now) = (desk.track().cursor(), desk.state().text.clone());
        let is_one_line = |before: &str| {
            let is_within = |text: &str| !text.trim().contains('\n');
            matches!(Move::edit(before, text), Move::Edit(at, old, new) if is_within(&before[at..at + old]) && is_within(&new))
        };
        let before = self.typing.take().filter(|it| it.0 == cursor && is_one_line(&it.1)).map(|it| it.1);
        let is_allowed = desk.state().apply(&Move::edit(&now, text)).is_ok();
        let before = before.filter(|_| is_allowed).inspect(|_| desk.track().undo()).unwrap_or(now);
        let case = played.case_to_keep(text, desk.state());
        desk.play(case.into_iter().chain([Move::edit(&before, text)]).collect());
        desk.track().catch_up();
        self.typing = is_allowed.then(|| (desk.track().cursor(), before));
        self.edited = desk.state().text.clone();
    }

    /// It goes under the line that had the cursor, or else after the last step.
    fn insert(&mut self, ui: &Ui, desk: &mut Desk<TrickDraft>, example: &str) {
        let text = desk.state().text.clone();
        let line = self.pointed.map(|(line, _)| line);
        let indent = line.and_then(|line| text.lines().nth(line - 1)).map(indent_after).unwrap_or_default();
        let lines = match opens_block(example) {
            true => format!("{indent}{example}\n{indent}end"),
            false => format!("{indent}{example}"),
        };
        let longer = match line {
            _ if paste::lays_cards(example) => paste::with_cards(&text, example),
            Some(line) => writing::with_step_after(&text, line, &lines),
            None => writing::with_step(&text, &lines),
        };
        let Move::Edit(changed, ..) = Move::edit(&text, &longer) else { return };
        let start = longer[..changed].rfind('\n').map_or(0, |at| at + 1);
        let end = longer[start..].find(example).map_or(changed, |at| start + at + example.len());
        desk.perform(vec![Move::edit(&text, &longer)], Vec::new());
        editor::put_cursor(ui.ctx(), &longer, end);
        self.editor.wants_focus = true;
    }

    fn buttons(&mut self, ui: &mut Ui, played: &PlayedTrick) -> Option<StepDialog> {
        ui.spacing_mut().item_spacing.x = 2.0;
        if Button::new("What can I write?").pressed(ui) {
            self.sheet.open();
        }
        let before = self.pointed.map(|(line, _)| line);
        // Steps after the last claim could make no claim true.
        let last_claim = played.trick.claims.last().map_or(usize::MAX, |(line, _)| *line);
        let mut asks = |label| Button::new(label).flat().enabled(played.fault.is_none()).pressed(ui);
        let asked = [
            asks("Title…").then(|| StepDialog::title(played)),
            asks("Words…").then(|| StepDialog::patter(before)),
            asks("Find steps…").then(|| StepDialog::gap(before.filter(|&line| line <= last_claim))),
        ];
        asked.into_iter().flatten().next()
    }

    /// In place of the hands' buttons, while the table is not the last one.
    pub fn moment_buttons(&mut self, ui: &mut Ui) {
        if Button::new("Show the end").pressed(ui) {
            self.stop_pointing(ui.ctx());
        }
        self.editor.keeps_focus |= self.pointing.step_buttons(ui);
    }

    /// For a button on the stage that leaves the line pointed at.
    pub fn keep_pointing(&mut self) {
        self.editor.keeps_focus = true;
    }

    pub fn stop_pointing(&mut self, ctx: &Context) {
        editor::give_up_focus(ctx);
        self.pointing.stop();
        ctx.request_repaint();
    }
}
