//! Checked by computer: the prover, live, on a stack that the user can rearrange.

use egui::{Align2, Ui, pos2, vec2};

use super::counterexample::Counterexample;
use super::{chart, report, stack_entry};
use crate::cards::table::{Face, Gesture};
use crate::lesson::Lesson;
use crate::text::{grouped, percent};
use crate::timeline::{Rules, Timeline, Track};
use crate::topics::Page;
use crate::topics::poker_deal::model::prover::{Finding, Tally, prove};
use crate::topics::poker_deal::model::routine::{Handling, Routine};
use crate::topics::poker_deal::model::stack::{Seat, Split, Stack};
use crate::topics::poker_deal::model::workbench::{Change, Workbench};
use crate::ui::card_table::{CardTable, CardView, Grip, Landing, Layout, Mark, PileView, Scene};
use crate::ui::desk::Desk;
use crate::ui::following::Following;
use crate::ui::prose;
use crate::ui::theme::Tone;
use crate::ui::typing::Typing;
use crate::ui::widgets::{self, Button};

pub struct Checked {
    pub desk: Desk<Workbench>,
    lesson: Lesson,
    table: CardTable<()>,
    /// A change that is still in the user's hand. The figures follow it, and it is committed once, on release.
    carrying: Option<Change>,
    sliding: Option<(Split, Split)>,
    proved: Following<(Stack, Handling), Findings>,
    typing: Typing,
    dealt: Option<Counterexample>,
}

/// One for each split.
struct Findings(Vec<Finding>);

impl From<(Stack, Handling)> for Findings {
    fn from((stack, handling): (Stack, Handling)) -> Self {
        Self(Split::all().map(|split| prove(&stack, split, handling)).collect())
    }
}

impl Checked {
    pub fn new(timeline: Timeline<Workbench>) -> Self {
        Self {
            desk: Desk::new(timeline),
            lesson: Lesson::new(include_str!("../lessons/checked-by-computer.md")),
            table: CardTable::default(),
            carrying: None,
            sliding: None,
            proved: Following::new(),
            typing: Typing::default(),
            dealt: None,
        }
    }

    pub fn edit(&mut self, text: String) {
        self.typing.open_with(text);
        self.dealt = None;
    }

    fn change(&mut self, change: Change) {
        self.desk.play(vec![change]);
    }

    /// The question as it stands this instant, with its answers brought up to date.
    fn question(&mut self, ui: &Ui) -> (Workbench, &[Finding]) {
        let previews = self.carrying.into_iter().chain(self.sliding.map(|(first, last)| Change::Splits(first, last)));
        let bench = previews.fold(*self.desk.state(), |bench, change| bench.apply(&change).unwrap_or(bench));
        (bench, &self.proved.follow(ui.ctx(), (bench.stack, bench.handling), self.table.is_carrying()).0)
    }

    fn deal(&mut self, bench: Workbench, split: Split) {
        let Finding { counterexample, .. } = prove(&bench.stack, split, bench.handling);
        let routine = |drops| Routine { stack: bench.stack, split, drops, handling: bench.handling };
        self.dealt = counterexample.map(routine).map(|routine| Counterexample::new(routine, None));
    }

    fn controls(&mut self, ui: &mut Ui, bench: Workbench) {
        if let Some((first, last)) = report::split_sliders(ui, self.desk.state().splits, &mut self.sliding) {
            self.change(Change::Splits(first, last));
        }
        widgets::caption(ui, "The left packet is");
        if let Some(cut) = widgets::choice(ui, &bench.handling.cut, [(false, "Dealt off"), (true, "Cut off")]) {
            self.change(Change::Handling(Handling { cut, ..bench.handling }));
        }
        widgets::caption(ui, "Practice pile turned over");
        let piles =
            [(None, "None".to_owned())].into_iter().chain(Seat::all().map(|seat| (Some(seat), seat.to_string())));
        if let Some(turned) = widgets::choice(ui, &bench.handling.turned, piles) {
            self.change(Change::Handling(Handling { turned, ..bench.handling }));
        }
    }

    fn typing_dialog(&mut self, ui: &Ui) {
        if let Some(stack) = stack_entry::show(ui.ctx(), &mut self.typing) {
            self.change(Change::Stack(stack));
        }
    }
}

impl Page for Checked {
    fn track(&mut self) -> &mut Track {
        self.dealt.as_mut().map_or(self.desk.timeline.track_mut(), Counterexample::track)
    }

    fn lesson(&mut self, ui: &mut Ui) {
        if let Some(dealt) = &self.dealt {
            return dealt.lesson(ui);
        }
        let (bench, findings) = self.question(ui);
        let total: Tally = in_range(bench, findings).map(|finding| &finding.tally).sum();
        let [intro, method] = self.lesson.steps() else { return };
        let (method_title, method) = (method.title, method.text(&[]));
        ui.heading(intro.title);
        prose::show(ui, &intro.text(&[]));
        prose::note(
            ui,
            if total.failures == 0 { Tone::Good } else { Tone::Bad },
            &report::verdict(bench.splits, &total),
        );
        self.controls(ui, bench);
        widgets::caption(ui, "What each hand turns out to be");
        prose::show(ui, &report::odds(&total));
        let (beaten, share) = (grouped(total.hand_1_beaten), percent(total.hand_1_beaten, total.shuffles));
        prose::note(
            ui,
            Tone::Quiet,
            &format!(
                "The prediction never says that hand 1 wins the table. Some other hand beats it in {beaten} riffles ({share})."
            ),
        );
        ui.heading(method_title);
        prose::show(ui, &method);
    }

    fn stage(&mut self, ui: &mut Ui) {
        if let Some(dealt) = &mut self.dealt {
            return dealt.stage(ui);
        }
        let prompt = match self.table.is_holding() {
            true => "Choose its new place, then click or press Enter.",
            false => "Drag any card to a new place. The chart follows as you move.",
        };
        let room = self.desk.prompt(ui, prompt);
        let scene = stack_scene(&self.desk.state().stack);
        let height = (room.width() * scene.size.y / scene.size.x).min(room.height() * 0.45);
        let (above, below) = room.split_top_bottom_at_y(room.top() + height);
        let change = |gesture: Gesture<()>| gesture.rearrangement().map(|(from, to)| Change::Reinsert { from, to });
        let outcome = self.desk.table(ui, &mut self.table, above, &scene, |_, gesture| Ok(vec![change(gesture)?]));
        let preview = outcome.preview.and_then(|gesture| change(gesture).ok());
        if std::mem::replace(&mut self.carrying, preview) != preview {
            ui.ctx().request_repaint();
        }
        let (bench, findings) = self.question(ui);
        if let Some(finding) =
            chart::show(ui, below.shrink2(vec2(8.0, 4.0)), findings, bench.splits.0..=bench.splits.1).cloned()
        {
            self.deal(bench, finding.split);
            ui.ctx().request_repaint();
        }
        self.typing_dialog(ui);
    }

    fn actions(&mut self, ui: &mut Ui) -> bool {
        if self.dealt.is_some() {
            if Button::primary("Back to the chart").pressed(ui) {
                self.dealt = None;
            }
            return false;
        }
        let (bench, findings) = self.question(ui);
        // The failing split nearest to the middle of the range is in the range, if any is.
        let twice_middle = bench.splits.0.get() + bench.splits.1.get();
        let failing = findings.iter().filter(|finding| finding.counterexample.is_some());
        let nearest = failing.min_by_key(|finding| (2 * finding.split.get()).abs_diff(twice_middle)).cloned();
        let label =
            nearest.as_ref().map_or("No split fails".to_owned(), |it| format!("Deal a failure at split {}", it.split));
        if Button::primary(&label).enabled(nearest.is_some()).pressed(ui)
            && let Some(finding) = nearest
        {
            self.deal(bench, finding.split);
        }
        if Button::new("Type a stack…").pressed(ui) {
            self.typing.open_at(stack_entry::in_lines(&bench.stack));
        }
        if Button::new("Restore the stack").enabled(bench.stack != Stack::default()).pressed(ui) {
            self.change(Change::Stack(Stack::default()));
        }
        false
    }
}

fn in_range(bench: Workbench, findings: &[Finding]) -> impl Iterator<Item = &Finding> {
    findings.iter().filter(move |finding| (bench.splits.0..=bench.splits.1).contains(&finding.split))
}

fn stack_scene(stack: &Stack) -> Scene<()> {
    let mut scene = Scene::new(vec2(8.2, 1.95));
    let cards = stack.cards().iter().enumerate().map(|(index, &card)| CardView {
        badge: Some(((index + 1).to_string(), Tone::Quiet)),
        ..CardView::of(Face::Playing(card))
    });
    let pile = PileView::new((), "Stack", Layout::row(pos2(0.62, 1.1), 0.29), cards.collect());
    scene.piles.push(pile.grip(Grip::Any).landing(Landing::Anywhere));
    scene.marks.push(Mark::label(pos2(0.12, 0.28), Align2::LEFT_BOTTOM, "↓ Top").tone(Tone::Quiet));
    scene
}
