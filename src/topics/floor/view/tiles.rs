//! The floor as it lies on the stage, and the robot that is dragged over it.

use crate::math::floor::{Facing, SIDE, Sensor, Tile};
use crate::page::prelude::*;
use crate::topics::floor::model::{SHOWN, World};
use crate::ui::theme::{DARK_TILE, PALE_TILE, ROBOT};

const LABELS: f32 = 22.0;

#[derive(Clone, Copy)]
pub struct Grid {
    corner: Pos2,
    pub side: f32,
    shown: usize,
}

/// As on a phone.
pub fn is_narrow(room: Rect) -> bool {
    room.width() < 480.0
}

pub fn paint_tile(painter: &Painter, rect: Rect, is_dark: bool, digit: bool) {
    let (fill, ink) = if is_dark { (DARK_TILE, PALE_TILE) } else { (PALE_TILE, DARK_TILE) };
    let grout = (rect.width() * 0.025).max(0.5);
    let edge = (1.0, DARK_TILE.lerp_to_gamma(PALE_TILE, 0.35));
    painter.rect(rect.shrink(grout), rect.width() * 0.06, fill, edge, StrokeKind::Inside);
    if digit {
        let font = fonts::bold((rect.width() * 0.4).round().max(fonts::SMALL));
        painter.text(rect.center(), Align2::CENTER_CENTER, u8::from(is_dark), font, ink.gamma_multiply(0.7));
    }
}

/// A frame round the tiles that it sees, with a head on the side that it faces.
pub fn paint_robot(painter: &Painter, rect: Rect, sensor: Sensor) {
    let unit = (rect.width() + rect.height()) / if sensor == Sensor::Strip { 5.0 } else { 4.0 };
    let ahead = match sensor {
        Sensor::Strip | Sensor::Camera(Facing::North) => vec2(0.0, -1.0),
        Sensor::Camera(Facing::West) => vec2(-1.0, 0.0),
        Sensor::Camera(Facing::South) => vec2(0.0, 1.0),
        Sensor::Camera(Facing::East) => vec2(1.0, 0.0),
    };
    let (line, across) = ((unit * 0.09).max(3.0), ahead.rot90());
    let edge = (line + 4.0, Color32::from_black_alpha(70));
    painter.rect_stroke(rect.translate(vec2(1.0, 3.0)), unit * 0.14, edge, StrokeKind::Middle);
    let head = rect.center() + ahead * (rect.size() / 2.0 + Vec2::splat(unit * 0.08));
    let block = |centre: Pos2, wide: f32, deep: f32| {
        Rect::from_center_size(centre, (across * wide).abs() * unit + (ahead * deep).abs() * unit)
    };
    for side in [-1.0, 1.0] {
        let wheel = rect.center() + across * side * (rect.size() / 2.0 + Vec2::splat(unit * 0.07));
        painter.rect(block(wheel, 0.2, 0.55), unit * 0.06, Color32::from_gray(30), (1.5, ROBOT), StrokeKind::Inside);
    }
    painter.rect_stroke(rect, unit * 0.14, (line, ROBOT), StrokeKind::Middle);
    let edge = (1.0, Color32::from_black_alpha(120));
    painter.rect(block(head, 0.8, 0.42), unit * 0.16, ROBOT, edge, StrokeKind::Outside);
    for side in [-1.0, 1.0] {
        let eye = head + across * side * unit * 0.18;
        painter.circle_filled(eye, unit * 0.12, Color32::WHITE);
        painter.circle_filled(eye + ahead * unit * 0.03, unit * 0.06, Color32::BLACK);
    }
}

impl Grid {
    pub const USUAL_SHARE: f32 = 0.64;

    /// `shown` tiles each way, in at most this share of the width, on the left. Returns it with the room beside it.
    pub fn within(room: Rect, shown: usize, share: f32) -> (Self, Rect) {
        let side = (((room.height() - 16.0).min(room.width() * share) - LABELS) / shown as f32).floor().max(4.0);
        let corner = (room.left_center() + vec2(LABELS, (LABELS - side * shown as f32) / 2.0)).round();
        let grid = Self { corner, side, shown };
        let left = grid.whole().right() + if is_narrow(room) { 8.0 } else { 24.0 };
        let height = grid.whole().expand2(vec2(0.0, LABELS)).y_range().intersection(room.y_range());
        (grid, Rect::from_x_y_ranges(left..=room.right().max(left + 16.0), height))
    }

    /// With nothing beside it.
    pub fn alone(room: Rect, shown: usize) -> Self {
        let (grid, _) = Self::within(room, shown, 1.0);
        let spare = room.right() - grid.whole().right();
        Self { corner: grid.corner + vec2((spare / 2.0).round(), 0.0), ..grid }
    }

    pub fn rect(self, at: Tile, (rows, columns): (usize, usize)) -> Rect {
        Rect::from_min_size(
            self.corner + vec2(at.column as f32, at.row as f32) * self.side,
            vec2(columns as f32, rows as f32) * self.side,
        )
    }

    fn whole(self) -> Rect {
        self.rect(Tile { row: 0, column: 0 }, (self.shown, self.shown))
    }

    pub fn paint(self, ui: &Ui, world: &World) {
        let (painter, felt) = (ui.painter(), &palette(ui.ctx()).table);
        for (row, column) in (0..self.shown).flat_map(|row| (0..self.shown).map(move |column| (row, column))) {
            let (tile, rect) = (Tile { row, column }, self.rect(Tile { row, column }, (1, 1)));
            paint_tile(painter, rect, world.floor.is_dark(tile), true);
            if tile != tile.wrapped() {
                painter.rect_filled(rect, 0.0, felt.fill.gamma_multiply(0.3));
            }
        }
        for index in 0..self.shown {
            let (along, ink) =
                ((index as f32 + 0.5) * self.side, felt.ink(if index < SIDE { Tone::Plain } else { Tone::Quiet }));
            for at in [vec2(along, -12.0), vec2(-12.0, along)] {
                painter.text(self.corner + at, Align2::CENTER_CENTER, index % SIDE + 1, fonts::bold(fonts::SMALL), ink);
            }
        }
        let seam = SIDE as f32 * self.side;
        painter.vline(self.corner.x + seam, self.whole().y_range(), (4.0, felt.fill));
        painter.hline(self.whole().x_range(), self.corner.y + seam, (4.0, felt.fill));
        widgets::announce(ui, Id::unique("floor"), self.whole(), &format!("The floor: {}", String::from(world.floor)));
    }

    /// A labelled outline round a place that the robot is not at.
    pub fn outline(self, ui: &Ui, at: Tile, world: &World, tone: Tone, label: &str) {
        let (painter, ink) = (ui.painter(), crate::ui::theme::PAPER.ink(tone));
        let rect = self.rect(at, world.footprint()).shrink(3.0);
        painter.rect_stroke(rect, 6.0, (6.0, Color32::WHITE), StrokeKind::Middle);
        painter.rect_stroke(rect, 6.0, (3.5, ink), StrokeKind::Middle);
        let text = painter.layout_no_wrap(label.to_owned(), fonts::bold(fonts::SMALL), Color32::WHITE);
        // It hangs below the frame, since the reader must be able to compare the tiles inside.
        let size = text.size() + vec2(12.0, 4.0);
        let tab = Rect::from_center_size(rect.center_bottom() + vec2(0.0, size.y / 2.0), size);
        painter.rect(tab, 6.0, ink, (1.0, Color32::WHITE), StrokeKind::Outside);
        painter.galley(tab.center() - text.size() / 2.0, text, Color32::WHITE);
    }

    /// Returns where the robot is being held, and whether it has been set down there.
    pub fn steer(self, ui: &Ui, world: &World) -> (Tile, bool) {
        let id = Id::unique("robot");
        let home = self.rect(world.robot, world.footprint());
        let fingertip = Vec2::splat(touch::least_side(ui.ctx()));
        let ground =
            widgets::area(ui, self.whole(), id.with("ground"), Sense::CLICK, Role::Button, "Send the robot here");
        let response = widgets::area(
            ui,
            home.expand(self.side * 0.2).union(Rect::from_center_size(home.center(), fingertip)),
            id,
            Sense::click_and_drag(),
            Role::Button,
            &format!("Robot: at {}", world.robot),
        )
        .on_hover_cursor(CursorIcon::Grab);
        let under = |corner: Pos2| {
            let tiles = ((corner - self.corner) / self.side).round().max(Vec2::ZERO);
            world.nearest_stand(Tile { row: tiles.y as usize, column: tiles.x as usize })
        };
        if response.drag_started() || response.clicked() {
            let grab = ui.input(|input| input.pointer.press_origin()).map_or(Vec2::ZERO, |press| home.min - press);
            ui.data_mut(|data| data.insert_temp(id, grab));
        }
        let grab = ui.data(|data| data.get_temp::<Vec2>(id)).unwrap_or_default();
        let held = response
            .interact_pointer_pos()
            .filter(|_| response.dragged() || response.drag_stopped())
            .map(|pointer| pointer + grab);
        ui.data_mut(|data| data.insert_temp(id.with("held"), held));
        if let Some(corner) = held {
            return (under(corner), response.drag_stopped());
        }
        if let Some(pointer) = ground.interact_pointer_pos().filter(|_| ground.clicked()) {
            return (under(pointer - home.size() / 2.0), true);
        }
        if response.has_focus() {
            widgets::keep_arrows(ui, id, false);
        }
        // With nothing in focus the arrows are the robot's too.
        let listening = response.has_focus() || ui.memory(|memory| memory.focused().is_none());
        let ways = [
            (Key::ArrowLeft, Vec2::LEFT),
            (Key::ArrowRight, Vec2::RIGHT),
            (Key::ArrowUp, Vec2::UP),
            (Key::ArrowDown, Vec2::DOWN),
        ];
        let way = ways.into_iter().find(|&(key, _)| listening && widgets::take_key(ui, key));
        way.map_or((world.robot, false), |(_, way)| (under(home.min + way * self.side), true))
    }

    /// The robot follows the pointer while it is held, and glides otherwise.
    pub fn robot(self, ui: &Ui, world: &World) {
        let id = Id::unique("robot");
        let held = ui.data(|data| data.get_temp::<Option<Pos2>>(id.with("held"))).flatten();
        let (rows, columns) = world.footprint();
        let wanted = held.map_or(vec2(world.robot.column as f32, world.robot.row as f32), |corner| {
            ((corner - self.corner) / self.side)
                .clamp(Vec2::ZERO, vec2((SHOWN - columns) as f32, (SHOWN - rows) as f32))
        });
        let secs = if held.is_some() { 0.0 } else { pace::secs(ui.ctx(), pace::SETTLE_SECS) };
        let glide = |axis: &str, to: f32| ui.ctx().animate_value_with_time(id.with(axis), to, secs);
        let at = vec2(glide("x", wanted.x), glide("y", wanted.y));
        let rect = self.rect(Tile { row: 0, column: 0 }, world.footprint()).translate(at * self.side);
        if ui.memory(|memory| memory.has_focus(id)) {
            let edge = (self.side * 0.09 + 6.0, palette(ui.ctx()).table.ink(Tone::Left));
            ui.painter().rect_stroke(rect, self.side * 0.14, edge, StrokeKind::Middle);
        }
        paint_robot(ui.painter(), rect, world.sensor);
    }
}
