//! One word for each thing and one meaning for each word: everything that a user reads agrees with the glossary.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::texts::{self, ReadText};
use crate::course::glossary::{CARD_WORDS, GlossaryEntry};
use crate::course::{Learner, Subject};
use crate::topics;
use crate::ui::glossary::{found_in, length_at_start, terms};

/// Readers whose first language is not English did not understand these.
const NOT_UNDERSTOOD: [&str; 24] = [
    "takes one back",
    "this many in one press",
    "whether it has a c",
    "What if does",
    "has borrowed its question",
    "Windows that say where you are",
    "Square the row",
    "Left till last",
    "cards out, and no gap",
    "a quarter turn on",
    "Mark period",
    "as far as the crease",
    "can name a number",
    "draws numbers into",
    "That the list misses none",
    "quoted and not proved",
    "just when",
    "for ever",
    "afresh",
    "at the heart of",
    "rests on",
    "hangs on",
    "square up",
    "squared up",
];

/// A phone has no mouse and no keys.
const NOT_ON_A_PHONE: [&str; 14] = [
    "click",
    "clicked",
    "clicking",
    "hover",
    "mouse",
    "press Space",
    "press Enter",
    "press Tab",
    "press Esc",
    "arrow key",
    "Ctrl",
    "Page Down",
    "Page Up",
    "Backspace",
];

fn entries() -> impl Iterator<Item = GlossaryEntry> {
    let taught = topics::syllabus().subjects().flat_map(|subject| GlossaryEntry::all_of(&subject.unit.glossary));
    GlossaryEntry::all_of(&CARD_WORDS).chain(taught)
}

fn folder_of(subject: &Subject) -> PathBuf {
    PathBuf::from("src/topics").join(subject.id.replace('-', "_"))
}

fn everything() -> Vec<ReadText> {
    [texts::teaching(), texts::lectures(), texts::manual(), texts::labels()].into_iter().flatten().collect()
}

/// As whole words, in any case, and also in the plural.
fn has(text: &str, words: &str) -> bool {
    let begins_a_word = |at: &usize| !text[..*at].ends_with(char::is_alphanumeric);
    text.char_indices().map(|(at, _)| at).filter(begins_a_word).any(|at| length_at_start(&text[at..], words).is_some())
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[track_caller]
fn assert_unsaid(texts: &[ReadText], unwanted: &[&str]) {
    assert!(texts.len() > 1000, "the texts were not found");
    let mut faults = Vec::new();
    for text in texts {
        let words = text.words();
        let said = unwanted.iter().filter(|unwanted| has(&words, unwanted));
        faults.extend(said.map(|said| format!("{}: “{said}” in: {words}", text.file.display())));
    }
    assert_none(faults);
}

#[test]
fn no_word_opens_two_entries_and_no_two_entries_have_one_title() {
    let (mut opened, mut faults) = (BTreeMap::new(), Vec::new());
    for (position, entry) in entries().enumerate() {
        for word in entry.words().chain([entry.title()]) {
            let singular = word.to_lowercase().trim_end_matches('s').to_owned();
            let (first, title) = *opened.entry(singular).or_insert((position, entry.title()));
            faults.extend((first != position).then(|| format!("“{word}” is in {title} and in {}", entry.title())));
        }
        let is_opening = |avoided: &&str| entries().any(|other| other.words().any(|word| word == *avoided));
        faults
            .extend(entry.avoided().filter(is_opening).map(|word| format!("“{word}” is avoided, and opens an entry")));
    }
    assert_none(faults);
}

#[test]
fn every_entry_is_opened_by_some_text() {
    let (learner, all) = (Learner::new(topics::syllabus()), everything());
    let own =
        learner.syllabus.subjects().map(|subject| (Some(subject.unit), &subject.unit.glossary, folder_of(subject)));
    let mut faults = Vec::new();
    for (unit, glossary, folder) in own.chain([(None, &CARD_WORDS, PathBuf::from("src"))]) {
        let terms = terms(&learner.glossary(unit));
        let texts = all.iter().filter(|text| text.file.starts_with(&folder) && !text.file.ends_with("glossary.md"));
        let opened: Vec<_> = texts.flat_map(|text| found_in(&text.words(), &terms)).map(|(_, entry)| entry).collect();
        let unused = GlossaryEntry::all_of(glossary).filter(|entry| !opened.contains(entry));
        faults.extend(unused.map(|entry| format!("{}: nothing opens {}", folder.display(), entry.title())));
    }
    assert_none(faults);
}

/// Bold is also for buttons, figures and stress. So a term is known by its sentence: "… is called a **term**", or
/// "A **term** is …".
fn terms_defined_by(text: &ReadText) -> Vec<&str> {
    let mut defined = Vec::new();
    for spans in text.spans.windows(3).filter(|spans| spans[1].bold && !spans[0].bold && !spans[2].bold) {
        let [before, term, after] = [0, 1, 2].map(|at| spans[at].text.as_str());
        let ends_in = |endings: &[&str]| endings.iter().any(|ending| before.ends_with(ending));
        let is_named = ends_in(&["called ", "called a ", "called an ", "called the ", "called its "]);
        let is_explained = ends_in(&["A ", "An ", "The "]) && after.starts_with(" is ");
        let is_words =
            term.starts_with(char::is_lowercase) && term.chars().all(|c| c.is_alphabetic() || " -".contains(c));
        defined.extend((is_words && (is_named || is_explained)).then_some(term));
    }
    defined
}

#[test]
fn a_term_that_a_topic_defines_has_an_entry_there() {
    let (learner, all) = (Learner::new(topics::syllabus()), texts::teaching());
    let (mut count, mut faults) = (0, Vec::new());
    for subject in learner.syllabus.subjects() {
        let terms = terms(&learner.glossary(Some(subject.unit)));
        for text in all.iter().filter(|text| text.file.starts_with(folder_of(subject))) {
            let defined = terms_defined_by(text);
            count += defined.len();
            let lacking = defined.into_iter().filter(|term| found_in(term, &terms).is_empty());
            faults.extend(lacking.map(|term| format!("{}: “{term}” has no entry", text.file.display())));
        }
    }
    assert!(count > 20, "only {count} definitions were found");
    assert_none(faults);
}

#[test]
fn nothing_says_a_word_that_the_glossary_avoids() {
    assert_unsaid(&everything(), &entries().flat_map(GlossaryEntry::avoided).collect::<Vec<_>>());
}

#[test]
fn nothing_says_what_was_not_understood() {
    assert_unsaid(&everything(), &NOT_UNDERSTOOD);
}

#[test]
fn teaching_needs_no_mouse_and_no_keys() {
    assert_unsaid(&texts::teaching(), &NOT_ON_A_PHONE);
}

#[test]
fn each_poker_hand_s_example_is_that_hand() {
    use crate::cards::{Category, Strength};
    for category in Category::ALL {
        let entry = entries().find(|entry| entry.title().eq_ignore_ascii_case(&category.to_string())).unwrap();
        let definition = entry.definition();
        let example = definition.split("An example is ").nth(1).unwrap().split('.').next().unwrap();
        let cards = crate::cards::read(example).unwrap().cards;
        assert_eq!(Strength::of(cards.try_into().unwrap()).category(), category);
    }
}
