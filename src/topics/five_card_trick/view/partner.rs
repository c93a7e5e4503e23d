//! With a real deck: Baize plays the assistant or the magician.

use super::chooser::CardChooser;
use crate::cards::{Card, spell};
use crate::figures::{five_card::reasoning, roles::RolePile, roles::scene::stranger};
use crate::page::prelude::*;
use crate::topics::five_card_trick::model::{Given, Move, Stage};

static LESSON: Lesson = Lesson::new(include_str!("../lessons/roles.md"));

#[derive(Default)]
pub struct Partner {
    pub chooser: CardChooser,
}

impl Partner {
    /// One card, as large as the stage, which turns over once it is there.
    fn reveal(&mut self, ui: &mut Ui, room: Rect, card: Card, face_up: bool) {
        let (mut scene, area) = canvas(room);
        let place = Place::sized(area.center(), area.width().min(area.height() / CARD_ASPECT) * 0.97);
        let cards = vec![stranger(Face::Playing(card), 0, face_up)];
        scene.piles.push(PileView::new(RolePile::Hidden, "Hidden", Layout::Places(vec![place]), cards));
        self.chooser.table.show_only(ui, room, &scene);
    }
}

impl Page for Partner {
    fn lesson(&mut self, ui: &mut Ui, _: &mut PageContext) {
        let (state, convention) = (self.chooser.desk.state().clone(), self.chooser.convention);
        reasoning::in_force(ui, convention, Some(state.performance));
        widgets::caption(ui, "Baize plays");
        let given = widgets::choice(ui, &state.given, [(Given::Hand, "The assistant"), (Given::Row, "The magician")]);
        let mut begin = given.map(|given| Move::Begin(given, state.performance));
        prose::passage(ui, &LESSON, if state.given == Given::Hand { "five" } else { "four" }, &[]);
        if let Some(Ok(signal)) =
            state.signal(convention).filter(|_| state.given == Given::Hand && state.stage < Stage::Turned)
        {
            let words = say!(hide_and_lay, hidden = signal.hidden, row = spell(&signal.shown.cards()));
            prose::note(ui, Tone::Gold, &words);
        }
        if convention.moving
            && Button::new("Count performances from 1 again").enabled(state.performance > 1).pressed(ui)
        {
            begin = Some(Move::Begin(state.given, 1));
        }
        if let Some(begin) = begin {
            self.chooser.desk.play(vec![begin]);
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let state = self.chooser.desk.shown().clone();
        let signal = state.signal(self.chooser.convention);
        let secs = if state.stage == Stage::Turned { pace::secs(ui.ctx(), pace::PROOF_SECS) } else { 0.0 };
        let waited =
            ui.ctx().animate_bool_with_time(ui.scope_id().with("reveal"), state.stage == Stage::Turned, secs) == 1.0;
        let prompt = match (&signal, state.given) {
            (Some(Err(refusal)), _) => say!(check_the_order, refusal),
            (Some(Ok(signal)), _) if waited => format!("{}.", capitalised(&signal.hidden.name())),
            _ if state.stage == Stage::Turned => "The hidden card is…".to_owned(),
            _ if state.stage > Stage::Choosing => say!(lay_your_real).to_owned(),
            (Some(_), _) => say!(cards_are_entered).to_owned(),
            (None, Given::Hand) => say!(choose_five_cards).to_owned(),
            (None, Given::Row) => say!(choose_four_cards).to_owned(),
        };
        let room = if matches!(signal, Some(Err(_))) {
            cx.prompt(ui, &prompt, Tone::Bad)
        } else {
            self.chooser.desk.prompt(ui, cx, &prompt)
        };
        match signal {
            Some(Ok(signal)) if state.stage == Stage::Turned => self.reveal(ui, room, signal.hidden, waited),
            _ => self.chooser.show(
                ui,
                room,
                [
                    if state.given == Given::Hand { "The spectator's hand" } else { "The row, from left to right" },
                    "Hidden",
                ],
            ),
        }
        if let Some(typed) = self.chooser.typed(ui, true) {
            let laying = self.chooser.desk.state().apply(&typed).map(|state| state.on_to(Stage::Laid(4)));
            self.chooser.desk.play([vec![typed], laying.unwrap_or_default()].concat());
        }
    }

    fn actions(&mut self, ui: &mut Ui, _: &mut PageContext) -> bool {
        let (state, desk) = (self.chooser.desk.state().clone(), &mut self.chooser.desk);
        let is_ready = matches!(state.signal(self.chooser.convention), Some(Ok(_)));
        let (label, moves) = match (state.stage, state.given) {
            (Stage::Turned, _) => ("Next performance", vec![state.next_performance()]),
            (Stage::Choosing, Given::Hand) => ("Show the row", state.on_to(Stage::Laid(4))),
            _ => ("Show the hidden card", if is_ready { state.on_to(Stage::Turned) } else { Vec::new() }),
        };
        desk.button(ui, Button::primary(label), moves);
        if state.stage > Stage::Choosing {
            desk.button(ui, Button::new("Change the cards"), vec![Move::Reopen]);
        } else {
            self.chooser.type_button(ui);
        }
        false
    }
}
