//! A field for typing or pasting cards, which shows what it read as you go.

use egui::{Align2, Event, Key, Margin, Modifiers, ScrollArea, Sense, TextEdit, Ui, vec2};

use super::art::CARD_ASPECT;
use super::theme::{Tone, palette};
use super::widgets::{self, Button};
use super::{card_table, fonts, prose};
use crate::Refusal;
use crate::cards::{self, CardsRead, table::Face};
use crate::text::counted;

#[derive(Default)]
pub struct Field {
    text: String,
    wants_focus: bool,
    edited: bool,
    /// The last key was a letter, so a fault may only mean that the user has not finished.
    mid_word: bool,
    /// The text as it stands would be accepted.
    is_ready: bool,
    /// Any line may be the last, so it takes a second Enter to accept them.
    pub open_ended: bool,
    has_focus: bool,
    entered: bool,
}

impl Field {
    pub fn new(text: String) -> Self {
        Self { text, wants_focus: true, ..Self::default() }
    }

    /// Starts again from this text, unless that would lose some typing.
    pub fn reopen(&mut self, text: String) {
        self.wants_focus = true;
        if !self.edited {
            self.text = text;
        }
    }

    /// Returns the text.
    pub fn show(&mut self, ui: &mut Ui, name: &str, hint: &str) -> &str {
        widgets::caption(ui, name);
        // Enter starts a new line only straight after typing. It must never replace a selection.
        let breaks = ui.input(|input| input.modifiers.shift) || self.mid_word && (self.open_ended || !self.is_ready);
        self.entered = self.has_focus
            && ui.input_mut(|input| match breaks {
                // The last letters may have come in this very frame, and made the text ready.
                true => input.key_pressed(Key::Enter) && !input.modifiers.shift && !self.open_ended,
                false => input.consume_key(Modifiers::NONE, Key::Enter),
            });
        let field = TextEdit::multiline(&mut self.text).hint_text(hint).desired_width(f32::INFINITY).desired_rows(5);
        let scrolled = ScrollArea::vertical()
            .id_salt(name)
            .max_height(132.0)
            .show(ui, |ui| widgets::show_field(ui, field.margin(Margin::same(8))));
        let take_focus = !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus);
        let response = widgets::text_field(ui, scrolled.inner, name, take_focus);
        if response.changed() {
            self.edited = true;
            self.mid_word = ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Text(_))));
        }
        self.has_focus = response.has_focus();
        &self.text
    }

    /// Says what is wrong with the text, or offers to use what was made of it. Returns that once it is accepted.
    pub fn conclude<T>(&mut self, ui: &mut Ui, label: &str, made: Result<T, Refusal>) -> Option<T> {
        let text = self.text.trim();
        if let Some(refusal) = made.as_ref().err().filter(|_| !text.is_empty()) {
            let tone = if self.mid_word && self.has_focus { Tone::Gold } else { Tone::Bad };
            prose::plain_note(ui, tone, &refusal.to_string());
        }
        self.is_ready = made.is_ok();
        let pressed = Button::primary(label).enabled(made.is_ok()).pressed(ui);
        made.ok().filter(|_| pressed || self.entered)
    }

    /// Shows the field, and under it the playing cards that it names.
    pub fn show_cards(&mut self, ui: &mut Ui, name: &str) -> Result<CardsRead, Refusal> {
        let text = self.show(ui, name, "AS 10H, or a♠ 10♥, or ace of spades, ten of hearts");
        let reading = cards::read(text)?;
        let CardsRead { cards, notes } = &reading;
        echo(ui, &cards.iter().copied().map(Face::Playing).collect::<Vec<_>>(), &cards::spell(cards), notes);
        Ok(reading)
    }
}

/// Shows what was read as cards, and what was passed over. `spelled` is the same for a screen reader.
pub fn echo(ui: &mut Ui, faces: &[Face], spelled: &str, notes: &[String]) {
    const SIZE: egui::Vec2 = vec2(68.0, 68.0 * CARD_ASPECT);
    const LABEL_HEIGHT: f32 = 20.0;
    let room = ui.available_width() - SIZE.x;
    let per_line = ((room / 21.0) as usize + 1).min(faces.len());
    let step = vec2((room / (per_line - 1).max(1) as f32).min(SIZE.x + 4.0), SIZE.x * 0.55);
    let height = LABEL_HEIGHT + SIZE.y + step.y * ((faces.len() - 1) / per_line) as f32;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height + 4.0), Sense::hover());
    widgets::announce(ui, response.id.with("echo"), rect, &format!("Read from the top: {spelled}"));

    let (page, painter) = (&palette(ui.ctx()).page, ui.painter());
    painter.text(rect.left_top(), Align2::LEFT_TOP, "↓ Top, or first", fonts::bold(fonts::SMALL), page.text());
    let text = counted(faces.len(), "card");
    painter.text(rect.right_top(), Align2::RIGHT_TOP, text, fonts::small(), page.ink(Tone::Quiet));
    for (index, &face) in faces.iter().enumerate() {
        let offset = step * vec2((index % per_line) as f32, (index / per_line) as f32);
        card_table::paint_still(
            painter,
            Some(face),
            rect.min + vec2(0.0, LABEL_HEIGHT) + offset + SIZE / 2.0,
            SIZE.x,
            0.0,
        );
    }
    notes.iter().for_each(|note| prose::plain_note(ui, Tone::Quiet, note));
}
