//! The files that open as a lecture: Baize's own, Markdown, a PDF of slides, or one picture.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use super::deck;
use super::script::{Lecture, MOST_STEPS};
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

fn title_of(path: &Path) -> String {
    percent_decode_str(&path.file_stem().unwrap_or_default().to_string_lossy()).decode_utf8_lossy().into_owned()
}

impl Lecture {
    /// Whether its name says that it was made by another program, and is to be a lecture.
    pub fn is_foreign(path: &Path) -> bool {
        has_extension(path, "pdf") || is_one_of(path, &MARKDOWN) || is_one_of(path, &PICTURES)
    }

    /// Whether it is a PDF or a picture, whose reader has to be run to open it.
    pub fn is_one_picture(path: &Path, bytes: &[u8]) -> bool {
        has_extension(path, "pdf") || is_one_of(path, &PICTURES) || bytes.starts_with(b"%PDF")
    }

    /// It waits for the reader of a PDF or a picture, so the window leaves those to an `Errand`.
    pub fn of_file(system: &dyn System, path: &Path, bytes: Vec<u8>) -> Result<Self, Refusal> {
        if Self::is_one_picture(path, &bytes) {
            return Self::of_picture(path, Picture::new(bytes));
        }
        let text = platform::decoded(&bytes);
        if has_extension(path, "ron") || !is_one_of(path, &MARKDOWN) && save::topic(&text).is_ok() {
            return Self::read(&text);
        }
        let lecture =
            deck::read(&text, deck::is_quarto_file(path), &|name| system.read(&beside(path, name)?).ok())?.checked()?;
        Ok(if lecture.title.is_empty() { Self { title: title_of(path), ..lecture } } else { lecture })
    }

    pub(super) fn of_picture(path: &Path, picture: Picture) -> Result<Self, Refusal> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let name = name.replace(|c: char| !c.is_alphanumeric() && c != '.', "-");
        let mut lecture =
            Self { title: title_of(path), files: [(name.clone(), picture.clone())].into(), ..Self::default() };
        lecture.check_limits()?;
        lecture.steps = if is_one_of(path, &PICTURES) {
            picture.draw(1, egui::Vec2::splat(16.0)).map(|_| vec![LectureStep::of_slide(format!("![]({name})"))])?
        } else {
            Refusal::unless(picture.is_pdf(), "The file is not a PDF.")?;
            let pages = picture.page_count()?;
            Refusal::unless(pages <= MOST_STEPS, format!("The PDF has {pages} pages, and the limit is {MOST_STEPS}."))?;
            (1..=pages).map(|page| LectureStep::of_slide(format!("![Page {page}]({name}#page={page})"))).collect()
        };
        Ok(lecture)
    }

    /// The files that it was read from, beginning with this one.
    pub fn sources(&self, path: &Path) -> Vec<PathBuf> {
        let urls: Vec<String> =
            self.steps.iter().filter(|_| is_one_of(path, &MARKDOWN)).flat_map(LectureStep::pictures).collect();
        let pictures = urls.iter().filter_map(|url| beside(path, crate::ui::pictures::file_and_page(url).0));
        [path.to_owned()].into_iter().chain(pictures).collect()
    }
}
