//! Some reads, and a walk along their arrows.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::math::assembly::{self, Assembly, ReadGraph, Reads};
use crate::text::quote;
use crate::timeline::{Beat, Rules};

/// Its walk passes the node AT twice.
pub const ONE_LOOP: &str = "GATCATG";

/// The most sequences that are listed in the window.
const MOST_LISTED: usize = 6;

/// Where the reads came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredReads", try_from = "StoredReads")]
pub struct ReadsSource {
    pub reads: Reads,
    /// The sequence that they were cut from, if it is known.
    pub sequence: Option<String>,
    /// The strand is a circle, as a plasmid is.
    pub circular: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
enum StoredReads {
    Reads(Reads),
    Sequence { letters: String, length: usize },
    Circular(Reads),
    Circle { letters: String, length: usize },
}

pub struct ReadsPuzzle {
    pub source: ReadsSource,
    pub graph: ReadGraph,
    pub assembly: Assembly,
}

/// The rest follows from the source.
impl PartialEq for ReadsPuzzle {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

#[derive(Clone, PartialEq)]
pub struct ReadWalk {
    pub puzzle: Arc<ReadsPuzzle>,
    pub start: Option<usize>,
    pub arrows: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    /// Starts afresh at the node with these letters.
    Begin(String),
    /// Follows the read that adds this letter.
    Follow(char),
    Lay(ReadsSource),
}

impl ReadsSource {
    pub fn cut(sequence: &str, length: usize, circular: bool) -> Result<Self, Refusal> {
        let (sequence, _) = assembly::read_sequence(sequence)?;
        let reads = if circular { Reads::of_circle(&sequence, length) } else { Reads::of_sequence(&sequence, length) }?;
        Ok(Self { reads, sequence: Some(sequence), circular })
    }

    pub fn of(reads: Reads, circular: bool) -> Self {
        Self { reads, sequence: None, circular }
    }

    fn known(reads: &str) -> Self {
        Self::of(reads.parse().expect("Baize's own reads can be read"), false)
    }

    /// The same question about a strand of this shape. A known sequence is cut afresh.
    pub fn shaped(&self, circular: bool) -> Result<Self, Refusal> {
        let cut = |sequence: &String| Self::cut(sequence, self.reads.length(), circular);
        self.sequence.as_ref().map_or_else(|| Ok(Self::of(self.reads.clone(), circular)), cut)
    }

    pub fn five_reads() -> Self {
        Self::known("GCT TAC ATG CTA TGC")
    }

    pub fn with_one_loop() -> Self {
        Self::cut(ONE_LOOP, 3, false).expect("the lesson's reads are shorter than its sequence")
    }

    /// The article's sequence that has a twin.
    pub fn with_a_twin(length: usize) -> Self {
        Self::cut("AACAAGAA", length, false).expect("the lesson's reads are shorter than its sequence")
    }

    pub fn impossible() -> Self {
        Self::known("ATG TGC TGA GCT GAC")
    }
}

impl Default for ReadsSource {
    fn default() -> Self {
        Self::five_reads()
    }
}

impl From<ReadsSource> for StoredReads {
    fn from(ReadsSource { reads, sequence, circular }: ReadsSource) -> Self {
        match (sequence, circular) {
            (None, false) => Self::Reads(reads),
            (None, true) => Self::Circular(reads),
            (Some(letters), false) => Self::Sequence { letters, length: reads.length() },
            (Some(letters), true) => Self::Circle { letters, length: reads.length() },
        }
    }
}

impl TryFrom<StoredReads> for ReadsSource {
    type Error = Refusal;

    fn try_from(written: StoredReads) -> Result<Self, Refusal> {
        match written {
            StoredReads::Reads(reads) => Ok(Self::of(reads, false)),
            StoredReads::Circular(reads) => Ok(Self::of(reads, true)),
            StoredReads::Sequence { letters, length } => Self::cut(&letters, length, false),
            StoredReads::Circle { letters, length } => Self::cut(&letters, length, true),
        }
    }
}

impl ReadsPuzzle {
    /// Past any of these, the graph is summarised and not drawn.
    pub const MOST_NODES: usize = 24;
    pub const MOST_READS: usize = 40;
    pub const LONGEST_READ: usize = 7;

    pub fn is_drawn(&self) -> bool {
        let reads = &self.source.reads;
        self.graph.nodes.len() <= Self::MOST_NODES
            && reads.count() <= Self::MOST_READS
            && reads.length() <= Self::LONGEST_READ
    }

    /// The letters that a walk writes down for one of its sequences. Round a circle, they run on into the first again.
    pub fn walked(&self, sequence: &str) -> String {
        sequence.chars().cycle().take(self.source.reads.count() + self.source.reads.length() - 1).collect()
    }

    /// What spells these letters.
    pub fn spelling(&self, sequence: &str) -> Vec<Move> {
        let (start, rest) = sequence.split_at(self.source.reads.length() - 1);
        [Move::Begin(start.to_owned())].into_iter().chain(rest.chars().map(Move::Follow)).collect()
    }
}

impl Rules for ReadWalk {
    type Setup = ReadsSource;
    type Move = Move;

    fn start(source: &ReadsSource) -> Self {
        let graph = ReadGraph::of(&source.reads);
        let assembly = if source.circular { graph.assemble_circles(MOST_LISTED) } else { graph.assemble(MOST_LISTED) };
        let puzzle = ReadsPuzzle { source: source.clone(), assembly, graph };
        Self { puzzle: Arc::new(puzzle), start: None, arrows: Vec::new() }
    }

    fn recap(&self) -> (ReadsSource, Vec<Move>) {
        (self.puzzle.source.clone(), self.start.map_or_else(Vec::new, |_| self.puzzle.spelling(&self.spelled())))
    }

    fn apply(&self, step: &Move) -> Result<Self, Refusal> {
        let (mut next, graph) = (self.clone(), &self.puzzle.graph);
        match step {
            Move::Lay(source) => return Ok(Self::start(source)),
            _ if !self.puzzle.is_drawn() => {
                return Err(Refusal::new("This graph is too large to draw, so you cannot follow its arrows yourself."));
            }
            Move::Begin(letters) => {
                let node = graph.nodes.iter().position(|node| node == letters);
                (next.start, next.arrows) = (
                    Some(node.ok_or_else(|| Refusal::new(format!("There is no node {}.", quote(letters))))?),
                    Vec::new(),
                );
            }
            Move::Follow(letter) => {
                let here = self.here().ok_or_else(|| Refusal::new("Choose a node to start from."))?;
                let read = format!("{}{letter}", graph.nodes[here]);
                let arrow = graph.arrows_from(here).find(|&arrow| graph.arrows[arrow].letter == *letter);
                let arrow = arrow.ok_or_else(|| Refusal::new(format!("There is no read {}.", quote(&read))))?;
                Refusal::unless(self.copies_left(arrow) > 0, format!("You have already used the read {read}."))?;
                next.arrows.push(arrow);
            }
        }
        Ok(next)
    }

    fn beat(&self, _: &Move) -> Beat {
        Beat::Slow
    }
}

impl ReadWalk {
    pub fn here(&self) -> Option<usize> {
        self.arrows.last().map(|&arrow| self.puzzle.graph.arrows[arrow].to).or(self.start)
    }

    pub fn copies_left(&self, arrow: usize) -> usize {
        self.puzzle.graph.arrows[arrow].copies - self.arrows.iter().filter(|&&used| used == arrow).count()
    }

    pub fn reads_left(&self) -> usize {
        self.puzzle.source.reads.count() - self.arrows.len()
    }

    /// The arrows that can be followed now.
    pub fn ways(&self) -> Vec<usize> {
        self.here()
            .into_iter()
            .flat_map(|here| self.puzzle.graph.arrows_from(here))
            .filter(|&arrow| self.copies_left(arrow) > 0)
            .collect()
    }

    pub fn spelled(&self) -> String {
        self.start.map_or_else(String::new, |start| self.puzzle.graph.spell(start, &self.arrows))
    }
}
