//! The table while a trick has a `find the order` line: the listed cards, which can be locked, and the order that works.

use super::finding;
use crate::figures::odds::{ProofResult, TrickJudge};
use crate::figures::written_trick::table;
use crate::page::prelude::*;
use crate::topics::any_trick::model::draft::{Move, TrickDraft};
use crate::topics::any_trick::model::played::PlayedTrick;
use crate::trick::{Found, PACKET, PileIndex, Tableau, Trick, WantedOrder, writing};
use crate::ui::card_table::UNIT;

/// In card widths. Each line of cards is so much lower than usual, so as not to cover the padlocks of the one before.
const ROOM_FOR_PADLOCKS: f32 = 0.24;

#[derive(SmartDefault)]
pub struct OrderTables {
    listed: CardTable<PileIndex>,
    #[default(CardTable::named("second card table"))]
    found: CardTable<PileIndex>,
}

impl OrderTables {
    /// `played` follows the `desk`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut PageContext,
        desk: &mut Desk<TrickDraft>,
        (played, wanted): (&PlayedTrick, &WantedOrder),
        judge: &mut TrickJudge,
    ) {
        let (text, trick) = (desk.state().text.clone(), &*played.trick);
        let judged = judge.verdict(cx, &played.chosen);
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
    let laid = |spare: f32| table::tidy_scene(room.with_max_y(room.bottom() - spare), &named, &Tableau::laid(trick));
    let mut scene = laid(spread_lines(&mut laid(0.0)) * UNIT);
    spread_lines(&mut scene);
    scene.size = room.size() / UNIT;
    for pile in &mut scene.piles {
        (pile.grip, pile.mat) = (Grip::Any, None);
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

/// Returns how much lower the last line then is.
fn spread_lines(scene: &mut Scene<PileIndex>) -> f32 {
    let Some(Layout::Places(places)) = scene.piles.first_mut().map(|pile| &mut pile.layout) else { return 0.0 };
    let mut lower = -ROOM_FOR_PADLOCKS * places[0].width;
    for line in places.chunk_by_mut(|a, b| a.at.x < b.at.x) {
        lower += ROOM_FOR_PADLOCKS * line[0].width;
        line.iter_mut().for_each(|place| place.at.y += lower);
    }
    lower
}
