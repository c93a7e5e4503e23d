//! A file that Baize keeps up to date by itself, and that another window may be keeping too.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

use super::writer::{StoreWriter, lock};
use super::{Contents, Folder, HistoryLabel, Receipt, Store, history};
use crate::Refusal;
use crate::platform::{self, Change};
use crate::timeline::save;

/// What to do when another window has written the file since this one last saw it.
#[derive(Clone)]
pub struct Clash {
    /// Joins the texts of the base, ours and theirs. If it cannot, theirs goes to the history.
    pub join: fn(Option<&str>, &str, &str) -> Option<String>,
    /// The kind and the label that it has there.
    pub kind: &'static str,
    pub label: HistoryLabel,
}

impl Clash {
    pub fn set_aside(kind: &'static str, name: &str) -> Self {
        Self { join: |_, _, _| None, kind, label: HistoryLabel::Words(format!("{name}, as another window left it")) }
    }
}

/// Where the work in a file came from. It is kept beside the file, so that every window knows.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Provenance {
    /// Work that is opened begins a new line, and its edits carry that on.
    pub line: u64,
    pub source: WorkSource,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub enum WorkSource {
    /// It has been edited, so this may be the only copy.
    #[default]
    Here,
    /// It is just as it came: from an example, a link, or a file that the user gave to a browser.
    Outside,
    /// It is just as this file has it.
    File(String),
}

impl Provenance {
    pub fn opened(source: WorkSource) -> Self {
        Self { line: rand::random(), source }
    }

    pub fn is_only_copy(&self, folder: &Folder) -> bool {
        match &self.source {
            WorkSource::Here => true,
            WorkSource::Outside => false,
            WorkSource::File(path) => !folder.platform.exists(path.as_ref()),
        }
    }

    fn path_beside(file: &Path) -> PathBuf {
        file.with_extension("origin")
    }

    /// With no word of it, work is taken to be the only copy.
    pub(super) fn of_file(folder: &Folder, file: &Path) -> Self {
        let text = folder.platform.read_text(&Self::path_beside(file));
        text.ok().and_then(|text| ron::from_str(&text).ok()).unwrap_or_default()
    }
}

pub struct Kept<T> {
    file: Arc<File>,
    /// It need not be written until its value differs from this.
    pub last: Option<T>,
    pub origin: Provenance,
}

/// A text with its origin.
#[derive(Clone, PartialEq)]
pub struct KeptText {
    pub text: String,
    pub origin: Provenance,
}

pub(super) struct File {
    path: PathBuf,
    has_spare: bool,
    state: Mutex<KeptState>,
}

#[derive(Default)]
struct KeptState {
    /// What this window last read or wrote. Anything else in the file is another window's.
    base: Option<KeptText>,
    wanted: Option<Arc<WantedWrite>>,
    /// A write is waiting its turn, and will take whatever is wanted by then.
    is_queued: bool,
    /// What the write that is under way will have stored.
    planned: Option<(Arc<WantedWrite>, KeptText)>,
    failure: Option<Refusal>,
    /// The files that this one takes the place of. They go once it has been written.
    forerunners: Vec<PathBuf>,
}

struct WantedWrite {
    contents: Contents,
    origin: Provenance,
    clash: Clash,
}

pub(super) fn spare(path: &Path) -> PathBuf {
    path.with_extension("spare")
}

impl<T> Kept<T> {
    /// `stored` is what the file holds now.
    pub(super) fn new(path: PathBuf, has_spare: bool, stored: Option<KeptText>) -> Self {
        let origin = stored.as_ref().map(|version| version.origin.clone()).unwrap_or_default();
        let state = Mutex::new(KeptState { base: stored, ..KeptState::default() });
        Self { file: Arc::new(File { path, has_spare, state }), last: None, origin }
    }

    pub fn path(&self) -> &Path {
        &self.file.path
    }

    pub(super) fn take_the_place_of(&self, files: Vec<PathBuf>) {
        lock(&self.file.state).forerunners = files;
    }

    /// When the file is next written, what it holds goes to the history, unless that has it already.
    pub fn disown(&self) {
        lock(&self.file.state).base = None;
    }

    pub fn is_failing(&self) -> bool {
        self.file.failure().is_some()
    }

    pub fn is_unwritten(&self) -> bool {
        self.file.is_unwritten()
    }

    /// What another window has written, if this one has nothing of its own still to write.
    pub fn news(&self, store: &Store) -> Option<KeptText> {
        if self.is_unwritten() {
            return None;
        }
        let text = store.folder.text(self.path()).ok()??;
        let stored = KeptText { text, origin: Provenance::of_file(&store.folder, self.path()) };
        (lock(&self.file.state).base.as_ref() != Some(&stored)).then_some(stored)
    }

    /// This window now has that version as its own, and `value` is what it read there.
    pub fn adopt(&mut self, version: KeptText, value: T) {
        self.origin = version.origin.clone();
        self.last = Some(value);
        lock(&self.file.state).base = Some(version);
    }

    /// Writes it, whether or not it has changed.
    pub fn write(&self, store: &Store, clash: Clash, contents: Contents) {
        lock(&self.file.state).wanted = Some(Arc::new(WantedWrite { contents, origin: self.origin.clone(), clash }));
        let mut unwritten = lock(&store.unwritten);
        if !unwritten.iter().any(|file| Arc::ptr_eq(file, &self.file)) {
            unwritten.push(self.file.clone());
        }
        self.file.write(&store.writer);
    }

    /// `contents` is what is on screen, which the file may not have caught up with.
    pub(super) fn discard(
        &self,
        store: &Store,
        disposal: history::Disposal,
        (kind, label): (&'static str, HistoryLabel),
        contents: Contents,
    ) -> Receipt {
        let path = self.path().to_owned();
        let plan = move |folder: &Folder| {
            if disposal == history::Disposal::ForGood {
                return history::removals(folder, std::slice::from_ref(&path));
            }
            let (text, mut changes) = contents.prepare(folder)?;
            let (mut entries, stored) = (history::Entries::of(folder, kind), folder.text(&path)?);
            if stored.as_ref() != Some(&text) {
                changes.extend(entries.add(&label, &text));
            }
            // On a disk, a move needs no room.
            changes.extend(stored.map(|_| Change::Move { from: path.clone(), to: entries.next_path(&label) }));
            Ok(changes)
        };
        let (file, discarded) = (self.file.clone(), lock(&self.file.state).wanted.clone());
        store.writer.change_and_report(plan, move |outcome| {
            if outcome.is_ok() {
                let mut state = lock(&file.state);
                (state.base, state.failure) = (None, None);
                // An edit that has been made meanwhile is still to be written.
                state.wanted.take_if(|wanted| discarded.is_some_and(|discarded| Arc::ptr_eq(wanted, &discarded)));
            }
        })
    }
}

impl<T: PartialEq + Clone> Kept<T> {
    /// Notes a value. Returns whether it is new, and so has to be written.
    pub fn is_changed_to(&mut self, value: &T) -> bool {
        let is_changed = self.last.as_ref() != Some(value);
        if is_changed {
            self.last = Some(value.clone());
        }
        is_changed
    }
}

impl File {
    pub fn is_unwritten(&self) -> bool {
        lock(&self.state).wanted.is_some()
    }

    pub fn failure(&self) -> Option<Refusal> {
        lock(&self.state).failure.clone()
    }

    pub fn write(self: &Arc<Self>, writer: &Arc<StoreWriter>) {
        if !std::mem::replace(&mut lock(&self.state).is_queued, true) {
            let (planned, reported) = (self.clone(), self.clone());
            writer.change_and_report(move |folder| planned.plan(folder), move |outcome| reported.note(outcome));
        }
    }

    fn plan(&self, folder: &Folder) -> io::Result<Vec<Change>> {
        let mut state = lock(&self.state);
        state.is_queued = false;
        let Some(wanted) = state.wanted.clone() else { return Ok(Vec::new()) };
        let (base, forerunners) = (state.base.clone(), state.forerunners.clone());
        drop(state);

        let (text, mut changes) = wanted.contents.prepare(folder)?;
        let ours = KeptText { text, origin: wanted.origin.clone() };
        let stored_origin = Provenance::of_file(folder, &self.path);
        let is_another_windows =
            |text: &String| base.as_ref().is_none_or(|base| base.text != *text || base.origin != stored_origin);
        let theirs = folder.text(&self.path)?.filter(is_another_windows);
        let (mut text, mut outdated) = (ours.text.clone(), Vec::new());
        if let Some(theirs) = theirs {
            let Clash { join, kind, label } = &wanted.clash;
            let mut entries = history::Entries::of(folder, kind);
            match join(base.as_ref().map(|base| &*base.text), &ours.text, &theirs) {
                Some(joined) => text = joined,
                None => {
                    // What our work has gone on from needs no copy. That window may have set it aside in this way.
                    let forebear = base.filter(|base| base.origin.line == ours.origin.line).map(|base| base.text);
                    let is_in_ours = theirs == ours.text || Some(&theirs) == forebear.as_ref();
                    if !is_in_ours && stored_origin.is_only_copy(folder) {
                        changes.extend(entries.add(label, &theirs));
                    }
                    outdated = forebear.map(|text| entries.copies_of(&text)).unwrap_or_default();
                }
            }
        }
        platform::check_size(text.len())?;
        if stored_origin != ours.origin {
            changes.push(Change::text(Provenance::path_beside(&self.path), &save::one_line(&ours.origin)));
        }
        let bytes = vec![text.into_bytes().into()];
        changes.extend(self.has_spare.then(|| Change::Write(spare(&self.path), bytes.clone())));
        changes.push(Change::Write(self.path.clone(), bytes));
        changes.extend(outdated.into_iter().chain(forerunners).map(Change::Tidy));
        lock(&self.state).planned = Some((wanted, ours));
        Ok(changes)
    }

    fn note(&self, outcome: &Result<(), Refusal>) {
        let mut state = lock(&self.state);
        state.failure = outcome.clone().err();
        if let Some((written, version)) = state.planned.take().filter(|_| outcome.is_ok()) {
            state.wanted.take_if(|wanted| Arc::ptr_eq(wanted, &written));
            // If two versions were joined, this is still our own: the other half comes as news.
            state.base = Some(version);
            state.forerunners.clear();
        }
    }
}
