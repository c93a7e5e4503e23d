//! Opening and downloading the user's files.

use std::path::{Path, PathBuf};

use super::deleting::Unwanted;
use super::document::{Document, cannot_open, file_of};
use super::lectures::LecturesDialog;
use super::reload::Watch;
use super::rename::RenameDialog;
use super::replacing::{Newcomer, Replacement};
use super::{App, Dialog};
use crate::class::HOMEWORK;
use crate::file_name::name_of;
use crate::lecture::{Errand, Lecture};
use crate::platform::{self, FileBytes, Job, Platform};
use crate::store;
use crate::ui::prelude::*;
use crate::ui::widgets::FileAction;
use crate::work::Work;

/// Where a document comes from, and what it is called there.
#[derive(Clone, PartialEq)]
pub struct DocumentSource {
    /// As a sentence would give it.
    pub label: String,
    /// For a designer's design. A file in the history has its own name inside it.
    pub name: Option<String>,
    /// An example has none.
    pub path: Option<PathBuf>,
}

impl DocumentSource {
    pub fn file(path: &Path) -> Self {
        Self::named(&name_of(path), Some(path.to_owned()))
    }

    pub fn named(name: &str, path: Option<PathBuf>) -> Self {
        Self { label: quote(name), name: Some(name.to_owned()), path }
    }
}

#[derive(Clone)]
pub struct Opening(Platform, pub DocumentSource);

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
        self.take_up(DocumentSource::file(path), Document::at(&self.store.folder.platform, path));
    }

    /// The same in the background, since a long save takes a while to replay.
    pub(super) fn start_opening(&mut self, source: DocumentSource) {
        self.toast.tell(format!("Opening {}…", source.label));
        self.opener.cancel();
        let platform = &self.store.folder.platform;
        if let Some(path) = &source.path
            && Document::needs_an_errand(&**platform, path)
        {
            let errand = Errand::open(&self.ctx, platform, path);
            return self.once_made(errand, |app, lecture| app.take_up(source, lecture.map(Document::Lecture)));
        }
        self.opener.ask(&self.jobs, Opening(self.store.folder.platform.clone(), source));
        self.jobs.wait_briefly();
    }

    pub(super) fn take_up(&mut self, source: DocumentSource, document: Result<Document, Refusal>) {
        let (occasion, news) = (format!("opening {}", source.label), format!("Opened {}.", source.label));
        let newcomer = match document {
            Ok(Document::Lecture(lecture)) => {
                self.take_up_lecture(lecture, source.path.as_deref());
                return self.toast.tell(news);
            }
            Ok(Document::Work(work)) if work.entry.id == HOMEWORK => {
                self.shelve(work);
                return self.toast.tell(news);
            }
            Ok(Document::Work(mut work)) => {
                if let Some(name) = &source.name {
                    work.set_name(name);
                }
                Newcomer::Work(work, self.origin_of(source.path))
            }
            Ok(Document::Progress(mut record)) => {
                // A record in format 2 says nothing of the drills, so it must not clear them.
                if record.drills.is_empty() {
                    record.drills = self.cx.learner.record.drills.clone();
                }
                Newcomer::Progress(record)
            }
            Err(refusal) => {
                self.toast = Default::default();
                let what = source.path.map_or(source.label, |path| self.store.folder.platform.describe(&path));
                return self.problems.push(cannot_open(&what, &refusal));
            }
        };
        self.dialog = None;
        self.replace(Replacement { newcomer, occasion, news });
    }

    /// Where work that has just been opened can be had again.
    fn origin_of(&self, path: Option<PathBuf>) -> store::WorkSource {
        let folder = &self.store.folder;
        match path.filter(|path| folder.platform.has_paths() || path.starts_with(&folder.path)) {
            Some(path) => store::WorkSource::File(std::path::absolute(&path).unwrap_or(path).to_string_lossy().into()),
            None => store::WorkSource::Outside,
        }
    }

    /// Its documents join those that are here.
    fn shelve(&mut self, mut work: Work) {
        let (entry, at) = (work.entry, self.position_of(work.entry));
        self.cx.class.catch_up(&self.store);
        crate::class::pages::shelve(&mut work, &mut self.cx.class);
        self.topics[at].work = work;
        self.show_topic(Some(entry));
        self.dialog = None;
    }

    fn take_up_lecture(&mut self, lecture: Lecture, path: Option<&Path>) {
        self.watch = path.and_then(|path| Watch::of(&self.store.folder.platform, path, &lecture));
        match path.filter(|path| path.parent() != Some(&self.store.folder.saves())) {
            Some(path) => {
                self.lectures.take_in(&self.store, lecture, &std::path::absolute(path).unwrap_or(path.into()))
            }
            None => self.lectures.edit_a_copy(&self.store, lecture),
        }
        self.keeper.is_touched = true;
        (self.editor, self.dialog) = (None, Some(Dialog::Lectures(Box::new(LecturesDialog::after_opening()))));
    }

    pub(super) fn act_on_file(&mut self, action: FileAction, path: PathBuf) {
        match action {
            FileAction::Rename => self.renaming = Some(RenameDialog::new(path)),
            FileAction::Delete => self.delete(Unwanted::Save(path)),
        }
    }

    /// Hands over a save that is kept in the browser.
    pub(super) fn download(&mut self, path: PathBuf) {
        let platform = self.store.folder.platform.clone();
        let document = Document::at(&platform, &path);
        let as_stored = platform.read(&path).map(|bytes| vec![bytes.into()]);
        let deliver = move |app: &mut App, parts: Result<Vec<FileBytes>, Refusal>| {
            let to = platform.home().join(path.file_name().unwrap_or_default());
            if let Err(refusal) = parts.and_then(|parts| platform.write_parts(&to, &parts).map_err(platform::refusal)) {
                app.problems.push(format!("Baize could not download {}. {refusal}", platform.describe(&path)));
            }
        };
        // The stored file may only name its pictures, or hold pages that it does not show.
        let Ok(Document::Lecture(lecture)) = document else { return deliver(self, as_stored) };
        let errand = Errand::pass_on(&self.ctx, &lecture);
        self.once_made(errand, move |app, lecture| {
            deliver(app, lecture.and_then(|lecture| file_of(&lecture).parts().map_err(platform::refusal)))
        });
    }
}
