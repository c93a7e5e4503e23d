//! A topic's last section: what was proved, what was computed and what to read next, beside its finished proofs.

use crate::course::Unit;
use crate::course::exercise::{BoardRow, proof};
use crate::lesson::say;
use crate::page::{Page, PageContext, Request};
use crate::ui::board::BoardView;
use crate::ui::prelude::*;

pub struct Summary {
    unit: &'static Unit,
    /// Which of its proofs is on show.
    pub proof: usize,
    view: BoardView,
}

impl Summary {
    pub fn of(unit: &'static Unit) -> Self {
        Self { unit, proof: 0, view: BoardView::default() }
    }

    /// Each with its title, its claim and its lines.
    fn proofs(&self) -> Vec<(&'static str, (&'static str, BoardRow))> {
        self.unit.kinds.iter().filter_map(|kind| Some((kind.page().title, proof::finished(kind.page())?))).collect()
    }
}

impl Page for Summary {
    fn lesson(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let (done, all) = self.unit.progress(&cx.learner.record);
        prose::note(ui, if done == all { Tone::Good } else { Tone::Quiet }, &say!(you_have_done, done, all));
        let titles: Vec<_> = self.proofs().into_iter().map(|proof| proof.0).enumerate().collect();
        if titles.len() > 1 {
            self.proof = widgets::choice(ui, &self.proof, titles).unwrap_or(self.proof);
        }
        prose::show(ui, self.unit.summary);
        let terms = self.unit.glossary.steps().iter().filter_map(|term| term.id.split(", ").next());
        prose::show(ui, &say!(words_of_this_topic, terms = capitalised(&listed(terms))));
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let Some((_, (claim, lines))) = self.proofs().into_iter().nth(self.proof) else { return };
        let room = cx.prompt(ui, claim, Tone::Gold);
        self.view.show(ui, room, &vec![lines], false);
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let mut rest = cx.learner.syllabus.subjects().skip_while(|subject| !std::ptr::eq(subject.unit, self.unit));
        let (own, next) = (rest.next(), rest.next());
        if let Some(next) = next.filter(|next| Button::primary(&format!("On to {}", quote(next.title))).pressed(ui)) {
            cx.request(Request::Study(next.id));
        }
        if self.unit.next_task(&cx.learner.record).is_some() && Button::new("Do what is left").pressed(ui) {
            cx.requests.extend(own.map(|own| Request::Study(own.id)));
        }
        let due = cx.learner.due().len();
        if due > 0 && Button::new(&format!("Review: {due} due")).pressed(ui) {
            cx.request(Request::Open(&super::review::ENTRY));
        }
        false
    }
}
