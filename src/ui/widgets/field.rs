//! Text fields.

use egui::text_edit::{TextEditOutput, TextEditState};
use egui::{Key, Modifiers, Response, Ui, text::CCursorRange};

use super::{caption, inline};
use crate::ui::{prose, scripts, theme::Tone, touch};

/// Makes a field of one line as tall as a button.
fn margin(ui: &Ui) -> egui::Margin {
    egui::Margin::symmetric(8, ((touch::least_side(ui.ctx()) - 20.0) / 2.0) as i8)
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

/// A field for the user's own words, under its name. It says so if they hold letters that cannot be shown.
pub fn wide_field(ui: &mut Ui, name: &str, edit: egui::TextEdit, take_focus: &mut bool) -> Response {
    caption(ui, name);
    let field = edit.desired_width(f32::INFINITY).margin(margin(ui)).show(ui);
    if let Some(warning) = scripts::warning(field.galley.text()) {
        prose::plain_note(ui, Tone::Gold, &warning);
    }
    text_field(ui, field, name, !ui.is_sizing_pass() && std::mem::take(take_focus))
}

/// A short field in a row of buttons, after its name.
pub fn small_field(ui: &mut Ui, name: &str, text: &mut String, width: f32) -> Response {
    inline(ui, name);
    let field = egui::TextEdit::singleline(text).desired_width(width).margin(margin(ui)).show(ui);
    text_field(ui, field, name, false)
}

/// While nothing has the focus, a letter that it `takes` goes to the [`entry`] that is shown next.
pub fn catch_typing(ui: &Ui, name: &str, takes: fn(char) -> bool) {
    let is_typed = |event: &egui::Event| matches!(event, egui::Event::Text(text) if text.chars().all(takes));
    let is_free = ui.memory(|memory| memory.focused().is_none() && memory.allows_interaction(ui.layer_id()));
    if is_free && ui.input(|input| input.events.iter().any(is_typed)) {
        let id = ui.scope_id().with(name);
        ui.memory_mut(|memory| memory.request_focus(id));
        // With no cursor, typing goes after whatever has been chosen on the table.
        TextEditState::default().store(ui.ctx(), id);
    }
}

/// A short field with no visible name. Returns whether Enter was pressed in it.
pub fn entry(ui: &mut Ui, name: &str, text: &mut String, width: f32, hint: &str, take_focus: bool) -> bool {
    // With an id from its place in the row, it would hand its focus to whichever button takes that place.
    let edit = egui::TextEdit::singleline(text).id(ui.scope_id().with(name)).hint_text(hint);
    let field = edit.desired_width(width).margin(margin(ui)).show(ui);
    text_field(ui, field, name, take_focus).lost_focus()
        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}
