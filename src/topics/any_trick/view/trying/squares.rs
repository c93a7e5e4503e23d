//! The strip or the grid of outcomes, with its axes and its key.

use super::board::TriesBoard;
use crate::page::prelude::*;
use crate::trick::{TryGrid, TryOutcome};
use crate::ui::theme::Surface;

/// In sizes of the type.
const LARGEST_SQUARE: f32 = 4.0;
/// A grid is turned if that makes its squares so many times as large.
const WORTH_TURNING: f32 = 1.2;

/// Where the squares are. A strip runs on in rows, as words do, and has its numbers under its squares.
struct SquareLayout<'a> {
    grid: TryGrid<'a>,
    /// Of the type.
    size: f32,
    in_a_row: usize,
    square: Vec2,
    pitch: Vec2,
    whole: Rect,
}

impl<'a> SquareLayout<'a> {
    fn of(grid: TryGrid<'a>, room: Rect, size: f32) -> Self {
        let (is_strip, largest) = (grid.rows.is_empty(), LARGEST_SQUARE * size);
        let margin = if is_strip { vec2(0.0, 1.6) } else { vec2(4.0, 2.6) } * size;
        let room = Rect::from_min_max(room.min + margin, room.max);
        let side = |across: &[i32], down: &[i32]| {
            (room.size() / vec2(across.len() as f32, down.len() as f32)).min_elem().min(largest)
        };
        let is_better_turned =
            !is_strip && side(&grid.rows, &grid.columns) > WORTH_TURNING * side(&grid.columns, &grid.rows);
        let grid = if is_better_turned { grid.turned() } else { grid };
        let count = grid.columns.len();
        let (in_a_row, rows, square, pitch) = if is_strip {
            let side = |rows: usize| {
                let (width, height) = (room.width() / count.div_ceil(rows) as f32, room.height() / rows as f32);
                width.min(height - 1.6 * size).min(largest)
            };
            // One more row must make the squares much larger, since a single row is easier to read.
            let worth = |rows: usize| side(rows).min(2.2 * size);
            let rows = (1..=count).rev().max_by(|&a, &b| worth(a).total_cmp(&worth(b))).unwrap_or(1);
            let square = Vec2::splat(side(rows).max(1.0));
            (count.div_ceil(rows), rows, square, square + vec2(0.0, 1.6 * size))
        } else {
            let fit = (room.size() / vec2(count as f32, grid.rows.len() as f32)).min(Vec2::splat(largest));
            let square = fit.min(Vec2::splat((1.4 * fit.min_elem()).max(1.4 * size)));
            (count, grid.rows.len(), square, square)
        };
        let whole = Rect::from_center_size(room.center(), pitch * vec2(in_a_row as f32, rows as f32));
        Self { grid, size, in_a_row, square, pitch, whole }
    }

    fn place(&self, combination: usize) -> [usize; 2] {
        let [row, column] = self.grid.place(combination);
        [row + column / self.in_a_row, column % self.in_a_row]
    }

    fn rect(&self, [row, column]: [usize; 2]) -> Rect {
        Rect::from_min_size(self.whole.min + self.pitch * vec2(column as f32, row as f32), self.square)
    }

    /// A finger need not hit a small square exactly.
    fn nearest(&self, to: Pos2) -> Option<usize> {
        let distance = |at: usize| self.rect(self.place(at)).distance_to_pos(to);
        let nearest = self.grid.combinations.clone().min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|&at| distance(at) < 1.5 * self.size)
    }

    /// The combination that a key moves to.
    fn moved(&self, ui: &Ui, chosen: usize) -> Option<usize> {
        // The rows of a turned grid are its columns here, and so the keys change places too.
        let (turn, all) = (usize::from(self.grid.is_turned), self.grid.combinations.clone());
        let (row, column) = (self.place(chosen)[turn], self.place(chosen)[1 - turn]);
        let in_row = |row| {
            all.clone()
                .filter(|&at| self.place(at)[turn] == row)
                .min_by_key(|&at| self.place(at)[1 - turn].abs_diff(column))
        };
        let keys = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown, Key::Home, Key::End];
        let moved = match (keys.into_iter().find(|&key| widgets::take_key(ui, key))?, self.grid.is_turned) {
            (Key::ArrowLeft, false) | (Key::ArrowUp, true) => chosen.checked_sub(1),
            (Key::ArrowRight, false) | (Key::ArrowDown, true) => Some(chosen + 1),
            (Key::ArrowUp | Key::ArrowLeft, _) => in_row(row.checked_sub(1)?),
            (Key::ArrowDown | Key::ArrowRight, _) => in_row(row + 1),
            (Key::Home, _) => Some(all.start),
            _ => Some(all.end - 1),
        };
        moved.filter(|at| all.contains(at))
    }

    /// Where the numbers would touch, only some are written. Those of the chosen square always are.
    fn paint_axes(&self, painter: &Painter, felt: &Surface, chosen: usize) {
        let (size, grid, [own_row, own_column]) = (self.size, &self.grid, self.grid.place(chosen));
        let write = |values: &[i32], own: usize, every: f32, spot: &dyn Fn(usize) -> (Pos2, Align2)| {
            let every = every.ceil() as usize;
            for (at, value) in values.iter().enumerate() {
                let (font, tone) = match at == own {
                    true => (fonts::bold(size), Tone::Plain),
                    false if at % every == 0 && at.abs_diff(own) >= every => (fonts::regular(size), Tone::Quiet),
                    false => continue,
                };
                painter.text(spot(at).0, spot(at).1, value, font, felt.ink(tone));
            }
        };
        let digits = grid.columns.last().map_or(1, |last| last.to_string().len());
        let across = |column: usize| match grid.rows.is_empty() {
            true => (self.rect([column / self.in_a_row, column % self.in_a_row]).center_bottom(), Align2::CENTER_TOP),
            false => (self.rect([0, column]).center_top(), Align2::CENTER_BOTTOM),
        };
        write(&grid.columns, own_column, (0.62 * digits as f32 + 0.2) * size / self.pitch.x, &across);
        let down = |row: usize| (self.rect([row, 0]).left_center() - vec2(0.3 * size, 0.0), Align2::RIGHT_CENTER);
        write(&grid.rows, own_row, size / self.pitch.y, &down);

        let ((down, across), font) = (grid.names(), fonts::bold(size + 2.0));
        let top = self.whole.center_top() - vec2(0.0, if down.is_some() { 1.2 } else { 0.2 } * size);
        painter.text(top, Align2::CENTER_BOTTOM, across, font.clone(), felt.text());
        if let Some(down) = down {
            let name = painter.layout_no_wrap(down.to_owned(), font, felt.text());
            let (middle, extent) = (self.whole.left_center() - vec2(3.2 * size, 0.0), name.size());
            // A long name is turned, to fit beside the numbers.
            painter.add(match extent.x > 1.6 * size {
                true => egui::epaint::TextShape::new(middle + vec2(-extent.y, extent.x) / 2.0, name, felt.text())
                    .with_angle(-std::f32::consts::FRAC_PI_2),
                false => egui::epaint::TextShape::new(middle - extent / 2.0, name, felt.text()),
            });
        }
    }
}

/// Returns the combination that the user has chosen, if that has changed.
pub fn show(ui: &Ui, room: Rect, board: &TriesBoard) -> Option<usize> {
    let largest = if Look::of(ui.ctx()).lecture { 22.0 } else { 16.0 };
    let size = (room.width() / 35.0).min(room.height() / 26.0).clamp(11.0, largest).round();
    let (body, foot) = room.split_top_bottom_at_y(room.bottom() - 3.4 * size);
    if body.height() < 4.0 * size || body.width() < 6.0 * size {
        return None;
    }
    let (felt, painter, chosen) = (&palette(ui.ctx()).table, ui.painter(), board.chosen.at);
    let layout = SquareLayout::of(TryGrid::around(&board.tries, chosen), body, size);
    let id = Id::unique("the squares of the tries");
    let response =
        widgets::area(ui, layout.whole.expand(4.0), id, Sense::click_and_drag(), Role::Image, say!(grid_name));
    let mut pressed = response.interact_pointer_pos().and_then(|at| layout.nearest(at));
    if pressed.is_some() {
        response.request_focus();
    }
    if response.has_focus() {
        widgets::keep_arrows(ui, id, false);
        pressed = layout.moved(ui, chosen).or(pressed);
    }

    layout.paint_axes(painter, felt, chosen);
    for at in layout.grid.combinations.clone() {
        paint_square(painter, layout.rect(layout.place(at)), felt, board.outcome(at));
    }
    // A pointer that rests on the squares must not hide what the keys have chosen since.
    let hovered = response.hover_pos().filter(|_| !response.has_focus()).and_then(|at| layout.nearest(at));
    for (at, width) in
        hovered.map(|at| (at, 1.0)).into_iter().chain([(chosen, if response.has_focus() { 4.0 } else { 2.5 })])
    {
        painter.rect_stroke(layout.rect(layout.place(at)), 3.0, (width, felt.text()), StrokeKind::Middle);
    }
    let words = |at: usize| {
        let outcome = board.outcome(at).map_or(say!(waiting), TryOutcome::name);
        say!(square, numbers = board.tries.in_words(at), outcome)
    };
    let under = foot.center_top() + vec2(0.0, 0.4 * size);
    painter.text(under, Align2::CENTER_TOP, words(hovered.unwrap_or(chosen)), fonts::bold(size), felt.text());
    widgets::speak(ui, id.with("chosen"), layout.rect(layout.place(chosen)), &words(chosen));
    paint_key(painter, foot, felt, size, board);
    pressed.filter(|&at| at != chosen)
}

/// Each outcome has its own sign, and in a square that is too small for a sign, its own amount of ink.
fn paint_square(painter: &Painter, place: Rect, felt: &Surface, outcome: Option<TryOutcome>) {
    let side = place.size().min_elem();
    let (rect, corner) = (place.shrink(if side < 5.0 { 0.0 } else { (side / 20.0).max(0.5) }), side / 10.0);
    let (tone, amount) = match outcome {
        Some(TryOutcome::Works) => (Tone::Good, 1.0),
        Some(TryOutcome::Fails) => (Tone::Bad, 0.16),
        Some(TryOutcome::Mistake) => (Tone::Gold, 0.36),
        Some(TryOutcome::NotSettled) => (Tone::Left, 0.55),
        None => (Tone::Quiet, 0.08),
    };
    painter.rect_filled(rect, corner, felt.wash(tone, amount));
    let point = |x: f32, y: f32| rect.center() + vec2(x, y) * side;
    let stroke = |ink| Stroke::new((side / 12.0).max(1.0), ink);
    let write = |sign| {
        _ = painter.text(rect.center(), Align2::CENTER_CENTER, sign, fonts::bold((0.7 * side).round()), felt.text())
    };
    match outcome.filter(|_| side >= 6.0) {
        Some(TryOutcome::Works) => {
            painter.line(vec![point(-0.22, 0.0), point(-0.06, 0.17), point(0.23, -0.18)], stroke(felt.fill));
        }
        Some(TryOutcome::Fails) => {
            for slope in [-0.14, 0.14] {
                painter.line_segment([point(-0.14, slope), point(0.14, -slope)], stroke(felt.wash(tone, 0.8)));
            }
        }
        Some(TryOutcome::Mistake) => write("!"),
        Some(TryOutcome::NotSettled) => write("?"),
        None => {}
    }
}

fn paint_key(painter: &Painter, room: Rect, felt: &Surface, size: f32, board: &TriesBoard) {
    let occurs = |&outcome: &TryOutcome| (0..board.outcomes.len()).any(|at| board.outcome(at) == Some(outcome));
    let name =
        |outcome: TryOutcome| painter.layout_no_wrap(outcome.name().to_owned(), fonts::regular(size), felt.text());
    let entries: Vec<_> = TryOutcome::ALL.into_iter().filter(occurs).map(|outcome| (outcome, name(outcome))).collect();
    let width = entries.iter().map(|(_, name)| name.size().x + 3.0 * size).sum::<f32>() - 1.2 * size;
    let (mut left, middle) = (room.center().x - width / 2.0, room.bottom() - 0.75 * size);
    for (outcome, name) in entries {
        let sample = Rect::from_center_size(pos2(left + 0.7 * size, middle), Vec2::splat(1.4 * size));
        paint_square(painter, sample, felt, Some(outcome));
        let extent = name.size();
        painter.galley(pos2(left + 1.8 * size, middle - extent.y / 2.0), name, felt.text());
        left += extent.x + 3.0 * size;
    }
}
