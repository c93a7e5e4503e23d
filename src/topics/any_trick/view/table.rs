//! The piles of a trick on the felt. The packet has the top row, and the others share the rest.

use crate::cards::table::Face;
use crate::page::prelude::*;
use crate::trick::{IN_HAND, MAX_CARDS, PACKET, PileIndex, Tableau, Trick};
use crate::ui::card_table::UNIT;

/// In card widths: the least of a card that shows its index, or one of two digits, and the most that is worth showing.
const STEPS: [f32; 3] = [0.2, 0.33, 0.55];
const LABEL: f32 = 0.26;
const GAP: f32 = 0.16;
/// In points, round the buttons.
const MARGIN: f32 = 6.0;

/// With `spare`, there is a place for one more pile after the trick's own. `is_riffling` makes room for the hand.
pub fn scene(room: Rect, trick: &Trick, tableau: &Tableau, spare: bool, is_riffling: bool) -> Scene<PileIndex> {
    let (mut scene, area) = canvas(room);
    let others: Vec<PileIndex> = (1..trick.piles.len() + usize::from(spare)).collect();
    let full_rows: &[PileIndex] = if is_riffling { &[PACKET, IN_HAND] } else { &[PACKET] };
    let has_wide_index = trick.cards.iter().any(|face| matches!(face, Face::Number(10..)));
    let span = |cards: usize| 1.0 + STEPS[usize::from(has_wide_index)] * cards.saturating_sub(1) as f32;
    // The size goes by the whole trick and not by the moment, so that it holds still through a deal.
    let share = trick.cards.len().div_ceil(others.len().max(2));
    let width_in = |columns: usize| {
        let rows = (full_rows.len() + others.len().div_ceil(columns)) as f32;
        let across = (area.width() - GAP) / span(trick.cards.len());
        let in_cell = (area.width() / columns as f32 - 2.0 * GAP) / span(share);
        ((area.height() / rows - LABEL - GAP) / CARD_ASPECT).min(across).min(in_cell).min(area.width() / 6.0).max(0.12)
    };
    let columns = (1..=others.len().max(1)).rev().max_by_key(|&columns| (width_in(columns) * 25.0) as u32).unwrap_or(1);
    let width = (width_in(columns) * UNIT).floor() / UNIT;
    let rows: Vec<&[PileIndex]> =
        [&full_rows[..1]].into_iter().chain(others.chunks(columns)).chain(full_rows[1..].chunks(1)).collect();
    let pitch = width * CARD_ASPECT + LABEL + GAP;
    // A small packet lies in the middle, and not at one end of an empty mat.
    let roomy = |cards: usize| width * (1.0 + STEPS[2] * cards as f32) + GAP;
    let across = roomy(trick.cards.len()).max(roomy(share) * columns as f32).min(area.width());
    let left = (area.width() - across) / 2.0;
    let top = ((area.height() - pitch * rows.len() as f32) / 2.0).max(0.0);

    for (row, piles) in rows.into_iter().enumerate() {
        let cell_width = across / if full_rows.contains(&piles[0]) { 1.0 } else { columns as f32 };
        for (column, &pile) in piles.iter().enumerate() {
            let corner = pos2(left + cell_width * column as f32 + GAP / 2.0, top + pitch * row as f32 + LABEL);
            let mat = Rect::from_min_size(corner, vec2(cell_width - GAP, width * CARD_ASPECT));
            let cards = if pile == trick.piles.len() && pile != IN_HAND { &[] } else { tableau.pile(pile) };
            let step = ((mat.width() - width) / cards.len().max(2) as f32).min(STEPS[2] * width);
            let place = |index: usize| Place {
                height: index as i32,
                ..Place::sized(mat.left_center() + vec2(width / 2.0 + step * index as f32, 0.0), width)
            };
            let name = match trick.piles.get(pile) {
                Some(name) => name,
                None if pile == IN_HAND => "the riffle",
                None => "a new pile",
            };
            let label = match cards.len() {
                0 => name.to_owned(),
                count if pile == PACKET => format!("{name} · {}, top first", counted(count, "card")),
                count => format!("{name} · {count}"),
            };
            let tone = if cards.is_empty() { Tone::Quiet } else { Tone::Plain };
            scene.marks.push(Mark::label(corner - vec2(0.0, 0.06), Align2::LEFT_BOTTOM, label).tone(tone));
            let cards = cards.iter().map(|it| CardView::new(CardId(it.card()), trick.cards[it.card()], it.is_up()));
            let layout = Layout::Places((0..=cards.len()).map(place).collect());
            scene
                .piles
                .push(PileView { mat: Some(mat.expand(0.04)), ..PileView::new(pile, name, layout, cards.collect()) });
        }
    }
    scene
}

pub fn see_through(scene: &mut Scene<PileIndex>, sees_through: bool) {
    scene.cards_mut().for_each(|card| card.see_through = sees_through);
}

pub fn ring_noted(scene: &mut Scene<PileIndex>, trick: &Trick, tableau: &Tableau) {
    for card in scene.cards_mut() {
        if let Some(note) = (0..trick.notes.len()).find(|&note| tableau.noted(note) == Some(card.id.0)) {
            let initial = trick.notes[note].chars().take(1).flat_map(char::to_uppercase).collect();
            (card.ring, card.badge) = (Some(Tone::Violet), Some((initial, Tone::Violet)));
        }
    }
}

/// Lays cards over their neighbours, and a little nearer, so that the whole of them shows.
pub fn bring_out(scene: &mut Scene<PileIndex>, cards: &[usize]) {
    for pile in &mut scene.piles {
        let Layout::Places(places) = &mut pile.layout else { continue };
        for (place, _) in places.iter_mut().zip(&pile.cards).filter(|it| cards.contains(&it.1.id.0)) {
            place.height += MAX_CARDS as i32;
            place.at.y += place.width * CARD_ASPECT * 0.12;
        }
    }
}

/// A riffle takes the top card of either pile.
pub fn hand_over_riffle(scene: &mut Scene<PileIndex>, halves: [PileIndex; 2]) {
    for pile in &mut scene.piles {
        pile.grip = if halves.contains(&pile.id) { Grip::Top } else { Grip::None };
        pile.landing = (pile.id == IN_HAND).then_some(Landing::End);
    }
}

/// Which side of a riffle a gesture drops a card from.
pub fn side(halves: [PileIndex; 2], gesture: Gesture<PileIndex>) -> Result<u16, Refusal> {
    let (Gesture::Tap(from) | Gesture::Carry { from, .. }) = gesture;
    let side = halves.iter().position(|&pile| pile == from.pile);
    side.map(|side| side as u16).ok_or_else(|| Refusal::new(say!(not_in_the_riffle)))
}

/// The two buttons that do the same.
pub fn side_buttons(ui: &mut Ui, trick: &Trick, halves: [PileIndex; 2]) -> Option<u16> {
    let mut pressed =
        |side: usize, key| Button::new(&format!("Take from {}", trick.piles[halves[side]])).key(key).pressed(ui);
    [pressed(0, Key::L), pressed(1, Key::R)].iter().position(|&it| it).map(|side| side as u16)
}

/// It only ever grows, so that the cards do not move when the buttons change.
fn tools_height(ui: &Ui, name: &str, room: Rect) -> (Id, f32) {
    let id = ui.scope_id().with((name, room.width() as u32));
    (id, ui.data(|data| data.get_temp(id)).unwrap_or(widgets::CONTROL_HEIGHT))
}

pub fn room_above_tools(ui: &Ui, cx: &PageContext, name: &str, room: Rect) -> Rect {
    let height = if cx.is_presented { 0.0 } else { tools_height(ui, name, room).1 + 3.0 * MARGIN };
    room.with_max_y((room.bottom() - height).max(room.top() + 60.0))
}

/// Rows of buttons along the foot of the stage, on paper so that a disabled one can be read.
pub fn toolbar(ui: &mut Ui, cx: &PageContext, name: &str, room: Rect, buttons: impl FnOnce(&mut Ui)) {
    if cx.is_presented {
        return stage::keys_only(ui, name, buttons);
    }
    let (id, mut height) = tools_height(ui, name, room);
    let paper = room.with_min_y(room.bottom() - height - 2.0 * MARGIN);
    let mut part = stage::controls(ui, name, paper);
    part.painter().rect_filled(paper, 10.0, palette(ui.ctx()).page.fill);
    let mut tools = part.new_child(egui::UiBuilder::new().max_rect(paper.shrink(MARGIN)));
    tools.spacing_mut().item_spacing = Vec2::splat(4.0);
    let taken = tools.horizontal_wrapped(buttons).response.rect.height().round().max(height);
    widgets::update(ui, &mut height, taken);
    ui.data_mut(|data| data.insert_temp(id, height));
}
