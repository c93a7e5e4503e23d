//! What a finger needs that a mouse does not.

use egui::{Context, Event, Pos2, TouchDeviceId, TouchId, TouchPhase};

use super::theme::Look;
use super::zoom::is_narrow;

/// A control's least side for a mouse.
pub const USUAL_SIDE: f32 = 36.0;
/// In the system's points.
const FINGERTIP: f32 = 40.0;
/// A bar has no room for more, however far the window is zoomed out.
const LARGEST_SIDE: f32 = 50.0;
/// How far a touch may fall from a small part of a figure, and still choose it.
const REACH: f32 = 12.0;
const NO_FINGER: TouchId = TouchId(u64::MAX);

/// Whether the window is laid out for a phone that is held upright. Paper and slides never are.
pub fn is_phone(ctx: &Context) -> bool {
    let look = Look::of(ctx);
    is_narrow(ctx) && !look.paper && !look.lecture
}

/// The least width and height of a control.
pub fn least_side(ctx: &Context) -> f32 {
    match is_phone(ctx) {
        true => (FINGERTIP / ctx.zoom_factor()).ceil().clamp(USUAL_SIDE, LARGEST_SIDE),
        false => USUAL_SIDE,
    }
}

/// On a phone, a touch that hits nothing goes to whatever is nearest. Call it before anything is drawn.
pub fn forgive_near_misses(ctx: &Context) {
    let radius = if is_phone(ctx) { REACH } else { egui::style::Interaction::default().interact_radius };
    if ctx.global_style().interaction.interact_radius != radius {
        ctx.global_style_mut(|style| style.interaction.interact_radius = radius);
    }
}

/// Tells egui that there is a touch screen, and touches nothing.
pub fn herald() -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: NO_FINGER, phase: TouchPhase::Cancel, pos: Pos2::ZERO, force: None }
}

/// Whether there is a touch screen. It is still false in the frame of the [`herald`], so that nothing moves from under
/// the touch that is waiting.
pub fn is_in_use(ctx: &Context) -> bool {
    ctx.input(|input| input.has_touch_screen() && !input.events.contains(&herald()))
}
