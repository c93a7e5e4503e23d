//! The sections of the big deck.

pub mod bound;
mod grid;
pub mod matching;
pub mod method;
pub mod roles;
pub mod words;

use crate::math::big_deck::{self, Deal, First, HandSize};
use crate::page::prelude::*;
use crate::ui::card_field;

fn card(number: usize) -> CardView {
    CardView::of(Face::Number(number as u16))
}

/// Returns the size picked, if it is another.
fn size_choice(ui: &mut Ui, size: HandSize) -> Option<HandSize> {
    widgets::caption(ui, "Cards in a hand");
    let choices = HandSize::all().filter(|&size| size >= HandSize::THREE).map(|size| (size, size.to_string()));
    widgets::choice(ui, &size, choices)
}

/// What the first card of the deck is called.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Numbering {
    pub now: First,
    /// The topic passes this on to every section.
    pub wanted: Option<First>,
}

/// Returns the number picked, if it is another.
fn first_choice(ui: &mut Ui, first: First) -> Option<First> {
    widgets::caption(ui, "The number of the lowest card");
    widgets::choice(ui, &first, First::all().map(|first| (first, first.to_string())))
}

/// The hand that it returns counts from 0.
fn typed_hand(ctx: &Context, typing: &mut Typing, first: First) -> Option<Deal> {
    typing.show(ctx, "Type or paste a hand", "Use this hand", |ui, field| {
        let (numbers, notes) =
            big_deck::read(field.show(ui, &format!("Up to six cards, numbered from {first}"), "23 27 59 87 93"))?;
        let deal = Deal::encode_from(&numbers, first)?.counted_from(First::default());
        let faces = numbers.iter().map(|&number| card(number).face).collect::<Vec<_>>();
        card_field::echo(ui, &faces, &words::list(&numbers), &notes);
        Ok(deal)
    })
}

/// For the gallery: a very long spread, ending on the last card.
pub fn picture(painter: &Painter, rect: Rect) {
    const BACKS: usize = 30;
    let width = (rect.height() * 0.46).min(rect.width() * 0.2);
    let last = Face::Number(HandSize::FIVE.deck() as u16 - 1);
    for index in 0..=BACKS {
        let along = 2.0 * index as f32 / BACKS as f32 - 1.0;
        let centre = rect.center() + vec2(1.6 * along, 0.22 * along * along - 0.1) * width;
        paint_still(painter, (index == BACKS).then_some(last), centre, width, 0.26 * along);
    }
}
