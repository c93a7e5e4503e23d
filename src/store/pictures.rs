//! Pictures and PDFs. Each is stored once, under an id that comes from its contents, however many lectures show it.

use std::io;
use std::path::{Path, PathBuf};

use super::{FILES, Folder};
use crate::file_name::file_name;
use crate::platform::{Change, FileBytes, System};
use crate::timeline::save;

pub(super) const PICTURES: &str = "pictures";
/// The shelf whose documents show pictures.
pub const LECTURES: &str = "lectures";

/// The changes that store those which are not there yet.
pub(super) fn missing(folder: &Folder, pictures: &[(String, FileBytes)]) -> Vec<Change> {
    let placed = pictures.iter().map(|(id, bytes)| (folder.path.join(PICTURES).join(file_name(id)), bytes));
    let missing = placed.filter(|(path, _)| !folder.platform.exists(path));
    missing.map(|(path, bytes)| Change::Write(path, vec![bytes.clone()])).collect()
}

/// Where one is that a file names, if it is still there. That file is one or two folders down from the data folder.
pub fn find(system: &dyn System, named_in: &Path, id: &str) -> Option<PathBuf> {
    let mut places = named_in.ancestors().skip(2).take(2).map(|folder| folder.join(PICTURES).join(file_name(id)));
    places.find(|path| system.exists(path))
}

/// Those that no file names, once these files have gone.
pub(super) fn unused(folder: &Folder, going: &[PathBuf]) -> io::Result<Vec<PathBuf>> {
    let mut unused: Vec<PathBuf> = folder.list(PICTURES).into_iter().map(|file| file.path).collect();
    let places = [folder.path.join(LECTURES), folder.history(save::LECTURE), folder.history(FILES), folder.saves()];
    for file in places.iter().flat_map(|place| folder.platform.list(place)) {
        // A file that is too large to read has its own pictures in it.
        if unused.is_empty() || going.contains(&file.path) || crate::platform::check_size(file.bytes as usize).is_err()
        {
            continue;
        }
        let text = folder.text(&file.path)?.unwrap_or_default();
        unused.retain(|picture| !text.contains(&*picture.file_name().unwrap_or_default().to_string_lossy()));
    }
    Ok(unused)
}
