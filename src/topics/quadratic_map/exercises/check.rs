//! The final check: another rule, longer rows, and squaring more than once.

use super::{BOOK, centre, one_of, path, point, whole, with_positions};
use crate::course::exercise::prelude::*;
use crate::math::order::Order;
use crate::topics::quadratic_map::model::is_of_a_centre;

/// The cards on these points, from the nearest to a crease.
fn folded_at(points: &[i64], crease: i64) -> Vec<usize> {
    let mut cards: Vec<usize> = (1..=points.len()).collect();
    cards.sort_by_key(|&card| (points[card - 1] - crease).abs());
    cards
}

pub fn fold_elsewhere(dice: &mut Dice) -> Exercise {
    const CARDS: usize = 6;
    let (crease, points) = draw(dice, |dice| {
        let crease = one_of(dice, [-4, -3, -2, 2, 3, 4]);
        // No two distances are equal, so no two cards land together.
        let distances = shuffled(dice, 0..9i64).into_iter().take(CARDS);
        let mut points: Vec<i64> = distances.map(|distance| crease + distance * one_of(dice, [-1, 1])).collect();
        points.sort();
        let is_on_both_sides = points[1] < crease && points[CARDS - 2] > crease;
        (is_on_both_sides && folded_at(&points, crease) != folded_at(&points, 0)).then_some((crease, points))
    });
    let shifted: Vec<String> = points.iter().map(|x| whole(x - crease)).collect();
    let squares: Vec<i64> = points.iter().map(|x| (x - crease).pow(2)).collect();
    let shift = format!("{} {}", if crease > 0 { '−' } else { '+' }, crease.abs());
    let figures = figures![shift, crease = whole(crease), shifted = listed(&shifted), squares = listed(&squares)];
    let words = ExerciseWords::of(&BOOK, "fold-elsewhere", figures);
    let (answer, cards) = (folded_at(&points, crease), |label: &str| BoardRow::numbers(label, 1..=CARDS));
    let sorted = BoardRow::numbers("From the smallest square", answer.clone()).noted(|at| squares[answer[at] - 1]);
    Exercise::new(&words, vec![cards("The cards, with each number under its card").noted(|at| whole(points[at]))])
        .lay(numbered(1..=CARDS), &numbered(answer.clone()), |at| if at == 0 { "Lowest" } else { "" })
        .worked([
            vec![cards("The bracket for each card").noted(|at| &shifted[at])],
            vec![cards("The square for each card").noted(|at| squares[at])],
            vec![sorted],
        ])
        .mistake("at-zero", folded_at(&points, 0))
        .mistake("opposite", folded_at(&points, -crease))
}

pub fn count_signs(dice: &mut Dice) -> Exercise {
    let order = draw(dice, |dice| {
        let (order, _) = Order::random_single_cycle(dice.random_range(9..=12), dice);
        let (below, above) = (order.at(1) - 1, order.count() - order.at(1));
        (below.min(above) > 1 && below.abs_diff(above) > 1).then_some(order)
    });
    let (period, first, is_negative) = (order.count(), order.at(1), dice.random::<bool>());
    let (sign, low, high) = if is_negative { ("negative", 1, first - 1) } else { ("positive", first + 1, period) };
    let words = ExerciseWords::of(&BOOK, "count-signs", figures![period, first, sign, low, high]);
    let hidden = BoardRow::numbers("The row G", order.values()).each(|at, item| {
        if let (Thing::Card(face), 1..) = (&item.thing, at) {
            item.thing = Thing::Back(*face);
        }
    });
    let (points, answer) = (centre(&order).points_from_the_left(), high - low + 1);
    let line = BoardRow::numbers("The cards before the fold", 1..=period);
    let side = line.clone().lit(Tone::Good, |at| (low..=high).contains(&(at + 1)));
    Exercise::new(&words, vec![hidden])
        .number(answer)
        .worked(
            [line.lit(Tone::Gold, |at| at + 1 == first), side.clone(), side.noted(|at| point(points[at]))]
                .map(|row| vec![row]),
        )
        .mistake("with-zero", [answer + 1])
        .mistake("other-side", [period - 1 - answer])
}

pub fn complete_the_row(dice: &mut Dice) -> Exercise {
    const MISSING: usize = 4;
    let (order, rest, rows) = draw(dice, |dice| {
        let (order, _) = Order::random_single_cycle(dice.random_range(7..=9), dice);
        let start: Vec<usize> = order.values().take(order.count() - MISSING).collect();
        let rest: Vec<usize> = (1..=order.count()).filter(|card| !start.contains(card)).collect();
        let completed = |ending: Order| Order::of(start.iter().copied().chain(ending.values().map(|at| rest[at - 1])));
        let rows: Vec<Order> = Order::every(MISSING).into_iter().map(completed).collect();
        // With one card alone on a side, card 1 might settle the whole row.
        let smaller = rest.iter().filter(|&&card| card < start[0]).count();
        let is_only = rows.iter().filter(|row| is_of_a_centre(row)).count() == 1;
        (is_only && (2..MISSING).contains(&smaller)).then_some((order, rest, rows))
    });
    let (period, known) = (order.count(), order.count() - MISSING);
    let ending = |row: &Order| row.values().skip(known).collect::<Vec<_>>();
    let possible: Vec<&Order> = rows.iter().filter(|row| row.first_hole().is_none() && row.at(period) == 1).collect();
    let endings: Vec<String> = possible.iter().map(|row| spaced(ending(row))).collect();
    let (mut left, right): (Vec<usize>, Vec<usize>) = rest.iter().partition(|&&card| card < order.at(1));
    left.reverse();
    let figures =
        figures![period, left = spaced(&left), right = spaced(&right), endings = listed(&endings), path = path(&order)];
    let words = ExerciseWords::of(&BOOK, "complete-the-row", figures);
    let start = BoardRow::numbers("The start of the row", order.values().take(known)).noted(|at| at + 1);
    let exercise = Exercise::new(&words, vec![start.clone()])
        .lay(numbered(rest), &numbered(ending(&order)), |at| known + at + 1)
        .worked([
            vec![
                start.clone(),
                BoardRow::numbers("The smaller cards", left),
                BoardRow::numbers("The larger cards", right),
            ],
            vec![start, BoardRow::words("The possible endings", &endings)],
            vec![with_positions(&order).lit(Tone::Good, |_| true)],
        ]);
    rows.iter().fold(exercise, |exercise, row| match (row.first_hole(), row.is_single_cycle()) {
        (None, false) => exercise.mistake("cycles", ending(row)),
        (Some(_), true) => exercise.mistake("hole", ending(row)),
        _ => exercise,
    })
}

pub fn repeat_the_angle(dice: &mut Dice) -> Exercise {
    let times: usize = dice.random_range(3..=4);
    // It stays within one turn.
    let angle: usize = dice.random_range(7..360 >> times);
    let mut words = ExerciseWords::of(&BOOK, "repeat-the-angle", figures![angle, times, doubled = 2 * angle]);
    let line = |done: usize| words.with("step", figures![before = angle << (done - 1), after = angle << done]);
    let working = (2..=times).map(line).collect::<Vec<_>>().join("\n");
    words.figures.extend(figures![working]);
    let row = |known: usize| {
        let angles = (0..=times).map(|done| if done <= known { format!("{}°", angle << done) } else { "?".to_owned() });
        BoardRow::words("The angle", angles)
            .noted(|done| if done == 0 { "Start".to_owned() } else { format!("Square {done}") })
    };
    let boards = (1..=times).map(row).chain([row(times).lit(Tone::Good, |done| done == times)]);
    Exercise::new(&words, vec![row(0)])
        .number(angle << times)
        .worked(boards.map(|row| vec![row]))
        .mistake("added", [angle * (times + 1)])
        .mistake("multiplied", [2 * angle * times])
        .mistake("once-less", [angle << (times - 1)])
}
