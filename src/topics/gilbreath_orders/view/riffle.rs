//! Riffle: numbered cards, with each prefix drawn as it grows.

use super::play::ShufflePlay;
use crate::figures::riffling::model::Size;
use crate::figures::{self, row};
use crate::math::order::Order;
use crate::page::prelude::*;
use crate::topics::gilbreath_orders::model::round::{Deck, Move};

static LESSON: Lesson = Lesson::new(include_str!("../lessons/riffle.md"));

#[derive(SmartDefault)]
pub struct Riffle {
    #[default(ShufflePlay::new(Deck::Numbered(Size::USUAL)))]
    pub play: ShufflePlay,
}

impl Stepped for Riffle {
    fn steps(&self) -> &[crate::lesson::LessonStep] {
        LESSON.steps()
    }

    fn position(&self) -> usize {
        self.play.step()
    }

    /// Only the first step has a question for the course to return to.
    fn play(&mut self, position: usize) {
        if position == 0 && self.position() > 0 {
            self.play.start_again();
        }
    }
}

impl Page for Riffle {
    fn stepped(&mut self) -> Option<&mut dyn Stepped> {
        Some(self)
    }

    fn lesson(&mut self, ui: &mut Ui, _: &mut PageContext) {
        let (step, shuffle) = (self.play.step(), &self.play.desk.shown().shuffle);
        let figures = [("count", shuffle.count().to_string()), ("order", format!("{:#}", Order::of(shuffle.row())))];
        outline::tell(ui, LESSON.steps(), step, false, &figures);
        ui.separator();
        if let Some(size) = widgets::settling_slider(ui, "Cards", shuffle.count(), Size::all()) {
            self.play.desk.play(vec![Move::Lay(Deck::Numbered(size))]);
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let room = self.play.prompt(ui, cx, say!(every_bar_is_unbroken));
        let (above, below) = room.split_top_bottom_at_fraction(0.58);
        let shuffle = &self.play.desk.shown().shuffle;
        figures::prefixes(ui, below.with_min_y(below.top() + 8.0), &shuffle.row(), shuffle.count());
        self.play.table(ui, above, &row::riffle(shuffle, above.size(), 0.1, true));
    }

    fn actions(&mut self, ui: &mut Ui, _: &mut PageContext) -> bool {
        let round = self.play.desk.state();
        if !round.shuffle.is_done() {
            self.play.actions(ui, true);
            return false;
        }
        let again = vec![Move::Lay(round.deck.clone())];
        let onward = Button::primary("Test any order").pressed(ui);
        self.play.desk.button(ui, Button::new("Start again"), again);
        onward
    }
}
