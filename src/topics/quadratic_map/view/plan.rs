//! Where the map's figures go. A slide leaves out those that its step is not about.

use egui::Rect;

use super::axis;

/// A figure that is left out has no height.
pub struct MapLayout {
    pub picture: Rect,
    /// The axis, under the picture.
    pub strip: Rect,
    pub diagram: Rect,
    /// The cobweb.
    pub beside: Rect,
    pub orbit_line: Rect,
}

fn cut(rect: Rect, height: f32) -> (Rect, Rect) {
    rect.split_top_bottom_at_y(rect.top() + height)
}

impl MapLayout {
    /// `width` and `picture` are the picture's size. The diagram takes what the axis leaves under it.
    fn in_columns(upper: Rect, orbit_line: Rect, width: f32, picture: f32) -> Self {
        let (column, beside) = upper.split_left_right_at_x(upper.left() + width);
        let (picture, rest) = cut(column, picture);
        let (strip, diagram) = cut(rest, axis::HEIGHT);
        Self { picture, strip, diagram, beside, orbit_line }
    }

    pub fn everything(room: Rect) -> Self {
        let (upper, orbit_line) = cut(room, room.height() - (room.height() * 0.21).round());
        let height = even(upper.height() - (upper.height() * 0.25).round() - axis::HEIGHT);
        Self::in_columns(upper, orbit_line, (height * 1.45).min(room.width() - 250.0).max(80.0).round(), height)
    }

    /// A phone has room for only the set, the axis and the orbit.
    pub fn narrow(room: Rect) -> Self {
        let (upper, orbit_line) = cut(room, room.height() - 76.0);
        Self::in_columns(upper, orbit_line, room.width(), even(upper.height() - axis::HEIGHT)).without_diagram()
    }

    /// For a tall room beside the cards, with no cobweb.
    pub fn column(room: Rect) -> Self {
        let (upper, orbit_line) = cut(room, (room.height() * 0.77).round());
        Self::in_columns(upper, orbit_line, room.width(), even((upper.height() - axis::HEIGHT) * 0.66))
    }

    pub fn enlarged(room: Rect) -> Self {
        let (upper, orbit_line) = cut(room, room.height());
        Self::in_columns(upper, orbit_line, room.width(), even(room.height() - axis::HEIGHT)).without_diagram()
    }

    /// For one stage of the way from an orbit to its cards, in a lecture.
    pub fn slide(room: Rect) -> Self {
        let room = room.shrink(12.0);
        let (upper, orbit_line) = cut(room, room.height() * 0.62);
        let plan = Self::in_columns(upper, orbit_line, room.width(), 0.0).without_diagram();
        let beside = upper.with_min_y(plan.strip.bottom() - 6.0);
        Self { beside: beside.shrink2(egui::vec2((beside.width() - 480.0).max(0.0) / 2.0, 0.0)), ..plan }
    }

    fn without_diagram(self) -> Self {
        Self { diagram: cut(self.diagram, 0.0).0, ..self }
    }
}

/// An even height keeps the real axis between two rows of pixels.
fn even(height: f32) -> f32 {
    (height / 2.0).round().max(1.0) * 2.0
}
