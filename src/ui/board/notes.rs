//! The notes under a row's items. Where two would touch they wrap, and one at an edge slides inward.

use crate::course::exercise::{BoardRow, Thing};
use crate::ui::prelude::*;

/// Between two notes.
const APART: f32 = 5.0;
/// Between an item and its note.
pub const DROP: f32 = 5.0;

#[derive(Clone, Copy, Default)]
pub struct NotePlace {
    /// From the middle of its item to its own.
    pub shift: f32,
    pub most_width: f32,
}

pub struct RowNotes<'a> {
    ui: &'a Ui,
    size: f32,
    texts: Vec<&'a str>,
}

impl<'a> RowNotes<'a> {
    pub fn of(ui: &'a Ui, row: &'a BoardRow, size: f32) -> Self {
        // A tile carries its note on its face.
        let texts = row.items.iter().map(|item| if matches!(item.thing, Thing::Tile(_)) { "" } else { &*item.note });
        Self { ui, size, texts: texts.collect() }
    }

    fn measure(&self, text: &str, wrap: f32) -> Vec2 {
        if text.is_empty() {
            return Vec2::ZERO;
        }
        let felt = &palette(self.ui.ctx()).table;
        prose::wrapped(self.ui, text, fonts::regular(self.size), felt, Tone::Plain, (wrap, Align::Center)).size()
    }

    fn whole_widths(&self) -> Vec<f32> {
        self.texts.iter().map(|text| self.measure(text, f32::INFINITY).x).collect()
    }

    fn word_widths(&self) -> Vec<f32> {
        let widest =
            |text: &&str| text.split([' ', '\n']).map(|it| self.measure(it, f32::INFINITY).x).fold(0.0, f32::max);
        self.texts.iter().map(widest).collect()
    }

    /// How far apart the items must be for the notes to lie side by side: as they are, and with a word to a line.
    pub fn steps(&self) -> [f32; 2] {
        [self.whole_widths(), self.word_widths()].map(|widths| {
            let pairs = widths.windows(2).filter(|pair| pair[0] * pair[1] > 0.0);
            pairs.map(|pair| (pair[0] + pair[1]) / 2.0 + APART + 1.0).fold(0.0, f32::max)
        })
    }

    /// For items with these middles, in lines of this width. Returns the height that the notes need, too.
    pub fn place(&self, middles: &[f32], per_line: usize, width: f32) -> (Vec<NotePlace>, f32) {
        let (whole, words) = (self.whole_widths(), self.word_widths());
        let noted: Vec<usize> = (0..middles.len().min(whole.len())).filter(|&at| whole[at] > 0.0).collect();
        let border = |left: usize, right: usize| {
            let distance = middles[right] - middles[left];
            let widths = if (whole[left] + whole[right]) / 2.0 + APART <= distance { &whole } else { &words };
            (middles[left] + middles[right]) / 2.0 + (widths[left] - widths[right]) / 4.0
        };
        let (mut places, mut height) = (vec![NotePlace::default(); self.texts.len()], 0.0_f32);
        for line in noted.chunk_by(|a, b| a / per_line == b / per_line) {
            for (index, &at) in line.iter().enumerate() {
                // The stage has a margin, which a note may reach into.
                let from = index.checked_sub(1).map_or(-10.0, |before| border(line[before], at) + APART / 2.0);
                let to = line.get(index + 1).map_or(width + 10.0, |&next| border(at, next) - APART / 2.0);
                let most_width = (to - from).max(words[at]).ceil() + 1.0;
                let size = self.measure(self.texts[at], most_width);
                let middle = middles[at].max(from + size.x / 2.0).min(to - size.x / 2.0);
                places[at] = NotePlace { shift: middle - middles[at], most_width };
                height = height.max(size.y + DROP);
            }
        }
        (places, height)
    }
}
