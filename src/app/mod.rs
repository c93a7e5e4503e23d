//! The window: the shell round the topics, and the user's files.

mod commands;
mod destination;
mod export;
mod files;
mod frame;
mod help;
mod home;
mod lecture;
mod picture;
mod settings;
mod store;
mod window;

use std::path::{Path, PathBuf};

use egui::{Context, Event, Ui};

use crate::Refusal;
use crate::text;
use crate::timeline::save;
use crate::topics::errand::{Errand, Shelf};
use crate::topics::{self, CATALOGUE, Topic};
use crate::ui::pace::Metronome;
use crate::ui::theme::Tone;
use crate::ui::{dialog, fonts, prose, stage, widgets};
use commands::Command;
use export::ExportDialog;
use files::{OpenDialog, SaveDialog};
use lecture::script::{self, Lecture};
use lecture::{Hall, LecturesDialog};
use picture::{Exposure, PictureDialog};
use settings::Settings;
use store::{Kept, Store};
pub use window::launch;

/// The whole program, for eframe or a test harness to run.
pub struct App {
    store: Store,
    settings: Settings,
    settings_file: Kept,
    /// In the order of the catalogue.
    topics: Vec<(Box<dyn Topic>, Kept)>,
    /// The user's own lecture.
    lecture: Lecture,
    lecture_file: Kept,
    /// While a lecture is being given, it has the whole window.
    hall: Option<Hall>,
    dialog: Option<Dialog>,
    /// Things that went wrong, waiting to be read.
    problems: Vec<String>,
    /// Good news, and when it was first shown.
    toast: Option<(String, Option<f64>)>,
    metronome: Metronome,
    /// A picture of the stage is being taken.
    exposure: Option<Exposure>,
    /// Input has arrived since the work was last kept.
    touched: bool,
}

enum Dialog {
    Open(OpenDialog),
    Save(SaveDialog),
    Export(ExportDialog),
    Picture(PictureDialog),
    Lectures(Box<LecturesDialog>),
    Settings,
    Help(usize),
}

impl App {
    /// Resumes whatever was kept in `data_folder`, which need not exist yet.
    pub fn new(ctx: &Context, data_folder: PathBuf) -> Self {
        let store = Store::new(data_folder, ctx.clone());
        let mut problems = Vec::from_iter(store.company());
        let (settings, settings_file) = store.resume("settings", save::parse::<Settings>, &mut problems);
        let resume = |entry: &topics::Entry| {
            let load = |text: &str| {
                Refusal::unless(save::topic(text)? == entry.id, "It holds another topic.")?;
                (entry.load)(text)
            };
            let (topic, mut kept) = store.resume(&format!("resume/{}", entry.id), load, &mut problems);
            let topic = topic.unwrap_or_else(entry.start);
            kept.assume(topic.save());
            (topic, kept)
        };
        let topics = CATALOGUE.iter().map(resume).collect();
        let (lecture, mut lecture_file) = store.resume("resume/lecture", Lecture::read, &mut problems);
        let (settings, lecture) = (settings.unwrap_or_default(), lecture.unwrap_or_default());
        lecture_file.assume(lecture.write());
        Shelf::install(ctx, store.saves_folder());
        fonts::install(ctx);
        settings.look().install(ctx);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let metronome = Metronome::default();
        let mut app = Self {
            store,
            settings,
            settings_file,
            topics,
            lecture,
            lecture_file,
            hall: None,
            dialog: None,
            problems,
            toast: None,
            metronome,
            exposure: None,
            touched: false,
        };
        app.show_designs();
        app
    }

    /// Opens a save. If it cannot be opened, the window says why and the work stays as it is.
    pub fn open(&mut self, path: &Path) {
        if let Err(refusal) = files::read(path).and_then(|text| self.open_text(&text, &crate::disk::name_of(path))) {
            self.problems.push(files::cannot_open(path, &refusal));
        }
    }

    fn open_text(&mut self, text: &str, name: &str) -> Result<(), Refusal> {
        if save::topic(text)? == script::KIND {
            let lecture = Lecture::read(text)?;
            self.toast = Some((format!("Opened {}.", text::quote(name)), None));
            self.take_up_lecture(lecture);
            self.dialog = Some(Dialog::Lectures(Box::new(LecturesDialog::new(self, false))));
            return Ok(());
        }
        let (position, topic) = topics::load(text)?;
        let entry = &CATALOGUE[position];
        let replaced = std::mem::replace(&mut self.topics[position].0, topic).save();
        let worth_keeping = replaced != (entry.start)().save() && replaced != self.topics[position].0.save();
        if worth_keeping {
            self.store.keep_replaced(entry.id, replaced);
        }
        let aside = if worth_keeping { " The work that it replaced is listed under Open." } else { "" };
        self.toast = Some((format!("Opened {}.{aside}", text::quote(name)), None));
        self.show_topic(Some(position));
        self.dialog = None;
        Ok(())
    }

    /// The position in the catalogue of the topic on screen. With none, the gallery is.
    fn current(&self) -> Option<usize> {
        topics::find(self.settings.topic.as_deref()?).ok()
    }

    fn keep_current(&mut self) {
        if let Some((topic, kept)) = self.current().map(|position| &mut self.topics[position]) {
            self.store.keep(kept, topic.save());
        }
    }

    fn show_topic(&mut self, position: Option<usize>) {
        self.keep_current();
        self.settings.topic = position.map(|position| CATALOGUE[position].id.to_owned());
        self.touched = true;
        self.show_designs();
    }

    fn show_designs(&mut self) {
        let on_tables =
            CATALOGUE.iter().zip(&self.topics).filter_map(|(entry, (topic, _))| Some((entry.title, topic.design()?)));
        let designs: Vec<_> = on_tables.collect();
        self.current().into_iter().for_each(|position| self.topics[position].0.notice(&designs));
    }

    fn run(&mut self, command: Command) {
        let current = self.current();
        let topic = current.map(|position| &mut self.topics[position].0);
        match (command, topic) {
            (Command::Home, _) => self.show_topic(None),
            (Command::Open, _) => self.dialog = Some(Dialog::Open(OpenDialog::new(&self.store))),
            (Command::Save, _) => {
                self.dialog = current.map(|position| Dialog::Save(SaveDialog::new(&self.store, position)))
            }
            (Command::Export, topic) => {
                self.dialog = current.zip(topic).map(|(at, topic)| {
                    Dialog::Export(ExportDialog::new(&CATALOGUE[at], &**topic, &Shelf::at(self.store.saves_folder())))
                });
            }
            (Command::Settings, _) => self.dialog = Some(Dialog::Settings),
            (Command::Help, _) => self.dialog = Some(Dialog::Help(0)),
            (Command::ZoomIn, _) => self.settings.step_zoom(1),
            (Command::ZoomOut, _) => self.settings.step_zoom(-1),
            (Command::ZoomReset, _) => self.settings.zoom_percent = 100,
            (Command::Present, Some(_)) => self.present(false),
            (Command::Present | Command::Lectures, _) => {
                self.dialog = Some(Dialog::Lectures(Box::new(LecturesDialog::new(self, true))))
            }
            (_, topic) => topic.into_iter().for_each(|topic| command.act_on(&mut **topic)),
        }
    }

    fn run_errand(&mut self, ctx: &Context) {
        match Errand::take(ctx) {
            Some(Errand::Save) => self.run(Command::Save),
            Some(Errand::Tell(news)) => self.toast = Some((news, None)),
            Some(Errand::Give { to, gift }) => {
                let position = topics::find(to).expect("errands name topics of the catalogue");
                self.topics[position].0.accept(gift);
                self.show_topic(Some(position));
            }
            None => {}
        }
    }

    /// A dropped `.ron` file is a save. Any other file, and any paste outside a field, is cards for the topic.
    fn receive(&mut self, ui: &Ui) {
        let (dropped, events) = ui.input(|input| (input.raw.dropped_files.first().cloned(), input.events.clone()));
        let listening = ui.memory(|memory| memory.top_modal_layer().is_none()) && !ui.ctx().text_edit_focused();
        let mut offered = events.into_iter().filter(|_| listening).find_map(|event| match event {
            Event::Paste(text) => Some(text),
            _ => None,
        });
        if offered.is_some() {
            // The field that is about to open must not be handed the paste a second time.
            ui.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Paste(_))));
        }
        if let Some(path) = dropped.as_ref().map(|file| file.path()) {
            if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron")) {
                return self.open(path);
            }
            match files::read(path) {
                Ok(text) => offered = Some(text),
                Err(refusal) => self.problems.push(files::cannot_open(path, &refusal)),
            }
        }
        if let Some(text) = offered {
            let position = self.current().unwrap_or(0);
            self.topics[position].0.offer_text(text);
            self.show_topic(Some(position));
            self.dialog = None;
        }
    }

    fn dialogs(&mut self, ctx: &Context) {
        if !self.problems.is_empty() {
            let mut read = false;
            let open = dialog::show(ctx, "There is a problem", 560.0, |ui| {
                self.problems.iter().for_each(|problem| prose::plain_note(ui, Tone::Bad, problem));
                read = widgets::Button::primary("Carry on").pressed(ui);
            });
            if read || !open {
                self.problems.clear();
            }
            return;
        }
        let Some(mut dialog) = self.dialog.take() else { return };
        let stays = match &mut dialog {
            Dialog::Open(dialog) => dialog.show(ctx, self),
            Dialog::Save(dialog) => dialog.show(ctx, self),
            Dialog::Export(dialog) => {
                let stays = dialog.show(ctx);
                self.exposure = dialog.wants_picture.then(Exposure::default);
                stays
            }
            Dialog::Picture(dialog) => dialog.show(ctx),
            Dialog::Lectures(dialog) => dialog.show(ctx, self),
            Dialog::Settings => self.settings.dialog(ctx),
            Dialog::Help(page) => help::show(ctx, page, self.current().map(|position| &CATALOGUE[position])),
        };
        // One dialog may have opened another.
        self.dialog = stays.then_some(dialog).or(self.dialog.take());
        if !stays {
            ctx.request_repaint();
        }
    }

    /// Work is kept after every action, so a crash loses nothing. Drags and mere pointing wait.
    fn keep(&mut self, ctx: &Context) {
        let acted =
            |event: &Event| !matches!(event, Event::PointerMoved(_) | Event::MouseMoved(_) | Event::MouseWheel { .. });
        self.touched |= ctx.input(|input| input.raw.events.iter().any(acted));
        if !ctx.input(|input| input.pointer.any_down()) && std::mem::take(&mut self.touched) {
            self.store.keep(&mut self.settings_file, save::pretty(&self.settings));
            self.store.keep(&mut self.lecture_file, self.lecture.write());
            self.keep_current();
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        if !fonts::are_ready(ctx) {
            return ctx.request_repaint();
        }
        if let Some(hall) = &mut self.hall {
            if !hall.show(ui, self.settings.look()) {
                self.hall = None;
            }
            return;
        }
        if !self.settings.apply(ctx, self.exposure.is_some()) {
            return ctx.request_repaint();
        }
        self.problems.extend(self.store.failure());
        self.receive(ui);
        if let Some(command) = Command::typed(ui) {
            self.run(command);
        }
        let current = self.current();
        let (top, rest) = frame::under_top_bar(ui.max_rect());
        let mut command = None;
        if let Some(position) = current {
            let topic = &mut *self.topics[position].0;
            self.metronome.drive(ctx, topic.page().track());
            let before = topic.page().track().end();
            command = frame::page(ui, rest, topic);
            // A background search makes its move with no input.
            self.touched |= topic.page().track().end() != before;
            // A move made after the stage was drawn shows in the next frame.
            self.metronome.notice(ctx, topic.page().track());
            let stage = frame::stage_in(rest, topic.page());
            if let Some(picture) = self.exposure.as_mut().and_then(|exposure| exposure.develop(ctx, stage)) {
                let dialog =
                    picture.map(|picture| Dialog::Picture(PictureDialog::new(ctx, &picture, CATALOGUE[position].id)));
                (self.dialog, self.exposure) = (dialog.map_err(|problem| self.problems.push(problem)).ok(), None);
            }
        } else if let Some(position) = home::show(&mut stage::part(ui, "home", rest)) {
            self.show_topic(Some(position));
            ctx.request_repaint();
        }
        let open = current.map(|position| (&CATALOGUE[position], &mut self.topics[position].0));
        command = frame::top_bar(ui, top, open).or(command);
        if let Some(command) = command {
            self.run(command);
            ctx.request_repaint();
        }
        self.run_errand(ctx);
        self.dialogs(ctx);
        self.toast.take_if(|_| self.exposure.is_some());
        frame::toast(ctx, &mut self.toast);
        frame::drop_hint(ctx);
        self.keep(ctx);
    }
}
