//! Finds the piles that are only added to until a claim lists their cards. Such a card is right or wrong as soon as it
//! is put down, whatever the steps after it read.

use std::ops::Range;

use crate::cards::table::Face;
use crate::trick::{Claim, Insertion, Instruction, PileEnd, PileIndex, Trick};

pub struct Piling<'a> {
    /// Every case goes from these steps to the claim, and only adds cards to the pile on the way.
    pub steps: Range<usize>,
    pub pile: PileIndex,
    pub onto: PileEnd,
    pub faces: &'a [Face],
    pub is_as_laid: bool,
}

pub fn pilings(trick: &Trick) -> Vec<Piling<'_>> {
    let mut pilings = Vec::new();
    let mut is_met = vec![false; trick.claims.len()];
    for (end, step) in trick.steps.iter().enumerate().filter(|(_, step)| !step.is_conditional) {
        let Instruction::Claim(claim) = step.act else { continue };
        // A claim in a repeat would be looked at thousands of times.
        if std::mem::replace(&mut is_met[claim], true) {
            continue;
        }
        let claim = &trick.claims[claim].1;
        for part in if let Claim::All(parts) = claim { parts } else { std::slice::from_ref(claim) } {
            let Claim::Reads { pile, ref faces, face_down: is_as_laid } = *part else { continue };
            for onto in [PileEnd::Top, PileEnd::Bottom] {
                // A loop that goes back to before the start would undo what came after it.
                let start = trick.steps[..end].iter().enumerate().fold(0, |start, (at, step)| {
                    let goes_back = step.act.jump().is_some_and(|to| to < start);
                    if goes_back || !only_adds(&step.act, pile, onto) { at + 1 } else { start }
                });
                pilings.push(Piling { steps: start..end, pile, onto, faces, is_as_laid });
            }
        }
    }
    pilings
}

/// Whether a step is sure to do nothing to a pile, except perhaps to put cards on one end of it.
fn only_adds(act: &Instruction, pile: PileIndex, onto: PileEnd) -> bool {
    let arrives = |to: PileIndex| to != pile || onto == PileEnd::Top;
    match *act {
        Instruction::Move { of, to, arrival, .. } => of != pile && (to != pile || arrival == Insertion::End(onto)),
        Instruction::Deal { of, ref to, .. } => of != pile && to.iter().copied().all(arrives),
        Instruction::Gather { ref piles, to, .. } => !piles.contains(&pile) && arrives(to),
        Instruction::Take { of, to, .. } | Instruction::Pick { of, to, .. } => of != pile && arrives(to),
        Instruction::Riffle(piles, to) => !piles.contains(&pile) && arrives(to),
        Instruction::CutForRiffle(of, _)
        | Instruction::Cut(_, of)
        | Instruction::Turn(_, of)
        | Instruction::Bury(_, of)
        | Instruction::Shuffle(of)
        | Instruction::Faro { of, .. }
        | Instruction::Sort(of, _)
        | Instruction::Arrange(of, _) => of != pile,
        // These two move no card to another position.
        Instruction::TurnCard(_) | Instruction::Either(..) => true,
        Instruction::Choose { .. }
        | Instruction::ChooseDepth(..)
        | Instruction::Work(..)
        | Instruction::Note(..)
        | Instruction::Tell(_) => true,
        _ => act.is_silent(),
    }
}
