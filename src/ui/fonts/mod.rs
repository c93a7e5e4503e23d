//! The typefaces and sizes. Baize's own are embedded, so its text looks the same on every machine. The user's words may
//! need others, which `lookup` finds, and more than egui can do with them, which `setter` does.

mod atlas;
mod lookup;
mod rows;
mod setter;
mod shaping;
#[cfg(test)]
mod tests;

use egui::{Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak, epaint::text::VariationCoords};
pub use lookup::{FontFace, is_lacking, needs_shaping, own_face};
pub use rows::{bands, cluster_of, origin, slant, with_letters};
pub use setter::{galley, measured, painter, set_layer};
pub use shaping::{GlyphCluster, TextLetter, is_plain, letters, outline, runs_leftward};

const BOLD: &str = "bold";
const ITALIC: &str = "italic";
const SERIF: &str = "serif";
const SYMBOLS: &str = "symbols";

pub const SMALL: f32 = 13.0;
pub const CONTROL: f32 = 15.0;
pub const BODY: f32 = 16.0;
pub const HEADING: f32 = 20.0;
pub const TITLE: f32 = 28.0;

pub struct Typeface {
    pub family: FontFamily,
    pub data: &'static [u8],
    /// For a variable font.
    pub weight: Option<f32>,
}

/// Each falls back on the last.
pub fn faces() -> [Typeface; 6] {
    let (inter, named) = (damascene_fonts_inter::INTER_VARIABLE, |name: &str| FontFamily::Name(name.into()));
    [
        (FontFamily::Proportional, inter, None),
        (FontFamily::Monospace, dejavu::sans_mono::regular(), None),
        (named(BOLD), inter, Some(600.0)),
        (named(ITALIC), damascene_fonts_inter::INTER_VARIABLE_ITALIC, None),
        (named(SERIF), dejavu::serif_condensed::regular(), None),
        (named(SYMBOLS), dejavu::sans::regular(), None),
    ]
    .map(|(family, data, weight)| Typeface { family, data, weight })
}

pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for Typeface { family, data, weight } in faces() {
        let tweak =
            FontTweak { coords: VariationCoords::new(weight.map(|weight| (b"wght", weight))), ..FontTweak::default() };
        fonts.font_data.insert(family.to_string(), FontData::from_static(data).tweak(tweak).into());
        fonts.families.insert(family.clone(), vec![family.to_string(), SYMBOLS.to_owned()]);
    }
    ctx.set_fonts(fonts);
    ctx.add_plugin(setter::TextSetter::default());
}

/// The best face for a letter that is set on its own.
pub fn face_with(letter: char) -> Option<&'static FontFace> {
    lookup::face_for(&letter.to_string(), &FontFamily::Proportional, lookup::HanStyle::Simplified)
}

/// Fonts arrive at the start of the pass after [`install`], and asking for a missing family panics.
pub fn are_ready(ctx: &Context) -> bool {
    ctx.fonts(|fonts| fonts.families().contains(&FontFamily::Name(BOLD.into())))
}

/// Many sizes follow the room that a figure has, which can be none, and egui panics on a size of nothing.
fn sized(size: f32, family: FontFamily) -> FontId {
    FontId::new(size.max(1.0), family)
}

pub fn regular(size: f32) -> FontId {
    sized(size, FontFamily::Proportional)
}

pub fn bold(size: f32) -> FontId {
    sized(size, FontFamily::Name(BOLD.into()))
}

pub fn italic(size: f32) -> FontId {
    sized(size, FontFamily::Name(ITALIC.into()))
}

pub fn serif(size: f32) -> FontId {
    sized(size, FontFamily::Name(SERIF.into()))
}

/// Has all four suits in one style, which the text face does not.
pub fn symbols(size: f32) -> FontId {
    sized(size, FontFamily::Name(SYMBOLS.into()))
}

pub fn small() -> FontId {
    regular(SMALL)
}

pub fn body() -> FontId {
    regular(BODY)
}

pub fn heading() -> FontId {
    serif(HEADING + 2.0)
}

pub fn code() -> FontId {
    FontId::monospace(14.0)
}
