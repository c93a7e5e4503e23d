//! Reads a trick. A line that is not in the notation gets a `rewording`, or else some `advice`. For an editor, a `survey`
//! says what the reader took each word for, and the `completions` are what the reader would take next.

mod advice;
mod asking;
mod claims;
mod combinations;
mod completions;
mod features;
mod finding;
mod heading;
mod indenting;
mod lenient;
mod line;
mod patterns;
mod reader;
mod rewording;
mod steps;
mod sums;
mod survey;
#[cfg(test)]
mod tests;
mod try_line;
mod undoing;

pub(super) use asking::asked;
pub use combinations::Tries;
pub use completions::{Completion, completions};
pub(super) use heading::{heading, stray_first_line};
pub use indenting::{indent_after, opens_block, outdented};
pub use rewording::usual_word;
pub(super) use steps::is_english;
pub use survey::TextSurvey;

use std::str::FromStr;

use steps::STEPS;

use super::program::{WrittenTrick, linked};
use super::words::WordsLeft;
use super::{Instruction, MAX_BYTES, Trick, TrickFault};
use crate::text::MAX_TYPED_BYTES;

/// It teaches the notation, and the last column of its tables has an example of each form.
pub const MANUAL: &str = include_str!("../../../assets/manual/trick-notation.md");

/// The rest of such a line is words, among which a `#` is no comment.
pub(super) const WORDY: [&str; 3] = ["title", "credit", "say"];

/// However the lines are ended.
pub(super) fn typed_lines(text: &str) -> Vec<String> {
    text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").split(['\n', '\r']).map(str::to_owned).collect()
}

pub(super) fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

/// Its lines without their comments.
pub(super) fn lines_of(text: &str) -> Vec<String> {
    let has_words = |line: &str| line.contains('#') && WORDY.contains(&keyword(line).as_str());
    let kept = |line: &String| if has_words(line) { line.trim() } else { without_comment(line) }.to_owned();
    typed_lines(text).iter().map(kept).collect()
}

/// Whether a line with this keyword may change the table, so that it matters which side of it a claim is on.
pub(super) fn acts(keyword: &str) -> bool {
    !["", "claim", "chance", "chart", "vary", "try", "aces", "courts", "jokers"].contains(&keyword)
        && !WORDY.contains(&keyword)
}

pub(super) fn keyword(line: &str) -> String {
    WordsLeft::of(line).peek().unwrap_or_default().to_owned()
}

/// The rest of a line, as it was typed.
pub fn after_keyword(line: &str) -> &str {
    super::words::after(line, 1)
}

/// The title of a text, even if some of its lines cannot be read.
pub fn title_of(text: &str) -> String {
    let lines = lines_of(text);
    match heading(&lines) {
        Ok(Some(index)) => typed_lines(text)[index].trim().to_owned(),
        _ => lines.iter().rfind(|line| keyword(line) == "title").map_or("", |line| after_keyword(line)).to_owned(),
    }
}

/// Whether a text is meant as a trick, and not as a list of cards under the heading “Cards”.
pub fn is_trick(text: &str) -> bool {
    let keywords: Vec<String> =
        if text.len() > MAX_TYPED_BYTES { Vec::new() } else { lines_of(text).iter().map(|it| keyword(it)).collect() };
    keywords.iter().any(|word| word == "cards")
        && keywords.iter().any(|word| STEPS.contains(&word.as_str()) || ["claim", "chance", "chart"].contains(&&**word))
}

pub fn check_size(text: &str) -> Result<(), TrickFault> {
    let limit = || at(0)(format!("This text is too long. The limit for a trick is {} KiB.", MAX_BYTES >> 10));
    if text.len() > MAX_BYTES { Err(limit()) } else { Ok(()) }
}

impl FromStr for Trick {
    type Err = TrickFault;

    fn from_str(text: &str) -> Result<Self, TrickFault> {
        Self::with_numbers(text, &[])
    }
}

impl Trick {
    /// A text with `try` lines is read for this combination, if it can be.
    pub fn with_numbers(text: &str, combination: &[i32]) -> Result<Self, TrickFault> {
        Tries::of(text)?
            .map_or_else(|| plain_trick(text), |tries| tries.into_trick(combination))
            .map_err(|fault| combinations::blamed_on_title(text, fault))
    }

    /// Reads a changed text for the same combination, so that both tricks have the same cards.
    pub fn read_alike(&self, text: &str) -> Result<Self, TrickFault> {
        Self::with_numbers(text, &self.combination)
    }
}

/// For a text with no `try` line.
fn plain_trick(text: &str) -> Result<Trick, TrickFault> {
    let (mut trick, written) = read(text)?;
    trick.steps = linked(&written)?;
    let mut is_reached = vec![false; trick.claims.len()];
    for step in &trick.steps {
        if let Instruction::Claim(claim) = step.act {
            is_reached[claim] = true;
        }
    }
    match is_reached.iter().position(|is_reached| !is_reached) {
        Some(claim) => Err(at(trick.claims[claim].0)("This claim is in a repeat that is never done.".to_owned())),
        None => Ok(trick),
    }
}

/// A trick that lacks only its steps, and those as they are written.
pub(super) fn read(text: &str) -> Result<(Trick, Vec<WrittenTrick>), TrickFault> {
    check_size(text)?;
    let lines = lines_of(text);
    let heading = heading(&lines)?;
    let (mut trick, written) = lenient::read_all(&lines, heading)?.finish()?;
    if let Some(index) = heading {
        trick.title = typed_lines(text)[index].trim().to_owned();
    }
    Ok((Trick { lines, ..trick }, written))
}

fn at(line: usize) -> impl Fn(String) -> TrickFault {
    move |message| TrickFault::at(line, message)
}
