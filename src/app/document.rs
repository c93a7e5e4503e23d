//! What a file can hold: one topic's work, or a lecture.

use std::path::Path;

use super::own_lectures::{KEPT_LECTURE, KeptLecture};
use crate::Refusal;
use crate::course::LearnerRecord;
use crate::lecture::{Lecture, LectureFile};
use crate::page::History;
use crate::platform::{self, Platform, System};
use crate::store::{Contents, Shelved};
use crate::timeline::save;
use crate::work::{Snapshot, Work};

pub enum Document {
    Work(Work),
    Lecture(Lecture),
    Progress(LearnerRecord),
}

impl Document {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        match save::topic(text).as_deref() {
            Ok(save::LECTURE) => Lecture::read(text).map(Self::Lecture),
            Ok(save::COURSE) => LearnerRecord::read(text).map(Self::Progress),
            _ => crate::topics::load(text).map(Self::Work),
        }
    }

    pub fn at(platform: &Platform, path: &Path) -> Result<Self, Refusal> {
        Self::of_file(&**platform, path, LectureFile::at(&**platform, path)?)
    }

    /// For a file that is only looked at, or is among the saves, where it stays.
    pub fn in_place(platform: &Platform, path: &Path) -> Result<Self, Refusal> {
        Self::of_file(&**platform, path, LectureFile::in_place(&**platform, path)?)
    }

    /// Whether it is a lecture that may be large or need the PDF reader. A save may have been named as one.
    pub fn needs_an_errand(system: &dyn System, path: &Path) -> bool {
        LectureFile::is_binary(system, path)
            || Lecture::is_foreign(path) && system.read_text(path).and_then(|text| save::topic(&text)).is_err()
    }

    pub fn of_file(system: &dyn System, path: &Path, file: LectureFile) -> Result<Self, Refusal> {
        let text = if let LectureFile::Other(bytes) = &file { Some(platform::decoded(bytes)) } else { None };
        // A save may have been given any name.
        match text.filter(|text| !Lecture::is_foreign(path) || save::topic(text).is_ok()) {
            Some(text) if save::topic(&text).is_ok_and(|topic| topic == KEPT_LECTURE) => {
                KeptLecture::read(&text)?.whole(system, path).map(Self::Lecture)
            }
            Some(text) => Self::read(&text),
            None => Lecture::open(system, path, file).map(Self::Lecture),
        }
    }
}

pub fn cannot_open(what: &str, refusal: &Refusal) -> String {
    format!("Baize could not open {what}. {refusal} Nothing has been changed.")
}

pub fn contents_of(work: &mut Work) -> Contents {
    whole_or_folded(work.snapshot(History::Kept), work.snapshot(History::Folded))
}

/// With its pictures in it, so that it can be sent to someone.
pub fn file_of(lecture: &Lecture) -> Contents {
    let (text, attached) = lecture.file();
    Contents::of(move || text.clone()).with_attached(attached)
}

/// With its history, unless that would make a file too large to open again.
pub fn whole_or_folded(whole: Snapshot, folded: Snapshot) -> Contents {
    Contents::of(move || {
        Some(whole.text()).filter(|text| platform::check_size(text.len()).is_ok()).unwrap_or_else(|| folded.text())
    })
}
