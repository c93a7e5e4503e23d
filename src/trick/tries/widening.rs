//! The widest range from which a spectator can choose, if the rest of the trick stays as it is.

use std::ops::Range;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::outcomes::TryOutcome;
use super::varying::written_numbers;
use crate::trick::notation::TextSurvey;
use crate::trick::words::split;
use crate::trick::{Instruction, MAX_NUMBER, Number, Trick, Verdict};

/// For all the choices of a trick together.
const TIME_ALLOWED: Duration = Duration::from_secs(4);
const MOST_CHOICES: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SafeRange {
    pub line: usize,
    /// It is proved as a whole, and comes with the text that has it. None if no range of two numbers or more is safe,
    /// or if the trick works and no wider one is safe.
    pub better: Option<([u16; 2], String)>,
    /// No safe range from 0 to this number is wider. None if Baize could not settle that.
    pub widest_up_to: Option<u16>,
}

/// A place where a range is written, or could be written after an `any`.
struct RangePlace {
    line: usize,
    place: Range<usize>,
    /// What comes before the first number, and between the two.
    joins: [String; 2],
    ends: Option<[u16; 2]>,
}

impl RangePlace {
    fn with(&self, text: &str, [least, most]: [u16; 2]) -> String {
        let (before, after, [lead, join]) = (&text[..self.place.start], &text[self.place.end..], &self.joins);
        format!("{before}{lead}{least}{join}{most}{after}")
    }

    /// The reader has the last word on what is a range.
    fn is_choice(&self, text: &str) -> bool {
        const FROM: u16 = MAX_NUMBER - 1;
        let is_it = |act: &Instruction| {
            matches!(act, Instruction::Choose { from: Number::Fixed(FROM), to: Number::Fixed(MAX_NUMBER), .. })
        };
        let trick = self.with(text, [FROM, MAX_NUMBER]).parse::<Trick>();
        trick.is_ok_and(|trick| trick.steps.iter().any(|step| step.line == self.line && is_it(&step.act)))
    }
}

fn range_places(text: &str, trick: &Trick) -> Vec<RangePlace> {
    let (survey, mut places) = (TextSurvey::of(text), Vec::new());
    let chooses = |line| trick.steps.iter().any(|it| it.line == line && matches!(it.act, Instruction::Choose { .. }));
    for pair in written_numbers(text, &survey).windows(2).filter(|pair| pair[0].line == pair[1].line) {
        let (line, place) = (pair[0].line, pair[0].place.start..pair[1].place.end);
        let joins = [String::new(), text[pair[0].place.end..pair[1].place.start].to_owned()];
        places.push(RangePlace { line, place, joins, ends: Some([pair[0].value, pair[1].value]) });
    }
    for (line, surveyed) in (1..).map_while(|line| Some((line, survey.line(line)?))) {
        let words = split(&text[surveyed.place.clone()], surveyed.place.start);
        for end in words.iter().filter(|word| word.text == "any").map(|word| word.place.end) {
            places.push(RangePlace { line, place: end..end, joins: [" ", "-"].map(str::to_owned), ends: None });
        }
    }
    places.sort_by_key(|range| range.place.start);
    places.into_iter().filter(|range| chooses(range.line) && range.is_choice(text)).take(MOST_CHOICES).collect()
}

/// For each choice of a text that `works` or does not. `elapsed` is the time since the start, or none to stop.
pub fn safe_ranges(text: &str, works: bool, elapsed: &dyn Fn() -> Option<Duration>) -> Vec<SafeRange> {
    let Some(trick) = text.parse::<Trick>().ok().filter(Trick::has_ranges_to_widen) else { return Vec::new() };
    let mut places = range_places(text, &trick);
    // A plain `any` is as wide as it can be.
    places.retain(|range| range.ends.is_some() || !works);
    let search = |(done, range): (usize, &RangePlace)| {
        let now = elapsed().unwrap_or(TIME_ALLOWED);
        let end = now + TIME_ALLOWED.saturating_sub(now) / (places.len() - done) as u32;
        let limit = (2 * range.ends.map_or(0, |[_, most]| most)).max(trick.cards.len() as u16).min(MAX_NUMBER);
        let span = range.ends.filter(|_| works).map_or(1, |[least, most]| most - least + 1);
        widest(text, range, span, limit, &|| elapsed().is_none_or(|now| now > end))
    };
    places.iter().enumerate().map(search).collect()
}

/// Any part of a safe range is safe, since it has only some of its cases. So a range that is not safe can move on by
/// one, and a safe one can grow by one. Its ends are at least `span` apart.
fn widest(text: &str, range: &RangePlace, mut span: u16, limit: u16, give_up: &dyn Fn() -> bool) -> SafeRange {
    let (mut least, mut found) = (0, SafeRange { line: range.line, better: None, widest_up_to: Some(limit) });
    while least + span <= limit {
        if give_up() {
            return SafeRange { widest_up_to: None, ..found };
        }
        let ends = [least, least + span];
        let changed = range.with(text, ends);
        // Most ranges go wrong at once, and one such case is proof enough.
        let outcome = changed.parse::<Trick>().map_or(TryOutcome::Mistake, |trick| {
            match TryOutcome::of_verdict(&Verdict::of_sample(&trick, 8)) {
                TryOutcome::NotSettled => TryOutcome::of(&trick, 100, give_up),
                settled => settled,
            }
        });
        match outcome {
            TryOutcome::Works => (found.better, span) = (Some((ends, changed)), span + 1),
            TryOutcome::NotSettled => (found.widest_up_to, least) = (None, least + 1),
            TryOutcome::Fails | TryOutcome::Mistake => least += 1,
        }
    }
    found
}

impl Trick {
    /// With a `try` or a `find`, the text is not yet one trick.
    pub fn has_ranges_to_widen(&self) -> bool {
        let chooses = self.steps.iter().any(|step| matches!(step.act, Instruction::Choose { .. }));
        chooses && !self.claims.is_empty() && self.tried.is_none() && self.find_line().is_none()
    }
}
