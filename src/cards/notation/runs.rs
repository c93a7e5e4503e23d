//! `AS-5S`, `AH->KH` and `9C to 6C`: the cards of one suit from the first to the last, with the ace low.

use super::word::TypedWord;
use crate::cards::Card;

/// What may stand between the ends of a run. An ellipsis has become three dots by now.
const LINKS: [&str; 13] = ["-", "‐", "–", "—", "−", "--", "->", "-->", "–>", "=>", "→", "..", "..."];

/// A card and the words after it, if the words begin with one.
pub type CardReader<'a, 'b> = fn(&'a [TypedWord<'b>]) -> Option<(Card, &'a [TypedWord<'b>])>;

fn is_link(gap: &str) -> bool {
    LINKS.contains(&gap.trim())
}

/// The run that some words begin with, and the words after it. `follows_card` is whether a card stands before them.
pub fn run<'a, 'b>(
    words: &'a [TypedWord<'b>],
    follows_card: bool,
    card: CardReader<'a, 'b>,
) -> Option<(Vec<Card>, &'a [TypedWord<'b>])> {
    let (first, rest) = card(words)?;
    let link = rest.first()?;
    let is_worded = ["to", "through", "thru"].iter().any(|name| name.eq_ignore_ascii_case(link.text));
    let (last, rest) = card(if is_worded { &rest[1..] } else { rest })?;
    // In `AS-5S-9D` the dashes only part the cards. In `AS-5S - 9D` the looser one does.
    let is_tight = |gap: &str| !gap.contains(char::is_whitespace);
    let goes_on = |word: &TypedWord| is_link(word.gap) && (is_tight(word.gap) || !is_tight(link.gap));
    let is_in_chain = follows_card && goes_on(&words[0]) || rest.first().is_some_and(goes_on);
    if first.suit != last.suit || !is_worded && (!is_link(link.gap) || is_in_chain) {
        return None;
    }
    let (from, to) = (first.number(), last.number());
    let mut run: Vec<Card> = Card::deck().skip(from.min(to)).take(from.abs_diff(to) + 1).collect();
    if to < from {
        run.reverse();
    }
    Some((run, rest))
}

/// A run of two is the same as a list of two, and needs no note.
pub fn note(run: &[Card]) -> Option<String> {
    let [first, second, .., last] = run else { return None };
    let way = if first.number() < second.number() { "up" } else { "down" };
    Some(format!("Baize read this as {} cards, from {first} {way} to {last}.", run.len()))
}
