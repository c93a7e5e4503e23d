//! Reads DNA as people type or save it: words on lines, perhaps with counts, or FASTA or FASTQ, in any case.

mod numbers;
mod records;
#[cfg(test)]
mod tests;

use super::Reads;
use crate::Refusal;
use crate::text::{counted, quote};

const SEPARATORS: &str = ",;:=|/·•*[](){}\"'“”‘’\u{FEFF}\u{200B}";

/// What Markdown puts round pasted data.
const FENCE: &str = "```";

/// Some letters, and how many times they were read.
type Piece = (String, usize);

/// Returns the reads, and a note for whatever was passed over.
pub fn read(text: &str) -> Result<(Reads, Vec<String>), Refusal> {
    let mut notes = Vec::new();
    let (mut lines, title) = under_title(text, true, &mut notes);
    let stated = numbers::take_length(&mut lines);
    let mut pieces = match records::read(&lines, &title, &mut notes)? {
        Some(records) => records,
        None => numbers::counted_reads(&lines, &title, &mut notes)?,
    };
    capitalise(&mut pieces, "Read")?;
    let (first, _) = pieces.first().ok_or_else(no_reads)?;
    if let Some((number, (odd, _))) = (1..).zip(&pieces).find(|(_, piece)| piece.0.len() != first.len()) {
        return Err(Refusal::new(format!(
            "The reads must all have the same length. Read 1, {}, has {}, but read {number}, {}, has {}.",
            quote(first),
            counted(first.len(), "letter"),
            quote(odd),
            odd.len()
        )));
    }
    let count = pieces.iter().fold(0, |count: usize, piece| count.saturating_add(piece.1));
    Reads::check_size(count, first.len())?;
    if let Some(stated) = stated {
        notes.push(numbers::check_length(stated, first.len(), count)?);
    }
    let letters: String =
        pieces.iter().flat_map(|(read, copies)| std::iter::repeat_n(read.as_str(), *copies)).collect();
    (count > 0).then(|| (Reads { length: first.len(), letters: letters.into() }, notes)).ok_or_else(no_reads)
}

fn no_reads() -> Refusal {
    Refusal::new("There are no reads here. Write them like GCT TAC ATG.")
}

/// One sequence, however it is broken into groups and lines.
pub fn read_sequence(text: &str) -> Result<(String, Vec<String>), Refusal> {
    let mut notes = Vec::new();
    let (lines, _) = under_title(text, false, &mut notes);
    let mut pieces = match records::read(&lines, "", &mut notes)? {
        Some(records) if records.len() > 1 => {
            return Err(Refusal::new(format!(
                "This text has {} records. For a sequence, give only one record.",
                records.len()
            )));
        }
        Some(record) => record,
        None => {
            if lines.iter().flat_map(|line| words(line)).any(|word| numbers::value(word).is_some()) {
                notes.push("Skipped the numbers.".to_owned());
            }
            lines.iter().flat_map(|line| letters(line)).map(|group| (group.to_owned(), 1)).collect()
        }
    };
    capitalise(&mut pieces, "Group")?;
    Refusal::unless(!pieces.is_empty(), "There are no letters here. Write a sequence like ATGCTAC.")?;
    Ok((pieces.into_iter().map(|piece| piece.0).collect(), notes))
}

/// The lines that are not empty, from the first of the data on, and the last line of title above them.
fn under_title<'a>(text: &'a str, of_one_length: bool, notes: &mut Vec<String>) -> (Vec<&'a str>, String) {
    const MOST_TITLES: usize = 4;
    let lines = text.split(['\n', '\r']).map(|line| line.trim_start_matches('\u{FEFF}').trim());
    // Once FASTQ has begun, a line of backticks may be qualities.
    let mut is_fastq = false;
    let is_kept = |line: &&str| {
        is_fastq |= line.starts_with('@');
        !line.is_empty() && (is_fastq || !line.starts_with(FENCE))
    };
    let mut lines: Vec<&str> = lines.filter(is_kept).collect();
    let mut heading = String::new();
    for _ in 0..MOST_TITLES {
        let Some(at) = lines.iter().position(|line| words(line).next().is_some()) else { break };
        let first = lines[at];
        // A program prints its own name in front, as in `Counter({'GAT': 2})`.
        let (title, rest) = first.split_once("({").or(first.split_once([':', '='])).unwrap_or((first, ""));
        let next = letters(rest).chain(lines[at + 1..].iter().flat_map(|line| letters(line))).next();
        // One word just as long as a read may be a read with slips in it.
        let is_as_long = letters(title).map(str::len).eq(next.map(str::len)) && !numbers::names_counts(title);
        let is_heading = ["read", "reads", "kmer", "kmers"].iter().any(|name| name.eq_ignore_ascii_case(title));
        let may_be_a_read = of_one_length && title == first && is_as_long && !is_heading;
        // A row with one bad cell is a slip in the data.
        let opens_with_read = letters(first)
            .next()
            .is_some_and(|word| next.map(str::len) == Some(word.len()) && word.chars().all(|c| "ACGT".contains(c)));
        let is_counted = numbers::names_counts(&heading) && words(first).last().and_then(numbers::value).is_some();
        let may_be_a_read = may_be_a_read || of_one_length && (opens_with_read || is_counted);
        if first.starts_with(['>', '@']) || next.is_none() || !is_prose(title) || may_be_a_read {
            break;
        }
        notes.push(format!("Skipped {}, because it looks like a title.", quote(title)));
        title.clone_into(&mut heading);
        // What follows the colon of a title may be more title, as in “Reads: week 5”.
        lines[at] = rest;
    }
    (lines, heading)
}

fn capitalise(pieces: &mut [Piece], noun: &str) -> Result<(), Refusal> {
    for (number, (piece, _)) in (1..).zip(pieces) {
        if let Some(foreign) = piece.chars().find(|&c| !is_base(c)) {
            let (piece, foreign) = (quote(piece), quote(&foreign.to_string()));
            return Err(Refusal::new(format!(
                "{noun} {number}, {piece}, has {foreign}. The letters of DNA are A, C, G and T."
            )));
        }
        piece.make_ascii_uppercase();
    }
    Ok(())
}

/// Leaves out remarks and bullets.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_remark = line.starts_with('#') || line.starts_with(';');
    let is_gap = |c: char| !c.is_ascii_alphanumeric() && (c.is_whitespace() || SEPARATORS.contains(c));
    let words = if is_remark { "" } else { line }.split(is_gap).map(|word| word.trim_end_matches('.'));
    words.filter(|word| !word.is_empty() && *word != "-")
}

/// The words that are not numbers.
fn letters(line: &str) -> impl Iterator<Item = &str> {
    words(line).filter(|word| numbers::value(word).is_none())
}

fn is_base(c: char) -> bool {
    matches!(c.to_ascii_uppercase(), 'A' | 'C' | 'G' | 'T')
}

/// N and U are the usual strays in real reads, so they do not count as prose.
fn is_prose(text: &str) -> bool {
    let letters = || letters(text).flat_map(str::chars).filter(|c| c.is_alphabetic());
    5 * letters().filter(|&c| !is_base(c) && !"nuNU".contains(c)).count() > letters().count()
}
