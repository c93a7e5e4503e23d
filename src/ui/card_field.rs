//! A field for typing or pasting cards, which shows what it read as you go.

use egui::{Align2, Margin, Rect, Sense, TextEdit, Ui, vec2};

use super::art::CARD_ASPECT;
use super::theme::{Tone, palette};
use super::{card_table, fonts, prose, widgets};
use crate::cards::table::Face;
use crate::cards::{self, Card, ReadError, Reading};

pub struct CardField {
    text: String,
    reading: Result<Reading, ReadError>,
    wants_focus: bool,
    edited: bool,
}

impl CardField {
    pub fn new(text: String) -> Self {
        Self { reading: cards::read(&text), text, wants_focus: true, edited: false }
    }

    /// The field again, if it holds typing that would otherwise be lost.
    pub fn into_draft(self) -> Option<Self> {
        self.edited.then_some(Self { wants_focus: true, ..self })
    }

    pub fn show(&mut self, ui: &mut Ui, name: &str) -> Option<&Reading> {
        widgets::caption(ui, name);
        let field = TextEdit::multiline(&mut self.text)
            .hint_text("AS 10H, or a♠ 10♥, or ace of spades, ten of hearts")
            .desired_width(f32::INFINITY)
            .desired_rows(5)
            .margin(Margin::same(8));
        let scrolled = egui::ScrollArea::vertical().id_salt(name).max_height(132.0).show(ui, |ui| ui.add(field));
        let response = scrolled.inner.accessible_name(name);
        if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
            response.request_focus();
        }
        if response.changed() {
            (self.reading, self.edited) = (cards::read(&self.text), true);
        }
        match &self.reading {
            Ok(reading) => {
                echo(ui, &reading.cards);
                reading.notes.iter().for_each(|note| prose::plain_note(ui, Tone::Quiet, note));
            }
            Err(_) if self.text.trim().is_empty() => {}
            Err(error) => prose::plain_note(ui, Tone::Bad, &error.to_string()),
        }
        self.reading.as_ref().ok()
    }
}

fn echo(ui: &mut Ui, cards: &[Card]) {
    const SIZE: egui::Vec2 = vec2(68.0, 68.0 * CARD_ASPECT);
    const LABEL_HEIGHT: f32 = 20.0;
    let room = ui.available_width() - SIZE.x;
    let per_line = ((room / 19.0) as usize + 1).min(cards.len());
    let step = vec2((room / (per_line - 1).max(1) as f32).min(SIZE.x + 4.0), SIZE.x * 0.55);
    let height = LABEL_HEIGHT + SIZE.y + step.y * ((cards.len() - 1) / per_line) as f32;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height + 4.0), Sense::hover());
    widgets::announce(ui, response.id.with("echo"), rect, &format!("Read from the top: {}", cards::spell(cards)));

    let page = &palette(ui.ctx()).page;
    let count = crate::text::counted(cards.len(), "card");
    ui.painter().text(rect.left_top(), Align2::LEFT_TOP, "↓ Top", fonts::bold(fonts::SMALL), page.text());
    ui.painter().text(rect.right_top(), Align2::RIGHT_TOP, count, fonts::small(), page.ink(Tone::Quiet));
    for (index, &card) in cards.iter().enumerate() {
        let offset = step * vec2((index % per_line) as f32, (index / per_line) as f32);
        let place = Rect::from_min_size(rect.min + vec2(0.0, LABEL_HEIGHT) + offset, SIZE);
        card_table::paint_still(ui.painter(), Some(Face::Playing(card)), place.center(), SIZE.x, 0.0);
    }
}
