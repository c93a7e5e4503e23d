//! Follows a lecture that is being written in another program.

use std::path::PathBuf;
use std::time::Duration;

use super::{App, Dialog};
use crate::lecture::{Errand, Lecture};
use crate::platform::{FileInfo, Platform};
use crate::ui::prelude::*;

const EVERY_SECS: f64 = 0.5;

pub struct Watch {
    /// The lecture's own file, and then its pictures.
    paths: Vec<PathBuf>,
    seen: Vec<Option<FileInfo>>,
    lecture: Lecture,
    looked_at: f64,
}

fn look(platform: &Platform, paths: &[PathBuf]) -> Vec<Option<FileInfo>> {
    paths.iter().map(|path| platform.info(path)).collect()
}

impl Watch {
    /// None where there is no file to go back to.
    pub fn of(platform: &Platform, path: &std::path::Path, lecture: &Lecture) -> Option<Self> {
        let paths = (platform.has_paths() && Lecture::is_foreign(path)).then(|| lecture.sources(path))?;
        Some(Self { seen: look(platform, &paths), paths, lecture: lecture.clone(), looked_at: 0.0 })
    }
}

impl App {
    /// It looks only while the lecture is on show, and never again once it has been changed in Baize itself.
    pub(super) fn reload(&mut self, ctx: &Context) {
        let is_on_show =
            self.presentation.is_some() || self.editor.is_some() || matches!(self.dialog, Some(Dialog::Lectures(_)));
        let (platform, now) = (&self.store.folder.platform, ctx.input(|input| input.time));
        let Some(watch) = self.watch.as_mut().filter(|_| is_on_show) else { return };
        ctx.request_repaint_after(Duration::from_secs_f64(EVERY_SECS));
        if now < watch.looked_at + EVERY_SECS * 0.9 || watch.lecture != self.lectures.draft.now.lecture {
            return;
        }
        watch.looked_at = now;
        if std::mem::replace(&mut watch.seen, look(platform, &watch.paths)) == watch.seen {
            return;
        }
        let path = watch.paths[0].clone();
        match platform.read(&path) {
            Ok(bytes) => {
                let errand = Errand::open(ctx, &**platform, &path, bytes);
                self.once_made(errand, move |app, read| app.take_up_reload(&path, read));
            }
            Err(refusal) => self.take_up_reload(&path, Err(refusal)),
        }
        ctx.request_repaint();
    }

    fn take_up_reload(&mut self, path: &std::path::Path, read: Result<Lecture, Refusal>) {
        // While the file was being read, the lecture may have been edited, or another opened.
        let is_followed = |watch: &&Watch| watch.paths[0] == path && watch.lecture == self.lectures.draft.now.lecture;
        let Some(watch) = self.watch.as_ref().filter(is_followed) else { return };
        let (platform, given) =
            (&self.store.folder.platform, self.presentation.as_mut().filter(|it| *it.lecture() == watch.lecture));
        let read = read.and_then(|lecture| {
            self.lectures.draft.change(None, |now| now.lecture = lecture.clone()).map(|()| lecture)
        });
        if let Some(presentation) = given {
            presentation.trouble = read.as_ref().err().cloned();
            read.iter().for_each(|lecture| presentation.reload(lecture.clone()));
        }
        match read {
            Ok(lecture) => {
                self.lectures.note_reload();
                (self.watch, self.keeper.is_touched) = (Watch::of(platform, path, &lecture), true);
            }
            Err(refusal) => {
                self.toast.tell(format!("The lecture's file has changed, and Baize cannot read it. {refusal}"))
            }
        }
    }
}
