//! A system for tests: files in memory, a clock that moves a minute whenever it is read, and a disk that can fail.
//! It can stand for a desktop or for a browser.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::{
    Arrival, Awake, Change, FileBytes, FileInfo, FileKey, Listener, OnChosen, ParkedFile, Planner, Revision, Screen,
    System, Window,
};

type MemoryFiles = BTreeMap<PathBuf, (jiff::Timestamp, Arc<Vec<u8>>)>;

#[derive(Default)]
pub struct Memory {
    files: Mutex<MemoryFiles>,
    pub minutes: AtomicI64,
    revision: AtomicI64,
    /// Held while a window changes the data folder.
    turn: Mutex<()>,
    /// As in a browser, a list of changes is made whole or not at all, and only when `answer` is called.
    pub is_browser: bool,
    unanswered: Mutex<Vec<(Planner, Listener)>>,
    pub is_full: AtomicBool,
    /// Asked before each write, and says whether that one fails.
    pub fails: Mutex<Option<Box<dyn FnMut() -> bool + Send>>>,
    /// What the user will pick in the file chooser.
    pub choice: Mutex<Option<PathBuf>>,
    pub screens: Mutex<Vec<Screen>>,
    pub is_awake: Arc<AtomicBool>,
    pub arrival: Mutex<Option<Arrival>>,
    /// Those that Back would go through, and the one on show.
    pub addresses: Mutex<Vec<String>>,
}

impl Memory {
    pub fn like_a_browser() -> Self {
        Self { is_browser: true, ..Self::default() }
    }

    pub fn put(&self, path: &Path, bytes: &[u8]) {
        self.files.lock().unwrap().insert(path.to_owned(), (self.now().timestamp(), Arc::new(bytes.to_vec())));
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        self.files.lock().unwrap().keys().cloned().collect()
    }

    /// Makes the changes that a browser has been asked for. Returns whether there were any.
    pub fn answer(&self) -> bool {
        let unanswered = std::mem::take(&mut *self.unanswered.lock().unwrap());
        let were_any = !unanswered.is_empty();
        unanswered.into_iter().for_each(|(planner, listener)| self.make_all(planner, listener));
        were_any
    }

    /// The page has been closed, and its changes are never made.
    pub fn abandon(&self) {
        self.unanswered.lock().unwrap().clear();
    }

    fn make_all(&self, mut planner: Planner, listener: Listener) {
        let _turn = self.turn.lock().unwrap();
        let before = self.files.lock().unwrap().clone();
        let outcome = planner().and_then(|changes| changes.into_iter().try_for_each(|change| self.make(change)));
        if outcome.is_err() && self.is_browser {
            *self.files.lock().unwrap() = before;
        }
        self.revision.fetch_add(1, Relaxed);
        listener(outcome);
    }

    fn make(&self, change: Change) -> io::Result<()> {
        let take = |path: &Path| self.files.lock().unwrap().remove(path).ok_or(io::ErrorKind::NotFound);
        match change {
            Change::Write(path, parts) => self.write_parts(&path, &parts)?,
            Change::Move { from, to } => {
                let file = take(&from)?;
                self.files.lock().unwrap().insert(to, file);
            }
            Change::Remove(path) => _ = take(&path)?,
            Change::Tidy(path) => _ = take(&path),
        }
        Ok(())
    }
}

impl System for Memory {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.files.lock().unwrap().get(path).ok_or(io::ErrorKind::NotFound)?.1.to_vec())))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.is_full.load(Relaxed) || self.fails.lock().unwrap().as_mut().is_some_and(|fails| fails()) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.put(path, bytes);
        Ok(())
    }

    fn write_parts(&self, path: &Path, parts: &[FileBytes]) -> io::Result<()> {
        let mut bytes = Vec::new();
        parts.iter().try_for_each(|part| part.copy_to(&mut bytes))?;
        self.write(path, &bytes)
    }

    fn parked(&self, path: &Path, start: u64, key: FileKey) -> io::Result<ParkedFile> {
        let mut file = self.open(path)?;
        io::copy(&mut file.by_ref().take(start), &mut io::sink())?;
        let place = ParkedFile::copy_of(file.take(key.size))?.place;
        place.check_holds(key.size).map(|()| ParkedFile { key, place })
    }

    fn change(&self, _: &Path, planner: Planner, listener: Listener) {
        match self.is_browser {
            true => self.unanswered.lock().unwrap().push((planner, listener)),
            false => self.make_all(planner, listener),
        }
    }

    fn changes_at_once(&self) -> bool {
        !self.is_browser
    }

    fn revision(&self, _: &Path) -> Revision {
        Revision(self.revision.load(Relaxed).into())
    }

    fn exists(&self, path: &Path) -> bool {
        self.files.lock().unwrap().contains_key(path)
    }

    fn list(&self, folder: &Path) -> Vec<FileInfo> {
        let files = self.files.lock().unwrap();
        let inside = files.iter().filter(|(path, _)| path.parent() == Some(folder));
        inside
            .map(|(path, file)| FileInfo { path: path.clone(), modified: file.0, bytes: file.1.len() as u64 })
            .collect()
    }

    fn home(&self) -> PathBuf {
        "/home".into()
    }

    fn has_paths(&self) -> bool {
        !self.is_browser
    }

    fn now(&self) -> jiff::ZonedDateTime {
        let secs = 1_800_000_000 + 60 * self.minutes.fetch_add(1, Relaxed);
        jiff::Timestamp::from_second(secs).unwrap().to_zoned_datetime(jiff::tz::TimeZone::UTC)
    }
}

impl Window for Memory {
    fn choose(&self, _: &Path, _: &str, _: Option<&str>, chosen: OnChosen) {
        chosen(self.choice.lock().unwrap().take());
    }

    fn keep_awake(&self) -> Awake {
        let is_awake = self.is_awake.clone();
        is_awake.store(true, Relaxed);
        Awake::until(move || is_awake.store(false, Relaxed))
    }

    fn screens(&self) -> Vec<Screen> {
        self.screens.lock().unwrap().clone()
    }

    fn arrival(&self) -> Option<Arrival> {
        self.arrival.lock().unwrap().take()
    }

    fn show_address(&self, place: &str, _: &str, is_new: bool) {
        let mut addresses = self.addresses.lock().unwrap();
        addresses.pop_if(|_| !is_new);
        addresses.push(place.to_owned());
    }
}
