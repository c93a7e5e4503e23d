//! Finds the speaker's notes that Beamer and its like put on one half of each page. No PDF says that it has them.

use egui::vec2;
use hayro::hayro_interpret::{InterpreterCache, TransformExt};
use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{Point, Rect};
use serde::{Deserialize, Serialize};

use super::address::{PageHalf, PagePart};
use super::letters::{self, PageLetter};
use super::page;
use super::page_words::{in_words, spelt};

const MOST_PAGES_JUDGED: usize = 8;
const POINTS_PER_MM: f32 = 72.0 / 25.4;
/// In millimetres.
const BEAMER_SLIDES: [[f32; 2]; 8] = [
    [128.0, 96.0],
    [160.0, 90.0],
    [160.0, 100.0],
    [140.0, 90.0],
    [140.0, 91.0],
    [148.5, 105.0],
    [125.0, 100.0],
    [135.0, 90.0],
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum NotesBeside {
    No,
    /// Its pages are as wide as two slides, and nothing says whether they are.
    Unclear,
    /// With the half that is the slide, on these pages.
    Yes(PageHalf, Vec<usize>),
}

fn is_beamer_slide(width: f32, height: f32) -> bool {
    BEAMER_SLIDES.iter().any(|mm| (vec2(width, height) / POINTS_PER_MM - vec2(mm[0], mm[1])).length() < 0.5)
}

/// For a page in the shape of two slides, the half that comes first.
fn first_half(page: &Page) -> Option<PageHalf> {
    let (width, height) = page.render_dimensions();
    match () {
        () if (1.2..=2.4).contains(&(width / 2.0 / height)) => Some(PageHalf::Left),
        // Any upright page has about this shape, so only the exact size counts.
        () if is_beamer_slide(width, height / 2.0) => Some(PageHalf::Top),
        () => None,
    }
}

fn area(page: &Page, half: PageHalf) -> Rect {
    let (width, height) = page.render_dimensions();
    let [min, max] =
        [half.area().min, half.area().max].map(|at| Point::new((at.x * width).into(), (at.y * height).into()));
    Rect::from_points(min, max)
}

fn letters_of<'a>(page: &'a Page<'a>, cache: &InterpreterCache<'a>) -> Vec<PageLetter> {
    let (width, height) = page.render_dimensions();
    letters::of(page, cache, page.initial_transform(true).to_kurbo(), Rect::new(0.0, 0.0, width.into(), height.into()))
}

pub fn find(pdf: &Pdf) -> NotesBeside {
    let Some(first) = pdf.pages().iter().find_map(first_half) else { return NotesBeside::No };
    let doubled: Vec<_> = (1..).zip(pdf.pages().iter()).filter(|(_, page)| first_half(page) == Some(first)).collect();
    let judged: Vec<_> = doubled.iter().step_by(doubled.len().div_ceil(MOST_PAGES_JUDGED)).collect();
    let cache = InterpreterCache::new();
    let letters: Vec<_> = judged.iter().map(|(_, page)| letters_of(page, &cache)).collect();
    let is_crossed = |at: usize| first == PageHalf::Left && runs_across(judged[at].1, &letters[at]);
    // A wide deck has its title in the middle. Later, a line may merely be too long for its slide.
    let slide = if is_from_beamer(pdf, judged[0].1, first) && !is_crossed(0) {
        // Beamer draws the slide first, on whichever side it is.
        let starts = judged.iter().zip(&letters).filter_map(|((_, page), letters)| Some((page, letters.first()?)));
        let votes = starts.map(|(page, letter)| if area(page, first).contains(letter.middle()) { 1 } else { -1 });
        if votes.sum::<i32>() >= 0 { first } else { first.other() }
    } else if first == PageHalf::Top || (0..judged.len()).any(is_crossed) {
        return NotesBeside::No;
    } else if 2 * judged.iter().filter(|(number, _)| has_seam(pdf, *number)).count() >= judged.len() {
        first
    } else {
        return NotesBeside::Unclear;
    };
    NotesBeside::Yes(slide, doubled.iter().map(|(number, _)| *number).collect())
}

fn is_from_beamer(pdf: &Pdf, page: &Page, first: PageHalf) -> bool {
    let (width, height) = page.render_dimensions();
    // It may be in UTF-16.
    let creator: String =
        pdf.metadata().creator.iter().flatten().filter(|&&it| it != 0).map(|&it| char::from(it)).collect();
    // Beamer gives this height to a slide of any shape that it has no name for, such as a very wide one.
    let has_own_shape = (height / POINTS_PER_MM - 96.0).abs() < 0.5;
    first == PageHalf::Top || is_beamer_slide(width / 2.0, height) || creator.contains("Beamer") && !has_own_shape
}

/// Whether a line of text goes on from the left half into the right.
fn runs_across(page: &Page, letters: &[PageLetter]) -> bool {
    let middle = f64::from(page.render_dimensions().0) / 2.0;
    letters.windows(2).any(|pair| {
        let is_near = pair[0].end().distance(pair[1].start()) < 0.6 * pair[0].size();
        is_near && pair[0].middle().x < middle && pair[1].middle().x >= middle
    })
}

/// Whether one plain ground meets another exactly in the middle, for at least the height of a heading.
fn has_seam(pdf: &Pdf, number: usize) -> bool {
    let Ok(drawing) = page::draw(pdf, PagePart { page: number, half: None }, vec2(640.0, 640.0), false) else {
        return false;
    };
    let [width, height] = drawing.size;
    let is_seam = |&row: &usize| {
        let colour = |offset: f64| drawing.colour_at(width as f64 / 2.0 + offset, row as f64).unwrap_or_default();
        let step = |from, to| colour(from).iter().zip(colour(to)).map(|(a, b)| a.abs_diff(b)).max().unwrap_or(0);
        step(-2.5, 2.5) >= 8 && step(-2.5, -6.5) <= 3 && step(2.5, 6.5) <= 3
    };
    (0..height).filter(is_seam).count() * 7 > height
}

/// The words on the other half of each of these pages.
pub fn read(pdf: &Pdf, slide: PageHalf, numbers: &[usize]) -> Vec<String> {
    let cache = InterpreterCache::new();
    let notes = |number: &usize| {
        let page = pdf.pages().get(number.wrapping_sub(1))?;
        let own = area(page, slide.other());
        let (mut notes, shown): (Vec<_>, Vec<_>) =
            letters_of(page, &cache).into_iter().partition(|it| own.contains(it.middle()));
        let top = own.y0 + own.height() * heading_share(&shown, &notes, own);
        notes.retain(|letter| letter.middle().y > top);
        // Beside a slide with no notes, older versions of Beamer repeat the slide.
        (spelt(&notes) != spelt(&shown)).then(|| in_lines(&notes, own))
    };
    numbers.iter().map(|number| notes(number).unwrap_or_default()).collect()
}

/// Beamer heads the notes with the section's name and a small copy of the slide, which is as tall as that heading.
fn heading_share(slide: &[PageLetter], notes: &[PageLetter], area: Rect) -> f64 {
    let Some(first) = slide.first() else { return 0.0 };
    let is_copy = |share: &f64| {
        let mut heading = notes.iter().filter(|letter| letter.middle().y < area.y0 + share * area.height());
        heading.any(|letter| letter.text == first.text && (letter.size() / first.size() / share - 1.0).abs() < 0.03)
    };
    [0.25, 0.125].into_iter().find(is_copy).unwrap_or(0.0)
}

/// A line that was broken only because it was full is joined again. Raised and lowered type is marked as in LaTeX.
fn in_lines(letters: &[PageLetter], area: Rect) -> String {
    let (mut text, mut line, mut end) = (String::new(), None::<&PageLetter>, area.x0);
    for word in in_words(letters) {
        let (first, spelling) = (&word[0], spelt(word));
        let drop = line.map_or(0.0, |line| (first.start().y - line.start().y) / line.size());
        let is_small = line.is_some_and(|line| first.size() < 0.9 * line.size());
        if is_small && (0.1..0.7).contains(&drop.abs()) {
            text.push(if drop < 0.0 { '^' } else { '_' });
        } else {
            let is_wrapped = end > area.x1 - 0.12 * area.width() && (0.0..1.6).contains(&drop);
            match () {
                () if line.is_none() => {}
                () if drop.abs() < 0.7 => text.push(' '),
                () if !is_wrapped => text.push('\n'),
                () if text.ends_with('-') && spelling.starts_with(char::is_lowercase) => _ = text.pop(),
                () => text.push(' '),
            }
            line = Some(first);
        }
        text += &spelling;
        end = word[word.len() - 1].end().x;
    }
    text
}
