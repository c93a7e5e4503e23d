//! The final check: the limit and the method, under other rules.

use super::{BOOK, one_hidden, page, to_a_multiple, whole_deck};
use crate::course::exercise::prelude::*;
use crate::math::big_deck::{Deal, HandSize, factorial};
use crate::topics::big_deck::view::words;

pub fn with_a_coin(dice: &mut Dice) -> Exercise {
    let (n, coins) =
        draw(dice, |dice| Some((dice.random_range(3..6), dice.random_range(2..8))).filter(|(n, coins)| n != coins));
    let (ways, shown) = (factorial(n), n - 1);
    let unseen = ways * coins;
    let figures = figures![n, coins, orders = factorial(shown), ways, unseen, shown];
    let purse = BoardRow::words("The coins", (1..=coins).map(|coin| format!("Coin {coin}")));
    let given = vec![BoardRow::numbers("A hand", 1..=n), purse.clone()];
    Exercise::new(&ExerciseWords::of(&BOOK, "with-a-coin", figures), given)
        .number(unseen + shown)
        .mistake("only-unseen", [unseen])
        .mistake("whole-deck", [coins * (ways + shown)])
        .mistake("added", [ways + coins + shown])
        .worked([
            vec![one_hidden(n)],
            vec![one_hidden(n), purse.noted(|_| format!("{ways} ways"))],
            vec![one_hidden(n), whole_deck(unseen, shown)],
        ])
}

pub fn sorted_row(dice: &mut Dice) -> Exercise {
    let n: usize = dice.random_range(4..18);
    let words = ExerciseWords::of(&BOOK, "sorted-row", figures![n, shown = n - 1]);
    let hand = BoardRow::numbers("A hand", 1..=n);
    Exercise::new(&words, vec![hand.clone()])
        .number(2 * n - 1)
        .mistake("only-unseen", [n])
        .mistake("whole-hand", [2 * n])
        .worked([vec![hand.lit(Tone::Gold, |_| true)], vec![one_hidden(n)], vec![one_hidden(n), whole_deck(n, n - 1)]])
}

pub fn mixed_row(dice: &mut Dice) -> Exercise {
    let deal = Deal::random(HandSize::THREE, dice);
    let (n, shown) = (deal.size().get(), deal.shown());
    let numbers = [deal.remainder(), n + deal.remainder()];
    let mut words = page("mixed-row", &deal);
    words.figures.extend(figures![later = numbers[1]]);
    let mixed = BoardRow::numbers("The shown cards, mixed", shown.iter().copied());
    let unseen: Vec<usize> = (0..deal.size().deck()).filter(|card| !shown.contains(card)).collect();
    let choices = BoardRow::numbers("The unseen cards", unseen.clone());
    let listed = BoardRow::numbers("The unseen cards, with their list numbers", unseen.clone()).noted(|at| at);
    let sums = numbers.map(|number| format!("{n} × {} + {} = {number}", number / n, number % n));
    Exercise::new(&words, vec![mixed.clone(), choices.open()])
        .select(numbers.map(|number| unseen[number]), false)
        .mistake("list-numbers", numbers)
        .mistake("one-order", [deal.hidden()])
        .mistake("every-card", unseen)
        .worked([
            vec![mixed.clone(), to_a_multiple(shown.iter().sum(), 0..n)],
            vec![mixed.clone(), BoardRow::words("The possible list numbers", sums)],
            vec![mixed, listed.lit(Tone::Good, |at| numbers.contains(&at))],
        ])
}

pub fn added_to_the_sum(dice: &mut Dice) -> Exercise {
    let n = HandSize::FIVE.get();
    // Low cards keep the adding short.
    let (mut row, extra) = (shuffled(dice, 0..40)[..n].to_vec(), dice.random_range(1..n));
    row.sort();
    let skip_count = (row.iter().sum::<usize>() + extra) % n;
    let hidden = row.remove(skip_count);
    let (sum, list_number) = (row.iter().sum::<usize>(), hidden - skip_count);
    let (total, quotient, remainder) = (sum + extra, list_number / n, list_number % n);
    let adding = words::joined(&row, " + ");
    let figures = figures![
        n,
        extra,
        adding,
        total,
        remainder,
        rounded = total + remainder,
        hidden,
        skip_count,
        list_number,
        quotient
    ];
    let shown = BoardRow::numbers("The shown cards", row.clone());
    let multiple = |terms: String| BoardRow::words(format!("A multiple of {n}"), [terms]);
    Exercise::new(&ExerciseWords::of(&BOOK, "added-to-the-sum", figures), vec![shown.clone()])
        .number(remainder)
        .mistake("usual", [(remainder + extra) % n])
        .mistake("subtracted", [(remainder + 2 * extra) % n])
        .worked([
            vec![shown.clone(), multiple(format!("{sum} + hidden card + {extra} − skip count"))],
            vec![shown.clone(), multiple(format!("{sum} + {extra} + list number"))],
            vec![shown.clone(), to_a_multiple(total, 0..n)],
            vec![shown.lit(Tone::Left, |at| at < skip_count), BoardRow::numbers("The hidden card", [hidden])],
        ])
}
