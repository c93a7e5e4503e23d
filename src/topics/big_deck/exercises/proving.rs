//! Proofs about decks that are larger than the limit.

use super::{BOOK, one_hidden};
use crate::course::exercise::prelude::*;
use crate::math::big_deck::{HandSize, factorial};
use crate::text::grouped;
use crate::topics::big_deck::view::words;

pub fn too_large(dice: &mut Dice, level: Level) -> Exercise {
    let size = HandSize::try_from(level.pick([3, 3, 4])).expect("hands run from 2 to 6");
    let (n, deck) = (size.get(), size.deck() + dice.random_range(1..=12));
    let (ways, orders) = (factorial(n) as u64, factorial(n - 1) as u64);
    let (rows, hands) = (size.rows_in(deck), size.hands_in(deck));
    let figures = figures![
        n,
        deck,
        ways,
        orders,
        row_product = words::choices(deck, n - 1),
        hand_product = words::choices(deck, n),
        rows = grouped(rows),
        hands = grouped(hands),
        sets = grouped(rows / orders),
        ordered = grouped(hands * ways),
        divided = grouped(hands * orders),
    ];
    proof::of_case(&ExerciseWords::of(&BOOK, "too-large-proof", figures), dice, level)
}

pub fn shared_row(dice: &mut Dice, level: Level) -> Exercise {
    let n: usize = level.pick([3, 4, 5]);
    let ways = factorial(n);
    let (fewer, left) = (dice.random_range(2..9), dice.random_range(1..ways));
    let (unseen, sharing) = (ways * fewer + left, fewer + 1);
    let figures = figures![deck = unseen + n - 1, n, ways, unseen, fewer, left, sharing];
    let average = BoardRow::words("Hands for one row, on average", [format!("{unseen} ÷ {ways}")]);
    let parts = BoardRow::words("The unseen cards, in groups", vec![ways; fewer].into_iter().chain([left]));
    let counted_up = parts.clone().noted(|at| at + 1).lit(Tone::Gold, |at| at == fewer);
    proof::with_gap(&ExerciseWords::of(&BOOK, "shared-row-proof", figures), "sharing")
        .number(sharing)
        .mistake("rounded-down", [fewer])
        .mistake("no-choice", [unseen.div_ceil(factorial(n - 1))])
        .worked([average, parts, counted_up].map(|row| vec![one_hidden(n), row]))
}
