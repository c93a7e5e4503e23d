//! A tray of small cards along the foot of the stage, each in a place of its own.

use egui::{Align2, Context, Rect, pos2, vec2};

use super::{CardView, Grip, Landing, Layout, Mark, PileName, PileView, Place, Scene, UNIT, suits};
use crate::cards::{Card, table::Face};
use crate::ui::{art::CARD_ASPECT, theme::Tone, touch};

const PITCH: f32 = 1.08;
const LABEL: f32 = 0.24;

/// A card is `Err` where it is away, and is shown dimly. Returns the area left above. Lengths are those of `canvas`.
pub fn add<P: PileName>(
    scene: &mut Scene<P>,
    area: Rect,
    id: P,
    label: &str,
    slots: Vec<Result<CardView, CardView>>,
    widest: f32,
) -> Rect {
    let lines = slots.len().div_ceil(26).max(1);
    add_in_lines(scene, area, id, label, slots, widest, lines)
}

/// The whole deck but for the cards that are `away`. On a phone it shows one suit at a time.
pub fn add_deck<P: PileName>(ctx: &Context, scene: &mut Scene<P>, area: Rect, id: P, away: &[Card]) -> Rect {
    let finger = touch::least_side(ctx) / UNIT;
    if !touch::is_phone(ctx) {
        return add_fitted(scene, area, id, deck(away), 0.5);
    }
    let faces: Vec<Face> = Card::deck().map(Face::Playing).collect();
    let slots = suits::places_in_suits(&faces).into_iter().zip(deck(away)).collect();
    let (pile, inside) = in_lines(area, id, slots, finger - 0.02, 2);
    let top = inside.top() - 0.08 - finger;
    let strip = Rect::from_x_y_ranges(area.x_range(), top..=top + finger);
    scene.piles.push(PileView { suit_strip: Some(strip), ..pile });
    area.with_max_y(top - 0.02)
}

/// The same in two lines, for a stage that has much else on it.
pub fn add_low_deck<P: PileName>(scene: &mut Scene<P>, area: Rect, id: P, away: &[Card]) -> Rect {
    add_fitted(scene, area, id, deck(away), 0.17)
}

fn deck(away: &[Card]) -> Vec<Result<CardView, CardView>> {
    let slot = |(card, view)| if away.contains(&card) { Err(view) } else { Ok(view) };
    Card::deck().map(|card| (card, CardView::of(Face::Playing(card)))).map(slot).collect()
}

/// With no label, in whichever of one, two or four lines makes the cards largest in this share of the height.
pub fn add_fitted<P: PileName>(
    scene: &mut Scene<P>,
    area: Rect,
    id: P,
    slots: Vec<Result<CardView, CardView>>,
    share: f32,
) -> Rect {
    let width = |lines: usize| {
        let cell = area.size() * vec2(1.0, share)
            / vec2(slots.len().div_ceil(lines) as f32 * PITCH, lines as f32 * (CARD_ASPECT + PITCH - 1.0));
        cell.min_elem().min(0.9)
    };
    let lines = [4, 2, 1]
        .into_iter()
        .filter(|&lines| lines == 1 || slots.len() > 13)
        .max_by(|&a, &b| width(a).total_cmp(&width(b)))
        .unwrap_or(1);
    let widest = width(lines).max(0.08);
    add_in_lines(scene, area, id, "", slots, widest, lines)
}

/// The card at a position of such a deck.
pub fn deck_card(away: &[Card], index: usize) -> Option<Card> {
    Card::deck().filter(|card| !away.contains(card)).nth(index)
}

fn add_in_lines<P: PileName>(
    scene: &mut Scene<P>,
    area: Rect,
    id: P,
    label: &str,
    slots: Vec<Result<CardView, CardView>>,
    widest: f32,
    lines: usize,
) -> Rect {
    let (pile, inside) = in_lines(area, id, slots.into_iter().enumerate().collect(), widest, lines);
    scene.piles.push(pile);
    scene.marks.push(
        Mark::label(inside.center_top() - vec2(0.0, 0.1), Align2::CENTER_BOTTOM, label).tone(Tone::Quiet).scale(0.9),
    );
    area.with_max_y(inside.top() - 0.08 - if label.is_empty() { 0.0 } else { LABEL })
}

/// Each slot has the number of its place. Returns the pile, and the area of its places.
fn in_lines<P: PileName>(
    area: Rect,
    id: P,
    slots: Vec<(usize, Result<CardView, CardView>)>,
    widest: f32,
    lines: usize,
) -> (PileView<P>, Rect) {
    let per_line = slots.iter().map(|(index, _)| index + 1).max().unwrap_or(1).div_ceil(lines);
    let width = ((area.width() - 0.16) / (per_line as f32 * PITCH)).clamp(0.08, widest);
    let step = vec2(PITCH, CARD_ASPECT + PITCH - 1.0) * width;
    let size = step * vec2(per_line as f32, lines as f32);
    let inside = Rect::from_min_size(pos2(area.center().x - size.x / 2.0, area.bottom() - size.y - 0.06), size);
    let (mut cards, mut places, mut ghosts) = (Vec::new(), Vec::new(), Vec::new());
    for (index, slot) in slots {
        let place = Place::sized(
            inside.min + step * vec2((index % per_line) as f32 + 0.5, (index / per_line) as f32 + 0.5),
            width,
        );
        match slot {
            Ok(card) => {
                cards.push(card);
                places.push(place);
            }
            Err(card) => ghosts.push((card, place)),
        }
    }
    let pile = PileView::new(id, "Tray", Layout::Places(places), cards)
        .grip(Grip::Any)
        .landing(Landing::Sorted)
        .side_by_side();
    (PileView { mat: Some(inside.expand(0.06)), ghosts, ..pile }, inside)
}
