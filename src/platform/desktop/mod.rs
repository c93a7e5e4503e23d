//! Linux, macOS and Windows.

pub mod fonts;
pub mod paths;
pub mod queue;
mod window;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use etcetera::BaseStrategy;

pub use window::{alert, borrow_console};

use super::parked::disk::DiskPlace;
use super::{Change, FileBytes, FileInfo, FileKey, Listener, ParkedFile, Planner, Revision, System};
use crate::Refusal;

/// How the name of a file that is still being written begins.
const DRAFT: &str = ".baize-draft-";

/// A window holds this file while it changes the data folder, and then sets its time, which is the folder's revision.
const TURN: &str = ".turn";

#[derive(Default)]
pub struct Desktop {
    window: Option<Arc<winit::window::Window>>,
}

impl Desktop {
    pub fn round(window: Option<Arc<winit::window::Window>>) -> Self {
        Self { window }
    }
}

pub fn data_folder() -> Result<PathBuf, Refusal> {
    let nowhere = |error| Refusal::new(format!("Baize has no folder in which to keep your work: {error}."));
    Ok(etcetera::base_strategy::choose_native_strategy().map_err(nowhere)?.data_dir().join("baize"))
}

/// For a file too large to hold in memory first. The place is tried before `fill` runs.
pub fn write(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    sweep(folder_of(path));
    // Made as any other file is, and not private as a temporary one would be.
    let mut draft = tempfile::Builder::new().prefix(DRAFT).make_in(folder_of(path), |path| File::create_new(path))?;
    _ = draft.as_file().try_lock();
    fill(draft.as_file_mut())?;
    // On Windows, `persist` could not replace a file that is open, as a parked one is.
    fs::rename(draft.path(), path).map(|()| draft.disable_cleanup(true))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// Removes what interrupted writes have left. One that is under way has its draft locked, or has only just made it.
fn sweep(folder: &Path) {
    for draft in entries(folder).filter(|entry| entry.file_name().to_string_lossy().starts_with(DRAFT)) {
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

/// Waits until no other window is changing the folder. Where files cannot be locked, there is taken to be no other.
fn take_turn(folder: &Path) -> Option<File> {
    fs::create_dir_all(folder).ok()?;
    let turn = File::options().create(true).write(true).truncate(false).open(folder.join(TURN)).ok()?;
    _ = turn.lock();
    Some(turn)
}

impl Desktop {
    fn make(&self, folder: &Path, change: Change) -> io::Result<()> {
        let make_room = |path: &Path| match path.starts_with(folder) {
            true => fs::create_dir_all(folder_of(path)),
            false => Ok(()),
        };
        match change {
            Change::Write(path, parts) => make_room(&path).and_then(|()| self.write_parts(&path, &parts)),
            Change::Move { from, to } => {
                make_room(&to)?;
                fs::rename(from, &to).map(|()| sync_folder_of(&to))
            }
            Change::Remove(path) => fs::remove_file(path),
            Change::Tidy(path) => fs::remove_file(path).or(Ok(())),
        }
    }
}

impl System for Desktop {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        write(path, |file| file.write_all(bytes).and_then(|()| file.sync_all())).map(|()| sync_folder_of(path))
    }

    fn write_parts(&self, path: &Path, parts: &[FileBytes]) -> io::Result<()> {
        let fill =
            |file: &mut File| parts.iter().try_for_each(|part| part.copy_to(file)).and_then(|()| file.sync_all());
        write(path, fill).map(|()| sync_folder_of(path))
    }

    fn parked(&self, path: &Path, start: u64, key: FileKey) -> io::Result<ParkedFile> {
        let place = DiskPlace::new(File::open(path)?, start);
        place.check_holds(key.size).map(|()| ParkedFile { key, place })
    }

    fn change(&self, folder: &Path, mut planner: Planner, listener: Listener) {
        let turn = take_turn(folder);
        let outcome =
            planner().and_then(|changes| changes.into_iter().try_for_each(|change| self.make(folder, change)));
        if let Some(turn) = &turn {
            // If this fails, other windows find the change when they next write.
            _ = turn.set_modified(std::time::SystemTime::now());
        }
        listener(outcome);
    }

    fn revision(&self, folder: &Path) -> Revision {
        Revision(self.info(&folder.join(TURN)).map_or(0, |turn| turn.modified.as_nanosecond()))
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
        assert_eq!(entries(folder.path()).count(), 2);
    }

    #[test]
    fn windows_take_turns_so_that_none_plans_on_a_folder_that_another_is_changing() {
        let folder = tempfile::tempdir().unwrap();
        let (folder, count) = (folder.path(), folder.path().join("count"));
        let add_one = || {
            let count = count.clone();
            let planner = move || {
                let so_far = fs::read(&count).unwrap_or_default().len();
                Ok(vec![Change::text(count.clone(), &"1".repeat(so_far + 1))])
            };
            Desktop::default().change(folder, Box::new(planner), Box::new(Result::unwrap));
        };
        std::thread::scope(|scope| (0..3).for_each(|_| _ = scope.spawn(|| (0..10).for_each(|_| add_one()))));
        assert_eq!(fs::read(&count).unwrap().len(), 30);
        let before = Desktop::default().revision(folder);
        add_one();
        assert!(Desktop::default().revision(folder) != before);
    }
}
