//! The exercises on a pattern that repeats, which one shuffle leaves in every block.

use super::BOOK;
use super::drops::drops_of;
use crate::cards::{Card, Rank, Suit};
use crate::course::exercise::prelude::*;
use crate::course::exercise::riffles;
use crate::math::order::Order;
use crate::text::capitalised;

/// The packet repeats every `size` cards. What is the last card of one block, from 1?
pub fn groups(order: &Order, size: usize, block: usize) -> Exercise {
    const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Hearts, Suit::Spades, Suit::Diamonds];
    let face = |card: usize| Face::Playing(Card { rank: Rank::ALL[card - 1], suit: SUITS[(card - 1) % SUITS.len()] });
    let packet: Vec<Face> = (1..=order.count()).map(face).collect();
    let (earlier, upto) = ((block - 1) * size, block * size);
    let options: Vec<&str> = if size == 2 { vec!["black", "red"] } else { SUITS.map(Suit::name).into() };
    let option_at = |position: usize| (order.at(position) - 1) % size;
    let figures = figures![
        size,
        earlier,
        upto,
        what = if size == 2 { "colour" } else { "suit" },
        each = counted(block, "card"),
        fewer = counted(block - 1, "card"),
        seen = listed((earlier + 1..upto).map(|position| options[option_at(position)])),
    ];
    let mut words = ExerciseWords::of(&BOOK, "one-of-each", figures);
    words.figures.extend(figures![block = words.say(if block == 1 { "first-block" } else { "later-block" })]);

    let after =
        BoardRow::cards("After the shuffle", &Vec::from_iter(order.values().map(face))).lying(Lie::Groups(size));
    let marking = |positions: std::ops::Range<usize>| vec![after.clone().lit(Tone::Gold, |at| positions.contains(&at))];
    let hidden = after.clone().lit(Tone::Gold, |at| at + 1 == upto).each(|at, item| {
        if !(earlier..upto - 1).contains(&at) {
            item.thing = Thing::Back(face(order.at(at + 1)));
        }
        item.note = if at + 1 == upto { "Marked" } else { "" }.to_owned();
    });
    Exercise::new(&words, vec![BoardRow::cards("Before the shuffle", &packet), hidden])
        .choice(options.iter().map(|it| capitalised(it)), option_at(upto))
        .mistake("repeated", [option_at(upto - 1)])
        .mistake("old-pattern", [size - 1])
        .shown(riffles::film(&packet, order.at(1), &drops_of(order)))
        .worked([0..upto, earlier..upto, upto - 1..upto].map(marking))
}

pub fn long_pattern_proof(dice: &mut Dice, level: Level) -> Exercise {
    // If these were equal, a false statement would be true.
    let (size, blocks): (usize, usize) = draw(dice, |dice| {
        let (size, blocks) = ([3, 5, 6, 7][dice.random_range(0..4)], dice.random_range(3..=8));
        (size != blocks && size != blocks - 1).then_some((size, blocks))
    });
    let (before, to) = ((blocks - 1) * size, blocks * size);
    let figures = figures![size, blocks, before, to, from = before + 1, fewer = blocks - 1];
    proof::of_case(&ExerciseWords::of(&BOOK, "long-pattern-proof", figures), dice, level)
}
