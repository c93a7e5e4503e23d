//! The exercises on whether two sequences have the same reads.

use super::boards::{pieces, stairs, tape};
use super::{BASES, BOOK, cut, picks_of};
use crate::course::exercise::prelude::*;
use crate::lesson::say;
use crate::math::assembly::ReadGraph;

/// Another sequence with the same reads. With `same_start`, it is more than the same circle cut elsewhere.
pub fn twin(sequence: &str, length: usize, same_start: bool) -> Option<String> {
    let graph = ReadGraph::of(&cut(sequence, length));
    graph
        .sequences(usize::MAX)
        .find(|other| other != sequence && (!same_start || other[..length - 1] == sequence[..length - 1]))
}

/// The nodes that a sequence visits more than once, if its reads have this length.
pub fn repeated_nodes(sequence: &str, length: usize) -> Vec<&str> {
    let nodes = pieces(sequence, length - 1);
    let is_second = |&at: &usize| nodes[..at].iter().filter(|&&node| node == nodes[at]).count() == 1;
    (0..nodes.len()).filter(is_second).map(|at| nodes[at]).collect()
}

/// The sequence's reads, and then the same reads as they make its twin, if it has one.
fn rivalry(sequence: &str, length: usize, twin: Option<&String>) -> Vec<Shot> {
    let own = Shot::new(say!(broken_into_reads, length), vec![stairs(sequence, length)]);
    let other = twin.map(|twin| Shot::new(say!(same_reads_spell, twin), vec![stairs(twin, length)]));
    [own].into_iter().chain(other).collect()
}

/// Why reads of one length do or do not identify a sequence.
struct TwinReasons {
    twin: Option<String>,
    /// `nodes`, `repeats` and `why`.
    figures: Vec<(&'static str, String)>,
    /// The sequence with its nodes, and then with those that repeat marked.
    boards: [Board; 2],
    /// The page's key for the wrong verdict.
    mistake: &'static str,
}

fn reasons(sequence: &str, length: usize) -> TwinReasons {
    let (nodes, repeated) = (pieces(sequence, length - 1), repeated_nodes(sequence, length));
    let reordered = twin(sequence, length, true);
    let twin = reordered.clone().or_else(|| twin(sequence, length, false));
    let (why, mistake) = match &twin {
        Some(twin) if reordered.is_some() => (say!(another_order, twin), "missed-order"),
        Some(twin) => (say!(another_start, twin), "missed-start"),
        None if repeated.is_empty() => (say!(never_a_choice).to_owned(), "any-order"),
        None => (say!(no_other_choice_works).to_owned(), "any-repeat"),
    };
    let repeats = match &repeated[..] {
        [] => say!(no_node_repeats).to_owned(),
        [node] => say!(one_node_repeats, node),
        several => say!(nodes_repeat, nodes = listed(several)),
    };
    let row = BoardRow::words("The nodes that it visits", &nodes);
    let rows = [row.clone(), row.lit(Tone::Gold, |at| repeated.contains(&nodes[at]))];
    let boards = rows.map(|row| vec![tape("The sequence", sequence), row]);
    TwinReasons { twin, figures: figures![nodes = nodes.join(", "), repeats, why], boards, mistake }
}

pub fn is_unique(sequence: &str, length: usize) -> Exercise {
    let TwinReasons { twin, figures, boards, mistake } = reasons(sequence, length);
    let words = ExerciseWords::of(&BOOK, "is-it-unique", [figures, figures![length]].concat());
    let own = tape("The sequence", sequence);
    let walked = vec![stairs(twin.as_deref().unwrap_or(sequence), length)];
    let fitting = [own.clone()].into_iter().chain(twin.iter().map(|twin| tape("Another with the same reads", twin)));
    Exercise::new(&words, vec![own, stairs(sequence, length)])
        .yes_or_no(twin.is_some())
        .mistake(mistake, [usize::from(twin.is_some())])
        .worked(boards.into_iter().chain([walked, fitting.collect()]))
}

/// Reads of two letters must be too short for the sequence.
pub fn read_length(sequence: &str) -> Exercise {
    let (sequence, letters) = (sequence.to_owned(), sequence.len());
    let least = (2..letters).find(|&length| twin(&sequence, length, false).is_none()).unwrap_or(letters);
    let shorter = least - 1;
    let [first_twin, last_twin] =
        [2, shorter].map(|length| reasons(&sequence, length).twin.expect("such reads are too short"));
    let TwinReasons { figures, boards, .. } = reasons(&sequence, least);
    let figures = [figures, figures![least, shorter, first_twin, twin = last_twin]].concat();
    let own = tape("The sequence", &sequence);
    let steps = [vec![own.clone(), tape("Another sequence with the same reads", &last_twin)]].into_iter().chain(boards);
    Exercise::new(&ExerciseWords::of(&BOOK, "read-length", figures), vec![own])
        .number(least)
        .mistake("node-length", [shorter])
        .worked(steps.chain([vec![stairs(&sequence, least)]]))
        .marked(move |words, picks| {
            if picks[0] >= least {
                return Marking { fault: (picks[0] > least).then(|| words.say("too-long")), film: Vec::new() };
            }
            let length = picks[0].max(2);
            let film = rivalry(&sequence, length, twin(&sequence, length, false).as_ref());
            Marking { fault: Some(words.say("too-short")), film }
        })
}

/// The example is one node three times, with a letter in each gap.
pub fn make_twins(example: &str, length: usize) -> Exercise {
    let node = &example[..length - 1];
    let other = twin(example, length, true).expect("the example was chosen to have a twin");
    let figures = figures![length, letters = example.len(), node, example, twin = other];
    let spell = |picks: &[usize]| picks.iter().map(|&pick| BASES[pick].0).collect::<String>();
    let table =
        move |picks: &[usize]| (picks.len() >= length).then(|| stairs(&spell(picks), length)).into_iter().collect();
    let both = vec![tape("The sequence", example), tape("Another with the same reads", &other)];
    let mut exercise = Exercise::following(&ExerciseWords::of(&BOOK, "make-twins", figures), table)
        .letters(BASES, picks_of(example))
        .worked([vec![stairs(example, length)], vec![stairs(&other, length)], both]);
    for (letter, _) in BASES {
        exercise = exercise.mistake("equal-loops", picks_of(&[node; 3].join(letter)));
    }
    exercise.marked(move |words, picks| {
        let twin = twin(&spell(picks), length, true);
        Marking {
            fault: twin.is_none().then(|| words.say("wrong")),
            film: rivalry(&spell(picks), length, twin.as_ref()),
        }
    })
}
