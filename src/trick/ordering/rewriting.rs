//! A trick with its cards in another order.

use std::sync::Arc;

use crate::cards::table::Face;
use crate::trick::{BlockKind, CardFacts, Claim, Instruction, Query, Secret, Trick};

impl Trick {
    /// What its text reads as when its `cards` line is rewritten. `order` has each card's present position, from the top.
    pub fn in_order(&self, order: &[usize]) -> Self {
        let cards: Vec<Face> = order.iter().map(|&card| self.cards[card]).collect();
        let mut trick =
            Self { facts: CardFacts::of(&cards, self.facts.counting), cards: cards.clone(), ..self.clone() };
        if let Some(index) = self.cards_line().checked_sub(1) {
            let words: Vec<String> = cards.iter().map(|face| face.spell()).collect();
            trick.lines[index] = format!("cards {}", words.join(" "));
            trick.variation.take_if(|(line, _)| *line == index + 1 && trick.lines[index] != self.lines[index]);
        }
        let lay = |claim: &mut Claim| lay_anew(claim, &cards);
        trick.claims.iter_mut().for_each(|(_, claim)| lay(claim));
        for step in &mut trick.steps {
            match &mut step.act {
                Instruction::If(test, _) | Instruction::Until(test, _) => lay(Arc::make_mut(test)),
                Instruction::Tell(Secret::Test(test)) => lay(test),
                _ => {}
            }
        }
        for block in &mut trick.blocks {
            if let BlockKind::If { test, .. } | BlockKind::Until(test) = &mut block.kind {
                lay(Arc::make_mut(test));
            }
        }
        for (_, query) in &mut trick.queries {
            if let Query::Chance(test) = query {
                lay(test);
            }
        }
        trick
    }
}

/// An `is as laid` lists the cards again.
fn lay_anew(claim: &mut Claim, cards: &[Face]) {
    match claim {
        Claim::Reads { faces, face_down: true, .. } => *faces = cards.to_vec(),
        Claim::Not(test) | Claim::Known(Secret::Test(test)) => lay_anew(test, cards),
        Claim::All(tests) | Claim::Any(tests) => tests.iter_mut().for_each(|test| lay_anew(test, cards)),
        _ => {}
    }
}
