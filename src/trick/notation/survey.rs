//! What the reader makes of each word and line of a text, mistakes and all.

use std::ops::Range;

use super::lenient::{LineReading, read_some, uses_of};
use super::try_line::{TryMention, tried_name};
use super::{advice, check_size, heading, keyword, lines_of, stray_first_line, typed_lines};
use crate::text::quote;
use crate::trick::Trick;
use crate::trick::words::{WordKind, is_digits, split};

#[derive(Default)]
pub struct TextSurvey {
    /// For each byte of the text.
    kinds: Vec<WordKind>,
    lines: Vec<SurveyedLine>,
}

/// Its places are bytes of the whole text.
#[derive(Debug)]
pub struct SurveyedLine {
    /// Without its indentation and its comment.
    pub place: Range<usize>,
    /// The word that cannot be read, or the end of a line that stops too soon.
    pub mistake: Option<Range<usize>>,
    /// It reads, but perhaps not as it was meant.
    pub doubt: Option<(Range<usize>, String)>,
    /// The same in the notation, if it is in other words.
    pub reworded: Option<String>,
}

impl TextSurvey {
    pub fn of(text: &str) -> Self {
        if check_size(text).is_err() {
            return Self::default();
        }
        let lines = lines_of(text);
        let title = heading(&lines).ok().flatten();
        let (reader, readings) = read_some(&lines, stray_first_line(&lines), lines.len());
        let mut survey = Self { kinds: vec![WordKind::Unread; text.len()], lines: Vec::new() };
        let mut start = text.len() - text.trim_start_matches('\u{FEFF}').len();
        for (index, typed) in typed_lines(text).iter().enumerate() {
            let (line, reading) = (&lines[index], &readings[index]);
            let (from, end) = (start + typed.len() - typed.trim_start().len(), start + typed.len());
            let in_text = |place: &Range<usize>| from + place.start..from + place.end.max(place.start);
            if title == Some(index) {
                survey.kinds[from..end].fill(WordKind::Patter);
            } else {
                colour(&mut survey.kinds[from..from + line.len()], line, reading);
                survey.kinds[from + line.len()..end].fill(WordKind::Comment);
            }
            let doubt = (reading.mistake.is_none() && title != Some(index))
                .then(|| doubt(index, &lines, reading, &reader.trick).or_else(|| unused_try(line, &lines, &readings)))
                .flatten();
            survey.lines.push(SurveyedLine {
                place: from..from + line.len(),
                mistake: reading.mistake.as_ref().and_then(|mistake| mistake.place.as_ref()).map(in_text),
                doubt: doubt.map(|(place, message)| (in_text(&place), message)),
                reworded: reading.reworded.clone(),
            });
            start = end + if text[end..].starts_with("\r\n") { 2 } else { 1 };
        }
        survey
    }

    pub fn kind_at(&self, byte: usize) -> WordKind {
        self.kinds.get(byte).copied().unwrap_or(WordKind::Unread)
    }

    /// From 1.
    pub fn line(&self, number: usize) -> Option<&SurveyedLine> {
        self.lines.get(number.checked_sub(1)?)
    }

    /// Each with its line and its place.
    pub fn doubts(&self) -> impl Iterator<Item = (usize, &Range<usize>, &str)> {
        let doubts = (1..).zip(&self.lines).filter_map(|(number, line)| Some((number, line.doubt.as_ref()?)));
        doubts.map(|(number, (place, message))| (number, place, message.as_str()))
    }
}

fn colour(kinds: &mut [WordKind], line: &str, reading: &LineReading) {
    let stop = reading.mistake.as_ref().and_then(|mistake| mistake.place.as_ref());
    let read = stop.map_or(line.len(), |place| place.start.min(line.len()));
    kinds[..read].fill(WordKind::Keyword);
    let is_number = |text: &str| text.split('-').any(is_digits);
    let numbers = split(line, 0).into_iter().filter(|word| is_number(&word.text)).map(|it| (it.place, WordKind::Value));
    for (place, kind) in numbers.chain(reading.taken.kinds.iter().cloned()) {
        if let Some(kinds) = kinds.get_mut(place) {
            kinds.fill(kind);
        }
    }
}

fn unused_try(line: &str, lines: &[String], readings: &[LineReading]) -> Option<(Range<usize>, String)> {
    let name = [tried_name(line)?];
    let mentions = |other: &String| match tried_name(other) {
        Some(other_name) => other_name != name[0] && !TryMention::all_in(other, &name).is_empty(),
        None => other.contains(&format!("{{{}}}", name[0])),
    };
    let is_used = uses_of(&name[0], lines, readings) > 0 || lines.iter().any(mentions);
    (!is_used).then(|| (0..line.len(), format!("No line uses {} as a number yet.", quote(&name[0]))))
}

fn doubt(index: usize, lines: &[String], reading: &LineReading, trick: &Trick) -> Option<(Range<usize>, String)> {
    let (line, words) = (&lines[index], split(&lines[index], 0));
    for name in &reading.new_piles {
        let Some(at) = words.iter().position(|word| word.text == *name) else { continue };
        let is_named_again = || {
            let mut later = lines[index + 1..].iter().filter(|line| keyword(line) != "say");
            later.any(|line| split(line, 0).iter().any(|word| word.text == *name))
        };
        let is_filled = words[..at].iter().any(|word| ["to", "onto", "under"].contains(&&*word.text));
        if advice::is_never_a_pile(name) || advice::is_rarely_a_pile(name) && !is_named_again() {
            return Some((words[at].place.clone(), advice::about_odd_pile(name)));
        } else if ["deck", "pack"].contains(&name.as_str()) && !is_filled {
            let message = format!("Here {} is a new pile, with no cards. The cards start in “packet”.", quote(name));
            return Some((words[at].place.clone(), message));
        }
    }
    let advice = advice::for_doubt(&words, trick).filter(|_| reading.reworded.is_none())?;
    Some((0..line.len(), advice))
}
