//! A sheet of paper over the window.

use egui::{Color32, Context, Frame, Id, Margin, Modal, ScrollArea, Shadow, Ui};

use super::art::Icon;
use super::theme::palette;
use super::widgets::{Button, scroll_by_keys};

/// Returns false once the user has dismissed the dialog, by its cross, by Esc or by clicking beside it.
pub fn show(ctx: &Context, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let shadow = Shadow { offset: [0, 8], blur: 32, spread: 0, color: Color32::from_black_alpha(70) };
    let frame = Frame::NONE.fill(palette(ctx).page.fill).corner_radius(12).inner_margin(20).shadow(shadow);
    let room = ctx.content_rect().size() - egui::vec2(72.0, 130.0);
    let modal = Modal::new(Id::unique(("dialog", title))).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(room.x));
        let (_, closed) = egui::Sides::new().height(36.0).show(
            ui,
            |ui| {
                ui.add_space(4.0);
                ui.heading(title)
            },
            |ui| Button::icon(Icon::Close, "Close").pressed(ui),
        );
        ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, |ui| {
            // Leaves room for focus rings, which the scroll area would clip.
            Frame::NONE.inner_margin(Margin::same(4)).show(ui, contents);
            scroll_by_keys(ui);
        });
        closed
    });
    !(modal.inner || modal.should_close())
}
