//! `AS-4S`. Where cards are only being named it is a run, and in a list of them in order it is two cards.

use crate::cards::Card;
use crate::text::quote;

/// With every run written out.
pub fn with_runs(text: &str) -> String {
    let spelled = |word: &str| {
        let end = &word[word.trim_end().len()..];
        run_of_a_suit(word.trim_end()).map_or(word.to_owned(), |run| crate::cards::plainly(&run) + end)
    };
    text.split_inclusive(char::is_whitespace).map(spelled).collect()
}

/// For a list that is read card by card.
pub(super) fn note(lines: &[&str]) -> Option<String> {
    let mut words = lines.iter().flat_map(|line| line.split_whitespace());
    let word = words.find(|word| run_of_a_suit(word).is_some_and(|run| run.len() > 2))?;
    Some(format!("Read {} as two cards, and not as a run.", quote(word)))
}

fn run_of_a_suit(word: &str) -> Option<Vec<Card>> {
    let (first, last) = word.trim_end_matches([',', ';']).split_once(['-', '–'])?;
    let [Ok(first), Ok(last)] = [first, last].map(|card| Card::try_from(card.to_owned())) else { return None };
    let (from, to) = (first.number(), last.number());
    let mut run: Vec<Card> = Card::deck().skip(from.min(to)).take(from.abs_diff(to) + 1).collect();
    if to < from {
        run.reverse();
    }
    (first.suit == last.suit).then_some(run)
}
