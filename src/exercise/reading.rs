//! Reads an answer as people type it.

use super::form::Form;
use crate::Refusal;
use crate::cards::{self, table::Face};
use crate::lesson::say;
use crate::math::listing;
use crate::text::{listed, quote};

impl Form {
    /// What has been typed, which may be only the start of an answer.
    pub fn read(&self, typed: &str) -> Result<Vec<usize>, Refusal> {
        let (options, typed) = (self.options(), &typed.replace('−', "-"));
        let picks = match self {
            Self::Number => return number(typed).map(|number| vec![number]),
            // With two cards wanted, `3-7` is those two.
            Self::Set(faces, count) if *count != Some(2) => read_set(typed, faces)?,
            Self::Set(faces, _) | Self::Row { tray: faces, .. } => {
                read_cards(typed, faces).or_else(|refusal| by_rank(typed, faces).ok_or(refusal))?
            }
            Self::Letters(alphabet, _) => names(typed, alphabet.iter().map(|it| it.1), true)
                .or_else(|refusal| names(typed, alphabet.iter().map(|it| it.0), true).or(Err(refusal)))?,
            Self::Choice(choices) => choice(typed, choices)?,
            Self::Reads(reads) => names(&as_reads(typed, reads)?, reads.iter().map(|read| &**read), false)?,
            _ => names(typed, options.iter().map(|option| &*option.1), false)?,
        };
        if let Some(at) = (1..picks.len()).find(|&at| !self.repeats() && picks[..at].contains(&picks[at])) {
            return Err(Refusal::new(say!(is_there_twice, name = self.spell(&picks[at..=at]))));
        }
        if self.wanted().is_some_and(|wanted| picks.len() > wanted) {
            self.check(&picks)?;
        }
        Ok(picks)
    }
}

fn whole(word: &str) -> Option<usize> {
    const NAMES: &str = "zero one two three four five six seven eight nine ten eleven twelve";
    word.parse().ok().or_else(|| NAMES.split(' ').position(|name| name.eq_ignore_ascii_case(word)))
}

/// The whole numbers in some text. Words such as “cards” and “and” are passed over.
fn numbers(typed: &str) -> Result<Vec<(usize, String)>, Refusal> {
    let words = listing::read(typed, "an answer", |word| whole(word).is_some())?.words;
    let is_prose = |word: &String| whole(word).is_none() && word.chars().all(|c| c.is_alphabetic() || c == '&');
    let read = |word: String| match whole(&word) {
        Some(number) => Ok((number, word)),
        None => Err(Refusal::new(say!(is_not_a_number, word = quote(&word)))),
    };
    let numbers: Vec<_> = words.into_iter().filter(|word| !is_prose(word)).map(read).collect::<Result<_, _>>()?;
    Refusal::unless(!numbers.is_empty(), say!(is_not_a_number, word = quote(typed.trim()))).map(|()| numbers)
}

fn number(typed: &str) -> Result<usize, Refusal> {
    let small = |word: &str| word.trim().parse::<u8>().ok().map(usize::from);
    let factorial =
        typed.trim().strip_suffix('!').and_then(small).and_then(|n| (1..=n).try_fold(1, usize::checked_mul));
    let power = typed.split_once('^').and_then(|(base, power)| small(base)?.checked_pow(small(power)? as u32));
    if let Some(worked_out) = factorial.or(power) {
        return Ok(worked_out);
    }
    let parts = numbers(typed.rsplit('=').next().unwrap_or(typed))?;
    let is_grouped = parts[0].1.len() <= 3 && parts[1..].iter().all(|part| part.1.len() == 3);
    let digits: String = parts.iter().map(|part| &*part.1).collect();
    let one = if parts.len() == 1 { Some(parts[0].0) } else { digits.parse().ok().filter(|_| is_grouped) };
    one.ok_or_else(|| Refusal::new(say!(give_one_number)))
}

fn read_cards(typed: &str, faces: &[Face]) -> Result<Vec<usize>, Refusal> {
    let is_offered = |number: usize| faces.iter().any(|face| face.code() == number);
    let given: Vec<Face> = match faces[0] {
        Face::Playing(_) => cards::read(typed)?.cards.into_iter().map(Face::Playing).collect(),
        _ => {
            let is_run = |number: usize| !is_offered(number) && faces.iter().all(|face| face.code() < 10);
            let split = |(number, word): (usize, String)| match is_run(number) && number > 9 {
                true => word.chars().filter_map(|digit| digit.to_digit(10)).map(|digit| digit as usize).collect(),
                false => vec![number],
            };
            let values = numbers(typed)?.into_iter().flat_map(split);
            values.map(|value| Face::Number(value.try_into().unwrap_or(u16::MAX))).collect()
        }
    };
    match given.iter().find(|face| !faces.contains(face)) {
        Some(stray) => Err(Refusal::new(say!(there_is_no, name = stray.name()))),
        None => Ok(given.into_iter().map(Face::code).collect()),
    }
}

/// Playing cards need no suits where each rank is there once.
fn by_rank(typed: &str, faces: &[Face]) -> Option<Vec<usize>> {
    let only = |word: &str| {
        let rank = cards::Card::try_from(format!("{}S", if word == "1" { "A" } else { word })).ok()?.rank;
        let mut alike = faces.iter().filter(|face| matches!(face, Face::Playing(card) if card.rank == rank));
        alike.next().filter(|_| alike.next().is_none()).map(|face| face.code())
    };
    typed.split([' ', ',', ';']).filter(|word| !word.is_empty()).map(only).collect()
}

/// `1-3 and 7 to 8` with its runs written out.
fn without_runs(typed: &str, most: usize) -> String {
    let dashed = [" to ", "–", ".."].iter().fold(typed.to_lowercase(), |text, between| text.replace(between, "-"));
    let dashed = dashed.split('-').map(|part| part.trim_matches(' ')).collect::<Vec<_>>().join("-");
    let run = |word: &str| {
        let (first, last) = word.split_once('-')?;
        let (first, last) = whole(first).zip(whole(last.trim_end_matches(|c: char| !c.is_alphanumeric())))?;
        (first < last && last <= most).then(|| (first..=last).map(|number| format!("{number} ")).collect())
    };
    dashed.split_inclusive([' ', ',', ';', '\n']).map(|word| run(word).unwrap_or(word.to_owned())).collect()
}

/// A run may be given by its ends, and playing cards by their positions.
fn read_set(typed: &str, faces: &[Face]) -> Result<Vec<usize>, Refusal> {
    let typed = &without_runs(typed, faces.len());
    read_cards(typed, faces).or_else(|refusal| {
        let at = |(position, _): (usize, String)| Some(faces.get(position.checked_sub(1)?)?.code());
        let positions = numbers(typed).ok().filter(|_| matches!(faces[0], Face::Playing(_)));
        positions.and_then(|positions| positions.into_iter().map(at).collect()).ok_or(refusal)
    })
}

/// One name, alone or as the only one in a sentence.
fn choice(typed: &str, choices: &[String]) -> Result<Vec<usize>, Refusal> {
    let words: Vec<String> = typed.split_whitespace().map(bare).collect();
    let named: Vec<usize> = (0..choices.len()).filter(|&at| words.contains(&bare(&choices[at]))).collect();
    let is_denied = words.iter().any(|word| word == "not");
    names(typed, choices.iter().map(|it| &**it), false)
        .or_else(|refusal| Some(named).filter(|named| named.len() == 1 && !is_denied).ok_or(refusal))
}

fn bare(text: &str) -> String {
    text.to_lowercase().matches(char::is_alphanumeric).collect()
}

/// Names, or any start of one that tells it from the others, with or without anything between them.
fn names<'a>(typed: &str, names: impl Iterator<Item = &'a str>, repeat: bool) -> Result<Vec<usize>, Refusal> {
    let shown: Vec<&str> = names.collect();
    let names: Vec<String> = shown.iter().map(|name| bare(name)).collect();
    let is_entry = |word: &str| word.chars().all(|c| names.iter().any(|name| name.contains(c.to_ascii_lowercase())));
    let words = listing::read(typed, "an answer", is_entry)?.words;
    let text: String =
        words.iter().filter(|word| !["and", "then"].contains(&&*word.to_lowercase())).map(|it| bare(it)).collect();
    let (mut rest, mut picks) = (&*text, Vec::new());
    while !rest.is_empty() {
        let shared = |at: usize| rest.bytes().zip(names[at].bytes()).take_while(|(a, b)| a == b).count();
        let most = (0..names.len()).map(shared).max().unwrap_or(0);
        let mut best: Vec<usize> = (0..names.len()).filter(|&at| shared(at) == most).collect();
        // A whole name comes before the start of a longer, and of two equal reads, one that is still free.
        best.sort_by_key(|at| (names[*at].len() > most, !repeat && picks.contains(at)));
        let is_clear = most > 0 && (names[best[0]].len() == most || best.iter().all(|&at| names[at] == names[best[0]]));
        Refusal::unless(is_clear, say!(is_none_of, word = quote(typed.trim()), names = listed(&shown)))?;
        picks.push(best[0]);
        rest = &rest[most..];
    }
    Ok(picks)
}

/// The sequence itself will do for its reads.
fn as_reads(typed: &str, reads: &[String]) -> Result<String, Refusal> {
    let (letters, length) = (bare(typed).to_uppercase(), reads[0].len());
    if letters.len() != reads.len() + length - 1 || !letters.is_ascii() {
        return Ok(typed.to_owned());
    }
    let windows: Vec<&str> = (0..reads.len()).map(|start| &letters[start..start + length]).collect();
    match windows.iter().find(|&window| !reads.iter().any(|read| read == window)) {
        Some(window) => Err(Refusal::new(say!(has_a_window, window))),
        None => Ok(windows.join(" ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercise::board::numbered;

    #[test]
    fn answers_are_read_as_people_type_them() {
        let row = || Form::Row { tray: numbered(1..=4), places: vec![String::new(); 4], repeat: false };
        let drops = || Form::Letters(&[("L", "left"), ("R", "right")], 3);
        let choice = || Form::Choice(["Straight", "Flush", "Straight flush"].map(String::from).into());
        let reads = || Form::Reads(["TGA", "ATG", "GAT", "ATG"].map(String::from).into());
        let suit = || Form::Set(cards::Card::deck().take(6).map(Face::Playing).collect(), None);
        let five = || Form::Set(numbered(1..=9), Some(5));
        let clubs = || Form::Row {
            tray: cards::Card::deck().take(6).map(Face::Playing).collect(),
            places: vec![String::new(); 3],
            repeat: false,
        };
        let cases: [(Form, &[&str], &[usize]); 12] = [
            (five(), &["1-3 and 7-8", "1 to 3, 7 – 8.", "1-2-3-7-8"], &[1, 2, 3, 7, 8]),
            (clubs(), &["5 3 1", "5, 3, a", "5C 3C AC"], &[4, 2, 0]),
            (Form::Number, &["4!", " 24"], &[24]),
            (Form::Number, &["2^4", "2 ^ 4"], &[16]),
            (suit(), &["2C 3C 4C", "2, 3 & 4", "2 to 4", "2-4"], &[1, 2, 3]),
            (
                Form::Number,
                &["2598960", "2,598,960", " 2 598 960 hands.", "n = 2598960", "Answer:\n\n２５９８９６０"],
                &[2_598_960],
            ),
            (Form::Number, &["Six", "3 × 2 = 6"], &[6]),
            (row(), &["3 4 2 1", "3421", "3, 4, 2 and 1", "G = (3;4;2;1)", "My answer\n3\n4\n\n2\n1"], &[3, 4, 2, 1]),
            (drops(), &["LRL", "l, r, l", "Left right LEFT", "L-R-L"], &[0, 1, 0]),
            (choice(), &["straight", " STRAIGHT.", "it is a straight"], &[0]),
            (choice(), &["straight-flush", "Straight f"], &[2]),
            (reads(), &["atg tga gat atg", "ATGATG"], &[1, 0, 2, 3]),
        ];
        for (form, spellings, picks) in cases {
            spellings.iter().for_each(|typed| assert_eq!(form.read(typed), Ok(picks.to_vec()), "{typed}"));
        }
        for (form, typed, cause) in [
            (Form::Number, "2.5", "“2.5” is not written as a whole number"),
            (Form::Number, "2 or 3", "one number"),
            (row(), "3 3 1", "3 is there twice"),
            (row(), "1 7", "no card 7"),
            (drops(), "LRLL", "the answer has 3"),
            (drops(), "LéR", "“LéR”"),
            (choice(), "st", "“st”"),
            (choice(), "not a flush", "not clearly"),
            (reads(), "ATGGTG", "TGG"),
        ] {
            assert!(form.read(typed).unwrap_err().to_string().contains(cause), "{typed}");
        }
    }
}
