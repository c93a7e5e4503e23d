//! Runs the Markdown parser, with a guard against tables that it would fill without end.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag};

/// Markdown fills short rows with empty cells, so a few bytes can make very many. Past this, a table is left as text.
const MOST_UNWRITTEN_CELLS: usize = 10_000;

/// A regular expression that is compiled once.
macro_rules! pattern {
    ($pattern:expr) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($pattern).expect("Baize's own patterns are valid"));
        &*PATTERN
    }};
}
pub(crate) use pattern;

/// Each with the bytes that it came from. `options` come on top of tables and boxes to tick.
pub fn events(markdown: &str, mut options: Options) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
    // A cell that is written takes a byte at the least.
    let cells = table_sizes(markdown)
        .iter()
        .map(|(columns, rows)| columns.saturating_mul(*rows))
        .fold(0, usize::saturating_add);
    options.set(Options::ENABLE_TABLES, cells <= markdown.len() + MOST_UNWRITTEN_CELLS);
    Parser::new_ext(markdown, options | Options::ENABLE_TASKLISTS).into_offset_iter()
}

/// In order.
pub fn code_ranges(markdown: &str) -> Vec<Range<usize>> {
    let is_code = |event: &Event| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)));
    events(markdown, Options::empty()).filter(|(event, _)| is_code(event)).map(|(_, at)| at).collect()
}

/// The columns and rows of each table, counted from its rule of dashes to the next blank line, without reading it.
pub fn table_sizes(markdown: &str) -> Vec<(usize, usize)> {
    let (mut sizes, mut open) = (Vec::new(), None);
    for line in markdown.lines().flat_map(|line| line.split('\r')) {
        let bare = line.trim_matches([' ', '\t', '>']);
        let is_rule = bare.contains('|') && bare.contains('-') && bare.chars().all(|c| "|-: \t".contains(c));
        let columns = if is_rule { bare.split('|').filter(|cell| cell.contains('-')).count() } else { 0 };
        match &mut open {
            _ if line.trim_matches([' ', '\t']).is_empty() => sizes.extend(open.take()),
            Some((widest, rows)) => (*widest, *rows) = (columns.max(*widest), *rows + 1),
            None => open = is_rule.then_some((columns, 1)),
        }
    }
    sizes.extend(open);
    sizes
}
