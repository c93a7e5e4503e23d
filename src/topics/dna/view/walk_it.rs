//! Follow the arrows: the user walks along any reads, or watches them spelled.

use super::entry::{EntryDialog, shape_choice};
use super::summary;
use crate::figures::graph;
use crate::math::assembly;
use crate::page::prelude::*;
use crate::platform::{Job, Worker};
use crate::text::MAX_TYPED_BYTES;
use crate::topics::dna::model::{Move, ReadWalk, ReadsPuzzle, ReadsSource};

static LESSON: Lesson = Lesson::new(include_str!("../lessons/walk-it.md"));

/// Reads of more letters than this start a new history. One that held several such sets would be too large to save.
const MOST_LETTERS_UNDONE: usize = 10_000;

/// Reads that take a while to assemble.
#[derive(Clone, PartialEq)]
enum Many {
    Text(String),
    Reads(ReadsSource),
}

fn assemble(many: &Many, worker: &Worker<Result<Desk<ReadWalk>, Refusal>>) {
    worker.answer(match many {
        Many::Text(text) => assembly::read(text).map(|(reads, _)| Desk::new(ReadsSource::of(reads, false))),
        Many::Reads(source) => Ok(Desk::new(source.clone())),
    });
}

#[derive(SmartDefault)]
pub struct WalkIt {
    #[default(Job::brief(assemble))]
    assembling: Job<Many, Result<Desk<ReadWalk>, Refusal>>,
    pub desk: Desk<ReadWalk>,
    /// Text that was pasted or dropped, and has yet to be read.
    pub offered: Option<String>,
    entry: EntryDialog,
    /// The letters typed so far of the node to start from.
    opening: String,
}

impl WalkIt {
    /// A text too long for a field is taken as reads at once.
    fn offer(&mut self, cx: &mut PageContext, text: String) {
        if text.len() <= MAX_TYPED_BYTES {
            self.entry.open_with(text)
        } else {
            self.assembling.ask(&cx.jobs, Many::Text(text))
        }
    }

    fn type_letter(&mut self, letter: char) {
        let walk = self.desk.state();
        if walk.start.is_some() || !walk.puzzle.is_drawn() {
            return self.desk.play(vec![Move::Follow(letter)]);
        }
        let (opening, nodes) = (format!("{}{letter}", std::mem::take(&mut self.opening)), &walk.puzzle.graph.nodes);
        match nodes.iter().find(|node| node.starts_with(&opening)) {
            None => self.desk.attempt(Err(Refusal::new(format!("No node begins with {opening}.")))),
            Some(node) if *node == opening => self.desk.play(vec![Move::Begin(opening)]),
            Some(_) => {
                self.opening = opening;
                self.desk.forget_refusal();
            }
        }
    }

    fn lay(&mut self, cx: &mut PageContext, source: ReadsSource) {
        self.opening.clear();
        if source.reads.count() * source.reads.length() > MOST_LETTERS_UNDONE {
            self.assembling.ask(&cx.jobs, Many::Reads(source));
        } else {
            self.desk.play(vec![Move::Lay(source)]);
        }
    }
}

fn prompt(walk: &ReadWalk, opening: &str) -> String {
    match walk.reads_left() {
        _ if !walk.puzzle.is_drawn() => say!(
            past_reads_nodes,
            most_reads = ReadsPuzzle::MOST_READS,
            most_nodes = ReadsPuzzle::MOST_NODES,
            longest_read = ReadsPuzzle::LONGEST_READ
        ),
        _ if walk.start.is_none() && !opening.is_empty() => format!("Starting at {opening}…"),
        _ if walk.start.is_none() => say!(where_does_it_start).to_owned(),
        0 if walk.puzzle.source.circular && walk.here() == walk.start => {
            say!(every_read_is_used_once, spelled = &walk.spelled()[..walk.arrows.len()])
        }
        0 if walk.puzzle.source.circular => say!(every_read_is_used_once_but_walk).to_owned(),
        0 => say!(every_read_is_used_once_you_have_spelled, spelled = walk.spelled()),
        left if walk.ways().is_empty() => {
            say!(stuck_with_unused, reads = counted(left, "read"))
        }
        _ => say!(choose_gold_arrow).to_owned(),
    }
}

impl Page for WalkIt {
    fn lesson(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let (walk, task) = (self.desk.shown().clone(), &LESSON.steps()[0]);
        let puzzle = &walk.puzzle;
        ui.heading(task.title);
        prose::show(ui, &task.text(&[]));
        widgets::caption(ui, "Examples");
        let examples = [
            (ReadsSource::five_reads(), "Five reads"),
            (ReadsSource::with_a_twin(3), "Two loops"),
            (ReadsSource::impossible(), "Impossible reads"),
        ];
        let mut wanted = widgets::choice(ui, &puzzle.source, examples).map(Ok);
        widgets::caption(ui, "The DNA is");
        wanted = shape_choice(ui, puzzle.source.circular).map(|circular| puzzle.source.shaped(circular)).or(wanted);
        if let Some(sequence) = &puzzle.source.sequence {
            let length = puzzle.source.reads.length();
            if let Some(length) =
                widgets::settling_slider(ui, "Letters in a read", length, 2..=sequence.len().min(length.max(32)))
            {
                wanted = Some(ReadsSource::cut(sequence, length, puzzle.source.circular));
            }
        }
        let (tone, verdict) = summary::verdict(puzzle);
        widgets::caption(ui, "Which sequences fit these reads?");
        prose::note(ui, tone, &verdict);
        ui.spacing_mut().item_spacing.y = 4.0;
        let sequences = &puzzle.assembly.sequences;
        for (number, sequence) in (1..).zip(sequences) {
            // A lone answer is not printed, since finding it is the game.
            let name = if sequences.len() > 1 { summary::abridged(sequence, 22) } else { "the sequence".to_owned() };
            if !puzzle.is_drawn() && Button::new(&format!("Copy sequence {number}")).wide().pressed(ui) {
                ui.ctx().copy_text(sequence.clone());
                cx.request(Request::Tell("Copied the sequence.".to_owned()));
            } else if puzzle.is_drawn()
                && Button::new(&format!("▶ Spell {name}"))
                    .wide()
                    .selected(sequences.len() > 1 && puzzle.walked(sequence) == walk.spelled())
                    .pressed(ui)
            {
                self.desk.play(puzzle.spelling(&puzzle.walked(sequence)));
            }
        }
        match wanted {
            Some(Ok(source)) => self.lay(cx, source),
            Some(Err(refusal)) => self.desk.attempt(Err(refusal)),
            None => {}
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        if let Some(text) = self.offered.take() {
            self.offer(cx, text);
        }
        match self.assembling.answers().pop().map(|it| it.1).inspect(|_| self.assembling.cancel()) {
            Some(Ok(desk)) => {
                self.desk = desk;
                cx.request(Request::Replaced("it was given a large set of reads"));
            }
            Some(Err(refusal)) => self.desk.attempt(Err(refusal)),
            None => {}
        }
        let walk = self.desk.shown().clone();
        let prompt = if self.assembling.is_asked() {
            "Baize is looking for sequences that fit…".to_owned()
        } else {
            prompt(&walk, &self.opening)
        };
        let room = self.desk.prompt(ui, cx, &prompt);
        if walk.puzzle.is_drawn() {
            graph::play(ui, super::tapes(ui, room, &walk), &mut self.desk);
        } else {
            summary::show(ui, room, &walk.puzzle);
        }
        for (key, letter) in [(Key::A, 'A'), (Key::C, 'C'), (Key::G, 'G'), (Key::T, 'T')] {
            if widgets::take_key(ui, key) {
                self.type_letter(letter);
                ui.ctx().request_repaint();
            }
        }
        if let Some(source) = self.entry.show(ui.ctx()) {
            self.lay(cx, source);
        }
    }

    fn actions(&mut self, ui: &mut Ui, _: &mut PageContext) -> bool {
        let walk = self.desk.state().clone();
        let sequences = &walk.puzzle.assembly.sequences;
        let shown = sequences
            .iter()
            .position(|sequence| walk.start.is_some() && walk.puzzle.walked(sequence) == walk.spelled());
        let next =
            sequences.get(shown.map_or(0, |shown| (shown + 1) % sequences.len())).filter(|_| walk.puzzle.is_drawn());
        let label = if shown.is_some() && sequences.len() > 1 { "Show another walk" } else { "Show a walk" };
        if shown.is_some() && walk.puzzle.source == ReadsSource::five_reads() {
            self.desk.button(ui, Button::primary("Try two loops"), vec![Move::Lay(ReadsSource::with_a_twin(3))]);
        } else {
            let moves = next.map(|it| walk.puzzle.spelling(&walk.puzzle.walked(it))).unwrap_or_default();
            self.desk.button(ui, Button::primary(label), moves);
        }
        for (is_sequence, label) in [(false, "Your reads…"), (true, "Your sequence…")] {
            if Button::new(label).pressed(ui) {
                self.entry.open_for(is_sequence, &walk.puzzle.source);
            }
        }
        false
    }
}
