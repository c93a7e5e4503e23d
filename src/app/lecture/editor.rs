//! Editing the user's own lecture: its steps, their order, and their words.

use egui::{Align, Context, Layout, Margin, ScrollArea, TextEdit, Ui};

use super::picker::Picker;
use super::preview::Preview;
use super::script::{Lecture, MOST_STEPS, Step};
use crate::lesson::fill;
use crate::text::listed;
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, Button, caption};
use crate::ui::{dialog, prose};

pub const WIDTH: f32 = 920.0;
/// About what two lines hold.
const LONG_CAPTION: usize = 150;

pub enum Wish {
    Present(usize),
    Save,
    Print,
    Close,
}

pub struct Editor {
    chosen: usize,
    follows: bool,
    preview: Preview,
    picker: Option<Picker>,
    /// The steps before each change to their list.
    history: Vec<Vec<Step>>,
}

fn field(ui: &mut Ui, name: &str, edit: TextEdit) {
    caption(ui, name);
    let shown = edit.desired_width(f32::INFINITY).margin(Margin::same(8)).show(ui);
    widgets::text_field(ui, shown, name, false);
}

pub fn list_height(ctx: &Context) -> f32 {
    (ctx.content_rect().height() - 410.0).clamp(120.0, 520.0)
}

/// Returns which is chosen. Those among `ticked` get a tick. With `follows`, that one is brought into view.
pub fn step_list(
    ui: &mut Ui,
    preview: &mut Preview,
    steps: &[Step],
    ticked: &[Step],
    chosen: usize,
    follows: bool,
    height: f32,
) -> usize {
    let area = ScrollArea::vertical().id_salt("steps").max_height(height).min_scrolled_height(height);
    let shown = area.auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        if steps.is_empty() {
            prose::show(
                ui,
                "No steps yet. Start with a title, or with steps from the ready lectures.\n\nTo show cards of your own, close this, lay them out in any trick or designer, and press Ctrl+L.",
            );
        }
        steps.iter().enumerate().fold(chosen, |picked, (index, step)| {
            let label = format!("{}. {}{}", index + 1, if ticked.contains(step) { "✓ " } else { "" }, preview.label(step));
            let response = Button::new(&label).wide().selected(index == chosen).show(ui);
            if index == chosen && follows {
                ui.scroll_to_rect(response.rect.expand(20.0), None);
            }
            if response.clicked() { index } else { picked }
        })
    });
    shown.inner
}

impl Editor {
    pub fn at(chosen: usize) -> Self {
        Self { chosen, follows: true, preview: Preview::new(), picker: None, history: Vec::new() }
    }

    /// `table` is the step that the topic on screen would make.
    pub fn show(
        &mut self,
        ctx: &Context,
        lecture: &mut Lecture,
        ready: &[Lecture],
        table: Option<Step>,
    ) -> Option<Wish> {
        if let Some(picker) = &mut self.picker {
            match picker.show(ctx, &mut self.preview, &lecture.steps) {
                Some(steps) => self.insert(&mut lecture.steps, steps),
                None => self.picker = None,
            }
            return None;
        }
        let mut wish = None;
        let open = dialog::show(ctx, "Your lecture", WIDTH, |ui| {
            ui.columns_const(|[left, right]| {
                left.vertical(|ui| {
                    field(ui, "Title", TextEdit::singleline(&mut lecture.title));
                    let follows = std::mem::take(&mut self.follows);
                    self.chosen =
                        step_list(ui, &mut self.preview, &lecture.steps, &[], self.chosen, follows, list_height(ctx));
                    ui.horizontal_wrapped(|ui| self.add(ui, lecture, ready, table));
                    ui.horizontal_wrapped(|ui| self.arrange(ui, &mut lecture.steps));
                });
                right.vertical(|ui| {
                    lecture.steps.get_mut(self.chosen).into_iter().for_each(|step| self.words(ui, step));
                });
            });
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                let buttons = [
                    (Wish::Present(self.chosen), Button::primary("Present from this step")),
                    (Wish::Save, Button::new("Save the lecture…")),
                    (Wish::Print, Button::new("PDF…")),
                ];
                for (wanted, button) in buttons {
                    wish = button.enabled(!lecture.steps.is_empty()).pressed(ui).then_some(wanted).or(wish.take());
                }
            });
        });
        wish.or((!open).then_some(Wish::Close))
    }

    fn change(&mut self, steps: &mut Vec<Step>, chosen: usize, change: impl FnOnce(&mut Vec<Step>)) {
        self.history.push(steps.clone());
        change(steps);
        (self.chosen, self.follows) = (chosen.min(steps.len().saturating_sub(1)), true);
    }

    /// After the chosen step.
    pub fn insert(&mut self, steps: &mut Vec<Step>, new: Vec<Step>) {
        let at = (self.chosen + 1).min(steps.len());
        if let Some(last) = new.len().checked_sub(1) {
            self.change(steps, at + last, |steps| _ = steps.splice(at..at, new));
        }
    }

    fn add(&mut self, ui: &mut Ui, lecture: &mut Lecture, ready: &[Lecture], table: Option<Step>) {
        if lecture.steps.len() >= MOST_STEPS {
            return widgets::inline(ui, &format!("A lecture holds at most {MOST_STEPS} steps."));
        }
        widgets::inline(ui, "Add");
        if Button::new("Ready steps…").pressed(ui) {
            self.picker = Some(Picker::new(ready));
        }
        if Button::new("A title").pressed(ui) {
            let caption = if lecture.steps.is_empty() { lecture.title.clone() } else { String::new() };
            self.insert(&mut lecture.steps, vec![Step { caption, ..Step::default() }]);
        }
        let hint =
            table.as_ref().map_or("Open a trick or a designer first, and come back with Ctrl+L.".to_owned(), |step| {
                format!("{}, just as you have left it", step.topic_title())
            });
        if Button::new("My table").enabled(table.is_some()).show(ui).on_hover_text(hint).clicked() {
            self.insert(&mut lecture.steps, Vec::from_iter(table));
        }
    }

    fn arrange(&mut self, ui: &mut Ui, steps: &mut Vec<Step>) {
        let (at, count) = (self.chosen, steps.len());
        for (name, to) in [("Move up", at.wrapping_sub(1)), ("Move down", at + 1)] {
            if Button::new(name).enabled(to < count).pressed(ui) {
                self.change(steps, to, |steps| steps.swap(at, to));
            }
        }
        if Button::new("Remove").enabled(at < count).pressed(ui) {
            self.change(steps, at, |steps| _ = steps.remove(at));
        }
        if Button::new("Undo that").enabled(!self.history.is_empty()).pressed(ui) {
            *steps = self.history.pop().unwrap_or_default();
            self.chosen = at.min(steps.len().saturating_sub(1));
        }
    }

    fn words(&mut self, ui: &mut Ui, step: &mut Step) {
        self.preview.show(ui, step);
        let name = if step.is_title() { "A heading, and any lines under it" } else { "Caption" };
        field(ui, name, TextEdit::multiline(&mut step.caption).desired_rows(2));
        field(
            ui,
            "Notes: in a lecture, N opens them in a second window",
            TextEdit::multiline(&mut step.notes).desired_rows(2),
        );
        if step.is_title() {
            return;
        }
        let figures = self.preview.figures(step);
        let filled = fill(&step.caption, figures).replace("{stage}", "");
        if filled.contains('{') {
            let known =
                listed(figures.iter().map(|figure| figure.0).chain(["stage"]).map(|name| format!("{{{name}}}")));
            let words = format!("What is in braces will show as it is. This step can fill in only {known}.");
            prose::plain_note(ui, Tone::Gold, &words);
        } else if filled.chars().count() > LONG_CAPTION {
            prose::note(ui, Tone::Gold, "That may not fit on two lines, and would then be set smaller.");
        } else if step.caption.contains('{') {
            prose::note(ui, Tone::Quiet, "Baize fills in the words in braces, as the picture shows.");
        }
    }
}
