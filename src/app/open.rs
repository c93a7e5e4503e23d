//! The Open dialog: saves, history and examples. It works without the system's file chooser, which some Linux
//! desktops lack.

use std::path::PathBuf;

use super::deleting::Unwanted;
use super::document::Document;
use super::files::DocumentSource;
use super::history;
use super::rows::{ROW, date, opening_row};
use super::saved::SaveContents;
use super::{App, link};
use crate::file_name::with_extension;
use crate::platform::Revision;
use crate::store::history::Remembered;
use crate::topics::CATALOGUE;
use crate::ui::destination::{FileChooser, path_field, path_of};
use crate::ui::prelude::*;
use crate::ui::widgets::FileAction;

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
enum OpenList {
    #[default]
    Saves,
    History,
    Examples,
}

enum OpenChoice {
    Open(DocumentSource),
    /// It may be cards, as a dropped file may.
    Picked(PathBuf),
    Link(String),
    Download(PathBuf),
    Example(&'static str, &'static str),
    Act(FileAction, PathBuf),
    History(history::HistoryChoice),
}

pub struct OpenDialog {
    /// With none, it asks only for a file or a link.
    tab: Option<OpenList>,
    /// With the data folder's revision when it was listed.
    history: Option<(Revision, Vec<Remembered>)>,
    now: jiff::ZonedDateTime,
    typed: String,
    chooser: FileChooser,
    fresh: bool,
}

impl OpenDialog {
    pub fn new(app: &mut App) -> Self {
        app.store.wait();
        let tab = if app.saved.list().next().is_some() { OpenList::Saves } else { OpenList::Examples };
        Self {
            tab: Some(tab),
            history: None,
            now: app.store.folder.platform.now(),
            typed: String::new(),
            chooser: FileChooser::default(),
            fresh: true,
        }
    }

    pub fn without_lists(self) -> Self {
        Self { tab: None, ..self }
    }

    pub fn at_the_history(self) -> Self {
        Self { tab: Some(OpenList::History), ..self }
    }

    fn date(&self, when: jiff::Timestamp) -> String {
        date(when, &self.now)
    }

    fn saves(&self, ui: &mut Ui, app: &mut App) -> Option<OpenChoice> {
        let downloads = !app.store.folder.platform.has_paths();
        let mut saves: Vec<_> = app.saved.list().collect();
        saves.sort_by_key(|(_, file, _)| std::cmp::Reverse(file.modified));
        if saves.is_empty() {
            prose::show(ui, "You have no saves yet. In a topic, press **Save** to keep a copy of your work.");
        }
        saves.into_iter().fold(None, |chosen, (name, file, contents)| {
            let row = widgets::row(ui, ROW, |ui| {
                let (what, tone) = match contents {
                    Some(SaveContents::Work(entry, _)) => (entry.title.to_owned(), Tone::Quiet),
                    Some(SaveContents::Lecture(..)) => ("A lecture".to_owned(), Tone::Quiet),
                    Some(SaveContents::Progress) => ("Progress in the course".to_owned(), Tone::Quiet),
                    Some(SaveContents::Unreadable(refusal)) => (format!("Cannot be opened. {refusal}"), Tone::Bad),
                    None => ("…".to_owned(), Tone::Quiet),
                };
                let act = widgets::file_buttons(ui, name).map(|action| OpenChoice::Act(action, file.path.clone()));
                let download = downloads
                    && Button::icon(Icon::Save, "Download").captioned("Download").about(name).pressed_with_tip(ui);
                let act = download.then(|| OpenChoice::Download(file.path.clone())).or(act);
                let detail = format!("{what} · {}", self.date(file.modified));
                opening_row(ui, name, &detail, tone).then(|| OpenChoice::Open(DocumentSource::file(&file.path))).or(act)
            });
            row.or(chosen)
        })
    }

    fn history(&mut self, ui: &mut Ui, app: &App) -> Option<OpenChoice> {
        let folder = &app.store.folder;
        let revision = folder.platform.revision(&folder.path);
        if self.history.as_ref().is_none_or(|(listed_at, _)| *listed_at != revision) {
            self.history = Some((revision, history::list(folder)));
        }
        let (_, entries) = self.history.as_ref()?;
        history::rows(ui, entries, |when| self.date(when)).map(OpenChoice::History)
    }

    fn lists(&mut self, ui: &mut Ui, mut tab: OpenList, app: &mut App) -> Option<OpenChoice> {
        let (tabs, mut chosen) =
            ([(OpenList::Saves, "Your saves"), (OpenList::History, "History"), (OpenList::Examples, "Examples")], None);
        if let Some(other) = widgets::choice(ui, &tab, tabs) {
            (tab, self.tab) = (other, Some(other));
        }
        dialog::list(ui, tab, 185.0, |ui| match tab {
            OpenList::Saves => chosen = self.saves(ui, app),
            OpenList::History => chosen = self.history(ui, app),
            OpenList::Examples => {
                for (entry, &(title, text)) in
                    CATALOGUE.iter().flat_map(|it| it.examples.iter().map(move |example| (it, example)))
                {
                    let row = widgets::row(ui, ROW, |ui| {
                        opening_row(ui, title, entry.title, Tone::Quiet).then_some(OpenChoice::Example(title, text))
                    });
                    chosen = row.or(chosen.take());
                }
            }
        });
        chosen
    }

    /// Returns whether the dialog stays open.
    pub fn show(&mut self, ctx: &Context, app: &mut App) -> bool {
        let (mut chosen, folder, platform) = (None, app.store.folder.saves(), app.store.folder.platform.clone());
        let open = dialog::show(ctx, "Open", 680.0, |ui| {
            chosen = self.tab.and_then(|tab| self.lists(ui, tab, app));
            if self.tab.is_none() && !platform.has_paths() {
                prose::show(
                    ui,
                    "Press **Open a file…** to choose a file. If Markdown slides have pictures, drop the slides and the folder of pictures together on this page.",
                );
            }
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
                    _ if is_link => OpenChoice::Link(self.typed.clone()),
                    true => OpenChoice::Open(DocumentSource::file(&path)),
                    false => OpenChoice::Open(DocumentSource::file(&with_extension(path, "ron"))),
                });
                chosen = picked.map(OpenChoice::Picked).or(typed).or(chosen.take());
            });
            self.chooser.note(ui, &platform);
        });
        match chosen {
            Some(OpenChoice::Open(source) | OpenChoice::History(history::HistoryChoice::Open(source))) => {
                app.start_opening(source)
            }
            Some(OpenChoice::Picked(path)) => return app.take_file(&path),
            Some(OpenChoice::Link(text)) => return !app.follow(&text),
            Some(OpenChoice::Download(path)) => app.download(path),
            Some(OpenChoice::Act(action, path)) => app.act_on_file(action, path),
            Some(OpenChoice::History(history::HistoryChoice::Forget(paths))) => {
                app.delete(Unwanted::Entries(paths));
                ctx.request_repaint();
            }
            Some(OpenChoice::History(history::HistoryChoice::PutBack(path, name))) => {
                app.put_back(&path, &name);
                self.tab = Some(OpenList::Saves);
            }
            Some(OpenChoice::Example(title, text)) => {
                app.take_up(DocumentSource::named(title, None), Document::read(text));
                return false;
            }
            None => {}
        }
        open
    }
}
