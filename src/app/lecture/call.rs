//! The dialog that takes what the room calls out.

use egui::Context;

use crate::Refusal;
use crate::math::five_card::Hand;
use crate::math::riffle::{self, Side};
use crate::text::quote;
use crate::topics::cue::{Ask, Called};
use crate::topics::poker_deal::model::stack::{CARDS, Split};
use crate::ui::typing::Typing;

fn number(text: &str, range: std::ops::RangeInclusive<usize>) -> Result<usize, Refusal> {
    let refusal = || {
        Refusal::new(format!("Ask for a number from {} to {}, not {}.", range.start(), range.end(), quote(text.trim())))
    };
    text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(refusal)
}

/// Returns all that has been called, once the new part is accepted.
pub fn show(ctx: &Context, typing: &mut Typing, ask: Ask, so_far: &Called) -> Option<Called> {
    let mut called = Called { played: 0, ..so_far.clone() };
    typing.show(ctx, "What does the room say?", "Use it", |ui, field| {
        match ask {
            Ask::Split => {
                let range = Split::OFFERED.start().get()..=Split::OFFERED.end().get();
                let name = format!("A number from {} to {}", range.start(), range.end());
                (called.split, called.drops) =
                    (Some(number(field.show(ui, &name, ""), range)?.try_into()?), Vec::new());
            }
            Ask::Drops => {
                called.drops = riffle::read(field.show(
                    ui,
                    "The drops, or just the first few",
                    "L R R L, or left right right left",
                ))?;
                let split = so_far.routine().split.get();
                Refusal::unless(!called.drops.is_empty(), "Write L or R for each card.")?;
                for (side, name, cards) in [(Side::Left, "left", split), (Side::Right, "right", CARDS - split)] {
                    let wanted = called.drops.iter().filter(|&&drop| drop == side).count();
                    Refusal::unless(
                        wanted <= cards,
                        format!("That drops {wanted} from the {name} packet, which has {cards}."),
                    )?;
                }
            }
            Ask::Cut => called.cut = Some(number(field.show(ui, "How many cards to cut, from 1 to 5", ""), 1..=5)?),
            Ask::Hand => called.hand = Some(Hand::new(&field.show_cards(ui, "Five cards")?.cards)?),
        }
        Ok(called)
    })
}
