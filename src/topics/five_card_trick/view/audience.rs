//! Try it: choose five cards, and watch.

use super::chooser::CardChooser;
use crate::figures::five_card::reasoning;
use crate::math::five_card::Hand;
use crate::page::prelude::*;
use crate::topics::five_card_trick::model::{Move, Stage};

static LESSON: Lesson = Lesson::new(include_str!("../lessons/audience.md"));

#[derive(Default)]
pub struct Audience {
    pub chooser: CardChooser,
}

impl Page for Audience {
    fn lesson(&mut self, ui: &mut Ui, _: &mut PageContext) {
        let stage = self.chooser.desk.shown().stage;
        let step = [Stage::Laid(0), Stage::Named, Stage::Turned].into_iter().filter(|&start| stage >= start).count();
        reasoning::in_force(ui, self.chooser.convention, None);
        outline::tell(ui, LESSON.steps(), step, false, &[]);
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let state = self.chooser.desk.shown();
        let prompt = match state.stage {
            Stage::Choosing if state.hand().is_none() => say!(drag_any_five),
            Stage::Choosing => say!(change_your_mind),
            Stage::Laid(_) => say!(assistant_hides_one_card),
            Stage::Named => say!(magician_has_seen),
            Stage::Turned => say!(four_cards_named),
        };
        let room = self.chooser.desk.prompt(ui, cx, prompt);
        self.chooser.show(ui, room, ["Your five cards", "Hidden"]);
        if let Some(typed) = self.chooser.typed(ui, false) {
            self.chooser.desk.play(vec![typed]);
        }
    }

    fn actions(&mut self, ui: &mut Ui, _: &mut PageContext) -> bool {
        let (state, desk) = (self.chooser.desk.state().clone(), &mut self.chooser.desk);
        match state.stage {
            Stage::Choosing => {
                let mut random = Button::primary("Choose 5 at random");
                if state.hand().is_some() {
                    desk.button(ui, Button::primary("Give to the assistant"), state.on_to(Stage::Laid(4)));
                    random = random.filled();
                }
                if random.pressed(ui) {
                    desk.play(vec![Move::Hand(Hand::random(&mut rand::rng()))]);
                }
                self.chooser.type_button(ui);
            }
            Stage::Laid(_) => desk.button(ui, Button::primary("Call the magician"), state.on_to(Stage::Named)),
            Stage::Named => desk.button(ui, Button::primary("Turn over the hidden card"), vec![Move::Advance]),
            Stage::Turned => {
                let onward = Button::primary("Why does it work?").pressed(ui);
                desk.button(ui, Button::new("Try another hand"), vec![state.next_performance()]);
                return onward;
            }
        }
        false
    }
}
