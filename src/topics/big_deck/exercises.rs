//! The big deck's questions and exercises. Their cards are numbered from 0.

use super::view::words;
use crate::course::exercise::prelude::*;
use crate::math::big_deck::{Deal, HandSize, factorial};
use crate::math::order::Order;

static BOOK: Lesson = Lesson::new(include_str!("lessons/exercises.md"));

pub static UNIT: Unit = Unit {
    assumes: &["five-card-trick"],
    questions: &[
        LessonQuestion::new("rows-of-a-small-deck", || count_rows(5, 2)),
        LessonQuestion::new("the-limit-for-three", || largest_deck(3)),
        LessonQuestion::new("the-card-to-hide", || which_to_hide(&Deal::example())),
        LessonQuestion::new("a-new-number", || new_number(&Deal::example())),
        LessonQuestion::new("an-order-by-its-number", || lay_the_order(&Deal::known(&[2, 9, 18, 25]))),
        LessonQuestion::new("the-line-from-the-row", || find_the_line(&Deal::example())),
        LessonQuestion::new("a-whole-row-read", || decode(&Deal::known(&[1, 4, 6]))),
    ],
    kinds: &[
        ExerciseKind::new(&BOOK, "count-rows", |dice, level| {
            count_rows(dice.random_range(level.pick([3..7, 6..11, 8..14])), level.pick([2, 3, 4]))
        }),
        ExerciseKind::new(&BOOK, "largest-deck", |dice, level| {
            largest_deck(dice.random_range(level.pick([2..4, 4..6, 6..8])))
        }),
        ExerciseKind::new(&BOOK, "which-to-hide", |dice, level| which_to_hide(&deal(dice, level))),
        ExerciseKind::new(&BOOK, "new-number", |dice, level| new_number(&deal(dice, level))),
        ExerciseKind::new(&BOOK, "lay-the-order", |dice, level| {
            lay_the_order(&deal(dice, level.pick([Level::Medium, Level::Medium, level])))
        }),
        ExerciseKind::new(&BOOK, "find-the-line", |dice, level| find_the_line(&deal(dice, level))),
        ExerciseKind::new(&BOOK, "big-encode", |dice, level| encode(&deal(dice, level))),
        ExerciseKind::new(&BOOK, "big-decode", |dice, level| decode(&deal(dice, level))),
        ExerciseKind::new(&BOOK, "limit-proof", |dice, level| proof::of(&BOOK, "limit-proof", dice, level)),
    ],
    check: &[],
    glossary: Lesson::new(include_str!("lessons/glossary.md")),
    summary: include_str!("lessons/summary.md"),
};

pub fn deal(dice: &mut Dice, level: Level) -> Deal {
    Deal::random(HandSize::try_from(level.pick([3, 4, 5])).expect("hands run from 2 to 6"), dice)
}

/// With the figures of the lesson.
fn page(id: &str, deal: &Deal) -> ExerciseWords {
    ExerciseWords::of(&BOOK, id, words::figures(deal))
}

fn product(factors: impl Iterator<Item = usize>) -> String {
    factors.map(|factor| factor.to_string()).collect::<Vec<_>>().join(" × ")
}

fn row(deal: &Deal) -> BoardRow {
    BoardRow::numbers("The row", deal.shown().iter().copied())
}

fn count_rows(deck: usize, shown: usize) -> Exercise {
    let factors = |places: usize| (0..places).map(move |taken| deck - taken);
    let words = ExerciseWords::of(
        &BOOK,
        "count-rows",
        figures![deck, shown, fewer = deck - 1, product = product(factors(shown))],
    );
    let shot = |places: usize| {
        let laid =
            BoardRow::numbers("One such row", 0..places).noted(|at| format!("1 of {}", deck - at)).with_room(shown);
        let rest = BoardRow::numbers("The deck", 0..deck).each(|at, item| item.is_dim = at < places);
        Shot::new(words.with("so-far", figures![places, ways = product(factors(places))]), vec![rest, laid])
    };
    Exercise::new(&words, vec![BoardRow::numbers("The deck", 0..deck)])
        .number(factors(shown).product())
        .shown((1..=shown).map(shot))
}

fn largest_deck(n: usize) -> Exercise {
    let ways = factorial(n);
    let words = ExerciseWords::of(&BOOK, "largest-deck", figures![n, shown = n - 1, orders = factorial(n - 1), ways]);
    let hand = BoardRow::numbers("A hand", 1..=n);
    let laid = |order: Order| format!("{} ({})", spaced(order.values().take(n - 1)), order.at(n));
    let list = (n <= 4).then(|| {
        BoardRow::words("Every way to show it, with the hidden card in brackets", Order::every(n).into_iter().map(laid))
    });
    let board: Board = [hand.clone()].into_iter().chain(list).collect();
    Exercise::new(&words, vec![hand]).number(ways + n - 1).marked(move |words, picks| {
        let (deck, unseen) = (picks[0], picks[0].saturating_sub(n - 1));
        let key = ["spare", "exact", "short"][(unseen.cmp(&ways) as i8 + 1) as usize];
        let caption = words.with(key, figures![deck, unseen]);
        Marking { fault: (unseen != ways).then(|| caption.clone()), film: vec![Shot::new(caption, board.clone())] }
    })
}

fn which_to_hide(deal: &Deal) -> Exercise {
    let (words, hand) = (page("which-to-hide", deal), deal.hand());
    let row = BoardRow::numbers("The hand, sorted", hand.clone());
    let counted = row.clone().noted(|at| format!("Position {at}")).lit(Tone::Gold, |at| hand[at] == deal.hidden());
    Exercise::new(&words, vec![row.open()])
        .select([deal.hidden()], true)
        .shown([Shot::new(words.say("adding"), vec![counted])])
}

fn new_number(deal: &Deal) -> Exercise {
    let (words, hand) = (page("new-number", deal), deal.hand());
    let row = BoardRow::numbers("The hand, sorted", hand.clone())
        .noted(|at| if hand[at] == deal.hidden() { "Hidden" } else { "Shown" });
    let lower = row.clone().lit(Tone::Gold, |at| hand[at] < deal.hidden());
    Exercise::new(&words, vec![row]).number(deal.new_number()).shown([Shot::new(words.say("lower"), vec![lower])])
}

/// Every order of the row's cards with its number, and one of them lit.
fn dictionary(deal: &Deal, tone: Tone) -> BoardRow {
    let mut sorted = deal.shown().to_vec();
    sorted.sort();
    let orders = Order::every(sorted.len()).into_iter().map(|order| spaced(order.values().map(|at| sorted[at - 1])));
    BoardRow::words("The orders, as a dictionary lists them", orders).noted(|at| at).lit(tone, |at| at == deal.order())
}

fn lay_the_order(deal: &Deal) -> Exercise {
    let (mut words, mut sorted) = (page("lay-the-order", deal), deal.shown().to_vec());
    sorted.sort();
    words.figures.extend(figures![sorted = spaced(&sorted), each = factorial(sorted.len() - 1), top = deal.shown()[0]]);
    Exercise::new(&words, Vec::new()).lay(numbered(sorted), &numbered(deal.shown().iter().copied()), |_| "").marked({
        let wanted = deal.order();
        move |words, picks| {
            let laid = Deal::decode(picks).expect("every row can be read");
            let caption = words.with("is-order", figures![order = laid.order()]);
            let list = dictionary(&laid, Tone::Bad).lit(Tone::Good, |at| at == wanted);
            Marking {
                fault: (laid.order() != wanted).then(|| caption.clone()),
                film: vec![Shot::new(caption, vec![list])],
            }
        }
    })
}

fn find_the_line(deal: &Deal) -> Exercise {
    let (words, n, sum) = (page("find-the-line", deal), deal.size().get(), deal.shown().iter().sum::<usize>());
    let tries =
        BoardRow::words("The sum with each remainder", (0..n).map(|line| format!("{sum} + {line} = {}", sum + line)));
    let shot = Shot::new(words.say("only"), vec![row(deal), tries.lit(Tone::Good, |at| at == deal.remainder())]);
    Exercise::new(&words, vec![row(deal)]).number(deal.remainder()).shown([shot])
}

/// The magician's reasoning, a step at a time.
fn reading(deal: &Deal) -> Vec<Shot> {
    let named = |is_known: bool| {
        let face = Face::Number(deal.hidden() as u16);
        BoardRow::of("The card that it names", [if is_known { Thing::Card(face) } else { Thing::Back(face) }])
    };
    let steps = crate::lesson::plain(&words::reading(deal, 4));
    steps.lines().zip(1..).map(|(step, number)| Shot::new(step, vec![row(deal), named(number == 4)])).collect()
}

pub fn encode(deal: &Deal) -> Exercise {
    let (deal, mut words) = (deal.clone(), page("big-encode", deal));
    let less = if deal.first() > 0 { format!(" {}", words.say("less")) } else { String::new() };
    words.figures.extend(figures![row = spaced(deal.shown()), less]);
    let place = |at: usize| if at == 0 { "Hidden".to_owned() } else { format!("Place {at}") };
    let answer = numbered([deal.hidden()].into_iter().chain(deal.shown().iter().copied()));
    Exercise::new(&words, Vec::new()).lay(numbered(deal.hand()), &answer, place).marked(move |_, picks| {
        let laid = Deal::decode_from(&picks[1..], deal.numbering()).expect("every row can be read");
        Marking { fault: (laid != deal).then(|| words::verdict(&deal, &laid, picks[0])), film: reading(&laid) }
    })
}

pub fn decode(deal: &Deal) -> Exercise {
    let mut words = page("big-decode", deal);
    words.figures.extend(figures![reasoning = words::reading(deal, 4)]);
    Exercise::new(&words, vec![row(deal)])
        .number(deal.hidden())
        .mistake("slip", [deal.hidden() - deal.shown().iter().filter(|&&card| card < deal.hidden()).count()])
        .shown(reading(deal))
}
