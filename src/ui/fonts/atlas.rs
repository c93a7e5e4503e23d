//! Gets glyphs into egui's atlas. egui asks a rasterizer only about letters, so a wish for a gap of some width or for a
//! certain glyph is spelt in code points that Unicode leaves unused.

use std::sync::Arc;

use egui::epaint::text::{
    FontPriority, Glyph, GlyphBitmap, GlyphRasterizer, GlyphRasterizerRequest, MAX_GLYPH_SIZE, RasterizedGlyph, UvRect,
};
use egui::{Color32, ColorImage, Context, FontId, Vec2, vec2};
use resvg::tiny_skia;
use usvg::fontdb::{Database, Source};
use vello_cpu::kurbo::{Affine, BezPath, Shape};

use super::lookup::{self, FontFace};
use super::shaping;

const FIRST_GAP: u32 = 0xD0000;
const WIDEST_GAP: u32 = 0xFFF0;
const GAPS_TO_THE_EM: f32 = 2000.0;
/// The numbers of the wish follow it as tag letters, which egui keeps with the letter before them.
const GLYPH: char = '\u{DFFFD}';
const FIRST_TAG: u32 = 0xE0000;
/// A glyph is drawn for so many places within a pixel, so that joined letters meet.
pub const STEPS_IN_A_PIXEL: f32 = 4.0;

/// A letter that draws nothing, and is so many ems wide.
pub fn gap(ems: f32) -> char {
    char::from_u32(FIRST_GAP + ((ems * GAPS_TO_THE_EM).round() as u32).min(WIDEST_GAP)).unwrap_or(' ')
}

/// One em wide in any font. egui knows where a line may break between them, so they need no gap in their place.
pub fn is_square(letter: char) -> bool {
    matches!(letter, '\u{3000}'..='\u{30FF}' | '\u{3400}'..='\u{4DBF}' | '\u{4E00}'..='\u{9FFF}' | '\u{FF01}'..='\u{FF60}')
}

/// `what` is a glyph, or in a colour font, the letters of an emoji.
pub fn place(ctx: &Context, face: &FontFace, what: impl Iterator<Item = u32>, step: u32, size: f32) -> UvRect {
    let numbers: String = [face.number as u32, step].into_iter().chain(what).map(|it| format!("{it} ")).collect();
    let tags = numbers.chars().filter_map(|digit| char::from_u32(FIRST_TAG + u32::from(digit)));
    let wish = [GLYPH].into_iter().chain(tags).collect();
    let galley = ctx.fonts_mut(|fonts| fonts.layout_no_wrap(wish, FontId::proportional(size), Color32::WHITE));
    galley.rows[0].glyphs.first().filter(|glyph| !is_unfilled(glyph)).map(|glyph| glyph.uv_rect).unwrap_or_default()
}

/// Whether the [`rasterizer`] has only kept room for it.
pub fn is_unfilled(glyph: &Glyph) -> bool {
    glyph.uv_rect.offset == Vec2::ZERO && glyph.uv_rect.max == glyph.uv_rect.min.map(|it| it + 1)
}

/// For a real letter that egui cannot set, it only keeps about the right room.
pub fn rasterizer() -> GlyphRasterizer {
    let answer = |&GlyphRasterizerRequest { cluster, family, font_size_px, .. }: &GlyphRasterizerRequest| {
        if cluster.chars().all(|letter| lookup::is_plain(letter, family)) {
            return None;
        }
        let first = cluster.chars().next()?;
        let (bitmap, ems) = match u32::from(first).checked_sub(FIRST_GAP) {
            _ if first == GLYPH => (drawn(&cluster[GLYPH.len_utf8()..], font_size_px), 0.0),
            Some(gap @ ..=WIDEST_GAP) => (None, gap as f32 / GAPS_TO_THE_EM),
            _ if is_square(first) => (None, 1.0),
            _ => (None, shaping::usual_width(cluster, family)),
        };
        let blank = || bitmap_of([1, 1], &[0; 4], Vec2::ZERO, false);
        Some(RasterizedGlyph { bitmap: bitmap.unwrap_or_else(blank), advance_px: ems * font_size_px })
    };
    GlyphRasterizer::new("baize", answer).with_priority(FontPriority::Highest)
}

fn bitmap_of(size: [usize; 2], rgba: &[u8], offset_px: Vec2, is_color: bool) -> GlyphBitmap {
    GlyphBitmap { image: ColorImage::from_rgba_premultiplied(size, rgba), offset_px, is_color }
}

fn fits(size: [usize; 2]) -> bool {
    size.iter().all(|side| (1..=MAX_GLYPH_SIZE).contains(side))
}

fn drawn(tags: &str, em: f32) -> Option<GlyphBitmap> {
    let digits: String =
        tags.chars().filter_map(|tag| char::from_u32(u32::from(tag).checked_sub(FIRST_TAG)?)).collect();
    let mut numbers = digits.split(' ').filter_map(|number| number.parse::<u32>().ok());
    let (face, step) = (FontFace::numbered(numbers.next()? as usize)?, numbers.next()?);
    if face.is_colour {
        return coloured(face, numbers, em);
    }
    let mut path = BezPath::from_svg(&face.outline(numbers.next()?, em)?).ok()?;
    path.apply_affine(Affine::translate((f64::from(step as f32 / STEPS_IN_A_PIXEL), 0.0)) * Affine::FLIP_Y);
    let bounds = path.bounding_box().expand();
    let size = Some([bounds.width() as usize, bounds.height() as usize]).filter(|&size| fits(size))?;
    let [width, height] = size.map(|side| side as u16);
    let (mut canvas, mut pixels) =
        (vello_cpu::RenderContext::new(width, height), vello_cpu::Pixmap::new(width, height));
    canvas.set_transform(Affine::translate((-bounds.x0, -bounds.y0)));
    canvas.set_paint(vello_cpu::color::palette::css::WHITE);
    canvas.fill_path(&path);
    canvas.flush();
    canvas.render(&mut pixels, &mut vello_cpu::Resources::new());
    Some(bitmap_of(size, pixels.data_as_u8_slice(), vec2(bounds.x0 as f32, bounds.y0 as f32), false))
}

/// resvg knows every way in which a font can hold a picture.
fn coloured(face: &FontFace, letters: impl Iterator<Item = u32>, em: f32) -> Option<GlyphBitmap> {
    let mut fonts = Database::new();
    let id = *fonts.load_font_source(Source::Binary(Arc::new(face.file))).get(face.index as usize)?;
    let font_resolver =
        usvg::FontResolver { select_font: Box::new(move |_, _| Some(id)), select_fallback: Box::new(|_, _, _| None) };
    let letters: String = letters.map(|letter| format!("&#{letter};")).collect();
    let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg"><text font-size="{em}">{letters}</text></svg>"#);
    let options = usvg::Options { fontdb: Arc::new(fonts), font_resolver, ..Default::default() };
    let tree = usvg::Tree::from_str(&svg, &options).ok()?;
    let usvg::Node::Text(text) = tree.root().children().first()? else { return None };
    let bounds = text.flattened().layer_bounding_box()?.to_rect().round_out()?;
    let size = Some([bounds.width() as usize, bounds.height() as usize]).filter(|&size| fits(size))?;
    // A font's picture is large, and resvg would skip most of its pixels.
    let fine = (100.0 / em).ceil().min(12.0) as usize;
    let mut pixels = tiny_skia::Pixmap::new((size[0] * fine) as u32, (size[1] * fine) as u32)?;
    let view = tiny_skia::Transform::from_scale(fine as f32, fine as f32);
    resvg::render(&tree, view.pre_translate(-bounds.x() as f32, -bounds.y() as f32), &mut pixels.as_mut());
    let mut sums = vec![0; 4 * size[0] * size[1]];
    for (at, &value) in pixels.data().iter().enumerate() {
        let (x, y) = (at / 4 % (size[0] * fine), at / 4 / (size[0] * fine));
        sums[4 * (y / fine * size[0] + x / fine) + at % 4] += usize::from(value);
    }
    let rgba: Vec<u8> = sums.iter().map(|sum| (sum / (fine * fine)) as u8).collect();
    Some(bitmap_of(size, &rgba, vec2(bounds.x() as f32, bounds.y() as f32), true))
}
