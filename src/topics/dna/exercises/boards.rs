//! Sequences, reads and nodes, as an exercise lays them on the table.

use crate::course::exercise::prelude::*;
use crate::math::assembly::Reads;

pub fn tape(label: &str, sequence: &str) -> BoardRow {
    BoardRow::of(label, [Thing::Read(sequence.to_owned())])
}

/// Every run of so many letters, in order.
pub fn pieces(sequence: &str, length: usize) -> Vec<&str> {
    (0..=sequence.len() - length).map(|start| &sequence[start..start + length]).collect()
}

pub fn stairs(sequence: &str, length: usize) -> BoardRow {
    let reads = pieces(sequence, length).into_iter().map(|read| Thing::Read(read.to_owned()));
    BoardRow::of(format!("The reads of {sequence}"), reads).lying(Lie::Stairs)
}

pub fn loose(reads: &Reads) -> BoardRow {
    BoardRow::of("The reads", reads.iter().map(|read| Thing::Read(read.to_owned())))
}

/// With those that `is_wanted` marked.
pub fn picked(reads: &Reads, is_wanted: impl Fn(&str) -> bool) -> BoardRow {
    let is_marked: Vec<bool> = reads.iter().map(is_wanted).collect();
    loose(reads).lit(Tone::Gold, |at| is_marked[at])
}

/// A node, with how many arrows leave it and arrive.
pub struct NodeCount {
    pub node: String,
    pub out: usize,
    pub into: usize,
}

/// In alphabetical order.
pub fn counts(reads: &Reads) -> Vec<NodeCount> {
    let mut nodes: Vec<&str> = reads.iter().flat_map(|read| pieces(read, read.len() - 1)).collect();
    nodes.sort();
    nodes.dedup();
    let count = |node: &str| NodeCount {
        node: node.to_owned(),
        out: reads.iter().filter(|read| read.starts_with(node)).count(),
        into: reads.iter().filter(|read| read.ends_with(node)).count(),
    };
    nodes.into_iter().map(count).collect()
}

/// `AT has 2, CA has 1`
pub fn in_words(counts: &[NodeCount], which: fn(&NodeCount) -> usize) -> String {
    counts.iter().map(|count| format!("{} has {}", count.node, which(count))).collect::<Vec<_>>().join(", ")
}

pub fn arrows_out(counts: &[NodeCount]) -> BoardRow {
    BoardRow::words("The nodes", counts.iter().map(|count| &count.node)).noted(|at| format!("{} out", counts[at].out))
}

/// Both counts, with the nodes that `is_wanted` marked.
pub fn tally(counts: &[NodeCount], is_wanted: impl Fn(&NodeCount) -> bool) -> BoardRow {
    arrows_out(counts)
        .noted(|at| format!("{} out\n{} in", counts[at].out, counts[at].into))
        .lit(Tone::Gold, |at| is_wanted(&counts[at]))
}
