//! Mark: a row for each file that was handed back.

use std::sync::Arc;

use super::listing::DocumentList;
use super::rows::{self, Answered, ROW, RowAction};
use crate::class::marking::{self, MarkedScript, ScriptStatus};
use crate::class::{ClassDocument, Marks};
use crate::course::Syllabus;
use crate::page::Output;
use crate::page::prelude::*;
use crate::platform::{Job, Worker};

#[derive(Clone)]
struct WorkToMark {
    marks: Arc<Marks>,
    syllabus: Syllabus,
}

impl PartialEq for WorkToMark {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.marks, &other.marks)
    }
}

#[derive(SmartDefault)]
pub struct MarkPage {
    /// In a file that is being opened. It goes on to the class's marks, so no save or link of this page has it.
    pub opened_file: Option<Marks>,
    #[default(Job::brief(work))]
    job: Job<WorkToMark, Arc<Vec<MarkedScript>>>,
    marked: Option<(WorkToMark, Arc<Vec<MarkedScript>>)>,
    /// None of the files that were last given answers homework that is known here.
    is_refused: bool,
    /// A student's name, and each of their questions in words.
    opened: Option<(String, Vec<Answered>)>,
    listing: DocumentList,
}

fn work(pile: &WorkToMark, worker: &Worker<Arc<Vec<MarkedScript>>>) {
    worker.answer(Arc::new(marking::mark(pile.syllabus, &pile.marks.homework, &pile.marks.files)));
}

impl MarkPage {
    /// The class's open list, with its rows once they have been marked.
    fn marked(&mut self, cx: &mut PageContext) -> Option<(Arc<Marks>, Arc<Vec<MarkedScript>>)> {
        cx.takes_files = true;
        if let Some(files) = cx.handed.take() {
            let elsewhere = marking::take_in(&mut cx.class, cx.learner.syllabus, &files);
            self.is_refused = elsewhere.is_none();
            if let Some(count) = elsewhere.filter(|&count| count > 0) {
                cx.request(Request::Tell(say!(some_went_elsewhere, files = counted(count, "file"))));
            }
        }
        let pile = WorkToMark { marks: cx.class.marks.opened()?.clone(), syllabus: cx.learner.syllabus };
        let rows = self.job.keep_up(&cx.jobs, pile.clone(), &mut self.marked)?;
        Some((pile.marks, rows.clone()))
    }

    fn prompt(&self, cx: &PageContext, rows: Option<&[MarkedScript]>) -> (String, Tone) {
        let words = match rows {
            _ if self.is_refused => return (say!(no_homework_fits).to_owned(), Tone::Bad),
            None if cx.class.marks.opened().is_some() => "Marking…".to_owned(),
            None | Some([]) => say!(choose_the_files).to_owned(),
            Some(rows) => {
                let odd = rows.iter().filter(|row| row.status != ScriptStatus::Marked).count();
                let (files, doubts) = (counted(rows.len(), "file"), rows.iter().map(MarkedScript::doubts).sum());
                let marked = if odd == 0 { say!(all_marked, files) } else { say!(so_many_marked, files, odd) };
                if doubts == 0 { marked } else { say!(some_to_judge, marked, answers = counted(doubts, "answer")) }
            }
        };
        (words, Tone::Plain)
    }
}

impl Page for MarkPage {
    fn lesson(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let marked = self.marked(cx);
        let name = cx.class.marks.opened().map(|marks| format!("Mark {}", quote(marks.homework.name())));
        ui.heading(name.as_deref().unwrap_or("Mark homework"));
        let describe = |marks: &Marks| {
            let (questions, files) = (marks.homework.questions.len(), marks.files.len());
            (
                marks.homework.name().to_owned(),
                format!("{} · {}", counted(questions, "question"), counted(files, "file")),
            )
        };
        let open = cx.class.marks.open.clone();
        let deleted = self.listing.show(ui, "All that you have set", &mut cx.class.marks, describe);
        cx.requests.extend(deleted.map(|id| Request::Discard(ClassDocument::Marks(id))));
        self.is_refused &= open == cx.class.marks.open;
        prose::show(ui, say!(how_marking_goes));
        let Some((marks, rows)) = marked.filter(|(_, rows)| !rows.is_empty()) else { return };
        let marked: Vec<&MarkedScript> = rows.iter().filter(|row| row.status == ScriptStatus::Marked).collect();
        widgets::caption(ui, "How many students answered each question correctly");
        let right = |at: usize| marked.iter().filter(|row| row.marks[at] == marking::AnswerMark::Right).count();
        let title = |id: &str| cx.learner.syllabus.kind(id).map_or("", |it| it.1.page().title);
        let line = |(at, (id, _)): (usize, &(String, _))| {
            format!("{}. {}: {} of {}\n", at + 1, title(id), right(at), marked.len())
        };
        prose::show(ui, &marks.homework.questions.iter().enumerate().map(line).collect::<String>());
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let marked = self.marked(cx);
        let (prompt, tone) = self.prompt(cx, marked.as_ref().map(|(_, rows)| rows.as_slice()));
        let room = cx.prompt(ui, &prompt, tone);
        let Some((marks, rows)) = marked.filter(|(_, rows)| !rows.is_empty()) else {
            widgets::announce(ui, ui.scope_id().with("waiting"), room, "A marked sheet");
            let side = room.size().min_elem() * 0.5;
            return picture(ui.painter(), Rect::from_center_size(room.center(), Vec2::splat(side)));
        };
        stage::sheet(ui, "marks", room, ROW * rows.len() as f32, |ui| match rows::show(ui, &rows) {
            Some((at, RowAction::Answers)) => {
                let answers = rows::answers(cx.learner.syllabus, &marks.homework, &rows[at]);
                self.opened = Some((rows[at].student.clone(), answers));
            }
            Some((at, RowAction::Remove)) => {
                let mut marks = Marks::clone(&marks);
                marks.files.remove(at);
                cx.class.marks.put_open(marks);
                ui.ctx().request_repaint();
            }
            None => {}
        });
        self.opened.take_if(|(student, answers)| !rows::show_answers(ui.ctx(), student, answers));
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let marked = self.marked(cx).filter(|(_, rows)| !rows.is_empty());
        let choose =
            if marked.is_some() { Button::new("Add more files…") } else { Button::primary("Choose the files…") };
        if let Some((marks, rows)) = marked.filter(|_| Button::primary("Save a spreadsheet…").pressed(ui)) {
            let name = format!("{}, marks", marks.homework.name());
            let make = Arc::new(move || Ok(marking::csv(&marks.homework, &rows)));
            let about = say!(the_spreadsheet_has);
            cx.request(Request::Write(Output { title: "The marks", about, name, extension: "csv", make }));
        }
        if choose.pressed(ui) {
            cx.request(Request::Gather);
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
