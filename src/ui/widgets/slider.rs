//! Sliders over whole numbers.

use std::ops::RangeInclusive;

use egui::{Id, Key, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::{caption, focus_ring, keep_arrows, take_key};
use crate::ui::theme::{Tone, palette};
use crate::ui::touch;

/// A captioned slider over `values`, which must be consecutive. Returns a new value once, when it is let go.
pub fn settling_slider<T: Copy + Into<usize>>(
    ui: &mut Ui,
    name: &str,
    value: usize,
    values: impl Iterator<Item = T>,
) -> Option<T> {
    let values: Vec<T> = values.collect();
    let (first, last) = ((*values.first()?).into(), (*values.last()?).into());
    let id = Id::unique(("sliding", name));
    let held = sliding(ui, name);
    caption(ui, &format!("{name}: {}", held.unwrap_or(value)));
    ui.add_space(-12.0);
    let wanted =
        slider(ui, name, ui.available_width(), held.unwrap_or(value).clamp(first, last), first..=last, &[]).or(held)?;
    if ui.input(|input| input.pointer.any_down()) {
        ui.data_mut(|data| data.insert_temp(id, wanted));
        return None;
    }
    ui.data_mut(|data| data.remove::<usize>(id));
    ui.ctx().request_repaint();
    (wanted != value).then(|| values[wanted - first])
}

/// The value under a settling slider that has not been let go.
pub fn sliding(ui: &Ui, name: &str) -> Option<usize> {
    ui.data(|data| data.get_temp(Id::unique(("sliding", name))))
}

/// A slider over whole numbers, with a tick at each of `ticks`. Returns the value that the user is asking for.
pub fn slider(
    ui: &mut Ui,
    name: &str,
    width: f32,
    value: usize,
    range: RangeInclusive<usize>,
    ticks: &[usize],
) -> Option<usize> {
    let (first, last) = range.into_inner();
    let (_, rect) = ui.allocate_space(vec2(width, touch::least_side(ui.ctx())));
    let sense = if first < last { Sense::click_and_drag() } else { Sense::hover() };
    let response = ui.interact(rect, ui.layer_id().id.with(name), sense);
    response.widget_info(|| WidgetInfo::slider(first < last, value as f64, name));
    let rail = rect.shrink2(vec2(10.0, rect.height() / 2.0 - 2.0));
    let span = (last - first).max(1) as f32;

    let pointed = response.interact_pointer_pos().map(|at| (at.x - rail.left()) / rail.width() * span);
    let mut wanted = pointed.map(|offset| (first + offset.round().max(0.0) as usize).min(last));
    if response.has_focus() {
        keep_arrows(ui, response.id, false);
        let (less, more) = (value.saturating_sub(1).max(first), (value + 1).min(last));
        for (key, to) in [(Key::ArrowLeft, less), (Key::ArrowRight, more), (Key::Home, first), (Key::End, last)] {
            wanted = take_key(ui, key).then_some(to).or(wanted);
        }
    }

    let (palette, painter) = (palette(ui.ctx()), ui.painter());
    let point = |value: usize| pos2(rail.left() + (value - first) as f32 / span * rail.width(), rail.center().y);
    painter.rect_filled(rail, 2.0, palette.page.wash(Tone::Plain, 0.14));
    if first < last {
        let knob = point(wanted.unwrap_or(value));
        painter.rect_filled(rail.with_max_x(knob.x), 2.0, palette.action);
        for &tick in ticks.iter().filter(|_| ticks.len() as f32 * 6.0 < width) {
            painter.vline(point(tick).x, rail.y_range(), Stroke::new(2.0, palette.page.fill));
        }
        painter.circle(knob, if response.hovered() { 9.0 } else { 8.0 }, palette.action, (2.0, palette.page.fill));
    }
    focus_ring(ui, &response);
    if wanted.is_some_and(|wanted| wanted != value) {
        ui.ctx().request_repaint();
    }
    wanted
}
