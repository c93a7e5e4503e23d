//! The final check: changes to the trick that the topic never shows.

use super::book::BOOK;
use crate::cards::table::Medal;
use crate::course::exercise::circles::{
    self, codes, faces, first_cards, heights, of_numbers, window_cards, with_medals, with_windows, working_six,
};
use crate::course::exercise::prelude::*;
use crate::course::exercise::riffles::{PACKET, packet};
use crate::math::circle::Rule;

const RULE: Rule = Rule::GOLD_AND_SILVER;

pub const KINDS: &[ExerciseKind] = &[
    ExerciseKind::new(&BOOK, "from-the-bottom-card", |dice, _| from_the_bottom_card(dice)),
    ExerciseKind::new(&BOOK, "other-medals", |dice, _| other_medals(dice)),
    ExerciseKind::new(&BOOK, "exchanged-medals", |dice, _| exchanged_medals(dice)),
    ExerciseKind::new(&BOOK, "lost-medal", |dice, _| lost_medal(dice)),
];

fn from_the_bottom_card(dice: &mut Dice) -> Exercise {
    const COUNT: usize = 8;
    const DEALT: usize = 4;
    let cards = shuffled(dice, 1..=13)[..COUNT].to_vec();
    // The deal passes the end of the packet as it was prepared.
    let top = dice.random_range(COUNT - DEALT + 1..COUNT);
    let from = |start: usize| cards.iter().copied().cycle().skip(start);
    let figures = figures![packet = spaced(&cards), bottom = cards[top - 1], top = cards[top]];
    let (prepared, cut) = (numbered(cards.clone()), numbered(from(top).take(COUNT)));
    let rows = [
        packet(&prepared),
        packet(&prepared).lit(Tone::Left, |at| at + 1 == top).lit(Tone::Gold, |at| at == top),
        packet(&cut).lit(Tone::Left, |at| at + 1 == COUNT).lit(Tone::Gold, |at| at < DEALT),
    ];
    Exercise::new(&ExerciseWords::of(&BOOK, "from-the-bottom-card", figures), Vec::new())
        .lay(prepared, &cut[..DEALT], |at| format!("Place {}", at + 1))
        .tray_called(PACKET)
        .worked(rows.map(|row| vec![row]))
        .mistake("with-the-bottom", from(top - 1).take(DEALT))
        .mistake("backwards", cards[..top - 1].iter().rev().copied().take(DEALT))
}

fn other_medals(dice: &mut Dice) -> Exercise {
    let (size, has_three): (usize, bool) = (dice.random_range(4..=10), dice.random_ratio(2, 3));
    let medals = &[Medal::Gold, Medal::RunnerUp(2), Medal::Silver][..if has_three { 3 } else { 1 }];
    let patterns: usize = (0..medals.len()).map(|given| size - given).product();
    let mut words =
        ExerciseWords::of(&BOOK, "other-medals", figures![size, second = size - 1, third = size - 2, patterns]);
    let [told, rest] = if has_three { ["three-medals", "two-more"] } else { ["one-medal", "no-more"] };
    words.figures.extend(figures![medals = words.say(told), rest = words.say(rest)]);
    let backs = BoardRow::of("The spectators' cards", numbered(1..=size).into_iter().map(Thing::Back));
    let step = |given: usize| {
        let awarded = backs.clone().each(|at, item| item.medals.extend(medals[..given].get(at)));
        vec![awarded, BoardRow::words("The possibilities for each medal", (0..given).map(|at| size - at))]
    };
    let limit = vec![backs.clone(), BoardRow::words("The number of patterns", [patterns])];
    Exercise::new(&words, vec![backs.clone()])
        .number(patterns)
        .worked([step(1), step(medals.len()), limit])
        .mistake("two-medals", [size * (size - 1)])
        .mistake("same-spectator", [size.pow(medals.len() as u32)])
}

fn exchanged_medals(dice: &mut Dice) -> Exercise {
    let (design, start) = (working_six(dice), dice.random_range(0..6));
    let named = circles::with_medals_exchanged(&design, start).expect("every pattern occurs");
    let pattern = design.survey().patterns()[named].as_ref().expect("the circle works");
    let (dealt, [gold, silver]) = (heights(&design.window(start)), [0, 1].map(|medal| pattern.ranked()[medal]));
    let figures = figures![
        dealt = window_cards(&design, start),
        lowest = dealt[gold],
        highest = dealt[silver],
        pattern = pattern.said(),
    ];
    let hidden = with_medals(RULE, &numbered(dealt.clone()), pattern);
    let awarded = hidden.clone().each(|at, item| item.thing = Thing::Card(Face::Number(dealt[at] as u16)));
    let face_up = awarded.clone().each(|_, item| item.medals.clear());
    let mut swapped = dealt.clone();
    swapped.swap(gold, silver);
    let circle = circles::row(&design);
    Exercise::new(&ExerciseWords::of(&BOOK, "exchanged-medals", figures), vec![circle.clone(), face_up])
        .lay(numbered(1..=6), &faces(&design.window(named)), |at| format!("Place {}", at + 1))
        .worked([
            vec![circle.clone(), awarded],
            vec![circle, hidden.clone()],
            vec![with_windows(&design, &[named], Tone::Gold), hidden],
        ])
        .mistake("true-cards", codes(&design.window(start)))
        .mistake("same-cards", swapped)
}

fn lost_medal(dice: &mut Dice) -> Exercise {
    const COUNT: usize = 7;
    let (design, place, starts) = draw(dice, |dice| {
        let (design, place) = (of_numbers(&shuffled(dice, 1..=9)[..COUNT], RULE), dice.random_range(0..3));
        let fits =
            |&start: &usize| design.survey().patterns()[start].as_ref().is_some_and(|it| it.ranked()[0] == place);
        let starts: Vec<usize> = (0..COUNT).filter(fits).collect();
        (starts.len() > 1).then_some((design, place, starts))
    });
    let mut words = ExerciseWords::of(&BOOK, "lost-medal", figures![place = place + 1, count = COUNT]);
    let fits = |&start: &usize| words.with("fits", figures![cards = window_cards(&design, start)]);
    let windows = starts.iter().map(fits).collect::<Vec<_>>().join("\n");
    words.figures.push(("windows", windows));
    let window = |&start: &usize| {
        with_windows(&design, &[start], Tone::Gold)
            .each(|at, item| item.medals.extend((at == start + place).then_some(Medal::Gold)))
    };
    let chosen = circles::row(&design).lit(Tone::Gold, |at| starts.contains(&at));
    let rows = [circles::row(&design)].into_iter().chain(starts.iter().map(window)).chain([chosen]);
    Exercise::new(&words, vec![circles::row(&design).open()])
        .select(first_cards(&design, starts.clone()), false)
        .worked(rows.map(|row| vec![row]))
        .mistake("highest-cards", first_cards(&design, starts.iter().map(|start| start + place)))
        .mistake("not-round", first_cards(&design, starts.iter().copied().filter(|start| start + 3 <= COUNT)))
}
