//! Baize's own vector art, and the textures made from it.

mod deck;
mod icons;
mod medals;
mod sprites;

pub use deck::{CARD_ASPECT, CORNER, DeckStyle, GROUND, size_px};
pub use icons::Icon;
pub use sprites::{Sprite, is_at_hand, keep_as_vectors, prepare, rasterise, sprite_of, texture};
