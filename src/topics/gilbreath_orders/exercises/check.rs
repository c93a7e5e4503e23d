//! The final check: what else follows from an order's having no hole.

use super::counting::{choices_multiplied, listing, unfinished, with_choices};
use super::{BOOK, mixed, row};
use crate::course::exercise::prelude::*;
use crate::course::exercise::riffles;
use crate::math::big_deck::factorial;
use crate::math::order::Order;

/// The earliest or the latest position of a card, when the top card is known.
pub fn early_or_late(dice: &mut Dice) -> Exercise {
    let count: usize = dice.random_range(9..=11);
    let (top, card): (usize, usize) = draw(dice, |dice| {
        let (top, card): (usize, usize) = (dice.random_range(3..=count - 2), dice.random_range(3..=count - 2));
        (top.abs_diff(card) >= 2).then_some((top, card))
    });
    let is_earliest: bool = dice.random();
    let (down, up) = (Vec::from_iter((1..top).rev()), Vec::from_iter(top + 1..=count));
    // The card's own packet drops first, or last.
    let order =
        Order::of(if (card < top) == is_earliest { [vec![top], down, up] } else { [vec![top], up, down] }.concat());
    let position = order.inverse().at(card);
    let is_forced = |at: usize| if is_earliest { at + 1 < position } else { at >= position };
    let forced: Vec<usize> =
        order.values().enumerate().filter(|&(at, _)| is_forced(at)).map(|(_, card)| card).collect();

    let (which, example, sum, anywhere) = match is_earliest {
        true => ("smallest", "earliest-example", format!("{} + 1", forced.len()), 2),
        false => ("largest", "latest-example", format!("{count} − {}", forced.len()), count),
    };
    let figures = figures![count, top, card, which, sum, forced = listed(&forced), order = spaced(order.values())];
    let mut words = ExerciseWords::of(&BOOK, "check-early-or-late", figures);
    words.figures.extend(figures![reason = words.say(which), example = words.say(example)]);
    let packet = riffles::packet(&numbered(1..=count));
    let worked = [
        packet.clone().lit(Tone::Left, |at| forced.contains(&(at + 1))).lit(Tone::Gold, |at| at + 1 == card),
        row(&order).lit(Tone::Left, is_forced).lit(Tone::Gold, |at| at + 1 == position),
        riffles::with_positions(&order).lit(Tone::Gold, |at| at + 1 == position),
    ];
    Exercise::new(&words, vec![packet])
        .number(position)
        .mistake("no-limit", [anywhere])
        .mistake("cards-before", [position - 1])
        .worked(worked.map(|row| vec![row]))
}

/// In a packet that is not sorted, it is the positions that make an interval.
pub fn next_card(dice: &mut Dice) -> Exercise {
    const COUNT: usize = 9;
    let seen = dice.random_range(3..=4);
    let (positions, from, to) = draw(dice, |dice| {
        let positions: Vec<usize> = mixed(dice, COUNT).values().take(seen).collect();
        let (from, to) = (*positions.iter().min()?, *positions.iter().max()?);
        (from > 1 && to < COUNT).then_some((positions, from, to))
    });
    let (packet, answer, by_number) = draw(dice, |dice| {
        let packet = shuffled(dice, 1..=COUNT);
        let (low, high) = (*packet[from - 1..to].iter().min()?, *packet[from - 1..to].iter().max()?);
        let (answer, by_number) = ([packet[from - 2], packet[to]], [low - 1, high + 1]);
        // Going by the numbers must give two cards, and neither may be right.
        let misleads = by_number.iter().all(|card| (1..=COUNT).contains(card) && !answer.contains(card));
        misleads.then_some((packet, answer, by_number))
    });
    let opening: Vec<usize> = positions.iter().map(|position| packet[position - 1]).collect();
    let figures = figures![seen, from, to, before = from - 1, after = to + 1, opening = spaced(&opening)];

    let before = BoardRow::numbers("Before the shuffle, from the top", packet);
    let group = before.clone().noted(|at| at + 1).lit(Tone::Left, |at| (from..=to).contains(&(at + 1)));
    let neighbours = group.clone().lit(Tone::Gold, |at| [from - 1, to + 1].contains(&(at + 1)));
    let after = BoardRow::numbers("After the shuffle, from the top", opening).with_room(seen + 1);
    let found = BoardRow::numbers("The cards that could come next", answer);
    let worked = [vec![group], vec![neighbours.clone()], vec![neighbours, found]];
    Exercise::new(&ExerciseWords::of(&BOOK, "check-next-card", figures), vec![before.open(), after])
        .select(answer, false)
        .mistake("by-number", by_number)
        .mistake("one-side", [answer[0]])
        .mistake("one-side", [answer[1]])
        .worked(worked)
}

/// The learner must find the block, since cards of the block before it are face up too.
pub fn hidden_number(dice: &mut Dice) -> Exercise {
    let (size, count): (usize, usize) = [(3, 12), (5, 10), (6, 12)][dice.random_range(0..3)];
    let number = |card: usize| (card - 1) % size + 1;
    let (after, position) = draw(dice, |dice| {
        let after: Vec<usize> = mixed(dice, count).values().map(number).collect();
        let position = dice.random_range(size + 1..=count);
        (after[position - 1] != number(position)).then_some((after, position))
    });
    let start = (position - 1) / size * size;
    let (block, face_up) = (start..start + size, start - dice.random_range(1..=2)..start + size + 1);
    let others = listed(block.clone().filter(|at| at + 1 != position).map(|at| after[at]));
    let figures = figures![size, position, others, from = start + 1, to = start + size];

    let shown = BoardRow::numbers("After the shuffle, with the positions", after.clone()).noted(|at| at + 1);
    let shown = shown.lit(Tone::Gold, |at| at + 1 == position);
    let hidden = shown.clone().each(|at, item| {
        if at + 1 == position || !face_up.contains(&at) {
            item.thing = Thing::Back(numbered([after[at]])[0]);
        }
    });
    let its_block = hidden.clone().lit(Tone::Left, |at| block.contains(&at) && at + 1 != position);
    let worked = [hidden.clone(), its_block, shown].map(|row| vec![row.lying(Lie::Groups(size))]);
    let before = BoardRow::numbers("Before the shuffle, from the top", (1..=count).map(number));
    Exercise::new(&ExerciseWords::of(&BOOK, "check-hidden-number", figures), vec![before, hidden])
        .number(after[position - 1])
        .mistake("old-pattern", [number(position)])
        .mistake("counted-on", [number(after[position - 2] + 1)])
        .worked(worked)
}

/// How many Gilbreath orders have the same last few cards.
pub fn ending(dice: &mut Dice) -> Exercise {
    let (free, known): (usize, usize) = (dice.random_range(4..=7), dice.random_range(2..=3));
    let (count, order) = (free + known, mixed(dice, free + known));
    let mut orders = Order::all_gilbreath(count);
    orders.retain(|other| other.values().skip(free).eq(order.values().skip(free)));
    let low = order.values().take(free).min().unwrap_or(1);
    let ending = spaced(order.values().skip(free));
    let figures = figures![count, known, free, low, ending, high = low + free - 1, product = choices_multiplied(free)];
    let waiting = BoardRow::numbers("The other cards", low..low + free);
    let choices = with_choices(&order, free, 0);
    let worked = [vec![unfinished(&order, free), waiting], vec![choices.clone()], vec![listing(&orders, choices)]];
    Exercise::new(&ExerciseWords::of(&BOOK, "check-ending", figures), vec![unfinished(&order, free)])
        .number(orders.len())
        .mistake("one-choice-more", [2 * orders.len()])
        .mistake("no-ending", [1 << (count - 1)])
        .mistake("all-orders", [factorial(free)])
        .worked(worked)
}
