//! A line in few words. The notation is brief already, so a cue is mostly the line itself, with who does it.

use crate::page::prelude::*;
use crate::topics::any_trick::telling;
use crate::trick::{Claim, Instruction, Number, PACKET, Trick};

fn written(trick: &Trick, line: usize) -> String {
    trick.line(line).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The rest of a line that begins with one of some phrases. A line in a magician's own words may not.
fn after(trick: &Trick, line: usize, openings: &[&str]) -> Option<String> {
    let line = written(trick, line);
    let rest = |opening: &&str| {
        let (start, rest) = line.split_at_checked(opening.len())?;
        rest.strip_prefix(' ').filter(|_| start.eq_ignore_ascii_case(opening))
    };
    openings.iter().find_map(rest).map(str::to_owned)
}

/// For a `repeat`, an `if` or an `else`.
pub fn opening(trick: &Trick, line: usize) -> String {
    format!("{}:", capitalised(written(trick, line).trim_end_matches([':', ',', '.'])))
}

pub fn claim(trick: &Trick, at: usize) -> String {
    let (line, ref claimed) = trick.claims[at];
    let claim = after(trick, line, &["claim that", "claim"]).unwrap_or_else(|| written(trick, line));
    match claimed {
        Claim::Known(secret) => {
            let secret = claim.strip_suffix(" is known").map_or_else(|| telling::secret(trick, secret), str::to_owned);
            say!(names, secret)
        }
        _ if trick.is_closing(at) => say!(shows, claim),
        _ => say!(now, claim),
    }
}

/// For the line that begins at this position in the trick's steps.
pub fn step(trick: &Trick, at: usize) -> String {
    let (first, line) = (&trick.steps[at].act, trick.steps[at].line);
    let chief = trick.steps[at..].iter().map(|step| &step.act).find(|act| !act.is_preamble()).unwrap_or(first);
    let is_free = matches!(first, Instruction::Choose { from: Number::Fixed(1), to: Number::All, of: PACKET, .. });
    let (written, after) = (written(trick, line), |openings: &[&str]| after(trick, line, openings));
    let shortened = match *chief {
        Instruction::Claim(at) => Some(claim(trick, at)),
        Instruction::Gap => trick.number_of_table().map(|name| say!(from_the_table, name)),
        Instruction::Tell(_) => {
            after(&["tell me", "tell us", "tell the magician", "tell"]).map(|it| say!(learns, secret = it))
        }
        Instruction::Work(into, _) => {
            let name = &trick.numbers[into];
            after(&[&format!("let {name} be")]).map(|sum| format!("{name} = {sum}"))
        }
        Instruction::Note(note, ..) if trick.is_spectators(note) => {
            let name = &trick.notes[note];
            let place = after(&[&format!("note {name} at")]);
            if is_free { Some(say!(thinks_of_any, name)) } else { place.map(|place| say!(remembers, place, name)) }
        }
        Instruction::Gather { with: Some(_), .. } => Some(say!(gathers_with, step = capitalised(&written))),
        _ if written.to_lowercase().contains("spectator ") => None,
        _ => (is_spectators(first) || is_spectators(chief)).then(|| say!(spectator_does, step = written)),
    };
    shortened.unwrap_or_else(|| capitalised(&written))
}

fn is_spectators(act: &Instruction) -> bool {
    use Instruction::{Bury, Choose, CutForRiffle, Either, Pick, Riffle, Shuffle};
    matches!(act, Choose { .. } | Either(..) | Bury(..) | Pick { .. } | Shuffle(_) | CutForRiffle(..) | Riffle(..))
}
