//! The share of riffles that fail, as one bar for each split.

use std::ops::RangeInclusive;

use crate::figures;
use crate::math::poker_deal::{Finding, Split};
use crate::page::prelude::*;

/// Returns the finding whose bar was clicked.
pub fn show<'a>(ui: &Ui, room: Rect, findings: &'a [Finding], counted: RangeInclusive<Split>) -> Option<&'a Finding> {
    let (painter, felt) = (ui.painter(), &palette(ui.ctx()).table);
    let size = (room.width() / 64.0).clamp(fonts::SMALL, 20.0).round();
    let plot = Rect::from_min_max(room.min + vec2(3.2, 3.6) * size, room.max - vec2(0.0, 5.2) * size);
    let (quiet, pitch) = (felt.ink(Tone::Quiet), plot.width() / findings.len() as f32);
    let column = |split: Split| {
        let left = plot.left() + pitch * (split.get() - 1) as f32;
        Rect::from_x_y_ranges(left..=left + pitch, plot.top() - 1.6 * size..=plot.bottom() + 1.8 * size)
    };
    let write = |at, anchor, text: &str, ink| {
        painter.text(at, anchor, text, fonts::regular(size.min(pitch * 0.7).round()), ink)
    };

    figures::line(
        ui,
        room.left_top() + vec2(0.0, 0.4 * size),
        Align2::LEFT_TOP,
        if room.width() < 470.0 {
            "Percentage of riffles that fail, for each split"
        } else {
            "Percentage of riffles that fail, for each split (the number of cards dealt off)"
        },
        fonts::bold(size + 2.0),
        felt.text(),
    );
    let band = column(*counted.start()).union(column(*counted.end()));
    painter.rect_filled(band, 6.0, felt.text().gamma_multiply(0.08));
    write(band.center_bottom() + vec2(0.0, 2.0), Align2::CENTER_TOP, "chosen splits", quiet);
    for share in [0.0, 0.5, 1.0] {
        let y = plot.bottom() - share * plot.height();
        painter.hline(plot.x_range(), y, (1.0, quiet.gamma_multiply(if share == 0.0 { 0.8 } else { 0.2 })));
        write(pos2(plot.left() - 6.0, y), Align2::RIGHT_CENTER, &format!("{}%", share * 100.0), quiet);
    }

    let Look { paper, lecture, .. } = Look::of(ui.ctx());
    let invitation = if paper || lecture { "" } else { " Choose a bar for an example." };
    let (mut clicked, mut readout) = (None, say!(tick_means_that_no_riffle, invitation));
    for finding @ Finding { split, tally, .. } in findings {
        let (rect, id) = (column(*split), Id::unique(("failures", split)));
        let words = match tally.failures {
            0 => say!(split_none_of_riffles, split, shuffles = grouped(tally.shuffles)),
            failures => format!(
                "Split {split}: {} of {} riffles fail ({}).",
                grouped(failures),
                grouped(tally.shuffles),
                percent(failures, tally.shuffles)
            ),
        };
        let sense = if tally.failures > 0 { Sense::click() } else { Sense::hover() };
        let response = widgets::area(ui, rect, id, sense, Role::Button, &words);
        if response.hovered() || response.has_focus() {
            painter.rect(rect, 6.0, felt.text().gamma_multiply(0.08), (1.0, quiet), StrokeKind::Inside);
            readout = words;
        }
        let share = tally.failures as f32 / tally.shuffles as f32;
        let height =
            plot.height() * ui.ctx().animate_value_with_time(id, share, pace::secs(ui.ctx(), pace::SETTLE_SECS));
        let foot = pos2(rect.center().x, plot.bottom());
        if tally.failures == 0 {
            let tick = Rect::from_center_size(foot - vec2(0.0, size), Vec2::splat(1.3 * size));
            widgets::paint_icon(painter, Icon::Tick, tick, felt.ink(Tone::Good));
        } else {
            // A single failure must still show.
            let bar = Rect::from_min_max(foot - vec2(pitch * 0.34, height.max(2.0)), foot + vec2(pitch * 0.34, 0.0));
            painter.rect_filled(bar, 2.0, felt.ink(Tone::Bad));
            let figure = match share * 100.0 {
                _ if tally.failures == tally.shuffles => "all".to_owned(),
                ..1.0 => "<1".to_owned(),
                99.0.. => ">99".to_owned(),
                share => format!("{share:.0}"),
            };
            write(bar.center_top() - vec2(0.0, 2.0), Align2::CENTER_BOTTOM, &figure, felt.ink(Tone::Bad));
        }
        write(foot + vec2(0.0, 0.3 * size), Align2::CENTER_TOP, &split.to_string(), felt.text());
        if response
            .on_hover_cursor(if tally.failures > 0 { CursorIcon::PointingHand } else { CursorIcon::Default })
            .clicked()
        {
            clicked = Some(finding);
        }
    }
    let at = pos2(plot.center().x, room.bottom());
    figures::line(ui, at, Align2::CENTER_BOTTOM, &readout, fonts::regular(size + 2.0), felt.text());
    clicked
}
