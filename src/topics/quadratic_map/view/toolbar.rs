//! The strip over the map: some values of c that are worth a look, and the period whose centres are marked.

use egui::{Frame, Margin};

use super::{Explorer, Selection};
use crate::math::{mandelbrot::PlaneView, order::Order, quadratic::Complex};
use crate::page::prelude::*;
use crate::topics::quadratic_map::model::{BridgePick, Move, Period};

/// Returns the c that was chosen, and where the strip ends.
pub fn show(explorer: &mut Explorer, ui: &mut Ui, selection: &Selection) -> (Option<BridgePick>, f32) {
    let marked = selection.bridge.marked.get();
    let strip = Frame::NONE.fill(palette(ui.ctx()).page.fill).inner_margin(Margin::symmetric(8, 6)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        let row = ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(4.0);
            let chosen = widgets::dropdown(ui, "Examples of c", |ui| well_known(ui, &selection.bridge.pick));
            ui.add_space(8.0);
            widgets::inline(ui, &format!("Show centres of period {marked}"));
            for (label, period) in [("−", marked - 1), ("+", marked + 1)] {
                let moves = Period::try_from(period).into_iter().map(Move::Mark).collect();
                explorer.desk.button(ui, Button::new(label), moves);
            }
            chosen.flatten()
        });
        row.inner
    });
    if strip.inner.is_some() && explorer.set.view.width < PlaneView::WHOLE_WIDTH {
        explorer.set.show_whole();
    }
    (strip.inner, strip.response.rect.bottom())
}

fn well_known(ui: &mut Ui, current: &BridgePick) -> Option<BridgePick> {
    let point = |re, im| BridgePick::at(Complex { re, im });
    let values = [
        (point(-2.0, 0.0), "−2, the left end of the set"),
        (point(-1.0, 0.0), "−1, the centre of period 2"),
        (point(0.25, 0.0), "0.25, the largest real number in the set"),
        (point(1.0, 0.0), "1, outside the set"),
        (point(0.0, 1.0), "i, which is not a real number"),
        (BridgePick::Order(Order::of([2, 3, 1])), "The centre of period 3"),
        (BridgePick::Order(Order::of([3, 4, 2, 1])), "A centre of period 4"),
    ];
    let mut chosen = None;
    for (pick, label) in values {
        if Button::new(label).selected(pick == *current).chosen(ui) {
            chosen = Some(pick);
        }
    }
    chosen
}
