//! Makes a number of a text into a `try`.

use std::ops::Range;

use crate::trick::notation::{TextSurvey, keyword, lines_of};
use crate::trick::words::split;
use crate::trick::{MAX_CARDS, MAX_NUMBER, Trick, TrickFault, Tries, WordKind, writing};

/// A new range goes so far to each side of the old number.
const REACH: u16 = 10;
/// For so many cards, a new range has every position.
const SMALL_PACKET: u16 = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct WrittenNumber {
    pub line: usize,
    /// In bytes of the whole text.
    pub place: Range<usize>,
    pub value: u16,
}

/// Those that a name could stand for. The 10 of `10H` is not one, and nor is a number in the patter.
pub fn written_numbers(text: &str, survey: &TextSurvey) -> Vec<WrittenNumber> {
    let mut numbers = Vec::new();
    for (line, surveyed) in (1..).map_while(|line| Some((line, survey.line(line)?))) {
        let (mut start, words) = (surveyed.place.start, &text[surveyed.place.clone()]);
        if ["try", "vary"].contains(&keyword(words).as_str()) {
            continue;
        }
        for piece in words.split_inclusive(|letter: char| !letter.is_alphanumeric()) {
            let digits = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
            let is_rank = piece.ends_with(['♠', '♥', '♦', '♣']);
            if let Ok(value @ ..=MAX_NUMBER) = digits.parse()
                && survey.kind_at(start) == WordKind::Value
                && !is_rank
            {
                numbers.push(WrittenNumber { line, place: start..start + digits.len(), value });
            }
            start += piece.len();
        }
    }
    numbers
}

/// With one new name in place of some equal numbers, which are in the order of the text.
pub fn varied(text: &str, numbers: &[WrittenNumber]) -> Result<String, TrickFault> {
    let (trick, tries) = (text.parse::<Trick>()?, Tries::of(text)?);
    let is_in = |word: &str| numbers.iter().any(|number| keyword(trick.line(number.line)) == word);
    let (value, is_size, is_rounds) = (numbers[0].value, is_in("cards"), is_in("repeat"));
    let lines = || (1..=trick.lines.len()).map(|line| (line, trick.line(line)));
    let cards = trick.cards_line();
    let last_try = lines().rfind(|(_, words)| keyword(words) == "try").filter(|_| tries.is_some());

    let size = trick.cards.len() as u16;
    let is_size_name = |name: &&String| {
        [format!("cards 1-{name}"), format!("cards first {name} of deck")].contains(&trick.line(cards).to_lowercase())
    };
    let size_name = tries.as_ref().and_then(|tries| tries.names.iter().find(is_size_name));
    let least = value.saturating_sub(REACH).max(value.min(1));
    let range = match size_name {
        _ if is_size => format!("{least}-{}", (value + (value - least).max(REACH / 2)).min(MAX_CARDS as u16)),
        _ if is_rounds => format!("{least}-{}", (value + REACH / 2).min(MAX_NUMBER)),
        Some(name) if value <= size => format!("{}-{name}", value.min(1)),
        _ if value <= size && size <= SMALL_PACKET => format!("{}-{size}", value.min(1)),
        _ => format!("{least}-{}", (value + REACH).min(if value <= size { size } else { MAX_NUMBER })),
    };

    let taken: Vec<String> = lines()
        .filter(|(_, words)| !["say", "title", "credit"].contains(&keyword(words).as_str()))
        .flat_map(|(_, words)| split(&words.replace('-', " "), 0))
        .map(|word| word.text)
        .collect();
    let preferred = if is_size {
        "n"
    } else if is_rounds {
        "rounds"
    } else {
        "k"
    };
    let names = [preferred, "m", "p", "r", "t", "u", "v", "w", "x", "y", "z"].into_iter();
    for name in names.filter(|name| taken.iter().all(|word| word != name)) {
        let mut named = text.to_owned();
        for number in numbers.iter().rev() {
            named.replace_range(number.place.clone(), name);
        }
        let before = last_try.map_or(cards - 1, |(line, _)| line);
        let named = writing::with_step_after(&named, before, &format!("try {name} from {range}"));
        // Where a rank can stand too, `k` would be a king.
        if Tries::of(&named)?.is_some_and(|tries| tries.uses_of_last() == numbers.len()) {
            return named.parse::<Trick>().map(|_| named);
        }
    }
    Err(TrickFault::at(numbers[0].line, "Baize cannot put a name in place of this number.".to_owned()))
}

impl Tries {
    /// The combination that gives back a `plain` text in which a number has just been varied. `earlier` are the numbers
    /// of the other names.
    pub fn before_varying(&self, plain: &str, earlier: &[i32]) -> Option<usize> {
        let steps = |text: &str| lines_of(text).into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>();
        let (wanted, all) = (steps(plain), &self.combinations);
        let siblings = (0..all.len()).filter(|&at| all[at][..self.names.len() - 1] == *earlier);
        // No range that `varied` writes is longer.
        siblings.take(MAX_CARDS + 1).find(|&at| steps(&self.text(at)) == wanted)
    }
}
