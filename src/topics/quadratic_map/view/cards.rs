//! The cards' side of the bridge. The same cards stand for the orbit's points at every stage.

use super::Selection;
use crate::figures::riffling::model::{Shuffle, ShufflePile};
use crate::figures::{self, row};
use crate::math::order::Order;
use crate::page::prelude::*;
use crate::topics::quadratic_map::model::{BridgePick, Crossing, is_of_a_centre, shuffle_for};

pub fn prompt(selection: &Selection) -> &'static str {
    if let Some(prompt) = selection.bridge.shuffle.as_ref().and_then(figures::riffling::prompt) {
        return prompt;
    }
    match (&selection.bridge.pick, selection.bridge.crossing) {
        (BridgePick::Point(_), _) => say!(no_cards_this_c),
        (_, Crossing::Orbit(_)) => say!(one_card_for_each_point),
        (_, Crossing::Ranks) => say!(each_card_shows),
        (_, Crossing::Forward) => say!(position_k_holds),
        (_, Crossing::Inverse) => say!(position_k_holds_rank),
        (_, Crossing::Shuffle(_)) => say!(deal_then_riffle),
        (_, Crossing::Fold(_)) => say!(same_moves_by_hand),
        (_, Crossing::Across) => say!(drag_card_and_c),
    }
}

fn absent(ui: &Ui, room: Rect) {
    let mut faded = ui.painter().clone();
    faded.multiply_opacity(0.3);
    paint_still(&faded, None, room.center(), room.size().min_elem() * 0.35, 0.0);
}

/// For the row, and for the bars under it. In a low room the cards need all of it, to be large enough to drag.
fn rooms(room: Rect, count: usize) -> (Rect, Rect) {
    if room.height() < 170.0 {
        return room.split_top_bottom_at_y(room.bottom());
    }
    room.split_top_bottom_at_fraction(if count > 16 { 0.66 } else { 0.56 })
}

fn bars(ui: &Ui, room: Rect, order: &Order) {
    if room.is_positive() {
        figures::prefixes(ui, room.translate(vec2(0.0, 4.0)), &order.values().collect::<Vec<_>>(), order.count());
    }
}

/// Cards that can be dragged about. They lie as they were `held`, and the bars follow the `order` that they would make.
pub fn loose(ui: &Ui, room: Rect, order: &Order, held: &Order) -> (Rect, Scene<ShufflePile>) {
    let (above, below) = rooms(room, order.count());
    bars(ui, below, order);
    let label = if is_of_a_centre(order) { "The order G" } else { "The order" };
    (above, row::loose_row(held, above.size(), label))
}

/// Draws the bars, and returns the scene with its room. `held` is the order that a card in the hand was lifted from.
pub fn show(ui: &Ui, room: Rect, selection: &Selection, held: Option<&Order>) -> Option<(Rect, Scene<ShufflePile>)> {
    if let Some(shuffle) = &selection.bridge.shuffle {
        return Some((room, row::riffle(shuffle, room.size(), 0.1, true)));
    }
    let Some(order) = selection.bridge.pick.order() else {
        absent(ui, room);
        return None;
    };
    let count = order.count();
    let (above, below) = rooms(room, count);
    let bars = |order: &Order| bars(ui, below, order);
    let row = |order: &Order, label| row::row(order.values().map(row::numbered).collect(), count, above.size(), label);
    let mut scene = match (selection.bridge.crossing, &selection.centre) {
        (Crossing::Orbit(steps), Some(centre)) => {
            let cards =
                centre.ranks().values().take(steps + 1).map(|rank| CardView { face_up: false, ..row::numbered(rank) });
            let mut scene = row::row(cards.collect(), count, above.size(), "In the order of the orbit");
            scene.cards_mut().for_each(|card| card.badge = None);
            scene
        }
        (Crossing::Ranks, Some(centre)) => {
            let mut scene = row(centre.ranks(), "In the order of the orbit");
            scene.cards_mut().for_each(|card| card.badge = None);
            scene
        }
        (Crossing::Forward, Some(centre)) => {
            bars(&centre.forward());
            row(&centre.forward(), "F")
        }
        (Crossing::Inverse, _) => {
            bars(order);
            row(order, "G")
        }
        (Crossing::Shuffle(actions), _) => {
            return Some((
                room,
                row::riffle(&Shuffle::partway(&shuffle_for(order)?, actions), room.size(), 0.1, false),
            ));
        }
        (Crossing::Fold(stop), _) => {
            let description = shuffle_for(order)?;
            let actions = [0, description.split + 1, description.split + 1, usize::MAX][stop];
            let scene = row::riffle(&Shuffle::partway(&description, actions), room.size(), 0.1, false);
            return Some((room, Scene { travel: Travel::Deliberate, ..scene }));
        }
        _ => return Some(loose(ui, room, order, held.unwrap_or(order))),
    };
    scene.travel = Travel::Deliberate;
    Some((above, scene))
}
