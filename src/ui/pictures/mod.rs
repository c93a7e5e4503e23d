//! The user's own pictures and PDFs. They come from outside, so they are read only by an [`PictureOrder`], which is filled
//! `apart` from the window.

mod address;
mod damage;
mod excerpt;
mod file;
mod kind;
mod letters;
mod notes;
mod page;
mod page_words;
mod photograph;
mod shown;
mod size;
mod svg;
mod svg_labels;
mod svg_work;

use std::collections::BTreeMap;

use egui::{ColorImage, Vec2};
use hayro::hayro_syntax::{LoadPdfError, Pdf, PdfData};
use serde::{Deserialize, Serialize};

pub use address::{PageHalf, PagePart, file_and_page, other_half};
pub use damage::cut_short;
pub use file::{LARGE_PDF_BYTES, Picture};
use kind::PictureKind;
pub use notes::NotesBeside;
pub use page_words::PageWord;
pub use shown::{PictureJob, PictureTexture, WantedPicture, words_in};

use crate::Refusal;
use crate::platform::{self, Bytes, FileBytes, JobKind, Worker, apart};
use crate::text::grouped;

/// Of one picture, before it is made to fit. The largest that Baize itself exports has this many.
const MOST_PIXELS: u64 = 1 << 26;
/// Each reading has a limit of time.
const PAGES_READ_AT_ONCE: usize = 50;

/// By the names that slides call them.
pub type PictureFiles = BTreeMap<String, Picture>;

/// What is to be known of a PDF before it becomes a lecture.
#[derive(Serialize, Deserialize)]
pub struct PdfOutline {
    pub pages: usize,
    pub notes: NotesBeside,
}

impl Picture {
    /// As large as fits in so many pixels. A photograph is not enlarged. Pages count from 1.
    pub fn draw(&self, page: usize, room: Vec2) -> Result<Drawing, Refusal> {
        let part = PagePart { page, half: None };
        self.order(PictureTask::Draw { part, room, with_words: false }).place()?.drawing()
    }

    pub fn page_count(&self) -> Result<usize, Refusal> {
        let Made::PageCount(count) = self.order(PictureTask::CountPages).place()? else { return Err(apart::broke()) };
        Ok(count)
    }

    /// Only this refuses a file that is `cut_short`. One that a stored lecture has is still drawn as far as it goes.
    pub fn outline(&self) -> Result<PdfOutline, Refusal> {
        let Made::Outline(outline) = self.order(PictureTask::Outline).place()? else { return Err(apart::broke()) };
        Ok(outline)
    }

    /// For each of these pages, the words beside its slide. There are none where the reading fails.
    pub fn notes(&self, slide: PageHalf, pages: &[usize]) -> Vec<String> {
        let mut notes = Vec::new();
        for pages in pages.chunks(PAGES_READ_AT_ONCE) {
            let Ok(Made::Notes(more)) = self.order(PictureTask::ReadNotes(slide, pages.to_vec())).place() else {
                break;
            };
            notes.extend(more);
        }
        notes.resize(pages.len(), String::new());
        notes
    }

    /// A new PDF of these pages, with nothing of the others.
    pub fn with_only(&self, pages: Vec<usize>) -> Result<Self, Refusal> {
        let Made::Excerpt(bytes) = self.order(PictureTask::Keep(pages)).place()? else { return Err(apart::broke()) };
        Ok(bytes.into())
    }

    fn order(&self, task: PictureTask) -> PictureOrder {
        PictureOrder { file: self.contents().clone(), task }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PictureOrder {
    file: FileBytes,
    task: PictureTask,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
enum PictureTask {
    Draw { part: PagePart, room: Vec2, with_words: bool },
    CountPages,
    Outline,
    ReadNotes(PageHalf, Vec<usize>),
    Keep(Vec<usize>),
}

#[derive(Serialize, Deserialize)]
pub enum Made {
    Drawing(Drawing),
    PageCount(usize),
    Outline(PdfOutline),
    Notes(Vec<String>),
    Excerpt(Bytes),
}

impl Made {
    fn drawing(self) -> Result<Drawing, Refusal> {
        if let Self::Drawing(drawing) = self { Ok(drawing) } else { Err(apart::broke()) }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Drawing {
    size: [usize; 2],
    /// Premultiplied.
    rgba: Bytes,
    /// A sentence for each thing in the file that is not in the drawing.
    pub losses: Vec<String>,
    /// Of a PDF's page, if they were asked for.
    words: Vec<PageWord>,
}

impl Drawing {
    fn new(size: [u32; 2], rgba: Vec<u8>, losses: Vec<String>) -> Self {
        Self { size: size.map(|side| side as usize), rgba: Bytes(rgba.into()), losses, words: Vec::new() }
    }

    /// Red, green and blue, at a place in pixels.
    fn colour_at(&self, x: f64, y: f64) -> Option<[u8; 3]> {
        let is_inside = (0.0..self.size[0] as f64).contains(&x) && (0.0..self.size[1] as f64).contains(&y);
        let at = is_inside.then(|| 4 * (y as usize * self.size[0] + x as usize))?;
        self.rgba.0[at..].first_chunk().copied()
    }

    pub fn image(&self) -> ColorImage {
        ColorImage::from_rgba_premultiplied(self.size, &self.rgba.0)
    }
}

/// The only work that reads a file's contents.
pub struct OutsideFileJob;

impl JobKind for OutsideFileJob {
    type Question = PictureOrder;
    type Answer = Result<Made, Refusal>;
    const HOLDS_FILES: bool = true;

    fn work(order: &PictureOrder, worker: &Worker<Self::Answer>) {
        worker.answer(order.fill());
    }
}

impl PictureOrder {
    /// Waits for it. In a browser, this is for a worker.
    fn place(&self) -> Result<Made, Refusal> {
        apart::run::<OutsideFileJob, _>(self)
    }

    fn fill(&self) -> Result<Made, Refusal> {
        let data: PdfData = match &self.file {
            FileBytes::InMemory(Bytes(bytes)) => bytes.clone().into(),
            FileBytes::Parked(file) => file.whole().map_err(platform::refusal)?.into(),
        };
        let bytes = data.as_ref();
        match self.task {
            PictureTask::Draw { part, room, with_words } => match PictureKind::of(bytes) {
                Some(PictureKind::Pdf) => page::draw(&open(&data)?, part, room, with_words),
                Some(PictureKind::Photograph) => photograph::draw(bytes, room),
                Some(PictureKind::Svg) => svg::draw(bytes, room),
                None => Err(Refusal::new("It is not a PNG, JPEG, GIF, WebP, SVG or PDF.")),
            }
            .map(Made::Drawing),
            PictureTask::CountPages => Ok(Made::PageCount(open(&data)?.pages().len())),
            PictureTask::Outline => {
                let pdf = damage::check_ending(bytes).and_then(|()| open(&data))?;
                damage::check_pages(&pdf)?;
                Ok(Made::Outline(PdfOutline { pages: pdf.pages().len(), notes: notes::find(&pdf) }))
            }
            PictureTask::ReadNotes(slide, ref pages) => Ok(Made::Notes(notes::read(&open(&data)?, slide, pages))),
            PictureTask::Keep(ref pages) => Ok(Made::Excerpt(Bytes(excerpt::of(&open(&data)?, pages).into()))),
        }
    }
}

/// It is read here and now, so outside this module it is for a PDF that Baize has made.
pub fn open(data: &PdfData) -> Result<Pdf, Refusal> {
    match Pdf::new(data.clone()) {
        Ok(pdf) if !pdf.pages().is_empty() => Ok(pdf),
        Err(LoadPdfError::Decryption(_)) => Err(Refusal::new("It is locked with a password. Save a copy without one.")),
        _ => Err(Refusal::new("It is damaged, or is not a PDF.")),
    }
}

/// `subject` begins the refusal: “It”, or “A picture in it”.
fn check_pixels(subject: &str, [width, height]: [u32; 2]) -> Result<(), Refusal> {
    let (width, height) = (u64::from(width), u64::from(height));
    if width * height > MOST_PIXELS {
        let (width, height, millions) = (grouped(width), grouped(height), MOST_PIXELS / 1_000_000);
        return Err(Refusal::new(format!(
            "{subject} has {width} × {height} pixels, and the limit is {millions} million in all."
        )));
    }
    Ok(())
}
