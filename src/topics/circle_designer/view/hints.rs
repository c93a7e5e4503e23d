//! While a card is held: what dropping it at each place would do.

use super::scene::{self, DesignerPile};
use crate::cards::table::Spot;
use crate::figures::{circles::ring, tool::Tool};
use crate::page::prelude::*;
use crate::topics::circle_designer::model::draft::{CircleDraft, Effect};
use crate::ui::card_table::{Camera, Ring, UNIT};

/// They are worked out once, when the card is picked up.
#[derive(Default)]
pub struct Hints {
    held: Option<(CircleDraft, Tool, Spot<DesignerPile>)>,
    effects: Vec<Option<Effect>>,
}

impl Hints {
    pub fn are_shown(&self) -> bool {
        self.held.is_some()
    }

    pub fn follow(&mut self, ui: &Ui, draft: &CircleDraft, tool: Tool, from: Option<Spot<DesignerPile>>) {
        if self.held.as_ref().map(|it| (&it.0, it.1, it.2)) == from.map(|from| (draft, tool, from)) {
            return;
        }
        self.held = from.map(|from| (draft.clone(), tool, from));
        let places = draft.seats.len()
            + usize::from(tool == Tool::Insert && from.is_some_and(|it| it.pile == DesignerPile::Tray));
        let effect = |index: usize| {
            let to = Spot { pile: DesignerPile::Circle, index };
            let moves =
                scene::interpret(draft, tool, Gesture::Carry { from: from.filter(|&it| it != to)?, to }).ok()?;
            draft.effect(moves.first()?)
        };
        self.effects = (0..places).map(effect).collect();
        ui.ctx().request_repaint();
    }

    /// In the place of the ring's numbers.
    pub fn paint(&self, ui: &Ui, ring: &Ring, camera: Camera) {
        let (felt, radius) = (&palette(ui.ctx()).table, (ring.card_width * UNIT * 0.24).clamp(8.0, 14.0).round());
        for (place, effect) in self.effects.iter().enumerate().filter_map(|(place, it)| Some((place, (*it)?))) {
            let at = camera.point(ring::outside(ring, place, self.effects.len()));
            let (sign, tone, words) = match effect {
                Effect::Finishes => ("✓", Tone::Gold, "makes the circle work"),
                Effect::Helps => ("+", Tone::Good, "is better"),
                Effect::Neither => ("=", Tone::Quiet, "makes no difference"),
                Effect::Harms => ("−", Tone::Bad, "is worse"),
            };
            // Good news is filled in, so that it stands out among a hundred places.
            let is_good = matches!(effect, Effect::Finishes | Effect::Helps);
            ui.painter().circle_filled(at, radius, felt.wash(tone, if is_good { 1.0 } else { 0.16 }));
            let ink = if is_good { felt.fill } else { felt.ink(tone) };
            ui.painter().text(at, Align2::CENTER_CENTER, sign, fonts::bold((radius * 1.4).round()), ink);
            let rect = Rect::from_center_size(at, Vec2::splat(2.0 * radius));
            widgets::announce(
                ui,
                ui.scope_id().with(("hint", place)),
                rect,
                &format!("Position {} {words}", place + 1),
            );
        }
    }
}
