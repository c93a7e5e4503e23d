//! The reads as arrows between their overlaps.

use crate::figures::graph::{GraphArrow, GraphWalk};
use crate::topics::dna::model::{Move, ReadWalk};

impl GraphWalk for ReadWalk {
    const ARROW: &str = "Read";

    fn nodes(&self) -> &[String] {
        &self.puzzle.graph.nodes
    }

    fn arrows(&self) -> Vec<GraphArrow> {
        let graph = &self.puzzle.graph;
        let arrows = graph.arrows.iter().enumerate().map(|(index, arrow)| GraphArrow {
            from: arrow.from,
            to: arrow.to,
            copies: arrow.copies,
            label: graph.read(index),
            short_label: arrow.letter.to_string(),
        });
        arrows.collect()
    }

    fn path(&self) -> &[usize] {
        &self.arrows
    }

    fn here(&self) -> Option<usize> {
        ReadWalk::here(self)
    }

    fn follow(&self, arrow: usize) -> Move {
        Move::Follow(self.puzzle.graph.arrows[arrow].letter)
    }

    fn begin_at(&self, node: usize) -> Option<Move> {
        Some(Move::Begin(self.puzzle.graph.nodes[node].clone()))
    }
}
