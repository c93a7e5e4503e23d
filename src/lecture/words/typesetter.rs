//! Sets a slide's blocks at one size of type, as far as the clicker has come.

use egui::{Frame, Layout, Margin, UiBuilder};

use super::picture::{self, PictureRoom};
use super::poll::Poll;
use super::votes;
use crate::lecture::markup::{SlideBlock, SlideTable, TextAlign};
use crate::lesson::{Block, Span};
use crate::ui::paragraph;
use crate::ui::pictures::PictureFiles;
use crate::ui::prelude::*;
use crate::ui::theme::Surface;

/// A column of pictures is as wide as a column of this.
const PICTURE_AS_WORDS: &str = "a picture is wide";

/// The width of a letter of code, in ems of the words round it.
const CODE_LETTER_EMS: f32 = 0.53;

const CELL_GAP_EMS: f32 = 0.5;

pub struct Typesetter<'a> {
    pub files: &'a PictureFiles,
    pub surface: &'a Surface,
    /// Headings have the colour that the slide gives its words, if it gives one.
    pub has_own_ink: bool,
    pub size: f32,
    /// Above and below the words of each answer.
    pub padding: f32,
    pub pictures: PictureRoom,
    pub polls: &'a mut [Poll],
    /// How many of the slide's pauses are past.
    pub shown: usize,
    /// How many pauses have been met, and how many answers since the last.
    pub met: (usize, usize),
    /// Where words go that have no side of their own. In a table that is read from the right, so do the numbers.
    pub start: Align,
    /// What could not be drawn of its pictures.
    pub missing: Vec<String>,
}

impl Typesetter<'_> {
    pub fn blocks(&mut self, ui: &mut Ui, blocks: &[SlideBlock]) {
        ui.spacing_mut().item_spacing = vec2(0.0, (self.size * 0.4).round());
        for block in blocks {
            if self.met.0 <= self.shown {
                self.block(ui, block);
            }
        }
    }

    fn block(&mut self, ui: &mut Ui, block: &SlideBlock) {
        let size = self.size;
        match block {
            SlideBlock::Pause => self.met = (self.met.0 + 1, 0),
            SlideBlock::Heading(level, spans, align) => {
                let term = (!self.has_own_ink).then(|| "left".to_owned());
                let styled = |span: &Span| Span { bold: true, term: term.clone(), ..span.clone() };
                let scale = [1.6, 1.25].get(level.saturating_sub(1)).unwrap_or(&1.05);
                self.words(ui, &spans.iter().map(styled).collect::<Vec<_>>(), (size * scale).round(), *align);
            }
            SlideBlock::Paragraph(spans, align) => self.words(ui, spans, size, *align),
            SlideBlock::Math(span) => prose::formula(ui, span, size, self.surface),
            SlideBlock::Code(code) => {
                // Code may be a table or a drawing, which a broken line would spoil.
                let widest = code.lines().map(|line| line.chars().count()).max().unwrap_or(0) as f32;
                let unbroken = (ui.available_width() - 28.0) / (widest * CODE_LETTER_EMS).max(1.0) - 0.6;
                prose::block(ui, &Block::Code(code.clone()), unbroken.min(size).max(size * 0.5))
            }
            SlideBlock::Item { marker, depth, body } => {
                let widths = prose::item_widths(ui, marker, *depth, size);
                let is_leftward = paragraph::runs_leftward(body.spans());
                // The mark puts the full stop on the left of the number.
                let text = if is_leftward { format!("\u{200F}{marker}") } else { marker.clone() };
                let marker = SlideBlock::Paragraph(vec![Span { text, ..Span::default() }], TextAlign::Start);
                let cells = [&[], std::slice::from_ref(&marker), std::slice::from_ref(&**body)];
                let mut cells: Vec<_> = widths.into_iter().zip(cells).collect();
                if is_leftward {
                    cells.reverse();
                }
                self.row(ui, cells.into_iter(), 4.0);
            }
            SlideBlock::Choice { is_right, spans, .. } => {
                let (pauses, position) = self.met;
                if let Some(poll) = self.polls.iter_mut().find(|poll| poll.after == pauses) {
                    votes::answer(
                        ui,
                        spans,
                        (size, self.padding, self.surface),
                        position,
                        poll,
                        *is_right && self.shown > pauses,
                    );
                }
                self.met.1 += 1;
            }
            SlideBlock::Quote(inner) => {
                let frame = Frame::NONE.fill(self.surface.wash(Tone::Left, 0.09)).corner_radius(widgets::RADIUS);
                frame.inner_margin(Margin::same((size * 0.5) as i8)).show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    self.blocks(ui, inner);
                });
            }
            SlideBlock::Pictures(row) => self.missing.extend(picture::row(ui, row, self.files, self.pictures, size)),
            SlideBlock::Columns(columns) => {
                let scale = (ui.available_width() + size) / columns.iter().map(|column| column.0).sum::<f32>();
                let last = columns.len() - 1;
                let width = |at: usize, share: f32| share * scale - if at == last { size } else { 0.0 };
                let cells = columns.iter().enumerate().map(|(at, (share, blocks))| (width(at, *share), &blocks[..]));
                self.row(ui, cells, size);
            }
            SlideBlock::Table(table) => self.table(ui, table),
            SlideBlock::Rule => {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 1.0));
                ui.painter().hline(rect.x_range(), rect.center().y, (1.0, self.surface.wash(Tone::Plain, 0.3)));
            }
        }
    }

    fn words(&self, ui: &mut Ui, spans: &[Span], size: f32, align: TextAlign) {
        let align = match align {
            TextAlign::Start => self.start,
            TextAlign::Centre => Align::Center,
            TextAlign::End => Align::Max,
        };
        paragraph::set_on(ui, spans, size, self.surface, align);
    }

    /// Cells of these widths side by side, each but the last with a gap at its end.
    fn row<'b>(&mut self, ui: &mut Ui, cells: impl Iterator<Item = (f32, &'b [SlideBlock])>, gap: f32) -> Rect {
        let (start, mut cells) = (ui.cursor().min, cells.peekable());
        let mut whole = Rect::from_min_size(start, Vec2::ZERO);
        while let Some((width, blocks)) = cells.next() {
            let inside = vec2((width - if cells.peek().is_some() { gap } else { 4.0 }).max(1.0), 0.0);
            let builder = UiBuilder::new().max_rect(Rect::from_min_size(whole.right_top(), inside));
            let mut cell = ui.new_child(builder.layout(Layout::top_down(Align::Min)));
            self.blocks(&mut cell, blocks);
            whole.max = pos2(whole.right() + width.max(0.0), whole.bottom().max(cell.min_rect().bottom()));
        }
        ui.advance_cursor_after_rect(whole.with_max_x(whole.right().min(ui.max_rect().right())));
        whole
    }

    fn table(&mut self, ui: &mut Ui, SlideTable { rows }: &SlideTable) {
        let text = |block: &SlideBlock| {
            if let SlideBlock::Pictures(_) = block { PICTURE_AS_WORDS.to_owned() } else { block.text() }
        };
        let longest = |column: usize| {
            let blocks = rows.iter().filter_map(|row| row.get(column)).flat_map(|cell| SlideBlock::all(cell));
            blocks.map(text).max_by_key(|text| text.chars().count()).unwrap_or_default()
        };
        let longest: Vec<String> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(longest).collect();
        let (widths, size) = prose::column_widths(ui, &longest, self.size);
        let (widths, size) = with_whole_words(ui, rows, widths, size);
        let headings = rows.iter().take(1).flatten().flatten().map(SlideBlock::text).collect::<Vec<_>>().join(" ");
        let is_leftward = fonts::runs_leftward(&headings) == Some(true);
        let outer = (self.size, self.start);
        (self.size, self.start) = (size, if is_leftward { Align::Max } else { Align::Min });
        for cells in rows {
            if self.met.0 <= self.shown {
                let cell = |column: usize| (widths[column], cells.get(column).map_or(&[][..], Vec::as_slice));
                let mut cells: Vec<_> = (0..widths.len()).map(cell).collect();
                if is_leftward {
                    cells.reverse();
                }
                let rect = self.row(ui, cells.into_iter(), size * CELL_GAP_EMS);
                ui.painter().hline(rect.x_range(), rect.bottom() + 3.0, ui.visuals().window_stroke);
            }
        }
        (self.size, self.start) = outer;
        ui.add_space(4.0);
    }
}

/// Widens the columns that would break a word or a number in two. If all cannot be widened, the type gets smaller.
fn with_whole_words(ui: &Ui, rows: &[Vec<Vec<SlideBlock>>], widths: Vec<f32>, size: f32) -> (Vec<f32>, f32) {
    let ems = |span: &Span| match span.math {
        true => paragraph::formula_of(span, false).map_or(0.0, |formula| formula.width),
        // Chinese and Japanese break between any two letters.
        false => {
            let words = span.text.split(|c: char| c.is_whitespace() || c >= '\u{2E80}');
            let word = words.max_by_key(|word| word.chars().count()).unwrap_or_default();
            let font = if span.code { egui::FontId::monospace(18.0) } else { fonts::bold(20.0) };
            ui.painter().layout_no_wrap(word.to_owned(), font, Color32::BLACK).size().x / 20.0
        }
    };
    let least = |column: usize| {
        let blocks = rows.iter().filter_map(|row| row.get(column)).flat_map(|cell| SlideBlock::all(cell));
        (blocks.flat_map(SlideBlock::spans).map(ems).fold(1.0, f32::max) + CELL_GAP_EMS + 0.1) * size
    };
    let least: Vec<f32> = (0..widths.len()).map(least).collect();
    let (room, needed) = (widths.iter().sum::<f32>(), least.iter().sum::<f32>());
    if needed >= room {
        return (least.iter().map(|width| width * room / needed).collect(), size * (room / needed).max(0.4));
    }
    let spare: Vec<f32> = widths.iter().zip(&least).map(|(width, least)| (width - least).max(0.0)).collect();
    let kept = (room - needed) / spare.iter().sum::<f32>();
    (least.iter().zip(spare).map(|(least, spare)| least + spare * kept).collect(), size)
}
