//! Proofs about circles that the lessons do not show.

use super::book::BOOK;
use super::colour_exercises::as_pattern;
use crate::course::exercise::prelude::*;

fn twos(count: usize) -> String {
    multiplied(vec![2; count])
}

/// The limit, for spectators who tell the highest card and every colour.
pub fn a_circle_is_too_long(dice: &mut Dice, level: Level) -> Exercise {
    let size: usize = dice.random_range(3..=5);
    let (colours, patterns) = (1 << size, size << size);
    let count = patterns + dice.random_range(1..=9);
    let figures = figures![
        size,
        count,
        colours,
        patterns,
        twos = twos(size),
        in_a_row = count + 1 - size,
        doubled = 2 * size,
        added = size + colours,
    ];
    proof::of_case(&ExerciseWords::of(&BOOK, "too-long-proof", figures), dice, level)
}

/// In a de Bruijn cycle, any two short groups of colours of one length occur equally often.
pub fn groups_occur_equally(dice: &mut Dice, level: Level) -> Exercise {
    let fixed: usize = level.pick([2, 2, 3]);
    let free: usize =
        draw(dice, |dice| Some(dice.random_range(3..=level.pick([4, 6, 7]))).filter(|&free| free != fixed));
    let (size, total) = (fixed + free, 1 << free);
    let group = |code: usize| as_pattern(&(0..fixed).map(|at| code >> at & 1).collect::<Vec<_>>());
    let codes = shuffled(dice, 0..1 << fixed);
    let figures =
        figures![size, fixed, free, total, twos = twos(free), group = group(codes[0]), other = group(codes[1])];
    let words = ExerciseWords::of(&BOOK, "equal-groups-gap", figures);
    let window = |unknown: &str| {
        let colours =
            group(codes[0]).chars().map(String::from).chain(vec![unknown.to_owned(); free]).collect::<Vec<_>>();
        vec![BoardRow::words("A pattern", colours).lit(Tone::Gold, |at| at >= fixed)]
    };
    proof::with_gap(&words, "total")
        .number(total)
        .worked([window("?"), window("R or B"), vec![proof::written_out(&words)]])
        .mistake("all-patterns", [1 << size])
        .mistake("doubled", [2 * free])
        .mistake("fixed-part", [1 << fixed])
}
