//! Paints mats, shadows and cards.

use std::f32::consts::PI;

use egui::emath::Rot2;
use egui::epaint::RectShape;
use egui::{Align2, Color32, Id, LayerId, Mesh, Order, Painter, Pos2, Rect, StrokeKind, TextureId, Ui, Vec2, vec2};

use super::PileName;
use super::camera::{Camera, snap};
use super::input::Reach;
use super::layout::Layout;
use super::motion::{CardToPaint, Pose};
use super::scene::{Landing, Scene};
use crate::cards::table::Face;
use crate::ui::art::{self, CARD_ASPECT, CORNER, DeckStyle, Icon, Sprite};
use crate::ui::fonts;
use crate::ui::theme::{Look, PAPER, Tone, palette};
use crate::ui::widgets::{WHOLE_TEXTURE, paint_icon};

/// Below this width in points, pips are a blur and a corner index is too small.
const JUMBO_BELOW: f32 = 54.0;

pub fn mats<P: PileName>(painter: &Painter, scene: &Scene<P>, camera: Camera, reach: &Reach<P>) {
    let felt = &palette(painter.ctx()).table;
    let radius = camera.card_width * (CORNER + 0.05);
    let aim = reach.carried.and_then(|carried| Some((carried.from, carried.aim?)));
    // A ring's figure shows where its cards go.
    for pile in scene.piles.iter().filter(|pile| !matches!(pile.layout, Layout::Ring(_))) {
        let lit = reach.lit.contains(&pile.id);
        let (tone, fill, line, width) = match (lit, aim.is_some_and(|(_, to)| to.pile == pile.id)) {
            (true, true) => (Tone::Gold, 0.2, 1.0, 2.5),
            (true, false) => (Tone::Gold, 0.08, 0.7, 2.0),
            _ if pile.mat.is_some() => (Tone::Plain, 0.035, 0.18, 1.0),
            _ => continue,
        };
        let rect = camera.rect(pile.mat.unwrap_or_else(|| pile.area().expand(0.07)));
        let ink = felt.ink(tone);
        painter.rect(rect, radius, ink.gamma_multiply(fill), (width, ink.gamma_multiply(line)), StrokeKind::Inside);
    }
    let has_slot = |to: P| scene.pile(to).is_some_and(|pile| pile.landing != Some(Landing::Sorted));
    if let Some(place) = aim.filter(|(_, to)| has_slot(to.pile)).and_then(|(from, to)| scene.landing_place(from, to)) {
        let slot = felt.ink(Tone::Gold).gamma_multiply(0.25);
        painter.rect_filled(camera.rect(place.rect()), camera.width(place.width) * CORNER, slot);
    }
}

/// The layer of the cards that are off the table.
pub fn air() -> LayerId {
    LayerId::new(Order::Middle, Id::unique("cards in the air"))
}

pub fn cards(ui: &Ui, cards: &[CardToPaint]) {
    // A card in the hand may leave the stage, and must not vanish under the lesson column.
    let free = crate::ui::fonts::painter(ui.ctx(), air());
    let felt = &palette(ui.ctx()).table;
    // The back row needs the large index sooner.
    let jumbo_below = if Look::of(ui.ctx()).lecture { 1.5 * JUMBO_BELOW } else { JUMBO_BELOW };
    let mut below: Option<Pos2> = None;
    for drawn in cards {
        let painter = if drawn.pose.lift > 0.0 { &free } else { ui.painter() };
        let edge_on = (PI * drawn.turn).sin().max(0.0) * f32::from(drawn.turn < 1.0);
        let pose = Pose { lift: drawn.pose.lift.max(edge_on * 0.8), ..drawn.pose };
        let size = vec2((PI * drawn.turn).cos().abs(), 1.0) * pose.width * (1.0 + 0.06 * pose.lift);
        let card = drawn.card;
        // Twenty-five shadows in one spot would be a black hole.
        let apart = below.replace(pose.centre).map_or(1.0, |below| below.distance(pose.centre) * 4.0 / pose.width);
        if !matches!(card.face, Face::Medal(_)) {
            shadow(painter, pose, size, apart.clamp(0.05, 1.0));
        }
        let shade = Color32::from_gray(255 - (edge_on * 60.0) as u8);
        let style =
            DeckStyle { jumbo: drawn.side_by_side && drawn.resting_width < jumbo_below, ..Look::of(ui.ctx()).deck() };
        let face = (drawn.turn > 0.5).then_some(card.face);
        if face.is_none() {
            let width_px = (drawn.resting_width * painter.pixels_per_point()).round() as u32;
            art::prepare(ui.ctx(), Sprite::Card(Some(card.face), style), width_px);
        }
        let is_veiled = face.is_none() && card.see_through;
        let shown = if is_veiled { Some(card.face) } else { face };
        sprite(painter, Sprite::Card(shown, style), pose, size, drawn.resting_width, shade);
        if is_veiled {
            // The back's pattern would make the face hard to read, so only its colour is there.
            let ground = Color32::from_hex(art::GROUND).unwrap_or_default();
            painter.add(outline(pose, size, 0.0, ground.gamma_multiply(0.17), ((pose.width * 0.025).max(1.0), ground)));
        }
        let line = (pose.width / 30.0).clamp(2.5, 5.0);
        if let Some(tint) = card.tint {
            painter.add(outline(pose, size, 0.0, tint.gamma_multiply(0.4), (line, tint)));
        }
        if let Some(tone) = card.ring {
            painter.add(outline(pose, size, 1.0, felt.ink(tone).gamma_multiply(0.14), (line, felt.ink(tone))));
        }
        if drawn.focused {
            painter.add(outline(pose, size, line + 1.0, Color32::TRANSPARENT, (line, felt.ink(Tone::Left))));
        }
        if let Some((text, tone)) = &card.badge {
            let radius = (pose.width * 0.105).max(8.0);
            let inset = size * vec2(1.0, CARD_ASPECT) / 2.0 - Vec2::splat(radius + pose.width * 0.02);
            let centre = pose.centre + inset * drawn.corner;
            painter.circle(centre, radius, PAPER.ink(*tone), (1.0, PAPER.fill));
            painter.text(centre, Align2::CENTER_CENTER, text, fonts::bold((radius * 1.2).round()), Color32::WHITE);
        }
        if card.locked {
            let radius = (pose.width * if drawn.side_by_side { 0.16 } else { 0.13 }).max(6.0);
            // In a spread, only the left edge shows.
            let (edge, inward) = if drawn.side_by_side {
                (vec2(1.0, -CARD_ASPECT), vec2(-0.3, 0.3))
            } else {
                (vec2(-1.0, 0.35), vec2(0.9, 0.0))
            };
            let centre = pose.centre + size * edge / 2.0 + inward * radius;
            painter.circle_filled(centre, radius, PAPER.ink(Tone::Left));
            let place = Rect::from_center_size(centre, Vec2::splat((radius * 1.5).round()));
            paint_icon(painter, Icon::Lock, place, Color32::WHITE);
        }
        if drawn.is_ghost {
            painter.add(outline(pose, size, 0.5, felt.fill.gamma_multiply(0.58), (0.0, Color32::TRANSPARENT)));
        }
    }
}

/// A slip of paper along the foot of the stage.
pub fn hint(ui: &Ui, words: &str) {
    let painter = crate::ui::fonts::painter(ui.ctx(), LayerId::new(Order::Foreground, Id::unique("table hint")));
    let galley = painter.layout(words.to_owned(), fonts::small(), PAPER.text(), ui.clip_rect().width() - 32.0);
    let rect = Align2::CENTER_BOTTOM.anchor_size(ui.clip_rect().center_bottom() - vec2(0.0, 5.0), galley.size());
    painter.rect_filled(rect.expand2(vec2(10.0, 3.0)), 6.0, PAPER.fill);
    painter.galley(rect.min, galley, PAPER.text());
}

/// A card that is part of a picture and not of a table. With no face, its back.
pub fn paint_still(painter: &Painter, face: Option<Face>, centre: Pos2, width: f32, angle: f32) {
    let scale = painter.pixels_per_point();
    let width = (width * scale).round() / scale;
    let pose = Pose { centre: snap(centre, width, scale), width, angle, lift: 0.0 };
    if !matches!(face, Some(Face::Medal(_))) {
        shadow(painter, pose, Vec2::splat(width), 0.7);
    }
    sprite(
        painter,
        Sprite::Card(face, Look::of(painter.ctx()).deck()),
        pose,
        Vec2::splat(width),
        width,
        Color32::WHITE,
    );
}

/// `size` is the card's width, and the width that its height corresponds to.
fn sprite(painter: &Painter, sprite: Sprite, pose: Pose, size: Vec2, resting_width: f32, tint: Color32) {
    let width_px = (resting_width * painter.pixels_per_point()).round() as u32;
    let is_face = matches!(sprite, Sprite::Card(Some(Face::Playing(_) | Face::Number(_) | Face::Joker), _));
    if is_face && !art::is_at_hand(painter.ctx(), &sprite, width_px) {
        // A whole deck that is new to the screen is blank for a moment, and does not stall it.
        painter.add(outline(pose, size, 0.0, PAPER.fill, (1.0, PAPER.wash(Tone::Plain, 0.3))));
        return;
    }
    let (texture, width_px) = art::texture(painter.ctx(), sprite, width_px);
    let pixels = Vec2::from(art::size_px(width_px).map(|side| side as f32));
    quad(painter, texture, pose.centre, pixels * size / width_px as f32, pose.angle, tint);
}

fn shadow(painter: &Painter, pose: Pose, size: Vec2, strength: f32) {
    let (texture, _) = art::texture(painter.ctx(), Sprite::Shadow, 120);
    let drop = vec2(0.04 * pose.lift, 0.018 + 0.1 * pose.lift) * pose.width;
    let spread = vec2(1.5, 1.9) * size * (0.97 + 0.08 * pose.lift);
    quad(painter, texture, pose.centre + drop, spread, pose.angle, Color32::from_black_alpha((105.0 * strength) as u8));
}

fn quad(painter: &Painter, texture: TextureId, centre: Pos2, size: Vec2, angle: f32, tint: Color32) {
    let mut mesh = Mesh::with_texture(texture);
    mesh.add_rect_with_uv(Rect::from_center_size(centre, size), WHOLE_TEXTURE, tint);
    mesh.rotate(Rot2::from_angle(angle), centre);
    painter.add(mesh);
}

fn outline(pose: Pose, size: Vec2, margin: f32, fill: Color32, stroke: (f32, Color32)) -> RectShape {
    let rect = Rect::from_center_size(pose.centre, size * vec2(1.0, CARD_ASPECT)).expand(margin);
    RectShape::new(rect, pose.width * CORNER + margin, fill, stroke, StrokeKind::Inside).with_angle(pose.angle)
}
