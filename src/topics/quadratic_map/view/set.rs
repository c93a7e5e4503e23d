//! The Mandelbrot set on screen. Pictures come from a job, and old ones stay up, moved and scaled, meanwhile.

use serde::{Deserialize, Serialize};
use std::sync::Arc;

use egui::{ColorImage, Response, TextureHandle, TextureOptions};

use super::flight::Flight;
use crate::math::mandelbrot::{PlaneView, bifurcation};
use crate::math::quadratic::{Centre, Complex};
use crate::page::prelude::*;
use crate::platform::{Job, JobKind, Worker};
use crate::ui::widgets::{WHOLE_TEXTURE, keep_arrows, take_key};

const WIDEST_PX: f32 = 1800.0;
const LAYERS_KEPT: usize = 8;
/// The far outside of the set, shown where no picture has reached yet.
const BACKDROP: Color32 = Color32::from_rgb(9, 19, 40);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SetRequest {
    view: PlaneView,
    size: [usize; 2],
    diagram_size: Option<[usize; 2]>,
    /// Whether to send a rough picture first. A flight has its last picture to go on with, and paper waits.
    rough_first: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum SetLayerKind {
    Rough,
    Sharp,
    Diagram,
}

struct Layer {
    view: PlaneView,
    texture: TextureHandle,
}

pub struct SetViewer {
    pub view: PlaneView,
    /// Whether it has the whole of the map's panel.
    pub enlarged: bool,
    pub at_limit: bool,
    flight: Option<Flight>,
    job: Job<SetRequest, (SetLayerKind, ColorImage)>,
    /// Oldest first.
    layers: Vec<Layer>,
    diagram: Option<Layer>,
}

pub struct SetPictureJob;

impl JobKind for SetPictureJob {
    type Question = SetRequest;
    type Answer = (SetLayerKind, ColorImage);

    fn work(request: &Self::Question, worker: &Worker<Self::Answer>) {
        let SetRequest { view, size, .. } = request;
        // These two are quick, and are never cancelled, so that something new arrives however fast the view moves.
        if request.rough_first {
            let rough = size.map(|side| side.div_ceil(5));
            worker.answer((SetLayerKind::Rough, ColorImage::from_rgb(rough, &view.render(rough, &|| false))));
        }
        if let Some(size) = request.diagram_size {
            let pixels = bifurcation(view, size).into_iter().map(Color32::from_white_alpha).collect();
            worker.answer((SetLayerKind::Diagram, ColorImage::new(size, pixels)));
        }
        let rgb = view.render(*size, &|| worker.is_cancelled());
        if !worker.is_cancelled() {
            worker.answer((SetLayerKind::Sharp, ColorImage::from_rgb(*size, &rgb)));
        }
    }
}

impl SetViewer {
    pub fn new() -> Self {
        Self {
            view: PlaneView::whole(),
            enlarged: false,
            at_limit: false,
            flight: None,
            job: Job::of::<SetPictureJob>(),
            layers: Vec::new(),
            diagram: None,
        }
    }

    /// Closes in on a stretch of the real axis, with a little to spare at each end.
    pub fn show_between(&mut self, low: f64, high: f64) {
        self.show_around(Complex::real(low.midpoint(high)), 1.25 * (high - low));
    }

    pub fn show_around(&mut self, middle: Complex, width: f64) {
        self.show_whole();
        (self.view.offset, self.view.width) = (middle, width);
    }

    pub fn show_whole(&mut self) {
        (self.view, self.flight, self.at_limit, self.enlarged) = (PlaneView::whole(), None, false, false);
    }

    /// Gives the plots their room back.
    pub fn shrink(&mut self) {
        self.enlarged = false;
    }

    pub fn fly_to(&mut self, ctx: &Context, centre: Arc<Centre>) {
        self.view = PlaneView::whole_from(centre);
        (self.flight, self.enlarged, self.at_limit) = (Some(Flight::new(self.view.clone())), true, false);
        if pace::secs(ctx, 1.0) == 0.0 {
            self.land();
        }
    }

    pub fn is_flying(&self) -> bool {
        self.flight.is_some()
    }

    pub fn land(&mut self) {
        if let Some(flight) = self.flight.take() {
            self.view = flight.arrival();
        }
    }

    pub fn zoom(&mut self, factor: f64, about: Complex) {
        self.flight = None;
        self.at_limit = !self.view.zoom(factor, about);
    }

    /// Drag or the arrow keys pan. The wheel, a pinch, or + and − zoom. Any of them ends a flight where it is.
    pub fn navigate(&mut self, ui: &Ui, response: &Response, may_pan: bool) {
        let rect = response.rect;
        let mut pan = if may_pan { -response.drag_delta() } else { Vec2::ZERO };
        if let Some(pointer) = response.hover_pos() {
            let factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 150.0).exp());
            if factor != 1.0 {
                self.zoom(factor.into(), fraction(rect, pointer - rect.center()));
            }
        }
        if response.has_focus() {
            keep_arrows(ui, response.id, false);
            let arrows = [
                (Key::ArrowLeft, -Vec2::X),
                (Key::ArrowRight, Vec2::X),
                (Key::ArrowUp, -Vec2::Y),
                (Key::ArrowDown, Vec2::Y),
            ];
            arrows
                .into_iter()
                .filter(|&(key, _)| take_key(ui, key))
                .for_each(|(_, way)| pan += way * rect.width() / 16.0);
            for (key, factor) in [(Key::Plus, 2.0), (Key::Equals, 2.0), (Key::Minus, 0.5)] {
                if take_key(ui, key) {
                    self.zoom(factor, Complex::default());
                }
            }
        }
        if pan != Vec2::ZERO {
            self.flight = None;
            self.view.pan(fraction(rect, pan));
        }
    }

    /// Paints the set, and the bifurcation diagram if it has a place.
    pub fn paint(&mut self, ui: &Ui, cx: &PageContext, rect: Rect, diagram: Option<(&Painter, Rect, Color32)>) {
        let ctx = ui.ctx();
        for (SetRequest { view, .. }, (kind, image)) in self.job.answers() {
            let layer = Layer { view, texture: ctx.load_texture("set", image, TextureOptions::LINEAR) };
            match (kind, &mut self.flight) {
                (SetLayerKind::Diagram, _) => {
                    self.diagram = Some(layer);
                    continue;
                }
                (SetLayerKind::Sharp, Some(flight)) => flight.receive(&layer.view),
                (SetLayerKind::Sharp, None) if layer.view == self.view => self.layers.clear(),
                _ => {}
            }
            self.layers.push(layer);
            self.layers.drain(..self.layers.len().saturating_sub(LAYERS_KEPT));
        }
        if let Some(flight) = &mut self.flight {
            match flight.advance((ui.input(|input| input.stable_dt.min(0.1)) / pace::secs(ctx, 1.0).max(0.01)).into()) {
                Some(view) => self.view = view,
                None => self.land(),
            }
            ctx.request_repaint();
        }
        let scale = ctx.pixels_per_point().min(WIDEST_PX / rect.width());
        // An even height keeps the real axis between two rows, where its thread of the set shows best.
        let pixels = |rect: Rect| {
            [
                (rect.width() * scale).round().max(2.0) as usize,
                2 * (rect.height() * scale / 2.0).round().max(1.0) as usize,
            ]
        };
        let view = self.flight.as_mut().map_or_else(|| self.view.clone(), Flight::wanted);
        self.job.ask(
            &cx.jobs,
            SetRequest {
                view,
                size: pixels(rect),
                diagram_size: diagram.map(|it| pixels(it.1)),
                rough_first: self.flight.is_none() && !Look::of(ctx).paper,
            },
        );

        let painter = ui.painter().with_clip_rect(rect);
        painter.rect_filled(rect, 0.0, BACKDROP);
        let mut layers: Vec<&Layer> = self.layers.iter().collect();
        let pitch = |layer: &Layer| layer.view.width / layer.texture.resolution()[0] as f64;
        layers.sort_by(|a, b| pitch(b).total_cmp(&pitch(a)));
        if self.flight.is_some() {
            // The nearest picture that fills the view, over one more in case the drift has bared an edge.
            let fills = layers.iter().rposition(|layer| layer.view.width >= self.view.width).unwrap_or(0);
            layers = layers.into_iter().take(fills + 1).skip(fills.saturating_sub(1)).collect();
        }
        layers.into_iter().for_each(|layer| self.paint_layer(&painter, rect, layer, None));
        if let (Some((painter, place, ink)), Some(layer)) = (diagram, &self.diagram) {
            self.paint_layer(&painter.with_clip_rect(place), rect, layer, Some((place, ink)));
        }
    }

    /// A diagram follows the view from side to side only.
    fn paint_layer(&self, painter: &Painter, rect: Rect, layer: &Layer, diagram: Option<(Rect, Color32)>) {
        let scale = (layer.view.width / self.view.width) as f32;
        let centre = self.point(rect, layer.view.anchor.c(), layer.view.offset);
        if (0.02..200.0).contains(&scale) && (layer.view.anchor == self.view.anchor || self.view.is_shallow()) {
            let size = layer.texture.resolution_vec2();
            let place = Rect::from_center_size(centre, size / size.x * rect.width() * scale);
            let (place, tint) = diagram.map_or((place, Color32::WHITE), |(band, ink)| {
                (Rect::from_x_y_ranges(place.x_range(), band.y_range()), ink)
            });
            painter.image(layer.texture.id(), place, WHOLE_TEXTURE, tint);
        }
    }

    /// Where `base + offset` is on screen. A base that is the anchor's own c cancels exactly, however deep the view.
    pub fn point(&self, rect: Rect, base: f64, offset: Complex) -> Pos2 {
        let re = base - self.view.anchor.c() + (offset.re - self.view.offset.re);
        let scaled = |length: f64| (length / self.view.width * f64::from(rect.width())).clamp(-1e6, 1e6) as f32;
        rect.center() + vec2(scaled(re), -scaled(offset.im - self.view.offset.im))
    }

    pub fn c_at(&self, rect: Rect, at: Pos2) -> Complex {
        let (middle, from_middle) = (self.view.middle(), fraction(rect, at - rect.center()));
        Complex { re: middle.re + from_middle.re * self.view.width, im: middle.im + from_middle.im * self.view.width }
    }
}

/// A length on screen in widths of the view, with up positive.
fn fraction(rect: Rect, length: Vec2) -> Complex {
    Complex { re: (length.x / rect.width()).into(), im: (-length.y / rect.width()).into() }
}
