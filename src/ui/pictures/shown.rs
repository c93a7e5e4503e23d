//! Pictures as textures, each drawn in the background at the size that it is shown.

use std::collections::HashMap;
use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{Context, Id, TextureHandle, TextureId, TextureOptions, Vec2};

use super::{Drawing, Made, PagePart, PageWord, Picture, PictureFiles, PictureOrder, PictureTask};
use crate::Refusal;
use crate::platform::{Job, JobKind, Jobs, Worker, apart};
use crate::ui::theme::Look;

/// About seven pages at 1920 × 1080.
const MOST_PIXELS_KEPT: f32 = 15e6;
/// Once so many pages of a file have run out of time, the rest are not tried.
const MOST_SLOW_PAGES: usize = 2;

/// A page of a file, to fit some points.
pub struct WantedPicture {
    picture: Picture,
    key: PictureKey,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PictureKey {
    file: u64,
    part: PagePart,
    pixels: [u32; 2],
}

#[derive(Clone)]
pub struct PictureTexture {
    pub texture: TextureHandle,
    /// A sentence for each thing in the file that is not in the texture.
    pub losses: Vec<String>,
    words: Arc<[PageWord]>,
}

type DrawingResult = Result<Drawing, Refusal>;

#[derive(Default)]
struct PictureCache {
    /// Each with the frame in which it was last wanted.
    drawn: HashMap<PictureKey, (PictureTexture, u64)>,
    /// By file and page. It would be the same at any size.
    refused: HashMap<(u64, PagePart), Refusal>,
    /// One at a time. Whatever is asked for first in the frame after goes next.
    drawing: Option<(PictureKey, Job<PictureOrder, DrawingResult>)>,
}

pub struct PictureJob;

impl JobKind for PictureJob {
    type Question = PictureOrder;
    type Answer = DrawingResult;
    const HOLDS_FILES: bool = true;

    fn work(order: &Self::Question, worker: &Worker<Self::Answer>) {
        worker.answer(order.place().and_then(Made::drawing));
    }
}

impl WantedPicture {
    pub fn new(ctx: &Context, files: &PictureFiles, url: &str, room: Vec2) -> Result<Self, Refusal> {
        let (name, part) = PagePart::of(url);
        let picture = files.get(name);
        let picture =
            picture.ok_or_else(|| Refusal::new("It was not found, or is not a PNG, JPEG, GIF, WebP, SVG or PDF. To add it, drop its file on the editor."))?;
        let longest = Vec2::splat(ctx.input(|input| input.max_texture_side).min(4096) as f32);
        let pixels = (room * ctx.pixels_per_point()).round().clamp(Vec2::splat(8.0), longest);
        let key = PictureKey { file: picture.hash, part, pixels: [pixels.x as u32, pixels.y as u32] };
        Ok(Self { picture: picture.clone(), key })
    }

    /// Has it drawn. Until it is, this gives it at any other size that is at hand.
    pub fn when_ready(&self, ctx: &Context) -> Option<Result<PictureTexture, Refusal>> {
        let shared = PictureCache::of(ctx);
        let mut cache = shared.lock();
        cache.collect(ctx);
        if !cache.drawn.contains_key(&self.key) && cache.refusal(self.key).is_none() {
            let (room, is_paper) = (Vec2::from(self.key.pixels.map(|side| side as f32)), Look::of(ctx).paper);
            let order = self.picture.order(PictureTask::Draw { part: self.key.part, room, with_words: is_paper });
            if is_paper {
                // Paper has no next frame, and is itself drawn in the background.
                cache.keep(ctx, self.key, order.place().and_then(Made::drawing));
            } else if cache.drawing.is_none() {
                let (mut job, ctx) = (Job::of::<PictureJob>().or_else(Err), ctx.clone());
                job.ask(&Jobs::new(move || ctx.request_repaint()), order);
                cache.drawing = Some((self.key, job));
            }
        }
        cache.nearest(ctx, self.key).map(Ok).or_else(|| cache.refusal(self.key).map(Err))
    }
}

/// None for a texture that is not of the user's own files. Only paper has any words.
pub fn words_in(ctx: &Context, texture: TextureId) -> Option<Arc<[PageWord]>> {
    let shared = PictureCache::of(ctx);
    let cache = shared.lock();
    cache.drawn.values().find(|(shown, _)| shown.texture.id() == texture).map(|(shown, _)| shown.words.clone())
}

impl PictureCache {
    fn of(ctx: &Context) -> Arc<Mutex<Self>> {
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<Self>>>(Id::unique("pictures")).clone())
    }

    fn collect(&mut self, ctx: &Context) {
        let Some((key, job)) = &self.drawing else { return };
        if let Some((_, drawing)) = job.answers().pop() {
            self.keep(ctx, *key, drawing);
            self.drawing = None;
        }
    }

    fn keep(&mut self, ctx: &Context, key: PictureKey, drawing: DrawingResult) {
        let drawing = match drawing {
            Ok(drawing) => drawing,
            Err(refusal) => {
                self.refused.insert((key.file, key.part), refusal);
                return;
            }
        };
        let frame = ctx.cumulative_frame_nr();
        let texture = ctx.load_texture("picture", drawing.image(), TextureOptions::LINEAR);
        self.drawn
            .insert(key, (PictureTexture { texture, losses: drawing.losses, words: drawing.words.into() }, frame));
        let pixels =
            |(shown, _): &(PictureTexture, u64)| shown.texture.resolution_vec2().x * shown.texture.resolution_vec2().y;
        while self.drawn.values().map(pixels).sum::<f32>() > MOST_PIXELS_KEPT {
            // Those of this frame and the last may be on screen.
            let unseen = self.drawn.iter().filter(|(_, (_, wanted))| wanted + 1 < frame);
            let Some((&oldest, _)) = unseen.min_by_key(|(_, (_, wanted))| *wanted) else { break };
            self.drawn.remove(&oldest);
        }
    }

    fn refusal(&self, key: PictureKey) -> Option<Refusal> {
        if let Some(own) = self.refused.get(&(key.file, key.part)) {
            return Some(own.clone());
        }
        let slow = self.refused.iter().filter(|((file, _), why)| *file == key.file && **why == apart::too_slow());
        (slow.count() >= MOST_SLOW_PAGES).then(|| Refusal::new("Other pages of it take too long, so it was not tried."))
    }

    /// A thumbnail does not stand in for a slide that has been refused.
    fn nearest(&mut self, ctx: &Context, key: PictureKey) -> Option<PictureTexture> {
        let may_differ = self.refusal(key).is_none();
        let is_like =
            |other: &PictureKey| *other == key || may_differ && (other.file, other.part) == (key.file, key.part);
        let distance =
            |other: &PictureKey| other.pixels[0].abs_diff(key.pixels[0]) + other.pixels[1].abs_diff(key.pixels[1]);
        let sizes = self.drawn.iter_mut().filter(|(other, _)| is_like(other));
        let (_, (shown, wanted)) = sizes.min_by_key(|(other, _)| distance(other))?;
        *wanted = ctx.cumulative_frame_nr();
        Some(shown.clone())
    }
}
