//! All the words that a user can read, taken from the source.

use std::path::{Path, PathBuf};

use crate::lecture::Lecture;
use crate::lesson::{self, Block, Span};

/// A paragraph, an item, a cell or a label.
pub struct ReadText {
    pub file: PathBuf,
    pub spans: Vec<Span>,
}

impl ReadText {
    /// Without code, formulas, italics (which are titles and other people's words), ids and the names of figures.
    pub fn words(&self) -> String {
        let own =
            |span: &Span| if span.code || span.math || span.italic { "…".to_owned() } else { span.text.clone() };
        let text: String = self.spans.iter().map(own).collect();
        let after_braces = text.split('{').skip(1).map(|piece| piece.split_once('}').map_or(piece, |(_, rest)| rest));
        text.split('{').take(1).chain(after_braces).collect::<Vec<_>>().join("…").replace("\\n", " ")
    }
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let within = |path: PathBuf| if path.is_dir() { files(&path, extension) } else { vec![path] };
    paths.into_iter().flat_map(within).filter(|path| path.extension() == Some(extension.as_ref())).collect()
}

fn of_markdown(file: &Path, markdown: &str) -> Vec<ReadText> {
    let pieces = |block: Block| match block {
        Block::Table(rows) => rows.concat(),
        // They name the files that say the phrases.
        Block::Heading(..) if file.ends_with("phrases.md") => Vec::new(),
        _ => vec![block.spans().into_iter().cloned().collect()],
    };
    let is_for_baize = |spans: &Vec<Span>| {
        file.ends_with("glossary.md")
            && spans.first().is_some_and(|key| key.code && ["not", "unmarked"].contains(&&*key.text))
    };
    let all = lesson::blocks(markdown).into_iter().flat_map(pieces).filter(|spans| !is_for_baize(spans));
    all.map(|spans| ReadText { file: file.to_owned(), spans }).collect()
}

fn markdown_under(folder: &str) -> Vec<ReadText> {
    let read = |file: PathBuf| of_markdown(&file, &std::fs::read_to_string(&file).unwrap());
    files(folder.as_ref(), "md").into_iter().flat_map(read).collect()
}

/// Lessons, exercises, phrases and glossaries.
pub fn teaching() -> Vec<ReadText> {
    markdown_under("src")
}

/// The changelog has to name things as they were.
pub fn manual() -> Vec<ReadText> {
    markdown_under("assets/manual").into_iter().filter(|text| !text.file.ends_with("changelog.md")).collect()
}

pub fn lectures() -> Vec<ReadText> {
    let mut texts = Vec::new();
    for lecture in Lecture::ready() {
        for step in &lecture.steps {
            let parts = [&step.slide, &step.caption, &step.notes];
            texts.extend(parts.into_iter().flat_map(|markdown| of_markdown(lecture.title.as_ref(), markdown)));
        }
    }
    texts
}

/// The string literals that are words for people: those that have a space, or are one word with a capital.
pub fn labels() -> Vec<ReadText> {
    // These hold what users may type, and what earlier releases wrote.
    const NOT_SHOWN: [&str; 4] = ["tests.rs", "reading/filler.rs", "former.rs", "format_2.rs"];
    let mut texts = Vec::new();
    for file in files("src".as_ref(), "rs").into_iter().filter(|file| !NOT_SHOWN.iter().any(|end| file.ends_with(end)))
    {
        let source = std::fs::read_to_string(&file).unwrap();
        let all = literals(source.split("#[cfg(test)]\nmod tests {").next().unwrap());
        let shown = all.into_iter().filter(|text| text.contains(' ') || text.starts_with(char::is_uppercase));
        texts.extend(shown.flat_map(|text| of_markdown(&file, text.trim())));
    }
    texts
}

/// Those of `expect` and of attributes are for programmers.
fn literals(code: &str) -> Vec<&str> {
    let (mut rest, mut found) = (code, Vec::new());
    while let Some(at) = rest.find(['"', '/', '\'']) {
        let (before, from) = rest.split_at(at);
        rest = if from.starts_with("//") {
            from.split_once('\n').map_or("", |(_, next_line)| next_line)
        } else if let Some(after) = from.strip_prefix("'\"'").or(from.strip_prefix("'\\\"'")) {
            after
        } else if let Some(inside) = from.strip_prefix('"').filter(|_| before.ends_with(['r', '#'])) {
            // A raw string is a pattern or some markup.
            inside.split_once(if before.ends_with('#') { "\"#" } else { "\"" }).map_or("", |(_, after)| after)
        } else if let Some(inside) = from.strip_prefix('"') {
            let mut is_escaped = false;
            let is_end = |c: char| {
                let is_end = c == '"' && !is_escaped;
                is_escaped = c == '\\' && !is_escaped;
                is_end
            };
            let (literal, after) = inside.split_once(is_end).unwrap_or((inside, ""));
            let is_for_programmers =
                ["expect(", "reason =", "rename =", "alias ="].map(|mark| before.trim_end().ends_with(mark));
            found.extend((!is_for_programmers.contains(&true)).then_some(literal));
            after
        } else {
            &from[1..]
        };
    }
    found
}

#[test]
fn literals_are_told_from_comments_characters_and_messages_for_programmers() {
    let code = "a('\"', \"One \\\" // two\"); // \"no\"\nb.expect(\"no\") / 2; c::<'a>(\"Three\")";
    assert_eq!(literals(code), ["One \\\" // two", "Three"]);
}
