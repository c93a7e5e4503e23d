//! Opening a lecture and making one to pass on. Both may run the PDF reader, which a window must not wait for.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::file::LectureFile;
use super::script::Lecture;
use super::source::HalfOpened;
use super::step::LectureStep;
use crate::Refusal;
use crate::platform::{FileBytes, Job, JobKind, Jobs, Platform, Worker};
use crate::ui::pictures::Picture;

/// Work that ends in a lecture. Keep it, and ask for its `outcome` in each frame. A frame follows when it ends.
pub struct Errand {
    /// Its own, so that leaving a page does not stop it.
    jobs: Jobs,
    /// This comes first, and is not sent away, since a worker has no files.
    reading: Job<FileToOpen, Result<HalfOpened, Refusal>>,
    job: Job<ErrandTask, Result<Slides, Refusal>>,
    /// What stays behind while the slides are away.
    rest: Lecture,
    /// For what needed no job.
    at_once: Option<Result<Lecture, Refusal>>,
}

#[derive(Clone)]
struct FileToOpen(Platform, PathBuf);

impl PartialEq for FileToOpen {
    fn eq(&self, other: &Self) -> bool {
        self.1 == other.1
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum ErrandTask {
    Open { file_name: String, file: FileBytes },
    ReadPdfs(Slides),
    PassOn(Slides),
}

/// The part of a lecture that has to do with pictures. Unlike the whole, it is plain data.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Slides {
    title: String,
    /// Each step's slide, its notes and what it leaves out.
    steps: Vec<(String, String, Vec<String>)>,
    files: Vec<(String, FileBytes)>,
}

impl Slides {
    fn of(lecture: &Lecture) -> Self {
        Self {
            title: lecture.title.clone(),
            steps: lecture.steps.iter().map(|it| (it.slide.clone(), it.notes.clone(), it.left_out.clone())).collect(),
            files: lecture.files.iter().map(|(name, file)| (name.clone(), file.contents().clone())).collect(),
        }
    }

    fn put_into(self, mut lecture: Lecture) -> Lecture {
        lecture.steps.resize_with(self.steps.len(), LectureStep::default);
        for (step, parts) in lecture.steps.iter_mut().zip(self.steps) {
            (step.slide, step.notes, step.left_out) = parts;
        }
        lecture.title = self.title;
        lecture.files = self.files.into_iter().map(|(name, file)| (name, Picture::from(file))).collect();
        lecture
    }
}

pub struct ErrandJob;

impl JobKind for ErrandJob {
    type Question = ErrandTask;
    type Answer = Result<Slides, Refusal>;
    const HOLDS_FILES: bool = true;

    fn work(task: &Self::Question, worker: &Worker<Self::Answer>) {
        let lecture = match task.clone() {
            ErrandTask::Open { file_name, file } => Lecture::of_picture(Path::new(&file_name), file.into()),
            ErrandTask::ReadPdfs(slides) => Ok(slides.put_into(Lecture::default()).with_pdfs_read()),
            ErrandTask::PassOn(slides) => slides.put_into(Lecture::default()).to_pass_on(),
        };
        worker.answer(lecture.map(|lecture| Slides::of(&lecture)));
    }
}

impl Errand {
    fn new(ctx: &egui::Context) -> Self {
        let read = |FileToOpen(platform, path): &FileToOpen, worker: &Worker<_>| {
            worker.answer(LectureFile::at(&**platform, path).and_then(|file| HalfOpened::of(&**platform, path, file)));
        };
        let ctx = ctx.clone();
        Self {
            jobs: Jobs::new(move || ctx.request_repaint()),
            reading: Job::brief(read).or_else(Err),
            job: Job::of::<ErrandJob>().or_else(Err),
            rest: Lecture::default(),
            at_once: None,
        }
    }

    /// Gives what `Lecture::open` does.
    pub fn open(ctx: &egui::Context, platform: &Platform, path: &Path) -> Self {
        let mut errand = Self::new(ctx);
        errand.reading.ask(&errand.jobs, FileToOpen(platform.clone(), path.to_owned()));
        errand.jobs.wait_briefly();
        errand
    }

    /// Gives what `Lecture::to_pass_on` does.
    pub fn pass_on(ctx: &egui::Context, lecture: &Lecture) -> Self {
        let mut errand = Self::new(ctx);
        match lecture.files.values().any(Picture::is_pdf) {
            true => errand.send(ErrandTask::PassOn, lecture.clone()),
            false => errand.at_once = Some(lecture.to_pass_on()),
        }
        errand
    }

    fn send(&mut self, task: fn(Slides) -> ErrandTask, lecture: Lecture) {
        self.job.ask(&self.jobs, task(Slides::of(&lecture)));
        self.rest = lecture;
    }

    /// It is given once, and may be there straight away.
    pub fn outcome(&mut self) -> Option<Result<Lecture, Refusal>> {
        if let Some((FileToOpen(_, path), opened)) = self.reading.answers().pop() {
            match opened {
                Ok(HalfOpened::Whole(lecture)) => return Some(Ok(lecture)),
                Ok(HalfOpened::WithPdfs(lecture)) => self.send(ErrandTask::ReadPdfs, lecture),
                Ok(HalfOpened::OnePicture(picture)) => {
                    let file_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                    self.job.ask(&self.jobs, ErrandTask::Open { file_name, file: picture.contents().clone() });
                }
                Err(refusal) => return Some(Err(refusal)),
            }
        }
        if let Some((_, slides)) = self.job.answers().pop() {
            return Some(slides.map(|slides| slides.put_into(std::mem::take(&mut self.rest))));
        }
        self.at_once.take()
    }
}
