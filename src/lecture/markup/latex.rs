//! Where a formula ends, and whether the signs that begin it begin a formula at all.

use super::parser::pattern;

/// The bytes of a formula that are inside its signs, and how many it takes with them.
pub struct FormulaExtent {
    pub inside: std::ops::Range<usize>,
    pub length: usize,
}

/// The text that follows `opening`, as far as `closing`.
fn up_to(text: &str, opening: &str, closing: &str) -> Option<FormulaExtent> {
    let mut at = opening.len();
    while let Some(rest) = text.get(at..).filter(|rest| !rest.is_empty()) {
        if rest.starts_with(closing) {
            return Some(FormulaExtent { inside: opening.len()..at, length: at + closing.len() });
        }
        // Stopping here also keeps a text of nothing but openings from taking long.
        if rest.starts_with(opening) {
            return None;
        }
        at += rest.chars().take(if rest.starts_with('\\') { 2 } else { 1 }).map(char::len_utf8).sum::<usize>();
    }
    None
}

fn has_empty_line(latex: &str) -> bool {
    pattern!(r"\n[ \t>]*\n").is_match(latex)
}

fn has_slide_break(latex: &str) -> bool {
    pattern!(r"\n[ \t]*\n-{3,}[ \t]*\n|\n-{3,}[ \t]*\n[ \t]*\n").is_match(latex)
}

/// A command, a power, an index or a relation, which ordinary words do not have.
fn has_signs(latex: &str) -> bool {
    pattern!(r"\\[a-zA-Z]|(?:^|[^\\])[\^_=+<>]").is_match(latex)
}

/// `$$…$$`. Only one that begins a line may have an empty line in it.
pub fn in_two_dollars(text: &str, begins_line: bool) -> Option<FormulaExtent> {
    up_to(text, "$$", "$$").filter(|found| {
        let latex = &text[found.inside.clone()];
        !has_slide_break(latex) && (begins_line || !has_empty_line(latex))
    })
}

/// `$…$`. As in Marp, “$5 or $6” is about money.
pub fn in_dollars(text: &str) -> Option<FormulaExtent> {
    let first = up_to(text, "$", "$")?;
    // Words in a formula may hold a formula of their own, in braces.
    let is_balanced = |end: usize| {
        let count =
            |brace: &str| text[..end].matches(brace).count() - text[..end].matches(&format!("\\{brace}")).count();
        count("{") <= count("}")
    };
    let next = |&end: &usize| Some(end + up_to(&text[end..], "$", "$")?.inside.end);
    let ends = std::iter::successors(Some(first.inside.end), next).take(7);
    let end = ends.take_while(|&end| !text[..end].contains('\n')).find(|&end| is_balanced(end));
    let end = end.unwrap_or(first.inside.end);
    let latex = &text[1..end];
    let leaves_paragraph = pattern!(r"\n[ \t>]*(?:\n|[-*+#]+[ \t]|[0-9]+[.)][ \t]|[|<]|---|```)").is_match(latex);
    let is_plain = !latex.starts_with([' ', '\t'])
        && !latex.ends_with([' ', '\t'])
        && !text[end + 1..].starts_with(|c: char| c.is_ascii_digit());
    let is_surely_latex = !latex.contains('\n') && pattern!(r"\\[a-zA-Z]|[\^_]\{|\^[0-9]").is_match(latex);
    (!leaves_paragraph && (is_plain || is_surely_latex)).then_some(FormulaExtent { inside: 1..end, length: end + 1 })
}

/// `\(…\)`, unless these are Markdown's way to write plain brackets round words.
pub fn in_round_brackets(text: &str) -> Option<FormulaExtent> {
    up_to(text, r"\(", r"\)").filter(|found| {
        let latex = &text[found.inside.clone()];
        !has_empty_line(latex) && (has_signs(latex) || !pattern!(r"[a-z]{4}|[^\x00-\x7F]{2}").is_match(latex))
    })
}

/// `\[…\]`, unless these are plain brackets, as in “\[1\]”.
pub fn in_square_brackets(text: &str) -> Option<FormulaExtent> {
    up_to(text, r"\[", r"\]").filter(|found| {
        let latex = &text[found.inside.clone()];
        let is_spaced = latex.starts_with(char::is_whitespace) && !latex.trim().is_empty();
        !has_slide_break(latex) && (has_signs(latex) || is_spaced)
    })
}

/// An environment such as `align`, written with no dollar signs. `opening` is its `\begin{…}`.
pub fn environment(text: &str, opening: &str) -> Option<FormulaExtent> {
    let length = up_to(text, opening, &opening.replacen("begin", "end", 1))?.length;
    (!has_slide_break(&text[..length])).then_some(FormulaExtent { inside: 0..length, length })
}

/// How many bytes there are up to the first of these letters that has all its braces closed, and with it.
pub fn through_braces(text: &str, last: char) -> Option<usize> {
    let (mut depth, mut letters) = (0, text.char_indices());
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' => _ = letters.next(),
            '{' => depth += 1,
            '}' => depth -= 1,
            _ => {}
        }
        if letter == last && depth <= 0 {
            return Some(at + 1);
        }
    }
    None
}
