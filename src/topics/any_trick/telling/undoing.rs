//! How to do the inverse of a step with real cards.

use super::terms::{self, number, pile, piles, position, so_many_cards};
use crate::page::prelude::*;
use crate::trick::{Insertion, Instruction, PileEnd, PileIndex, Trick};

fn whither(is_on_top: bool) -> &'static str {
    if is_on_top { "on top of" } else { "under" }
}

/// `undone` is what an `Undo` holds.
pub fn step(trick: &Trick, undone: &Instruction) -> String {
    match *undone {
        Instruction::Faro { is_out, of, from } => {
            let end = from.unwrap_or(PileEnd::Top);
            let whither = whither(is_out == (end == PileEnd::Bottom));
            say!(unweaves, pile = pile(trick, of), end = terms::end(end), whither)
        }
        Instruction::Deal { count, of, from, ref to, turning } => {
            let piles = match (number(trick, count).parse::<usize>(), &to[..]) {
                (_, [_]) | (Ok(0), _) => piles(trick, to),
                (Ok(count), _) => {
                    let backwards: Vec<PileIndex> =
                        (0..count).rev().take(to.len()).map(|it| to[it % to.len()]).collect();
                    piles(trick, &backwards) + if count > 1 { " in turn" } else { "" }
                }
                (Err(_), _) => say!(in_turn_backwards, piles = piles(trick, to)),
            };
            let (cards, how) = (so_many_cards(trick, count), if turning { say!(turning_back) } else { "" });
            say!(takes_back_deal, cards, piles, whither = whither(from == PileEnd::Top), pile = pile(trick, of), how)
        }
        Instruction::Move { count, of, from, to, arrival: Insertion::At(place) } => {
            let (cards, place, whither) =
                (so_many_cards(trick, count), position(trick, place), whither(from == PileEnd::Top));
            say!(takes_back_move, cards, from = pile(trick, to), place, whither, pile = pile(trick, of))
        }
        Instruction::Arrange(of, order) => {
            say!(unarranges, pile = pile(trick, of), order = terms::bracketed(trick, order))
        }
        _ => unreachable!("any other inverse is read as an ordinary step"),
    }
}
