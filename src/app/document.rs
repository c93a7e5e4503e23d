//! What a file can hold: one topic's work, or a lecture.

use std::path::Path;

use super::own_lectures::{KEPT_LECTURE, KeptLecture};
use crate::Refusal;
use crate::course::LearnerRecord;
use crate::lecture::Lecture;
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
        Self::of_file(&**platform, path, platform.read(path)?)
    }

    /// Whether it is a PDF or a picture, and not a save that has been named as one.
    pub fn is_one_picture(path: &Path, bytes: &[u8]) -> bool {
        Lecture::is_one_picture(path, bytes) && save::topic(&platform::decoded(bytes)).is_err()
    }

    pub fn of_file(system: &dyn System, path: &Path, bytes: Vec<u8>) -> Result<Self, Refusal> {
        let text = (!bytes.starts_with(b"%PDF")).then(|| platform::decoded(&bytes));
        // A save may have been given any name.
        match text.filter(|text| !Lecture::is_foreign(path) || save::topic(text).is_ok()) {
            Some(text) if save::topic(&text).is_ok_and(|topic| topic == KEPT_LECTURE) => {
                KeptLecture::read(&text)?.whole(system, path).map(Self::Lecture)
            }
            Some(text) => Self::read(&text),
            None => Lecture::of_file(system, path, bytes).map(Self::Lecture),
        }
    }
}

pub fn cannot_open(what: &str, refusal: &Refusal) -> String {
    format!("Baize could not open {what}. {refusal} Nothing has been changed.")
}

pub fn contents_of(work: &mut Work) -> Contents {
    whole_or_folded(work.snapshot(History::Kept), work.snapshot(History::Folded))
}

/// With its history, unless that would make a file too large to open again.
pub fn whole_or_folded(whole: Snapshot, folded: Snapshot) -> Contents {
    Contents::of(move || {
        Some(whole.text()).filter(|text| platform::check_size(text.len()).is_ok()).unwrap_or_else(|| folded.text())
    })
}
