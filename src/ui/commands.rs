//! The one table of commands, read by the keyboard, the tooltips and the help sheet.

use egui::{Context, Key, KeyboardShortcut, Modifiers, Ui};

use super::art::Icon;
use super::widgets::Button;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Redo,
    Undo,
    Rewind,
    NextSection,
    PreviousSection,
    Home,
    Open,
    Save,
    Export,
    Present,
    Lectures,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    Settings,
    Help,
}

const fn with(modifiers: Modifiers, key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(modifiers, key)
}

const COMMAND: Modifiers = Modifiers::COMMAND;

/// Redo comes before undo, because egui would match Ctrl+Z with Shift held too.
static TABLE: [(Command, &str, &[KeyboardShortcut]); 16] = [
    (Command::Redo, "Redo", &[with(COMMAND.plus(Modifiers::SHIFT), Key::Z), with(COMMAND, Key::Y)]),
    (Command::Undo, "Undo", &[with(COMMAND, Key::Z)]),
    (Command::Rewind, "Back to the start", &[with(COMMAND, Key::Home)]),
    (Command::NextSection, "Next section", &[with(COMMAND, Key::PageDown)]),
    (Command::PreviousSection, "Previous section", &[with(COMMAND, Key::PageUp)]),
    (Command::Home, "Home", &[with(Modifiers::ALT, Key::Home)]),
    (Command::Open, "Open", &[with(COMMAND, Key::O)]),
    (Command::Save, "Save", &[with(COMMAND, Key::S)]),
    (Command::Export, "Print and share", &[with(COMMAND, Key::P)]),
    (Command::Present, "Present this topic", &[with(Modifiers::NONE, Key::F5)]),
    (Command::Lectures, "Lectures", &[with(COMMAND, Key::L)]),
    (Command::ZoomIn, "Zoom in", &[with(COMMAND, Key::Plus), with(COMMAND, Key::Equals)]),
    (Command::ZoomOut, "Zoom out", &[with(COMMAND, Key::Minus)]),
    (Command::ZoomReset, "Reset the zoom", &[with(COMMAND, Key::Num0)]),
    (Command::Settings, "Settings", &[with(COMMAND, Key::Comma)]),
    (Command::Help, "Help", &[with(Modifiers::NONE, Key::F1)]),
];

impl Command {
    /// A browser keeps some keys for itself. Each of those commands has a button too.
    fn has_keys(self) -> bool {
        use Command::*;
        !cfg!(target_arch = "wasm32") || matches!(self, Redo | Undo | Rewind | Open | Save | Export | Settings | Help)
    }

    /// The command whose keys were just pressed. A dialog keeps the keyboard, and a text field its own keys.
    pub fn typed(ui: &Ui) -> Option<Self> {
        if ui.memory(|memory| memory.top_modal_layer().is_some()) {
            return None;
        }
        let is_free =
            |command| !matches!(command, Self::Undo | Self::Redo | Self::Rewind) || !ui.ctx().text_edit_focused();
        TABLE.iter().map(|row| row.0).find(|&command| is_free(command) && command.is_typed(ui))
    }

    /// Takes its keys, whoever else might want them.
    pub fn is_typed(self, ui: &Ui) -> bool {
        let mut shortcuts = TABLE.iter().filter(|row| row.0 == self && self.has_keys()).flat_map(|row| row.2);
        shortcuts.any(|shortcut| ui.input_mut(|input| input.consume_shortcut(shortcut)))
    }

    /// Each command's keys and label.
    pub fn sheet(ctx: &Context) -> impl Iterator<Item = (String, &'static str)> {
        TABLE
            .iter()
            .filter(|row| row.0.has_keys())
            .map(|(_, label, shortcuts)| (ctx.format_shortcut(&shortcuts[0]), *label))
    }

    pub fn label(self) -> &'static str {
        TABLE.iter().find(|row| row.0 == self).map_or("", |row| row.1)
    }

    /// What stands under its icon.
    fn word(self) -> &'static str {
        match self {
            Self::Rewind => "Start",
            Self::Export => "Print, share",
            _ => self.label(),
        }
    }

    pub fn button(self, ui: &mut Ui, icon: Icon, enabled: bool) -> Option<Self> {
        let label = self.label();
        let tip = |ui: &mut Ui| {
            let keys = Self::sheet(ui.ctx()).find(|row| row.1 == label);
            ui.label(keys.map_or(label.to_owned(), |row| format!("{label}  ({})", row.0)));
        };
        Button::icon(icon, label)
            .captioned(self.word())
            .enabled(enabled)
            .show(ui)
            .on_hover_ui(tip)
            .clicked()
            .then_some(self)
    }
}
