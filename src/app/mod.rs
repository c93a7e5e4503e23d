//! The window: the shell round the topics, and the user's files.

#[cfg(target_arch = "wasm32")]
pub mod browser;
mod document;
mod export;
mod files;
mod gather;
mod help;
mod history;
mod home;
mod lectures;
mod link;
mod open;
mod picture;
mod receive;
mod reload;
mod saved;
mod settings;
mod store;
#[cfg(test)]
#[path = "../../tests/inside/mod.rs"]
mod tests;
mod top_bar;
mod uses;
#[cfg(not(target_arch = "wasm32"))]
pub mod window;
mod write;

use std::path::PathBuf;

use egui::Event;

use crate::exercise::{Day, Record, Showing};
use crate::lecture::{Draft, Lecture, Presentation, Screens};
use crate::platform::{Jobs, Platform};
use crate::timeline::save;
use crate::topic::{Entry, History, PageContext, Request, Snapshot, Work, frame};
use crate::topics::{self, CATALOGUE};
use crate::ui::commands::Command;
use crate::ui::destination::Destination;
use crate::ui::pace::Metronome;
use crate::ui::prelude::*;
use crate::ui::toast::Toast;
use crate::ui::widgets::FileAction;
use export::ExportDialog;
use files::{Opener, RenameDialog};
use lectures::LecturesDialog;
use open::OpenDialog;
use picture::{Exposure, PictureDialog};
use saved::Saved;
use settings::Settings;
use store::{Kept, Store};

/// The whole program, for eframe or a test harness to run.
pub struct App {
    store: Store,
    saved: Saved,
    settings: Settings,
    settings_file: Kept<Settings>,
    record_file: Kept<Record>,
    /// In the order of the catalogue.
    topics: Vec<OpenTopic>,
    /// For the page on screen, and which that is: its topic and its section.
    cx: PageContext,
    page: Option<(usize, usize)>,
    /// The user's own lecture.
    draft: Draft,
    lecture_file: Kept<Lecture>,
    /// Its pictures are kept apart, since they are large and seldom change.
    pictures_file: Kept<Lecture>,
    /// The file that it follows, if it is being written elsewhere.
    watch: Option<reload::Watch>,
    /// While a lecture is being given, it has the whole window.
    presentation: Option<Presentation>,
    dialog: Option<Dialog>,
    /// It stands in for any other dialog until it is done.
    renaming: Option<RenameDialog>,
    /// For the shell's own work, which goes on whatever the page.
    jobs: Jobs,
    opener: Opener,
    /// Things that went wrong, waiting to be read.
    problems: Vec<String>,
    toast: Toast,
    metronome: Metronome,
    /// A picture of the stage is being taken.
    exposure: Option<Exposure>,
    /// Input has arrived since the work was last kept.
    touched: bool,
    /// What a browser has been told to show after the `#`.
    address: Option<String>,
}

struct OpenTopic {
    work: Work,
    file: Kept<Snapshot>,
    /// What was last opened in it, and from which file.
    origin: Option<(Snapshot, Option<PathBuf>)>,
}

enum Dialog {
    Open(OpenDialog),
    Save(Destination),
    Export(ExportDialog),
    Picture(PictureDialog),
    Lectures(Box<LecturesDialog>),
    Write(Box<write::WriteDialog>),
    Gather(gather::GatherDialog),
    Settings,
    Help(help::HelpDialog),
}

fn today(platform: &Platform) -> Day {
    let now = platform.now();
    (now.timestamp().as_second() + i64::from(now.offset().seconds())).div_euclid(24 * 60 * 60) as Day
}

impl App {
    fn on(platform: Platform, ctx: &Context, data_folder: PathBuf) -> Self {
        let store = Store::new(platform.clone(), data_folder, ctx.clone());
        let mut problems = Vec::from_iter(store.company());
        let (settings, settings_file) = store.resume("settings", save::parse::<Settings>, &mut problems);
        let resume = |entry: &'static Entry| {
            let load = |text: &str| {
                Refusal::unless(save::topic(text)? == entry.id, "It holds another topic.")?;
                Work::read(entry, text)
            };
            let (work, mut file) = store.resume(&format!("resume/{}", entry.id), load, &mut problems);
            let mut work = work.unwrap_or_else(|| Work::new(entry));
            file.last = Some(work.snapshot(History::Kept));
            OpenTopic { work, file, origin: None }
        };
        let topics: Vec<OpenTopic> = CATALOGUE.iter().map(resume).collect();
        let (lecture, mut lecture_file) = store.resume("resume/lecture", Lecture::read, &mut problems);
        let (pictures, mut pictures_file) = store.resume("resume/lecture-pictures", Lecture::read, &mut problems);
        let files = pictures_file.last.insert(pictures.unwrap_or_default()).files.clone();
        let mut lecture: Lecture = lecture_file.last.insert(lecture.unwrap_or_default()).clone();
        lecture.files.extend(files);
        let settings = settings.unwrap_or_default().in_this_format();
        fonts::install(ctx);
        settings.look().install(ctx);
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // A finger that rests on a card would otherwise count as a tap, and could no longer drag it.
            options.input_options.max_click_duration = f64::INFINITY;
        });
        let mut cx = PageContext::new(ctx, topics::designs(), CATALOGUE);
        let (record, mut record_file) = store.resume(save::COURSE, save::parse::<Record>, &mut problems);
        cx.learner.today = today(&platform);
        match record {
            Some(record) => cx.learner.record = record,
            // Drills that were done before there was a course count towards it.
            None => topics.iter().flat_map(|it| it.work.drilled()).for_each(|(kind, is_right)| {
                cx.learner.note(kind, None, if is_right { Showing::Unaided } else { Showing::Missed })
            }),
        }
        record_file.last = Some(cx.learner.record.clone());
        let mut app = Self {
            saved: Saved::new(platform, store.saves_folder(), ctx.clone()),
            store,
            settings,
            settings_file,
            record_file,
            topics,
            jobs: cx.jobs.another(),
            cx,
            page: None,
            draft: Draft::new(lecture),
            lecture_file,
            pictures_file,
            watch: None,
            presentation: None,
            dialog: None,
            renaming: None,
            opener: files::opener(),
            problems,
            toast: Toast::default(),
            metronome: Metronome::default(),
            exposure: None,
            touched: false,
            address: None,
        };
        app.list_tables();
        app
    }

    fn position_of(&self, entry: &Entry) -> usize {
        CATALOGUE.iter().take_while(|other| other.id != entry.id).count()
    }

    /// The position in the catalogue of the topic on screen. With none, the gallery is.
    fn current(&self) -> Option<usize> {
        topics::find(self.settings.topic.as_deref()?).ok().map(|entry| self.position_of(entry))
    }

    fn work(&mut self) -> Option<&mut Work> {
        self.current().map(|at| &mut self.topics[at].work)
    }

    fn keep_topic(&mut self, at: usize) {
        let OpenTopic { work, file, .. } = &mut self.topics[at];
        self.store.keep(file, &work.snapshot(History::Kept), || document::text_of(work));
    }

    fn show_topic(&mut self, entry: Option<&Entry>) {
        self.current().into_iter().for_each(|at| self.keep_topic(at));
        self.settings.topic = entry.map(|entry| entry.id.to_owned());
        self.cx.sender = None;
        self.touched = true;
        self.list_tables();
    }

    /// Opens a topic at whatever the course has next there.
    fn study(&mut self, entry: &Entry) {
        let (at, record) = (self.position_of(entry), &mut self.cx.learner.record);
        self.topics[at].work.study(record);
        record.studying = entry.unit.map(|_| entry.id.to_owned()).or(record.studying.take());
        self.show_topic(Some(entry));
    }

    fn list_tables(&mut self) {
        let on_tables = self.topics.iter().filter_map(|it| Some((it.work.entry.title, it.work.design()?))).collect();
        self.cx.change_designs(|designs| designs.on_tables = on_tables);
    }

    fn run(&mut self, ctx: &Context, command: Command) {
        let (platform, saves) = (self.store.platform.clone(), self.store.saves_folder());
        match (command, self.work()) {
            (Command::Home, _) => self.show_topic(None),
            (Command::Open, _) => self.dialog = Some(Dialog::Open(OpenDialog::new(self))),
            (Command::Save, work) => {
                self.dialog = work.map(|work| {
                    Dialog::Save(Destination::new(&platform, saves, "", work.entry.title, "ron").named(&work.name()))
                })
            }
            (Command::Export, work) => {
                self.dialog = work.map(|work| Dialog::Export(ExportDialog::new(&platform, work)))
            }
            (Command::Settings, _) => self.dialog = Some(Dialog::Settings),
            (Command::Help, work) => self.dialog = Some(Dialog::Help(help::HelpDialog::about(work.map(|it| it.entry)))),
            (Command::ZoomIn, _) => self.settings.step_zoom(1),
            (Command::ZoomOut, _) => self.settings.step_zoom(-1),
            (Command::ZoomReset, _) => self.settings.zoom_percent = 100,
            (Command::Present, Some(_)) => self.present(ctx, false),
            (Command::Present | Command::Lectures, work) => {
                self.dialog = Some(Dialog::Lectures(Box::new(LecturesDialog::new(work))))
            }
            (_, work) => work.into_iter().for_each(|work| work.obey(command)),
        }
    }

    fn ask_for_a_file(&mut self) {
        self.dialog = Some(Dialog::Open(OpenDialog::new(self).without_lists()));
    }

    /// Does what the page has asked for.
    fn answer_page(&mut self, ctx: &Context) {
        for request in std::mem::take(&mut self.cx.requests) {
            ctx.request_repaint();
            match request {
                Request::Save => self.run(ctx, Command::Save),
                Request::OpenFile => self.ask_for_a_file(),
                Request::Print => {
                    self.run(ctx, Command::Export);
                    if let Some(Dialog::Export(dialog)) = &mut self.dialog {
                        dialog.prefer(crate::print::Form::BoxCrib);
                    }
                }
                Request::Write(output) => {
                    self.dialog = Some(Dialog::Write(Box::new(write::WriteDialog::new(&self.store.platform, output))))
                }
                Request::Gather => self.dialog = Some(Dialog::Gather(Default::default())),
                Request::Link(text) => {
                    let site = self.store.platform.site().unwrap_or_else(|| self.settings.site.clone());
                    let copied =
                        save::topic(&text).and_then(|topic| link::copy(ctx, &site, &topic, &text, &mut self.toast));
                    self.problems.extend(copied.err().map(|refusal| refusal.to_string()));
                }
                Request::Tell(news) => self.toast.tell(news),
                Request::Open(entry) => self.show_topic(Some(entry)),
                Request::Study(entry) => self.study(entry),
                Request::StartAfresh => _ = self.take_up_progress(Record::default(), "starting afresh"),
                Request::Rename(path) => self.act_on_file(FileAction::Rename, path),
                Request::Delete(path) => self.act_on_file(FileAction::Delete, path),
                Request::Send(purpose, design) => {
                    let taker =
                        self.topics.iter_mut().find_map(|it| it.work.accept(purpose, &design).then_some(it.work.entry));
                    let sender = self.work().map(|work| work.entry);
                    if let Some(taker) = taker {
                        self.show_topic(Some(taker));
                        self.cx.sender = sender.filter(|sender| sender.id != taker.id);
                    }
                }
                Request::Replaced(what) => {
                    // What was last kept is from before this frame.
                    self.touched = true;
                    let Some(OpenTopic { work, file: Kept { last: Some(before), .. }, .. }) =
                        self.current().map(|at| &self.topics[at])
                    else {
                        continue;
                    };
                    let (label, before) = (format!("{}, before {what}", work.entry.title), before.clone());
                    history::remember(&self.store, work.entry.id, &label, Box::new(move || before.text()));
                }
            }
        }
        if let Some(saved) = self.cx.take_wish_for_designs().then(|| self.saved.new_designs()).flatten() {
            self.cx.change_designs(|designs| designs.saved = saved);
            ctx.request_repaint();
        }
    }

    fn dialogs(&mut self, ctx: &Context) {
        if !self.problems.is_empty() {
            let mut read = false;
            let open = dialog::show(ctx, "There is a problem", 560.0, |ui| {
                self.problems.iter().for_each(|problem| prose::plain_note(ui, Tone::Bad, problem));
                read = Button::primary("Carry on").pressed(ui);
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
            Dialog::Open(dialog) => dialog.show(ctx, self),
            Dialog::Save(destination) => files::save_dialog(ctx, destination, self),
            Dialog::Export(dialog) => {
                let work = self.current().map(|at| &mut self.topics[at].work);
                let stays = work.is_some_and(|work| dialog.show(ctx, work, &mut self.settings.site, &mut self.toast));
                self.exposure = dialog.wants_picture.then(Exposure::default);
                stays
            }
            Dialog::Picture(dialog) => dialog.show(ctx, &mut self.toast),
            Dialog::Lectures(dialog) => dialog.show(ctx, self),
            Dialog::Write(dialog) => dialog.show(ctx, &self.jobs, &mut self.toast),
            Dialog::Gather(dialog) => {
                let stays = dialog.show(ctx, &self.store.platform);
                dialog.files.take().zip(self.work()).into_iter().for_each(|(files, work)| work.offer_files(files));
                stays
            }
            Dialog::Settings => self.settings.dialog(ctx),
            Dialog::Help(dialog) => help::show(ctx, dialog, self.work().map(|work| work.entry)),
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
            let (settings, lecture) = (self.settings.clone(), &self.draft.now.lecture);
            self.store.keep(&mut self.settings_file, &self.settings, || Box::new(move || save::pretty(&settings)));
            let record = self.cx.learner.record.clone();
            self.store.keep(&mut self.record_file, &self.cx.learner.record, || Box::new(move || save::pretty(&record)));
            let steps = Lecture { title: lecture.title.clone(), ..Lecture::of(lecture.steps.clone()) };
            let pictures = Lecture { files: lecture.files.clone(), ..Lecture::default() };
            self.store.keep(&mut self.pictures_file, &pictures, || document::text_of_lecture(&pictures));
            self.store.keep(&mut self.lecture_file, &steps, || document::text_of_lecture(&steps));
            self.current().into_iter().for_each(|at| self.keep_topic(at));
        }
    }

    /// Nothing computes for a page that nobody is looking at.
    fn look_at(&mut self, page: Option<(usize, usize)>) {
        if std::mem::replace(&mut self.page, page) != page {
            self.cx.jobs.interrupt();
        }
    }

    fn topic(&mut self, ui: &mut Ui, rect: Rect, at: usize) -> Option<Command> {
        let (ctx, work) = (&ui.ctx().clone(), &mut self.topics[at].work);
        self.metronome.drive(ctx, work.track());
        let before = work.track().end();
        let command = frame::page(ui, rect, work, &mut self.cx);
        // A background search makes its move with no input.
        self.touched |= work.track().end() != before;
        // A move made after the stage was drawn shows in the next frame.
        self.metronome.notice(ctx, work.track());
        if let Some(picture) = self.exposure.as_mut().and_then(|it| it.develop(ctx, frame::stage_in(rect, work))) {
            let dialog =
                picture.map(|it| Dialog::Picture(PictureDialog::new(ctx, &self.store.platform, it, work.entry.id)));
            (self.dialog, self.exposure) = (dialog.map_err(|problem| self.problems.push(problem)).ok(), None);
        }
        command
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        if !fonts::are_ready(ctx) {
            return ctx.request_repaint();
        }
        dialog::ignore_held_keys(ctx);
        self.saved.end_frame();
        self.attend_to_browser(ctx);
        self.reload(ctx);
        if self.presentation.is_some() {
            self.look_at(None);
            let (look, screens) = (
                self.settings.look(),
                Screens { platform: &self.store.platform, room: &mut self.settings.room_screen },
            );
            self.presentation.take_if(|presentation| !presentation.show(ui, look, screens));
            return self.keep(ctx);
        }
        if !self.settings.apply(ctx, self.exposure.is_some()) {
            return ctx.request_repaint();
        }
        self.problems.extend(self.store.failure());
        self.receive(ui);
        Command::typed(ui).into_iter().for_each(|command| self.run(ctx, command));
        let (top, rest) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + frame::BAR_HEIGHT);
        let (current, mut command) = (self.current(), None);
        (self.cx.learner.today, self.cx.learner.is_asked) = (today(&self.store.platform), self.settings.asks_first);
        self.look_at(current.map(|at| (at, self.topics[at].work.section())));
        if let Some(at) = current {
            command = self.topic(ui, rest, at);
        } else if let Some(choice) = home::show(&mut stage::part(ui, "home", rest), &self.cx.learner) {
            match choice {
                uses::Choice::Open(entry) => self.show_topic(Some(entry)),
                uses::Choice::Study(entry) => self.study(entry),
                uses::Choice::Section(entry, id) => {
                    self.show_topic(Some(entry));
                    let work = self.work().expect("it has just been shown");
                    work.go_to(work.sections().iter().position(|it| it.0 == id).expect("the entry names its own"));
                }
                uses::Choice::Lectures => command = Some(Command::Lectures),
            }
            ctx.request_repaint();
        }
        if let Some(command) = top_bar::show(ui, top, current.map(|at| &mut self.topics[at].work)).or(command) {
            self.run(ctx, command);
            ctx.request_repaint();
        }
        self.answer_page(ctx);
        self.dialogs(ctx);
        if self.exposure.is_some() {
            self.toast = Toast::default();
        }
        self.toast.show(ctx);
        receive::drop_hint(ctx);
        self.keep(ctx);
    }
}
