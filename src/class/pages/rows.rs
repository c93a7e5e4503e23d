//! The sheet of marks on screen, and one student's answers.

use std::collections::HashSet;

use crate::class::assignment::{Assignment, folded};
use crate::class::marking::{AnswerMark, MarkedScript, ScriptStatus};
use crate::course::Syllabus;
use crate::page::prelude::*;

pub const ROW: f32 = 50.0;

pub enum RowAction {
    Answers,
    Remove,
}

pub struct Answered {
    /// Markdown.
    question: String,
    typed: String,
    /// How Baize read that, or why it could not.
    reading: Result<String, Refusal>,
    mark: AnswerMark,
    solution: String,
}

pub fn answers(syllabus: Syllabus, homework: &Assignment, row: &MarkedScript) -> Vec<Answered> {
    let answered = |(position, &mark)| {
        let (kind, exercise) = homework.exercise(syllabus, position, &row.student).ok()?;
        let asked = crate::lesson::literal(&exercise.in_plain_text()).replace('\n', "\\\n");
        let question = format!("## {}. {}\n{asked}", position + 1, kind.page().title);
        let (typed, form) = (row.answers.get(position).cloned().unwrap_or_default(), &exercise.form);
        let reading = form.read(&typed).and_then(|picks| form.check(&picks).map(|()| form.spell(&picks)));
        Some(Answered { question, typed, reading, mark, solution: exercise.solution() })
    };
    row.marks.iter().enumerate().filter_map(answered).collect()
}

/// Its sign, its word and its colour.
fn look_of(mark: AnswerMark) -> (&'static str, &'static str, Tone) {
    match mark {
        AnswerMark::Right => ("✓", "right", Tone::Good),
        AnswerMark::Wrong => ("✗", "wrong", Tone::Bad),
        AnswerMark::Blank => ("–", "blank", Tone::Quiet),
        AnswerMark::Unreadable | AnswerMark::OtherQuestion => ("?", "for you to judge", Tone::Gold),
    }
}

/// Returns whether the dialog stays open.
pub fn show_answers(ctx: &Context, student: &str, answers: &[Answered]) -> bool {
    dialog::show(ctx, student, 680.0, |ui| {
        for Answered { question, typed, reading, mark, solution } in answers {
            prose::show(ui, question);
            let (_, word, tone) = look_of(*mark);
            let verdict = format!("{}: {}", capitalised(word), quote(typed));
            let line = match (mark, reading) {
                (AnswerMark::Blank, _) => "Left blank".to_owned(),
                (AnswerMark::OtherQuestion, _) => format!("{verdict}. {}", say!(they_had_another_question)),
                (_, Err(refusal)) => format!("{verdict}. {refusal}"),
                (_, Ok(read)) if read == typed.trim() => verdict,
                (_, Ok(read)) => format!("{verdict}, read as {read}"),
            };
            prose::plain_note(ui, tone, &line);
            if *mark != AnswerMark::Right {
                prose::show(ui, solution);
            }
        }
    })
}

/// A sign for each question. They shrink to leave the name half of the row.
fn signs(ui: &mut Ui, marks: &[AnswerMark]) {
    let pitch = (ui.available_width() / 2.0 / marks.len().max(1) as f32).min(24.0);
    let ((id, rect), page) = (ui.allocate_space(vec2(pitch * marks.len() as f32 + 8.0, ROW)), &palette(ui.ctx()).page);
    let mut said = Vec::new();
    for (at, &mark) in marks.iter().enumerate() {
        let (sign, word, tone) = look_of(mark);
        let centre = rect.left_center() + vec2(pitch * (at as f32 + 0.5), 0.0);
        let cell = Rect::from_center_size(centre, vec2(pitch * 0.9, 24.0));
        ui.painter().rect_filled(cell, 4.0, page.wash(tone, 0.14));
        ui.painter().text(centre, Align2::CENTER_CENTER, sign, fonts::bold((pitch * 0.7).round()), page.ink(tone));
        said.push(word);
    }
    widgets::announce(ui, id, rect, &said.join(", "));
}

/// Only a row that has no score, or is not its student's only one, can be removed.
fn line(ui: &mut Ui, row: &MarkedScript, is_one_of_several: bool) -> Option<RowAction> {
    let mut wish = None;
    if row.score().is_some() && Button::new("Answers…").about(&row.student).pressed(ui) {
        wish = Some(RowAction::Answers);
    }
    if (row.score().is_none() || is_one_of_several) && Button::new("Remove").about(&row.file).pressed(ui) {
        wish = Some(RowAction::Remove);
    }
    let score = row.score().map_or(row.status.name().to_owned(), |score| format!("{score} of {}", row.marks.len()));
    let tone = match row.status {
        ScriptStatus::Marked if row.doubts() == 0 => Tone::Quiet,
        ScriptStatus::Marked => Tone::Gold,
        _ => Tone::Bad,
    };
    ui.label(egui::RichText::new(score).font(fonts::bold(fonts::HEADING)));
    signs(ui, &row.marks);
    match row.student.is_empty() {
        true => widgets::name_and_detail(ui, &row.file, &row.note, tone),
        false => widgets::name_and_detail(
            ui,
            &row.student,
            format!("{} · {}", crate::ui::scripts::isolated(&row.file), row.note).trim_end_matches([' ', '·']),
            tone,
        ),
    };
    wish
}

/// Those with a score come first. Returns the position of a row, and what is wanted of it.
pub fn show(ui: &mut Ui, rows: &[MarkedScript]) -> Option<(usize, RowAction)> {
    let scored = |has_score: bool| rows.iter().enumerate().filter(move |(_, row)| row.score().is_some() == has_score);
    let repeated: HashSet<String> =
        rows.iter().filter(|row| row.status == ScriptStatus::Repeated).map(|row| folded(&row.student)).collect();
    let wished = |(at, row): (usize, &MarkedScript)| {
        Some((at, widgets::row(ui, ROW, |ui| line(ui, row, repeated.contains(&folded(&row.student))))?))
    };
    scored(true).chain(scored(false)).filter_map(wished).last()
}
