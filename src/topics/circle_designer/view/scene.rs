//! The designer's table: the ring, and the tray under it.

use crate::figures::circles::{self, ring};
use crate::figures::tool::Tool;
use crate::math::circle::Reading;
use crate::page::prelude::*;
use crate::topics::circle_designer::model::draft::{CircleDraft, Move, Seat};
use crate::ui::card_table::{Ring, tray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DesignerPile {
    Circle,
    Tray,
}

/// The places in `picked` are edged in gold. With no tool there is no tray, and the cards are only on show.
pub fn table(draft: &CircleDraft, room: Rect, tool: Option<Tool>, picked: &[usize]) -> (Scene<DesignerPile>, Ring) {
    let (mut scene, area) = canvas(room);
    let slot = |(value, is_there)| {
        let card = circles::card(value, Seat::new(value, &draft.seats).copy);
        if is_there { Ok(card) } else { Err(card) }
    };
    let label = match draft.design.rule().reading {
        _ if draft.design.circle().has_cards() => say!(drag_values_in_from_here),
        Reading::Colours => say!(is_black_and_1),
        Reading::Suits => say!(numbers_are_suits),
        _ => say!(drag_values_in_from_here),
    };
    let slots = draft.tray().into_iter().map(slot).collect();
    let area = if tool.is_some() { tray::add(&mut scene, area, DesignerPile::Tray, label, slots, 0.36) } else { area };
    let (ring, tied) = (ring::fit(area, draft.design.values()), ring::tied_places(&draft.design));
    let card = |(place, seat): (usize, &Seat)| {
        let edges =
            [(picked.contains(&place), Tone::Gold), (tied.contains(&place), Tone::Right), (seat.locked, Tone::Left)];
        CardView {
            ring: edges.into_iter().find(|edge| edge.0).map(|edge| edge.1),
            locked: seat.locked,
            ..circles::card(seat.value, seat.copy)
        }
    };
    let cards = draft.seats.iter().enumerate().map(card).collect();
    let pile = PileView::new(DesignerPile::Circle, "Circle", Layout::Ring(ring.clone()), cards);
    let landing = if tool == Some(Tool::Insert) { Landing::Anywhere } else { Landing::Swap };
    scene
        .piles
        .insert(0, pile.grip(if tool.is_some() { Grip::Any } else { Grip::None }).landing(landing).side_by_side());
    (scene, ring)
}

pub fn interpret(draft: &CircleDraft, tool: Tool, gesture: Gesture<DesignerPile>) -> Result<Vec<Move>, Refusal> {
    let carry = || Refusal::new(say!(carry_card_to_new));
    let (from, to) = match gesture {
        Gesture::Tap(at) if tool == Tool::Lock && at.pile == DesignerPile::Circle => {
            return Ok(vec![Move::Lock(at.index + 1)]);
        }
        Gesture::Tap(_) => return Err(carry()),
        Gesture::Carry { from, to } => (from, to),
    };
    let (place, at) = (from.index + 1, to.index + 1);
    let step = match (from.pile, to.pile) {
        (DesignerPile::Circle, DesignerPile::Tray) => Move::Remove(place),
        (DesignerPile::Circle, _) if tool == Tool::Insert => Move::Reinsert { from: place, to: at },
        (DesignerPile::Circle, _) => Move::Swap(place, at),
        (DesignerPile::Tray, _) => {
            let (value, _) = draft.tray().into_iter().filter(|slot| slot.1).nth(from.index).ok_or_else(carry)?;
            if tool == Tool::Insert { Move::Insert { value, at } } else { Move::Replace { value, at } }
        }
    };
    Ok(vec![draft.keeping_locks(step)])
}
