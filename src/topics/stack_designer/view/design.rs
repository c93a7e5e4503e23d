//! Design: the stack, its promise, and the verdict as you drag.

use super::searcher::Searcher;
use super::{WAY_BACK, copy_button, play_button, promise};
use crate::figures::showdown::report;
use crate::figures::stack_bench::StackBench;
use crate::figures::stack_bench::model::{BenchMove, BenchSetup, StackDraft};
use crate::figures::tool::Tool;
use crate::math::poker_deal::StackDesign;
use crate::page::prelude::*;

#[derive(SmartDefault)]
pub struct StackDesignPage {
    #[default(StackBench::new(BenchSetup::Designing(StackDesign::default()), Tool::Swap, WAY_BACK))]
    pub bench: StackBench,
    searcher: Searcher,
}

impl StackDesignPage {
    pub fn named(&self) -> NamedDesign {
        let StackDraft { design, locked, .. } = *self.bench.desk.state();
        let locked = (1..).zip(locked).filter_map(|(position, is_locked)| is_locked.then_some(position)).collect();
        NamedDesign { locked, ..NamedDesign::new(self.bench.desk.timeline.name(), AnyDesign::Stack(design)) }
    }

    /// Stopping the search may lay out another stack, so the failure is chosen afterwards.
    fn play_the_failure(&mut self, cx: &PageContext) {
        self.searcher.stop(&mut self.bench.desk);
        let (draft, findings) = self.bench.proved(cx);
        if let Some(split) = draft.design.promise.splits().find(|&split| findings.fails_at(split)) {
            self.bench.deal_failure(split);
        }
    }
}

impl Page for StackDesignPage {
    fn aside(&mut self) -> Option<&mut dyn Page> {
        self.bench.dealt.aside()
    }

    fn lesson(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let settled = self.bench.desk.state().design.promise;
        self.bench.view_choice(ui);
        ui.heading("Your prediction for each hand");
        ui.spacing_mut().item_spacing.y = 6.0;
        let edited = promise::edit(ui, settled);
        if edited != settled {
            self.bench.play(BenchMove::Promise(edited));
        }
        self.bench.split_sliders(ui);
        let (draft, findings) = self.bench.proved(cx);
        let total = findings.total(draft.splits());
        match draft.design.check_promises() {
            Ok(()) => {
                let words = [report::verdict(draft.splits(), &total), report::safe_splits(&findings.by_split)];
                prose::note(ui, report::tone(&total), &words.join(" "));
            }
            Err(refusal) => prose::plain_note(ui, Tone::Quiet, &refusal.to_string()),
        }
        let fails = total.failures > 0;
        self.searcher.show(ui, cx, &mut self.bench.desk, fails);
        if Button::new("Show a riffle that fails").enabled(fails).pressed(ui) {
            self.play_the_failure(cx);
        }
        widgets::caption(ui, "What you do with the cards");
        ui.horizontal_wrapped(|ui| self.bench.tool.choose(ui));
        widgets::caption(ui, "How often each hand is of each kind");
        prose::show(ui, &report::odds(&total));
        widgets::caption(ui, "How to read the charts");
        prose::show(ui, &say!(what_the_charts_show, splits = report::range(draft.splits())));
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        self.searcher.attend(&mut self.bench.desk);
        let prompt = match self.bench.tool {
            Tool::Swap if self.bench.desk.shown().design == StackDesign::default() => say!(this_is_poker),
            Tool::Swap => say!(drag_card_onto_another),
            Tool::Insert => say!(drag_card_in_between),
            Tool::Lock => say!(choose_cards_to_lock),
        };
        self.bench.stage(ui, cx, prompt);
        if self.bench.dealt.is_open() {
            self.searcher.stop(&mut self.bench.desk);
        }
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let design = self.bench.desk.state().design;
        play_button(ui, cx, self.named(), design);
        if Button::new("Name and save…").pressed(ui) {
            self.searcher.stop(&mut self.bench.desk);
            cx.request(Request::Save);
        }
        if Button::new("Print…").pressed(ui) {
            cx.request(Request::Print);
        }
        copy_button(ui, cx, &design.stack);
        self.bench.typing_button(ui);
        false
    }
}
