//! A circle as a ring of cards, and its look-up list.

pub mod crib;

pub mod glyph;
mod labels;
pub mod no_crib;
pub mod ring;
pub mod slide;
mod typing;

pub use typing::CircleDialog;

use crate::cards::table::CardId;
use crate::math::circle::Value;
use crate::ui::card_table::CardView;

/// Values repeat, so a card is known by its value and by which copy of it this is.
pub fn card(value: Value, copy: usize) -> CardView {
    CardView::new(CardId(value.key() * 256 + copy), value.face(), true)
}

/// Numbers the copies in order.
pub fn cards(values: &[Value]) -> Vec<CardView> {
    let copy = |index: usize| values[..index].iter().filter(|&&earlier| earlier == values[index]).count();
    (0..values.len()).map(|index| card(values[index], copy(index))).collect()
}

/// `A♣ 4♦ 6♥`, or `1 4 6` with wide spaces.
pub fn spell(values: &[Value]) -> String {
    values.iter().map(|value| format!("{value:#}")).collect::<Vec<_>>().join(crate::text::WIDE_SPACE)
}
