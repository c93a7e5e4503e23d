//! The dialog that gathers the files of one folder for a page.

use std::path::{Path, PathBuf};

use crate::class::handed::{self, Handed, MOST_FILES};
use crate::file_name::has_extension;
use crate::platform::Platform;
use crate::ui::destination::PathToOpen;
use crate::ui::prelude::*;

#[derive(Default)]
pub struct GatherDialog {
    source: PathToOpen,
    pub files: Option<Handed>,
}

impl GatherDialog {
    /// Returns whether the dialog stays open.
    pub fn show(&mut self, ctx: &Context, platform: &Platform) -> bool {
        let mut chosen = None;
        let open = dialog::show(ctx, "The students' files", 560.0, |ui| {
            let how = match platform.has_paths() {
                true => "Put the students' files in one folder. Then choose that folder, or any file in it.",
                false => "Choose all of the students' files together.",
            };
            prose::show(
                ui,
                &format!("{how} If you set the homework on another computer, also include the homework file."),
            );
            chosen = self.source.show(ui, platform, "The folder", "Mark the files");
        });
        let Some(path) = chosen else { return open };
        // A file stands for its folder.
        let is_file = platform.open(&path).is_ok_and(|mut file| file.read(&mut [0]).is_ok());
        match gather(platform, &[if is_file { path.with_file_name("") } else { path }]) {
            Ok(files) => self.files = Some(files),
            Err(refusal) => self.source.refusal = Some(refusal),
        }
        open && self.files.is_none()
    }
}

/// Reads these files, and those in these folders.
pub fn gather(platform: &Platform, paths: &[PathBuf]) -> Result<Handed, Refusal> {
    let mut files = Vec::new();
    for path in paths {
        let inside = platform.list(path);
        let is_file = inside.is_empty() && platform.open(path).is_ok_and(|mut file| file.read(&mut [0]).is_ok());
        files.extend(inside.into_iter().map(|file| file.path).chain(is_file.then(|| path.clone())));
    }
    files.retain(|file| !has_extension(file, "csv"));
    files.sort();
    let (count, most) = (counted(files.len(), "file"), grouped(MOST_FILES as u64));
    let reason = format!("Baize found {count} there. It can mark from 1 to {most} files.");
    Refusal::unless((1..=MOST_FILES).contains(&files.len()), reason)?;
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(files.iter().map(|path| (name(path), handed::read_file(&**platform, path))).collect())
}
