//! Reads the names that the lines above have given to numbers and to cards.

use crate::text::grouped;
use crate::trick::words::{Read, WordsLeft};
use crate::trick::{MAX_NUMBER, Note, Number, Trick};

/// A number, `all`, or a name that has been chosen.
pub fn number(trick: &Trick, words: &mut WordsLeft, what: &str) -> Read<Number> {
    if words.peek().is_some_and(|word| word.bytes().all(|it| it.is_ascii_digit())) {
        let fits = |number: &u16| *number <= MAX_NUMBER;
        let what = format!("a number up to {}", grouped(MAX_NUMBER.into()));
        return words.take(&what, |word| word.parse().ok().filter(fits).map(Number::Fixed));
    }
    let chosen = |word: &str| trick.numbers.iter().position(|name| name == word).map(Number::Chosen);
    words.take(what, |word| if word == "all" { Some(Number::All) } else { chosen(word) })
}

pub fn noted(trick: &Trick, words: &mut WordsLeft) -> Read<Note> {
    words.take("the name of a card, given by an earlier “note” step", |word| {
        trick.notes.iter().position(|name| name == word)
    })
}
