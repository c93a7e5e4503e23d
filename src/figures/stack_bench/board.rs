//! A stack, the hands that each of its positions can reach, and the chart of its failures.

use super::model::StackDraft;
use crate::figures::showdown::chart;
use crate::math::poker_deal::{CARDS, HAND, Promise, Seat, Split, StackFindings, reach::HandReach};
use crate::page::prelude::*;
use crate::ui::card_table::Camera;

/// From one line of cards to the next, in card widths.
const LINE_PITCH: f32 = CARD_ASPECT + 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StackPile {
    Stack,
    Deck,
}

/// What the bands last showed. It depends on the splits alone, so it is seldom worked out.
#[derive(Default)]
pub struct ReachBands(Option<((Split, Split), HandReach)>);

impl ReachBands {
    fn of(&mut self, promise: &Promise) -> &HandReach {
        self.0.take_if(|(splits, _)| *splits != promise.splits);
        let (_, reach) = self.0.get_or_insert_with(|| (promise.splits, HandReach::of(promise)));
        reach
    }
}

/// Where the parts lie, in the units of `canvas`.
pub struct StackBoard {
    first: Place,
    step: f32,
    per_line: usize,
    bands: Option<Rect>,
    chart: Rect,
}

impl StackBoard {
    pub fn within(area: Rect, has_bands: bool) -> Self {
        // The bands are named in a margin, where the stack's label goes too. Without them it goes above.
        let (left, above, right) = if has_bands { (0.5, 0.1, 0.0) } else { (0.08, 0.34, 0.08) };
        let length = area.width() - left - right;
        let width = (length / (1.0 + 0.29 * (CARDS - 1) as f32)).min(area.height() * 0.2).max(0.1);
        let step = (length - width) / (CARDS - 1) as f32;
        let first = Place::sized(area.min + vec2(left + width / 2.0, above + width * CARD_ASPECT / 2.0), width);
        let top = first.rect().bottom() + 0.08;
        let bands = has_bands.then(|| area.with_min_y(top).with_max_y(top + (area.height() * 0.2).clamp(0.75, 1.2)));
        let chart = area.with_min_y(bands.map_or(top, |bands| bands.bottom()) + 0.04);
        Self { first, step, per_line: CARDS, bands, chart }
    }

    /// For a phone, where a card in one line of 25 is too thin to touch.
    pub fn in_two_lines(area: Rect) -> Self {
        let (per_line, above) = (CARDS.div_ceil(2), 0.26);
        let width = (area.width() / (1.06 * per_line as f32)).clamp(0.1, 0.34);
        let step = (area.width() - width) / (per_line - 1) as f32;
        let first = Place::sized(area.min + vec2(width / 2.0, above + width * CARD_ASPECT / 2.0), width);
        let chart = area.with_min_y(area.top() + above + 2.0 * LINE_PITCH * width);
        Self { first, step, per_line, bands: None, chart }
    }

    /// Returns the stack's pile, which is the scene's first.
    pub fn add_stack<'a>(&self, scene: &'a mut Scene<StackPile>, draft: &StackDraft) -> &'a mut PileView<StackPile> {
        let top_card = self.first.rect();
        let label = match self.bands {
            Some(_) => Mark::label(top_card.left_center() - vec2(0.08, 0.0), Align2::RIGHT_CENTER, "Top"),
            None => Mark::label(top_card.left_top() - vec2(0.0, 0.1), Align2::LEFT_BOTTOM, "↓ Top"),
        };
        scene.marks.push(label.tone(Tone::Quiet));
        let pitch = vec2(self.step, LINE_PITCH * self.first.width);
        let offset = |at: usize| pitch * vec2((at % self.per_line) as f32, (at / self.per_line) as f32);
        let place = |at: usize| Place { at: self.first.at + offset(at), height: at as i32, ..self.first };
        // In two lines the cards are small, and a badge would hide the suit.
        let is_one_line = self.per_line == CARDS;
        let card = |at: usize| CardView {
            badge: is_one_line.then(|| ((at + 1).to_string(), Tone::Quiet)),
            locked: draft.locked[at],
            ..CardView::of(Face::Playing(draft.design.stack.cards()[at]))
        };
        let layout = Layout::Places((0..CARDS).map(place).collect());
        scene.piles.insert(0, PileView::new(StackPile::Stack, "Stack", layout, (0..CARDS).map(card).collect()));
        scene.piles[0].side_by_side = !is_one_line;
        &mut scene.piles[0]
    }

    /// Returns the split whose bar was clicked.
    pub fn show_chart(
        &self,
        ui: &Ui,
        camera: Camera,
        findings: &StackFindings,
        (first, last): (Split, Split),
    ) -> Option<Split> {
        let room = camera.rect(self.chart).shrink2(vec2(8.0, 2.0));
        chart::show(ui, room, &findings.by_split, first..=last).map(|finding| finding.split)
    }

    /// Returns what the position under the pointer can reach.
    pub fn show_bands(&self, ui: &Ui, camera: Camera, known: &mut ReachBands, promise: &Promise) -> Option<String> {
        let bands = camera.rect(self.bands?);
        let reach = known.of(promise);
        let (painter, felt) = (ui.painter(), &palette(ui.ctx()).table);
        let left = camera.rect(self.first.rect()).left();
        let cell = vec2(self.step * camera.card_width, bands.height() / HAND as f32);
        for seat in Seat::all() {
            let top = bands.top() + cell.y * seat.index() as f32;
            let is_promised = promise.kinds[seat.index()].is_some();
            let ink = felt.ink(if is_promised { Tone::Gold } else { Tone::Left });
            let spot = pos2(left - 6.0, top + cell.y / 2.0);
            painter.text(spot, Align2::RIGHT_CENTER, format!("Hand {seat}"), fonts::small(), ink);
            let reached: Vec<usize> = (0..CARDS).filter(|&at| reach.share(seat, at).0 > 0).collect();
            for &at in &reached {
                let (part, whole) = reach.share(seat, at);
                let rect = Rect::from_min_size(pos2(left + cell.x * at as f32, top), cell).shrink(1.5);
                painter.rect_filled(rect, 3.0, ink.gamma_multiply(0.3 + 0.7 * part as f32 / whole as f32));
            }
            let line = Rect::from_min_size(pos2(left, top), vec2(cell.x * CARDS as f32, cell.y));
            let name = format!("Hand {seat} can get positions {}", listed(reached.iter().map(|at| at + 1)));
            widgets::announce(ui, Id::unique(("reach", seat)), line, &name);
        }
        let pointer = ui.interact(bands.with_min_x(left), Id::unique("reach"), Sense::hover()).hover_pos()?;
        let at = ((pointer.x - left) / cell.x) as usize;
        (at < CARDS).then(|| destinations(reach, at))
    }
}

/// The hands that a position, from 0, goes to, and how often.
fn destinations(reach: &HandReach, at: usize) -> String {
    let hands = Seat::all().filter_map(|seat| {
        let (part, whole) = reach.share(seat, at);
        (part > 0).then(|| format!("hand {seat} ({})", percent(part, whole)))
    });
    format!("Card {} can go to {}.", at + 1, listed(hands))
}
