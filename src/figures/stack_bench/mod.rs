//! The bench on which a stack is rearranged while the prover follows. The poker deal checks its stack in play there,
//! and the stack designer designs one.

pub mod board;
pub mod entry;
pub mod model;

use board::{ReachBands, StackBoard, StackPile};
use model::{BenchMove, BenchSetup, StackDraft};

use crate::figures::showdown::Dealt;
use crate::figures::tool::Tool;
use crate::math::poker_deal::{CARDS, Split, StackFindings, StackQuestion};
use crate::page::prelude::*;
use crate::platform::Following;
use crate::ui::card_table::tray;

pub struct StackBench {
    pub desk: Desk<StackDraft>,
    pub dealt: Dealt,
    pub tool: Tool,
    /// A phone has room for a designer's cards or for the charts, and not for both.
    shows_charts: bool,
    typing: Typing,
    table: CardTable<StackPile>,
    /// What letting go of the card in the hand would do. The figures follow it, and it is played once, on release.
    carrying: Option<BenchMove>,
    /// The same for a slider.
    sliding: Option<(Split, Split)>,
    findings: Following<StackQuestion, StackFindings>,
    bands: ReachBands,
    /// What the position under the pointer can reach.
    readout: Option<String>,
}

impl StackBench {
    /// `way_back` is the button that closes a failure.
    pub fn new(setup: BenchSetup, tool: Tool, way_back: &'static str) -> Self {
        Self {
            desk: Desk::new(setup),
            dealt: Dealt::with_way_back(way_back),
            tool,
            shows_charts: false,
            typing: Typing::default(),
            table: CardTable::default(),
            carrying: None,
            sliding: None,
            findings: Following::default(),
            bands: ReachBands::default(),
            readout: None,
        }
    }

    pub fn play(&mut self, step: BenchMove) {
        self.desk.play(vec![step]);
    }

    pub fn is_holding_a_card(&self) -> bool {
        self.table.is_holding()
    }

    /// Opens the dialog for typing a stack, on text that was pasted.
    pub fn offer_text(&mut self, text: String) {
        self.dealt.close();
        self.typing.open_with(text);
    }

    /// The draft as it stands this instant, with whatever is still in the hand, and what the prover finds about it.
    pub fn proved(&mut self, cx: &PageContext) -> (StackDraft, &StackFindings) {
        let draft = self.previewed();
        // The sliders are a part of the question only where they change the promise.
        let in_motion = self.table.is_carrying() || self.sliding.is_some() && draft.is_designed_here();
        (draft, self.findings.follow(&cx.jobs, draft.question(), in_motion))
    }

    fn previewed(&self) -> StackDraft {
        let sliding = self.sliding.map(|(first, last)| BenchMove::Splits(first, last));
        let in_hand = self.carrying.into_iter().chain(sliding);
        in_hand.fold(*self.desk.state(), |draft, step| draft.apply(&step).unwrap_or(draft))
    }

    pub fn deal_failure(&mut self, split: Split) {
        let question = self.previewed().question();
        self.dealt.open(self.findings.exactly(question), split);
    }

    /// Two sliders, for the splits that the totals cover.
    pub fn split_sliders(&mut self, ui: &mut Ui) {
        let settled = self.desk.state().splits();
        let (first, last) = self.sliding.unwrap_or(settled);
        let slide = |ui: &mut Ui, name: &str, split: Split| {
            widgets::caption(ui, &format!("{name}: {split}"));
            ui.add_space(-12.0);
            widgets::slider(ui, name, ui.available_width(), split.get(), 1..=CARDS - 1, &[])?.try_into().ok()
        };
        let moved = ui.columns_const(|[left, right]| {
            let from = slide(left, "Smallest split", first).map(|first: Split| (first, last.max(first)));
            from.or(slide(right, "Largest split", last).map(|last: Split| (first.min(last), last)))
        });
        ui.add_space(-8.0);
        self.sliding = moved.or(self.sliding);
        let let_go = self.sliding.take_if(|_| !ui.input(|input| input.pointer.any_down()));
        if let Some((first, last)) = let_go.filter(|&splits| splits != settled) {
            self.play(BenchMove::Splits(first, last));
        }
    }

    /// Only a phone needs it.
    pub fn view_choice(&mut self, ui: &mut Ui) {
        if zoom::is_narrow(ui.ctx()) {
            let views = [(false, "Show the cards"), (true, "Show the charts")];
            self.shows_charts = widgets::choice(ui, &self.shows_charts, views).unwrap_or(self.shows_charts);
        }
    }

    pub fn typing_button(&mut self, ui: &mut Ui) {
        if Button::new("Type a stack…").key(Key::T).pressed(ui) {
            self.typing.open_at(entry::in_lines(&self.desk.state().design.stack));
        }
    }

    /// The stack over its chart. A designer also has the bands of reach, and the rest of the deck.
    pub fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext, prompt: &str) {
        let draft = *self.desk.shown();
        let room = self.desk.prompt(ui, cx, self.readout.as_deref().unwrap_or(prompt));
        let (mut scene, mut area) = canvas(room);
        // The room sees the stack, and not the designer's tray.
        let has_tray = draft.is_designed_here() && !cx.is_presented;
        let is_narrow = zoom::is_narrow(ui.ctx());
        let has_only_cards = has_tray && is_narrow && !self.shows_charts;
        let away = draft.design.stack.cards();
        let board = if has_only_cards {
            StackBoard::in_two_lines(tray::add_deck(ui.ctx(), &mut scene, area, StackPile::Deck, away))
        } else if is_narrow && !draft.is_designed_here() {
            StackBoard::in_two_lines(area)
        } else {
            if has_tray && !is_narrow {
                area = tray::add_low_deck(&mut scene, area, StackPile::Deck, away);
            }
            StackBoard::within(area, draft.is_designed_here())
        };
        let inserts = self.tool == Tool::Insert && self.table.carried_from() != Some(StackPile::Deck);
        let stack = board.add_stack(&mut scene, &draft);
        stack.grip = Grip::Any;
        stack.landing = Some(if inserts { Landing::Anywhere } else { Landing::Swap });

        let camera = scene.camera(room, ui.pixels_per_point());
        let (previewed, findings) = self.proved(cx);
        if !has_only_cards && let Some(split) = board.show_chart(ui, camera, findings, previewed.splits()) {
            self.deal_failure(split);
            ui.ctx().request_repaint();
        }
        let readout = board.show_bands(ui, camera, &mut self.bands, &previewed.design.promise);
        widgets::update(ui, &mut self.readout, readout);

        let tool = self.tool;
        let moves = |draft: &StackDraft, gesture| Ok(vec![interpret(draft, tool, gesture)?]);
        let outcome = self.desk.table(ui, &mut self.table, room, &scene, moves);
        let carrying = outcome.preview.and_then(|gesture| interpret(&draft, tool, gesture).ok());
        widgets::update(ui, &mut self.carrying, carrying);
        if let Some(stack) = entry::show(ui.ctx(), &mut self.typing) {
            self.play(BenchMove::Stack(stack));
        }
    }
}

fn interpret(draft: &StackDraft, tool: Tool, gesture: Gesture<StackPile>) -> Result<BenchMove, Refusal> {
    let carry = || Refusal::new(say!(carry_card_to_place));
    let from_deck = |index, at: usize| {
        tray::deck_card(draft.design.stack.cards(), index).map(|card| BenchMove::Replace { card, at: at + 1 })
    };
    match gesture {
        Gesture::Tap(at) if tool == Tool::Lock && at.pile == StackPile::Stack => Ok(BenchMove::Lock(at.index + 1)),
        Gesture::Carry { from, to } if to.pile == StackPile::Stack => match from.pile {
            StackPile::Deck => from_deck(from.index, to.index).ok_or_else(carry),
            StackPile::Stack if tool == Tool::Insert => {
                Ok(BenchMove::Reinsert { from: from.index + 1, to: to.index + 1 })
            }
            StackPile::Stack => Ok(BenchMove::Swap(from.index + 1, to.index + 1)),
        },
        Gesture::Carry { .. } => Err(Refusal::new(say!(stack_keeps_25))),
        Gesture::Tap(_) => Err(carry()),
    }
}
