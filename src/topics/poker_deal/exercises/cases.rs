//! The poker deal's arguments, for stacks and deals of other sizes.

use super::BOOK;
use crate::course::exercise::prelude::*;
use crate::math::poker_deal::routine::dealt;

pub fn new_stack(dice: &mut Dice, level: Level) -> Exercise {
    let (spades, drops) = draw(dice, |dice| {
        Some((dice.random_range(3..=8), dice.random_range(3..=7))).filter(|(spades, drops)| spades != drops)
    });
    // Each buffer is at least as long as the drops, so the claim is true.
    let [left, right]: [usize; 2] = [(); 2].map(|()| drops + dice.random_range(0..3));
    let split = spades + left;
    let (low, high) = (split + 1 - drops, split + drops);
    let figures = figures![
        spades,
        drops,
        split,
        low,
        high,
        middle = left + right,
        under_split = split - 1,
        next = split + 1,
        under_next = split + 2,
        above_low = low + 1,
        below_high = high - 1,
        first_middle = spades + 1,
        last_middle = split + right,
    ];
    proof::of_case(&ExerciseWords::of(&BOOK, "new-stack-proof", figures), dice, level)
}

pub fn two_deals(dice: &mut Dice, level: Level) -> Exercise {
    let side: usize = dice.random_range(level.pick([6..8, 8..10, 10..13]));
    // Near the middle of a pile, a count from the wrong end could give the right answer.
    let under = draw(dice, |dice| Some(dice.random_range(2..side - 1)).filter(|under| side.abs_diff(2 * under) > 1));
    let (count, position, from) = (side * side, side - under, under * side + 1);
    let pile = dealt(&Vec::from_iter(1..=count), side)[..side].to_vec();
    let figures = figures![count, side, under, position, from, to = from + side - 1, pile = spaced(&pile)];
    let words = ExerciseWords::of(&BOOK, "two-deals-gap", figures);
    let row = BoardRow::numbers("Pile 1, from its top", pile);
    let lower = row.clone().lit(Tone::Left, |at| at >= position);
    let found = row.clone().noted(|at| at + 1).lit(Tone::Gold, |at| at + 1 == position);
    proof::with_gap(&words, "position")
        .number(position)
        .mistake("from-the-bottom", [under + 1])
        .mistake("cards-on-top", [position - 1])
        .worked([row, lower, found].map(|row| vec![row]))
}
