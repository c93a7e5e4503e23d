//! Circles on the table, and the exercises about them that several topics ask.

use super::prelude::*;
use crate::lesson::say;
use crate::math::circle::{BuiltIn, Circle, CircleDesign, Pattern, Reading, Rule, Value, Window, working_seatings};

static BOOK: Lesson = Lesson::new(include_str!("circles.md"));

pub const NAME_THE_CARDS: ExerciseKind = ExerciseKind::new(&BOOK, "name-the-cards", |dice, level| {
    let design = to_name(dice, level);
    name_the_cards(&design, dice.random_range(0..design.count()), true)
});

pub const COUNT_PATTERNS: ExerciseKind = ExerciseKind::new(&BOOK, "count-patterns", |dice, level| {
    let reading = [Reading::Order, Reading::Extremes, Reading::Colours][dice.random_range(0..3)];
    count_patterns(Rule { window: level.pick([Window::THREE, Window::FOUR, Window::FIVE]), reading })
});

/// The circle whose cards are to be named.
pub fn to_name(dice: &mut Dice, level: Level) -> CircleDesign {
    match level {
        Level::Easy => CircleDesign::default(),
        Level::Medium => working_six(dice),
        Level::Hard => BuiltIn::TwoMedals.design(),
    }
}

/// One of the circles of 1 to 6 that work, cut anywhere.
pub fn working_six(dice: &mut Dice) -> CircleDesign {
    static WORKING: std::sync::LazyLock<Vec<Circle>> =
        std::sync::LazyLock::new(|| working_seatings(6, Rule::GOLD_AND_SILVER).0);
    let mut values = heights(WORKING[dice.random_range(0..WORKING.len())].values());
    values.rotate_left(dice.random_range(0..6));
    of_numbers(&values, Rule::GOLD_AND_SILVER)
}

pub fn heights(values: &[Value]) -> Vec<usize> {
    values.iter().map(|value| value.height().into()).collect()
}

pub fn faces(values: &[Value]) -> Vec<Face> {
    values.iter().map(|value| value.face()).collect()
}

pub fn of_numbers(values: &[usize], rule: Rule) -> CircleDesign {
    CircleDesign::new(Circle::of_numbers(values.iter().copied()), rule).expect("an exercise's circle suits its rule")
}

/// The circle in a line, which runs on dimly into its own start so that every window can be seen.
pub fn row(design: &CircleDesign) -> BoardRow {
    let faces: Vec<Face> = faces(design.values()).repeat(2);
    let row = BoardRow::cards(say!(circle_label), &faces[..design.count() + design.rule().window.get() - 1]);
    row.each(|at, item| item.is_dim = at >= design.count())
}

fn pattern_at(design: &CircleDesign, start: usize) -> String {
    design.survey().patterns()[start].as_ref().map_or("a tie".to_owned(), Pattern::said)
}

/// With the windows that start at these places lit.
pub fn with_windows(design: &CircleDesign, starts: &[usize], tone: Tone) -> BoardRow {
    row(design).lit(tone, |at| starts.iter().any(|&start| (start..start + design.rule().window.get()).contains(&at)))
}

/// The window slides round, and its patterns are listed. It ends on the first flaw, or on the verdict.
pub fn survey(design: &CircleDesign, circle: impl Fn(&[usize], Tone) -> BoardRow) -> Vec<Shot> {
    let (survey, count) = (design.survey(), design.count());
    let list = |read: usize| {
        BoardRow::words(
            say!(patterns_label),
            (0..count).map(|at| if at < read { pattern_at(design, at) } else { String::new() }),
        )
    };
    let slide = |start: usize| {
        Shot::new(
            say!(read_each_window),
            vec![circle(&[start], Tone::Gold), list(start + 1).lit(Tone::Gold, |at| at == start)],
        )
    };
    let flawed = survey.ties().first().map(|&tie| vec![tie]).or(survey.clashes().first().cloned()).unwrap_or_default();
    let list = list(count).toned(|at| survey.flaw(at).map(|_| Tone::Bad));
    (0..count).map(slide).chain([Shot::new(verdict(design), vec![circle(&flawed, Tone::Bad), list])]).collect()
}

/// The first thing that is wrong with a circle, or that nothing is.
pub fn verdict(design: &CircleDesign) -> String {
    design.survey().findings().swap_remove(usize::from(!design.survey().is_distinct()))
}

/// Any circle that works is right.
pub fn mark(design: &CircleDesign) -> Marking {
    let film = survey(design, |starts, tone| with_windows(design, starts, tone));
    Marking { fault: (!design.survey().is_distinct()).then(|| verdict(design)), film }
}

/// What the spectators tell.
fn told(rule: Rule) -> &'static str {
    [say!(told_order), say!(told_extremes), say!(told_colours)][rule.reading as usize]
}

/// `design` works, and the deal began at `start`, from 0. A performer has the circle by heart, and is not shown it.
pub fn name_the_cards(design: &CircleDesign, start: usize, shows_circle: bool) -> Exercise {
    let (rule, dealt) = (design.rule(), faces(&design.window(start)));
    let awards = design.survey().patterns()[start].as_ref().map(Pattern::awards).unwrap_or_default();
    let medals = BoardRow::of("The deal", dealt.iter().copied().map(Thing::Back)).each(|at, item| {
        item.note = format!("Place {}", at + 1);
        item.medals = rule.medals().into_iter().zip(&awards).filter(|it| *it.1 == Some(at)).map(|it| it.0).collect();
    });
    let words =
        ExerciseWords::of(&BOOK, "name-the-cards", figures![places = rule.window, pattern = pattern_at(design, start)]);
    let mut tray = design.values().to_vec();
    tray.sort_by_key(|value| value.key());
    tray.dedup();
    let given = shows_circle.then(|| row(design)).into_iter().chain([medals.clone()]).collect();
    let exercise = Exercise::new(&words, given).lay(faces(&tray), &dealt, |at| format!("Place {}", at + 1));
    let exercise = if tray.len() < design.count() { exercise.with_repeats() } else { exercise };
    let (design, answer) = (design.clone(), exercise.answer.clone());
    exercise.marked(move |words, picks| {
        let value = |&pick: &usize| tray.iter().copied().find(|value| value.face().code() == pick);
        let called: Vec<Value> = picks.iter().filter_map(value).collect();
        let fault = match rule.read(&called).map(|pattern| pattern.said()) {
            _ if picks == answer => None,
            Some(read) if read == pattern_at(&design, start) => Some(words.say("not-neighbours")),
            read => Some(words.with("wrong", figures![read = read.unwrap_or("a tie".to_owned())])),
        };
        let circle = (design.count() <= 32).then(|| with_windows(&design, &[start], Tone::Gold));
        let turned = medals.clone().each(|at, item| (item.thing, item.medals) = (Thing::Card(dealt[at]), Vec::new()));
        let shot = |key, deal: BoardRow| Shot::new(words.say(key), circle.iter().cloned().chain([deal]).collect());
        Marking { fault, film: vec![shot("window", medals.clone()), shot("turned", turned)] }
    })
}

/// For the three readings that the lessons count.
pub fn count_patterns(rule: Rule) -> Exercise {
    const MOST_LISTED: usize = 32;
    let (size, count) = (rule.window.get(), rule.pattern_count());
    let factors: Vec<String> = match rule.reading {
        Reading::Order => (1..=size).rev().map(|it| it.to_string()).collect(),
        Reading::Extremes => vec![size.to_string(), (size - 1).to_string()],
        _ => vec!["2".to_owned(); size],
    };
    let why = [say!(count_orders), say!(count_extremes), say!(count_colours)][rule.reading as usize];
    let words = ExerciseWords::of(
        &BOOK,
        "count-patterns",
        figures![size, told = told(rule), why, product = factors.join(" × ")],
    );
    let backs = BoardRow::of("The spectators' cards", numbered(1..=size).into_iter().map(Thing::Back));
    let more = (count > MOST_LISTED).then(|| format!("and {} more", count - MOST_LISTED));
    let list = BoardRow::words("Every pattern", rule.patterns().take(MOST_LISTED).map(|it| it.said()).chain(more));
    let shot = Shot::new(words.with("listed", figures![count]), vec![backs.clone(), list]);
    Exercise::new(&words, vec![backs]).number(count).shown([shot])
}
