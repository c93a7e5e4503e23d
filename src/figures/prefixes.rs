//! Each prefix of an order as a bar on a number line. In a Gilbreath order no bar has a hole.

use crate::page::prelude::*;

/// `values` are the first few of `count` cards. Bar k covers the first k of them.
pub fn prefixes(ui: &Ui, rect: Rect, values: &[usize], count: usize) {
    let span = |k: usize| values[..k].iter().fold((count, 1), |(low, high), &value| (low.min(value), high.max(value)));
    let holed = (1..=values.len()).find(|&k| span(k).1 + 1 - span(k).0 != k);
    let description = match (holed, values.len()) {
        (Some(k), _) => format!("bar {k} has a hole"),
        (None, 0) => "no bars yet".to_owned(),
        (None, k) => format!("bar {k} runs from {} to {}", span(k).0, span(k).1),
    };
    let room = super::titled(ui, rect, "The numbers so far, after each card", &description);
    let (painter, felt) = (ui.painter(), &palette(ui.ctx()).table);
    let cell = ((room.size() - vec2(0.0, 20.0)) / count as f32).min(vec2(56.0, 28.0)).max(vec2(0.5, 0.5));
    let origin = pos2(room.center().x - cell.x * count as f32 / 2.0, room.top() + 20.0);
    let gap = (cell.y * 0.09).min(2.0);
    let bar = |k: usize, low: usize, high: usize| {
        let corner = |value: usize, k: usize| origin + cell * vec2(value as f32, k as f32);
        Rect::from_min_max(corner(low - 1, k - 1), corner(high, k)).shrink2(vec2(0.0, gap))
    };
    let radius = (cell.y * 0.25).min(4.0);

    let every = [1, 2, 5, 10].into_iter().find(|&every| every as f32 * cell.x >= 21.0).unwrap_or(10);
    for value in (1..=count).filter(|value| value % every == 0 || *value == 1 && every != 2) {
        let at = pos2(bar(1, value, value).center().x, origin.y - 3.0);
        painter.text(at, Align2::CENTER_BOTTOM, value, fonts::small(), felt.text());
    }
    for k in 1..=count {
        painter.rect_filled(bar(k, 1, count), radius, felt.text().gamma_multiply(0.05));
    }
    for (k, &newest) in (1..).zip(values) {
        let (low, high) = span(k);
        painter.rect_filled(bar(k, low, high), radius, felt.wash(Tone::Plain, 0.38));
        for hole in (low..=high).filter(|value| !values[..k].contains(value)) {
            let (rect, ink) = (bar(k, hole, hole), felt.ink(Tone::Bad));
            let strength = if Some(k) == holed { 1.0 } else { 0.35 };
            let edge = ((cell.y * 0.12).min(2.0), ink.gamma_multiply(strength));
            painter.rect(rect, 0.0, felt.fill, edge, StrokeKind::Inside);
            if Some(k) == holed && cell.y >= 14.0 && cell.x >= 34.0 {
                painter.text(rect.center(), Align2::CENTER_CENTER, "hole", fonts::small(), ink);
            }
        }
        let tone = match newest.cmp(&values[0]) {
            std::cmp::Ordering::Less => Tone::Left,
            std::cmp::Ordering::Equal => Tone::Plain,
            std::cmp::Ordering::Greater => Tone::Right,
        };
        painter.rect_filled(bar(k, newest, newest), radius, felt.ink(tone));
        if cell.y >= 15.0 && cell.x >= 20.0 {
            let at = bar(k, newest, newest).center();
            painter.text(at, Align2::CENTER_CENTER, newest, fonts::bold(fonts::SMALL), felt.fill);
        }
    }
}
