//! The final check: questions about reads that the lesson never asks.

use super::boards::{arrows_out, counts, in_words, loose, pieces, stairs, tally, tape};
use super::twins::repeated_nodes;
use super::{BASES, BOOK, cut, is_closed, picks_of, random};
use crate::course::exercise::prelude::*;
use crate::math::assembly::{ReadGraph, Reads};
use crate::math::big_deck::factorial;

pub fn sequence_length(dice: &mut Dice, _: Level) -> Exercise {
    let (count, length): (usize, usize) = (dice.random_range(8..=12), dice.random_range(4..=6));
    let sequence = random(dice, count + length - 1);
    let figures = figures![count, length, shared = length - 1, later = count - 1];
    let first = tape("The first read", &sequence[..length]);
    let reads = BoardRow { label: "An example of such reads".to_owned(), ..stairs(&sequence, length) };
    Exercise::new(&ExerciseWords::of(&BOOK, "sequence-length", figures), vec![first.clone()])
        .number(sequence.len())
        .mistake("no-overlap", [count * length])
        .mistake("first-twice", [count + length])
        .mistake("short-start", [count])
        .mistake("short-start", [count + 2])
        .worked([vec![first], vec![reads.clone()], vec![reads, tape("The sequence", &sequence)]])
}

pub fn where_it_ends(dice: &mut Dice, _: Level) -> Exercise {
    // Some read begins with the last node, so that only counting finds it.
    let is_hard = |sequence: &String| {
        !is_closed(sequence, 4) && repeated_nodes(sequence, 4).iter().any(|node| sequence.ends_with(node))
    };
    let sequence = draw(dice, |dice| Some(random(dice, 10)).filter(is_hard));
    let (reads, end) = (cut(&sequence, 4), &sequence[sequence.len() - 3..]);
    let counts = counts(&reads);
    let answer = counts.iter().take_while(|count| count.node != end).count();
    let figures = figures![
        end,
        sequence,
        outs = in_words(&counts, |count| count.out),
        ins = in_words(&counts, |count| count.into)
    ];
    let steps = [
        vec![loose(&reads), arrows_out(&counts)],
        vec![loose(&reads), tally(&counts, |_| false)],
        vec![loose(&reads), tally(&counts, |count| count.into > count.out)],
        vec![stairs(&sequence, 4)],
    ];
    let mut exercise = Exercise::new(&ExerciseWords::of(&BOOK, "where-it-ends", figures), vec![loose(&reads)])
        .choice(counts.iter().map(|count| &count.node), answer)
        .worked(steps);
    for (at, count) in counts.iter().enumerate().filter(|&(at, _)| at != answer) {
        exercise = exercise.mistake(if count.out > count.into { "the-start" } else { "balanced" }, [at]);
    }
    exercise
}

pub fn lost_read(dice: &mut Dice, _: Level) -> Exercise {
    let sequence = draw(dice, |dice| Some(random(dice, 9)).filter(|sequence| is_closed(sequence, 3)));
    let mut kept = pieces(&sequence, 3);
    let position = dice.random_range(0..kept.len());
    let lost = kept.remove(position);
    kept.sort();
    let reads: Reads = kept.join(" ").parse().expect("these are reads");
    let (from, to, counts) = (&lost[..2], &lost[1..], counts(&reads));
    let steps = [
        vec![loose(&reads), tally(&counts, |_| false)],
        vec![loose(&reads), tally(&counts, |count| count.out != count.into)],
        vec![stairs(&sequence, 3).lit(Tone::Good, |at| at == position)],
    ];
    let mut exercise = Exercise::new(&ExerciseWords::of(&BOOK, "lost-read", figures![from, to]), vec![loose(&reads)])
        .letters(BASES, picks_of(lost))
        .mistake("backwards", picks_of(lost).into_iter().rev())
        .worked(steps);
    for (letter, _) in BASES {
        exercise = exercise.mistake("wrong-end", picks_of(&format!("{to}{letter}")));
    }
    exercise
}

pub fn count_sequences(dice: &mut Dice, _: Level) -> Exercise {
    const LOOPS: [&[usize]; 4] = [&[1, 2, 3], &[1, 1, 2], &[1, 1, 1, 2], &[1, 1, 2, 2]];
    let letters = shuffled(dice, BASES.iter().map(|base| base.0));
    let shape = LOOPS[dice.random_range(0..LOOPS.len())];
    let names = shuffled(dice, shape.iter().map(|&at| letters[at]));
    // Four loops with longer reads would not fit on a phone.
    let length: usize = if names.len() == 3 { dice.random_range(2..=3) } else { 2 };
    let node = letters[0].repeat(length - 1);
    let sequence = format!("{node}{}{node}", names.join(&node));
    let graph = ReadGraph::of(&cut(&sequence, length));
    let all: Vec<String> = graph.sequences(usize::MAX).filter(|other| other.starts_with(&node)).collect();
    let orders: Vec<String> = all.iter().map(|other| other.replace(letters[0], "")).collect();
    let figures = figures![length, node, loops = names.len(), names = listed(&names), orders = listed(&orders)];
    let own = tape("The sequence", &sequence);
    let loops = BoardRow::of("Its loops", names.iter().map(|name| Thing::Read(format!("{node}{name}{node}"))));
    let steps = [
        vec![own.clone(), loops.clone()],
        vec![loops, BoardRow::words("The different orders", &orders)],
        vec![BoardRow::of("The sequences that fit", all.iter().cloned().map(Thing::Read))],
    ];
    Exercise::new(&ExerciseWords::of(&BOOK, "count-sequences", figures), vec![own])
        .number(all.len())
        .mistake("loops", [names.len()])
        .mistake("equal-loops", [factorial(names.len())])
        .mistake("others-only", [all.len() - 1])
        .worked(steps)
}
