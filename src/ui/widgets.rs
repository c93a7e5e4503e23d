//! Buttons, choices and sliders in Baize's style.

use std::ops::RangeInclusive;

use egui::text::CCursorRange;
use egui::text_edit::TextEditOutput;
use egui::{
    Color32, CursorIcon, EventFilter, Id, Key, Modifiers, Painter, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui,
    Vec2, WidgetInfo, pos2, vec2,
};

use super::art::{self, Icon, Sprite};
use super::fonts;
use super::theme::{Tone, palette};

pub const CONTROL_HEIGHT: f32 = 36.0;
pub const RADIUS: f32 = 8.0;
pub const WHOLE_TEXTURE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

#[derive(Clone, Copy, PartialEq)]
enum Weight {
    Primary,
    Normal,
    Flat,
}

#[must_use]
pub struct Button<'a> {
    label: &'a str,
    weight: Weight,
    icon: Option<Icon>,
    key: Option<Key>,
    enabled: bool,
    selected: Option<bool>,
    wide: bool,
    about: Option<&'a str>,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self {
            label,
            weight: Weight::Normal,
            icon: None,
            key: None,
            enabled: true,
            selected: None,
            wide: false,
            about: None,
        }
    }

    /// The one button that carries on. Enter presses it when nothing else has the focus.
    pub fn primary(label: &'a str) -> Self {
        Self { weight: Weight::Primary, ..Self::new(label) }
    }

    /// Shows only the icon. The label is its accessible name.
    pub fn icon(icon: Icon, label: &'a str) -> Self {
        Self { icon: Some(icon), ..Self::new(label).flat() }
    }

    pub fn filled(self) -> Self {
        Self { weight: Weight::Normal, ..self }
    }

    /// For an icon, whose label shows only as a tooltip.
    pub fn pressed_with_tip(self, ui: &mut Ui) -> bool {
        let label = self.label;
        let clicked = self.show(ui).on_hover_text(label).clicked();
        if clicked {
            ui.ctx().request_repaint();
        }
        clicked
    }

    /// Tells a screen reader which of several like buttons this is.
    pub fn about(self, subject: &'a str) -> Self {
        Self { about: Some(subject), ..self }
    }

    pub fn flat(self) -> Self {
        Self { weight: Weight::Flat, ..self }
    }

    /// A key that presses the button from anywhere. It is shown on the button.
    pub fn key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    /// Fills the width, with the label at the left, as a row of a list does.
    pub fn wide(self) -> Self {
        Self { wide: true, ..self }
    }

    pub fn pressed(self, ui: &mut Ui) -> bool {
        let (enabled, key, primary) = (self.enabled, self.key, self.weight == Weight::Primary);
        let clicked = self.show(ui).clicked();
        let by_enter = || primary && ui.memory(|memory| memory.focused().is_none()) && take_key(ui, Key::Enter);
        let pressed = clicked || enabled && (key.is_some_and(|key| take_key(ui, key)) || by_enter());
        if pressed {
            ui.ctx().request_repaint();
        }
        pressed
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let (fill, ink) = self.colours(ui);
        let font = if self.weight == Weight::Primary { fonts::bold } else { fonts::regular };
        let wrap = if self.wide { ui.available_width() - 24.0 } else { f32::INFINITY };
        let text = ui.painter().layout(self.label.to_owned(), font(fonts::CONTROL), ink, wrap);
        let key = self.key.map(|key| ui.painter().layout_no_wrap(key.name().to_owned(), fonts::small(), ink));
        let padding = if self.weight == Weight::Primary { 20.0 } else { 12.0 };
        let width = match self.icon {
            Some(_) => 0.0,
            None if self.wide => ui.available_width(),
            None => text.size().x + 2.0 * padding + key.as_ref().map_or(0.0, |key| key.size().x + 16.0),
        };
        let height = if self.wide { text.size().y + 16.0 } else { 0.0 };
        let (auto_id, rect) = ui.allocate_space(vec2(width, height).max(Vec2::splat(CONTROL_HEIGHT)));
        // The primary button keeps the focus as its label changes, so that Enter can be pressed again and again.
        let id = if self.weight == Weight::Primary { ui.layer_id().id.with("primary") } else { auto_id };
        let response = ui.interact(rect, id, if self.enabled { Sense::click() } else { Sense::hover() });
        response.widget_info(|| WidgetInfo {
            selected: self.selected,
            ..WidgetInfo::labeled(
                Role::Button,
                self.enabled,
                self.about.map_or_else(|| self.label.to_owned(), |about| format!("{}: {about}", self.label)),
            )
        });

        let painter = ui.painter();
        painter.rect_filled(rect, RADIUS, fill);
        if self.enabled && response.hovered() {
            let strength = if response.is_pointer_button_down_on() { 0.18 } else { 0.09 };
            painter.rect_filled(rect, RADIUS, ink.gamma_multiply(strength));
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        if let Some(icon) = self.icon {
            paint_icon(painter, icon, Rect::from_center_size(rect.center(), Vec2::splat(22.0)), ink);
        } else {
            let inset = if self.wide || key.is_some() { padding } else { (rect.width() - text.size().x) / 2.0 };
            painter.galley(pos2(rect.left() + inset, rect.center().y - text.size().y / 2.0), text, ink);
        }
        if let Some(key) = key {
            let centre = pos2(rect.right() - 14.0 - key.size().x / 2.0, rect.center().y);
            let cap = Rect::from_center_size(centre, key.size() + vec2(10.0, 4.0));
            painter.rect_stroke(cap, 4.0, (1.0, ink.gamma_multiply(0.35)), StrokeKind::Inside);
            painter.galley(centre - key.size() / 2.0, key, ink);
        }
        focus_ring(ui, &response);
        response
    }

    fn colours(&self, ui: &Ui) -> (Color32, Color32) {
        let palette = palette(ui.ctx());
        let page = &palette.page;
        let rest = if self.weight == Weight::Flat { Color32::TRANSPARENT } else { page.wash(Tone::Plain, 0.075) };
        if self.selected == Some(true) {
            (page.wash(Tone::Plain, 0.85), page.fill)
        } else if !self.enabled {
            (rest.gamma_multiply(0.6), page.wash(Tone::Plain, 0.36))
        } else if self.weight == Weight::Primary {
            (palette.action, palette.on_action)
        } else {
            (rest, page.text())
        }
    }
}

/// Whether a plain key was pressed for this part of the window, and not for a text field or a dialog above it.
pub fn take_key(ui: &Ui, key: Key) -> bool {
    let on_top = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
    on_top && !ui.ctx().text_edit_focused() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

/// Keeps the arrow keys for a focused widget, where egui would use them to move the focus.
pub fn keep_arrows(ui: &Ui, id: Id, escape: bool) {
    let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, escape, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
}

pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect.expand(1.0),
            RADIUS,
            (2.0, palette(ui.ctx()).action),
            StrokeKind::Outside,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// Gives painted text a place in the accessibility tree.
pub fn announce(ui: &Ui, id: Id, rect: Rect, text: &str) {
    ui.interact(rect, id, Sense::hover()).widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
}

pub fn paint_icon(painter: &Painter, icon: Icon, rect: Rect, ink: Color32) {
    let width_px = (rect.width() * painter.pixels_per_point()).round() as u32;
    let rect = egui::emath::GuiRounding::round_to_pixels(rect, painter.pixels_per_point());
    painter.image(art::texture(painter.ctx(), Sprite::Icon(icon), width_px).0, rect, WHOLE_TEXTURE, ink);
}

/// Words in a row of buttons.
pub fn inline(ui: &mut Ui, text: &str) {
    let galley = ui.painter().layout_no_wrap(text.to_owned(), fonts::regular(14.0), palette(ui.ctx()).page.text());
    let (id, rect) = ui.allocate_space(vec2(galley.size().x + 6.0, CONTROL_HEIGHT));
    ui.painter().galley(rect.center() - galley.size() / 2.0, galley, Color32::PLACEHOLDER);
    announce(ui, id, rect, text);
}

/// The small heading over a control.
pub fn caption(ui: &mut Ui, text: &str) {
    ui.add_space(4.0);
    ui.label(egui::RichText::new(text).font(fonts::bold(fonts::SMALL)).color(palette(ui.ctx()).page.ink(Tone::Quiet)));
}

/// Names a text field that has been shown. On taking the focus it selects its text, so that typing replaces it.
pub fn text_field(ui: &Ui, mut field: TextEditOutput, name: &str, take_focus: bool) -> Response {
    let response = field.response.response.accessible_name(name);
    if take_focus {
        response.request_focus();
        field.state.cursor.set_char_range(Some(CCursorRange::select_all(&field.galley)));
        field.state.store(ui.ctx(), response.id);
    }
    response
}

/// A short field in a row of buttons, after its name.
pub fn small_field(ui: &mut Ui, name: &str, text: &mut String, width: f32) -> Response {
    inline(ui, name);
    let field = egui::TextEdit::singleline(text).desired_width(width).margin(egui::Margin::same(8)).show(ui);
    text_field(ui, field, name, false)
}

/// A short field with no visible name. Returns whether Enter was pressed in it.
pub fn entry(ui: &mut Ui, name: &str, text: &mut String, width: f32, hint: &str, take_focus: bool) -> bool {
    let field =
        egui::TextEdit::singleline(text).hint_text(hint).desired_width(width).margin(egui::Margin::same(8)).show(ui);
    text_field(ui, field, name, take_focus).lost_focus()
        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}

/// A line with a tick or a cross before it.
pub fn verdict(ui: &mut Ui, holds: bool, if_so: &str, if_not: &str) {
    let text = if holds { if_so } else { if_not };
    let page = &palette(ui.ctx()).page;
    let (icon, tone) = if holds { (Icon::Tick, Tone::Good) } else { (Icon::Close, Tone::Bad) };
    let galley =
        ui.painter().layout(text.to_owned(), fonts::bold(fonts::CONTROL), page.text(), ui.available_width() - 26.0);
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), galley.size().y));
    paint_icon(ui.painter(), icon, Rect::from_min_size(rect.min, Vec2::splat(18.0)), page.ink(tone));
    ui.painter().galley(rect.min + vec2(26.0, 0.0), galley, page.text());
    announce(ui, id, rect, text);
}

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
    let (id, rect) = ui.allocate_space(vec2(width, CONTROL_HEIGHT));
    let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::ComboBox, true, format!("{name}: {label}")));
    let (painter, page) = (ui.painter(), &palette(ui.ctx()).page);
    painter.rect_filled(rect, RADIUS, page.wash(Tone::Plain, if response.hovered() { 0.15 } else { 0.075 }));
    let mut job = egui::text::LayoutJob::simple(label.to_owned(), fonts::regular(14.0), page.text(), width - 26.0);
    job.wrap.max_rows = 2;
    let galley = painter.layout_job(job);
    painter.galley(rect.left_center() + vec2(8.0, -galley.size().y / 2.0), galley, page.text());
    painter.text(rect.right_center() - vec2(7.0, 0.0), egui::Align2::RIGHT_CENTER, "▾", fonts::body(), page.text());
    focus_ring(ui, &response);
    let mut picked = None;
    egui::Popup::menu(&response).width(width.max(230.0)).show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        egui::ScrollArea::vertical().max_height(ui.ctx().content_rect().height() - 140.0).show(ui, |ui| {
            for (option, label) in options {
                if Button::new(&label).flat().wide().selected(option == *current).pressed(ui) {
                    picked = Some(option).filter(|option| option != current);
                    ui.close();
                }
            }
        });
    });
    picked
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
    let (_, rect) = ui.allocate_space(vec2(width, CONTROL_HEIGHT));
    let sense = if first < last { Sense::click_and_drag() } else { Sense::hover() };
    let response = ui.interact(rect, ui.layer_id().id.with(name), sense);
    response.widget_info(|| WidgetInfo::slider(first < last, value as f64, name));
    let rail = rect.shrink2(vec2(10.0, CONTROL_HEIGHT / 2.0 - 2.0));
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
