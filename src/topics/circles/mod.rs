//! What Gold & Silver and the circle designer share: a design, its ring, its table and a tray of values.

pub mod crib;
mod design;
pub mod glyph;
pub mod ring;
pub mod slide;
pub mod tray;
mod typing;

pub use design::{BuiltIn, Design};
pub use typing::CircleDialog;

use egui::{Pos2, Rect};

use crate::cards::table::CardId;
use crate::math::circle::Value;
use crate::ui::card_table::{CardView, Scene};

/// These scenes mix cards of several sizes, so they are laid out on the screen's own scale: this many points a unit.
const UNIT: f32 = 100.0;

/// An empty scene that fills the room, and its whole area in its own units.
pub fn canvas<P: Copy + PartialEq>(room: Rect) -> (Scene<P>, Rect) {
    let size = room.size() / UNIT;
    (Scene::new(size), Rect::from_min_size(Pos2::ZERO, size))
}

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
