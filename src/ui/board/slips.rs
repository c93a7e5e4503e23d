//! All of a board that is not a card: labels, notes, words, reads and tiles.

use egui::{LayerId, Order};

use super::layout::{Laid, PADDING, lesser_size};
use super::{BoardChoice, Names, notes};
use crate::course::exercise::{BoardRow, Item, ItemAction, Lie, RowRole, Thing};
use crate::ui::prelude::*;
use crate::ui::theme::{DARK_TILE, PALE_TILE, PAPER};

/// A letter of DNA.
pub fn paint_letter(painter: &Painter, rect: Rect, letter: char) {
    let tone = [Tone::Good, Tone::Left, Tone::Right, Tone::Violet]["ACG".find(letter).unwrap_or(3)];
    let edge = (1.0, PAPER.wash(tone, 0.5));
    painter.rect(rect.shrink(0.5), rect.width() * 0.14, PAPER.wash(tone, 0.14), edge, StrokeKind::Inside);
    let font = fonts::bold((rect.width() * 0.7).round());
    painter.text(rect.center(), Align2::CENTER_CENTER, letter, font, PAPER.ink(tone));
}

fn is_empty(item: &Item) -> bool {
    item.thing == Thing::Gap || matches!(&item.thing, Thing::Word(text) | Thing::Read(text) if text.trim().is_empty())
}

/// The row's label, its notes and its empty places.
pub fn annotate(ui: &Ui, index: usize, row: &BoardRow, laid: &Laid) {
    let (painter, felt) = (ui.painter(), &palette(ui.ctx()).table);
    let write = |at: Pos2, width: f32, text: &str, font, tone| {
        let galley = prose::wrapped(ui, text, font, felt, tone, (width, Align::Center));
        painter.galley(at, galley, felt.text());
    };
    if !row.items.is_empty() {
        write(laid.area.center_top(), laid.area.width(), &row.label, fonts::bold(fonts::SMALL), Tone::Quiet);
        widgets::announce(ui, ui.scope_id().with(("row", index)), laid.area, &row.spell());
    }
    for ((item, cell), note) in row.items.iter().zip(&laid.cells).zip(&laid.notes) {
        if !item.note.is_empty() && !matches!(item.thing, Thing::Tile(_)) {
            let at = cell.center_bottom() + vec2(note.shift, notes::DROP);
            write(at, note.most_width, &item.note, fonts::regular(laid.note_size()), Tone::Plain);
        }
        if is_empty(item) {
            painter.rect_stroke(*cell, 5.0, (1.0, felt.text().gamma_multiply(0.25)), StrokeKind::Inside);
        } else if let Some(tone) = item.tone.filter(|_| item.is_dim && row.has_cards()) {
            painter.rect_stroke(*cell, 5.0, (2.0, felt.ink(tone)), StrokeKind::Outside);
        }
    }
}

/// `above` is the read that this one should overlap.
fn paint(ui: &Ui, painter: &Painter, rect: Rect, item: &Item, (lie, size): (Lie, f32), above: Option<&Item>) {
    let (felt, mut painter) = (&palette(ui.ctx()).table, painter.clone());
    let edge = |painter: &Painter, rect: Rect, tone, kind| painter.rect_stroke(rect, 5.0, (3.0, felt.ink(tone)), kind);
    let ring = painter.clone();
    painter.multiply_opacity(if !item.is_dim {
        1.0
    } else if matches!(item.thing, Thing::Tile(_)) {
        0.8
    } else {
        0.45
    });
    match &item.thing {
        Thing::Tile(is_dark) => {
            let (fill, ink) = if *is_dark == Some(true) { (DARK_TILE, PALE_TILE) } else { (PALE_TILE, DARK_TILE) };
            let (fill, ink) = if is_dark.is_some() { (fill, ink) } else { (Color32::TRANSPARENT, felt.text()) };
            painter.rect(rect.shrink(1.0), 3.0, fill, (1.0, felt.text().gamma_multiply(0.4)), StrokeKind::Inside);
            let words = if is_dark.is_some() { item.note.clone() } else { format!("{}?", item.note) };
            painter.text(rect.center(), Align2::CENTER_CENTER, words, fonts::regular(lesser_size(size, 16.0)), ink);
            if let Some(tone) = item.tone {
                ring.rect_stroke(rect.shrink(2.0), 3.0, (7.0, felt.fill), StrokeKind::Inside);
                edge(&ring, rect.shrink(4.0), tone, StrokeKind::Inside);
            }
            return;
        }
        Thing::Read(read) => {
            for (at, letter) in read.chars().enumerate() {
                let tile =
                    Rect::from_min_size(rect.min + vec2(rect.height() * at as f32, 0.0), Vec2::splat(rect.height()));
                paint_letter(&painter, tile, letter);
                if matches!(above, Some(Item { thing: Thing::Read(other), .. }) if other.chars().nth(at + 1).is_some_and(|it| it != letter))
                {
                    edge(&painter, tile, Tone::Bad, StrokeKind::Middle);
                    painter.line_segment([tile.left_bottom(), tile.right_top()], (2.0, PAPER.ink(Tone::Bad)));
                }
            }
        }
        Thing::Word(word) => {
            let fill = item.tone.map_or(PAPER.fill, |tone| PAPER.wash(tone, 0.16));
            painter.rect(rect, 5.0, fill, (1.0, PAPER.wash(Tone::Plain, 0.3)), StrokeKind::Inside);
            let size = if lie == Lie::List { lesser_size(size, 17.0) } else { size };
            // A floor's cell is not made to fit its word.
            let wrap = if matches!(lie, Lie::Floor(_)) { f32::INFINITY } else { rect.width() - 2.0 * PADDING + 4.0 };
            let galley = prose::wrapped(ui, word, fonts::regular(size), &PAPER, Tone::Plain, (wrap, Align::Min));
            let left = if lie == Lie::List { rect.left() + PADDING } else { rect.center().x - galley.size().x / 2.0 };
            painter.galley(pos2(left, rect.center().y - galley.size().y / 2.0), galley, PAPER.text());
        }
        _ => {}
    }
    item.tone.map(|tone| edge(&ring, rect, tone, StrokeKind::Middle));
}

/// Where in the answer something is let go, if it is let go over that.
fn landing(board: &[BoardRow], rows: &[Laid], pointer: Pos2) -> Option<usize> {
    let (_, laid) = board
        .iter()
        .zip(rows)
        .find(|(row, laid)| row.used == RowRole::Answer && laid.area.expand(8.0).contains(pointer))?;
    let distance = |at: &usize| laid.cells[*at].distance_to_pos(pointer);
    let nearest = (0..laid.cells.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    let last = laid.cells[nearest];
    Some(nearest + usize::from(nearest + 1 == laid.cells.len() && pointer.y > last.center().y && last.width() > 300.0))
}

/// How the slips answer to the reader.
#[derive(Clone, Copy)]
pub struct SlipTable {
    pub id: Id,
    /// The board's corner. The slips keep up with it as it scrolls.
    pub origin: Pos2,
    pub is_live: bool,
    /// A swipe scrolls the board, and carries nothing.
    pub is_swiped: bool,
    /// The least width and height that a touch can hit.
    pub target: f32,
}

impl SlipTable {
    pub fn show(self, ui: &Ui, board: &[BoardRow], rows: &[Laid], names: &mut Names) -> Option<BoardChoice> {
        let (ctx, mut choice) = (ui.ctx(), None);
        for (index, (row, laid)) in board.iter().zip(rows).enumerate().filter(|it| !it.1.0.has_cards()) {
            for (at, (item, &cell)) in row.items.iter().zip(&laid.cells).enumerate().filter(|it| !is_empty(it.1.0)) {
                let (mut rect, mut is_held) = (cell, false);
                if let Some(act) = item.act.filter(|_| self.is_live) {
                    let is_fixed = row.used == RowRole::Given || self.is_swiped;
                    let sense = if is_fixed { Sense::click() } else { Sense::click_and_drag() };
                    let name = match &item.thing {
                        Thing::Tile(is_dark) => {
                            format!("Tile {}, {}", item.note, if *is_dark == Some(true) { "dark" } else { "pale" })
                        }
                        _ => item.spell(),
                    };
                    let name = if matches!(act, ItemAction::Remove(_)) { format!("Take back: {name}") } else { name };
                    // Tiles lie edge to edge, and have no gap to spare.
                    let least = if matches!(row.lie, Lie::Floor(_)) { 0.0 } else { self.target };
                    let reach = Rect::from_center_size(cell.center(), cell.size().max(Vec2::splat(least)));
                    let response =
                        widgets::area(ui, reach, self.id.with(("slip", index, at)), sense, Role::Button, &name);
                    widgets::focus_ring(ui, &response);
                    let pointer = response.interact_pointer_pos();
                    is_held = response.dragged();
                    rect = rect.translate(response.total_drag_delta().filter(|_| is_held).unwrap_or_default());
                    choice = match (pointer.and_then(|pointer| landing(board, rows, pointer)), act) {
                        _ if response.clicked() => Some((act, None)),
                        (Some(to), _) if response.drag_stopped() => Some((act, Some(to))),
                        (None, ItemAction::Remove(_)) if response.drag_stopped() => Some((act, None)),
                        _ => choice,
                    };
                    response.on_hover_cursor(CursorIcon::PointingHand);
                }
                let travels = !item.is_dim && (matches!(item.thing, Thing::Read(_)) || row.used != RowRole::Given);
                if travels {
                    let id = names.of(row, Item::from(item.thing.clone()).spell());
                    let secs = if is_held { 0.0 } else { pace::secs(ctx, pace::TRAVEL_SECS) };
                    let from_origin = (rect.min - self.origin).round();
                    let eased = |axis: usize| ctx.animate_value_with_time(id.with(axis), from_origin[axis], secs);
                    rect = Rect::from_min_size(self.origin + vec2(eased(0), eased(1)), rect.size());
                }
                let painter = if is_held {
                    crate::ui::fonts::painter(ctx, LayerId::new(Order::Tooltip, Id::unique("slip")))
                } else {
                    ui.painter().clone()
                };
                let above =
                    at.checked_sub(1).filter(|_| row.lie == Lie::Stairs && !is_held).map(|above| &row.items[above]);
                paint(ui, &painter, rect, item, (row.lie, laid.type_size), above);
            }
        }
        choice.inspect(|_| ctx.request_repaint())
    }
}
