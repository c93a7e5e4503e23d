//! A change of reading never changes the values. One that needs cards in their place is only proposed.

use crate::math::circle::Rule;
use crate::page::prelude::*;
use crate::topics::circle_designer::model::draft::{CircleDraft, Move};

#[derive(Default)]
pub struct Rereading {
    /// The draft that it is about, and the same in playing cards.
    offer: Option<(CircleDraft, CircleDraft)>,
}

impl Rereading {
    pub fn choose(&mut self, desk: &mut Desk<CircleDraft>, rule: Rule) {
        let draft = desk.state().clone();
        self.offer = None;
        desk.forget_refusal();
        match draft.under(rule) {
            Ok(design) if design == draft.design => {}
            Ok(design) if design.circle() == draft.design.circle() => desk.play(vec![Move::Relabel(design)]),
            Ok(design) => self.offer = draft.apply(&Move::Relabel(design)).ok().map(|cards| (draft, cards)),
            Err(refusal) => desk.attempt(Err(refusal)),
        }
    }

    /// Any other change to the circle withdraws the offer.
    pub fn attend(&mut self, draft: &CircleDraft) {
        self.offer.take_if(|(about, _)| about != draft);
    }

    pub fn proposal(&self) -> Option<&CircleDraft> {
        self.offer.as_ref().map(|(_, cards)| cards)
    }

    /// Returns whether it has any buttons.
    pub fn actions(&mut self, ui: &mut Ui, desk: &mut Desk<CircleDraft>) -> bool {
        let Some(cards) = self.proposal() else { return false };
        if Button::primary("Use these cards").pressed(ui) {
            desk.play(vec![Move::Relabel(cards.design.clone())]);
            self.offer = None;
        }
        if Button::new("Keep my circle").pressed(ui) {
            self.offer = None;
        }
        true
    }
}
