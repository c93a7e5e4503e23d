//! Mark: a row for each file that was handed back.

use std::collections::HashSet;
use std::sync::Arc;

use super::marking::{self, Row, Script, Status};
use crate::platform::{Job, Worker};
use crate::topic::Output;
use crate::topic::assignment::{self, Assignment, Catalogue};
use crate::topic::handed::Handed;
use crate::topic::prelude::*;
use crate::ui::scripts::legible;

const ROW: f32 = 50.0;

#[derive(Clone)]
struct Pile {
    files: Arc<Handed>,
    known: Vec<Assignment>,
    catalogue: Catalogue,
}

impl PartialEq for Pile {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.files, &other.files)
    }
}

type Marked = Result<(Assignment, Arc<Vec<Row>>), Refusal>;

#[derive(SmartDefault)]
pub struct Mark {
    /// The homework that the other sections have.
    pub known: Vec<Assignment>,
    files: Arc<Handed>,
    #[default(Job::brief(work))]
    job: Job<Pile, Marked>,
    marked: Option<Marked>,
    /// A student's name, and each of their questions in words.
    opened: Option<(String, Vec<Answered>)>,
}

struct Answered {
    /// Markdown.
    question: String,
    typed: String,
    mark: Option<bool>,
    solution: String,
}

fn answers(catalogue: Catalogue, homework: &Assignment, row: &Row) -> Vec<Answered> {
    let answered = |(position, &mark)| {
        let (kind, exercise) = homework.exercise(catalogue, position, &row.student).ok()?;
        let asked = crate::lesson::literal(&exercise.in_plain_text()).replace('\n', "\\\n");
        let question = format!("## {}. {}\n{asked}", position + 1, kind.page().title);
        let typed = row.answers.get(position).cloned().unwrap_or_default();
        Some(Answered { question, typed, mark, solution: exercise.solution() })
    };
    row.marks.iter().enumerate().filter_map(answered).collect()
}

/// Returns whether the dialog stays open.
fn show_answers(ctx: &Context, student: &str, answers: &[Answered]) -> bool {
    dialog::show(ctx, &legible(student), 680.0, |ui| {
        for Answered { question, typed, mark, solution } in answers {
            prose::show(ui, question);
            match mark {
                Some(true) => prose::plain_note(ui, Tone::Good, &format!("Right: {}", quote(typed))),
                Some(false) => prose::plain_note(ui, Tone::Bad, &format!("Wrong: {}", quote(typed))),
                None => prose::plain_note(ui, Tone::Quiet, "Left blank"),
            }
            (*mark != Some(true)).then(|| prose::show(ui, solution));
        }
    })
}

/// The questions are never taken from a student's file. They are those, of the ones handed out, that most have answered.
fn work(pile: &Pile, worker: &Worker<Marked>) {
    let scripts: Vec<Option<Script>> = pile.files.iter().map(|it| Script::read(it.1.as_ref().ok()?).ok()).collect();
    let blanks = scripts.iter().flatten().filter(|script| script.student.is_empty()).map(|script| &script.homework);
    let takers = |homework: &&Assignment| {
        scripts.iter().flatten().filter(|it| it.homework == **homework && !it.student.is_empty()).count()
    };
    let sound = pile.known.iter().chain(blanks).filter(|it| it.check(pile.catalogue).is_ok());
    worker.answer(
        sound.max_by_key(takers).filter(|it| takers(it) > 0).ok_or_else(|| Refusal::new(say!(no_homework_fits))).map(
            |homework| {
                let is_handout = |script: &Option<Script>| {
                    script.as_ref().is_some_and(|it| it.homework == *homework && it.student.is_empty())
                };
                let files: Handed =
                    pile.files.iter().zip(&scripts).filter(|it| !is_handout(it.1)).map(|it| it.0.clone()).collect();
                (homework.clone(), Arc::new(marking::mark(pile.catalogue, homework, &files)))
            },
        ),
    );
}

impl Mark {
    pub fn take(&mut self, files: Handed) {
        // Late work joins the rest. A file that is chosen again is the same file.
        let old: HashSet<_> = self.files.iter().map(|it| (&it.0, it.1.as_ref().ok())).collect();
        let new = files.iter().filter(|it| !old.contains(&(&it.0, it.1.as_ref().ok())));
        (self.files, self.marked) = (Arc::new(self.files.iter().chain(new).cloned().collect()), None);
    }
}

/// A tick, a cross or a dash for each question. They shrink to leave the name half of the row.
fn signs(ui: &mut Ui, marks: &[Option<bool>]) {
    let pitch = (ui.available_width() / 2.0 / marks.len().max(1) as f32).min(24.0);
    let ((id, rect), page) = (ui.allocate_space(vec2(pitch * marks.len() as f32 + 8.0, ROW)), &palette(ui.ctx()).page);
    let mut said = Vec::new();
    for (at, mark) in marks.iter().enumerate() {
        let (sign, word, tone) = match mark {
            Some(true) => ("✓", "right", Tone::Good),
            Some(false) => ("✗", "wrong", Tone::Bad),
            None => ("–", "blank", Tone::Quiet),
        };
        let centre = rect.left_center() + vec2(pitch * (at as f32 + 0.5), 0.0);
        let cell = Rect::from_center_size(centre, vec2(pitch * 0.9, 24.0));
        ui.painter().rect_filled(cell, 4.0, page.wash(tone, 0.14));
        ui.painter().text(centre, Align2::CENTER_CENTER, sign, fonts::bold((pitch * 0.7).round()), page.ink(tone));
        said.push(word);
    }
    widgets::announce(ui, id, rect, &said.join(", "));
}

/// Returns the row if its answers are asked for.
fn line<'a>(ui: &mut Ui, row: &'a Row) -> Option<&'a Row> {
    let is_asked = Button::new("Answers…").about(&row.student).enabled(!row.marks.is_empty()).pressed(ui);
    let score = row.score().map_or(row.status.name().to_owned(), |score| format!("{score} of {}", row.marks.len()));
    let tone = if row.status == Status::Marked { Tone::Quiet } else { Tone::Bad };
    ui.label(egui::RichText::new(score).font(fonts::bold(fonts::HEADING)));
    signs(ui, &row.marks);
    match row.student.is_empty() {
        true => widgets::name_and_detail(ui, &row.file, &row.note, tone),
        false => widgets::name_and_detail(ui, &row.student, &format!("{} {}", row.file, row.note), tone),
    };
    is_asked.then_some(row)
}

impl Page for Mark {
    fn lesson(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        ui.heading("Mark homework");
        prose::show(ui, say!(how_marking_goes));
        let Some(Ok((homework, rows))) = &self.marked else { return };
        let marked: Vec<&Row> = rows.iter().filter(|row| row.status == Status::Marked).collect();
        widgets::caption(ui, &format!("{}: who had each question right", legible(homework.name())));
        let right = |at: usize| marked.iter().filter(|row| row.marks[at] == Some(true)).count();
        let title = |id: &str| assignment::kind(cx.learner.catalogue, id).map_or("", |it| it.1.page().title);
        let line = |(at, (id, _)): (usize, &(String, _))| {
            format!("{}. {}: {} of {}\n", at + 1, title(id), right(at), marked.len())
        };
        let lines = homework.questions.iter().enumerate().map(line);
        prose::show(ui, &lines.collect::<String>());
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        if self.marked.is_none() && !self.files.is_empty() {
            let files = self.files.clone();
            self.job.ask(&cx.jobs, Pile { files, known: self.known.clone(), catalogue: cx.learner.catalogue });
        }
        if let Some((_, marked)) = self.job.answers().pop().filter(|it| Arc::ptr_eq(&it.0.files, &self.files)) {
            self.marked = Some(marked);
        }
        let (prompt, tone) = match &self.marked {
            None if !self.files.is_empty() => ("Marking…".to_owned(), Tone::Plain),
            None => (say!(choose_the_files).to_owned(), Tone::Plain),
            Some(Err(refusal)) => (refusal.to_string(), Tone::Bad),
            Some(Ok((_, rows))) => {
                let odd = rows.iter().filter(|row| row.status != Status::Marked).count();
                let files = counted(rows.len(), "file");
                (if odd == 0 { say!(all_marked, files) } else { say!(so_many_marked, files, odd) }, Tone::Plain)
            }
        };
        let room = cx.prompt(ui, &prompt, tone);
        let Some(Ok((homework, rows))) = &self.marked else {
            widgets::announce(ui, ui.scope_id().with("waiting"), room, "A marked sheet");
            return picture(
                ui.painter(),
                Rect::from_center_size(room.center(), Vec2::splat(room.size().min_elem() * 0.5)),
            );
        };
        stage::sheet(ui, "marks", room, ROW * rows.len() as f32, |ui| {
            let scored = |has_score: bool| rows.iter().filter(move |row| row.score().is_some() == has_score);
            if let Some(row) =
                scored(true).chain(scored(false)).filter_map(|row| widgets::row(ui, ROW, |ui| line(ui, row))).last()
            {
                self.opened = Some((row.student.clone(), answers(cx.learner.catalogue, homework, row)));
            }
        });
        self.opened.take_if(|(student, answers)| !show_answers(ui.ctx(), student, answers));
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let marked = self.marked.clone().and_then(Result::ok);
        let choose = if marked.is_some() { Button::new } else { Button::primary };
        if let Some((homework, rows)) = marked.filter(|_| Button::primary("Spreadsheet…").pressed(ui)) {
            let name = format!("{}, marks", homework.name());
            let make = Arc::new(move || Ok(marking::csv(&homework, &rows)));
            cx.request(Request::Write(Output {
                title: "The marks",
                about: say!(the_spreadsheet_has),
                name,
                extension: "csv",
                make,
            }));
        }
        if choose(if self.files.is_empty() { "Choose the files…" } else { "Add more files…" }).pressed(ui) {
            cx.request(Request::Gather);
        }
        if !self.files.is_empty() && Button::new("Clear").about("the list").pressed(ui) {
            (self.files, self.marked) = Default::default();
        }
        false
    }
}

/// For the gallery: a marked sheet.
pub fn picture(painter: &Painter, rect: Rect) {
    let (sheet, paper) =
        (Rect::from_center_size(rect.center(), vec2(1.1, 0.8) * rect.height()), &crate::ui::theme::PAPER);
    painter.rect_filled(sheet, 4.0, paper.fill);
    for (line, is_right) in [true, true, false, true].into_iter().enumerate() {
        let at = sheet.lerp_inside(vec2(0.1, 0.2 + 0.2 * line as f32));
        painter.hline(at.x..=at.x + sheet.width() * 0.58, at.y, (3.0, paper.wash(Tone::Plain, 0.25)));
        let (icon, tone) = if is_right { (Icon::Tick, Tone::Good) } else { (Icon::Close, Tone::Bad) };
        let place = Rect::from_center_size(at + vec2(sheet.width() * 0.74, 0.0), Vec2::splat(sheet.height() * 0.17));
        widgets::paint_icon(painter, icon, place, paper.ink(tone));
    }
}
