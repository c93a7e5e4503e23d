//! The words of a slide: set as large as they fit, revealed point by point, with a show of hands on any question.

use std::collections::HashSet;

use egui::{Frame, Margin, UiBuilder};

use super::poll::{self, Poll};
use crate::lesson::{self, Block, Span};
use crate::ui::formula;
use crate::ui::pictures::{PictureFiles, PictureTexture, WantedPicture};
use crate::ui::prelude::*;
use crate::ui::widgets::WHOLE_TEXTURE;

const LARGEST: f32 = 26.0;
/// A question has few words, and the whole room must read them at once.
const LARGEST_QUESTION: f32 = 36.0;
/// At 1280 × 720 this is 23 pixels.
const LEAST_LEGIBLE: f32 = 15.0;
/// A picture is at least this many ems tall, before it has its share of any room that is left.
const PICTURE_EMS: f32 = 5.0;
/// Of all a slide's tables.
const MOST_CELLS: usize = 2000;
const MOST_COLUMNS: usize = 64;

pub struct SlideWords {
    blocks: Vec<Block>,
    /// How many of its pauses are past.
    pub shown: usize,
    polls: Vec<Poll>,
    /// For a room of this size: the size of type, and the height that is left.
    fit: Option<(Vec2, f32, f32)>,
    /// What could not be drawn of its pictures.
    pub missing: Vec<String>,
    /// Why none of it is shown.
    refusal: Option<Refusal>,
}

/// Refuses what would hold up the window, and could not be read anyway.
fn check_amount(markdown: &str, blocks: &[Block]) -> Result<(), Refusal> {
    let tables = lesson::table_sizes(markdown);
    let formulas: HashSet<&str> =
        blocks.iter().flat_map(Block::spans).filter(|span| span.math).map(|span| &*span.text).collect();
    let displays = blocks.iter().filter(|block| matches!(block, Block::Math(_))).count();
    for (count, most, things) in [
        (tables.iter().map(|(columns, _)| *columns).max().unwrap_or(0), MOST_COLUMNS, "columns in a table"),
        (tables.iter().map(|(columns, rows)| columns * rows).sum(), MOST_CELLS, "cells in its tables"),
        (formulas.len() + displays, formula::MOST_ON_A_SLIDE, "formulas"),
    ] {
        if count > most {
            let (count, most) = (grouped(count as u64), grouped(most as u64));
            return Err(Refusal::new(format!(
                "This slide has {count} {things}, and the limit is {most}. Split the slide."
            )));
        }
    }
    Ok(())
}

impl SlideWords {
    pub fn new(markdown: &str) -> Self {
        let mut blocks = lesson::blocks(markdown);
        let refusal = check_amount(markdown, &blocks).err();
        if let Some(refusal) = &refusal {
            let words = Span { text: refusal.to_string(), term: Some("bad".to_owned()), ..Span::default() };
            blocks = vec![Block::Paragraph(vec![words])];
        }
        let (blocks, polls) = poll::arrange(blocks);
        Self { blocks, shown: 0, polls, fit: None, missing: Vec::new(), refusal }
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    pub fn pauses(&self) -> usize {
        poll::pauses(&self.blocks)
    }

    /// Whether it has a question whose answer is still to come.
    pub fn is_asking(&self) -> bool {
        self.polls.last().is_some_and(|poll| self.shown <= poll.after)
    }

    /// Shows every question, with no answer marked and no explanation. Returns whether it had to guess where an
    /// explanation ends.
    pub fn withhold_answers(&mut self) -> bool {
        let (blocks, is_guessed) = poll::without_answers(&self.blocks);
        (self.blocks, self.polls) = poll::arrange(blocks);
        (self.shown, self.fit) = (self.pauses(), None);
        is_guessed
    }

    /// Whether the next press gives an answer.
    pub fn awaits_answer(&self) -> bool {
        self.polls.iter().any(|poll| self.shown == poll.after)
    }

    /// Of the last question that the room has seen, or else the first.
    fn current_poll(&self) -> usize {
        self.polls.iter().rposition(|poll| poll.after <= self.shown).unwrap_or(0)
    }

    /// For each answer to the current question.
    pub fn hands(&mut self) -> &mut [usize] {
        let current = self.current_poll();
        self.polls.get_mut(current).map_or(&mut [], |poll| &mut poll.hands)
    }

    /// The letters of the current question's right answers.
    pub fn answer(&self) -> Option<String> {
        let choices = ('A'..).zip(&self.polls.get(self.current_poll())?.is_right);
        let right = choices.filter(|(_, is_right)| **is_right).map(|(letter, _)| letter);
        Some(listed(right)).filter(|letters| !letters.is_empty())
    }

    /// What the lecturer should mend. It is known once the words have been shown.
    pub fn warnings(&self) -> Vec<String> {
        let inline = self
            .blocks
            .iter()
            .flat_map(Block::spans)
            .filter(|span| span.math)
            .map(|span| formula::set(&span.text, false));
        let displays = self
            .blocks
            .iter()
            .filter_map(|it| if let Block::Math(latex) = it { Some(formula::set(latex, true)) } else { None });
        let mistakes = inline.chain(displays).filter_map(formula::warning);
        let is_small = self.fit.is_some_and(|fit| fit.1 < LEAST_LEGIBLE);
        let others = [
            (is_small, "The slide has so many words that they are too small for the back row. Split the slide."),
            (self.blocks.contains(&Block::Html), "HTML is not shown. Write it as Markdown."),
        ];
        mistakes
            .chain(self.refusal.as_ref().map(Refusal::to_string))
            .chain(self.missing.clone())
            .chain(others.into_iter().filter(|it| it.0).map(|it| it.1.to_owned()))
            .collect()
    }

    pub fn show(&mut self, ui: &mut Ui, room: Rect, files: &PictureFiles) {
        let (_, size, spare) = match self.fit.filter(|fit| fit.0 == room.size()) {
            Some(fit) => fit,
            None => {
                // All of it is measured, so that nothing moves as the points come.
                let shown = std::mem::replace(&mut self.shown, usize::MAX);
                let largest = if self.polls.is_empty() { LARGEST } else { LARGEST_QUESTION };
                let measure = std::cell::RefCell::new((&mut *self, &mut *ui));
                let (size, height) = prose::shrunk(largest, room.height(), |size| {
                    let (words, ui) = &mut *measure.borrow_mut();
                    let mut unseen = ui.new_child(UiBuilder::new().id_salt(size.to_bits()).max_rect(room).invisible());
                    words.set(&mut unseen, size, (0.0, 0.0), files);
                    ((size, unseen.min_rect().height()), unseen.min_rect().height())
                });
                self.shown = shown;
                ui.ctx().request_repaint();
                *self.fit.insert((room.size(), size, (room.height() - height).max(0.0)))
            }
        };
        let pictures = self.blocks.iter().filter(|it| matches!(it, Block::Picture { .. })).count();
        // A question's answers share the height that is left, unless a picture can use it.
        let answers: usize = self.polls.iter().map(|poll| poll.hands.len()).sum();
        let padding = if pictures == 0 && answers > 0 { (spare / answers as f32 / 2.0).min(size).floor() } else { 0.0 };
        let spare = spare - 2.0 * padding * answers as f32;
        // A title, and whatever has no heading to hang from, stands in the middle.
        let is_centred = pictures == 0 && !matches!(self.blocks.first(), Some(Block::Heading(2.., _)));
        let is_long_title = matches!(self.blocks.first(), Some(Block::Heading(1, _))) && self.blocks.len() > 3;
        let top = room.top() + if is_centred && !is_long_title { (spare * 0.45).round() } else { 0.0 };
        let mut part = ui.new_child(UiBuilder::new().id_salt("slide").max_rect(room.with_min_y(top)));
        self.set(&mut part, size, (spare / pictures.max(1) as f32, padding), files);
    }

    fn set(&mut self, ui: &mut Ui, size: f32, (spare, padding): (f32, f32), files: &PictureFiles) {
        ui.spacing_mut().item_spacing.y = (size * 0.4).round();
        let (mut pauses, mut choice) = (0, 0);
        self.missing.clear();
        for block in &self.blocks {
            match block {
                Block::Pause if pauses == self.shown => break,
                Block::Pause => (pauses, choice) = (pauses + 1, 0),
                Block::Heading(level, spans) => {
                    let styled = |span: &Span| Span { bold: true, term: Some("left".to_owned()), ..span.clone() };
                    let scale = [1.6, 1.25].get(level - 1).unwrap_or(&1.05);
                    prose::paragraph(ui, &spans.iter().map(styled).collect::<Vec<_>>(), (size * scale).round());
                }
                Block::Quote(spans) => {
                    let (fill, margin) = (palette(ui.ctx()).page.wash(Tone::Left, 0.09), (size * 0.5) as i8);
                    Frame::NONE.fill(fill).corner_radius(widgets::RADIUS).inner_margin(Margin::same(margin)).show(
                        ui,
                        |ui| {
                            ui.set_width(ui.available_width());
                            prose::paragraph(ui, spans, size);
                        },
                    );
                }
                Block::Picture { alt, url } => {
                    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), size * PICTURE_EMS + spare));
                    self.missing.extend(picture(ui, rect, files, url, alt));
                }
                Block::Choice { is_right, spans, .. } => {
                    if let Some(poll) = self.polls.iter_mut().find(|poll| poll.after == pauses) {
                        answer(ui, spans, (size, padding), choice, poll, *is_right && self.shown > pauses);
                    }
                    choice += 1;
                }
                _ => prose::block(ui, block, size),
            }
        }
    }
}

/// None until it has been drawn.
type DrawnWords = Option<Result<PictureTexture, Refusal>>;

pub fn drawn(ctx: &Context, files: &PictureFiles, url: &str, room: Vec2) -> DrawnWords {
    match WantedPicture::new(ctx, files, url, room) {
        Ok(wanted) => wanted.when_ready(ctx),
        Err(refusal) => Some(Err(refusal)),
    }
}

/// What the lecturer should know about a picture.
pub fn faults(url: &str, drawn: &DrawnWords) -> Vec<String> {
    let picture = format!("The picture {}", quote(url));
    match drawn {
        Some(Ok(shown)) => shown.losses.iter().map(|loss| format!("{picture} is not complete. {loss}")).collect(),
        Some(Err(refusal)) => vec![format!("{picture} cannot be shown. {refusal}")],
        None => Vec::new(),
    }
}

/// As large as fits. In its place it writes why it cannot be shown. Returns its faults.
pub fn picture(ui: &Ui, rect: Rect, files: &PictureFiles, url: &str, alt: &str) -> Vec<String> {
    if !ui.is_visible() {
        return Vec::new();
    }
    let drawn = drawn(ui.ctx(), files, url, rect.size());
    let faults = faults(url, &drawn);
    let mut name = format!("Picture: {}", if alt.is_empty() { url } else { alt });
    match &drawn {
        Some(Ok(shown)) => paint_within(ui, rect, &shown.texture),
        Some(Err(_)) => {
            name = faults.concat();
            let page = &palette(ui.ctx()).page;
            let width = rect.width().min(640.0);
            let galley = prose::wrapped(ui, &name, fonts::body(), page, Tone::Bad, (width, Align::Center));
            ui.painter().galley(rect.center() - vec2(0.0, galley.size().y / 2.0), galley, page.text());
        }
        None => {}
    }
    widgets::speak(ui, ui.scope_id().with((url, rect.top() as i32)), rect, &name);
    faults
}

pub fn paint_within(ui: &Ui, rect: Rect, texture: &egui::TextureHandle) {
    let size = texture.resolution_vec2() * (rect.size() / texture.resolution_vec2()).min_elem();
    let rect =
        egui::emath::GuiRounding::round_to_pixels(Rect::from_center_size(rect.center(), size), ui.pixels_per_point());
    ui.painter().image(texture.id(), rect, WHOLE_TEXTURE, Color32::WHITE);
}

/// One answer under its letter, over a bar for its share of the hands. A click adds a hand.
fn answer(
    ui: &mut Ui,
    spans: &[Span],
    (size, padding): (f32, f32),
    position: usize,
    poll: &mut Poll,
    is_revealed: bool,
) {
    let Poll { hands, after, .. } = poll;
    let (page, behind, letter) =
        (&palette(ui.ctx()).page, ui.painter().add(Shape::Noop), ('A'..).nth(position).unwrap_or('?'));
    let margin = Margin {
        left: (size * 1.7) as i8,
        right: (size * 3.4) as i8,
        ..Margin::symmetric(0, (size * 0.12 + padding) as i8)
    };
    let rect = Frame::NONE.inner_margin(margin).show(ui, |ui| {
        ui.set_width(ui.available_width());
        prose::paragraph(ui, spans, size)
    });
    let (rect, tone) = (rect.response.rect, if is_revealed { Tone::Good } else { Tone::Left });
    let (own, all) = (hands[position], hands.iter().sum::<usize>());
    let bar = rect.with_max_x(rect.left() + rect.width() * own as f32 / all.max(1) as f32);
    let edge = Stroke::new(if is_revealed { 3.0 } else { 0.0 }, page.ink(tone));
    let shapes =
        [Shape::rect_filled(rect, 6.0, page.wash(tone, 0.07)), Shape::rect_filled(bar, 6.0, page.wash(tone, 0.28))];
    ui.painter().set(
        behind,
        Shape::Vec(shapes.into_iter().chain([Shape::rect_stroke(rect, 6.0, edge, StrokeKind::Middle)]).collect()),
    );
    let tally = format!(
        "{}{}",
        if all > 0 { counted(own, "vote") } else { String::new() },
        if is_revealed { " ✓" } else { "" }
    );
    let (font, inside) = (fonts::bold(size), rect.shrink2(vec2(size * 0.4, 0.0)));
    ui.painter().text(inside.left_center(), Align2::LEFT_CENTER, letter, font.clone(), page.ink(tone));
    ui.painter().text(inside.right_center(), Align2::RIGHT_CENTER, tally, fonts::bold(size * 0.5), page.ink(tone));
    let name =
        format!("Answer {letter}{}: {}", if is_revealed { ", which is right" } else { "" }, counted(own, "vote"));
    if ui.is_visible()
        && widgets::area(ui, rect, ui.scope_id().with((*after, letter)), Sense::CLICK, Role::Button, &name).clicked()
    {
        hands[position] += 1;
    }
}
