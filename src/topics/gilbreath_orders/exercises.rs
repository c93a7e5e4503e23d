//! The questions and exercises on Gilbreath orders.

use crate::cards::{Card, Rank, Suit};
use crate::course::exercise::prelude::*;
use crate::course::exercise::riffles::{self, DROPS, SIDES};
use crate::math::order::Order;
use crate::math::riffle::{self, Side};

static BOOK: Lesson = Lesson::new(include_str!("lessons/exercises.md"));

pub const MAKE_THE_ORDER: &str = "make-the-order";
/// The letter of an answer that says that an order cannot be made. The other two are the sides.
pub const CANNOT: usize = 2;

pub static UNIT: Unit = Unit {
    assumes: &["poker-deal"],
    questions: &[
        LessonQuestion::new("what-these-drops-make", || riffle_it(&Order::of([3, 4, 2, 5, 1, 6]))),
        LessonQuestion::new("which-card-is-too-soon", || first_hole(&Order::of([5, 6, 4, 2, 3, 7, 1]))),
        LessonQuestion::new("where-each-card-is", || inverse(&Order::of([3, 4, 2, 5, 1]))),
        LessonQuestion::new("follow-the-loops", || cycles(&Order::of([4, 3, 2, 5, 1, 6, 7]))),
        LessonQuestion::new("which-can-be-last", || can_end(&Order::sorted(6), 0)),
        LessonQuestion::new("how-many-of-four", || how_many(4, &[])),
        LessonQuestion::new("the-shuffle-of-an-order", || give_drops(&Order::of([3, 2, 4, 5, 1]))),
        LessonQuestion::new("the-other-of-a-pair", || groups(&Order::of([5, 6, 7, 4, 8, 3, 2, 1]), 2, 3)),
    ],
    kinds: &[
        ExerciseKind::new(&BOOK, "riffle-it", |dice, level| riffle_it(&mixed(dice, level.pick([5, 7, 10])))),
        ExerciseKind::new(&BOOK, "first-hole", |dice, level| {
            let count = level.pick([6, 9, 13]);
            first_hole(&draw(dice, |dice| {
                let (from, to) = (dice.random_range(2..=count), dice.random_range(2..=count));
                mixed(dice, count).with_card_moved(from, to).ok().filter(|order| order.first_hole().is_some())
            }))
        }),
        ExerciseKind::new(&BOOK, "give-drops", |dice, level| give_drops(&mixed(dice, level.pick([5, 7, 10])))),
        ExerciseKind::new(&BOOK, MAKE_THE_ORDER, |dice, level| make_the_order(&target(dice, level))).extra(),
        ExerciseKind::new(&BOOK, "inverse", |dice, level| inverse(&mixed(dice, level.pick([4, 6, 8])))),
        ExerciseKind::new(&BOOK, "count-cycles", |dice, level| cycles(&mixed(dice, level.pick([5, 7, 10])))),
        ExerciseKind::new(&BOOK, "can-end", |dice, level| {
            can_end(&mixed(dice, level.pick([6, 8, 12])), dice.random_range(level.pick([1..3, 2..5, 4..8])))
        }),
        ExerciseKind::new(&BOOK, "how-many", |dice, level| {
            let count = dice.random_range(level.pick([3..7, 5..7, 7..10]));
            let order: Vec<usize> = mixed(dice, count).values().collect();
            how_many(count, &order[..level.pick([0, 1, 3])])
        }),
        ExerciseKind::new(&BOOK, "one-of-each", |dice, level| {
            let (size, count) = level.pick([(2, 8), (4, 8), (4, 12)]);
            groups(&mixed(dice, count), size, dice.random_range(1..=count / size))
        }),
        ExerciseKind::new(&BOOK, "count-proof", |dice, level| proof::of(&BOOK, "count-proof", dice, level)),
        ExerciseKind::new(&BOOK, "principle-proof", |dice, level| proof::of(&BOOK, "principle-proof", dice, level)),
    ],
    check: &[],
    glossary: Lesson::new(include_str!("lessons/glossary.md")),
    summary: include_str!("lessons/summary.md"),
};

/// A Gilbreath order with some cards from each packet.
fn mixed(dice: &mut Dice, count: usize) -> Order {
    draw(dice, |dice| Some(Order::random_gilbreath(count, dice)).filter(|order| (2..count).contains(&order.at(1))))
}

fn drops_of(order: &Order) -> Vec<Side> {
    order.values().map(|card| if card <= order.at(1) { Side::Left } else { Side::Right }).collect()
}

fn film(drops: &[Side]) -> Vec<Shot> {
    riffles::film(&numbered(1..=drops.len()), riffle::count_left(drops), drops)
}

fn row(order: &Order) -> BoardRow {
    BoardRow::numbers("The order, from the top", order.values())
}

fn riffle_it(order: &Order) -> Exercise {
    let (count, split, drops) = (order.count(), order.at(1), drops_of(order));
    let figures = figures![count, split, next = split + 1, drops = spaced(riffle::spell(&drops).chars())];
    Exercise::new(&ExerciseWords::of(&BOOK, "riffle-it", figures), Vec::new())
        .lay(numbered(1..=count), &numbered(order.values()), |at| DROPS[drops[at] as usize].0)
        .shown(film(&drops))
}

fn first_hole(order: &Order) -> Exercise {
    let hole = order.first_hole().expect("the order was chosen for its hole");
    let (k, card) = (hole.position, order.at(hole.position));
    let (low, high) = (order.values().take(k).min().unwrap_or(0), order.values().take(k).max().unwrap_or(0));
    let figures = figures![k, low, high, span = high - low + 1, why = order.explain(hole), first = order.at(1)];
    Exercise::new(&ExerciseWords::of(&BOOK, "first-hole", figures), vec![row(order).open()])
        .select([card], true)
        .shown(riffles::test(order))
}

fn give_drops(order: &Order) -> Exercise {
    let (order, answer) = (order.clone(), drops_of(order).into_iter().map(|side| side as usize));
    let words = ExerciseWords::of(&BOOK, "give-drops", figures![count = order.count(), first = order.at(1)]);
    Exercise::new(&words, vec![row(&order)]).letters(DROPS, answer).marked(move |words, picks| {
        let drops: Vec<Side> = picks.iter().map(|&pick| SIDES[pick]).collect();
        let made = Order::riffled(&drops);
        let caption = words.with("makes", figures![made = spaced(made.values()), split = riffle::count_left(&drops)]);
        let film = riffles::ending(film(&drops), caption.clone(), Tone::Bad, |at| made.at(at + 1) != order.at(at + 1));
        Marking { fault: (made != order).then_some(caption), film }
    })
}

/// About half have two neighbours swapped, so that they are out of reach.
pub fn target(dice: &mut Dice, level: Level) -> Order {
    let count = level.pick([6, 8, 10]);
    let order = mixed(dice, count);
    let swaps = (2..count).filter_map(|position| order.with_card_moved(position, position + 1).ok());
    let spoilt: Vec<Order> = swaps.filter(|order| order.first_hole().is_some()).collect();
    spoilt.choose(dice).filter(|_| dice.random()).cloned().unwrap_or(order)
}

pub fn make_the_order(order: &Order) -> Exercise {
    const LETTERS: &[(&str, &str)] = &[DROPS[0], DROPS[1], ("X", "impossible")];
    let (order, hole) = (order.clone(), order.first_hole());
    let mut words = ExerciseWords::of(&BOOK, MAKE_THE_ORDER, figures![count = order.count(), first = order.at(1)]);
    let (answer, why) = match hole {
        Some(hole) => (vec![CANNOT; order.count()], words.with("cannot", figures![explain = order.explain(hole)])),
        None => {
            let drops = drops_of(&order);
            let why = words.with("can", figures![drops = spaced(riffle::spell(&drops).chars())]);
            (drops.into_iter().map(|side| side as usize).collect(), why)
        }
    };
    words.figures.extend(figures![why]);
    Exercise::new(&words, vec![row(&order)]).letters(LETTERS, answer).marked(move |words, picks| {
        if picks.iter().all(|&pick| pick == CANNOT) {
            return Marking { fault: hole.is_none().then(|| words.say("it-can")), film: riffles::test(&order) };
        }
        let Some(drops) = picks.iter().map(|&pick| SIDES.get(pick).copied()).collect::<Option<Vec<Side>>>() else {
            return Marking {
                fault: Some(words.say("mixed")),
                film: vec![Shot::new(words.say("mixed"), vec![row(&order)])],
            };
        };
        let made = Order::riffled(&drops);
        let caption = words.with("makes", figures![made = spaced(made.values())]);
        let film = riffles::ending(film(&drops), caption.clone(), Tone::Bad, |at| made.at(at + 1) != order.at(at + 1));
        Marking { fault: (made != order).then_some(caption), film }
    })
}

fn inverse(order: &Order) -> Exercise {
    let (inverse, count) = (order.inverse(), order.count());
    let words = ExerciseWords::of(&BOOK, "inverse", figures![one = inverse.at(1), two = inverse.at(2)]);
    let shot = |card: usize| {
        let found = BoardRow::numbers("The inverse", inverse.values().take(card)).with_room(count);
        let board = vec![riffles::with_positions(order).lit(Tone::Gold, |at| order.at(at + 1) == card), found];
        Shot::new(words.with("found", figures![card, position = inverse.at(card)]), board)
    };
    Exercise::new(&words, vec![riffles::with_positions(order)])
        .lay(numbered(1..=count), &numbered(inverse.values()), |at| format!("Card {}", at + 1))
        .shown((1..=count).map(shot))
}

fn cycles(order: &Order) -> Exercise {
    let figures = figures![first = order.at(1), second = order.at(order.at(1)), cycles = order.spell_cycles()];
    Exercise::new(&ExerciseWords::of(&BOOK, "count-cycles", figures), vec![riffles::with_positions(order)])
        .number(order.cycles().len())
        .shown(riffles::cycles(order))
}

/// Which cards can come just before the last `known` of an order.
fn can_end(order: &Order, known: usize) -> Exercise {
    let (count, position) = (order.count(), order.count() - known);
    let tail: Vec<usize> = order.values().skip(position).collect();
    let free: Vec<usize> = (1..=count).filter(|card| !tail.contains(card)).collect();
    let ends = [free[0], free[position - 1]];
    let words = ExerciseWords::of(
        &BOOK,
        "can-end",
        figures![count, position, before = position - 1, low = ends[0], high = ends[1]],
    );
    let so_far = BoardRow::numbers("The order, from the top", order.values()).noted(|at| at + 1);
    let so_far = so_far.each(|at, item| item.thing = if at < position { Thing::Gap } else { item.thing.clone() });
    let given = vec![so_far, BoardRow::numbers("Still to be placed", free.clone()).open()];
    Exercise::new(&words, given).select(ends, false).marked(move |words, picks| {
        let stray = picks.iter().copied().find(|card| !ends.contains(card));
        let missed = ends.into_iter().find(|card| !picks.contains(card));
        let card = stray.or(missed).unwrap_or(ends[0]);
        let tried = Order::of(free.iter().copied().filter(|&it| it != card).chain([card]).chain(tail.clone()));
        let fault =
            stray.or(missed).map(|card| words.with(if stray.is_some() { "wrong" } else { "missed" }, figures![card]));
        Marking { fault, film: riffles::test(&tried) }
    })
}

fn how_many(count: usize, opening: &[usize]) -> Exercise {
    let mut orders = Order::all_gilbreath(count);
    orders.retain(|order| order.values().take(opening.len()).eq(opening.iter().copied()));
    let (lower, higher) =
        (opening.iter().min().map_or(0, |low| low - 1), opening.iter().max().map_or(0, |high| count - high));
    let mut words = ExerciseWords::of(
        &BOOK,
        "how-many",
        figures![count, choices = count - 1, lower, higher, left = lower + higher],
    );
    let keys = if opening.is_empty() { ["all", "all-hint", "all-why"] } else { ["some", "some-hint", "some-why"] };
    let [which, hint, why] = keys.map(|key| words.with(key, figures![opening = spaced(opening)]));
    words.figures.extend(figures![which, hint, why]);
    let list = BoardRow::words("All of them", orders.iter().map(|order| order.to_string().replace(' ', "")));
    Exercise::new(&words, vec![riffles::packet(&numbered(1..=count))])
        .number(orders.len())
        .shown([Shot::new(words.with("listed", figures![found = orders.len()]), vec![list])])
}

/// The packet repeats every `size` cards. What is the last card of one group, from 1?
fn groups(order: &Order, size: usize, group: usize) -> Exercise {
    const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Hearts, Suit::Spades, Suit::Diamonds];
    let face = |card: usize| Face::Playing(Card { rank: Rank::ALL[card - 1], suit: SUITS[(card - 1) % SUITS.len()] });
    let (packet, wanted): (Vec<Face>, _) = ((1..=order.count()).map(face).collect(), group * size - 1);
    let options: Vec<&str> = if size == 2 { vec!["black", "red"] } else { SUITS.map(Suit::name).into() };
    let words =
        ExerciseWords::of(&BOOK, "one-of-each", figures![size, what = if size == 2 { "colour" } else { "suit" }]);
    let after =
        BoardRow::cards("After the shuffle", &order.values().map(face).collect::<Vec<_>>()).lying(Lie::Groups(size));
    let after = after.lit(Tone::Gold, |at| at == wanted);
    let hidden = after.clone().each(|at, item| {
        if !(wanted + 1 - size..wanted).contains(&at) {
            item.thing = Thing::Back(face(order.at(at + 1)));
        }
        item.note = if at == wanted { "This one" } else { "" }.to_owned();
    });
    let mut film = riffles::film(&packet, order.at(1), &drops_of(order));
    film.push(Shot::new(words.say("grouped"), vec![after]));
    Exercise::new(&words, vec![BoardRow::cards("Before", &packet), hidden])
        .choice(options.iter().map(|it| crate::text::capitalised(it)), (order.at(wanted + 1) - 1) % size)
        .shown(film)
}
