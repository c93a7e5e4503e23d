//! Letters as tiles: the reads that are still to be used, and the sequence so far.

use crate::figures;
use crate::page::prelude::*;
use crate::topics::dna::model::ReadWalk;
use crate::ui::board::paint_letter;

const TITLE: f32 = 22.0;

/// The side of a tile, and how many reads go on a line.
fn packing(width: f32, walk: &ReadWalk) -> (f32, usize) {
    let reads = &walk.puzzle.source.reads;
    let tiles = reads.length() as f32 + 0.6;
    let side = (width / (tiles * reads.count() as f32)).clamp(16.0, (width / 28.0).max(24.0)).floor();
    (side, ((width / (tiles * side)) as usize).clamp(1, reads.count()))
}

/// Large, and scattered down the stage.
pub fn reads_alone(ui: &Ui, room: Rect, walk: &ReadWalk) {
    let reads: Vec<&str> = walk.puzzle.source.reads.iter().collect();
    let across = reads.len().div_ceil(2);
    let cell = vec2(room.width() / across as f32, room.height() / 3.0);
    let side = (cell.x / (walk.puzzle.source.reads.length() as f32 + 1.0)).min(cell.y * 0.7).floor();
    for (index, read) in reads.iter().enumerate() {
        let (column, line) = ((index % across) as f32, (index / across) as f32);
        let centre = room.min + cell * vec2(column + 0.5 + 0.5 * line, line + 1.0);
        for (offset, letter) in read.chars().enumerate() {
            let at = centre + vec2(side * (offset as f32 - (read.len() - 1) as f32 / 2.0), 0.0);
            paint_letter(ui.painter(), Rect::from_center_size(at, vec2(side, side)), letter);
        }
    }
    widgets::announce(ui, ui.scope_id().with("reads"), room, &format!("The reads: {}", reads.join(" ")));
}

pub fn reads_height(width: f32, walk: &ReadWalk) -> f32 {
    let (side, per_line) = packing(width, walk);
    TITLE + (side + 6.0) * walk.puzzle.source.reads.count().div_ceil(per_line) as f32
}

pub fn reads(ui: &Ui, room: Rect, walk: &ReadWalk) {
    let (reads, (side, per_line)) = (&walk.puzzle.source.reads, packing(room.width(), walk));
    let room = figures::titled(ui, room, "The reads", &listed(reads.iter()));
    let mut used: Vec<String> = walk.arrows.iter().map(|&arrow| walk.puzzle.graph.read(arrow)).collect();
    let step = vec2((reads.length() as f32 + 0.6) * side, side + 6.0);
    let first = room.center_top() - vec2((step.x * per_line as f32 - 0.6 * side) / 2.0, 0.0);
    for (index, read) in reads.iter().enumerate() {
        let mut painter = ui.painter().clone();
        if let Some(position) = used.iter().position(|it| it == read) {
            used.swap_remove(position);
            painter.set_opacity(0.45);
        }
        let corner = first + step * vec2((index % per_line) as f32, (index / per_line) as f32);
        for (offset, letter) in read.chars().enumerate() {
            let tile = Rect::from_min_size(corner + vec2(offset as f32 * side, 0.0), Vec2::splat(side));
            paint_letter(&painter, tile, letter);
        }
    }
}

/// It has a slot for every letter, and the newest read is underlined.
pub fn sequence(ui: &Ui, room: Rect, walk: &ReadWalk) {
    let (reads, spelled, felt) = (&walk.puzzle.source.reads, walk.spelled(), &palette(ui.ctx()).table);
    let circular = walk.puzzle.source.circular;
    let room = figures::titled(
        ui,
        room,
        if circular { "The circle (the faded letters repeat its start)" } else { "The sequence" },
        if spelled.is_empty() { "no letters yet" } else { &spelled },
    );
    let slots = reads.count() + reads.length() - 1;
    let side = (room.width() / slots as f32).min(room.height() - 10.0).floor().max(2.0);
    let slot = |index: usize| {
        Rect::from_min_size(
            room.center_top() + vec2((index as f32 - slots as f32 / 2.0) * side, 0.0),
            Vec2::splat(side),
        )
    };
    let mut painter = ui.painter().clone();
    for index in 0..slots {
        painter.set_opacity(if circular && index >= reads.count() { 0.4 } else { 1.0 });
        match spelled.chars().nth(index) {
            Some(letter) => paint_letter(&painter, slot(index).shrink(1.0), letter),
            None => {
                let edge = (1.0, felt.text().gamma_multiply(0.25));
                _ = ui.painter().rect_stroke(slot(index).shrink(2.0), 4.0, edge, StrokeKind::Inside)
            }
        }
    }
    if let Some(first) = walk.arrows.len().checked_sub(1) {
        let span = slot(first).union(slot(spelled.len() - 1));
        ui.painter().hline(span.x_range().shrink(2.0), span.bottom() + 5.0, (3.0, felt.ink(Tone::Gold)));
    }
}
