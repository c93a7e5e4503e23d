//! Draws an SVG with Baize's own fonts. It never opens a file that the SVG names.

use std::collections::BTreeSet;
use std::io::Cursor;
use std::sync::Arc;

use egui::Vec2;
use egui::mutex::Mutex;
use resvg::tiny_skia::{Pixmap, Transform};
use usvg::fontdb::{Database, ID, Source};
use usvg::{FontFamily, FontResolver, FontStyle, ImageHrefResolver, ImageKind, Options, Tree};

use super::kind::PictureKind;
use super::{Drawing, check_pixels, photograph, svg_labels, svg_work};
use crate::Refusal;
use crate::text::quote;
use crate::ui::fonts;

const MOST_LOSSES: usize = 3;
/// For one label.
const MOST_FONTS: usize = 24;

pub fn draw(bytes: &[u8], room: Vec2) -> Result<Drawing, Refusal> {
    let losses = Mutex::<BTreeSet<String>>::default();
    let lose = |what: String| _ = losses.lock().insert(what);
    let tree = Tree::from_str(&simplified(bytes, &lose), &options(&lose)).map_err(|error| match error {
        usvg::Error::ElementsLimitReached | usvg::Error::ParsingFailed(usvg::roxmltree::Error::NodesLimitReached) => {
            Refusal::new("It has too many parts, or repeats them too often. Save it as a PNG.")
        }
        other => Refusal::new(format!("It is damaged: {other}.")),
    })?;
    let size = Vec2::new(tree.size().width(), tree.size().height());
    let scale = svg_work::affordable_scale(&tree, (room / size).min_elem())?;
    let [width, height] = [size.x, size.y].map(|side| (side * scale).round().max(1.0) as u32);
    let mut pixmap = Pixmap::new(width, height).ok_or_else(|| Refusal::new("It has no area."))?;
    resvg::render(&tree, Transform::from_scale(width as f32 / size.x, height as f32 / size.y), &mut pixmap.as_mut());
    let losses = losses.lock().iter().take(MOST_LOSSES).cloned().collect();
    Ok(Drawing::new([width, height], pixmap.take(), losses))
}

/// Without the things that only a browser understands.
fn simplified(bytes: &[u8], lose: &dyn Fn(String)) -> String {
    let svg = String::from_utf8_lossy(bytes);
    let svg = with_one_argument(&with_one_argument(&svg, "var(--", 1), "light-dark(", 0);
    let (svg, is_some_lost) = svg_labels::with_plain_labels(&svg);
    if is_some_lost {
        lose(
            "Some of its labels are written in HTML, and are left out or cut short. Save it as a PNG or a PDF.".into(),
        );
    }
    if svg.contains("<animate") {
        lose(photograph::MOVES.to_owned());
    }
    svg
}

/// Each call of a CSS function of two arguments becomes one of them. draw.io gives every colour so, and the renderer
/// would draw it black.
fn with_one_argument(svg: &str, call: &str, kept: usize) -> String {
    let mut pieces = svg.split(call);
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |whole, piece| {
        let mut depth = 0;
        let mut ends = piece.match_indices(|c: char| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            c == ',' && depth == 0 || c == ')' && depth < 0 || matches!(c, ';' | '"' | '<')
        });
        match (ends.next(), ends.next()) {
            (Some((comma, ",")), Some((end, ")"))) if whole.trim_end().ends_with([':', '"', ',', '(']) => {
                whole + [&piece[..comma], &piece[comma + 1..end]][kept].trim() + &piece[end + 1..]
            }
            _ => whole + call + piece,
        }
    })
}

/// `lose` hears of whatever is left out.
fn options(lose: &(dyn Fn(String) + Sync)) -> Options<'_> {
    let mut database = Database::new();
    let [regular, code, _, italic, serif, symbols] =
        fonts::faces().map(|face| database.load_font_source(Source::Binary(Arc::new(face.data))).first().copied());
    let select_font = move |font: &usvg::Font, _: &mut Arc<Database>| match font.families().first().map(generic) {
        Some(FontFamily::Monospace) => code,
        _ if font.style() != FontStyle::Normal => italic,
        Some(FontFamily::Serif) => serif,
        _ => regular,
    };
    let has_letter = FontResolver::default_fallback_selector();
    let select_fallback = move |letter: char, tried: &[ID], database: &mut Arc<Database>| {
        let found = symbols.filter(|face| !tried.contains(face)).or_else(|| has_letter(letter, tried, database));
        let found = found.or_else(|| {
            let face = fonts::face_with(letter).filter(|_| tried.len() < MOST_FONTS)?;
            let ids = Arc::make_mut(database).load_font_source(Source::Binary(Arc::new(face.file)));
            ids.get(face.index as usize).copied()
        });
        if found.is_none() {
            lose(format!("Some of its text is missing, because Baize's fonts lack “{letter}”. Save it as a PNG."));
        }
        found
    };
    let resolve_data = move |_: &str, bytes: Arc<Vec<u8>>, options: &Options| {
        embedded(bytes, options).map_err(|why| lose(format!("{why} That picture is left out."))).ok()
    };
    let resolve_string = move |name: &str, _: &Options| {
        lose(format!("It names another file, {}, which is left out. Embed that picture in it.", quote(name)));
        None
    };
    Options {
        font_family: "sans".to_owned(),
        fontdb: Arc::new(database),
        font_resolver: FontResolver { select_font: Box::new(select_font), select_fallback: Box::new(select_fallback) },
        image_href_resolver: ImageHrefResolver {
            resolve_data: Box::new(resolve_data),
            resolve_string: Box::new(resolve_string),
        },
        ..Options::default()
    }
}

/// The kind of type that a font's name suggests.
fn generic(family: &FontFamily) -> FontFamily {
    let FontFamily::Named(name) = family else { return family.clone() };
    let name = name.to_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
    if has(&["mono", "courier", "consol", "menlo"]) {
        FontFamily::Monospace
    } else if !has(&["sans"]) && has(&["serif", "times", "roman", "georgia", "cambria", "garamond"]) {
        FontFamily::Serif
    } else {
        FontFamily::SansSerif
    }
}

/// Its first bytes say what it is, and how many pixels it would ask for.
fn embedded(bytes: Arc<Vec<u8>>, options: &Options) -> Result<ImageKind, Refusal> {
    let unread = || Refusal::new("A picture in it is damaged, or is not a PNG, JPEG, GIF, WebP or SVG.");
    match PictureKind::of(&bytes) {
        Some(PictureKind::Svg) => Tree::from_data_nested(&bytes, options).map(ImageKind::SVG).map_err(|_| unread()),
        Some(PictureKind::Photograph) => {
            let reader = image::ImageReader::new(Cursor::new(&**bytes)).with_guessed_format().map_err(|_| unread())?;
            let format = reader.format();
            check_pixels("A picture in it", reader.into_dimensions().map_err(|_| unread())?.into())?;
            Ok(match format {
                Some(image::ImageFormat::Png) => ImageKind::PNG(bytes),
                Some(image::ImageFormat::Gif) => ImageKind::GIF(bytes),
                Some(image::ImageFormat::WebP) => ImageKind::WEBP(bytes),
                _ => ImageKind::JPEG(bytes),
            })
        }
        _ => Err(unread()),
    }
}

#[cfg(test)]
mod tests {
    use base64::Engine;

    use super::*;

    fn drawn(inside: &str) -> Drawing {
        let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100">{inside}</svg>"#);
        draw(svg.as_bytes(), Vec2::new(200.0, 100.0)).unwrap()
    }

    fn inked(drawing: &Drawing) -> usize {
        drawing.image().pixels().iter().filter(|pixel| pixel.a() > 128).count()
    }

    #[test]
    fn labels_are_drawn_in_whatever_font_they_name_and_a_lost_letter_is_named() {
        let label = |style: &str, words: &str| drawn(&format!(r#"<text y="50" font-size="30" {style}>{words}</text>"#));
        for style in ["", r#"font-family="Arial""#, r#"font-family="serif""#, r#"font-family="Courier New""#] {
            let drawing = label(style, "Label ♠ ∮");
            assert!(inked(&drawing) > 300 && drawing.losses.is_empty(), "{style}");
        }
        assert!(inked(&label(r#"font-weight="bold""#, "Label")) > inked(&label("", "Label")));
        assert!(label("", "中").losses.is_empty() && inked(&label("", "中")) > 100);
        assert!(label("", "a \u{50000}").losses[0].contains("lack “\u{50000}”"));
    }

    #[test]
    fn a_diagram_for_browsers_has_its_labels_and_its_light_colours() {
        let words = r#"<div xmlns="http://www.w3.org/1999/xhtml"><span class="nodeLabel">Shuffle</span></div>"#;
        let label = drawn(&format!(r#"<foreignObject width="60" height="24">{words}</foreignObject>"#));
        assert!(inked(&label) > 50 && label.losses.is_empty());
        let style = "fill: light-dark(rgb(255, 0, 0), var(--dark, #121212));";
        let filled = drawn(&format!(r#"<rect width="200" height="100" style="{style}"/>"#));
        assert_eq!(filled.image().pixels()[0], egui::Color32::RED);
        assert_eq!(drawn("<circle r='9'><animate attributeName='r' to='1'/></circle>").losses, [photograph::MOVES]);
    }

    #[test]
    fn a_picture_inside_it_is_drawn_and_one_outside_is_not_opened() {
        let png = crate::print::convert::png(&drawn(r#"<rect width="200" height="100" fill="red"/>"#).image());
        let data = base64::engine::general_purpose::STANDARD.encode(png);
        assert_eq!(inked(&drawn(&format!(r#"<image href="data:image/png;base64,{data}"/>"#))), 200 * 100);
        let outside = drawn(r#"<image width="200" height="100" href="assets/icon.svg"/>"#);
        assert!(inked(&outside) == 0 && outside.losses[0].contains("“assets/icon.svg”"));
    }
}
