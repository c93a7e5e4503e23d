//! Where a file is to go or come from: a name or a path, typed or chosen, with a warning before anything is replaced.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};

use egui::{Key, Modifiers, TextEdit, Ui};

use super::prose;
use super::theme::Tone;
use super::toast::Toast;
use super::widgets::{self, Button};
use crate::file_name::{file_name, has_extension, name_of, with_extension};
use crate::platform::{OnChosen, Platform};
use crate::text::quote;

/// The system's file chooser, which answers in its own time.
#[derive(Default)]
pub struct FileChooser {
    answer: Option<Receiver<Option<PathBuf>>>,
    is_refused: bool,
}

impl FileChooser {
    /// A button that opens it. Returns the file, in the frame when that is known.
    pub fn show(&mut self, ui: &mut Ui, button: Button, open: impl FnOnce(OnChosen)) -> Option<PathBuf> {
        if button.pressed(ui) {
            let ((sender, answer), ctx) = (channel(), ui.ctx().clone());
            open(Box::new(move |path| {
                _ = sender.send(path);
                ctx.request_repaint();
            }));
            self.answer = Some(answer);
        }
        let path = self.answer.as_ref()?.try_recv().ok()?;
        self.is_refused = path.is_none();
        path
    }

    /// Some Linux desktops have none.
    pub fn note(&self, ui: &mut Ui, platform: &Platform) {
        if self.is_refused && platform.has_paths() {
            prose::note(ui, Tone::Quiet, "No file was chosen. If no chooser appeared, type the file's path above.");
        }
    }
}

/// A full path means itself. Anything else is a name, and stays in the folder whatever is in it.
pub fn path_of(platform: &Platform, typed: &str, folder: &Path) -> Option<PathBuf> {
    // A file manager puts quotation marks round a path that it copies. In a name they are the user's own.
    let bare = typed.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(typed.trim());
    (!bare.is_empty()).then(|| match bare.strip_prefix("~/") {
        Some(rest) if platform.has_paths() => platform.home().join(rest),
        None if platform.has_paths() && Path::new(bare).is_absolute() => bare.into(),
        _ => folder.join(file_name(typed.trim())),
    })
}

/// Returns whether Enter was pressed in the field.
pub fn path_field(ui: &mut Ui, name: &str, text: &mut String, take_focus: &mut bool) -> bool {
    widgets::wide_field(ui, name, TextEdit::singleline(text), take_focus).lost_focus()
        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}

/// Where a file is to come from: a path that is typed, or one that is chosen.
#[derive(smart_default::SmartDefault)]
pub struct PathToOpen {
    typed: String,
    chooser: FileChooser,
    #[default(true)]
    fresh: bool,
    /// Why the last one would not do.
    pub refusal: Option<crate::Refusal>,
}

impl PathToOpen {
    pub fn show(&mut self, ui: &mut Ui, platform: &Platform, name: &str, verb: &str) -> Option<PathBuf> {
        let has_paths = platform.has_paths();
        let entered = has_paths && path_field(ui, name, &mut self.typed, &mut self.fresh);
        self.refusal.iter().for_each(|refusal| prose::plain_note(ui, Tone::Bad, &refusal.to_string()));
        let row = ui.horizontal(|ui| {
            let typed = path_of(platform, &self.typed, &platform.home());
            let pressed = has_paths && Button::primary(verb).enabled(typed.is_some()).pressed(ui);
            let button = if has_paths { Button::new("Browse…") } else { Button::primary("Choose…") };
            let chosen = self.chooser.show(ui, button, |chosen| platform.choose(&platform.home(), "", None, chosen));
            chosen.or(typed.filter(|_| pressed || entered))
        });
        self.chooser.note(ui, platform);
        row.inner
    }
}

pub struct Destination {
    platform: Platform,
    folder: PathBuf,
    pub extension: &'static str,
    /// Any of these that is typed takes the place of `extension`.
    pub extensions: &'static [&'static str],
    suggested: String,
    typed: String,
    /// The file that the user has been warned about replacing.
    warned: Option<PathBuf>,
    note: Option<(Tone, String)>,
    chooser: FileChooser,
    fresh: bool,
}

impl Destination {
    /// Suggests the user's own title, or failing that the first of `STEM 1`, `STEM 2` and so on that is free.
    pub fn new(platform: &Platform, folder: PathBuf, title: &str, stem: &str, extension: &'static str) -> Self {
        let title: String = title.replace(['/', '\\', ':'], " ").trim().chars().take(60).collect();
        let (stem, first) = if title.is_empty() { (stem, 1) } else { (&*title, 2) };
        let mut names = [title.clone()].into_iter().chain((first..).map(|number| format!("{stem} {number}")));
        let is_free = |name: &String| {
            path_of(platform, name, &folder).is_some_and(|path| !platform.exists(&with_extension(path, extension)))
        };
        let typed = names.find(is_free).unwrap_or_default();
        Self {
            platform: platform.clone(),
            folder,
            extension,
            extensions: &[],
            suggested: typed.clone(),
            typed,
            warned: None,
            note: None,
            chooser: FileChooser::default(),
            fresh: true,
        }
    }

    /// For a file that is meant for other programs.
    pub fn at_home(platform: &Platform, title: &str, stem: &str, extension: &'static str) -> Self {
        Self::new(platform, platform.home(), title, stem, extension)
    }

    /// Suggests this very name, though it may be taken.
    pub fn named(self, name: &str) -> Self {
        Self { typed: if name.is_empty() { self.typed } else { name.to_owned() }, ..self }
    }

    pub fn switch_to(&mut self, extension: &'static str) {
        if has_extension(self.typed.trim().as_ref(), self.extension) {
            self.typed.truncate(self.typed.rfind('.').unwrap_or(0));
        }
        self.extension = extension;
    }

    /// Only for a name that was suggested: one that the user has typed is left alone.
    pub fn change_suffix(&mut self, old: &str, new: &str) {
        if self.typed == self.suggested {
            let name = self.typed.strip_suffix(old).unwrap_or(&self.typed).to_owned() + new;
            (self.typed, self.suggested) = (name.clone(), name);
        }
    }

    /// Returns the path that the user has asked to be written.
    pub fn show(&mut self, ui: &mut Ui, verb: &str) -> Option<PathBuf> {
        let has_paths = self.platform.has_paths();
        let entered = path_field(
            ui,
            if has_paths { "A name, or a full path" } else { "A name for the file" },
            &mut self.typed,
            &mut self.fresh,
        );
        let typed_as = self.extensions.iter().find(|it| has_extension(self.typed.trim().as_ref(), it));
        self.extension = typed_as.unwrap_or(&self.extension);
        let typed = path_of(&self.platform, &self.typed, &self.folder).map(|path| with_extension(path, self.extension));
        if let Some(path) = typed.as_ref().filter(|_| has_paths) {
            ui.label(egui::RichText::new(path.to_string_lossy()).small().weak());
        }
        if self.warned.is_some() && self.warned != typed {
            (self.warned, self.note) = (None, None);
        }
        self.note.iter().for_each(|(tone, note)| prose::plain_note(ui, *tone, note));
        let row = ui.horizontal(|ui| {
            let is_download = typed.as_ref().is_some_and(|path| self.is_download(path));
            let label = if self.warned.is_some() {
                "Replace it"
            } else if is_download {
                "Download"
            } else {
                verb
            };
            let pressed = Button::primary(label).enabled(typed.is_some()).pressed(ui);
            let name = typed.as_deref().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
            let button =
                if has_paths { Button::new("Browse…") } else { Button::new("Download").enabled(typed.is_some()) };
            let open = |chosen| self.platform.choose(&self.folder, self.extension, Some(&name), chosen);
            let Some(path) = (!is_download).then(|| self.chooser.show(ui, button, open)).flatten() else {
                return typed.filter(|_| pressed || entered);
            };
            // The chooser has asked about replacing that very file. GTK's adds no extension.
            self.warned = Some(path.clone());
            let path = with_extension(path, self.extension);
            if has_paths {
                self.typed = path.to_string_lossy().into_owned();
            }
            Some(path)
        });
        self.chooser.note(ui, &self.platform);
        row.inner
    }

    pub fn is_download(&self, path: &Path) -> bool {
        !self.platform.has_paths() && path.starts_with(self.platform.home())
    }

    pub fn refuse(&mut self, reason: String) {
        (self.warned, self.note) = (None, Some((Tone::Bad, reason)));
    }

    /// False the first time that a path would replace a file.
    pub fn is_agreed(&mut self, path: &Path) -> bool {
        let is_agreed = !self.platform.exists(path) || self.warned.replace(path.to_owned()).as_deref() == Some(path);
        self.note =
            (!is_agreed).then(|| (Tone::Gold, format!("There is already a file called {}.", quote(&name_of(path)))));
        is_agreed
    }

    /// Writes what has been made, or says why nothing was.
    pub fn deliver(&mut self, path: &Path, made: Result<Vec<u8>, impl ToString>, toast: &mut Toast) -> bool {
        made.map_err(|why| self.refuse(why.to_string())).is_ok_and(|bytes| self.write(path, &bytes, toast))
    }

    pub fn write(&mut self, path: &Path, bytes: &[u8], toast: &mut Toast) -> bool {
        self.report(path, self.platform.write(path, bytes), toast)
    }

    /// Returns whether it was written, and tells the user. If not, the dialog says why, and any old file is as it was.
    pub fn report(&mut self, path: &Path, written: std::io::Result<()>, toast: &mut Toast) -> bool {
        let (file, verb) = (self.platform.describe(path), if self.is_download(path) { "Downloaded" } else { "Saved" });
        match &written {
            Ok(()) => toast.tell(format!("{verb} {file}.")),
            Err(error) => self.refuse(format!("Baize could not write {file}: {error}.")),
        }
        written.is_ok()
    }
}
