//! Reads DNA as people type or save it: words on lines, or FASTA, in any case.

use super::Reads;
use crate::Refusal;
use crate::text::{counted, quote};

const SEPARATORS: &str = ",;:|/·•*[](){}\"'“”‘’\u{FEFF}\u{200B}";

/// Returns the reads, and a note for whatever was passed over.
pub fn read(text: &str) -> Result<(Reads, Vec<String>), Refusal> {
    let (pieces, notes) = pieces(text, "Read", true)?;
    let first = pieces.first().ok_or_else(|| Refusal::new("There are no reads here. Write them like GCT TAC ATG."))?;
    if let Some((number, odd)) = (1..).zip(&pieces).find(|(_, piece)| piece.len() != first.len()) {
        return Err(Refusal::new(format!(
            "The reads must all have the same length. Read 1, {}, has {}, but read {number}, {}, has {}.",
            quote(first),
            counted(first.len(), "letter"),
            quote(odd),
            odd.len()
        )));
    }
    Reads::check_size(pieces.len(), first.len())?;
    Ok((Reads { length: first.len(), letters: pieces.concat() }, notes))
}

/// One sequence, however it is broken into groups and lines.
pub fn read_sequence(text: &str) -> Result<(String, Vec<String>), Refusal> {
    let records = text.lines().filter(|line| line.trim_start().starts_with('>')).count();
    Refusal::unless(records < 2, format!("That is {records} FASTA records, and a sequence is one."))?;
    let (pieces, notes) = pieces(text, "Group", false)?;
    Refusal::unless(!pieces.is_empty(), "There are no letters here. Write a sequence like ATGCTAC.")?;
    Ok((pieces.concat(), notes))
}

/// The words in capitals. In FASTA, each record is one.
fn pieces(text: &str, noun: &str, of_one_length: bool) -> Result<(Vec<String>, Vec<String>), Refusal> {
    let lines = text.split(['\n', '\r']).map(|line| line.trim_start_matches('\u{FEFF}').trim());
    let mut lines: Vec<&str> = lines.filter(|line| !line.is_empty() && !line.starts_with(['#', ';'])).collect();
    let mut notes = Vec::new();
    if let Some(first) = lines.first().filter(|line| !line.starts_with('>')) {
        let (title, rest) = first.split_once([':', '=']).unwrap_or((first, ""));
        let next = words(rest).chain(lines[1..].iter().flat_map(|line| words(line))).next();
        // One word just as long as a read may be a read with slips in it.
        let may_be_a_read = of_one_length && title == *first && words(title).map(str::len).eq(next.map(str::len));
        if next.is_some() && is_prose(title) && !may_be_a_read {
            notes.push(format!("Skipped as a title: {}.", quote(title)));
            lines[0] = rest;
        }
    }
    let (mut pieces, mut in_record) = (Vec::<String>::new(), false);
    for line in lines {
        if line.starts_with('>') {
            in_record = true;
            pieces.push(String::new());
            continue;
        }
        for word in words(line) {
            match pieces.last_mut() {
                Some(record) if in_record => record.push_str(word),
                _ => pieces.push(word.to_owned()),
            }
        }
        if of_one_length && pieces.len() > Reads::MOST {
            break;
        }
    }
    for (number, piece) in (1..).zip(&mut pieces) {
        Refusal::unless(!piece.is_empty(), format!("FASTA record {number} has no letters."))?;
        if let Some(foreign) = piece.chars().find(|&c| !is_base(c)) {
            let (piece, foreign) = (quote(piece), quote(&foreign.to_string()));
            return Err(Refusal::new(format!(
                "{noun} {number}, {piece}, has {foreign}. The letters of DNA are A, C, G and T."
            )));
        }
        piece.make_ascii_uppercase();
    }
    Ok((pieces, notes))
}

/// Leaves out list numbers and bullets.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let words =
        line.split(|c: char| c.is_whitespace() || SEPARATORS.contains(c)).map(|word| word.trim_end_matches('.'));
    words.filter(|word| *word != "-" && !word.bytes().all(|byte| byte.is_ascii_digit()))
}

fn is_base(c: char) -> bool {
    matches!(c.to_ascii_uppercase(), 'A' | 'C' | 'G' | 'T')
}

/// N and U are the usual strays in real reads, so they do not count as prose.
fn is_prose(text: &str) -> bool {
    let letters = || text.chars().filter(|c| c.is_alphabetic());
    5 * letters().filter(|&c| !is_base(c) && !"nuNU".contains(c)).count() > letters().count()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn every_layout_gives_the_same_reads() {
        for text in [
            "GCT TAC ATG",
            "gct,tac, Atg.",
            "\r\nGCT\r\n\r\nTAC\r\nATG\r\n",
            ">read 1\nGCT\n>read 2 (cat)\nT\nAC\n\n>3\natg",
            "My reads\n1. GCT\n2. TAC\n3. ATG",
            "reads: [\"GCT\"; \"TAC\"; \"ATG\"]",
            "# week 5\n- GCT\n- TAC\n- ATG",
        ] {
            assert_eq!(read(text).map(|it| it.0.to_string()).as_deref(), Ok("GCT TAC ATG"), "{text:?}");
        }
        assert_eq!(read_sequence(">one\n1 atgc\n5 tac").unwrap().0, "ATGCTAC");
    }

    #[test]
    fn bad_reads_name_the_cause() {
        for (text, cause) in [
            ("GCT TACG", "read 2, “TACG”, has 4"),
            ("GCT TXC", "Read 2, “TXC”, has “X”"),
            ("GXX\nTAC", "Read 1"),
            ("GCU\nUAC", "“U”"),
            (">a\n>b\nGCT", "record 1"),
            ("A C G", "at least 2"),
            ("", "no reads"),
            (&"AC ".repeat(Reads::MOST + 1), "the limit is 200,000"),
        ] {
            let message = read(text).unwrap_err().to_string();
            assert!(message.contains(cause), "{message:?}");
        }
    }

    proptest! {
        #[test]
        fn whatever_is_read_can_be_assembled(text in "(\\PC|[ACgt]{2}|[ >,:\n]){0,10}") {
            if let Ok((reads, _)) = read(&text) {
                let assembly = reads.assemble(3);
                prop_assert_eq!(assembly.sequences.is_empty(), assembly.obstacle.is_some());
            }
        }
    }
}
