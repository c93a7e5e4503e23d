//! The questions and exercises on reading DNA.

use super::model::ONE_LOOP;
use crate::course::exercise::AnswerForm;
use crate::course::exercise::prelude::*;
use crate::math::assembly::{ReadGraph, Reads};

static BOOK: Lesson = Lesson::new(include_str!("lessons/exercises.md"));

const BASES: &[(&str, &str)] = &[("A", "a"), ("C", "c"), ("G", "g"), ("T", "t")];
/// The article's sequence that has a twin.
const TWIN: &str = "AACAAGAA";

const MAKE_TWINS: ExerciseKind = ExerciseKind::new(&BOOK, "make-twins", |dice, level| {
    let length = level.pick([2, 3, 4]);
    make_twins(&draw(dice, |dice| Some(looped(dice, length)).filter(|it| twin(it, length, true).is_some())), length)
});

pub static UNIT: Unit = Unit {
    assumes: &["gold-and-silver"],
    questions: &[
        LessonQuestion::new("overlap-five-reads", || overlap("ATGCTAC", 3)),
        LessonQuestion::new("where-the-walk-starts", || where_to_start(&cut("ATGCTAC", 3))),
        LessonQuestion::new("a-start-among-loops", || where_to_start(&cut(ONE_LOOP, 3))),
        LessonQuestion::new("overlap-with-loops", || overlap(TWIN, 3)),
        LessonQuestion::new("is-there-a-twin", || is_unique(TWIN, 3)),
        LessonQuestion::new("how-long-a-read", || read_length("TACACGACT")),
        LessonQuestion::new("a-walk-that-forks", || {
            where_to_start(&"ATG TGC TGA GCT GAC".parse().expect("these are reads"))
        }),
    ],
    kinds: &[
        ExerciseKind::new(&BOOK, "overlap", |dice, level| {
            overlap(&random(dice, level.pick([6, 8, 11])), level.pick([3, 3, 4]))
        }),
        ExerciseKind::new(&BOOK, "where-to-start", |dice, level| {
            let (letters, is_spoilt) = (level.pick([6, 8, 10]), level > Level::Easy && dice.random_ratio(1, 3));
            where_to_start(&draw(dice, |dice| {
                let extra = if is_spoilt { random(dice, 3) } else { String::new() };
                let reads: Reads = format!("{} {extra}", cut(&random(dice, letters), 3)).parse().ok()?;
                ReadGraph::of(&reads).starts().map_or(is_spoilt, |starts| starts.len() == 1).then_some(reads)
            }))
        }),
        ExerciseKind::new(&BOOK, "is-it-unique", |dice, level| {
            let length = level.pick([2, 3, 4]);
            let letters = if dice.random() { looped(dice, length) } else { random(dice, 3 * length - 1) };
            is_unique(&(letters + &random(dice, 1)), length)
        }),
        ExerciseKind::new(&BOOK, "read-length", |dice, level| {
            let length = dice.random_range(level.pick([2..3, 2..4, 3..5]));
            read_length(&(looped(dice, length) + &random(dice, 1)))
        }),
        MAKE_TWINS,
        ExerciseKind::new(&BOOK, "euler-proof", |dice, level| proof::of(&BOOK, "euler-proof", dice, level)),
    ],
    check: &[],
    glossary: Lesson::new(include_str!("lessons/glossary.md")),
    summary: include_str!("lessons/summary.md"),
};

/// With no letter twice running, since a run such as GGGG makes a question about nothing.
fn random(dice: &mut Dice, letters: usize) -> String {
    let mut at = dice.random_range(0..BASES.len());
    let mut next = |_| {
        at = (at + dice.random_range(1..BASES.len())) % BASES.len();
        BASES[at].0
    };
    (0..letters).map(&mut next).collect()
}

/// A sequence that passes one node three times, if its reads have this length.
fn looped(dice: &mut Dice, length: usize) -> String {
    draw(dice, |dice| {
        let (node, turns) = (random(dice, length - 1), random(dice, 2));
        let letters = format!("{node}{}{node}{}{node}", &turns[..1], &turns[1..]);
        letters.as_bytes().windows(2).all(|pair| pair[0] != pair[1]).then_some(letters)
    })
}

fn cut(sequence: &str, length: usize) -> Reads {
    Reads::of_sequence(sequence, length).expect("an exercise's reads are shorter than its sequence")
}

/// Another sequence with the same reads. With `same_start`, it is more than the same circle cut elsewhere.
fn twin(sequence: &str, length: usize, same_start: bool) -> Option<String> {
    let graph = ReadGraph::of(&cut(sequence, length));
    graph
        .sequences(usize::MAX)
        .find(|other| other != sequence && (!same_start || other[..length - 1] == sequence[..length - 1]))
}

fn tape(label: &str, sequence: &str) -> BoardRow {
    BoardRow::of(label, [Thing::Read(sequence.to_owned())])
}

fn stairs(sequence: &str, length: usize) -> BoardRow {
    let reads = (0..=sequence.len() - length).map(|start| Thing::Read(sequence[start..start + length].to_owned()));
    BoardRow::of(format!("The reads of {sequence}"), reads).lying(Lie::Stairs)
}

/// The sequence's reads, and then the same reads as they make its twin, if it has one.
fn rivalry(words: &ExerciseWords, sequence: &str, length: usize, twin: Option<&String>) -> Vec<Shot> {
    let own = Shot::new(words.with("cut", figures![length]), vec![stairs(sequence, length)]);
    let verdict = match twin {
        Some(twin) => Shot::new(words.with("twin", figures![twin]), vec![stairs(twin, length)]),
        None => Shot::new(words.with("alone", figures![length]), own.board.clone()),
    };
    vec![own, verdict]
}

fn overlap(sequence: &str, length: usize) -> Exercise {
    let reads: Vec<String> = cut(sequence, length).iter().map(str::to_owned).collect();
    let mut answer: Vec<usize> = Vec::new();
    for start in 0..reads.len() {
        answer
            .extend((0..reads.len()).find(|at| reads[*at] == sequence[start..start + length] && !answer.contains(at)));
    }
    let words = ExerciseWords::of(
        &BOOK,
        "overlap",
        figures![length, shared = length - 1, sequence, first = &sequence[..length]],
    );
    let form = AnswerForm::Reads(reads.clone());
    Exercise::new(&words, Vec::new()).answered(AnswerForm::Reads(reads.clone()), answer).marked(move |words, picks| {
        let laid = |at: usize| &reads[picks[at]];
        let node = (1..picks.len()).find(|&at| laid(at - 1)[1..] != laid(at)[..length - 1]);
        let fault =
            node.map(|at| words.with("wrong", figures![one = laid(at - 1), next = laid(at), end = &laid(at - 1)[1..]]));
        let shot = |upto: usize| {
            let spelled = (1..=upto).fold(laid(0).clone(), |letters, at| letters + &laid(at)[length - 1..]);
            let tone = |at: usize| if Some(at) == node { Some(Tone::Bad) } else { (at <= upto).then_some(Tone::Good) };
            let row = form.laid(picks).map(|row| row.toned(tone));
            Shot::new(words.say("spelling"), row.into_iter().chain([tape("The sequence", &spelled)]).collect())
        };
        Marking { fault, film: (0..node.unwrap_or(picks.len())).map(shot).collect() }
    })
}

fn where_to_start(reads: &Reads) -> Exercise {
    let graph = ReadGraph::of(reads);
    let mut nodes = graph.nodes.clone();
    nodes.sort();
    let start = graph.starts().map(|starts| graph.nodes[starts[0]].clone());
    let mut words = ExerciseWords::of(&BOOK, "where-to-start", Vec::new());
    let why = start.as_ref().map_or_else(String::clone, |start| words.with("starts", figures![start]));
    words.figures.extend(figures![why]);
    let answer = nodes.iter().take_while(|&node| Ok(node) != start.as_ref()).count();
    let row = BoardRow::of("The reads", reads.iter().map(|read| Thing::Read(read.to_owned())));
    let counts = |node: &str| {
        [reads.iter().filter(|it| it.starts_with(node)).count(), reads.iter().filter(|it| it.ends_with(node)).count()]
    };
    let tally = BoardRow::words("The nodes", &nodes).each(|at, item| {
        let [out, into] = counts(&nodes[at]);
        (item.note, item.tone) = (format!("{out} out\n{into} in"), (out > into).then_some(Tone::Gold));
    });
    let film = [Shot::new(words.say("tally"), vec![row.clone(), tally])]
        .into_iter()
        .chain(graph.sequences(1).map(|sequence| Shot::new(&*why, vec![stairs(&sequence, reads.length())])));
    Exercise::new(&words, vec![row]).choice(nodes.iter().map(|it| &**it).chain(["Nowhere"]), answer).shown(film)
}

fn is_unique(sequence: &str, length: usize) -> Exercise {
    let twin = twin(sequence, length, true).or_else(|| twin(sequence, length, false));
    let mut words = ExerciseWords::of(&BOOK, "is-it-unique", figures![length, shared = length - 1]);
    let film = rivalry(&words, sequence, length, twin.as_ref());
    words.figures.extend(figures![why = film[1].caption]);
    Exercise::new(&words, vec![tape("The sequence", sequence), stairs(sequence, length)])
        .yes_or_no(twin.is_some())
        .shown(film)
}

fn read_length(sequence: &str) -> Exercise {
    let (sequence, letters) = (sequence.to_owned(), sequence.len());
    let least = (2..letters).find(|&length| twin(&sequence, length, false).is_none()).unwrap_or(letters);
    let words = ExerciseWords::of(&BOOK, "read-length", figures![least]);
    Exercise::new(&words, vec![tape("The sequence", &sequence)]).number(least).marked(move |words, picks| {
        let length = if picks[0] > least { least } else { picks[0].max(2) };
        let key = if picks[0] < least { "too-short" } else { "too-long" };
        let film = rivalry(words, &sequence, length, twin(&sequence, length, false).as_ref());
        Marking { fault: (picks[0] != least).then(|| words.say(key)), film }
    })
}

fn make_twins(example: &str, length: usize) -> Exercise {
    let words = ExerciseWords::of(
        &BOOK,
        "make-twins",
        figures![length, letters = example.len(), shared = length - 1, node = &example[..length - 1]],
    );
    let spell = |picks: &[usize]| picks.iter().map(|&pick| BASES[pick].0).collect::<String>();
    let table =
        move |picks: &[usize]| (picks.len() >= length).then(|| stairs(&spell(picks), length)).into_iter().collect();
    let answer = example.chars().filter_map(|letter| BASES.iter().position(|base| base.0.starts_with(letter)));
    Exercise::following(&words, table).letters(BASES, answer).marked(move |words, picks| {
        let twin = twin(&spell(picks), length, true);
        Marking {
            fault: twin.is_none().then(|| words.say("wrong")),
            film: rivalry(words, &spell(picks), length, twin.as_ref()),
        }
    })
}
