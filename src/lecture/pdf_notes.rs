//! Gives the room only the slide's half of a PDF that has the speaker's notes beside each slide.

use std::collections::BTreeSet;

use super::script::Lecture;
use super::step::LectureStep;
use crate::text::quote;
use crate::ui::pictures::{self, NotesBeside, PageHalf, PagePart, file_and_page};

impl Lecture {
    /// For Markdown. It runs the PDF reader. A file that cannot be read at all says so itself, on its slides.
    pub(super) fn with_pdfs_read(mut self) -> Self {
        for (name, file) in self.files.clone().into_iter().filter(|(_, file)| file.is_pdf()) {
            match file.outline() {
                Ok(outline) => self.part_from_notes(&name, &outline.notes),
                // Its pages would be drawn, but perhaps not the right ones.
                Err(why) if why == pictures::cut_short() => {
                    self.files.remove(&name);
                    let shows =
                        |step: &&mut LectureStep| step.pictures().iter().any(|url| file_and_page(url).0 == name);
                    for step in self.steps.iter_mut().filter(shows) {
                        step.left_out.push(format!("The PDF {} is left out. {why}", quote(&name)));
                    }
                }
                Err(_) => {}
            }
        }
        self
    }

    /// The first step that shows a page of the file says what has been done.
    pub(super) fn part_from_notes(&mut self, name: &str, notes: &NotesBeside) {
        let open_pages = |step: &LectureStep| -> BTreeSet<String> {
            step.pictures()
                .into_iter()
                .filter(|url| PagePart::is_left_open(url) && file_and_page(url).0 == name)
                .collect()
        };
        let (half, doubled) = match notes {
            NotesBeside::No => return,
            NotesBeside::Yes(half, doubled) => (*half, doubled),
            NotesBeside::Unclear => {
                let first = self.steps.iter_mut().find(|step| !open_pages(step).is_empty());
                return first.into_iter().for_each(|step| step.left_out.push(shown_whole(name)));
            }
        };
        let shown =
            self.steps.iter().enumerate().flat_map(|(at, step)| open_pages(step).into_iter().map(move |url| (at, url)));
        let shown: Vec<(usize, String)> = shown.filter(|(_, url)| doubled.contains(&file_and_page(url).1)).collect();
        let words =
            self.files[name].notes(half, &shown.iter().map(|(_, url)| file_and_page(url).1).collect::<Vec<_>>());
        for ((at, url), words) in shown.iter().zip(words) {
            let (step, part) = (&mut self.steps[*at], PagePart { page: file_and_page(url).1, half: Some(half) });
            step.slide = with_address(&step.slide, url, &part.address_in(name));
            step.notes = [step.notes.trim_end(), &words].join("\n\n").trim().to_owned();
            if step.pictures().contains(url) {
                let half = half.name();
                step.left_out
                    .push(format!("The class sees your notes in {}. Add “&half={half}” to that address.", quote(url)));
            }
        }
        if let Some((first, _)) = shown.first() {
            self.steps[*first].left_out.push(halved(name, half));
        }
    }
}

/// `#page=1` is also the beginning of `#page=12`.
fn with_address(slide: &str, old: &str, new: &str) -> String {
    let mut parts = slide.split(old);
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |slide, after| {
        let goes_on = after.starts_with(|next: char| next.is_ascii_digit() || next == '&');
        slide + if goes_on { old } else { new } + after
    })
}

fn halved(name: &str, slide: PageHalf) -> String {
    let (name, shown, hidden) = (quote(name), slide.name(), slide.other().name());
    format!(
        "The {hidden} half of each page of {name} looks like your notes. The class sees only the {shown} half, and \
         your notes are in the presenter's window. To show a whole page, write “&half=both” after its page number."
    )
}

fn shown_whole(name: &str) -> String {
    format!(
        "The pages of {} are as wide as two slides, and the class sees all of each page. If the right half of a page \
         has your notes, write “&half=left” after its page number.",
        quote(name)
    )
}
