//! The way of one noted card through a trick, as a formula at each stop that has one.

use serde::{Deserialize, Serialize};

use super::evidence::{StopClaims, TrickEvidence};
use super::formula::{CardSighting, PlaceFormula};
use super::reason::{CardColouring, TrickPrinciple, TrickReason};
use super::watched::{WatchStop, WatchedTrick};
use crate::text::{listed, quote};
use crate::trick::proof::MAX_TABLEAUX;
use crate::trick::{Note, Tableau};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CardPath {
    /// For each stop.
    pub formulas: Vec<Option<String>>,
    /// What the letters in them stand for, if the text does not say.
    pub letters: String,
    /// The choices that are in some formula, but not in the last.
    cancelled: Vec<String>,
    /// The card moves, and has a formula all the way from where it is noted.
    is_whole: bool,
}

pub fn paths(evidence: &mut TrickEvidence) -> Vec<CardPath> {
    let watched = evidence.watched;
    let path = |note| {
        let formulas = evidence.proved(None, |evidence| guess(evidence, note));
        formulas.map_or_else(CardPath::default, |formulas| CardPath::of(evidence, note, &formulas))
    };
    (0..watched.trick.notes.len()).map(path).collect()
}

fn guess(evidence: &TrickEvidence, note: Note) -> Option<(Vec<Option<PlaceFormula>>, StopClaims)> {
    let (watched, mut formulas, mut before) = (evidence.watched, Vec::new(), None);
    let mut claims = StopClaims { trick: watched.trick.clone(), claims: Vec::new() };
    for (index, (stop, tables)) in watched.stops.iter().zip(evidence.tables()).enumerate() {
        let chosen = &watched.letters[..watched.letters.partition_point(|letter| letter.at <= stop.at)];
        let sighting = |table: &&Tableau| {
            let (pile, above) = table.find(table.noted(note)?);
            let numbers = [1].into_iter().chain(chosen.iter().map(|it| table.numbers[it.slot].into())).collect();
            Some(CardSighting { numbers, pile, position: above as i32 + 1, size: table.size(pile) })
        };
        let is_tried = !stop.is_conditional && !(evidence.give_up)();
        let seen = is_tried.then(|| tables.iter().map(sighting).collect::<Option<Vec<_>>>()).flatten();
        let formula =
            seen.and_then(|seen| PlaceFormula::fitted(&seen, before.as_ref()).filter(|it| can_be_proved(it, &seen)));
        if let Some(formula) = &formula {
            claims.claims.push((index, formula.as_claim(note, watched, &mut claims.trick)));
            before = Some(formula.clone());
        }
        formulas.push(formula);
    }
    (!claims.claims.is_empty()).then_some((formulas, claims))
}

/// The prover must keep cases apart by every letter of a formula. One with too many would lose the others too.
fn can_be_proved(formula: &PlaceFormula, seen: &[CardSighting]) -> bool {
    let spread = |letter: usize| {
        let numbers = || seen.iter().map(|it| it.numbers[letter + 1]);
        numbers().max().zip(numbers().min()).map_or(1, |(most, least)| (most - least) as usize + 1)
    };
    let used = (0..seen[0].numbers.len() - 1).filter(|&letter| formula.uses(letter));
    used.map(spread).fold(1, usize::saturating_mul) <= MAX_TABLEAUX / 10
}

impl CardPath {
    fn of(evidence: &TrickEvidence, note: Note, formulas: &[Option<PlaceFormula>]) -> Self {
        let (watched, tables) = (evidence.watched, evidence.tables());
        let is_noted = |stop: usize| tables[stop].iter().any(|table| table.noted(note).is_some());
        let in_words: Vec<_> = formulas.iter().map(|it| it.as_ref().map(|formula| formula.in_words(watched))).collect();
        let way = (0..formulas.len()).filter(|&stop| !watched.stops[stop].is_conditional && is_noted(stop));
        let way: Option<Vec<_>> = way.map(|stop| Some((watched.stops[stop], in_words[stop].as_ref()?))).collect();
        // What a whole block does to it may be only the claim once more.
        let moves =
            |way: Vec<(WatchStop, &String)>| way.windows(2).any(|it| it[0].1 != it[1].1 && !it[1].0.ends_a_block);
        let is_used = |letter| formulas.iter().flatten().any(|formula| formula.uses(letter));
        let last = formulas.iter().flatten().next_back();
        let cancelled = (0..watched.letters.len()).filter(|&it| is_used(it) && last.is_some_and(|last| !last.uses(it)));
        let is_whole = way.is_some_and(moves);
        Self {
            formulas: in_words,
            letters: watched.letters_in_words(is_used),
            cancelled: cancelled.map(|letter| watched.trick.numbers[watched.letters[letter].slot].clone()).collect(),
            is_whole,
        }
    }

    pub(super) fn as_reason(&self, watched: &WatchedTrick, note: Note) -> Option<TrickReason> {
        let (name, last) =
            (quote(&watched.trick.notes[note]), self.formulas.last().filter(|_| self.is_whole)?.as_ref()?);
        let claim = watched
            .claim_on(note)
            .map(|line| format!("Compare that with the line {}.", quote(watched.trick.line(line))));
        let ending = format!("At the end, {name} is at position {last}. {}", claim.unwrap_or_default());
        let (principle, cancelling) = match &self.cancelled[..] {
            [] => (TrickPrinciple::Formula, "You can calculate its position after every step.".to_owned()),
            some => (
                TrickPrinciple::Cancelling,
                format!(
                    "On the way, its position depends on {}, but at the end it does not.",
                    listed(some.iter().map(|name| quote(name)))
                ),
            ),
        };
        Some(TrickReason {
            principle,
            summary: format!("{}\n{cancelling}\n{}", ending.trim_end(), self.letters).trim_end().to_owned(),
            facts: self.formulas.clone(),
            colouring: CardColouring::Noted(vec![note]),
            loss: None,
        })
    }
}
