//! Proofs about decks that the lesson does not show. Each has one suit fewer than a hand has cards.

use super::{BOOK, factors_of_factorial};
use crate::course::exercise::prelude::*;
use crate::math::big_deck::factorial;

pub fn other_deck(dice: &mut Dice, level: Level) -> Exercise {
    let suits: usize = level.pick([5, 5, 6]);
    let (hand, coders) = (suits + 1, suits - 1);
    let orders = factorial(coders);
    // One code card fewer would not be enough.
    let ranks = dice.random_range(2 * factorial(coders - 1) + 3..2 * orders);
    let half = ranks / 2;
    let figures = figures![
        suits,
        ranks,
        hand,
        coders,
        orders,
        half,
        rest = ranks - half,
        too_few = half - 1,
        repeated = coders.pow(coders as u32),
        product = factors_of_factorial(coders),
    ];
    proof::of_case(&ExerciseWords::of(&BOOK, "other-deck-proof", figures), dice, level)
}

pub fn too_many_ranks(dice: &mut Dice, level: Level) -> Exercise {
    let suits: usize = level.pick([3, 4, 5]);
    let (hand, coders) = (suits + 1, suits - 1);
    let orders = factorial(coders);
    let too_far = draw(dice, |dice| Some(dice.random_range(2..12)).filter(|&count| count != orders));
    let ranks = 2 * orders + 1 + too_far;
    let figures = figures![suits, ranks, hand, coders, orders, too_far, others = ranks - 1];
    let suit = BoardRow::numbers("One suit", 1..=ranks).lit(Tone::Gold, |at| at == 0);
    let after = suit.clone().lit(Tone::Left, |at| (1..=orders).contains(&at));
    let before = after.clone().lit(Tone::Right, |at| at >= ranks - orders);
    let far = before.clone().each(|_, item| item.is_dim = item.tone.is_some());
    proof::with_gap(&ExerciseWords::of(&BOOK, "too-many-ranks", figures), "too_far")
        .number(too_far)
        .mistake("one-direction", [too_far + orders])
        .mistake("counted-itself", [too_far + 1])
        .worked([suit, after, before, far].map(|row| vec![row]))
}
