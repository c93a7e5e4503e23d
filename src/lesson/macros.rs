//! The macros of a lecture. What one formula defines lasts for all the formulas after it, as in MathJax.

use std::collections::BTreeMap;
use std::ops::Range;

use super::definitions::{MacroManner, MacroMeaning, MacroRule, TexTokens, definitions};

/// `\edef` can double a macro each time that it is used.
const LONGEST_EXPANDED: usize = 10_000;
/// In bytes. A few letters of `\let` or `\edef` can copy a long macro.
const MOST_COPIED: usize = 2_000_000;
/// In bytes. A formula that is given more is refused anyway.
const MOST_NEEDED: usize = 50_000;

/// A colour and an environment may have the same name.
#[derive(Clone, Default)]
pub struct Macros {
    rules: BTreeMap<String, MacroRule>,
    colours: BTreeMap<String, MacroRule>,
    copied: usize,
}

impl Macros {
    /// Takes in every definition in the text. A later one replaces an earlier one.
    pub fn learn(&mut self, latex: &str) {
        self.take_in(latex);
    }

    /// Each definition in the text, with its place and the rule that holds from there on.
    pub fn rules_in(latex: &str) -> Vec<(Range<usize>, MacroRule)> {
        Self::default().take_in(latex)
    }

    fn take_in(&mut self, latex: &str) -> Vec<(Range<usize>, MacroRule)> {
        let take = |(place, mut rule, manner): (_, MacroRule, _)| {
            rule.meaning = match manner {
                MacroManner::Outright => rule.meaning,
                // No formula can use it, and the mistake says why.
                _ if self.copied > MOST_COPIED => MacroMeaning::BuiltIn(r"\tooManyMacros".to_owned()),
                MacroManner::UnlessDefined => self.meaning(&rule.name).cloned().unwrap_or(rule.meaning),
                MacroManner::AsThingsStand => self.as_things_stand(rule.meaning),
            };
            if manner != MacroManner::Outright {
                self.copied += rule.to_string().len();
            }
            let is_colour = matches!(rule.meaning, MacroMeaning::Colour { .. });
            if is_colour { &mut self.colours } else { &mut self.rules }.insert(rule.name.clone(), rule.clone());
            (place, rule)
        };
        definitions(latex).map(take).collect()
    }

    fn meaning(&self, name: &str) -> Option<&MacroMeaning> {
        self.rules.get(name).filter(|_| name.starts_with('\\')).map(|rule| &rule.meaning)
    }

    fn as_things_stand(&self, meaning: MacroMeaning) -> MacroMeaning {
        match meaning {
            MacroMeaning::BuiltIn(ref other) => self.meaning(other).cloned().unwrap_or(meaning),
            MacroMeaning::Command { pattern, default, body } => {
                let mut expanded = String::new();
                for token in TexTokens(&body) {
                    match self.meaning(token) {
                        Some(MacroMeaning::Command { pattern, body, .. })
                            if pattern.is_empty() && expanded.len() + body.len() < LONGEST_EXPANDED =>
                        {
                            // An empty comment keeps a command apart from a letter after it, and adds no space.
                            expanded.extend(["%\n", body, "%\n"]);
                        }
                        _ => expanded += token,
                    }
                }
                MacroMeaning::Command { pattern, default, body: expanded }
            }
            other => other,
        }
    }

    /// The definitions that the text uses, directly or through others. Ask this before you `learn` the same text.
    pub fn needed_by(&self, latex: &str) -> String {
        let (mut needed, mut unread, mut length) = (BTreeMap::new(), vec![latex], 0);
        while let Some(text) = unread.pop() {
            let commands = TexTokens(text).filter(|token| token.starts_with('\\'));
            // A name may reach `\begin` or `\color` as the argument of a macro.
            let names = text.split(['{', '}', '[', ']', ',', ':', ';', '!']).flat_map(|it| [it.trim(), last_word(it)]);
            let found = commands.chain(names).flat_map(|name| [(0, self.rules.get(name)), (1, self.colours.get(name))]);
            for (kind, rule) in found.filter_map(|(kind, rule)| Some((kind, rule?))) {
                if length < MOST_NEEDED && needed.insert((kind, &rule.name), rule).is_none() {
                    length += rule.to_string().len();
                    match &rule.meaning {
                        MacroMeaning::Command { default, body, .. } => {
                            unread.extend(default.iter().chain([body]).map(String::as_str));
                        }
                        MacroMeaning::Environment { default, begin, end, .. } => {
                            unread.extend(default.iter().chain([begin, end]).map(String::as_str));
                        }
                        MacroMeaning::BuiltIn(_) | MacroMeaning::Colour { .. } => {}
                    }
                }
            }
        }
        needed.values().map(ToString::to_string).collect()
    }

    /// The rest of the text, without its comments either.
    pub fn without_definitions(latex: &str) -> String {
        let (mut pieces, mut from) = (Vec::new(), 0);
        for (place, ..) in definitions(latex) {
            pieces.push(&latex[from..place.start]);
            from = place.end;
        }
        pieces.push(&latex[from..]);
        let mut rest = String::new();
        let mut is_after_word = false;
        for token in pieces.into_iter().flat_map(TexTokens).filter(|token| !token.starts_with('%')) {
            if is_after_word && token.starts_with(|c: char| c.is_ascii_alphabetic()) {
                rest.push(' ');
            }
            is_after_word = token.starts_with('\\') && token.ends_with(|c: char| c.is_ascii_alphabetic());
            rest += token;
        }
        rest
    }
}

fn last_word(text: &str) -> &str {
    text.split_whitespace().next_back().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn knowing(latex: &str) -> Macros {
        let mut macros = Macros::default();
        macros.learn(latex);
        macros
    }

    #[test]
    fn a_formula_is_given_only_the_definitions_that_it_uses() {
        let macros = knowing(
            r"\def\a{1} \gdef\b#1{\a+#1} x \newcommand*{\c}[2][\d]{#1^#2} \newcommand\d{]} \renewcommand{\a}{2}
            \providecommand{\a}{3} \DeclareMathOperator*{\sgn}{sgn} % \def\b{never}
            \definecolor{sea}{RGB}{0,90,200} \newenvironment{pair}{\color{sea}(}{)}",
        );
        assert_eq!(macros.needed_by(r"\alpha + \beta"), "");
        assert_eq!(macros.needed_by(r"\b{x}"), r"\def\a {2}\def\b #1{\a+#1}");
        assert_eq!(macros.needed_by(r"\c2"), r"\newcommand{\c}[2][{\d}]{#1^#2}\def\d {]}");
        assert_eq!(macros.needed_by(r"\sgn x"), r"\def\sgn {\operatorname*{sgn}}");
        assert_eq!(
            macros.needed_by(r"\begin{pair}x\end{pair}"),
            r"\newenvironment{pair}[0]{\color{sea}(}{)}\definecolor{sea}{RGB}{0,90,200}"
        );
        let all = r"\b\c\sgn\begin{pair}";
        assert_eq!(knowing(&macros.needed_by(all)).needed_by(all), macros.needed_by(all));
    }

    #[test]
    fn let_keeps_the_meaning_that_a_command_had_then() {
        let macros = knowing(r"\let\t\phi \let\phi=\varphi \global\let\varphi\t \def\a{1} \let\b\a \def\a{\a2}");
        let swapped = r"\let\phi=\primitive{\varphi}\let\varphi=\primitive{\phi}";
        assert_eq!(macros.needed_by(r"\phi\varphi"), swapped);
        assert_eq!(knowing(swapped).needed_by(r"\phi\varphi"), swapped);
        assert_eq!(macros.needed_by(r"\b"), r"\def\b {1}");
        assert_eq!(macros.needed_by(r"\a"), r"\def\a {\a2}");
        let doubled = knowing(&(r"\def\a{x}".to_owned() + &r"\edef\a{\a\a}".repeat(60)));
        assert!(doubled.needed_by(r"\a").len() < 10 * LONGEST_EXPANDED);
        let copied = knowing(&format!(r"\def\a{{{}}}{}", "x".repeat(9000), r"\let\b\a".repeat(300)));
        assert!(copied.needed_by(r"\b").contains("tooManyMacros"));
    }

    #[test]
    fn the_rest_of_a_text_keeps_all_that_is_no_definition() {
        for (latex, rest) in [
            ("% Notation\n\\gdef\\a#1{\\def\\b{#1}}\\newcommand{\\R}{\\mathbb{R}}", ""),
            (r"\alpha\def\a{\}}b + 5\% é", r"\alpha b + 5\% é"),
            (r"x \newcommand{\a}{", r"x \newcommand{\a}{"),
            (r"\default \", r"\default \"),
        ] {
            assert_eq!(Macros::without_definitions(latex), rest);
        }
    }
}
