//! Which program a deck was written for.

use std::path::Path;

use pulldown_cmark::{Event, Options};

use crate::file_name::has_extension;
use crate::lecture::markup::{DeckSettings, IslandKind, Lifted, events, found_outside_code, pattern};

const PANDOC_KEYS: [&str; 10] = [
    "format",
    "output",
    "slide-level",
    "institute",
    "aspectratio",
    "colortheme",
    "fonttheme",
    "header-includes",
    "revealjs-url",
    "mainfont",
];
const REVEAL_KEYS: [&str; 5] = ["revealOptions", "slideOptions", "separator", "verticalSeparator", "notesSeparator"];

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// Baize's own lectures too.
    Marp,
    Pandoc {
        is_quarto: bool,
    },
    Reveal {
        /// Only a line that begins with “Note:” says so.
        is_guessed: bool,
    },
}

pub fn is_quarto_file(path: &Path) -> bool {
    has_extension(path, "qmd") || has_extension(path, "rmd")
}

impl Dialect {
    pub fn of(front: &DeckSettings, lifted: &Lifted, is_quarto: bool) -> Self {
        let text = &lifted.text;
        let has = |pattern| found_outside_code(text, pattern).next().is_some();
        let mut comments = lifted.islands.iter().filter(|it| it.kind == IslandKind::Comment).map(|it| &*it.words);
        let is_for_reveal = |words: &str| words.starts_with(".slide") || words.starts_with(".element");
        // R Markdown may be for remark, whose slides are parted as those of reveal.js are.
        let is_for_remark = front.all().any(|(key, value)| key.contains("xaringan") || value.starts_with("xaringan"));
        let has_rules = || events(text, Options::empty()).any(|(event, _)| event == Event::Rule);
        let has_fenced_note = lifted.islands.iter().any(|it| it.source.starts_with(":::"));
        if front.get("marp").is_some() {
            Self::Marp
        } else if is_for_remark || front.has_any(&REVEAL_KEYS) || front.get("type") == Some("slide") {
            Self::Reveal { is_guessed: false }
        } else if is_quarto || front.has_any(&PANDOC_KEYS) {
            Self::Pandoc { is_quarto: is_quarto || front.has_any(&["format"]) }
        } else if comments.clone().any(is_for_reveal) || has(pattern!(r"(?m)^\?\?\?[ \t]*$|\n\n--[ \t]*\n\n")) {
            Self::Reveal { is_guessed: false }
        } else if front.has_any(&["paginate", "headingDivider"])
            || comments.any(|words| !DeckSettings::of_comment(words).0.is_empty())
        {
            Self::Marp
        } else if has_fenced_note
            || has(pattern!(r"(?m)^:::+[ \t]*(?:\{|columns|incremental)"))
            || front.has_any(&["author", "subtitle", "date"]) && !has_rules()
        {
            Self::Pandoc { is_quarto: false }
        } else if has(pattern!(r"(?m)^[ \t]*(?i-u:notes?):")) {
            Self::Reveal { is_guessed: true }
        } else {
            Self::Marp
        }
    }
}
