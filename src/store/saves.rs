//! The copies that the user has named: writing, renaming, deleting, and putting back.

use std::io;
use std::path::{Path, PathBuf};

use super::history::Entries;
use super::label::SaveFate;
use super::{Contents, FILES, HistoryLabel, Receipt, Store};
use crate::file_name::{file_name, name_of, with_extension};
use crate::platform::{Change, FileBytes, ParkedFile};
use crate::text::quote;

/// The path may be anywhere. What was there goes to the history first.
pub fn write(store: &Store, path: PathBuf, contents: Contents) -> Receipt {
    store.writer.change(move |folder| {
        let (text, mut changes) = contents.prepare(folder)?;
        let system = &*folder.platform;
        if system.exists(&path) && !contents.is_in(system, &path) {
            let label = HistoryLabel::Save { name: name_of(&path), fate: SaveFate::SavedOver };
            let mut entries = Entries::of(folder, FILES);
            match system.read(&path).ok().and_then(|old| String::from_utf8(old).ok()) {
                Some(old) => changes.extend(entries.add(&label, &old)),
                None => {
                    let old = FileBytes::Parked(ParkedFile::copy_of(system.open(&path)?)?);
                    changes.push(Change::Write(entries.next_path(&label), vec![old]));
                }
            }
        }
        changes.push(Change::Write(path.clone(), contents.parts_with(text)));
        Ok(changes)
    })
}

/// Moves it to the history, just as it is.
pub fn delete(store: &Store, path: PathBuf) -> Receipt {
    store.writer.change(move |folder| {
        let label = HistoryLabel::Save { name: name_of(&path), fate: SaveFate::Deleted };
        let to = Entries::of(folder, FILES).next_path(&label);
        Ok(vec![Change::Move { from: path.clone(), to }])
    })
}

fn path_for(store: &Store, name: &str) -> PathBuf {
    with_extension(store.folder.saves().join(file_name(name)), "ron")
}

/// Gives a file a name among the saves, and never takes that from another. Returns its new path too.
pub fn rename(store: &Store, from: &Path, name: &str) -> (PathBuf, Receipt) {
    let (from, to) = (from.to_owned(), path_for(store, name));
    let new_path = to.clone();
    let receipt = store.writer.change(move |folder| {
        // Some systems take names that differ only in case for the same.
        let is_alike = |path: &Path| name_of(path).to_lowercase() == name_of(&to).to_lowercase();
        if folder.platform.list(&folder.saves()).iter().any(|file| file.path != from && is_alike(&file.path)) {
            return Err(io::Error::other(format!("there is already a file called {}", quote(&name_of(&to)))));
        }
        Ok(Vec::from_iter((from != to).then(|| Change::Move { from: from.clone(), to: to.clone() })))
    });
    (new_path, receipt)
}

/// Moves a file from the history to the saves, under its old name or else one that is free.
pub fn put_back(store: &Store, from: &Path, name: &str) -> (PathBuf, Receipt) {
    let mut names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
    let free = names.find(|name| !store.folder.platform.exists(&path_for(store, name)));
    rename(store, from, &free.expect("a folder holds only so many files"))
}
