//! Finds the terms of a glossary in a text, so that lessons need not mark them.

use std::ops::Range;
use std::sync::Arc;

use crate::course::glossary::GlossaryEntry;

/// Each word with the entry that it opens, or with none if it has another sense here.
pub type Terms = Arc<[(&'static str, Option<GlossaryEntry>)]>;

pub fn terms(entries: &[GlossaryEntry]) -> Terms {
    let opening = entries.iter().flat_map(|&entry| entry.words().map(move |word| (word, Some(entry))));
    let unmarked = entries.iter().flat_map(|entry| entry.unmarked().map(|word| (word, None)));
    // Of two that are equally long, the later wins.
    opening.chain(unmarked).collect()
}

/// Every term of a text, with its bytes. A longer one wins over any that it contains.
pub fn found_in(text: &str, terms: &Terms) -> Vec<(Range<usize>, GlossaryEntry)> {
    let (mut from, mut found) = (0, Vec::new());
    while let Some(first) = text[from..].chars().next() {
        let rest = &text[from..];
        let matches = terms.iter().filter_map(|&(word, entry)| Some((length_at_start(rest, word)?, entry)));
        let Some((length, entry)) = matches.max_by_key(|(length, _)| *length) else {
            from += rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len()).max(first.len_utf8());
            continue;
        };
        found.extend(entry.map(|entry| (from..from + length, entry)));
        from += length;
    }
    found
}

/// The bytes of `word`, or of its plural, if the text begins with it. A single letter keeps its case.
pub fn length_at_start(text: &str, word: &str) -> Option<usize> {
    let (start, rest) = text.split_at_checked(word.len())?;
    if start != word && !(word.len() > 1 && start.eq_ignore_ascii_case(word)) {
        return None;
    }
    let after = rest.strip_prefix('s').unwrap_or(rest);
    (!after.starts_with(char::is_alphanumeric)).then_some(text.len() - after.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::Lesson;

    #[test]
    fn whole_words_match_and_the_longest_wins_unless_it_has_another_sense() {
        static BOOK: Lesson = Lesson::new(
            "\n## Rank {#rank}\n## Cycle {#cycle}\n## Universal {#universal cycle}\n## F {#F}\n## Row {#row}\
            \n## Hand {#hand}\nCards.\n- `unmarked`: hand in, row",
        );
        let terms = terms(&GlossaryEntry::all_of(&BOOK).collect::<Vec<_>>());
        let found = |text: &'static str| -> Vec<_> {
            found_in(text, &terms).into_iter().map(|(at, entry)| (&text[at], entry.title())).collect()
        };
        assert_eq!(found("A bicycle’s Universal cycles"), [("Universal cycles", "Universal")]);
        assert_eq!(found("ranked by rank"), [("rank", "Rank")]);
        assert_eq!(found("f of x"), []);
        assert_eq!(found("Hand in a row of hands"), [("hands", "Hand")]);
    }
}
