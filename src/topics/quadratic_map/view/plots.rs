//! The orbit of 0, drawn as a cobweb and on a number line.

use egui::remap;

use super::{Selection, words};
use crate::figures;
use crate::math::quadratic::{Complex, Orbit};
use crate::page::prelude::*;
use crate::topics::quadratic_map::model::{BridgePick, Crossing};

/// A little beyond 2, past which an orbit never returns.
const REACH: f32 = 2.3;

/// The points drawn so far, from 0. A centre's orbit ends back on 0.
fn points(selection: &Selection) -> Vec<Complex> {
    match (&selection.bridge.pick, &selection.centre) {
        (BridgePick::Point(c), _) => Orbit::of(*c).points.into_iter().take(80).collect(),
        (_, Some(centre)) => {
            let steps = if let Crossing::Orbit(steps) = selection.bridge.crossing { steps } else { centre.period() };
            centre.orbit().iter().chain([&0.0]).take(steps + 1).map(|&x| Complex::real(x)).collect()
        }
        (_, None) => Vec::new(),
    }
}

fn spoken(points: &[Complex]) -> String {
    const MOST: usize = 8;
    let more = (points.len() > MOST).then(|| "more".to_owned());
    if points.is_empty() {
        "no points".to_owned()
    } else {
        listed(points.iter().take(MOST).map(|z| z.spell(2)).chain(more))
    }
}

/// The cobweb, or for a complex c the orbit in the plane, with a few words under it.
pub fn beside(ui: &Ui, rect: Rect, selection: &Selection) {
    let Some(c) = selection.c() else { return };
    let (title, detail) = match &selection.centre {
        Some(centre) => (
            words::c_in_short(centre),
            format!("{}\n{}", words::orbit_in_short(centre), say!(back_at_zero, period = centre.period())),
        ),
        None => (format!("c = {}", c.spell(5)), format!("{}\n{}", words::start_of_orbit(c), words::fate(c))),
    };
    let room = rect.with_min_y(rect.top() + figures::TITLE_HEIGHT);
    // The words go wherever that leaves the larger square.
    let (over, beside) = (room.width().min(room.height() - 120.0), room.height().min(room.width() - 190.0));
    let side = over.max(beside).max(40.0);
    let left = if over < beside { room.left() } else { room.center().x - side / 2.0 };
    let square = Rect::from_min_size(pos2(left, room.top()), Vec2::splat(side));
    let name = if c.im == 0.0 { "The graph of x ↦ x² + c" } else { "The orbit in the plane" };
    let path = if c.im == 0.0 { "a path that goes between the curve and the diagonal line" } else { "a path" };
    figures::titled(
        ui,
        square.with_min_y(rect.top()),
        name,
        &format!("{path}, through {}", spoken(&points(selection))),
    );
    let (felt, painter) = (&palette(ui.ctx()).table, ui.painter().with_clip_rect(square));
    let at = |x: f64, y: f64| {
        square.center() + vec2(x as f32, -y as f32).clamp(Vec2::splat(-50.0), Vec2::splat(50.0)) * side / (2.0 * REACH)
    };
    let points = points(selection);
    let (faint, path) = (
        Stroke::new(1.0, felt.ink(Tone::Quiet).gamma_multiply(0.45)),
        Stroke::new(if points.len() > 17 { 0.8 } else { 1.5 }, felt.ink(Tone::Gold)),
    );
    painter.rect(square, 4.0, felt.text().gamma_multiply(0.04), faint, StrokeKind::Inside);
    painter.hline(square.x_range(), square.center().y, faint);
    painter.vline(square.center().x, square.y_range(), faint);
    if c.im == 0.0 {
        painter.line_segment([square.left_bottom(), square.right_top()], (1.0, felt.ink(Tone::Quiet)));
        let parabola = (-46..=46).map(|step| f64::from(step) * 0.05).map(|x| at(x, x * x + c.re));
        painter.line(parabola.collect(), (2.0, felt.ink(Tone::Left)));
        for pair in points.windows(2) {
            let (x, next) = (pair[0].re, pair[1].re);
            painter.line_segment([at(x, x), at(x, next)], path);
            painter.line_segment([at(x, next), at(next, next)], path);
        }
    } else {
        painter.circle_stroke(square.center(), side / REACH, faint);
        points
            .windows(2)
            .for_each(|pair| _ = painter.line_segment([at(pair[0].re, pair[0].im), at(pair[1].re, pair[1].im)], path));
        points.iter().for_each(|z| _ = painter.circle_filled(at(z.re, z.im), 3.0, path.color));
    }
    painter.circle_filled(square.center(), 3.5, felt.text());

    let mut corner =
        if over < beside { square.right_top() + vec2(12.0, 0.0) } else { pos2(room.left(), square.bottom() + 10.0) };
    let guide = (c.im == 0.0).then(|| (say!(how_to_read_the_graph).to_owned(), fonts::small()));
    let texts = [(title, fonts::bold(fonts::BODY)), (detail, fonts::regular(14.0))].into_iter().chain(guide);
    for (index, (text, font)) in texts.enumerate() {
        let galley = ui.painter().layout(text.clone(), font, felt.text(), room.right() - corner.x);
        let place = Rect::from_min_size(corner, galley.size());
        // Only the guide can be spared.
        if index == 2 && place.bottom() > rect.bottom() + 10.0 {
            break;
        }
        ui.painter().galley(corner, galley, felt.text());
        widgets::announce(ui, ui.scope_id().with(&text), place, &text);
        corner.y = place.bottom() + 6.0;
    }
}

/// The points with arrows between them: forward in time, or for the inverse, backward.
pub fn number_line(ui: &Ui, rect: Rect, selection: &Selection) {
    let (felt, painter, crossing) = (&palette(ui.ctx()).table, ui.painter(), selection.bridge.crossing);
    let title = match (selection.c(), crossing) {
        _ if selection.bridge.shuffle.is_some() => say!(finish_the_riffle),
        (None, _) => say!(order_has_no_orbit),
        (Some(c), _) if c.im != 0.0 => say!(orbit_leaves_the_line),
        (_, Crossing::Inverse) => say!(arrows_go_backwards),
        _ => say!(arrows_go_forwards),
    };
    let room = figures::titled(ui, rect, title, &format!("a number line, with {}", spoken(&points(selection))));
    let y = room.center().y;
    let at = |x: f64| pos2(remap((x as f32).clamp(-REACH, REACH), -REACH..=REACH, room.x_range()), y);
    let quiet = felt.ink(Tone::Quiet);
    painter.hline(room.x_range(), y, (1.0, quiet));
    for tick in -2..=2 {
        painter.vline(at(tick.into()).x, y - 4.0..=y + 4.0, (1.0, quiet));
        let text = tick.to_string().replace('-', "−");
        painter.text(at(tick.into()) + vec2(0.0, 13.0), Align2::CENTER_TOP, text, fonts::small(), quiet);
    }
    let points = points(selection);
    let places: Vec<Pos2> = points.iter().filter(|_| points.iter().all(|z| z.im == 0.0)).map(|z| at(z.re)).collect();
    let ranks = selection.centre.as_ref().filter(|_| crossing >= Crossing::Ranks).map(|centre| centre.ranks());
    let crowded = |at: &Pos2| places.len() > 17 || places.iter().any(|other| other != at && other.distance(*at) < 17.0);
    let radius = |at: &Pos2| if ranks.is_some() && !crowded(at) { 10.0 } else { 3.5 };
    let backward = crossing == Crossing::Inverse;
    let stroke = Stroke::new(
        if places.len() > 13 { 0.8 } else { 1.6 },
        felt.ink(if backward { Tone::Violet } else { Tone::Gold }),
    );
    for pair in places.windows(2).filter(|pair| pair[0].distance(pair[1]) > 8.0) {
        // Rightward steps arch above the line, and leftward ones below.
        let rise =
            (pair[1].x - pair[0].x).signum() * room.height() * (0.35 + 0.7 * pair[0].distance(pair[1]) / room.width());
        let (from, to) = if backward { (pair[1], pair[0]) } else { (pair[0], pair[1]) };
        let control = from.lerp(to, 0.5) - vec2(0.0, rise);
        figures::arrow(painter, from, control, to + (control - to).normalized() * (radius(&to) + 1.0), stroke);
    }
    if let Some(beyond) = points.iter().find(|z| !places.is_empty() && z.re.abs() > REACH.into()) {
        let words = format!("{}, and so on", beyond.spell(1));
        let anchor = if beyond.re > 0.0 { Align2::RIGHT_BOTTOM } else { Align2::LEFT_BOTTOM };
        painter.text(pos2(at(beyond.re).x, room.top() + 2.0), anchor, words, fonts::small(), felt.text());
    }
    for (time, at) in places.iter().enumerate() {
        painter.circle_filled(*at, radius(at), felt.text());
        if let Some(ranks) = ranks.filter(|_| !crowded(at)) {
            let text = ranks.at(time % ranks.count() + 1);
            painter.text(*at, Align2::CENTER_CENTER, text, fonts::bold(fonts::SMALL), felt.fill);
        }
    }
    // Points too close for a number each share a label.
    let mut sorted = places[..ranks.map_or(0, |ranks| ranks.count().min(places.len()))].to_vec();
    sorted.sort_by(|a, b| a.x.total_cmp(&b.x));
    let ranked: Vec<(usize, Pos2)> = (1..).zip(sorted).filter(|_| places.len() <= 17).collect();
    let groups = ranked.chunk_by(|a, b| a.1.distance(b.1) < 17.0).filter(|group| group.len() > 1);
    for (index, group) in groups.enumerate() {
        let ((low, left), (high, right)) = (group[0], group[group.len() - 1]);
        let words = format!("{low}{}{high}", if group.len() == 2 { ", " } else { "–" });
        let at = left.lerp(right, 0.5) - vec2(0.0, 20.0 + 16.0 * (index % 2) as f32);
        let galley = painter.layout_no_wrap(words, fonts::bold(fonts::SMALL), felt.fill);
        let tag = Rect::from_center_size(at, galley.size());
        painter.line_segment([at, left.lerp(right, 0.5)], (1.0, felt.text()));
        painter.rect_filled(tag.expand2(vec2(4.0, 0.0)), 8.0, felt.text());
        painter.galley(tag.min, galley, felt.fill);
    }
}
