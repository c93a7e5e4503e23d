//! Reads one line: pairs loose ranks with loose suits, and tells a title from a mistake.

use super::meaning::Meaning;
use super::numbering::Label;
use super::word::{self, One, TypedWord};
use super::{bridge, foreign, runs};
use crate::cards::{Card, Rank};

pub enum LineEntry {
    Card(Card),
    /// Stands where a list number would. Only the whole text can show whether it is one.
    Label(Label),
    Fault {
        text: String,
        fault: String,
    },
}

/// How a text is being read.
#[derive(Clone, Copy)]
pub struct ReadingManner {
    pub one: One,
    /// Whether titles, headings and remarks are skipped, or are faults.
    pub skips_prose: bool,
    pub reads_bridge: bool,
}

#[derive(Default)]
pub struct ReadLine {
    pub entries: Vec<LineEntry>,
    pub skipped: Vec<String>,
    /// How it was read, where that is not plain.
    pub notes: Vec<String>,
}

impl ReadLine {
    /// `next` is the line below, for as long as a title could still come.
    pub fn read(text: &str, next: Option<&str>, manner: ReadingManner) -> Self {
        let mut line = Self::default();
        let is_hand = |text: &str| manner.reads_bridge && bridge::hand(text).is_some();
        let mut cards = text;
        if manner.skips_prose && !is_hand(text) {
            let (heading, rest) = heading(text);
            let is_labelled = is_hand(rest) || rest.starts_with('[') && is_all_cards(rest);
            if is_remark(text) || !is_labelled && next.is_some_and(|next| is_title(text, next)) {
                line.skipped.push(text.to_owned());
                return line;
            }
            line.skipped.extend(heading.map(str::to_owned));
            cards = rest;
        }
        if let Some(hand) = bridge::hand(cards).filter(|_| manner.reads_bridge) {
            line.entries.extend(hand.into_iter().map(LineEntry::Card));
            line.notes.push("Baize read this as a bridge hand, in which each suit comes before its ranks.".to_owned());
            return line;
        }
        let (fields, words): (Vec<TypedWord>, _) =
            word::split(cards, manner.one).into_iter().partition(|word| word.meaning == Meaning::Field);
        line.skipped.extend(fields.iter().map(|word| word.text.to_lowercase()));
        line.take(&words);
        line
    }

    fn take(&mut self, words: &[TypedWord]) {
        let mut rest = words;
        while let [first, after @ ..] = rest {
            // Columns of position, suit and rank: the position must not pair up with the suit.
            let is_position = words.len() == 3
                && after.len() == 2
                && first.number().is_some()
                && pair(after).is_some()
                && !is_two_cards(after);
            let follows_card = matches!(self.entries.last(), Some(LineEntry::Card(_)));
            if let Some((run, after)) = runs::run(rest, follows_card, one_card) {
                self.notes.extend(runs::note(&run));
                self.entries.extend(run.into_iter().map(LineEntry::Card));
                rest = after;
            } else if let Some((card, after)) = pair(rest).filter(|_| !is_position) {
                self.entries.push(LineEntry::Card(card));
                rest = after;
            } else {
                self.take_alone(first);
                rest = after;
            }
        }
    }

    fn take_alone(&mut self, word: &TypedWord) {
        if let Some(label) = Label::of(word) {
            return self.entries.push(LineEntry::Label(label));
        }
        let blame = |fault: &str| (word.text.to_owned(), fault.to_owned());
        let (text, fault) = match &word.meaning {
            Meaning::Cards(cards) => return self.entries.extend(cards.iter().copied().map(LineEntry::Card)),
            Meaning::Joiner | Meaning::Field => return self.skipped.push(word.text.to_lowercase()),
            Meaning::Rank(_) => blame(word::NO_SUIT),
            Meaning::Suit(_) => blame("has no rank"),
            Meaning::Of => blame("needs a rank before it and a suit after it"),
            Meaning::Broken { cards, rest } => {
                self.entries.extend(cards.iter().copied().map(LineEntry::Card));
                word::diagnose(rest)
            }
        };
        self.entries.push(LineEntry::Fault { text, fault });
    }
}

fn is_remark(text: &str) -> bool {
    let is_numbered = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit());
    text.starts_with("//") || text.strip_prefix('#').is_some_and(|rest| !is_numbered(rest))
}

/// The words that name a line, as in `Top: AS` or `Board [5c 4d 9h]`, and the rest of it.
fn heading(text: &str) -> (Option<&str>, &str) {
    let colon = text.split_once(':').filter(|(heading, _)| is_title(heading, ""));
    let after_colon = colon.map_or(text, |(_, rest)| rest);
    if let Some(at) = after_colon.find('[').filter(|&at| is_title(&after_colon[..at], "")) {
        let (heading, rest) = text.split_at(text.len() - after_colon.len() + at);
        return (Some(heading.trim()), rest);
    }
    (colon.map(|(heading, _)| heading), after_colon)
}

fn is_all_cards(text: &str) -> bool {
    let words = word::split(text, One::Doubtful);
    !words.is_empty() && words.iter().all(|word| matches!(word.meaning, Meaning::Cards(_)))
}

/// A card, whether in one word or in several, and the words after it.
fn one_card<'a, 'b>(words: &'a [TypedWord<'b>]) -> Option<(Card, &'a [TypedWord<'b>])> {
    pair(words).or_else(|| match words.split_first()? {
        (TypedWord { meaning: Meaning::Cards(cards), .. }, rest) if cards.len() == 1 => Some((cards[0], rest)),
        _ => None,
    })
}

/// In `4 ♣ as` the last word is the ace of spades, and not the German for an ace.
fn is_two_cards(words: &[TypedWord]) -> bool {
    matches!(words, [suit, last] if suit.text.chars().count() == 1 && matches!(last.meaning, Meaning::Cards(_)))
}

/// A card written as separate words, and the words after it.
fn pair<'a, 'b>(words: &'a [TypedWord<'b>]) -> Option<(Card, &'a [TypedWord<'b>])> {
    let [first, second, rest @ ..] = words else { return None };
    if first.marked {
        return None;
    }
    // “As” is the ace of spades, except where only the French or German for an ace makes sense.
    let ace = |word: &TypedWord, fits: bool| (fits && word.text.eq_ignore_ascii_case("as")).then_some(Rank::Ace);
    let (rank, suit, rest) = match (&first.meaning, &second.meaning, rest.first().map(|third| &third.meaning)) {
        (_, Meaning::Of, Some(&Meaning::Suit(suit))) => {
            (first.rank_beside(&rest[0]).or(ace(first, true))?, suit, &rest[1..])
        }
        (_, &Meaning::Suit(suit), _)
            if let Some(rank) = first.rank_beside(second).or(ace(first, foreign::is_french_suit(second.text))) =>
        {
            (rank, suit, rest)
        }
        (&Meaning::Suit(suit), ..) => (second.rank_beside(first).or(ace(second, true))?, suit, rest),
        _ => return None,
    };
    Some((Card { rank, suit }, rest))
}

/// Whether prose outweighs the words that belong to cards. “Stack as of May” and “King of the table” are titles, but
/// “Two of Spdes” is a slip.
fn is_title(text: &str, next: &str) -> bool {
    let mut words = word::split(text, One::Doubtful);
    // Among other cards “ACTS” is two more, but not in “ACTS” or “EIGHT KINGS”.
    if words.iter().all(|word| word.is_lookalike() || !matches!(word.meaning, Meaning::Cards(_))) {
        for word in words.iter_mut().filter(|word| word.is_lookalike()) {
            word.meaning = Meaning::Broken { cards: Vec::new(), rest: String::new() };
        }
    }
    let has_suit = words.iter().any(|word| matches!(word.meaning, Meaning::Cards(_) | Meaning::Suit(_)));
    let is_bad_suit = |index: usize| {
        let (is_rank, is_of) = (
            |word: &TypedWord| matches!(word.meaning, Meaning::Rank(_)),
            |word: &TypedWord| word.meaning == Meaning::Of,
        );
        let before = index.checked_sub(1).map(|index| &words[index]);
        let has_rank =
            before.is_some_and(|word| is_rank(word) || is_of(word)) || words.get(index + 1).is_some_and(is_rank);
        // In a list of “ace of spades”, a line of just that shape is one of the list.
        let is_like_next = matches!(&words[..], [rank, of, _] if is_rank(rank) && is_of(of) && index == 2)
            && word::split(next, One::Doubtful).get(1).is_some_and(is_of);
        has_rank && words[index].resembles_a_suit() || is_like_next
    };
    let is_prose = |index: &usize| {
        words[*index].is_prose() && !is_bad_suit(*index) || words[*index].meaning == Meaning::Field && !has_suit
    };
    let is_cardlike = |&index: &usize| match &words[index].meaning {
        Meaning::Cards(_) | Meaning::Suit(_) => true,
        Meaning::Rank(_) if index == 0 || words[index].text == "a" => has_suit,
        Meaning::Rank(_) => words[index].number().is_none() || words[index - 1].marked,
        Meaning::Broken { cards, .. } => !cards.is_empty() || is_bad_suit(index),
        Meaning::Of | Meaning::Joiner | Meaning::Field => false,
    };
    // However much is said after it, a line that opens with a plain card is a line of cards.
    let opens_with_card = words.first().is_some_and(|word| {
        matches!(word.meaning, Meaning::Cards(_)) && word.text.contains(|c: char| !c.is_alphabetic())
    });
    !opens_with_card && (0..words.len()).filter(is_prose).count() > (0..words.len()).filter(is_cardlike).count()
}
