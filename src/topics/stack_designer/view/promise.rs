//! The menus that make a promise.

use crate::math::poker_deal::{HandKind, Promise, Rival, Seat};
use crate::page::prelude::*;

fn with_ties(rival: Rival) -> String {
    let ties = match rival {
        Rival::TableOrTies => " (may\u{A0}tie)",
        Rival::Table | Rival::Hand(_) => "",
    };
    rival.in_words() + ties
}

pub fn edit(ui: &mut Ui, promise: Promise) -> Promise {
    let mut wanted = promise;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        for seat in Seat::all() {
            ui.horizontal(|ui| {
                widgets::inline(ui, &seat.to_string());
                let (own, width) = (seat.index(), ui.available_width() / 2.0 - 2.0);
                let kinds = [(None, "any hand".to_owned())]
                    .into_iter()
                    .chain(HandKind::all().map(|kind| (Some(kind), kind.in_words())));
                let rivals = [(None, "may win or lose".to_owned())]
                    .into_iter()
                    .chain(Rival::all_for(seat).map(|rival| (Some(rival), with_ties(rival))));
                if let Some(kind) = widgets::menu(ui, &format!("Hand {seat} is"), width, &promise.kinds[own], kinds) {
                    wanted.kinds[own] = kind;
                }
                if let Some(rival) =
                    widgets::menu(ui, &format!("Hand {seat} against the others"), width, &promise.rivals[own], rivals)
                {
                    wanted.rivals[own] = rival;
                }
            });
        }
    });
    wanted
}
