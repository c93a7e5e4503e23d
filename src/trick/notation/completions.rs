//! What can be typed next. Each phrase of `vocabulary.md` and each name is tried on the reader, and is offered only if
//! the reader takes it.

use std::sync::LazyLock;

use super::indenting::open_block;
use super::lenient::read_some;
use super::reader::TrickReader;
use super::steps::STEPS;
use super::{WORDY, check_size, keyword, lines_of, stray_first_line, typed_lines};
use crate::trick::faces::faces;
use crate::trick::words::{WordKind, WordsLeft, after, is_gap, joined, split};

/// No line that a person types is longer, and each offer reads the line again.
const LONGEST_LINE: usize = 300;
/// Words that are no cards take far longer to read, since the reader tries every spelling on them.
const LONGEST_LIST_OF_CARDS: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Completion {
    pub words: String,
    pub meaning: &'static str,
    pub kind: WordKind,
    /// The byte of the text from which it replaces what has been typed.
    pub start: usize,
}

type Vocabulary = Vec<(&'static str, &'static str)>;

/// To begin a line, to list the cards, and to go on.
static VOCABULARY: LazyLock<Vec<Vocabulary>> = LazyLock::new(|| {
    let list =
        |part: &'static str| part.lines().filter_map(|line| line.strip_prefix("- `")?.split_once("`: ")).collect();
    include_str!("vocabulary.md").split("\n## ").skip(1).map(list).collect()
});

/// `cursor` is a byte of the text. There are none inside a word, a comment or patter.
pub fn completions(text: &str, cursor: usize) -> Vec<Completion> {
    let Some((before, rest)) = text.split_at_checked(cursor).filter(|_| check_size(text).is_ok()) else {
        return Vec::new();
    };
    let (above, typed) = before.split_at(before.rfind(['\n', '\r']).map_or(0, |end| end + 1));
    let typed = typed.trim_start();
    let is_patter = typed.contains(is_gap) && WORDY.contains(&&*keyword(typed));
    let longest = if keyword(typed) == "cards" { LONGEST_LIST_OF_CARDS } else { LONGEST_LINE };
    if is_patter || typed.contains('#') || typed.len() > longest || rest.starts_with(|it| !is_gap(it)) {
        return Vec::new();
    }
    let lines = lines_of(text);
    let (reader, _) = read_some(&lines, stray_first_line(&lines), typed_lines(above).len() - 1);
    // A phrase may have been begun some words ago.
    let after_gaps = typed.match_indices(is_gap).map(|(at, gap)| at + gap.len());
    let starts: Vec<usize> = [0].into_iter().chain(after_gaps).collect();

    let mut offers: Vec<Completion> = Vec::new();
    for &start in &starts[starts.len().saturating_sub(4)..] {
        let (lead, begun) = (&typed[..start], typed[start..].to_lowercase());
        let other_lead = joined(&reader.reword(&split(lead, 0))) + " ";
        let is_in_other_words = other_lead.trim() != joined(&split(lead, 0));
        for (words, meaning, kind) in candidates(&reader, above, lead) {
            let is_taken = |lead: &str| can_follow(&reader, lead, &words, kind);
            if words.to_lowercase().strip_prefix(&begun).is_some_and(|rest| !rest.is_empty())
                && offers.iter().all(|offer| !format!(" {}", offer.words).ends_with(&format!(" {words}")))
                && (lead.is_empty() || is_taken(lead) || is_in_other_words && is_taken(&other_lead))
            {
                offers.push(Completion { words, meaning, kind, start: cursor - (typed.len() - start) });
            }
        }
    }
    offers
}

/// `lead` is the line up to where they would begin.
fn candidates(reader: &TrickReader, above: &str, lead: &str) -> Vec<(String, &'static str, WordKind)> {
    let (trick, first) = (&reader.trick, keyword(lead));
    let phrases =
        |list: usize, kind| VOCABULARY[list].iter().map(move |&(words, meaning)| (words.to_owned(), meaning, kind));
    if lead.is_empty() {
        let open = open_block(above).map(keyword);
        let fits = |words: &str| match words {
            "title" | "credit" | "say" => true,
            "cards" => trick.cards.is_empty(),
            "try" => open.is_none(),
            "else" => open.as_deref() == Some("if"),
            "end" => open.is_some(),
            "chance" | "chart" if open.is_some() => false,
            _ => !trick.cards.is_empty(),
        };
        return phrases(0, WordKind::Keyword).filter(|(words, ..)| fits(words)).collect();
    } else if first == "cards" {
        return phrases(1, WordKind::Value).collect();
    }
    let named = [
        (&trick.notes, "a card that has been noted", WordKind::Card),
        (&trick.numbers, "a number that has a name", WordKind::NamedNumber),
        (&trick.piles, "a pile", WordKind::Pile),
    ];
    let names =
        named.into_iter().flat_map(|(names, meaning, kind)| names.iter().map(move |it| (it.clone(), meaning, kind)));
    let is_first = after(lead, 1).is_empty();
    let has_target = WordsLeft::of(lead).contains(&["to", "under"], 1);
    let new_names = [
        ("yours", "a name for the spectator's card", WordKind::Card, first == "note" && is_first),
        ("k", "a name for the number", WordKind::NamedNumber, ["choose", "let"].contains(&&*first) && is_first),
        ("n", "a name for the number", WordKind::NamedNumber, first == "try" && is_first),
        ("hand", "a new pile, which can have any name", WordKind::Pile, has_target),
        ("table", "a new pile, which can have any name", WordKind::Pile, has_target),
    ];
    let new_names =
        new_names.into_iter().filter(|it| it.3).map(|(name, meaning, kind, _)| (name.to_owned(), meaning, kind));
    let is_inner =
        |words: &str| ["find", "undo"].contains(&&*first) && STEPS.contains(&words) || first == "else" && words == "if";
    let inner = phrases(0, WordKind::Keyword).filter(|(words, ..)| is_inner(words));
    // A `try` gives a new name.
    let names = names.filter(|_| first != "try" || !is_first);
    names.chain(new_names).chain(inner).chain(phrases(2, WordKind::Keyword)).collect()
}

fn can_follow(reader: &TrickReader, lead: &str, words: &str, kind: WordKind) -> bool {
    let (first, rest) = (keyword(lead), &lead[lead.find(is_gap).unwrap_or(lead.len())..]);
    // The reader looks ahead, so some words are taken only if something comes after them.
    let is_taken =
        |first: &str| ["", " 1", " x y"].iter().any(|tail| takes(reader, &[first, rest].concat(), words, tail, kind));
    match first.as_str() {
        _ if words == "either" && !can_follow(reader, lead, "packet", WordKind::Pile) => false,
        "cards" => faces(&[rest, words].concat()).is_ok(),
        // What can be told can be claimed to be known.
        "claim" => is_taken("claim") || is_taken("tell"),
        "else" if after(lead, 1).is_empty() => words == "if",
        "else" => can_follow(reader, rest.trim_start_matches(is_gap), words, kind),
        "vary" | "end" => false,
        first => is_taken(first),
    }
}

/// Whether the reader gets past `words`, and takes them for what they are offered as.
fn takes(reader: &TrickReader, lead: &str, words: &str, tail: &str, kind: WordKind) -> bool {
    let (line, place) = ([lead, words, tail].concat(), lead.len()..lead.len() + words.len());
    let (left, mut trial) = (WordsLeft::of(&line), reader.for_trial());
    let read = trial.read(left.clone(), &line, &[]);
    let is_past = read.is_ok() || read.is_err_and(|wrong| wrong.place.is_some_and(|stop| stop.start >= place.end));
    let taken_as = left.taken().kinds.into_iter().find(|(word, _)| word.start < place.end && place.start < word.end);
    is_past && taken_as.map_or(WordKind::Keyword, |(_, kind)| kind) == kind
}
