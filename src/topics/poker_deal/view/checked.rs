//! Checked by computer: the prover, live, on a stack that the user can rearrange and mishandle.

use crate::figures::showdown::report;
use crate::figures::stack_bench::StackBench;
use crate::figures::stack_bench::model::{BenchMove, BenchSetup};
use crate::figures::tool::Tool;
use crate::math::poker_deal::{Handling, Seat, Split, Stack, StackDesign};
use crate::page::prelude::*;

const USUAL: &str = include_str!("../lessons/checked-by-computer.md");
static LESSON: Lesson = Lesson::new(USUAL);
static DESIGNED: Lesson = Lesson::varied(USUAL, &[include_str!("../lessons/check-a-designed-stack.md")]);

pub struct Checked {
    pub bench: StackBench,
}

impl Default for Checked {
    fn default() -> Self {
        Self { bench: StackBench::new(BenchSetup::Checking(Stack::default()), Tool::Insert, "Back to the chart") }
    }
}

impl Checked {
    pub fn follow(&mut self, design: StackDesign) {
        if self.bench.desk.state().in_play != Some(design) {
            self.bench.dealt.close();
            self.bench.desk.perform(vec![BenchMove::Use(design)], Vec::new());
        }
    }

    fn handling_choices(&mut self, ui: &mut Ui) {
        let handling = self.bench.desk.state().handling;
        widgets::caption(ui, "How the spectator makes the left packet");
        if let Some(cut) = widgets::choice(ui, &handling.cut, [(false, "Deal off"), (true, "Cut off")]) {
            self.bench.play(BenchMove::Handling(Handling { cut, ..handling }));
        }
        widgets::caption(ui, "Which pile is turned over after the first deal");
        let piles =
            [(None, "None".to_owned())].into_iter().chain(Seat::all().map(|seat| (Some(seat), seat.to_string())));
        if let Some(turned) = widgets::choice(ui, &handling.turned, piles) {
            self.bench.play(BenchMove::Handling(Handling { turned, ..handling }));
        }
    }
}

impl Page for Checked {
    fn aside(&mut self) -> Option<&mut dyn Page> {
        self.bench.dealt.aside()
    }

    fn lesson(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let (draft, findings) = self.bench.proved(cx);
        let total = findings.total(draft.splits());
        let is_prepared = draft.question().promise.is_none();
        let [intro, method] = (if is_prepared { &LESSON } else { &DESIGNED }).steps() else { return };
        ui.heading(intro.title);
        prose::show(ui, &intro.text(&[("promise", draft.design.promise.in_words())]));
        prose::note(ui, report::tone(&total), &report::verdict(draft.splits(), &total));
        self.bench.split_sliders(ui);
        self.handling_choices(ui);
        widgets::caption(ui, "How often each hand is of each kind");
        prose::show(ui, &report::odds(&total));
        if is_prepared {
            let beaten = grouped(total.hand_1_beaten);
            let share = percent(total.hand_1_beaten, total.shuffles);
            prose::note(ui, Tone::Quiet, &say!(prediction_never_says, beaten, share));
        }
        ui.heading(method.title);
        prose::show(ui, &method.text(&[]));
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let prompt = if self.bench.is_holding_a_card() { say!(choose_its_new) } else { say!(drag_any_card) };
        self.bench.stage(ui, cx, prompt);
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let (draft, findings) = self.bench.proved(cx);
        // The failing split nearest to the middle of the range is in the range, if any is.
        let (first, last) = draft.splits();
        let failing = Split::all().filter(|&split| findings.fails_at(split));
        let nearest = failing.min_by_key(|split| (2 * split.get()).abs_diff(first.get() + last.get()));
        let label = nearest.map_or("No split fails".to_owned(), |split| format!("Show how split {split} fails"));
        if Button::primary(&label).enabled(nearest.is_some()).pressed(ui)
            && let Some(split) = nearest
        {
            self.bench.deal_failure(split);
        }
        self.bench.typing_button(ui);
        let original = draft.in_play.unwrap_or_default().stack;
        if Button::new("Restore the stack").enabled(draft.design.stack != original).pressed(ui) {
            self.bench.play(BenchMove::Stack(original));
        }
        false
    }
}
