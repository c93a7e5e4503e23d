//! Linux, macOS and Windows.

pub mod queue;
mod window;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use etcetera::BaseStrategy;

pub use window::{alert, borrow_console};

use super::{FileInfo, System};
use crate::Refusal;

/// How the name of a file that is still being written begins.
const DRAFT: &str = ".baize-draft-";

#[derive(Default)]
pub struct Desktop {
    lock: OnceLock<File>,
    window: Option<Arc<winit::window::Window>>,
}

impl Desktop {
    pub fn round(window: Option<Arc<winit::window::Window>>) -> Self {
        Self { window, ..Self::default() }
    }
}

pub fn data_folder() -> Result<PathBuf, Refusal> {
    let nowhere = |error| Refusal::new(format!("There is nowhere to keep your work: {error}."));
    Ok(etcetera::base_strategy::choose_native_strategy().map_err(nowhere)?.data_dir().join("baize"))
}

/// For a file too large to hold in memory first. The place is tried before `fill` runs.
pub fn write(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    sweep(folder_of(path), DRAFT);
    // Made as any other file is, and not private as a temporary one would be.
    let mut draft = tempfile::Builder::new().prefix(DRAFT).make_in(folder_of(path), |path| File::create_new(path))?;
    _ = draft.as_file().try_lock();
    fill(draft.as_file_mut())?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// Removes what interrupted writes have left. One that is under way has its draft locked, or has only just made it.
fn sweep(folder: &Path, prefix: &str) {
    for draft in entries(folder).filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix)) {
        let age = || draft.metadata().ok()?.modified().ok()?.elapsed().ok();
        let is_begun = draft.metadata().is_ok_and(|data| data.len() > 0) || age().is_some_and(|age| age.as_secs() > 2);
        if is_begun && File::open(draft.path()).is_ok_and(|file| file.try_lock().is_ok()) {
            _ = fs::remove_file(draft.path());
        }
    }
}

/// A new name outlives a power cut only once its folder is on the disk. Some systems cannot sync a folder, and need not.
fn sync_folder_of(path: &Path) {
    _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

impl System for Desktop {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        write(path, |file| file.write_all(bytes).and_then(|()| file.sync_all())).map(|()| sync_folder_of(path))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to).map(|()| sync_folder_of(to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn info(&self, path: &Path) -> Option<FileInfo> {
        let data = path.metadata().ok().filter(fs::Metadata::is_file)?;
        let modified = data.modified().ok().and_then(|time| time.try_into().ok()).unwrap_or_default();
        Some(FileInfo { path: path.to_owned(), modified, bytes: data.len() })
    }

    fn list(&self, folder: &Path) -> Vec<FileInfo> {
        let is_shown = |entry: &fs::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
        entries(folder).filter(is_shown).filter_map(|entry| self.info(&entry.path())).collect()
    }

    /// Where files cannot be locked, this Baize is taken to be the only one.
    fn claim(&self, folder: &Path) -> bool {
        let Ok(lock) = fs::create_dir_all(folder).and_then(|()| File::create(folder.join("lock"))) else { return true };
        let is_ours = !matches!(self.lock.get_or_init(|| lock).try_lock(), Err(fs::TryLockError::WouldBlock));
        for folder in entries(folder).map(|entry| entry.path()).chain([folder.to_owned()]).filter(|_| is_ours) {
            // The drafts of format 1 began `.tmp`.
            [DRAFT, ".tmp"].into_iter().for_each(|prefix| sweep(&folder, prefix));
        }
        is_ours
    }

    fn release(&self) {
        self.lock.get().map(File::unlock);
    }

    fn home(&self) -> PathBuf {
        std::env::home_dir().unwrap_or_default()
    }

    fn now(&self) -> jiff::ZonedDateTime {
        jiff::ZonedDateTime::now()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_or_interrupted_write_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let (path, desktop) = (folder.path().join("kept"), Desktop::default());
        desktop.write(&path, b"old").unwrap();
        fs::write(folder.path().join(format!("{DRAFT}killed")), "half").unwrap();
        assert!(write(&path, |_| Err(io::Error::other("full"))).is_err());
        assert_eq!((desktop.read_text(&path).unwrap(), entries(folder.path()).count()), ("old".to_owned(), 1));
        let beside =
            |file: &mut File| file.write_all(b"new").and_then(|()| desktop.write(&folder.path().join("other"), b""));
        write(&path, beside).unwrap();
        fs::write(folder.path().join(".tmpAb12Cd"), "half").unwrap();
        assert!(desktop.claim(folder.path()) && entries(folder.path()).count() == 3);
    }

    #[test]
    fn a_folder_is_free_as_soon_as_it_is_released() {
        let (folder, first) = (tempfile::tempdir().unwrap(), Desktop::default());
        assert!(first.claim(folder.path()) && !Desktop::default().claim(folder.path()));
        first.release();
        assert!(Desktop::default().claim(folder.path()));
    }
}
