//! The dialog that lists the lectures, and leads on to editing, saving or printing one.

use std::path::PathBuf;

use super::saved::Contents;
use super::{App, document};
use crate::lecture::{Editor, Lecture, PdfDialog, Presentation, Screens, Step, Wish};
use crate::topic::Work;
use crate::ui::destination::Destination;
use crate::ui::prelude::*;
use crate::ui::widgets::{FileAction, caption};

pub struct LecturesDialog {
    /// The topic on screen, presented alone.
    alone: Option<Lecture>,
    editor: Option<Editor>,
    printing: Option<PdfDialog>,
    saving: Option<Destination>,
}

enum Choice {
    Present(Lecture),
    Edit(Lecture),
    Print(Lecture),
    SetWork(Lecture),
    Act(FileAction, PathBuf),
}

/// No caption shows, since the room may be watching.
fn row(ui: &mut Ui, name: &str, summary: &str, lecture: &Lecture, edit: &str, is_first: bool) -> Option<Choice> {
    let title = if name.trim().is_empty() { "Untitled" } else { name };
    let (has_steps, present) = (!lecture.steps.is_empty(), if is_first { Button::primary } else { Button::new });
    let room = if zoom::is_narrow(ui.ctx()) { 0.0 } else { 100.0 };
    let buttons = [
        (Choice::Present as fn(Lecture) -> Choice, present("Present").at_least(room).enabled(has_steps)),
        (Choice::Edit, Button::new(if room > 0.0 { edit } else { "Edit" }).at_least(room * 1.08)),
        (Choice::Print, Button::new("PDF…").enabled(has_steps)),
        (Choice::SetWork, Button::new("Set work…").enabled(has_steps)),
    ];
    let chosen = buttons
        .into_iter()
        .take(if room > 0.0 { 4 } else { 3 })
        .fold(None, |chosen, (choice, button)| button.about(title).pressed(ui).then_some(choice).or(chosen));
    (!summary.is_empty()).then(|| widgets::name_and_detail(ui, title, summary, Tone::Quiet));
    chosen.map(|choice| choice(lecture.clone()))
}

impl App {
    /// Presents the topic on screen, or with none the first ready lecture. `from_table` opens with the table as it is.
    pub(super) fn present(&mut self, ctx: &Context, from_table: bool) {
        let alone = self.work().map(|work| {
            let mut lecture = Lecture::of_topic(work);
            if from_table {
                lecture.steps.retain(|step| step.table.is_none());
                lecture.steps.insert(0, Step::of_table(work));
            }
            lecture
        });
        let lecture = alone.or_else(|| Lecture::ready().first().cloned());
        (self.presentation, self.dialog) = (lecture.and_then(|lecture| Presentation::new(ctx, lecture, 0)), None);
    }
}

impl LecturesDialog {
    pub fn new(topic: Option<&mut Work>) -> Self {
        Self {
            alone: topic.filter(|work| !work.entry.is_private).map(Lecture::of_topic),
            editor: None,
            printing: None,
            saving: None,
        }
    }

    /// Returns whether the dialog stays open.
    pub fn show(&mut self, ctx: &Context, app: &mut App) -> bool {
        if self.printing.is_some() {
            self.printing.take_if(|printing| !printing.show(ctx, &app.jobs, &mut app.toast));
        } else if self.saving.is_some() {
            self.saving.take_if(|destination| !save(ctx, destination, app));
        } else if let Some(editor) = &mut self.editor {
            // The saves are read meanwhile, so that steps can be copied from them.
            _ = app.saved.list();
            let table = app.current().map(|at| &mut app.topics[at].work);
            let (wish, platform, now) =
                (editor.show(ctx, &app.store.platform, &mut app.draft, table), &app.store.platform, &app.draft.now);
            match wish {
                Some(Wish::Close) => return false,
                Some(Wish::Present) => app.presentation = Presentation::new(ctx, now.lecture.clone(), now.chosen),
                Some(Wish::Save) => {
                    self.saving = Some(
                        Destination::new(platform, app.store.saves_folder(), "", "Lecture", "ron")
                            .named(now.lecture.title.trim()),
                    )
                }
                Some(Wish::Print) => self.printing = Some(PdfDialog::new(platform, now.lecture.clone())),
                Some(Wish::Copy) => {
                    let saved = app.saved.list().filter_map(|(name, _, contents)| match contents? {
                        Contents::Lecture(lecture, _) => Some(Lecture { title: name.to_owned(), ..lecture.clone() }),
                        _ => None,
                    });
                    editor.copy_from(&app.draft, saved.collect());
                }
                None => {}
            }
        } else {
            return self.list(ctx, app);
        }
        // The editor's words would be a spoiler when the lecture ends.
        app.presentation.is_none()
    }

    fn rows(&self, ui: &mut Ui, app: &mut App) -> Option<Choice> {
        const ROW: f32 = 42.0;
        let (own, saves, mut chosen) =
            (Some(&app.draft.now.lecture).filter(|it| !it.steps.is_empty()), app.saved.list(), None);
        let is_saved =
            saves.clone().any(|(.., it)| matches!(it, Some(Contents::Lecture(lecture, _)) if Some(lecture) == own));
        let groups = [
            (
                if is_saved { "Your lecture, which is saved" } else { "Your lecture, as you last edited it" },
                own.map_or(&[][..], std::slice::from_ref),
                "Edit",
            ),
            ("This topic alone", self.alone.as_slice(), "Edit a copy"),
            ("Ready to give", Lecture::ready(), "Edit a copy"),
        ];
        for (group, (title, lectures, edit)) in groups.into_iter().filter(|group| !group.1.is_empty()).enumerate() {
            caption(ui, title);
            for (index, it) in lectures.iter().enumerate() {
                chosen = widgets::row(ui, ROW, |ui| row(ui, &it.title, &it.summary(), it, edit, group + index == 0))
                    .or(chosen);
            }
        }
        let (unread, mut heading) = (saves.clone().filter(|it| it.2.is_none()).count(), Some("Saved"));
        for (name, file, contents) in
            saves.filter(|it| matches!(it.2, Some(Contents::Lecture(..) | Contents::Unreadable(_))))
        {
            heading.take().into_iter().for_each(|heading| caption(ui, heading));
            let row = widgets::row(ui, ROW, |ui| {
                let (chosen, detail, tone) = match contents? {
                    Contents::Lecture(lecture, summary) => {
                        (row(ui, name, "", lecture, "Edit", false), summary.clone(), Tone::Quiet)
                    }
                    Contents::Unreadable(refusal) => (None, format!("Cannot be opened. {refusal}"), Tone::Bad),
                    Contents::Work(..) | Contents::Progress => return None,
                };
                let action = widgets::file_buttons(ui, name);
                widgets::name_and_detail(ui, name, &detail, tone);
                chosen.or(action.map(|action| Choice::Act(action, file.path.clone())))
            });
            chosen = row.or(chosen);
        }
        (unread > 0).then(|| caption(ui, &format!("Reading your saves: {unread} to go")));
        chosen
    }

    fn list(&mut self, ctx: &Context, app: &mut App) -> bool {
        let (mut chosen, mut adds, mut opens) = (None, None, false);
        let open = dialog::show(ctx, "Lectures", 860.0, |ui| {
            let above = ui.cursor().top();
            Screens { platform: &app.store.platform, room: &mut app.settings.room_screen }.choose(ui);
            dialog::list(ui, "lectures", 115.0 + ui.cursor().top() - above, |ui| chosen = self.rows(ui, app));
            ui.horizontal_wrapped(|ui| {
                if Button::new("Start a new lecture").pressed(ui) {
                    chosen = Some(Choice::Edit(Lecture::default()));
                }
                opens = Button::new("Open a PDF or Markdown…").pressed(ui);
                let ways =
                    [("Add my table", Step::of_table as fn(&mut Work) -> Step), ("Add my moves", Step::of_moves)];
                for (label, make) in ways.into_iter().filter(|_| app.current().is_some()) {
                    adds = Button::new(label).pressed(ui).then_some(make).or(adds);
                }
            });
            prose::show(
                ui,
                "A clicker is enough: Page Down and Page Up go through the steps. In a lecture, F1 lists the other keys.",
            );
        });
        // Work on one's own lecture goes on from its end.
        let last = app.draft.now.lecture.steps.len().saturating_sub(1);
        if let Some(step) = adds.zip(app.work()).map(|(make, work)| make(work)) {
            app.draft.now.chosen = last;
            self.editor.insert(Editor::new(ctx)).insert(&mut app.draft, Lecture::of(vec![step]));
        }
        if opens {
            app.ask_for_a_file();
            return false;
        }
        match chosen {
            Some(Choice::Present(lecture)) => app.presentation = Presentation::new(ctx, lecture, 0),
            Some(Choice::Print(lecture)) => self.printing = Some(PdfDialog::new(&app.store.platform, lecture)),
            Some(Choice::SetWork(lecture)) => {
                let plan = lecture.plan();
                let taker = app.topics.iter_mut().find_map(|it| it.work.plan_work(&plan).then_some(it.work.entry));
                app.show_topic(taker);
                return false;
            }
            Some(Choice::Act(action, path)) => app.act_on_file(action, path),
            Some(Choice::Edit(lecture)) => {
                (app.toast, app.draft.now.chosen, self.editor) = (Default::default(), last, Some(Editor::new(ctx)));
                if app.take_up_lecture(lecture) {
                    app.toast.tell("The lecture that you had before is under Open, in History.".to_owned());
                }
            }
            None => {}
        }
        open && app.presentation.is_none()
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
        wanted = destination.show(ui, "Save the lecture");
    });
    let write = |path: PathBuf| {
        app.write_save(
            destination,
            &path,
            document::text_of_lecture(&app.draft.now.lecture),
            " It is listed under Lectures.",
        )
    };
    open && !wanted.is_some_and(write)
}
