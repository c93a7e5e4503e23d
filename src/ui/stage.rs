//! The felt, and the one line across its top that says what to do next.

use egui::{Align, Align2, Event, Mesh, Painter, Rect, ScrollArea, Ui, UiBuilder, pos2, vec2};

use super::theme::{Look, Tone, palette};
use super::{fonts, prose, widgets};

/// A part of the window with a `Ui` of its own, clipped to it.
pub fn part(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let mut part = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    part.shrink_clip_rect(rect);
    part
}

/// A part for buttons that lie on the stage. They keep their room on paper, but are not drawn.
pub fn controls(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let mut part = part(ui, name, rect);
    if Look::of(ui.ctx()).paper {
        part.set_invisible();
    }
    part
}

/// Buttons that the room is not shown, whose keys still work. They are laid out only when a key has been pressed.
pub fn keys_only(ui: &mut Ui, name: &str, buttons: impl FnOnce(&mut Ui)) {
    if !ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Key { pressed: true, .. }))) {
        return;
    }
    // A field that nobody can see must not take the typing.
    let is_text = |event: &mut Event| matches!(event, Event::Text(_));
    let typing: Vec<Event> = ui.input_mut(|input| input.events.extract_if(.., is_text).collect());
    let mut unseen = ui.new_child(UiBuilder::new().id_salt(name).max_rect(ui.max_rect()).invisible());
    buttons(&mut unseen);
    ui.ctx().accesskit_node_builder(unseen.unique_id(), |node| node.set_hidden());
    ui.input_mut(|input| input.events.extend(typing));
}

/// A sheet of paper at the top of the room, for a list of this height. It scrolls if the room is too short.
pub fn sheet(ui: &mut Ui, name: &str, room: Rect, height: f32, list: impl FnOnce(&mut Ui)) {
    const MARGIN: f32 = 16.0;
    let size = vec2(860.0, height + 2.0 * MARGIN).min(room.size());
    let paper = Align2::CENTER_TOP.align_size_within_rect(size, room);
    ui.painter().rect_filled(paper, widgets::RADIUS, palette(ui.ctx()).page.fill);
    ScrollArea::vertical().auto_shrink(false).show(&mut part(ui, name, paper.shrink(MARGIN)), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        list(ui);
    });
}

/// Felt under a lamp: lighter towards the middle.
pub fn paint_felt(painter: &Painter, rect: Rect) {
    const CELLS: u32 = 12;
    let palette = palette(painter.ctx());
    let mut mesh = Mesh::default();
    for row in 0..=CELLS {
        for column in 0..=CELLS {
            let at = vec2(column as f32, row as f32) / CELLS as f32;
            let glow = (1.0 - 2.2 * (at - vec2(0.5, 0.45)).length_sq()).max(0.0);
            mesh.colored_vertex(rect.lerp_inside(at), palette.table.fill.lerp_to_gamma(palette.table_glow, glow));
            if row > 0 && column > 0 {
                let corner = row * (CELLS + 1) + column;
                mesh.add_triangle(corner, corner - 1, corner - CELLS - 1);
                mesh.add_triangle(corner - 1, corner - CELLS - 1, corner - CELLS - 2);
            }
        }
    }
    painter.add(mesh);
}

/// Writes the prompt and returns the room below it. The room does not depend on the words, so cards never jump.
pub fn prompt(ui: &Ui, text: &str, tone: Tone) -> Rect {
    let stage = ui.max_rect();
    let size = (stage.width() / 50.0).clamp(fonts::BODY, 24.0).round();
    // A step of a worked solution takes two lines of a wide stage, and three of a narrow one.
    let band = stage.with_max_y(stage.top() + size * if stage.width() < 640.0 { 4.0 } else { 3.4 });
    let room = Rect::from_min_max(band.left_bottom() + vec2(16.0, 0.0), stage.max - vec2(16.0, 12.0));
    if Look::of(ui.ctx()).paper {
        return room;
    }
    let set = |size: f32| {
        let font = if tone == Tone::Plain { fonts::regular(size) } else { fonts::bold(size) };
        prose::wrapped(ui, text, font, &palette(ui.ctx()).table, tone, (stage.width() - 24.0, Align::Center))
    };
    let mut sizes = (8..=size as u8).rev().map(f32::from);
    let galley = sizes.find_map(|size| Some(set(size)).filter(|it| it.size().y <= band.height() - 6.0));
    let galley = galley.unwrap_or_else(|| set(8.0));
    let corner = pos2(band.center().x, band.center().y + 1.0 - galley.size().y / 2.0);
    ui.painter().galley(corner, galley, Default::default());
    widgets::speak(ui, ui.scope_id().with("prompt"), band, text);
    room
}

/// A room that is too narrow for two parts side by side, as one above the other. The upper takes this share.
pub fn stacked(room: Rect, share: f32) -> Option<(Rect, Rect)> {
    (room.width() < super::zoom::SMALLEST.x - 8.0 && room.width() < 1.35 * room.height())
        .then(|| room.split_top_bottom_at_y(room.top() + (room.height() * share).round()))
}
