//! Everywhere that a noted card can be after each step, and how likely each place is. That is
//! usually why a trick works.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::proof::{Branch, LoopWatch, MAX_TABLEAUX, Prover, next_step};
use super::{Instruction, MAX_STEPS, Note, PACKET, PileIndex, SpectatorPick, Trick, TrickRun};
use crate::math::chance::ratio;
use crate::text::{counted, quote};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Whereabouts {
    pub line: usize,
    /// The step that it comes after.
    pub step: usize,
    /// The steps that any case has taken since the row before, each the first of its line.
    steps: Vec<usize>,
    /// The most cards that each pile can hold.
    pub sizes: Vec<usize>,
    /// Each is a pile and the number of cards above, with the chance that the card is there.
    pub places: BTreeMap<(PileIndex, usize), f64>,
}

/// The step that ends the line which begins at one.
fn last_of_line(trick: &Trick, first: usize) -> usize {
    first + trick.steps[first..].iter().take_while(|it| it.act.leads_on() && it.act.jump().is_none()).count()
}

impl Whereabouts {
    /// One for each step from the noting on that moves cards. They end early at a fault, or past the prover's budget.
    /// Returns whether they are all there too.
    pub fn of(trick: &Trick, note: Note, give_up: &dyn Fn() -> bool) -> (Vec<Self>, bool) {
        let unclaimed = trick.unclaimed_before(trick.steps.len());
        let (mut prover, mut watch) = (Prover::following(&unclaimed, note, give_up), LoopWatch::default());
        let (mut layer, mut rows, mut steps) = (vec![Branch::first(trick)], Vec::new(), Vec::new());
        while let Some(at) = next_step(&layer, trick.steps.len()) {
            let (last, mut taking) = (last_of_line(trick, at), Some(at));
            while let Some(now) = taking {
                let taken = watch
                    .check(&mut prover, &layer, now)
                    .and_then(|()| prover.take_step(&mut layer, now, MAX_TABLEAUX));
                if taken.is_err() || rows.len() > MAX_STEPS {
                    return (rows, false);
                }
                let is_unfinished = |it: &Branch| it.run.tableau.is_midway() || now < last && it.run.at == last;
                taking = layer.iter().any(is_unfinished).then_some(last);
            }
            steps.push(at);
            let tableaux = || layer.iter().map(|it| &it.run.tableau);
            let mut places = BTreeMap::new();
            for (tableau, Branch { weight, .. }) in tableaux().zip(&layer) {
                if let Some(card) = tableau.noted(note) {
                    *places.entry(tableau.find(card)).or_default() += ratio(&weight.cases, &weight.out_of);
                }
            }
            let is_charted = match trick.steps[last].act {
                Instruction::Note(noted, ..) => noted == note,
                ref act => act.moves_cards() && !places.is_empty(),
            };
            if is_charted {
                let size = |pile| tableaux().map(|it| it.size(pile)).max().unwrap_or(0);
                let (sizes, steps) = ((0..trick.piles.len()).map(size).collect(), std::mem::take(&mut steps));
                rows.push(Self { line: trick.steps[last].line, step: last, steps, sizes, places });
            }
        }
        (rows, true)
    }

    /// `8 to 14`, or `3 to 5 in any of 3 piles`
    pub fn in_words(&self, trick: &Trick) -> String {
        let piles: BTreeSet<PileIndex> = self.places.keys().map(|it| it.0).collect();
        let positions: Vec<usize> = BTreeSet::from_iter(self.places.keys().map(|it| it.1 + 1)).into_iter().collect();
        let positions = match positions[..] {
            [first, _, .., last] if last - first + 1 == positions.len() => format!("{first} to {last}"),
            [first, second] => format!("{first} or {second}"),
            [only] => only.to_string(),
            _ => format!("one of {}", counted(positions.len(), "position")),
        };
        match Vec::from_iter(piles)[..] {
            [PACKET] => positions,
            [pile] => format!("{positions} in {}", quote(&trick.piles[pile])),
            ref piles => format!("{positions} in one of {} piles", piles.len()),
        }
    }

    /// For each row, where the card is in one case.
    pub fn in_case(
        rows: &[Self],
        trick: &Trick,
        note: Note,
        picks: &[SpectatorPick],
    ) -> Vec<Option<(PileIndex, usize)>> {
        let (mut run, mut picks, mut is_stuck) = (TrickRun::new(trick), picks.iter().copied(), false);
        let place = |row: &Self| {
            // The rows may still be those of the text as it was a moment ago.
            for &at in row.steps.iter().filter(|&&at| at < trick.steps.len()) {
                let count = if run.at == at && !is_stuck { last_of_line(trick, at) + 1 - at } else { 0 };
                is_stuck |= !(0..count).all(|_| run.take_step(trick, |_, _| picks.next()) == Ok(true));
            }
            run.tableau.noted(note).filter(|_| !is_stuck).map(|card| run.tableau.find(card))
        };
        rows.iter().map(place).collect()
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn each_row_has_just_the_places_that_the_cases_come_to() {
        for steps in [
            "note x at 1\nshuffle\nmove 2 to a\nshuffle a",
            "shuffle\nnote x at 2\nrepeat until top is x\ncut 1\nend\ncut 1",
            "shuffle\nnote x at 1\nif x is red\ncut 1\nelse\ndeal 1 to a\nend\nturn 2",
            "note x at 2\npick 1 to a\ncut 1 of either packet a\nriffle",
            "note x at 4\nrepeat any 1-3\nif top is red\ncut any 1-2\nend\ndeal 1 to a\ngather a to packet\nend",
        ] {
            let trick: Trick = format!("cards AH 2H AS 2S\n{steps}").parse().unwrap();
            let (rows, is_whole) = Whereabouts::of(&trick, 0, &|| false);
            let (mut rng, mut seen) =
                (rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1), vec![BTreeSet::new(); rows.len()]);
            for _ in 0..500 {
                let dots = Whereabouts::in_case(&rows, &trick, 0, &trick.case_by_chance(&mut rng).0);
                seen.iter_mut().zip(dots).for_each(|(places, dot)| places.extend(dot));
            }
            assert!(is_whole && rows.len() > 2, "{steps}");
            assert_eq!(
                rows.into_iter().map(|row| row.places.into_keys().collect()).collect::<Vec<BTreeSet<_>>>(),
                seen,
                "{steps}"
            );
        }
    }
}
