//! Proofs as exercises. A page has each `line` of its proof, followed by `|` and the numbers of the lines that it uses,
//! and each `false` line, followed by `|` and why. What it proves is a `claim` if the Summary shows that proof too. It
//! is a `case` if it has figures from the seed, and is shown nowhere else.

use super::board::{BoardRow, Lie, Shot};
use super::form::AnswerForm;
use super::making::shuffled;
use super::words::ExerciseWords;
use super::{Dice, Exercise, Level, Marking};
use crate::lesson::{Lesson, LessonStep, Tone, figures, say};
use crate::text::WIDE_SPACE;

static BOOK: Lesson = Lesson::new(include_str!("proof.md"));

const GAP: &str = "[ ? ]";

/// Each statement, with what stands after its bar.
fn parts(words: &ExerciseWords, key: &str) -> Vec<(String, String)> {
    let split = |item: String| {
        let (statement, rest) = item.rsplit_once(" | ").unwrap_or((&item, ""));
        (statement.to_owned(), rest.to_owned())
    };
    words.all(key).map(split).collect()
}

/// The statements in order, and numbered.
pub fn written_out(words: &ExerciseWords) -> BoardRow {
    let lines = (1..).zip(parts(words, "line")).map(|(number, line)| format!("{number}.{WIDE_SPACE}{}", line.0));
    BoardRow::words(say!(the_proof), lines).lying(Lie::List)
}

/// The claim and its proof, if this is the page of a proof that the Summary shows.
pub fn finished(page: &'static LessonStep) -> Option<(&'static str, BoardRow)> {
    Some((page.items("claim").next()?, written_out(&ExerciseWords { page, figures: Vec::new() })))
}

/// The Summary's proof, to put in order.
pub fn of(book: &'static Lesson, id: &str, dice: &mut Dice, level: Level) -> Exercise {
    to_order(&ExerciseWords::of(book, id, Vec::new()), "claim", dice, level.pick([0, 1, 3]))
}

/// The proof of a `case` to put in order, with the figures filled in. Some statement is always false.
pub fn of_case(words: &ExerciseWords, dice: &mut Dice, level: Level) -> Exercise {
    to_order(words, "case", dice, level.pick([1, 2, 3]))
}

/// A proof that lies on the table with a gap wherever its `line`s have the figure called `gap`. Its page has its own
/// `ask`, which states the case, and its own hints and solution. The caller gives the answer, as for any exercise.
pub fn with_gap(words: &ExerciseWords, gap: &'static str) -> Exercise {
    let mut hidden = words.clone();
    hidden.figures.insert(0, (gap, GAP.to_owned()));
    let (mut given, whole) = (written_out(&hidden), written_out(words));
    let has_gap: Vec<bool> = given.items.iter().zip(&whole.items).map(|(item, filled)| item != filled).collect();
    if given.spell().matches(GAP).count() > 1 {
        given.label = say!(the_proof_with_gaps).to_owned();
    }
    given = given.lit(Tone::Gold, |at| has_gap[at]);
    Exercise::new(words, vec![given])
}

fn to_order(own: &ExerciseWords, claim: &str, dice: &mut Dice, most_false: usize) -> Exercise {
    let mut lines = parts(own, "line");
    let sound = lines.len();
    lines.extend(shuffled(dice, parts(own, "false")).into_iter().take(most_false));
    // The line that is offered at each position.
    let offered = shuffled(dice, 0..lines.len());
    let texts: Vec<String> = offered.iter().map(|&line| lines[line].0.clone()).collect();
    let answer: Vec<usize> = (0..sound).filter_map(|line| offered.iter().position(|&it| it == line)).collect();
    let form = AnswerForm::Lines(texts.clone());
    let warning = match lines.len() - sound {
        0 => say!(use_every_line),
        1 => say!(one_line_is_false),
        _ => say!(some_lines_are_false),
    };
    let (first, last) = (form.spell(&answer[..1]), form.spell(&answer[sound - 1..]));
    let statements: Vec<String> =
        answer.iter().map(|&at| format!("**{}**: {}", form.spell(&[at]), texts[at])).collect();
    let (claim, kind, statements) = (own.say(claim), own.page.id, statements.join("\n"));
    let mut words = ExerciseWords::of(&BOOK, "proof", figures![claim, warning, first, last, statements, kind]);
    words.figures.extend(own.figures.iter().cloned());
    let position_of = answer.clone();
    let marker = move |words: &ExerciseWords, picks: &[usize]| {
        let name = |position: usize| form.spell(&[position]);
        let fault_at = |at: usize| {
            let (index, line) = (offered[picks[at]], name(picks[at]));
            if index >= sound {
                return Some(words.with("is-false", figures![at_fault = line, why_false = lines[index].1]));
            }
            let needs = lines[index].1.split(' ').filter_map(|number| number.parse::<usize>().ok());
            let needed = needs.map(|number| position_of[number - 1]).find(|it| !picks[..at].contains(it))?;
            Some(words.with("too-soon", figures![at_fault = line, needed_first = name(needed)]))
        };
        let (stop, fault) = (0..picks.len()).find_map(|at| Some((at, fault_at(at)?))).unzip();
        let fault = fault.or_else(|| (picks.len() < sound).then(|| words.say("unfinished")));
        let shot = |upto: usize| {
            let tone = |at: usize| (at <= upto).then_some(if Some(at) == stop { Tone::Bad } else { Tone::Good });
            Shot::new(words.say("checking"), form.laid(picks).map(|row| row.toned(tone)).into_iter().collect())
        };
        Marking { fault, film: (0..=stop.unwrap_or(picks.len() - 1)).map(shot).collect() }
    };
    Exercise::new(&words, Vec::new()).answered(AnswerForm::Lines(texts), answer).marked(marker)
}
