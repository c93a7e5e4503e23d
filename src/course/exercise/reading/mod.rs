//! Reads an answer as people type it: whole, or not at all.

mod arithmetic;
mod filler;
mod list;
mod numeral;
#[cfg(test)]
mod tests;

use unicode_normalization::UnicodeNormalization;

use super::form::{AnswerForm, COMPLEX_PARTS};
use crate::Refusal;
use crate::cards::{self, table::Face};
use crate::lesson::say;
use crate::text::{listed, quote};
use list::{Dash, numbers};

/// Several times the longest answer in words.
const MOST_LETTERS: usize = 1000;

/// What may stand between the parts of an answer, and round them.
const GAPS: &str = " ,;|/·•→>-&()[]{}\"'“”";
const JOINERS: &str = "and|then";

impl AnswerForm {
    /// What has been typed, which may be only the start of an answer.
    pub fn read(&self, typed: &str) -> Result<Vec<usize>, Refusal> {
        let typed = plain(typed)?;
        let text = filler::trimmed(&typed);
        if text.is_empty() {
            return Ok(Vec::new());
        }
        let picks = match self {
            Self::Number => vec![arithmetic::number(text)?],
            // In front, these signs are no gap: they say “more than” and “minus”.
            _ if text.starts_with(['>', '<', '-']) => return Err(cannot_read(text)),
            Self::Row { tray, places, .. } if *places == COMPLEX_PARTS && text.ends_with(['i', 'I']) => {
                let (real, imaginary) = text[..text.len() - 1].split_once('+').ok_or_else(|| cannot_read(text))?;
                read_cards(&format!("{real} {imaginary}"), tray, Dash::Gap)?
            }
            // With two cards wanted, `3-7` is those two.
            Self::Set(faces, count) if *count != Some(2) => read_set(text, faces)?,
            Self::Set(faces, _) | Self::Row { tray: faces, .. } => {
                read_cards(text, faces, Dash::Gap).or_else(|refusal| by_rank(text, faces).ok_or(refusal))?
            }
            Self::Letters(alphabet, _) => {
                let (short, full): (Vec<&str>, Vec<&str>) = alphabet.iter().copied().unzip();
                names(text, &full).or_else(|refusal| names(text, &short).or(Err(refusal)))?
            }
            Self::Choice(choices) => vec![choice(text, choices)?],
            Self::Reads(reads) => in_overlap(text, reads)?,
            Self::Lines(_) => {
                let letters = self.options();
                names(text, &Vec::from_iter(letters.iter().map(|(_, letter)| letter.as_str())))?
            }
        };
        if self.wanted().is_some_and(|wanted| picks.len() > wanted) {
            self.check(&picks)?;
        }
        if let Some(at) = (1..picks.len()).find(|&at| !self.repeats() && picks[..at].contains(&picks[at])) {
            return Err(Refusal::new(say!(is_there_twice, name = self.spell(&picks[at..=at]))));
        }
        Ok(picks)
    }
}

/// One spelling for each digit, dash and space.
fn plain(typed: &str) -> Result<String, Refusal> {
    if typed.chars().nth(MOST_LETTERS).is_some() {
        return Err(Refusal::new(say!(is_too_long)));
    }
    let is_raised = |c: &char| "⁰¹²³⁴⁵⁶⁷⁸⁹⁻".contains(*c);
    let letters: Vec<char> = typed.chars().filter(|&c| !cards::is_invisible(c)).collect();
    let mut text = String::new();
    for run in letters.chunk_by(|one, next| is_raised(one) && is_raised(next)) {
        // Normalising alone would make 24 of 2⁴, and of 2₄.
        let normal: String = run.iter().copied().nfkc().collect();
        match run[0] {
            first if is_raised(&first) => text += &format!("^({normal})"),
            first if first.is_numeric() && !('０'..='９').contains(&first) => text.push(first),
            _ => text += &normal,
        }
    }
    let text = text.replace(['−', '–', '—', '‐'], "-").replace(['‘', '’'], "'").replace('、', ",");
    Ok(text.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn cannot_read(text: &str) -> Refusal {
    Refusal::new(say!(cannot_read, word = quote(text)))
}

fn read_cards(text: &str, faces: &[Face], dash: Dash) -> Result<Vec<usize>, Refusal> {
    let given: Vec<Face> = match faces[0] {
        Face::Playing(_) => cards::read_without_prose(text)?.into_iter().map(Face::Playing).collect(),
        _ => numbers(text, dash, faces)?.into_iter().map(Face::Number).collect(),
    };
    match given.iter().find(|face| !faces.contains(face)) {
        Some(Face::Number(u16::MAX)) => Err(Refusal::new(say!(is_too_large))),
        Some(stray) => Err(Refusal::new(say!(there_is_no, name = stray.name()))),
        None => Ok(given.into_iter().map(Face::code).collect()),
    }
}

/// The words of a list, without those that join it.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c| GAPS.contains(c) || ".<".contains(c));
    words.filter(|word| !word.is_empty() && filler::after_any(word, JOINERS) != Some(""))
}

/// Playing cards need no suits where each rank is there once.
fn by_rank(text: &str, faces: &[Face]) -> Option<Vec<usize>> {
    let only = |word: &str| {
        let spade = format!("{} ♠", if word == "1" { "A" } else { word });
        let [card] = cards::read_without_prose(&spade).ok()?[..] else { return None };
        let mut alike = faces.iter().filter(|face| matches!(face, Face::Playing(other) if other.rank == card.rank));
        alike.next().filter(|_| alike.next().is_none()).map(|face| face.code())
    };
    // `2.5` and `2..5` are not two ranks.
    let picks: Vec<usize> = words(text).map(only).collect::<Option<_>>()?;
    (!picks.is_empty() && !text.contains('.')).then_some(picks)
}

/// A run may be given by its ends, and playing cards by their positions.
fn read_set(text: &str, faces: &[Face]) -> Result<Vec<usize>, Refusal> {
    read_cards(text, faces, Dash::Run).or_else(|refusal| {
        let at = |position: u16| Some(faces.get(usize::from(position).checked_sub(1)?)?.code());
        let text = filler::after_any(text, "positions |position ").unwrap_or(text);
        let positions = numbers(text, Dash::Run, faces).ok().filter(|_| matches!(faces[0], Face::Playing(_)));
        positions.and_then(|positions| positions.into_iter().map(at).collect()).ok_or(refusal)
    })
}

/// One name, or enough of its start to tell it from the others.
fn choice(text: &str, choices: &[String]) -> Result<usize, Refusal> {
    let bare = |text: &str| words(text).collect::<String>().to_lowercase();
    let named = |text: &str| {
        let suit = cards::Suit::ALL.into_iter().find(|suit| text.chars().eq([suit.symbol()]));
        let typed = suit.map_or(bare(text), |suit| suit.name().to_owned());
        let spellings = |at: usize| [bare(&choices[at]), bare(filler::without_article(&choices[at]))];
        let whole = (0..choices.len()).find(|&at| spellings(at).contains(&typed));
        let mut begun = (0..choices.len()).filter(|&at| spellings(at).iter().any(|name| name.starts_with(&typed)));
        whole.or(begun.next().filter(|_| begun.next().is_none() && !typed.is_empty()))
    };
    // “No, a hole” gives the reason where the reasons stand in place of a plain no.
    let reason = || {
        let reason = filler::trimmed(filler::after_any(text, "no,|no:|no.|no -")?);
        named(filler::without_article(reason)).filter(|&at| at > 0 && choices[0] == "Yes")
    };
    let repeated = || {
        let (reply, rest) = text.split_once([',', ' '])?;
        let verbs = match reply.to_lowercase().as_str() {
            "yes" => "is|does|has",
            "no" => "is not|isn't|does not|doesn't|has not|hasn't",
            _ => return None,
        };
        let verb = filler::after_any(rest.trim_start(), "it |there ")?;
        named(reply).filter(|_| filler::after_any(verb, verbs) == Some(""))
    };
    let found = named(text).or_else(|| named(filler::without_article(text))).or_else(reason).or_else(repeated);
    found.ok_or_else(|| Refusal::new(say!(is_none_of, word = quote(text), names = listed(choices))))
}

/// Names, or any start of one that tells it from the others, with or without anything between them.
fn names(text: &str, shown: &[&str]) -> Result<Vec<usize>, Refusal> {
    let names: Vec<String> = shown.iter().map(|name| name.to_lowercase()).collect();
    let mut picks = Vec::new();
    for word in words(text) {
        let lower = word.to_lowercase();
        let mut rest = lower.as_str();
        while !rest.is_empty() {
            let shared = |at: usize| rest.bytes().zip(names[at].bytes()).take_while(|(a, b)| a == b).count();
            let most = (0..names.len()).map(shared).max().unwrap_or(0);
            let best: Vec<usize> = (0..names.len()).filter(|&at| shared(at) == most).collect();
            let (&[pick], 1..) = (&best[..], most) else {
                return Err(Refusal::new(say!(is_none_of, word = quote(word), names = listed(shown))));
            };
            picks.push(pick);
            rest = &rest[most..];
        }
    }
    // `a..d` may mean a run, which would be read as its ends.
    if picks.is_empty() || text.contains("..") { Err(cannot_read(text)) } else { Ok(picks) }
}

/// The reads in order, or the sequence that they spell.
fn in_overlap(text: &str, reads: &[String]) -> Result<Vec<usize>, Refusal> {
    let groups: Vec<String> = words(text).map(str::to_ascii_uppercase).collect();
    let (letters, length) = (groups.concat(), reads[0].len());
    if letters.len() < length || !letters.chars().all(|c| "ACGT".contains(c)) {
        return Err(Refusal::new(say!(is_none_of, word = quote(text), names = listed(reads))));
    }
    // Clicks write whole reads with spaces, and some of those must never pass for the whole sequence.
    let is_listed = groups.iter().all(|group| group.len() == length) || letters.len() == reads.len() * length;
    let mut picks = Vec::new();
    for start in (0..=letters.len() - length).step_by(if is_listed { length } else { 1 }) {
        let window = &letters[start..start + length];
        // Of two equal reads, it takes one that is still free.
        let pick = (0..reads.len()).filter(|&at| reads[at] == window).min_by_key(|at| picks.contains(at));
        picks.push(pick.ok_or_else(|| Refusal::new(say!(has_a_window, window)))?);
    }
    Ok(picks)
}
