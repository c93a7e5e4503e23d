//! The user's saves. Their names are known at once, and what they hold is read in the background, once for each
//! version of a file and only while a list of them is on show.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::document::Document;
use crate::Refusal;
use crate::file_name::name_of;
use crate::lecture::Lecture;
use crate::page::{NamedDesign, TopicEntry};
use crate::platform::{FileInfo, Job, Jobs, Platform, Worker};

pub enum SaveContents {
    /// With its design, if it is a designer's.
    Work(&'static TopicEntry, Option<NamedDesign>),
    /// With its summary.
    Lecture(Lecture, String),
    Progress,
    Unreadable(Refusal),
}

/// Some files, and the system that has them.
#[derive(Clone)]
pub struct FilesToRead(pub Platform, pub Arc<[FileInfo]>);

impl PartialEq for FilesToRead {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.1, &other.1)
    }
}

pub struct SavedFiles {
    platform: Platform,
    folder: PathBuf,
    /// Each with its name, by name.
    files: Vec<(String, FileInfo)>,
    contents: HashMap<FileInfo, SaveContents>,
    /// None when the folder must be looked at again.
    unread: Option<FilesToRead>,
    jobs: Jobs,
    job: Job<FilesToRead, (FileInfo, SaveContents)>,
    is_wanted: bool,
    /// The designs among them may have changed.
    has_news: bool,
}

fn read(FilesToRead(platform, files): &FilesToRead, worker: &Worker<(FileInfo, SaveContents)>) {
    for file in files.iter().take_while(|_| !worker.is_cancelled()) {
        let own = |design| NamedDesign { name: name_of(&file.path), file: Some(file.path.clone()), ..design };
        let contents = match Document::in_place(platform, &file.path) {
            Ok(Document::Work(work)) => {
                SaveContents::Work(work.entry, work.entry.collection.and(work.design()).map(own))
            }
            Ok(Document::Lecture(lecture)) => SaveContents::Lecture(lecture.clone(), lecture.summary()),
            Ok(Document::Progress(_)) => SaveContents::Progress,
            Err(refusal) => SaveContents::Unreadable(refusal),
        };
        worker.answer((file.clone(), contents));
    }
}

impl SavedFiles {
    pub fn new(platform: Platform, folder: PathBuf, ctx: egui::Context) -> Self {
        let (jobs, job) = (Jobs::new(move || ctx.request_repaint()), Job::brief(read));
        Self {
            platform,
            folder,
            files: Vec::new(),
            contents: HashMap::new(),
            unread: None,
            jobs,
            job,
            is_wanted: false,
            has_news: false,
        }
    }

    /// Files may have come, gone or changed.
    pub fn look_again(&mut self) {
        self.unread = None;
    }

    /// By name, each with its contents if they are known yet. Call it in every frame that shows them.
    pub fn list(&mut self) -> impl Iterator<Item = (&str, &FileInfo, Option<&SaveContents>)> + Clone {
        if self.unread.is_none() {
            self.files = self.platform.list(&self.folder).into_iter().map(|file| (name_of(&file.path), file)).collect();
            self.files.sort_by_cached_key(|(name, _)| name.to_lowercase());
            let mut known = std::mem::take(&mut self.contents);
            self.contents = self.files.iter().filter_map(|(_, file)| known.remove_entry(file)).collect();
            let unread = self.files.iter().map(|it| it.1.clone()).filter(|file| !self.contents.contains_key(file));
            self.job.ask(&self.jobs, self.unread.insert(FilesToRead(self.platform.clone(), unread.collect())).clone());
            self.jobs.wait_briefly();
            self.has_news = true;
        }
        let answers: Vec<_> = self.job.answers().into_iter().map(|it| it.1).collect();
        self.has_news |= answers.iter().any(|answer| matches!(answer.1, SaveContents::Work(_, Some(_))));
        self.contents.extend(answers);
        self.is_wanted = true;
        self.files.iter().map(|(name, file)| (name.as_str(), file, self.contents.get(file)))
    }

    /// The designs among them, if they may differ from the last time.
    pub fn new_designs(&mut self) -> Option<Vec<NamedDesign>> {
        _ = self.list();
        std::mem::take(&mut self.has_news).then(|| {
            self.list()
                .filter_map(|(.., it)| if let Some(SaveContents::Work(_, design)) = it { design.clone() } else { None })
                .collect()
        })
    }

    /// Stops reading if nothing has shown them in this frame.
    pub fn end_frame(&mut self) {
        if !std::mem::take(&mut self.is_wanted) {
            self.job.cancel();
            self.look_again();
        }
    }
}
