//! Proofs about circles that the lesson does not show.

use super::book::BOOK;
use crate::course::exercise::circles::{of_numbers, pattern_at, window_cards};
use crate::course::exercise::prelude::*;
use crate::math::circle::Rule;

/// Two cuts of a packet give the same medals.
pub fn a_packet_fails(dice: &mut Dice, level: Level) -> Exercise {
    let count = level.pick([5, 6, 6]);
    let (design, one, other) = draw(dice, |dice| {
        let design = of_numbers(&shuffled(dice, 1..=9)[..count], Rule::GOLD_AND_SILVER);
        // The first window is dealt with no cut at all.
        let clash = design.survey().faults().into_iter().find(|clash| clash[0] > 0)?;
        Some((design, clash[0], clash[1]))
    });
    let pattern = pattern_at(&design, one);
    let unlike = (0..count).find(|&start| pattern_at(&design, start) != pattern).expect("a circle rises and falls");
    let figures = figures![
        packet = spaced(design.values()),
        count,
        pattern,
        one_cut = counted(one, "card"),
        other_cut = counted(other, "card"),
        one_window = window_cards(&design, one),
        other_window = window_cards(&design, other),
        earlier_window = window_cards(&design, one - 1),
        last_cut = design.values()[one - 1],
        unlike_window = window_cards(&design, unlike),
        unlike_pattern = pattern_at(&design, unlike),
    ];
    proof::of_case(&ExerciseWords::of(&BOOK, "clash-proof", figures), dice, level)
}

/// The pigeonhole principle, with several windows to a pattern.
pub fn a_pattern_is_shared(dice: &mut Dice, level: Level) -> Exercise {
    let spectators: usize = level.pick([3, 4, 5]);
    let (patterns, each) = (spectators * (spectators - 1), [7, 8, 9, 11][dice.random_range(0..4)]);
    let (total, shared) = (patterns * each, each + 1);
    let count = total + dice.random_range(2..patterns);
    let figures = figures![count, spectators, others = spectators - 1, patterns, each, shared, total];
    let words = ExerciseWords::of(&BOOK, "shared-pattern-gap", figures);
    let step = |statement: usize| vec![proof::written_out(&words).lit(Tone::Gold, |at| at + 1 == statement)];
    proof::with_gap(&words, "total")
        .number(total)
        .worked([2, 3, 4].map(step))
        .mistake("added", [patterns + each])
        .mistake("too-many-each", [patterns * shared])
        .mistake("one-less", [count - 1])
}
