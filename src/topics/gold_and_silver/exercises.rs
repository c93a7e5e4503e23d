//! The questions and exercises of Gold & Silver.

use crate::course::exercise::circles::{self, faces, heights, name_the_cards, of_numbers, working_six};
use crate::course::exercise::prelude::*;
use crate::course::exercise::riffles::{PACKET, packet};
use crate::math::circle::{CircleDesign, Rule};

static BOOK: Lesson = Lesson::new(include_str!("lessons/exercises.md"));

const RULE: Rule = Rule::GOLD_AND_SILVER;

pub static UNIT: Unit = Unit {
    assumes: &[],
    questions: &[
        LessonQuestion::new("what-a-cut-deals", || after_the_cut(&CircleDesign::default(), &[4])),
        LessonQuestion::new("a-first-pattern", || give_pattern(&[5, 3, 9], false)),
        LessonQuestion::new("how-many-patterns", || circles::count_patterns(RULE)),
        LessonQuestion::new("be-the-magician-once", || name_the_cards(&CircleDesign::default(), 4, true)),
        LessonQuestion::new("windows-of-sorted-cards", || find_clash(&of_numbers(&[1, 2, 3, 4, 5, 6], RULE))),
        LessonQuestion::new("medals-after-a-swap", || give_pattern(&[4, 1, 6], false)),
    ],
    kinds: &[
        ExerciseKind::new(&BOOK, "after-the-cut", |dice, level| {
            let cuts: Vec<usize> = (0..level.pick([1, 2, 3])).map(|_| dice.random_range(1..6)).collect();
            after_the_cut(&working_six(dice).for_a_deck(), &cuts)
        }),
        ExerciseKind::new(&BOOK, "give-pattern", |dice, level| {
            give_pattern(&shuffled(dice, 1..=level.pick([6, 13, 13]))[..3], level == Level::Hard)
        }),
        circles::NAME_THE_CARDS,
        ExerciseKind::new(&BOOK, "find-clash", |dice, level| {
            let any = |dice: &mut Dice| of_numbers(&shuffled(dice, 1..=level.pick([4, 5, 6])), RULE);
            find_clash(&draw(dice, |dice| Some(any(dice)).filter(|design| !design.survey().is_distinct())))
        }),
        ExerciseKind::new(&BOOK, "one-swap", |dice, level| {
            draw(dice, |dice| {
                let mut values = heights(working_six(dice).values());
                let (first, apart) = (dice.random_range(0..6), level.pick([1, 2, 3]));
                values.swap(first, (first + apart) % 6);
                let broken = of_numbers(&values, RULE);
                (!broken.survey().is_distinct())
                    .then(|| one_swap(&broken, [values[first], values[(first + apart) % 6]]))
            })
        }),
        ExerciseKind::new(&BOOK, "medals-proof", |dice, level| proof::of(&BOOK, "medals-proof", dice, level)),
    ],
    check: &[],
    glossary: Lesson::new(include_str!("lessons/glossary.md")),
    summary: include_str!("lessons/summary.md"),
};

fn after_the_cut(design: &CircleDesign, cuts: &[usize]) -> Exercise {
    let (cards, total) = (faces(design.values()), cuts.iter().sum::<usize>());
    let words = ExerciseWords::of(
        &BOOK,
        "after-the-cut",
        figures![cuts = cuts.iter().map(usize::to_string).collect::<Vec<_>>().join(", then "), total],
    );
    let cut = |by: usize| packet(&cards.iter().copied().cycle().skip(by).take(cards.len()).collect::<Vec<_>>());
    let cutting = |done: usize| {
        Shot::new(words.with("cut", figures![cut = cuts[done - 1]]), vec![cut(cuts[..done].iter().sum())])
    };
    let dealt = Shot::new(words.say("dealt"), vec![cut(total).lit(Tone::Gold, |at| at < 3)]);
    Exercise::new(&words, Vec::new())
        .lay(cards.clone(), &faces(&design.window(total)), |at| format!("Place {}", at + 1))
        .tray_called(PACKET)
        .shown((1..=cuts.len()).map(cutting).chain([dealt]))
}

/// `by_medals`, the cards are face down.
fn give_pattern(values: &[usize], by_medals: bool) -> Exercise {
    const LEVELS: &[(&str, &str)] = &[("Lo", "low"), ("Mid", "middle"), ("Hi", "high")];
    let level = |at: usize| values.iter().filter(|&&other| other < values[at]).count();
    let place = |wanted: usize| (0..3).take_while(|&at| level(at) != wanted).count() + 1;
    let words = ExerciseWords::of(&BOOK, "give-pattern", figures![low = place(0), high = place(2)]);
    let (row, medals) = (BoardRow::numbers("A window", values.iter().copied()), RULE.medals());
    let awarded = row.clone().each(|at, item| item.medals.extend([Some(medals[1]), None, Some(medals[0])][level(at)]));
    let hidden = awarded.clone().each(|at, item| item.thing = Thing::Back(Face::Number(values[at] as u16)));
    Exercise::new(&words, vec![if by_medals { hidden } else { row }])
        .letters(LEVELS, (0..3).map(level))
        .shown([Shot::new(words.say("medals"), vec![awarded.noted(|at| LEVELS[level(at)].0)])])
}

fn find_clash(design: &CircleDesign) -> Exercise {
    let starts = design.survey().clashes().concat();
    let patterns = design.survey().patterns().iter().flatten().map(|pattern| pattern.said());
    let words = ExerciseWords::of(&BOOK, "find-clash", figures![patterns = listed(patterns)]);
    let mut answer: Vec<usize> = starts.iter().map(|&start| heights(design.values())[start]).collect();
    answer.sort();
    Exercise::new(&words, vec![circles::row(design).open()]).select(answer, false).shown(circles::mark(design).film)
}

fn one_swap(design: &CircleDesign, answer: [usize; 2]) -> Exercise {
    let values = heights(design.values());
    let words = ExerciseWords::of(
        &BOOK,
        "one-swap",
        figures![clash = circles::verdict(design), one = answer[0], other = answer[1]],
    );
    Exercise::new(&words, vec![circles::row(design).open()]).select(answer, true).marked(move |_, picks| {
        let swapped = |value: &usize| picks.iter().position(|it| it == value).map_or(*value, |at| picks[1 - at]);
        circles::mark(&of_numbers(&values.iter().map(swapped).collect::<Vec<_>>(), RULE))
    })
}
