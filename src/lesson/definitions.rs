//! Finds the definitions in LaTeX: `\def`, `\newcommand` and their like.

use std::fmt;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct MacroRule {
    /// A command's has its backslash.
    pub name: String,
    pub meaning: MacroMeaning,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MacroMeaning {
    /// The `pattern` is as in `\def`, such as `#1#2` or `(#1,#2)`. With a `default`, `#1` may be left out.
    Command {
        pattern: String,
        default: Option<String>,
        body: String,
    },
    /// What this command or sign means before anybody defines it.
    BuiltIn(String),
    Environment {
        count: usize,
        default: Option<String>,
        begin: String,
        end: String,
    },
    Colour {
        model: String,
        value: String,
    },
}

/// How a rule depends on those before it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum MacroManner {
    Outright,
    /// `\providecommand`
    UnlessDefined,
    /// `\let` and `\edef`
    AsThingsStand,
}

/// As LaTeX that means the same whatever was defined before it.
impl fmt::Display for MacroRule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = &self.name;
        let bracketed = |default: &Option<String>| default.as_ref().map_or(String::new(), |it| format!("[{{{it}}}]"));
        match &self.meaning {
            MacroMeaning::Command { pattern, default: None, body } => write!(f, r"\def{name} {pattern}{{{body}}}"),
            MacroMeaning::Command { pattern, default, body } => {
                write!(f, r"\newcommand{{{name}}}[{}]{}{{{body}}}", pattern.matches('#').count(), bracketed(default))
            }
            MacroMeaning::BuiltIn(other) => write!(f, r"\let{name}=\primitive{{{other}}}"),
            MacroMeaning::Environment { count, default, begin, end } => {
                write!(f, r"\newenvironment{{{name}}}[{count}]{}{{{begin}}}{{{end}}}", bracketed(default))
            }
            MacroMeaning::Colour { model, value } => write!(f, r"\definecolor{{{name}}}{{{model}}}{{{value}}}"),
        }
    }
}

/// What is left of some LaTeX. It gives a command, a comment or one sign at a time.
#[derive(Clone)]
pub(super) struct TexTokens<'a>(pub &'a str);

impl<'a> Iterator for TexTokens<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let first = self.0.chars().next()?;
        let after = &self.0[first.len_utf8()..];
        let more = match first {
            '%' => after.find('\n').map_or(after.len(), |end| end + 1),
            '\\' => match after.find(|c: char| !c.is_ascii_alphabetic() && c != '@').unwrap_or(after.len()) {
                0 => after.chars().next().map_or(0, char::len_utf8),
                letters => letters,
            },
            _ => 0,
        };
        let token;
        (token, self.0) = self.0.split_at(first.len_utf8() + more);
        Some(token)
    }
}

impl<'a> TexTokens<'a> {
    fn significant(&mut self) -> Option<&'a str> {
        self.find(|token| !token.starts_with('%') && !token.trim().is_empty())
    }

    fn takes(&mut self, wanted: &str) -> bool {
        let mut ahead = self.clone();
        let is_next = ahead.significant() == Some(wanted);
        if is_next {
            *self = ahead;
        }
        is_next
    }

    /// As far as an `end` that is outside all braces.
    fn until(&mut self, end: &str) -> Option<&'a str> {
        let (start, mut depth) = (self.0, 0_usize);
        loop {
            match self.next()? {
                token if token == end && depth == 0 => return Some(&start[..start.len() - self.0.len() - end.len()]),
                "{" => depth += 1,
                "}" => depth = depth.checked_sub(1)?,
                _ => {}
            }
        }
    }

    pub fn argument(&mut self) -> Option<&'a str> {
        match self.significant()? {
            "{" => self.until("}"),
            "}" => None,
            token => Some(token),
        }
    }

    fn command(&mut self) -> Option<String> {
        let name = self.argument()?.trim();
        // MathJax lets the backslash be left out.
        let name = if name.starts_with('\\') { name.to_owned() } else { format!("\\{name}") };
        (name.len() > 1 && TexTokens(&name).count() == 1).then_some(name)
    }

    /// The `[2][default]` of `\newcommand`.
    fn parameters(&mut self) -> Option<(usize, Option<String>)> {
        if !self.takes("[") {
            return Some((0, None));
        }
        let count = self.until("]")?.trim().parse().ok().filter(|&count| count < 10)?;
        let default = if self.takes("[") { Some(self.until("]")?) } else { None };
        let unbraced = |text: &str| {
            let mut tokens = TexTokens(text);
            tokens.argument().filter(|_| text.starts_with('{') && tokens.0.is_empty()).unwrap_or(text).to_owned()
        };
        Some((count, default.filter(|_| count > 0).map(unbraced)))
    }

    /// What follows a `word` for which `is_defining` holds.
    fn definition(&mut self, mut word: &'a str) -> Option<(MacroRule, MacroManner)> {
        while matches!(word, r"\global" | r"\long") {
            word = self.significant()?;
        }
        let mut manner = match word {
            r"\providecommand" => MacroManner::UnlessDefined,
            r"\let" | r"\edef" | r"\xdef" => MacroManner::AsThingsStand,
            _ => MacroManner::Outright,
        };
        let star = if self.takes("*") { "*" } else { "" };
        let plain = |body: String| MacroMeaning::Command { pattern: String::new(), default: None, body };
        let (name, meaning) = match word {
            r"\def" | r"\gdef" | r"\edef" | r"\xdef" => {
                let name = self.command()?;
                let pattern = self.until("{")?.trim_start().to_owned();
                (name, MacroMeaning::Command { pattern, default: None, body: self.until("}")?.to_owned() })
            }
            r"\let" => {
                let name = self.command()?;
                self.takes("=");
                if self.takes(r"\primitive") {
                    manner = MacroManner::Outright;
                }
                (name, MacroMeaning::BuiltIn(self.argument().filter(|it| TexTokens(it).count() == 1)?.to_owned()))
            }
            r"\newcommand" | r"\renewcommand" | r"\providecommand" => {
                let (name, (count, default)) = (self.command()?, self.parameters()?);
                let pattern = (1..=count).map(|number| format!("#{number}")).collect();
                (name, MacroMeaning::Command { pattern, default, body: self.argument()?.to_owned() })
            }
            r"\DeclareMathOperator" => {
                (self.command()?, plain(format!(r"\operatorname{star}{{{}}}", self.argument()?)))
            }
            r"\DeclarePairedDelimiter" | r"\DeclarePairedDelimiters" => {
                (self.command()?, plain(format!(r"\@paired{{{}}}{{{}}}", self.argument()?, self.argument()?)))
            }
            r"\newenvironment" | r"\renewenvironment" => {
                let (name, (count, default)) = (self.argument()?.trim().to_owned(), self.parameters()?);
                let (begin, end) = (self.argument()?.to_owned(), self.argument()?.to_owned());
                (name, MacroMeaning::Environment { count, default, begin, end })
            }
            r"\definecolor" => {
                let [name, model, value] = [(); 3].map(|()| self.argument().map(|it| it.trim().to_owned()));
                (name?, MacroMeaning::Colour { model: model?, value: value? })
            }
            _ => return None,
        };
        Some((MacroRule { name, meaning }, manner))
    }
}

fn is_defining(word: &str) -> bool {
    let words = "global long def gdef edef xdef let newcommand renewcommand providecommand DeclareMathOperator \
        DeclarePairedDelimiter DeclarePairedDelimiters newenvironment renewenvironment definecolor";
    word.strip_prefix('\\').is_some_and(|word| words.split(' ').any(|it| it == word))
}

/// Each with its place. A broken one stays in the text, to be named as a mistake, and so does all that follows it.
pub(super) fn definitions(latex: &str) -> impl Iterator<Item = (Range<usize>, MacroRule, MacroManner)> {
    let mut tokens = TexTokens(latex);
    std::iter::from_fn(move || {
        let word = tokens.find(|word| is_defining(word))?;
        let start = latex.len() - tokens.0.len() - word.len();
        let (rule, manner) = tokens.definition(word)?;
        Some((start..latex.len() - tokens.0.len(), rule, manner))
    })
}
