//! The lecture's bar of buttons.

use egui::{LayerId, Layout, UiBuilder};

use super::Presentation;
use crate::lecture::keys::LectureKey;
use crate::ui::prelude::*;

impl Presentation {
    /// Out of full screen, or when the pointer goes to the top. It names nothing that is to come.
    pub(super) fn bar(&mut self, ui: &mut Ui, rect: Rect, has_two_screens: bool) -> Option<LectureKey> {
        let layer = LayerId::new(egui::Order::Middle, Id::unique("lecture bar"));
        let builder = UiBuilder::new().id_salt("lecture bar").layer_id(layer).max_rect(rect.shrink(4.0));
        let mut row = ui.new_child(builder.layout(Layout::left_to_right(Align::Center)));
        row.painter().rect_filled(rect, 0.0, palette(ui.ctx()).page.fill);
        row.spacing_mut().item_spacing.x = 3.0;
        let (asks, table) = (self.can_call(), self.run.table());
        let (is_off, has_ink) = (self.what_if || table.is_touched(), !table.ink.is_empty());
        let buttons = [
            (LectureKey::Back, Button::new("Back")),
            (LectureKey::Forward, Button::new("Next")),
            (LectureKey::Overview, Button::new("Overview")),
            (LectureKey::Call, Button::new("Enter…").enabled(asks)),
            (LectureKey::Pen, Button::new("Draw").selected(self.has_pen)),
            (LectureKey::Wipe, Button::new("Clear")),
            (LectureKey::WhatIf, Button::new("What if?").selected(self.what_if)),
            (LectureKey::Script, Button::new("Script")),
            (LectureKey::Presenter, Button::new("Notes").selected(self.presenter.is_some())),
            if ui.input(|input| input.has_touch_screen()) {
                (LectureKey::Blank, Button::new("Blank"))
            } else {
                (LectureKey::Keys, Button::new("Keys"))
            },
            (LectureKey::Swap, Button::new("Swap")),
            if self.full_screen == Some(true) {
                (LectureKey::Windowed, Button::new("Window"))
            } else {
                (LectureKey::FullScreen, Button::new("Full screen"))
            },
            (
                LectureKey::End,
                Button::new(if has_two_screens || is_off || has_ink { "End" } else { "End the lecture" }),
            ),
        ];
        buttons
            .into_iter()
            .filter(|it| match it.0 {
                LectureKey::Swap => has_two_screens,
                LectureKey::Script => is_off,
                LectureKey::Wipe => has_ink,
                _ => true,
            })
            .fold(None, |pressed, (order, button)| button.pressed(&mut row).then_some(order).or(pressed))
    }
}
