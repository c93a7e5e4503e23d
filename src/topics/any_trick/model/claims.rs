//! The claims that are true as the cards lie, sorted by how much they say about the other cases.

use std::cell::Cell;
use std::collections::HashSet;

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::hands::HeldCards;
use super::ideas::{ClaimIdea, Surprise};
use super::played::PlayedTrick;
use crate::trick::{Claim, Instruction, Secret, SpectatorPick, Tableau, Trick, Verdict, writing};

const MOST_CASES: usize = 100;
/// In steps, over all the cases that are tried.
const MOST_STEPS: u32 = 200_000;
/// How often the proof of an `is known` claim may ask whether to give up.
const MOST_PATIENCE: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ClaimWorth {
    /// It holds in every case that was tried, although what it is about differs.
    Telling,
    /// It holds in them all, but for a plain reason or because a better one does.
    Plain,
    Accident,
}

pub struct ClaimOffer {
    /// The claim is its last.
    pub trick: Trick,
    pub text: String,
    pub worth: ClaimWorth,
}

/// A text, and how each case of it ends. The case on the table is first.
struct TriedText {
    text: String,
    ends: Vec<Tableau>,
}

impl TriedText {
    fn of(old: &Trick, text: String, cases: &[Vec<SpectatorPick>]) -> Self {
        let trick = old.read_alike(&text).ok();
        let end = |picks: &Vec<SpectatorPick>| Some(trick.as_ref()?.moments(picks).last()?.tableau);
        Self { ends: cases.iter().filter_map(end).collect(), text }
    }

    fn differs(&self, old: &Trick, words: &str) -> Option<bool> {
        let trick = old.read_alike(&writing::with_step(&self.text, &format!("tell {words}"))).ok()?;
        let secret: Secret = trick.steps.last()?.act.secret()?;
        let first = self.ends.first()?.told(&trick, &secret);
        Some(self.ends.iter().any(|end| end.told(&trick, &secret) != first))
    }
}

/// Whether the magician knows what the last claim says, if that is soon settled.
fn is_known(trick: &Trick) -> bool {
    let (mut alone, asked) = (trick.clone(), Cell::new(0));
    let others = alone.steps.iter_mut().rev().skip(1).filter(|step| matches!(step.act, Instruction::Claim(_)));
    others.for_each(|step| step.act = Instruction::Say);
    let give_up = || asked.replace(asked.get() + 1) > MOST_PATIENCE;
    matches!(Verdict::proved(&alone, &give_up), Some(Ok(verdict)) if verdict.always_works())
}

impl PlayedTrick {
    /// Those about a chosen card and its pile, or else about the whole table. The best are first.
    pub fn claims(&self, chosen: Option<HeldCards>, give_up: &dyn Fn() -> bool) -> Vec<ClaimOffer> {
        let (text, cases) = (&*self.draft.text, self.some_cases());
        let card = chosen.and_then(|block| self.card_of(block));
        let marked = chosen.zip(card).map(|(block, card)| {
            let as_laid = writing::with_first_step(text, &format!("note {} at {}", self.free_mark(), card + 1));
            [as_laid, writing::with_step(text, &self.noting(block))]
        });
        let texts = [text.to_owned()].into_iter().chain(marked.into_iter().flatten());
        let texts: Vec<TriedText> = texts.map(|text| TriedText::of(&self.trick, text, &cases)).collect();

        let (mut settled, is_one_case) = (HashSet::new(), self.picks.is_empty());
        let offer = |idea: ClaimIdea| {
            let tried = &texts[idea.marking as usize];
            let text = writing::with_claim(&tried.text, &idea.words);
            let trick = self.trick.read_alike(&text).ok()?;
            let (last, claim) = (trick.claims.len() - 1, &trick.claims.last()?.1);
            let holds = |end: &Tableau| trick.holds(last, end) == Ok(true);
            holds(tried.ends.first()?).then_some(())?;
            let is_surprising = || match &idea.surprise {
                Surprise::Always => true,
                Surprise::InOneCase => is_one_case,
                Surprise::Never => false,
                Surprise::Shape(words) => is_one_case || tried.differs(&self.trick, words) == Some(true),
                Surprise::Figure(words) => tried.differs(&self.trick, words) == Some(true),
            };
            if matches!(claim, Claim::Known(_)) && !(is_surprising() && is_known(&trick)) {
                return None;
            }
            let worth = match tried.ends.iter().all(holds) {
                true if settled.insert(idea.family.clone()) && is_surprising() => ClaimWorth::Telling,
                true => ClaimWorth::Plain,
                false => ClaimWorth::Accident,
            };
            let is_new = trick.closing_claims().iter().filter(|(_, other)| other == claim).count() == 1;
            is_new.then_some(ClaimOffer { trick, text, worth })
        };
        let ideas = self.ideas(chosen).into_iter().take_while(|_| !give_up());
        let mut offers: Vec<ClaimOffer> = ideas.filter_map(offer).collect();
        offers.sort_by_key(|offer| offer.worth);
        offers
    }

    /// This one, and others that can be played to the end. They are the same every time.
    fn some_cases(&self) -> Vec<Vec<SpectatorPick>> {
        let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(0);
        let (mut cases, mut steps) = (vec![self.picks.clone()], 0);
        for _ in 0..MOST_CASES {
            let (picks, run) = self.trick.case_by_chance(&mut rng);
            steps += run.taken + picks.len() as u32;
            if run.step(&self.trick).is_none() && !cases.contains(&picks) {
                cases.push(picks);
            }
            if steps > MOST_STEPS {
                break;
            }
        }
        cases
    }
}
