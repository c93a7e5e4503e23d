//! Which dialog is on screen. Questions and problems come before the one that the user opened.

use super::export::ExportDialog;
use super::lectures::LecturesDialog;
use super::open::OpenDialog;
use super::picture::{Exposure, PictureDialog};
use super::save::SaveDialog;
use super::{App, gather, help, write};
use crate::lecture::PdfDialog;
use crate::ui::prelude::*;

pub enum Dialog {
    Open(OpenDialog),
    Save(SaveDialog),
    Export(ExportDialog),
    Picture(PictureDialog),
    Lectures(Box<LecturesDialog>),
    LecturePdf(Box<PdfDialog>),
    Write(Box<write::WriteDialog>),
    Gather(gather::GatherDialog),
    Settings,
    Help(help::HelpDialog),
}

impl App {
    pub(super) fn dialogs(&mut self, ctx: &Context) {
        if self.ask_before_closing(ctx) || self.ask_about_replacing(ctx) || self.ask_about_deleting(ctx) {
            return;
        }
        if !self.problems.is_empty() {
            let mut read = false;
            let open = dialog::show(ctx, "There is a problem", 560.0, |ui| {
                self.problems.iter().for_each(|problem| prose::plain_note(ui, Tone::Bad, problem));
                read = Button::primary("Continue").pressed(ui);
            });
            return self.problems.retain(|_| open && !read);
        }
        if let Some(mut renaming) = self.renaming.take() {
            self.renaming = renaming.show(ctx, self).then_some(renaming);
            if self.renaming.is_none() {
                ctx.request_repaint();
            }
            return;
        }
        let Some(mut dialog) = self.dialog.take() else { return };
        let stays = match &mut dialog {
            // A lecture that opens at once has put its own dialog in the place of this one.
            Dialog::Open(dialog) => dialog.show(ctx, self) && self.dialog.is_none(),
            Dialog::Save(dialog) => dialog.show(ctx, self),
            Dialog::Export(dialog) => {
                let work = self.current().map(|at| &mut self.topics[at].work);
                let stays = work.is_some_and(|work| dialog.show(ctx, work, &mut self.settings.site, &mut self.toast));
                self.exposure = dialog.wants_picture.then(Exposure::default);
                stays
            }
            Dialog::Picture(dialog) => dialog.show(ctx, &mut self.toast),
            Dialog::Lectures(dialog) => dialog.show(ctx, self),
            Dialog::LecturePdf(dialog) => dialog.show(ctx, &self.jobs, &mut self.toast),
            Dialog::Write(dialog) => dialog.show(ctx, &self.jobs, &mut self.toast, &mut self.cx.written),
            Dialog::Gather(dialog) => {
                let stays = dialog.show(ctx, &self.store.folder.platform);
                self.cx.handed = dialog.files.take();
                stays
            }
            Dialog::Settings => self.settings.dialog(ctx),
            Dialog::Help(dialog) => dialog.show(ctx),
        };
        // One dialog may have opened another.
        self.dialog = stays.then_some(dialog).or(self.dialog.take());
        if !stays {
            ctx.request_repaint();
        }
    }
}
