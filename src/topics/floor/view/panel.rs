//! Beside the floor: what the sensor sees, and the map of which patch lies where.

use super::tiles::paint_tile;
use crate::figures;
use crate::math::floor::{Floor, Patch, SIDE, Sensor, Tile};
use crate::page::prelude::*;

fn paint_patch(painter: &Painter, room: Rect, patch: Patch, sensor: Sensor, digits: bool) {
    let columns = if sensor == Sensor::Strip { 4 } else { 2 };
    let shape = vec2(columns as f32, 4.0 / columns as f32);
    let side = (room.size() / shape).min_elem().floor().max(1.0);
    let corner = (room.center() - shape * side / 2.0).round();
    for (index, is_dark) in patch.tiles().into_iter().enumerate() {
        let offset = vec2((index % columns) as f32, (index / columns) as f32) * side;
        paint_tile(painter, Rect::from_min_size(corner + offset, Vec2::splat(side)), is_dark, digits);
    }
}

/// Returns the room below.
pub fn camera(ui: &Ui, room: Rect, title: &str, patch: Patch, sensor: Sensor, share: f32) -> Rect {
    let (own, rest) = room.split_top_bottom_at_fraction(share);
    let inside = figures::titled(ui, own, title, &patch.to_string());
    paint_patch(ui.painter(), inside.with_max_y(inside.bottom() - 40.0).shrink2(vec2(16.0, 0.0)), patch, sensor, true);
    let ink = palette(ui.ctx()).table.text();
    ui.painter().text(own.center_bottom() - vec2(0.0, 22.0), Align2::CENTER_CENTER, patch, fonts::bold(22.0), ink);
    rest
}

/// The patch at each row and column. Those in `lit` are picked out, and those that occur twice are edged.
pub fn map(ui: &Ui, room: Rect, floor: Floor, sensor: Sensor, lit: &[Tile]) {
    let description = listed(Tile::all().map(|tile| floor.patch(tile, sensor)));
    let room = figures::titled(ui, room, "The robot's map", &description);
    let (painter, felt) = (ui.painter(), &palette(ui.ctx()).table);
    let most = ((room.size() - vec2(14.0, 16.0)) / SIDE as f32).max(Vec2::splat(8.0));
    let width = most.x.min(most.y - 14.0);
    // Where both would be too small to read, the digits are kept and the pictures go.
    let has_pictures = width >= 34.0;
    let cell = if has_pictures { vec2(width, width + 14.0) } else { most.min(vec2(48.0, 30.0)) };
    let corner = pos2(room.center().x + 7.0 - cell.x * 2.0, room.top() + 16.0);
    for tile in Tile::all() {
        let rect = Rect::from_min_size(corner + cell * vec2(tile.column as f32, tile.row as f32), cell);
        let rect = rect.shrink(if has_pictures { 2.0 } else { 0.5 });
        let patch = floor.patch(tile, sensor);
        let clashes = floor.locate(patch, sensor).len() > 1;
        let tone = match () {
            () if clashes => Tone::Bad,
            () if lit.contains(&tile) => Tone::Gold,
            () => Tone::Quiet,
        };
        if lit.contains(&tile) {
            painter.rect_filled(rect, 6.0, felt.wash(Tone::Gold, 0.3));
        }
        if tone != Tone::Quiet {
            painter.rect_stroke(rect, 6.0, (1.5, felt.ink(tone)), StrokeKind::Inside);
        }
        if has_pictures {
            paint_patch(painter, rect.with_max_y(rect.bottom() - 15.0).shrink(5.0), patch, sensor, false);
        }
        let spot = if has_pictures { rect.center_bottom() - vec2(0.0, 10.0) } else { rect.center() };
        let font = fonts::regular(fonts::SMALL.min(cell.x / 2.8).floor());
        painter.text(spot, Align2::CENTER_CENTER, patch, font, felt.ink(tone));
        if clashes {
            let id = Id::unique(("clash", tile.row, tile.column));
            widgets::announce(ui, id, rect, &format!("Repeated at {tile}: {patch}"));
        }
    }
    for index in 0..SIDE {
        let along = cell * (index as f32 + 0.5);
        for at in [vec2(along.x, -8.0), vec2(-7.0, along.y)] {
            painter.text(corner + at, Align2::CENTER_CENTER, index + 1, fonts::bold(fonts::SMALL), felt.text());
        }
    }
}
