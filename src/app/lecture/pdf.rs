//! A lecture as a PDF, a page for each step, made in the background.

use std::path::PathBuf;
use std::time::Duration;

use egui::{Context, Rect};

use super::run::Table;
use super::script::Lecture;
use super::slide;
use crate::Refusal;
use crate::app::destination::Destination;
use crate::app::export;
use crate::print::{Pdf, Press};
use crate::topics::cue::Called;
use crate::topics::errand::Errand;
use crate::ui::job::{self, Job, Worker};
use crate::ui::theme::{Look, Tone};
use crate::ui::{dialog, prose};

/// Printer's points to a point of the slide, which makes the usual page for slides.
const SCALE: f32 = 960.0 / slide::SIZE.x;

enum News {
    Page(usize),
    Done(Result<Vec<u8>, Refusal>),
}

fn make((lecture, look): &(Lecture, Look), worker: &Worker<News>) {
    let (mut press, mut pdf) = (Press::new(Look { lecture: true, ..*look }), Pdf::new(&lecture.title));
    for (number, step) in (1..).zip(&lecture.steps) {
        let (mut table, mut calm_frames, mut shapes) = (Table::set(step, &Called::default()), 0, Vec::new());
        // A figure may have asked for a picture, and takes it in the frame after it comes.
        while calm_frames < 3 {
            if worker.is_cancelled() {
                return;
            }
            table.topic.page().finish();
            let whole = Rect::from_min_size(Default::default(), slide::SIZE);
            shapes =
                press.run(slide::SIZE, |ui| slide::show(ui, whole, &mut table, &step.caption, &number.to_string()));
            calm_frames += 1;
            while job::are_any_busy(&press.ctx) && !worker.is_cancelled() {
                std::thread::sleep(Duration::from_millis(5));
                calm_frames = 0;
            }
        }
        pdf.add_page(slide::SIZE, SCALE, &press, &shapes);
        worker.answer(News::Page(number));
    }
    worker.answer(News::Done(pdf.finish()));
}

pub struct PdfDialog {
    lecture: Lecture,
    destination: Destination,
    job: Job<(Lecture, Look), News>,
    /// Where it is going, and the pages so far.
    making: Option<(PathBuf, usize)>,
}

impl PdfDialog {
    pub fn new(lecture: Lecture) -> Self {
        Self {
            lecture,
            destination: Destination::new(export::folder(), "lecture", "pdf"),
            job: Job::new(make),
            making: None,
        }
    }

    /// Returns whether the dialog stays open. Closing it stops the work.
    pub fn show(&mut self, ctx: &Context) -> bool {
        let mut wanted = None;
        let open = dialog::show(ctx, "The lecture as a PDF", 560.0, |ui| match &self.making {
            Some((_, pages)) => {
                prose::note(ui, Tone::Quiet, &format!("Drawing the pages: {pages} of {}.", self.lecture.steps.len()))
            }
            None => {
                prose::show(ui, "Each step becomes a page, as it looks when it has played. The notes are left out.");
                wanted = self.destination.show(ui, "Write the PDF");
            }
        });
        if let Some(path) = wanted.filter(|path| self.destination.is_agreed(path)) {
            self.job.ask(ctx, (self.lecture.clone(), Look::of(ctx)));
            self.making = Some((path, 0));
        }
        for news in self.job.answers() {
            let Some((path, _)) = self.making.take() else { break };
            match news {
                News::Page(pages) => self.making = Some((path, pages)),
                News::Done(Ok(pdf)) if self.destination.write(&path, &pdf) => {
                    Errand::Tell(format!("Wrote {}.", path.display())).send(ctx);
                    return false;
                }
                News::Done(made) => {
                    made.err().into_iter().for_each(|refusal| self.destination.refuse(refusal.to_string()));
                    self.job.cancel();
                }
            }
            ctx.request_repaint();
        }
        open
    }
}
