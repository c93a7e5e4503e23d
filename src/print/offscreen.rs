//! A context with no window, which draws on white.

use std::collections::HashMap;
use std::sync::Arc;

use egui::accesskit::TreeUpdate;
use egui::{ColorImage, Context, ImageData, Pos2, RawInput, Rect, TextureId, Ui, Vec2, epaint::ClippedShape};

use crate::ui::theme::{Look, Theme};
use crate::ui::{art, fonts, reading, speed::Speed};

pub struct Offscreen {
    pub ctx: Context,
    /// The pictures that are not Baize's own vector art, such as the Mandelbrot set.
    pub pictures: HashMap<TextureId, Arc<ColorImage>>,
    longest_texture: usize,
    tree: Option<TreeUpdate>,
}

impl Offscreen {
    /// For a PDF. Text is placed to the pixel, so fine pixels space it evenly.
    pub fn new(look: Look) -> Self {
        let offscreen = Self::at_scale(look, 2.0, 8192);
        art::keep_as_vectors(&offscreen.ctx);
        offscreen
    }

    pub fn at_scale(look: Look, pixels_per_point: f32, longest_texture: usize) -> Self {
        let mut offscreen = Self { ctx: Context::default(), pictures: HashMap::new(), longest_texture, tree: None };
        fonts::install(&offscreen.ctx);
        offscreen.ctx.enable_accesskit();
        // A page may have several card tables, and nothing on it is touched.
        offscreen.ctx.options_mut(|options| options.warn_on_id_clash = false);
        Look { theme: Theme::Projector, speed: Speed::Instant, paper: true, ..look }.install(&offscreen.ctx);
        offscreen.ctx.set_zoom_factor(pixels_per_point);
        offscreen.run(Vec2::splat(100.0), |_| {});
        offscreen
    }

    /// Stands for a window whose shapes are to be printed.
    pub fn of(ctx: &Context, pictures: HashMap<TextureId, Arc<ColorImage>>) -> Self {
        Self { ctx: ctx.clone(), pictures, longest_texture: 0, tree: None }
    }

    pub fn run(&mut self, size: Vec2, draw: impl FnMut(&mut Ui)) -> Vec<ClippedShape> {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
            max_texture_side: Some(self.longest_texture),
            ..RawInput::default()
        };
        let mut output = crate::platform::fonts::waiting(|| self.ctx.run_ui(input, draw));
        for (id, changes) in output.textures_delta.set.drain().filter(|(id, _)| *id != TextureId::default()) {
            self.pictures.extend(changes.into_iter().map(|change| {
                let ImageData::Color(picture) = change.image;
                (id, picture)
            }));
        }
        output.textures_delta.free.drain().for_each(|id| _ = self.pictures.remove(&id));
        self.tree = output.platform_output.accesskit_update;
        output.shapes
    }

    /// What a screen reader would say of this part of what was last drawn.
    pub fn description(&self, rect: Rect) -> String {
        let named = self.tree.iter().flat_map(reading::in_order).filter(|(_, node, _)| {
            let is_inside = |it: egui::accesskit::Rect| {
                rect.contains(Pos2::new((it.x0 + it.x1) as f32, (it.y0 + it.y1) as f32) / 2.0)
            };
            node.role() != egui::Role::Group && node.bounds().is_some_and(is_inside)
        });
        named.map(|(.., name)| format!("{}.", name.trim_end_matches('.'))).collect::<Vec<_>>().join(" ")
    }
}
