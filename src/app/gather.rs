//! The dialog that gathers the files of one folder for a page.

use crate::file_name::has_extension;
use crate::platform::Platform;
use crate::topic::handed::{self, Handed, MOST_FILES};
use crate::ui::destination::Source;
use crate::ui::prelude::*;

#[derive(Default)]
pub struct GatherDialog {
    source: Source,
    pub files: Option<Handed>,
}

impl GatherDialog {
    /// Returns whether the dialog stays open.
    pub fn show(&mut self, ctx: &Context, platform: &Platform) -> bool {
        let mut chosen = None;
        let open = dialog::show(ctx, "The students' files", 560.0, |ui| {
            let how = match platform.has_paths() {
                true => "Put them in one folder. Give that folder, or any file in it.",
                false => "Choose them all at once.",
            };
            prose::show(ui, &format!("{how} If the homework was not set here, include its own file."));
            chosen = self.source.show(ui, platform, "The folder", "Mark them");
        });
        let Some(path) = chosen else { return open };
        let mut files = platform.list(&path);
        if files.is_empty() && platform.open(&path).is_ok_and(|mut file| file.read(&mut [0]).is_ok()) {
            files = platform.list(&path.with_file_name(""));
        }
        files.retain(|file| !has_extension(&file.path, "csv"));
        files.sort_by(|a, b| a.path.cmp(&b.path));
        if !(1..=MOST_FILES).contains(&files.len()) {
            let (count, most) = (counted(files.len(), "file"), grouped(MOST_FILES as u64));
            self.source.refusal = Some(Refusal::new(format!("That has {count}. From 1 to {most} can be marked.")));
            return open;
        }
        let name = |path: &std::path::Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.files = Some(files.iter().map(|it| (name(&it.path), handed::read_file(&**platform, &it.path))).collect());
        false
    }
}
