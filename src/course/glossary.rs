//! The entries of a glossary, and the card words that every topic shares.
//!
//! An entry is a step whose id lists the words that open it. Two items may end it. ``- `not`: pack`` lists other
//! people's words for the same thing, which Baize avoids. ``- `unmarked`: hand in`` lists words that have another
//! sense where this glossary holds, and so open nothing.

use crate::lesson::{Lesson, LessonStep};

pub static CARD_WORDS: Lesson = Lesson::new(include_str!("glossary.md"));

#[derive(Clone, Copy)]
pub struct GlossaryEntry(&'static LessonStep);

impl PartialEq for GlossaryEntry {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl GlossaryEntry {
    pub fn all_of(glossary: &'static Lesson) -> impl Iterator<Item = Self> {
        glossary.steps().iter().map(Self)
    }

    pub fn title(self) -> &'static str {
        self.0.title
    }

    pub fn words(self) -> impl Iterator<Item = &'static str> {
        self.0.id.split(", ")
    }

    pub fn avoided(self) -> impl Iterator<Item = &'static str> {
        self.0.items("not").flat_map(|words| words.split(", "))
    }

    pub fn unmarked(self) -> impl Iterator<Item = &'static str> {
        self.0.items("unmarked").flat_map(|words| words.split(", "))
    }

    /// As Markdown.
    pub fn definition(self) -> String {
        let text = self.0.text(&[]);
        let is_list_of_words = |line: &&str| line.starts_with("- `not`: ") || line.starts_with("- `unmarked`: ");
        text.lines().filter(|line| !is_list_of_words(line)).collect::<Vec<_>>().join("\n")
    }
}
