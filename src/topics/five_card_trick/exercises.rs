//! The five-card trick's questions and exercises.

use crate::cards::{Card, Rank, Suit, spell};
use crate::course::exercise::five_cards::{self, Skill, ascending, cards, faces};
use crate::course::exercise::prelude::*;
use crate::math::big_deck::factorial;
use crate::math::five_card::{self, Convention, Different, Hand};
use crate::math::order::Order;

static BOOK: Lesson = Lesson::new(include_str!("lessons/exercises.md"));

const BRIDGE: Convention = Convention::BRIDGE;

/// It has one pair, its count passes the king, and the suits rank its other three against their numbers.
fn hand() -> Hand {
    "QH 4S 3H KC 9D".parse().expect("these are five cards")
}

fn row() -> five_card::ShownRow {
    BRIDGE.signal(hand(), 1).shown
}

pub static UNIT: Unit = Unit {
    assumes: &[],
    questions: &[
        LessonQuestion::new("orders-of-four", || count_orders(&row().cards())),
        LessonQuestion::new("sure-of-a-pair", || pigeonhole(2, false)),
        LessonQuestion::new("which-of-the-pair", || Skill::ChooseTheCard.ask(hand(), BRIDGE, 1, false)),
        LessonQuestion::new("low-middle-high", || rank_three(BRIDGE, BRIDGE.reason(row(), 1).coders)),
        LessonQuestion::new("send-a-number", || Skill::LayTheCode.ask(hand(), BRIDGE, 1, false)),
        LessonQuestion::new("read-a-row", || {
            Skill::Magician.ask("7C KD 2C JS 4D".parse().expect("these are five cards"), BRIDGE, 1, true)
        }),
        LessonQuestion::new("a-row-from-no-hand", || never_shown("5H 8H 2C KS".parse().expect("these are four cards"))),
        LessonQuestion::new("a-moved-suit-card", || {
            Skill::Magician.ask(hand(), BRIDGE.with_moving_suit_card(), 3, true)
        }),
    ],
    kinds: &[
        ExerciseKind::new(&BOOK, "count-orders", |dice, level| {
            count_orders(&shuffled(dice, Card::deck())[..dice.random_range(level.pick([3..5, 4..6, 6..8]))])
        }),
        ExerciseKind::new(&BOOK, "pigeonhole", |dice, level| {
            pigeonhole(dice.random_range(level.pick([2..4, 3..6, 2..5])), level == Level::Hard)
        }),
        Skill::kind::<{ Skill::ChooseTheCard as usize }>(),
        Skill::kind::<{ Skill::CountOn as usize }>(),
        ExerciseKind::new(&BOOK, "rank-three", |dice, level| {
            let is_fit = |[a, b, c]: &[Card; 3]| {
                let (has_ace, has_tie) = ([a, b, c].iter().any(|it| it.rank == Rank::Ace), a.suit == b.suit);
                level.pick([!has_ace, has_ace, has_ace && has_tie]) && ascending(BRIDGE, [*a, *b, *c]) != [*a, *b, *c]
            };
            let three = draw(dice, |dice| Some(Different::random(dice).cards()).filter(is_fit));
            rank_three(BRIDGE, three)
        }),
        Skill::kind::<{ Skill::ReadTheCode as usize }>(),
        Skill::kind::<{ Skill::LayTheCode as usize }>(),
        Skill::kind::<{ Skill::Magician as usize }>(),
        Skill::kind::<{ Skill::Assistant as usize }>(),
        ExerciseKind::new(&BOOK, "never-shown", |dice, level| {
            let is_fit = |row: &five_card::ShownRow| {
                let steps = BRIDGE.reason(*row, 1).steps;
                BRIDGE.decode(*row, 1).is_err() && level.pick([1..3, 3..5, 5..7]).contains(&steps)
            };
            never_shown(draw(dice, |dice| Some(Different::random(dice)).filter(is_fit)))
        }),
        ExerciseKind::new(&BOOK, "five-card-proof", |dice, level| proof::of(&BOOK, "five-card-proof", dice, level)),
    ],
    check: &[],
    glossary: Lesson::new(include_str!("lessons/glossary.md")),
    summary: include_str!("lessons/summary.md"),
};

fn count_orders(cards: &[Card]) -> Exercise {
    let count = cards.len();
    let product = (1..=count).rev().map(|it| it.to_string()).collect::<Vec<_>>().join(" × ");
    let words = ExerciseWords::of(&BOOK, "count-orders", figures![count, fewer = count - 1, product]);
    let shot = |known: usize| {
        let spelled = |order: Order| spell(&order.values().map(|at| cards[at - 1]).collect::<Vec<_>>());
        let list =
            (known <= 4).then(|| BoardRow::words("Every order of them", Order::every(known).into_iter().map(spelled)));
        let board =
            [BoardRow::cards("The cards", &faces(&cards[..known])).with_room(count)].into_iter().chain(list).collect();
        Shot::new(
            words.with("so-far", figures![known, before = factorial(known - 1), orders = factorial(known)]),
            board,
        )
    };
    Exercise::new(&words, vec![BoardRow::cards("The cards", &faces(cards))])
        .number(factorial(count))
        .shown((2..=count).map(shot))
}

/// How many cards are sure to hold this many of one suit, or of one rank.
fn pigeonhole(alike: usize, by_rank: bool) -> Exercise {
    let boxes = if by_rank { Rank::ALL.len() } else { Suit::ALL.len() };
    let card = |(kind, which): (usize, usize)| match by_rank {
        true => Card { rank: Rank::ALL[kind], suit: Suit::ALL[which] },
        false => Card { rank: Rank::ALL[(3 * which + 2 * kind + 1) % Rank::ALL.len()], suit: Suit::ALL[kind] },
    };
    let worst: Vec<Card> =
        (0..boxes).flat_map(|kind| (0..alike - 1).map(move |which| (kind, which))).map(card).collect();
    let what = if by_rank { "rank" } else { "suit" };
    let words =
        ExerciseWords::of(&BOOK, "pigeonhole", figures![alike, what, boxes, fewer = alike - 1, most = worst.len()]);
    let row = BoardRow::cards("The worst luck", &faces(&worst)).lying(if alike > 2 {
        Lie::Groups(alike - 1)
    } else {
        Lie::Line
    });
    let last = BoardRow::cards("One more", &faces(&[card((0, alike - 1))])).lit(Tone::Gold, |_| true);
    let film = [
        Shot::new(words.say("worst"), vec![row.clone(), BoardRow::cards("One more", &[]).with_room(1)]),
        Shot::new(words.say("one-more"), vec![row.lit(Tone::Gold, |at| at < alike - 1), last]),
    ];
    let kinds = BoardRow::cards(
        format!("One card of each {what}"),
        &faces(&(0..boxes).map(|kind| card((kind, 0))).collect::<Vec<_>>()),
    );
    Exercise::new(&words, vec![kinds]).number(worst.len() + 1).shown(film)
}

fn rank_three(convention: Convention, three: [Card; 3]) -> Exercise {
    let sorted = ascending(convention, three);
    let words = ExerciseWords::of(
        &BOOK,
        "rank-three",
        figures![ranking = convention.ranking(), low = format!("{:#}", sorted[0])],
    );
    let mut deck: Vec<Card> = Card::deck().collect();
    deck.sort_by_key(|&card| convention.key(card));
    let deck = BoardRow::cards("The whole deck, from low to high", &faces(&deck))
        .each(|at, item| item.is_dim = !three.contains(&deck[at]));
    Exercise::new(&words, Vec::new())
        .lay(faces(&three), &faces(&sorted), |at| ["Lo", "Mid", "Hi"][at])
        .shown([Shot::new(words.say("deck"), vec![deck])])
}

/// `row` signals one of its own cards.
fn never_shown(row: five_card::ShownRow) -> Exercise {
    let (reasoning, mut sorted) = (BRIDGE.reason(row, 1), row.cards());
    sorted.sort_by_key(|&card| BRIDGE.key(card));
    let [suit_card, card] = [reasoning.suit_card, reasoning.card].map(|card| format!("{card:#}"));
    let words = ExerciseWords::of(
        &BOOK,
        "never-shown",
        figures![ranking = BRIDGE.ranking(), suit_card, card, steps = reasoning.steps],
    );
    let exercise = Exercise::new(&words, vec![five_cards::code_row(BRIDGE)]);
    exercise.lay(faces(&sorted), &faces(&row.cards()), |at| format!("Place {}", at + 1)).marked(|words, picks| {
        let row = Different::of(std::array::from_fn(|at| cards(picks)[at]));
        let fault = BRIDGE.decode(row, 1).ok().map(|named| words.with("wrong", figures![named = format!("{named:#}")]));
        Marking { fault, film: five_cards::reading(BRIDGE, row, 1) }
    })
}
