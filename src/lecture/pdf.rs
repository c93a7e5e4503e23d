//! A lecture as a PDF, a page for each step, made in the background.

use serde::{Deserialize, Serialize};
use std::path::PathBuf;

use super::script::Lecture;
use super::slide::{self, PlayedStep};
use crate::platform::{Job, JobKind, Jobs, Platform, Worker};
use crate::print::{Offscreen, Pdf, TagRole};
use crate::ui::prelude::*;
use crate::ui::{destination::Destination, scripts, toast::Toast};

/// Printer's points to a point of the slide, which makes the usual page for slides.
const SCALE: f32 = 960.0 / slide::SIZE.x;

#[derive(Serialize, Deserialize)]
pub enum PdfNews {
    Page(usize),
    Done(Result<Vec<u8>, String>),
    /// The work was lost at the page after the last that was heard of.
    Lost(Refusal),
}

/// None if it is cancelled first. `drawn` hears of each page, and of anything wrong with it.
pub fn pdf_of(
    lecture: &Lecture,
    look: Look,
    drawn: &mut dyn FnMut(usize, Vec<String>),
    is_cancelled: &dyn Fn() -> bool,
) -> Option<Result<Vec<u8>, Refusal>> {
    let (mut offscreen, mut pdf) = (Offscreen::new(Look { lecture: true, ..look }), Pdf::new(&lecture.title));
    for (number, step) in (1..).zip(&lecture.steps) {
        let PlayedStep { shapes, places, warnings } =
            slide::played_out(&mut offscreen, step, &lecture.files, &number.to_string(), is_cancelled)?;
        let meaning =
            if step.is_title() { TagRole::Text } else { TagRole::Figure(offscreen.description(places.figure)) };
        // The page's number, in the corner, is left out.
        let texts =
            [places.words.shrink(12.0), places.caption.shrink2(vec2(48.0, 0.0))].map(|rect| (rect, TagRole::Text));
        let [words, caption] = texts;
        pdf.add_page(slide::SIZE, SCALE, &offscreen, &shapes, &[words, (places.figure, meaning), caption]);
        drawn(number, warnings);
    }
    Some(pdf.finish())
}

pub struct LecturePdfJob;

impl JobKind for LecturePdfJob {
    type Question = (Lecture, Look);
    type Answer = PdfNews;

    fn work((lecture, look): &Self::Question, worker: &Worker<Self::Answer>) {
        let pdf = pdf_of(lecture, *look, &mut |page, _| worker.answer(PdfNews::Page(page)), &|| worker.is_cancelled());
        if let Some(pdf) = pdf {
            worker.answer(PdfNews::Done(pdf.map_err(|refusal| refusal.to_string())));
        }
    }
}

pub struct PdfDialog {
    lecture: Lecture,
    destination: Destination,
    warning: Option<String>,
    job: Job<(Lecture, Look), PdfNews>,
    /// Where it is going, and the pages so far.
    making: Option<(PathBuf, usize)>,
}

impl PdfDialog {
    pub fn new(platform: &Platform, lecture: Lecture) -> Self {
        // The lecturer's own slides may be a PDF of the same name.
        let name =
            if lecture.files.is_empty() { lecture.title.clone() } else { format!("{}, for students", lecture.title) };
        Self {
            destination: Destination::at_home(platform, &name, "lecture", "pdf"),
            warning: scripts::warning(
                &lecture.steps.iter().flat_map(|step| [&*step.slide, &step.caption]).collect::<String>(),
            ),
            lecture,
            job: Job::of::<LecturePdfJob>().or_else(PdfNews::Lost),
            making: None,
        }
    }

    /// Returns whether the dialog stays open. Closing it stops the work.
    pub fn show(&mut self, ctx: &Context, jobs: &Jobs, toast: &mut Toast) -> bool {
        let mut wanted = None;
        let open = dialog::show(ctx, "A copy for students", 560.0, |ui| match &self.making {
            Some((_, pages)) => {
                prose::note(ui, Tone::Quiet, &format!("Drawing the pages: {pages} of {}.", self.lecture.steps.len()))
            }
            None => {
                prose::show(
                    ui,
                    "Each step becomes one page, which shows the end of the step. A question has its answer. The PDF does not include your notes.",
                );
                self.warning.iter().for_each(|warning| prose::plain_note(ui, Tone::Gold, warning));
                wanted = self.destination.show(ui, "Save the PDF");
            }
        });
        if let Some(path) = wanted.filter(|path| self.destination.is_agreed(path)) {
            self.job.ask(jobs, (self.lecture.clone(), Look::of(ctx)));
            self.making = Some((path, 0));
        }
        for (_, news) in self.job.answers() {
            let Some((path, drawn)) = self.making.take() else { break };
            ctx.request_repaint();
            let made = match news {
                PdfNews::Page(pages) => {
                    self.making = Some((path, pages));
                    continue;
                }
                PdfNews::Done(made) => made,
                PdfNews::Lost(why) if drawn == self.lecture.steps.len() => {
                    Err(format!("The PDF could not be made. {why}"))
                }
                PdfNews::Lost(why) => Err(format!("Something on step {} cannot be drawn. {why}", drawn + 1)),
            };
            self.job.cancel();
            if self.destination.deliver(&path, made, toast) {
                return false;
            }
        }
        open
    }
}
