//! The exercises that read something from an order: its first hole, its inverse and its cycles.

use super::{BOOK, row};
use crate::course::exercise::prelude::*;
use crate::course::exercise::riffles;
use crate::math::order::Order;

/// The cards that may follow the first few of an order, which are an interval.
fn next_to(order: &Order, first_few: usize) -> Vec<usize> {
    let low = order.values().take(first_few).min().unwrap_or(1);
    [low - 1, low + first_few].into_iter().filter(|card| (1..=order.count()).contains(card)).collect()
}

pub fn first_hole(order: &Order) -> Exercise {
    let hole = order.first_hole().expect("the order was chosen for its hole");
    let (k, card) = (hole.position, order.at(hole.position));
    let either = |cards: &[usize]| cards.iter().map(usize::to_string).collect::<Vec<_>>().join(" or ");
    let allowed = next_to(order, k - 1);
    let figures = figures![
        k,
        card,
        skipped = hole.skipped,
        first = order.at(1),
        after_first = either(&next_to(order, 1)),
        opening = spaced(order.values().take(k - 1)),
        allowed = either(&allowed),
    ];
    let test = riffles::test(order);
    let (whole, holed) = (test[k - 2].board.clone(), test[k - 1].board.clone());
    let mut waiting = whole.clone();
    waiting[1] = waiting[1].clone().noted(|at| if allowed.contains(&(at + 1)) { "next?" } else { "" });
    Exercise::new(&ExerciseWords::of(&BOOK, "first-hole", figures), vec![row(order).open()])
        .select([card], true)
        .mistake("missing-card", [hole.skipped])
        .mistake("its-position", [k])
        .worked([whole, waiting, holed])
}

pub fn inverse(order: &Order) -> Exercise {
    let (inverse, count) = (order.inverse(), order.count());
    let figures = figures![one = inverse.at(1), two = inverse.at(2), rest = listed(inverse.values().skip(2))];
    let board = |cards: std::ops::RangeInclusive<usize>| {
        let found = BoardRow::numbers("The inverse", inverse.values().take(*cards.end())).with_room(count);
        vec![riffles::with_positions(order).lit(Tone::Gold, |at| cards.contains(&order.at(at + 1))), found]
    };
    Exercise::new(&ExerciseWords::of(&BOOK, "inverse", figures), vec![riffles::with_positions(order)])
        .lay(numbered(1..=count), &numbered(inverse.values()), |at| format!("Card {}", at + 1))
        .mistake("copied", order.values())
        .mistake("backwards", order.values().rev())
        .worked([1..=1, 2..=2, 3..=count].map(board))
}

pub fn cycles(order: &Order) -> Exercise {
    let cycles = order.cycles();
    let mut words =
        ExerciseWords::of(&BOOK, "count-cycles", figures![first = order.at(1), second = order.at(order.at(1))]);
    let step = |(number, cycle): (usize, &Vec<usize>)| {
        let path: Vec<String> = cycle.iter().chain(&cycle[..1]).map(usize::to_string).collect();
        words.with("cycle", figures![number, path = path.join(" → ")])
    };
    let each_cycle = (1..).zip(&cycles).map(step).collect::<Vec<_>>().join("\n");
    words.figures.extend(figures![each_cycle]);
    let mut boards = vec![vec![riffles::with_positions(order).lit(Tone::Gold, |at| at == 0)]];
    boards.extend(riffles::cycles(order).into_iter().map(|shot| shot.board));
    boards.extend(boards.last().cloned());
    Exercise::new(&words, vec![riffles::with_positions(order)])
        .number(cycles.len())
        .mistake("no-short-ones", [cycles.iter().filter(|cycle| cycle.len() > 1).count()])
        .mistake("one-length", [cycles[0].len()])
        .worked(boards)
}
