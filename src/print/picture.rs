//! Puts a picture on paper. A page of a PDF gets its words too, unseen, so that they can be found and copied.
//!
//! The page itself is not copied, since it may hold what the slide does not show: notes, or an answer that is covered.

use std::collections::HashMap;

use egui::emath::RectTransform;
use egui::epaint::Vertex;
use egui::{Color32, ColorImage, Pos2, Rect, Vec2};
use image::ExtendedColorType;
use image::codecs::jpeg::JpegEncoder;
use krilla::geom::{Point, Size, Transform};
use krilla::image::{BitsPerComponent, CustomImage, Image, ImageColorspace};
use krilla::num::NormalizedF32;
use krilla::paint::Fill;
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use skrifa::MetadataProvider;
use skrifa::instance::LocationRef;

use crate::ui::pictures::PageWord;

const UNIT: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));
const JPEG_QUALITY: u8 = 82;

/// A texture, as a mesh shows it.
pub struct PlacedPicture<'a> {
    image: &'a ColorImage,
    tint: Color32,
    /// The part of the texture that fills the square from (0, 0) to (1, 1).
    part: Rect,
    /// The part of that square that is not clipped away.
    shown: Rect,
}

impl<'a> PlacedPicture<'a> {
    /// Takes the top left, top right and bottom right corners.
    pub fn new(image: &'a ColorImage, [first, right, last]: [&Vertex; 3], clip: Rect) -> Self {
        let rect = Rect::from_min_max(first.pos, last.pos);
        let is_upright = rect.is_positive() && first.pos.y == right.pos.y;
        let shown =
            if is_upright { RectTransform::from_to(rect, UNIT).transform_rect(clip.intersect(rect)) } else { UNIT };
        Self { image, tint: first.color, part: Rect::from_min_max(first.uv, last.uv), shown }
    }
}

/// Writes text that is never seen, and so needs only one font for every script.
pub struct PicturePen {
    font: Font,
    tables: skrifa::FontRef<'static>,
    /// For each letter that the font lacks, a glyph that stands for it.
    stand_ins: HashMap<char, u32>,
}

impl PicturePen {
    pub fn new() -> Self {
        let data = dejavu::sans::regular();
        let (font, tables) = Font::new(data.into(), 0).zip(skrifa::FontRef::new(data).ok()).expect("the font is sound");
        Self { font, tables, stand_ins: HashMap::new() }
    }

    /// Fills the square from (0, 0) to (1, 1). What is cut off is not in the document at all.
    /// `words` is None for a picture that Baize has drawn, whose every pixel counts.
    pub fn draw(&mut self, surface: &mut Surface, picture: PlacedPicture, words: Option<&[PageWord]>) {
        let PlacedPicture { image, tint, part, shown } = picture;
        let (placing, size) =
            (RectTransform::from_to(part, UNIT), Vec2::new(image.width() as f32, image.height() as f32));
        let seen = placing.inverse().transform_rect(shown);
        let seen = Rect::from_two_pos(seen.min, seen.max).intersect(UNIT);
        let (min, max) = ((seen.min.to_vec2() * size).floor(), (seen.max.to_vec2() * size).ceil());
        if !shown.is_positive() || (max - min).min_elem() < 1.0 {
            return;
        }
        let cut = image
            .region_by_pixels([min.x as usize, min.y as usize], [(max.x - min.x) as usize, (max.y - min.y) as usize]);
        let [from, to] = [min, max].map(|corner| placing * (corner / size).to_pos2());
        surface.push_transform(&Transform::from_row(to.x - from.x, 0.0, 0.0, to.y - from.y, from.x, from.y));
        surface
            .draw_image(encoded(&cut, tint, words.is_some()), Size::from_wh(1.0, 1.0).expect("a square has an area"));
        surface.pop();
        surface.set_stroke(None);
        surface.set_fill(Some(Fill { opacity: NormalizedF32::ZERO, ..Fill::default() }));
        let is_seen = |word: &&PageWord| {
            [word.start, word.end].iter().all(|&end| seen.expand(0.005).contains(end + word.up * 0.3))
        };
        for word in words.unwrap_or_default().iter().filter(is_seen) {
            self.write(surface, &word.text, [word.start, word.end, word.start + word.up].map(|at| placing * at));
        }
    }

    /// It is stretched to the length of the word in the picture.
    fn write(&mut self, surface: &mut Surface, text: &str, [start, end, top]: [Pos2; 3]) {
        let widths = self.tables.glyph_metrics(skrifa::instance::Size::new(1.0), LocationRef::default());
        let (letters, mut glyphs, mut length) = (self.tables.charmap(), Vec::new(), 0.0);
        for (at, letter) in text.char_indices() {
            let id = letters.map(letter).unwrap_or_else(|| {
                // Those at the end of the font are the least used.
                let next = widths.glyph_count() - 1 - self.stand_ins.len() as u32 % (widths.glyph_count() / 2);
                (*self.stand_ins.entry(letter).or_insert(next)).into()
            });
            let advance = widths.advance_width(id).unwrap_or(0.0).max(0.1);
            length += advance;
            glyphs.push(KrillaGlyph::new(
                GlyphId::new(id.to_u32()),
                advance,
                0.0,
                0.0,
                0.0,
                at..at + letter.len_utf8(),
                None,
            ));
        }
        let (across, down) = ((end - start) / length, start - top);
        if (across.x * down.y - across.y * down.x).is_normal() {
            surface.push_transform(&Transform::from_row(across.x, across.y, down.x, down.y, start.x, start.y));
            surface.draw_glyphs(Point::from_xy(0.0, 0.0), &glyphs, self.font.clone(), text, 1.0, false);
            surface.pop();
        }
    }
}

/// Words and diagrams are smallest without loss. A photograph is ten times smaller as a JPEG.
fn encoded(image: &ColorImage, tint: Color32, may_lose: bool) -> Image {
    let (pixels, [width, height]) = (image.pixels(), [image.width() as u32, image.height() as u32]);
    if tint != Color32::WHITE || !pixels.iter().all(Color32::is_opaque) {
        let rgba = pixels.iter().flat_map(|&pixel| (pixel * tint).to_srgba_unmultiplied()).collect();
        return Image::from_rgba8(rgba, width, height);
    }
    let is_grey = pixels.iter().all(|pixel| pixel.r() == pixel.g() && pixel.g() == pixel.b());
    let samples: Vec<u8> = match is_grey {
        true => pixels.iter().map(Color32::r).collect(),
        false => pixels.iter().map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect::<Vec<_>>().into_flattened(),
    };
    let as_jpeg = || {
        let (mut jpeg, kind) = (Vec::new(), if is_grey { ExtendedColorType::L8 } else { ExtendedColorType::Rgb8 });
        JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY).encode(&samples, width, height, kind).ok()?;
        Image::from_jpeg(jpeg.into(), false).ok()
    };
    // Packing without loss saves only where a pixel repeats the one before it or the one above it.
    let is_new = |&at: &usize| pixels[at] != pixels[at - 1] && pixels[at] != pixels[at - image.width()];
    let is_photograph = may_lose && (image.width()..pixels.len()).filter(is_new).count() > pixels.len() / 12;
    is_photograph.then(as_jpeg).flatten().unwrap_or_else(|| {
        let opaque = OpaquePixels { samples: samples.into(), is_grey, size: (width, height) };
        Image::from_custom(opaque, false).expect("plain pixels need no reading")
    })
}

#[derive(Clone, Hash)]
struct OpaquePixels {
    samples: std::sync::Arc<Vec<u8>>,
    is_grey: bool,
    size: (u32, u32),
}

impl CustomImage for OpaquePixels {
    fn color_channel(&self) -> &[u8] {
        &self.samples
    }

    fn alpha_channel(&self) -> Option<&[u8]> {
        None
    }

    fn bits_per_component(&self) -> BitsPerComponent {
        BitsPerComponent::Eight
    }

    fn size(&self) -> (u32, u32) {
        self.size
    }

    fn icc_profile(&self) -> Option<&[u8]> {
        None
    }

    fn color_space(&self) -> ImageColorspace {
        if self.is_grey { ImageColorspace::Luma } else { ImageColorspace::Rgb }
    }
}
