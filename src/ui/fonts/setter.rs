//! Sets text in any script. At the end of each pass it sets again whatever egui has painted and could not set, so a
//! plain label needs no care. Text whose exact size or places matter asks for its [`galley`].

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use egui::layers::ShapeIdx;
use egui::mutex::Mutex;
use egui::text::LayoutJob;
use egui::{Context, Galley, Id, LayerId, Painter, Plugin, Shape, Ui};

use super::{atlas, rows, shaping};
use crate::platform::fonts as installed;

#[derive(Default)]
struct SetterMemory {
    galleys: HashMap<Id, KeptGalley>,
    /// Those that belong to no window or area, which egui cannot list.
    loose_layers: Vec<LayerId>,
}

#[derive(Clone)]
struct KeptGalley {
    gapped_job: Arc<LayoutJob>,
    /// egui drops it when it is unused or the atlas is made anew, and then the other is stale too.
    gapped: Weak<Galley>,
    galley: Arc<Galley>,
}

fn remembering<T>(ctx: &Context, use_it: impl FnOnce(&mut SetterMemory) -> T) -> T {
    let memory = ctx.data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<SetterMemory>>>(Id::NULL).clone());
    use_it(&mut memory.lock())
}

/// As `layout_job`, but right for every script.
pub fn galley(ctx: &Context, job: LayoutJob) -> Arc<Galley> {
    let lay_out = |job| ctx.fonts_mut(|fonts| fonts.layout_job(job));
    if shaping::is_plain(&job) {
        return lay_out(job);
    }
    let key = Id::unique((egui::epaint::util::hash(&job), ctx.pixels_per_point().to_bits(), ctx.viewport_id()));
    let kept = remembering(ctx, |memory| memory.galleys.get(&key).cloned());
    if let Some(kept) = kept.filter(|it| it.gapped.as_ptr() == Arc::as_ptr(&lay_out(LayoutJob::clone(&it.gapped_job))))
    {
        return kept.galley;
    }
    let letters = shaping::letters(&job);
    let gapped = lay_out(rows::with_gaps(&job, &letters));
    let galley = Arc::new(rows::filled(ctx, &gapped, Arc::new(job), &letters));
    let kept = KeptGalley { gapped_job: gapped.job.clone(), gapped: Arc::downgrade(&gapped), galley: galley.clone() };
    remembering(ctx, |memory| memory.galleys.insert(key, kept));
    galley
}

/// As large as its [`galley`], but with nothing drawn. To try many sizes of Chinese type would overfill the atlas.
pub fn measured(ctx: &Context, job: LayoutJob) -> Arc<Galley> {
    if shaping::is_plain(&job) {
        return galley(ctx, job);
    }
    let gapped = rows::with_gaps(&job, &shaping::letters(&job));
    let mut galley = ctx.fonts_mut(|fonts| fonts.layout_job(gapped));
    Arc::make_mut(&mut galley).job = Arc::new(job);
    galley
}

/// As `layer_painter`, for a layer that may get text in any script.
pub fn painter(ctx: &Context, layer: LayerId) -> Painter {
    remembering(ctx, |memory| {
        if !memory.loose_layers.contains(&layer) {
            memory.loose_layers.push(layer);
        }
    });
    ctx.layer_painter(layer)
}

/// Joined letters can need more room than egui has kept for them, and are then made a little smaller.
fn fitted(ctx: &Context, guess: &Galley) -> Arc<Galley> {
    let mut job = LayoutJob::clone(&guess.job);
    let room = if guess.rows.len() > 1 { job.wrap.max_width } else { guess.size().x };
    for _ in 0..4 {
        let galley = galley(ctx, job.clone());
        if galley.rows.len() <= guess.rows.len() && galley.size().x <= room + 4.0 {
            return galley;
        }
        job.sections.iter_mut().for_each(|section| section.format.font_id.size *= 0.94);
    }
    galley(ctx, job)
}

fn is_unset(shape: &Shape) -> bool {
    match shape {
        Shape::Vec(shapes) => shapes.iter().any(is_unset),
        Shape::Text(text) => text.galley.rows.iter().flat_map(|row| &row.glyphs).any(atlas::is_unfilled),
        _ => false,
    }
}

fn set_shape(ctx: &Context, shape: &mut Shape) {
    match shape {
        Shape::Vec(shapes) => shapes.iter_mut().filter(|it| is_unset(it)).for_each(|shape| set_shape(ctx, shape)),
        Shape::Text(text) if !shaping::is_plain(&text.galley.job) => text.galley = fitted(ctx, &text.galley),
        _ => {}
    }
}

/// Sets what has been painted on a layer so far.
pub fn set_layer(ctx: &Context, layer: LayerId) {
    let shapes: Vec<(usize, Shape)> = ctx.graphics(|graphics| {
        let shapes = graphics.get(layer).into_iter().flat_map(|list| list.all_entries()).map(|it| &it.shape);
        shapes.enumerate().filter(|it| is_unset(it.1)).map(|(at, shape)| (at, shape.clone())).collect()
    });
    for (at, mut shape) in shapes {
        set_shape(ctx, &mut shape);
        ctx.graphics_mut(|graphics| graphics.entry(layer).mutate_shape(ShapeIdx(at), |it| it.shape = shape));
    }
}

#[derive(Default)]
pub struct TextSetter {
    /// How many of the platform's fonts had arrived when the atlas was made.
    arrivals: u32,
}

impl Plugin for TextSetter {
    fn debug_name(&self) -> &'static str {
        "any script"
    }

    fn setup(&mut self, ctx: &Context) {
        self.arrivals = installed::arrivals();
        ctx.set_glyph_rasterizers(vec![atlas::rasterizer()]);
    }

    fn on_begin_pass(&mut self, ui: &mut Ui) {
        if self.arrivals != installed::arrivals() {
            self.setup(ui.ctx());
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let mut layers = remembering(ui.ctx(), |memory| {
            memory.galleys.retain(|_, kept| kept.gapped.strong_count() > 0);
            memory.loose_layers.clone()
        });
        ui.memory(|memory| layers.extend(memory.layer_ids().filter(|&layer| layer != LayerId::background())));
        layers.into_iter().chain([LayerId::background()]).for_each(|layer| set_layer(ui.ctx(), layer));
    }
}
