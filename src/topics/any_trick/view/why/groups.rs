//! One case of a trick, step by step, with its cards in the colours of their groups.

use super::chart::{self, RowEnding, StepChart, StepRow};
use crate::figures::written_trick::table;
use crate::page::prelude::*;
use crate::trick::{PileIndex, StopVisit, TrickPrinciple, TrickReason, WatchedTrick};

#[derive(Default)]
pub struct GroupChart {
    /// A position among the visits.
    chosen: usize,
    is_newly_chosen: bool,
    table: CardTable<PileIndex>,
}

/// A few groups differ in lightness as well as in hue. Many go once round the hues, as a circle of cards does.
fn colour(group: u8, groups: usize) -> Color32 {
    const FEW: [[u8; 3]; 6] =
        [[255, 196, 61], [86, 180, 233], [240, 128, 190], [240, 240, 230], [245, 130, 70], [170, 150, 255]];
    match FEW.get(usize::from(group)).filter(|_| groups <= FEW.len()) {
        Some(&[red, green, blue]) => Color32::from_rgb(red, green, blue),
        None => egui::ecolor::HsvaGamma { h: f32::from(group) / groups as f32, s: 0.55, v: 1.0, a: 1.0 }.into(),
    }
}

impl GroupChart {
    pub fn choose(&mut self, visit: usize) {
        (self.chosen, self.is_newly_chosen) = (visit, true);
    }

    pub fn buttons(&mut self, ui: &mut Ui, visits: usize) {
        if Button::primary("Later step").key(Key::ArrowRight).enabled(self.chosen + 1 < visits).pressed(ui) {
            self.choose(self.chosen + 1);
        }
        if Button::new("Earlier step").key(Key::ArrowLeft).enabled(self.chosen > 0).pressed(ui) {
            self.choose(self.chosen - 1);
        }
    }

    /// `lost` is the visit at which this case loses the pattern.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        watched: &WatchedTrick,
        reason: &TrickReason,
        case: &[StopVisit],
        lost: Option<usize>,
    ) {
        let (trick, count) = (&watched.trick, reason.colouring.group_count());
        self.chosen = self.chosen.min(case.len() - 1);
        let groups = |visit: usize| reason.colouring.groups(trick, case, &case[visit].tableau);
        let sizes = |visit: usize| (0..trick.piles.len()).map(move |pile| case[visit].tableau.size(pile));
        let words = |visit: usize| {
            let (stop, step) = (case[visit].stop, quote(&watched.step_before(case[visit].stop)));
            let when = if stop == 0 { say!(at_the_start).to_owned() } else { say!(after_step, step) };
            match &reason.facts[stop] {
                _ if lost == Some(visit) => say!(is_lost_here, when),
                Some(fact) => say!(in_every_case, when, fact),
                None => say!(nothing_is_claimed, when),
            }
        };
        let row = |visit: usize| StepRow {
            step: watched.step_before(case[visit].stop),
            sizes: sizes(visit).collect(),
            remark: if lost == Some(visit) { say!(lost_here).to_owned() } else { String::new() },
            mark: match reason.facts[case[visit].stop] {
                _ if lost == Some(visit) => RowEnding::Icon(Icon::Close, Tone::Bad),
                Some(_) => RowEnding::Icon(Icon::Tick, Tone::Good),
                None => RowEnding::None,
            },
            spoken: words(visit),
        };
        let groups_of_row = std::cell::RefCell::new((usize::MAX, Vec::new()));
        let cell = |ui: &Ui, visit: usize, (pile, index): chart::ChartPlace, cell: Rect| {
            let (card, mut known) = (case[visit].tableau.pile(pile)[index], groups_of_row.borrow_mut());
            if known.0 != visit {
                *known = (visit, groups(visit));
            }
            paint_card(ui, cell, known.1[card.card()].map(|group| (group, count)), card.is_up());
            if reason.principle == TrickPrinciple::Gilbreath && index > 0 && index % count == 0 {
                let (x, felt) = (cell.left() - (cell.width() * 0.1).min(2.0), &palette(ui.ctx()).table);
                ui.painter().vline(x, cell.y_range().expand(cell.height() * 0.12), (2.0, felt.text()));
            }
        };

        let size = if Look::of(ui.ctx()).lecture { 20.0 } else { fonts::CONTROL };
        let (above, cards) = room.split_top_bottom_at_y(room.bottom() - (room.height() * 0.3).min(220.0));
        let (above, foot) = above.split_top_bottom_at_y(above.bottom() - size * 4.4);
        let chart = StepChart {
            trick,
            rows: case.len(),
            width: (0..case.len()).map(|visit| chart::width(trick, sizes(visit))).max().unwrap_or(1),
            longest_remark: lost.map_or(0, |_| say!(lost_here).chars().count()),
            chosen: Some((self.chosen, std::mem::take(&mut self.is_newly_chosen))),
        };
        let pressed = chart.show(&mut stage::part(ui, "chart", above), row, cell).filter(|it| it.is_pressed);
        let chosen = pressed.map_or(self.chosen, |it| it.row);
        widgets::update(ui, &mut self.chosen, chosen);
        chart::read_out(ui, foot.with_min_y(foot.top() + 0.6 * size), size, &words(chosen));

        let (mut scene, groups) = (table::tidy_scene(cards, trick, &case[chosen].tableau), groups(chosen));
        table::see_through(&mut scene, !reason.principle.is_about_facing());
        for card in scene.cards_mut() {
            card.tint = groups[card.id.0].map(|group| colour(group, count));
            card.badge = groups[card.id.0].map(|group| ((group + 1).to_string(), Tone::Plain));
        }
        self.table.show_only(ui, cards, &scene);
    }
}

/// With its group and the number of groups. A card that is face up has a triangle.
fn paint_card(ui: &Ui, cell: Rect, group: Option<(u8, usize)>, is_up: bool) {
    let (felt, radius) = (&palette(ui.ctx()).table, cell.width() / 8.0);
    let fill = group.map_or(felt.wash(Tone::Plain, 0.22), |(group, count)| colour(group, count));
    let ink = Color32::from_gray(20);
    ui.painter().rect_filled(cell, radius, fill);
    if is_up {
        let (middle, half) = (cell.center().x, (cell.width() * 0.42).min(cell.height() * 0.3));
        let corners = [
            pos2(middle, cell.top() + 1.0),
            pos2(middle + half, cell.top() + 1.0 + half),
            pos2(middle - half, cell.top() + 1.0 + half),
        ];
        ui.painter().add(egui::Shape::convex_polygon(
            corners.to_vec(),
            if group.is_some() { ink } else { felt.text() },
            Stroke::NONE,
        ));
    }
    if let Some((group, count)) = group {
        let size = (cell.width() * if count > 9 { 0.75 } else { 1.2 }).min(cell.height() * 0.65).floor();
        if size >= 8.0 {
            ui.painter().text(cell.center_bottom(), Align2::CENTER_BOTTOM, group + 1, fonts::regular(size), ink);
        }
    }
}
