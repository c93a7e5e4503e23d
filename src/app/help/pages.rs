//! What Help has to read: the keys, the glossary and the manual.

use crate::course::glossary::{CARD_WORDS, GlossaryEntry};
use crate::lesson::{self, Block, Lesson};
use crate::page::TopicEntry;
use crate::topics::{self, CATALOGUE};
use crate::ui::commands::Command;
use crate::ui::prelude::*;

/// The pages that belong to no topic: one before the topics' own, and the rest after.
const GENERAL: [&str; 13] = [
    include_str!("../../../assets/manual/table.md"),
    include_str!("../../../assets/manual/trick-notation.md"),
    include_str!("../../../assets/manual/lectures.md"),
    include_str!("../../../assets/manual/slides.md"),
    include_str!("../../../assets/manual/typing-cards.md"),
    include_str!("../../../assets/manual/saves.md"),
    include_str!("../../../assets/manual/browser.md"),
    include_str!("../../../assets/manual/limits.md"),
    include_str!("../../../assets/manual/command-line.md"),
    include_str!("../../../assets/manual/formats.md"),
    include_str!("../../../assets/manual/building.md"),
    include_str!("../../../assets/manual/speed.md"),
    include_str!("../../../assets/manual/changelog.md"),
];

pub struct HelpPage {
    pub title: &'static str,
    pub blocks: Vec<Block>,
}

/// A manual page's title and the rest of it.
pub fn split(page: &str) -> (&str, &str) {
    page.trim_start_matches("# ").split_once('\n').map_or((page, ""), |(title, body)| (title.trim(), body))
}

pub fn all(ctx: &Context, topic: Option<&TopicEntry>) -> Vec<HelpPage> {
    let control = if ctx.os().is_mac() { "⌘" } else { "Ctrl+" };
    let page = |(title, body): (_, &str)| HelpPage { title, blocks: lesson::blocks(&body.replace("Ctrl+", control)) };
    let own = CATALOGUE.iter().map(|entry| entry.manual).filter(|page| !page.is_empty());
    let manual = GENERAL.into_iter().take(1).chain(own).chain(GENERAL.into_iter().skip(1));
    let mut pages = vec![page(("Keys", &keys(ctx, topic))), page(("Glossary", &glossary()))];
    pages.extend(manual.map(split).map(page));
    pages
}

/// The keys of the topic that is open come before those of the others.
fn keys(ctx: &Context, topic: Option<&TopicEntry>) -> String {
    const EVERYWHERE: [(&str, &str); 5] = [
        ("Tab", "Move the focus (the blue outline) to the next card or button"),
        ("Enter", "Press the card or button that has the focus. If nothing has the focus, press the blue button."),
        ("Arrows", "Choose a card, or choose where to put the card that you picked up"),
        ("Page Down, Page Up", "Scroll a lesson or a dialog"),
        ("Esc", "Put a card back, remove the focus, or close a dialog"),
    ];
    let row = |keys: &str, action: &str| format!("| {keys} | {action} |\n");
    let rows = |keys: &[(&str, &str)]| keys.iter().map(|(keys, action)| row(keys, action)).collect::<String>();
    let table = |heading: &str, rows: String| format!("## {heading}\n| Keys | What they do |\n|---|---|\n{rows}\n");
    let of_topic = |entry: &&TopicEntry| table(entry.title, rows(entry.keys));

    let with_keys = CATALOGUE.iter().filter(|entry| !entry.keys.is_empty());
    let (own, others): (Vec<_>, Vec<_>) = with_keys.partition(|entry| topic.is_some_and(|topic| topic.id == entry.id));
    let commands: String = Command::sheet(ctx).map(|(keys, action)| row(&keys, action)).collect();
    let everywhere = table("Everywhere", rows(&EVERYWHERE) + &commands);
    own.iter().map(of_topic).chain([everywhere]).chain(others.iter().map(of_topic)).collect()
}

/// In the order of the alphabet.
fn glossary() -> String {
    let of = |glossary: &'static Lesson, topic| GlossaryEntry::all_of(glossary).map(move |entry| (entry, topic));
    let taught = topics::syllabus().subjects().flat_map(|subject| of(&subject.unit.glossary, Some(subject.title)));
    let mut entries: Vec<_> = of(&CARD_WORDS, None).chain(taught).collect();
    entries.sort_by_key(|(entry, _)| entry.title().to_lowercase());
    let passage = |(entry, topic): (GlossaryEntry, Option<&str>)| {
        let others = listed(entry.avoided().map(quote));
        let others = if others.is_empty() { others } else { format!("Other books may say {others}.") };
        let source = topic.map(|topic| format!("From the topic {}.", quote(topic))).unwrap_or_default();
        format!("## {}\n{}\n\n{others} {source}\n\n", entry.title(), entry.definition())
    };
    entries.into_iter().map(passage).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_page_of_the_manual_is_in_help() {
        let pages: Vec<&str> = GENERAL.into_iter().chain(CATALOGUE.iter().map(|entry| entry.manual)).collect();
        for file in std::path::Path::new("assets/manual").read_dir().unwrap().map(|file| file.unwrap().path()) {
            assert!(pages.contains(&std::fs::read_to_string(&file).unwrap().as_str()), "{file:?}");
        }
    }
}
