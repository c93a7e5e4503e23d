//! A lecture as a PDF, a page for each step, made in the background.

use std::path::PathBuf;

use egui::Context;

use super::script::Lecture;
use super::slide;
use crate::Refusal;
use crate::app::destination::Destination;
use crate::app::export;
use crate::print::{Pdf, Press};
use crate::topics::errand::Errand;
use crate::ui::job::{Job, Worker};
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
        let Some(shapes) = slide::played_out(&mut press, step, &number.to_string(), worker) else { return };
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
            destination: Destination::titled(export::folder(), &lecture.title, "lecture", "pdf"),
            lecture,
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
