//! Lays a formula out, and turns its letters into outlines, so that it is sharp at any size and on paper.

use std::collections::HashMap;
use std::fmt::Write;
use std::sync::Arc;

use ratex_font::{FontId, get_char_metrics};
use ratex_layout::{FallbackGlyphMetrics, LayoutOptions};
use ratex_parser::ParseNode;
use ratex_types::{Color, DisplayItem, DisplayList, MathStyle, PathCommand};
use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, pen::SvgPen};

use super::words;
use crate::ui::fonts;

/// Ems on every side, for the letters that lean out of their boxes.
const MARGIN: f64 = 0.2;
const WIDEST: f64 = 200.0;
const TALLEST: f64 = 30.0;

pub enum UndrawnFormula {
    TooLarge,
    /// No font has it.
    Letter(char),
}

/// Lengths are in its own ems.
pub struct FormulaDrawing {
    /// As SVG: the parts that have a colour, and over them the rest, in white.
    pub coloured: Option<Arc<str>>,
    pub plain: Option<Arc<str>>,
    pub width: f64,
    pub height: f64,
    pub depth: f64,
    /// How far the SVG reaches to the left of its box, to the right, and both above and below.
    pub margins: [f64; 3],
}

pub fn draw(nodes: &[ParseNode], is_display: bool, most_marks: usize) -> Result<FormulaDrawing, UndrawnFormula> {
    let options =
        LayoutOptions { style: if is_display { MathStyle::Display } else { MathStyle::Text }, ..Default::default() };
    let lay_out = |metrics| {
        let laid = ratex_layout::layout_with_fallback_metrics(nodes, &options, Arc::new(metrics));
        ratex_layout::validate_layout(&laid).map_err(|_| UndrawnFormula::TooLarge)?;
        Some(ratex_layout::to_display_list(&laid))
            .filter(|list| list.items.len() <= most_marks)
            .ok_or(UndrawnFormula::TooLarge)
    };
    let mut list = lay_out(HashMap::new())?;
    let mut glyphs = HashMap::new();
    let mut foreign = HashMap::new();
    for item in &list.items {
        if let DisplayItem::GlyphPath { font, char_code, .. } = item
            && !glyphs.contains_key(&(font.clone(), *char_code))
        {
            let glyph = glyph(font, *char_code).map_err(UndrawnFormula::Letter)?;
            if FontId::parse(font).and_then(|font| get_char_metrics(font, *char_code)).is_none() {
                foreign.extend(char::from_u32(*char_code).map(|letter| (letter, glyph.metrics)));
            }
            glyphs.insert((font.clone(), *char_code), glyph);
        }
    }
    // ratex has guessed the sizes of these letters.
    if !foreign.is_empty() {
        list = lay_out(foreign)?;
    }
    picture(&list, glyphs)
}

type FormulaGlyphs = HashMap<(String, u32), FormulaGlyph>;

fn picture(list: &DisplayList, mut glyphs: FormulaGlyphs) -> Result<FormulaDrawing, UndrawnFormula> {
    let [width, height, depth] = [list.width, list.height, list.depth].map(|length| length.max(0.0));
    // `\llap` and a negative space put marks outside the box.
    let (mut left, mut right) = (0.0_f64, width);
    let [mut coloured, mut plain] = [String::new(), String::new()];
    for (index, item) in list.items.iter().enumerate() {
        let (colour, [from, to], shape) = shape(item, &mut glyphs)?;
        let shape = lengthened_root(&list.items[index..], &shape).unwrap_or(shape);
        (left, right) = (left.min(from), right.max(to));
        if colour == Color::BLACK {
            plain += &shape;
        } else if colour.a > 0.0 {
            let [r, g, b] = [colour.r, colour.g, colour.b].map(|part| (part * 255.0).round());
            let alpha = colour.a;
            _ = write!(
                coloured,
                r#"<g color="rgb({r},{g},{b})" fill-opacity="{alpha}" stroke-opacity="{alpha}">{shape}</g>"#
            );
        }
    }
    if !(right - left < WIDEST && height + depth < TALLEST) {
        return Err(UndrawnFormula::TooLarge);
    }
    let margins = [MARGIN - left, MARGIN + right - width, MARGIN];
    let [across, down] = [right - left, height + depth].map(|side| 100.0 * (side + 2.0 * MARGIN));
    let svg = |shapes: String| {
        let start = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {across} {down}">"#);
        let place = format!("scale(100) translate({} {MARGIN})", margins[0]);
        (!shapes.is_empty())
            .then(|| format!(r##"{start}<g color="#FFF" transform="{place}">{shapes}</g></svg>"##).into())
    };
    Ok(FormulaDrawing { coloured: svg(coloured), plain: svg(plain), width, height, depth, margins })
}

/// ratex's tallest root sign is three ems high. It is followed by its bar, and by the background that `mending` adds.
fn lengthened_root(items: &[DisplayItem], sign: &str) -> Option<String> {
    use DisplayItem::{GlyphPath, Line, Rect};
    let [GlyphPath { char_code: 0x221A, scale, .. }, Line { y: top, .. }, Rect { y, height, .. }, ..] = items else {
        return None;
    };
    let stretch = (y + height - top) / (3.0 * scale);
    (stretch > 1.0).then(|| format!(r#"<g transform="matrix(1 0 0 {stretch} 0 {})">{sign}</g>"#, top * (1.0 - stretch)))
}

/// Its colour, its left and right ends, and its SVG.
fn shape(item: &DisplayItem, glyphs: &mut FormulaGlyphs) -> Result<(Color, [f64; 2], String), UndrawnFormula> {
    const FILLED: &str = r#"fill="currentColor""#;
    let bar = |x: f64, y: f64, width: f64, height: f64| format!("M{x} {y}h{width}v{height}H{x}Z");
    Ok(match *item {
        DisplayItem::GlyphPath { x, y, scale, ref font, char_code, color } => {
            let key = (font.clone(), char_code);
            if !glyphs.contains_key(&key) {
                glyphs.insert(key.clone(), glyph(font, char_code).map_err(UndrawnFormula::Letter)?);
            }
            let (FormulaGlyph { outline, metrics }, unit) = (&glyphs[&key], scale / 1000.0);
            let svg = format!(r#"<path {FILLED} transform="matrix({unit} 0 0 -{unit} {x} {y})" d="{outline}"/>"#);
            (color, [x, x + metrics.width * scale], svg)
        }
        DisplayItem::Line { x, y, width, thickness, color, dashed } => {
            let dash = if dashed { (4.0 * thickness).max(0.1) } else { width };
            let count = if dashed { (width.min(WIDEST) / dash / 2.0).ceil() as u32 } else { 1 };
            let starts = (0..count).map(|nth| 2.0 * dash * f64::from(nth));
            let bars: String =
                starts.map(|at| bar(x + at, y - thickness / 2.0, dash.min(width - at), thickness)).collect();
            (color, [x, x + width], format!(r#"<path {FILLED} d="{bars}"/>"#))
        }
        DisplayItem::Rect { x, y, width, height, color } => {
            (color, [x, x + width], format!(r#"<path {FILLED} d="{}"/>"#, bar(x, y, width, height)))
        }
        DisplayItem::Path { x, y, ref commands, fill, color } => {
            let step = |command: &PathCommand| match *command {
                PathCommand::MoveTo { x, y } => format!("M{x} {y}"),
                PathCommand::LineTo { x, y } => format!("L{x} {y}"),
                PathCommand::QuadTo { x1, y1, x, y } => format!("Q{x1} {y1} {x} {y}"),
                PathCommand::CubicTo { x1, y1, x2, y2, x, y } => format!("C{x1} {y1} {x2} {y2} {x} {y}"),
                PathCommand::Close => "Z".to_owned(),
            };
            let paint = if fill { FILLED } else { r#"fill="none" stroke="currentColor" stroke-width=".04""# };
            let steps: String = commands.iter().map(step).collect();
            (color, [x, x], format!(r#"<path {paint} transform="translate({x} {y})" d="{steps}"/>"#))
        }
    })
}

struct FormulaGlyph {
    /// At 1,000 to the em.
    outline: String,
    metrics: FallbackGlyphMetrics,
}

/// From KaTeX's font of this name, or failing that from any font that has it.
fn glyph(font: &str, code: u32) -> Result<FormulaGlyph, char> {
    let letter = char::from_u32(code).unwrap_or_default();
    let own = FontId::parse(font).map_or(letter, |id| ratex_font::katex_ttf_glyph_char(id, code));
    let outline = |data: &[u8], letter: char| {
        let (font, mut pen) = (skrifa::FontRef::new(data).ok()?, SvgPen::new());
        let (id, size) = (font.charmap().map(letter)?, Size::new(1000.0));
        font.outline_glyphs().get(id)?.draw(DrawSettings::unhinted(size, LocationRef::default()), &mut pen).ok()?;
        let sizes = font.glyph_metrics(size, LocationRef::default());
        let bounds = sizes.bounds(id).unwrap_or_default();
        let [width, height, depth] =
            [sizes.advance_width(id)?, bounds.y_max, -bounds.y_min].map(|length| f64::from(length.max(0.0)) / 1000.0);
        Some(FormulaGlyph { outline: pen.to_string(), metrics: FallbackGlyphMetrics { width, height, depth } })
    };
    let katex = ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{font}.ttf"));
    let found = || {
        let face = fonts::face_with(letter)?;
        let id = face.glyph(letter)?;
        // A coloured emoji is made of layers, and has no outline of its own.
        let outline = face.outline(id, 1000.0).filter(|outline| !outline.is_empty())?;
        // As high and deep as Chinese letters are, which most of these will be.
        let metrics = FallbackGlyphMetrics { width: face.advance(id).into(), height: 0.85, depth: 0.12 };
        Some(FormulaGlyph { outline, metrics })
    };
    let embedded = katex.and_then(|data| outline(&data, own)).or_else(|| outline(dejavu::sans::regular(), letter));
    let phrase = |(outline, width): (String, f32)| FormulaGlyph {
        outline,
        metrics: FallbackGlyphMetrics { width: width.into(), height: 0.85, depth: 0.3 },
    };
    embedded.or_else(|| words::outline(letter).map(phrase)).or_else(found).ok_or(letter)
}
