//! One of several alternatives, from a row or a menu.

use egui::{Color32, CursorIcon, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::{Button, CONTROL_HEIGHT, RADIUS, focus_ring};
use crate::ui::theme::palette;
use crate::ui::{fonts, touch};

/// A row of alternatives. Returns the one picked, if it is not the current one.
pub fn choice<T: PartialEq, L: AsRef<str>>(
    ui: &mut Ui,
    current: &T,
    options: impl IntoIterator<Item = (T, L)>,
) -> Option<T> {
    let mut picked = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        for (option, label) in options {
            if Button::new(label.as_ref()).selected(option == *current).pressed(ui) && option != *current {
                picked = Some(option);
            }
        }
    });
    picked
}

/// One of `count` things, from 0, by its number. Those that are `marked` have a dot. Too many for one row are reached
/// through a list. Returns the one picked, if it is not the current one.
pub fn numbers(ui: &mut Ui, noun: &str, current: usize, count: usize, marked: &dyn Fn(usize) -> bool) -> Option<usize> {
    const WIDTH: f32 = 60.0;
    let label = |at: usize| format!("{}{}", at + 1, if marked(at) { " •" } else { "" });
    if count as f32 * (touch::least_side(ui.ctx()).max(44.0) + 4.0) <= ui.available_width() {
        return choice(ui, &current, (0..count).map(|at| (at, label(at))));
    }
    let (mut picked, width) = (None, ui.available_width());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        if Button::new("‹").about(&format!("The {noun} before")).enabled(current > 0).pressed(ui) {
            picked = Some(current - 1);
        }
        let list = Button::new(&format!("{} {} of {count} ▾", crate::text::capitalised(noun), current + 1)).show(ui);
        long_list(&list, width, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(4.0);
            ui.horizontal_wrapped(|ui| {
                for at in 0..count {
                    if Button::new(&label(at)).at_least(WIDTH).selected(at == current).pressed(ui) {
                        picked = Some(at);
                        ui.close();
                    }
                }
            });
        });
        if Button::new("›").about(&format!("The {noun} after")).enabled(current + 1 < count).pressed(ui) {
            picked = Some(current + 1);
        }
    });
    picked.filter(|&at| at != current)
}

/// What `button` opens: `rows` of this width, which scroll if the window is too short for them.
pub fn long_list(button: &Response, width: f32, rows: impl FnOnce(&mut Ui)) {
    let window = button.ctx.content_rect();
    let room = (button.rect.top() - window.top()).max(window.bottom() - button.rect.bottom()) - 24.0;
    let width = width.min(window.width() - 24.0);
    egui::Popup::menu(button).width(width).show(|ui| {
        // A dialog that has been clicked since the list was last open would cover it.
        ui.ctx().move_to_top(ui.layer_id());
        ui.spacing_mut().item_spacing.y = 0.0;
        egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, rows);
    });
}

/// The parts of one tab, as a strip. It is quieter than a `choice`, which changes something on the page.
pub fn segments<T: Copy + PartialEq>(ui: &mut Ui, current: &T, options: &[(T, &str)]) -> Option<T> {
    let palette = palette(ui.ctx());
    let (id, strip) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    ui.painter().rect_filled(strip, RADIUS, palette.control);
    let set = |size: f32, breaks: usize| {
        let galley = |(_, title): &(T, &str)| {
            let text = title.replacen(' ', "\n", breaks);
            let job = egui::text::LayoutJob::simple(text, fonts::regular(size), Color32::PLACEHOLDER, f32::INFINITY);
            ui.painter().layout_job(egui::text::LayoutJob { halign: egui::Align::Center, ..job })
        };
        let titles: Vec<_> = options.iter().map(galley).collect();
        let spare = strip.width() - titles.iter().map(|title| title.size().x).sum::<f32>();
        (titles, spare / options.len() as f32)
    };
    // Titles that do not fit side by side take two lines.
    let (titles, padding) = Some(set(14.0, 0)).filter(|(_, padding)| *padding >= 8.0).unwrap_or_else(|| set(12.0, 1));
    let mut left = strip.left();
    let mut picked = None;
    for (&(option, title), galley) in options.iter().zip(titles) {
        let rect = Rect::from_x_y_ranges(left..=left + (galley.size().x + padding).max(0.0), strip.y_range());
        left = rect.right();
        let is_open = option == *current;
        let response = ui.interact(rect, id.with(title), Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_open, title));
        if is_open {
            let edge = (1.0, palette.action);
            ui.painter().rect(rect.shrink(2.0), RADIUS - 2.0, palette.page.fill, edge, StrokeKind::Inside);
        } else if response.hovered() {
            ui.painter().rect_filled(rect.shrink(2.0), RADIUS - 2.0, palette.page.text().gamma_multiply(0.09));
        }
        let top = rect.center() - vec2(0.0, galley.size().y / 2.0);
        ui.painter().with_clip_rect(rect.shrink(2.0)).galley(top, galley, palette.page.text());
        focus_ring(ui, &response);
        if response.clicked() && !is_open {
            picked = Some(option);
            ui.ctx().request_repaint();
            // Enter should now press the new section's primary button, and not this one again.
            response.surrender_focus();
        }
    }
    picked
}

/// A button that opens a short list of things to do. Returns what `rows` does, while that is open.
pub fn dropdown<T>(ui: &mut Ui, label: &str, rows: impl FnOnce(&mut Ui) -> T) -> Option<T> {
    let button = Button::new(&format!("{label} ▾")).show(ui);
    // It stays open while a slider in it is moved, even if that changes the buttons beside its own.
    let list = egui::Popup::menu(&button)
        .id(ui.layer_id().id.with(label))
        .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside)
        .width(250.0);
    let shown = list.show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        rows(ui)
    });
    shown.map(|shown| shown.inner)
}

/// A button that shows the current alternative, and opens a list of them all. Returns the one picked, if it is another.
pub fn menu<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    current: &T,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    let options: Vec<(T, String)> = options.into_iter().collect();
    let label = options.iter().find(|option| option.0 == *current).map_or("Another", |option| &option.1);
    let (id, rect) = ui.allocate_space(vec2(width, touch::least_side(ui.ctx())));
    let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::ComboBox, true, format!("{name}: {label}")));
    let (painter, page) = (ui.painter(), &palette(ui.ctx()).page);
    let hover = if response.hovered() { 0.09 } else { 0.0 };
    painter.rect_filled(rect, RADIUS, palette(ui.ctx()).control.lerp_to_gamma(page.text(), hover));
    let mut job = egui::text::LayoutJob::simple(label.into(), fonts::regular(14.0), page.text(), width - 26.0);
    job.wrap.max_rows = 2;
    let galley = painter.layout_job(job);
    painter.galley(rect.left_center() + vec2(8.0, -galley.size().y / 2.0), galley, page.text());
    painter.text(rect.right_center() - vec2(7.0, 0.0), egui::Align2::RIGHT_CENTER, "▾", fonts::body(), page.text());
    focus_ring(ui, &response);
    let mut picked = None;
    long_list(&response, width.max(230.0), |ui| {
        for (option, label) in options {
            if Button::new(&label).selected(option == *current).chosen(ui) {
                picked = Some(option).filter(|option| option != current);
            }
        }
    });
    picked
}
