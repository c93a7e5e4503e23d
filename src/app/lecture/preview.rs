//! What a step will look like: a small picture, drawn in the background, and its caption with the figures in.

use std::collections::HashMap;

use egui::emath::{GuiRounding, TSTransform};
use egui::epaint::Primitive;
use egui::{Color32, ColorImage, Mesh, Rect, StrokeKind, TextureHandle, TextureId, TextureOptions, Ui};

use super::run::Table;
use super::script::Step;
use super::slide;
use crate::lesson::fill;
use crate::print::Press;
use crate::topics::cue::Called;
use crate::ui::job::{Job, Worker};
use crate::ui::theme::Look;
use crate::ui::widgets;

/// Any graphics card takes this.
const LONGEST_TEXTURE: usize = 2048;

type Figures = Vec<(&'static str, String)>;

/// Each mesh has its clip. Lengths are the slide's.
type Meshes = Vec<(Rect, Mesh)>;

/// With the textures that its meshes name.
type Drawing = (Meshes, HashMap<TextureId, ColorImage>);

pub struct Preview {
    /// It is asked for a step, at so many pixels to a point of the slide.
    job: Job<(Step, Look, f32), Drawing>,
    drawn: (Meshes, HashMap<TextureId, TextureHandle>),
    /// By topic and scene.
    figures: HashMap<(String, String), Figures>,
}

fn draw((step, look, scale): &(Step, Look, f32), worker: &Worker<Drawing>) {
    let mut press = Press::at_scale(Look { lecture: true, ..*look }, *scale, LONGEST_TEXTURE);
    let Some(shapes) = slide::played_out(&mut press, step, "", worker) else { return };
    let meshes = press.ctx.tessellate(shapes, *scale).into_iter().filter_map(|clipped| match clipped.primitive {
        Primitive::Mesh(mesh) => Some((clipped.clip_rect, mesh)),
        _ => None,
    });
    let letters = (TextureId::default(), press.ctx.fonts(|fonts| fonts.image()));
    let pictures = press.pictures.iter().map(|(&id, picture)| (id, ColorImage::clone(picture)));
    worker.answer((meshes.collect(), pictures.chain([letters]).collect()));
}

impl Preview {
    pub fn new() -> Self {
        Self { job: Job::new(draw), drawn: Default::default(), figures: HashMap::new() }
    }

    /// What the step's scene offers to its caption.
    pub fn figures(&mut self, step: &Step) -> &Figures {
        let scene = (step.topic.clone(), step.scene.clone());
        self.figures.entry(scene).or_insert_with(|| Table::set(step, &Called::default()).cued.figures)
    }

    pub fn label(&mut self, step: &Step) -> String {
        step.label(if step.caption.contains('{') { self.figures(step) } else { &[] })
    }

    /// Fills the width. The last picture stays until the next is ready.
    pub fn show(&mut self, ui: &mut Ui, step: &Step) {
        let (ctx, scale) = (ui.ctx().clone(), ui.available_width() / slide::SIZE.x);
        let (id, rect) = ui.allocate_space(slide::SIZE * scale);
        let rect = rect.round_to_pixels(ui.pixels_per_point());
        let wordless = Step { notes: String::new(), ..step.clone() };
        self.job.ask(&ctx, (wordless, Look::of(&ctx), (scale * ui.pixels_per_point()).max(0.25)));
        if let Some((meshes, pictures)) = self.job.answers().pop() {
            let load = |(id, picture)| (id, ctx.load_texture("preview", picture, TextureOptions::LINEAR));
            self.drawn = (meshes, pictures.into_iter().map(load).collect());
        }
        ui.painter().rect(rect, 0.0, Color32::WHITE, ui.visuals().window_stroke, StrokeKind::Outside);
        let (place, (meshes, textures)) = (TSTransform::new(rect.min.to_vec2(), scale), &self.drawn);
        for (clip, mesh) in meshes {
            let Some(texture) = textures.get(&mesh.texture_id) else { continue };
            let mut mesh = Mesh { texture_id: texture.id(), ..mesh.clone() };
            mesh.vertices.iter_mut().for_each(|vertex| vertex.pos = place * vertex.pos);
            ui.painter().with_clip_rect(rect.intersect(place * *clip)).add(mesh);
        }
        widgets::announce(ui, id, rect, &format!("The room sees: {}", fill(&step.caption, self.figures(step))));
    }
}
