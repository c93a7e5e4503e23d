//! Be the assistant: hide one card, and arrange the other four.

use crate::cards::plainly;
use crate::course::exercise::Level;
use crate::course::exercise::five_cards::{cards, faces};
use crate::course::pages::{Turn, Variation};
use crate::figures::five_card::{code, reasoning};
use crate::figures::roles::laying::HandToLay;
use crate::math::five_card::{Convention, Hand, ShownRow};
use crate::page::prelude::*;

static LESSON: Lesson = Lesson::new(include_str!("../lessons/roles.md"));

pub struct FiveCardAssistant {
    hand: Hand,
    performance: usize,
    table: HandToLay,
    typing: Typing,
}

impl FiveCardAssistant {
    pub fn new(hand: Hand, performance: usize) -> Self {
        Self { hand, performance, table: HandToLay::new(faces(&hand.cards())), typing: Typing::default() }
    }
}

impl Variation<Convention> for FiveCardAssistant {
    fn column(&mut self, ui: &mut Ui, turn: &mut Turn<Convention>) {
        let convention = *turn.setting;
        turn.level_choice(ui);
        reasoning::in_force(ui, convention, Some(self.performance));
        let place = ("place", (convention.suit_place(self.performance) + 1).to_string());
        prose::show(ui, &LESSON.step("assistant").text(&[place]));
        turn.answering.remarks(ui);
        let rows = convention.encode(self.hand, self.performance).count();
        if turn.answering.is_over() && rows > 1 {
            prose::aside(ui, &say!(hand_has_valid_rows, rows));
        }
        if turn.answering.is_right().is_none() && turn.level != Level::Hard {
            widgets::caption(ui, "The code table");
            let (_, rect) = ui.allocate_space(vec2(ui.available_width().min(150.0), 180.0));
            code::code_table(ui, rect, &palette(ui.ctx()).page, convention, None);
        }
        if Button::new("Type a hand…").pressed(ui) {
            self.typing.open_at(plainly(&self.hand.cards()));
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext, turn: &mut Turn<Convention>) {
        let convention = *turn.setting;
        self.table.show(ui, cx, turn.answering, |ui, above, line, row| {
            let reasoning = convention.reason(ShownRow::new(&cards(row)).ok()?, self.performance);
            code::reasoning(ui, above, convention, &reasoning, 4);
            Some((code::labels(line, &reasoning, 4), format!("{:#}", reasoning.card)))
        });
        let typed = self.typing.show(ui.ctx(), "Type or paste the cards", "Use these cards", |ui, field| {
            Hand::new(&field.show_cards(ui, "Five cards")?.cards)
        });
        turn.next = typed.map(|hand| (turn.level, hand.into()));
    }

    fn offer_text(&mut self, text: &str) -> bool {
        self.typing.open_with(text.to_owned());
        true
    }
}
