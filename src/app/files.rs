//! Opening, saving, renaming and deleting. Whatever one of them replaces goes to the history.

use std::path::{Path, PathBuf};

use super::document::{self, Document, cannot_open};
use super::lectures::LecturesDialog;
use super::reload::Watch;
use super::store::Text;
use super::{App, Dialog, history};
use crate::exercise::Record;
use crate::file_name::{file_name, name_of};
use crate::lecture::{Draft, Lecture};
use crate::platform::{self, Job, Platform};
use crate::timeline::save;
use crate::topic::{History, Work};
use crate::ui::destination::{Destination, path_field, with_extension};
use crate::ui::prelude::*;
use crate::ui::widgets::FileAction;

/// Where a document comes from, and what it is called there.
#[derive(Clone, PartialEq)]
pub struct Source {
    /// As a sentence would give it.
    pub label: String,
    /// For a designer's design. A file in the history has its own name inside it.
    pub name: Option<String>,
    /// An example has none.
    pub path: Option<PathBuf>,
}

impl Source {
    pub fn file(path: &Path) -> Self {
        Self::named(&name_of(path), Some(path.to_owned()))
    }

    pub fn named(name: &str, path: Option<PathBuf>) -> Self {
        Self { label: quote(name), name: Some(name.to_owned()), path }
    }
}

#[derive(Clone)]
pub struct Opening(Platform, pub Source);

impl PartialEq for Opening {
    fn eq(&self, other: &Self) -> bool {
        self.1 == other.1
    }
}

pub type Opener = Job<Opening, Result<Document, Refusal>>;

pub fn opener() -> Opener {
    Job::brief(|Opening(platform, source), worker| {
        source.path.iter().for_each(|path| worker.answer(Document::at(platform, path)));
    })
}

impl App {
    /// Opens a save. If it cannot be opened, the window says why and the work stays as it is.
    pub fn open(&mut self, path: &Path) {
        self.take_up(Source::file(path), Document::at(&self.store.platform, path));
    }

    /// The same in the background, since a long save takes a while to replay.
    pub(super) fn start_opening(&mut self, source: Source) {
        self.toast.tell(format!("Opening {}…", source.label));
        self.opener.cancel();
        self.opener.ask(&self.jobs, Opening(self.store.platform.clone(), source));
        self.jobs.wait_briefly();
    }

    pub(super) fn take_up(&mut self, source: Source, document: Result<Document, Refusal>) {
        let has_replaced = match document {
            Ok(Document::Lecture(lecture)) => {
                self.watch = source.path.as_ref().and_then(|path| Watch::of(&self.store.platform, path, &lecture));
                let has_replaced = self.take_up_lecture(lecture);
                self.dialog = Some(Dialog::Lectures(Box::new(LecturesDialog::new(None))));
                has_replaced
            }
            Ok(Document::Work(work)) => self.take_up_work(work, &source),
            Ok(Document::Progress(record)) => {
                self.dialog = None;
                self.take_up_progress(record, &format!("opening {}", source.label))
            }
            Err(refusal) => {
                self.toast = Default::default();
                let what = source.path.map_or(source.label, |path| self.store.platform.describe(&path));
                return self.problems.push(cannot_open(&what, &refusal));
            }
        };
        let aside = if has_replaced { " What it replaced is under Open, in History." } else { "" };
        self.toast.tell(format!("Opened {}.{aside}", source.label));
    }

    /// Returns whether there was anything of the user's own for it to replace.
    fn take_up_work(&mut self, mut work: Work, source: &Source) -> bool {
        source.name.iter().for_each(|name| work.set_name(name));
        let (entry, new, at) = (work.entry, work.snapshot(History::Kept), self.position_of(work.entry));
        let (mut old, origin) = (
            std::mem::replace(&mut self.topics[at].work, work),
            self.topics[at].origin.replace((new.clone(), source.path.clone())),
        );
        // What is still to be had where it came from is not kept, or browsing would push the user's own work out.
        let is_there = |path: &Option<PathBuf>| path.as_ref().is_none_or(|path| self.store.platform.exists(path));
        let others = [
            Some(new),
            Some(Work::new(entry).snapshot(History::Kept)),
            origin.filter(|it| is_there(&it.1)).map(|it| it.0),
        ];
        let was = old.snapshot(History::Kept);
        let is_own = !others.iter().flatten().any(|other| other.is_like(&was));
        if is_own {
            let name = old
                .design()
                .map(|it| it.name)
                .filter(|name| !name.is_empty())
                .map_or(String::new(), |name| format!(" with {}", quote(&name)));
            let label = format!("{}{name}, before opening {}", entry.title, source.label);
            history::remember(&self.store, entry.id, &label, document::text_of(&mut old));
        }
        self.show_topic(Some(entry));
        self.dialog = None;
        is_own
    }

    /// Makes it the user's own. Returns whether the one that it replaces has gone to the history.
    pub(super) fn take_up_lecture(&mut self, lecture: Lecture) -> bool {
        if lecture == self.draft.now.lecture {
            return false;
        }
        let old = std::mem::replace(&mut self.draft, Draft::new(lecture)).now.lecture;
        let is_own = !old.steps.is_empty() && !Lecture::ready().contains(&old);
        if is_own {
            let label = format!("Your lecture {}, before another took its place", quote(&old.title));
            history::remember(&self.store, save::LECTURE, &label.replace(" “”", ""), document::text_of_lecture(&old));
        }
        self.touched = true;
        is_own
    }

    /// Returns whether the progress that it replaces has gone to the history.
    pub(super) fn take_up_progress(&mut self, record: Record, why: &str) -> bool {
        let old = std::mem::replace(&mut self.cx.learner.record, record);
        let is_own = old != Record::default() && old != self.cx.learner.record;
        if is_own {
            let label = format!("Your progress in the course, before {why}");
            history::remember(&self.store, save::COURSE, &label, Box::new(move || save::pretty(&old)));
        }
        self.touched = true;
        is_own
    }

    /// Returns whether it was written. `listed` says where to find it again, if it is among the saves.
    pub(super) fn write_save(&mut self, destination: &mut Destination, path: &Path, text: Text, listed: &str) -> bool {
        let (platform, name, text) = (self.store.platform.clone(), quote(&name_of(path)), text());
        let old =
            platform.exists(path).then(|| platform.read_text(path).and_then(|old| Document::read(&old).map(|_| old)));
        if let Some(Err(refusal)) = &old {
            let advice = "Baize will not write over a file that it cannot open, so choose another name.";
            destination.refuse(format!("{name} exists already. {refusal} {advice}"));
            return false;
        }
        if let Err(error) = platform::check_size(text.len()) {
            destination.refuse(format!("Baize could not open that file again, since {error}."));
            return false;
        }
        if !destination.is_agreed(path) || !destination.write(path, text.as_bytes(), &mut self.toast) {
            return false;
        }
        let old = old.and_then(Result::ok).filter(|old| *old != text);
        let aside = if old.is_some() { " The old one is under Open, in History." } else { "" };
        if let Some(old) = old {
            let label = format!("“{}”, before it was saved over", name_of(path));
            history::remember(&self.store, history::FILES, &label, Box::new(|| old));
        }
        let listed = if path.parent() == Some(&self.store.saves_folder()) { listed } else { "" };
        let verb = if destination.is_download(path) { "Downloaded" } else { "Saved" };
        self.toast.tell(format!("{verb} {name}.{listed}{aside}"));
        self.saved.look_again();
        true
    }

    pub(super) fn act_on_file(&mut self, action: FileAction, path: PathBuf) {
        let name = name_of(&path);
        match action {
            FileAction::Rename => self.renaming = Some(RenameDialog { typed: name, path, refusal: None, fresh: true }),
            FileAction::Delete => match history::take(&self.store, &path, &format!("“{name}”, deleted")) {
                Ok(()) => self.toast.tell(format!("Deleted {}. For now it is under Open, in History.", quote(&name))),
                Err(error) => self.problems.push(format!("Baize could not delete {}: {error}.", quote(&name))),
            },
        }
        self.saved.look_again();
    }

    /// Hands over a save that is kept in the browser.
    pub(super) fn download(&mut self, path: &Path) {
        let platform = &self.store.platform;
        match platform.read_text(path) {
            Ok(text) => {
                _ = platform.write(&platform.home().join(path.file_name().unwrap_or_default()), text.as_bytes())
            }
            Err(refusal) => self.problems.push(cannot_open(&platform.describe(path), &refusal)),
        }
    }

    /// Moves a file from the history to the saves, under its old name or else one that is free.
    pub(super) fn put_back(&mut self, from: &Path, name: &str) {
        let (platform, folder) = (&self.store.platform, self.store.saves_folder());
        let names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
        let to = names
            .map(|name| with_extension(folder.join(file_name(&name)), "ron"))
            .find(|path| !platform.exists(path))
            .unwrap_or_default();
        match platform.make_folder(&folder).and_then(|()| platform.rename(from, &to)) {
            Ok(()) => self.toast.tell(format!("{} is among your saves again.", quote(&name_of(&to)))),
            Err(error) => self.problems.push(format!("Baize could not put {} back: {error}.", quote(name))),
        }
        self.saved.look_again();
    }

    fn rename(&mut self, from: &Path, name: &str) -> Result<(), Refusal> {
        let (old, to) = (name_of(from), with_extension(from.with_file_name(file_name(name)), "ron"));
        // Some systems take names that differ only in case for the same.
        let is_taken = |(other, file, _): (&str, &platform::FileInfo, _)| {
            file.path != from && other.to_lowercase() == name_of(&to).to_lowercase()
        };
        Refusal::unless(!self.saved.list().any(is_taken), format!("There is already a file called {}.", quote(name)))?;
        self.store
            .platform
            .rename(from, &to)
            .map_err(|error| Refusal::new(format!("Baize could not rename it: {error}.")))?;
        self.saved.look_again();
        for topic in &mut self.topics {
            topic.work.visit(&mut |_, part| {
                if part.name() == old {
                    part.set_name(&name_of(&to));
                }
            });
        }
        Ok(())
    }
}

pub struct RenameDialog {
    path: PathBuf,
    typed: String,
    refusal: Option<Refusal>,
    fresh: bool,
}

impl RenameDialog {
    /// Returns whether the dialog stays open.
    pub fn show(&mut self, ctx: &Context, app: &mut App) -> bool {
        let mut is_done = false;
        let open = dialog::show(ctx, "Rename", 480.0, |ui| {
            let entered = path_field(ui, "The new name", &mut self.typed, &mut self.fresh);
            self.refusal.iter().for_each(|refusal| prose::plain_note(ui, Tone::Bad, &refusal.to_string()));
            let name = self.typed.trim();
            if (Button::primary("Rename it").enabled(!name.is_empty()).pressed(ui) || entered) && !name.is_empty() {
                self.refusal = app.rename(&self.path, name).err();
                (is_done, self.fresh) = (self.refusal.is_none(), true);
            }
        });
        open && !is_done
    }
}

/// Returns whether the dialog for saving the topic on screen stays open.
pub fn save_dialog(ctx: &Context, destination: &mut Destination, app: &mut App) -> bool {
    let Some(at) = app.current() else { return false };
    let (mut wanted, is_design) = (None, app.topics[at].work.entry.collection.is_some());
    let listed = if is_design { " It is listed in the Collection, under this name." } else { "" };
    let open = dialog::show(ctx, "Save", 560.0, |ui| {
        prose::show(
            ui,
            &format!("Baize resumes your work by itself. A save is a copy to come back to, or to pass on.{listed}"),
        );
        wanted = destination.show(ui, "Save a copy");
    });
    let Some(path) = wanted else { return open };
    let work = &mut app.topics[at].work;
    let was = work.name();
    work.set_name(&name_of(&path));
    let text = document::text_of(work);
    let is_written = app.write_save(destination, &path, text, listed);
    if !is_written {
        app.topics[at].work.set_name(&was);
    }
    ctx.request_repaint();
    !is_written
}
