//! Find every centre: make each order of a period by moving cards, and see its mark on the axis ticked off.

use std::sync::Arc;

use super::plan::MapLayout;
use super::set::SetViewer;
use super::words::{self, TEXTS};
use super::{Selection, cards, map};
use crate::course::pages::{AnswerVerdict, Answering, Turn, Variation, Varied};
use crate::course::{AnswerSoFar, ExerciseRound};
use crate::figures::riffling::model::ShufflePile;
use crate::figures::{self, row};
use crate::math::order::Order;
use crate::math::quadratic::{Centre, ListedCentre, centres};
use crate::page::prelude::*;
use crate::topics::quadratic_map::exercises::{self, FIND_EVERY_CENTRE};
use crate::topics::quadratic_map::model::{Bridge, BridgePick, Crossing, is_of_a_centre};

/// The plots show fewer places than this.
const DIGITS: usize = 15;

struct CentresToFind {
    /// It is out of sight here. An answer's picks are the finds, by their numbers in it, and its layout is the row.
    line_up: Vec<Order>,
    marks: Arc<[ListedCentre]>,
    table: CardTable<ShufflePile>,
    set: SetViewer,
    /// The order that the card in the hand would make.
    preview: Option<Order>,
    /// A c that the user is looking at. The cards do not follow it, or there would be nothing to find.
    probe: Option<BridgePick>,
    /// Once the exercise is over, the cards can still be moved, but that is no part of the answer.
    afterwards: Option<Order>,
    solved: Option<Arc<Centre>>,
    /// How many had been found when a hint was asked for. The hint lasts until the next find.
    hinted: Option<usize>,
}

pub fn vary(round: &ExerciseRound, (): &()) -> Varied<()> {
    if round.kind != FIND_EVERY_CENTRE {
        return None;
    }
    let line_up = exercises::line_up(&mut round.dice(), round.level);
    let marks: Arc<[ListedCentre]> = centres(line_up[0].count()).expect("these periods are small").into();
    let mut set = SetViewer::new();
    set.show_between(marks[0].c(), marks[marks.len() - 1].c());
    let exercise = exercises::find_every_centre(&line_up);
    let table = CardTable::default();
    let finding = CentresToFind {
        line_up,
        marks,
        table,
        set,
        preview: None,
        probe: None,
        afterwards: None,
        solved: None,
        hinted: None,
    };
    Some((exercise, Box::new(finding)))
}

pub fn answer_of(line_up: &[Order], found: &[Order], row: &Order) -> AnswerSoFar {
    let number = |order: &Order| line_up.iter().position(|listed| listed == order).map(|at| at + 1);
    AnswerSoFar { picks: found.iter().filter_map(number).collect(), layout: row.values().collect() }
}

impl CentresToFind {
    fn period(&self) -> usize {
        self.line_up[0].count()
    }

    fn found(&self, answering: &Answering) -> Vec<Order> {
        let picked = answering.answer().picks.iter().filter_map(|&number| self.line_up.get(number.checked_sub(1)?));
        picked.filter(|order| is_of_a_centre(order)).cloned().collect()
    }

    fn row(&self, answering: &Answering) -> Order {
        let laid = || Order::new(&answering.answer().layout).ok().filter(|order| order.count() == self.period());
        self.afterwards.clone().or_else(laid).unwrap_or_else(|| Order::sorted(self.period()))
    }

    /// The last find ends the answer.
    fn lay(&mut self, answering: &mut Answering, row: Order) {
        let is_centre = is_of_a_centre(&row);
        if is_centre {
            self.probe = None;
        }
        if answering.is_over() {
            self.afterwards = Some(row);
            return;
        }
        let mut found = self.found(answering);
        if is_centre && !found.contains(&row) {
            found.push(row.clone());
        }
        answering.lay(answer_of(&self.line_up, &found, &row));
        if found.len() == self.marks.len() {
            answering.check();
        }
    }

    /// First the method, and after that half of an order, which leaves something to do.
    fn hint(&self, answering: &Answering, found: &[Order]) -> Option<String> {
        self.hinted.filter(|&count| count == found.len())?;
        if answering.hints() == 1 {
            return Some(say!(how_to_find).to_owned());
        }
        let lacking = self.marks.iter().map(ListedCentre::order).find(|order| !found.contains(order))?;
        let start = words::opening(lacking.values().map(|card| card.to_string()), self.period().div_ceil(2), " ");
        Some(say!(one_that_you_lack, start))
    }

    fn selection(&mut self, pick: &BridgePick, found: &[Order]) -> Selection {
        let order = pick.centre_order();
        if let Some(order) = order
            && self.solved.as_ref().is_none_or(|centre| centre.order() != *order)
        {
            self.solved = Centre::of(order, DIGITS).ok().map(Arc::new);
        }
        Selection {
            bridge: Bridge::start(pick),
            centre: order.and(self.solved.clone()),
            marks: Some(self.marks.clone()),
            found: found.to_vec(),
        }
    }

    /// `held` is the row that a card in the hand was lifted from. Returns the order that a finished gesture makes.
    fn cards(&mut self, ui: &mut Ui, room: Rect, shown: &Order, held: &Order) -> Option<Order> {
        let (room, scene) = cards::loose(ui, room, shown, held);
        let outcome = self.table.show(ui, room, &scene, &|gesture| gesture.rearrangement().map(drop));
        widgets::update(ui, &mut self.preview, row::previewed(held, outcome.preview));
        row::previewed(held, outcome.gesture)
    }

    /// The map follows the cards, unless the user is looking at another c.
    fn map(&mut self, ui: &mut Ui, cx: &PageContext, rooms: &FindingRooms, row: &Order, found: &[Order]) {
        let pick = self.probe.clone().unwrap_or_else(|| BridgePick::Order(row.clone()));
        let mut selection = self.selection(&pick, found);
        if self.probe.is_some() {
            selection.bridge.crossing = Crossing::Ranks;
        }
        let mut layout = match (self.set.enlarged, rooms.is_stacked) {
            (true, _) => MapLayout::enlarged(rooms.map),
            (false, true) => MapLayout::narrow(rooms.map),
            (false, false) => MapLayout::column(rooms.map),
        };
        if is_of_a_centre(row) && !rooms.is_stacked {
            layout.beside = rooms.ring;
        } else {
            figures::cycles(ui, rooms.ring.shrink(6.0), row);
        }
        if let Some((pick, _)) = map::figures(ui, cx, &mut self.set, &layout, &selection) {
            widgets::update(ui, &mut self.probe, Some(pick));
        }
    }
}

struct FindingRooms {
    cards: Rect,
    /// For the cycles of the row, or the cobweb of its centre.
    ring: Rect,
    map: Rect,
    is_stacked: bool,
}

impl FindingRooms {
    fn of(room: Rect) -> Self {
        let is_stacked = room.width() < 600.0;
        let (own, map) = if is_stacked {
            room.split_top_bottom_at_y(room.top() + (room.height() * 0.42).round())
        } else {
            room.split_left_right_at_x(room.left() + (room.width() * 0.48).round())
        };
        let (cards, ring) = if is_stacked {
            own.with_max_y(own.bottom() - 8.0).split_left_right_at_fraction(0.68)
        } else {
            let (cards, ring) = own.with_max_x(own.right() - 16.0).split_top_bottom_at_fraction(0.48);
            (cards, ring.with_min_y(ring.top() + 24.0))
        };
        Self { cards, ring, map, is_stacked }
    }
}

fn prompt(answering: &Answering, row: &Order) -> (String, Tone) {
    match &answering.verdict {
        Some(AnswerVerdict::Right) => (say!(that_is_all_of_them).to_owned(), Tone::Good),
        Some(AnswerVerdict::Shown) => (say!(these_are_the_orders).to_owned(), Tone::Plain),
        _ if row.first_hole().is_some() => (say!(this_order_has_hole).to_owned(), Tone::Plain),
        _ if row.is_single_cycle() => (say!(this_is_one_now).to_owned(), Tone::Good),
        _ => (say!(no_hole_but_cycles, cycles = row.cycles().len()), Tone::Plain),
    }
}

impl Variation<()> for CentresToFind {
    fn column(&mut self, ui: &mut Ui, turn: &mut Turn<()>) {
        turn.level_choice(ui);
        let found = self.found(turn.answering);
        let all = self.marks.len();
        let figures = [("period", self.period().to_string()), ("all", all.to_string())];
        prose::show(ui, &TEXTS.step("finding").text(&figures));
        let list: String =
            found.iter().map(|order| format!("`{}`{WIDE_SPACE} ", order.to_string().replace(' ', ""))).collect();
        let tone = if turn.answering.verdict == Some(AnswerVerdict::Right) { Tone::Good } else { Tone::Quiet };
        let count = match turn.answering.verdict {
            Some(AnswerVerdict::Shown) => say!(here_are_all, all),
            _ => say!(found_so_far, found = found.len(), all),
        };
        prose::note(ui, tone, &format!("{count}\n\n{list}"));
        if turn.answering.is_over() {
            let numbered = (1..).zip(&self.line_up).map(|(number, order)| format!("**{number}**\u{A0}`{order}`"));
            prose::aside(ui, &say!(solution_uses_list, list = listed(numbered)));
            turn.answering.remarks(ui);
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext, turn: &mut Turn<()>) {
        let held = self.row(turn.answering);
        let shown = self.preview.clone().unwrap_or_else(|| held.clone());
        let found = self.found(turn.answering);
        let (line, tone) =
            self.hint(turn.answering, &found).map_or_else(|| prompt(turn.answering, &held), |hint| (hint, Tone::Gold));
        let rooms = FindingRooms::of(turn.answering.prompt(ui, cx, Some((line, tone))));
        let made = self.cards(ui, rooms.cards, &shown, &held);
        self.map(ui, cx, &rooms, &shown, &found);
        if let Some(row) = made {
            self.lay(turn.answering, row);
            ui.ctx().request_repaint();
        }
    }

    fn buttons(&mut self, ui: &mut Ui, turn: &mut Turn<()>) {
        let sorted = Order::sorted(self.period());
        if Button::new("Sort the cards").enabled(self.row(turn.answering) != sorted).pressed(ui) {
            self.lay(turn.answering, sorted);
        }
        if Button::new("Hint").key(Key::H).pressed(ui) {
            self.hinted = Some(self.found(turn.answering).len());
            turn.answering.take_hint();
        }
        if Button::new("Show me").pressed(ui) {
            turn.answering.show_the_answer();
        }
    }
}
