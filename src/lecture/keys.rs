//! The lecturer's keys. They are the same in the room's window and the presenter's.

use egui::{Event, Key, Modifiers, Ui};

use crate::ui::prose;

#[derive(Clone, Copy, PartialEq)]
pub enum LectureKey {
    Forward,
    Back,
    Blank,
    White,
    Swap,
    FullScreen,
    Windowed,
    Call,
    WhatIf,
    Script,
    Overview,
    Spotlight,
    Pen,
    Wipe,
    Presenter,
    Keys,
    End,
}

/// With what the sheet of keys says.
const TABLE: [(LectureKey, &[Key], &str, &str); 16] = [
    (LectureKey::Forward, &[Key::PageDown], "Page Down, →, Space", "Next step, or finish an animation"),
    (LectureKey::Back, &[Key::PageUp], "Page Up, ←", "Previous step"),
    (LectureKey::Blank, &[Key::Period, Key::B], ". or B", "Make the screen black"),
    (LectureKey::White, &[Key::W], "W", "Make the screen white"),
    (LectureKey::FullScreen, &[Key::F5], "F5", "Full screen"),
    (LectureKey::Windowed, &[], "Esc", "Leave full screen"),
    (LectureKey::Call, &[Key::E], "E", "Type what the class calls out, or the votes"),
    (LectureKey::WhatIf, &[Key::I], "I", "What if? Show the topic's own controls"),
    (LectureKey::Script, &[Key::Backspace], "Backspace", "Return to the prepared step"),
    (LectureKey::Overview, &[Key::O], "O", "Overview of the steps"),
    (LectureKey::Spotlight, &[Key::P], "P", "Darken the screen except near the pointer"),
    (LectureKey::Pen, &[Key::D], "D", "Draw on the screen"),
    (LectureKey::Wipe, &[Key::C], "C", "Clear the drawing"),
    (LectureKey::Presenter, &[Key::N], "N", "Notes, in the presenter's window"),
    (LectureKey::Swap, &[Key::S], "S", "Swap the room's screen and yours"),
    (LectureKey::Keys, &[Key::F1], "F1", "Show this list of keys"),
];

impl LectureKey {
    /// `physical` is the key's place, by what an American keyboard has there. A clicker knows no other layout.
    pub fn of(key: Key, physical: Option<Key>, has_arrows: bool) -> Option<Self> {
        match key {
            _ if matches!(physical, Some(Key::Period | Key::B)) => Some(Self::Blank),
            Key::ArrowRight | Key::ArrowDown | Key::Space => has_arrows.then_some(Self::Forward),
            Key::ArrowLeft | Key::ArrowUp => has_arrows.then_some(Self::Back),
            _ => TABLE.iter().find(|row| row.1.contains(&key)).map(|row| row.0),
        }
    }

    /// Whether it opens a dialog, which goes to the window in which it was asked for.
    pub fn opens_dialog(self) -> bool {
        matches!(self, Self::Call | Self::Overview | Self::Keys)
    }
}

/// Esc is not among these: a card in the hand and a dialog have first call on it.
pub fn typed(ui: &Ui, is_what_if: bool) -> Option<LectureKey> {
    let (is_on_top, has_arrows) =
        ui.memory(|memory| (memory.allows_interaction(ui.layer_id()), memory.focused().is_none()));
    (is_on_top && !ui.ctx().text_edit_focused()).then_some(())?;
    let read = |event: &Event| match *event {
        // Some clickers send Super+Alt+P, which is for other programs.
        Event::Key { key, physical_key, pressed: true, modifiers, .. }
            if !(modifiers.alt || modifiers.ctrl || modifiers.command) =>
        {
            // A topic's own controls have first call on those letters.
            LectureKey::of(key, physical_key, has_arrows)
                .filter(|order| !is_what_if || !matches!(order, LectureKey::Pen | LectureKey::Wipe))
        }
        _ => None,
    };
    let order = ui.input_mut(|input| {
        let order = read(&input.events.remove(input.events.iter().position(|event| read(event).is_some())?));
        // The key's letter must not land in the field that it opens.
        input.events.retain(|event| !matches!(event, Event::Text(_)));
        order
    })?;
    // An arrow that turned the page must not also hand the focus to a card.
    ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    Some(order)
}

pub fn dismissed(ui: &Ui) -> bool {
    ui.input_mut(|input| {
        [Key::PageDown, Key::PageUp, Key::F1].into_iter().any(|key| input.consume_key(Modifiers::NONE, key))
    })
}

pub fn sheet(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.x = 28.0;
    ui.columns(2, |columns| {
        for (column, rows) in columns.iter_mut().zip(TABLE.chunks(TABLE.len().div_ceil(2))) {
            let rows: String = rows.iter().map(|(.., keys, action)| format!("| {keys} | {action} |\n")).collect();
            column.vertical(|ui| prose::show(ui, &format!("| Key | What it does |\n|---|---|\n{rows}")));
        }
    });
    prose::show(
        ui,
        "To end the lecture, move the pointer and press **End** in the bar that appears. No key ends the lecture.",
    );
}
