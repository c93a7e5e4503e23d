//! What steps will look like: pictures that are drawn in the background, the large ones first.

use std::cell::Cell;
use std::collections::HashMap;

use egui::emath::{GuiRounding, TSTransform};
use egui::epaint::Primitive;
use egui::{ColorImage, LayerId, Mesh, TextureHandle, TextureId, TextureOptions};

use super::script::Lecture;
use super::step::LectureStep;
use super::{slide, words};
use crate::page::cue::Answers;
use crate::platform::{Job, JobKind, Jobs, Worker};
use crate::print::Offscreen;
use crate::ui::prelude::*;

const MOST_LARGE_KEPT: usize = 6;
const MOST_SMALL_KEPT: usize = 80;

/// Any graphics card takes this.
pub const LONGEST_TEXTURE: usize = 2048;
/// Every picture brings all the letters that its context has drawn, so a context is not used again once it has more.
const MOST_LETTER_ROWS: usize = 256;

type StepFigures = Vec<(&'static str, String)>;

/// Meshes with their clips, in the slide's lengths, and the textures that they name.
type StepDrawing<T> = (Vec<(Rect, Mesh)>, HashMap<TextureId, T>);

/// What is drawn, and the bits of its scale, in pixels to a point of the slide.
type PreviewKey = (u64, u32);

/// With a lecture of the one step.
type PreviewOrder = (PreviewKey, Lecture, Look);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum PreviewUse {
    Large,
    ChosenThumbnail,
    Thumbnail,
}

pub struct Previews {
    pub jobs: Jobs,
    large: PreviewLane,
    small: PreviewLane,
    /// What was last shown of a step that may be edited, and which step that was. It stays until the next is ready.
    held: HashMap<(LayerId, PreviewUse), (Id, PreviewPicture)>,
    /// By topic and scene.
    figures: HashMap<(String, String), StepFigures>,
}

#[derive(Clone)]
enum PreviewPicture {
    Page(String),
    Drawn(PreviewKey),
}

/// Pictures of one kind, drawn one at a time.
struct PreviewLane {
    job: Job<PreviewOrder, StepDrawing<ColorImage>>,
    /// One that was lacking in this frame, with the step that it is of.
    wanted: Option<(Id, PreviewOrder)>,
    /// The step that is being drawn.
    drawing: Option<Id>,
    /// What came in the last frame, and of which step. While typing goes on, it is a little out of date already.
    latest: Option<(Id, PreviewKey)>,
    /// Each with the frame in which it was last shown.
    drawn: HashMap<PreviewKey, (StepDrawing<TextureHandle>, u64)>,
}

/// It is the same for two lectures of one step only if the room sees the same.
pub fn likeness(alone: &Lecture) -> u64 {
    let files: Vec<_> = alone.files.iter().map(|(name, file)| (name, file.hash)).collect();
    Id::unique((alone.steps[0].hashed(), files)).value()
}

fn key_of(ui: &Ui, rect: Rect, alone: &Lecture) -> PreviewKey {
    // Smaller than this, letters would be mere blots.
    let scale = (rect.width() * ui.pixels_per_point() / slide::SIZE.x).max(0.4);
    (Id::unique((likeness(alone), Look::of(ui.ctx()).four_colour)).value(), scale.to_bits())
}

pub struct PreviewJob;

/// A browser does the jobs of one kind in turn, and typing must not wait for these.
pub struct ThumbnailJob;

impl JobKind for PreviewJob {
    type Question = PreviewOrder;
    type Answer = StepDrawing<ColorImage>;

    fn work(((_, scale), lecture, look): &Self::Question, worker: &Worker<Self::Answer>) {
        thread_local! {
            /// The last context still has the fonts and the pictures that the next keystroke needs.
            static LAST: Cell<Option<(Id, Look, Offscreen)>> = const { Cell::new(None) };
        }
        let step = &lecture.steps[0];
        let setting = Id::unique((scale, scene_of(step)));
        let scale = f32::from_bits(*scale);
        let mut offscreen = match LAST.take() {
            Some((last_setting, last_look, offscreen)) if (last_setting, last_look) == (setting, *look) => offscreen,
            _ => Offscreen::at_scale(Look { lecture: true, ..*look }, scale, LONGEST_TEXTURE),
        };
        let played = slide::played_out(&mut offscreen, step, &lecture.files, "", &|| worker.is_cancelled());
        let Some(slide::PlayedStep { shapes, .. }) = played else { return };
        let mesh_of = |clipped: egui::ClippedPrimitive| match clipped.primitive {
            Primitive::Mesh(mesh) => Some((clipped.clip_rect, mesh)),
            _ => None,
        };
        let meshes: Vec<_> = offscreen.ctx.tessellate(shapes, scale).into_iter().filter_map(mesh_of).collect();
        let letters = offscreen.ctx.fonts(|fonts| fonts.image());
        let has_room = letters.height() <= MOST_LETTER_ROWS;
        let pictures = offscreen.pictures.iter().filter(|(id, _)| meshes.iter().any(|it| it.1.texture_id == **id));
        let pictures = pictures.map(|(&id, picture)| (id, ColorImage::clone(picture)));
        let textures = pictures.chain([(TextureId::default(), letters)]).collect();
        worker.answer((meshes, textures));
        LAST.set(has_room.then_some((setting, *look, offscreen)));
    }
}

impl JobKind for ThumbnailJob {
    type Question = PreviewOrder;
    type Answer = StepDrawing<ColorImage>;

    fn work(order: &Self::Question, worker: &Worker<Self::Answer>) {
        PreviewJob::work(order, worker);
    }
}

/// What typing does not change.
pub fn scene_of(step: &LectureStep) -> u64 {
    let (topic, scene) = (step.topic.clone(), step.scene.clone());
    LectureStep { topic, scene, exercise: step.exercise.clone(), table: step.table.clone(), ..Default::default() }
        .hashed()
}

impl PreviewLane {
    /// A step that cannot be drawn stays blank, and its warnings say why.
    fn new(job: Job<PreviewOrder, StepDrawing<ColorImage>>) -> Self {
        let job = job.or_else(|_| Default::default());
        Self { job, wanted: None, drawing: None, latest: None, drawn: HashMap::new() }
    }

    /// Has it drawn. Returns its key once it is, and until then any drawing of the same step that has just come.
    fn order(&mut self, subject: Id, order: PreviewOrder) -> Option<PreviewKey> {
        if self.drawn.contains_key(&order.0) {
            return Some(order.0);
        }
        // Live cards take longer to draw than words, so they wait.
        let is_live = |order: &PreviewOrder| order.1.steps[0].is_live();
        if self.wanted.as_ref().is_none_or(|(_, wanted)| is_live(wanted) && !is_live(&order)) {
            self.wanted = Some((subject, order));
        }
        self.latest.filter(|(of, _)| *of == subject).map(|(_, key)| key)
    }

    fn collect(&mut self, ctx: &Context, most_kept: usize) {
        let frame = ctx.cumulative_frame_nr();
        self.latest = None;
        for ((key, ..), (meshes, pictures)) in self.job.answers() {
            let load = |(id, picture)| (id, ctx.load_texture("preview", picture, TextureOptions::LINEAR));
            self.drawn.insert(key, ((meshes, pictures.into_iter().map(load).collect()), frame));
            self.latest = self.drawing.take().map(|subject| (subject, key));
            ctx.request_repaint();
        }
        let unseen = self.drawn.iter().filter(|(_, (_, seen))| *seen < frame);
        let oldest = unseen.min_by_key(|(_, (_, seen))| *seen).map(|(key, _)| *key);
        if let Some(key) = oldest.filter(|_| self.drawn.len() > most_kept) {
            self.drawn.remove(&key);
        }
    }

    fn start(&mut self, jobs: &Jobs, may_start: bool) {
        let wanted = self.wanted.take().filter(|(_, (key, ..))| !self.drawn.contains_key(key));
        if let Some((subject, order)) = wanted.filter(|_| may_start && self.drawing.is_none()) {
            self.job.cancel();
            self.job.ask(jobs, order);
            self.drawing = Some(subject);
        }
    }
}

impl Previews {
    pub fn new(ctx: &Context) -> Self {
        let ctx = ctx.clone();
        Self {
            jobs: Jobs::new(move || ctx.request_repaint()),
            large: PreviewLane::new(Job::of::<PreviewJob>()),
            small: PreviewLane::new(Job::of::<ThumbnailJob>()),
            held: HashMap::new(),
            figures: HashMap::new(),
        }
    }

    /// What the step's scene offers to its caption.
    pub fn figures(&mut self, step: &LectureStep) -> &StepFigures {
        let is_filled = [&step.slide, &step.caption, &step.notes].iter().any(|text| text.contains('{'));
        let scene = if is_filled { (step.topic.clone(), step.scene.clone()) } else { Default::default() };
        self.figures.entry(scene).or_insert_with(|| {
            Some(step)
                .filter(|step| is_filled && step.table.is_none())
                .and_then(|step| step.set(&Answers::default()).ok())
                .map_or_else(Vec::new, |set| set.cued.figures)
        })
    }

    pub fn paint(&mut self, ui: &Ui, rect: Rect, lecture: &Lecture, position: usize, purpose: PreviewUse) {
        let (step, rect) = (&lecture.steps[position], rect.round_to_pixels(ui.pixels_per_point()));
        ui.painter().rect(rect, 0.0, Color32::WHITE, ui.visuals().window_stroke, StrokeKind::Outside);
        let (spot, subject) = ((ui.layer_id(), purpose), Id::unique((position, lecture.steps.len(), scene_of(step))));
        let held = self.held.remove(&spot).filter(|(was, _)| *was == subject).map(|(_, picture)| picture);
        let picture = match step.page() {
            Some(url) => Some(PreviewPicture::Page(url)),
            None => {
                let alone = lecture.part(std::slice::from_ref(step));
                let key = key_of(ui, rect, &alone);
                let lane = if purpose == PreviewUse::Large { &mut self.large } else { &mut self.small };
                let drawn = lane.order(subject, (key, alone, Look::of(ui.ctx())));
                drawn
                    .map(PreviewPicture::Drawn)
                    .or(held)
                    .or_else(|| self.at_another_size(key).map(PreviewPicture::Drawn))
            }
        };
        match &picture {
            Some(PreviewPicture::Page(url)) => {
                if let Some(Ok(shown)) = words::drawn(ui.ctx(), &lecture.files, url, rect.size()) {
                    words::paint_within(ui, rect, &shown.texture);
                }
            }
            Some(PreviewPicture::Drawn(key)) => self.paint_drawing(ui, rect, key),
            None => {}
        }
        if let Some(picture) = picture.filter(|_| purpose != PreviewUse::Thumbnail) {
            self.held.insert(spot, (subject, picture));
        }
    }

    fn at_another_size(&self, (likeness, _): PreviewKey) -> Option<PreviewKey> {
        self.large.drawn.keys().chain(self.small.drawn.keys()).filter(|other| other.0 == likeness).max().copied()
    }

    fn paint_drawing(&mut self, ui: &Ui, rect: Rect, key: &PreviewKey) {
        let drawing = self.large.drawn.get_mut(key).or(self.small.drawn.get_mut(key));
        let Some(((meshes, textures), seen)) = drawing else { return };
        *seen = ui.ctx().cumulative_frame_nr();
        let place = TSTransform::new(rect.min.to_vec2(), rect.width() / slide::SIZE.x);
        for (clip, mesh) in meshes {
            let Some(texture) = textures.get(&mesh.texture_id) else { continue };
            let mut mesh = Mesh { texture_id: texture.id(), ..mesh.clone() };
            mesh.vertices.iter_mut().for_each(|vertex| vertex.pos = place * vertex.pos);
            ui.painter().with_clip_rect(rect.intersect(place * *clip)).add(mesh);
        }
    }

    /// Call it at the end of each frame that paints any.
    pub fn attend(&mut self, ctx: &Context) {
        self.large.collect(ctx, MOST_LARGE_KEPT);
        self.small.collect(ctx, MOST_SMALL_KEPT);
        self.large.start(&self.jobs, true);
        self.small.start(&self.jobs, self.large.drawing.is_none());
    }
}
