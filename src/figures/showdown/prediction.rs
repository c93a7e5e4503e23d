//! The envelope, and the sheet inside it.

use egui::epaint::{PathShape, Shadow};

use super::model::{Game, PokerPhase, PokerPile};
use super::scenes;
use crate::math::poker_deal::Showdown;
use crate::page::prelude::*;
use crate::ui::card_table::Camera;
use crate::ui::theme::{PAPER, SEALING_WAX};

/// Returns whether the sealed envelope was clicked.
pub fn show(ui: &Ui, game: &Game, scene: &Scene<PokerPile>, camera: Camera) -> bool {
    let Some(place) = scenes::prediction_place(game, scene) else { return false };
    let (ctx, id) = (ui.ctx(), Id::unique("prediction"));
    let secs = pace::secs(ctx, pace::FLIP_SECS);
    let glide = |part, value| ctx.animate_value_with_time(id.with((part, game.mode as u8)), value, secs);
    let goal = camera.rect(place);
    let rect = Rect::from_x_y_ranges(
        glide(0, goal.left())..=glide(1, goal.right()),
        glide(2, goal.top())..=glide(3, goal.bottom()),
    );
    let is_open = game.phase == PokerPhase::Verdict;
    let opened = glide(4, f32::from(is_open));

    if opened < 1.0 {
        paint_envelope(ui.painter(), rect);
    }
    if let Some(showdown) = game.showdown().filter(|_| is_open) {
        let mut painter = ui.painter().clone();
        painter.multiply_opacity(opened);
        let words = paint_sheet(&painter, rect, goal.size(), &showdown);
        widgets::announce(ui, id, rect, &words);
        return false;
    }
    let ready = game.phase == PokerPhase::Showdown && game.hand_to_reveal().is_none();
    let sense = if ready { Sense::click() } else { Sense::CLICK };
    let response = widgets::area(ui, rect, id, sense, Role::Button, "Sealed prediction");
    widgets::focus_ring(ui, &response);
    response.on_hover_cursor(if ready { CursorIcon::PointingHand } else { CursorIcon::Default }).clicked()
}

fn paint_paper(painter: &Painter, rect: Rect, fill: Color32) {
    let shadow = Shadow { offset: [0, 3], blur: 12, spread: 0, color: Color32::from_black_alpha(80) };
    painter.add(shadow.as_shape(rect, 4));
    painter.rect_filled(rect, 4.0, fill);
}

pub fn paint_envelope(painter: &Painter, rect: Rect) {
    let (unit, crease) = (rect.height(), Stroke::new(1.0, PAPER.wash(Tone::Gold, 0.4)));
    let seal = rect.lerp_inside(vec2(0.5, 0.48));
    paint_paper(painter, rect, PAPER.wash(Tone::Gold, 0.13));
    let flap =
        vec![rect.left_top() + vec2(2.0, 1.0), rect.right_top() + vec2(-2.0, 1.0), seal + vec2(0.0, unit * 0.04)];
    painter.add(PathShape::convex_polygon(flap, PAPER.wash(Tone::Gold, 0.05), crease));
    for blob in 0..9 {
        painter.circle_filled(seal + Vec2::angled(blob as f32 * 0.7) * unit * 0.085, unit * 0.075, SEALING_WAX);
    }
    painter.circle(seal, unit * 0.115, SEALING_WAX, (unit * 0.014, Color32::from_white_alpha(70)));
    painter.text(seal, Align2::CENTER_CENTER, "?", fonts::serif((unit * 0.17).round()), PAPER.fill);
    let font = fonts::serif((unit * 0.15).max(fonts::SMALL).min(rect.width() / 5.8).round());
    painter.text(rect.lerp_inside(vec2(0.5, 0.82)), Align2::CENTER_CENTER, "Prediction", font, PAPER.text());
}

/// Returns what it wrote. The type is sized for the open sheet, so that it holds still while the sheet unfolds.
fn paint_sheet(painter: &Painter, rect: Rect, Vec2 { x: width, y: height }: Vec2, showdown: &Showdown) -> String {
    paint_paper(painter, rect, PAPER.fill);
    let painter = painter.with_clip_rect(rect);
    let claims = showdown.claims();
    let pitch = 0.57 / claims.len().max(3) as f32;
    let size = (height * (pitch * 0.8).min(0.115)).round().max(11.0);
    let width_of = |claim: &String| painter.layout_no_wrap(claim.clone(), fonts::serif(size), PAPER.text()).size().x;
    let widest = claims.iter().map(|(claim, _)| width_of(claim)).fold(0.0, f32::max) + 3.5 * size;
    let size = size.min((size * width / widest).floor().max(8.0));
    let (title, tone) = match showdown.prediction_holds() {
        true => ("The prediction comes true", Tone::Good),
        false => ("The prediction fails", Tone::Bad),
    };
    let line_y = |line: f32| rect.top() + rect.height() * line;
    painter.text(pos2(rect.center().x, line_y(0.17)), Align2::CENTER_CENTER, title, fonts::bold(size), PAPER.ink(tone));
    painter.hline(rect.x_range().shrink(size), line_y(0.31), (1.0, PAPER.wash(Tone::Gold, 0.35)));
    let mut words = format!("{title}.");
    for (index, &(ref claim, true_of_deal)) in claims.iter().enumerate() {
        let y = line_y(0.355 + pitch * (index as f32 + 0.5));
        let (icon, tone) = if true_of_deal { (Icon::Tick, Tone::Good) } else { (Icon::Close, Tone::Bad) };
        painter.text(pos2(rect.left() + size, y), Align2::LEFT_CENTER, claim, fonts::serif(size), PAPER.text());
        let mark = Rect::from_center_size(pos2(rect.right() - size * 1.6, y), Vec2::splat(size * 1.2));
        widgets::paint_icon(&painter, icon, mark, PAPER.ink(tone));
        words += &format!(" {claim} {}", if true_of_deal { "Right." } else { "Wrong." });
    }
    words
}
