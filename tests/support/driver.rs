//! Runs the whole app a frame at a time, with no window and little overhead.

use std::path::Path;
use std::time::{Duration, Instant};

use baize::App;
use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Vec2, pos2};

pub struct Driver {
    pub app: App,
    frame: eframe::Frame,
    pub ctx: Context,
    pub size: Vec2,
    time: f64,
    /// Everything with an accessible name, as of the last frame that had them switched on.
    pub named: Vec<(String, Rect)>,
}

impl Driver {
    pub fn new(folder: &Path) -> Self {
        let ctx = Context::default();
        ctx.enable_accesskit();
        let (app, frame) = (App::new(&ctx, folder.to_owned()), eframe::Frame::_new_kittest());
        let mut driver = Self { app, frame, ctx, size: egui::vec2(1280.0, 800.0), time: 0.0, named: Vec::new() };
        (0..3).for_each(|_| _ = driver.step(Vec::new(), 0.0));
        driver
    }

    /// Returns how long the pass and its tessellation took.
    pub fn step(&mut self, events: Vec<Event>, secs: f64) -> Duration {
        self.time += secs;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size / self.ctx.zoom_factor()));
        let input = RawInput {
            events,
            screen_rect,
            time: Some(self.time),
            max_texture_side: Some(8192),
            ..RawInput::default()
        };
        let start = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| eframe::App::ui(&mut self.app, ui, &mut self.frame));
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        let spent = start.elapsed();
        output.textures_delta.clear();
        if let Some(update) = output.platform_output.accesskit_update {
            let named = update.nodes.iter().filter_map(|(_, node)| {
                let (name, at) = (node.label().or(node.value())?, node.bounds()?);
                Some((
                    name.to_owned(),
                    Rect::from_min_max(pos2(at.x0 as f32, at.y0 as f32), pos2(at.x1 as f32, at.y1 as f32)),
                ))
            });
            self.named = named.collect();
        }
        spent
    }

    pub fn find(&self, name: &str) -> Option<Rect> {
        self.named.iter().find(|named| named.0 == name).map(|named| named.1)
    }
}

pub fn button(pos: Pos2, pressed: bool) -> Vec<Event> {
    vec![
        Event::PointerMoved(pos),
        Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE },
    ]
}

pub fn key(modifiers: Modifiers, key: Key) -> Vec<Event> {
    [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }).into()
}

/// A data folder that opens on this topic.
pub fn folder_at(topic: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.ron"), format!("(version: 1, topic: Some({topic:?}))")).unwrap();
    folder
}

pub const MOST_SECTIONS: usize = 7;

pub const TOPICS: [&str; 11] = [
    "poker-deal",
    "gilbreath-orders",
    "quadratic-map",
    "stack-designer",
    "gold-and-silver",
    "circle-designer",
    "floor",
    "dna",
    "five-card-trick",
    "big-deck",
    "practice",
];
