//! The editor as a page of the window: going to it, leaving it, and doing what it asks.

use std::path::Path;

use super::save::SaveDialog;
use super::saved::SaveContents;
use super::{App, Dialog};
use crate::lecture::{Editor, EditorAction, EditorContext, Errand, Lecture, PdfDialog, Presentation};
use crate::ui::commands::Command;
use crate::ui::prelude::*;

impl App {
    /// Turns to the lecture that is open.
    pub(super) fn edit_lecture(&mut self) -> &mut Editor {
        (self.toast, self.keeper.is_touched) = (Default::default(), true);
        self.editor.insert(Editor::new(&self.ctx))
    }

    /// Turns to the lecture that was last edited, if it is still there. Returns whether it is.
    pub(super) fn resume_editing(&mut self, step: Option<usize>) -> bool {
        self.catch_up_on_lectures();
        if self.editor.is_none() && self.lectures.shelf.open.is_some() {
            self.lectures.draft.choose(step.unwrap_or(self.lectures.draft.now.chosen));
            self.edit_lecture();
        }
        self.editor.is_some()
    }

    /// The step that the editor is showing. During a rehearsal there is none, so that a window which is started again
    /// in front of a class shows no notes.
    pub(super) fn step_in_editor(&self) -> Option<usize> {
        (self.editor.is_some() && self.presentation.is_none()).then_some(self.lectures.draft.now.chosen)
    }

    pub(super) fn catch_up_on_lectures(&mut self) {
        if let Err(refusal) = self.lectures.catch_up(&self.store) {
            self.problems.push(format!("Baize could not open your lecture. {refusal}"));
        }
    }

    /// The editor keeps up with a rehearsal, so that it is at the same step however that ends.
    pub(super) fn follow_rehearsal(&mut self) {
        if let Some((editor, presentation)) = self.editor.as_mut().zip(self.presentation.as_ref()) {
            self.lectures.draft.choose(presentation.position());
            editor.focus_on_steps(&self.ctx);
        }
    }

    pub(super) fn editor_page(&mut self, ui: &mut Ui, rect: Rect) {
        let (ctx, was_kept) = (&ui.ctx().clone(), self.lectures.shelf.open.is_some());
        self.catch_up_on_lectures();
        if was_kept && self.lectures.shelf.open.is_none() && self.problems.is_empty() {
            self.toast.tell("Another window deleted this lecture. To get it back, press Open and then History.".into());
            self.editor = None;
            return ctx.request_repaint();
        }
        // The keys are taken before any field sees them, so that there is one history and not one for each.
        let is_on_top = ui.memory(|memory| memory.top_modal_layer().is_none());
        if let Some(command) = [Command::Redo, Command::Undo].into_iter().find(|it| is_on_top && it.is_typed(ui)) {
            self.run_in_editor(ctx, command);
        }
        // The saves are read meanwhile, so that steps can be copied from them.
        _ = self.saved.list();
        let (revision, current) = (self.lectures.draft.revision(), self.current());
        let cx = EditorContext {
            platform: &self.store.folder.platform,
            draft: &mut self.lectures.draft,
            warnings: &mut self.warnings,
            table: current.map(|at| &mut self.topics[at].work),
        };
        let wish = self.editor.as_mut().and_then(|editor| editor.show(ui, rect, cx));
        // A file that has been read is added with no input.
        self.keeper.is_touched |= self.lectures.draft.revision() != revision;
        let Some(wish) = wish else { return };
        match wish {
            EditorAction::Run(command) => self.run(ctx, command),
            EditorAction::SetWork => self.set_work(&self.lectures.draft.now.lecture.clone()),
            EditorAction::Copy => self.offer_steps_to_copy(),
            EditorAction::Refuse(refusal) => self.problems.push(refusal.to_string()),
            EditorAction::Leave => self.editor = None,
        }
        ctx.request_repaint();
    }

    /// Returns false for a command that means the same on every page.
    pub(super) fn run_in_editor(&mut self, ctx: &Context, command: Command) -> bool {
        let draft = &mut self.lectures.draft;
        let (lecture, chosen) = (&draft.now.lecture, draft.now.chosen);
        match command {
            Command::Undo | Command::Redo => draft.go(command == Command::Undo),
            Command::Rewind => draft.choose(0),
            Command::NextSection => draft.choose(chosen + 1),
            Command::PreviousSection => draft.choose(chosen.saturating_sub(1)),
            Command::Present | Command::Save | Command::Export if lecture.steps.is_empty() => {}
            Command::Present => self.presentation = Presentation::new(ctx, lecture.clone(), chosen),
            Command::Save => self.dialog = Some(Dialog::Save(SaveDialog::of_lecture(self))),
            Command::Export => {
                let dialog = PdfDialog::new(&self.store.folder.platform, lecture.clone());
                self.dialog = Some(Dialog::LecturePdf(Box::new(dialog)));
            }
            Command::Help => self.dialog = Some(Dialog::Help(super::help::HelpDialog::on_page(ctx, "Lectures"))),
            _ => return false,
        }
        ctx.request_repaint();
        true
    }

    pub(super) fn set_work(&mut self, lecture: &Lecture) {
        self.cx.class.catch_up(&self.store);
        self.cx.class.open_plan(lecture.plan());
        self.show_section(&crate::class::pages::ENTRY, "Set");
    }

    fn offer_steps_to_copy(&mut self) {
        let saved = self.saved.list().filter_map(|(name, _, contents)| match contents? {
            SaveContents::Lecture(lecture, _) => Some(Lecture { title: name.to_owned(), ..lecture.clone() }),
            _ => None,
        });
        let (saved, own) = (saved.collect::<Vec<_>>(), &self.lectures);
        let others = own.shelf.documents().iter().filter(|it| Some(&it.id) != own.shelf.open.as_ref());
        let others = others.filter_map(|document| own.whole(&self.store, &document.id).ok());
        if let Some(editor) = &mut self.editor {
            editor.copy_from(&own.draft, others.chain(saved).collect());
        }
    }

    /// Whether a PDF or a picture that is dropped on the window goes into the lecture.
    pub(super) fn takes_slides(&self) -> bool {
        self.editor.is_some() && self.dialog.is_none()
    }

    /// Adds these files after the chosen step, one after another.
    pub(super) fn add_to_lecture(&mut self, paths: &[impl AsRef<Path>]) {
        let Some((path, rest)) = paths.split_first() else { return };
        let rest: Vec<_> = rest.iter().map(|path| path.as_ref().to_owned()).collect();
        let (platform, path) = (&self.store.folder.platform, path.as_ref());
        let (name, revision) = (platform.describe(path), self.lectures.draft.revision());
        let errand = Errand::open(&self.ctx, platform, path);
        let target = self.lectures.shelf.open.clone();
        self.toast.tell(format!("Opening {name}…"));
        self.once_made(errand, move |app, read| {
            let is_same =
                app.lectures.draft.revision() == revision || target.is_some() && app.lectures.shelf.open == target;
            let reason = "You went to another lecture while Baize was reading the file.";
            let added = Refusal::unless(is_same, reason).and(read).and_then(|new| {
                let before = app.lectures.draft.now.lecture.steps.len();
                app.lectures.draft.insert(new).map(|()| app.lectures.draft.now.lecture.steps.len() - before)
            });
            (app.toast, app.keeper.is_touched) = (Default::default(), true);
            match added {
                Ok(0) => app.toast.tell(format!("Put {name} on the slides that were missing it.")),
                Ok(count) => app.toast.tell(format!("Added {}.", counted(count, "step"))),
                Err(refusal) => return app.problems.push(format!("Baize could not add {name}. {refusal}")),
            }
            app.add_to_lecture(&rest);
        });
    }
}
