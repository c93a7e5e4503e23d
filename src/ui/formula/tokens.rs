//! Tools for the commands that are written in Rust. ratex keeps tokens last first, and here they are in reading order.

use ratex_lexer::{Lexer, Token};
use ratex_parser::macro_expander::{MacroDefinition, MacroExpander};
use ratex_parser::{ParseError, ParseResult};

pub type Tokens = Vec<Token>;

pub fn lexed(latex: &str) -> Tokens {
    Lexer::new(latex).collect()
}

pub fn spelt(tokens: &[Token]) -> String {
    tokens.iter().map(|token| &*token.text).collect()
}

pub fn backwards(mut tokens: Tokens) -> Tokens {
    tokens.reverse();
    tokens
}

pub fn named(name: &str) -> Token {
    Token::new(name, 0, 0)
}

/// The command that ratex has, and not the macro that has taken its name.
pub fn primitive(name: &str) -> Token {
    Token { noexpand: true, ..named(name) }
}

pub fn braced(tokens: Tokens) -> Tokens {
    [vec![named("{")], tokens, vec![named("}")]].concat()
}

/// What a command hands back to ratex.
pub fn expansion(pieces: impl IntoIterator<Item = Tokens>) -> ParseResult<Tokens> {
    Ok(backwards(pieces.into_iter().flatten().collect()))
}

pub fn macro_of(tokens: Tokens, num_args: usize) -> MacroDefinition {
    MacroDefinition::Tokens { tokens: backwards(tokens), num_args }
}

pub fn argument(input: &mut MacroExpander) -> ParseResult<Tokens> {
    Ok(backwards(input.consume_arg(None)?.tokens))
}

pub fn expanded(input: &mut MacroExpander, tokens: Tokens) -> ParseResult<Tokens> {
    input.expand_tokens(backwards(tokens)).map(backwards)
}

/// An argument that is a name or a number. Macros can spell it.
pub fn word(input: &mut MacroExpander) -> ParseResult<String> {
    let tokens = argument(input)?;
    Ok(spelt(&expanded(input, tokens)?).trim().to_owned())
}

pub fn takes(input: &mut MacroExpander, wanted: &str) -> bool {
    input.consume_spaces();
    let is_next = input.future().text == wanted;
    if is_next {
        input.pop_token();
    }
    is_next
}

/// As far as an `end` that is outside all braces.
pub fn until(input: &mut MacroExpander, end: &[Token]) -> ParseResult<Tokens> {
    let (mut tokens, mut depth) = (Tokens::new(), 0);
    loop {
        let token = input.pop_token();
        depth += i32::from(token.text == "{") - i32::from(token.text == "}");
        if token.is_eof() || depth < 0 {
            return Err(ParseError::new(format!("{} is missing", spelt(end)), Some(&token)));
        }
        tokens.push(token);
        let start = tokens.len().saturating_sub(end.len());
        if depth == 0 && tokens[start..].iter().map(|it| &it.text).eq(end.iter().map(|it| &it.text)) {
            tokens.truncate(start);
            return Ok(tokens);
        }
    }
}

/// An argument in square brackets.
pub fn optional(input: &mut MacroExpander) -> ParseResult<Option<Tokens>> {
    takes(input, "[").then(|| until(input, &[named("]")])).transpose()
}
