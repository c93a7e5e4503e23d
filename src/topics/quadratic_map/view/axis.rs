//! The real axis that the set and the bifurcation diagram share, with the centres marked and the handle of c.

use egui::{Modifiers, WidgetInfo};

use super::set::SetViewer;
use super::{Pointed, Selection};
use crate::math::quadratic::{Complex, ListedCentre};
use crate::page::prelude::*;
use crate::text::scientific;
use crate::topics::quadratic_map::model::BridgePick;
use crate::ui::widgets::keep_arrows;

pub const HEIGHT: f32 = 42.0;
/// How near, in points, c must come to a marked centre to snap to it.
const SNAP: f64 = 8.0;

/// The real c under a pointer, or the marked centre that it is close to.
pub fn pick_at(set: &SetViewer, rect: Rect, x: f32, selection: &Selection) -> BridgePick {
    let marks = selection.marks.as_deref().unwrap_or(&[]);
    let (c, per_point) = (set.c_at(rect, pos2(x, 0.0)).re, set.view.width / f64::from(rect.width()));
    let after = marks.partition_point(|mark| mark.c() < c);
    let distance = |mark: &&ListedCentre| (mark.c() - c).abs();
    let nearest = marks[after.saturating_sub(1)..].iter().take(2).min_by(|a, b| distance(a).total_cmp(&distance(b)));
    match nearest.filter(|mark| distance(mark) < SNAP * per_point) {
        Some(mark) => BridgePick::Order(mark.order()),
        None => BridgePick::at(Complex::real(tidy(c, per_point))),
    }
}

/// Rounds to the decimal places that a pixel can tell apart, so that the c shown is the c used.
pub fn tidy(value: f64, per_point: f64) -> f64 {
    format!("{value:.*}", (-per_point.log10()).ceil().clamp(1.0, 15.0) as usize).parse::<f64>().unwrap_or(value) + 0.0
}

/// `reach` takes in the diagram, where c can be dragged too.
pub fn show(ui: &Ui, strip: Rect, reach: Rect, set: &SetViewer, selection: &Selection) -> Pointed {
    let (painter, felt) = (ui.painter().with_clip_rect(reach), &palette(ui.ctx()).table);
    let marks = selection.marks.as_deref().filter(|_| set.view.is_shallow()).unwrap_or(&[]);
    let x_of = |c: f64| set.point(strip, c, Complex::default()).x;
    let line = strip.top() + 13.0;
    painter.hline(strip.x_range(), line, (1.0, felt.ink(Tone::Quiet)));
    numbers(ui, strip, line, set);

    // At most one mark to a column of the screen, however many centres there are.
    let mut rest = &marks[marks.partition_point(|mark| x_of(mark.c()) < strip.left())..];
    while let Some(mark) = rest.first().filter(|mark| x_of(mark.c()) < strip.right()) {
        let x = x_of(mark.c());
        let found = selection.found.iter().any(|order| *order == mark.order());
        let tone = if found { Tone::Good } else { Tone::Gold };
        let stroke = (if marks.len() > 40 { 1.0 } else { 2.0 }, felt.ink(tone));
        painter.vline(x, line - if found { 12.0 } else { 8.0 }..=line + 1.0, stroke);
        rest = &rest[rest.partition_point(|next| x_of(next.c()) <= x + 1.0)..];
    }

    let response = ui.interact(
        reach,
        ui.scope_id().with("c"),
        if set.view.is_shallow() { Sense::click_and_drag() } else { Sense::hover() },
    );
    let c = selection.c().filter(|c| c.im == 0.0).map(|c| c.re);
    response.widget_info(|| WidgetInfo::slider(true, c.unwrap_or(0.0), "Real c"));
    if let Some(x) = selection.place(set, strip).filter(|_| c.is_some()).map(|at| at.x) {
        // Past 1/4 the diagram has nothing to point at.
        if c <= Some(0.25) {
            painter.vline(x, strip.bottom()..=reach.bottom(), (1.0, felt.ink(Tone::Left)));
        }
        painter.circle(pos2(x, line), 10.0, felt.ink(Tone::Left), (2.0, felt.fill));
        painter.text(pos2(x, line - 1.0), Align2::CENTER_CENTER, "c", fonts::bold(fonts::CONTROL), felt.fill);
    }
    if response.has_focus() {
        painter.rect_stroke(strip, 4.0, (2.0, felt.ink(Tone::Left)), StrokeKind::Inside);
        keep_arrows(ui, response.id, false);
        return by_keys(ui, set, selection)
            .map(|pick| (pick, true))
            .or_else(|| pointed(&response, set, strip, selection));
    }
    pointed(&response.on_hover_and_drag_cursor(CursorIcon::ResizeHorizontal), set, strip, selection)
}

fn pointed(response: &egui::Response, set: &SetViewer, strip: Rect, selection: &Selection) -> Pointed {
    let x = strip.x_range().clamp(response.interact_pointer_pos()?.x);
    Some((pick_at(set, strip, x, selection), response.clicked() || response.drag_stopped()))
}

fn by_keys(ui: &Ui, set: &SetViewer, selection: &Selection) -> Option<BridgePick> {
    let (marks, c) = (selection.marks.as_deref().unwrap_or(&[]), selection.c().map_or(0.0, |c| c.re));
    let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
    let nudge = set.view.width / 200.0;
    for (key, way) in [(Key::ArrowLeft, -1.0), (Key::ArrowRight, 1.0)] {
        if pressed(Modifiers::SHIFT, key) {
            return Some(BridgePick::at(Complex::real(tidy(c + way * nudge, nudge))));
        }
        if pressed(Modifiers::NONE, key) {
            // The margin steps over the mark that c is on, which is listed to 15 places only.
            let after = marks.partition_point(|mark| mark.c() < c + way * 2e-15);
            let next = if way > 0.0 { marks.get(after) } else { marks.get(after.checked_sub(1)?) };
            return next.map(|mark| BridgePick::Order(mark.order()));
        }
    }
    None
}

fn numbers(ui: &Ui, strip: Rect, line: f32, set: &SetViewer) {
    let (painter, ink, width) =
        (ui.painter().with_clip_rect(strip), palette(ui.ctx()).table.ink(Tone::Quiet), set.view.width);
    if width < 1e-11 {
        let words = format!("This view is {} wide", scientific(width));
        painter.text(pos2(strip.center().x, line + 11.0), Align2::CENTER_TOP, words, fonts::small(), ink);
        return;
    }
    let label_points = 60.0 + 9.0 * (-width.log10()).max(0.0);
    let least = width * label_points / f64::from(strip.width());
    let power = 10f64.powf(least.log10().floor());
    let step =
        [1.0, 2.0, 5.0, 10.0].map(|factor| factor * power).into_iter().find(|&step| step >= least).unwrap_or(least);
    let first = ((set.view.middle().re - width / 2.0) / step).ceil();
    for tick in (0..20).map(|index| (first + f64::from(index)) * step + 0.0) {
        let x = set.point(strip, tick, Complex::default()).x;
        let label = format!("{tick:.*}", (-step.log10() - 0.01).ceil().max(0.0) as usize).replace('-', "−");
        if strip.x_range().shrink(4.0 * label.chars().count() as f32).contains(x) {
            painter.vline(x, line..=line + 5.0, (1.0, ink));
            painter.text(pos2(x, line + 11.0), Align2::CENTER_TOP, label, fonts::small(), ink);
        }
    }
}
