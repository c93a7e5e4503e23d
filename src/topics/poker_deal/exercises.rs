//! The poker deal's questions and exercises.

use crate::cards::{Card, Category, Strength};
use crate::course::exercise::five_cards::faces;
use crate::course::exercise::prelude::*;
use crate::course::exercise::riffles::{self, DROPS, SIDES};
use crate::math::poker_deal::routine::{collected, dealt};
use crate::math::poker_deal::{HAND, Stack};
use crate::math::riffle::{self, Side};

static BOOK: Lesson = Lesson::new(include_str!("lessons/exercises.md"));

pub static UNIT: Unit = Unit {
    assumes: &[],
    questions: &[
        LessonQuestion::new("what-a-split-does", || deal_off(&numbered(1..=7), 3)),
        LessonQuestion::new("what-can-come-first", || reach(&numbered(1..=10), 6, 2, End::Top)),
        LessonQuestion::new("what-can-come-in-five", || reach(&stack(), 12, HAND, End::Top)),
        LessonQuestion::new("five-neighbours", || name_the_hand(&Stack::default().cards()[8..13])),
        LessonQuestion::new("what-can-come-last", || reach(&stack(), 12, HAND, End::Bottom)),
        LessonQuestion::new("a-practice-pile", || which_pile(3, 2)),
        LessonQuestion::new("where-a-hand-comes-from", || which_hand(HAND, HAND, None)),
        LessonQuestion::new("a-riffle-that-breaks-it", || break_it(8)),
        LessonQuestion::new("a-turned-pile", || which_hand(HAND, 1, Some(3))),
    ],
    kinds: &[
        ExerciseKind::new(&BOOK, "deal-off", |dice, level| {
            let cards =
                level.pick([numbered(1..=7), numbered(shuffled(dice, 1..=9)), shuffled(dice, stack())[..10].to_vec()]);
            deal_off(&cards, dice.random_range(3..cards.len() - 2))
        }),
        ExerciseKind::new(&BOOK, "within-reach", |dice, level| any_reach(dice, level, End::Top)),
        ExerciseKind::new(&BOOK, "left-till-last", |dice, level| any_reach(dice, level, End::Bottom)),
        ExerciseKind::new(&BOOK, "name-the-hand", |dice, level| {
            let (cards, start) = (*Stack::default().cards(), dice.random_range(level.pick([5..16, 0..21, 0..25])));
            let five = cards.into_iter().cycle().skip(start).take(HAND);
            name_the_hand(&if level == Level::Easy { five.collect() } else { shuffled(dice, five) })
        }),
        ExerciseKind::new(&BOOK, "which-pile", |dice, level| {
            let side = level.pick([3, 4, HAND]);
            which_pile(side, dice.random_range(1..=side))
        }),
        ExerciseKind::new(&BOOK, "which-hand", |dice, level| {
            let side = level.pick([3, HAND, HAND]);
            which_hand(side, dice.random_range(1..=side), (level == Level::Hard).then(|| dice.random_range(1..=side)))
        }),
        ExerciseKind::new(&BOOK, "break-it", |dice, level| {
            break_it(level.pick([[5, 6, 7], [8, 19, 20], [9, 17, 18]])[dice.random_range(0..3)])
        }),
        ExerciseKind::new(&BOOK, "poker-proof", |dice, level| proof::of(&BOOK, "poker-proof", dice, level)),
    ],
    check: &[],
    glossary: Lesson::new(include_str!("lessons/glossary.md")),
    summary: include_str!("lessons/summary.md"),
};

fn stack() -> Vec<Face> {
    faces(Stack::default().cards())
}

fn deal_off(cards: &[Face], split: usize) -> Exercise {
    let words = ExerciseWords::of(
        &BOOK,
        "deal-off",
        figures![split, first = cards[0].spell(), last = cards[split - 1].spell()],
    );
    let shot = |dealt: usize| {
        let rest = riffles::packet(cards)
            .each(|at, item| item.thing = if at < dealt { Thing::Gap } else { item.thing.clone() });
        let pile = BoardRow::cards("The new pile, from its top", &riffle::deal_off(cards, dealt)[0]).with_room(split);
        Shot::new(words.say("dealing"), vec![rest, pile])
    };
    Exercise::new(&words, Vec::new())
        .lay(cards.to_vec(), &riffle::deal_off(cards, split)[0], |at| if at == 0 { "Top" } else { "" })
        .tray_called(riffles::PACKET)
        .shown((0..=split).map(shot))
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    Top,
    Bottom,
}

fn any_reach(dice: &mut Dice, level: Level, end: End) -> Exercise {
    let cards = level.pick([numbered(1..=9), numbered(1..=13), stack()]);
    let (split, depth) =
        (dice.random_range(level.pick([3..7, 2..12, 7..19])), level.pick([2, dice.random_range(3..5), HAND]));
    reach(&cards, split, depth, end)
}

/// Which cards some riffle brings within `depth` of one end.
fn reach(cards: &[Face], split: usize, depth: usize, end: End) -> Exercise {
    let (cards, count) = (cards.to_vec(), cards.len());
    // The nearest that the card at a position can come, counting from 1.
    let nearest = move |at: usize| match (end, at < split) {
        (End::Top, true) => split - at,
        (End::Top, false) => at + 1 - split,
        (End::Bottom, true) => at + 1,
        (End::Bottom, false) => count - at,
    };
    let able: Vec<usize> = (0..count).filter(|&at| nearest(at) <= depth).collect();
    let [left_top, right_top] = [split - 1, split].map(|at| cards[at].spell());
    let id = if end == End::Top { "within-reach" } else { "left-till-last" };
    let words = ExerciseWords::of(&BOOK, id, figures![split, depth, left_top, right_top]);
    let row = riffles::packet(&cards).open();
    let row = if count > 13 { row.noted(|at| at + 1) } else { row };
    let exercise = Exercise::new(&words, vec![row]).select(able.iter().map(|&at| cards[at].code()), false);
    exercise.marked(move |words, picks| {
        let is_wrong = |&at: &usize| picks.contains(&cards[at].code()) != able.contains(&at);
        let wrong = (0..count).filter(is_wrong).min_by_key(|&at| (able.contains(&at), nearest(at)));
        let at = wrong.or(able.iter().copied().max_by_key(|&at| nearest(at))).unwrap_or(0);
        // The riffle that does the most for this card takes one whole packet first.
        let mut drops = [vec![Side::Left; split], vec![Side::Right; count - split]].concat();
        if (at < split) != (end == End::Top) {
            drops.reverse();
        }
        let lands = if end == End::Top { nearest(at) - 1 } else { count - nearest(at) };
        drops.truncate(if end == End::Top { nearest(at).max(depth) } else { count });
        let (key, tone) = if able.contains(&at) { ("can", Tone::Good) } else { ("cannot", Tone::Bad) };
        let caption = words.with(key, figures![card = cards[at].spell(), nearest = nearest(at)]);
        let fault = wrong.map(|_| if key == "can" { words.with("missed", figures![caption]) } else { caption.clone() });
        Marking { fault, film: riffles::ending(riffles::film(&cards, split, &drops), caption, tone, |it| it == lands) }
    })
}

fn category(five: &[Card]) -> Category {
    Strength::of(std::array::from_fn(|at| five[at])).category()
}

fn name_the_hand(five: &[Card]) -> Exercise {
    const KINDS: [Category; 3] = [Category::Straight, Category::Flush, Category::StraightFlush];
    let (category, mut sorted) = (category(five), five.to_vec());
    sorted.sort_by_key(|card| card.rank.ace_high());
    let is_run = matches!(category, Category::Straight | Category::StraightFlush);
    let (ranks, suits) =
        (if is_run { "are" } else { "are not" }, if category.is_one_suit() { "are" } else { "are not" });
    let words =
        ExerciseWords::of(&BOOK, "name-the-hand", figures![ranks, suits, sorted = crate::cards::spell(&sorted)]);
    Exercise::new(&words, vec![BoardRow::cards("Five cards", &faces(five))])
        .choice(["Straight", "Flush", "Both", "Neither"], KINDS.iter().position(|&it| it == category).unwrap_or(3))
        .shown([Shot::new(words.say("sorted"), vec![BoardRow::cards("Sorted by rank", &faces(&sorted))])])
}

fn piles(cards: &[usize], side: usize, noun: &str) -> BoardRow {
    let note = |at: usize| if at % side == side / 2 { format!("{noun} {}", at / side + 1) } else { String::new() };
    BoardRow::numbers("Each from its top", cards.iter().copied()).lying(Lie::Groups(side)).noted(note)
}

/// A round at a time, with the cards that are `followed` lit.
fn dealing(packet: &[usize], side: usize, noun: &str, caption: &str, followed: &[usize]) -> Vec<Shot> {
    let after = dealt(packet, side);
    let shot = |rounds: usize| {
        let show = |row: BoardRow, cards: &[usize], is_out: bool| {
            row.each(|at, item| match packet[..rounds * side].contains(&cards[at]) == is_out {
                true => item.tone = followed.contains(&cards[at]).then_some(Tone::Gold),
                false => item.thing = Thing::Gap,
            })
        };
        let rest = riffles::packet(&numbered(packet.iter().copied())).lying(Lie::Groups(side));
        Shot::new(caption, vec![show(rest, packet, false), show(piles(&after, side, noun), &after, true)])
    };
    (0..=side).map(shot).collect()
}

fn which_pile(side: usize, pile: usize) -> Exercise {
    let packet: Vec<usize> = (1..=side * side).collect();
    let answer = &dealt(&packet, side)[(pile - 1) * side..][..side];
    let words =
        ExerciseWords::of(&BOOK, "which-pile", figures![side, pile, count = packet.len(), second = pile + side]);
    Exercise::new(&words, Vec::new())
        .lay(numbered(1..=side * side), &numbered(answer.iter().copied()), |at| if at == 0 { "Top" } else { "" })
        .shown(dealing(&packet, side, "Pile", &words.say("dealing"), answer))
}

fn which_hand(side: usize, hand: usize, turned: Option<usize>) -> Exercise {
    let packet: Vec<usize> = (1..=side * side).collect();
    let collected = collected(&packet, side, turned);
    let hands = dealt(&collected, side);
    let mut answer = hands[(hand - 1) * side..][..side].to_vec();
    answer.sort();
    let mut words = ExerciseWords::of(&BOOK, "which-hand", figures![side, hand]);
    let accident = turned.map(|pile| format!(" {}", words.with("accident", figures![pile]))).unwrap_or_default();
    words.figures.extend(figures![accident]);
    let given = vec![riffles::packet(&numbered(1..=side * side)).lying(Lie::Groups(side)).open()];
    Exercise::new(&words, given).select(answer.clone(), true).marked(move |words, picks| {
        let stray = picks.iter().find(|card| !answer.contains(card));
        let seat = |card: &usize| hands.iter().take_while(|&it| it != card).count() / side + 1;
        let film = [(&packet, "Pile", "first"), (&collected, "Hand", "second")]
            .map(|(packet, noun, key)| dealing(packet, side, noun, &words.say(key), picks));
        Marking { fault: stray.map(|card| words.with("wrong", figures![card, seat = seat(card)])), film: film.concat() }
    })
}

/// The first five drops are all that hand 5 hangs on.
fn break_it(split: usize) -> Exercise {
    let [left, right] = riffle::deal_off(Stack::default().cards(), split).map(|packet| packet[..HAND].to_vec());
    let packets = [faces(&left), faces(&right)];
    let drops = |picks: &[usize]| picks.iter().map(|&pick| SIDES[pick]).collect::<Vec<_>>();
    let hand = move |picks: &[usize]| category(&riffle::interleave(&left, &right, &drops(picks)));
    let answer = [[0; HAND], [1; HAND]].into_iter().find(|picks| hand(picks) != Category::Straight).unwrap_or_default();
    let words = ExerciseWords::of(
        &BOOK,
        "break-it",
        figures![split, side = DROPS[answer[0]].1, kind = hand(&answer).in_words()],
    );
    let table = move |picks: &[usize]| {
        let mut board = riffles::after(&packets, &drops(picks), HAND);
        for (side, row) in board.iter_mut().take(2).enumerate().filter(|_| picks.len() < HAND) {
            row.items[picks.iter().filter(|&&pick| pick == side).count()].act = Some(ItemAction::Add(side));
        }
        board
    };
    Exercise::following(&words, table.clone()).letters(DROPS, answer).marked(move |words, picks| {
        let caption = words.with("gives", figures![hand = hand(picks).in_words()]);
        let fault = (hand(picks) == Category::Straight).then(|| words.say("wrong"));
        Marking { fault, film: (0..=HAND).map(|fallen| Shot::new(&*caption, table(&picks[..fallen]))).collect() }
    })
}
