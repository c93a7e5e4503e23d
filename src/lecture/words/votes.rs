//! An answer that the room can vote for.

use egui::{Frame, Margin};

use super::poll::Poll;
use crate::lesson::Span;
use crate::ui::prelude::*;
use crate::ui::{paragraph, theme::Surface};

/// One answer under its letter, over a bar for its share of the hands. A click adds a hand.
pub fn answer(
    ui: &mut Ui,
    spans: &[Span],
    (size, padding, page): (f32, f32, &Surface),
    position: usize,
    poll: &mut Poll,
    is_revealed: bool,
) {
    let Poll { hands, after, .. } = poll;
    let (behind, letter) = (ui.painter().add(Shape::Noop), ('A'..).nth(position).unwrap_or('?'));
    let margin = Margin {
        left: (size * 1.7) as i8,
        right: (size * 3.4) as i8,
        ..Margin::symmetric(0, (size * 0.12 + padding) as i8)
    };
    let rect = Frame::NONE.inner_margin(margin).show(ui, |ui| {
        ui.set_width(ui.available_width());
        paragraph::set_on(ui, spans, size, page, Align::Min)
    });
    let (rect, tone) = (rect.response.rect, if is_revealed { Tone::Good } else { Tone::Left });
    let (own, all) = (hands[position], hands.iter().sum::<usize>());
    let bar = rect.with_max_x(rect.left() + rect.width() * own as f32 / all.max(1) as f32);
    let edge = Stroke::new(if is_revealed { 3.0 } else { 0.0 }, page.ink(tone));
    let shapes =
        [Shape::rect_filled(rect, 6.0, page.wash(tone, 0.07)), Shape::rect_filled(bar, 6.0, page.wash(tone, 0.28))];
    ui.painter().set(
        behind,
        Shape::Vec(shapes.into_iter().chain([Shape::rect_stroke(rect, 6.0, edge, StrokeKind::Middle)]).collect()),
    );
    let tally = format!(
        "{}{}",
        if all > 0 { counted(own, "vote") } else { String::new() },
        if is_revealed { " ✓" } else { "" }
    );
    let (font, inside) = (fonts::bold(size), rect.shrink2(vec2(size * 0.4, 0.0)));
    ui.painter().text(inside.left_center(), Align2::LEFT_CENTER, letter, font.clone(), page.ink(tone));
    ui.painter().text(inside.right_center(), Align2::RIGHT_CENTER, tally, fonts::bold(size * 0.5), page.ink(tone));
    let name =
        format!("Answer {letter}{}: {}", if is_revealed { ", which is right" } else { "" }, counted(own, "vote"));
    if ui.is_visible()
        && widgets::area(ui, rect, ui.scope_id().with((*after, letter)), Sense::CLICK, Role::Button, &name).clicked()
    {
        hands[position] += 1;
    }
}
