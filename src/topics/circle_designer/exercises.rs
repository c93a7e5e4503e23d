//! The questions and exercises on universal cycles.

use crate::course::exercise::circles::{self, count_patterns, heights, of_numbers};
use crate::course::exercise::prelude::*;
use crate::math::circle::{BuiltIn, CircleDesign, Pack, Reading, Rule, Value, Window, Wish, no_crib::ColourWord};

static BOOK: Lesson = Lesson::new(include_str!("lessons/exercises.md"));

/// In the order of their values.
const COLOURS: &[(&str, &str)] = &[("B", "black"), ("R", "red")];

pub static UNIT: Unit = Unit {
    assumes: &["gold-and-silver"],
    questions: &[
        LessonQuestion::new("patterns-of-four", || {
            count_patterns(Rule { window: Window::FOUR, reading: Reading::Order })
        }),
        LessonQuestion::new("ranks-of-a-window", || write_ranks(&[7, 12, 5, 9])),
        LessonQuestion::new("reports-of-two-medals", || {
            count_patterns(Rule { window: Window::FOUR, reading: Reading::Extremes })
        }),
        LessonQuestion::new("a-first-colour-circle", || de_bruijn(3, 0, 0)),
        LessonQuestion::new("an-unused-pattern", || missing(&by_colour(3, 7, 1))),
        LessonQuestion::new("a-first-card", || by_the_rule(24, 1)),
        LessonQuestion::new("a-second-card", || by_the_rule(19, 2)),
    ],
    kinds: &[
        circles::COUNT_PATTERNS,
        ExerciseKind::new(&BOOK, "write-ranks", |dice, level| {
            write_ranks(&shuffled(dice, 1..=13)[..level.pick([3, 4, 5])])
        }),
        ExerciseKind::new(&BOOK, "finish-the-circle", |dice, level| {
            let design = if level == Level::Hard { BuiltIn::Cycle24.design() } else { circles::working_six(dice) };
            let mut blanks = shuffled(dice, 0..design.count())[..level.pick([1, 3, 3])].to_vec();
            blanks.sort();
            finish(&design, blanks)
        }),
        ExerciseKind::new(&BOOK, "colour-circle", |dice, level| {
            let window = level.pick([2, 3, 4]);
            de_bruijn(window, dice.random_range(0..1 << window), level.pick([1, 2, 4]))
        }),
        ExerciseKind::new(&BOOK, "missing-pattern", |dice, level| {
            let window = level.pick([2, 3, 4]);
            missing(&by_colour(window, (1 << window) - 1, dice.random()))
        }),
        ExerciseKind::new(&BOOK, "by-the-rule", |dice, level| {
            by_the_rule(dice.random_range(0..32), level.pick([1, 2, 5]))
        }),
        ExerciseKind::new(&BOOK, "longest-proof", |dice, level| proof::of(&BOOK, "longest-proof", dice, level)),
    ],
    check: &[],
    glossary: Lesson::new(include_str!("lessons/glossary.md")),
    summary: include_str!("lessons/summary.md"),
};

fn colour_rule(window: usize) -> Rule {
    Rule { window: window.try_into().expect("a window of 2 to 4"), reading: Reading::Colours }
}

/// The lesson's rule: after a window of blacks, red whenever it makes a new window.
fn red_first(window: usize) -> Vec<usize> {
    let mut colours = vec![0; window];
    while colours.len() < 1 << window {
        let with_red = [&colours[colours.len() + 1 - window..], &[1]].concat();
        colours.push(usize::from(!colours.windows(window).any(|seen| seen == with_red)));
    }
    colours
}

fn by_colour(window: usize, places: usize, seed: u64) -> CircleDesign {
    let rule = colour_rule(window);
    let found = Wish::new(rule, places, Pack::Numbers, seed).any(&|| false).into_found();
    let circle = found.expect("colour circles exist in every length");
    of_numbers(&heights(circle.values()), rule)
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

fn write_ranks(values: &[usize]) -> Exercise {
    let mut sorted = values.to_vec();
    sorted.sort();
    let rank = |value: usize| sorted.partition_point(|&other| other <= value);
    let words = ExerciseWords::of(&BOOK, "write-ranks", figures![low = sorted[0], sorted = spaced(&sorted)]);
    let shot = |key, cards: &[usize]| {
        Shot::new(
            words.say(key),
            vec![BoardRow::numbers("A window", cards.iter().copied()).noted(|at| format!("Rank {}", rank(cards[at])))],
        )
    };
    Exercise::new(&words, vec![BoardRow::numbers("A window", values.iter().copied())])
        .lay(numbered(1..=values.len()), &numbered(values.iter().map(|&it| rank(it))), |at| {
            format!("For {}", values[at])
        })
        .shown([shot("sorted", &sorted), shot("back", values)])
}

/// `blanks` are places from 0, ascending.
fn finish(design: &CircleDesign, blanks: Vec<usize>) -> Exercise {
    let (values, rule) = (heights(design.values()), design.rule());
    let (answer, most) = (numbered(blanks.iter().map(|&at| values[at])), values.iter().copied().max().unwrap_or(1));
    let words =
        ExerciseWords::of(&BOOK, "finish-the-circle", figures![window = rule.window, first = answer[0].spell()]);
    let (design, places) = (design.clone(), blanks.clone());
    let table = move |picks: &[usize]| {
        let row = circles::row(&design).each(|at, item| {
            if let Some(blank) = places.iter().position(|&place| place == at % design.count()) {
                item.thing = picks.get(blank).map_or(Thing::Gap, |&pick| Thing::Card(Face::Number(pick as u16)));
                item.note = format!("Gap {}", blank + 1);
            }
        });
        vec![row]
    };
    let exercise = Exercise::following(&words, table).lay(numbered(1..=most), &answer, |at| format!("Gap {}", at + 1));
    exercise.with_repeats().marked(move |_, picks| {
        let mut values = values.clone();
        blanks.iter().zip(picks).for_each(|(&at, &pick)| values[at] = pick);
        circles::mark(&of_numbers(&values, rule))
    })
}

/// It must begin with `given` colours of the red-first circle, once that is `cut`.
fn de_bruijn(window: usize, cut: usize, given: usize) -> Exercise {
    let (mut values, rule) = (red_first(window), colour_rule(window));
    values.rotate_left(cut);
    let spell = |colours: &[usize]| spaced(colours.iter().map(|&it| COLOURS[it].0));
    let mut words = ExerciseWords::of(&BOOK, "colour-circle", figures![window = rule.window, count = values.len()]);
    let start =
        if given == 0 { String::new() } else { words.with("start", figures![opening = spell(&values[..given])]) };
    words.figures.extend(figures![
        start,
        greedy = spell(&red_first(window)),
        half = spell(&values[..values.len() / 2 + 1])
    ]);
    let (patterns, opening) = (rule.patterns().collect::<Vec<_>>(), values[..given].to_vec());
    let table = move |picks: &[usize]| {
        let laps = if picks.len() == patterns.len() { 2 } else { 1 };
        let spelled: String = picks.repeat(laps).iter().map(|&it| COLOURS[it].0).collect();
        let names: Vec<String> = patterns.iter().map(|pattern| pattern.said()).collect();
        vec![
            BoardRow::words("Each of these must occur once", &names).lit(Tone::Gold, |at| spelled.contains(&names[at])),
        ]
    };
    Exercise::following(&words, table).letters(COLOURS, values).marked(move |words, picks| {
        let design = of_numbers(picks, rule);
        let fault =
            circles::mark(&design).fault.or_else(|| (!picks.starts_with(&opening)).then(|| words.say("elsewhere")));
        Marking { fault, film: circles::survey(&design, |starts, tone| letters(&design, starts, tone)) }
    })
}

fn missing(design: &CircleDesign) -> Exercise {
    let (pattern, count) = (design.survey().missing().next().expect("it is one short"), design.count());
    let words =
        ExerciseWords::of(&BOOK, "missing-pattern", figures![window = design.rule().window, count, all = count + 1]);
    Exercise::new(&words, vec![letters(design, &[], Tone::Gold)])
        .letters(COLOURS, pattern.heights().map(|height| height as usize))
        .shown(circles::survey(design, |starts, tone| letters(design, starts, tone)))
}

/// The first `count` cards of a deal from the circle that needs no crib.
fn by_the_rule(start: usize, count: usize) -> Exercise {
    let design = BuiltIn::NoCrib.design();
    let words: Vec<ColourWord> = ColourWord::of(&design.window(start)).onward().take(count).collect();
    let steps: Vec<String> = words.iter().map(|word| format!("{} is {:#}", word.digits(), word.card())).collect();
    let which = ["the first card", "the first two cards"].get(count - 1).unwrap_or(&"all five cards");
    let mut text =
        ExerciseWords::of(&BOOK, "by-the-rule", figures![which, digits = words[0].digits(), steps = listed(steps)]);
    text.figures.push(("onward", if count > 1 { text.say("onward") } else { String::new() }));
    let colours = words[0].digits().chars().map(|digit| COLOURS[usize::from(digit == '1')].0).collect::<Vec<_>>();
    let (given, dealt) = (BoardRow::words("The colours, from place 1", colours), circles::faces(&design.window(start)));
    let mut tray = design.values().to_vec();
    tray.sort_by_key(|value| value.card().map(|card| card.number()));
    let shot = |(place, word): (usize, &ColourWord)| {
        let caption =
            text.with("spells", figures![word = word.digits(), card = format!("{:#}", Value::Card(word.card()))]);
        Shot::new(caption, vec![given.clone(), BoardRow::cards("The deal", &dealt[..=place])])
    };
    Exercise::new(&text, vec![given.clone()])
        .lay(circles::faces(&tray), &dealt[..count], |at| format!("Place {}", at + 1))
        .shown(words.iter().enumerate().map(shot))
}
