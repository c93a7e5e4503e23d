//! The cards that a line lists.

use super::MAX_CARDS;
use super::words::{Read, WordsLeft, after, is_digits};
use crate::cards::table::Face;
use crate::cards::{Card, Rank, Suit};

pub(super) const NO_SUM: &str = "A list of cards can use a number or the name from a “try” line, but it cannot \
    calculate. For only the even numbers, write “try n from 2-52 in steps of 2”, and then “cards 1-n” or \
    “cards first n of deck”.";

pub(super) fn faces(text: &str) -> Read<Vec<Face>> {
    first_or_whole(text).map_err(|wrong| about_count(text).map_or(wrong, Into::into))
}

/// What is wrong with a list that cannot be read, if it is the way in which it says how many cards it has.
fn about_count(text: &str) -> Option<&'static str> {
    let mut words = WordsLeft::of(text);
    let has_sign = words.contains(&["plus", "minus", "times", "over", "mod", "+", "*", "×", "/"], 0);
    let has_the = words.has("the");
    if words.has("first") {
        let is_misworded = has_the || words.ahead(1) != Some("of");
        let wording = "To use only a part of a list, write it as in “first 13 of deck”.";
        return if has_sign { Some(NO_SUM) } else { is_misworded.then_some(wording) };
    }
    words.open_range();
    let last = words.has("1 to").then(|| words.peek())??;
    (has_sign || !last.is_empty() && !is_digits(last)).then_some(NO_SUM)
}

/// A list, or `first 13 of` a list.
fn first_or_whole(text: &str) -> Read<Vec<Face>> {
    let mut words = WordsLeft::of(text);
    if !(words.has("first") && words.ahead(1) == Some("of")) {
        return whole_list(text);
    }
    let mut faces = whole_list(after(text, if words.ahead(2) == Some("the") { 4 } else { 3 }))?;
    let fits = |count: &usize| (1..=faces.len()).contains(count);
    let count = words.take(&format!("a number from 1 to {}", faces.len()), |word| word.parse().ok().filter(fits))?;
    faces.truncate(count);
    Ok(faces)
}

/// It may have jokers anywhere in it, and may end with `the rest` of the deck.
fn whole_list(text: &str) -> Read<Vec<Face>> {
    let mut words = WordsLeft::of(text);
    let has_rest = ["and the rest", "the rest", "rest"].iter().any(|phrase| words.has_last(phrase));
    let mut faces = Vec::new();
    if !has_rest && !words.contains(&JOKERS, 0) {
        return without_jokers(text);
    }
    while words.peek().is_some() && faces.len() <= MAX_CARDS {
        match words.until(&JOKERS).trim_end_matches("and").trim_start_matches("and ") {
            "" => {}
            part => faces.extend(without_jokers(part)?),
        }
        faces.extend(words.has_any(&JOKERS).then_some(Face::Joker));
    }
    if faces.iter().any(|face| matches!(face, Face::Number(_))) {
        return Err("A joker or “the rest” can go only with playing cards.".into());
    }
    let rest: Vec<Face> = Card::deck().map(Face::Playing).filter(|face| has_rest && !faces.contains(face)).collect();
    within_limit([faces, rest].concat())
}

const JOKERS: [&str; 3] = ["joker", "jk", "\u{1F0CF}"];

fn within_limit(faces: Vec<Face>) -> Read<Vec<Face>> {
    if faces.len() > MAX_CARDS { Err(format!("The limit is {MAX_CARDS} cards.").into()) } else { Ok(faces) }
}

/// The order of a whole deck that has a name, from its top card.
fn named_stack(words: &mut WordsLeft) -> Option<Vec<Card>> {
    use Suit::{Clubs, Diamonds, Hearts, Spades};
    // In both, the suits go round in this order while the ranks go round theirs.
    let cycling = |values: [usize; 13]| {
        let card =
            |at: usize| Card { rank: Rank::ALL[values[at % 13] - 1], suit: [Clubs, Hearts, Spades, Diamonds][at % 4] };
        Some((0..52).map(card).collect())
    };
    if words.has("deck") {
        Some(Card::deck().collect())
    } else if words.has_any(&["si stebbins", "stebbins"]) {
        cycling(std::array::from_fn(|at| at * 3 % 13 + 1))
    } else if words.has("eight kings") {
        cycling([8, 13, 3, 10, 2, 7, 9, 5, 12, 4, 1, 6, 11])
    } else {
        None
    }
}

/// Whole decks, numbers and ranges of them, or playing cards.
fn without_jokers(text: &str) -> Read<Vec<Face>> {
    let (mut words, mut faces) = (WordsLeft::of(text), Vec::new());
    let ranges = text.to_lowercase().replace(" to ", "-");
    let is_numbered = !text.is_empty() && ranges.chars().all(|c| c.is_ascii_digit() || " \t,;.-–—".contains(c));
    while faces.len() <= MAX_CARDS
        && let Some(stack) = named_stack(&mut words)
    {
        faces.extend(stack.into_iter().map(Face::Playing));
    }
    while is_numbered && words.peek().is_some() && faces.len() <= MAX_CARDS {
        let number = |words: &mut WordsLeft| {
            let fits = |number: &u16| (1..=MAX_CARDS as u16).contains(number);
            words.take(&format!("a number from 1 to {MAX_CARDS}"), |word| word.parse().ok().filter(fits))
        };
        words.open_range();
        let first = number(&mut words)?;
        let last = if words.has("to") { number(&mut words)? } else { first };
        faces.extend((first..=last).chain((last..=first).rev().filter(|_| last < first)).map(Face::Number));
    }
    if faces.is_empty() {
        let cards = crate::cards::read_with_repeats(text).map_err(|it| it.to_string())?;
        faces.extend(cards.into_iter().map(Face::Playing));
    } else if faces.len() <= MAX_CARDS {
        words.end()?;
    }
    within_limit(faces)
}
