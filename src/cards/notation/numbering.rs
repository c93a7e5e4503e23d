//! Decides whether the loose numbers among the cards are list numbering, or cards that lost their suit.

use super::refusal_at;
use super::word::{self, TypedWord};
use crate::Refusal;
use crate::numbering::{ListNumber, Numbered, SKIPPED};

pub struct Label {
    text: String,
    /// `None` for a letter or a Roman numeral.
    number: Option<usize>,
    marked: bool,
}

impl Label {
    pub fn of(word: &TypedWord) -> Option<Self> {
        let letter = word.text.len() == 1 && word.text.chars().all(|c| c.is_ascii_alphabetic());
        let roman = word.text.chars().all(|c| "ivxlIVXL".contains(c));
        let number = word.number();
        (number.is_some() || word.marked && (letter || roman)).then(|| Self {
            text: word.text.to_owned(),
            number,
            marked: word.marked,
        })
    }
}

/// Each label comes with the number of cards before it. Returns a note if there was numbering.
pub fn check(labels: &[(usize, Label)], cards: usize) -> Result<Option<String>, Refusal> {
    let Some((_, first)) = labels.first() else { return Ok(None) };
    let number = |(before, label): &(usize, Label)| ListNumber { entries_before: *before, value: label.number };
    let numbers: Vec<ListNumber> = labels.iter().map(number).collect();
    // A spreadsheet may have its column of places on the right.
    let on_the_right = [Numbered::InTurn { from: 1 }, Numbered::ByPosition { from: 0 }];
    if cards > 2 && numbers.len() == cards && on_the_right.iter().all(|way| way.fits(&numbers)) {
        return Ok(Some(SKIPPED.to_owned()));
    }
    let counts_down = Numbered::Downwards.fits(&numbers);
    let from = usize::from(first.number != Some(0));
    let upwards = [Numbered::InTurn { from }, Numbered::ByPosition { from }];
    let mut in_order = true;
    for (index, (before, label)) in labels.iter().enumerate() {
        let expected = label.number.is_none() || upwards.iter().any(|way| way.fits_at(&numbers, index));
        let belongs = match index {
            0 => *before == 0 && (label.number.is_some() || ["a", "i"].contains(&&*label.text.to_lowercase())),
            _ => {
                label.marked == first.marked
                    && label.number.is_some() == first.number.is_some()
                    && labels[index - 1].0 < *before
            }
        };
        if !belongs || !(label.marked || expected || counts_down) || *before == cards {
            return Err(stray(*before, label, index > 0 && label.marked && first.marked));
        }
        in_order &= expected;
    }
    // One bare 0 or 1 is as likely a ten or an ace without its suit.
    if labels.len() == 1 && !first.marked && cards > 1 {
        return Err(stray(0, first, false));
    }
    let caveat = if in_order {
        ""
    } else {
        " The numbers do not count up from the top. Baize keeps the cards in the order that you wrote them."
    };
    Ok(Some(format!("{SKIPPED}{caveat}")))
}

fn stray(before: usize, label: &Label, in_list: bool) -> Refusal {
    if in_list {
        return Refusal::new(format!("Card {} is missing near the list number “{}”.", before + 1, label.text));
    }
    let (text, fault) = word::diagnose(&label.text);
    refusal_at(before, &text, &fault)
}
