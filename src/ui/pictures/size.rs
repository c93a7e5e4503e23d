//! The size that a picture gives in its first bytes. Nothing is decoded, so a slide can be laid out before it is drawn.

use egui::{Vec2, vec2};
use html5gum::{Token, Tokenizer};
use svgtypes::{Length, LengthUnit, ViewBox};

use super::Picture;

/// An SVG's first tag is well within this.
const HEAD_BYTES: usize = 8 << 10;

impl Picture {
    /// None for a PDF, and for a picture that does not say.
    pub fn pixels(&self) -> Option<Vec2> {
        if self.is_pdf() {
            return None;
        }
        let bytes = self.bytes();
        let size = match imagesize::blob_size(bytes) {
            Ok(size) => vec2(size.width as f32, size.height as f32),
            Err(_) => of_svg(&bytes[..bytes.len().min(HEAD_BYTES)])?,
        };
        (size.min_elem() > 0.0 && size.is_finite()).then_some(size)
    }
}

fn of_svg(head: &[u8]) -> Option<Vec2> {
    let is_svg =
        |token| if let Token::StartTag(tag) = token { tag.name.ends_with(b"svg").then_some(tag) } else { None };
    let tag = Tokenizer::new(head).flatten().find_map(is_svg)?;
    let get = |name: &str| std::str::from_utf8(tag.attributes.get(name.as_bytes())?).ok();
    let pixels = |name| {
        let Length { number, unit } = get(name)?.parse().ok()?;
        let units_to_an_inch = match unit {
            LengthUnit::None | LengthUnit::Px => 96.0,
            LengthUnit::Pt => 72.0,
            LengthUnit::Mm => 25.4,
            LengthUnit::Cm => 2.54,
            LengthUnit::In => 1.0,
            _ => return None,
        };
        Some((number * 96.0 / units_to_an_inch) as f32)
    };
    // With only a shape, it is as wide as a slide.
    let shape = || get("viewbox")?.parse::<ViewBox>().ok().map(|it| vec2(1.0, (it.h / it.w) as f32) * 1280.0);
    pixels("width").zip(pixels("height")).map(Vec2::from).or_else(shape)
}
