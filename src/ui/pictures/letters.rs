//! The letters of a PDF's page, each with its place. Those that are clipped away or painted over are left out.

use std::collections::HashMap;
use std::rc::Rc;

use hayro::hayro_interpret::font::{Glyph, GlyphRun};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, FillRule, Image, ImageDrawProps, InterpreterCache,
    Paint, SoftMask, interpret_page,
};
use hayro::hayro_syntax::object::dict::keys::{MASK, SMASK};
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{Affine, BezPath, Point, Rect, Shape, Vec2};
use unicode_normalization::UnicodeNormalization;

const UNITS_PER_EM: f64 = 1000.0;
/// Far more than can be read on one page.
const MOST_LETTERS: usize = 30_000;

pub struct PageLetter {
    /// A ligature has several.
    pub text: String,
    /// From ems, with the start of the letter's baseline at the origin and y upward.
    pub place: Affine,
    /// In ems.
    pub advance: f64,
    /// None if its font draws it in some other way.
    pub outline: Option<Rc<GlyphSpots>>,
    /// Red, green, blue and opacity. None if it is not filled with one colour.
    pub ink: Option<[f32; 4]>,
}

impl PageLetter {
    pub fn start(&self) -> Point {
        self.place * Point::ZERO
    }

    pub fn end(&self) -> Point {
        self.place * Point::new(self.advance, 0.0)
    }

    pub fn middle(&self) -> Point {
        self.place * Point::new(self.advance / 2.0, 0.3)
    }

    /// One em, from the baseline to the top of the letter.
    pub fn up(&self) -> Vec2 {
        self.place * Point::new(0.0, 1.0) - self.start()
    }

    pub fn size(&self) -> f64 {
        self.up().length()
    }
}

/// Points in and round a letter's outline, in ems.
pub struct GlyphSpots {
    pub inside: Vec<Point>,
    pub outside: Vec<Point>,
}

impl GlyphSpots {
    fn of(outline: &BezPath) -> Self {
        let spots = grid(outline.bounding_box().inflate(60.0, 60.0));
        let (inside, outside): (Vec<_>, _) = spots.partition(|&spot| outline.contains(spot));
        let in_ems = |spots: Vec<Point>| spots.into_iter().map(|it| Affine::scale(1.0 / UNITS_PER_EM) * it).collect();
        Self { inside: in_ems(inside), outside: in_ems(outside) }
    }
}

pub fn grid(rect: Rect) -> impl Iterator<Item = Point> {
    const SIDE: u32 = 12;
    let share = |step: u32| (f64::from(step) + 0.5) / f64::from(SIDE);
    (0..SIDE * SIDE)
        .map(move |at| rect.origin() + Vec2::new(rect.width() * share(at % SIDE), rect.height() * share(at / SIDE)))
}

/// In the order in which they are drawn. `transform` leads from the page into `whole`.
pub fn of<'a>(page: &'a Page<'a>, cache: &InterpreterCache<'a>, transform: Affine, whole: Rect) -> Vec<PageLetter> {
    let mut context = Context::new(transform, whole, cache, page.xref(), Default::default());
    let mut reader = LetterReader::default();
    reader.push_clip_rect(&whole);
    interpret_page(page, &mut context, &mut reader);
    reader.letters
}

#[derive(Default)]
struct LetterReader {
    letters: Vec<PageLetter>,
    clips: Vec<ClipPath>,
    /// The opacity of each open group, and whether it hides what is under it.
    groups: Vec<(f32, bool)>,
    pictures: Vec<Rect>,
    outlines: HashMap<u128, Rc<GlyphSpots>>,
}

fn holds(path: &BezPath, rule: FillRule, point: Point) -> bool {
    if rule == FillRule::EvenOdd { path.winding(point) % 2 != 0 } else { path.contains(point) }
}

fn is_unclipped(clips: &[ClipPath], point: Point) -> bool {
    clips.iter().all(|clip| holds(&clip.path, clip.fill, point))
}

/// As a reader would type it in a search.
fn text_of(glyph: &Glyph) -> Option<String> {
    let text = match (glyph.as_unicode(), glyph) {
        (Some(BfString::Char(letter)), _) => letter.to_string(),
        (Some(BfString::String(text)), _) => text,
        // TeX's bitmap fonts say nothing, but have the Latin letters in their usual places.
        (None, Glyph::Type3(_)) => char::from_u32(glyph.char_code()).filter(char::is_ascii_graphic)?.to_string(),
        (None, Glyph::Outline(_)) => return None,
    };
    let is_styled = |letter| matches!(letter, '\u{FB00}'..='\u{FB06}' | '\u{1D400}'..='\u{1D7FF}');
    let text = if text.chars().any(is_styled) { text.nfkc().collect() } else { text };
    (!text.trim().is_empty() && !text.contains(char::is_control)).then_some(text)
}

impl LetterReader {
    fn cover(&mut self, path: &BezPath, rule: FillRule) {
        let (bounds, clips) = (path.bounding_box(), &self.clips);
        if bounds.size().min_side() < 1.0 || !self.groups.iter().all(|group| group.1) {
            return;
        }
        self.letters.retain(|letter| {
            // A line through a word leaves it readable.
            let (at, is_thick) = (letter.middle(), || bounds.size().min_side() > 0.3 * letter.size());
            !(bounds.contains(at) && is_thick() && holds(path, rule, at) && is_unclipped(clips, at))
        });
    }
}

impl<'a> Device<'a> for LetterReader {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        let ink = match (&props.paint, mode) {
            (Paint::Color(colour), DrawMode::Fill(_)) => {
                let [red, green, blue, opacity] = colour.to_rgba().components();
                Some([red, green, blue, self.groups.iter().fold(opacity, |so_far, group| so_far * group.0)])
            }
            _ => None,
        };
        let is_unpainted = matches!(mode, DrawMode::Invisible) || ink.is_some_and(|ink| ink[3] == 0.0);
        for glyph in run.glyphs().iter().take(MOST_LETTERS.saturating_sub(self.letters.len())) {
            let Some(text) = text_of(glyph) else { continue };
            let (advance, outline) = match &**glyph {
                Glyph::Outline(own) => {
                    let spots = self.outlines.entry(own.identifier().cache_key());
                    (own.advance_width(), Some(spots.or_insert_with(|| GlyphSpots::of(&own.outline()).into()).clone()))
                }
                Glyph::Type3(own) => (own.advance_width(), None),
            };
            let letter = PageLetter {
                text,
                place: props.transform * glyph.transform() * Affine::scale(UNITS_PER_EM),
                advance: advance.map_or(0.5, |units| f64::from(units) / UNITS_PER_EM),
                outline,
                ink: ink.filter(|_| !is_unpainted),
            };
            // A scan has its words unpainted, on the picture that shows them.
            let is_scanned = || self.pictures.iter().any(|picture| picture.contains(letter.middle()));
            if letter.size().is_normal()
                && is_unclipped(&self.clips, letter.middle())
                && (!is_unpainted || is_scanned())
            {
                self.letters.push(letter);
            }
        }
    }

    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        let (DrawMode::Fill(rule) | DrawMode::FillAndStroke(rule, _)) = mode else { return };
        let is_faint = matches!(&props.paint, Paint::Color(colour) if colour.to_rgba().components()[3] < 0.95);
        if !is_faint && props.soft_mask.is_none() && props.blend_mode == BlendMode::Normal {
            self.cover(&(props.transform * path), *rule);
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let edge = props.transform * Rect::new(0.0, 0.0, image.width().into(), image.height().into()).to_path(0.1);
        self.pictures.push(edge.bounding_box());
        if matches!(&image, Image::Raster(it) if ![SMASK, MASK].iter().any(|key| it.stream().dict().contains_key(key)))
        {
            self.cover(&edge, FillRule::NonZero);
        }
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        self.clips.push(clip.clone());
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn push_transparency_group(&mut self, opacity: f32, mask: Option<SoftMask<'a>>, blend: BlendMode) {
        self.groups.push((opacity, opacity >= 0.95 && mask.is_none() && blend == BlendMode::Normal));
    }

    fn pop_transparency_group(&mut self) {
        self.groups.pop();
    }
}
