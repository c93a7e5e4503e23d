//! The one reader for typed cards. `assets/manual/typing-cards.md` lists what it accepts.
//!
//! Text becomes words, words become cards and loose numbers, and the loose numbers must turn out to be list
//! numbering. Whatever is passed over is reported in a note.

mod bridge;
mod foreign;
mod line;
mod meaning;
mod numbering;
mod runs;
pub mod stackview;
#[cfg(test)]
mod tests;
mod word;

use unicode_normalization::UnicodeNormalization;

use super::{Card, Rank};
use crate::Refusal;
use crate::text::{MAX_TYPED_BYTES, quote};
use line::{LineEntry, ReadLine, ReadingManner};
use word::One;

/// The cards that a text names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardsRead {
    /// In the order written. No card occurs twice.
    pub cards: Vec<Card>,
    /// A sentence for each thing that was passed over, such as a title.
    pub notes: Vec<String>,
}

/// Names the card at fault.
fn refusal_at(cards_before: usize, text: &str, fault: &str) -> Refusal {
    Refusal::new(format!("Card {}, {}, {fault}.", cards_before + 1, quote(text)))
}

/// Reads cards however they are spelled: `AS`, `a♠`, `♠A`, `Ace of Spades` or `🂡`, with any separators. `AS-5S` is a
/// run, and `♠KJ7` is three spades.
pub fn read(text: &str) -> Result<CardsRead, Refusal> {
    read_with(text, add, true)
}

/// For an answer, whose meaning a title such as “Not these” would change.
pub(crate) fn read_without_prose(text: &str) -> Result<Vec<Card>, Refusal> {
    read_with(text, add, false).map(|reading| reading.cards)
}

/// For a line of a trick, in which a torn card is listed twice.
pub(crate) fn read_with_repeats(text: &str) -> Result<Vec<Card>, Refusal> {
    let any: Add = |cards, card| {
        cards.push(card);
        Ok(())
    };
    read_with(text, any, true).map(|reading| reading.cards)
}

impl TryFrom<String> for Card {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match read(&text).map_err(|error| error.to_string())?.cards[..] {
            [card] => Ok(card),
            _ => Err(format!("“{text}” is more than one card")),
        }
    }
}

type Add = fn(&mut Vec<Card>, Card) -> Result<(), Refusal>;

fn read_with(text: &str, add: Add, skips_prose: bool) -> Result<CardsRead, Refusal> {
    if text.len() > MAX_TYPED_BYTES {
        return Err(Refusal::new("That text is over 64 KiB. It is too long to be a list of cards."));
    }
    let text: String = text.nfkc().filter(|&c| !is_invisible(c)).collect();
    let mut lines: Vec<&str> = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
    let layout = stackview::strip(&mut lines);
    let manner = ReadingManner { one: One::Doubtful, skips_prose, reads_bridge: true };
    // `♠K 2` may be a card and its place, and no bridge hand.
    let card_by_card = ReadingManner { reads_bridge: false, ..manner };
    let mut reading = read_lines(&lines, manner, add)
        .or_else(|error| read_lines(&lines, card_by_card, add).or(Err(error)))
        .or_else(|error| {
            // Where tens are written 10, a 1 cannot be one of them.
            let again = text.contains("10").then(|| read_lines(&lines, ReadingManner { one: One::Ace, ..manner }, add));
            match again {
                Some(Ok(mut reading)) if reading.cards.iter().any(|card| card.rank == Rank::Ten) => {
                    reading.notes.push("Baize read 1 as an ace, because the tens are written 10.".to_owned());
                    Ok(reading)
                }
                Some(Err(later)) => Err(later),
                _ => Err(error),
            }
        })?;
    reading.notes.extend(layout);
    Ok(reading)
}

fn read_lines(lines: &[&str], manner: ReadingManner, add: Add) -> Result<CardsRead, Refusal> {
    let (mut cards, mut labels, mut skipped, mut notes) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for (index, text) in lines.iter().enumerate() {
        let line = ReadLine::read(text, lines.get(index + 1).copied().filter(|_| cards.is_empty()), manner);
        skipped.extend(line.skipped);
        notes.extend(line.notes);
        for entry in line.entries {
            match entry {
                LineEntry::Card(card) => add(&mut cards, card)?,
                LineEntry::Label(label) => labels.push((cards.len(), label)),
                LineEntry::Fault { text, fault } => {
                    // A loose rank further up is the earlier mistake, and it would throw this card's number off.
                    numbering::check(&labels, cards.len() + 1)?;
                    return Err(refusal_at(cards.len(), &text, &fault));
                }
            }
        }
    }
    let numbering = numbering::check(&labels, cards.len())?;
    if cards.is_empty() {
        return Err(Refusal::new("There are no cards here. Write them like AS 10H or “ace of spades”."));
    }
    notes.dedup();
    Ok(CardsRead { cards, notes: skipped_note(&skipped).into_iter().chain(numbering).chain(notes).collect() })
}

fn add(cards: &mut Vec<Card>, card: Card) -> Result<(), Refusal> {
    if let Some(first) = cards.iter().position(|&earlier| earlier == card) {
        let (name, first, second) = (card.name(), first + 1, cards.len() + 1);
        return Err(Refusal::new(format!("The {name} ({card}) is there twice, at positions {first} and {second}.")));
    }
    cards.push(card);
    Ok(())
}

fn skipped_note(skipped: &[String]) -> Option<String> {
    const MOST_QUOTED: usize = 8;
    let mut seen = std::collections::HashSet::new();
    let mut quoted: Vec<String> = skipped.iter().filter(|text| seen.insert(*text)).map(|text| quote(text)).collect();
    let more = quoted.len().saturating_sub(MOST_QUOTED);
    quoted.truncate(MOST_QUOTED);
    let more = if more > 0 { format!(" and {more} more") } else { String::new() };
    (!quoted.is_empty()).then(|| format!("Skipped as a title or remark: {}{more}.", quoted.join(", ")))
}

/// Emoji selectors, zero-width characters and direction marks, which phones and web pages slip in unseen.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}' | '\u{AD}' | '\u{2060}' | '\u{200B}'..='\u{200F}')
}
