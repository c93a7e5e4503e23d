//! The final check: other stacks, other deals and a cut.

use super::BOOK;
use super::deals::piles;
use super::shuffle::{End, in_a_row};
use crate::cards::{Card, Rank, Suit};
use crate::course::exercise::prelude::*;
use crate::course::exercise::riffles::{self, DROPS, SIDES};
use crate::math::poker_deal::HAND;
use crate::math::poker_deal::routine::dealt;
use crate::math::riffle::{self, Side};

fn spade(rank: Rank) -> Face {
    Face::Playing(Card { rank, suit: Suit::Spades })
}

/// Middle cards, whose ranks repeat in this order. Three suits take turns, so no card comes twice.
fn middle_cards(ranks: &[Rank], count: usize) -> Vec<Face> {
    let suits = [Suit::Clubs, Suit::Hearts, Suit::Diamonds].into_iter().cycle();
    ranks.iter().cycle().zip(suits).map(|(&rank, suit)| Face::Playing(Card { rank, suit })).take(count).collect()
}

/// The smallest or the largest split that keeps the spades out of the first drops.
pub fn split_limit(dice: &mut Dice) -> Exercise {
    let drops: usize = dice.random_range(3..=4);
    let [top, bottom] = [(); 2].map(|()| draw(dice, |dice| Some(dice.random_range(2..=5)).filter(|&it| it != drops)));
    let middle = 2 * drops + dice.random_range(2..=3);
    let spades = Rank::ALL.map(spade);
    let stack = [&spades[..top], &middle_cards(&Rank::ALL[6..6 + HAND], middle), &spades[top..top + bottom]].concat();
    let (count, limits) = (stack.len(), [top + drops, top + middle - drops]);

    let side = dice.random_range(0..SIDES.len());
    let (split, spades, which) = (limits[side], [top, bottom][side], ["smallest", "largest"][side]);
    let figures = figures![drops, which, spades, count, side = DROPS[side].1, needed = drops + spades];
    let mut words = ExerciseWords::of(&BOOK, "check-split-limit", figures);
    words.figures.extend(figures![conclusion = words.say(which)]);

    let row = BoardRow::cards("The stack, from the top", &stack).noted(|at| at + 1);
    let buffer = [top..split, split..top + middle][side].clone();
    let packets = riffle::deal_off(&stack, split);
    let worked = [
        vec![row.clone().lit(Tone::Gold, |at| buffer.contains(&at))],
        riffles::packets(&packets, |it, at| it == SIDES[side] && at < drops),
        riffles::after(&packets, &vec![SIDES[side]; drops], drops),
    ];
    Exercise::new(&words, vec![row])
        .number(split)
        .mistake("one-too-far", [[split - 1, split + 1][side]])
        .mistake("other-limit", [limits[1 - side]])
        .mistake("no-spades", [split - top])
        .worked(worked)
}

/// Two deals that are not to the same number of places. There are as many hands as a pile has cards.
pub fn other_deals(dice: &mut Dice) -> Exercise {
    const SHAPES: [(usize, usize); 6] = [(3, 4), (4, 3), (3, 5), (3, 6), (4, 5), (4, 6)];
    let (seats, hands) = SHAPES[dice.random_range(0..SHAPES.len())];
    let count = seats * hands;
    let (round, pile) = draw(dice, |dice| {
        let (round, pile) = (dice.random_range(1..=hands), dice.random_range(1..=seats));
        // Neither known mistake may give the right answer.
        (![round, pile].contains(&(hands + 1 - round))).then_some((round, pile))
    });
    let (card, hand) = ((round - 1) * seats + pile, hands + 1 - round);
    let collected = dealt(&Vec::from_iter(1..=count), seats);
    let its_pile = &collected[(pile - 1) * hands..][..hands];
    let figures = figures![count, piles = seats, hands, card, pile, hand, its_pile = spaced(its_pile)];
    let worked = [
        piles(&collected, seats, "Pile", its_pile),
        piles(&collected, seats, "Pile", &[card]),
        piles(&dealt(&collected, hands), hands, "Hand", &[card]),
    ];
    let given = riffles::packet(&numbered(1..=count)).lit(Tone::Gold, |at| at + 1 == card);
    Exercise::new(&ExerciseWords::of(&BOOK, "check-other-deals", figures), vec![given])
        .number(hand)
        .mistake("not-reversed", [round])
        .mistake("one-deal", [pile])
        .worked(worked.map(|row| vec![row]))
}

/// Which cards can come first or last, if the left packet is not reversed.
pub fn cut(dice: &mut Dice) -> Exercise {
    let cards = numbered(1..=dice.random_range(11..=13));
    let (split, depth) = (dice.random_range(5..=7), dice.random_range(2..=3));
    let (end, name) = if dice.random() { (End::Top, "first") } else { (End::Bottom, "last") };
    let packets = [cards[..split].to_vec(), cards[split..].to_vec()];
    let [left, right] = packets.each_ref().map(|packet| in_a_row(packet));
    let [from_left, from_right] = packets.each_ref().map(|packet| in_a_row(end.of(packet, depth)));
    let figures = figures![split, depth, left, right, from_left, from_right, end = name];
    Exercise::new(&ExerciseWords::of(&BOOK, "check-cut", figures), vec![riffles::packet(&cards).open()])
        .select(end.codes(&packets, depth), false)
        .mistake("as-if-dealt", end.codes(&riffle::deal_off(&cards, split), depth))
        .mistake("one-packet", end.codes(&packets[..1], depth))
        .mistake("one-packet", end.codes(&packets[1..], depth))
        .worked(end.boards(&cards, &packets, depth))
}

/// The spade that lets a stack with ten middle cards have one more split.
pub fn next_spade(dice: &mut Dice) -> Exercise {
    const MIDDLE: usize = 2 * HAND;
    let offered = &Rank::ALL[dice.random_range(0..=6)..][..HAND + 2];
    let straight = &offered[1..=HAND];
    // Four ranks with no gap could be completed at either end, so the pattern begins and ends with inner ranks.
    let is_inner = |rank: &Rank| straight[1..HAND - 1].contains(rank);
    let pattern = draw(dice, |dice| {
        Some(shuffled(dice, straight.iter().copied())).filter(|ranks| is_inner(&ranks[0]) && is_inner(&ranks[HAND - 1]))
    });
    let (needed, middle) = ([pattern[HAND - 1], pattern[0]], middle_cards(&pattern, MIDDLE));
    let (top, bottom) = (HAND, HAND + MIDDLE + 1);

    let side = SIDES[dice.random_range(0..SIDES.len())];
    let (split, position, five) = match side {
        Side::Left => (top + HAND - 1, top, 0..HAND),
        Side::Right => (bottom - HAND, bottom, MIDDLE + 2 - HAND..MIDDLE + 2),
    };
    let four = if side == Side::Left { End::Top } else { End::Bottom }.of(&middle, HAND - 1);
    let (rank, other_rank) = (needed[side as usize], needed[1 - side as usize]);
    let figures = figures![
        top,
        bottom,
        split,
        position,
        side = DROPS[side as usize].1,
        four = in_a_row(four),
        rank = rank.index()
    ];

    let things = [Thing::Gap].into_iter().chain(middle.iter().copied().map(Thing::Card)).chain([Thing::Gap]);
    let row = BoardRow::of("Part of the stack, with its positions", things).noted(|at| at + top);
    let reached = row.clone().lit(Tone::Gold, |at| five.contains(&at));
    let mut filled = reached.clone();
    filled.items[position - top].thing = Thing::Card(spade(rank));
    let spades = BoardRow::cards("Spades to choose from", &Vec::from_iter(offered.iter().copied().map(spade)));
    let found = spades.clone().lit(Tone::Gold, |at| offered[at] == rank);
    Exercise::new(&ExerciseWords::of(&BOOK, "check-next-spade", figures), vec![row, spades.open()])
        .select([spade(rank).code()], true)
        .mistake("other-end", [spade(other_rank).code()])
        .worked([vec![reached.clone()], vec![reached, found], vec![filled]])
}
