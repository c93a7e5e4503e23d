//! The final check: the trick with other decks and other rules.

use super::{BOOK, BRIDGE, factors_of_factorial};
use crate::cards::{Card, Rank, spell};
use crate::course::exercise::five_cards::{self, ascending, faces, forward};
use crate::course::exercise::prelude::*;
use crate::math::big_deck::factorial;
use crate::math::five_card::{Code, Different, HOURS, Hand, Reasoning, ShownRow, Signal};

pub fn other_clock(dice: &mut Dice) -> Exercise {
    let ranks = draw(dice, |dice| Some(dice.random_range(8..24usize)).filter(|ranks| ranks / 2 != HOURS / 2));
    let most = ranks / 2;
    let words = ExerciseWords::of(&BOOK, "other-clock", figures![ranks, most, more = most + 1, rest = ranks - most]);
    let suit = BoardRow::numbers("One suit", 1..=ranks);
    let counts = |steps: usize| {
        let note = |at: usize| {
            if at == 0 {
                ranks - steps
            } else if at <= steps {
                at
            } else {
                at - steps
            }
        };
        let tone = |at: usize| Some(if (1..=steps).contains(&at) { Tone::Left } else { Tone::Right });
        vec![
            BoardRow::numbers(format!("Counting from 1 to {}, and on to 1", steps + 1), 1..=ranks)
                .noted(note)
                .toned(tone),
        ]
    };
    Exercise::new(&words, vec![suit])
        .number(most)
        .mistake("no-choice", [ranks - 1])
        .mistake("rounded-up", [ranks - most])
        .mistake("usual", [HOURS / 2])
        .worked([counts(2), counts(most + 1), counts(most)])
}

pub fn count_backward(dice: &mut Dice) -> Exercise {
    let hand = draw(dice, |dice| Some(Hand::random(dice)).filter(|&hand| BRIDGE.encode(hand, 1).count() == 1));
    let Signal { shown: usual, hidden: suit_card } = BRIDGE.signal(hand, 1);
    let Reasoning { suit_card: hidden, coders, code, steps, .. } = BRIDGE.reason(usual, 1);
    let passed: Vec<Card> = (0..=steps).map(|step| forward(suit_card, HOURS - step)).collect();
    let figures = figures![
        sorting = BRIDGE.sorting_rule(),
        suit_card = spell(&[suit_card]),
        hidden = spell(&[hidden]),
        counting = passed[1..].iter().map(|card| card.rank.index()).collect::<Vec<_>>().join(", "),
        steps,
        count = counted(steps, "step"),
        code = format!("{code:#}"),
        ascending = spell(&ascending(BRIDGE, coders)),
    ];
    let laid = |pair: [Card; 2], coders: [Card; 3]| [&pair[..], &coders].concat();
    let numbers = |cards: Vec<Card>| cards.into_iter().map(Card::number);
    let [(key, wrongly), _] = five_cards::wrong_sortings(BRIDGE);
    let pair = five_cards::with_pair(&hand.cards(), [suit_card, hidden]);
    let backward = BoardRow::cards("Counting backward", &faces(&passed))
        .noted(|at| if at == 0 { String::new() } else { at.to_string() })
        .lit(Tone::Gold, |at| at == 0 || at == steps);
    let row = ShownRow::of([suit_card, coders[0], coders[1], coders[2]]);
    Exercise::new(&ExerciseWords::of(&BOOK, "count-backward", figures), vec![five_cards::code_row(BRIDGE)])
        .lay(faces(&hand.cards()), &faces(&laid([hidden, suit_card], coders)), five_cards::hidden_then_row)
        .mistake("usual", numbers(laid([suit_card, hidden], coders)))
        .mistake(key, numbers(laid([hidden, suit_card], five_cards::coded(wrongly, coders, steps))))
        .worked([
            vec![pair.clone()],
            vec![pair, backward.clone()],
            vec![five_cards::sorted_row(BRIDGE, coders), five_cards::code_row_at(BRIDGE, steps)],
            vec![five_cards::explained(BRIDGE, row, 1), backward],
        ])
}

pub fn covered_code_card(dice: &mut Dice) -> Exercise {
    // Rows whose last card is the lowest, the middle and the highest of the code cards. None has a second card of the
    // suit card's suit, so none means a card of its own.
    let rows: [ShownRow; 3] = draw(dice, |dice| {
        let [suit_card, first, second] = Different::random(dice).cards();
        let is_usable = |card: &Card| card.suit != suit_card.suit && card.rank != Rank::Ace;
        let others: Vec<Card> =
            Card::deck().filter(|card| is_usable(card) && ![first, second].contains(card)).collect();
        let row = |size: usize| {
            let last = others.iter().find(|&&last| BRIDGE.code_of([first, second, last]).0[2] == size)?;
            Some(ShownRow::of([suit_card, first, second, *last]))
        };
        Some([row(0)?, row(1)?, row(2)?]).filter(|_| is_usable(&first) && is_usable(&second))
    });
    let [low, middle, high] = rows.map(|row| BRIDGE.reason(row, 1));
    let last = |case: Reasoning| spell(&case.coders[2..]);
    let code = |case: Reasoning| format!("{:#}", case.code);
    let figures = figures![
        sorting = BRIDGE.sorting_rule(),
        low = last(low),
        low_code = code(low),
        low_steps = low.steps,
        low_card = spell(&[low.card]),
        middle = last(middle),
        middle_code = code(middle),
        middle_steps = middle.steps,
        middle_card = spell(&[middle.card]),
        high = last(high),
        high_code = code(high),
        high_steps = high.steps,
        high_card = spell(&[high.card]),
    ];
    let (suit_card, mut named) = (low.suit_card, [low.card, middle.card, high.card].map(Card::number));
    named.sort();
    let mut all_six: Vec<usize> = (1..=Code::ALL.len()).map(|steps| forward(suit_card, steps).number()).collect();
    all_six.sort();
    let covered = BoardRow::cards("The row", &faces(&rows[0].cards()[..3]));
    let covered = BoardRow { items: [covered.items, vec![Thing::Back(Face::Number(0)).into()]].concat(), ..covered };
    let suit: Vec<Card> = (1..HOURS).map(|steps| forward(suit_card, steps)).collect();
    let choices = BoardRow::cards("The other cards of the suit", &faces(&suit));
    let case =
        |row| vec![five_cards::explained(BRIDGE, row, 1), five_cards::clock(suit_card, BRIDGE.reason(row, 1).steps)];
    let end = vec![covered.clone(), choices.clone().lit(Tone::Good, |at| named.contains(&suit[at].number()))];
    let words = ExerciseWords::of(&BOOK, "covered-code-card", figures);
    Exercise::new(&words, vec![five_cards::code_row(BRIDGE), covered, choices.open()])
        .select(named, false)
        .mistake("other-half", all_six.iter().copied().filter(|card| !named.contains(card)))
        .mistake("all-six", all_six)
        .worked(rows.map(case).into_iter().chain([end]))
}

pub fn other_hand(dice: &mut Dice) -> Exercise {
    let (hand, suits) = draw(dice, |dice| {
        let (hand, suits) = (dice.random_range(4..9usize), dice.random_range(2..8usize));
        // With fewer suits, three cards would share one, and the assistant could choose a closer pair.
        let forces_one_pair = suits < hand && hand <= 2 * suits;
        (forces_one_pair && (hand, suits) != (5, 4)).then_some((hand, suits))
    });
    let (coders, orders) = (hand - 2, factorial(hand - 2));
    let ranks = 2 * orders + 1;
    let figures =
        figures![suits, hand, coders, orders, ranks, longer = orders + 1, product = factors_of_factorial(coders)];
    let backs = |label: &str| BoardRow::of(label, numbered(1..=hand).into_iter().map(Thing::Back));
    let roles = backs("The hand").noted(|at| ["Hidden", "Suit", "Code"][at.min(2)]);
    let code_cards = roles.clone().lit(Tone::Violet, |at| at >= 2);
    let pair = BoardRow::numbers("The hardest two cards of a suit", [1, orders + 1]).noted(|at| ["Suit", "Hidden"][at]);
    let counts = BoardRow::words("The two counts", [orders, orders + 1].map(|steps| counted(steps, "step")));
    let deck = BoardRow::words("The suits of the deck", vec![counted(ranks, "card"); suits]);
    Exercise::new(&ExerciseWords::of(&BOOK, "other-hand", figures), vec![backs("The hand")])
        .number(suits * ranks)
        .mistake("no-choice", [suits * (orders + 1)])
        .mistake("even-clock", [suits * 2 * orders])
        .mistake("one-suit", [ranks])
        .worked([vec![roles], vec![code_cards], vec![pair.clone(), counts], vec![pair, deck]])
}
