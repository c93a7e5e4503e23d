//! The unseen cards, in order down columns of n. A quotient picks a column, and a remainder picks a card in it.

use std::ops::Range;

use crate::figures;
use crate::math::big_deck::{Deal, HandSize, factorial};
use crate::page::prelude::*;

const LEAST_HEIGHT: f32 = 14.0;

/// What is picked out.
#[derive(Clone, Copy, PartialEq)]
pub struct Lit {
    pub remainder: bool,
    pub quotient: bool,
    pub card: bool,
    /// Each cell shows its card's list number, and not the card.
    pub renumbered: bool,
}

impl Lit {
    /// After this many of the magician's steps.
    pub fn after(steps: usize) -> Self {
        Self { remainder: steps >= 1, quotient: steps >= 2, card: steps >= 4, renumbered: false }
    }
}

/// The stage, as the cards' part and the grid's. On a phone a large grid needs room for two strips.
pub fn split(ui: &Ui, area: Rect, deal: &Deal) -> (Rect, Rect) {
    let is_crowded = zoom::is_narrow(ui.ctx()) && deal.size() >= HandSize::FIVE;
    area.split_top_bottom_at_fraction(if is_crowded { 0.36 } else { 0.48 })
}

/// The quotients of each strip. A grid that is too wide goes on below itself. If even that is too large, only the
/// part round the quotient is shown.
fn strips(room: Vec2, deal: &Deal, lit: Lit) -> Vec<Range<usize>> {
    let (n, narrowest) = (deal.size().get(), if deal.size().deck() > 200 { 34.0 } else { 26.0 });
    let all = factorial(n - 1);
    let most = ((room.x / narrowest - 1.0) as usize).clamp(1, all);
    let count = all.div_ceil(most);
    if count == 1 || (count * (n + 1)) as f32 * LEAST_HEIGHT <= room.y {
        let each = all.div_ceil(count);
        return (0..count).map(|strip| strip * each..all.min((strip + 1) * each)).collect();
    }
    let first = if lit.quotient || lit.card { deal.order().saturating_sub(most / 2).min(all - most) } else { 0 };
    std::iter::once(first..first + most).collect()
}

/// Writes the title, and on each side of it what the numbers along the edges are.
fn headings(ui: &Ui, rect: Rect, deal: &Deal, lit: Lit, strips: &[Range<usize>]) -> Rect {
    let (n, q, r) = (deal.size().get(), deal.order(), deal.remainder());
    let what = if lit.renumbered { "List numbers" } else { "Unseen cards" };
    let title = match strips {
        [only] if only.len() < factorial(n - 1) => format!("{what} (a part)"),
        _ => what.to_owned(),
    };
    let spoken = match lit {
        Lit { card: true, renumbered: true, .. } => {
            format!("quotient {q} and remainder {r} give {}", deal.list_number())
        }
        Lit { card: true, .. } => format!("quotient {q} and remainder {r} give card {}", deal.hidden()),
        Lit { remainder: true, quotient: true, .. } => format!("quotient {q} and remainder {r} are marked"),
        Lit { remainder: true, .. } => format!("remainder {r} is marked"),
        Lit { quotient: true, .. } => format!("quotient {q} is marked"),
        _ => format!("in order, down columns of {n}"),
    };
    let felt = &palette(ui.ctx()).table;
    for (aside, anchor, words, tone) in
        [(-92.0, Align2::RIGHT_TOP, "Remainder ↓", Tone::Gold), (92.0, Align2::LEFT_TOP, "Quotient →", Tone::Violet)]
    {
        ui.painter().text(
            rect.center_top() + vec2(aside, 0.0),
            anchor,
            words,
            fonts::bold(fonts::SMALL),
            felt.ink(tone),
        );
    }
    figures::titled(ui, rect, &title, &spoken)
}

pub fn show(ui: &Ui, rect: Rect, deal: &Deal, lit: Lit) {
    pick(ui, rect, deal, lit, false, None);
}

/// Returns the card chosen, if the grid is `live`. `call` is the card that was chosen before.
pub fn pick(ui: &Ui, rect: Rect, deal: &Deal, lit: Lit, live: bool, call: Option<usize>) -> Option<usize> {
    let (painter, felt, n) = (ui.painter(), &palette(ui.ctx()).table, deal.size().get());
    let (q, lowest, lit_line) = (deal.order(), deal.first(), deal.remainder() - deal.first());
    let strips = strips(rect.size() - vec2(0.0, figures::TITLE_HEIGHT), deal, lit);
    let room = headings(ui, rect, deal, lit, &strips);
    let across = (strips[0].len() + 1) as f32;
    let width = (room.width() / across).min(72.0);
    let cell = vec2(width, (room.height() / (strips.len() * (n + 1)) as f32).min(width * 1.3));
    let size = (cell * vec2(0.43, 0.72)).min_elem().clamp(11.0, 22.0).round();
    let band = |rect: Rect, tone| {
        painter.rect(rect, 6.0, felt.ink(tone).gamma_multiply(0.22), (1.5, felt.ink(tone)), StrokeKind::Inside);
    };
    let mut picked = None;
    for (strip, quotients) in strips.iter().enumerate() {
        let corner = room.center_top() + vec2(-width * across / 2.0, cell.y * (strip * (n + 1)) as f32);
        let at =
            |column: usize, line: usize| Rect::from_min_size(corner + cell * vec2(column as f32, line as f32), cell);
        let label = |rect: Rect, number: usize, tone| {
            painter.text(rect.center(), Align2::CENTER_CENTER, number, fonts::bold(size), felt.ink(tone));
        };
        if lit.remainder {
            band(at(0, lit_line + 1).union(at(quotients.len(), lit_line + 1)), Tone::Gold);
        }
        (0..n).for_each(|line| label(at(0, line + 1), line + lowest, Tone::Gold));
        for (column, quotient) in (1..).zip(quotients.clone()) {
            if lit.quotient && quotient == q {
                band(at(column, 0).union(at(column, n)), Tone::Violet);
            }
            label(at(column, 0), quotient, Tone::Violet);
            for line in 0..n {
                let (rect, list_number) = (at(column, line + 1), n * quotient + line + lowest);
                let card = deal.card_listed_as(list_number);
                let is_picked_out = if live { call == Some(card) } else { lit.card && card == deal.hidden() };
                let (id, name) = (ui.scope_id().with(("cell", card)), || format!("Choose card {card}"));
                let response = live.then(|| widgets::area(ui, rect, id, Sense::CLICK, Role::Button, &name()));
                let response = response.map(|it| it.on_hover_cursor(CursorIcon::PointingHand));
                let (shade, font, ink) = match () {
                    () if is_picked_out => (1.0, fonts::bold(size), felt.fill),
                    () if response.as_ref().is_some_and(|it| it.hovered()) => (0.25, fonts::regular(size), felt.text()),
                    () => (0.07, fonts::regular(size), felt.text()),
                };
                picked = response.filter(|it| it.clicked()).map(|_| card).or(picked);
                painter.rect_filled(rect.shrink(1.0), 4.0, felt.text().gamma_multiply(shade));
                let number = if lit.renumbered { list_number } else { card };
                painter.text(rect.center(), Align2::CENTER_CENTER, number, font, ink);
            }
        }
    }
    picked
}
