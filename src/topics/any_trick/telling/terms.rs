//! Piles, cards and numbers in words.

use crate::cards::table::Face;
use crate::page::prelude::*;
use crate::trick::{Feature, NamePart, Number, Operator, PACKET, PileEnd, PileIndex, Term, Trick, WhichCard};

pub fn pile(trick: &Trick, pile: PileIndex) -> String {
    if pile == PACKET { "the packet".to_owned() } else { format!("pile {}", quote(&trick.piles[pile])) }
}

pub fn piles(trick: &Trick, piles: &[PileIndex]) -> String {
    match piles.len() > 1 && !piles.contains(&PACKET) {
        true => format!("piles {}", listed(piles.iter().map(|&it| quote(&trick.piles[it])))),
        false => listed(piles.iter().map(|&it| pile(trick, it))),
    }
}

pub fn end(end: PileEnd) -> &'static str {
    if end == PileEnd::Top { "top" } else { "bottom" }
}

pub fn card(trick: &Trick, card: WhichCard) -> String {
    match card {
        WhichCard::Noted(note) => format!("the card {}", quote(&trick.notes[note])),
        WhichCard::At(Number::Fixed(1), of) => format!("the top card of {}", pile(trick, of)),
        WhichCard::At(Number::All, of) => format!("the bottom card of {}", pile(trick, of)),
        WhichCard::At(at, of) => format!("the card {}", place(trick, at, of)),
    }
}

/// What follows “the card is”.
pub fn feature(feature: Feature) -> String {
    let one = |name: &str| format!("{} {name}", if name.starts_with(['a', 'e']) { "an" } else { "a" });
    match feature {
        Feature::Red => "red".to_owned(),
        Feature::Black => "black".to_owned(),
        Feature::Suit(suit) => one(suit.name().trim_end_matches('s')),
        Feature::Rank(rank) => one(rank.name()),
        Feature::Court => "a jack, queen or king".to_owned(),
        Feature::Face(Face::Joker) => one("joker"),
        Feature::Face(face) => face.spell(),
        Feature::FaceUp => "face up".to_owned(),
        Feature::FaceDown => "face down".to_owned(),
    }
}

/// A letter reads as a number, and so do digits, which stand for a name in a performance. A word does not.
fn is_symbol(name: &str) -> bool {
    name.chars().count() == 1 || name.chars().all(|c| c.is_ascii_digit())
}

pub fn number_name(name: &str) -> String {
    if is_symbol(name) { name.to_owned() } else { quote(name) }
}

/// Whether it takes several words, and so cannot stand as the 3 does in “the top 3 cards”.
pub fn is_wordy(trick: &Trick, number: Number) -> bool {
    match number {
        Number::Fixed(_) => false,
        Number::Chosen(slot) => trick.numbers.get(slot).is_some_and(|name| !is_symbol(name)),
        Number::All | Number::Sum(_) => true,
    }
}

/// For a place in a sentence where only a short number reads well.
pub fn bracketed(trick: &Trick, it: Number) -> String {
    match it {
        Number::Chosen(slot) if !is_unnamed(trick, it) => number_name(&trick.numbers[slot]),
        Number::All | Number::Sum(_) => format!("({})", number(trick, it)),
        _ => number(trick, it),
    }
}

/// `1 card`, `k cards`
pub fn so_many_cards(trick: &Trick, count: Number) -> String {
    format!("{} card{}", bracketed(trick, count), if is_one(trick, count) { "" } else { "s" })
}

/// The position from the bottom, if that is how it is given.
pub fn from_bottom(trick: &Trick, place: Number) -> Option<Number> {
    let Number::Sum(sum) = place else { return None };
    match trick.sums[sum].first {
        Term::FromBottom(place) if trick.sums[sum].rest.is_empty() => Some(place),
        _ => None,
    }
}

pub fn number(trick: &Trick, number: Number) -> String {
    match number {
        Number::Fixed(number) => number.to_string(),
        Number::All => "the number of cards".to_owned(),
        Number::Chosen(slot) => match trick.numbers.get(slot) {
            Some(name) if is_symbol(name) => name.clone(),
            Some(name) => format!("the number {}", quote(name)),
            None => "that number".to_owned(),
        },
        Number::Sum(sum) => {
            let (sum, mut is_first) = (&trick.sums[sum], true);
            sum.rest.iter().fold(term(trick, &sum.first), |so_far, (operator, next)| {
                // Without this, a reader would multiply before adding.
                let then = if std::mem::take(&mut is_first) { "" } else { ", then" };
                let next = term(trick, next);
                match operator {
                    Operator::Plus => format!("{so_far}{then} plus {next}"),
                    Operator::Minus => format!("{so_far}{then} minus {next}"),
                    Operator::Times => format!("{so_far}{then} times {next}"),
                    Operator::Over => format!("{so_far}{then} divided by {next} and rounded down"),
                    Operator::Mod if then.is_empty() => format!("the remainder when {so_far} is divided by {next}"),
                    Operator::Mod => format!("{so_far}, then the remainder after dividing by {next}"),
                }
            })
        }
    }
}

fn term(trick: &Trick, term: &Term) -> String {
    let (card, pile) = (|it| card(trick, it), |it| pile(trick, it));
    match *term {
        Term::Number(it) => number(trick, it),
        Term::Digits(it) => format!("the sum of the digits of {}", number(trick, it)),
        Term::FromBottom(it) => format!("the position that is {} from the bottom", bracketed(trick, it)),
        Term::Value(it) => format!("the value of {}", card(it)),
        Term::Place(it) => format!("the position of {}", card(it)),
        Term::StackNumber(it) => format!("the position that {} had at the start", card(it)),
        Term::Letters(it, NamePart::Rank) => format!("the number of letters in the rank of {}", card(it)),
        Term::Letters(it, NamePart::Suit) => format!("the number of letters in the suit of {}", card(it)),
        Term::Letters(it, NamePart::Whole) => format!("the number of letters in the name of {}", card(it)),
        Term::LettersOfWords(ref words) => format!("the number of letters in {}", quote(words)),
        Term::Size(it) => format!("the number of cards in {}", pile(it)),
        Term::Total(it) => format!("the total value of the cards in {}", pile(it)),
        Term::Count(it, of) => format!("the number of {} in {}", it.in_plural(), pile(of)),
    }
}

/// In a performance, the name of a chosen number is its value.
pub fn is_one(trick: &Trick, count: Number) -> bool {
    number(trick, count) == "1"
}

/// Whether it is an amount that has just been chosen.
pub fn is_unnamed(trick: &Trick, number: Number) -> bool {
    matches!(number, Number::Chosen(slot) if slot >= trick.numbers.len())
}

/// `so_many` stands for an amount that `is_unnamed`.
pub fn cards(trick: &Trick, count: Number, of: PileIndex, so_many: &str) -> String {
    cards_at_end(trick, count, of, PileEnd::Top, so_many)
}

pub fn cards_at_end(trick: &Trick, count: Number, of: PileIndex, from: PileEnd, so_many: &str) -> String {
    let (pile, end) = (pile(trick, of), end(from));
    match count {
        Number::All if from == PileEnd::Top => format!("all of {pile}"),
        Number::All => format!("all the cards from the bottom of {pile}"),
        _ if is_one(trick, count) => format!("the {end} card of {pile}"),
        _ if is_unnamed(trick, count) => format!("{so_many} from the {end} of {pile}"),
        _ if number(trick, count) == "0" => format!("no cards of {pile}"),
        _ if is_wordy(trick, count) => format!("cards from the {end} of {pile} (as many as {})", number(trick, count)),
        _ => format!("the {end} {} cards of {pile}", number(trick, count)),
    }
}

pub fn place(trick: &Trick, place: Number, of: PileIndex) -> String {
    let of = pile(trick, of);
    match place {
        Number::All => format!("at the bottom of {of}"),
        _ if is_one(trick, place) => format!("on top of {of}"),
        _ if is_unnamed(trick, place) => format!("at that position in {of}"),
        _ => match from_bottom(trick, place) {
            Some(place) if is_one(trick, place) => format!("at the bottom of {of}"),
            Some(place) => format!("at {} from the bottom of {of}", position(trick, place)),
            None => format!("at {} of {of}", position(trick, place)),
        },
    }
}

pub fn position(trick: &Trick, place: Number) -> String {
    if is_unnamed(trick, place) { "that position".to_owned() } else { format!("position {}", bracketed(trick, place)) }
}
