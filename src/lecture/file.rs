//! A lecture's file as bytes. It may be far larger than any other file, and is never in memory all at once.
//!
//! A saved lecture with more than a few pictures has them after its text, just as they are. Its first line lists them.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::script::{Lecture, MOST_PICTURE_BYTES};
use crate::Refusal;
use crate::file_name::has_extension;
use crate::platform::{self, FileBytes, FileKey, MAX_FILE_BYTES, ParkedFile, System};
use crate::timeline::save;
use crate::ui::pictures::{LARGE_PDF_BYTES, Picture};

const ATTACHED: &str = "// After the text come: ";
/// A PDF's first line may be anywhere in so many bytes.
const START_BYTES: usize = 1024;

/// In the order in which the file has them.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Attachments {
    text_bytes: u64,
    pictures: Vec<(String, FileKey)>,
    large_pdfs: Vec<(String, FileKey)>,
}

/// What a file has turned out to be.
pub enum LectureFile {
    Pdf(Picture),
    WithAttachments(Lecture),
    /// It is within the limit for any file.
    Other(Vec<u8>),
}

fn pdf_start(path: &Path, start: &[u8]) -> Option<usize> {
    let later = || start.windows(5).position(|bytes| bytes == b"%PDF-").filter(|_| has_extension(path, "pdf"));
    if start.starts_with(b"%PDF") { Some(0) } else { later() }
}

fn cut_short() -> Refusal {
    Refusal::new("The file is damaged: its end is missing. Copy it again.")
}

fn exactly(source: &mut impl Read, size: u64) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    source.take(size).read_to_end(&mut bytes).map_err(platform::refusal)?;
    if bytes.len() as u64 == size { Ok(bytes) } else { Err(cut_short()) }
}

impl LectureFile {
    /// Whether it begins as one of the kinds that are not text.
    pub fn is_binary(system: &dyn System, path: &Path) -> bool {
        let start = system.first_bytes(path, START_BYTES).unwrap_or_default();
        pdf_start(path, &start).is_some() || start.starts_with(ATTACHED.as_bytes())
    }

    /// Whatever happens to the file afterwards does no harm.
    pub fn at(system: &dyn System, path: &Path) -> Result<Self, Refusal> {
        Self::read(path, system.open(path).map_err(platform::refusal)?)
    }

    /// Quicker, for a save in the data folder: its large PDFs are left where they are.
    pub fn in_place(system: &dyn System, path: &Path) -> Result<Self, Refusal> {
        Self::read_with(path, system.open(path).map_err(platform::refusal)?, Some(system))
    }

    pub fn read(path: &Path, source: impl Read) -> Result<Self, Refusal> {
        Self::read_with(path, source, None)
    }

    fn read_with(path: &Path, mut source: impl Read, in_place: Option<&dyn System>) -> Result<Self, Refusal> {
        let mut start = Vec::new();
        source.by_ref().take(START_BYTES as u64).read_to_end(&mut start).map_err(platform::refusal)?;
        match pdf_start(path, &start) {
            Some(at) => pdf(start[at..].chain(source)).map(Self::Pdf),
            None if start.starts_with(ATTACHED.as_bytes()) => {
                with_attachments(path, BufReader::new(start.chain(source)), in_place).map(Self::WithAttachments)
            }
            None => platform::bytes_of(start.chain(source)).map(Self::Other).map_err(platform::refusal),
        }
    }

    /// A file that a Markdown lecture names. A PDF that is over the limit is read just far enough to show that.
    pub(super) fn named(system: &dyn System, path: &Path) -> Option<Vec<u8>> {
        match pdf_start(path, &system.first_bytes(path, START_BYTES).ok()?) {
            Some(at) => system.first_bytes(path, at + MOST_PICTURE_BYTES + 1).ok().map(|mut bytes| {
                bytes.drain(..at);
                bytes
            }),
            None => system.read(path).ok(),
        }
    }
}

fn pdf(source: impl Read) -> Result<Picture, Refusal> {
    let (mut source, mut start) = (source.take(MOST_PICTURE_BYTES as u64 + 1), Vec::new());
    // One of this size can do without a disk, which may be full.
    source.by_ref().take(MAX_FILE_BYTES as u64).read_to_end(&mut start).map_err(platform::refusal)?;
    if start.len() < MAX_FILE_BYTES {
        return Ok(Picture::new(start));
    }
    let file = ParkedFile::copy_of(start.chain(source)).map_err(platform::refusal)?;
    let reason = format!("The PDF is larger than the limit of {} MiB.", MOST_PICTURE_BYTES >> 20);
    Refusal::unless(file.key.size <= MOST_PICTURE_BYTES as u64, reason).map(|()| FileBytes::Parked(file).into())
}

fn with_attachments(path: &Path, mut source: impl BufRead, in_place: Option<&dyn System>) -> Result<Lecture, Refusal> {
    let mut line = String::new();
    source.by_ref().take(MAX_FILE_BYTES as u64).read_line(&mut line).map_err(platform::refusal)?;
    let damaged = |_| Refusal::new("The file is damaged: Baize cannot read its first line.");
    let Attachments { text_bytes, pictures, large_pdfs } = ron::from_str(&line[ATTACHED.len()..]).map_err(damaged)?;
    platform::check_size(text_bytes.try_into().unwrap_or(usize::MAX)).map_err(platform::refusal)?;
    Lecture::check_picture_bytes(pictures.iter().chain(&large_pdfs).fold(0, |sum, it| it.1.size.saturating_add(sum)))?;
    let mut lecture = Lecture::read(&platform::decoded(&exactly(&mut source, text_bytes)?))?;
    let mut position = line.len() as u64 + text_bytes;
    for (name, key) in pictures {
        lecture.files.insert(name, Picture::new(exactly(&mut source, key.size)?));
        position += key.size;
    }
    for (name, key) in large_pdfs {
        let file = match in_place {
            Some(system) => system.parked(path, position, key),
            None => ParkedFile::copy_of(source.by_ref().take(key.size)),
        };
        let file = file.map_err(platform::refusal)?;
        if file.key.size != key.size {
            return Err(cut_short());
        }
        lecture.files.insert(name, FileBytes::Parked(file).into());
        position += key.size;
    }
    // An editor of text may have changed the ends of lines, and then every picture is out of place.
    let has_more = in_place.is_none() && io::copy(&mut source.take(1), &mut io::sink()).is_ok_and(|count| count > 0);
    Refusal::unless(!has_more, "The file is damaged: another program has changed it.")?;
    lecture.check_limits().map(|()| lecture)
}

impl Lecture {
    /// The text of its file, and what follows that.
    pub fn file(&self) -> (String, Vec<FileBytes>) {
        if self.files.values().map(Picture::size).sum::<usize>() <= LARGE_PDF_BYTES {
            return (self.write(), Vec::new());
        }
        let text = Self { files: Default::default(), ..self.clone() }.write();
        let (large_pdfs, pictures): (Vec<_>, Vec<_>) = self.files.iter().partition(|(_, file)| file.is_large_pdf());
        let listed = |files: &[(&String, &Picture)]| files.iter().map(|it| (it.0.clone(), it.1.key())).collect();
        let list =
            Attachments { text_bytes: text.len() as u64, pictures: listed(&pictures), large_pdfs: listed(&large_pdfs) };
        let attached = pictures.iter().chain(&large_pdfs).map(|(_, file)| file.contents().clone());
        (format!("{ATTACHED}{}\n{text}", save::one_line(&list)), attached.collect())
    }
}
