//! A text with `try` lines stands for many plain texts: one for each combination of their numbers.

use super::lenient::{LineReading, read_some, uses_of};
use super::try_line::{TryLine, TryMention, tried_name};
use super::{check_size, heading, keyword, lines_of, plain_trick, typed_lines};
use crate::text::{grouped, listed};
use crate::trick::{MAX_COMBINATIONS, Trick, TrickFault, sample};

/// So many combinations are looked at, from all over the list, to find one that can be played.
const SPREAD: usize = 12;
/// If none of those even reads, the others are read, up to so much text. A text is read after every key.
const MOST_BYTES_READ: usize = 50_000;

pub struct Tries {
    pub names: Vec<String>,
    /// A number for each name. The last changes fastest, and there is at least one combination.
    pub combinations: Vec<Vec<i32>>,
    try_lines: Vec<TryLine>,
    typed: Vec<String>,
    /// Without their indentation and their comments.
    lines: Vec<String>,
    readings: Vec<LineReading>,
}

impl Tries {
    /// None for a text with no `try` line.
    pub fn of(text: &str) -> Result<Option<Self>, TrickFault> {
        check_size(text)?;
        let lines = lines_of(text);
        if lines.iter().all(|line| tried_name(line).is_none()) {
            return Ok(None);
        }
        let (reader, readings) = read_some(&lines, heading(&lines)?, lines.len());
        for (index, reading) in readings.iter().enumerate() {
            if let Some(mistake) = reading.mistake.as_ref().filter(|_| tried_name(&lines[index]).is_some()) {
                return Err(TrickFault::at(index + 1, mistake.message.clone()));
            }
        }
        let try_lines = reader.try_lines;
        if try_lines.is_empty() {
            return Ok(None);
        }
        let names = try_lines.iter().map(|line| line.name.clone()).collect();
        let combinations = try_lines.iter().try_fold(vec![Vec::new()], longer_combinations)?;
        Ok(Some(Self { names, combinations, try_lines, typed: typed_lines(text), lines, readings }))
    }

    /// The plain text. Each `try` line becomes a comment, so that all the lines keep their numbers.
    pub fn text(&self, combination: usize) -> String {
        let (names, values) = (&self.names, &self.combinations[combination]);
        let mut plain = self.typed.clone();
        for ((typed, line), reading) in plain.iter_mut().zip(&self.lines).zip(&self.readings) {
            let indent = typed.len() - typed.trim_start().len();
            for word in reading.tried.iter().rev() {
                let place = indent + word.place.start..indent + word.place.end;
                typed.replace_range(place, &word.in_plain(line, names, values));
            }
            if line.contains('{') && keyword(line) == "say" {
                for (name, value) in names.iter().zip(values) {
                    *typed = typed.replace(&format!("{{{name}}}"), &value.to_string());
                }
            }
        }
        for (try_line, value) in self.try_lines.iter().zip(values) {
            plain[try_line.line - 1] = format!("# {} = {value}", try_line.name);
        }
        plain.join("\n")
    }

    /// The text with only this combination in its `try` lines. Unlike the plain text, it knows which numbers it has.
    pub fn narrowed(&self, combination: usize) -> String {
        let mut lines = self.typed.clone();
        for (try_line, value) in self.try_lines.iter().zip(&self.combinations[combination]) {
            lines[try_line.line - 1] = format!("try {} from {value} to {value}", try_line.name);
        }
        lines.join("\n")
    }

    pub fn position(&self, numbers: &[i32]) -> Option<usize> {
        self.combinations.binary_search_by(|other| other[..].cmp(numbers)).ok()
    }

    /// How many times the last name stands for its number.
    pub fn uses_of_last(&self) -> usize {
        uses_of(&self.names[self.names.len() - 1], &self.lines, &self.readings)
    }

    /// `n = 7 and k = 2`
    pub fn in_words(&self, combination: usize) -> String {
        listed(self.names.iter().zip(&self.combinations[combination]).map(|(name, value)| format!("{name} = {value}")))
    }

    /// What the plain text reads as. It knows which numbers it has.
    pub fn trick(&self, combination: usize) -> Result<Trick, TrickFault> {
        let (tried, numbers) = (Some(self.in_words(combination)), self.combinations[combination].clone());
        Ok(Trick { tried, combination: numbers, ..plain_trick(&self.text(combination))? })
    }

    /// The combination that stands for the whole text, wherever only one trick can be shown.
    pub fn shown(&self) -> Result<(usize, Trick), TrickFault> {
        let count = self.combinations.len();
        let mut spread: Vec<usize> = (0..=SPREAD).map(|part| part * (count - 1) / SPREAD).collect();
        spread.dedup();
        spread.sort_by_key(|&at| at.abs_diff((count - 1) / 2));
        let mut best = self.trick(spread[0]).map(|trick| (spread[0], trick));
        for (at, trick) in spread.iter().filter_map(|&at| Some((at, self.trick(at).ok()?))) {
            if sample::count(&trick, 1).is_ok() {
                return Ok((at, trick));
            }
            best = best.or(Ok((at, trick)));
        }
        let Err(fault) = best else { return best };
        let Some(index) = fault.line.checked_sub(1) else { return Err(fault) };
        // A line that cannot be read with its names is wrong for any numbers, unless it lists some of the cards.
        if let LineReading { mistake: Some(mistake), needs_digits, .. } = &self.readings[index]
            && (!needs_digits || mistake.message == fault.message)
            && !self.lines[index].to_lowercase().contains("reads")
        {
            return Err(TrickFault::at(fault.line, mistake.message.clone()));
        }
        let most = MOST_BYTES_READ / self.typed.iter().map(|line| line.len() + 1).sum::<usize>();
        let message = format!("{} (Here {}.)", fault.message, self.in_words(spread[0]));
        (0..count.min(most)).find_map(|at| Some((at, self.trick(at).ok()?))).ok_or(TrickFault { message, ..fault })
    }

    /// The `wanted` trick, or else that one, with its lines as they were typed, since the hands rewrite those. Only the
    /// patter has its numbers.
    pub(super) fn into_trick(self, wanted: &[i32]) -> Result<Trick, TrickFault> {
        let mut trick = match self.position(wanted).map(|at| self.trick(at)) {
            Some(Ok(trick)) => trick,
            _ => self.shown()?.1,
        };
        for (plain, typed) in trick.lines.iter_mut().zip(self.lines).filter(|(_, typed)| keyword(typed) != "say") {
            *plain = typed;
        }
        Ok(trick)
    }
}

/// Each of the `shorter` ones, with each number of one more line.
fn longer_combinations(shorter: Vec<Vec<i32>>, try_line: &TryLine) -> Result<Vec<Vec<i32>>, TrickFault> {
    let (fault, mut longer) = (|message| TrickFault::at(try_line.line, message), Vec::new());
    for earlier in shorter {
        for value in try_line.range(&earlier).map_err(fault)? {
            if longer.len() == MAX_COMBINATIONS {
                let limit = grouped(MAX_COMBINATIONS as u64);
                return Err(fault(format!("The limit is {limit} combinations of numbers. Make a range shorter.")));
            }
            longer.push([&earlier[..], &[value]].concat());
        }
    }
    if longer.is_empty() { Err(fault("This range has no number in it.".to_owned())) } else { Ok(longer) }
}

/// A mistyped `try` on the first line is taken for a title. That shows only when another line needs its name.
pub(super) fn blamed_on_title(text: &str, fault: TrickFault) -> TrickFault {
    let blame = || {
        let lines = lines_of(check_size(text).ok().map(|()| text)?);
        let title = heading(&lines).ok()??;
        let (name, failed) = (tried_name(&lines[title])?, lines.get(fault.line.checked_sub(1)?)?);
        TryMention::all_in(failed, &[name]).first()?;
        let mistake = read_some(&lines, None, title + 1).1.pop()?.mistake?;
        Some(TrickFault::at(title + 1, mistake.message))
    };
    blame().unwrap_or(fault)
}
