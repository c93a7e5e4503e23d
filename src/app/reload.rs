//! Follows a lecture that is being written in another program.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Duration;

use super::{App, Dialog};
use crate::file_name::has_extension;
use crate::lecture::{Errand, Lecture, LectureStep};
use crate::platform::{FileInfo, Platform};
use crate::ui::pictures::{Picture, file_and_page};
use crate::ui::prelude::*;

const EVERY_SECS: f64 = 0.5;

pub struct Watch {
    /// The lecture's own file, and then its pictures.
    paths: Vec<PathBuf>,
    /// As they were at the last look, and when their reading last began.
    seen: Vec<Option<FileInfo>>,
    read: Vec<Option<FileInfo>>,
    is_reading: bool,
    /// At the last look, the open lecture was still the one in the file.
    is_followed: bool,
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
        let seen = look(platform, &paths);
        Some(Self {
            read: seen.clone(),
            seen,
            is_reading: false,
            is_followed: true,
            paths,
            lecture: lecture.clone(),
            looked_at: 0.0,
        })
    }

    /// Whether it is time to read them again.
    fn has_news(&mut self, platform: &Platform) -> bool {
        let before = std::mem::replace(&mut self.seen, look(platform, &self.paths));
        // LaTeX takes its time over a PDF, so that is left until it has stopped growing.
        let mut changing = self.paths.iter().zip(before.iter().zip(&self.seen)).filter(|(_, (old, new))| old != new);
        !self.is_reading && self.seen != self.read && !changing.any(|(path, _)| has_extension(path, "pdf"))
    }

    /// A PDF that the slides still show, and that could be read before, is most likely being written.
    fn check_pdfs_of(&self, new: &Lecture) -> Result<(), Refusal> {
        let is_lost =
            |name: &&str| self.lecture.files.get(*name).is_some_and(Picture::is_pdf) && !new.files.contains_key(*name);
        let urls: Vec<String> = new.steps.iter().flat_map(LectureStep::pictures).collect();
        let lost = urls.iter().map(|url| file_and_page(url).0).find(is_lost);
        lost.map_or(Ok(()), |name| Err(Refusal::new(format!("The PDF {} is missing or damaged.", quote(name)))))
    }

    /// The `new` lecture, less the warnings that have been dismissed in the `draft`.
    fn without_dismissed(&self, draft: &Lecture, mut new: Lecture) -> Lecture {
        let [read, kept] = [&self.lecture, draft]
            .map(|lecture| lecture.steps.iter().flat_map(|step| &step.left_out).collect::<HashSet<_>>());
        for step in &mut new.steps {
            step.left_out.retain(|sentence| kept.contains(sentence) || !read.contains(sentence));
        }
        new
    }

    /// Follows the lecture as it now is. What has changed since its reading began is still news.
    fn follow(&mut self, platform: &Platform, lecture: Lecture) {
        let Some(mut next) = Self::of(platform, &self.paths[0], &lecture) else { return };
        for (path, read) in next.paths.iter().zip(&mut next.read) {
            if let Some(at) = self.paths.iter().position(|old| old == path) {
                read.clone_from(&self.read[at]);
            }
        }
        *self = next;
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
        if now < watch.looked_at + EVERY_SECS * 0.9 {
            return;
        }
        watch.looked_at = now;
        let draft = &self.lectures.draft;
        let was_followed = std::mem::replace(&mut watch.is_followed, watch.lecture.is_like(&draft.now.lecture));
        if was_followed && !watch.is_followed && draft.can_go(true) {
            self.toast.tell("You changed the lecture here. So Baize no longer reads changes from its file.".to_owned());
        }
        if !watch.is_followed || !watch.has_news(platform) {
            return;
        }
        (watch.read, watch.is_reading) = (watch.seen.clone(), true);
        let path = watch.paths[0].clone();
        self.once_made(Errand::open(ctx, platform, &path), move |app, read| app.take_up_reload(&path, read));
        ctx.request_repaint();
    }

    fn take_up_reload(&mut self, path: &std::path::Path, read: Result<Lecture, Refusal>) {
        // While the file was being read, another may have been opened, or the lecture edited.
        let Some(watch) = self.watch.as_mut().filter(|watch| watch.is_reading && watch.paths[0] == path) else {
            return;
        };
        watch.is_reading = false;
        if !watch.lecture.is_like(&self.lectures.draft.now.lecture) {
            return;
        }
        let given = self.presentation.as_mut().filter(|it| it.lecture().is_like(&watch.lecture));
        let read = read.and_then(|lecture| {
            watch.check_pdfs_of(&lecture)?;
            let shown = watch.without_dismissed(&self.lectures.draft.now.lecture, lecture.clone());
            self.lectures.draft.change(None, |now| now.lecture = shown).map(|()| lecture)
        });
        if let Some(presentation) = given {
            presentation.trouble = read.as_ref().err().cloned();
            read.iter().for_each(|lecture| presentation.reload(lecture.clone()));
        }
        match read {
            Ok(lecture) => {
                self.lectures.note_reload(&self.store);
                watch.follow(&self.store.folder.platform, lecture);
                self.keeper.is_touched = true;
            }
            Err(refusal) => {
                self.toast.tell(format!("The lecture's file has changed, and Baize cannot read it. {refusal}"))
            }
        }
    }
}
