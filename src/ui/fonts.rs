//! The typefaces and sizes. All are embedded, so text looks the same on every machine.

use egui::epaint::text::VariationCoords;
use egui::{Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak};

const BOLD: &str = "bold";
const ITALIC: &str = "italic";
const SERIF: &str = "serif";
const SYMBOLS: &str = "symbols";

pub const SMALL: f32 = 13.0;
pub const CONTROL: f32 = 15.0;
pub const BODY: f32 = 16.0;
pub const HEADING: f32 = 20.0;
pub const TITLE: f32 = 28.0;

pub fn install(ctx: &Context) {
    let inter = damascene_fonts_inter::INTER_VARIABLE;
    let semibold = FontTweak { coords: VariationCoords::new([(b"wght", 600.0)]), ..FontTweak::default() };
    let named = |name: &str| FontFamily::Name(name.into());
    let mut fonts = FontDefinitions::empty();
    for (name, family, data) in [
        ("regular", FontFamily::Proportional, FontData::from_static(inter)),
        ("code", FontFamily::Monospace, FontData::from_static(dejavu::sans_mono::regular())),
        (BOLD, named(BOLD), FontData::from_static(inter).tweak(semibold)),
        (ITALIC, named(ITALIC), FontData::from_static(damascene_fonts_inter::INTER_VARIABLE_ITALIC)),
        (SERIF, named(SERIF), FontData::from_static(dejavu::serif_condensed::regular())),
        (SYMBOLS, named(SYMBOLS), FontData::from_static(dejavu::sans::regular())),
    ] {
        fonts.font_data.insert(name.to_owned(), data.into());
        fonts.families.insert(family, vec![name.to_owned(), SYMBOLS.to_owned()]);
    }
    ctx.set_fonts(fonts);
}

/// Fonts arrive at the start of the pass after [`install`], and asking for a missing family panics.
pub fn are_ready(ctx: &Context) -> bool {
    ctx.fonts(|fonts| fonts.families().contains(&FontFamily::Name(BOLD.into())))
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub fn italic(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(ITALIC.into()))
}

pub fn serif(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(SERIF.into()))
}

/// Has all four suits in one style, which the text face does not.
pub fn symbols(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(SYMBOLS.into()))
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
