//! A lecture as it is given to others: with no file, and no page of one, that its steps do not show.

use std::collections::{BTreeMap, BTreeSet};

use super::script::Lecture;
use super::step::LectureStep;
use crate::Refusal;
use crate::text::quote;
use crate::ui::pictures::{PictureFiles, file_and_page};

const PAGE_MARK: &str = "#page=";

impl Lecture {
    /// It runs the PDF reader, so the window leaves it to an `Errand`.
    pub fn to_pass_on(&self) -> Result<Lecture, Refusal> {
        let mut shown = BTreeMap::<String, BTreeSet<usize>>::new();
        for url in self.steps.iter().flat_map(LectureStep::pictures) {
            let (name, page) = file_and_page(&url);
            shown.entry(name.to_owned()).or_default().insert(page);
        }
        let mut files = PictureFiles::new();
        // Of each PDF that has been cut, the pages that are left, by their old numbers.
        let mut kept = BTreeMap::<String, Vec<usize>>::new();
        for (name, pages) in shown {
            // Earlier releases took in any file that a slide named.
            let Some(file) = self.files.get(&name).filter(|file| file.is_picture()) else { continue };
            if !file.is_pdf() {
                files.insert(name, file.clone());
                continue;
            }
            let named =
                |why| Refusal::new(format!("Baize cannot copy the pages that you show from {}. {why}", quote(&name)));
            let count = file.page_count().map_err(named)?;
            let pages: Vec<usize> = pages.into_iter().filter(|page| (1..=count).contains(page)).collect();
            if pages.len() == count {
                files.insert(name, file.clone());
            } else if !pages.is_empty() {
                files.insert(name.clone(), file.with_only(pages.clone()).map_err(named)?);
                kept.insert(name, pages);
            }
        }
        let mut lecture = Self { title: self.title.clone(), steps: self.steps.clone(), files };
        for (number, step) in (1..).zip(&mut lecture.steps) {
            let unclear =
                || Refusal::new(format!("On slide {number}, write each page's address as in “a.pdf#page=2”."));
            step.slide = renumbered(step, &kept).ok_or_else(unclear)?;
        }
        lecture.check_limits()?;
        Ok(lecture)
    }
}

/// The step's slide, with each page at its place among those that are kept.
fn renumbered(step: &LectureStep, kept: &BTreeMap<String, Vec<usize>>) -> Option<String> {
    let pages_of = |slide: &str| -> Vec<usize> {
        LectureStep::of_slide(slide.to_owned()).pictures().iter().map(|url| file_and_page(url).1).collect()
    };
    let moved = |url: &String| {
        let (name, page) = file_and_page(url);
        kept.get(name).and_then(|pages| pages.binary_search(&page).ok()).map_or(page, |index| index + 1)
    };
    let wanted: Vec<usize> = step.pictures().iter().map(moved).collect();
    let (mut slide, mut pages) = (step.slide.clone(), pages_of(&step.slide));
    for (at, _) in step.slide.rmatch_indices(PAGE_MARK) {
        if pages == wanted {
            break;
        }
        let start = at + PAGE_MARK.len();
        let end = start + slide[start..].bytes().take_while(u8::is_ascii_digit).count();
        let with = |page: usize| format!("{}{page}{}", &slide[..start], &slide[end..]);
        // An address can be spelt in many ways, or be only quoted. Changing it shows which picture it belongs to.
        if let Some(picture) = pages_of(&with(usize::MAX)).iter().position(|&page| page == usize::MAX) {
            slide = with(*wanted.get(picture)?);
            pages = pages_of(&slide);
        }
    }
    (pages == wanted).then_some(slide)
}
