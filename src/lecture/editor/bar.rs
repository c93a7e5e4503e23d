//! The bar across the top of the editor.

use egui::Popup;

use super::fields::StepFields;
use super::{EditorAction, EditorContext};
use crate::lecture::adding::{self, Addition};
use crate::lecture::warnings::LectureWarnings;
use crate::ui::commands::Command;
use crate::ui::prelude::*;
use crate::work::frame;

pub enum BarChoice {
    Shell(EditorAction),
    Add(Addition),
    Warnings,
}

#[derive(Default)]
pub struct EditorBar {
    /// Known from the frame before. The title has the rest of the bar.
    tools_width: f32,
}

fn run(command: Command) -> BarChoice {
    BarChoice::Shell(EditorAction::Run(command))
}

impl EditorBar {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        fields: &mut StepFields,
        cx: &mut EditorContext,
    ) -> Option<BarChoice> {
        frame::bar(ui, "editor's bar", rect, rect.bottom() - 0.5, |ui| {
            let way_back = format!("Back to {}", cx.table.as_ref().map_or("Home", |work| work.entry.title));
            let leaves = Button::icon(Icon::Back, &way_back).captioned("Back").pressed_with_tip(ui);
            let tools_left = ui.max_rect().right() - self.tools_width;
            // A phone has the title over its list of steps.
            if !zoom::is_narrow(ui.ctx()) {
                fields.title(ui, cx.draft, (tools_left - ui.cursor().left() - 12.0).clamp(60.0, 560.0));
            }
            ui.add_space((tools_left - ui.cursor().left()).max(0.0));
            let left = ui.cursor().left();
            let choice = tools(ui, cx, rect.width());
            let width = ui.cursor().left() - left - ui.spacing().item_spacing.x;
            widgets::update(ui, &mut self.tools_width, width.round());
            choice.or(leaves.then_some(BarChoice::Shell(EditorAction::Leave)))
        })
    }
}

fn tools(ui: &mut Ui, cx: &EditorContext, width: f32) -> Option<BarChoice> {
    let (is_narrow, has_steps) = (zoom::is_narrow(ui.ctx()), !cx.draft.now.lecture.steps.is_empty());
    let gap = if is_narrow { 0.0 } else { 8.0 };
    let mut choice = warnings_button(ui, cx.warnings).then_some(BarChoice::Warnings);
    choice = Command::Undo.button(ui, Icon::Undo, cx.draft.can_go(true)).map(run).or(choice);
    choice = Command::Redo.button(ui, Icon::Redo, cx.draft.can_go(false)).map(run).or(choice);
    if !is_narrow {
        choice = Command::Help.button(ui, Icon::Help, true).map(run).or(choice);
    }
    ui.add_space(gap);
    let additions = |ui: &mut Ui| adding::offer(ui, cx.table.as_deref(), |ui, button| button.chosen(ui));
    choice = menu(ui, Icon::Plus, "Add", additions).map(BarChoice::Add).or(choice);
    choice = menu(ui, Icon::Print, "Share", |ui| ways_to_share(ui, has_steps)).map(BarChoice::Shell).or(choice);
    ui.add_space(gap);
    let present = Button::primary(if width < 1000.0 { "Present" } else { "Present from this step" });
    present.enabled(has_steps).pressed(ui).then(|| run(Command::Present)).or(choice)
}

fn warnings_button(ui: &mut Ui, warnings: &LectureWarnings) -> bool {
    let count = warnings.all().len();
    let (icon, tone, state) = match count {
        0 if warnings.progress().is_some() => (Icon::Warning, Tone::Quiet, "Checking…".to_owned()),
        0 => (Icon::Tick, Tone::Quiet, "No warnings".to_owned()),
        _ => (Icon::Warning, Tone::Bad, counted(count, "warning")),
    };
    let (word, width) = if zoom::is_narrow(ui.ctx()) { ("Warnings", 0.0) } else { (&*state, 88.0) };
    Button::icon(icon, "Warnings").about(&state).captioned(word).toned(tone).at_least(width).pressed(ui)
}

fn menu<T>(ui: &mut Ui, icon: Icon, name: &str, rows: impl FnOnce(&mut Ui) -> Option<T>) -> Option<T> {
    let label = format!("{name} ▾");
    let button =
        if zoom::is_narrow(ui.ctx()) { Button::icon(icon, &label).captioned(name) } else { Button::new(&label) };
    let list = Popup::menu(&button.show(ui)).width(260.0).show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        rows(ui)
    });
    list?.inner
}

fn ways_to_share(ui: &mut Ui, has_steps: bool) -> Option<EditorAction> {
    let ways = [
        ("PDF for students…", EditorAction::Run(Command::Export)),
        ("Save the lecture…", EditorAction::Run(Command::Save)),
        ("Set work…", EditorAction::SetWork),
    ];
    let mut chosen = None;
    for (label, way) in ways {
        chosen = Button::new(label).enabled(has_steps).chosen(ui).then_some(way).or(chosen);
    }
    chosen
}
