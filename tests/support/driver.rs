//! Runs the whole app a frame at a time, with no window and little overhead.

use std::path::Path;
use std::time::{Duration, Instant};

use baize::App;
use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Vec2, ViewportCommand, pos2};

pub struct Driver {
    pub app: App,
    frame: eframe::Frame,
    pub ctx: Context,
    pub size: Vec2,
    time: f64,
    /// Everything with an accessible name, as of the last frame that had them switched on.
    pub named: Vec<(String, Rect)>,
    /// The title of each section of the topic on screen, with where its tab is.
    pub sections: Vec<(String, Rect)>,
    /// The accessibility tree that those come from.
    pub tree: Option<egui::accesskit::TreeUpdate>,
    /// All that has been asked of the window about filling a screen, or staying open.
    pub commands: Vec<ViewportCommand>,
    /// The next frame is told that the user has asked to close the window.
    pub wants_to_close: bool,
}

impl Driver {
    pub fn new(folder: &Path) -> Self {
        Self::of(|ctx| App::new(ctx, folder.to_owned()))
    }

    pub fn of(app: impl FnOnce(&Context) -> App) -> Self {
        let ctx = Context::default();
        ctx.enable_accesskit();
        let (app, frame) = (app(&ctx), eframe::Frame::_new_kittest());
        let mut driver = Self {
            app,
            frame,
            ctx,
            size: egui::vec2(1280.0, 800.0),
            time: 0.0,
            named: Vec::new(),
            sections: Vec::new(),
            tree: None,
            commands: Vec::new(),
            wants_to_close: false,
        };
        (0..3).for_each(|_| _ = driver.step(Vec::new(), 0.0));
        driver
    }

    /// Returns how long the pass and its tessellation took.
    pub fn step(&mut self, events: Vec<Event>, secs: f64) -> Duration {
        self.time += secs;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size / self.ctx.zoom_factor()));
        let mut input = RawInput {
            events,
            screen_rect,
            time: Some(self.time),
            max_texture_side: Some(8192),
            ..RawInput::default()
        };
        if std::mem::take(&mut self.wants_to_close) {
            input.viewports.entry(egui::ViewportId::ROOT).or_default().events.push(egui::ViewportEvent::Close);
        }
        eframe::App::raw_input_hook(&mut self.app, &self.ctx, &mut input);
        let start = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| eframe::App::ui(&mut self.app, ui, &mut self.frame));
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        let spent = start.elapsed();
        output.textures_delta.clear();
        let commands = output.viewport_output.into_values().flat_map(|viewport| viewport.commands);
        self.commands.extend(commands.filter(|it| {
            matches!(it, ViewportCommand::Fullscreen(_) | ViewportCommand::SetMonitor(_) | ViewportCommand::CancelClose)
        }));
        if let Some(update) = output.platform_output.accesskit_update {
            let rect_of = |node: &egui::accesskit::Node| {
                let at = node.bounds()?;
                Some(Rect::from_min_max(pos2(at.x0 as f32, at.y0 as f32), pos2(at.x1 as f32, at.y1 as f32)))
            };
            let nodes = || update.nodes.iter().map(|(_, node)| node);
            let named = nodes().filter_map(|node| Some((node.label().or(node.value())?.to_owned(), rect_of(node)?)));
            self.named = named.collect();
            self.named.sort_by(|a, b| {
                a.1.top().total_cmp(&b.1.top()).then(a.1.left().total_cmp(&b.1.left())).then(a.0.cmp(&b.0))
            });
            self.sections.clear();
            for tab in nodes().filter(|node| node.role() == egui::Role::Tab) {
                let titles = tab.description().unwrap_or_default().split(" · ");
                self.sections.extend(titles.map(|title| (title.to_owned(), rect_of(tab).unwrap())));
            }
            self.tree = Some(update);
        }
        spent
    }

    /// Returns the longest of the frames that it takes, and of the few after.
    pub fn act(&mut self, frames: impl IntoIterator<Item = Vec<Event>>) -> Duration {
        frames.into_iter().chain(vec![Vec::new(); 4]).map(|events| self.step(events, 0.25)).max().unwrap()
    }

    /// The last thing with this name, or else the first whose name starts so. A section is looked for under its tab.
    #[track_caller]
    pub fn click(&mut self, name: &str) -> Duration {
        let tab = self.sections.iter().find(|(title, _)| title == name).map(|(_, tab)| tab.center());
        if let Some(at) = tab.filter(|_| self.find(name).is_none()) {
            let took = self.act([button(at, true), button(at, false)]);
            if self.find(name).is_none() {
                return took;
            }
        }
        let found = self.named.iter().rfind(|it| it.0 == name).or(self.named.iter().find(|it| it.0.starts_with(name)));
        let at = found.unwrap_or_else(|| panic!("{name:?} is not among {:#?}", self.named)).1.center();
        self.act([button(at, true), button(at, false)])
    }

    pub fn press(&mut self, modifiers: Modifiers, name: Key) -> Duration {
        self.act([key(modifiers, name)])
    }

    pub fn sees(&self, words: &str) -> bool {
        self.named.iter().any(|named| named.0.contains(words))
    }

    /// For what a background job brings. The bound only turns a hang into a failure. Returns the longest frame.
    #[track_caller]
    pub fn wait_until(&mut self, is_so: impl Fn(&Self) -> bool) -> Duration {
        let (since, mut longest) = (Instant::now(), Duration::ZERO);
        while !is_so(self) {
            assert!(since.elapsed().as_secs() < 120, "{:#?}", self.named);
            std::thread::sleep(Duration::from_millis(4));
            longest = longest.max(self.step(Vec::new(), 0.25));
        }
        longest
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

/// The id of each topic in the catalogue. A test holds that to be the name of its folder.
pub fn topics() -> Vec<String> {
    let lines = include_str!("../../src/topics/mod.rs").lines();
    lines.filter_map(|line| Some(line.trim().strip_suffix("::ENTRY,")?.replace('_', "-"))).collect()
}
