//! The user's own pictures and PDFs. They come from outside, so they are read only by an [`PictureOrder`], which is filled
//! `apart` from the window.

mod excerpt;
mod kind;
mod page;
mod photograph;
mod shown;
mod size;
mod svg;
mod svg_labels;
mod svg_work;

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use egui::{ColorImage, Vec2};
use hayro::hayro_syntax::{LoadPdfError, Pdf};
use serde::{Deserialize, Serialize};

use kind::PictureKind;
pub use shown::{PictureJob, PictureTexture, WantedPicture};

use crate::Refusal;
use crate::platform::{Bytes, JobKind, Worker, apart};
use crate::text::grouped;

/// Of one picture, before it is made to fit. The largest that Baize itself exports has this many.
const MOST_PIXELS: u64 = 1 << 26;

/// By the names that slides call them.
pub type PictureFiles = BTreeMap<String, Picture>;

/// A PNG, JPEG, GIF, WebP, SVG or PDF file. It is stored as base64.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Picture {
    bytes: Arc<Vec<u8>>,
    pub hash: u64,
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
    }
}

impl From<Picture> for String {
    fn from(picture: Picture) -> Self {
        STANDARD.encode(&*picture.bytes)
    }
}

impl TryFrom<String> for Picture {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        STANDARD.decode(text).map(Self::new)
    }
}

impl From<Bytes> for Picture {
    fn from(Bytes(bytes): Bytes) -> Self {
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        Self { bytes, hash: hasher.finish() }
    }
}

impl Picture {
    pub fn new(bytes: Vec<u8>) -> Self {
        Bytes(bytes.into()).into()
    }

    pub fn bytes(&self) -> &Arc<Vec<u8>> {
        &self.bytes
    }

    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    /// Whether it begins as a picture or a PDF does, whatever its name may be.
    pub fn is_picture(&self) -> bool {
        PictureKind::of(&self.bytes).is_some()
    }

    pub fn is_pdf(&self) -> bool {
        PictureKind::of(&self.bytes) == Some(PictureKind::Pdf)
    }

    /// It is read here and now, so this is for a PDF that Baize has made.
    pub fn pdf(&self) -> Result<Pdf, Refusal> {
        open(&self.bytes)
    }

    /// As large as fits in so many pixels. A photograph is not enlarged. Pages count from 1.
    pub fn draw(&self, page: usize, room: Vec2) -> Result<Drawing, Refusal> {
        self.order(PictureTask::Draw { page, room }).place()?.drawing()
    }

    pub fn page_count(&self) -> Result<usize, Refusal> {
        let Made::PageCount(count) = self.order(PictureTask::CountPages).place()? else { return Err(apart::broke()) };
        Ok(count)
    }

    /// A new PDF of these pages, with nothing of the others.
    pub fn with_only(&self, pages: Vec<usize>) -> Result<Self, Refusal> {
        let Made::Excerpt(bytes) = self.order(PictureTask::Keep(pages)).place()? else { return Err(apart::broke()) };
        Ok(bytes.into())
    }

    fn order(&self, task: PictureTask) -> PictureOrder {
        PictureOrder { file: Bytes(self.bytes.clone()), task }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PictureOrder {
    file: Bytes,
    task: PictureTask,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
enum PictureTask {
    Draw { page: usize, room: Vec2 },
    CountPages,
    Keep(Vec<usize>),
}

#[derive(Serialize, Deserialize)]
pub enum Made {
    Drawing(Drawing),
    PageCount(usize),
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
}

impl Drawing {
    fn new(size: [u32; 2], rgba: Vec<u8>, losses: Vec<String>) -> Self {
        Self { size: size.map(|side| side as usize), rgba: Bytes(rgba.into()), losses }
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
        let bytes = &self.file.0;
        match self.task {
            PictureTask::Draw { page, room } => match PictureKind::of(bytes) {
                Some(PictureKind::Pdf) => page::draw(&open(bytes)?, page, room),
                Some(PictureKind::Photograph) => photograph::draw(bytes, room),
                Some(PictureKind::Svg) => svg::draw(bytes, room),
                None => Err(Refusal::new("It is not a PNG, JPEG, GIF, WebP, SVG or PDF.")),
            }
            .map(Made::Drawing),
            PictureTask::CountPages => Ok(Made::PageCount(open(bytes)?.pages().len())),
            PictureTask::Keep(ref pages) => Ok(Made::Excerpt(Bytes(excerpt::of(&open(bytes)?, pages).into()))),
        }
    }
}

fn open(bytes: &Arc<Vec<u8>>) -> Result<Pdf, Refusal> {
    match Pdf::new(bytes.clone()) {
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

/// `slides.pdf#page=3` as its file and its page.
pub fn file_and_page(url: &str) -> (&str, usize) {
    url.rsplit_once("#page=").and_then(|(file, page)| Some((file, page.parse().ok()?))).unwrap_or((url, 1))
}
