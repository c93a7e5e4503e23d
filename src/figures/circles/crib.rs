//! The magician's look-up list: a row for each report, sorted by what the spectators say.

use egui::{Frame, ScrollArea};

use super::spell;
use crate::math::circle::{CircleDesign, Pattern, Reading, Rule};
use crate::page::prelude::*;
use crate::ui::theme::{HIGHLIGHTER, PAPER, Surface};

/// The heading over each thing that the spectators point out.
fn headings(rule: Rule) -> Vec<&'static str> {
    let ranks: &[&str] = match rule.window.get() {
        _ if !rule.reading.compares() => &[],
        size @ 4.. if rule.reading.is_full_order() => &["High", "Low", "2nd", "3rd", "4th"][..size - 1],
        _ if rule.reading == Reading::OrderAndColours => &["High", "Low"],
        _ => &["High at", "Low at"],
    };
    let marks = [(2, "Red at"), (4, "Suits")].into_iter().filter(|it| it.0 == rule.reading.marks()).map(|it| it.1);
    ranks.iter().copied().chain(marks).collect()
}

fn cells(design: &CircleDesign, pattern: &Pattern, start: usize) -> Vec<String> {
    let numbers = |places: Vec<usize>| places.iter().map(|place| (place + 1).to_string()).collect::<Vec<_>>();
    let (mut cells, reds) = (numbers(pattern.ranked()), numbers(pattern.marked(1)));
    match pattern.reading().marks() {
        1 => {}
        2 => cells.push(if reds.is_empty() { "none".to_owned() } else { reds.join(",") }),
        _ => cells.push(pattern.said()),
    }
    cells.extend([pattern.said(), spell(&design.window(start))]);
    cells
}

/// Each window's start, in the order of the table.
fn sorted(design: &CircleDesign) -> Vec<(&Pattern, usize)> {
    let mut rows: Vec<_> =
        (design.survey().patterns().iter().zip(0..)).filter_map(|(it, start)| Some((it.as_ref()?, start))).collect();
    rows.sort_by_cached_key(|(pattern, _)| pattern.lookup());
    rows
}

fn top_row(rule: Rule) -> Vec<String> {
    headings(rule).iter().chain(&["Pattern", "Cards"]).map(|&it| it.to_owned()).collect()
}

/// The whole table as text, with its headings first.
pub fn rows(design: &CircleDesign) -> Vec<Vec<String>> {
    [top_row(design.rule())]
        .into_iter()
        .chain(sorted(design).into_iter().map(|(pattern, start)| cells(design, pattern, start)))
        .collect()
}

/// The same without the pattern, which says no more than the columns before it.
pub fn brief_rows(design: &CircleDesign) -> Vec<Vec<String>> {
    let mut table = rows(design);
    table.iter_mut().for_each(|row| _ = row.remove(row.len() - 2));
    table
}

/// Fills the width. `lit` is the start of the window whose row is picked out, and only `read` windows have rows yet.
pub fn show(ui: &mut Ui, design: &CircleDesign, surface: &Surface, lit: Option<usize>, read: usize) {
    show_rows(ui, design, surface, lit, read, sorted(design), f32::INFINITY);
}

/// For a performer against the clock, who cannot scroll. A table too long for the column is open at the rows that
/// begin as the report of the window at `dealt` does.
pub fn show_in_view(ui: &mut Ui, design: &CircleDesign, surface: &Surface, lit: Option<usize>, dealt: usize) {
    const LEAST_ROW: f32 = 19.0;
    let (mut rows, height) = (sorted(design), ui.clip_rect().height() - 40.0);
    let opening = |pattern: &Pattern| pattern.lookup()[0];
    if (rows.len() + 1) as f32 * LEAST_ROW > height {
        rows.retain(|row| Some(opening(row.0)) == design.survey().patterns()[dealt].as_ref().map(opening));
    }
    let tallest = (height / (rows.len() + 1) as f32).max(LEAST_ROW).floor();
    show_rows(ui, design, surface, lit, usize::MAX, rows, tallest);
}

/// The widths in ems of the columns for the pattern and for the cards.
fn last_columns(design: &CircleDesign) -> [f32; 2] {
    let (rule, span) = (design.rule(), design.rule().window.get() as f32);
    [
        (span * 1.2 + 0.6).max(5.6) + if rule.reading == Reading::OrderAndColours { span } else { 0.0 },
        span * if design.circle().has_cards() { 2.5 } else { 1.7 },
    ]
}

/// The narrowest [`sheet`] that can be read.
pub fn least_width(design: &CircleDesign) -> f32 {
    last_columns(design).iter().sum::<f32>() * fonts::SMALL + 36.0
}

fn show_rows(
    ui: &mut Ui,
    design: &CircleDesign,
    surface: &Surface,
    lit: Option<usize>,
    read: usize,
    rows: Vec<(&Pattern, usize)>,
    tallest: f32,
) {
    let (rule, width) = (design.rule(), ui.available_width());
    let span = rule.window.get() as f32;
    // In ems. The pattern and the columns before it say the same, so one or the other goes when room is short.
    let mut columns: Vec<f32> = headings(rule)
        .iter()
        .map(|it| match () {
            () if ["Red at", "Suits"].contains(it) => span.max(3.6),
            () if it.len() > 4 => 4.0,
            () => 2.7,
        })
        .collect();
    columns.extend(last_columns(design));
    let pattern_column = columns.len() - 2;
    let all: f32 = columns.iter().sum();
    if width / (all - columns[pattern_column]) < fonts::SMALL
        && last_columns(design).iter().sum::<f32>() < all - columns[pattern_column]
    {
        columns[..pattern_column].fill(0.0);
    } else if rule.reading == Reading::Suits || width / all < fonts::SMALL {
        columns[pattern_column] = 0.0;
    }
    let em = (width - 12.0) / columns.iter().sum::<f32>();
    let size = em.min(tallest * 0.7).clamp(12.0, 22.0).floor();
    let mut row = |cells: Vec<String>, is_heading: bool, is_lit: bool| {
        let (id, rect) =
            ui.allocate_space(vec2(width, (size * 2.0).min(tallest).round() - ui.spacing().item_spacing.y));
        let rect = rect.expand2(vec2(0.0, ui.spacing().item_spacing.y / 2.0));
        if is_lit && ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.scope_id(), id), id)) != id {
            ui.scroll_to_rect(rect, None);
        }
        if !ui.is_rect_visible(rect) {
            return;
        }
        if is_lit {
            ui.painter().rect_filled(rect, 4.0, surface.fill.lerp_to_gamma(HIGHLIGHTER, 0.4));
        }
        ui.painter().hline(rect.x_range(), rect.bottom(), (1.0, surface.wash(Tone::Plain, 0.13)));
        let mut left = rect.left() + 6.0;
        for (cell, column) in cells.iter().zip(&columns).filter(|(_, column)| **column > 0.0) {
            let (font, tone) = if is_heading {
                (fonts::bold((size * 0.8).round().max(12.0)), Tone::Quiet)
            } else {
                (if is_lit { fonts::bold(size) } else { fonts::regular(size) }, Tone::Plain)
            };
            let galley = ui.painter().layout_job(prose::job(ui.ctx(), cell, font, surface, tone));
            let corner = Align2::LEFT_CENTER.anchor_size(pos2(left, rect.center().y), galley.size()).min;
            ui.painter().galley(corner, galley, surface.text());
            left += column * em;
        }
        widgets::announce(ui, id, rect, &format!("{}{}", if is_lit { "Marked row: " } else { "" }, cells.join(", ")));
    };
    row(top_row(rule), true, false);
    for (pattern, start) in rows {
        let mut cells = cells(design, pattern, start);
        if start >= read {
            cells[pattern_column + 1] = "?".to_owned();
        }
        row(cells, false, lit == Some(start));
    }
}

/// The list as a sheet of paper on the felt.
pub fn sheet(ui: &mut Ui, room: Rect, design: &CircleDesign, lit: Option<usize>, read: usize) {
    let width = room.width().min(560.0);
    let height = (design.count() as f32 + 1.0) * (width / 8.6).clamp(27.0, 44.0) + 40.0;
    let mut part =
        stage::part(ui, "crib", Rect::from_center_size(room.center(), vec2(width, height.min(room.height()))));
    Frame::NONE.fill(PAPER.fill).corner_radius(widgets::RADIUS).inner_margin(12).show(&mut part, |ui| {
        ScrollArea::vertical().show(ui, |ui| {
            ui.add_space(4.0);
            show(ui, design, &PAPER, lit, read);
            ui.add_space(4.0);
        });
    });
}
