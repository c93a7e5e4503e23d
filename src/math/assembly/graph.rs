//! The reads as arrows between their overlaps, and the two things that can keep a walk from using them all.

use std::collections::HashMap;

use super::Reads;
use crate::text::{counted, quote};

pub struct ReadGraph {
    /// Each overlap once: a read without its last letter, or without its first. Those with arrows out come first,
    /// in alphabetical order.
    pub nodes: Vec<String>,
    /// Each different read once, in alphabetical order, so that those from one node lie together.
    pub arrows: Vec<ReadArrow>,
    /// Where each node's arrows begin, and lastly where they all end.
    first_arrow: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReadArrow {
    pub from: usize,
    pub to: usize,
    /// The read's last letter, which following the arrow adds to the sequence.
    pub letter: char,
    pub copies: usize,
}

impl ReadGraph {
    pub fn of(reads: &Reads) -> Self {
        let mut sorted: Vec<&str> = reads.iter().collect();
        sorted.sort_unstable();
        let overlap = reads.length() - 1;
        let (mut nodes, mut numbers) = (Vec::new(), HashMap::with_capacity(sorted.len() + 1));
        let mut number = |node| {
            *numbers.entry(node).or_insert_with(|| {
                nodes.push(String::from(node));
                nodes.len() - 1
            })
        };
        let alike: Vec<(usize, &[&str])> =
            sorted.chunk_by(|a, b| a == b).map(|it| (number(&it[0][..overlap]), it)).collect();
        let mut arrows = Vec::with_capacity(alike.len());
        for (from, alike) in alike {
            let (read, copies) = (alike[0], alike.len());
            arrows.push(ReadArrow { from, to: number(&read[1..]), letter: read.as_bytes()[overlap].into(), copies });
        }
        let first_arrow = (0..=nodes.len()).map(|node| arrows.partition_point(|arrow| arrow.from < node)).collect();
        Self { nodes, arrows, first_arrow }
    }

    pub fn arrows_from(&self, node: usize) -> std::ops::Range<usize> {
        self.first_arrow[node]..self.first_arrow[node + 1]
    }

    pub fn read(&self, arrow: usize) -> String {
        format!("{}{}", self.nodes[self.arrows[arrow].from], self.arrows[arrow].letter)
    }

    pub fn spell(&self, start: usize, walk: &[usize]) -> String {
        self.nodes[start].chars().chain(walk.iter().map(|&arrow| self.arrows[arrow].letter)).collect()
    }

    /// For each node, how many more reads leave it than arrive.
    pub(super) fn surpluses(&self) -> Vec<isize> {
        let mut surpluses = vec![0; self.nodes.len()];
        for arrow in &self.arrows {
            surpluses[arrow.from] += arrow.copies as isize;
            surpluses[arrow.to] -= arrow.copies as isize;
        }
        surpluses
    }

    /// The nodes at which a walk along every arrow can start, or why there is no such walk.
    pub fn starts(&self) -> Result<Vec<usize>, String> {
        let pieces = self.pieces();
        if let [first, second, ..] = pieces[..] {
            let [first, second] = [first, second].map(|arrow| quote(&self.read(arrow)));
            return Err(format!(
                "The reads form {} separate groups. No arrows join the group of {first} to the group of {second}.",
                pieces.len()
            ));
        }
        let surpluses = self.surpluses();
        let sources: Vec<usize> = (0..self.nodes.len()).filter(|&node| surpluses[node] > 0).collect();
        match sources[..] {
            [] => Ok((0..self.nodes.len()).collect()),
            [only] if surpluses[only] == 1 => Ok(sources),
            [only] => Err(format!(
                "The node {} has {} out than in. Even the first node of a walk has only one extra arrow out.",
                quote(&self.nodes[only]),
                counted(surpluses[only] as usize, "more arrow")
            )),
            [first, second, ..] => Err(format!(
                "The nodes {} and {} both have more arrows out than in. A walk would have to start at both, which is impossible.",
                quote(&self.nodes[first]),
                quote(&self.nodes[second])
            )),
        }
    }

    /// One arrow from each connected piece.
    fn pieces(&self) -> Vec<usize> {
        let mut leader: Vec<usize> = (0..self.nodes.len()).collect();
        let find = |leader: &mut [usize], mut node: usize| {
            while leader[node] != node {
                leader[node] = leader[leader[node]];
                node = leader[node];
            }
            node
        };
        for arrow in &self.arrows {
            let (from, to) = (find(&mut leader, arrow.from), find(&mut leader, arrow.to));
            leader[to] = from;
        }
        let mut seen = vec![false; leader.len()];
        let is_first = |&arrow: &usize| !std::mem::replace(&mut seen[find(&mut leader, self.arrows[arrow].from)], true);
        (0..self.arrows.len()).filter(is_first).collect()
    }
}
