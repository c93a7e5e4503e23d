//! The history, as the Open dialog lists it.

use std::path::PathBuf;

use super::App;
use super::files::DocumentSource;
use super::rows::{ROW, opening_row};
use crate::store::history::{self, Remembered};
use crate::store::{Folder, saves};
use crate::timeline::save;
use crate::topics::CATALOGUE;
use crate::ui::prelude::*;

pub enum HistoryChoice {
    Open(DocumentSource),
    PutBack(PathBuf, String),
    Forget(Vec<PathBuf>),
}

pub fn list(folder: &Folder) -> Vec<Remembered> {
    let topics = CATALOGUE.iter().map(|entry| (entry.id, entry.title));
    history::list(folder, topics.chain([(save::LECTURE, "A lecture"), (save::COURSE, "Your progress")]))
}

pub fn rows(ui: &mut Ui, entries: &[Remembered], date: impl Fn(jiff::Timestamp) -> String) -> Option<HistoryChoice> {
    let about = "When your work is replaced or deleted, Baize keeps a copy here. Each copy stays until you delete it.";
    prose::note(ui, Tone::Quiet, about);
    let mut chosen = None;
    if !entries.is_empty() && Button::new("Empty the History…").pressed(ui) {
        chosen = Some(HistoryChoice::Forget(entries.iter().map(|entry| entry.file.path.clone()).collect()));
    }
    for Remembered { label, when, file } in entries {
        let was_called = label.name_of_save().map(str::to_owned);
        let label = &label.to_string();
        let row = widgets::row(ui, ROW, |ui| {
            let path = file.path.clone();
            if Button::icon(Icon::Delete, "Delete permanently").captioned("Delete").about(label).pressed_with_tip(ui) {
                return Some(HistoryChoice::Forget(vec![path]));
            }
            if let Some(name) = was_called.clone().filter(|name| Button::new("Put back").about(name).pressed(ui)) {
                return Some(HistoryChoice::PutBack(path, name));
            }
            let source =
                DocumentSource { label: "work from History".to_owned(), name: was_called.clone(), path: Some(path) };
            opening_row(ui, label, &date(*when), Tone::Quiet).then_some(HistoryChoice::Open(source))
        });
        chosen = row.or(chosen);
    }
    chosen
}

impl App {
    pub(super) fn put_back(&mut self, from: &std::path::Path, name: &str) {
        let (to, receipt) = saves::put_back(&self.store, from, name);
        let name = quote(&crate::file_name::name_of(&to));
        self.once_done(receipt, move |app, outcome| match outcome {
            Ok(()) => app.toast.tell(format!("{name} is in Your saves again.")),
            Err(refusal) => app.problems.push(format!("Baize could not put {name} back. {refusal}")),
        });
    }
}
