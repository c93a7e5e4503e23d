//! The final check: circles and questions that the topic never shows.

use super::book::BOOK;
use super::colour_exercises::{COLOURS, colour_row, digits};
use crate::course::exercise::circles::{self, of_numbers, window_cards, with_windows};
use crate::course::exercise::prelude::*;
use crate::math::circle::{BuiltIn, Rule, no_crib::ColourWord};

pub const KINDS: &[ExerciseKind] = &[
    ExerciseKind::new(&BOOK, "fewest-spectators", |dice, _| fewest_spectators(dice)),
    ExerciseKind::new(&BOOK, "raise-a-card", |dice, _| raise_a_card(dice)),
    ExerciseKind::new(&BOOK, "three-suits", |dice, _| three_suits(dice)),
    ExerciseKind::new(&BOOK, "cards-before", |dice, _| cards_before(dice)),
];

fn fewest_spectators(dice: &mut Dice) -> Exercise {
    let cases = [(3, 4), (3, 5), (3, 6), (4, 3), (4, 5), (5, 3), (5, 4)];
    let (answers, needed): (usize, usize) = cases[dice.random_range(0..cases.len())];
    let patterns = |spectators: usize| answers.pow(spectators as u32);
    let (too_few, enough) = (patterns(needed - 1), patterns(needed));
    let count = dice.random_range(too_few + 1..enough.min(3 * too_few));
    let figures = figures![count, answers, too_few, enough, fewer = counted(needed - 1, "spectator")];
    let wanted = BoardRow::words("The number of windows", [count]);
    let step = |spectators: usize| {
        let backs = BoardRow::of(
            "The number of patterns, as each spectator is added",
            numbered(1..=spectators).into_iter().map(Thing::Back),
        );
        vec![wanted.clone(), backs.noted(|at| patterns(at + 1)).lit(Tone::Good, |at| at + 1 == needed)]
    };
    let given = BoardRow::words("The possible answers of one spectator", ('A'..).take(answers));
    Exercise::new(&ExerciseWords::of(&BOOK, "fewest-spectators", figures), vec![given])
        .number(needed)
        .worked([vec![wanted.clone()], step(needed - 1), step(needed)])
        .mistake("divided", [count.div_ceil(answers)])
        .mistake("one-short", [needed - 1])
}

fn raise_a_card(dice: &mut Dice) -> Exercise {
    const COUNT: usize = 8;
    let position = dice.random_range(2..COUNT - 2);
    let above = |cards: &[usize], reach: usize| -> Vec<usize> {
        let near = |&(at, &card): &(usize, &usize)| at.abs_diff(position) <= reach && card > cards[position];
        cards.iter().enumerate().filter(near).map(|(_, &card)| card).collect()
    };
    // The neighbours, the windows and the whole circle each give another limit, so only the right reason succeeds.
    let (cards, [of_neighbours, limit, of_circle]) = draw(dice, |dice| {
        let cards = shuffled(dice, 1..=30)[..COUNT].to_vec();
        let lowest = |reach: usize| above(&cards, reach).into_iter().min();
        let limits = [lowest(1)?, lowest(2)?, lowest(COUNT)?];
        (limits[0] > limits[1] && limits[1] > limits[2]).then_some((cards, limits))
    });
    let (design, starts) = (of_numbers(&cards, Rule::GOLD_AND_SILVER), [position - 2, position - 1, position]);
    let figures = figures![
        card = cards[position],
        windows = listed(starts.map(|start| window_cards(&design, start))),
        above = listed(above(&cards, 2)),
        limit,
    ];
    let marked = |row: BoardRow| vec![row.lit(Tone::Gold, |at| at == position)];
    let higher = circles::row(&design).lit(Tone::Left, |at| at < COUNT && above(&cards, 2).contains(&cards[at]));
    let mut raised = cards.clone();
    raised[position] = limit - 1;
    let steps = [with_windows(&design, &starts, Tone::Left), higher, circles::row(&of_numbers(&raised, design.rule()))];
    Exercise::new(&ExerciseWords::of(&BOOK, "raise-a-card", figures), marked(circles::row(&design)))
        .number(limit - 1)
        .worked(steps.map(marked))
        .mistake("tie", [limit])
        .mistake("whole-circle", [of_circle - 1])
        .mistake("neighbours", [of_neighbours - 1])
}

const SUITS: &[(&str, &str)] = &[("C", "clubs"), ("D", "diamonds"), ("H", "hearts")];

/// The pattern of each window of two.
fn pairs(suits: &[usize]) -> Vec<String> {
    (0..suits.len()).map(|at| [SUITS[suits[at]].0, SUITS[suits[(at + 1) % suits.len()]].0].concat()).collect()
}

fn repeated_pair(suits: &[usize]) -> Option<String> {
    let pairs = pairs(suits);
    (0..pairs.len()).find(|&at| pairs[..at].contains(&pairs[at])).map(|at| pairs[at].clone())
}

fn three_suits(dice: &mut Dice) -> Exercise {
    const GIVEN: usize = 6;
    let suits = draw(dice, |dice| {
        let suits = shuffled(dice, (0..9).map(|at| at % 3));
        let ends =
            |code: &usize| repeated_pair(&[&suits[..GIVEN], &[code % 3, code / 3 % 3, code / 9]].concat()).is_none();
        (repeated_pair(&suits).is_none() && (0..27).filter(ends).count() == 1).then_some(suits)
    });
    let all = pairs(&suits);
    let (used, chain) = all.split_at(GIVEN - 1);
    let mut unused = chain.to_vec();
    unused.sort();
    let (from, to) = (SUITS[suits[GIVEN - 1]].0, SUITS[suits[0]].0);
    let figures = figures![used = listed(used), unused = listed(&unused), chain = chain.join(", "), from, to];
    let circle = |known: usize| {
        let suit = |at: usize| if at < known { SUITS[suits[at]].0 } else { "?" };
        BoardRow::words(circles::label(), (0..suits.len()).map(suit)).lit(Tone::Gold, |at| at >= GIVEN)
    };
    let steps = [
        vec![circle(GIVEN), BoardRow::words("The patterns that are used", used)],
        vec![circle(GIVEN), BoardRow::words("The patterns that are needed", &unused)],
        vec![circle(GIVEN), BoardRow::words("The patterns that are needed, in order", chain)],
        vec![circle(suits.len()), BoardRow::words("All the patterns", &all)],
    ];
    let exercise = Exercise::new(&ExerciseWords::of(&BOOK, "three-suits", figures), vec![circle(GIVEN)]);
    exercise.letters(SUITS, suits[GIVEN..].to_vec()).worked(steps).marked(move |words, picks| {
        let repeated = repeated_pair(&[&suits[..GIVEN], picks].concat());
        Marking { fault: repeated.map(|repeated| words.with("repeats", figures![repeated])), film: Vec::new() }
    })
}

fn cards_before(dice: &mut Dice) -> Exercise {
    // None of these deals meets the exception on the way back.
    let (design, start) = (BuiltIn::NoCrib.design(), dice.random_range(1..=29));
    let word = |offset: usize| ColourWord::of(&design.window(start + offset));
    let (given, before) = (digits(word(2)), digits(word(0))[..2].to_vec());
    let figures = figures![digits = word(2).digits(), found = spaced(&before)];
    let mut words = ExerciseWords::of(&BOOK, "cards-before", figures);
    let step = |word: ColourWord| {
        let (own, next) = (digits(word), digits(word.next())[4]);
        let relation = words.say(["equal", "different"][next]);
        words.with("step", figures![known = &word.digits()[1..], next, relation, third = own[2], digit = own[0]])
    };
    let back = [step(word(1)), words.with("again", figures![digit = before[1]]), step(word(0))].join("\n");
    words.figures.push(("back", back));
    let all = [before.clone(), given.clone()].concat();
    let row = |known_from: usize, marked: &[usize]| {
        let digit = |at: usize| if at < known_from { "?".to_owned() } else { all[at].to_string() };
        vec![BoardRow::words("The digits", (0..all.len()).map(digit)).lit(Tone::Gold, |at| marked.contains(&at))]
    };
    let cards = circles::faces(&[&design.window(start)[..2], &design.window(start + 2)].concat());
    let stack =
        BoardRow::cards("The cards of the stack", &cards).noted(|at| COLOURS[all[at]].0).lit(Tone::Gold, |at| at < 2);
    Exercise::new(&words, vec![colour_row("Five colours of the stack", &given), BoardRow::words("As digits", &given)])
        .letters(COLOURS, before.clone())
        .worked([row(2, &[1]), row(1, &[1, 3, 6]), row(1, &[0]), row(0, &[0, 2, 5]), vec![stack]])
        .mistake("reversed", before.iter().rev().copied())
        .mistake("forwards", digits(word(4))[3..].to_vec())
}
