//! A `try` line, and the words of other lines that mention its name.

use std::ops::Range;

use super::line::LineReader;
use super::sums::SumPlace;
use crate::cards::table::Face;
use crate::trick::words::{LineWord, Read, WordKind, WordsLeft, can_be_name, split};
use crate::trick::{Number, Sum, Term, Trick};

pub const DASHES: [char; 4] = ['-', '–', '—', '−'];

#[derive(Clone, Debug)]
pub struct TryLine {
    pub line: usize,
    pub name: String,
    /// A chosen number in these is the number of an earlier `try`.
    ends: (Number, Number),
    step: Number,
    sums: Vec<Sum>,
}

/// The words of a `try` line, with “from” and “to” in place of the other ways to write those.
fn usual_words(line: &str) -> Vec<LineWord> {
    let usual = |word: LineWord| {
        let signs = [("..=", " to "), ("...", " to "), ("..", " to "), ("…", " to "), ("=", " from ")];
        let text = match word.text.as_str() {
            "in" | "between" => "from".to_owned(),
            "and" => "to".to_owned(),
            _ => signs.iter().fold(word.text, |text, (sign, meaning)| text.replace(sign, meaning)),
        };
        let parts = text.split_whitespace().map(|text| LineWord { text: text.to_owned(), place: word.place.clone() });
        parts.collect::<Vec<_>>()
    };
    split(line, 0).into_iter().flat_map(usual).collect()
}

/// The name that a line gives, if it is meant as a `try` line. `try = 3` is not: it names a number “try”.
pub fn tried_name(line: &str) -> Option<String> {
    line.get(..3).filter(|start| start.eq_ignore_ascii_case("try"))?;
    let mut words = usual_words(line).into_iter().map(|word| word.text);
    words.next().filter(|first| first == "try")?;
    words.next().filter(|name| name != "from" && can_be_name(name))
}

impl TryLine {
    /// `typed` are the words of `line`.
    pub fn read(typed: &WordsLeft, line: &str, number: usize, earlier: &[Self]) -> Read<Self> {
        let mut words = typed.in_other_words(usual_words(line));
        words.need("try")?;
        let name = words.name("a name for the number", WordKind::NamedNumber)?;
        if !name.chars().all(is_of_name) {
            return Err("The name in a “try” line cannot have a dash.".into());
        } else if let Some(other) = earlier.iter().find(|other| other.name == name) {
            return Err(format!("Line {} has this name already. Give each “try” its own name.", other.line).into());
        }
        words.need("from")?;
        if !words.contains(&["to"], 1) {
            words.open_range();
        }
        let numbers = earlier.iter().map(|other| other.name.clone()).collect();
        let mut trick =
            Trick { numbers, cards: vec![Face::Joker], piles: vec!["packet".to_owned()], ..Trick::default() };
        let foreseen = &mut Vec::new();
        let mut reader = LineReader { trick: &mut trick, words, foreseen, unused: &[], is_claim: true, depth: 0 };
        let ends = reader.range()?;
        // “in” has become “from”.
        let has_step = reader.words.has_any(&["from steps of", "with step", "step", "by"]);
        let step = if has_step { reader.sum(SumPlace::Alone, "a number")? } else { Number::Fixed(1) };
        reader.words.end()?;
        Ok(Self { line: number, name, ends, step, sums: trick.sums })
    }

    /// No line can have a number below 0, so those are left out.
    pub fn range(&self, earlier: &[i32]) -> Result<impl Iterator<Item = i32> + use<>, String> {
        let (first, step) = (self.value(self.ends.0, earlier)?, self.value(self.step, earlier)?);
        if step < 1 {
            return Err("The number after “in steps of” must be 1 or more.".to_owned());
        }
        let first = if first < 0 { first.rem_euclid(step) } else { first };
        Ok((first..=self.value(self.ends.1, earlier)?).step_by(step as usize))
    }

    fn value(&self, number: Number, earlier: &[i32]) -> Result<i32, String> {
        const ONLY: &str = "The range of a “try” can use only numbers, and the names of earlier “try” lines.";
        let term = |term: &Term| match *term {
            Term::Number(number) => self.value(number, earlier),
            _ => Err(ONLY.to_owned()),
        };
        match number {
            Number::Fixed(value) => Ok(value.into()),
            Number::Chosen(slot) => Ok(earlier[slot]),
            Number::Sum(at) => {
                let Sum { first, rest } = &self.sums[at];
                rest.iter().try_fold(term(first)?, |sum, (operator, next)| operator.of(sum, term(next)?))
            }
            Number::All => Err(ONLY.to_owned()),
        }
    }
}

pub fn is_of_name(letter: char) -> bool {
    letter.is_alphanumeric() || "_'".contains(letter)
}

/// A word such as `n`, `1-n` or `n-1`.
#[derive(Clone, Debug)]
pub struct TryMention {
    pub place: Range<usize>,
    /// Its first dash means “to”. Every other dash means “minus”.
    pub is_range: bool,
}

impl TryMention {
    /// Each word of a line that has one of some names in it, whatever it may mean there.
    pub fn all_in(line: &str, names: &[String]) -> Vec<Self> {
        let (words, mut mentions, mut is_in_list) = (split(line, 0), Vec::new(), false);
        for (at, word) in words.iter().enumerate().skip(1) {
            let before = words[at - 1].text.as_str();
            is_in_list = (at == 1 && before == "cards" || before == "reads" || is_in_list) && word.text != "and";
            if word.text.split(|letter| !is_of_name(letter)).any(|part| names.iter().any(|name| name == part)) {
                let is_range = is_in_list || ["any", "from"].contains(&before);
                mentions.push(Self { place: word.place.clone(), is_range });
            }
        }
        mentions
    }

    /// The word with each name replaced by what `number` makes of its position and its length.
    pub fn filled(&self, line: &str, names: &[String], number: impl Fn(usize, usize) -> String) -> String {
        let fill = |piece: &str| {
            let part = piece.trim_end_matches(|letter| !is_of_name(letter));
            match names.iter().position(|name| *name == part.to_lowercase()) {
                Some(at) => number(at, part.len()) + &piece[part.len()..],
                None => piece.to_owned(),
            }
        };
        line[self.place.clone()].split_inclusive(|letter| !is_of_name(letter)).map(fill).collect()
    }

    /// The word as a trick with no `try` has it. There, `5-1` would be a range.
    pub fn in_plain(&self, line: &str, names: &[String], values: &[i32]) -> String {
        let filled = self.filled(line, names, |at, _| values[at].to_string());
        let plain = filled.split(DASHES).map(str::trim).collect::<Vec<_>>().join(" minus ");
        if self.is_range { plain.replacen(" minus ", "-", 1) } else { plain }
    }
}
