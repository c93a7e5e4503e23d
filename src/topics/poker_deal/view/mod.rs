//! The poker deal's five sections, and the scenes that they share.

pub mod challenge;

pub mod checked;

mod edges;
mod figures;
pub mod perform;
mod play;
mod primer;

pub mod try_it;
pub mod why;

use crate::figures::showdown::prediction;

use crate::cards::{Card, Rank, Suit};
use crate::page::prelude::*;

/// For the gallery: a hand fanned beside the envelope, with its last cards still face down.
pub fn picture(painter: &Painter, rect: Rect) {
    let width = (rect.height() * 0.44).min(rect.width() * 0.24);
    let pivot = rect.center() + vec2(-0.55, 1.75) * width;
    let faces = [(Rank::Jack, Suit::Diamonds), (Rank::Queen, Suit::Clubs), (Rank::King, Suit::Hearts)];
    let faces = [None, None].into_iter().chain(faces.map(|(rank, suit)| Some(Face::Playing(Card { rank, suit }))));
    for (index, face) in faces.enumerate() {
        let angle = (index as f32 - 2.0) * 0.2;
        paint_still(painter, face, pivot + Vec2::angled(angle).rot90() * 1.85 * width, width, angle);
    }
    prediction::paint_envelope(
        painter,
        Rect::from_center_size(rect.center() + vec2(1.2, 0.5) * width, vec2(1.25, 0.8) * width),
    );
}
