//! Writes text in a PDF, with every glyph where it is on the screen.

use std::collections::HashMap;

use egui::epaint::TextShape;
use egui::epaint::text::PlacedRow;
use egui::{Color32, Pos2, Rect, Vec2, vec2};
use krilla::geom::{Point, Transform};
use krilla::paint::Fill;
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};

use crate::platform;
use crate::ui::fonts::{self, FontFace, GlyphCluster, TextLetter};

/// The fonts that have been used, by their numbers.
#[derive(Default)]
pub struct PdfFonts(HashMap<usize, Option<Font>>);

/// Neighbours of one style are written together.
#[derive(Clone, Copy, PartialEq)]
struct GlyphStyle {
    face: usize,
    size: f32,
    ink: Color32,
    baseline: f32,
    slant: f32,
    is_leftward: bool,
}

/// Glyphs that stand for some letters together.
struct PrintedCluster {
    face: &'static FontFace,
    style: GlyphStyle,
    letters: String,
    glyphs: Vec<(u32, Pos2)>,
}

impl PdfFonts {
    /// Fails with what it could not write.
    pub fn write(
        &mut self,
        surface: &mut Surface,
        text: &TextShape,
        fill: fn(Color32) -> Fill,
    ) -> Result<(), &'static str> {
        let TextShape { galley, fallback_color, override_text_color, opacity_factor, .. } = text;
        let paint =
            |ink| fill(if ink == Color32::PLACEHOLDER { *fallback_color } else { ink }.gamma_multiply(*opacity_factor));
        let letters = platform::fonts::waiting(|| fonts::letters(&galley.job));
        surface.set_stroke(None);
        for (row, letters) in galley.rows.iter().zip(fonts::with_letters(&galley.rows, &letters)) {
            let [behind, over] = fonts::bands(&galley.job, &row.glyphs, letters);
            let corner = text.pos.to_vec2() + row.pos.to_vec2();
            behind.into_iter().for_each(|(rect, ink)| band(surface, rect.translate(corner), paint(ink)));
            for run in clusters(text, row, letters).chunk_by(|a, b| a.style == b.style) {
                surface.set_fill(Some(paint(override_text_color.unwrap_or(run[0].style.ink))));
                self.write_run(surface, run).ok_or("the letters of one of this computer's fonts")?;
            }
            over.into_iter().for_each(|(rect, ink)| band(surface, rect.translate(corner), paint(ink)));
        }
        Ok(())
    }

    fn write_run(&mut self, surface: &mut Surface, run: &[PrintedCluster]) -> Option<()> {
        let (face, GlyphStyle { size, baseline, slant, is_leftward, .. }) = (run[0].face, run[0].style);
        let font = self.0.entry(face.number).or_insert_with(|| {
            let weight = face.weight.map(|weight| (Tag::new(b"wght"), weight));
            Font::new_variable(face.file.into(), face.index, weight.as_slice())
        });
        let (mut text, mut spelt) = (String::new(), Vec::new());
        for cluster in run {
            spelt.push((cluster, text.len()..text.len() + cluster.letters.len()));
            text += &cluster.letters;
        }
        if is_leftward {
            spelt.reverse();
        }
        let placed: Vec<_> = spelt.iter().flat_map(|(it, bytes)| it.glyphs.iter().map(move |it| (it, bytes))).collect();
        let glyph = |at: usize| {
            let (&(id, place), bytes) = placed[at];
            let advance = placed.get(at + 1).map_or_else(|| face.advance(id), |next| (next.0.1.x - place.x) / size);
            KrillaGlyph::new(GlyphId::new(id), advance, 0.0, (baseline - place.y) / size, 0.0, bytes.clone(), None)
        };
        let (glyphs, font): (Vec<_>, _) = ((0..placed.len()).map(glyph).collect(), font.clone()?);
        if slant != 0.0 {
            surface.push_transform(&Transform::from_row(1.0, 0.0, -slant, 1.0, slant * baseline, 0.0));
        }
        surface.draw_glyphs(Point::from_xy(placed[0].0.1.x, baseline), &glyphs, font, &text, size, false);
        if slant != 0.0 {
            surface.pop();
        }
        Some(())
    }
}

/// In the order of the text. Each has a glyph.
fn clusters(text: &TextShape, row: &PlacedRow, letters: &[TextLetter]) -> Vec<PrintedCluster> {
    let (job, mut clusters) = (&text.galley.job, Vec::<PrintedCluster>::new());
    for (glyph, letter) in row.glyphs.iter().zip(letters) {
        let (format, origin) = (&job.sections[letter.section].format, fonts::origin(glyph));
        let (size, mut origin) = (format.font_id.size, text.pos + row.pos.to_vec2() + origin.to_vec2());
        let (face, slant, letters, glyphs) = if let Some(it) = fonts::cluster_of(glyph, letter) {
            let glyphs = end_to_end(it).into_iter().map(|(id, offset)| (id, origin + offset * size)).collect();
            // Readers turn a leftward word round letter by letter, even within one glyph.
            let letters = job.text[it.bytes.clone()].chars();
            let is_turned = letter.level.is_rtl() && !it.face.is_colour;
            (
                it.face,
                fonts::slant(it, format),
                if is_turned { letters.rev().collect() } else { letters.collect() },
                glyphs,
            )
        } else {
            // The second half of a ligature has no place of its own.
            if let Some(last) = clusters.last().filter(|it| glyph.advance_width == 0.0 && !it.style.is_leftward) {
                origin.x = last.glyphs[0].1.x + last.face.advance(last.glyphs[0].0) * last.style.size;
            }
            let shown = if glyph.chr.is_whitespace() { ' ' } else { glyph.chr };
            let face = fonts::own_face(shown, &format.font_id.family);
            let id = face.glyph(glyph.chr).or(face.glyph(shown)).unwrap_or_default();
            (face, if format.italics { 0.2 } else { 0.0 }, glyph.chr.to_string(), vec![(id, origin)])
        };
        let (ink, is_leftward) = (format.color, letter.level.is_rtl());
        let style = GlyphStyle { face: face.number, size, ink, baseline: origin.y, slant, is_leftward };
        clusters.extend(Some(PrintedCluster { face, style, letters, glyphs }).filter(|it| !it.glyphs.is_empty()));
    }
    clusters
}

/// A reader measures a cluster from its first glyph to its last. If either were a mark, it would see a gap in the word.
fn end_to_end(GlyphCluster { face, advance, glyphs, .. }: &GlyphCluster) -> Vec<(u32, Vec2)> {
    let (mut spacing, marks): (Vec<_>, Vec<_>) = glyphs.iter().partition(|glyph| face.advance(glyph.0) > 0.0);
    let blank = face.glyph(' ').filter(|_| !marks.is_empty()).map(|id| (id, vec2(advance - face.advance(id), 0.0)));
    spacing.extend(marks.into_iter().chain(blank));
    spacing
}

fn band(surface: &mut Surface, rect: Rect, fill: Fill) {
    let mut path = krilla::geom::PathBuilder::new();
    krilla::geom::Rect::from_ltrb(rect.min.x, rect.min.y, rect.max.x, rect.max.y)
        .into_iter()
        .for_each(|it| path.push_rect(it));
    surface.set_fill(Some(fill));
    path.finish().iter().for_each(|path| surface.draw_path(path));
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use egui::{RichText, Vec2};

    use crate::print::{Offscreen, Pdf};
    use crate::ui::{fonts, theme::Look};

    /// What one of Poppler's tools says of a page with these lines.
    fn read_by(tool: &str, arguments: &[&str], lines: &[RichText]) -> Vec<u8> {
        let (mut offscreen, mut pdf, size) = (Offscreen::new(Look::default()), Pdf::new(""), Vec2::splat(500.0));
        let shapes =
            offscreen.run(size, |ui| lines.iter().for_each(|it| _ = ui.label(it.clone().font(fonts::regular(24.0)))));
        pdf.add_page(size, 1.0, &offscreen, &shapes, &[]);
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, pdf.finish().unwrap()).unwrap();
        Command::new(tool).arg(file.path()).args(arguments).output().expect("Poppler is installed").stdout
    }

    #[test]
    fn words_in_any_script_can_be_found_in_a_pdf() {
        let lines =
            ["洗牌以后", "トランプを切る", "카드 셔플", "חבילת קלפים", "خلط الأوراق", "फेंटना किताब", "கலைத்தல்", "👩‍🏫"];
        let text = String::from_utf8(read_by("pdftotext", &["-"], &lines.map(RichText::new))).unwrap();
        lines.iter().for_each(|line| assert!(text.contains(line), "{line} is not in {text}"));
    }

    #[test]
    fn a_line_through_a_word_is_printed() {
        let ink = |line| read_by("pdftoppm", &["-gray", "-r", "72"], &[line]).iter().filter(|&&it| it < 200).count();
        assert!(ink(RichText::new("1   1   1").strikethrough()) > ink(RichText::new("1   1   1")) + 30);
    }
}
