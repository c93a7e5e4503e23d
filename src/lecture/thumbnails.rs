//! A lecture's steps as small pictures, to choose from and to put in order. Only those in view cost anything.

use std::collections::BTreeSet;

use egui::style::ScrollAnimation;
use egui::{FocusDirection, Modifiers, Response, ScrollArea, WidgetInfo};

use super::preview::{PreviewUse, Previews};
use super::script::Lecture;
use super::slide;
use crate::ui::prelude::*;

const LEAST_CELL_WIDTH: f32 = 170.0;
const MARGIN: f32 = 6.0;
/// Left of a picture, for its number.
const GUTTER: f32 = 30.0;
/// Under a picture, for its first words.
const LABEL: f32 = 18.0;

pub enum ThumbnailGesture {
    Choose(usize),
    /// To go on to the words of the chosen step.
    Open,
    Reorder {
        from: usize,
        to: usize,
    },
    Remove,
}

/// What a list shows in one frame.
pub struct ListedSteps<'a> {
    pub lecture: &'a Lecture,
    pub chosen: usize,
    pub has_warning: &'a dyn Fn(usize) -> bool,
}

/// Tab stops only at the chosen step, and the arrows go on from there.
pub struct Thumbnails {
    id: Id,
    can_change: bool,
    columns: usize,
    /// The step that was chosen in the last frame.
    last_chosen: usize,
    dragged: Option<usize>,
    /// The chosen step is to be brought into view.
    pub follows: bool,
    pub takes_focus: bool,
}

struct StepGrid {
    whole: Rect,
    pitch: Vec2,
    columns: usize,
}

impl StepGrid {
    fn allocate(ui: &mut Ui, count: usize) -> Self {
        let width = ui.available_width() - 10.0;
        let columns = ((width / LEAST_CELL_WIDTH) as usize).max(1);
        let across = (width / columns as f32).floor();
        let down = (across - GUTTER - MARGIN) * slide::SIZE.y / slide::SIZE.x + LABEL + 2.0 * MARGIN;
        let pitch = vec2(across, down.round());
        let (_, whole) = ui.allocate_space(vec2(width, pitch.y * count.div_ceil(columns) as f32 + 2.0 * MARGIN));
        Self { whole: whole.translate(vec2(0.0, MARGIN)), pitch, columns }
    }

    fn cell(&self, at: usize) -> Rect {
        let place = vec2((at % self.columns) as f32, (at / self.columns) as f32);
        Rect::from_min_size(self.whole.min + self.pitch * place, self.pitch)
    }

    fn picture(&self, at: usize) -> Rect {
        let width = self.pitch.x - GUTTER - MARGIN;
        Rect::from_min_size(self.cell(at).min + vec2(GUTTER, MARGIN), slide::SIZE * width / slide::SIZE.x)
    }

    /// It may be past the last step.
    fn position_at(&self, point: Pos2) -> usize {
        let place = (point - self.whole.min) / self.pitch;
        place.y as usize * self.columns + (place.x as usize).min(self.columns - 1)
    }
}

impl Thumbnails {
    pub fn new(name: &str, can_change: bool) -> Self {
        let id = Id::unique(("thumbnails", name));
        Self { id, can_change, columns: 1, last_chosen: 0, dragged: None, follows: true, takes_focus: false }
    }

    fn has_focus(&self, ui: &Ui) -> bool {
        ui.memory(|memory| memory.has_focus(self.id.with(self.last_chosen)) && memory.allows_interaction(ui.layer_id()))
    }

    /// What the keys ask for while it has the focus. Call it before anything is drawn.
    pub fn typed(&self, ui: &Ui, chosen: usize, count: usize) -> Option<ThumbnailGesture> {
        let last = count.checked_sub(1).filter(|_| self.has_focus(ui))?;
        let is_typed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        let arrows = [(Key::ArrowUp, -1, true), (Key::ArrowDown, 1, true)];
        let across = [(Key::ArrowLeft, -1, false), (Key::ArrowRight, 1, false)];
        for (key, way, is_by_row) in arrows.into_iter().chain(across) {
            let moved = |distance: usize| chosen.saturating_add_signed(way * distance as isize).min(last);
            let near = moved(if is_by_row { self.columns } else { 1 });
            // The keys with Shift come first, because egui ignores an extra Shift.
            for (modifiers, to) in [(Modifiers::COMMAND | Modifiers::SHIFT, moved(count)), (Modifiers::COMMAND, near)] {
                if self.can_change && is_typed(modifiers, key) {
                    return Some(ThumbnailGesture::Reorder { from: chosen, to });
                }
            }
            if is_typed(Modifiers::NONE, key) {
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                return Some(ThumbnailGesture::Choose(near));
            }
        }
        let ends = [(Key::Home, 0), (Key::End, last)].into_iter().find(|&(key, _)| is_typed(Modifiers::NONE, key));
        let removes = || [Key::Delete, Key::Backspace].into_iter().any(|key| is_typed(Modifiers::NONE, key));
        let chosen = ends.map(|(_, end)| ThumbnailGesture::Choose(end));
        chosen.or_else(|| (self.can_change && removes()).then_some(ThumbnailGesture::Remove))
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        previews: &mut Previews,
        steps: &ListedSteps,
        height: f32,
    ) -> Option<ThumbnailGesture> {
        let area = ScrollArea::vertical().id_salt(self.id).max_height(height).min_scrolled_height(height);
        area.auto_shrink(false).show(ui, |ui| self.grid(ui, previews, steps)).inner
    }

    fn grid(&mut self, ui: &mut Ui, previews: &mut Previews, steps: &ListedSteps) -> Option<ThumbnailGesture> {
        let (count, chosen) = (steps.lecture.steps.len(), steps.chosen);
        let last = count.checked_sub(1)?;
        let grid = StepGrid::allocate(ui, count);
        let has_moved = chosen != self.last_chosen;
        // A dialog that has just closed keeps the focus from it for one more frame.
        let is_on_top = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
        if is_on_top && std::mem::take(&mut self.takes_focus) || has_moved && self.has_focus(ui) {
            ui.memory_mut(|memory| memory.request_focus(self.id.with(chosen)));
        }
        if std::mem::take(&mut self.follows) || has_moved || grid.columns != self.columns {
            ui.scroll_to_rect_animation(grid.cell(chosen).expand(MARGIN), None, ScrollAnimation::none());
        }
        (self.last_chosen, self.columns) = (chosen, grid.columns);

        let view = ui.clip_rect();
        let in_view = grid.position_at(view.left_top())..=grid.position_at(view.right_bottom()).min(last);
        // These two keep the focus and the pointer, however far the list is scrolled.
        let held = [chosen].into_iter().chain(self.dragged.take().filter(|&at| at <= last));
        let (mut gesture, mut carried) = (None, None);
        for at in in_view.chain(held).collect::<BTreeSet<_>>() {
            let response = self.step(ui, previews, steps, &grid, at);
            if response.clicked() {
                let opens = at == chosen && (touch::is_phone(ui.ctx()) || !ui.input(|input| input.pointer.any_click()));
                gesture = Some(if opens { ThumbnailGesture::Open } else { ThumbnailGesture::Choose(at) });
                self.takes_focus = !opens;
            }
            if self.can_change {
                let gutter = grid.cell(at).with_max_x(grid.picture(at).left());
                let grip = ui.interact(gutter, self.id.with((at, "grip")), Sense::DRAG);
                let moving = [response, grip].into_iter().find(|it| it.dragged() || it.drag_stopped());
                carried = moving.map(|response| (at, response)).or(carried);
            }
        }
        if let Some((from, response)) = carried {
            gesture = self.carry(ui, previews, steps, &grid, from, &response).or(gesture);
        }
        if gesture.is_some() {
            ui.ctx().request_repaint();
        }
        gesture
    }

    fn step(&self, ui: &Ui, previews: &mut Previews, steps: &ListedSteps, grid: &StepGrid, at: usize) -> Response {
        let (palette, step, is_chosen) = (palette(ui.ctx()), &steps.lecture.steps[at], at == steps.chosen);
        let (cell, picture, page, painter) = (grid.cell(at), grid.picture(at), &palette.page, ui.painter());
        // A finger on a picture scrolls the list, so it drags a step by the grip.
        let is_finger =
            touch::is_in_use(ui.ctx()) && ui.input(|input| input.any_touches() || !input.pointer.has_pointer());
        let mut sense = Sense::CLICK;
        sense.set(Sense::DRAG, self.can_change && !is_finger);
        sense.set(Sense::FOCUSABLE, is_chosen);
        let label = step.label(previews.figures(step));
        let response = ui.interact(cell, self.id.with(at), sense);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, format!("{}. {label}", at + 1)));
        if response.gained_focus() {
            ui.scroll_to_rect_animation(cell.expand(MARGIN), None, ScrollAnimation::none());
        }
        if !ui.is_rect_visible(cell) {
            return response;
        }

        if is_chosen || response.hovered() {
            let wash = if is_chosen { palette.action.gamma_multiply(0.14) } else { page.text().gamma_multiply(0.05) };
            painter.rect_filled(cell, widgets::RADIUS, wash);
        }
        let purpose = if is_chosen { PreviewUse::ChosenThumbnail } else { PreviewUse::Thumbnail };
        previews.paint(ui, picture, steps.lecture, at, purpose);
        if is_chosen {
            painter.rect_stroke(picture, 1.0, (2.0, palette.action), StrokeKind::Outside);
        }
        if response.has_focus() {
            painter.rect_stroke(cell, widgets::RADIUS, (2.0, palette.action), StrokeKind::Inside);
        }
        let (font, tone) =
            if is_chosen { (fonts::bold(12.0), Tone::Plain) } else { (fonts::regular(12.0), Tone::Quiet) };
        let gutter = pos2(cell.left() + GUTTER / 2.0, picture.top());
        painter.text(gutter, Align2::CENTER_TOP, at + 1, font, page.ink(tone));
        let mut words = prose::job(ui.ctx(), &label, fonts::regular(12.0), page, tone);
        (words.wrap.max_width, words.wrap.max_rows, words.wrap.break_anywhere) = (picture.width(), 1, true);
        painter.galley(picture.left_bottom() + vec2(0.0, 5.0), painter.layout_job(words), page.text());
        if (steps.has_warning)(at) {
            let flag = Rect::from_center_size(gutter + vec2(0.0, 28.0), Vec2::splat(18.0));
            widgets::paint_icon(painter, Icon::Warning, flag, page.ink(Tone::Bad));
            widgets::announce(ui, self.id.with((at, "flag")), flag, &format!("Step {} has a warning", at + 1));
        }
        if self.can_change && touch::is_in_use(ui.ctx()) {
            let grip = Rect::from_center_size(pos2(gutter.x, picture.bottom() - 12.0), Vec2::splat(16.0));
            widgets::paint_icon(painter, Icon::More, grip, page.ink(Tone::Quiet));
        }
        response
    }

    /// Shows where a step that is being dragged would go.
    fn carry(
        &mut self,
        ui: &Ui,
        previews: &mut Previews,
        steps: &ListedSteps,
        grid: &StepGrid,
        from: usize,
        response: &Response,
    ) -> Option<ThumbnailGesture> {
        let (pointer, view, palette) = (response.interact_pointer_pos()?, ui.clip_rect(), palette(ui.ctx()));
        let to = grid.position_at(view.clamp(pointer)).min(steps.lecture.steps.len() - 1);
        if response.drag_stopped() {
            // Esc stops a drag too.
            let is_dropped = ui.input(|input| input.pointer.any_released());
            self.takes_focus = is_dropped;
            return is_dropped.then_some(ThumbnailGesture::Reorder { from, to });
        }
        self.dragged = Some(from);
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        ui.painter().rect_filled(grid.cell(from), widgets::RADIUS, palette.page.fill.gamma_multiply(0.7));
        let picture = grid.picture(from);
        let lifted = Rect::from_center_size(pos2(grid.picture(to).center().x, pointer.y), picture.size());
        previews.paint(ui, lifted.translate(vec2(MARGIN, 0.0)), steps.lecture, from, PreviewUse::Thumbnail);
        let cell = grid.cell(to);
        let edge = match (grid.columns, to > from) {
            (1, true) => [cell.left_bottom(), cell.right_bottom()],
            (1, false) => [cell.left_top(), cell.right_top()],
            (_, true) => [cell.right_top(), cell.right_bottom()],
            (_, false) => [cell.left_top(), cell.left_bottom()],
        };
        if to != from {
            ui.painter().line_segment(edge, (4.0, palette.action));
        }
        // The further past the edge, the faster it goes, so that a step can cross a long lecture.
        let beyond = pointer.y - pointer.y.min(view.bottom() - 32.0).max(view.top() + 32.0);
        let (secs, wheel) = ui.input(|input| (input.stable_dt.min(0.1), input.smooth_scroll_delta.y));
        let distance = wheel - beyond * (8.0 + beyond.abs()) * secs;
        if distance != 0.0 {
            ui.scroll_with_delta_animation(vec2(0.0, distance), ScrollAnimation::none());
            ui.ctx().request_repaint();
        }
        None
    }
}

/// One step, as large as fits in this room, at its top.
pub fn large_in(ui: &Ui, room: Rect, previews: &mut Previews, lecture: &Lecture, position: usize) {
    let size = slide::SIZE * (room.size() / slide::SIZE).min_elem().max(0.01);
    let (rect, step) = (Align2::CENTER_TOP.align_size_within_rect(size, room), &lecture.steps[position]);
    previews.paint(ui, rect, lecture, position, PreviewUse::Large);
    let name = format!("The room sees: {}", step.label(previews.figures(step)));
    widgets::announce(ui, ui.layer_id().id.with("large preview"), rect, &name);
}

/// The same across a dialog.
pub fn large(ui: &mut Ui, previews: &mut Previews, lecture: &Lecture, position: usize) {
    let tallest = (ui.ctx().content_rect().height() * 0.34).max(120.0);
    let height = tallest.min(ui.available_width() * slide::SIZE.y / slide::SIZE.x);
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
    large_in(ui, room, previews, lecture, position);
}
