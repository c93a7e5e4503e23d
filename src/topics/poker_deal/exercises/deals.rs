//! The exercises on where one deal, and two deals, take each card.

use super::BOOK;
use crate::course::exercise::prelude::*;
use crate::course::exercise::riffles;
use crate::math::poker_deal::routine::{collected, dealt};

/// Piles or hands that follow one another in `cards`, with gold edges on the cards that are `followed`.
pub fn piles(cards: &[usize], seats: usize, noun: &str, followed: &[usize]) -> BoardRow {
    let size = cards.len() / seats;
    let note = |at: usize| if at % size == size / 2 { format!("{noun} {}", at / size + 1) } else { String::new() };
    let row = BoardRow::numbers(format!("Each {}, from its top", noun.to_lowercase()), cards.iter().copied());
    row.lying(Lie::Groups(size)).noted(note).lit(Tone::Gold, |at| followed.contains(&cards[at]))
}

/// The packet and the piles, once each seat has had this many cards.
fn partway(packet: &[usize], seats: usize, noun: &str, followed: &[usize], rounds: usize) -> Board {
    let (gone, after) = (&packet[..rounds * seats], dealt(packet, seats));
    let only = |row: BoardRow, cards: &[usize], is_dealt: bool| {
        row.each(|at, item| {
            if gone.contains(&cards[at]) != is_dealt {
                (item.thing, item.tone) = (Thing::Gap, None);
            }
        })
    };
    let rest = riffles::packet(&numbered(packet.iter().copied())).lying(Lie::Groups(seats));
    let rest = rest.lit(Tone::Gold, |at| followed.contains(&packet[at]));
    vec![only(rest, packet, false), only(piles(&after, seats, noun, followed), &after, true)]
}

/// One of the piles or hands that follow one another in `cards`, counting from 1.
fn group(cards: &[usize], size: usize, number: usize) -> Vec<usize> {
    cards[(number - 1) * size..][..size].to_vec()
}

fn sorted(mut cards: Vec<usize>) -> Vec<usize> {
    cards.sort();
    cards
}

pub fn which_pile(side: usize, pile: usize) -> Exercise {
    let packet: Vec<usize> = (1..=side * side).collect();
    let answer = group(&dealt(&packet, side), side, pile);
    let as_dealt = sorted(answer.clone());
    let figures = figures![side, pile, count = packet.len(), second = pile + side, as_dealt = listed(&as_dealt)];
    Exercise::new(&ExerciseWords::of(&BOOK, "which-pile", figures), Vec::new())
        .lay(numbered(1..=side * side), &numbered(answer.iter().copied()), |at| if at == 0 { "Top" } else { "" })
        .mistake("not-reversed", as_dealt)
        .mistake("together", group(&packet, side, pile))
        .mistake("together", group(&packet, side, pile).into_iter().rev())
        .worked([1, 2, side].map(|rounds| partway(&packet, side, "Pile", &answer, rounds)))
}

pub fn which_hand(side: usize, hand: usize, turned: Option<usize>) -> Exercise {
    let packet: Vec<usize> = (1..=side * side).collect();
    let (as_dealt, collected) = (dealt(&packet, side), collected(&packet, side, turned));
    let hands = dealt(&collected, side);
    let answer = sorted(group(&hands, side, hand));

    let [first_pile, second_pile] = [1, 2].map(|pile| spaced(group(&as_dealt, side, pile)));
    let mut words = ExerciseWords::of(&BOOK, "which-hand", figures![side, hand, first_pile, second_pile]);
    let about_turning = |before: &str, key: &str| {
        let say = |pile: usize| words.with(key, figures![pile, turned_pile = spaced(group(&collected, side, pile))]);
        turned.map(|pile| before.to_owned() + &say(pile)).unwrap_or_default()
    };
    let (accident, turning) = (about_turning(" ", "accident"), about_turning("\n", "turning"));
    words.figures.extend(figures![accident, turning]);

    let mut rows = vec![piles(&as_dealt, side, "Pile", &[])];
    rows.extend(turned.map(|pile| piles(&collected, side, "Pile", &group(&collected, side, pile))));
    rows.extend([piles(&collected, side, "Pile", &answer), piles(&hands, side, "Hand", &answer)]);
    let given = vec![riffles::packet(&numbered(1..=side * side)).lying(Lie::Groups(side)).open()];
    let exercise = Exercise::new(&words, given)
        .select(answer.clone(), true)
        .mistake("not-turned", sorted(group(&dealt(&as_dealt, side), side, hand)))
        .mistake("not-reversed", group(&packet, side, hand))
        .mistake("one-deal", sorted(group(&as_dealt, side, hand)))
        .worked(rows.into_iter().map(|row| vec![row]));
    exercise.marked(move |words, picks| {
        let Some(card) = picks.iter().find(|card| !answer.contains(card)) else {
            return Marking { fault: None, film: Vec::new() };
        };
        let seat = hands.iter().take_while(|&it| it != card).count() / side + 1;
        let deal = |(packet, noun, key): (&Vec<usize>, &str, &str)| -> Vec<Shot> {
            (0..=side).map(|rounds| Shot::new(words.say(key), partway(packet, side, noun, picks, rounds))).collect()
        };
        let film = [(&packet, "Pile", "first"), (&collected, "Hand", "second")].map(deal).concat();
        Marking { fault: Some(words.with("wrong", figures![card, seat])), film }
    })
}
