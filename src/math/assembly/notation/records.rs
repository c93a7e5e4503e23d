//! FASTA and FASTQ, in which each record is one read.

use std::collections::HashSet;

use super::{FENCE, Piece, Reads, letters, numbers, words};
use crate::Refusal;

/// None if the lines are of neither kind. `heading` is the line above them.
pub fn read(lines: &[&str], heading: &str, notes: &mut Vec<String>) -> Result<Option<Vec<Piece>>, Refusal> {
    let lines = &lines[lines.iter().position(|line| words(line).next().is_some()).unwrap_or(0)..];
    if lines.first().is_some_and(|line| line.starts_with('@')) {
        notes.push("This text is FASTQ. Baize skipped the names and the quality scores.".to_owned());
        fastq(lines).map(Some)
    } else if lines.iter().any(|line| line.starts_with('>')) {
        fasta(lines, heading, notes).map(Some)
    } else {
        Ok(None)
    }
}

fn fasta(lines: &[&str], heading: &str, notes: &mut Vec<String>) -> Result<Vec<Piece>, Refusal> {
    let (mut pieces, mut names) = (Vec::<Piece>::new(), Vec::new());
    for record in lines.chunk_by(|_, next| !next.starts_with('>')).take(Reads::MOST + 1) {
        let Some(name) = record[0].strip_prefix('>') else {
            pieces.extend(record.iter().flat_map(|line| letters(line)).map(|read| (read.to_owned(), 1)));
            continue;
        };
        let read: String = record[1..].iter().flat_map(|line| letters(line)).collect();
        if read.is_empty() {
            return Err(Refusal::new(format!("FASTA record {} has no letters.", pieces.len() + 1)));
        }
        names.extend(numbers::value(name.trim()));
        pieces.push((read, 1));
    }
    // Some counters put the count where the name goes. But the two reads of a pair share a name, so only a heading tells.
    let are_numbers = names.len() == pieces.len();
    if are_numbers && numbers::names_counts(heading) {
        notes.push("Baize used the number at the start of each record as its count.".to_owned());
        for ((_, copies), count) in pieces.iter_mut().zip(names) {
            *copies = count;
        }
    } else if are_numbers && names.iter().collect::<HashSet<_>>().len() < names.len() {
        let note = "Baize used the number at the start of each record as its name. If the numbers are counts, write “counts” on a line before the records.";
        notes.push(note.to_owned());
    }
    Ok(pieces)
}

/// Qualities can look like anything, so only their number says where they end.
fn fastq(lines: &[&str]) -> Result<Vec<Piece>, Refusal> {
    let (mut lines, mut pieces) = (lines.iter().peekable(), Vec::new());
    while let Some(name) = lines.next().filter(|_| pieces.len() <= Reads::MOST) {
        if name.starts_with(FENCE) {
            continue;
        }
        let fault = |fault: &str| Err(Refusal::new(format!("FASTQ record {} {fault}.", pieces.len() + 1)));
        if !name.starts_with('@') {
            return fault("does not begin with @");
        }
        let read: String =
            std::iter::from_fn(|| lines.next_if(|line| !line.starts_with(['+', '@']))).copied().collect();
        if lines.next().is_none_or(|line| !line.starts_with('+')) {
            return fault("has no line with + after its letters");
        }
        let mut qualities = 0;
        while let Some(line) = lines.next_if(|_| qualities < read.len()) {
            qualities += line.len();
        }
        if read.is_empty() || qualities != read.len() {
            return fault("must have some letters, and one quality score for each letter");
        }
        pieces.push((read, 1));
    }
    Ok(pieces)
}
