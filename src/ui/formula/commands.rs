//! The commands of MathJax that a definition in `mathjax.tex` cannot express.

use ratex_parser::functions::FUNCTIONS;
use ratex_parser::macro_expander::{FnMacroHandler, MacroExpander};
use ratex_parser::{ParseError, ParseResult};

use super::tokens::{
    Tokens, argument, braced, expansion, lexed, named, optional, primitive, spelt, takes, until, word,
};

pub const COMMANDS: [(&str, FnMacroHandler); 9] = [
    ("’", |_| Ok(lexed("'"))),
    ("′", |_| Ok(lexed("'"))),
    ("″", |_| Ok(lexed("''"))),
    (r"\@paired", paired),
    (r"\enclose", enclose),
    (r"\raise", |input| shifted(input, false)),
    (r"\lower", |input| shifted(input, true)),
    (r"\eqref", reference),
    (r"\ref", reference),
];

/// MathJax takes `v_\ddot{u}` for `v_{\ddot{u}}`.
pub const SCRIPTS: [(&str, FnMacroHandler); 3] = [
    ("_", |input| expansion([vec![primitive("_")], whole_command(input)?])),
    ("^", |input| expansion([vec![primitive("^")], whole_command(input)?])),
    (r"\sqrt", |input| expansion([vec![primitive(r"\sqrt")], whole_command(input)?])),
];

/// The next command in braces, with its arguments. Anything else is left to be read.
fn whole_command(input: &mut MacroExpander) -> ParseResult<Tokens> {
    // A mark, so that a row of scripts does not become calls within calls.
    const IS_LOOKING: &str = r"\looking ahead";
    if input.get_macro(IS_LOOKING).is_some() {
        return Ok(Vec::new());
    }
    input.consume_spaces();
    input.begin_group();
    input.set_text_macro(IS_LOOKING, "");
    let mut command = input.expand_next_token()?;
    // Some macros begin with this, which sets nothing.
    while command.text == r"\relax" {
        command = input.expand_next_token()?;
    }
    input.end_group();
    let Some(function) = FUNCTIONS.get(&*command.text) else { return Ok(vec![command]) };
    let mut whole = vec![command];
    if function.num_optional_args > 0
        && let Some(option) = optional(input)?
    {
        whole.extend([vec![named("[")], option, vec![named("]")]].concat());
    }
    if whole[0].text == r"\left" {
        whole.extend([until(input, &[named(r"\right")])?, vec![named(r"\right")], argument(input)?].concat());
    } else {
        for _ in 0..function.num_args {
            whole.extend(braced(argument(input)?));
        }
    }
    Ok(braced(whole))
}

/// What `\DeclarePairedDelimiter` makes. A star stretches the pair, and `[\big]` gives its size.
fn paired(input: &mut MacroExpander) -> ParseResult<Tokens> {
    let (left, right) = (argument(input)?, argument(input)?);
    let [before, after] = if takes(input, "*") {
        [r"\left", r"\right"].map(lexed)
    } else {
        let size = optional(input)?.filter(|size| !size.is_empty());
        ["l", "r"].map(|side| size.as_ref().map_or_else(Vec::new, |size| lexed(&(spelt(size) + side))))
    };
    expansion([before, left, argument(input)?, after, right])
}

fn enclose(input: &mut MacroExpander) -> ParseResult<Tokens> {
    let notations = word(input)?;
    if takes(input, "[") {
        return Err(ParseError::msg(r"Baize cannot set \enclose with options. Use \color"));
    }
    let mut whole = argument(input)?;
    for notation in notations.split([' ', ',']).filter(|it| !it.is_empty()).take(10) {
        let (before, after) = match notation {
            "box" | "roundedbox" => (r"\boxed{", "}"),
            "circle" => (r"\text{\textcircled{$\scriptstyle ", "$}}"),
            "updiagonalstrike" => (r"\cancel{", "}"),
            "downdiagonalstrike" => (r"\bcancel{", "}"),
            "horizontalstrike" => (r"\sout{", "}"),
            "top" => (r"\overline{", "}"),
            "bottom" => (r"\underline{", "}"),
            "actuarial" => (r"\angl{$", "$}"),
            "longdiv" => (r"\overline{\smash{\big)}\,", "}"),
            "radical" => (r"\sqrt{", "}"),
            "phasorangle" => (r"\phase{", "}"),
            _ => return Err(ParseError::msg(format!(r"Baize cannot set \enclose{{{notation}}}"))),
        };
        whole = [lexed(before), whole, lexed(after)].concat();
    }
    expansion([whole])
}

/// `\raise 2pt {x}`
fn shifted(input: &mut MacroExpander, is_down: bool) -> ParseResult<Tokens> {
    let mut length = String::new();
    while length.bytes().filter(u8::is_ascii_alphabetic).count() < 2 {
        length += &word(input)?;
        if length.len() > 20 || length.is_empty() {
            return Err(ParseError::msg("A length is missing, such as 2pt"));
        }
    }
    let sign = if is_down != length.starts_with('-') { "-" } else { "" };
    let raise = lexed(&format!(r"\raisebox{{{sign}{}}}", length.trim_start_matches(['-', '+'])));
    let mut content = argument(input)?;
    if matches!(&*spelt(&content), r"\hbox" | r"\mbox" | r"\text") {
        content.extend(braced(argument(input)?));
    }
    expansion([raise, lexed("{$"), content, lexed("$}")])
}

/// Marp shows “(???)”, since it numbers no equations either.
fn reference(_: &mut MacroExpander) -> ParseResult<Tokens> {
    Err(ParseError::msg(r"Baize does not number equations. Give the equation a \tag, and write its number here"))
}
