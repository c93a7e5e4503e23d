//! A line of good news that goes away by itself.

use egui::{Align2, Area, Context, Frame, Id, Order, RichText};

use super::theme::palette;
use super::widgets::{RADIUS, make_live};
use super::{fonts, touch};

/// The news, and when it was first shown.
#[derive(Default)]
pub struct Toast(Option<(String, Option<f64>)>);

impl Toast {
    pub fn tell(&mut self, news: String) {
        self.0 = Some((news, None));
    }

    pub fn show(&mut self, ctx: &Context) {
        const SECS: f64 = 5.0;
        let Some((text, since)) = &mut self.0 else { return };
        let now = ctx.input(|input| input.time);
        let left = *since.get_or_insert(now) + SECS - now;
        if left <= 0.0 {
            self.0 = None;
            return;
        }
        let page = &palette(ctx).page;
        // A dialog has its buttons at the bottom.
        let (corner, offset, width) = match ctx.memory(|memory| memory.top_modal_layer()) {
            // A phone has its question there.
            _ if touch::is_phone(ctx) => (Align2::CENTER_TOP, [0.0, 4.0], ctx.content_rect().width() - 40.0),
            Some(_) => (Align2::CENTER_TOP, [0.0, 4.0], 620.0),
            None => (Align2::LEFT_BOTTOM, [12.0, -64.0], 280.0),
        };
        let area = Area::new(Id::unique("toast")).anchor(corner, offset).interactable(false);
        area.order(Order::Tooltip).show(ctx, |ui| {
            Frame::NONE.fill(page.text()).corner_radius(RADIUS).inner_margin(12).show(ui, |ui| {
                ui.set_width(width);
                let label = ui.label(RichText::new(&*text).size(fonts::CONTROL).color(page.fill));
                make_live(ctx, label.id);
            });
        });
        ctx.request_repaint_after_secs(left as f32);
    }
}
