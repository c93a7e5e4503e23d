//! Opens the real window.

use std::path::Path;

use egui::{IconData, ViewportBuilder};

use std::path::PathBuf;
use std::sync::Arc;

use super::App;
use super::document::{Document, cannot_open};
use super::link::{self, Link};
use crate::lecture::{LectureFile, Presentation};
use crate::platform::Queue;
use crate::platform::desktop::{self, Desktop};
use crate::ui::{art, zoom};
use crate::{Refusal, topics};

impl App {
    /// Resumes whatever was kept in `data_folder`, which need not exist yet.
    pub fn new(ctx: &egui::Context, data_folder: PathBuf) -> Self {
        Self::on(Arc::new(Desktop::default()), ctx, data_folder)
    }
}

/// Runs until the window is closed. `save` may be a link. `topic` is shown first, unless `save` is of another. With `lecture`, it is presented.
pub fn launch(save: Option<&Path>, topic: Option<&str>, lecture: bool) -> Result<(), Refusal> {
    let topic = topic.map(topics::find).transpose()?;
    let link = save.and_then(Path::to_str).filter(|text| link::is_link(text));
    if let Some(Err(refusal)) = link.map(Link::read) {
        return Err(Refusal::new(format!("Cannot open the link. {refusal}")));
    }
    if let Some(path) = save.filter(|_| link.is_none()) {
        // A name that is no file is more likely a mistyped command than anything to open a window for.
        let file = LectureFile::in_place(&Desktop::default(), path).map_err(|why| {
            Refusal::new(format!("Cannot read {}. {why} For the commands, see `baize --help`.", path.display()))
        })?;
        if let Err(refusal) = Document::of_file(&Desktop::default(), path, file) {
            eprintln!("baize: {}", cannot_open(&path.to_string_lossy(), &refusal));
        }
    }
    // The built-in circles are searched for while the window opens.
    let searches = Queue::default();
    searches.push(|| drop(topics::designs()));
    let folder = desktop::data_folder()?;
    let icon = art::rasterise(include_str!("../../assets/icon.svg"), 128);
    let rgba = icon.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
    let viewport = ViewportBuilder::default()
        .with_app_id("baize")
        .with_icon(IconData { rgba, width: 128, height: 128 })
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size(zoom::SMALLEST);
    let create = |creation: &eframe::CreationContext| {
        let desktop = Desktop::round(creation.winit_window().cloned());
        desktop.fit_window();
        let mut app = App::on(Arc::new(desktop), &creation.egui_ctx, folder);
        if topic.is_some() {
            app.show_topic(topic);
        }
        match link {
            Some(link) => _ = app.follow(link),
            None => save.into_iter().for_each(|path| app.open(path)),
        }
        if lecture && app.problems.is_empty() {
            match app.dialog.take() {
                // The save was a lecture.
                Some(_) => {
                    app.presentation = Presentation::new(&creation.egui_ctx, app.lectures.draft.now.lecture.clone(), 0)
                }
                None => app.present(&creation.egui_ctx, save.is_some()),
            }
        }
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    eframe::run_native("Baize", eframe::NativeOptions { viewport, ..Default::default() }, Box::new(create)).map_err(
        |error| {
            let advice = match error {
                eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
                    "Baize needs a desktop, and no display was found."
                }
                _ => {
                    "Baize needs OpenGL 2. Some virtual machines and remote desktops do not have it. Mesa provides it."
                }
            };
            Refusal::new(format!(
                "The window could not open. {advice} The commands in `baize --help` work without a window."
            ))
        },
    )
}
