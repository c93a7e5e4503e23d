//! The exercises that go from the drops of a shuffle to its order, and back.

use super::{BOOK, row};
use crate::course::exercise::prelude::*;
use crate::course::exercise::riffles::{self, DROPS, SIDES};
use crate::math::order::Order;
use crate::math::riffle::{self, Side};

pub const MAKE_THE_ORDER: &str = "make-the-order";
/// The letter of an answer that says that an order cannot be made. The other two are the sides.
pub const CANNOT: usize = 2;

pub fn drops_of(order: &Order) -> Vec<Side> {
    order.values().map(|card| if card <= order.at(1) { Side::Left } else { Side::Right }).collect()
}

/// The table once the cards are dealt off for an order, and this many have dropped.
fn shuffling(order: &Order, fallen: usize) -> Board {
    let packets = riffle::deal_off(&numbered(1..=order.count()), order.at(1));
    riffles::after(&packets, &drops_of(order)[..fallen], order.count())
}

/// The order, with each card's drop under it.
fn lettered(order: &Order) -> BoardRow {
    let drops = drops_of(order);
    row(order).noted(|at| DROPS[drops[at] as usize].0).toned(|at| Some([Tone::Left, Tone::Right][drops[at] as usize]))
}

/// Plays the drops of a wrong answer, and marks the cards that are not as the order has them.
fn mark_drops(words: &ExerciseWords, order: &Order, drops: &[Side]) -> Marking {
    let (made, split) = (Order::riffled(drops), riffle::count_left(drops));
    if made == *order {
        return Marking { fault: None, film: Vec::new() };
    }
    let caption = words.with("makes", figures![made = spaced(made.values()), split]);
    let film = riffles::film(&numbered(1..=drops.len()), split, drops);
    let film = riffles::ending(film, caption.clone(), Tone::Bad, |at| made.at(at + 1) != order.at(at + 1));
    Marking { fault: Some(caption), film }
}

pub fn riffle_it(order: &Order) -> Exercise {
    let (count, split, drops) = (order.count(), order.at(1), drops_of(order));
    let (lower, higher): (Vec<usize>, Vec<usize>) = (1..=count).partition(|&card| card <= split);
    let figures = figures![
        count,
        split,
        drops = spaced(riffle::spell(&drops).chars()),
        left = spaced(lower.iter().rev()),
        right = spaced(&higher),
        left_positions = listed((1..=count).filter(|position| drops[position - 1] == Side::Left)),
    ];
    let mut halfway = shuffling(order, 0);
    halfway[0].items.fill(Thing::Gap.into());
    halfway[2] = lettered(order).each(|at, item| {
        if drops[at] == Side::Right {
            item.thing = Thing::Gap;
        }
    });
    Exercise::new(&ExerciseWords::of(&BOOK, "riffle-it", figures), Vec::new())
        .lay(numbered(1..=count), &numbered(order.values()), |at| DROPS[drops[at] as usize].0)
        .mistake("not-reversed", riffle::interleave(&lower, &higher, &drops))
        .mistake("backwards", order.values().rev())
        .worked([shuffling(order, 0), halfway, vec![lettered(order)]])
}

pub fn give_drops(order: &Order) -> Exercise {
    let (order, answer) = (order.clone(), drops_of(order).into_iter().map(|side| side as usize));
    let figures = figures![count = order.count(), first = order.at(1), fewer = order.at(1) - 1];
    Exercise::new(&ExerciseWords::of(&BOOK, "give-drops", figures), vec![row(&order)])
        .letters(DROPS, answer.clone())
        .mistake("swapped", answer.map(|side| 1 - side))
        .worked([shuffling(&order, 0), shuffling(&order, order.count()), vec![lettered(&order)]])
        .marked(move |words, picks| mark_drops(words, &order, &Vec::from_iter(picks.iter().map(|&pick| SIDES[pick]))))
}

pub fn make_the_order(order: &Order) -> Exercise {
    const LETTERS: &[(&str, &str)] = &[DROPS[0], DROPS[1], ("X", "impossible")];
    let (order, hole) = (order.clone(), order.first_hole());
    let mut words = ExerciseWords::of(&BOOK, MAKE_THE_ORDER, figures![count = order.count(), first = order.at(1)]);
    let drops: Vec<usize> = drops_of(&order).into_iter().map(|side| side as usize).collect();
    let test = riffles::test(&order);
    let (start, end) = (test[0].board.clone(), test[test.len() - 1].board.clone());
    let (answer, why, worked) = match hole {
        Some(hole) => {
            let why = words.with("cannot", figures![explain = order.explain(hole)]);
            (vec![CANNOT; order.count()], why, [start, end.clone(), end])
        }
        None => (drops.clone(), words.say("can"), [start, shuffling(&order, 0), vec![lettered(&order)]]),
    };
    words.figures.extend(figures![why]);
    let exercise =
        Exercise::new(&words, vec![row(&order)]).letters(LETTERS, answer).mistake("missed-hole", drops).worked(worked);
    exercise.marked(move |words, picks| {
        if picks.iter().all(|&pick| pick == CANNOT) {
            return Marking { fault: hole.is_none().then(|| words.say("it-can")), film: test.clone() };
        }
        match picks.iter().map(|&pick| SIDES.get(pick).copied()).collect::<Option<Vec<Side>>>() {
            Some(drops) => mark_drops(words, &order, &drops),
            None => Marking { fault: Some(words.say("mixed")), film: Vec::new() },
        }
    })
}
