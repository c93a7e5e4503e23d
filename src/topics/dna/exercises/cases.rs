//! Proofs about reads that the lesson does not show.

use super::boards::{NodeCount, counts, picked, pieces, stairs};
use super::twins::repeated_nodes;
use super::{BOOK, cut, forked, is_closed, random};
use crate::course::exercise::prelude::*;

pub fn no_walk(dice: &mut Dice, level: Level) -> Exercise {
    let figures = draw(dice, |dice| {
        let reads = forked(dice, level.pick([6, 7, 9]));
        let counts = counts(&reads);
        let sources: Vec<&NodeCount> = counts.iter().filter(|count| count.out > count.into).collect();
        let [one, other] = sources[..] else { return None };
        let even = counts.iter().find(|count| count.out == count.into)?;
        let arrows = |count: usize| counted(count, "arrow");
        Some(figures![
            reads = listed(reads.iter()),
            one = one.node,
            one_out = arrows(one.out),
            one_in = arrows(one.into),
            other = other.node,
            other_out = arrows(other.out),
            other_in = arrows(other.into),
            even = even.node,
            even_count = arrows(even.out),
            too_many = arrows(even.out + 1)
        ])
    });
    proof::of_case(&ExerciseWords::of(&BOOK, "no-walk-proof", figures), dice, level)
}

pub fn repeated_node(dice: &mut Dice, level: Level) -> Exercise {
    let (is_start, visits): (bool, usize) = (dice.random(), dice.random_range(level.pick([2..=3, 2..=3, 3..=4])));
    let (sequence, node) = draw(dice, |dice| {
        let sequence = Some(random(dice, level.pick([8, 10, 12]))).filter(|sequence| !is_closed(sequence, 3))?;
        let is_wanted = |node: &&str| {
            let count = pieces(&sequence, 2).iter().filter(|piece| *piece == node).count();
            count == visits && sequence.starts_with(node) == is_start
        };
        let node = repeated_nodes(&sequence, 3).into_iter().find(is_wanted)?.to_owned();
        Some((sequence, node))
    });
    let reads = cut(&sequence, 3);
    let NodeCount { out, into, .. } = counts(&reads).into_iter().find(|it| it.node == node).expect("it is a node");
    let figures = figures![reads = listed(reads.iter()), node, visits, out, into, extra = visits - into, sequence];
    let mut words = ExerciseWords::of(&BOOK, "repeated-node-proof", figures);
    words.figures.extend(figures![start = words.say(if is_start { "starts-here" } else { "starts-elsewhere" })]);
    let steps = [
        vec![picked(&reads, |read| read.ends_with(&node))],
        vec![picked(&reads, |read| read.starts_with(&node))],
        vec![stairs(&sequence, 3)],
    ];
    let (key, miscounted) = if is_start { ("forgot-start", into) } else { ("always-start", into + 1) };
    proof::with_gap(&words, "visits")
        .number(visits)
        .mistake(key, [miscounted])
        .mistake("both-ways", [out + into])
        .worked(steps)
}
