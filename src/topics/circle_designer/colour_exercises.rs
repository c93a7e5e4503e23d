//! The exercises in which the spectators tell their colours.

use super::book::BOOK;
use super::model::colours::{self, red_first};
use crate::course::exercise::circles::{self, heights, pattern_at, pattern_row};
use crate::course::exercise::prelude::*;
use crate::math::circle::{BuiltIn, CircleDesign, Pack, Value, Wish, no_crib::ColourWord};

/// In the order of their values.
pub const COLOURS: &[(&str, &str)] = &[("B", "black"), ("R", "red")];

pub fn by_colour(window: usize, places: usize, seed: u64) -> CircleDesign {
    let found = Wish::new(colours::rule(window), places, Pack::Numbers, seed).any(&|| false).into_found();
    colours::circle(&heights(found.expect("colour circles exist in every length").values()), window)
}

/// `R R B`.
fn spell(colours: &[usize]) -> String {
    spaced(colours.iter().map(|&colour| COLOURS[colour].0))
}

/// `RRB`, as a pattern is written.
pub fn as_pattern(colours: &[usize]) -> String {
    colours.iter().map(|&colour| COLOURS[colour].0).collect()
}

pub fn colour_row(label: &str, colours: &[usize]) -> BoardRow {
    BoardRow::words(label, colours.iter().map(|&colour| COLOURS[colour].0))
}

/// The circle as letters, with the windows that start at these places lit.
fn letters(design: &CircleDesign, starts: &[usize], tone: Tone) -> BoardRow {
    circles::with_windows(design, starts, tone).each(|_, item| {
        if let Thing::Card(face) = item.thing {
            item.thing = Thing::Word(COLOURS[face.code()].0.to_owned());
            item.tone = item.tone.or((face.code() == 1).then_some(Tone::Red));
        }
    })
}

/// It must begin with `given` colours of the red-first circle, once that is `cut`.
pub fn de_bruijn(window: usize, cut: usize, given: usize) -> Exercise {
    let (built, count) = (red_first(window), 1 << window);
    let values = [&built[cut..], &built[..cut]].concat();
    let opening = values[..given].to_vec();
    let figures = figures![
        window,
        count,
        opening = spell(&opening),
        blacks = spell(&built[..window]),
        half = spell(&values[..count / 2 + 1]),
    ];
    let mut words = ExerciseWords::of(&BOOK, "colour-circle", figures);
    let start = if given == 0 { String::new() } else { words.say("start") };
    let add = |at: usize| {
        let pattern = as_pattern(&[&built[at + 1 - window..at], &[1]].concat());
        words.with(["add-black", "add-red"][built[at]], figures![pattern])
    };
    let adding = (window..count).map(add).collect::<Vec<_>>().join("\n");
    let turning = (cut > 0).then(|| words.with("turn", figures![circle = as_pattern(&built), position = cut + 1]));
    words.figures.extend(figures![start, adding, turning = turning.unwrap_or_default()]);
    let names: Vec<String> = colours::rule(window).patterns().map(|pattern| pattern.said()).collect();
    let table = move |picks: &[usize]| {
        let spelled = as_pattern(&picks.repeat(if picks.len() == count { 2 } else { 1 }));
        let patterns = BoardRow::words("Each of these patterns must occur once", &names);
        vec![patterns.lit(Tone::Gold, |at| spelled.contains(&names[at]))]
    };
    let step = |colours: &[usize], marked: std::ops::Range<usize>| {
        let row = colour_row("The circle so far", colours).lit(Tone::Gold, |at| marked.contains(&at));
        [table(colours), vec![row]].concat()
    };
    let mut steps: Vec<Board> =
        (window..=count).map(|length| step(&built[..length], length - window..length)).collect();
    steps.extend((cut > 0).then(|| step(&built, cut..cut + 1)));
    steps.push(step(&values, 0..0));
    Exercise::following(&words, table).letters(COLOURS, values).worked(steps).marked(move |words, picks| {
        let design = colours::circle(picks, window);
        let fault =
            circles::mark(&design).fault.or_else(|| (!picks.starts_with(&opening)).then(|| words.say("elsewhere")));
        Marking { fault, film: circles::survey(&design, |starts, tone| letters(&design, starts, tone)) }
    })
}

pub fn missing(design: &CircleDesign) -> Exercise {
    let (pattern, count) = (design.survey().missing().next().expect("it is one short"), design.count());
    let inside = count + 1 - design.rule().window.get();
    let patterns = |starts: std::ops::Range<usize>| listed(starts.map(|start| pattern_at(design, start)));
    let figures = figures![
        window = design.rule().window,
        count,
        all = count + 1,
        first = pattern_at(design, 0),
        inside = patterns(0..inside),
        round = patterns(inside..count),
    ];
    let step = |starts: std::ops::Range<usize>| {
        let patterns = pattern_row(design, starts.end).lit(Tone::Gold, |at| starts.contains(&at));
        vec![letters(design, &Vec::from_iter(starts), Tone::Gold), patterns]
    };
    let all: Vec<_> = design.rule().patterns().collect();
    let left =
        BoardRow::words("Every pattern", all.iter().map(|it| it.said())).lit(Tone::Gold, |at| all[at] == pattern);
    let circle = letters(design, &[], Tone::Gold);
    let exercise = Exercise::new(&ExerciseWords::of(&BOOK, "missing-pattern", figures), vec![circle.clone()])
        .letters(COLOURS, pattern.heights().map(|height| height as usize))
        .worked([step(0..inside), step(inside..count), vec![circle, left]]);
    (inside..count).fold(exercise, |exercise, start| exercise.mistake("not-round", heights(&design.window(start))))
}

/// 0 for black and 1 for red.
pub fn digits(word: ColourWord) -> Vec<usize> {
    word.digits().chars().map(|digit| usize::from(digit == '1')).collect()
}

fn word_of(digits: impl IntoIterator<Item = usize>) -> ColourWord {
    ColourWord::of(&digits.into_iter().map(|digit| Value::Number(digit as u16)).collect::<Vec<_>>())
}

/// How a word gives the card at a place, from 1.
fn decoding(words: &ExerciseWords, word: ColourWord, place: usize) -> String {
    let (code, card) = (word.digits(), word.card());
    let worths: Vec<usize> = digits(word)[2..].iter().zip([4, 2, 1]).map(|(digit, worth)| digit * worth).collect();
    let sum = match worths.iter().sum::<usize>() {
        0 => card.rank.ace_low().to_string(),
        sum => format!("{} + {} + {} = {sum}", worths[0], worths[1], worths[2]),
    };
    let (suit, card) = (card.suit.symbol(), format!("{card:#}"));
    words.with("code", figures![code, suit_code = &code[..2], rank_code = &code[2..], suit, sum, place, card])
}

/// The first `count` cards of a deal from the circle that needs no look-up list.
pub fn by_the_rule(start: usize, count: usize, tells_exception: bool) -> Exercise {
    let design = BuiltIn::NoCrib.design();
    let first = ColourWord::of(&design.window(start));
    let which = ["the first card", "the first two cards"].get(count - 1).unwrap_or(&"all five cards");
    let figures =
        figures![which, digits = first.digits(), suit_digits = &first.digits()[..2], colours = spell(&digits(first))];
    let mut words = ExerciseWords::of(&BOOK, "by-the-rule", figures);
    let onward = match (count, tells_exception) {
        (1, _) => String::new(),
        (_, false) => words.say("onward"),
        (_, true) => format!("{} {}", words.say("onward"), words.say("exception")),
    };
    let dealt = circles::faces(&design.window(start));
    let table = |word: ColourWord, named: usize| {
        let code =
            BoardRow::words("The code", digits(word)).toned(|at| Some(if at < 2 { Tone::Left } else { Tone::Right }));
        vec![code, BoardRow::cards("The dealt cards", &dealt[..named]).with_room(count)]
    };
    let (mut steps, mut boards) = (Vec::new(), vec![table(first, 0)]);
    for (place, word) in (1..=count).zip(first.onward()) {
        steps.push(decoding(&words, word, place));
        boards.push(table(word, place));
        if place < count {
            let key = if word.is_exception() { "is-exception" } else { ["equal", "different"][digits(word.next())[4]] };
            steps.push(words.with(key, figures![code = word.digits(), next = word.next().digits()]));
            boards.push(table(word.next(), place));
        }
    }
    boards.push(boards[boards.len() - 1].clone());
    words.figures.extend(figures![onward, steps = steps.join("\n")]);
    let mut tray = design.values().to_vec();
    tray.sort_by_key(|value| value.card().map(|card| card.number()));
    let card = |word: ColourWord| word.card().number();
    let rank_reversed = |word: ColourWord| word_of([0, 1, 4, 3, 2].map(|at| digits(word)[at]));
    let other_digit = word_of(digits(first)[1..].iter().copied().chain([1 - digits(first.next())[4]]));
    Exercise::new(&words, vec![colour_row("The colours, from place 1", &digits(first))])
        .lay(circles::faces(&tray), &dealt[..count], |at| format!("Place {}", at + 1))
        .worked(boards)
        .mistake("red-as-zero", word_of(digits(first).iter().map(|digit| 1 - digit)).onward().take(count).map(card))
        .mistake("worth-reversed", first.onward().take(count).map(rank_reversed).map(card))
        .mistake("other-digit", [first].into_iter().chain(other_digit.onward()).take(count).map(card))
}
