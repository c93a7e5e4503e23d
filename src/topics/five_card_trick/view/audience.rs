//! Be the audience: choose five cards, and watch.

use egui::Ui;

use super::chooser::Chooser;
use super::words;
use crate::lesson::Lesson;
use crate::math::five_card::Hand;
use crate::timeline::{Timeline, Track};
use crate::topics::Page;
use crate::topics::five_card_trick::model::{Choosing, Move, Stage};
use crate::ui::widgets::Button;
use crate::ui::{outline, prose};

pub struct Audience {
    pub chooser: Chooser,
    lesson: Lesson,
}

impl Audience {
    pub fn new(timeline: Timeline<Choosing>) -> Self {
        Self { chooser: Chooser::new(timeline), lesson: Lesson::new(include_str!("../lessons/audience.md")) }
    }
}

impl Page for Audience {
    fn track(&mut self) -> &mut Track {
        self.chooser.desk.timeline.track_mut()
    }

    fn lesson(&mut self, ui: &mut Ui) {
        let stage = self.chooser.desk.shown().stage;
        let step = [Stage::Laid(0), Stage::Named, Stage::Turned].into_iter().filter(|&start| stage >= start).count();
        words::in_force(ui, self.chooser.convention, None);
        outline::show(ui, self.lesson.steps(), step, false, |ui| prose::show(ui, &self.lesson.steps()[step].text(&[])));
    }

    fn stage(&mut self, ui: &mut Ui) {
        let state = self.chooser.desk.shown();
        let prompt = match state.stage {
            Stage::Choosing if state.hand().is_none() => "Drag any five cards out of the deck, or click them.",
            Stage::Choosing => "Change your mind if you like, then hand them to the assistant.",
            Stage::Laid(_) => "The assistant hides one card, and lays out the other four.",
            Stage::Named => "The magician has seen only the row. Turn the hidden card.",
            Stage::Turned => "Four cards named the fifth.",
        };
        let room = self.chooser.desk.prompt(ui, prompt);
        self.chooser.show(ui, room, ["Your five cards", "Hidden"]);
        if let Some(typed) = self.chooser.typed(ui, false) {
            self.chooser.desk.play(vec![typed]);
        }
    }

    fn actions(&mut self, ui: &mut Ui) -> bool {
        let (state, desk) = (self.chooser.desk.state().clone(), &mut self.chooser.desk);
        match state.stage {
            Stage::Choosing => {
                let mut random = Button::primary("Deal five at random");
                if state.hand().is_some() {
                    desk.button(ui, Button::primary("Hand them to the assistant"), state.on_to(Stage::Laid(4)));
                    random = random.filled();
                }
                if random.pressed(ui) {
                    desk.play(vec![Move::Hand(Hand::random(&mut rand::rng()))]);
                }
                self.chooser.type_button(ui);
            }
            Stage::Laid(_) => desk.button(ui, Button::primary("Call in the magician"), state.on_to(Stage::Named)),
            Stage::Named => desk.button(ui, Button::primary("Turn the hidden card"), vec![Move::Advance]),
            Stage::Turned => {
                let onward = Button::primary("Why does it work?").pressed(ui);
                desk.button(ui, Button::new("Choose five more"), vec![state.next_performance()]);
                return onward;
            }
        }
        false
    }
}
