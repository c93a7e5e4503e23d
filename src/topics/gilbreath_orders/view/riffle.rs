//! Riffle: numbered cards, with each prefix drawn as it grows.

use egui::Ui;

use super::play::Play;
use crate::lesson::Lesson;
use crate::math::order::Order;
use crate::timeline::{Timeline, Track};
use crate::topics::Page;
use crate::topics::gilbreath_orders::model::round::{Deck, Move, Round};
use crate::topics::shuffle::{Size, scene};
use crate::ui::widgets::{self, Button};
use crate::ui::{figures, outline, prose};

pub struct Riffle {
    pub play: Play,
    lesson: Lesson,
}

impl Riffle {
    pub fn new(timeline: Timeline<Round>) -> Self {
        Self { play: Play::new(timeline), lesson: Lesson::new(include_str!("../lessons/riffle.md")) }
    }
}

impl Page for Riffle {
    fn track(&mut self) -> &mut Track {
        self.play.desk.timeline.track_mut()
    }

    fn lesson(&mut self, ui: &mut Ui) {
        let (step, shuffle) = (self.play.step(), &self.play.desk.shown().shuffle);
        let figures = [("count", shuffle.count().to_string()), ("order", format!("{:#}", Order::of(shuffle.row())))];
        outline::show(ui, self.lesson.steps(), step, false, |ui| {
            prose::show(ui, &self.lesson.steps()[step].text(&figures))
        });
        ui.separator();
        if let Some(size) = widgets::settling_slider(ui, "Cards", shuffle.count(), Size::all()) {
            self.play.desk.play(vec![Move::Lay(Deck::Numbered(size))]);
        }
    }

    fn stage(&mut self, ui: &mut Ui) {
        let room = self.play.prompt(ui, "Every bar is unbroken. Try another riffle: it always will be.");
        let (above, below) = room.split_top_bottom_at_fraction(0.58);
        let shuffle = &self.play.desk.shown().shuffle;
        figures::prefixes(ui, below.with_min_y(below.top() + 8.0), &shuffle.row(), shuffle.count());
        self.play.table(ui, above, &scene::riffle(shuffle, above.size(), 0.1, true));
    }

    fn actions(&mut self, ui: &mut Ui) -> bool {
        let round = self.play.desk.state();
        if !round.shuffle.is_done() {
            self.play.actions(ui, true);
            return false;
        }
        let again = vec![Move::Lay(round.deck.clone())];
        let onward = Button::primary("Test any order").pressed(ui);
        self.play.desk.button(ui, Button::new("Sort and riffle again"), again);
        onward
    }
}
