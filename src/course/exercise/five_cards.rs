//! The two parts of the five-card trick and their skills. Its topic asks them, and Practice drills them.

use serde::{Deserialize, Serialize};

use super::prelude::*;
use crate::cards::{Card, Rank, spell};
use crate::lesson::say;
use crate::math::five_card::{self, Awkward, Convention, HOURS, Hand, Reasoning, Signal, Slip, steps_between};

static BOOK: Lesson = Lesson::new(include_str!("five_cards.md"));

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Skill {
    #[default]
    Magician,
    ReadTheCode,
    CountOn,
    Assistant,
    ChooseTheCard,
    LayTheCode,
}

pub fn faces(cards: &[Card]) -> Vec<Face> {
    cards.iter().copied().map(Face::Playing).collect()
}

pub fn cards(picks: &[usize]) -> Vec<Card> {
    picks.iter().filter_map(|&pick| Card::deck().nth(pick)).collect()
}

pub fn ascending(convention: Convention, mut cards: [Card; 3]) -> [Card; 3] {
    cards.sort_by_key(|&card| convention.key(card));
    cards
}

/// The ranks passed in counting on from a card.
pub fn counting(from: Card, steps: usize) -> String {
    (1..=steps).map(|step| Rank::ALL[(from.rank as usize + step) % HOURS].index()).collect::<Vec<_>>().join(", ")
}

/// The step at which an assistant went wrong, if there was one.
pub fn slip(convention: Convention, signal: Signal, performance: usize) -> Option<String> {
    let Reasoning { suit_place, suit_card, coders, code, steps, .. } = convention.reason(signal.shown, performance);
    let (hidden, suit) = (signal.hidden, signal.hidden.suit.name());
    Some(match convention.slip(signal, performance)? {
        Slip::Alone => say!(slip_is_in_choice, suit),
        Slip::Suit => say!(slip_is_in_suit, suit, suit_card, suit_place = suit_place + 1),
        Slip::LongWay(steps) => say!(slip_is_on_clock, suit_card, hidden, steps, short_way = HOURS - steps),
        Slip::Code(wanted) => say!(
            slip_is_in_code,
            code,
            steps,
            needed = counted(wanted, "step"),
            codes = convention.codes[wanted - 1],
            ascending = spell(&ascending(convention, coders))
        ),
    })
}

pub fn code_row(convention: Convention) -> BoardRow {
    BoardRow::words("The code", (1..).zip(convention.codes).map(|(number, code)| format!("{code:#} = {number}")))
}

/// A suit from one of its cards on round the clock, with this many steps counted.
pub fn clock(from: Card, steps: usize) -> BoardRow {
    let hours: Vec<Card> =
        (0..HOURS).map(|it| Card { rank: Rank::ALL[(from.rank as usize + it) % HOURS], ..from }).collect();
    let note = |at: usize| if (1..=steps).contains(&at) { at.to_string() } else { String::new() };
    BoardRow::cards("Round the clock", &faces(&hours)).noted(note).lit(Tone::Gold, |at| at == 0 || at == steps)
}

fn coding(convention: Convention, coders: [Card; 3]) -> Vec<BoardRow> {
    let code = convention.code_of(coders);
    let row = BoardRow::cards("The three", &faces(&coders)).noted(|at| code.words()[at]);
    vec![row, code_row(convention).lit(Tone::Violet, |at| convention.codes[at] == code)]
}

/// The magician reads a row.
pub fn reading(convention: Convention, shown: five_card::ShownRow, performance: usize) -> Vec<Shot> {
    let Reasoning { suit_place, suit_card, code, steps, card, .. } = convention.reason(shown, performance);
    let mut roles = code.words().to_vec();
    roles.insert(suit_place, "Suit");
    let row =
        BoardRow::cards("The row", &faces(&shown.cards())).noted(|at| roles[at]).lit(Tone::Gold, |at| at == suit_place);
    let table = code_row(convention).lit(Tone::Violet, |at| at + 1 == steps);
    vec![
        Shot::new(say!(three_send, code, steps), vec![row.clone(), table.clone()]),
        Shot::new(say!(count_on, steps, suit_card, card), vec![row, table, clock(suit_card, steps)]),
    ]
}

/// Past the easy level, it is a hand that catches people out.
pub fn deal(convention: Convention, dice: &mut Dice, level: Level) -> Hand {
    match level {
        Level::Easy => Hand::random(dice),
        _ => Awkward::ALL[dice.random_range(0..Awkward::ALL.len())].deal(convention, dice),
    }
}

impl Skill {
    pub const ALL: [Self; 6] =
        [Self::Magician, Self::ReadTheCode, Self::CountOn, Self::Assistant, Self::ChooseTheCard, Self::LayTheCode];

    pub const fn id(self) -> &'static str {
        ["name-the-card", "read-the-code", "count-on", "lay-out-the-hand", "choose-the-card", "lay-the-code"]
            [self as usize]
    }

    pub fn title(self) -> &'static str {
        BOOK.step(self.id()).title
    }

    /// A function pointer cannot hold the skill, so it comes as its position in [`Self::ALL`].
    pub const fn kind<const SKILL: usize>() -> ExerciseKind {
        ExerciseKind::new(&BOOK, Self::ALL[SKILL].id(), |dice, level| {
            let convention = Convention::default();
            Self::ALL[SKILL].ask(deal(convention, dice, level), convention, 1, level != Level::Hard)
        })
    }

    pub fn ask(self, hand: Hand, convention: Convention, performance: usize, shows_code: bool) -> Exercise {
        let Signal { shown, hidden } = convention.signal(hand, performance);
        let Reasoning { suit_place, suit_card, coders, code, steps, .. } = convention.reason(shown, performance);
        let [suit_name, hidden_name] = [suit_card, hidden].map(|card| format!("{card:#}"));
        let figures = figures![
            ranking = convention.ranking(),
            place = suit_place + 1,
            steps,
            suit_card = suit_name,
            hidden = hidden_name,
            suit = hidden.suit.name(),
            code = format!("{code:#}"),
            ascending = spell(&ascending(convention, coders)),
            counting = counting(suit_card, steps),
            row = spell(&shown.cards()),
        ];
        let words = ExerciseWords::of(&BOOK, self.id(), figures);
        let with_code = |row: Option<BoardRow>| {
            Exercise::new(&words, shows_code.then(|| code_row(convention)).into_iter().chain(row).collect())
        };
        let (held, deck): (_, Vec<Card>) = (faces(&hand.cards()), Card::deck().collect());
        match self {
            Self::Magician => with_code(Some(BoardRow::cards("The row", &faces(&shown.cards()))))
                .lay(faces(&deck), &faces(&[hidden]), |_| "Hidden")
                .shown(reading(convention, shown, performance)),
            Self::ReadTheCode => with_code(Some(BoardRow::cards("The three", &faces(&coders))))
                .lay(numbered(1..=6), &numbered([steps]), |_| "Number")
                .shown([Shot::new(say!(three_send, code, steps), coding(convention, coders))]),
            Self::CountOn => Exercise::new(&words, vec![BoardRow::cards("The suit card", &faces(&[suit_card]))])
                .lay(faces(&deck[hidden.suit as usize * HOURS..][..HOURS]), &faces(&[hidden]), |_| "Hidden")
                .shown([Shot::new(say!(count_on, steps, suit_card, card = hidden), vec![clock(suit_card, steps)])]),
            Self::Assistant => {
                let place = |at: usize| if at == 0 { "Hidden".to_owned() } else { format!("Place {at}") };
                let answer = faces(&[&[hidden][..], &shown.cards()].concat());
                with_code(None).lay(held, &answer, place).marked(move |_, picks| {
                    let laid = cards(picks);
                    let shown = five_card::ShownRow::of([laid[1], laid[2], laid[3], laid[4]]);
                    let fault = slip(convention, Signal { shown, hidden: laid[0] }, performance);
                    Marking { fault, film: reading(convention, shown, performance) }
                })
            }
            Self::ChooseTheCard => Exercise::new(&words, Vec::new())
                .lay(held, &faces(&[hidden, suit_card]), |at| ["Hidden", "Suit card"][at])
                .marked(|words, picks| {
                    let (hidden, suit_card) = (cards(picks)[0], cards(picks)[1]);
                    let steps = steps_between(suit_card.rank, hidden.rank);
                    let fault = match steps {
                        _ if hidden.suit != suit_card.suit => Some(words.say("suits")),
                        ..=6 => None,
                        _ => Some(say!(slip_is_on_clock, suit_card, hidden, steps, short_way = HOURS - steps)),
                    };
                    let card = Card { rank: hidden.rank, ..suit_card };
                    Marking {
                        fault,
                        film: vec![Shot::new(say!(count_on, steps, suit_card, card), vec![clock(suit_card, steps)])],
                    }
                }),
            Self::LayTheCode => {
                let jumbled: Vec<Card> = hand.cards().into_iter().filter(|card| coders.contains(card)).collect();
                let exercise =
                    with_code(None).lay(faces(&jumbled), &faces(&coders), |at| ["First", "Second", "Third"][at]);
                exercise.marked(move |words, picks| {
                    let laid = [0, 1, 2].map(|at| cards(picks)[at]);
                    let (code, sent) = (convention.code_of(laid), convention.number_of(convention.code_of(laid)));
                    let fault = (sent != steps).then(|| words.with("wrong", figures![sent]));
                    Marking {
                        fault,
                        film: vec![Shot::new(say!(three_send, code, steps = sent), coding(convention, laid))],
                    }
                })
            }
        }
    }
}
