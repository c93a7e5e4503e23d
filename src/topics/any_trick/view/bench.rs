//! Design: cards to handle, the text that the hands write, and the verdict on it.

use std::sync::Arc;

use super::asking::StepDialog;
use super::ordering::OrderTables;
use super::text::TrickText;
use super::tools::{self, ToolWork};
use super::trying::{TriesPanel, numbers, ranges::RangeOffers};
use super::{ToPerform, finding, laying, look_up, proof, wondering};
use crate::figures::odds::TrickJudge;
use crate::figures::written_trick::table;
use crate::page::Output;
use crate::page::prelude::*;
use crate::topics::any_trick::model::draft::{Move, TrickDraft};
use crate::topics::any_trick::model::hands::{HeldCards, Moves};
use crate::topics::any_trick::model::played::PlayedTrick;
use crate::topics::any_trick::paste::{self, Paste};
use crate::trick::{PileIndex, Verdict, WantedOrder};

#[derive(SmartDefault)]
pub struct TrickBench {
    pub desk: Desk<TrickDraft>,
    pub to_perform: ToPerform,
    pub wants_reason: bool,

    /// What the playhead shows, and what the hands act on.
    shown: PlayedTrick,
    played: PlayedTrick,
    /// With the cursor at which it was taken.
    taken: Option<(usize, HeldCards)>,
    #[default(true)]
    sees_through: bool,
    text: TrickText,
    asking: Option<StepDialog>,
    /// What a paste has done, until that has been told.
    news: Option<&'static str>,
    judge: TrickJudge,
    tries: TriesPanel,
    ranges: RangeOffers,
    table: CardTable<PileIndex>,
    order_tables: OrderTables,
}

impl TrickBench {
    pub fn named(&self) -> NamedDesign {
        NamedDesign::new(self.desk.timeline.name(), AnyDesign::Trick(self.desk.state().text.clone()))
    }

    /// The one trick that is printed, performed and explained. Of a text with `try` lines, that is the chosen square.
    pub fn chosen_text(&self) -> &Arc<str> {
        let text = &self.desk.state().text;
        if self.played.draft.text == *text { &self.played.chosen } else { text }
    }

    pub fn chosen_design(&self) -> NamedDesign {
        NamedDesign::new(self.desk.timeline.name(), AnyDesign::Trick(self.chosen_text().clone()))
    }

    pub fn chosen_draft(&self) -> TrickDraft {
        TrickDraft { text: self.chosen_text().clone(), ..self.desk.state().clone() }
    }

    /// For the sections that take their trick from Design, in which Undo may change it.
    pub fn catch_up(&mut self) {
        self.played.follow(self.desk.state());
    }

    pub fn choose(&mut self, numbers: &[i32]) {
        self.catch_up();
        self.played.choose(numbers);
    }

    pub fn paste(&mut self, pasted: &str) {
        let text = self.desk.state().text.clone();
        let (step, news) = match paste::read(pasted, &text) {
            Ok(Paste::Trick(whole)) => {
                (Move::Lay(whole), (text != TrickDraft::start(&()).text).then_some(say!(undo_restores)))
            }
            Ok(Paste::Cards(new)) => (Move::edit(&text, &new), Some(say!(pasted_cards))),
            Ok(Paste::Steps(new)) => (Move::edit(&text, &new), Some(say!(pasted_steps))),
            Err(refusal) => return self.desk.attempt(Err(refusal)),
        };
        self.desk.perform(vec![step], Vec::new());
        self.news = news.filter(|_| self.desk.state().text != text);
    }

    fn tools(&mut self, ui: &mut Ui) -> Option<Moves> {
        let played = &self.played;
        if let Some(halves) = played.riffling() {
            let side = table::side_buttons(ui, &played.trick, halves);
            return side.map(|side| Ok(vec![Move::Riffle([&played.picks[..], &[side]].concat())]));
        }
        match tools::show(ui, played, self.taken.map(|(_, block)| block), self.sees_through)? {
            ToolWork::Does(moves) => return Some(moves),
            ToolWork::Asks(dialog) => self.asking = Some(dialog),
            ToolWork::ShowsFaces => self.sees_through ^= true,
        }
        None
    }

    fn prompt(&self) -> String {
        let played = &self.shown;
        let words =
            if played.trick.steps_to_find().is_empty() { say!(drag_or_choose) } else { say!(without_found_steps) };
        match (&played.fault, self.taken) {
            (Some(_), _) => say!(mend_the_text).to_owned(),
            _ if played.riffling().is_some() => say!(drop_cards).to_owned(),
            (_, Some((_, HeldCards { pile, count }))) => {
                say!(taken, cards = counted(count, "card"), pile = quote(&played.trick.piles[pile]))
            }
            _ if let Some(numbers) = &played.trick.tried => say!(for_numbers, numbers, words),
            _ => words.to_owned(),
        }
    }

    /// The table at the line that is pointed at, if there is one. The hands write after the last line, so they rest.
    fn show_moment(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let Some((trick, run)) = self.text.pointing.table() else { return false };
        let room = cx.prompt(ui, &self.text.pointing.prompt(&self.played).unwrap_or_default(), Tone::Left);
        // The cards keep their size, except on a phone, where they need all the room that there is.
        let [own, usual] = ["moment", "hands"].map(|tools| table::room_above_tools(ui, cx, tools, room));
        let above = if touch::is_phone(ui.ctx()) { own } else { own.intersect(usual) };
        let mut scene = table::scene(above, &trick, &run.tableau, true, false);
        table::see_through(&mut scene, self.sees_through);
        table::ring_noted(&mut scene, &trick, &run.tableau);
        self.table.show(ui, above, &scene, &|_| Ok(()));
        table::toolbar(ui, cx, "moment", room, |ui| {
            self.text.moment_buttons(ui);
            if !self.played.picks.is_empty() && Button::new("Another case").pressed(ui) {
                self.desk.perform(vec![Move::Case(self.played.another_case())], Vec::new());
                self.text.keep_pointing();
            }
        });
        let is_on_table = |at: Option<Pos2>| at.is_some_and(|at| above.contains(at));
        if ui.input(|input| input.pointer.any_pressed() && is_on_table(input.pointer.interact_pos())) {
            super::editor::give_up_focus(ui.ctx());
        }
        true
    }

    /// Returns the moves of the open dialog, once it is answered. It leaves the `cards` in view.
    fn ask(&mut self, ui: &Ui, cx: &PageContext, cards: Rect) -> Option<Vec<Move>> {
        let cards = dialog::left_in_view(ui.ctx(), cards);
        let (made, stays) = self.asking.as_mut()?.show(ui.ctx(), cards, &self.played, &cx.jobs);
        self.asking.take_if(|_| !stays);
        made
    }

    /// The search for an order has the table, unless a dialog or another line of the text needs it.
    fn order_on_table(&self) -> Option<WantedOrder> {
        let wanted = self.played.trick.wanted_order.clone().filter(|_| self.played.is_read && self.asking.is_none())?;
        self.text.pointing.moment.is_none_or(|moment| moment.line == wanted.line).then_some(wanted)
    }

    /// The rest of a riffle, drop by drop.
    fn rest_of_riffle(&self) -> Vec<Move> {
        let (mut run, mut picks, mut moves) = (self.played.run, self.played.picks.clone(), Vec::new());
        _ = run.take_step(&self.played.trick, |run, range| {
            picks.push(run.by_chance(&self.played.trick, range, &mut rand::rng()));
            moves.push(Move::Riffle(picks.clone()));
            picks.last().copied()
        });
        moves
    }
}

impl Page for TrickBench {
    fn places(&self, room: Rect) -> (Rect, Rect) {
        self.text.places(room)
    }

    fn lesson(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        self.played.follow(self.desk.state());
        self.tries.follow(cx, &mut self.played);
        self.ranges.follow(&self.desk.state().text);
        let text = self.chosen_text().clone();
        let judged = self.judge.verdict(cx, &text);
        let judged = judged.as_deref().and_then(|it| it.as_ref().err());
        self.asking = self.text.show(ui, &mut self.desk, &mut self.played, judged).or(self.asking.take());
        if self.text.mistake().is_some() {
            return;
        }
        self.tries.follow(cx, &mut self.played);
        if self.tries.shows_grid() {
            self.to_perform =
                self.tries.verdict(ui, cx, &mut self.judge, &mut self.wants_reason).or(self.to_perform.take());
            self.asking = numbers::button(ui, &self.desk.state().text).or(self.asking.take());
            return;
        }
        self.tries.grid_button(ui);
        let (text, trick) = (self.desk.state().text.clone(), self.played.trick.clone());
        let (chosen, mut with_range) = (self.chosen_text().clone(), None);
        let is_offered_on_table = self.order_on_table().is_some();
        let offer = |ui: &mut Ui, judged: &_| {
            let found = finding::found_in(judged).filter(|_| !is_offered_on_table);
            if let Some(edit) = found.and_then(|found| finding::offer_to_use(ui, (&text, &trick), found)) {
                self.desk.play(vec![edit]);
            }
            ui.horizontal_wrapped(|ui| {
                if let Some(case) = proof::offer_failure(ui, judged) {
                    self.to_perform = Some((chosen.clone(), Some(case)));
                }
                self.wants_reason |= proof::offer_reason(ui, &trick, judged);
                if let Some(edit) = finding::offer_to_find_order(ui, (&text, &trick), judged) {
                    self.desk.play(vec![edit]);
                }
            });
            with_range = self.ranges.show(ui, cx, (&text, &trick), judged);
        };
        let ending = |verdict: &Verdict| proof::facts_of_failure(&trick, verdict);
        if let Some(Ok(verdict @ Verdict { crib: Some(_), .. })) =
            proof::show(ui, cx, &mut self.judge, (&chosen, &trick), offer, ending).as_deref()
        {
            look_up::show(ui, &trick, verdict);
        }
        if let Some(changed) = with_range {
            self.desk.perform(vec![Move::edit(&text, &changed)], Vec::new());
        }
        let can_ask = self.played.fault.is_none() && self.played.riffling().is_none() && !self.played.picks.is_empty();
        ui.horizontal_wrapped(|ui| {
            if can_ask && Button::new("Ask how likely something is…").pressed(ui) {
                self.asking = Some(wondering::how_likely(&self.played, None));
            }
            if !trick.steps.is_empty() {
                self.asking = numbers::button(ui, &text).or(self.asking.take());
            }
        });
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        self.played.follow(self.desk.state());
        self.shown.follow(self.desk.shown());
        cx.requests.extend(self.news.take().map(|news| Request::Tell(news.to_owned())));
        self.tries.follow(cx, &mut self.played);
        self.shown.choose(&self.played.numbers);
        if self.tries.shows_grid() {
            self.tries.stage(ui, cx, &mut self.desk);
            if let Some(moves) = self.ask(ui, cx, ui.max_rect()) {
                self.desk.perform(moves, Vec::new());
            }
            return;
        } else if let Some(wanted) = self.order_on_table() {
            return self.order_tables.show(ui, cx, &mut self.desk, (&self.played, &wanted), &mut self.judge);
        } else if !cx.is_presented && self.show_moment(ui, cx) {
            return;
        }
        let cursor = self.desk.track().cursor();
        let is_there =
            |block: HeldCards| block.count <= self.played.size(block.pile) && block.pile < self.shown.trick.piles.len();
        self.taken.take_if(|it| {
            it.0 != cursor || !is_there(it.1) || self.asking.is_none() && widgets::take_key(ui, Key::Escape)
        });
        let (prompt, mut moves) = (self.prompt(), None);
        let room = self.desk.prompt(ui, cx, &prompt);
        let above = table::room_above_tools(ui, cx, "hands", room);
        let above = if self.asking.is_some() { dialog::left_in_view(ui.ctx(), above) } else { above };

        let (PlayedTrick { trick, run, .. }, riffling) = (&self.shown, self.shown.riffling());
        let mut scene =
            table::scene(above, trick, &run.tableau, riffling.is_none() && !cx.is_presented, riffling.is_some());
        table::see_through(&mut scene, self.sees_through);
        table::ring_noted(&mut scene, trick, &run.tableau);
        for pile in &mut scene.piles {
            pile.grip = Grip::Block;
            pile.landing =
                Some(if self.table.carried_from() == Some(pile.id) { Landing::Anywhere } else { Landing::Top });
            let count = self.taken.filter(|it| it.1.pile == pile.id).map_or(0, |it| it.1.count);
            pile.cards.iter_mut().take(count).for_each(|card| card.ring = Some(Tone::Gold));
        }
        riffling.into_iter().for_each(|halves| table::hand_over_riffle(&mut scene, halves));

        let played = &self.played;
        let outcome = self.table.show(ui, above, &scene, &|gesture| match (played.riffling(), gesture) {
            (Some(halves), _) => table::side(halves, gesture).map(drop),
            (_, Gesture::Carry { from, to }) if from.pile == to.pile && to.index < from.index => {
                Err(Refusal::new(say!(carry_it_further)))
            }
            _ => played.check_free(),
        });
        let is_caught_up = self.shown.draft == played.draft;
        match (outcome.gesture.filter(|_| is_caught_up), played.riffling()) {
            (Some(gesture), Some(halves)) => {
                moves = Some(
                    table::side(halves, gesture).map(|side| vec![Move::Riffle([&played.picks[..], &[side]].concat())]),
                )
            }
            (Some(Gesture::Tap(spot)), _) => {
                self.taken = Some((cursor, spot.into())).filter(|&it| Some(it) != self.taken);
                self.desk.forget_refusal();
            }
            (Some(Gesture::Carry { from, to }), _) if from.pile != to.pile || to.index > from.index => {
                moves = Some(played.carrying(from.into(), to.pile, to.index.saturating_sub(from.index)))
            }
            (Some(_), _) => moves = Some(Err(Refusal::new(say!(carry_it_further)))),
            (None, _) => {}
        }
        if outcome.touched {
            self.desk.track().catch_up();
        }
        let is_by_hand = moves.is_some();
        table::toolbar(ui, cx, "hands", room, |ui| moves = self.tools(ui).or(moves.take()));
        if let Some(moves) = self.ask(ui, cx, above).map(Ok).or(moves) {
            // Only a deal has anything to show between its moves.
            let is_at_once = is_by_hand
                || !moves.as_ref().is_ok_and(|it| it.iter().filter(|it| matches!(it, Move::Edit(..))).count() > 1);
            self.desk.attempt(moves);
            if is_at_once {
                self.desk.track().catch_up();
            }
            ui.ctx().request_repaint();
        }
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let (text, is_read) = (self.desk.state().text.clone(), self.played.fault_in_any_order().is_none());
        if self.played.riffling().is_some() {
            if Button::primary("Riffle the rest at random").pressed(ui) {
                self.desk.play(self.rest_of_riffle());
            }
        } else if Button::primary("Try the trick").enabled(is_read && !self.played.trick.steps.is_empty()).pressed(ui) {
            self.to_perform = Some((self.chosen_text().clone(), None));
        }
        if Button::new("Name and save…").pressed(ui) {
            cx.request(Request::Save);
        }
        if Button::new("Print…").enabled(is_read).pressed(ui) {
            cx.request(Request::Print);
        }
        if Button::new("Text file…").pressed(ui) {
            let name =
                Some(self.played.trick.title.clone()).filter(|it| !it.is_empty()).unwrap_or("My trick".to_owned());
            let make = Arc::new(move || Ok(text.as_bytes().to_vec()));
            cx.request(Request::Write(Output {
                title: "The trick as text",
                about: say!(about_the_file),
                name,
                extension: "txt",
                make,
            }));
        }
        if Button::new("New cards…").key(Key::N).pressed(ui) {
            self.asking = Some(laying::new_cards());
        }
        false
    }
}
