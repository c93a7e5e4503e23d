//! Every place where a noted card can be after each step, shaded by its chance, with a formula if there is one.

use std::sync::Arc;

use super::chart::{self, ChartPlace, RowEnding, StepChart, StepRow};
use crate::page::prelude::*;
use crate::platform::{Job, JobKind, Worker};
use crate::topics::any_trick::telling;
use crate::trick::{Note, SpectatorPick, Trick, WatchedTrick, Whereabouts};

type FollowedCard = (Arc<str>, Note);
/// The rows, and whether they go to the end.
type PlaceRows = (Vec<Whereabouts>, bool);

#[derive(SmartDefault)]
pub struct PlaceChart {
    #[default(Job::of::<WhereaboutsJob>())]
    job: Job<FollowedCard, PlaceRows>,
    known: Option<(FollowedCard, PlaceRows)>,
    /// For each row, where the card is in the case with these picks.
    dots: Option<(Vec<SpectatorPick>, Vec<Option<ChartPlace>>)>,
    /// The row and the place that were last pointed at.
    pointed: Option<(usize, Option<ChartPlace>)>,
}

pub struct WhereaboutsJob;

impl JobKind for WhereaboutsJob {
    type Question = FollowedCard;
    type Answer = PlaceRows;

    fn work((text, note): &Self::Question, worker: &Worker<Self::Answer>) {
        let chart = text.parse::<Trick>().map(|trick| {
            let (allowed, watched) = (trick.time_allowed(), WatchedTrick::of(&trick));
            Whereabouts::of(&watched.trick, *note, &|| worker.is_cancelled() || worker.elapsed() > allowed)
        });
        if !worker.is_cancelled() {
            worker.answer(chart.unwrap_or_default());
        }
    }
}

impl PlaceChart {
    /// `watched` is what the text reads as, and `remarks` has one for each of its stops, or none at all.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut PageContext,
        (followed, watched): (FollowedCard, &WatchedTrick),
        picks: &[SpectatorPick],
        remarks: &[Option<String>],
    ) {
        let (trick, note) = (&watched.trick, followed.1);
        if self.known.as_ref().is_none_or(|known| known.0 != followed) {
            (self.dots, self.pointed) = (None, None);
        }
        let (known, name) = (self.job.keep_up(&cx.jobs, followed, &mut self.known), quote(&trick.notes[note]));
        let words = match known.map(|(rows, is_whole)| (rows.last(), is_whole)) {
            None => say!(following).to_owned(),
            Some((Some(last), true)) => say!(can_end_in, name, places = counted(last.places.len(), "position")),
            Some(_) => say!(chart_ends_early).to_owned(),
        };
        let room = cx.prompt(ui, &words, Tone::Plain);
        let Some((rows, is_whole)) = known.filter(|known| !known.0.is_empty()) else { return };
        self.dots.take_if(|dots| dots.0 != picks);
        let (_, dots) =
            self.dots.get_or_insert_with(|| (picks.to_vec(), Whereabouts::in_case(rows, trick, note, picks)));
        let stops = if remarks.is_empty() { Vec::new() } else { watched.stops_of_rows(rows) };
        let remark =
            |at: usize| remarks[stops.get(at).copied()??].as_ref().filter(|_| *is_whole || at + 1 < rows.len());

        let row = |at: usize| {
            let row = &rows[at];
            let place = |(&(pile, index), &chance): (&ChartPlace, &f64)| {
                format!("{} of {} ({})", index + 1, trick.piles[pile], in_percent(chance, row))
            };
            let (step, places) = (step_of(watched, row), listed(row.places.iter().map(place)));
            let formula = remark(at).map_or(String::new(), |formula| format!(". {}", say!(position_is, formula)));
            StepRow {
                spoken: format!("After {step}: {places}{formula}"),
                step,
                sizes: row.sizes.clone(),
                remark: remark(at).cloned().unwrap_or_default(),
                mark: RowEnding::Count(row.places.len()),
            }
        };
        let greatest = |row: &Whereabouts| row.places.values().copied().fold(f64::MIN_POSITIVE, f64::max);
        let cell = |ui: &Ui, at: usize, place: ChartPlace, cell: Rect| {
            let felt = &palette(ui.ctx()).table;
            paint_place(ui, cell, rows[at].places.get(&place).map(|chance| chance / greatest(&rows[at])));
            if dots[at] == Some(place) {
                ui.painter().circle(cell.center(), (cell.width() * 0.3).clamp(2.0, 6.0), felt.fill, (1.0, felt.text()));
            }
            if self.pointed == Some((at, Some(place))) {
                ui.painter().rect_stroke(cell, 1.0, (1.5, felt.text()), StrokeKind::Outside);
            }
        };

        let look = Look::of(ui.ctx());
        let (size, has_readout) = (if look.lecture { 20.0 } else { fonts::CONTROL }, !look.paper && !look.lecture);
        let (above, foot) = room.split_top_bottom_at_y(room.bottom() - size * if has_readout { 4.8 } else { 1.8 });
        let chart = StepChart {
            trick,
            rows: rows.len(),
            width: rows.iter().map(|row| chart::width(trick, row.sizes.iter().copied())).max().unwrap_or(1),
            longest_remark: remarks.iter().flatten().map(|it| it.chars().count()).max().unwrap_or(0),
            chosen: None,
        };
        let pointed = chart.show(&mut stage::part(ui, "chart", above), row, cell).map(|it| (it.row, it.place));
        let pointed = pointed.or(self.pointed);
        widgets::update(ui, &mut self.pointed, pointed);
        paint_scale(ui, foot.with_min_y(foot.top() + 0.5 * size).with_max_y(foot.top() + 1.8 * size));
        if has_readout {
            let words = pointed.map(|(at, place)| {
                let formula = remark(at).map(|formula| say!(position_is, formula));
                let chance = place.map(|place| chance_in_words(watched, &rows[at], place));
                chance.into_iter().chain(formula).collect::<Vec<_>>().join(" ")
            });
            let words = words.filter(|it| !it.is_empty()).unwrap_or_else(|| say!(choose_a_position).to_owned());
            chart::read_out(ui, foot.with_min_y(foot.top() + 2.1 * size), size, &words);
        }
    }
}

/// A card that no line notes is followed from the `cards` line.
fn step_of(watched: &WatchedTrick, row: &Whereabouts) -> String {
    let is_start = watched.stops.first().is_some_and(|first| row.step < first.at);
    if is_start { watched.step_before(0) } else { watched.trick.line(row.line).to_owned() }
}

fn chance_in_words(watched: &WatchedTrick, row: &Whereabouts, (pile, index): ChartPlace) -> String {
    let (step, position, chance) = (quote(&step_of(watched, row)), index + 1, row.places.get(&(pile, index)));
    let pile = telling::pile(&watched.trick, pile);
    match chance {
        Some(&chance) => say!(chance_of_place, step, position, pile, chance = in_percent(chance, row)),
        None => say!(impossible_place, step, position, pile),
    }
}

/// It never rounds to 0% or 100%.
fn in_percent(chance: f64, row: &Whereabouts) -> String {
    let percent = 100.0 * chance;
    match percent {
        ..0.001 => "less than 0.001%".to_owned(),
        99.9.. if row.places.len() > 1 => "more than 99.9%".to_owned(),
        _ => {
            let places = (2.0 - percent.log10().floor()).clamp(1.0, 4.0) as usize;
            format!("{percent:.places$}").trim_end_matches('0').trim_end_matches('.').to_owned() + "%"
        }
    }
}

/// `share` is its chance over the greatest of its row, or None if the card cannot be there.
fn paint_place(ui: &Ui, cell: Rect, share: Option<f64>) {
    let (felt, radius) = (&palette(ui.ctx()).table, cell.width() / 8.0);
    let Some(share) = share else {
        ui.painter().rect_filled(cell, radius, felt.wash(Tone::Plain, 0.1));
        return;
    };
    ui.painter().rect_filled(cell, radius, felt.wash(Tone::Gold, 0.2 + 0.8 * share as f32));
    let line = cell.with_min_y(cell.bottom() - (0.1 * cell.height()).max(2.5));
    ui.painter().rect_filled(line, radius.min(1.0), felt.ink(Tone::Gold));
}

/// What the shades mean, from the left of a strip.
fn paint_scale(ui: &Ui, strip: Rect) {
    let (felt, size) = (&palette(ui.ctx()).table, (0.7 * strip.height()).min(strip.width() / 32.0).round());
    let parts: [(&[Option<f64>], &str); 3] = [
        (&[None], say!(scale_impossible)),
        (&[], say!(scale_least)),
        (&[Some(0.0), Some(0.25), Some(0.5), Some(0.75), Some(1.0)], say!(scale_most)),
    ];
    let mut x = strip.left();
    for (shades, words) in parts {
        for &share in shades {
            paint_place(ui, Rect::from_x_y_ranges(x..=x + 0.8 * size, strip.y_range()), share);
            x += size;
        }
        let (at, ink) = (pos2(x + 0.2 * size, strip.center().y), felt.ink(Tone::Quiet));
        x = ui.painter().text(at, Align2::LEFT_CENTER, words, fonts::regular(size), ink).right();
        x += if shades.is_empty() { 0.4 * size } else { 1.5 * size };
    }
}
