//! The text of a trick, coloured and indented, with its lines numbered and its mistakes underlined.

use std::ops::Range;
use std::sync::Arc;

use egui::text::{CCursor, CCursorRange, CharIndex, LayoutJob};
use egui::text_edit::TextEditOutput;
use egui::{Event, FontId, Galley, Margin, Modifiers, ScrollArea, SurrenderFocusOn, TextBuffer, TextEdit, TextFormat};

use super::completing::{self, CompletionList};
use crate::page::prelude::*;
use crate::trick::notation::{Completion, TextSurvey, indent_after, outdented};

const GUTTER: i8 = 32;
/// A column of this width has room for 60 letters in a line, in the smaller type.
pub const LEAST_WIDTH: f32 = 540.0;
/// How far the text reaches into the margins of its column.
const BLEED: f32 = 14.0;

fn id() -> Id {
    Id::unique("the trick's text")
}

pub fn has_focus(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.has_focus(id()))
}

pub fn give_up_focus(ctx: &Context) {
    ctx.memory_mut(|memory| memory.surrender_focus(id()));
}

/// The byte that the cursor is at, while the text has the focus.
fn cursor_in(ctx: &Context, text: &str) -> Option<usize> {
    let cursor = TextEdit::load_state(ctx, id())?.cursor.char_range().filter(|_| has_focus(ctx))?;
    Some(byte_at(text, cursor.primary))
}

fn byte_at(text: &str, cursor: CCursor) -> usize {
    text.char_indices().nth(cursor.index.into()).map_or(text.len(), |(byte, _)| byte)
}

fn cursor_at(text: &str, byte: usize) -> CCursor {
    CCursor::new(text.char_indices().take_while(|&(at, _)| at < byte).count())
}

pub fn line_in_focus(ctx: &Context, text: &str) -> Option<usize> {
    Some(1 + text[..cursor_in(ctx, text)?].matches('\n').count())
}

pub fn put_cursor(ctx: &Context, text: &str, byte: usize) {
    let mut state = TextEdit::load_state(ctx, id()).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::one(cursor_at(text, byte))));
    state.store(ctx, id());
    ctx.request_repaint();
}

/// Lines from 1.
pub struct LineMarks {
    pub at_fault: Option<usize>,
    /// The table shows it.
    pub pointed: Option<usize>,
    /// It is brought into view.
    pub news: Option<usize>,
}

#[derive(Default)]
pub struct TrickEditor {
    surveyed: String,
    pub survey: TextSurvey,
    offers: CompletionList,
    /// A button that belongs to the text has been pressed in this frame, so the press leaves the focus where it is.
    pub keeps_focus: bool,
    /// It takes the focus as soon as no dialog lies over it.
    pub wants_focus: bool,
    pub hovered: Option<usize>,
    /// A byte that has just been pressed, and the spot under it.
    pub pressed: Option<(usize, Pos2)>,
}

/// It indents as the keys arrive, since several may come in one frame.
struct IndentedText {
    text: String,
    /// An input method counts on the text round its unfinished word staying where it is.
    is_composing: bool,
}

impl IndentedText {
    /// If the line that ends at this byte closes a block, it goes out. Returns where it then ends.
    fn outdent(&mut self, end: usize) -> usize {
        let start = self.text[..end].rfind('\n').map_or(0, |at| at + 1);
        let Some(line) = outdented(&self.text[..start], &self.text[start..end]) else { return end };
        self.text.replace_range(start..end, &line);
        start + line.len()
    }

    /// Returns the byte after it.
    fn accept(&mut self, offer: &Completion, cursor: usize) -> usize {
        if self.text.get(offer.start..cursor).is_none() {
            return self.text.len();
        }
        self.text.replace_range(offer.start..cursor, &offer.words);
        let end = self.outdent(offer.start + offer.words.len());
        if !self.text[end..].starts_with(' ') {
            self.text.insert(end, ' ');
        }
        end + 1
    }
}

impl TextBuffer for IndentedText {
    fn is_mutable(&self) -> bool {
        true
    }

    fn as_str(&self) -> &str {
        &self.text
    }

    fn insert_text(&mut self, text: &str, at: CharIndex) -> usize {
        self.text.insert_text(text, at)
    }

    fn delete_char_range(&mut self, range: Range<CharIndex>) {
        self.text.delete_char_range(range);
    }

    fn insert_text_at(&mut self, cursor: &mut CCursor, typed: &str, _: usize) {
        let mut at = byte_at(&self.text, *cursor);
        let mut typed = typed.replace("\r\n", "\n").replace('\r', "\n");
        let is_one_key = typed.chars().count() == 1 && !self.is_composing;
        if typed == "\n" {
            at = self.outdent(at);
            typed += &indent_after(self.text[..at].rsplit('\n').next().unwrap_or_default());
        }
        self.text.insert_str(at, &typed);
        at += typed.len();
        if is_one_key {
            at = self.outdent(at);
        }
        cursor.index = cursor_at(&self.text, at).index;
    }

    fn type_id(&self) -> std::any::TypeId {
        std::any::TypeId::of::<Self>()
    }
}

impl TrickEditor {
    /// Whether a mistake in this line may only be that the user has not finished it.
    pub fn is_unfinished(&self, line: usize) -> bool {
        let mistake = self.survey.line(line).and_then(|line| line.mistake.as_ref());
        let is_at_cursor = |place: &Range<usize>| {
            self.surveyed.get(place.end..self.offers.cursor).is_some_and(|gap| gap.trim_matches(' ').is_empty())
        };
        mistake.is_some_and(|place| is_at_cursor(place) && (place.is_empty() || self.offers.is_open()))
    }

    /// Returns the new text if it was typed in.
    pub fn show(&mut self, ui: &mut Ui, text: &str, height: f32, marks: &LineMarks) -> Option<String> {
        let has = |ui: &Ui, is_it: fn(&Event) -> bool| ui.input(|input| input.events.iter().any(is_it));
        let mut buffer =
            IndentedText { text: text.to_owned(), is_composing: has(ui, |event| matches!(event, Event::Ime(_))) };
        if self.wants_focus && ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
            self.wants_focus = false;
            ui.memory_mut(|memory| memory.request_focus(id()));
        } else if self.wants_focus {
            ui.ctx().request_repaint();
        }
        if self.surveyed != text || !has_focus(ui.ctx()) {
            self.offers = CompletionList::default();
        }
        if let Some(offer) = self.offers.take_keys(ui) {
            self.accept(ui, &mut buffer, &offer);
        }
        let is_asked = has_focus(ui.ctx()) && ui.input_mut(|input| input.consume_key(Modifiers::CTRL, Key::Space));

        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let room = rect.expand2(vec2(if touch::is_phone(ui.ctx()) { BLEED - 4.0 } else { BLEED }, 0.0));
        let area =
            ScrollArea::vertical().id_salt("trick").max_height(height).min_scrolled_height(height).auto_shrink(false);
        let mut part = ui.new_child(egui::UiBuilder::new().id_salt("text").max_rect(room));
        let (is_changed, caret) = area
            .show(&mut part, |ui| {
                let field = self.field(ui, &mut buffer, height);
                self.mark_lines(ui, &field, marks);
                self.pressed = pressed_byte(&field);
                let caret = field
                    .cursor_range
                    .map(|it| field.galley.pos_from_cursor(it.primary).translate(field.galley_pos.to_vec2()));
                (widgets::text_field(ui, field, "The trick", false).changed(), caret)
            })
            .inner;

        let is_typed = is_changed
            && !has(ui, |event| {
                matches!(
                    event,
                    Event::Paste(_)
                        | Event::Cut
                        | Event::Key { key: Key::Z | Key::Y, modifiers: Modifiers { command: true, .. }, .. }
                )
            });
        // On an empty line, the list would cover the trick after every Enter.
        let is_begun =
            |cursor: usize| buffer.text[..cursor].rsplit('\n').next().is_some_and(|it| !it.trim().is_empty());
        match cursor_in(ui.ctx(), &buffer.text) {
            Some(cursor) if is_typed && is_begun(cursor) || is_asked => {
                self.offers = CompletionList::at(&buffer.text, cursor)
            }
            Some(cursor) if cursor == self.offers.cursor && !is_changed => {}
            _ => self.offers = CompletionList::default(),
        }
        if let Some(offer) = caret.and_then(|caret| self.offers.show(ui, caret, room.intersect(ui.clip_rect()))) {
            self.accept(ui, &mut buffer, &offer);
        }
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), self.offers.keys_kept()));
        (buffer.text != text).then_some(buffer.text)
    }

    fn accept(&mut self, ui: &Ui, buffer: &mut IndentedText, offer: &Completion) {
        let cursor = buffer.accept(offer, self.offers.cursor);
        put_cursor(ui.ctx(), &buffer.text, cursor);
        self.offers = CompletionList::at(&buffer.text, cursor);
        self.follow(&buffer.text);
    }

    fn follow(&mut self, text: &str) {
        if self.surveyed != text {
            (self.surveyed, self.survey) = (text.to_owned(), TextSurvey::of(text));
        }
    }

    fn field(&mut self, ui: &mut Ui, buffer: &mut IndentedText, height: f32) -> TextEditOutput {
        let keeps_focus = std::mem::take(&mut self.keeps_focus) || self.offers.is_under_pointer(ui);
        let surrender =
            |ui: &Ui, on| ui.ctx().options_mut(|it| std::mem::replace(&mut it.input_options.surrender_focus_on, on));
        let usual = keeps_focus.then(|| surrender(ui, SurrenderFocusOn::Never));
        let font =
            if ui.available_width() < LEAST_WIDTH + 20.0 { FontId::monospace(fonts::SMALL) } else { fonts::code() };
        let mut lay_out = |ui: &Ui, text: &dyn TextBuffer, width: f32| self.coloured(ui, text.as_str(), &font, width);
        let edit = TextEdit::multiline(buffer).font(font.clone()).id(id()).layouter(&mut lay_out);
        let edit = edit.margin(Margin { left: GUTTER, right: 2, ..Margin::same(6) }).desired_width(f32::INFINITY);
        let field = widgets::show_laid_out_field(ui, edit.min_size(vec2(0.0, height - 2.0)));
        if let Some(usual) = usual {
            surrender(ui, usual);
        }
        field
    }

    fn coloured(&mut self, ui: &Ui, text: &str, font: &FontId, width: f32) -> Arc<Galley> {
        self.follow(text);
        let (page, mut job) =
            (&palette(ui.ctx()).page, LayoutJob { keep_trailing_whitespace: true, ..LayoutJob::default() });
        let line_height = Some(if touch::is_phone(ui.ctx()) { 24.0 } else { 20.0 });
        let tone = |byte| completing::tone(self.survey.kind_at(byte));
        let mut start = 0;
        let changes = text.char_indices().skip(1).map(|(byte, _)| byte).filter(|&byte| tone(byte) != tone(byte - 1));
        for end in changes.chain([text.len()]) {
            let format = TextFormat::simple(font.clone(), page.ink(tone(start)));
            job.append(&text[start..end], 0.0, TextFormat { line_height, valign: Align::Center, ..format });
            start = end;
        }
        job.wrap.max_width = width;
        fonts::galley(ui.ctx(), job)
    }

    fn mark_lines(&mut self, ui: &Ui, field: &TextEditOutput, marks: &LineMarks) {
        let (page, response) = (&palette(ui.ctx()).page, &field.response.response);
        let at_fault = marks.at_fault.filter(|&line| !self.is_unfinished(line));
        let (mut line, mut is_start) = (1, true);
        self.hovered = None;
        for row in &field.galley.rows {
            let rows = row.rect().translate(field.galley_pos.to_vec2()).y_range();
            let rect = Rect::from_x_y_ranges(response.rect.x_range().shrink(2.0), rows);
            let tone = [(at_fault, Tone::Bad), (marks.pointed, Tone::Left)].into_iter().find(|it| it.0 == Some(line));
            if let Some((_, tone)) = tone {
                ui.painter().rect_filled(rect, 0.0, page.ink(tone).gamma_multiply(0.1));
                ui.painter().rect_filled(rect.with_max_x(rect.left() + 3.0), 0.0, page.ink(tone));
            }
            if is_start && ui.is_rect_visible(rect) {
                let at = rect.left_center() + vec2(f32::from(GUTTER) - 9.0, 0.0);
                ui.painter().text(at, Align2::RIGHT_CENTER, line, fonts::regular(11.0), page.ink(Tone::Quiet));
            }
            if is_start && Some(line) == marks.news {
                ui.scroll_to_rect(rect.expand2(vec2(0.0, rect.height())), None);
            }
            if self.hovered.is_none() && response.hover_pos().is_some_and(|at| rows.contains(at.y)) {
                self.hovered = Some(line);
            }
            is_start = row.ends_with_newline;
            line += usize::from(is_start);
        }
        for (_, place, _) in self.survey.doubts() {
            underline(ui, field, place, page.ink(Tone::Gold));
        }
        if let Some(line) = at_fault.and_then(|line| self.survey.line(line)) {
            underline(ui, field, line.mistake.as_ref().unwrap_or(&line.place), page.ink(Tone::Bad));
        }
    }
}

/// A press beyond the end of a line is on no letter.
fn pressed_byte(field: &TextEditOutput) -> Option<(usize, Pos2)> {
    let response = &field.response.response;
    let pointer = response.interact_pointer_pos().filter(|_| response.clicked())?;
    let cursor = field.galley.cursor_from_pos(pointer - field.galley_pos);
    let caret = field.galley.pos_from_cursor(cursor).translate(field.galley_pos.to_vec2());
    (caret.distance_to_pos(pointer) < 8.0).then(|| (byte_at(field.galley.text(), cursor), caret.left_bottom()))
}

/// A wavy line under some bytes. Where a word is missing, it goes under the place for that word.
fn underline(ui: &Ui, field: &TextEditOutput, place: &Range<usize>, ink: Color32) {
    let galley = &field.galley;
    let at =
        |byte, prefer_next_row| galley.pos_from_cursor(CCursor { prefer_next_row, ..cursor_at(galley.text(), byte) });
    let (start, end) = (at(place.start, true), at(place.end, place.is_empty()));
    for row in
        galley.rows.iter().map(|row| row.rect()).filter(|row| (start.top()..end.bottom()).contains(&row.center().y))
    {
        let from = if row.y_range().contains(start.center().y) { start.left() } else { row.left() };
        let to = if row.y_range().contains(end.center().y) { end.left() } else { row.right() };
        let (from, to) = if place.is_empty() { (from + 6.0, from + 30.0) } else { (from, to) };
        let crest = |step: u16| {
            pos2(from + 2.5 * f32::from(step), row.bottom() - if step.is_multiple_of(2) { 0.5 } else { 3.0 })
        };
        let wave = (0..=((to - from) / 2.5) as u16).map(|step| crest(step) + field.galley_pos.to_vec2());
        ui.painter().line(wave.collect(), Stroke::new(1.3, ink));
    }
}
