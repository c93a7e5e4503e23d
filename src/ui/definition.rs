//! Dots the terms in a paragraph, and shows the definition of the one that is pressed.
//!
//! A definition lies over the page, beside its word. Set into the column, it could be below the window's edge, or
//! taller than a phone's column.

use std::ops::Range;

use egui::text::CCursor;
use egui::{Align2, Area, Color32, Context, Frame, Id, Key, Margin, Modifiers, Order, Rect, Response, Role, Ui, vec2};

use super::glossary::{self, Terms};
use super::paragraph::{self, SetParagraph};
use super::theme::{Tone, palette};
use super::{art::Icon, fonts, widgets};
use crate::course::glossary::GlossaryEntry;
use crate::lesson::{self, Block, Span};

const WIDTH: f32 = 400.0;
/// What a definition leaves free at the window's edges.
const EDGE: f32 = 8.0;

#[derive(Clone, Default)]
struct TermsInForce {
    terms: Terms,
    /// An entry is dotted only where the reader first meets it.
    met: Vec<GlossaryEntry>,
}

/// One is open at a time.
#[derive(Clone, Copy)]
struct OpenDefinition {
    /// The word that was pressed. The reader may have gone on from its entry to another.
    word: Id,
    entry: GlossaryEntry,
    /// It closes once its word is no longer drawn.
    last_pass: u64,
}

/// They hold for all prose until this is called again.
pub fn use_terms(ctx: &Context, terms: Terms) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, TermsInForce { terms, met: Vec::new() }));
}

/// Under a new heading, every term is dotted once more.
pub fn begin_passage(ctx: &Context) {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<TermsInForce>(Id::NULL).met.clear());
}

pub fn attach(ui: &Ui, set: &SetParagraph) {
    let mut in_force: TermsInForce = ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
    let is_in_dialog = ui.memory(|memory| memory.top_modal_layer()) == Some(ui.layer_id());
    if in_force.terms.is_empty() || is_in_dialog || !ui.is_visible() {
        return;
    }
    for (entry, word) in dot_terms(ui, set, &mut in_force) {
        follow(ui, entry, &word, &in_force.terms);
    }
    ui.data_mut(|data| data.insert_temp(Id::NULL, in_force));
}

fn dot_terms(ui: &Ui, set: &SetParagraph, in_force: &mut TermsInForce) -> Vec<(GlossaryEntry, Response)> {
    let (id, ink) = (ui.scope_id().with(set.galley.text()), palette(ui.ctx()).action);
    let mut dotted = Vec::new();
    for (bytes, entry) in glossary::found_in(&set.own_words(), &in_force.terms) {
        if in_force.met.contains(&entry) {
            continue;
        }
        in_force.met.push(entry);
        let (place, name) = (place_of(set, bytes), format!("Glossary: {}", entry.title()));
        let word = widgets::area(ui, place, id.with(entry.title()), egui::Sense::click(), Role::Link, &name);
        let line = [place.left_bottom(), place.right_bottom()].map(|at| at - vec2(0.0, 0.14 * place.height()));
        ui.painter().extend(egui::Shape::dotted_line(&line, ink, if word.hovered() { 1.0 } else { 3.5 }, 0.8));
        widgets::focus_ring(ui, &word);
        dotted.push((entry, word.on_hover_cursor(egui::CursorIcon::Help)));
    }
    dotted
}

/// A term that is broken over two lines is marked on the first.
fn place_of(set: &SetParagraph, bytes: Range<usize>) -> Rect {
    let [start, end] = [bytes.start, bytes.end].map(|at| set.galley.text()[..at].chars().count());
    let edge = |index| set.galley.pos_from_cursor(CCursor { prefer_next_row: index == start, ..CCursor::new(index) });
    let on_first_line = (start..=end).map(edge).take_while(|place| place.top() == edge(start).top());
    on_first_line.fold(Rect::NOTHING, Rect::union).translate(set.rect.min.to_vec2())
}

/// Opens, shows or closes one word's definition.
fn follow(ui: &Ui, own_entry: GlossaryEntry, word: &Response, terms: &Terms) {
    let (ctx, pass) = (ui.ctx(), ui.ctx().cumulative_pass_nr());
    let open: Option<OpenDefinition> = ui.data(|data| data.get_temp(Id::NULL));
    let shown = open.filter(|open| open.word == word.id && open.last_pass + 1 >= pass).map(|open| open.entry);
    let is_in_reach = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
    let next = match shown {
        None if word.clicked() => Some(own_entry),
        None => return,
        Some(_) if word.clicked() || !is_in_reach || !ui.is_rect_visible(word.rect) => None,
        Some(entry) => show(ctx, entry, word, terms),
    };
    ui.data_mut(|data| match next {
        Some(entry) => _ = data.insert_temp(Id::NULL, OpenDefinition { word: word.id, entry, last_pass: pass }),
        None => data.remove::<OpenDefinition>(Id::NULL),
    });
    if next != shown {
        ctx.request_repaint();
    }
}

/// On whichever side of the word has more room. Returns the entry to show next, or none to close.
fn show(ctx: &Context, entry: GlossaryEntry, word: &Response, terms: &Terms) -> Option<GlossaryEntry> {
    let (window, page) = (ctx.content_rect().shrink(EDGE), &palette(ctx).page);
    let (pivot, y, room) = match word.rect.center().y < window.center().y {
        true => (Align2::CENTER_TOP, word.rect.bottom() + 4.0, window.bottom() - word.rect.bottom()),
        false => (Align2::CENTER_BOTTOM, word.rect.top() - 4.0, word.rect.top() - window.top()),
    };
    let frame = Frame::NONE
        .fill(page.wash(Tone::Violet, 0.09))
        .stroke((1.0, page.wash(Tone::Violet, 0.5)))
        .corner_radius(widgets::RADIUS)
        .inner_margin(Margin { top: 4, ..Margin::same(12) })
        .shadow(egui::Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(60) });
    let width = WIDTH.min(window.width()) - frame.total_margin().sum().x;
    let area = Area::new(Id::unique(("definition", entry.title()))).order(Order::Foreground).fade_in(false);
    let area = area.pivot(pivot).fixed_pos([word.rect.center().x, y]).constrain_to(window);
    let card = area.show(ctx, |ui| frame.show(ui, |ui| contents(ui, entry, vec2(width, room), terms)).inner);

    let is_beside = |at| !card.response.rect.contains(at) && !word.rect.contains(at);
    let is_left = ctx.input(|input| input.pointer.any_pressed() && input.pointer.interact_pos().is_some_and(is_beside));
    let is_escaped = ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    // The focus was in the card that goes, and must not start again from the top of the window.
    if card.inner != Some(entry) && ctx.memory(|memory| memory.focused().is_some()) {
        word.request_focus();
    }
    card.inner.filter(|_| !is_left && !is_escaped)
}

fn contents(ui: &mut Ui, entry: GlossaryEntry, room: egui::Vec2, terms: &Terms) -> Option<GlossaryEntry> {
    ui.set_width(room.x);
    let title = |ui: &mut Ui| ui.label(egui::RichText::new(entry.title()).font(fonts::bold(fonts::BODY)));
    let close = |ui: &mut Ui| widgets::Button::icon(Icon::Close, "Close the definition").pressed(ui);
    let (_, is_closed) = egui::Sides::new().height(widgets::CONTROL_HEIGHT).show(ui, title, close);
    ui.add_space(-ui.spacing().item_spacing.y);

    let (mut in_force, mut next) = (TermsInForce { terms: terms.clone(), met: vec![entry] }, entry);
    let height = (room.y - 2.0 * widgets::CONTROL_HEIGHT).max(widgets::CONTROL_HEIGHT);
    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        for block in lesson::blocks(&entry.definition()) {
            let mut spans: Vec<Span> = block.spans().into_iter().cloned().collect();
            if let Block::Item { marker, .. } = block {
                spans.insert(0, Span { text: marker + " ", ..Span::default() });
            }
            let set = paragraph::set(ui, &spans, fonts::CONTROL);
            let pressed = dot_terms(ui, &set, &mut in_force).into_iter().find(|(_, word)| word.clicked());
            next = pressed.map_or(next, |(entry, _)| entry);
        }
    });
    (!is_closed).then_some(next)
}
