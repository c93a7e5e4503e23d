//! Answer it: a student's own numbers, one question at a time.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::listing::DocumentList;
use crate::class::{self, ClassDocument, Script};
use crate::course::Syllabus;
use crate::course::exercise::Exercise;
use crate::course::pages::Answering;
use crate::page::Output;
use crate::page::prelude::*;
use crate::ui::scripts::isolated;

#[derive(Default)]
pub struct AnswerPage {
    /// A copy of the class's open one, for a save or a link.
    pub script: Script,
    /// Which that is.
    id: Option<String>,
    position: usize,
    /// With the position that it is for.
    open: Option<(usize, Answering)>,
    typed_name: String,
    /// Whether each answer that has been looked at is whole, by its position.
    whole: BTreeMap<usize, bool>,
    listing: DocumentList,
}

fn is_whole(script: &Script, position: usize, exercise: &Exercise) -> bool {
    exercise.accepts(&script.answers[position]).is_ok() && class::was_asked(&script.asked, position, exercise)
}

impl AnswerPage {
    /// Takes up the class's open homework, which another window may have answered some more of.
    fn follow(&mut self, cx: &PageContext) {
        let scripts = &cx.class.scripts;
        if self.id != scripts.open {
            *self = Self { id: scripts.open.clone(), listing: std::mem::take(&mut self.listing), ..Self::default() };
        }
        let Some(kept) = scripts.opened().filter(|kept| ***kept != self.script) else { return };
        if self.script.student.is_empty() {
            // Carrying on begins at the first question that has no answer.
            self.position = kept.answers.iter().position(|typed| typed.trim().is_empty()).unwrap_or(0);
        }
        self.script = Script::clone(kept);
        self.open = None;
        self.whole.clear();
    }

    fn put(&mut self, cx: &mut PageContext) {
        cx.class.scripts.put_open(self.script.clone());
        self.id.clone_from(&cx.class.scripts.open);
    }

    /// None until there is homework and a name.
    fn answering(&mut self, cx: &PageContext) -> Option<Result<&mut Answering, Refusal>> {
        let Script { homework, student, answers, .. } = &self.script;
        (self.position < homework.questions.len() && !student.is_empty()).then_some(())?;
        if self.open.as_ref().is_none_or(|open| open.0 != self.position) {
            let typed = answers.get(self.position).map_or("", String::as_str);
            match homework.exercise(cx.learner.syllabus, self.position, student) {
                Ok((_, exercise)) => self.open = Some((self.position, Answering::unmarked(exercise, typed))),
                Err(refusal) => return Some(Err(refusal)),
            }
        }
        self.open.as_mut().map(|open| Ok(&mut open.1))
    }

    fn use_terms_of_the_question(&self, ui: &Ui, cx: &mut PageContext) {
        let question = self.script.homework.questions.get(self.position);
        let taught = question.and_then(|(kind, _)| cx.learner.syllabus.kind(kind).ok());
        crate::ui::definition::use_terms(ui.ctx(), cx.terms(taught.map(|(subject, _)| subject.unit)));
    }

    fn keep(&mut self, ui: &Ui, cx: &mut PageContext) {
        let Some((position, answering)) = &self.open else { return };
        if self.script.answers.get(*position).map_or("", String::as_str) != answering.typed {
            self.script.answer(*position, &answering.typed, &answering.exercise);
            self.whole.remove(position);
            self.put(cx);
            ui.ctx().request_repaint();
        }
    }

    fn is_done(&mut self, syllabus: Syllabus, at: usize) -> bool {
        let script = &self.script;
        let judge =
            || script.homework.exercise(syllabus, at, &script.student).is_ok_and(|it| is_whole(script, at, &it.1));
        script.answers.get(at).is_some_and(|typed| !typed.trim().is_empty())
            && *self.whole.entry(at).or_insert_with(judge)
    }

    /// What there is to say of the answer on show.
    fn remark(&mut self, ui: &mut Ui, cx: &PageContext) {
        let Some((position, answering)) = self.open.as_ref().filter(|open| !open.1.typed.trim().is_empty()) else {
            return;
        };
        match answering.exercise.accepts(&answering.typed) {
            _ if !class::was_asked(&self.script.asked, *position, &answering.exercise) => {
                prose::note(ui, Tone::Gold, say!(question_has_changed))
            }
            // The line above the cards says why.
            Err(_) => prose::note(ui, Tone::Gold, say!(not_a_whole_answer)),
            Ok(_) if cx.class.scripts.is_kept() => prose::note(ui, Tone::Quiet, say!(it_is_kept)),
            Ok(_) => prose::note(ui, Tone::Quiet, say!(it_is_not_yet_kept)),
        }
    }

    fn list(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let describe = |script: &Script| {
            let answered = script.answers.iter().filter(|typed| !typed.trim().is_empty()).count();
            let detail = match script.student.as_str() {
                "" => "Not started".to_owned(),
                student => format!("{} · {answered} of {} tried", isolated(student), script.homework.questions.len()),
            };
            (script.homework.name().to_owned(), detail)
        };
        let deleted = self.listing.show(ui, "All your homework", &mut cx.class.scripts, describe);
        cx.requests.extend(deleted.map(|id| Request::Discard(ClassDocument::Script(id))));
    }

    fn begin(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        prose::show(ui, &say!(your_name_gives, count = counted(self.script.homework.questions.len(), "question")));
        let field = egui::TextEdit::singleline(&mut self.typed_name).char_limit(100);
        let is_entered = widgets::wide_field(ui, "Your name", field, &mut false).lost_focus()
            && ui.input(|it| it.key_pressed(Key::Enter));
        let name = self.typed_name.trim();
        if (Button::primary("Begin").enabled(!name.is_empty()).pressed(ui) || is_entered) && !name.is_empty() {
            cx.class.begin_script(&self.script.homework, name);
            ui.ctx().request_repaint();
        }
    }

    fn homework(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let (count, student) = (self.script.homework.questions.len(), self.script.student.clone());
        if count == 0 {
            ui.heading("No homework is open");
            prose::show(ui, say!(how_to_open_homework));
            if Button::primary("Open the homework…").pressed(ui) {
                cx.request(Request::OpenFile);
            }
            return;
        }
        ui.heading(self.script.homework.name());
        if let Err(refusal) = self.script.homework.check(cx.learner.syllabus) {
            return prose::plain_note(ui, Tone::Bad, &refusal.to_string());
        } else if student.is_empty() {
            return self.begin(ui, cx);
        }
        let done: Vec<bool> = (0..count).map(|at| self.is_done(cx.learner.syllabus, at)).collect();
        let answered = done.iter().filter(|&&is_done| is_done).count();
        widgets::caption(ui, &format!("{}: {answered} of {count} answered", isolated(&student)));
        let position = widgets::numbers(ui, "question", self.position, count, &|at| done[at]).unwrap_or(self.position);
        widgets::update(ui, &mut self.position, position);
        self.use_terms_of_the_question(ui, cx);
        if let Some(Ok(answering)) = self.answering(cx) {
            answering.words(ui);
            self.remark(ui, cx);
        }
        ui.separator();
        if Button::new("Begin again, as someone else").flat().pressed(ui) {
            cx.class.open_unnamed_script(&self.script.homework);
            cx.request(Request::Tell(say!(answers_stay_listed).to_owned()));
        }
    }
}

impl Page for AnswerPage {
    fn lesson(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        self.follow(cx);
        self.homework(ui, cx);
        self.list(ui, cx);
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        self.follow(cx);
        match self.answering(cx) {
            Some(Ok(answering)) => answering.stage(ui, cx, None),
            _ => {
                let room = cx.prompt(ui, say!(questions_appear_here), Tone::Plain);
                widgets::announce(ui, ui.scope_id().with("waiting"), room, "A card, face down");
                paint_still(ui.painter(), None, room.center(), room.size().min_elem() * 0.3, 0.0);
            }
        }
        self.keep(ui, cx);
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        self.follow(cx);
        // The teacher's tabs are out of sight from here, so that a student never meets them.
        if self.script.homework.questions.is_empty() {
            return Button::new("I am the teacher: set and mark").pressed(ui);
        }
        let is_last = self.position + 1 >= self.script.homework.questions.len();
        let Some(Ok(answering)) = self.answering(cx) else { return false };
        let is_pressed = Button::primary(if is_last { "Hand in…" } else { "Next question" }).pressed(ui);
        let goes_on = answering.field(ui).0 || is_pressed;
        self.keep(ui, cx);
        if goes_on && !is_last {
            self.position += 1;
            ui.ctx().request_repaint();
        } else if goes_on || !is_last && Button::new("Hand in…").pressed(ui) {
            let is_whole = (0..self.script.homework.questions.len()).all(|at| self.is_done(cx.learner.syllabus, at));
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
