//! The sequences and circles that a graph's walks spell.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::walks::Walks;
use super::{Assembly, ReadGraph, Reads};
use crate::text::quote;

impl ReadGraph {
    /// The first `most` of the sequences that fit, in alphabetical order.
    pub fn sequences(&self, most: usize) -> impl Iterator<Item = String> {
        // Every start gives a sequence, so no later one is needed.
        let starts: Vec<usize> = self.starts().unwrap_or_default().into_iter().take(most).collect();
        let mut walks = (!starts.is_empty()).then(|| Walks::new(self, &starts));
        let (mut starts, mut start) = (starts.into_iter(), None);
        std::iter::from_fn(move || {
            let walks = walks.as_mut()?;
            if start.is_none() || !walks.advance() {
                walks.begin(*start.insert(starts.next()?), None);
            }
            Some([&self.nodes[start?], walks.letters()].concat())
        })
        .take(most)
    }

    pub fn assemble(&self, most: usize) -> Assembly {
        let mut all = self.sequences(most.saturating_add(1));
        let sequences: Vec<String> = all.by_ref().take(most).collect();
        let obstacle = if sequences.is_empty() { self.starts().err() } else { None };
        Assembly { sequences, more: all.next().is_some(), obstacle }
    }

    /// Up to `most` circles that fit, each from its alphabetically first letter on. They hold no more letters in all
    /// than reads may.
    pub fn assemble_circles(&self, most: usize) -> Assembly {
        let open_end = self.surpluses().iter().position(|&surplus| surplus > 0).map(|node| {
            format!(
                "The node {} has more arrows out than in. For a circle, every node needs as many arrows in as out.",
                quote(&self.nodes[node])
            )
        });
        if let Some(obstacle) = open_end.or_else(|| self.starts().err()) {
            return Assembly { sequences: Vec::new(), more: false, obstacle: Some(obstacle) };
        }
        // A circle is met once for each copy of the read that the walks begin with, so that is the rarest.
        let rarest = self.arrows.iter().min_by_key(|arrow| arrow.copies).expect("there is a read");
        let (mut walks, mut circles) = (Walks::new(self, &[rarest.from]), BTreeSet::new());
        walks.begin(rarest.from, Some(rarest.letter));
        let most = most.min(Reads::MOST_LETTERS / walks.letters().len());
        let more = loop {
            let circle = first_rotation(walks.letters());
            if circles.len() == most && !circles.contains(&circle) {
                break true;
            }
            circles.insert(circle);
            if !walks.advance() {
                break false;
            }
        };
        Assembly { sequences: circles.into_iter().collect(), more, obstacle: None }
    }
}

/// The alphabetically first. Where two starts part, the later in the alphabet is out, and so is every start that it
/// has passed.
fn first_rotation(circle: &str) -> String {
    let (twice, count) = (circle.repeat(2), circle.len());
    let (mut best, mut rival, mut alike) = (0, 1, 0);
    while rival < count && alike < count {
        match twice.as_bytes()[best + alike].cmp(&twice.as_bytes()[rival + alike]) {
            Ordering::Equal => alike += 1,
            Ordering::Less => (rival, alike) = (rival + alike + 1, 0),
            Ordering::Greater => {
                best = rival.max(best + alike + 1);
                (rival, alike) = (best + 1, 0);
            }
        }
    }
    twice[best..best + count].to_owned()
}
