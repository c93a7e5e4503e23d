//! Which font draws a letter: one of Baize's own if that can, and otherwise the best that the platform has.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use egui::FontFamily;
use egui::epaint::text::has_emoji_presentation;
use egui::mutex::Mutex;
use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, pen::SvgPen};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use unicode_script::{Script, UnicodeScript};

use crate::platform::{FontListing, fonts as installed};

/// Families that suit Baize's own type, on Linux, Windows and macOS. Each stands for all whose names begin so.
const PREFERRED: [&str; 9] =
    ["Noto Sans", "Segoe UI", "Nirmala UI", "Leelawadee UI", "Kohinoor", "Geeza Pro", "Arial", "Thonburi", "Noto"];

/// One font, at one weight.
pub struct FontFace {
    /// Its place among all that have been used.
    pub number: usize,
    pub file: &'static [u8],
    pub index: u32,
    /// For a variable font.
    pub weight: Option<f32>,
    pub is_colour: bool,
    pub(super) shaper: harfrust::Font,
    tables: FontRef<'static>,
    letters: skrifa::charmap::Charmap<'static>,
    location: Location,
}

static FACES: LazyLock<Mutex<Vec<&'static FontFace>>> = LazyLock::new(Mutex::default);

/// In the order of `faces`.
static OWN: LazyLock<Vec<(FontFamily, &'static FontFace)>> = LazyLock::new(|| {
    let face = |it: super::Typeface| Some((it.family, FontFace::of(it.data, 0, it.weight, false)?));
    super::faces().into_iter().map(|it| face(it).expect("Baize's own fonts are sound")).collect()
});

impl FontFace {
    fn of(file: &'static [u8], index: u32, weight: Option<f32>, is_colour: bool) -> Option<&'static Self> {
        let mut faces = FACES.lock();
        let is_it = |it: &&&Self| std::ptr::eq(it.file, file) && (it.index, it.weight) == (index, weight);
        if let Some(known) = faces.iter().find(is_it) {
            return Some(known);
        }
        let (tables, axis) = (FontRef::from_index(file, index).ok()?, weight.map(|weight| ("wght", weight)));
        let shaper = harfrust::Font::new(file, index)?.instance_builder().variations(axis).build();
        let (number, letters, location) = (faces.len(), tables.charmap(), tables.axes().location(axis));
        let face = Self { number, file, index, weight, is_colour, shaper, tables, letters, location };
        Some(faces.push_mut(Box::leak(Box::new(face))))
    }

    pub(super) fn numbered(number: usize) -> Option<&'static Self> {
        FACES.lock().get(number).copied()
    }

    pub fn glyph(&self, letter: char) -> Option<u32> {
        self.letters.map(letter).map(GlyphId::to_u32)
    }

    /// In ems.
    pub fn advance(&self, glyph: u32) -> f32 {
        let metrics = self.tables.glyph_metrics(Size::unscaled(), &self.location);
        metrics.advance_width(glyph.into()).unwrap_or(0.0) / self.units_per_em()
    }

    pub(super) fn units_per_em(&self) -> f32 {
        skrifa::raw::TableProvider::head(&self.tables).map_or(1000, |head| head.units_per_em().max(1)).into()
    }

    /// As an SVG path, with y going up.
    pub fn outline(&self, glyph: u32, em: f32) -> Option<String> {
        let (mut pen, settings) = (SvgPen::new(), DrawSettings::unhinted(Size::new(em), &self.location));
        self.tables.outline_glyphs().get(glyph.into())?.draw(settings, &mut pen).ok()?;
        Some(pen.to_string())
    }

    pub(super) fn is_own(&self) -> bool {
        OWN.iter().any(|own| own.1.number == self.number)
    }
}

/// The languages that share Chinese letters draw many of them differently.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum HanStyle {
    Simplified,
    Traditional,
    Japanese,
    Korean,
}

impl HanStyle {
    pub fn of(text: &str) -> Self {
        /// Common letters that only traditional Chinese writes so.
        const TRADITIONAL: &str = "們這說與學數會對從來點實發當將關體麼";
        let told_by = |letter: char| match letter.script() {
            Script::Hiragana | Script::Katakana => Some(Self::Japanese),
            Script::Hangul => Some(Self::Korean),
            _ => None,
        };
        let chinese = if text.contains(|it| TRADITIONAL.contains(it)) { Self::Traditional } else { Self::Simplified };
        text.chars().find_map(told_by).unwrap_or(chinese)
    }

    fn families(self) -> &'static [&'static str] {
        match self {
            Self::Simplified => &["Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "Heiti SC"],
            Self::Traditional => &["Noto Sans CJK TC", "Microsoft JhengHei", "PingFang TC", "Heiti TC"],
            Self::Japanese => &["Noto Sans CJK JP", "Yu Gothic", "Meiryo", "Hiragino Kaku Gothic", "Hiragino Sans"],
            Self::Korean => &["Noto Sans CJK KR", "Malgun Gothic", "Apple SD Gothic Neo", "Nanum"],
        }
    }
}

/// It steers the letters round it, and has no shape.
pub fn is_unseen(letter: char) -> bool {
    matches!(letter, '\u{34F}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}')
        || matches!(letter, '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{E0000}'..='\u{E0FFF}')
}

pub fn is_east_asian(letter: char) -> bool {
    use Script::*;
    matches!(letter.script(), Han | Hiragana | Katakana | Hangul | Bopomofo)
        || matches!(letter, '\u{3000}'..='\u{33FF}' | '\u{FF00}'..='\u{FFEF}')
}

fn is_alphabet(letter: char) -> bool {
    use Script::*;
    matches!(letter.script(), Latin | Greek | Cyrillic | Armenian | Georgian | Common | Inherited | Unknown)
}

/// Whether its shape or place depends on its neighbours.
pub fn needs_shaping(letter: char) -> bool {
    !is_alphabet(letter) && !is_east_asian(letter)
}

/// A family's own face, and the one that it falls back on.
fn chain(family: &FontFamily) -> [&'static FontFace; 2] {
    [OWN.iter().find(|own| own.0 == *family).unwrap_or(&OWN[0]).1, OWN[OWN.len() - 1].1]
}

/// The face that egui takes a letter from.
pub fn own_face(letter: char, family: &FontFamily) -> &'static FontFace {
    let chain = chain(family);
    chain.into_iter().find(|face| face.glyph(letter).is_some()).unwrap_or(chain[0])
}

/// Whether egui sets it properly by itself, in Baize's own fonts.
pub fn is_plain(letter: char, family: &FontFamily) -> bool {
    letter <= 'ÿ'
        || is_alphabet(letter)
            && !is_unseen(letter)
            && !has_emoji_presentation(letter.encode_utf8(&mut [0; 4]))
            && chain(family).iter().any(|face| face.glyph(letter).is_some())
}

/// Whether no font has it. This fetches no font.
pub fn is_lacking(letter: char) -> bool {
    let is_listed = || match installed::listings() {
        Some(all) => all.iter().any(|font| font.has(letter) && !font.is_lost()),
        None => installed::are_coming(),
    };
    let is_blank = letter <= 'ÿ' || letter.is_whitespace() || is_unseen(letter);
    !(is_blank || own_face(letter, &FontFamily::Proportional).glyph(letter).is_some() || is_listed())
}

/// A face that has all of these letters.
pub fn face_for(letters: &str, family: &FontFamily, style: HanStyle) -> Option<&'static FontFace> {
    let is_emoji = has_emoji_presentation(letters);
    // A font that lacks the joiner and the tags has none of the emoji that they make.
    let is_needed = |&it: &char| !is_unseen(it) || is_emoji && matches!(it, '\u{200D}' | '\u{E0020}'..='\u{E007F}');
    let needed: Vec<char> = letters.chars().filter(is_needed).collect();
    let [first, symbols] = chain(family);
    let own = [first, symbols, OWN[0].1].into_iter().find(|face| needed.iter().all(|&it| face.glyph(it).is_some()));
    if own.is_some() && !is_emoji && needed.iter().copied().all(is_alphabet) {
        return own;
    }
    let wish = FontWish { letter: *needed.first()?, weight: first.weight.map_or(400, |_| 700), is_emoji, style };
    let fonts = wish.ranked().unwrap_or_default();
    for font in fonts.iter().filter(|font| needed.iter().all(|&it| font.has(it)) && !font.is_lost()) {
        match font.file() {
            Some(file) => {
                let face = FontFace::of(file, font.traits.index, Some(wish.weight.into()), font.traits.is_colour);
                return face.or(own);
            }
            None if font.is_lost() => {}
            None => break,
        }
    }
    own
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct FontWish {
    letter: char,
    weight: u16,
    is_emoji: bool,
    style: HanStyle,
}

impl FontWish {
    /// The platform's fonts that have the letter, from the best.
    fn ranked(self) -> Option<Arc<[&'static FontListing]>> {
        type Known = HashMap<FontWish, Arc<[&'static FontListing]>>;
        static KNOWN: LazyLock<Mutex<Known>> = LazyLock::new(Mutex::default);
        let all = installed::listings()?;
        let rank = || {
            let mut fonts: Vec<_> = all.iter().filter(|font| font.has(self.letter)).collect();
            fonts.sort_by_cached_key(|font| self.faults(font));
            fonts.into()
        };
        Some(KNOWN.lock().entry(self).or_insert_with(rank).clone())
    }

    /// From the gravest.
    fn faults(self, FontListing { traits, .. }: &FontListing) -> [usize; 6] {
        let place = |names: &[&str]| names.iter().position(|it| traits.family.starts_with(it)).unwrap_or(names.len());
        let style = match self.letter.script() {
            Script::Hangul => HanStyle::Korean,
            Script::Hiragana | Script::Katakana => HanStyle::Japanese,
            _ => self.style,
        };
        [
            (traits.is_colour != self.is_emoji).into(),
            if is_east_asian(self.letter) { place(style.families()) } else { traits.family.contains("CJK").into() },
            place(&PREFERRED),
            (!traits.family.contains(self.letter.script().full_name())).into(),
            (!traits.is_upright).into(),
            traits.weight.abs_diff(self.weight).into(),
        ]
    }
}
