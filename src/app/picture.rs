//! A picture of the stage on white. The window is drawn as on paper for a moment, and photographed. Its shapes
//! are kept too, for the forms that stay sharp at any size.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use egui::epaint::ClippedShape;
use egui::{ColorImage, LayerId, Mesh, TextureHandle, TextureId, TextureOptions};

use crate::platform::Platform;
use crate::print::{Offscreen, Pdf, convert};
use crate::ui::prelude::*;
use crate::ui::{art, destination::Destination, toast::Toast, widgets::WHOLE_TEXTURE};

/// Enough for the cards to be drawn in their paper colours.
const FRAMES_TO_SETTLE: usize = 4;
const PATIENCE_SECS: f64 = 5.0;

#[derive(Default)]
pub struct Exposure {
    frames: usize,
    /// With the time at which it was asked for.
    shot: Option<(Receiver<Arc<ColorImage>>, f64)>,
    shapes: Vec<ClippedShape>,
}

/// The whole window.
pub struct Screenshot {
    image: Arc<ColorImage>,
    shapes: Vec<ClippedShape>,
    pixels_per_point: f32,
    /// The part that is wanted, in pixels.
    stage: Rect,
}

impl Exposure {
    /// Call it once a frame. It ends with the picture of the stage, or with why there is none.
    pub fn develop(&mut self, ctx: &Context, stage: Rect) -> Option<Result<Screenshot, String>> {
        let now = ctx.input(|input| input.time);
        self.frames += 1;
        ctx.request_repaint();
        if self.frames == FRAMES_TO_SETTLE {
            let (sender, receiver) = channel();
            ctx.request_screenshot(move |image| _ = sender.send(image));
            self.shot = Some((receiver, now));
            fonts::set_layer(ctx, LayerId::background());
            self.shapes = ctx.graphics(|it| {
                it.get(LayerId::background()).iter().flat_map(|list| list.all_entries()).cloned().collect()
            });
        }
        let (receiver, since) = self.shot.as_ref()?;
        match receiver.try_recv() {
            Ok(image) => {
                let (shapes, pixels_per_point) = (std::mem::take(&mut self.shapes), ctx.pixels_per_point());
                Some(Ok(Screenshot { stage: inked(&image, stage * pixels_per_point), image, shapes, pixels_per_point }))
            }
            Err(_) => {
                (now > since + PATIENCE_SECS).then(|| Err("Baize could not take a picture of the window.".to_owned()))
            }
        }
    }
}

/// The part that lies in a rectangle of pixels. It is never empty.
fn cut(image: &ColorImage, rect: Rect) -> ColorImage {
    let ([left, top], size) =
        ([0, 1].map(|axis| (rect.min[axis].round() as usize).min(image.resolution()[axis] - 1)), image.resolution());
    image.region_by_pixels(
        [left, top],
        [(rect.width() as usize).clamp(1, size[0] - left), (rect.height() as usize).clamp(1, size[1] - top)],
    )
}

/// A rectangle of pixels, less any wide white margins.
fn inked(image: &ColorImage, rect: Rect) -> Rect {
    let (part, corner) = (cut(image, rect), rect.min.round());
    let at = |index: usize| corner + vec2((index % part.width()) as f32, (index / part.width()) as f32);
    let points: Vec<Pos2> = (0..).zip(part.pixels()).filter(|it| *it.1 != Color32::WHITE).map(|it| at(it.0)).collect();
    if points.is_empty() { rect } else { Rect::from_points(&points).expand(12.0).intersect(rect) }
}

impl Screenshot {
    /// A rectangle of pixels, with its cards and words as vectors.
    fn pdf(&self, ctx: &Context, pixels: Rect) -> Result<Vec<u8>, Refusal> {
        let (rect, mut pictures) = (pixels / self.pixels_per_point, std::collections::HashMap::new());
        let placed = |ClippedShape { clip_rect, mut shape, .. }| {
            let seen =
                Some(shape.visual_bounding_rect().intersect(clip_rect).intersect(rect)).filter(Rect::is_positive)?;
            // The pixels of a picture such as the Mandelbrot set are to be had only from the photograph.
            if shape.texture_id() != TextureId::default() && art::sprite_of(ctx, shape.texture_id()).is_none() {
                let mut mesh = Mesh::with_texture(TextureId::User(pictures.len() as u64));
                mesh.add_rect_with_uv(seen, WHOLE_TEXTURE, Color32::WHITE);
                pictures.insert(mesh.texture_id, Arc::new(cut(&self.image, seen * self.pixels_per_point)));
                shape = mesh.into();
            }
            shape.translate(-rect.min.to_vec2());
            Some(ClippedShape::new(clip_rect.translate(-rect.min.to_vec2()), shape))
        };
        let (shapes, mut pdf): (Vec<_>, _) =
            (self.shapes.iter().cloned().filter_map(placed).collect(), Pdf::new("A figure"));
        pdf.add_page(rect.size().max(Vec2::splat(4.0)), 0.75, &Offscreen::of(ctx, pictures), &shapes, &[]);
        pdf.finish()
    }
}

const FORMS: [&str; 3] = ["png", "svg", "pdf"];

pub struct PictureDialog {
    shot: Screenshot,
    texture: TextureHandle,
    /// In pixels of the stage.
    crop: Option<Rect>,
    destination: Destination,
}

impl PictureDialog {
    pub fn new(ctx: &Context, platform: &Platform, shot: Screenshot, stem: &str) -> Self {
        let texture = ctx.load_texture("picture", cut(&shot.image, shot.stage), TextureOptions::LINEAR);
        let mut destination = Destination::at_home(platform, "", stem, FORMS[0]);
        destination.extensions = &FORMS;
        Self { shot, texture, crop: None, destination }
    }

    fn preview(&mut self, ui: &mut Ui) {
        let pixels = self.texture.resolution_vec2();
        let room = vec2(ui.available_width(), (ui.ctx().content_rect().height() - 440.0).max(120.0));
        let (scale, (_, place)) =
            ((room / pixels).min_elem(), ui.allocate_space(vec2(room.x, pixels.y * (room / pixels).min_elem())));
        let rect = Rect::from_center_size(place.center(), pixels * scale);
        let response = widgets::area(ui, rect, ui.scope_id().with("preview"), Sense::DRAG, Role::Image, "The picture")
            .on_hover_cursor(CursorIcon::Crosshair);
        if let (Some(from), Some(to)) =
            (ui.input(|input| input.pointer.press_origin()), response.interact_pointer_pos())
        {
            let chosen = Rect::from_two_pos(from, rect.clamp(to));
            self.crop = (chosen.size().min_elem() > 8.0).then(|| chosen.translate(-rect.min.to_vec2()) / scale);
        }
        ui.painter().image(self.texture.id(), rect, WHOLE_TEXTURE, Color32::WHITE);
        ui.painter().rect_stroke(rect, 0.0, ui.visuals().window_stroke, StrokeKind::Outside);
        if let Some(crop) = self.crop {
            let action = palette(ui.ctx()).action;
            let frame = (crop * scale).translate(rect.min.to_vec2());
            ui.painter().rect(frame, 0.0, action.gamma_multiply(0.08), (2.0, action), StrokeKind::Outside);
        }
    }

    /// Returns whether the dialog stays open.
    pub fn show(&mut self, ctx: &Context, toast: &mut Toast) -> bool {
        let mut wanted = None;
        let open = dialog::show(ctx, "A picture for a slide", 640.0, |ui| {
            self.preview(ui);
            let Vec2 { x, y } = self.crop.map_or(self.texture.resolution_vec2(), |crop| crop.size().floor());
            let words = format!(
                "A PNG will have {x} × {y} pixels. An SVG or a PDF is sharp at any size. To keep only a part of the picture, drag across that part."
            );
            prose::note(ui, Tone::Quiet, &words);
            self.crop.take_if(|_| Button::new("Use the whole picture").pressed(ui));
            if let Some(form) =
                widgets::choice(ui, &self.destination.extension, FORMS.map(|it| (it, it.to_uppercase())))
            {
                self.destination.switch_to(form);
            }
            wanted = self.destination.show(ui, &format!("Save the {}", self.destination.extension.to_uppercase()));
        });
        let Some(path) = wanted.filter(|path| self.destination.is_agreed(path)) else { return open };
        let rect = self.crop.map_or(self.shot.stage, |crop| crop.translate(self.shot.stage.min.to_vec2()));
        let made = match self.destination.extension {
            "png" => Ok(convert::png(&cut(&self.shot.image, rect))),
            "svg" => self.shot.pdf(ctx, rect).and_then(convert::svg),
            _ => self.shot.pdf(ctx, rect),
        };
        !self.destination.deliver(&path, made, toast)
    }
}
