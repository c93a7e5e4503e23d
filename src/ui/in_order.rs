//! Input that would be lost if egui had it in this frame, and so waits for the next.

use egui::{Context, Event, RawInput, TouchPhase};

use super::touch;

#[derive(Default)]
pub struct InOrder {
    waiting: Vec<Event>,
}

fn is_press(event: &Event) -> bool {
    matches!(event, Event::PointerButton { pressed: true, .. })
}

impl InOrder {
    pub fn arrange(&mut self, ctx: &Context, input: &mut RawInput) {
        let events = &mut input.events;
        events.splice(..0, self.waiting.drain(..));
        if is_first_touch(ctx, events) {
            // Without `PointerGone`, the way from where a mouse was left would count as part of the swipe.
            self.waiting = std::mem::replace(events, vec![touch::herald(), Event::PointerGone]);
        } else if let Some(click) = click_after_typing(events) {
            self.waiting = events.split_off(click);
        }
        if !self.waiting.is_empty() {
            ctx.request_repaint();
        }
    }
}

/// egui lets a list be swiped only once it knows of a touch screen, and gives a touch to what it drew a frame earlier.
fn is_first_touch(ctx: &Context, events: &[Event]) -> bool {
    let is_touch = |event: &Event| matches!(event, Event::Touch { phase: TouchPhase::Start, .. });
    events.iter().any(is_touch) && !ctx.input(|input| input.has_touch_screen())
}

/// On a slow machine both can come in one frame. egui would give the click the focus first, and lose the typing.
fn click_after_typing(events: &[Event]) -> Option<usize> {
    let typed = events.iter().position(|event| matches!(event, Event::Text(_) | Event::Paste(_) | Event::Ime(_)))?;
    Some(typed + events[typed..].iter().position(is_press)?)
}
