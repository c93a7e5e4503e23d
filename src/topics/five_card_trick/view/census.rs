//! The check of every hand, run in the background and shown as it goes.

use std::time::Duration;

use crate::figures;
use crate::math::five_card::{Census, Convention, HANDS};
use crate::page::prelude::*;
use crate::platform::{BackgroundSearch, SearchEnd, SearchRunner};

pub struct CensusJob;

impl BackgroundSearch for CensusJob {
    type Question = Convention;
    type Progress = Census;
    const PATIENCE: Duration = Duration::MAX;

    fn search(&convention: &Convention, give_up: &dyn Fn() -> bool, report: &dyn Fn(Census)) -> Census {
        Census::take(convention, 1, |census| {
            report(census.clone());
            !give_up()
        })
    }
}

#[derive(Default)]
pub struct CensusTaker {
    /// The convention to check. A lecture's scene asks for it before there is a page to start the work.
    pub wanted: Option<Convention>,
    runner: SearchRunner<CensusJob, Convention>,
}

impl CensusTaker {
    pub fn start(&mut self, convention: Convention) {
        self.runner.forget();
        self.wanted = Some(convention);
    }

    pub fn stop(&mut self) {
        self.runner.forget();
        self.wanted = None;
    }

    /// The count so far, if this is the convention being checked.
    pub fn attend(&mut self, cx: &PageContext, convention: Convention) -> Option<Census> {
        if self.wanted != Some(convention) {
            self.stop();
            return None;
        }
        if self.runner.attend(&convention) == Some(SearchEnd::Interrupted) || self.runner.run().is_none() {
            self.runner.start(&cx.jobs, convention, convention);
        }
        Some(self.runner.progress().cloned().unwrap_or_default())
    }
}

pub fn summary(census: &Census) -> String {
    let (hands, rows) = (grouped(census.hands()), grouped(census.rows()));
    match (census.hands() == HANDS, census.misread, census.by_rows[0]) {
        (false, ..) => say!(checking_of_hands, hands, all = grouped(HANDS)),
        (true, 0, 0) => {
            say!(all_hands_have_row, hands, rows)
        }
        (true, misread, stuck) => {
            say!(hands_have_no_row, stuck = grouped(stuck), misread = grouped(misread))
        }
    }
}

/// A bar for the progress, and under it one for each number of valid rows.
pub fn show(ui: &Ui, room: Rect, census: &Census) {
    let (painter, felt) = (ui.painter(), &palette(ui.ctx()).table);
    let room = room.shrink2(vec2(room.width() * 0.08, room.height() * 0.06));
    let rail = room.with_max_y(room.top() + 12.0);
    if census.hands() < HANDS {
        let done = rail.with_max_x(rail.left() + rail.width() * census.hands() as f32 / HANDS as f32);
        painter.rect_filled(rail, 6.0, felt.wash(Tone::Plain, 0.15));
        painter.rect_filled(done, 6.0, felt.ink(Tone::Gold));
    }
    let counts: Vec<(usize, u64)> =
        census.by_rows.into_iter().enumerate().filter(|&(rows, hands)| rows == 0 || hands > 0).collect();
    let spoken = listed(counts.iter().map(|(rows, hands)| format!("{} hands with {rows}", grouped(*hands))));
    let chart = figures::titled(ui, room.with_min_y(rail.bottom() + 24.0), say!(assistant_has_choice), &spoken);
    let (height, most) =
        ((chart.height() / 7.0).min(60.0), counts.iter().map(|count| count.1).max().unwrap_or(1).max(1));
    let font = fonts::bold((height * 0.4).clamp(fonts::SMALL, 20.0).round());
    for (index, (rows, hands)) in counts.into_iter().enumerate() {
        let (left, y) = (chart.left() + font.size * 5.0, chart.top() + height * (index as f32 + 0.5));
        let right = left + (chart.width() - font.size * 11.0) * hands as f32 / most as f32;
        painter.text(pos2(left - 12.0, y), Align2::RIGHT_CENTER, counted(rows, "row"), font.clone(), felt.text());
        let bar = Rect::from_x_y_ranges(left..=right, y - height * 0.33..=y + height * 0.33);
        painter.rect_filled(bar, 3.0, felt.ink(Tone::Left));
        painter.text(pos2(right + 10.0, y), Align2::LEFT_CENTER, grouped(hands), font.clone(), felt.text());
    }
}
