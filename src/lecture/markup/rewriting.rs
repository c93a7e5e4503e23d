//! Small changes to Markdown that leave the rest of it as it was written.

use std::ops::Range;

use regex::{Captures, Regex};

use super::parser::code_ranges;

/// The text with other words in some places, which come in order. A place that overlaps an earlier one is skipped.
pub fn edited(text: &str, edits: impl IntoIterator<Item = (Range<usize>, String)>) -> String {
    let (mut made, mut from) = (String::new(), 0);
    for (at, words) in edits {
        if at.start >= from {
            made.extend([&text[from..at.start], &words]);
            from = at.end;
        }
    }
    made + &text[from..]
}

pub fn found_outside_code<'a>(markdown: &'a str, pattern: &'a Regex) -> impl Iterator<Item = Captures<'a>> {
    let code = if pattern.is_match(markdown) { code_ranges(markdown) } else { Vec::new() };
    pattern.captures_iter(markdown).filter(move |found| {
        let start = found.get_match().start();
        code.get(code.partition_point(|it| it.end <= start)).is_none_or(|it| it.start > start)
    })
}

pub fn replaced_outside_code(markdown: &str, pattern: &Regex, mut with: impl FnMut(&Captures) -> String) -> String {
    edited(markdown, found_outside_code(markdown, pattern).map(|found| (found.get_match().range(), with(&found))))
}

/// The edit that makes a space of this line break, for Markdown in which a paragraph's lines run on.
pub fn joined_line(markdown: &str, line_break: Range<usize>) -> (Range<usize>, String) {
    let next_words = markdown[line_break.end..].trim_start_matches([' ', '\t', '>']);
    (line_break.start..markdown.len() - next_words.len(), " ".to_owned())
}
