//! The exercises that count rows, and find the limit.

use super::{BOOK, one_hidden, whole_deck};
use crate::course::exercise::prelude::*;
use crate::math::big_deck::factorial;
use crate::math::order::Order;
use crate::topics::big_deck::view::words;

pub fn count_rows(deck: usize, shown: usize) -> Exercise {
    let factors = (0..shown).map(|taken| deck - taken);
    let figures = figures![deck, shown, fewer = deck - 1, product = words::choices(deck, shown)];
    let mut words = ExerciseWords::of(&BOOK, "count-rows", figures);
    let next_place = |taken: usize| {
        let used = format!("{} {}", counted(taken, "card"), if taken == 1 { "is" } else { "are" });
        words.with("next-place", figures![used, taken, choices = deck - taken, place = taken + 1])
    };
    let later = (1..shown).map(next_place).collect::<Vec<_>>().join("\n");
    words.figures.extend(figures![later]);
    let filled = |places: usize| {
        let laid = BoardRow::numbers("The choices for each place", 0..places).noted(|at| deck - at).with_room(shown);
        vec![BoardRow::numbers("The deck", 0..deck).each(|at, item| item.is_dim = at < places), laid]
    };
    let rows: usize = factors.clone().product();
    Exercise::new(&words, vec![BoardRow::numbers("The deck", 0..deck)])
        .number(rows)
        .mistake("repeated", [deck.pow(shown as u32)])
        .mistake("no-order", [rows / factorial(shown)])
        .mistake("added", [factors.sum()])
        .worked((1..=shown).chain([shown]).map(filled))
}

pub fn largest_deck(n: usize) -> Exercise {
    let (ways, each) = (factorial(n), factorial(n - 1));
    let figures =
        figures![n, shown = counted(n - 1, "card"), laid = n - 1, orders = counted(each, "order"), each, ways];
    let words = ExerciseWords::of(&BOOK, "largest-deck", figures);
    let hand = BoardRow::numbers("A hand", 1..=n);
    let laid = |order: Order| format!("{} ({})", spaced(order.values().take(n - 1)), order.at(n));
    let label = "Every way to show it, with the hidden card in brackets";
    let list = (n <= 4).then(|| BoardRow::words(label, Order::every(n).into_iter().map(laid)));
    let deck = whole_deck(ways, n - 1);
    let marker = move |words: &ExerciseWords, picks: &[usize]| {
        let (deck, unseen) = (picks[0], picks[0].saturating_sub(n - 1));
        let key = if unseen < ways { "spare" } else { "short" };
        Marking { fault: (unseen != ways).then(|| words.with(key, figures![deck, unseen])), film: Vec::new() }
    };
    Exercise::new(&words, vec![hand])
        .number(ways + n - 1)
        .marked(marker)
        .mistake("only-unseen", [ways])
        .mistake("no-choice", [each + n - 1])
        .mistake("whole-hand", [ways + n])
        .worked([vec![one_hidden(n)], [one_hidden(n)].into_iter().chain(list).collect(), vec![one_hidden(n), deck]])
}
