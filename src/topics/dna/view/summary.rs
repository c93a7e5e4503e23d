//! What the reads allow, in words; and what stands in for a graph too large to draw.

use egui::{Frame, ScrollArea};

use crate::page::prelude::*;
use crate::topics::dna::model::ReadsPuzzle;

pub fn verdict(puzzle: &ReadsPuzzle) -> (Tone, String) {
    let (assembly, graph) = (&puzzle.assembly, &puzzle.graph);
    let noun = if puzzle.source.circular { "circle" } else { "sequence" };
    if let Some(obstacle) = &assembly.obstacle {
        return (Tone::Bad, say!(no_sequence_fits, noun, obstacle));
    }
    let why = match &assembly.sequences[..] {
        [_, _, ..] if puzzle.source.circular => say!(walk_can_take).to_owned(),
        [first, second, ..] if first[..graph.nodes[0].len()] != first[first.len() - graph.nodes[0].len()..] => {
            let shared = first.bytes().zip(second.bytes()).take_while(|(a, b)| a == b).count();
            say!(first_two_part, shared = grouped(shared as u64))
        }
        [_, _, ..] => say!(walk_ends_where_it).to_owned(),
        _ => return (Tone::Quiet, say!(unique_exactly_one_uses, noun)),
    };
    let count = format!("{}{}", if assembly.more { "More than " } else { "" }, counted(assembly.sequences.len(), noun));
    (Tone::Gold, say!(several_fit, count, why))
}

/// The start and end of a long sequence.
pub fn abridged(sequence: &str, most: usize) -> String {
    if sequence.len() <= most {
        sequence.to_owned()
    } else {
        format!("{}…{}", &sequence[..most / 2], &sequence[sequence.len() - most / 2..])
    }
}

pub fn show(ui: &mut Ui, room: Rect, puzzle: &ReadsPuzzle) {
    let (reads, graph) = (&puzzle.source.reads, &puzzle.graph);
    let forks = (0..graph.nodes.len()).filter(|&node| graph.arrows_from(node).len() > 1).count();
    let rows = [
        ("Reads", reads.count()),
        ("Letters in a read", reads.length()),
        ("Different reads", graph.arrows.len()),
        ("Nodes", graph.nodes.len()),
        ("Nodes with more than one arrow out", forks),
    ];
    let mut text: String =
        rows.iter().map(|(name, count)| format!("| {name} | {} |\n", grouped(*count as u64))).collect();
    text.insert_str(0, "| The graph | Count |\n|---|---|\n");
    if let Some(sequence) = puzzle.assembly.sequences.first() {
        let lines: Vec<String> =
            abridged(sequence, 299).chars().collect::<Vec<_>>().chunks(50).map(String::from_iter).collect();
        text += &format!(
            "\nThis sequence of {} fits the reads:\n```\n{}\n```",
            counted(sequence.len(), "letter"),
            lines.join("\n")
        );
    }
    let mut part =
        stage::part(ui, "summary", Rect::from_center_size(room.center(), vec2(540.0, 460.0).min(room.size())));
    Frame::NONE.fill(palette(part.ctx()).page.fill).corner_radius(widgets::RADIUS).inner_margin(20).show(
        &mut part,
        |ui| {
            ScrollArea::vertical().show(ui, |ui| prose::show(ui, &text));
        },
    );
}
