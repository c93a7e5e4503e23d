//! The dialog that lists the lectures, and leads on to presenting, editing or printing one.

use std::path::PathBuf;

use egui::Frame;

use super::App;
use super::deleting::Unwanted;
use super::rows::{ROW, date};
use super::saved::SaveContents;
use crate::file_name::name_of;
use crate::lecture::{Lecture, LectureStep, LectureWarnings, PdfDialog, Presentation, Screens};
use crate::ui::prelude::*;
use crate::ui::widgets::{FileAction, caption};
use crate::work::Work;

pub struct LecturesDialog {
    /// The topic on screen, presented alone.
    alone: Option<Lecture>,
    /// A file has just been opened, and its lecture is checked for warnings.
    checks: bool,
    printing: Option<PdfDialog>,
}

#[derive(Clone, Copy)]
enum LectureUse {
    Present,
    Edit,
    Print,
    SetWork,
}

enum LectureChoice {
    Use(LectureUse, Lecture),
    /// One of the user's own, by its id. Its pictures are read only when it is used.
    UseOwn(LectureUse, String),
    DeleteOwn(String),
    Act(FileAction, PathBuf),
}

fn title_of(name: &str) -> &str {
    if name.trim().is_empty() { "Untitled" } else { name }
}

/// No caption shows, since the room may be watching.
fn buttons(ui: &mut Ui, name: &str, lecture: &Lecture, edit: &str, is_first: bool) -> Option<LectureUse> {
    let (has_steps, present) = (!lecture.steps.is_empty(), if is_first { Button::primary } else { Button::new });
    let room = if zoom::is_narrow(ui.ctx()) { 0.0 } else { 100.0 };
    let buttons = [
        (LectureUse::Present, present("Present").at_least(room).enabled(has_steps)),
        (LectureUse::Edit, Button::new(if room > 0.0 { edit } else { "Edit" }).at_least(room * 1.08)),
        (LectureUse::Print, Button::new("PDF…").enabled(has_steps)),
        (LectureUse::SetWork, Button::new("Set work…").enabled(has_steps)),
    ];
    let mut chosen = None;
    for (purpose, button) in buttons.into_iter().take(if room > 0.0 { 4 } else { 3 }) {
        chosen = button.about(title_of(name)).pressed(ui).then_some(purpose).or(chosen);
    }
    chosen
}

fn plain_row(ui: &mut Ui, lecture: &Lecture, edit: &str, is_first: bool) -> Option<LectureChoice> {
    widgets::row(ui, ROW, |ui| {
        let purpose = buttons(ui, &lecture.title, lecture, edit, is_first);
        widgets::name_and_detail(ui, title_of(&lecture.title), &lecture.summary(), Tone::Quiet);
        purpose.map(|purpose| LectureChoice::Use(purpose, lecture.clone()))
    })
}

/// The user's own, with the one that is being edited first.
fn own_rows(ui: &mut Ui, app: &App, now: &jiff::ZonedDateTime) -> Option<LectureChoice> {
    let (shelf, mut chosen) = (&app.lectures.shelf, None);
    let mut documents: Vec<_> = shelf.documents().iter().collect();
    documents.sort_by_key(|document| Some(&document.id) != shelf.open.as_ref());
    let has_primary = !has_loose_draft(app);
    for (index, document) in documents.into_iter().enumerate() {
        let row = widgets::row(ui, ROW, |ui| {
            let (lecture, id) = (document.value.without_pictures(), document.id.clone());
            let title = title_of(&lecture.title);
            let purpose = buttons(ui, title, &lecture, "Edit", has_primary && index == 0);
            let is_deleted = Button::icon(Icon::Delete, "Delete").captioned("Delete").about(title).pressed_with_tip(ui);
            let changed = document.changed.map_or("Just now".to_owned(), |when| date(when, now));
            let state = if document.value.is_unedited() { "Not edited · " } else { "" };
            widgets::name_and_detail(ui, title, &format!("{state}{changed} · {}", lecture.summary()), Tone::Quiet);
            if is_deleted { Some(LectureChoice::DeleteOwn(id)) } else { Some(LectureChoice::UseOwn(purpose?, id)) }
        });
        chosen = row.or(chosen);
    }
    for (path, refusal) in &shelf.unreadable {
        widgets::row(ui, ROW, |ui| {
            widgets::name_and_detail(ui, &name_of(path), &format!("Cannot be opened. {refusal}"), Tone::Bad);
            Some(())
        });
    }
    chosen
}

/// Whether a save has just been opened, and has not been edited.
fn has_loose_draft(app: &App) -> bool {
    let draft = &app.lectures.draft.now.lecture;
    app.lectures.shelf.open.is_none() && !draft.steps.is_empty() && !Lecture::ready().contains(draft)
}

/// Says whether the lecture that has been opened has warnings. It names none, since the room may be watching. Its height
/// never changes, so that the list stays under the pointer. Returns whether they are asked for.
fn news_of_warnings(ui: &mut Ui, warnings: &LectureWarnings) -> bool {
    let (count, progress, page) = (warnings.all().len(), warnings.progress(), &palette(ui.ctx()).page);
    let (words, tone) = match (count, &progress) {
        (0, None) => ("The lecture that you opened has no warnings.".to_owned(), Tone::Good),
        (0, Some(_)) => ("Baize is checking the lecture that you opened.".to_owned(), Tone::Quiet),
        _ => (format!("The lecture that you opened has {}.", counted(count, "warning")), Tone::Bad),
    };
    let frame = Frame::NONE.fill(page.wash(tone, 0.09)).corner_radius(widgets::RADIUS).inner_margin(vec2(12.0, 4.0));
    let strip = frame.show(ui, |ui| {
        widgets::row(ui, ROW, |ui| {
            let label = if zoom::is_narrow(ui.ctx()) { "Read" } else { "Read the warnings" };
            let is_pressed = count > 0 && Button::new(label).pressed(ui);
            let advice = if count > 0 { "Read the warnings before you present." } else { "Baize checked every step." };
            widgets::name_and_detail(ui, &words, progress.as_deref().unwrap_or(advice), Tone::Quiet);
            is_pressed.then_some(())
        })
    });
    widgets::speak(ui, Id::unique("news of warnings"), strip.response.rect, &words);
    strip.inner.is_some()
}

impl App {
    /// Presents the topic on screen, or with none the first ready lecture. `from_table` opens with the table as it is.
    pub(super) fn present(&mut self, ctx: &Context, from_table: bool) {
        let alone = self.work().map(|work| {
            let mut lecture = Lecture::of_topic(work);
            if from_table {
                lecture.steps.retain(|step| step.table.is_none());
                lecture.steps.insert(0, LectureStep::of_table(work));
            }
            lecture
        });
        let lecture = alone.or_else(|| Lecture::ready().first().cloned());
        self.editor = None;
        (self.presentation, self.dialog) = (lecture.and_then(|lecture| Presentation::new(ctx, lecture, 0)), None);
    }
}

impl LecturesDialog {
    pub fn new(topic: Option<&mut Work>) -> Self {
        let alone = topic.filter(|work| !work.entry.is_private).map(Lecture::of_topic);
        Self { alone, checks: false, printing: None }
    }

    pub fn after_opening() -> Self {
        Self { checks: true, ..Self::new(None) }
    }

    /// Returns whether the dialog stays open.
    pub fn show(&mut self, ctx: &Context, app: &mut App) -> bool {
        app.catch_up_on_lectures();
        if self.printing.is_some() {
            self.printing.take_if(|printing| !printing.show(ctx, &app.jobs, &mut app.toast));
            return true;
        }
        self.list(ctx, app) && app.presentation.is_none() && app.editor.is_none()
    }

    fn rows(&self, ui: &mut Ui, app: &mut App) -> Option<LectureChoice> {
        let (shelf, mut chosen) = (&app.lectures.shelf, None);
        let (mut is_first, now) = (true, app.store.folder.platform.now());
        if has_loose_draft(app) {
            caption(ui, "Just opened");
            chosen = plain_row(ui, &app.lectures.draft.now.lecture, "Edit", std::mem::take(&mut is_first));
        }
        if shelf.documents().len() + shelf.unreadable.len() > 0 {
            caption(ui, "Your lectures");
            chosen = own_rows(ui, app, &now).or(chosen);
            is_first = false;
        }
        for (title, lectures) in [("Only this topic", self.alone.as_slice()), ("Ready-made lectures", Lecture::ready())]
        {
            if !lectures.is_empty() {
                caption(ui, title);
            }
            for lecture in lectures {
                chosen = plain_row(ui, lecture, "Edit a copy", std::mem::take(&mut is_first)).or(chosen);
            }
        }
        let saves = app.saved.list();
        let (unread, mut heading) = (saves.clone().filter(|it| it.2.is_none()).count(), Some("Saved copies"));
        for (name, file, contents) in
            saves.filter(|it| matches!(it.2, Some(SaveContents::Lecture(..) | SaveContents::Unreadable(_))))
        {
            heading.take().into_iter().for_each(|heading| caption(ui, heading));
            let row = widgets::row(ui, ROW, |ui| {
                let (chosen, detail, tone) = match contents? {
                    SaveContents::Lecture(lecture, summary) => {
                        let purpose = buttons(ui, name, lecture, "Edit", false);
                        (
                            purpose.map(|purpose| LectureChoice::Use(purpose, lecture.clone())),
                            format!("{} · {summary}", date(file.modified, &now)),
                            Tone::Quiet,
                        )
                    }
                    SaveContents::Unreadable(refusal) => (None, format!("Cannot be opened. {refusal}"), Tone::Bad),
                    SaveContents::Work(..) | SaveContents::Progress => return None,
                };
                let action = widgets::file_buttons(ui, name);
                widgets::name_and_detail(ui, name, &detail, tone);
                chosen.or(action.map(|action| LectureChoice::Act(action, file.path.clone())))
            });
            chosen = row.or(chosen);
        }
        (unread > 0).then(|| caption(ui, &format!("Reading your saves: {unread} left")));
        chosen
    }

    fn list(&mut self, ctx: &Context, app: &mut App) -> bool {
        let (mut chosen, mut adds, mut opens) = (None, None, false);
        let open = dialog::show(ctx, "Lectures", 860.0, |ui| {
            let above = ui.cursor().top();
            if self.checks && !app.lectures.draft.now.lecture.steps.is_empty() {
                app.warnings.attend(ctx, &app.lectures.draft);
                if news_of_warnings(ui, &app.warnings) {
                    app.edit_lecture().list_warnings();
                }
            }
            Screens { platform: &app.store.folder.platform, room: &mut app.settings.room_screen }.choose(ui);
            dialog::list(ui, "lectures", 115.0 + ui.cursor().top() - above, |ui| chosen = self.rows(ui, app));
            ui.horizontal_wrapped(|ui| {
                if Button::new("Start a new lecture").pressed(ui) {
                    chosen = Some(LectureChoice::Use(LectureUse::Edit, Lecture::default()));
                }
                opens = Button::new("Open a PDF or Markdown…").pressed(ui);
                let ways = [
                    ("Add my table", LectureStep::of_table as fn(&mut Work) -> LectureStep),
                    ("Add my moves", LectureStep::of_moves),
                ];
                for (label, make) in ways.into_iter().filter(|_| app.current().is_some()) {
                    adds = Button::new(label).pressed(ui).then_some(make).or(adds);
                }
            });
            prose::show(
                ui,
                "Go through a lecture with a clicker, or with Page Down and Page Up. During a lecture, F1 lists the other keys.",
            );
        });
        // Work on one's own lecture goes on from its end.
        let last = app.lectures.draft.now.lecture.steps.len().saturating_sub(1);
        if let Some(step) = adds.zip(app.work()).map(|(make, work)| make(work)) {
            app.lectures.draft.now.chosen = last;
            match app.lectures.draft.insert(Lecture::of(vec![step])) {
                Ok(()) => _ = app.edit_lecture(),
                Err(refusal) => app.problems.push(refusal.to_string()),
            }
        }
        if opens {
            app.ask_for_a_file();
            return false;
        }
        let stays = match chosen {
            Some(LectureChoice::Use(purpose, lecture)) => self.use_lecture(ctx, app, purpose, lecture),
            Some(LectureChoice::UseOwn(purpose, id)) => self.use_own(ctx, app, purpose, id).unwrap_or_else(|refusal| {
                app.problems.push(format!("Baize could not open that lecture. {refusal}"));
                true
            }),
            Some(LectureChoice::DeleteOwn(id)) => {
                app.delete(Unwanted::Lecture(id));
                true
            }
            Some(LectureChoice::Act(action, path)) => {
                app.act_on_file(action, path);
                true
            }
            None => true,
        };
        open && stays
    }

    /// Returns whether the dialog stays open.
    fn use_own(&mut self, ctx: &Context, app: &mut App, purpose: LectureUse, id: String) -> Result<bool, Refusal> {
        if !matches!(purpose, LectureUse::Edit) {
            return Ok(self.use_lecture(ctx, app, purpose, app.lectures.whole(&app.store, &id)?));
        }
        // Work on the lecture that is open goes on at the step where it was left.
        let is_open = app.lectures.shelf.open.as_ref() == Some(&id);
        app.lectures.edit(&app.store, id)?;
        if !is_open {
            app.lectures.draft.choose(0);
        }
        app.edit_lecture();
        Ok(true)
    }

    fn use_lecture(&mut self, ctx: &Context, app: &mut App, purpose: LectureUse, lecture: Lecture) -> bool {
        match purpose {
            LectureUse::Present => app.presentation = Presentation::new(ctx, lecture, 0),
            LectureUse::Print => self.printing = Some(PdfDialog::new(&app.store.folder.platform, lecture)),
            LectureUse::Edit => {
                app.lectures.edit_a_copy(&app.store, lecture);
                app.edit_lecture();
            }
            LectureUse::SetWork => {
                app.set_work(&lecture);
                return false;
            }
        }
        true
    }
}
