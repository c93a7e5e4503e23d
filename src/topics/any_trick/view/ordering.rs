//! The table while a trick has a `find the order` line: the listed cards, which can be locked, and the order that works.

use super::finding;
use crate::figures::odds::{ProofResult, TrickJudge};
use crate::figures::written_trick::table;
use crate::page::prelude::*;
use crate::topics::any_trick::model::draft::{Move, TrickDraft};
use crate::trick::{Found, PACKET, PileIndex, Tableau, Trick, WantedOrder, writing};
use crate::ui::card_table::UNIT;

/// In card widths.
const STICKING_UP: f32 = 0.22;
/// In points.
const ROOM_TO_STICK_UP: f32 = 18.0;

#[derive(SmartDefault)]
pub struct OrderTables {
    listed: CardTable<PileIndex>,
    #[default(CardTable::named("second card table"))]
    found: CardTable<PileIndex>,
}

impl OrderTables {
    /// `trick` is what the text on the `desk` reads as.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut PageContext,
        desk: &mut Desk<TrickDraft>,
        (trick, wanted): (&Trick, &WantedOrder),
        judge: &mut TrickJudge,
    ) {
        let text = desk.state().text.clone();
        let judged = judge.verdict(cx, &text);
        let found = judged.as_deref().and_then(finding::found_in);
        let room = desk.prompt(ui, cx, &progress(judged.as_deref(), judge.is_stopped(), wanted));
        let (upper, lower) = table::room_above_tools(ui, cx, "order", room).split_top_bottom_at_fraction(0.5);

        let scene = row(upper, trick, "Listed order", &Vec::from_iter(0..trick.cards.len()), wanted);
        let locking =
            |locked: &[usize]| Move::edit(&text, &writing::replaced(&text, wanted.line, &[trick.order_line(locked)]));
        let mut edit = None;
        if let Some(Gesture::Tap(spot)) = self.listed.show(ui, upper, &scene, &|_| Ok(())).gesture {
            let is_locked = |place: &usize| wanted.locked.contains(place) != (*place == spot.index);
            edit = Some(locking(&Vec::from_iter((0..trick.cards.len()).filter(is_locked))));
        }
        if let Some(Found::Order(order)) = found {
            self.found.show_only(ui, lower, &row(lower, trick, "Found order", order, wanted));
        }
        table::toolbar(ui, cx, "order", room, |ui| {
            if Button::new("Unlock all").enabled(!wanted.locked.is_empty()).pressed(ui) {
                edit = Some(locking(&[]));
            }
            if Button::new("Keep the listed order").pressed(ui) {
                edit = Some(Move::edit(&text, &writing::replaced(&text, wanted.line, &[])));
            }
            edit = found.and_then(|found| finding::offer_to_use(ui, (&text, trick), found)).or(edit.take());
        });
        if let Some(edit) = edit {
            desk.play(vec![edit]);
            desk.track().catch_up();
            ui.ctx().request_repaint();
        }
    }
}

fn progress(judged: Option<&ProofResult>, is_stopped: bool, wanted: &WantedOrder) -> String {
    let news = match judged.map(finding::found_in) {
        None if is_stopped => say!(order_stopped),
        None => say!(order_awaited),
        Some(None) => return say!(order_has_mistake).to_owned(),
        Some(Some(Found::Order(_))) => say!(order_found),
        Some(Some(Found::Nothing)) if wanted.locked.is_empty() => return say!(no_order).to_owned(),
        Some(Some(Found::Nothing)) => return say!(no_order_with_locks).to_owned(),
        Some(Some(_)) => say!(order_not_settled),
    };
    format!("{news} {}", say!(choose_to_lock))
}

/// The cards from these positions of the `cards` line, face up.
fn row(room: Rect, trick: &Trick, name: &str, order: &[usize], wanted: &WantedOrder) -> Scene<PileIndex> {
    let mut named = trick.clone();
    named.piles[PACKET] = name.to_owned();
    let mut scene = table::tidy_scene(room.with_max_y(room.bottom() - ROOM_TO_STICK_UP), &named, &Tableau::laid(trick));
    scene.size = room.size() / UNIT;
    for pile in &mut scene.piles {
        (pile.grip, pile.mat) = (Grip::Any, None);
        let Layout::Places(places) = &mut pile.layout else { continue };
        // A locked card sticks up, so that the next line of cards does not cover its padlock.
        for (place, _) in places.iter_mut().zip(order).filter(|(_, listed)| !wanted.locked.contains(listed)) {
            place.at.y += STICKING_UP * place.width;
        }
    }
    for (card, &place) in scene.cards_mut().zip(order) {
        let locked = wanted.locked.contains(&place);
        *card = CardView {
            locked,
            ring: locked.then_some(Tone::Gold),
            ..CardView::new(CardId(place), trick.cards[place], true)
        };
    }
    scene
}
