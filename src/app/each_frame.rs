//! One frame of the window, from its input to the keeping of what was done.

use super::dialogs::Dialog;
use super::picture::PictureDialog;
use super::{App, home, receive, today, top_bar, uses};
use crate::class::HOMEWORK;
use crate::lecture::Screens;
use crate::ui::commands::Command;
use crate::ui::prelude::*;
use crate::ui::toast::Toast;
use crate::work::frame;

impl App {
    /// Nothing computes for a page that nobody is looking at.
    fn look_at(&mut self, page: Option<(usize, usize)>) {
        if std::mem::replace(&mut self.page, page) != page {
            self.cx.jobs.interrupt();
        }
    }

    fn topic_or_home(&mut self, ui: &mut Ui, room: Rect) {
        let ctx = &ui.ctx().clone();
        let (top, rest) = room.split_top_bottom_at_y(room.top() + frame::BAR_HEIGHT);
        let (current, mut command) = (self.current(), None);
        (self.cx.learner.today, self.cx.learner.is_asked) =
            (today(&self.store.folder.platform), self.settings.asks_first);
        self.look_at(current.map(|at| (at, self.topics[at].work.section())));
        if let Some(at) = current {
            command = self.topic(ui, rest, at);
        } else if let Some(choice) = home::show(&mut stage::part(ui, "home", rest), &self.cx.learner) {
            match choice {
                uses::HomeChoice::Open(entry) => self.show_topic(Some(entry)),
                uses::HomeChoice::Study(id, task) => self.study(id, task),
                uses::HomeChoice::Section(entry, id) => self.show_section(entry, id),
                uses::HomeChoice::Lectures => command = Some(Command::Lectures),
            }
            ctx.request_repaint();
        }
        if let Some(command) = top_bar::show(ui, top, current.map(|at| &mut self.topics[at].work)).or(command) {
            self.run(ctx, command);
            ctx.request_repaint();
        }
    }

    fn topic(&mut self, ui: &mut Ui, rect: Rect, at: usize) -> Option<Command> {
        let (ctx, work) = (&ui.ctx().clone(), &mut self.topics[at].work);
        if work.entry.id == HOMEWORK {
            self.cx.class.catch_up(&self.store);
        }
        self.metronome.drive(ctx, work.track());
        let before = work.track().end();
        let command = frame::page(ui, rect, work, &mut self.cx);
        // A background search makes its move with no input.
        self.keeper.is_touched |= work.track().end() != before;
        // A move made after the stage was drawn shows in the next frame.
        self.metronome.notice(ctx, work.track());
        if let Some(picture) = self.exposure.as_mut().and_then(|it| it.develop(ctx, frame::stage_in(rect, work))) {
            let dialog = picture
                .map(|it| Dialog::Picture(PictureDialog::new(ctx, &self.store.folder.platform, it, work.entry.id)));
            (self.dialog, self.exposure) = (dialog.map_err(|problem| self.problems.push(problem)).ok(), None);
        }
        command
    }
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        self.input.arrange(ctx, input);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        if !fonts::are_ready(ctx) {
            return ctx.request_repaint();
        }
        dialog::ignore_held_keys(ctx);
        touch::forgive_near_misses(ctx);
        self.saved.end_frame();
        self.catch_up();
        self.go_on();
        self.go_on_replacing();
        self.attend_to_browser(ctx);
        self.reload(ctx);
        if self.step_in_editor().is_none() && !matches!(self.dialog, Some(Dialog::Lectures(_))) {
            self.warnings.rest();
        }
        if self.presentation.is_some() {
            self.look_at(None);
            self.follow_rehearsal();
            let (look, screens) = (
                self.settings.look(),
                Screens { platform: &self.store.folder.platform, room: &mut self.settings.room_screen },
            );
            self.presentation.take_if(|presentation| !presentation.show(ui, look, screens));
            self.ask_before_closing(ctx);
            return self.keep(ctx);
        }
        if !self.settings.apply(ctx, self.exposure.is_some()) {
            return ctx.request_repaint();
        }
        self.receive(ui);
        if let Some(command) = Command::typed(ui) {
            self.run(ctx, command);
        }
        let room = self.warn_of_unkept_work(ui);
        self.cx.takes_files = false;
        if self.editor.is_some() {
            self.look_at(None);
            self.editor_page(ui, room);
        } else {
            self.topic_or_home(ui, room);
        }
        self.answer_page(ctx);
        self.dialogs(ctx);
        if self.exposure.is_some() {
            self.toast = Toast::default();
        }
        self.toast.show(ctx);
        receive::drop_hint(ctx, self.takes_slides());
        self.keep(ctx);
    }
}
