//! Finds the passages of Help that have all of some words, in any order and any case.

use super::pages::HelpPage;
use crate::lesson::Block;

/// A question has these around the words that matter.
const FILLERS: &str = "a an the how what where why when do does did can get i my is are not to of";

fn is_filler(word: &str) -> bool {
    FILLERS.split(' ').any(|filler| filler == word)
}

const EXCERPT_CHARS: usize = 170;

/// All that is under one heading.
pub struct HelpPassage {
    page: usize,
    /// The position of its heading among the page's blocks. The first passage of a page has none.
    heading: Option<usize>,
    title: String,
    heading_words: Vec<String>,
    page_words: Vec<String>,
    /// Each paragraph, item or row of a table, with its words.
    lines: Vec<(String, Vec<String>)>,
}

#[derive(Debug)]
pub struct HelpMatch {
    pub page: usize,
    pub heading: Option<usize>,
    pub title: String,
    pub excerpt: String,
}

fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

fn lines(block: &Block) -> Vec<String> {
    let cell = |spans: &Vec<crate::lesson::Span>| spans.iter().map(|span| span.text.as_str()).collect::<String>();
    match block {
        // The headings of its columns say nothing by themselves.
        Block::Table(rows) => {
            rows.iter().skip(1).map(|row| row.iter().map(cell).collect::<Vec<_>>().join(": ")).collect()
        }
        Block::Code(code) => code.lines().map(str::to_owned).collect(),
        _ => vec![block.text()],
    }
}

pub fn passages(pages: &[HelpPage]) -> Vec<HelpPassage> {
    let mut passages = Vec::new();
    for (page, HelpPage { title: page_title, blocks }) in pages.iter().enumerate() {
        let begin = |heading: Option<usize>| {
            let own = heading.map(|at| blocks[at].text());
            let heading_words = words(own.as_deref().unwrap_or(page_title));
            let title = own.map_or(page_title.to_string(), |own| format!("{page_title}: {own}"));
            HelpPassage { page, heading, title, heading_words, page_words: words(page_title), lines: Vec::new() }
        };
        let mut passage = begin(None);
        for (at, block) in blocks.iter().enumerate() {
            match block {
                Block::Heading(..) => passages.push(std::mem::replace(&mut passage, begin(Some(at)))),
                _ => passage.lines.extend(lines(block).into_iter().map(|line| (line.clone(), words(&line)))),
            }
        }
        passages.push(passage);
    }
    passages
}

/// A word is found while it is still being typed, and a plural finds its singular.
fn has(words: &[String], wanted: &str) -> bool {
    words.iter().any(|word| word.starts_with(wanted) || wanted.strip_suffix('s') == Some(word))
}

/// The best come first: those with the words in their heading, and then those with the words close together.
pub fn find(passages: &[HelpPassage], typed: &str) -> Vec<HelpMatch> {
    let mut wanted = words(typed);
    if wanted.iter().any(|word| !is_filler(word)) {
        wanted.retain(|word| !is_filler(word));
    }
    let count = |words: &[String]| wanted.iter().filter(|wanted| has(words, wanted)).count();
    let judge = |passage: &HelpPassage| {
        let in_lines = passage.lines.iter().map(|(_, words)| words);
        let all_words = in_lines.chain([&passage.heading_words, &passage.page_words]);
        wanted.iter().all(|wanted| all_words.clone().any(|words| has(words, wanted))).then_some(())?;
        let best = passage.lines.iter().rev().max_by_key(|(_, words)| count(words));
        let (line, together) = best.map_or(("", 0), |(line, words)| (line.as_str(), count(words)));
        let is_named = passage.heading_words.iter().filter(|word| !is_filler(word)).eq(&wanted);
        // A definition is read from its first word.
        let excerpt = match passage.lines.first().filter(|_| is_named) {
            Some((first, _)) => excerpt(first, &[]),
            None => excerpt(line, &wanted),
        };
        let merit = (is_named, count(&passage.heading_words), together + count(&passage.page_words));
        let HelpPassage { page, heading, .. } = *passage;
        Some((merit, HelpMatch { page, heading, title: passage.title.clone(), excerpt }))
    };
    let mut found: Vec<_> = passages.iter().filter(|_| !wanted.is_empty()).filter_map(judge).collect();
    found.sort_by_key(|(merit, _)| std::cmp::Reverse(*merit));
    found.into_iter().map(|(_, found)| found).collect()
}

/// From the first sentence that has a wanted word.
fn excerpt(line: &str, wanted: &[String]) -> String {
    let sentences: Vec<&str> = line.split_inclusive(". ").collect();
    let first = sentences.iter().position(|sentence| wanted.iter().any(|wanted| has(&words(sentence), wanted)));
    let text = sentences[first.unwrap_or(0)..].concat();
    match text.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => format!("{}…", text[..end].rsplit_once(' ').map_or(&text[..end], |(whole, _)| whole)),
        None => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_found_in_any_order_and_case_and_headings_come_first() {
        let page = |title, markdown| HelpPage { title, blocks: crate::lesson::blocks(markdown) };
        let passages = passages(&[
            page("Saves", "Work is kept. Print a copy.\n## Places\n| Key | Use |\n|-|-|\n| Ctrl+P | Print an ace |"),
            page("Paper", "## Print a handout\nPress it."),
        ]);
        let titles = |typed| find(&passages, typed).into_iter().map(|found| found.title).collect::<Vec<_>>();
        assert_eq!(titles("why did I not get a copy"), ["Saves"]);
        assert_eq!(titles("how do I PRIN"), ["Paper: Print a handout", "Saves", "Saves: Places"]);
        assert_eq!(titles("aces ctrl"), ["Saves: Places"]);
        for nothing in ["lace", "print zebra", "", " + "] {
            assert_eq!(titles(nothing), [""; 0]);
        }
        let found = &find(&passages, "copy")[0];
        assert_eq!((found.page, found.heading, found.excerpt.as_str()), (0, None, "Print a copy."));
    }
}
