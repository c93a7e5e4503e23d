//! The exercises that build an order from the bottom, and count the ways.

use super::{BOOK, row};
use crate::course::exercise::prelude::*;
use crate::course::exercise::riffles;
use crate::math::big_deck::factorial;
use crate::math::order::Order;
use crate::text::{grouped, superscript};

/// More orders than this do not fit on the table.
const MOST_LISTED: usize = 32;

/// `1 × 2 × 2`, for filling this many positions.
pub fn choices_multiplied(free: usize) -> String {
    multiplied((0..free).map(|at| if at == 0 { 1 } else { 2 }))
}

/// An order with only its cards after the first `free` positions.
pub fn unfinished(order: &Order, free: usize) -> BoardRow {
    row(order).each(|at, item| item.thing = if at < free { Thing::Gap } else { item.thing.clone() })
}

/// The same, with the number of choices under each empty position from the one at `from`.
pub fn with_choices(order: &Order, free: usize, from: usize) -> BoardRow {
    let note = |at: usize| match at {
        _ if !(from..free).contains(&at) => "",
        0 => "1",
        _ => "2",
    };
    BoardRow { label: "The number of choices for each position".to_owned(), ..unfinished(order, free).noted(note) }
}

/// All these orders, or else the choices that make them.
pub fn listing(orders: &[Order], otherwise: BoardRow) -> BoardRow {
    if orders.len() > MOST_LISTED || orders.iter().any(|order| order.count() > 9) {
        return otherwise;
    }
    BoardRow::words("All of these orders", orders.iter().map(|order| order.to_string().replace(' ', "")))
}

/// Which cards can come just before the last `known` of an order.
pub fn can_end(order: &Order, known: usize) -> Exercise {
    let (count, position) = (order.count(), order.count() - known);
    let tail: Vec<usize> = order.values().skip(position).collect();
    let free: Vec<usize> = (1..=count).filter(|card| !tail.contains(card)).collect();
    let ends @ [low, high] = [free[0], free[position - 1]];
    let middle = free[position / 2];
    let words =
        ExerciseWords::of(&BOOK, "can-end", figures![count, position, before = position - 1, low, high, middle]);
    let so_far = unfinished(order, position).noted(|at| at + 1);
    let waiting = BoardRow::numbers("Cards that are not yet in the order", free.clone());

    let mut holed = [so_far.clone(), waiting.clone()];
    holed[0].items[position - 1] = Item { tone: Some(Tone::Bad), ..Thing::Card(numbered([middle])[0]).into() };
    holed[1].items[position / 2] = Item { note: "hole".to_owned(), ..Thing::Gap.into() };
    let at_the_ends = waiting.clone().lit(Tone::Good, |at| ends.contains(&free[at]));
    let worked = [vec![so_far.clone(), waiting.clone()], holed.into(), vec![so_far.clone(), at_the_ends]];
    let exercise = Exercise::new(&words, vec![so_far, waiting.open()]).select(ends, false);
    exercise.mistake("only-highest", [high]).worked(worked).marked(move |words, picks| {
        let stray = picks.iter().find(|card| !ends.contains(card)).map(|&card| (card, "wrong"));
        let missed = ends.into_iter().find(|card| !picks.contains(card)).map(|card| (card, "missed"));
        let Some((card, key)) = stray.or(missed) else { return Marking { fault: None, film: Vec::new() } };
        let tried = Order::of(free.iter().copied().filter(|&it| it != card).chain([card]).chain(tail.clone()));
        Marking { fault: Some(words.with(key, figures![card])), film: riffles::test(&tried) }
    })
}

pub fn how_many(count: usize, opening: &[usize]) -> Exercise {
    let mut orders = Order::all_gilbreath(count);
    orders.retain(|order| order.values().take(opening.len()).eq(opening.iter().copied()));
    let lower = opening.iter().min().map_or(0, |low| low - 1);
    let higher = opening.iter().max().map_or(0, |high| count - high);
    let (left, fewer) = (lower + higher, lower.min(higher));
    let fraction = match fewer {
        1 => format!("{left} ÷ 1"),
        _ => format!("({}) ÷ ({})", multiplied((left + 1 - fewer..=left).rev()), multiplied((1..=fewer).rev())),
    };
    let figures = figures![
        count,
        lower,
        higher,
        left,
        fewer,
        fraction,
        product = choices_multiplied(count),
        opening = spaced(opening)
    ];
    let mut words = ExerciseWords::of(&BOOK, "how-many", figures);
    let keys = match (opening, fewer) {
        ([], _) => ["all", "all-method", "all-start", "all-rest"],
        (_, 0) => ["some", "some-method", "some-start", "forced-rest"],
        _ => ["some", "some-method", "some-start", "some-rest"],
    };
    let [which, method, start, rest] = keys.map(|key| words.say(key));
    words.figures.extend(figures![which, method, start, rest]);

    let example = &orders[orders.len() / 2];
    let exercise = Exercise::new(&words, vec![riffles::packet(&numbered(1..=count))]).number(orders.len());
    if opening.is_empty() {
        let choices = with_choices(example, count, 0);
        let rows = [with_choices(example, count, count - 1), choices.clone(), listing(&orders, choices)];
        return exercise
            .mistake("one-choice-more", [2 * orders.len()])
            .mistake("all-orders", [factorial(count)])
            .mistake("added", [2 * (count - 1)])
            .worked(rows.map(|row| vec![row]));
    }
    let tone = |card: usize| if card < opening[0] { Tone::Left } else { Tone::Right };
    let remaining: Vec<usize> = (1..=count).filter(|card| !opening.contains(card)).collect();
    let begun = BoardRow::numbers("The order, from the top", opening.iter().copied()).with_room(count);
    let waiting = BoardRow::numbers("The remaining cards", remaining.clone()).toned(|at| Some(tone(remaining[at])));
    let one = row(example).toned(|at| (at >= opening.len()).then(|| tone(example.at(at + 1))));
    let one = BoardRow { label: "One of these orders".to_owned(), ..one };
    exercise.mistake("always-two", [1 << left]).mistake("all-orders", [factorial(left)]).worked([
        vec![begun, waiting],
        vec![one.clone()],
        vec![listing(&orders, one)],
    ])
}

/// From seven cards on, there are fewer pairs of Gilbreath orders than orders.
pub fn two_shuffles_gap(dice: &mut Dice, level: Level) -> Exercise {
    let count: usize = dice.random_range(level.pick([7..9, 9..11, 11..13]));
    let (choices, all) = (count - 1, grouped(factorial(count) as u64));
    let figures = figures![count, choices, all, power = 2 * choices, one = format!("2{}", superscript(choices as i32))];
    let words = ExerciseWords::of(&BOOK, "two-shuffles-gap", figures);
    let of = |label: &str| BoardRow { label: label.to_owned(), ..with_choices(&Order::sorted(count), count, 0) };
    let (first, second) = (of("Choices for the first shuffle"), of("Choices for the second shuffle"));
    proof::with_gap(&words, "power")
        .number(2 * choices)
        .mistake("lists-of-drops", [2 * count])
        .mistake("added", [count])
        .mistake("added", [choices])
        .mistake("multiplied-powers", [choices * choices])
        .worked([vec![first.clone()], vec![first, second], vec![proof::written_out(&words)]])
}
