//! The steps for each value of a number. Each step is put into words once, and the table has only its short form.

use crate::lesson::literal;
use crate::page::prelude::*;
use crate::print::HandoutPart;
use crate::topics::any_trick::telling;
use crate::trick::{StepTable, Trick, TrickStep};

pub fn parts(trick: &Trick, table: &StepTable) -> Vec<HandoutPart> {
    let is_used = |step: &String| table.rows.iter().flat_map(|(_, steps)| steps).any(|steps| steps.contains(step));
    let mut parts = vec![HandoutPart::Lead(format!("## Table of steps\n{}", say!(steps_of_the_table)), 60.0)];
    for (written, acts) in trick.steps_to_find().iter().filter(|(written, _)| is_used(written)) {
        let steps: Vec<_> =
            acts.iter().map(|act| TrickStep { act: act.clone(), line: 0, is_conditional: false }).collect();
        let words = telling::line(trick, &Vec::from_iter(&steps));
        parts.push(HandoutPart::Prose(format!("- **{}:** {}", literal(written), literal(&words))));
    }
    parts.push(HandoutPart::Table(table.cells()));
    parts
}
