//! A draft, read and played to its end.

use std::sync::Arc;

use rand::SeedableRng;

use super::draft::{Move, TrickDraft};
use crate::timeline::Rules;
use crate::trick::{Instruction, PileIndex, SpectatorPick, Trick, TrickFault, TrickRun, Tries};

#[derive(Clone)]
pub struct PlayedTrick {
    pub draft: TrickDraft,
    /// The last that could be read, so that the cards stay while a line is half typed.
    pub trick: Arc<Trick>,
    pub run: TrickRun,
    /// Every choice that was made on the way.
    pub picks: Vec<SpectatorPick>,
    pub fault: Option<TrickFault>,
    /// If not, the trick is that of an earlier draft.
    pub is_read: bool,
    /// The combination that is wanted of any `try` lines.
    pub numbers: Vec<i32>,
    /// The draft's text, narrowed to that combination if it has it.
    pub chosen: Arc<str>,
}

impl Default for PlayedTrick {
    fn default() -> Self {
        let draft = TrickDraft::start(&());
        Self::of(&draft, draft.text.parse().expect("the first text is a trick"))
    }
}

impl PlayedTrick {
    pub fn of(draft: &TrickDraft, trick: Trick) -> Self {
        let (mut run, mut picks) = (TrickRun::new(&trick), Vec::new());
        let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(7);
        let played = run.play(&trick, |run, range| {
            let known = draft.picks.get(picks.len()).copied().filter(|pick| range.contains(pick));
            let is_left_to_hands = draft.is_riffling && matches!(trick.steps[run.at].act, Instruction::Riffle(..));
            let pick = known.or_else(|| (!is_left_to_hands).then(|| run.by_chance(&trick, range, &mut rng)));
            picks.extend(pick);
            pick
        });
        let (fault, numbers, chosen) = (played.err(), Vec::new(), draft.text.clone());
        Self { draft: draft.clone(), trick: trick.into(), run, picks, fault, is_read: true, numbers, chosen }
    }

    pub fn follow(&mut self, draft: &TrickDraft) {
        if self.draft != *draft {
            self.read(draft, self.numbers.clone());
        }
    }

    pub fn choose(&mut self, numbers: &[i32]) {
        if self.numbers != numbers {
            self.read(&self.draft.clone(), numbers.to_vec());
        }
    }

    fn read(&mut self, draft: &TrickDraft, numbers: Vec<i32>) {
        match Trick::with_numbers(&draft.text, &numbers) {
            Ok(trick) => *self = Self::of(draft, trick),
            Err(fault) => (self.draft, self.fault, self.is_read) = (draft.clone(), Some(fault), false),
        }
        let narrowed = || {
            let tries = Tries::of(&draft.text).ok()??;
            Some(tries.narrowed(tries.position(&numbers)?).into())
        };
        self.chosen = self.is_read.then(narrowed).flatten().unwrap_or(draft.text.clone());
        self.numbers = numbers;
    }

    /// The move that keeps these choices with their lines, if a `draft` would lose them when it is given this text.
    pub fn case_to_keep(&self, text: &str, draft: &TrickDraft) -> Option<Move> {
        let trick: Trick = (!self.picks.is_empty()).then(|| self.trick.read_alike(text).ok()).flatten()?;
        let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(self.picks.len() as u64);
        let (picks, fault) = trick.same_case((&self.trick, &self.picks), |_, _| None, &mut rng);
        let left_alone = Self::of(&TrickDraft { is_riffling: false, ..draft.clone() }, trick).picks;
        (fault.is_none() && picks != left_alone).then_some(Move::Case(picks))
    }

    /// With the cards as they are when this case first comes to a line, or passes it.
    pub fn before(&self, line: usize) -> Self {
        let has_come = |run: &TrickRun| run.step(&self.trick).is_some_and(|step| step.line >= line);
        Self { run: self.trick.moments(&self.picks).find(has_come).unwrap_or(self.run), ..self.clone() }
    }

    /// A step that cannot be done in the listed order may be possible in the order that is to be found.
    pub fn fault_in_any_order(&self) -> Option<&TrickFault> {
        self.fault.as_ref().filter(|_| !self.is_read || self.trick.wanted_order.is_none())
    }

    /// The two piles of a riffle that waits for the user.
    pub fn riffling(&self) -> Option<[PileIndex; 2]> {
        let step = self.run.step(&self.trick).filter(|_| self.fault.is_none())?;
        if let Instruction::Riffle(piles, _) = step.act { Some(piles) } else { None }
    }

    pub fn size(&self, pile: PileIndex) -> usize {
        self.run.tableau.pile(pile).len()
    }
}
