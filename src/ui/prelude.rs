//! What nearly everything that draws uses.

pub use egui::{
    Align, Align2, Color32, Context, CursorIcon, Id, Key, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind,
    Ui, Vec2, pos2, vec2,
};

pub use super::art::{CARD_ASPECT, Icon};
pub use super::theme::{Look, Tone, palette};
pub use super::widgets::Button;
pub use super::{dialog, fonts, in_view, outline, pace, prose, stage, touch, widgets, zoom};
pub use crate::Refusal;
pub use crate::text::{WIDE_SPACE, capitalised, counted, grouped, listed, percent, quote};
