//! The clock of thirteen hours, the table of the code, and the labels under a row.

use std::f32::consts::TAU;

use crate::cards::{Card, Rank};
use crate::figures::roles::scene::LineOfPlaces;
use crate::math::five_card::{Code, Convention, HOURS, Reasoning};
use crate::page::prelude::*;
use crate::ui::theme::Surface;

/// Clockwise from a card for some steps, which may be none. With `both_ways` the rest of the way round is counted too.
pub fn clock(ui: &Ui, rect: Rect, surface: &Surface, from: Card, steps: usize, both_ways: bool) {
    let (painter, centre, outer) = (ui.painter(), rect.center(), rect.size().min_elem() / 2.0);
    let disc = (outer * 0.165).max(1.0);
    let at = |hours: f32, radius: f32| {
        centre + Vec2::angled(((from.rank as usize as f32 + hours + 1.0) / HOURS as f32 - 0.25) * TAU) * radius
    };
    let (track, inner) = (outer - disc, outer - 2.0 * disc - (outer * 0.07).max(5.0));
    painter.circle_stroke(centre, track, (1.5, surface.wash(Tone::Plain, 0.3)));
    for (start, end, tone) in [(0, steps, Tone::Gold), (steps, if both_ways { HOURS } else { steps }, Tone::Quiet)] {
        let stroke = Stroke::new((outer / if tone == Tone::Gold { 36.0 } else { 90.0 }).max(1.0), surface.ink(tone));
        if start < end {
            let (first, last) = (start as f32 + 0.12, end as f32 - 0.3);
            painter
                .line((0..=48).map(|step| at(egui::lerp(first..=last, step as f32 / 48.0), inner)).collect(), stroke);
            let head =
                vec![at(last + 0.3, inner), at(last - 0.04, inner - disc * 0.3), at(last - 0.04, inner + disc * 0.3)];
            painter.add(Shape::convex_polygon(head, stroke.color, Stroke::NONE));
            let font = fonts::bold((disc * 0.72).max(fonts::SMALL).round());
            for step in (start + 1..=end)
                .filter(|&step| outer > 95.0 && (tone == Tone::Gold || step == start + (end - start).div_ceil(2)))
            {
                let count = if tone == Tone::Gold { step } else { end - start };
                let spot = at(step as f32 - 0.5, inner - font.size);
                painter.text(spot, Align2::CENTER_CENTER, count, font.clone(), stroke.color);
            }
        }
    }
    let rank = |hours: usize| Rank::ALL[(from.rank as usize + hours) % HOURS];
    for hours in 0..HOURS {
        let (fill, ink) = match hours {
            0 => (surface.ink(Tone::Gold), surface.fill),
            _ if hours == steps => (surface.text(), surface.fill),
            _ => (surface.wash(Tone::Plain, 0.12), surface.text()),
        };
        painter.circle_filled(at(hours as f32, track), disc, fill);
        let font = fonts::bold((disc * 1.05).max(11.0).round());
        painter.text(at(hours as f32, track), Align2::CENTER_CENTER, rank(hours).index(), font, ink);
    }
    let words = if steps == 0 { format!("{from:#}") } else { format!("{:#}", Card { rank: rank(steps), ..from }) };
    let galley = painter.layout_job(prose::job(
        ui.ctx(),
        &words,
        fonts::bold((outer * 0.24).max(13.0).round()),
        surface,
        Tone::Plain,
    ));
    painter.galley(centre - galley.size() / 2.0, galley, surface.text());
    widgets::announce(
        ui,
        ui.scope_id().with("clock"),
        rect,
        &format!("Rank clock: {steps} forward from {from:#} is {words}"),
    );
}

/// Three bars, as tall as the cards are high.
pub fn code_glyph(ui: &Ui, rect: Rect, code: Code, ink: Color32) {
    for (place, size) in code.0.into_iter().enumerate() {
        let corners = [vec2(place as f32 / 3.0 + 0.03, (2 - size) as f32 * 0.34), vec2(place as f32 / 3.0 + 0.3, 1.0)];
        ui.painter().rect_filled(Rect::from_points(&corners.map(|corner| rect.lerp_inside(corner))), 2.0, ink);
    }
}

pub fn code_table(ui: &Ui, rect: Rect, surface: &Surface, convention: Convention, lit: Option<Code>) {
    let height = (rect.height() / 6.0).min(rect.width() / 5.4).clamp(1.0, 60.0);
    let font = fonts::bold((height * 0.5).max(fonts::SMALL).round());
    for (number, code) in (1..).zip(convention.codes) {
        let row =
            Rect::from_center_size(rect.center() + vec2(0.0, (number as f32 - 3.5) * height), vec2(5.4, 1.0) * height);
        let ink = surface.ink(if lit == Some(code) { Tone::Violet } else { Tone::Plain });
        if lit == Some(code) {
            ui.painter().rect(row, 6.0, ink.gamma_multiply(0.14), (1.5, ink), StrokeKind::Inside);
        }
        let at = |across: f32| pos2(row.left() + across * height, row.center().y);
        code_glyph(ui, Rect::from_center_size(at(0.7), vec2(0.9, 0.6) * height), code, ink);
        ui.painter().text(at(2.7), Align2::CENTER_CENTER, format!("{code:#}"), font.clone(), ink);
        ui.painter().text(at(5.15), Align2::RIGHT_CENTER, format!("= {number}"), font.clone(), ink);
        let name = format!("{}{code:#} means {number}", if lit == Some(code) { "Marked: " } else { "" });
        widgets::announce(ui, ui.scope_id().with(("code", number)), row, &name);
    }
}

/// The table beside the clock, filled in as far as this many of the magician's four steps.
pub fn reasoning(ui: &Ui, rect: Rect, convention: Convention, reasoning: &Reasoning, steps: usize) {
    let felt = &palette(ui.ctx()).table;
    let rect = Rect::from_center_size(rect.center(), rect.size().min(vec2(rect.height() * 2.3, f32::MAX)));
    let (left, right) = rect.split_left_right_at_fraction(0.46);
    code_table(ui, left.shrink(6.0), felt, convention, (steps >= 3).then_some(reasoning.code));
    if steps >= 1 {
        clock(ui, right.shrink(4.0), felt, reasoning.suit_card, if steps >= 4 { reasoning.steps } else { 0 }, false);
    }
}

/// What each card of the row is for.
pub fn roles(reasoning: &Reasoning) -> Vec<&'static str> {
    let mut roles = reasoning.code.0.map(|size| ["Low", "Middle", "High"][size]).to_vec();
    roles.insert(reasoning.suit_place, "Suit card");
    roles
}

/// Names the suit card, and then the sizes of the others.
pub fn labels(line: LineOfPlaces, reasoning: &Reasoning, steps: usize) -> Vec<Mark> {
    let label = |(place, role)| {
        let (step, tone) = if place == reasoning.suit_place { (1, Tone::Gold) } else { (2, Tone::Violet) };
        (steps >= step).then(|| line.below(place, role).tone(tone).scale(1.1))
    };
    roles(reasoning).into_iter().enumerate().filter_map(label).collect()
}
