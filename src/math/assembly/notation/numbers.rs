//! Decides whether the numbers among some reads count them or only number them. None is dropped without a note.

use super::{Piece, Reads, is_base, words};
use crate::Refusal;
use crate::numbering::{self, ListNumber, Numbered, NumberedLine};
use crate::text::quote;

/// `2`, or as a spreadsheet or a pen may have it, `2.0` or `×2`.
pub fn value(word: &str) -> Option<usize> {
    let digits = word.strip_prefix(['x', '×']).unwrap_or(word);
    let digits = digits.strip_suffix(".0").unwrap_or(digits);
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| digits.parse().unwrap_or(usize::MAX))
}

pub fn names_counts(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    ["count", "freq", "copies", "times", "multipl", "abund", "occur"].iter().any(|name| heading.contains(name))
}

/// Takes out a first line that is one number, as Rosalind gives the length of a read.
pub fn take_length(lines: &mut Vec<&str>) -> Option<usize> {
    let alone = |line: &str| {
        let mut words = words(line);
        words.next().and_then(value).filter(|_| words.next().is_none())
    };
    let at = lines.iter().position(|line| words(line).next().is_some())?;
    // No read is shorter than 2, so a 0 or a 1 begins a list. Where more numbers stand alone, each is for the read below.
    let length = alone(lines[at]).filter(|&length| length >= 2)?;
    let is_fastq = lines.get(at + 1).is_some_and(|line| line.starts_with('@'));
    if !is_fastq && lines[at + 1..].iter().any(|line| alone(line).is_some()) {
        return None;
    }
    lines.remove(at);
    Some(length)
}

/// Holds the number on the first line to the reads below it. Returns a note that says what it was.
pub fn check_length(stated: usize, length: usize, count: usize) -> Result<String, Refusal> {
    if stated == length {
        Ok(format!("Baize used the {stated} on the first line as the length of a read."))
    } else if stated == count {
        Ok(format!("Baize used the {stated} on the first line as the number of reads."))
    } else {
        Err(Refusal::new(format!(
            "The first line gives the length of a read as {stated}, but the reads have {length} letters."
        )))
    }
}

struct NumberedRead<'a> {
    read: &'a str,
    before: Option<usize>,
    after: Option<usize>,
}

/// Each read with the numbers beside it, and whether any line begins as a list does: `1.` or `1)`.
fn entries<'a>(lines: &[&'a str]) -> Result<(Vec<NumberedRead<'a>>, bool), Refusal> {
    let (mut entries, mut is_list, mut waiting) = (Vec::<NumberedRead>::new(), false, None);
    for line in lines {
        let is_number = |word: Option<&str>| word.and_then(value).is_some();
        let (leads, first) = (is_number(words(line).next()) && !is_number(words(line).last()), entries.len());
        // A count may be followed by a colon, or written `2.0`.
        is_list |= NumberedLine::read(line)
            .is_some_and(|line| line.mark == ')' || line.mark == '.' && line.rest.starts_with(' '));
        for word in words(line) {
            let slot = match entries[first..].last_mut().filter(|_| !leads) {
                _ if value(word).is_none() => {
                    entries.push(NumberedRead { read: word, before: waiting.take(), after: None });
                    continue;
                }
                Some(entry) => &mut entry.after,
                None => &mut waiting,
            };
            if std::mem::replace(slot, value(word)).is_some() {
                return Err(Refusal::new(format!(
                    "{} has two numbers next to each other. Give each read one count, and write the count without commas.",
                    quote(line)
                )));
            }
        }
        if entries.len() > Reads::MOST {
            break;
        }
    }
    match (waiting, entries.last()) {
        (Some(number), Some(_)) => Err(Refusal::new(format!("The number {number} at the end has no read beside it."))),
        _ => Ok((entries, is_list)),
    }
}

/// `heading` is the line above them, which settles what a column is when it says so.
pub fn counted_reads(lines: &[&str], heading: &str, notes: &mut Vec<String>) -> Result<Vec<Piece>, Refusal> {
    let (entries, is_list) = entries(lines)?;
    let is_told = names_counts(heading);
    let numbers_off = |beside: fn(&NumberedRead) -> Option<usize>| {
        let numbers =
            entries.iter().enumerate().map(|(at, entry)| ListNumber { entries_before: at, value: beside(entry) });
        let numbers: Vec<_> = numbers.filter(|number| number.value.is_some()).collect();
        Numbered::EVERY_WAY.into_iter().any(|way| way.fits(&numbers))
    };
    let (any_before, any_after) =
        (entries.iter().any(|it| it.before.is_some()), entries.iter().any(|it| it.after.is_some()));
    let all_after = entries.iter().all(|entry| entry.after.is_some());
    if all_after && !any_before && entries.len() > 2 && !is_told && numbers_off(|entry| entry.after) {
        return Err(Refusal::new(
            "The numbers after the reads go up by one each time, so they could be counts or only numbering. If they are counts, write “read, count” on a line before the reads. If not, remove the numbers.",
        ));
    }
    let counts_lead = any_before && !any_after && !is_list && (is_told || !numbers_off(|entry| entry.before));
    // A cell that is neither a read nor a count is named later.
    let wants_counts = is_told && any_after && entries.iter().all(|entry| entry.read.chars().all(is_base));
    let lacks = |entry: &&NumberedRead| {
        if counts_lead { entry.before.is_none() } else { wants_counts && entry.after.is_none() }
    };
    if let Some(bare) = entries.iter().find(lacks) {
        return Err(Refusal::new(format!(
            "Some reads have a count, but {} has none. Give a count for every read, or for no read.",
            quote(bare.read)
        )));
    }
    if any_after || counts_lead {
        notes.push(format!(
            "Baize used the number {} each read as its count.",
            if any_after { "after" } else { "before" }
        ));
    }
    notes.extend((any_before && !counts_lead).then(|| numbering::SKIPPED.to_owned()));
    let copies = |entry: &NumberedRead| entry.after.or(entry.before.filter(|_| counts_lead)).unwrap_or(1);
    Ok(entries.iter().map(|entry| (entry.read.to_owned(), copies(entry))).collect())
}
