//! Reads one line: pairs loose ranks with loose suits, and tells a title from a mistake.

use super::numbering::Label;
use super::word::{self, Meaning, Word};
use crate::cards::Card;

pub enum Entry {
    Card(Card),
    /// Stands where a list number would. Only the whole text can show whether it is one.
    Label(Label),
    Fault {
        text: String,
        fault: String,
    },
}

#[derive(Default)]
pub struct Line {
    pub entries: Vec<Entry>,
    pub skipped: Vec<String>,
}

impl Line {
    pub fn read(text: &str, may_be_title: bool) -> Self {
        let numbered = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit());
        let remark = text.starts_with("//") || text.strip_prefix('#').is_some_and(|rest| !numbered(rest));
        if remark || may_be_title && is_title(text) {
            return Self { entries: Vec::new(), skipped: vec![text.to_owned()] };
        }
        let mut line = Self::default();
        let cards = match text.split_once(':') {
            Some((heading, cards)) if is_title(heading) => {
                line.skipped.push(heading.to_owned());
                cards
            }
            _ => text,
        };
        line.take(&word::split(cards));
        line
    }

    fn take(&mut self, words: &[Word]) {
        let mut rest = words;
        while let [first, after @ ..] = rest {
            // Columns of position, suit and rank: the position must not pair up with the suit.
            let is_position = words.len() == 3 && after.len() == 2 && first.number().is_some() && pair(after).is_some();
            match pair(rest) {
                Some((card, after)) if !is_position => {
                    self.entries.push(Entry::Card(card));
                    rest = after;
                }
                _ => {
                    self.take_alone(first);
                    rest = after;
                }
            }
        }
    }

    fn take_alone(&mut self, word: &Word) {
        if let Some(label) = Label::of(word) {
            return self.entries.push(Entry::Label(label));
        }
        let blame = |fault: &str| (word.text.to_owned(), fault.to_owned());
        let (text, fault) = match &word.meaning {
            Meaning::Cards(cards) => return self.entries.extend(cards.iter().copied().map(Entry::Card)),
            Meaning::Joiner => return self.skipped.push(word.text.to_lowercase()),
            Meaning::Rank(_) => blame(word::NO_SUIT),
            Meaning::Suit(_) => blame("has no rank"),
            Meaning::Of => blame("needs a rank before it and a suit after it"),
            Meaning::Broken { cards, rest } => {
                self.entries.extend(cards.iter().copied().map(Entry::Card));
                word::diagnose(rest)
            }
        };
        self.entries.push(Entry::Fault { text, fault });
    }
}

/// A card written as separate words, and the words after it.
fn pair<'a, 'b>(words: &'a [Word<'b>]) -> Option<(Card, &'a [Word<'b>])> {
    let [first, second, rest @ ..] = words else { return None };
    if first.marked {
        return None;
    }
    match (&first.meaning, &second.meaning, rest.first().map(|third| &third.meaning)) {
        (&Meaning::Rank(rank), &Meaning::Suit(suit), _) | (&Meaning::Suit(suit), &Meaning::Rank(rank), _) => {
            Some((Card { rank, suit }, rest))
        }
        (&Meaning::Rank(rank), Meaning::Of, Some(&Meaning::Suit(suit))) => Some((Card { rank, suit }, &rest[1..])),
        _ => None,
    }
}

/// Whether prose outweighs the words that belong to cards. “Stack as of May” is a title; “Two of Spdes” is a slip.
fn is_title(text: &str) -> bool {
    let words = word::split(text);
    let prose = words.iter().filter(|word| word.is_prose()).count();
    let cardlike = words.iter().enumerate().filter(|(index, word)| match &word.meaning {
        Meaning::Cards(_) | Meaning::Suit(_) => true,
        Meaning::Rank(_) => word.number().is_none() || *index == 0 || words[index - 1].marked,
        Meaning::Broken { cards, .. } => !cards.is_empty(),
        Meaning::Of | Meaning::Joiner => false,
    });
    prose > cardlike.count()
}
