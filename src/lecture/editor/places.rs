//! Where the parts of the editor go.

use crate::lecture::slide;
use crate::ui::prelude::*;

/// Over the preview, level with the name of the text box.
pub const HEADING: f32 = 24.0;
const LIST_WIDTH: f32 = 224.0;
const GAP: f32 = 20.0;
const PHONE_MARGIN: f32 = 12.0;

pub struct EditorPlaces {
    pub steps: Rect,
    pub words: Rect,
    pub preview: Rect,
    /// For the step's warnings, notes and minutes.
    pub aside: Rect,
}

/// A phone has room for one part at a time.
#[derive(Clone, Copy, PartialEq)]
pub enum PhoneTab {
    Steps,
    Slide,
    Notes,
}

impl PhoneTab {
    pub const ALL: [(Self, &str); 3] = [(Self::Steps, "All steps"), (Self::Slide, "Slide"), (Self::Notes, "Notes")];
}

/// A preview with its heading, at the top of this room, and no taller than this share of it.
fn preview_in(room: Rect, share: f32) -> Rect {
    let height = (room.width() * slide::SIZE.y / slide::SIZE.x).min(room.height() * share).round();
    Align2::CENTER_TOP.align_size_within_rect(vec2(height * slide::SIZE.x / slide::SIZE.y, height + HEADING), room)
}

impl EditorPlaces {
    /// In a wide room the preview is beside the words. In a squarer one it is larger above them.
    pub fn in_room(room: Rect) -> Self {
        let (steps, rest) = room.split_left_right_at_x(room.left() + LIST_WIDTH);
        let body = Rect::from_min_max(rest.min + vec2(GAP, 8.0), rest.max - vec2(GAP, 12.0));
        let halves = |room: Rect, share: f32| {
            let line = (room.left() + room.width() * share).round();
            (room.with_max_x(line - GAP / 2.0), room.with_min_x(line + GAP / 2.0))
        };
        if body.width() > 1.25 * body.height() {
            let (words, right) = halves(body, 0.42);
            let preview = preview_in(right, 0.6);
            Self { steps, words, preview, aside: right.with_min_y(preview.bottom() + 12.0) }
        } else {
            let preview = preview_in(body, 0.46);
            let (words, aside) = halves(body.with_min_y(preview.bottom() + 8.0), 0.56);
            Self { steps, words, preview, aside }
        }
    }
}

/// A phone's tabs, and the room under them.
pub fn under_tabs(room: Rect) -> (Rect, Rect) {
    let (tabs, rest) = room.split_top_bottom_at_y(room.top() + widgets::CONTROL_HEIGHT + 8.0);
    (tabs.with_min_y(tabs.top() + 8.0).shrink2(vec2(PHONE_MARGIN, 0.0)), rest)
}

/// On a phone: the preview, a button of this `side` on either hand, and the room under them.
pub fn round_preview(room: Rect, side: f32) -> (Rect, [Rect; 2], Rect) {
    let preview = preview_in(room.shrink2(vec2(side + 4.0, 4.0)), 0.35);
    let button = |x| Rect::from_center_size(pos2(x, preview.center().y + HEADING / 2.0), Vec2::splat(side));
    let buttons = [preview.left() - side / 2.0 - 2.0, preview.right() + side / 2.0 + 2.0].map(button);
    (preview, buttons, room.shrink(PHONE_MARGIN).with_min_y(preview.bottom() + 6.0))
}
