//! Deleting. It goes by way of the history, and is for good only when the user has been asked.

use std::path::PathBuf;

use super::App;
use crate::class::ClassDocument;
use crate::file_name::name_of;
use crate::store::history::{self, Disposal};
use crate::store::{Receipt, saves};
use crate::ui::prelude::*;

#[derive(Clone)]
pub enum Unwanted {
    Save(PathBuf),
    /// By its id.
    Lecture(String),
    Class(ClassDocument),
    Entries(Vec<PathBuf>),
}

/// Something that the user is being asked about deleting for good, and the words of the question.
pub struct Doomed(Unwanted, String);

impl App {
    pub(super) fn delete(&mut self, unwanted: Unwanted) {
        let words = match &unwanted {
            Unwanted::Entries(paths) if paths.len() == 1 => {
                "This may be the only copy. If you delete it, you cannot get it back.".to_owned()
            }
            Unwanted::Entries(paths) => {
                format!("These {} may be the only copies. If you delete them, you cannot get them back.", paths.len())
            }
            _ => return self.dispose(unwanted, Disposal::ToHistory),
        };
        self.doomed = Some(Doomed(unwanted, words));
    }

    fn begin_to_dispose(&mut self, unwanted: &Unwanted, disposal: Disposal) -> Option<Receipt> {
        match unwanted.clone() {
            Unwanted::Save(path) if disposal == Disposal::ToHistory => Some(saves::delete(&self.store, path)),
            Unwanted::Save(path) => Some(history::forget(&self.store, vec![path])),
            Unwanted::Entries(paths) => Some(history::forget(&self.store, paths)),
            Unwanted::Lecture(id) => self.lectures.shelf.discard(&self.store, &id, disposal),
            Unwanted::Class(document) => self.cx.class.discard(&self.store, &document, disposal),
        }
    }

    fn dispose(&mut self, unwanted: Unwanted, disposal: Disposal) {
        let Some(receipt) = self.begin_to_dispose(&unwanted, disposal) else { return };
        self.once_done(receipt, move |app, outcome| match (outcome, disposal) {
            (Ok(()), _) => app.note_deleted(unwanted, disposal),
            // With no room for even that, this is the only way to make some.
            (Err(refusal), Disposal::ToHistory) => {
                let why = crate::lesson::literal(&refusal.to_string());
                let words = format!(
                    "Baize could not put a copy in History. {why} If you delete this now, you cannot get it back."
                );
                app.doomed = Some(Doomed(unwanted, words));
            }
            (Err(refusal), Disposal::ForGood) => app.problems.push(format!("Baize could not delete that. {refusal}")),
        });
    }

    fn note_deleted(&mut self, unwanted: Unwanted, disposal: Disposal) {
        let mut what = "it".to_owned();
        match unwanted {
            Unwanted::Save(path) => what = quote(&name_of(&path)),
            Unwanted::Lecture(id) => self.lectures.shelf.forget(&id),
            Unwanted::Class(document) => self.cx.class.forget(&document),
            Unwanted::Entries(_) => {}
        }
        match disposal {
            Disposal::ToHistory => {
                self.toast.tell(format!("Deleted {what}. To get it back, press Open and then History."))
            }
            // There may be room now.
            Disposal::ForGood => self.store.retry(),
        }
    }

    /// Returns whether it is asking.
    pub(super) fn ask_about_deleting(&mut self, ctx: &Context) -> bool {
        let Some(Doomed(unwanted, words)) = self.doomed.take() else { return false };
        let mut is_asking = true;
        if dialog::confirm(ctx, &mut is_asking, "Delete permanently", &words, ["Delete", "Keep"]) {
            self.dispose(unwanted, Disposal::ForGood);
        } else if is_asking {
            self.doomed = Some(Doomed(unwanted, words));
        }
        if !is_asking {
            ctx.request_repaint();
        }
        true
    }
}
