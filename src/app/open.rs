//! The Open dialog: saves, history and examples. It works without the system's file chooser, which some Linux
//! desktops lack.

use std::path::PathBuf;

use super::document::Document;
use super::files::Source;
use super::history::{self, Remembered};
use super::saved::Contents;
use super::{App, link};
use crate::topics::CATALOGUE;
use crate::ui::destination::{Chooser, path_field, path_of, with_extension};
use crate::ui::prelude::*;
use crate::ui::widgets::FileAction;

const ROW: f32 = 42.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
enum Tab {
    #[default]
    Saves,
    History,
    Examples,
}

enum Choice {
    Open(Source),
    /// It may be cards, as a dropped file may.
    Picked(PathBuf),
    Link(String),
    Download(PathBuf),
    Example(&'static str, &'static str),
    Act(FileAction, PathBuf),
    PutBack(PathBuf, String),
}

pub struct OpenDialog {
    /// With none, it asks only for a file or a link.
    tab: Option<Tab>,
    history: Vec<Remembered>,
    now: jiff::ZonedDateTime,
    typed: String,
    chooser: Chooser,
    fresh: bool,
}

/// A row with its name, and a button that opens it.
fn opening_row(ui: &mut Ui, name: &str, detail: &str, tone: Tone) -> bool {
    let pressed = Button::new("Open").about(name).pressed(ui);
    widgets::name_and_detail(ui, name, detail, tone);
    pressed
}

impl OpenDialog {
    pub fn new(app: &mut App) -> Self {
        app.store.wait();
        let tab = if app.saved.list().next().is_some() { Tab::Saves } else { Tab::Examples };
        Self {
            tab: Some(tab),
            history: Vec::new(),
            now: app.store.platform.now(),
            typed: String::new(),
            chooser: Chooser::default(),
            fresh: true,
        }
    }

    pub fn without_lists(self) -> Self {
        Self { tab: None, ..self }
    }

    fn date(&self, when: jiff::Timestamp) -> String {
        let when = when.to_zoned_datetime(self.now.time_zone().clone());
        when.strftime(if when.date() == self.now.date() { "Today, %H:%M:%S" } else { "%-d %b %Y, %H:%M" }).to_string()
    }

    fn saves(&self, ui: &mut Ui, app: &mut App) -> Option<Choice> {
        let downloads = !app.store.platform.has_paths();
        let mut saves: Vec<_> = app.saved.list().collect();
        saves.sort_by_key(|(_, file, _)| std::cmp::Reverse(file.modified));
        if saves.is_empty() {
            prose::show(ui, "None yet. **Save** makes a named copy of the topic that you are in.");
        }
        saves.into_iter().fold(None, |chosen, (name, file, contents)| {
            let row = widgets::row(ui, ROW, |ui| {
                let (what, tone) = match contents {
                    Some(Contents::Work(entry, _)) => (entry.title.to_owned(), Tone::Quiet),
                    Some(Contents::Lecture(..)) => ("A lecture".to_owned(), Tone::Quiet),
                    Some(Contents::Progress) => ("Progress in the course".to_owned(), Tone::Quiet),
                    Some(Contents::Unreadable(refusal)) => (format!("Cannot be opened. {refusal}"), Tone::Bad),
                    None => ("…".to_owned(), Tone::Quiet),
                };
                let act = widgets::file_buttons(ui, name).map(|action| Choice::Act(action, file.path.clone()));
                let download = downloads && Button::icon(Icon::Save, "Download").about(name).pressed_with_tip(ui);
                let act = download.then(|| Choice::Download(file.path.clone())).or(act);
                let detail = format!("{what} · {}", self.date(file.modified));
                opening_row(ui, name, &detail, tone).then(|| Choice::Open(Source::file(&file.path))).or(act)
            });
            row.or(chosen)
        })
    }

    fn history(&self, ui: &mut Ui) -> Option<Choice> {
        let about = "Work that was replaced, and saves that were deleted or saved over";
        prose::note(ui, Tone::Quiet, &format!("{about}: the last {} of each kind.", history::MOST_KEPT));
        self.history.iter().fold(None, |chosen, Remembered { label, when, path, was_called }| {
            let source =
                || Source { label: "work from History".to_owned(), name: was_called.clone(), path: Some(path.clone()) };
            let row = widgets::row(ui, ROW, |ui| {
                let put_back = was_called.clone().filter(|name| Button::new("Put back").about(name).pressed(ui));
                let opened = opening_row(ui, label, &self.date(*when), Tone::Quiet).then(|| Choice::Open(source()));
                opened.or(put_back.map(|name| Choice::PutBack(path.clone(), name)))
            });
            row.or(chosen)
        })
    }

    fn lists(&mut self, ui: &mut Ui, mut tab: Tab, app: &mut App) -> Option<Choice> {
        let (tabs, mut chosen) =
            ([(Tab::Saves, "Your saves"), (Tab::History, "History"), (Tab::Examples, "Examples")], None);
        if let Some(other) = widgets::choice(ui, &tab, tabs) {
            (tab, self.tab, self.history) = (other, Some(other), history::list(&app.store));
        }
        dialog::list(ui, tab, 185.0, |ui| match tab {
            Tab::Saves => chosen = self.saves(ui, app),
            Tab::History => chosen = self.history(ui),
            Tab::Examples => {
                for (entry, &(title, text)) in
                    CATALOGUE.iter().flat_map(|it| it.examples.iter().map(move |example| (it, example)))
                {
                    let row = widgets::row(ui, ROW, |ui| {
                        opening_row(ui, title, entry.title, Tone::Quiet).then_some(Choice::Example(title, text))
                    });
                    chosen = row.or(chosen.take());
                }
            }
        });
        chosen
    }

    /// Returns whether the dialog stays open.
    pub fn show(&mut self, ctx: &Context, app: &mut App) -> bool {
        let (mut chosen, folder, platform) = (None, app.store.saves_folder(), app.store.platform.clone());
        let open = dialog::show(ctx, "Open", 680.0, |ui| {
            chosen = self.tab.and_then(|tab| self.lists(ui, tab, app));
            let (label, browse) = match platform.has_paths() {
                true if self.tab.is_none() => ("The path of a file, or a link", "Browse…"),
                true => ("Or the path of a file, or a link", "Browse…"),
                false => (if self.tab.is_none() { "A link" } else { "Or a link" }, "Open a file…"),
            };
            // A keyboard on the screen would cover the list.
            self.fresh &= !ui.input(|input| input.has_touch_screen());
            let entered = path_field(ui, label, &mut self.typed, &mut self.fresh);
            ui.horizontal(|ui| {
                let (typed, is_link) =
                    (path_of(&platform, &self.typed, &folder), link::is_link(&self.typed) || !platform.has_paths());
                let verb = if is_link { "Open the link" } else { "Open the file" };
                let typed =
                    (Button::primary(verb).enabled(typed.is_some()).pressed(ui) || entered).then_some(typed).flatten();
                let picked =
                    self.chooser.show(ui, Button::new(browse), |chosen| platform.choose(&folder, "ron", None, chosen));
                let typed = typed.map(|path| match platform.exists(&path) {
                    _ if is_link => Choice::Link(self.typed.clone()),
                    true => Choice::Open(Source::file(&path)),
                    false => Choice::Open(Source::file(&with_extension(path, "ron"))),
                });
                chosen = picked.map(Choice::Picked).or(typed).or(chosen.take());
            });
            self.chooser.note(ui, &platform);
        });
        match chosen {
            Some(Choice::Open(source)) => app.start_opening(source),
            Some(Choice::Picked(path)) => return app.take_file(&path),
            Some(Choice::Link(text)) => return !app.follow(&text),
            Some(Choice::Download(path)) => app.download(&path),
            Some(Choice::Act(action, path)) => app.act_on_file(action, path),
            Some(Choice::PutBack(path, name)) => {
                app.put_back(&path, &name);
                self.tab = Some(Tab::Saves);
            }
            Some(Choice::Example(title, text)) => {
                app.take_up(Source::named(title, None), Document::read(text));
                return false;
            }
            None => {}
        }
        open
    }
}
