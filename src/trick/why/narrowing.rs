//! Reasons that count what is still possible: the positions of a card, or the answers that fit what has been told.

use std::collections::{BTreeMap, BTreeSet};

use super::reason::{CardColouring, TrickPrinciple, TrickReason};
use super::watched::WatchedTrick;
use crate::text::{counted, listed, quote};
use crate::trick::{Note, Verdict, Whereabouts};

/// The first of some numbers, and each that is lower than all before it.
fn lows(counts: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut lows = Vec::new();
    counts.into_iter().for_each(|count| lows.extend(lows.last().is_none_or(|&low| count < low).then_some(count)));
    lows
}

pub fn of_places(watched: &WatchedTrick, note: Note, give_up: &dyn Fn() -> bool) -> Option<TrickReason> {
    let (rows, true) = Whereabouts::of(&watched.trick, note, give_up) else { return None };
    let rows: Vec<_> =
        rows.iter().zip(watched.stops_of_rows(&rows)).filter_map(|(row, stop)| Some((row, stop?))).collect();
    let counts = lows(rows.iter().map(|it| it.0.places.len()).skip_while(|&count| count == 1));
    (counts.len() > 2 && counts.last() == Some(&rows.last()?.0.places.len())).then_some(())?;
    let mut facts = vec![None; watched.stops.len()];
    rows.iter().for_each(|&(row, stop)| facts[stop] = Some(row.in_words(&watched.trick)));
    let (name, first, later) =
        (quote(&watched.trick.notes[note]), counted(counts[0], "position"), listed(&counts[1..]));
    Some(TrickReason {
        principle: TrickPrinciple::Narrowing,
        summary: format!("At first, {name} can be at any of {first}. The steps bring that number down to {later}."),
        facts,
        colouring: CardColouring::Noted(vec![note]),
        loss: None,
    })
}

/// From the look-up list, which has every case.
pub fn of_answers(watched: &WatchedTrick, verdict: &Verdict) -> Option<TrickReason> {
    let crib = verdict.crib.as_ref()?;
    let most_answers = |things_told: usize| {
        let mut answers: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for row in crib {
            answers.entry(&row.told[..things_told.min(row.told.len())]).or_default().insert(&row.answer);
        }
        answers.values().map(BTreeSet::len).max().unwrap_or(0)
    };
    let things_told = crib.iter().map(|row| row.told.len()).max()?;
    let all = counted(Some(most_answers(0)).filter(|&count| count > 1)?, "answer");
    let narrowing = match &lows((0..=things_told).map(most_answers))[1..] {
        [_] => "For each of them, the magician is told something different. So the magician knows which is right."
            .to_owned(),
        later => format!("As the magician is told more, the most answers that can still fit are {}.", listed(later)),
    };
    let (steps, known) = (&watched.trick.steps, watched.trick.known().next_back()?.0);
    let fact = |at: usize| {
        let tells = || steps[..at.min(known)].iter().filter(|step| step.act.tells());
        tells().all(|step| !step.is_conditional).then(|| match most_answers(tells().count()) {
            1 => "Only one answer fits what has been told.".to_owned(),
            most => format!("At most {most} answers fit what has been told."),
        })
    };
    // A stop is followed by whatever is told before the next step that moves cards.
    let ends = watched.stops.iter().skip(1).map(|next| steps[..next.at].iter().rposition(|it| it.act.moves_cards()));
    let facts = watched.stops.iter().zip(ends.chain([Some(steps.len())]));
    Some(TrickReason {
        principle: TrickPrinciple::Code,
        summary: format!("At first, there are {all} that the magician may have to give. {narrowing}"),
        facts: facts.map(|(stop, end)| fact(end.unwrap_or(0).max(stop.at)).filter(|_| !stop.is_conditional)).collect(),
        colouring: CardColouring::None,
        loss: None,
    })
}
