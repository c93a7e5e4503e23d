//! Every hand of three, joined to its row.

use super::{Numbering, first_choice};

use super::{card, words};
use crate::figures;
use crate::figures::{roles::RolePile, roles::scene::LineOfPlaces};
use crate::math::big_deck::Deal;
use crate::page::prelude::*;
use crate::topics::big_deck::model::{Spotlight, every_three};

static LESSON: Lesson = Lesson::new(include_str!("../lessons/sections.md"));

pub struct Matching {
    pub desk: Desk<Spotlight>,
    /// In the order of their hands, and in the order of their rows.
    by_hand: Vec<Deal>,
    by_row: Vec<Deal>,
    pub first: Numbering,
    table: CardTable<RolePile>,
}

impl Default for Matching {
    fn default() -> Self {
        let (by_hand, mut by_row) = (every_three(), every_three());
        by_row.sort_by(|a, b| a.shown().cmp(b.shown()));
        by_row.dedup_by(|a, b| a.shown() == b.shown());
        Self {
            desk: Desk::new(Deal::known(&[1, 4, 6])),
            first: Numbering::default(),
            by_hand,
            by_row,
            table: CardTable::default(),
        }
    }
}

impl Matching {
    fn neighbour(&self, step: isize) -> Deal {
        let at = self.by_hand.iter().position(|deal| *deal == self.desk.state().0).unwrap_or(0);
        self.by_hand[(at as isize + step).rem_euclid(self.by_hand.len() as isize) as usize].clone()
    }

    /// Returns the hand under the pointer, and whether it was clicked.
    fn graph(&self, ui: &Ui, rect: Rect) -> Option<(Deal, bool)> {
        let (painter, felt) = (ui.painter(), &palette(ui.ctx()).table);
        let title = format!("{} hands, each joined to one of the {} rows", self.by_hand.len(), self.by_row.len());
        let room = figures::titled(
            ui,
            rect,
            &title,
            "a line joins each hand to its row, and the arrow keys choose another hand",
        );
        let response =
            widgets::area(ui, room, ui.scope_id().with("matching"), Sense::click(), Role::List, "The matching")
                .on_hover_cursor(CursorIcon::PointingHand);
        widgets::focus_ring(ui, &response);
        let pitch = room.width() / self.by_hand.len() as f32;
        // Where the numbers would touch, only those of the chosen hand and its rows are written.
        let is_crowded = pitch < 9.0;
        let size = if is_crowded { 12.0 } else { (pitch * 1.1).clamp(10.0, 18.0).floor() };
        let (top, bottom) = (room.top() + 3.5 * size + 4.0, room.bottom() - 2.4 * size - 4.0);
        let pointed = response.hover_pos().and_then(|at| {
            let list = if at.y < (top + bottom) / 2.0 { &self.by_hand } else { &self.by_row };
            list.get(((at.x - room.left()) / pitch) as usize)
        });
        let lit = pointed.unwrap_or(&self.desk.shown().0);
        let x = |list: &[Deal], deal: &Deal| {
            room.left() + pitch * (list.iter().take_while(|it| *it != deal).count() as f32 + 0.5)
        };
        let join = |hand: &Deal, row: &Deal, stroke: Stroke| {
            painter.line_segment([pos2(x(&self.by_hand, hand), top), pos2(x(&self.by_row, row), bottom)], stroke)
        };
        let could_show = |row: &Deal| row.shown().iter().all(|card| lit.hand().contains(card));
        for deal in &self.by_hand {
            join(deal, deal, Stroke::new(1.0, felt.text().gamma_multiply(0.4)));
            let row_tone = if could_show(deal) { Tone::Left } else { Tone::Quiet };
            for (list, numbers, y, anchor, tone) in [
                (
                    &self.by_hand,
                    deal.counted_from(self.first.now).hand(),
                    top - 4.0,
                    Align2::CENTER_BOTTOM,
                    Tone::Quiet,
                ),
                (
                    &self.by_row,
                    deal.counted_from(self.first.now).shown().to_vec(),
                    bottom + 4.0,
                    Align2::CENTER_TOP,
                    row_tone,
                ),
            ] {
                let tone = if deal == lit { Tone::Gold } else { tone };
                if is_crowded && tone == Tone::Quiet {
                    painter.circle_filled(pos2(x(list, deal), y), 2.0, felt.ink(tone));
                    continue;
                }
                let font = if tone == Tone::Quiet { fonts::regular(size) } else { fonts::bold(size) };
                painter.text(pos2(x(list, deal), y), anchor, words::joined(&numbers, "\n"), font, felt.ink(tone));
            }
        }
        self.by_row
            .iter()
            .filter(|row| could_show(row))
            .for_each(|row| _ = join(lit, row, Stroke::new(1.2, felt.ink(Tone::Left))));
        join(lit, lit, Stroke::new(3.5, felt.ink(Tone::Gold)));
        if response.has_focus() {
            widgets::keep_arrows(ui, response.id, false);
            let arrow =
                [(Key::ArrowLeft, -1), (Key::ArrowRight, 1)].into_iter().find(|&(key, _)| widgets::take_key(ui, key));
            if let Some((_, step)) = arrow {
                return Some((self.neighbour(step), true));
            }
        }
        pointed.map(|deal| (deal.clone(), response.clicked()))
    }
}

impl Page for Matching {
    fn lesson(&mut self, ui: &mut Ui, _: &mut PageContext) {
        let figures = [("hands", self.by_hand.len().to_string()), ("rows", self.by_row.len().to_string())];
        prose::passage(ui, &LESSON, "matching", &figures);
        self.first.wanted = first_choice(ui, self.first.now);
        ui.add_space(12.0);
        prose::passage(ui, &LESSON, "sources", &[]);
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        // The words must be about the cards that are drawn, which follow the pointer.
        let pointed_at = ui.scope_id().with("pointed");
        let pointed: Option<Deal> = ui.data(|data| data.get_temp(pointed_at)).flatten();
        let chosen = pointed.as_ref().unwrap_or(&self.desk.shown().0).counted_from(self.first.now);
        let prompt = say!(hand_is_shown_as, hand = words::list(&chosen.hand()), row = words::list(chosen.shown()));
        let room = self.desk.prompt(ui, cx, &prompt);
        let (above, below) = room.split_top_bottom_at_fraction(0.66);
        let (mut was_pointed, pointed) = (pointed, self.graph(ui, above));
        widgets::update(ui, &mut was_pointed, pointed.as_ref().map(|(deal, _)| deal.clone()));
        ui.data_mut(|data| data.insert_temp(pointed_at, was_pointed));
        let deal = pointed.as_ref().map_or(&self.desk.shown().0, |(deal, _)| deal).counted_from(self.first.now);
        let (mut scene, area) = canvas(below);
        LineOfPlaces::with_hidden(area.translate(vec2(0.0, 0.15)), 3).add_row(
            &mut scene,
            deal.shown().iter().copied().map(card).collect(),
            Some(card(deal.hidden())),
            "Hidden",
        );
        self.table.show_only(ui, below, &scene);
        if let Some((deal, true)) = pointed {
            self.desk.play(vec![deal]);
        }
    }

    fn actions(&mut self, ui: &mut Ui, _: &mut PageContext) -> bool {
        self.desk.button(ui, Button::primary("Next hand"), vec![self.neighbour(1)]);
        self.desk.button(ui, Button::new("Back"), vec![self.neighbour(-1)]);
        false
    }
}
