//! The reasoning, and the convention in force, in words.

use crate::cards::{Card, spell};
use crate::course::exercise::five_cards::{self, counting};
use crate::math::five_card::{Convention, Reasoning};
use crate::page::prelude::*;

pub fn ascending(convention: Convention, cards: [Card; 3]) -> String {
    spell(&five_cards::ascending(convention, cards))
}

/// The magician's four steps, as items of a list.
pub fn steps(convention: Convention, reasoning: &Reasoning, count: usize) -> String {
    let &Reasoning { suit_place, suit_card, coders, code, steps, card } = reasoning;
    let items = [
        say!(suit_card_is_in_place, suit_card, suit_place = suit_place + 1, name = suit_card.suit.name()),
        say!(from_low_to_high, code, ascending = ascending(convention, coders)),
        say!(code_table_gives, code, steps),
        say!(count_on_from_card, steps, card, rank = suit_card.rank.index(), counting = counting(suit_card, steps)),
    ];
    (1..=count).zip(items).map(|(number, item)| format!("{number}. {item}\n")).collect()
}

/// Heads a section. With no performance it gives only the name, which spoils nothing, and a newcomer who has chosen no
/// convention is not told even that.
pub fn in_force(ui: &mut Ui, convention: Convention, performance: Option<usize>) {
    if performance.is_none() && convention == Convention::default() {
        return;
    }
    let rules = performance.map_or_else(String::new, |performance| {
        let place = convention.suit_place(performance) + 1;
        let place = match convention.moving {
            true => format!(" In performance {performance} the suit card is in **place {place}**."),
            false if place > 1 => format!(" The suit card is in **place {place}**."),
            false => String::new(),
        };
        format!(". {}{place}", convention.sorting_rule())
    });
    prose::aside(ui, &format!("Convention: **{}**{rules}", convention.name()));
}
