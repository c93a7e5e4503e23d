//! The dialog that lists the lectures, and leads on to editing, saving or printing one.

use egui::{Context, Label, Ui};

use super::Hall;
use super::editor::{Editor, Wish};
use super::pdf::PdfDialog;
use super::script::{KIND, Lecture, MOST_STEPS, Step};
use crate::app::destination::Destination;
use crate::app::{App, files};
use crate::text::counted;
use crate::topics::errand::Shelf;
use crate::ui::widgets::{Button, caption};
use crate::ui::{dialog, fonts, prose};

pub struct LecturesDialog {
    ready: Vec<Lecture>,
    /// With the names of their files.
    saved: Vec<(String, Lecture)>,
    /// The topic on screen, presented alone.
    alone: Option<Lecture>,
    editor: Option<Editor>,
    printing: Option<PdfDialog>,
    saving: Option<Destination>,
}

#[derive(Clone, Copy)]
enum Choice {
    Present,
    Edit,
    Print,
}

fn titled(lecture: &Lecture) -> (&str, &Lecture) {
    (&lecture.title, lecture)
}

/// No caption shows, since the room may be watching.
fn row(ui: &mut Ui, name: &str, lecture: &Lecture, edit: &str, is_first: bool) -> Option<Choice> {
    let title = if name.trim().is_empty() { "Untitled" } else { name };
    let buttons = |ui: &mut Ui| {
        let (is_empty, present) = (lecture.steps.is_empty(), if is_first { Button::primary } else { Button::new });
        let buttons = [
            (Choice::Present, present("Present").at_least(100.0).enabled(!is_empty)),
            (Choice::Edit, Button::new(edit).at_least(108.0)),
            (Choice::Print, Button::new("PDF…").enabled(!is_empty)),
        ];
        buttons
            .into_iter()
            .fold(None, |chosen, (choice, button)| button.about(title).pressed(ui).then_some(choice).or(chosen))
    };
    let name = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Label::new(egui::RichText::new(title).font(fonts::bold(fonts::CONTROL))).truncate());
            let about = [
                vec![counted(lecture.steps.len(), "step")],
                lecture.topic_titles().into_iter().map(str::to_owned).collect(),
            ]
            .concat()
            .join(" · ");
            ui.add(Label::new(egui::RichText::new(about).small().weak()).truncate());
        })
    };
    egui::Sides::new().height(40.0).shrink_left().show(ui, name, buttons).1
}

impl App {
    /// Presents the topic on screen, or with none the first ready lecture. `from_table` opens with the table as it is.
    pub(in crate::app) fn present(&mut self, from_table: bool) {
        let alone = self.current().map(|position| {
            let (work, mut lecture) =
                (&*self.topics[position].0, Lecture::of_topic(position, &*self.topics[position].0));
            if from_table {
                lecture.steps.retain(|step| step.table.is_none());
                lecture.steps.insert(0, Step::of_table(position, work));
            }
            lecture
        });
        (self.hall, self.dialog) =
            (alone.or_else(|| Lecture::ready().into_iter().next()).and_then(|lecture| Hall::new(lecture, 0)), None);
    }

    /// Makes it the user's own. The one that it replaces is listed under Lectures.
    pub(in crate::app) fn take_up_lecture(&mut self, lecture: Lecture) {
        let replaced = std::mem::replace(&mut self.lecture, lecture);
        if !replaced.steps.is_empty() && replaced != self.lecture && !Lecture::ready().contains(&replaced) {
            let name = format!(
                "{}, set aside",
                replaced
                    .title
                    .chars()
                    .take(40)
                    .chain("Lecture".chars().filter(|_| replaced.title.is_empty()))
                    .collect::<String>()
            );
            self.store.set_aside(&name, replaced.write());
            let news = self.toast.take().map_or_else(String::new, |(news, _)| news + " ");
            self.toast = Some((news + "The lecture that you had before is saved, and listed under Lectures.", None));
        }
        self.touched = true;
    }
}

impl LecturesDialog {
    pub fn new(app: &App, with_topic: bool) -> Self {
        let alone =
            app.current().filter(|_| with_topic).map(|position| Lecture::of_topic(position, &*app.topics[position].0));
        let files = Shelf::at(app.store.saves_folder()).saves(KIND).into_iter();
        let saved = files.filter_map(|(name, text)| Some((name, Lecture::read(&text).ok()?))).collect();
        Self { ready: Lecture::ready(), saved, alone, editor: None, printing: None, saving: None }
    }

    /// Returns whether the dialog stays open.
    pub fn show(&mut self, ctx: &Context, app: &mut App) -> bool {
        if self.printing.is_some() {
            self.printing.take_if(|printing| !printing.show(ctx));
        } else if self.saving.is_some() {
            self.saving.take_if(|destination| !save(ctx, destination, app));
        } else if let Some(editor) = &mut self.editor {
            let table = app.current().map(|position| Step::of_table(position, &*app.topics[position].0));
            match editor.show(ctx, &mut app.lecture, &self.ready, table) {
                Some(Wish::Close) => return false,
                Some(Wish::Present(position)) => app.hall = Hall::new(app.lecture.clone(), position),
                Some(Wish::Save) => {
                    self.saving =
                        Some(Destination::titled(app.store.saves_folder(), &app.lecture.title, "Lecture", "ron"))
                }
                Some(Wish::Print) => self.printing = Some(PdfDialog::new(app.lecture.clone())),
                None => {}
            }
        } else {
            return self.list(ctx, app);
        }
        // The editor's words would be a spoiler when the lecture ends.
        app.hall.is_none()
    }

    fn list(&mut self, ctx: &Context, app: &mut App) -> bool {
        let (mut chosen, mut table) = (None, None);
        let open = dialog::show(ctx, "Lectures", 680.0, |ui| {
            let own = (!app.lecture.steps.is_empty()).then_some(&app.lecture);
            let is_saved = self.saved.iter().any(|(_, lecture)| Some(lecture) == own);
            let mut groups = [
                (
                    if is_saved { "Your lecture, which is saved" } else { "Your lecture" },
                    own.into_iter().map(titled).collect::<Vec<_>>(),
                ),
                ("This topic alone", self.alone.iter().map(titled).collect()),
                ("Ready to give", self.ready.iter().map(titled).collect()),
                (
                    "Saved",
                    self.saved
                        .iter()
                        .filter(|it| Some(&it.1) != own)
                        .map(|(name, lecture)| (name.as_str(), lecture))
                        .collect(),
                ),
            ]
            .into_iter()
            .filter(|group| !group.1.is_empty());
            for (group, (title, lectures)) in (0..).zip(&mut groups) {
                caption(ui, title);
                for (index, (name, lecture)) in lectures.into_iter().enumerate() {
                    let edit = if own.is_some_and(|own| std::ptr::eq(own, lecture)) { "Edit" } else { "Edit a copy" };
                    chosen = row(ui, name, lecture, edit, group + index == 0)
                        .map(|choice| (choice, lecture.clone()))
                        .or(chosen.take());
                }
            }
            ui.horizontal_wrapped(|ui| {
                if Button::new("Start a new lecture").pressed(ui) {
                    chosen = Some((Choice::Edit, Lecture::default()));
                }
                let has_room = app.lecture.steps.len() < MOST_STEPS;
                table = app
                    .current()
                    .filter(|_| Button::new("Add this table to your lecture").enabled(has_room).pressed(ui));
            });
            prose::show(
                ui,
                "A clicker is enough: Page Down and Page Up go through the steps. In a lecture, F1 lists the other keys.",
            );
        });
        // Work on one's own lecture goes on from its end.
        let last = app.lecture.steps.len().saturating_sub(1);
        if let Some(position) = table {
            let step = Step::of_table(position, &*app.topics[position].0);
            self.editor.insert(Editor::at(last)).insert(&mut app.lecture.steps, vec![step]);
        }
        match chosen {
            Some((Choice::Present, lecture)) => app.hall = Hall::new(lecture, 0),
            Some((Choice::Print, lecture)) => self.printing = Some(PdfDialog::new(lecture)),
            Some((Choice::Edit, lecture)) => {
                app.toast = None;
                self.editor = Some(Editor::at(if lecture == app.lecture { last } else { 0 }));
                app.take_up_lecture(lecture);
            }
            None => {}
        }
        open && app.hall.is_none()
    }
}

/// Returns whether its dialog stays open.
fn save(ctx: &Context, destination: &mut Destination, app: &mut App) -> bool {
    let mut wanted = None;
    let open = dialog::show(ctx, "Save the lecture", 560.0, |ui| {
        prose::show(
            ui,
            "Students can open the file, and go through it themselves. It holds your notes too, which a PDF does not.",
        );
        wanted = destination.show(ui, "Save it");
    });
    let written = wanted.filter(|path| files::write_save(destination, path, &app.lecture.write()));
    if let Some(path) = &written {
        app.toast = Some((files::saved(&app.store, path, " It is listed under Lectures."), None));
    }
    open && written.is_none()
}
