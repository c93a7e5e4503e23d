//! Writes what egui painted as PDF pages. Text stays text, and cards stay vectors.

use std::collections::HashMap;
use std::f32::consts::FRAC_PI_2;

use egui::emath::Rot2;
use egui::epaint::{ClippedShape, ColorMode};
use egui::{Color32, Mesh, Pos2, Rect, Shape, StrokeKind, TextureId, Vec2};
use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Transform};
use krilla::graphic::Graphic;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineJoin, Stroke};
use krilla::surface::Surface;
use krilla::tagging::TagTree;

use super::offscreen::Offscreen;
use super::picture::{PicturePen, PlacedPicture};
use super::svg;
use super::tags::{TagRole, Tags};
use super::text::PdfFonts;
use crate::Refusal;
use crate::ui::{art, pictures};

/// How far a flattened curve may stray, in points.
const FINE: f32 = 0.02;

pub struct Pdf {
    document: Document,
    tags: TagTree,
    pen: Pen,
}

/// The page that is being written.
pub struct PdfPage<'a> {
    surface: Surface<'a>,
    tags: &'a mut TagTree,
    pen: &'a mut Pen,
}

struct Pen {
    fonts: PdfFonts,
    /// Each drawing is stored once, by its SVG.
    art: HashMap<String, Graphic>,
    pictures: PicturePen,
    /// Of the shape that is being drawn.
    clip: Rect,
    /// Something that it was given and could not draw.
    undrawn: Option<&'static str>,
}

impl Pdf {
    pub fn new(title: &str) -> Self {
        let mut document = Document::new();
        document.set_metadata(
            Metadata::new().title(title.to_owned()).creator("Baize".to_owned()).language("en".to_owned()),
        );
        Self {
            document,
            tags: TagTree::new(),
            pen: Pen {
                fonts: PdfFonts::default(),
                art: HashMap::new(),
                pictures: PicturePen::new(),
                clip: Rect::EVERYTHING,
                undrawn: None,
            },
        }
    }

    /// `size` is in the shapes' own units, each of which is `scale` printer's points.
    pub fn add_page(
        &mut self,
        size: Vec2,
        scale: f32,
        offscreen: &Offscreen,
        shapes: &[ClippedShape],
        parts: &[(Rect, TagRole)],
    ) {
        self.compose_page(size * scale, |page| page.place(Pos2::ZERO, size, scale, offscreen, shapes, parts));
    }

    /// A page of several drawings. Its `size` is in printer's points.
    pub fn compose_page<T>(&mut self, size: Vec2, fill: impl FnOnce(&mut PdfPage) -> T) -> T {
        let settings = PageSettings::from_wh(size.x, size.y).expect("a page has an area");
        let mut page = self.document.start_page_with(settings);
        fill(&mut PdfPage { surface: page.surface(), tags: &mut self.tags, pen: &mut self.pen })
    }

    /// Refuses to make a document with anything missing from it.
    pub fn finish(mut self) -> Result<Vec<u8>, Refusal> {
        if let Some(what) = self.pen.undrawn {
            return Err(Refusal::new(format!("The PDF could not be made: Baize cannot put {what} on paper.")));
        }
        self.document.set_tag_tree(self.tags);
        self.document.finish().map_err(|error| Refusal::new(format!("The PDF could not be made: {error}.")))
    }
}

impl PdfPage<'_> {
    /// Draws what `offscreen` has just drawn, while its pictures are still there. `corner` is in printer's points.
    pub fn place(
        &mut self,
        corner: Pos2,
        size: Vec2,
        scale: f32,
        offscreen: &Offscreen,
        shapes: &[ClippedShape],
        parts: &[(Rect, TagRole)],
    ) {
        let (surface, mut tags) = (&mut self.surface, Tags::new(parts));
        surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, corner.x, corner.y));
        for run in shapes.chunk_by(|a, b| a.clip_rect == b.clip_rect) {
            let clip = run[0].clip_rect.intersect(Rect::from_min_size(Pos2::ZERO, size));
            if let Some(clip) = through(&rounded(clip, 0.0), true).filter(|_| clip.is_positive()) {
                surface.push_clip_path(&clip, &FillRule::NonZero);
                self.pen.clip = run[0].clip_rect;
                for ClippedShape { shape, .. } in run.iter().filter(|it| it.shape != Shape::Noop) {
                    tags.draw(surface, shape, |surface| self.pen.shape(surface, offscreen, shape));
                }
                surface.pop();
            }
        }
        surface.pop();
        self.tags.push(tags.finish());
    }
}

impl Pen {
    fn shape(&mut self, surface: &mut Surface, offscreen: &Offscreen, shape: &Shape) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.shape(surface, offscreen, shape)),
            Shape::Circle(it) => {
                let square = Rect::from_center_size(it.center, Vec2::splat(2.0 * it.radius));
                plain(surface, &rounded(square, it.radius), true, it.fill, it.stroke);
            }
            Shape::LineSegment { points, stroke } => plain(surface, points, false, Color32::TRANSPARENT, *stroke),
            Shape::Path(it) => match it.stroke.color {
                ColorMode::Solid(ink) => {
                    plain(surface, &it.points, it.closed, it.fill, egui::Stroke::new(it.stroke.width, ink))
                }
                ColorMode::UV(_) => self.undrawn = Some("a line of changing colour"),
            },
            Shape::QuadraticBezier(it) => self.shape(surface, offscreen, &it.to_path_shape(Some(FINE)).into()),
            Shape::CubicBezier(it) => it
                .to_path_shapes(Some(FINE), None)
                .into_iter()
                .for_each(|path| self.shape(surface, offscreen, &path.into())),
            Shape::Ellipse(it) => {
                let (round, turn) = (
                    rounded(Rect::from_center_size(Pos2::ZERO, Vec2::splat(200.0)), 100.0),
                    Rot2::from_angle(it.angle),
                );
                let points: Vec<Pos2> =
                    round.iter().map(|at| it.center + turn * (at.to_vec2() * it.radius / 100.0)).collect();
                plain(surface, &points, true, it.fill, it.stroke);
            }
            // Shadows are left off paper.
            Shape::Rect(it) if it.blur_width > 0.0 => {}
            Shape::Rect(it) if it.brush.is_none() => {
                let outward = match it.stroke_kind {
                    StrokeKind::Inside => -0.5,
                    StrokeKind::Middle => 0.0,
                    StrokeKind::Outside => 0.5,
                };
                let (centre, turn) = (it.rect.center(), Rot2::from_angle(it.angle));
                let outline = rounded(it.rect.expand(outward * it.stroke.width), it.corner_radius.average());
                plain(
                    surface,
                    &outline.iter().map(|&at| centre + turn * (at - centre)).collect::<Vec<_>>(),
                    true,
                    it.fill,
                    it.stroke,
                );
            }
            Shape::Text(text) if text.angle == 0.0 => {
                self.undrawn = self.fonts.write(surface, text, fill).err().or(self.undrawn)
            }
            Shape::Mesh(mesh) if mesh.texture_id == TextureId::default() => self.patch(surface, mesh),
            Shape::Mesh(mesh) => self.picture(surface, offscreen, mesh),
            Shape::Noop => {}
            Shape::Text(_) => self.undrawn = Some("slanting text"),
            Shape::Rect(_) | Shape::Band(_) | Shape::Callback(_) | Shape::Clear(_) => {
                self.undrawn = Some("a shape of this kind")
            }
        }
    }

    /// Triangles of one colour, such as the felt.
    fn patch(&mut self, surface: &mut Surface, mesh: &Mesh) {
        let (Some(first), mut builder) = (mesh.vertices.first(), PathBuilder::new()) else { return };
        if mesh.vertices.iter().any(|vertex| vertex.color != first.color) {
            self.undrawn = Some("a shaded area");
        }
        for triangle in mesh.triangles() {
            let [a, b, c] = triangle.map(|corner| mesh.vertices[corner as usize].pos);
            builder.move_to(a.x, a.y);
            builder.line_to(b.x, b.y);
            builder.line_to(c.x, c.y);
            builder.close();
        }
        surface.set_fill(Some(fill(first.color)));
        surface.set_stroke(None);
        builder.finish().iter().for_each(|path| surface.draw_path(path));
    }

    fn picture(&mut self, surface: &mut Surface, offscreen: &Offscreen, mesh: &Mesh) {
        let [corner, right, below, last] = &mesh.vertices[..] else {
            return self.undrawn = Some("a picture that is not a rectangle");
        };
        let (across, down, tint) = (right.pos - corner.pos, below.pos - corner.pos, corner.color);
        surface.push_transform(&Transform::from_row(across.x, across.y, down.x, down.y, corner.pos.x, corner.pos.y));
        if let Some((sprite, width_px)) = art::sprite_of(&offscreen.ctx, mesh.texture_id) {
            // A back that is seen through.
            let is_veil = matches!(sprite, art::Sprite::Card(..)) && !tint.is_opaque();
            if let Some(drawing) = sprite.on_paper(width_px, tint) {
                let graphic = self.art.entry(drawing).or_insert_with_key(|drawing| {
                    let mut builder = surface.stream_builder();
                    self.undrawn = svg::draw(&mut builder.surface(), drawing).err().or(self.undrawn);
                    Graphic::new(builder.finish(), false)
                });
                surface.push_opacity(fill(if is_veil { tint } else { Color32::WHITE }).opacity);
                surface.draw_graphic(graphic.clone());
                surface.pop();
            }
        } else if let Some(image) = offscreen.pictures.get(&mesh.texture_id) {
            let words = pictures::words_in(&offscreen.ctx, mesh.texture_id);
            let placed = PlacedPicture::new(image, [corner, right, last], self.clip);
            self.pictures.draw(surface, placed, words.as_deref());
        } else {
            self.undrawn = Some("a picture that is no longer there");
        }
        surface.pop();
    }
}

fn fill(ink: Color32) -> Fill {
    let [red, green, blue, alpha] = ink.to_srgba_unmultiplied();
    let opacity = NormalizedF32::new(f32::from(alpha) / 255.0).unwrap_or(NormalizedF32::ONE);
    Fill { paint: rgb::Color::new(red, green, blue).into(), opacity, rule: FillRule::NonZero }
}

fn plain(surface: &mut Surface, points: &[Pos2], closed: bool, inside: Color32, edge: egui::Stroke) {
    let (Fill { paint, opacity, .. }, is_filled) = (fill(edge.color), inside.a() > 0);
    surface.set_fill(is_filled.then(|| fill(inside)));
    surface.set_stroke((!edge.is_empty()).then(|| Stroke {
        paint,
        opacity,
        width: edge.width,
        line_join: LineJoin::Round,
        ..Stroke::default()
    }));
    if let Some(path) = through(points, closed).filter(|_| is_filled || !edge.is_empty()) {
        surface.draw_path(&path);
    }
}

fn through(points: &[Pos2], closed: bool) -> Option<Path> {
    let ((first, rest), mut builder) = (points.split_first()?, PathBuilder::new());
    builder.move_to(first.x, first.y);
    rest.iter().for_each(|point| builder.line_to(point.x, point.y));
    if closed {
        builder.close();
    }
    builder.finish()
}

/// The outline of a rectangle with round corners, which at the most is a circle.
fn rounded(rect: Rect, radius: f32) -> Vec<Pos2> {
    let radius = radius.min(rect.size().min_elem() / 2.0).max(0.0);
    let (inner, steps) = (rect.shrink(radius), (3.0 * radius.sqrt()).ceil());
    let corners = [inner.right_bottom(), inner.left_bottom(), inner.left_top(), inner.right_top()];
    let arc = |(quarter, corner): (usize, Pos2)| {
        (0..=steps as usize).map(move |step| {
            corner + Vec2::angled((quarter as f32 + step as f32 / steps.max(1.0)) * FRAC_PI_2) * radius
        })
    };
    corners.into_iter().enumerate().flat_map(arc).collect()
}

#[cfg(test)]
mod tests {
    use egui::epaint::{CubicBezierShape, QuadraticBezierShape, TextShape};
    use egui::pos2;

    use super::*;
    use crate::ui::{fonts, theme::Look};

    fn page_of(shape: impl Fn(&egui::Ui) -> Shape) -> Result<Vec<u8>, Refusal> {
        let (mut offscreen, mut pdf, size) = (Offscreen::new(Look::default()), Pdf::new(""), Vec2::splat(100.0));
        let shapes = offscreen.run(size, |ui| _ = ui.painter().add(shape(ui)));
        pdf.add_page(size, 1.0, &offscreen, &shapes, &[]);
        pdf.finish()
    }

    #[test]
    fn a_shape_is_drawn_or_the_document_is_refused() {
        let (blank, ink) = (page_of(|_| Shape::Noop).unwrap().len(), egui::Stroke::new(1.0, Color32::RED));
        let [a, b, c, d] = [pos2(10.0, 10.0), pos2(90.0, 20.0), pos2(80.0, 90.0), pos2(20.0, 70.0)];
        for curve in [
            QuadraticBezierShape::from_points_stroke([a, b, c], false, Color32::TRANSPARENT, ink).into(),
            CubicBezierShape::from_points_stroke([a, b, c, d], false, Color32::TRANSPARENT, ink).into(),
            Shape::ellipse_stroke(c, Vec2::new(9.0, 5.0), ink),
        ] {
            assert!(page_of(|_| curve.clone()).unwrap().len() > blank + 50, "{curve:?}");
        }
        let word = |ui: &egui::Ui| ui.painter().layout_no_wrap("up".to_owned(), fonts::body(), ink.color);
        let refusal = page_of(|ui| TextShape::new(a, word(ui), ink.color).with_angle(1.0).into()).unwrap_err();
        assert!(refusal.to_string().contains("slanting text"));
    }
}
