//! A live scene takes the keys of its topic, though the room sees none of the topic's buttons.

use egui::{Event, Modifiers};

use super::keys::{self, Keystroke};
use super::run::LiveTable;
use crate::ui::prelude::*;

/// Those of this frame that a scene may want, and that nothing has taken yet.
pub fn waiting(ui: &Ui) -> Vec<Keystroke> {
    ui.input(|input| input.events.iter().filter_map(Keystroke::of).filter(|it| it.is_for_scene()).collect())
}

pub fn discard(ui: &Ui, is_unwanted: impl Fn(Keystroke) -> bool) {
    ui.input_mut(|input| input.events.retain(|event| !Keystroke::of(event).is_some_and(&is_unwanted)));
}

/// Lets the buttons of the topic's bar and column take their keys. The stage has taken its own.
pub fn press_buttons(ui: &mut Ui, table: &mut LiveTable) {
    if waiting(ui).is_empty() || !keys::are_free(ui) {
        return;
    }
    stage::keys_only(ui, "buttons", |ui| {
        // The step stays in its section.
        ui.horizontal(|ui| table.work.page().actions(ui, &mut table.cx));
        table.work.page().lesson(ui, &mut table.cx);
    });
    // What a page asks of the shell would leave the lecture.
    table.cx.requests.clear();
}

/// A scene keeps a letter once it has taken it, so that one press too many of D does not bring out the pen.
/// `offered` is what was [`waiting`] before the scene was drawn.
pub fn keep_letters(ui: &Ui, table: &mut LiveTable, offered: &[Keystroke]) {
    let left = waiting(ui);
    for stroke in offered.iter().filter(|it| it.is_letter() && !it.has_shift) {
        if left.iter().all(|it| it.key != stroke.key) && !table.own_keys.contains(&stroke.key) {
            table.own_keys.push(stroke.key);
        }
    }
    if keys::are_free(ui) {
        discard(ui, |stroke| !stroke.has_shift && table.own_keys.contains(&stroke.key));
    }
}

/// A clicker closes a topic's dialog, as it does the lecture's own.
pub fn dismiss_dialog(ui: &Ui) {
    if ui.memory(|memory| !memory.allows_interaction(ui.layer_id())) && keys::dismissed(ui) {
        let modifiers = Modifiers::NONE;
        let escape = Event::Key { key: Key::Escape, physical_key: None, pressed: true, repeat: false, modifiers };
        ui.input_mut(|input| input.events.push(escape));
        ui.ctx().request_repaint();
    }
}
