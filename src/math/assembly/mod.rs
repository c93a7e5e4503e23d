//! Rebuilding a sequence from its reads. Each read is an arrow, and an assembly is a walk along every arrow once.

mod graph;
mod notation;
mod sequences;
mod walks;

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use graph::ReadGraph;
pub(crate) use notation::{read, read_sequence};

use crate::Refusal;
use crate::text::grouped;

/// Pieces of one length, in the letters A, C, G and T. They parse from text as people write it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Reads {
    /// All the reads, run together.
    letters: Arc<str>,
    length: usize,
}

/// What a set of reads allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assembly {
    /// Sequences that use every read once, in alphabetical order.
    pub sequences: Vec<String>,
    /// Whether any were left out.
    pub more: bool,
    /// If there is none, a sentence that says why.
    pub obstacle: Option<String>,
}

impl Reads {
    /// The most reads that are taken.
    pub const MOST: usize = 200_000;
    /// The most letters in all of them together. A save must be able to hold them.
    pub const MOST_LETTERS: usize = 12_000_000;

    fn check_size(count: usize, length: usize) -> Result<(), Refusal> {
        // Reading stops at the limit, so the true number is not known.
        let over = |found: usize, what: &str, most: usize| {
            Refusal::unless(found <= most, format!("There are too many {what}: the limit is {}.", grouped(most as u64)))
        };
        Refusal::unless(length >= 2, "A read needs at least 2 letters, or it cannot overlap another.")?;
        over(count, "reads", Self::MOST)?;
        over(count.saturating_mul(length), "letters in the reads", Self::MOST_LETTERS)
    }

    /// Every window of a sequence, in alphabetical order, which hides where each came from.
    pub(crate) fn of_sequence(sequence: &str, length: usize) -> Result<Self, Refusal> {
        let letters = sequence.len();
        Refusal::unless(
            length <= letters,
            format!("A read of {length} letters is longer than the sequence, which has {letters} letters."),
        )?;
        Self::check_size(letters + 1 - length, length)?;
        let mut windows: Vec<&str> = (0..=letters - length).map(|start| &sequence[start..start + length]).collect();
        windows.sort_unstable();
        Ok(Self { letters: windows.concat().into(), length })
    }

    /// The same for a circle, whose last windows run on into its first letters.
    pub(crate) fn of_circle(circle: &str, length: usize) -> Result<Self, Refusal> {
        Self::check_size(circle.len(), length)?;
        Self::of_sequence(&circle.chars().cycle().take(circle.len() + length - 1).collect::<String>(), length)
    }

    /// How many reads there are, counting repeats.
    pub fn count(&self) -> usize {
        self.letters.len() / self.length
    }

    pub(crate) fn length(&self) -> usize {
        self.length
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.count()).map(|index| &self.letters[index * self.length..][..self.length])
    }

    /// Lists up to `most` sequences. Each takes time in proportion to the number of reads.
    pub fn assemble(&self, most: usize) -> Assembly {
        ReadGraph::of(self).assemble(most)
    }
}

impl fmt::Display for Reads {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().collect::<Vec<_>>().join(" "))
    }
}

impl std::str::FromStr for Reads {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        read(text).map(|(reads, _)| reads)
    }
}

crate::text::stored_as_text!(Reads);

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;

    fn assemble(text: &str) -> Assembly {
        text.parse::<Reads>().unwrap().assemble(1000)
    }

    /// Tries the reads in every order.
    fn by_trial(so_far: &str, left: &[&str], found: &mut BTreeSet<String>) {
        found.extend(left.is_empty().then(|| so_far.to_owned()));
        for (index, read) in left.iter().enumerate() {
            let (overlap, letter) = read.split_at(read.len() - 1);
            if so_far.is_empty() || so_far.ends_with(overlap) {
                let longer = format!("{}{letter}", if so_far.is_empty() { overlap } else { so_far });
                by_trial(&longer, &[&left[..index], &left[index + 1..]].concat(), found);
            }
        }
    }

    #[test]
    fn the_ambiguous_reads_fit_six_sequences_and_a_longer_read_settles_them() {
        let short = Reads::of_sequence("AACAAGAA", 3).unwrap();
        assert_eq!(short, Reads::of_sequence("AAGAACAA", 3).unwrap());
        let sequences = short.assemble(1000).sequences;
        assert_eq!((sequences.len(), &sequences[..2]), (6, &["AACAAGAA", "AAGAACAA"].map(String::from)[..]));
        assert_eq!(Reads::of_sequence("AACAAGAA", 4).unwrap().assemble(2).sequences, ["AACAAGAA"]);
        assert_eq!((short.assemble(5).more, short.assemble(6).more), (true, false));
    }

    #[test]
    fn an_impossible_set_says_why() {
        assert!(assemble("ACG TTA").obstacle.unwrap().contains("2 separate groups"));
        assert!(assemble("ACG ACT").obstacle.unwrap().contains("AC"));
    }

    #[test]
    fn many_equal_reads_are_one_sequence() {
        assert_eq!(assemble(&"AAA ".repeat(50_000)).sequences, ["A".repeat(50_002)]);
    }

    #[test]
    fn a_circle_is_listed_once_however_often_its_reads_repeat() {
        let circles = |reads: Reads| ReadGraph::of(&reads).assemble_circles(10);
        assert_eq!(circles(Reads::of_circle("GTTGCAAC", 4).unwrap()).sequences, ["AACGTTGC"]);
        let long = "A".repeat(100_000) + "C";
        assert_eq!(circles(Reads::of_circle(&long, 3).unwrap()).sequences, [long]);
        assert!(circles("ACG CGT".parse().unwrap()).obstacle.unwrap().contains("“AC”"));
    }

    proptest! {
    #[test]
    fn the_circles_are_the_sequences_with_their_ends_joined(circle in "[ACG]{1,9}", length in 2..=4usize) {
        let reads = Reads::of_circle(&circle, length).unwrap();
        let mut linear = BTreeSet::new();
        by_trial("", &reads.iter().collect::<Vec<_>>(), &mut linear);
        let first = |line: &String| (0..circle.len()).map(|at| [&line[at..circle.len()], &line[..at]].concat()).min().unwrap();
        let (expected, graph) = (linear.iter().map(first).collect::<BTreeSet<_>>(), ReadGraph::of(&reads));
        prop_assert_eq!(graph.assemble(3).sequences, Vec::from_iter(linear.into_iter().take(3)));
        prop_assert_eq!(graph.assemble_circles(1).more, expected.len() > 1);
        prop_assert_eq!(graph.assemble_circles(usize::MAX).sequences, Vec::from_iter(expected));
    }

    #[test]
            fn the_list_is_what_trying_every_order_gives(
                sequence in "[ACG]{3,10}", length in 2..=3usize, stray in prop::option::weighted(0.3, "[ACG]{3}")
            ) {
                let stray = stray.as_deref().map_or("", |it| &it[..length]);
                let reads: Reads = format!("{} {stray}", Reads::of_sequence(&sequence, length).unwrap()).parse().unwrap();
                let mut expected = BTreeSet::new();
                by_trial("", &reads.iter().collect::<Vec<_>>(), &mut expected);
                let assembly = reads.assemble(usize::MAX);
                prop_assert_eq!(assembly.obstacle.is_some(), expected.is_empty());
                prop_assert_eq!(assembly.sequences, Vec::from_iter(expected));
            }
        }
}
