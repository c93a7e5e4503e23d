//! Be the magician: read a row, and pick the card from the deck.

use crate::course::exercise::five_cards::cards;
use crate::course::pages::{Turn, Variation};
use crate::figures::five_card::{code, reasoning};
use crate::figures::roles::RolePile;
use crate::figures::roles::scene::{LineOfPlaces, stranger};
use crate::math::five_card::{Convention, Hand, Signal};
use crate::page::prelude::*;
use crate::ui::card_table::tray;

static LESSON: Lesson = Lesson::new(include_str!("../lessons/roles.md"));

pub struct FiveCardMagician {
    hand: Hand,
    performance: usize,
    table: CardTable<RolePile>,
}

impl FiveCardMagician {
    pub fn new(hand: Hand, performance: usize) -> Self {
        Self { hand, performance, table: CardTable::default() }
    }
}

/// Of the four in reading a row. The first hint gives only the method, so only the second shows any.
fn steps_shown(turn: &Turn<Convention>) -> usize {
    match turn.answering.hints() {
        _ if turn.answering.is_right().is_some() => 4,
        0 | 1 => 0,
        _ => 2,
    }
}

impl Variation<Convention> for FiveCardMagician {
    fn column(&mut self, ui: &mut Ui, turn: &mut Turn<Convention>) {
        let convention = *turn.setting;
        let reasoning = convention.reason(convention.signal(self.hand, self.performance).shown, self.performance);
        turn.level_choice(ui);
        reasoning::in_force(ui, convention, Some(self.performance));
        prose::show(ui, &LESSON.step("magician").text(&[("place", (reasoning.suit_place + 1).to_string())]));
        turn.answering.remarks(ui);
        let steps = steps_shown(turn);
        if turn.answering.is_right() == Some(false) {
            prose::show(ui, &reasoning::steps(convention, &reasoning, steps));
        }
        let has_code = turn.level != crate::course::exercise::Level::Hard || turn.answering.hints() > 0;
        if turn.answering.is_right().is_none() && has_code {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 168.0));
            let (left, right) = rect.split_left_right_at_fraction(0.44);
            let page = &palette(ui.ctx()).page;
            code::code_table(ui, left, page, convention, None);
            if steps > 0 {
                code::clock(ui, right, page, reasoning.suit_card, 0, false);
            }
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext, turn: &mut Turn<Convention>) {
        let (convention, is_right) = (*turn.setting, turn.answering.is_right());
        let Signal { shown, hidden } = convention.signal(self.hand, self.performance);
        let call = cards(&turn.answering.answer().picks).first().copied();
        let prompt = match (is_right, call) {
            (Some(false), Some(call)) => (say!(you_said_here, call, hidden), Tone::Bad),
            (Some(_), _) => (say!(it_is_the_card, hidden), Tone::Good),
            (None, Some(call)) => (say!(press_check, call), Tone::Plain),
            (None, None) => (say!(which_card_is_hidden).to_owned(), Tone::Plain),
        };
        let room = turn.answering.prompt(ui, cx, Some(prompt));
        let reasoning = convention.reason(shown, self.performance);
        let (mut scene, area) = canvas(room);
        let above = tray::add_deck(ui.ctx(), &mut scene, area, RolePile::Deck, &shown.cards());
        for card in scene.piles.iter_mut().flat_map(|pile| &mut pile.cards) {
            card.ring = (Some(card.face) == call.map(Face::Playing)).then_some(Tone::Gold);
        }
        if is_right.is_some() {
            scene = canvas(room).0;
            let below = scene.camera(room, ui.pixels_per_point()).rect(area.with_min_y(above.bottom() + 0.1));
            code::reasoning(ui, below, convention, &reasoning, 4);
        }
        let line = LineOfPlaces::with_hidden(above, 5);
        let row = shown.cards().map(Face::Playing).map(CardView::of);
        let ring = is_right.map(|is_right| if is_right { Tone::Good } else { Tone::Bad });
        let card = CardView { ring, ..stranger(Face::Playing(hidden), self.performance, ring.is_some()) };
        line.add_row(&mut scene, row.to_vec(), Some(card), "Hidden");
        for pile in scene.piles.iter_mut().filter(|pile| pile.id == RolePile::Hidden) {
            pile.landing = Some(Landing::Top);
        }
        scene.marks.extend(code::labels(line, &reasoning, steps_shown(turn)));
        let called = |(Gesture::Tap(from) | Gesture::Carry { from, .. }): Gesture<RolePile>| {
            tray::deck_card(&shown.cards(), from.index).ok_or_else(|| Refusal::new(say!(there_is_no_card)))
        };
        let gesture = self.table.show(ui, room, &scene, &|gesture| called(gesture).map(drop)).gesture;
        if let Some(Ok(card)) = gesture.map(called) {
            turn.answering.lay(vec![Face::Playing(card).code()].into());
            turn.answering.check_unless_touched(ui);
        }
    }
}
