//! Homework as a file, and the marking of what students hand back. Only their typed answers are believed.

use std::marker::PhantomData;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::ENTRY;
use crate::Refusal;
use crate::print::spreadsheet;
use crate::text::quote;
use crate::timeline::save;
use crate::topic::assignment::{Assignment, Catalogue, folded};
use crate::topic::handed::Handed;

/// Homework as it is handed out, or with a name and answers, as it is handed back. Anything else in the file is ignored.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Script {
    pub homework: Assignment,
    pub student: String,
    pub answers: Vec<String>,
}

impl Script {
    pub fn write(&self) -> String {
        save::write(ENTRY.id, self)
    }

    pub fn read(text: &str) -> Result<Self, Refusal> {
        Refusal::unless(save::topic(text)? == ENTRY.id, "It is not homework.")?;
        let script: Self = save::read(text, PhantomData)?;
        Refusal::unless(!script.homework.questions.is_empty(), "It has no questions.").map(|()| script)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Marked,
    /// It has the name of an earlier file, and is marked too.
    Repeated,
    Foreign,
    Damaged,
}

pub struct Row {
    pub file: String,
    pub student: String,
    pub status: Status,
    pub note: String,
    /// For each question, whether it is right. None if it was left blank.
    pub marks: Vec<Option<bool>>,
    /// As typed.
    pub answers: Vec<String>,
}

impl Status {
    pub fn name(self) -> &'static str {
        ["marked", "repeated", "foreign", "damaged"][self as usize]
    }
}

impl Row {
    pub fn score(&self) -> Option<usize> {
        (!self.marks.is_empty()).then(|| self.marks.iter().filter(|&&mark| mark == Some(true)).count())
    }
}

fn mark_one(catalogue: Catalogue, homework: &Assignment, (file, text): &(String, Result<String, Refusal>)) -> Row {
    let row = |status, student: &str, note: String| Row {
        file: file.clone(),
        student: student.trim().to_owned(),
        status,
        note,
        marks: Vec::new(),
        answers: Vec::new(),
    };
    let is_meant_as_a_save =
        file.to_lowercase().ends_with(".ron") || text.as_ref().is_ok_and(|text| text.trim_start().starts_with('('));
    let script = match text.clone().and_then(|text| Ok((save::topic(&text)?, text))) {
        Ok((topic, _)) if topic != ENTRY.id => {
            return row(Status::Foreign, "", "It is a save of something else.".to_owned());
        }
        Err(_) if !is_meant_as_a_save => {
            return row(Status::Foreign, "", "It is not a file of answers.".to_owned());
        }
        read => read.and_then(|it| Script::read(&it.1)),
    };
    let Script { homework: theirs, student, answers } = match script {
        Ok(script) => script,
        Err(refusal) => return row(Status::Damaged, "", refusal.to_string()),
    };
    if theirs != *homework {
        return row(Status::Foreign, &student, format!("It answers other homework, called {}.", quote(theirs.name())));
    } else if student.trim().is_empty() {
        return row(Status::Foreign, "", "It has no name, so it has not been begun.".to_owned());
    }
    let mark = |position: usize| {
        let typed = answers.get(position).filter(|typed| !typed.trim().is_empty())?;
        Some(homework.exercise(catalogue, position, &student).and_then(|it| it.1.accepts(typed)) == Ok(true))
    };
    Row {
        marks: (0..homework.questions.len()).map(mark).collect(),
        answers,
        ..row(Status::Marked, &student, String::new())
    }
}

/// A row for each file, in their order.
pub fn mark(catalogue: Catalogue, homework: &Assignment, files: &Handed) -> Vec<Row> {
    let mut rows: Vec<Row> = files.par_iter().map(|file| mark_one(catalogue, homework, file)).collect();
    let mut firsts = std::collections::HashMap::new();
    for (position, row) in rows.iter_mut().enumerate().filter(|it| it.1.status == Status::Marked) {
        let first = *firsts.entry(folded(&row.student)).or_insert(position);
        if first != position {
            (row.status, row.note) = (Status::Repeated, format!("{} has the same name.", files[first].0));
        }
    }
    rows
}

pub fn csv(homework: &Assignment, rows: &[Row]) -> Vec<u8> {
    let count = homework.questions.len();
    let headings = ["File", "Name", "Status", "Score", "Out of"].map(String::from).into_iter();
    let headings = headings.chain((1..=count).map(|number| format!("Q{number}"))).chain(["Note".to_owned()]);
    let number = |it: Option<usize>| it.map(|it| it.to_string()).unwrap_or_default();
    let cells = |row: &Row| {
        let marks = (0..count).map(|at| number(row.marks.get(at).copied().flatten().map(usize::from)));
        let about = [
            row.file.clone(),
            row.student.clone(),
            row.status.name().to_owned(),
            number(row.score()),
            number(row.score().and(Some(count))),
        ];
        about.into_iter().chain(marks).chain([row.note.clone()]).collect()
    };
    spreadsheet::csv([headings.collect()].into_iter().chain(rows.iter().map(cells)))
}
