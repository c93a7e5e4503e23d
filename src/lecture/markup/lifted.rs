//! Takes out of a text what Markdown must not see: formulas, notes, styles and drawings.
//!
//! To Markdown, a `+` at the start of a formula's line begins a list, and a comment that begins in mid-line and runs
//! over an empty line is ordinary text, which the room would read.

use std::ops::Range;

use super::html::{HtmlToken, tokens};
use super::latex::{self, FormulaExtent};
use super::parser::{code_ranges, pattern};

/// An island's number stands between these. They are punctuation to Markdown, as `$` is, and no slide has them.
const MARKS: [char; 2] = ['\u{1DA8A}', '\u{1DA8B}'];
/// Each reading takes as long as the text does. After so many, nothing counts as code.
const MOST_READINGS: usize = 20;
/// Of a line's start that is looked at, and of a definition.
const NEAR: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IslandKind {
    Formula,
    DisplayFormula,
    /// A note, a pause or some of Marp's directives.
    Comment,
    /// One that can be nothing else.
    Note,
    /// It runs to the end of the text.
    OpenNote,
    Style,
    Script,
    Drawing,
    /// It stands for something that is left out, and its words say so.
    Remark,
}

pub struct Island {
    pub kind: IslandKind,
    /// As it was written.
    pub source: String,
    /// Without the signs round it.
    pub words: String,
}

pub struct Lifted {
    /// With a mark in the place of each island.
    pub text: String,
    pub islands: Vec<Island>,
}

impl Island {
    pub fn is_pause(&self) -> bool {
        self.kind == IslandKind::Comment && self.words.eq_ignore_ascii_case("pause")
    }

    pub fn is_formula(&self) -> bool {
        matches!(self.kind, IslandKind::Formula | IslandKind::DisplayFormula)
    }

    fn of(kind: IslandKind, text: &str, FormulaExtent { inside, length }: FormulaExtent) -> Self {
        Self { kind, source: text[..length].to_owned(), words: text[inside].trim().to_owned() }
    }

    /// From `start` to `end`, which is where its closing sign is.
    fn note(kind: IslandKind, text: &str, start: usize, end: Option<Range<usize>>) -> Self {
        let (kind, end) = end.map_or((IslandKind::OpenNote, text.len()..text.len()), |end| (kind, end));
        Self::of(kind, text, FormulaExtent { inside: start.min(end.start)..end.start, length: end.end })
    }

    /// `text` begins with `opening`.
    fn at_start_of(text: &str, opening: &str, begins_line: bool) -> Option<Self> {
        let formula = |found: Option<FormulaExtent>| Some(Self::of(IslandKind::Formula, text, found?));
        let display = |found: Option<FormulaExtent>| Some(Self::of(IslandKind::DisplayFormula, text, found?));
        match opening {
            "$" => formula(latex::in_dollars(text)),
            "$$" => display(latex::in_two_dollars(text, begins_line)),
            r"\(" => formula(latex::in_round_brackets(text)),
            r"\[" => display(latex::in_square_brackets(text)),
            // The dashes of `<!-->` serve both signs.
            "<!--" => {
                let end = text[2..].find("-->").map(|at| at + 2..at + 5);
                let comment = Self::note(IslandKind::Comment, text, 4, end);
                Some(Self { words: comment.words.trim_matches('-').trim().to_owned(), ..comment })
            }
            r"\note{" => {
                let end = latex::through_braces(text, '}').map(|end| end - 1..end);
                Some(Self::note(IslandKind::Note, text, opening.len(), end))
            }
            _ if opening.starts_with(r"\begin") => display(latex::environment(text, opening)),
            _ if opening.starts_with('<') => Self::element(text),
            _ if opening.starts_with(":::") && begins_line => Some(Self::fenced_note(text)),
            _ if opening.len() > 2 && begins_line => {
                let near = &text[..text.floor_char_boundary(NEAR)];
                let length = latex::through_braces(near, '\n').map_or(near.lines().next()?.len(), |end| end - 1);
                display(Some(FormulaExtent { inside: 0..length, length }))
            }
            _ => None,
        }
    }

    fn element(text: &str) -> Option<Self> {
        let (HtmlToken::Open(tag), opening) = tokens(&text[..text.floor_char_boundary(NEAR)]).next()? else {
            return None;
        };
        let (kind, tags) = match &*tag.name {
            "style" => (IslandKind::Style, pattern!("(?i)</?style[^<>]*>")),
            "script" => (IslandKind::Script, pattern!("(?i)</?script[^<>]*>")),
            "svg" => (IslandKind::Drawing, pattern!("(?i)</?svg[^<>]*>")),
            "aside" if tag.has_class("notes") => (IslandKind::Note, pattern!("(?i)</?aside[^<>]*>")),
            _ => return None,
        };
        let mut depth = 0;
        let end = tags.find_iter(text).take(64).find(|tag| {
            depth += if tag.as_str().starts_with("</") { -1 } else { 1 };
            depth == 0
        });
        (end.is_some() || kind == IslandKind::Note)
            .then(|| Self::note(kind, text, opening.end, end.map(|it| it.range())))
    }

    /// Pandoc's `::: notes`, which may have other fenced parts inside it.
    fn fenced_note(text: &str) -> Self {
        let mut depth = 0;
        let end = pattern!(r"(?m)^[ \t]*:::.*").find_iter(text).find(|fence| {
            depth += if fence.as_str().trim().trim_matches(':').is_empty() { -1 } else { 1 };
            depth == 0
        });
        Self::note(IslandKind::Note, text, text.find('\n').unwrap_or(text.len()), end.map(|it| it.range()))
    }
}

impl Lifted {
    pub fn of(text: &str) -> Self {
        Self { text: String::new(), islands: Vec::new() }.with(text)
    }

    /// It has no text yet.
    fn with(self, text: &str) -> Self {
        let openings = pattern!(concat!(
            r"\$\$?|<!--|\\[\\$<(\[]|(?i-u:<(?:style|script|svg|aside))|\\note\{",
            r"|:::+[ \t]*(?:\{[^{}\n]*\.)?(?i-u:notes\b)",
            r"|\\begin\{(?:equation|align|alignat|gather|multline|eqnarray)\*?\}",
            r"|\\(?:newcommand|renewcommand|providecommand|def|DeclareMathOperator)[*{\\]",
        ));
        let text = &*text.replace(MARKS, "\u{FFFD}");
        let mut lifted = self;
        let mut code = if openings.is_match(text) { code_ranges(text) } else { Vec::new() };
        let (mut copied, mut from, mut readings) = (0, 0, 1);
        while let Some(opening) = openings.find_at(text, from) {
            let start = opening.start();
            from = opening.end();
            let code_at = |at: usize| code.get(code.partition_point(|it| it.end <= at)).filter(|it| it.start <= at);
            if code_at(start).is_some() {
                continue;
            }
            let near = &text[text.ceil_char_boundary(start.saturating_sub(80))..start];
            let before = near.rsplit('\n').next().unwrap_or_default();
            let begins_line = pattern!(r"^(?:[ \t>]|[-*+][ \t]|[0-9]+[.)][ \t])*$").is_match(before);
            let Some(mut island) = Island::at_start_of(&text[start..], opening.as_str(), begins_line) else { continue };
            let end = start + island.source.len();
            let ends_in_code = code_at(end - 1).is_some_and(|it| it.end > end);
            let leaves_table_row = island.is_formula() && before.starts_with('|') && island.source.contains('\n');
            if ends_in_code && island.kind == IslandKind::Formula || leaves_table_row {
                continue;
            }
            if island.is_formula() && before.trim_start().starts_with('>') {
                let unquoted = pattern!(r"\n[ \t>]*> ?").replace_all(&island.source, "\n");
                island.words =
                    Island::at_start_of(&unquoted, opening.as_str(), true).map_or(island.words, |it| it.words);
            }
            let ends_line = text[end..].trim_start_matches([' ', '\t']).chars().next().is_none_or(|next| next == '\n');
            // One comment may follow another on its line.
            let is_alone = (begins_line || before.trim_end().ends_with("-->") && lifted.text.ends_with("-->"))
                && (ends_line || !island.is_formula() && text[end..].trim_start_matches(' ').starts_with("<!--"));
            let is_block = is_alone && island.kind != IslandKind::Formula;
            let mark = lifted.add(island);
            lifted.text.push_str(&text[copied..start]);
            lifted.text.push_str(&if is_block { format!("<!--{mark}-->") } else { mark });
            (copied, from) = (end, end);
            // A backtick in the island has made code of what follows it.
            if ends_in_code {
                readings += 1;
                let again = (readings <= MOST_READINGS).then(|| code_ranges(&[&lifted.text, &text[end..]].concat()));
                let moved = |at: usize| Some(at.checked_sub(lifted.text.len())? + end);
                code = again.into_iter().flatten().filter_map(|it| Some(moved(it.start)?..moved(it.end)?)).collect();
            }
        }
        lifted.text.push_str(&text[copied..]);
        lifted
    }

    /// Returns the mark that stands for it.
    pub fn add(&mut self, island: Island) -> String {
        self.islands.push(island);
        format!("{}{}{}", MARKS[0], self.islands.len() - 1, MARKS[1])
    }

    /// Lifts the islands of some other text too, and returns what is left of that.
    pub fn take_in(&mut self, text: &str) -> String {
        let Self { text, islands } =
            Self { text: String::new(), islands: std::mem::take(&mut self.islands) }.with(text);
        self.islands = islands;
        text
    }

    /// A part of the text as stretches of words, each with the mark and the island that follow it.
    pub fn marked_pieces<'a>(&self, part: &'a str) -> Vec<(&'a str, &'a str, Option<&Island>)> {
        let (mut pieces, mut from) = (Vec::new(), 0);
        let marks = pattern!("<!--\u{1DA8A}[0-9]+\u{1DA8B}-->|\u{1DA8A}[0-9]+\u{1DA8B}");
        for mark in marks.find_iter(part) {
            let number = mark.as_str().trim_matches(|c: char| !c.is_ascii_digit()).parse::<usize>().ok();
            pieces.push((&part[from..mark.start()], mark.as_str(), number.and_then(|number| self.islands.get(number))));
            from = mark.end();
        }
        pieces.push((&part[from..], "", None));
        pieces
    }

    pub fn pieces<'a>(&self, part: &'a str) -> Vec<(&'a str, Option<&Island>)> {
        self.marked_pieces(part).into_iter().map(|(words, _, island)| (words, island)).collect()
    }

    /// A part of the text as it was written.
    pub fn restored(&self, part: &str) -> String {
        self.pieces(part).into_iter().flat_map(|(words, island)| [words, island.map_or("", |it| &it.source)]).collect()
    }
}
