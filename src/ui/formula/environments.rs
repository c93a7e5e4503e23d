//! `\begin` and `\end`. Macros can spell an environment's name and its arguments, so these are checked as they are read.

use ratex_parser::macro_expander::{FnMacroHandler, MacroExpander};
use ratex_parser::{ParseError, ParseResult};

use super::tokens::{self, Tokens, argument, braced, expansion, lexed, named, primitive, spelt, word};

const MOST_COLUMNS: usize = 99;

pub const COMMANDS: [(&str, FnMacroHandler); 3] = [(r"\begin", begin), (r"\end", end), (r"\@textCases", text_cases)];

/// Where `\newenvironment` keeps its two parts.
pub fn macro_names(environment: &str) -> [String; 2] {
    ["begin", "end"].map(|part| format!(r"\{part} {environment}"))
}

fn begin(input: &mut MacroExpander) -> ParseResult<Tokens> {
    let start = input.future().clone();
    let name = word(input)?;
    let [opening, _] = macro_names(&name);
    if input.get_macro(&opening).is_some() {
        return Ok(vec![named(&opening)]);
    }
    if !ratex_parser::environments::ENVIRONMENTS.contains_key(&*name) {
        return Err(ParseError::new(format!("Baize does not know the environment {name}"), Some(&start)));
    }
    let mut pieces = vec![vec![primitive(r"\begin")], braced(lexed(&name))];
    // `[t]` only says which row sits on the baseline. Any other bracket begins the first row.
    let mut bracket = Tokens::new();
    if matches!(&*name, "aligned" | "alignedat" | "gathered" | "array" | "darray") && tokens::takes(input, "[") {
        bracket = vec![named("["), input.pop_token()];
        if matches!(&*bracket[1].text, "t" | "b" | "c") && tokens::takes(input, "]") {
            bracket.clear();
        }
    }
    input.push_tokens(tokens::backwards(bracket));
    if name.contains("alignat") || name == "alignedat" {
        // ratex makes as many columns as are asked for, before it looks at any limit.
        let pairs = word(input)?;
        if !pairs.parse().is_ok_and(|pairs: usize| pairs <= MOST_COLUMNS) {
            return Err(ParseError::new(format!("It may have at most {MOST_COLUMNS} pairs of columns"), Some(&start)));
        }
        pieces.push(braced(lexed(&pairs)));
    } else if matches!(&*name, "array" | "darray") {
        let description = argument(input)?;
        let description = tokens::expanded(input, description)?;
        let mut letters = columns(&description, true).map_err(|why| ParseError::new(why, Some(&start)))?;
        // In MathJax a row may have more cells than were described.
        let last = letters.chars().rfind(char::is_ascii_alphabetic).unwrap_or('c');
        letters.extend([last; 30]);
        pieces.push(braced(lexed(&letters)));
    } else if name == "prooftree" {
        pieces.extend([proof_steps(input)?, vec![named(r"\end")]]);
    }
    expansion(pieces)
}

/// ratex reads each step as mathematics, and MathJax as text with mathematics in dollars.
fn proof_steps(input: &mut MacroExpander) -> ParseResult<Tokens> {
    let mut steps = Tokens::new();
    while !tokens::takes(input, r"\end") {
        let is_group = input.future().text == "{";
        let step = argument(input)?;
        let has_dollars = step.iter().any(|token| token.text == "$");
        let step = if has_dollars { [lexed(r"\text"), braced(step)].concat() } else { step };
        steps.extend(if is_group { braced(step) } else { step });
    }
    Ok(steps)
}

/// In the few letters that ratex knows.
fn columns(description: &[ratex_lexer::Token], may_repeat: bool) -> Result<String, String> {
    let mut rest = description.iter().filter(|token| !token.is_space());
    let mut next = || {
        let (mut group, mut depth) = (Tokens::new(), 0);
        for token in rest.by_ref() {
            depth += i32::from(token.text == "{") - i32::from(token.text == "}");
            group.push(token.clone());
            if depth == 0 {
                return Some(if group.len() > 1 { group[1..group.len() - 1].to_vec() } else { group });
            }
        }
        None
    };
    let mut letters = String::new();
    while let Some(kind) = next() {
        match &*spelt(&kind) {
            letter @ ("l" | "c" | "r" | "|" | ":") => letters += letter,
            "p" | "m" | "b" if next().is_some() => letters += "l",
            "@" | "!" | ">" | "<" => {
                let insert = next().unwrap_or_default();
                let is_space = [r"\hskip", r"\hspace", r"\kern", r"\mskip", r"\mkern", r"\displaystyle", r"\ "];
                if insert.first().is_some_and(|first| !is_space.contains(&&*first.text))
                    || insert.iter().any(|token| matches!(&*token.text, "+" | "=" | "," | ":"))
                {
                    return Err("Baize cannot put signs between columns. Give them a column of their own".to_owned());
                }
            }
            "*" if may_repeat => {
                let count = next().and_then(|count| spelt(&count).parse().ok()).unwrap_or(1_usize);
                letters += &columns(&next().unwrap_or_default(), false)?.repeat(count.min(2 * MOST_COLUMNS));
            }
            // MathJax passes over any other letter.
            _ => {}
        }
        if letters.chars().filter(char::is_ascii_alphabetic).count() > MOST_COLUMNS || letters.len() > 1000 {
            return Err(format!("It may have at most {MOST_COLUMNS} columns"));
        }
    }
    Ok(letters)
}

fn end(input: &mut MacroExpander) -> ParseResult<Tokens> {
    let name = word(input)?;
    let [_, closing] = macro_names(&name);
    if input.get_macro(&closing).is_some() {
        return Ok(vec![named(&closing)]);
    }
    // ratex drops the whole of the last row if its last cell is empty, so it is given an empty row to drop.
    let has_rows = !matches!(&*name, "CD" | "prooftree" | "equation" | "equation*");
    expansion([lexed(if has_rows { r"\\" } else { "" }), vec![primitive(r"\end")], braced(lexed(&name))])
}

/// The rows of `\cases`, whose second column is text.
fn text_cases(input: &mut MacroExpander) -> ParseResult<Tokens> {
    let (mut rows, mut condition, mut depth) = (Tokens::new(), None::<Tokens>, 0);
    let as_text = |condition: Tokens| {
        let is_word = |token: &ratex_lexer::Token| !token.is_space();
        let (first, last) = (condition.iter().position(is_word), condition.iter().rposition(is_word));
        let words = first.zip(last).map_or(&[][..], |(first, last)| &condition[first..=last]);
        let is_marked = words.first().is_some_and(|first| matches!(&*first.text, r"\text" | r"\mbox"));
        if is_marked { words.to_vec() } else { [lexed(r"\text"), braced(words.to_vec())].concat() }
    };
    for token in argument(input)? {
        depth += i32::from(token.text == "{") - i32::from(token.text == "}");
        if depth == 0 && matches!(&*token.text, r"\\" | r"\cr") {
            rows.extend(condition.take().map(as_text).unwrap_or_default());
        }
        let is_tab = depth == 0 && token.text == "&";
        condition.as_mut().unwrap_or(&mut rows).push(token);
        if is_tab {
            condition.get_or_insert_default();
        }
    }
    expansion([rows, condition.map(as_text).unwrap_or_default()])
}
