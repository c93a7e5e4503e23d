//! The user's own lectures, each kept as a document, and the one of them that is being edited.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::file_name::{has_extension, name_of};
use crate::lecture::{Lecture, LectureDraft, LectureStep};
use crate::platform::{self, FileBytes, FileKey, System};
use crate::store::{Contents, Shelf, Shelved, Store, pictures};
use crate::text::quote;
use crate::timeline::save;
use crate::ui::pictures::{Picture, PictureFiles};

/// Stands where a save has its topic.
pub const KEPT_LECTURE: &str = "kept-lecture";
/// Ends the id of a file that is not read into memory.
const LARGE_PDF: &str = ".pdf";

/// A lecture as the data folder has it, with its pictures apart.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptLecture {
    title: String,
    steps: Vec<LectureStep>,
    /// The id of each, by the name that the slides call it.
    pictures: BTreeMap<String, String>,
    /// The file that it is an unedited copy of.
    source: Option<String>,
    /// Its pictures, unless it has been read from the data folder, which then has them.
    #[serde(skip)]
    held: PictureFiles,
}

impl PartialEq for KeptLecture {
    fn eq(&self, other: &Self) -> bool {
        self.shows_the_same(other) && self.source == other.source
    }
}

fn id_of(picture: &Picture) -> String {
    format!("{}{}", picture.key(), if picture.is_large_pdf() { LARGE_PDF } else { "" })
}

fn stored_picture(system: &dyn System, path: &Path, id: &str) -> Result<Picture, Refusal> {
    match id.strip_suffix(LARGE_PDF).and_then(FileKey::read) {
        Some(key) => system.parked(path, 0, key).map(|file| FileBytes::Parked(file).into()).map_err(platform::refusal),
        None => system.read(path).map(Picture::new),
    }
}

impl KeptLecture {
    pub fn of(Lecture { title, steps, files }: Lecture) -> Self {
        let pictures = files.iter().map(|(name, picture)| (name.clone(), id_of(picture))).collect();
        Self { title, steps, pictures, source: None, held: files }
    }

    fn shows_the_same(&self, other: &Self) -> bool {
        self.title == other.title && self.steps == other.steps && self.pictures == other.pictures
    }

    pub fn is_unedited(&self) -> bool {
        self.source.is_some()
    }

    pub fn without_pictures(&self) -> Lecture {
        Lecture { title: self.title.clone(), ..Lecture::of(self.steps.clone()) }
    }

    /// `path` is its own file. A picture that has gone from the data folder is named on its slide.
    pub fn whole(&self, system: &dyn System, path: &Path) -> Result<Lecture, Refusal> {
        let mut lecture = Lecture::read(&self.without_pictures().write())?;
        for (name, id) in &self.pictures {
            let picture = match self.held.get(name) {
                Some(picture) => Some(picture.clone()),
                None => pictures::find(system, path, id).map(|path| stored_picture(system, &path, id)).transpose()?,
            };
            lecture.files.extend(picture.map(|picture| (name.clone(), picture)));
        }
        Ok(lecture)
    }

    pub fn contents(self) -> Contents {
        let pictures = self.pictures();
        Contents::of(move || self.write()).with_pictures(pictures)
    }
}

impl Shelved for KeptLecture {
    const FOLDER: &str = pictures::LECTURES;
    const KIND: &str = save::LECTURE;

    fn label(&self) -> String {
        if self.title.trim().is_empty() {
            "A lecture".to_owned()
        } else {
            format!("The lecture {}", quote(&self.title))
        }
    }

    fn write(&self) -> String {
        save::write(KEPT_LECTURE, self)
    }

    fn read(text: &str) -> Result<Self, Refusal> {
        Refusal::unless(
            save::topic(text)? == KEPT_LECTURE,
            "This file is not in Your lectures. Press Open, and choose the file.",
        )?;
        let mut kept: Self = save::read(text, PhantomData)?;
        for step in &mut kept.steps {
            step.table = step.table.take().map(|table| table.trim().to_owned().into());
        }
        Ok(kept)
    }

    fn pictures(&self) -> Vec<(String, FileBytes)> {
        self.held.values().map(|picture| (id_of(picture), picture.contents().clone())).collect()
    }
}

#[derive(Default)]
pub struct OwnLectures {
    pub shelf: Shelf<KeptLecture>,
    /// The shelf's open lecture. With none open, it is a copy of some other, and is shelved when it is first edited.
    pub draft: LectureDraft,
    /// The draft as it was when it last agreed with the shelf, and the document that it agreed with.
    agreed: (Lecture, Option<Arc<KeptLecture>>),
}

/// The newest of `STEM.ron`, `STEM-2.ron` and so on that can be read, or else a spare copy. It comes with every file
/// that it takes the place of. Those that cannot be read are left alone.
fn resumed_by_format_2(store: &Store, stem: &str) -> (Option<Lecture>, Vec<PathBuf>) {
    let attempt = |path: &Path| {
        let name = name_of(&path.with_extension("ron"));
        if name == stem { Some(1) } else { name.strip_prefix(stem)?.strip_prefix('-')?.parse::<u32>().ok() }
    };
    let mut found: Vec<_> = Vec::new();
    for path in store.folder.list("resume").into_iter().map(|file| file.path) {
        let Some(attempt) = attempt(&path).filter(|_| !has_extension(&path, "origin")) else { continue };
        if let Ok(lecture) = store.folder.platform.read_text(&path).and_then(|text| Lecture::read(&text)) {
            found.push(((attempt, has_extension(&path, "ron")), lecture, path));
        }
    }
    found.sort_by_key(|(order, ..)| *order);
    (found.last().map(|(_, lecture, _)| lecture.clone()), found.into_iter().map(|(.., path)| path).collect())
}

impl OwnLectures {
    pub fn resume(store: &Store, open: Option<String>) -> Self {
        let mut lectures = Self::default();
        lectures.shelf.open = open;
        // Formats 1 and 2 had one lecture, and format 2 kept its pictures in a second file.
        if let (Some(mut lecture), mut files) = resumed_by_format_2(store, "lecture")
            && lecture != Lecture::default()
        {
            let (pictures, picture_files) = resumed_by_format_2(store, "lecture-pictures");
            lecture.files.extend(pictures.unwrap_or_default().files);
            files.extend(picture_files);
            lectures.shelf.move_in(store, KeptLecture::of(lecture), files);
        }
        store.clear_away_pictures();
        lectures
    }

    pub fn whole(&self, store: &Store, id: &str) -> Result<Lecture, Refusal> {
        let kept = self.shelf.get(id).ok_or_else(|| Refusal::new("The lecture was deleted in another window."))?;
        kept.whole(&*store.folder.platform, &Shelf::<KeptLecture>::path(store, id))
    }

    fn shelve_draft(&mut self, source: Option<String>) {
        let lecture = self.draft.now.lecture.clone();
        self.shelf.put_open(KeptLecture { source, ..KeptLecture::of(lecture.clone()) });
        self.agreed = (lecture, self.shelf.opened().cloned());
    }

    fn shelve_changes(&mut self) {
        let (lecture, agreed) = (&self.draft.now.lecture, &self.agreed.0);
        if lecture != agreed {
            let source = self.shelf.opened().and_then(|kept| kept.source.clone());
            self.shelve_draft(source.filter(|_| lecture.is_like(agreed)));
        }
    }

    pub fn keep(&mut self, store: &Store) {
        self.shelve_changes();
        self.shelf.keep(store);
    }

    /// The draft has been read again from the file that it follows, and is as unedited as it was.
    pub fn note_reload(&mut self, store: &Store) {
        self.shelve_draft(self.shelf.opened().and_then(|kept| kept.source.clone()));
        // Each run of LaTeX would leave another copy on the disk, both for Undo and in the data folder.
        if self.draft.now.lecture.files.values().any(Picture::is_large_pdf) {
            let chosen = self.draft.now.chosen;
            self.begin(self.draft.now.lecture.clone());
            self.draft.now.chosen = chosen;
            self.shelf.keep(store);
            store.clear_away_pictures();
        }
    }

    /// Brings the list and the draft up to date. Call it before either is used.
    pub fn catch_up(&mut self, store: &Store) -> Result<(), Refusal> {
        self.shelve_changes();
        self.shelf.catch_up(store);
        if self.shelf.opened().map(Arc::as_ptr) == self.agreed.1.as_ref().map(Arc::as_ptr) {
            return Ok(());
        }
        let lecture = self.shelf.open.as_ref().map_or(Ok(Lecture::default()), |id| self.whole(store, id));
        if lecture.is_err() {
            self.shelf.open = None;
        }
        let chosen = self.draft.now.chosen;
        self.begin(lecture.clone().unwrap_or_default());
        self.draft.now.chosen = chosen.min(self.draft.now.lecture.steps.len().saturating_sub(1));
        lecture.map(drop)
    }

    fn begin(&mut self, lecture: Lecture) {
        self.agreed = (lecture.clone(), self.shelf.opened().cloned());
        self.draft = LectureDraft::new(lecture);
    }

    pub fn edit(&mut self, store: &Store, id: String) -> Result<(), Refusal> {
        self.keep(store);
        self.shelf.open = Some(id);
        self.catch_up(store)
    }

    /// For a lecture that is listed somewhere else, so that it need not be kept until it is changed.
    pub fn edit_a_copy(&mut self, store: &Store, lecture: Lecture) {
        self.keep(store);
        self.shelf.catch_up(store);
        let kept = KeptLecture::of(lecture.clone());
        self.shelf.open = self.shelf.find(|other| other.shows_the_same(&kept));
        self.begin(lecture);
    }

    /// For one from outside. It takes the place of an unedited copy of that file with the same title, and of nothing else.
    pub fn take_in(&mut self, store: &Store, lecture: Lecture, file: &Path) {
        self.edit_a_copy(store, lecture);
        if self.shelf.open.is_none() {
            // In a browser, two files of one name may be from different folders.
            let source = store.folder.platform.has_paths().then(|| file.to_string_lossy().into_owned());
            let title = &self.draft.now.lecture.title;
            self.shelf.open =
                self.shelf.find(|other| source.is_some() && other.source == source && other.title == *title);
            self.shelve_draft(source);
            self.shelf.keep(store);
        }
    }
}
