//! The Open and Save dialogs. Both work without the system's file chooser, which some Linux desktops lack.

use std::path::{Path, PathBuf};

use egui::{Context, Key, Margin, TextEdit, Ui};

use super::App;
use super::store::{self, Store};
use crate::Refusal;
use crate::disk::{name_of, saves_in};
use crate::text::{self, quote};
use crate::topics::errand::Shelf;
use crate::topics::{self, CATALOGUE};
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, Button, caption};
use crate::ui::{dialog, prose};

const NO_CHOICE: &str = "No file was chosen. If no chooser appeared, type the file's path above.";

pub fn cannot_open(path: &Path, refusal: &Refusal) -> String {
    let reason = text::capitalised(&refusal.to_string());
    format!("Baize could not open {}. {reason} The file and your work are as they were.", path.display())
}

/// A bare name means a file among the user's saves. A path means itself.
fn resolve(typed: &str, saves: &Path) -> Option<PathBuf> {
    let typed = typed.trim().trim_matches(['"', '\'']);
    let in_home = typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    let path = in_home.unwrap_or_else(|| saves.join(typed));
    let is_ron = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"));
    (!typed.is_empty()).then(|| if is_ron { path } else { path.with_added_extension("ron") })
}

/// Returns whether Enter was pressed in the field.
fn path_field(ui: &mut Ui, name: &str, text: &mut String, take_focus: &mut bool) -> bool {
    caption(ui, name);
    let field = TextEdit::singleline(text).desired_width(f32::INFINITY).margin(Margin::same(8)).show(ui);
    let response = widgets::text_field(ui, field, name, !ui.is_sizing_pass() && std::mem::take(take_focus));
    response.lost_focus() && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter))
}

fn chooser(folder: &Path) -> rfd::FileDialog {
    rfd::FileDialog::new().add_filter("Baize saves", &["ron"]).set_directory(folder)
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
            let typed = resolve(&self.typed, &folder);
            ui.horizontal(|ui| {
                if Button::primary("Open the file").enabled(typed.is_some()).pressed(ui) || entered {
                    file = typed;
                }
                if Button::new("Browse…").pressed(ui) {
                    file = chooser(&folder).pick_file();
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
    typed: String,
    /// The save that the user has been warned about replacing.
    warned: Option<PathBuf>,
    note: Option<(Tone, String)>,
    fresh: bool,
}

impl SaveDialog {
    pub fn new(store: &Store, topic: usize) -> Self {
        let mut names = (1..).map(|number| format!("{} {number}", CATALOGUE[topic].title));
        let typed = names.find(|name| resolve(name, &store.saves_folder()).is_some_and(|path| !path.exists()));
        Self { topic, typed: typed.unwrap_or_default(), warned: None, note: None, fresh: true }
    }

    /// Returns whether the dialog stays open.
    pub fn show(&mut self, ctx: &Context, app: &mut App) -> bool {
        let folder = app.store.saves_folder();
        let mut wanted = None;
        let open = dialog::show(ctx, "Save", 560.0, |ui| {
            prose::show(ui, "Baize resumes your work by itself. A save is a copy to come back to, or to pass on.");
            let entered = path_field(ui, "A name, or a full path", &mut self.typed, &mut self.fresh);
            let typed = resolve(&self.typed, &folder);
            if let Some(path) = &typed {
                ui.label(egui::RichText::new(path.display().to_string()).small().weak());
            }
            if self.warned.is_some() && self.warned != typed {
                (self.warned, self.note) = (None, None);
            }
            self.note.iter().for_each(|(tone, note)| prose::plain_note(ui, *tone, note));
            ui.horizontal(|ui| {
                let label = if self.warned.is_some() { "Replace it" } else { "Save a copy" };
                if Button::primary(label).enabled(typed.is_some()).pressed(ui) || entered {
                    wanted = typed;
                }
                if Button::new("Browse…").pressed(ui) {
                    wanted = chooser(&folder).set_file_name(format!("{}.ron", CATALOGUE[self.topic].title)).save_file();
                    // The chooser has asked about replacing already.
                    self.warned.clone_from(&wanted);
                    self.note = wanted.is_none().then(|| (Tone::Quiet, NO_CHOICE.to_owned()));
                }
            });
        });
        let Some(path) = wanted else { return open };
        self.note = self.write(&path, &app.topics[self.topic].0.save()).err();
        if self.note.is_none() {
            Shelf::install(ctx, folder);
            app.toast = Some((format!("Saved {}.", quote(&name_of(&path))), None));
        }
        ctx.request_repaint();
        self.note.is_some()
    }

    fn write(&mut self, path: &Path, save: &str) -> Result<(), (Tone, String)> {
        let name = quote(&name_of(path));
        if path.exists() {
            let existing = crate::disk::read_text(path).map_err(|error| Refusal::new(format!("{error}.")));
            if let Err(refusal) = existing.and_then(|text| topics::load(&text)) {
                self.warned = None;
                let advice = "Baize will not write over a file that it cannot open, so choose another name.";
                return Err((Tone::Bad, format!("{name} exists already. {refusal} {advice}")));
            }
            if self.warned.replace(path.to_owned()).as_deref() != Some(path) {
                return Err((Tone::Gold, format!("There is already a save called {name}.")));
            }
        }
        store::write(path, save)
            .map_err(|error| (Tone::Bad, format!("Baize could not write {}: {error}.", path.display())))
    }
}
