//! Editing the user's own lecture: its steps, their order, and their words.

use egui::{Context, Margin, ScrollArea, TextEdit, Ui};

use super::run::Table;
use super::script::{Lecture, MOST_STEPS, Step};
use crate::lesson::fill;
use crate::text::listed;
use crate::topics::cue::Called;
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, Button, caption};
use crate::ui::{dialog, prose};

/// About what two lines hold.
const LONG_CAPTION: usize = 150;

type Figures = Vec<(&'static str, String)>;

pub enum Wish {
    Present(usize),
    Save,
    Print,
    Close,
}

#[derive(Default)]
pub struct Editor {
    chosen: usize,
    follows: bool,
    /// The figures that a topic's scene offers to its caption.
    figures: Option<((String, String), Figures)>,
    /// The steps before each change to their list.
    history: Vec<Vec<Step>>,
}

fn field(ui: &mut Ui, name: &str, edit: TextEdit) {
    caption(ui, name);
    let shown = edit.desired_width(f32::INFINITY).margin(Margin::same(8)).show(ui);
    widgets::text_field(ui, shown, name, false);
}

impl Editor {
    /// `table` is the step that the topic on screen would make.
    pub fn show(
        &mut self,
        ctx: &Context,
        lecture: &mut Lecture,
        ready: &[Lecture],
        table: Option<Step>,
    ) -> Option<Wish> {
        let mut wish = None;
        let open = dialog::show(ctx, "Your lecture", 920.0, |ui| {
            let height = (ctx.content_rect().height() - 330.0).max(120.0);
            ui.columns_const(|[left, right]| {
                left.vertical(|ui| {
                    field(ui, "Title", TextEdit::singleline(&mut lecture.title));
                    self.list(ui, &lecture.steps, height);
                });
                right.vertical(|ui| {
                    self.step(ui, &mut lecture.steps);
                    self.add(ui, &mut lecture.steps, ready, table);
                });
            });
            ui.horizontal_wrapped(|ui| {
                let buttons = [
                    (Wish::Present(self.chosen), Button::primary("Present from this step")),
                    (Wish::Save, Button::new("Save the lecture…")),
                    (Wish::Print, Button::new("PDF…")),
                ];
                for (wanted, button) in buttons {
                    wish = button.enabled(!lecture.steps.is_empty()).pressed(ui).then_some(wanted).or(wish.take());
                }
                if Button::new("Undo that").enabled(!self.history.is_empty()).pressed(ui) {
                    lecture.steps = self.history.pop().unwrap_or_default();
                }
            });
        });
        self.chosen = self.chosen.min(lecture.steps.len().saturating_sub(1));
        wish.or((!open).then_some(Wish::Close))
    }

    fn list(&mut self, ui: &mut Ui, steps: &[Step], height: f32) {
        ScrollArea::vertical().id_salt("steps").max_height(height).min_scrolled_height(height).auto_shrink(false).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                if steps.is_empty() {
                    prose::show(
                        ui,
                        "No steps yet. Add ready ones, or close this, set a table up, and come back to add that.",
                    );
                }
                for (index, step) in steps.iter().enumerate() {
                    let response = Button::new(&format!("{}. {}", index + 1, step.label()))
                        .wide()
                        .selected(index == self.chosen)
                        .show(ui);
                    if index == self.chosen && std::mem::take(&mut self.follows) {
                        response.scroll_to_me(None);
                    }
                    self.chosen = if response.clicked() { index } else { self.chosen };
                }
            },
        );
    }

    fn change(&mut self, steps: &mut Vec<Step>, chosen: usize, change: impl FnOnce(&mut Vec<Step>)) {
        self.history.push(steps.clone());
        change(steps);
        (self.chosen, self.follows) = (chosen, true);
    }

    fn step(&mut self, ui: &mut Ui, steps: &mut Vec<Step>) {
        let (at, count) = (self.chosen, steps.len());
        let Some(step) = steps.get_mut(at) else { return };
        caption(ui, &format!("Step {}, from {}", at + 1, step.topic_title()));
        let scene = (step.topic.clone(), step.scene.clone());
        self.figures.take_if(|(known, _)| *known != scene);
        let (_, figures) =
            self.figures.get_or_insert_with(|| (scene, Table::set(step, &Called::default()).cued.figures));
        field(ui, "Caption", TextEdit::multiline(&mut step.caption).desired_rows(2));
        let filled = fill(&step.caption, figures).replace("{stage}", "(the figure's own commentary)");
        if filled.contains('{') {
            let known =
                listed(figures.iter().map(|figure| figure.0).chain(["stage"]).map(|name| format!("{{{name}}}")));
            prose::plain_note(
                ui,
                Tone::Gold,
                &format!("What is in braces will show as it is. This step can fill in only {known}."),
            );
        } else if filled.chars().count() > LONG_CAPTION {
            prose::note(ui, Tone::Gold, "That may not fit on two lines, and would then be set smaller.");
        } else if step.caption.contains('{') {
            prose::plain_note(ui, Tone::Quiet, &format!("The room sees: {filled}"));
        }
        field(ui, "Notes, for you alone", TextEdit::multiline(&mut step.notes).desired_rows(3));
        ui.horizontal_wrapped(|ui| {
            for (name, to) in [("Move up", at.wrapping_sub(1)), ("Move down", at + 1)] {
                if Button::new(name).enabled(to < count).pressed(ui) {
                    self.change(steps, to, |steps| steps.swap(at, to));
                }
            }
            if Button::new("Remove").pressed(ui) {
                self.change(steps, at, |steps| _ = steps.remove(at));
            }
        });
    }

    fn add(&mut self, ui: &mut Ui, steps: &mut Vec<Step>, ready: &[Lecture], table: Option<Step>) {
        if steps.len() >= MOST_STEPS {
            return prose::note(ui, Tone::Gold, &format!("A lecture holds at most {MOST_STEPS} steps."));
        }
        caption(ui, "Add after this step");
        let all: Vec<&Step> = ready.iter().flat_map(|lecture| &lecture.steps).collect();
        let options = all
            .iter()
            .enumerate()
            .map(|(index, step)| (Some(index), format!("{}: {}", step.topic_title(), step.label())));
        let picked = widgets::menu(
            ui,
            "Add",
            ui.available_width(),
            &None,
            [(None, "A ready step".to_owned())].into_iter().chain(options),
        );
        let present = Button::new(if table.is_some() {
            "The present table"
        } else {
            "To add a table, open Lectures from its topic"
        })
        .wide()
        .enabled(table.is_some())
        .pressed(ui);
        if let Some(step) = picked.flatten().map(|index| all[index].clone()).or(table.filter(|_| present)) {
            let at = (self.chosen + 1).min(steps.len());
            self.change(steps, at, |steps| steps.insert(at, step));
        }
    }
}
