//! Fits a scene to the room that it has on screen.

use egui::{Pos2, Rect, Vec2, vec2};

use super::layout::Place;
use crate::ui::{art::CARD_ASPECT, fonts};

#[derive(Clone, Copy, PartialEq)]
pub struct Camera {
    origin: Pos2,
    /// Points to a card width. It is a whole number of pixels, so that a card at rest is its sprite exactly.
    pub card_width: f32,
    pixels_per_point: f32,
    pub(super) room: Rect,
}

impl Camera {
    pub(super) fn fit(size: Vec2, room: Rect, pixels_per_point: f32) -> Self {
        // A scene that fits exactly must not lose a pixel to rounding.
        let card_width =
            ((room.size() / size).min_elem() * pixels_per_point + 0.01).floor().max(8.0) / pixels_per_point;
        Self { origin: room.center() - size * card_width / 2.0, card_width, pixels_per_point, room }
    }

    pub fn point(self, at: Pos2) -> Pos2 {
        self.origin + at.to_vec2() * self.card_width
    }

    pub fn rect(self, rect: Rect) -> Rect {
        Rect::from_min_max(self.point(rect.min), self.point(rect.max))
    }

    /// Text on the felt grows with the cards, but never gets too small to read.
    pub fn text_size(self) -> f32 {
        (self.card_width * 0.145).clamp(fonts::SMALL, 26.0).round()
    }

    /// A width in the scene as points, to a whole number of pixels.
    pub fn width(self, width: f32) -> f32 {
        (self.card_width * width * self.pixels_per_point).round().max(8.0) / self.pixels_per_point
    }

    /// The centre of a card, nudged so that its edges fall between pixels.
    pub(super) fn card_centre(self, place: Place) -> Pos2 {
        snap(self.point(place.at), self.width(place.width), self.pixels_per_point)
    }
}

pub(super) fn snap(centre: Pos2, card_width: f32, pixels_per_point: f32) -> Pos2 {
    let width_px = (card_width * pixels_per_point).round();
    let half_px = vec2(width_px, (width_px * CARD_ASPECT).round()) / 2.0;
    ((centre * pixels_per_point - half_px).round() + half_px) / pixels_per_point
}
