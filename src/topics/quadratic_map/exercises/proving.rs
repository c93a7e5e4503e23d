//! Proofs about rows that the lesson does not show.

use super::{BOOK, with_positions};
use crate::course::exercise::prelude::*;
use crate::math::order::Order;

/// The row is a single cycle, so only the fold can rule it out.
pub fn no_centre(dice: &mut Dice, level: Level) -> Exercise {
    let count = level.pick([5, 6, 7]);
    let (order, hole) = draw(dice, |dice| {
        let order = Some(Order::of(shuffled(dice, 1..=count))).filter(Order::is_single_cycle)?;
        order.first_hole().map(|hole| (order, hole))
    });
    let figures = figures![
        order = spaced(order.values()),
        first = order.at(1),
        last = order.at(count),
        early = order.at(hole.position),
        skipped = hole.skipped,
        cycles = order.spell_cycles(),
    ];
    proof::of_case(&ExerciseWords::of(&BOOK, "no-centre-proof", figures), dice, level)
}

pub fn orbit_gap(dice: &mut Dice, level: Level) -> Exercise {
    let (order, _) = Order::random_single_cycle(level.pick([7, 8, 9]), dice);
    let forward = order.inverse();
    let visits: Vec<usize> =
        std::iter::successors(Some(order.at(1)), |&point| Some(forward.at(point))).take(5).collect();
    let (zero, first, second, third, fourth) = (visits[0], visits[1], visits[2], visits[3], visits[4]);
    let figures = figures![order = spaced(order.values()), zero, first, second, third, fourth];
    let words = ExerciseWords::of(&BOOK, "orbit-gap", figures);
    let before = BoardRow::numbers("Before the step, each card is on its own point", 1..=order.count());
    proof::with_gap(&words, "fourth")
        .number(fourth)
        .worked([
            vec![before.lit(Tone::Gold, |at| at + 1 == third)],
            vec![with_positions(&order).lit(Tone::Gold, |at| at + 1 == fourth)],
            vec![proof::written_out(&words)],
        ])
        .mistake("backwards", [order.at(third)])
        .mistake("fourth-card", [order.at(4)])
}
