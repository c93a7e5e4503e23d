//! Each step of the method in words, on a given hand.

use crate::math::big_deck::{Deal, factorial};
use crate::page::prelude::*;

pub fn list(numbers: &[usize]) -> String {
    joined(numbers, WIDE_SPACE)
}

pub fn joined(numbers: &[usize], between: &str) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(between)
}

pub fn order_sum(deal: &Deal) -> String {
    let terms: Vec<String> = deal
        .digits()
        .take(deal.shown().len().max(2) - 1)
        .map(|(count, weight)| format!("{count}\u{A0}×\u{A0}{weight}"))
        .collect();
    format!("{} = {}", terms.join(" + "), deal.order())
}

/// `4 + 9 = 13`
fn adding(numbers: &[usize]) -> String {
    format!("{} = {}", joined(numbers, " + "), numbers.iter().sum::<usize>())
}

/// `5 × 4 × 3`, for so many places that are filled from a deck.
pub fn choices(deck: usize, places: usize) -> String {
    joined(&(0..places).map(|taken| deck - taken).collect::<Vec<_>>(), " × ")
}

fn skipped(count: usize) -> String {
    if count == 0 { "no card".to_owned() } else { counted(count, "card") }
}

pub fn numbered_list(steps: impl IntoIterator<Item = String>) -> String {
    (1..).zip(steps).map(|(number, step)| format!("{number}. {step}\n")).collect()
}

/// A table of the order numbers that go with each first card.
fn first_cards(deal: &Deal) -> String {
    let mut cards = deal.shown().to_vec();
    cards.sort_unstable();
    let each = factorial(cards.len() - 1);
    let line = |(at, card)| match each {
        1 => format!("| {card} | {at} |\n"),
        _ => format!("| {card} | {} to {} |\n", at * each, (at + 1) * each - 1),
    };
    format!("| First card | Order numbers |\n|---|---|\n{}", cards.iter().enumerate().map(line).collect::<String>())
}

/// The row's order, worked out a card at a time.
fn takes(deal: &Deal) -> Vec<String> {
    let (mut left, row) = (deal.order(), deal.shown());
    let step = |(place, (passed, orders)): (usize, (usize, usize))| {
        let (mut held, card) = (row[place..].to_vec(), row[place]);
        held.sort_unstable();
        let (held, before) = (listed(&held), left);
        left -= passed * orders;
        match row.len() - place {
            1 => say!(last_card_is, card),
            2 => say!(have_two_orders, held, before, card),
            _ => say!(
                each_of_begins,
                held,
                orders,
                before,
                left,
                card,
                first = passed * orders,
                last = (passed + 1) * orders - 1
            ),
        }
    };
    deal.digits().enumerate().map(step).collect()
}

/// The way from the list number back to the card.
fn climb(deal: &Deal) -> String {
    let (hand, hidden) = (deal.hand(), deal.hidden());
    let lower = hand.iter().filter(|&&card| card < hidden).zip(deal.list_number()..);
    let passes = lower.map(|(card, number)| say!(is_passed, card, number, next = number + 1));
    let stop = hand.iter().find(|&&card| card > hidden).map(|card| say!(is_not_passed, card, number = hidden));
    passes.chain(stop).collect::<Vec<_>>().join(" ")
}

/// How the row's sum stands to the multiples of n.
pub fn lack(deal: &Deal) -> String {
    match deal.remainder() {
        0 => say!(is_a_multiple, n = deal.size()),
        short => say!(is_less_than_multiple, short, n = deal.size()),
    }
}

pub fn figures(deal: &Deal) -> Vec<(&'static str, String)> {
    let (n, hand, hidden) = (deal.size().get(), deal.hand(), deal.hidden());
    let (sum, shown_sum) = (hand.iter().sum::<usize>(), deal.shown().iter().sum::<usize>());
    let numbers = [
        ("n", n),
        ("n − 1", n - 1),
        ("deck", deal.size().deck()),
        ("first", deal.first()),
        ("last", deal.size().deck() - 1 + deal.first()),
        ("unseen", deal.size().deck() + 1 - n),
        ("orders", (deal.size().deck() + 1 - n) / n),
        ("sum", sum),
        ("index", sum % n),
        ("hidden", hidden),
        ("shown sum", shown_sum),
        ("multiple", shown_sum + deal.list_number()),
        ("r", deal.remainder()),
        ("q", deal.order()),
        ("new", deal.list_number()),
    ];
    let digits = || deal.digits().take(n.max(3) - 2);
    let words = [
        ("weights", listed(digits().map(|digit| digit.1))),
        ("lack", lack(deal)),
        ("one more", if deal.first() > 0 { ", and then subtract 1 more" } else { "" }.to_owned()),
        ("from one", if deal.first() > 0 { say!(remainders_from_one, n) } else { String::new() }),
        ("skipped", skipped(sum % n)),
        ("first weight", counted(factorial(n - 2), "order")),
        ("hand adding", adding(&hand)),
        ("row adding", adding(deal.shown())),
        ("first cards", first_cards(deal)),
        ("takes", numbered_list(takes(deal))),
        ("take steps", takes(deal).join("\n")),
        ("order sum", order_sum(deal)),
        ("climb", climb(deal)),
    ];
    numbers.into_iter().map(|(name, number)| (name, number.to_string())).chain(words).collect()
}

/// The magician's reasoning, a step at a time.
pub fn reading(deal: &Deal) -> [String; 5] {
    let (n, r, q) = (deal.size(), deal.remainder(), deal.order());
    [
        say!(row_adds_up, r, adding = adding(deal.shown()), lack = lack(deal)),
        say!(count_smaller_cards, q, order_sum = order_sum(deal)),
        say!(so_list_number, n, q, r, list_number = deal.list_number()),
        say!(go_through_shown, climb = climb(deal)),
        say!(so_hidden_card, hidden = deal.hidden()),
    ]
}

/// What the magician makes of a wrong row, and the step at which the assistant went wrong.
pub fn fault(right: &Deal, laid: &Deal, hidden: usize) -> String {
    let (n, sum) = (right.size().get(), right.hand().iter().sum::<usize>());
    let cause = if hidden == right.hidden() {
        say!(you_hid_right, list_number = right.list_number(), order = right.order(), order_sum = order_sum(laid))
    } else {
        say!(you_hid_wrong, sum, n, skip_count = sum % n, skipped = skipped(sum % n))
    };
    say!(your_row_means, hidden, cause, named = laid.hidden())
}
