//! A title that stands on top of a trick without the word `title`, and how it is told from a mistyped step.

use super::keyword;
use super::reader::TrickReader;
use super::steps::{OTHERS, STEPS};
use crate::cards::table::Face;
use crate::trick::TrickFault;
use crate::trick::words::{WordsLeft, after};

/// Titles often begin with these, as “Pick a card” and “Shuffle bored” do, and a line needs little else to be such a step.
const EVERYDAY: [&str; 16] = [
    "chance", "chart", "pick", "shuffle", "sort", "arrange", "swap", "take", "if", "tell", "else", "aces", "courts",
    "jokers", "try", "undo",
];

/// Words that titles are full of, and that the notation has no use for.
const ENGLISH: [&str; 12] = ["the", "an", "my", "your", "me", "you", "it", "this", "that", "or", "no", "for"];

/// Whether a line could be read in a trick that had only its cards before it, and named no pile but to move cards.
fn reads_alone(line: &str) -> bool {
    let mut trial = TrickReader::new();
    trial.trick.cards.extend((keyword(line) != "cards").then_some(Face::Number(1)));
    let is_two_words = !after(line, 1).is_empty() && after(line, 2).is_empty();
    let is_read = trial.read(WordsLeft::of(line), line, &[]).is_ok();
    // “Find the order” is a good title, and would be a mistake before the cards.
    is_read && !(is_two_words && trial.trick.piles.len() > 1) && trial.trick.wanted_order.is_none()
}

/// Whether it is a line of the notation, whatever else it might be.
fn is_notation(line: &str) -> bool {
    let is_everyday = EVERYDAY.contains(&keyword(line).as_str()) || after(line, 1).is_empty();
    let is_setting = after(line, 1).to_lowercase().starts_with("count") || keyword(line) == "try";
    reads_alone(line) && (!is_everyday || is_setting || line.starts_with(char::is_lowercase))
}

/// The index of the first line, if it comes before the cards and cannot be read as a part of the notation.
pub fn stray_first_line(lines: &[String]) -> Option<usize> {
    let first = lines.iter().position(|line| !line.is_empty())?;
    let is_before_cards = lines[first + 1..].iter().any(|line| keyword(line) == "cards");
    let is_stray = !["claim", "vary"].contains(&keyword(&lines[first]).as_str()) && !is_notation(&lines[first]);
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
        _ if !rest.is_empty() && reads_alone(&format!("{known} {rest}")) => true,
        _ if is_english => false,
        (0, _) => has_amount || is_lower_case,
        _ => words.first().is_some_and(is_amount) || has_amount && is_lower_case,
    };
    STEPS.into_iter().chain(OTHERS).filter(|known| !EVERYDAY.contains(known)).find(is_meant)
}
