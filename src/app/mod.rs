//! The window: the shell round the topics, and the user's files.

pub mod any_job;
mod awaited;
#[cfg(target_arch = "wasm32")]
pub mod browser;
mod deleting;
mod dialogs;
mod document;
mod each_frame;
mod editing;
mod export;
mod files;
mod gather;
mod help;
mod history;
mod home;
mod keeping;
mod lectures;
mod legacy;
mod link;
mod open;
mod own_lectures;
mod picture;
mod receive;
mod reload;
mod rename;
mod replacing;
mod requests;
mod rows;
mod save;
mod saved;
mod settings;
#[cfg(test)]
#[path = "../../tests/inside/mod.rs"]
mod tests;
mod top_bar;
mod turning;
mod unkept;
mod uses;
#[cfg(not(target_arch = "wasm32"))]
pub mod window;
mod write;

use std::path::PathBuf;

use crate::course::{Day, LearnerRecord};
use crate::lecture::{Editor, LectureWarnings, Presentation};
use crate::page::PageContext;
use crate::platform::{Jobs, Platform};
use crate::store::{Kept, Store};
use crate::timeline::save as format;
use crate::topics::{self, CATALOGUE};
use crate::ui::in_order::InOrder;
use crate::ui::pace::Metronome;
use crate::ui::prelude::*;
use crate::ui::toast::Toast;
use awaited::Awaited;
use dialogs::Dialog;
use files::Opener;
use keeping::{Keeper, OpenTopic};
use own_lectures::OwnLectures;
use picture::Exposure;
use rename::RenameDialog;
use replacing::Replacing;
use saved::SavedFiles;
use settings::Settings;

/// The whole program, for eframe or a test harness to run.
pub struct App {
    ctx: Context,
    store: Store,
    keeper: Keeper,
    saved: SavedFiles,
    settings: Settings,
    settings_file: Kept<Settings>,
    record_file: Kept<LearnerRecord>,
    /// In the order of the catalogue.
    topics: Vec<OpenTopic>,
    /// For the page on screen, and which that is: its topic and its section.
    cx: PageContext,
    page: Option<(usize, usize)>,
    lectures: OwnLectures,
    /// The file that the open one follows, if it is being written elsewhere.
    watch: Option<reload::Watch>,
    /// Those of the lecture that is open.
    warnings: LectureWarnings,
    /// While there is one, it is the page on screen, in front of the topic or Home.
    editor: Option<Editor>,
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
    input: InOrder,
    metronome: Metronome,
    /// A picture of the stage is being taken.
    exposure: Option<Exposure>,
    replacing: Option<Replacing>,
    doomed: Option<deleting::Doomed>,
    awaited: Awaited,
    closing: unkept::WindowClosing,
    /// What a browser has been told to show after the `#`.
    address: Option<String>,
}

fn today(platform: &Platform) -> Day {
    let now = platform.now();
    (now.timestamp().as_second() + i64::from(now.offset().seconds())).div_euclid(24 * 60 * 60) as Day
}

impl App {
    fn on(platform: Platform, ctx: &Context, data_folder: PathBuf) -> Self {
        let waker = ctx.clone();
        let store = Store::new(platform.clone(), data_folder, move || waker.request_repaint());
        let settings = store.resume("settings", Settings::read);
        let mut problems = Vec::from_iter(settings.problem);
        let (mut settings_file, settings) = (settings.file, settings.value.unwrap_or_default());
        settings_file.last = Some(settings.clone());
        fonts::install(ctx);
        settings.look().install(ctx);
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // A finger that rests on a card would otherwise count as a tap, and could no longer drag it.
            options.input_options.max_click_duration = f64::INFINITY;
        });
        let mut cx = PageContext::new(ctx, topics::designs(), topics::syllabus());
        let (class, open) = (&mut cx.class, settings.open.clone());
        (class.scripts.open, class.plans.open, class.marks.open) = (open.answers, open.plan, open.marks);
        let topics: Vec<_> = CATALOGUE.iter().map(|it| OpenTopic::resume(&store, it, class, &mut problems)).collect();
        let record = store.resume(format::COURSE, LearnerRecord::read);
        problems.extend(record.problem);
        let (mut record_file, record) = (record.file, record.value);
        cx.learner.today = today(&platform);
        record_file.last = Some(record.clone().unwrap_or_default());
        match record {
            Some(record) => cx.learner.record = record,
            None => topics.iter().for_each(|topic| cx.learner.count_earlier(&topic.work.legacy.drills)),
        }
        let mut app = Self {
            ctx: ctx.clone(),
            saved: SavedFiles::new(platform, store.folder.saves(), ctx.clone()),
            lectures: OwnLectures::resume(&store, open.lecture),
            store,
            keeper: Keeper::default(),
            settings,
            settings_file,
            record_file,
            topics,
            jobs: cx.jobs.another(),
            cx,
            page: None,
            watch: None,
            warnings: LectureWarnings::new(ctx),
            editor: None,
            presentation: None,
            dialog: None,
            renaming: None,
            opener: files::opener(),
            problems,
            toast: Toast::default(),
            input: InOrder::default(),
            metronome: Metronome::default(),
            exposure: None,
            replacing: None,
            doomed: None,
            awaited: Awaited::default(),
            closing: Default::default(),
            address: None,
        };
        app.take_resumed_legacies();
        app.list_tables();
        if open.step_in_editor.is_some() {
            app.resume_editing(open.step_in_editor);
        }
        // Work that has been brought up from an earlier format is open, and the settings must say so.
        app.keep_all();
        app
    }
}
