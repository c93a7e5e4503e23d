//! Answer it: a student's own numbers, one question at a time.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::marking::Script;
use crate::topic::prelude::*;
use crate::topic::{Answering, Output};

#[derive(Default)]
pub struct Answer {
    pub script: Script,
    position: usize,
    /// With the position that it is for.
    open: Option<(usize, Answering)>,
    typed_name: String,
    /// The positions of answers that have been found unreadable.
    unread: BTreeSet<usize>,
    is_leaving: bool,
}

impl Answer {
    /// None until there is homework and a name.
    fn answering(&mut self, cx: &PageContext) -> Option<Result<&mut Answering, Refusal>> {
        let Script { homework, student, answers } = &mut self.script;
        (self.position < homework.questions.len() && !student.is_empty()).then_some(())?;
        answers.resize(homework.questions.len(), String::new());
        if self.open.as_ref().is_none_or(|open| open.0 != self.position) {
            match homework.exercise(cx.learner.catalogue, self.position, student) {
                Ok((_, exercise)) => {
                    self.open = Some((self.position, Answering::unmarked(exercise, &answers[self.position])))
                }
                Err(refusal) => return Some(Err(refusal)),
            }
        }
        self.open.as_mut().map(|open| Ok(&mut open.1))
    }

    fn keep(&mut self) {
        if let Some((position, answering)) = &self.open {
            self.script.answers[*position].clone_from(&answering.typed);
            let form = &answering.exercise.form;
            self.unread.remove(position);
            self.unread
                .extend(form.read(&answering.typed).and_then(|picks| form.check(&picks)).err().map(|_| position));
        }
    }

    fn is_done(&self, at: usize) -> bool {
        self.script.answers.get(at).is_some_and(|typed| !typed.trim().is_empty()) && !self.unread.contains(&at)
    }

    fn offer_to_leave(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        ui.separator();
        self.is_leaving |= Button::new("Begin again, as someone else…").flat().pressed(ui);
        let answers = ["Clear my answers", "Keep them"];
        if dialog::confirm(ui.ctx(), &mut self.is_leaving, "Begin again", say!(answers_are_cleared), answers) {
            let script = Script { homework: self.script.homework.clone(), ..Script::default() };
            *self = Self { script, ..Self::default() };
            cx.request(Request::Replaced("beginning again"));
        }
    }

    fn begin(&mut self, ui: &mut Ui) {
        prose::show(ui, &say!(your_name_gives, count = counted(self.script.homework.questions.len(), "question")));
        let field = egui::TextEdit::singleline(&mut self.typed_name).char_limit(100);
        let is_entered = widgets::wide_field(ui, "Your name", field, &mut false).lost_focus()
            && ui.input(|it| it.key_pressed(Key::Enter));
        let name = self.typed_name.trim();
        if (Button::primary("Begin").enabled(!name.is_empty()).pressed(ui) || is_entered) && !name.is_empty() {
            (self.script.student, self.script.answers) = (name.to_owned(), Vec::new());
            ui.ctx().request_repaint();
        }
    }
}

impl Page for Answer {
    fn lesson(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let (count, student) = (self.script.homework.questions.len(), self.script.student.clone());
        if count == 0 {
            ui.heading("No homework is open");
            prose::show(ui, say!(how_to_open_homework));
            if Button::primary("Open the homework…").pressed(ui) {
                cx.request(Request::OpenFile);
            }
            return;
        }
        ui.heading(crate::ui::scripts::legible(self.script.homework.name()));
        if let Err(refusal) = self.script.homework.check(cx.learner.catalogue) {
            return prose::plain_note(ui, Tone::Bad, &refusal.to_string());
        } else if student.is_empty() {
            return self.begin(ui);
        }
        let is_done = |at: usize| self.is_done(at);
        let done = (0..count).filter(|&at| is_done(at)).count();
        widgets::caption(ui, &format!("{}: {done} of {count} answered", crate::ui::scripts::legible(&student)));
        let numbers = (0..count).map(|at| (at, format!("{}{}", at + 1, if is_done(at) { " •" } else { "" })));
        let position = widgets::choice(ui, &self.position, numbers).unwrap_or(self.position);
        widgets::update(ui, &mut self.position, position);
        if let Some(Ok(answering)) = self.answering(cx) {
            answering.words(ui);
            let (form, typed) = (&answering.exercise.form, answering.typed.trim());
            match form.read(typed).and_then(|picks| form.check(&picks)) {
                _ if typed.is_empty() => {}
                Ok(()) => prose::note(ui, Tone::Quiet, say!(it_is_kept)),
                Err(refusal) => prose::plain_note(ui, Tone::Gold, &refusal.to_string()),
            }
        }
        self.offer_to_leave(ui, cx);
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        match self.answering(cx) {
            Some(Ok(answering)) => answering.stage(ui, cx, None),
            _ => {
                let room = cx.prompt(ui, say!(questions_appear_here), Tone::Plain);
                widgets::announce(ui, ui.scope_id().with("waiting"), room, "A card, face down");
                paint_still(ui.painter(), None, room.center(), room.size().min_elem() * 0.3, 0.0);
            }
        }
        self.keep();
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let is_last = self.position + 1 >= self.script.homework.questions.len();
        let Some(Ok(answering)) = self.answering(cx) else { return false };
        let is_pressed = Button::primary(if is_last { "Hand in…" } else { "Next question" }).pressed(ui);
        let goes_on = answering.field(ui).0 || is_pressed;
        self.keep();
        if goes_on && !is_last {
            self.position += 1;
            ui.ctx().request_repaint();
        } else if goes_on || !is_last && Button::new("Hand in…").pressed(ui) {
            let is_whole = (0..self.script.homework.questions.len()).all(|at| self.is_done(at));
            let (script, text) = (&self.script, self.script.write());
            cx.request(Request::Write(Output {
                title: "Hand in",
                about: if is_whole { say!(hand_this_file_back) } else { say!(hand_in_unfinished) },
                name: format!("{}, {}", script.student, script.homework.name()),
                extension: "ron",
                make: Arc::new(move || Ok(text.clone().into_bytes())),
            }));
        }
        false
    }
}
