//! The words that can be read in a drawing of a PDF's page. A page may hold others, such as an answer in white.

use std::collections::HashSet;

use egui::{Pos2, Vec2, pos2, vec2};
use hayro::kurbo::{Point, Rect};
use serde::{Deserialize, Serialize};

use super::Drawing;
use super::letters::{PageLetter, grid};

/// Of 255. Ink that is nearer than this to its ground cannot be read.
const LEAST_CONTRAST: f32 = 16.0;

/// Its lengths are shares of the drawing's width and height.
#[derive(Clone, Serialize, Deserialize)]
pub struct PageWord {
    pub text: String,
    /// The two ends of its baseline.
    pub start: Pos2,
    pub end: Pos2,
    /// One em, from the baseline towards the top of the letters.
    pub up: Vec2,
}

/// The letters are placed in the drawing's pixels.
pub fn seen_in(drawing: &Drawing, mut letters: Vec<PageLetter>) -> Vec<PageWord> {
    // Some programs make bold type by drawing it twice.
    let mut places = HashSet::new();
    letters.retain(|letter| {
        let place = (letter.text.clone(), letter.start().x as i32, letter.start().y as i32);
        is_seen(drawing, letter) && places.insert(place)
    });
    let size = vec2(drawing.size[0] as f32, drawing.size[1] as f32);
    let share = |at: Point| pos2(at.x as f32 / size.x, at.y as f32 / size.y);
    let word = |letters: &[PageLetter]| PageWord {
        text: spelt(letters),
        start: share(letters[0].start()),
        end: share(letters[letters.len() - 1].end()),
        up: share(letters[0].up().to_point()).to_vec2(),
    };
    in_words(&letters).map(word).collect()
}

/// A PDF need not have spaces, so a word ends where the next letter does not follow on.
pub fn in_words(letters: &[PageLetter]) -> impl Iterator<Item = &[PageLetter]> {
    letters.chunk_by(|before, after| {
        let at = before.place.inverse() * after.start();
        at.y.abs() < 0.1 && at.x > -0.1 && at.x < before.advance + 0.14
    })
}

pub fn spelt(letters: &[PageLetter]) -> String {
    letters.iter().map(|letter| &*letter.text).collect()
}

fn is_seen(drawing: &Drawing, letter: &PageLetter) -> bool {
    let colour = |spot: &Point| {
        let at = letter.place * *spot;
        drawing.colour_at(at.x, at.y).map(|colour| colour.map(f32::from))
    };
    let outline = letter.outline.as_ref().filter(|outline| !outline.inside.is_empty());
    let (Some(outline), Some([ink @ .., opacity])) = (outline, letter.ink) else {
        let greys = grid(Rect::new(0.0, 0.0, letter.advance, 0.7)).filter_map(|spot| colour(&spot));
        let greys: Vec<f32> = greys.map(|colour| colour.iter().sum::<f32>() / 3.0).collect();
        return greys.iter().any(|grey| (grey - greys[0]).abs() > LEAST_CONTRAST);
    };
    let [inside, mut outside] =
        [&outline.inside, &outline.outside].map(|spots| spots.iter().filter_map(colour).collect::<Vec<_>>());
    if inside.is_empty() || outside.is_empty() {
        return false;
    }
    // The median, since the edges of other letters reach in.
    let middle = outside.len() / 2;
    let ground = *outside.select_nth_unstable_by_key(middle, |colour| colour.iter().sum::<f32>() as u32).1;
    let (mut expected, mut found) = (0.0, 0.0);
    for channel in 0..3 {
        let step = opacity * (255.0 * ink[channel] - ground[channel]);
        let mean = inside.iter().map(|colour| colour[channel]).sum::<f32>() / inside.len() as f32;
        (expected, found) = (expected + step * step, found + step * (mean - ground[channel]));
    }
    // A thin stroke fills only a part of its pixels.
    expected > LEAST_CONTRAST.powi(2) && found > 0.15 * expected
}
