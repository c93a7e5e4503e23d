//! A title that stands on top of a trick without the word `title`, and how it is told from a mistyped step.

use super::{OTHERS, STEPS, keyword, reads_alone};
use crate::trick::TrickFault;
use crate::trick::words::{WordsLeft, after};

/// Words that titles are full of, and that the notation has no use for.
const ENGLISH: [&str; 12] = ["the", "an", "my", "your", "me", "you", "it", "this", "that", "or", "no", "for"];

/// The index of the first line, if it comes before the cards and cannot be read as a part of the notation.
pub fn stray_first_line(lines: &[String]) -> Option<usize> {
    let first = lines.iter().position(|line| !line.is_empty())?;
    let is_before_cards = lines[first + 1..].iter().any(|line| keyword(line) == "cards");
    let is_stray = !["claim", "vary"].contains(&keyword(&lines[first]).as_str()) && !reads_alone(&lines[first]);
    (is_before_cards && is_stray).then_some(first)
}

/// The index of the line that is a title with no `title` before it.
pub fn heading(lines: &[String]) -> Result<Option<usize>, TrickFault> {
    let Some(first) = stray_first_line(lines) else { return Ok(None) };
    let message = if let Some(meant) = mistyped(&lines[first]) {
        format!("This looks like a “{meant}” line with a typing mistake. If it is the title, write “title” before it.")
    } else if lines.iter().any(|line| keyword(line) == "title") {
        "This is not a step, and the trick has a title already. To keep it as a comment, write # before it.".to_owned()
    } else {
        return Ok(Some(first));
    };
    Err(TrickFault::at(first + 1, message))
}

/// The keyword of the line that this one was probably meant to be. “Cut to the chase” and “Real magic” are titles, and
/// “cut thre” and “Dael 3 to a” are not.
fn mistyped(line: &str) -> Option<&'static str> {
    let (first, rest) = (keyword(line), after(line, 1));
    let words = WordsLeft::of(rest).into_vec();
    let is_amount = |word: &String| word.starts_with(|c: char| c.is_ascii_digit()) || word == "any" || word == "all";
    let is_english = words.iter().any(|word| ENGLISH.contains(&word.as_str()));
    let has_amount = words.iter().take(3).any(is_amount);
    let is_lower_case = line.starts_with(char::is_lowercase);

    let is_meant = |known: &&str| match (strsim::osa_distance(known, &first), *known) {
        (2.., _) => false,
        (_, "title" | "credit") => true,
        // Too many short words are one letter from these, so only a slip among their own letters counts.
        (1, "say" | "let" | "end") => first.chars().all(|letter| known.contains(letter)),
        _ if reads_alone(&format!("{known} {rest}")) => true,
        _ if is_english => false,
        (0, _) => has_amount || is_lower_case,
        _ => words.first().is_some_and(is_amount) || has_amount && is_lower_case,
    };
    STEPS.into_iter().chain(OTHERS).find(is_meant)
}
