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

/// What every clicker sends.
const PAGE_KEYS: [Key; 2] = [Key::PageDown, Key::PageUp];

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
    (LectureKey::Spotlight, &[Key::P], "P", "Darken the screen, except for a circle at the pointer"),
    (LectureKey::Pen, &[Key::D], "D", "Draw on the screen"),
    (LectureKey::Wipe, &[Key::C], "C", "Clear the drawing"),
    (LectureKey::Presenter, &[Key::N], "N", "Notes, in the presenter's window"),
    (LectureKey::Swap, &[Key::S], "S", "Swap the room's screen and yours"),
    (LectureKey::Keys, &[Key::F1], "F1", "Show this list of keys"),
];

impl LectureKey {
    /// Whether it opens a dialog, which goes to the window in which it was asked for.
    pub fn opens_dialog(self) -> bool {
        matches!(self, Self::Call | Self::Overview | Self::Keys)
    }
}

#[derive(Clone, Copy)]
pub struct Keystroke {
    pub key: Key,
    /// The key's place, by what an American keyboard has there. A clicker knows no other layout.
    physical: Option<Key>,
    pub has_shift: bool,
}

impl Keystroke {
    pub fn of(event: &Event) -> Option<Self> {
        match *event {
            // Some clickers send Super+Alt+P, which is for other programs.
            Event::Key { key, physical_key, pressed: true, modifiers, .. }
                if !(modifiers.alt || modifiers.ctrl || modifiers.command) =>
            {
                Some(Self { key, physical: physical_key, has_shift: modifiers.shift })
            }
            _ => None,
        }
    }

    /// By a browser's names for the key and for its place. There, Shift shows only as a capital letter.
    pub fn named([key, physical]: &[String; 2]) -> Option<Self> {
        let (physical, has_shift) = (Key::from_name(physical), matches!(key.as_bytes(), [b'A'..=b'Z']));
        Some(Self { key: Key::from_name(key).or(physical)?, physical, has_shift })
    }

    pub fn event(self) -> Event {
        let modifiers = if self.has_shift { Modifiers::SHIFT } else { Modifiers::NONE };
        Event::Key { key: self.key, physical_key: self.physical, pressed: true, repeat: false, modifiers }
    }

    pub fn order(self, has_arrows: bool) -> Option<LectureKey> {
        match self.key {
            _ if matches!(self.physical, Some(Key::Period | Key::B)) => Some(LectureKey::Blank),
            Key::ArrowRight | Key::ArrowDown | Key::Space => has_arrows.then_some(LectureKey::Forward),
            Key::ArrowLeft | Key::ArrowUp => has_arrows.then_some(LectureKey::Back),
            key => TABLE.iter().find(|row| row.1.contains(&key)).map(|row| row.0),
        }
    }

    pub fn is_letter(self) -> bool {
        (Key::A..=Key::Z).contains(&self.key)
    }

    /// Whether a live scene has first call on it. Where both want a key, the clicker's keys are the lecture's and the
    /// other letters are the scene's. Shift gives the key to the other of the two.
    pub fn is_for_scene(self) -> bool {
        match self.order(true) {
            _ if PAGE_KEYS.contains(&self.key) => false,
            Some(LectureKey::Forward | LectureKey::Back | LectureKey::Blank) => self.has_shift,
            Some(_) => self.is_letter() && !self.has_shift,
            None => self.is_letter() || self.key == Key::Enter,
        }
    }
}

/// Whether neither a dialog nor a field has the keyboard.
pub fn are_free(ui: &Ui) -> bool {
    ui.memory(|memory| memory.allows_interaction(ui.layer_id())) && !ui.ctx().text_edit_focused()
}

/// Takes the first of the lecture's keys that `is_wanted`. Esc is not among these: a card in the hand and a dialog
/// have first call on it.
pub fn typed(ui: &Ui, is_wanted: impl Fn(Keystroke) -> bool) -> Option<LectureKey> {
    let (is_on_top, has_arrows) =
        ui.memory(|memory| (memory.allows_interaction(ui.layer_id()), memory.focused().is_none()));
    let are_free = are_free(ui);
    // The clicker works even from a field.
    let is_heard = |stroke: &Keystroke| are_free || is_on_top && PAGE_KEYS.contains(&stroke.key);
    let read = |event: &Event| Keystroke::of(event).filter(is_heard).filter(|&it| is_wanted(it))?.order(has_arrows);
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

/// `of_topic` are the keys of the scene on show, each with what it does.
pub fn sheet(ui: &mut Ui, of_topic: &[(&str, &str)]) {
    ui.spacing_mut().item_spacing.x = 28.0;
    ui.columns(2, |columns| {
        for (column, rows) in columns.iter_mut().zip(TABLE.chunks(TABLE.len().div_ceil(2))) {
            let rows: String = rows.iter().map(|(.., keys, action)| format!("| {keys} | {action} |\n")).collect();
            column.vertical(|ui| prose::show(ui, &format!("| Key | What it does |\n|---|---|\n{rows}")));
        }
    });
    prose::show(
        ui,
        "Live cards have the keys of their topic. If the cards use a letter in this list, **Shift** with that letter \
         does what the list says. B, Space and the arrows are for the clicker. With **Shift**, they go to the cards.\n\n\
         To end the lecture, move the pointer and press **End** in the bar that appears. No key ends the lecture.",
    );
    if !of_topic.is_empty() {
        let rows: String = of_topic.iter().map(|(keys, action)| format!("| {keys} | {action} |\n")).collect();
        prose::show(ui, &format!("| Key | What it does with these cards |\n|---|---|\n{rows}"));
    }
}
