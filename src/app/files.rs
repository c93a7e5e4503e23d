//! The Open and Save dialogs. Both work without the system's file chooser, which some Linux desktops lack.

use std::path::{Path, PathBuf};

use egui::Context;

use super::App;
use super::destination::{Destination, NO_CHOICE, chooser, path_field, resolve};
use super::lecture::script::{self, Lecture};
use super::store::Store;
use crate::Refusal;
use crate::disk::{name_of, saves_in};
use crate::text::{self, quote};
use crate::timeline::save;
use crate::topics::errand::Shelf;
use crate::topics::{self, CATALOGUE};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Button, caption};
use crate::ui::{dialog, prose};

pub fn cannot_open(path: &Path, refusal: &Refusal) -> String {
    let reason = text::capitalised(&refusal.to_string());
    format!("Baize could not open {}. {reason} The file and your work are as they were.", path.display())
}

pub fn read(path: &Path) -> Result<String, Refusal> {
    crate::disk::read_text(path).map_err(|error| Refusal::new(format!("{error}.")))
}

/// Whether a save or a lecture would open.
pub fn check(text: &str) -> Result<(), Refusal> {
    if save::topic(text)? == script::KIND { Lecture::read(text).map(drop) } else { topics::load(text).map(drop) }
}

pub struct OpenDialog {
    /// A label and a path for each, newest first.
    saves: Vec<(String, PathBuf)>,
    typed: String,
    note: Option<&'static str>,
    fresh: bool,
}

impl OpenDialog {
    pub fn new(store: &Store) -> Self {
        let named = saves_in(&store.saves_folder()).map(|path| (name_of(&path), path));
        let replaced = CATALOGUE
            .iter()
            .map(|entry| (format!("{}, as it was before the last Open", entry.title), store.replaced_path(entry.id)));

        let mut saves: Vec<_> = named.chain(replaced.filter(|(_, path)| path.exists())).collect();
        saves.sort_by_cached_key(|(_, path)| std::cmp::Reverse(path.metadata().and_then(|data| data.modified()).ok()));
        Self { saves, typed: String::new(), note: None, fresh: true }
    }

    /// Returns whether the dialog stays open.
    pub fn show(&mut self, ctx: &Context, app: &mut App) -> bool {
        let (mut file, mut example) = (None, None);
        let folder = app.store.saves_folder();
        let open = dialog::show(ctx, "Open", 560.0, |ui| {
            caption(ui, "Your saves");
            if self.saves.is_empty() {
                ui.weak("None yet.");
            }
            for (label, path) in &self.saves {
                file = Button::new(label).wide().pressed(ui).then(|| path.clone()).or(file.take());
            }
            caption(ui, "Examples");
            for &(title, text) in CATALOGUE.iter().flat_map(|entry| entry.examples) {
                example = Button::new(title).wide().pressed(ui).then_some((title, text)).or(example);
            }
            let entered = path_field(ui, "Or the path of a file", &mut self.typed, &mut self.fresh);
            let typed = resolve(&self.typed, &folder, "ron");
            ui.horizontal(|ui| {
                if Button::primary("Open the file").enabled(typed.is_some()).pressed(ui) || entered {
                    file = typed;
                }
                if Button::new("Browse…").pressed(ui) {
                    file = chooser(&folder, "ron").pick_file();
                    self.note = file.is_none().then_some(NO_CHOICE);
                }
            });
            self.note.into_iter().for_each(|note| prose::note(ui, Tone::Quiet, note));
        });
        if let Some(path) = &file {
            app.open(path);
        } else if let Some((title, text)) = example {
            let refusal = app.open_text(text, title).err();
            app.problems.extend(refusal.map(|refusal| refusal.to_string()));
        }
        open && (file.is_none() && example.is_none() || !app.problems.is_empty())
    }
}

pub struct SaveDialog {
    topic: usize,
    destination: Destination,
}

impl SaveDialog {
    pub fn new(store: &Store, topic: usize) -> Self {
        Self { topic, destination: Destination::new(store.saves_folder(), CATALOGUE[topic].title, "ron") }
    }

    /// Returns whether the dialog stays open.
    pub fn show(&mut self, ctx: &Context, app: &mut App) -> bool {
        let (mut wanted, topic) = (None, &app.topics[self.topic].0);
        let listed = if topic.sections().contains(&"Collection") {
            " It is listed in the Collection, under this name."
        } else {
            ""
        };
        let open = dialog::show(ctx, "Save", 560.0, |ui| {
            prose::show(
                ui,
                &format!("Baize resumes your work by itself. A save is a copy to come back to, or to pass on.{listed}"),
            );
            wanted = self.destination.show(ui, "Save a copy");
        });
        let Some(path) = wanted else { return open };
        let is_written = write_save(&mut self.destination, &path, &topic.save());
        if is_written {
            Shelf::install(ctx, app.store.saves_folder());
            app.toast = Some((saved(&app.store, &path, listed), None));
        }
        ctx.request_repaint();
        !is_written
    }
}

/// `listed` says where to find it again, which holds only for a file among the saves.
pub fn saved(store: &Store, path: &Path, listed: &str) -> String {
    let listed = if path.parent() == Some(&store.saves_folder()) { listed } else { "" };
    format!("Saved {}.{listed}", quote(&name_of(path)))
}

/// Returns whether it was written. A file that Baize cannot open is never replaced.
pub fn write_save(destination: &mut Destination, path: &Path, save: &str) -> bool {
    if let Some(Err(refusal)) = path.exists().then(|| check(&read(path)?)) {
        let advice = "Baize will not write over a file that it cannot open, so choose another name.";
        destination.refuse(format!("{} exists already. {refusal} {advice}", quote(&name_of(path))));
        return false;
    }
    destination.is_agreed(path) && destination.write(path, save.as_bytes())
}
