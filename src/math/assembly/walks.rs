//! The walks along every arrow of a graph, in alphabetical order.
//!
//! The first is Hierholzer's, always trying the earliest letter. The next differs at the last step where a later
//! letter could have been taken without stranding any arrows, and only the steps from there on are made again. A
//! stretch with no choice in it is one step. So a thousand walks cost little more than copying out their letters.

use std::collections::HashMap;
use std::ops::Range;

use super::ReadGraph;

/// Arrows that must be followed one after another.
struct Stretch {
    from: usize,
    to: usize,
    letters: String,
}

pub struct Walks {
    stretches: Vec<Stretch>,
    /// Where each node's stretches begin, and lastly where they all end.
    first_stretch: Vec<usize>,
    /// How many more times each stretch is to be followed.
    left: Vec<usize>,
    start: usize,
    walk: Vec<usize>,
    /// How many of its first steps are not open to change.
    settled: usize,
    /// The letters that the walk adds.
    letters: String,
}

impl Walks {
    /// The graph must have a walk. `starts` are all the nodes that one will be asked to start from.
    pub fn new(graph: &ReadGraph, starts: &[usize]) -> Self {
        let mut arriving = vec![(0, 0); graph.nodes.len()];
        graph.arrows.iter().for_each(|arrow| arriving[arrow.to] = (arriving[arrow.to].0 + 1, arrow.copies));
        let is_passed = |node: usize| matches!(&graph.arrows[graph.arrows_from(node)], [only] if arriving[node] == (1, only.copies));
        let mut is_junction: Vec<bool> = (0..graph.nodes.len()).map(|node| !is_passed(node)).collect();
        starts.iter().for_each(|&start| is_junction[start] = true);
        let (mut stretches, mut first_stretch, mut left) = (Vec::new(), Vec::new(), Vec::new());
        for node in 0..graph.nodes.len() {
            first_stretch.push(stretches.len());
            for first in graph.arrows[graph.arrows_from(node)].iter().filter(|_| is_junction[node]) {
                let (mut to, mut letters) = (first.to, String::from(first.letter));
                while !is_junction[to] {
                    let next = graph.arrows[graph.arrows_from(to).start];
                    letters.push(next.letter);
                    to = next.to;
                }
                stretches.push(Stretch { from: node, to, letters });
                left.push(first.copies);
            }
        }
        first_stretch.push(stretches.len());
        Self { stretches, first_stretch, left, start: 0, walk: Vec::new(), settled: 0, letters: String::new() }
    }

    /// Goes to the first walk from a node. With `opening`, every walk begins by adding that letter.
    pub fn begin(&mut self, start: usize, opening: Option<char>) {
        self.back_to(0);
        (self.start, self.settled) = (start, usize::from(opening.is_some()));
        let opening =
            opening.and_then(|letter| self.out_of(start).find(|&it| self.stretches[it].letters.starts_with(letter)));
        self.complete(opening);
    }

    /// Goes on to the next walk. Returns whether there was one.
    pub fn advance(&mut self) -> bool {
        let Some((step, other)) = self.branch() else { return false };
        self.back_to(step);
        self.complete(Some(other));
        true
    }

    pub fn letters(&self) -> &str {
        &self.letters
    }

    fn out_of(&self, node: usize) -> Range<usize> {
        self.first_stretch[node]..self.first_stretch[node + 1]
    }

    fn back_to(&mut self, step: usize) {
        for stretch in self.walk.drain(step..) {
            self.left[stretch] += 1;
            self.letters.truncate(self.letters.len() - self.stretches[stretch].letters.len());
        }
    }

    /// The earliest way on, by this stretch first.
    fn complete(&mut self, mut first: Option<usize>) {
        let (given, mut ending) = (self.walk.len(), Vec::new());
        let kept = given + usize::from(first.is_some());
        loop {
            let here = self.walk.last().map_or(self.start, |&stretch| self.stretches[stretch].to);
            if let Some(stretch) = first.take().or_else(|| self.out_of(here).find(|&it| self.left[it] > 0)) {
                self.left[stretch] -= 1;
                self.walk.push(stretch);
            } else if self.walk.len() > kept {
                // A stretch that leads to a dead end belongs at the end of what is still to be placed.
                ending.extend(self.walk.pop());
            } else {
                break;
            }
        }
        self.walk.extend(ending.into_iter().rev());
        self.letters.extend(self.walk[given..].iter().map(|&stretch| self.stretches[stretch].letters.as_str()));
    }

    /// The step at which the next walk differs, and the stretch that it takes there.
    fn branch(&self) -> Option<(usize, usize)> {
        // A step is a bridge while no node that the rest of the walk visits before it is visited again after it.
        let (mut bridges, mut last_visit, mut next_use) = (Vec::new(), HashMap::new(), HashMap::new());
        for (step, &taken) in self.walk.iter().enumerate().skip(self.settled).rev() {
            let Stretch { from, to, .. } = self.stretches[taken];
            last_visit.entry(to).or_insert(step + 1);
            bridges.push(step);
            let revisit = last_visit.get(&from).copied().unwrap_or(0);
            while bridges.pop_if(|bridge| *bridge < revisit).is_some() {}
            let is_open = |at: &usize| bridges.binary_search_by(|bridge| at.cmp(bridge)).is_err();
            if let Some(other) =
                (taken + 1..self.out_of(from).end).find(|other| next_use.get(other).is_some_and(is_open))
            {
                return Some((step, other));
            }
            next_use.insert(taken, step);
        }
        None
    }
}
