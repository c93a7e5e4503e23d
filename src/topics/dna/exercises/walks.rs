//! The exercises on joining reads into one walk.

use super::boards::{NodeCount, arrows_out, counts, in_words, loose, pieces, stairs, tally, tape};
use super::{BOOK, cut};
use crate::course::exercise::AnswerForm;
use crate::course::exercise::prelude::*;
use crate::math::assembly::{ReadGraph, Reads};

pub fn overlap(sequence: &str, length: usize) -> Exercise {
    let reads: Vec<String> = cut(sequence, length).iter().map(str::to_owned).collect();
    let in_order = pieces(sequence, length);
    let mut answer: Vec<usize> = Vec::new();
    for read in &in_order {
        answer.extend((0..reads.len()).find(|at| reads[*at] == *read && !answer.contains(at)));
    }
    let start = &sequence[..length - 1];
    let figures = figures![
        length,
        shared = length - 1,
        sequence,
        start,
        first = in_order[0],
        end = &sequence[1..length],
        second = in_order[1],
        rest = listed(&in_order[2..])
    ];
    let mut words = ExerciseWords::of(&BOOK, "overlap", figures);
    words.figures.extend(figures![why_first = words.say(if sequence.ends_with(start) { "free" } else { "forced" })]);
    let form = AnswerForm::Reads(reads.clone());
    let so_far = |count: usize| {
        let mut row = BoardRow { label: "The reads in order".to_owned(), ..stairs(sequence, length) };
        for item in &mut row.items[count..] {
            item.thing = Thing::Read(" ".repeat(length));
        }
        vec![row, tape("The sequence", &sequence[..count + length - 1])]
    };
    Exercise::new(&words, Vec::new())
        .mistake("backwards", answer.iter().rev().copied())
        .answered(AnswerForm::Reads(reads.clone()), answer)
        .worked([1, 2, reads.len(), reads.len()].map(so_far))
        .marked(move |words, picks| {
            let laid = |at: usize| &reads[picks[at]];
            let misfit = (1..picks.len()).find(|&at| laid(at - 1)[1..] != laid(at)[..length - 1]);
            let fault = misfit.map(|at| {
                words.with("wrong", figures![one = laid(at - 1), next = laid(at), end_of_one = &laid(at - 1)[1..]])
            });
            let shot = |upto: usize| {
                let spelled = (1..=upto).fold(laid(0).clone(), |letters, at| letters + &laid(at)[length - 1..]);
                let tone =
                    |at: usize| if Some(at) == misfit { Some(Tone::Bad) } else { (at <= upto).then_some(Tone::Good) };
                let row = form.laid(picks).map(|row| row.toned(tone));
                Shot::new(words.say("spelling"), row.into_iter().chain([tape("The sequence", &spelled)]).collect())
            };
            Marking { fault, film: (0..misfit.unwrap_or(picks.len())).map(shot).collect() }
        })
}

/// The reads must not allow more than one start.
pub fn where_to_start(reads: &Reads) -> Exercise {
    let (graph, counts) = (ReadGraph::of(reads), counts(reads));
    let start = graph.starts().map(|starts| graph.nodes[starts[0]].clone());
    let figures = figures![
        node = counts[0].node,
        out = counts[0].out,
        into = counts[0].into,
        outs = in_words(&counts, |count| count.out),
        ins = in_words(&counts, |count| count.into)
    ];
    let mut words = ExerciseWords::of(&BOOK, "where-to-start", figures);
    let why = start.as_ref().map_or_else(String::clone, |start| words.with("starts", figures![start]));
    words.figures.extend(figures![why]);
    let answer = counts.iter().take_while(|count| Ok(&count.node) != start.as_ref()).count();
    let sources = vec![loose(reads), tally(&counts, |count| count.out > count.into)];
    let walked = graph.sequences(1).next().map(|sequence| vec![stairs(&sequence, reads.length())]);
    let steps = [
        vec![loose(reads), arrows_out(&counts)],
        vec![loose(reads), tally(&counts, |_| false)],
        sources.clone(),
        walked.unwrap_or(sources),
    ];
    let mut exercise = Exercise::new(&words, vec![loose(reads)])
        .choice(counts.iter().map(|count| &*count.node).chain(["Nowhere"]), answer)
        .mistake("gave-up", [counts.len()])
        .worked(steps);
    for (at, NodeCount { out, into, .. }) in counts.iter().enumerate().filter(|&(at, _)| at != answer) {
        let key = match out.cmp(into) {
            std::cmp::Ordering::Less => "the-end",
            std::cmp::Ordering::Equal => "balanced",
            std::cmp::Ordering::Greater => "one-of-several",
        };
        exercise = exercise.mistake(key, [at]);
    }
    exercise
}
