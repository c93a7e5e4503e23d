//! Renders the art at the very size that it is shown, and keeps the textures for as long as they are in use.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use egui::mutex::Mutex;
use egui::{Color32, ColorImage, Context, Id, SizeHint, TextureFilter, TextureHandle, TextureId, TextureOptions};

use super::deck::{self, BLEED, DeckStyle};
use super::icons::Icon;
use crate::cards::table::Face;
use crate::platform::{Queue, Stopwatch};
use crate::ui::theme::Look;

/// The sizes kept of each sprite. One screen can show a card on the table, in a dialog and in a picture.
const SIZES_KEPT: usize = 3;
const WIDEST_PX: u32 = 2000;
/// How long one frame may spend on new sprites, before the rest are left to the background.
const TIME_TO_RENDER: Duration = Duration::from_millis(2);

/// One thread of its own: more would crowd out the frames, and the shared pool may be busy with a long picture.
static PAINTER: LazyLock<Queue> = LazyLock::new(Queue::default);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// With no face, the back.
    Card(Option<Face>, DeckStyle),
    /// A card's blurred outline, on a canvas 1.5 card widths wide.
    Shadow,
    Icon(Icon),
    /// As SVG, in white.
    Formula(Arc<str>),
}

struct Rendering {
    width_px: u32,
    handle: TextureHandle,
    last_used: u64,
}

#[derive(Default)]
struct SpriteCache {
    renderings: HashMap<Sprite, Vec<Rendering>>,
    /// The sprites that are being rendered in the background.
    awaited: HashSet<Sprite>,
    /// The last frame that rendered any itself, and how long that took.
    spent: (u64, Duration),
    /// The textures only stand for their sprites, and have no picture in them.
    is_for_vectors: bool,
}

impl Sprite {
    /// As SVG. Shadows are left off paper.
    pub fn on_paper(self, width_px: u32, tint: Color32) -> Option<String> {
        match self {
            Self::Card(face, style) => Some(deck::svg(face, style, width_px)),
            Self::Icon(icon) => Some(icon.svg().replace("#FFF", &tint.to_hex())),
            Self::Formula(svg) => Some(svg.replace("#FFF", &tint.to_hex())),
            Self::Shadow => None,
        }
    }
}

fn cache(ctx: &Context) -> Arc<Mutex<SpriteCache>> {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<SpriteCache>>>(Id::unique("sprites")).clone())
}

/// For a context whose shapes go only into a PDF, which draws each sprite from its SVG.
pub fn keep_as_vectors(ctx: &Context) {
    cache(ctx).lock().is_for_vectors = true;
}

/// The sprite that a texture shows, and its width.
pub fn sprite_of(ctx: &Context, texture: TextureId) -> Option<(Sprite, u32)> {
    let shown = |(sprite, sizes): (&Sprite, &Vec<Rendering>)| {
        Some((sprite.clone(), sizes.iter().find(|size| size.handle.id() == texture)?.width_px))
    };
    cache(ctx).lock().renderings.iter().find_map(shown)
}

/// The sprite's texture and its width in pixels, which for a moment may not be the width asked for.
pub fn texture(ctx: &Context, sprite: Sprite, width_px: u32) -> (TextureId, u32) {
    let (shared, frame, width_px) = (cache(ctx), ctx.cumulative_frame_nr(), width_px.clamp(8, WIDEST_PX));
    let SpriteCache { renderings, awaited, spent, is_for_vectors } = &mut *shared.lock();
    let sizes = renderings.entry(sprite.clone()).or_default();
    if sizes.iter().all(|size| size.width_px != width_px) {
        // Paper has no next frame in which to sharpen.
        if sizes.is_empty() || Look::of(ctx).paper {
            let since = Stopwatch::now();
            let handle = match is_for_vectors {
                true => ctx.load_texture("sprite", ColorImage::filled([1, 1], Color32::WHITE), Default::default()),
                false => render(ctx, &sprite, width_px),
            };
            add(sizes, Rendering { width_px, handle, last_used: frame });
            *spent = (frame, since.elapsed() + if spent.0 == frame { spent.1 } else { Duration::ZERO });
        } else if awaited.insert(sprite.clone()) {
            render_later(ctx, sprite, width_px);
        }
    }
    let nearest = sizes.iter_mut().min_by_key(|size| size.width_px.abs_diff(width_px)).expect("there is one by now");
    nearest.last_used = frame;
    (nearest.handle.id(), nearest.width_px)
}

/// Whether a sprite can be had without holding up this frame. If not, it is begun, and a frame follows when it is done.
pub fn is_at_hand(ctx: &Context, sprite: &Sprite, width_px: u32) -> bool {
    let (shared, frame) = (cache(ctx), ctx.cumulative_frame_nr());
    let SpriteCache { renderings, awaited, spent, .. } = &mut *shared.lock();
    let has_time = spent.0 != frame || spent.1 < TIME_TO_RENDER;
    if has_time || Look::of(ctx).paper || !renderings.entry(sprite.clone()).or_default().is_empty() {
        return true;
    }
    if awaited.insert(sprite.clone()) {
        render_later(ctx, sprite.clone(), width_px.clamp(8, WIDEST_PX));
    }
    false
}

/// Starts on a sprite that may soon be wanted, such as the face of a card that lies face down.
pub fn prepare(ctx: &Context, sprite: Sprite, width_px: u32) {
    let shared = cache(ctx);
    let SpriteCache { renderings, awaited, .. } = &mut *shared.lock();
    if !renderings.contains_key(&sprite) && !Look::of(ctx).paper && awaited.insert(sprite.clone()) {
        render_later(ctx, sprite, width_px.clamp(8, WIDEST_PX));
    }
}

fn render_later(ctx: &Context, sprite: Sprite, width_px: u32) {
    let (ctx, shared, frame) = (ctx.clone(), cache(ctx), ctx.cumulative_frame_nr());
    PAINTER.push(move || {
        let rendering = Rendering { width_px, handle: render(&ctx, &sprite, width_px), last_used: frame };
        let mut cache = shared.lock();
        let is_on_show = cache.renderings.contains_key(&sprite);
        let sizes = cache.renderings.entry(sprite.clone()).or_default();
        if sizes.iter().all(|size| size.width_px != width_px) {
            add(sizes, rendering);
        }
        cache.awaited.remove(&sprite);
        drop(cache);
        if is_on_show {
            ctx.request_repaint();
        }
    });
}

fn add(sizes: &mut Vec<Rendering>, new: Rendering) {
    // A size that was drawn in the frame that asked for this one, or just before, may still be on screen.
    sizes.sort_by_key(|size| size.last_used);
    if sizes.len() >= SIZES_KEPT && sizes[0].last_used + 1 < new.last_used {
        sizes.remove(0);
    }
    sizes.push(new);
}

fn render(ctx: &Context, sprite: &Sprite, width_px: u32) -> TextureHandle {
    let image = match *sprite {
        Sprite::Formula(ref svg) => rasterise(svg, width_px),
        Sprite::Card(face, style) => rasterise(&deck::svg(face, style, width_px), width_px + 2 * BLEED),
        Sprite::Icon(icon) => rasterise(&icon.svg(), width_px),
        // The filter's region is no larger than the blur, since a table's first frame waits for it.
        Sprite::Shadow => rasterise(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 150 190">
            <filter id="soft" x="-0.16" y="-0.12" width="1.32" height="1.24" color-interpolation-filters="sRGB">
            <feGaussianBlur stdDeviation="4"/></filter>
            <rect x="25" y="25" width="100" height="140" rx="8" fill="white" filter="url(#soft)"/></svg>"#,
            width_px,
        ),
    };
    // Mipmaps keep a card from sparkling as it turns edge-on.
    let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
    ctx.load_texture("sprite", image, options)
}

pub fn rasterise(svg: &str, width_px: u32) -> ColorImage {
    egui_extras::image::load_svg_bytes_with_size(svg.as_bytes(), SizeHint::Width(width_px), &Default::default())
        .expect("Baize's own art is valid SVG")
}
