//! Gives ratex a formula, with its macros and with the commands that MathJax has and ratex lacks.

use std::sync::LazyLock;

use ratex_font::{get_math_symbol, get_text_symbol};
use ratex_lexer::Token;
use ratex_parser::macro_expander::{FnMacroHandler, MacroDefinition, MacroExpander};
use ratex_parser::{ParseError, ParseNode, ParseResult, Parser};

use super::tokens::{self, Tokens, argument, braced, expansion, lexed, macro_of, named};
use super::{colours, commands, environments};
use crate::lesson::{MacroMeaning, MacroRule, Macros};

/// It is added to the places of the formula's own tokens, to tell them from those that come out of a macro.
const SOURCE: usize = 1 << 24;

static MATHJAX: LazyLock<Macros> = LazyLock::new(|| {
    let mut macros = Macros::default();
    macros.learn(include_str!("mathjax.tex"));
    macros
});

/// Where a formula goes wrong, in bytes, and why.
pub struct FormulaFault(pub usize, pub String);

pub struct FormulaTree {
    pub nodes: Vec<ParseNode>,
    pub unknown_colour: Option<String>,
}

/// Where the definitions at its start end.
pub fn start_of_body(latex: &str) -> usize {
    let mut start = 0;
    for (place, _) in Macros::rules_in(latex) {
        if !latex[start..place.start].trim().is_empty() {
            break;
        }
        start = place.end;
    }
    start
}

pub fn parse(latex: &str) -> Result<FormulaTree, FormulaFault> {
    // ratex allows 1,000 expansions, so they are spent on scripts only where that is needed.
    match parse_with(latex, &[]) {
        Err(FormulaFault(_, why)) if why.starts_with("Got function") => parse_with(latex, &commands::SCRIPTS),
        parsed => parsed,
    }
    .map_err(|FormulaFault(at, why)| FormulaFault(at, plainly(why)))
}

fn parse_with(latex: &str, more: &[(&str, FnMacroHandler)]) -> Result<FormulaTree, FormulaFault> {
    let mut parser = Parser::new("");
    let input = &mut parser.gullet;
    let own: [(&str, FnMacroHandler); 3] =
        [(r"\@become", take_over), (r"\@optional", fill_in), (r"\@pattern", split_up)];
    for &(name, handler) in
        [&own, &commands::COMMANDS[..], &environments::COMMANDS, &colours::COMMANDS, more].concat().iter()
    {
        input.set_macro_global(name.to_owned(), MacroDefinition::Function(handler));
    }
    for name in lexed(latex).into_iter().map(|token| token.text).filter(|name| is_only_for_text(name)) {
        let as_text = [lexed(r"\text"), braced(vec![tokens::primitive(&name)])].concat();
        input.set_macro_global(name, macro_of(as_text, 0));
    }
    let mut serial = 0;
    with_macros(input, &MATHJAX.needed_by(latex), &mut serial);
    let source = with_macros(input, latex, &mut serial);
    input.push_tokens(tokens::backwards(source));
    match parser.parse() {
        Ok(nodes) => Ok(FormulaTree { nodes, unknown_colour: colours::unknown(&parser.gullet) }),
        Err(ParseError { message, loc }) => {
            let unread = std::iter::repeat_with(|| parser.gullet.pop_token());
            let unread = unread.take_while(|token| !token.is_eof() || token.loc.start > 0).map(|token| token.loc.start);
            let at = loc.map(|it| it.start).into_iter().chain(unread).find_map(|at| at.checked_sub(SOURCE));
            Err(FormulaFault(at.unwrap_or(latex.len()), message))
        }
    }
}

/// MathJax takes `\textdegree` and its like in mathematics too.
fn is_only_for_text(name: &str) -> bool {
    name.starts_with(r"\text") && get_text_symbol(name).is_some() && get_math_symbol(name).is_none()
}

fn plainly(why: String) -> String {
    if let Some(command) = why.strip_prefix("Undefined control sequence: ") {
        format!("Baize does not know the command {command}")
    } else if why.starts_with("Too many expansions") {
        "It uses too many macros, or a macro uses itself".to_owned()
    } else if why == "Expected 'EOF', got '&'" {
        r"An & needs an environment around it, such as \begin{aligned}".to_owned()
    } else if let Some(extra) = why.strip_prefix("Expected 'EOF', got ") {
        format!("{} cannot stand here", extra.trim_matches('\''))
    } else {
        why.replace("'EOF'", "the end of the formula")
    }
}

/// Teaches ratex the definitions in the text, and gives the tokens of the rest. ratex's own `\def` and `\newcommand`
/// end with their group, and know neither defaults nor patterns.
fn with_macros(input: &mut MacroExpander, latex: &str, serial: &mut usize) -> Tokens {
    let placed = |from: usize, to: usize| {
        let shifted = move |it: Token| Token::new(it.text, SOURCE + from + it.loc.start, SOURCE + from + it.loc.end);
        lexed(&latex[from..to]).into_iter().map(shifted)
    };
    let (mut source, mut from, mut leading) = (Tokens::new(), 0, Vec::new());
    for (place, rule) in Macros::rules_in(latex) {
        source.extend(placed(from, place.start).filter(|token| !token.is_space() || from > 0));
        from = place.end;
        let is_leading = source.iter().all(Token::is_space);
        for (name, definition) in translated(input, rule, serial) {
            if is_leading {
                leading.push((name, definition));
            } else {
                source.extend([named(r"\@become"), named(&name), aside(input, definition, serial)]);
            }
        }
    }
    // Until now `\let` has had to see what is built in.
    leading.into_iter().for_each(|(name, definition)| input.set_macro_global(name, definition));
    source.extend(placed(from, latex.len()));
    source
}

/// Keeps a macro under a name that nobody can type.
fn aside(input: &mut MacroExpander, definition: MacroDefinition, serial: &mut usize) -> Token {
    *serial += 1;
    let name = format!(r"\macro {serial}");
    input.set_macro_global(name.clone(), definition);
    named(&name)
}

fn translated(input: &mut MacroExpander, rule: MacroRule, serial: &mut usize) -> Vec<(String, MacroDefinition)> {
    let mut with_default = |input: &mut MacroExpander, plain, default: Option<String>| match default {
        Some(default) => {
            let call = vec![named(r"\@optional"), aside(input, plain, serial)];
            macro_of([call, braced(lexed(&default))].concat(), 0)
        }
        None => plain,
    };
    match rule.meaning {
        MacroMeaning::Command { pattern, default, body } => {
            let pattern: Tokens = lexed(&pattern).into_iter().filter(|token| !token.is_space()).collect();
            let count = pattern.iter().filter(|token| token.text == "#").count();
            let plain = macro_of(lexed(&body), count);
            let definition = if pattern.len() == 2 * count {
                with_default(input, plain, default)
            } else {
                macro_of([vec![named(r"\@pattern"), aside(input, plain, serial)], braced(pattern)].concat(), 0)
            };
            vec![(rule.name, definition)]
        }
        MacroMeaning::BuiltIn(other) => {
            let definition = input.get_macro(&other).cloned();
            vec![(rule.name, definition.unwrap_or_else(|| macro_of(vec![tokens::primitive(&other)], 0)))]
        }
        MacroMeaning::Environment { count, default, begin, end } => {
            let [opening, closing] = environments::macro_names(&rule.name);
            let begin = with_default(input, macro_of(lexed(&begin), count), default);
            vec![(opening, begin), (closing, macro_of(lexed(&end), 0))]
        }
        MacroMeaning::Colour { model, value } => colours::definition(&rule.name, &model, &value).into_iter().collect(),
    }
}

/// `\@become\name\other`, for a definition in the middle of a formula.
fn take_over(input: &mut MacroExpander) -> ParseResult<Tokens> {
    let [name, other] = [(); 2].map(|()| input.pop_token().text);
    if let Some(definition) = input.get_macro(&other).cloned() {
        input.set_macro_global(name, definition);
    }
    Ok(Vec::new())
}

/// `\@optional\macro{default}`
fn fill_in(input: &mut MacroExpander) -> ParseResult<Tokens> {
    let (plain, default) = (input.pop_token(), argument(input)?);
    expansion([vec![plain], braced(tokens::optional(input)?.unwrap_or(default))])
}

/// `\@pattern\macro{(#1,#2)}`
fn split_up(input: &mut MacroExpander) -> ParseResult<Tokens> {
    let (plain, pattern) = (input.pop_token(), argument(input)?);
    let mut parts = pattern.split(|token| token.text == "#");
    if let Some(missing) = parts.next().unwrap_or_default().iter().find(|it| !tokens::takes(input, &it.text)) {
        return Err(ParseError::msg(format!("{} is missing", missing.text)));
    }
    let mut pieces = vec![vec![plain]];
    for part in parts {
        let end = part.get(1..).unwrap_or_default();
        pieces.push(braced(if end.is_empty() { argument(input)? } else { tokens::until(input, end)? }));
    }
    expansion(pieces)
}
