//! Baize's own vector art, and the textures made from it.

mod deck;
mod icons;
mod medals;
mod sprites;

pub use deck::{BLEED, CARD_ASPECT, CORNER, DeckStyle, GROUND};
pub use icons::Icon;
pub use sprites::{Sprite, is_at_hand, prepare, rasterise, sprite_of, texture};
