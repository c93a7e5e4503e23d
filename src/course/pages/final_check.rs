//! The last section of a topic: questions on new cases. Passing it is what makes the topic done.
//!
//! The run is in the learner's record and not in the topic's save, so a reload or a second window carries on with it.

use super::answering::{Answering, AskedFor};
use super::summary::offer_what_is_left;
use crate::course::exercise::{BoardRow, Exercise, Level, Lie};
use crate::course::{CheckRun, Learner, Showing, Subject, Unit, any_seed};
use crate::lesson::say;
use crate::page::{Page, PageContext, Request};
use crate::timeline::Track;
use crate::ui::board::BoardView;
use crate::ui::prelude::*;

pub struct FinalCheck {
    unit: &'static Unit,
    open: Option<CheckQuestion>,
    view: BoardView,
}

struct CheckQuestion {
    position: usize,
    seed: u64,
    answering: Answering,
}

impl FinalCheck {
    pub fn of(unit: &'static Unit) -> Self {
        Self { unit, open: None, view: BoardView::default() }
    }

    fn subject(&self, learner: &Learner) -> &'static Subject {
        learner.syllabus.subject_of(self.unit)
    }

    fn run(&self, learner: &Learner) -> CheckRun {
        learner.record.check(self.subject(learner).id)
    }

    fn make(&self, position: usize, seed: u64) -> Exercise {
        self.unit.check[position].make(Level::Medium, seed)
    }

    /// Puts the question that the record is waiting for on the table. One that has been answered stays to be read.
    fn follow(&mut self, learner: &Learner) {
        let run = self.run(learner);
        let waiting = run.asked.map(|seed| (run.results.len(), seed)).filter(|it| it.0 < self.unit.check.len());
        let is_being_read = |open: &CheckQuestion| open.answering.is_over() && waiting.is_none();
        self.open.take_if(|open| waiting != Some((open.position, open.seed)) && !is_being_read(open));
        if let Some((position, seed)) = waiting.filter(|_| self.open.is_none()) {
            let answering = Answering::new(self.make(position, seed), AskedFor::FinalCheck);
            self.open = Some(CheckQuestion { position, seed, answering });
        }
    }

    fn ask_next(&mut self, learner: &mut Learner) {
        let (topic, position) = (self.subject(learner).id, self.run(learner).results.len());
        self.open = None;
        if position < self.unit.check.len() {
            let seed = learner.fresh_seed(|seed| self.make(position, seed)).unwrap_or_else(any_seed);
            learner.record.check_mut(topic).asked = Some(seed);
            learner.record.studying = Some(topic.to_owned());
        }
    }

    fn start_again(&mut self, learner: &mut Learner) {
        learner.record.check_mut(self.subject(learner).id).start_again();
        self.ask_next(learner);
    }

    fn give_credit(&mut self, learner: &mut Learner) {
        let Some(showing) = self.open.as_mut().and_then(|open| open.answering.report_to(learner)) else { return };
        // One choice that was narrowed down is little help, when all the other answers must be right too.
        let is_right = showing.earns_credit() || showing == Showing::Narrowed;
        learner.record.check_mut(self.subject(learner).id).answer(is_right, self.unit.check.len());
    }

    /// How the run stands, while no question is on the table.
    fn standing(&self, run: &CheckRun) -> (String, Tone) {
        let (all, answered) = (self.unit.check.len(), run.results.len());
        let right = run.results.iter().filter(|&&is_right| is_right).count();
        match answered {
            _ if run.is_passed && (answered == 0 || right == all) => (say!(passed).to_owned(), Tone::Good),
            0 => (say!(press_start).to_owned(), Tone::Plain),
            _ if answered < all => (say!(so_far, answered, all), Tone::Plain),
            _ => (say!(not_passed, right, all), Tone::Gold),
        }
    }

    /// The buttons of a run that has ended, or not yet begun.
    fn between_runs(&mut self, ui: &mut Ui, cx: &mut PageContext, run: &CheckRun) {
        let next = cx.learner.next_topic().filter(|_| run.is_passed);
        if let Some(next) = next.filter(|next| Button::primary(&format!("Next topic: {}", next.title)).pressed(ui)) {
            cx.request(Request::Study(next.id, next.next_task(&cx.learner.record)));
        }
        let label = if run.results.is_empty() { "Start the check" } else { "Take the check again" };
        let start = if run.is_passed { Button::new(label) } else { Button::primary(label) };
        if start.pressed(ui) {
            self.start_again(&mut cx.learner);
        }
        if !run.results.is_empty() {
            offer_what_is_left(ui, cx, self.unit);
        }
    }
}

impl Page for FinalCheck {
    fn lesson(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        self.follow(&cx.learner);
        let (all, run) = (self.unit.check.len(), self.run(&cx.learner));
        if let Some(open) = &mut self.open {
            widgets::caption(ui, &say!(question_of, number = open.position + 1, all));
            ui.heading(self.unit.check[open.position].page().title);
            return open.answering.words(ui);
        }
        ui.heading("Final check");
        if run.results.len() >= all && !run.is_passed {
            prose::note(ui, Tone::Gold, say!(what_to_do_now));
        }
        prose::show(ui, &say!(what_the_check_is, all));
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        self.follow(&cx.learner);
        if let Some(open) = &mut self.open {
            return open.answering.stage(ui, cx, None);
        }
        let run = self.run(&cx.learner);
        let (words, tone) = self.standing(&run);
        let room = cx.prompt(ui, &words, tone);
        let titles = self.unit.check.iter().map(|kind| kind.page().title);
        let lines = titles.enumerate().map(|(at, title)| match run.results.get(at) {
            Some(true) => say!(was_right, title),
            Some(false) => say!(was_missed, title),
            None => format!("{}.{WIDE_SPACE}{title}", at + 1),
        });
        let tone = |at: usize| run.results.get(at).map(|&is_right| if is_right { Tone::Good } else { Tone::Bad });
        let list = BoardRow::words(say!(the_questions), lines).lying(Lie::List).toned(tone);
        self.view.show(ui, room, &vec![list], false);
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let run = self.run(&cx.learner);
        let has_more = run.results.len() < self.unit.check.len();
        match &mut self.open {
            Some(open) if !open.answering.is_over() => {
                open.answering.buttons(ui);
                self.give_credit(&mut cx.learner);
            }
            None if run.results.is_empty() || !has_more => self.between_runs(ui, cx, &run),
            _ => {
                if Button::primary(if has_more { "Next question" } else { "See the result" }).pressed(ui) {
                    self.ask_next(&mut cx.learner);
                }
                if has_more && run.has_a_miss() && Button::new("Start again").pressed(ui) {
                    self.start_again(&mut cx.learner);
                }
            }
        }
        false
    }

    fn track(&mut self) -> Option<&mut Track> {
        self.open.as_mut().map(|open| open.answering.track())
    }
}
