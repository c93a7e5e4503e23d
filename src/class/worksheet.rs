//! Work that is set, on paper: a sheet for each version, and their key.

use rand::SeedableRng;

use super::assignment::Assignment;
use crate::course::Syllabus;
use crate::course::exercise::{AnswerForm, Board, Dice, Lie};
use crate::print::{Handout, HandoutPart, Paper};
use crate::ui::board::BoardView;
use crate::ui::prelude::*;

/// Room for the working and the answer.
const ANSWER_HEIGHT: f32 = 44.0;

/// Enough for its cards to be read.
fn height(board: &Board) -> f32 {
    let row = |row: &crate::course::exercise::BoardRow| {
        let (count, notes) = (row.items.len(), if row.items.iter().any(|it| !it.note.is_empty()) { 22.0 } else { 0.0 });
        36.0 + match row.lie {
            Lie::List => row.items.iter().map(|item| 16.0 + 17.0 * item.spell().len().div_ceil(95) as f32).sum(),
            Lie::Floor(columns) => 34.0 * count.div_ceil(columns) as f32,
            Lie::Stairs => 28.0 * count as f32,
            _ if row.has_cards() => (80.0 + notes) * count.div_ceil(15) as f32,
            _ => (36.0 + notes) * count.div_ceil(10) as f32,
        }
    };
    board.iter().map(row).sum::<f32>().min(700.0)
}

fn answer_line(form: &AnswerForm) -> HandoutPart {
    let label = match form {
        AnswerForm::Lines(_) => "The letters, in order",
        AnswerForm::Row { .. } | AnswerForm::Letters(..) | AnswerForm::Reads(_) => "Answer, in order",
        _ => "Answer",
    };
    HandoutPart::Figure(
        ANSWER_HEIGHT,
        Box::new(move |ui, rect| {
            let ink = ui.visuals().text_color();
            let words = ui.painter().text(rect.left_bottom(), Align2::LEFT_BOTTOM, label, fonts::small(), ink);
            ui.painter().hline(words.right() + 8.0..=rect.right(), rect.bottom() - 2.0, (0.6, ink));
            widgets::announce(ui, ui.scope_id(), rect, "Room for the answer");
        }),
    )
}

/// Each version begins on a page of its own. With `is_key`, worked solutions stand in place of the questions.
pub fn pdf(
    syllabus: Syllabus,
    work: &Assignment,
    versions: usize,
    is_key: bool,
    paper: Paper,
) -> Result<Vec<u8>, Refusal> {
    let title = format!("{}{}", work.name(), if is_key { ": key" } else { "" });
    let version = |letter: char| {
        let mut parts = Vec::from_iter((!is_key).then(|| HandoutPart::Prose(format!("Name: {}", "\\_".repeat(48)))));
        for position in 0..work.questions.len() {
            let (kind, exercise) = work.exercise(syllabus, position, &letter.to_string())?;
            let heading = format!("## {}. {}\n", position + 1, kind.page().title);
            if is_key {
                let spell = |picks: &[usize]| exercise.form.spell(picks).replace(' ', WIDE_SPACE);
                let other = exercise.another_answer(&mut Dice::seed_from_u64(0));
                let other =
                    other.map(|it| format!(". There is more than one right answer: **{}** is right too.", spell(&it)));
                let (answer, other) = (spell(&exercise.answer), other.unwrap_or_default());
                parts.push(HandoutPart::Prose(format!(
                    "{heading}Answer: **{answer}**{other}\n\n{}",
                    exercise.solution()
                )));
                continue;
            }
            let (board, line) = (exercise.given(), answer_line(&exercise.form));
            let tall = height(&board);
            parts.push(HandoutPart::Lead(heading + &exercise.question(), tall + 2.0 * ANSWER_HEIGHT));
            let figure = HandoutPart::Figure(
                tall,
                Box::new(move |ui, rect| _ = BoardView::default().show(ui, rect, &board, false)),
            );
            parts.extend((tall > 0.0).then_some(figure).into_iter().chain([line]));
        }
        let name = if versions > 1 { format!("{title}, version {letter}") } else { title.clone() };
        Ok(Handout::new(if is_key { "Key" } else { "Worksheet" }, parts).named(&name))
    };
    Handout::bound(&title, &('A'..='Z').take(versions).map(version).collect::<Result<Vec<_>, Refusal>>()?, paper)
}
