//! A row for each step of a trick, with a cell for each position of each pile.

use egui::ScrollArea;

use crate::page::prelude::*;
use crate::trick::{PACKET, PileIndex, Trick};

/// A pile, and the number of cards above.
pub type ChartPlace = (PileIndex, usize);

pub struct StepRow {
    pub step: String,
    /// How many cells each pile has.
    pub sizes: Vec<usize>,
    /// It stands to the right of the cells, and the mark to the right of that.
    pub remark: String,
    pub mark: RowEnding,
    pub spoken: String,
}

pub enum RowEnding {
    None,
    Count(usize),
    Icon(Icon, Tone),
}

pub struct StepChart<'a> {
    pub trick: &'a Trick,
    pub rows: usize,
    /// The `width` of the widest row.
    pub width: usize,
    /// In letters.
    pub longest_remark: usize,
    /// With whether it must be brought into view.
    pub chosen: Option<(usize, bool)>,
}

pub struct ChartPointing {
    pub row: usize,
    pub place: Option<ChartPlace>,
    pub is_pressed: bool,
}

/// In cells: the room between two piles, which has the first letters of the second one's name. Many cards make cells narrow.
fn gap(trick: &Trick) -> usize {
    if trick.cards.len() > 30 { 3 } else { 1 }
}

/// In cells.
pub fn width(trick: &Trick, sizes: impl IntoIterator<Item = usize>) -> usize {
    sizes.into_iter().filter(|&size| size > 0).map(|size| size + gap(trick)).sum()
}

impl StepChart<'_> {
    pub fn show(
        &self,
        ui: &mut Ui,
        row_at: impl Fn(usize) -> StepRow,
        paint_cell: impl Fn(&Ui, usize, ChartPlace, Rect),
    ) -> Option<ChartPointing> {
        let (felt, room, mut pointing) = (&palette(ui.ctx()).table, ui.available_size(), None);
        let least_height = if self.longest_remark > 24 { 32.0 } else { 20.0 };
        let height = (room.y / self.rows as f32).clamp(least_height, 64.0).floor();
        let size = (height * 0.45)
            .min(room.x / 48.0 + 4.0)
            .min(room.x / 64.0 + 4.0 + 40.0 / self.longest_remark as f32)
            .max(12.0);
        let remarks = (self.longest_remark as f32 * size * 0.65).min(room.x * 0.3);
        let (words, marks) = (room.x * if remarks > room.x * 0.15 { 0.25 } else { 0.3 }, size * 3.0);
        let pitch = ((room.x - words - remarks - marks) / self.width.max(1) as f32).min(height * 0.7);
        let (letters, gap) = (gap(self.trick).min(2), pitch * gap(self.trick) as f32);
        let label = |ui: &Ui, text: &str, font, at: Pos2, width: f32| {
            let mut job = prose::job(ui.ctx(), text, font, felt, Tone::Plain);
            (job.wrap.max_width, job.wrap.max_rows) = (width, (height / size / 1.25) as usize);
            let galley = ui.painter().layout_job(job);
            ui.painter().galley(at - vec2(0.0, galley.size().y / 2.0), galley, felt.text());
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, self.rows, |ui, visible| {
            if let Some((chosen, true)) = self.chosen {
                let top = ui.cursor().top() + (chosen as f32 - visible.start as f32) * height;
                ui.scroll_to_rect(
                    Rect::from_x_y_ranges(ui.max_rect().x_range(), top - 2.0 * height..=top + 4.0 * height),
                    None,
                );
            }
            for at in visible {
                let (row, (id, rect)) = (row_at(at), ui.allocate_space(vec2(room.x, height)));
                let response = widgets::area(ui, rect, id, Sense::CLICK, Role::Label, &row.spoken);
                let (pointer, mut place) = (response.interact_pointer_pos().or(response.hover_pos()), None);
                if self.chosen.is_some_and(|it| it.0 == at) {
                    ui.painter().rect_filled(rect, 4.0, felt.wash(Tone::Plain, 0.16));
                }
                label(ui, &row.step, fonts::regular(size), rect.left_center() + vec2(4.0, 0.0), words - 12.0);
                let mut x = rect.left() + words;
                for (pile, &count) in row.sizes.iter().enumerate().filter(|it| *it.1 > 0) {
                    if pile != PACKET {
                        let (at, font) = (
                            pos2(x - gap * 0.45, rect.center().y),
                            fonts::regular(size.min(gap * 1.2 / letters as f32 + 1.0)),
                        );
                        let initials: String = self.trick.piles[pile].chars().take(letters).collect();
                        ui.painter().text(at, Align2::CENTER_CENTER, initials, font, felt.ink(Tone::Quiet));
                    }
                    for index in 0..count {
                        let cell = Rect::from_min_size(pos2(x, rect.top()), vec2(pitch, height));
                        paint_cell(ui, at, (pile, index), cell.shrink2(vec2((pitch * 0.08).min(2.0), height * 0.12)));
                        place = place.or(pointer.filter(|it| (x..x + pitch).contains(&it.x)).map(|_| (pile, index)));
                        x += pitch;
                    }
                    x += gap;
                }
                let after_cells = pos2(rect.left() + words + pitch * self.width as f32, rect.center().y);
                label(ui, &row.remark, fonts::bold(size), after_cells, remarks + 4.0);
                let end = after_cells + vec2(remarks + marks - 14.0, 0.0);
                match row.mark {
                    RowEnding::None => {}
                    RowEnding::Count(count) => {
                        _ = ui.painter().text(end, Align2::RIGHT_CENTER, count, fonts::bold(size), felt.text())
                    }
                    RowEnding::Icon(icon, tone) => {
                        let square = Align2::RIGHT_CENTER.anchor_size(end, Vec2::splat(size * 1.4));
                        widgets::paint_icon(ui.painter(), icon, square, felt.ink(tone));
                    }
                }
                pointing = pointer
                    .map(|_| ChartPointing { row: at, place, is_pressed: response.clicked() })
                    .or(pointing.take());
            }
            widgets::scroll_by_keys(ui);
        });
        pointing
    }
}

/// Words under a chart, which a screen reader says when they change.
pub fn read_out(ui: &Ui, room: Rect, size: f32, words: &str) {
    let felt = &palette(ui.ctx()).table;
    let set = prose::shrunk(size, room.height(), |size| {
        let set = prose::wrapped(ui, words, fonts::regular(size), felt, Tone::Plain, (room.width(), Align::Min));
        (set.clone(), set.size().y)
    });
    ui.painter().galley(room.min, set, felt.text());
    widgets::announce(ui, Id::unique("under the chart"), room, words);
}
