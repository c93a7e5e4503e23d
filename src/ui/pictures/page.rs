//! Draws a page of a PDF, and says what of it could not be drawn.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use egui::Vec2;
use egui::mutex::Mutex;
use hayro::hayro_interpret::font::{FontQuery, Glyph, GlyphId, GlyphRun, OutlineGlyph};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, InterpreterWarning, SoftMask, TransformExt, interpret_page,
};
use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::object::Stream;
use hayro::hayro_syntax::object::dict::keys::{CONTENTS, HEIGHT, MASK, SMASK, WIDTH};
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{Affine, BezPath, Rect};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::vello_cpu::{Pixmap, RasterizerSettings, RenderContext, TargetInit};

use super::{Drawing, PageHalf, PagePart, check_pixels, letters, page_words};
use crate::Refusal;
use crate::text::{listed, quote};

/// What the reader says as it goes.
#[derive(Default)]
struct Heard {
    /// The fonts that the file names and does not hold.
    absent_fonts: BTreeSet<String>,
    has_unread_font: bool,
    has_unread_picture: bool,
    has_unread_annotation: bool,
}

pub fn draw(pdf: &Pdf, part: PagePart, room: Vec2, with_words: bool) -> Result<Drawing, Refusal> {
    let number = part.page;
    let page = pdf.pages().get(number.wrapping_sub(1));
    let page = page.ok_or_else(|| Refusal::new(format!("It has no page {number}.")))?;
    let size = Vec2::from(page.render_dimensions());
    Refusal::unless(size.is_finite() && size.min_elem() > 0.0, "Its page has no area.")?;
    // The reader would draw it blank, with no warning.
    if page.raw().get::<Stream>(CONTENTS).is_some_and(|it| !it.raw_data().is_empty()) && page.page_stream().is_none() {
        return Err(Refusal::new("This page of it is damaged."));
    }
    let heard = Arc::<Mutex<Heard>>::default();
    let settings = listening(&heard);
    let survey = PageSurvey::of(page, &settings);
    for &size in &survey.pictures {
        check_pixels("A picture in it", size)?;
    }
    let ([width, height], transform) = framing(size, part.half, room);
    let transform = transform * page.initial_transform(true).to_kurbo();
    let (mut canvas, mut pixmap) = (RenderContext::new(width, height), Pixmap::new(width, height));
    hayro::render_into(page, &Default::default(), &settings, &Default::default(), &mut canvas, transform);
    canvas.flush();
    let on_white = RasterizerSettings { target_init: TargetInit::Clear(WHITE), ..Default::default() };
    canvas.render_with(&mut pixmap, &mut Default::default(), on_white);
    let losses = losses(&heard.lock(), &survey);
    let mut drawing = Drawing::new([width.into(), height.into()], pixmap.data_as_u8_slice().to_vec(), losses);
    if with_words {
        let whole = Rect::new(0.0, 0.0, width.into(), height.into());
        drawing.words = page_words::seen_in(&drawing, letters::of(page, &InterpreterCache::new(), transform, whole));
    }
    Ok(drawing)
}

/// The drawing's size in pixels, and the way into it from a page of this size.
fn framing(page: Vec2, half: Option<PageHalf>, room: Vec2) -> ([u16; 2], Affine) {
    let size = match half {
        None => page,
        Some(PageHalf::Left | PageHalf::Right) => page * Vec2::new(0.5, 1.0),
        Some(PageHalf::Top | PageHalf::Bottom) => page * Vec2::new(1.0, 0.5),
    };
    // However thin it is, it gets a pixel.
    let scale = Vec2::splat((room / size).min_elem()).max(Vec2::splat(1.5) / size);
    let (corner, part) =
        half.map_or((Vec2::ZERO, page), |it| (it.area().min.to_vec2() * page, it.area().size() * page));
    let (pixels, scale) = (size * scale, scale * (size / part));
    let shift = Affine::translate((-f64::from(corner.x), -f64::from(corner.y)));
    ([pixels.x as u16, pixels.y as u16], Affine::scale_non_uniform(scale.x.into(), scale.y.into()) * shift)
}

fn listening(heard: &Arc<Mutex<Heard>>) -> InterpreterSettings {
    let usual = InterpreterSettings::default();
    let (of_fonts, of_warnings, stand_in) = (heard.clone(), heard.clone(), usual.font_resolver.clone());
    InterpreterSettings {
        font_resolver: Arc::new(move |query| {
            if let FontQuery::Fallback(font) = query {
                of_fonts.lock().absent_fonts.extend(font.post_script_name.clone().or(font.font_name.clone()));
            }
            stand_in(query)
        }),
        warning_sink: Arc::new(move |warning| match warning {
            InterpreterWarning::UnsupportedFont => of_warnings.lock().has_unread_font = true,
            InterpreterWarning::ImageDecodeFailure => of_warnings.lock().has_unread_picture = true,
            _ => of_warnings.lock().has_unread_annotation = true,
        }),
        ..usual
    }
}

fn losses(heard: &Heard, survey: &PageSurvey) -> Vec<String> {
    let mut losses = Vec::new();
    let fonts = &heard.absent_fonts;
    if heard.has_unread_font || survey.has_lost_letter || survey.has_unknown_blank && !fonts.is_empty() {
        let cause = match fonts.len() {
            0 => "Baize cannot read its font".to_owned(),
            _ => format!("the PDF does not hold {}", listed(fonts.iter().take(3).map(|font| quote(font)))),
        };
        losses
            .push(format!("Some of its text is missing, because {cause}. Save the PDF again with its fonts embedded."));
    }
    if heard.has_unread_picture {
        losses.push("A picture in it is damaged, and is left out.".to_owned());
    }
    if heard.has_unread_annotation {
        losses.push("A mark that was added to it is left out.".to_owned());
    }
    losses
}

/// Goes through a page without drawing it. The reader has no limit on pixels, and no warning for a lost letter.
#[derive(Default)]
struct PageSurvey {
    pictures: HashSet<[u32; 2]>,
    seen_glyphs: HashSet<(u128, u32)>,
    has_lost_letter: bool,
    /// Something draws nothing, and the file does not say whether it is a space.
    has_unknown_blank: bool,
}

impl PageSurvey {
    fn of<'a>(page: &'a Page<'a>, settings: &InterpreterSettings) -> Self {
        let (width, height) = page.render_dimensions();
        let whole = Rect::new(0.0, 0.0, width.into(), height.into());
        let transform = page.initial_transform(true).to_kurbo();
        let mut context = Context::new(transform, whole, &InterpreterCache::new(), page.xref(), settings.clone());
        let mut survey = Self::default();
        interpret_page(page, &mut context, &mut survey);
        survey
    }

    fn look_at(&mut self, glyph: &OutlineGlyph) {
        if !self.seen_glyphs.insert((glyph.identifier().cache_key(), glyph.char_code())) {
            return;
        }
        let is_seen = |letter: char| !letter.is_whitespace() && !letter.is_control() && !is_invisible(letter);
        let should_show = glyph.as_unicode().map(|text| match text {
            BfString::Char(letter) => is_seen(letter),
            BfString::String(text) => text.chars().any(is_seen),
        });
        let is_lacking = glyph.glyph_id() == GlyphId::NOTDEF;
        if is_lacking || glyph.outline().is_empty() {
            self.has_lost_letter |= should_show.unwrap_or(is_lacking && glyph.char_code() > u32::from(b' '));
            self.has_unknown_blank |= should_show.is_none();
        }
    }
}

/// Joiners, marks of direction and the like.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{206F}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
}

impl<'a> Device<'a> for PageSurvey {
    fn draw_image(&mut self, image: Image<'a, '_>, _: ImageDrawProps<'a>) {
        self.pictures.insert([image.width(), image.height()]);
        if let Image::Raster(image) = &image {
            for mask in [SMASK, MASK].into_iter().filter_map(|key| image.stream().dict().get::<Stream>(key)) {
                self.pictures.insert([WIDTH, HEIGHT].map(|side| mask.dict().get(side).unwrap_or(0)));
            }
        }
    }

    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, _: DrawProps<'a>, mode: &DrawMode) {
        // A scan keeps its searchable text unseen.
        for glyph in run.glyphs().iter().filter(|_| !matches!(mode, DrawMode::Invisible)) {
            if let Glyph::Outline(glyph) = &**glyph {
                self.look_at(glyph);
            }
        }
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'a>, _: &DrawMode) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}
    fn pop_clip(&mut self) {}
    fn pop_transparency_group(&mut self) {}
}
