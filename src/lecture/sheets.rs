//! Where the slides and the notes go on the pages of the students' copy. Lengths are in printer's points.

use std::sync::Arc;

use egui::Galley;

use super::slide;
use crate::print::{Offscreen, Paper};
use crate::ui::prelude::*;

/// The usual page for slides is this wide.
const WHOLE_SLIDE_WIDTH: f32 = 960.0;
const MARGIN: f32 = 36.0;
const GAP: f32 = 14.0;
/// Printer's points to a unit of the screen. It sets the notes in type of over 10 points.
pub const NOTES_SCALE: f32 = 0.66;
/// More than a page can hold, so that long notes are never set all at once.
const MOST_BYTES_AT_ONCE: usize = 16_000;

pub struct Sheets {
    pub size: Vec2,
    /// The parts of each page, in reading order.
    pub pages: Vec<Vec<(Rect, SheetPart)>>,
}

pub enum SheetPart {
    /// By its position in the lecture.
    Slide(usize),
    Notes(String),
}

/// The largest slide that fits.
fn slide_within(room: Vec2) -> Vec2 {
    slide::SIZE * (room / slide::SIZE).min_elem()
}

/// Each of so many equal parts of a length, with gaps between them.
fn share(length: f32, count: usize) -> f32 {
    (length + GAP) / count as f32 - GAP
}

fn body_of(page: Vec2) -> Rect {
    Rect::from_min_size(Pos2::ZERO, page).shrink(MARGIN)
}

pub fn set_notes(ui: &Ui, text: &str, width: f32) -> Arc<Galley> {
    prose::wrapped(ui, text, fonts::body(), &palette(ui.ctx()).page, Tone::Plain, (width / NOTES_SCALE, Align::Min))
}

impl Sheets {
    pub fn of_whole_slides(count: usize) -> Self {
        let size = slide::SIZE * (WHOLE_SLIDE_WIDTH / slide::SIZE.x);
        let page = |position| vec![(Rect::from_min_size(Pos2::ZERO, size), SheetPart::Slide(position))];
        Self { size, pages: (0..count).map(page).collect() }
    }

    /// In rows. The paper lies on its side if that makes the slides much larger.
    pub fn in_a_grid(count: usize, paper: Paper, per_page: usize) -> Self {
        let cell = |page: Vec2, columns: usize| {
            vec2(share(body_of(page).width(), columns), share(body_of(page).height(), per_page.div_ceil(columns)))
        };
        let width = |page: Vec2, columns: usize| slide_within(cell(page, columns)).x;
        let is_tidy = |columns: &usize| per_page.next_multiple_of(*columns) - per_page <= 1;
        let best = |page: Vec2| {
            (1..=per_page).rev().filter(is_tidy).max_by_key(|&columns| width(page, columns) as u32).unwrap_or(1)
        };
        let (upright, on_its_side) = (paper.size(), paper.size().yx());
        let is_turned = width(on_its_side, best(on_its_side)) > 1.16 * width(upright, best(upright));
        let size = if is_turned { on_its_side } else { upright };
        let (columns, cell) = (best(size), cell(size, best(size)));
        let place = |position: usize| {
            let (column, row) = (position % per_page % columns, position % per_page / columns);
            let corner = body_of(size).min + (cell + Vec2::splat(GAP)) * vec2(column as f32, row as f32);
            (Rect::from_center_size(corner + cell / 2.0, slide_within(cell)), SheetPart::Slide(position))
        };
        let page = |first: usize| (first..count.min(first + per_page)).map(place).collect();
        Self { size, pages: (0..count).step_by(per_page).map(page).collect() }
    }

    /// Each slide has its notes under it, or with more than two on a page, beside it. Long notes move the later slides
    /// down, and go on to more pages. None if it is cancelled first.
    pub fn with_notes(
        offscreen: &mut Offscreen,
        notes: &[String],
        paper: Paper,
        per_page: usize,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let (body, is_beside) = (body_of(paper.size()), per_page > 2);
        let row = share(body.height(), per_page);
        let room = if is_beside { vec2(0.56 * body.width(), row) } else { vec2(body.width(), 0.68 * row) };
        let size = slide_within(room);
        let (mut pages, mut page, mut top) = (Vec::new(), Vec::new(), body.top());
        for (position, notes) in notes.iter().enumerate() {
            // Each slide takes at least its row, so no page has more than were asked for.
            if top + row > body.bottom() + 1.0 {
                pages.push(std::mem::take(&mut page));
                top = body.top();
            }
            let slide = Rect::from_min_size(pos2(body.left(), top), size);
            page.push((slide, SheetPart::Slide(position)));
            let mut room = match is_beside {
                true => body.with_min_x(slide.right() + GAP).with_min_y(top),
                false => body.with_min_y(slide.bottom() + GAP),
            };
            top += row + GAP;
            let mut rest = notes.trim();
            while !rest.is_empty() {
                if is_cancelled() {
                    return None;
                }
                let (end, height) = part_that_fits(offscreen, rest, room.size());
                page.push((room.with_max_y(room.top() + height), SheetPart::Notes(rest[..end].to_owned())));
                (rest, top) = (rest[end..].trim_start(), top.max(room.top() + height + GAP));
                if !rest.is_empty() {
                    pages.push(std::mem::take(&mut page));
                    let heading = format!("More notes for slide {}", position + 1);
                    page.push((body.with_max_y(body.top() + GAP), SheetPart::Notes(heading)));
                    (room, top) = (body.with_min_y(body.top() + 2.0 * GAP), body.top());
                }
            }
        }
        pages.push(page);
        Some(Self { size: paper.size(), pages })
    }
}

/// Where to end the text so that it fits, and its height then. It keeps at least one letter, and if it can, whole words.
fn part_that_fits(offscreen: &mut Offscreen, text: &str, room: Vec2) -> (usize, f32) {
    let mut part = (text.len(), 0.0);
    offscreen.run(room / NOTES_SCALE, |ui| {
        let height = |end: usize| set_notes(ui, &text[..end], room.x).size().y * NOTES_SCALE;
        let mut end = text.floor_char_boundary(MOST_BYTES_AT_ONCE);
        if end < text.len() || height(end) > room.y {
            let ends: Vec<usize> = text[..end].char_indices().map(|(at, letter)| at + letter.len_utf8()).collect();
            end = ends[ends.partition_point(|&end| height(end) <= room.y).saturating_sub(1)];
            // Some scripts have no spaces.
            end = text[..end].rfind(char::is_whitespace).filter(|&space| space > end / 2).unwrap_or(end);
        }
        part = (end, height(end));
    });
    part
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lecture::MOST_TO_A_PAGE;

    /// Every slide comes once and in order, and nothing overlaps or leaves the paper.
    fn assert_is_tidy(sheets: &Sheets, count: usize, per_page: usize) {
        let slide = |(_, part): &(Rect, SheetPart)| if let SheetPart::Slide(at) = part { Some(*at) } else { None };
        assert!(sheets.pages.iter().flatten().filter_map(slide).eq(0..count));
        for page in &sheets.pages {
            assert!(!page.is_empty() && page.iter().filter_map(slide).count() <= per_page);
            for (at, (rect, _)) in page.iter().enumerate() {
                assert!(body_of(sheets.size).expand(1.0).contains_rect(*rect), "{per_page}: {rect}");
                assert!(page[..at].iter().all(|(other, _)| !other.intersects(*rect)), "{per_page}: {rect}");
            }
        }
    }

    #[test]
    fn a_page_has_as_many_slides_as_were_asked_for() {
        let mut offscreen = Offscreen::new(Look::default());
        for per_page in 1..=MOST_TO_A_PAGE {
            let notes = vec!["Ask the room.".to_owned(); 17];
            let noted = Sheets::with_notes(&mut offscreen, &notes, Paper::Letter, per_page, &|| false).unwrap();
            for sheets in [Sheets::in_a_grid(17, Paper::A4, per_page), noted] {
                assert_eq!(sheets.pages.len(), 17_usize.div_ceil(per_page));
                assert_is_tidy(&sheets, 17, per_page);
            }
        }
    }

    #[test]
    fn notes_of_any_length_are_printed_whole() {
        let words: String = (0..2500).map(|number| format!("word{number} ")).collect();
        let notes = [words, String::new(), "é".repeat(5000), "A line\n".repeat(90), "Short.".to_owned()];
        let mut offscreen = Offscreen::new(Look::default());
        for per_page in [1, 3] {
            let sheets = Sheets::with_notes(&mut offscreen, &notes, Paper::A4, per_page, &|| false).unwrap();
            assert_is_tidy(&sheets, notes.len(), per_page);
            let mut printed = String::new();
            for (_, part) in sheets.pages.iter().flatten() {
                match part {
                    SheetPart::Notes(text) if !text.starts_with("More notes") => printed += &format!("{text} "),
                    _ => {}
                }
            }
            assert!(printed.split_whitespace().collect::<String>() == notes.concat().replace([' ', '\n'], ""));
            assert!(printed.split_whitespace().take(2500).eq(notes[0].split_whitespace()), "a word was broken");
        }
    }
}
