//! The files that open as a lecture: Baize's own, Markdown, a PDF of slides, or one picture.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use super::deck;
use super::file::LectureFile;
use super::script::Lecture;
use super::step::LectureStep;
use crate::Refusal;
use crate::file_name::has_extension;
use crate::platform::{self, System};
use crate::timeline::save;
use crate::ui::pictures::Picture;

const MARKDOWN: [&str; 4] = ["md", "markdown", "qmd", "rmd"];
const PICTURES: [&str; 6] = ["png", "jpg", "jpeg", "gif", "webp", "svg"];

fn is_one_of(path: &Path, extensions: &[&str]) -> bool {
    extensions.iter().any(|extension| has_extension(path, extension))
}

/// Where a file is that a lecture names. A web address or a full path leads nowhere.
fn beside(lecture: &Path, name: &str) -> Option<PathBuf> {
    // GitHub's addresses often end in `?raw=true`.
    let name = percent_decode_str(name.split('?').next()?).decode_utf8_lossy().replace('\\', "/");
    (!name.starts_with('/') && !name.contains(':')).then(|| lecture.with_file_name(name))
}

fn name_on_a_slide(file_name: &str) -> String {
    file_name.replace(|c: char| !c.is_alphanumeric() && c != '.', "-")
}

fn title_of(path: &Path) -> String {
    percent_decode_str(&path.file_stem().unwrap_or_default().to_string_lossy()).decode_utf8_lossy().into_owned()
}

/// A file that has been opened as far as it can be without the reader of PDFs and pictures.
pub(super) enum HalfOpened {
    Whole(Lecture),
    OnePicture(Picture),
    /// Markdown that shows some.
    WithPdfs(Lecture),
}

impl HalfOpened {
    pub fn of(system: &dyn System, path: &Path, file: LectureFile) -> Result<Self, Refusal> {
        Ok(match file {
            LectureFile::Pdf(pdf) => Self::OnePicture(pdf),
            LectureFile::WithAttachments(lecture) => Self::Whole(lecture),
            LectureFile::Other(bytes) if Lecture::is_one_picture(path) => Self::OnePicture(Picture::new(bytes)),
            LectureFile::Other(bytes) => {
                let text = platform::decoded(&bytes);
                if has_extension(path, "ron") || !is_one_of(path, &MARKDOWN) && save::topic(&text).is_ok() {
                    return Lecture::read(&text).map(Self::Whole);
                }
                let lecture = Lecture::of_markdown(system, path, &text)?;
                if lecture.files.values().any(Picture::is_pdf) { Self::WithPdfs(lecture) } else { Self::Whole(lecture) }
            }
        })
    }
}

impl Lecture {
    /// Whether its name says that it was made by another program, and is to be a lecture.
    pub fn is_foreign(path: &Path) -> bool {
        Self::is_one_picture(path) || is_one_of(path, &MARKDOWN)
    }

    /// Whether its name says that it is a PDF or a picture.
    pub fn is_one_picture(path: &Path) -> bool {
        has_extension(path, "pdf") || is_one_of(path, &PICTURES)
    }

    /// It waits for the reader of a PDF or a picture, so the window leaves those to an `Errand`.
    pub fn open(system: &dyn System, path: &Path, file: LectureFile) -> Result<Self, Refusal> {
        match HalfOpened::of(system, path, file)? {
            HalfOpened::Whole(lecture) => Ok(lecture),
            HalfOpened::OnePicture(picture) => Self::of_picture(path, picture),
            HalfOpened::WithPdfs(lecture) => Ok(lecture.with_pdfs_read()),
        }
    }

    #[cfg(test)]
    pub fn of_file(system: &dyn System, path: &Path, bytes: Vec<u8>) -> Result<Self, Refusal> {
        Self::open(system, path, LectureFile::read(path, &bytes[..])?)
    }

    fn of_markdown(system: &dyn System, path: &Path, text: &str) -> Result<Self, Refusal> {
        let fetch = |name: &str| LectureFile::named(system, &beside(path, name)?);
        let lecture = deck::read(text, deck::is_quarto_file(path), &fetch)?.checked()?;
        Ok(if lecture.title.is_empty() { Self { title: title_of(path), ..lecture } } else { lecture })
    }

    pub(super) fn of_picture(path: &Path, picture: Picture) -> Result<Self, Refusal> {
        let name = name_on_a_slide(&path.file_name().unwrap_or_default().to_string_lossy());
        let mut lecture =
            Self { title: title_of(path), files: [(name.clone(), picture.clone())].into(), ..Self::default() };
        lecture.check_limits()?;
        if is_one_of(path, &PICTURES) {
            picture.draw(1, egui::Vec2::splat(16.0))?;
            lecture.steps = vec![LectureStep::of_slide(format!("![]({name})"))];
        } else {
            Refusal::unless(picture.is_pdf(), "The file is not a PDF.")?;
            let outline = picture.outline()?;
            Self::check_count("The PDF", outline.pages, "pages")?;
            let step = |page| LectureStep::of_slide(format!("![Page {page}]({name}#page={page})"));
            lecture.steps = (1..=outline.pages).map(step).collect();
            lecture.part_from_notes(&name, &outline.notes);
        }
        Ok(lecture)
    }

    /// If `new` is one picture, and a slide misses a picture of that name: the address on the slide, and the picture.
    /// Where several addresses end in the name, only the `chosen` step can tell which is meant.
    pub(super) fn missed_picture(&self, new: &Self, chosen: usize) -> Option<(String, Picture)> {
        let (name, picture) = new.files.first_key_value()?;
        let missed_on = |steps: &[LectureStep]| {
            let has_name = |url: &String| {
                let last = url.split('?').next().and_then(|path| path.rsplit(['/', '\\']).next()).unwrap_or_default();
                name_on_a_slide(&percent_decode_str(last).decode_utf8_lossy()) == *name
            };
            let urls = steps.iter().flat_map(LectureStep::pictures).filter(|url| !self.files.contains_key(url));
            let mut urls: BTreeSet<String> = urls.filter(has_name).collect();
            urls.pop_first().filter(|_| urls.is_empty())
        };
        let is_only_picture = new.steps == [LectureStep::of_slide(format!("![]({name})"))];
        let url = is_only_picture
            .then(|| missed_on(self.steps.get(chosen..=chosen)?).or_else(|| missed_on(&self.steps)))??;
        Some((url, picture.clone()))
    }

    /// The files that it was read from, beginning with this one.
    pub fn sources(&self, path: &Path) -> Vec<PathBuf> {
        let urls: Vec<String> =
            self.steps.iter().filter(|_| is_one_of(path, &MARKDOWN)).flat_map(LectureStep::pictures).collect();
        let pictures = urls.iter().filter_map(|url| beside(path, crate::ui::pictures::file_and_page(url).0));
        [path.to_owned()].into_iter().chain(pictures).collect()
    }
}
