//! The steps for each value of a number. Each step is put into words once, and the table has only its short form.

use crate::lesson::literal;
use crate::page::prelude::*;
use crate::print::HandoutPart;
use crate::topics::any_trick::telling;
use crate::trick::{Instruction, StepTable, Trick, TrickStep};

pub fn parts(trick: &Trick, table: &StepTable) -> Vec<HandoutPart> {
    let mut parts = vec![HandoutPart::Lead(format!("## Table of steps\n{}", say!(steps_of_the_table)), 60.0)];
    for (written, acts) in used_steps(trick, table) {
        let steps: Vec<_> =
            acts.iter().map(|act| TrickStep { act: act.clone(), line: 0, is_conditional: false }).collect();
        let words = telling::line(trick, &Vec::from_iter(&steps));
        parts.push(HandoutPart::Prose(format!("- **{}:** {}", literal(written), literal(&words))));
    }
    parts.push(HandoutPart::Table(table.cells()));
    parts
}

/// For the cue card, with a letter for each step. None if there are too few letters.
pub fn cues(trick: &Trick, table: &StepTable) -> Option<Vec<(usize, String)>> {
    let key: Vec<(char, &String)> = ('A'..='Z').zip(used_steps(trick, table).map(|(written, _)| written)).collect();
    let letter = |step: &String| key.iter().find(|(_, written)| *written == step).map(|it| it.0.to_string());
    let mut lines = vec![(0, say!(table_in_letters, name = table.number))];
    lines.extend(key.iter().map(|(letter, written)| (1, format!("{letter} = {written}"))));
    for (value, steps) in &table.rows {
        let steps = match steps.as_deref() {
            None => say!(no_steps_work).to_owned(),
            Some([]) => say!(no_step).to_owned(),
            Some(steps) => steps.iter().map(letter).collect::<Option<Vec<_>>>()?.join(" "),
        };
        lines.push((1, format!("{value}: {steps}")));
    }
    Some(lines)
}

pub fn cue_without_table() -> Vec<(usize, String)> {
    vec![(0, say!(table_on_the_sheet).to_owned())]
}

fn used_steps<'a>(trick: &'a Trick, table: &StepTable) -> impl Iterator<Item = &'a (String, Vec<Instruction>)> {
    let is_used = move |step: &String| table.rows.iter().flat_map(|(_, steps)| steps).any(|steps| steps.contains(step));
    trick.steps_to_find().iter().filter(move |(written, _)| is_used(written))
}
