//! A row in a list of the user's things, of which there may be thousands.

use egui::{Align, Label, Layout, RichText, Ui, UiBuilder, vec2};

use super::Button;
use crate::ui::theme::{Tone, palette};
use crate::ui::{art::Icon, fonts, touch};

#[derive(Clone, Copy, PartialEq)]
pub enum FileAction {
    Rename,
    Delete,
}

/// `contents` go from right to left. A row that is well out of view takes only its room.
pub fn row<T>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> Option<T>) -> Option<T> {
    let height = height.max(touch::least_side(ui.ctx()));
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    // The rows just beyond the edge are there for Tab to reach.
    ui.clip_rect().expand(3.0 * height).intersects(rect).then_some(())?;
    contents(
        &mut ui.new_child(UiBuilder::new().scope_id(id).max_rect(rect).layout(Layout::right_to_left(Align::Center))),
    )
}

pub fn file_buttons(ui: &mut Ui, name: &str) -> Option<FileAction> {
    let delete = Button::icon(Icon::Delete, "Delete")
        .captioned("Delete")
        .about(name)
        .pressed_with_tip(ui)
        .then_some(FileAction::Delete);
    Button::icon(Icon::Rename, "Rename")
        .captioned("Rename")
        .about(name)
        .pressed_with_tip(ui)
        .then_some(FileAction::Rename)
        .or(delete)
}

/// A name over a line about it, in what is left of a row. Pointing at either shows all of it.
pub fn name_and_detail(ui: &mut Ui, name: &str, detail: &str, tone: Tone) {
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(((ui.available_height() - 36.0) / 2.0).max(0.0));
        ui.add(Label::new(RichText::new(name).font(fonts::bold(fonts::CONTROL))).truncate());
        let ink = palette(ui.ctx()).page.ink(tone);
        ui.add(Label::new(RichText::new(detail).small().color(ink)).truncate());
    });
}
