//! Which patterns come through everything that the spectator does, and where a failing case loses one.

use super::evidence::{SeenCase, StopClaims, TrickEvidence};
use super::fact::TableFact;
use super::reason::{PatternLoss, TrickPrinciple, TrickReason};
use super::suspected::{PatternBlame, SuspectedPattern};
use super::suspects::suspects;
use crate::trick::{Instruction, SpectatorPick, Tableau};

/// The stops just before the first step that moves the cards differently in different cases, and just after the last.
/// If no step does, they are the first stop and the one before the first claim.
#[derive(Clone, Copy)]
struct FreeStretch {
    first: usize,
    last: usize,
}

/// `failing` has the cases that the verdict gives.
pub fn reasons(evidence: &mut TrickEvidence, failing: &[&Vec<SpectatorPick>]) -> Vec<TrickReason> {
    let stretch = free_stretch(evidence);
    let failing: Vec<SeenCase> = failing.iter().map(|&picks| evidence.case(picks.clone())).collect();
    let mut reasons: Vec<TrickReason> = Vec::new();
    for suspect in suspects(evidence, stretch.first) {
        // The whole order says nothing more than a pattern that repeats in it.
        let is_said = |it: &TrickReason| it.principle != TrickPrinciple::Neighbours || it.loss.is_some();
        if suspect.principle == TrickPrinciple::CyclicOrder && reasons.iter().any(is_said)
            || suspect.principle == TrickPrinciple::Gilbreath && !evidence.can_relabel()
        {
            continue;
        }
        // Any first cut keeps the whole circle. That explains nothing unless the claims can still see it.
        let is_one_circle = suspect.groups().is_some_and(|groups| groups.is_one_circle());
        let loss = first_loss(evidence, &suspect, stretch, &failing);
        let facts = evidence.proved(suspect.groups(), |evidence| {
            let facts = facts_seen(evidence, &suspect);
            let is_shown = match (&loss, suspect.blame) {
                // A case that has joined the evidence may show that a later step is free too.
                (None, _) => {
                    is_kept(evidence, &facts, free_stretch(evidence).last)
                        && is_tested(evidence, &suspect, &facts)
                        && (!is_one_circle || facts[last_stop_that_matters(evidence, &suspect)].is_some())
                }
                (Some(_), PatternBlame::OnceTested) => is_tested(evidence, &suspect, &facts),
                (Some(_), _) => facts.iter().any(Option::is_some),
            };
            is_shown.then(|| as_guess(evidence, facts))
        });
        let Some(facts) = facts else { continue };
        let (watched, mut summary) = (evidence.watched, suspect.summary.clone());
        let last = (0..facts.len()).rfind(|&stop| facts[stop].is_some() && !watched.stops[stop].is_conditional);
        if let (Some(stop), None) = (last, &loss) {
            summary += &format!("\nThis is always true {}: ", watched.moment_in_words(stop));
            summary.extend(facts[stop].as_deref());
        }
        let (principle, colouring) = (suspect.principle, suspect.colouring(evidence.is_renamed()));
        reasons.push(TrickReason { principle, summary, facts, colouring, loss });
    }
    reasons
}

fn free_stretch(evidence: &TrickEvidence) -> FreeStretch {
    let (stops, tables) = (&evidence.watched.stops, evidence.tables());
    let movement = |(before, after): (&&Tableau, &&Tableau)| {
        let cards =
            after.all().iter().map(|it| (before.index_of(it.card()), before.cards[before.index_of(it.card())] == *it));
        (after.ends, cards.collect::<Vec<_>>())
    };
    let is_free = |pair: &&[usize]| {
        let mut movements = tables[pair[0]].iter().zip(&tables[pair[1]]).map(movement);
        let has_moved = tables[pair[0]].iter().zip(&tables[pair[1]]).any(|(a, b)| !a.lies_as(b));
        has_moved && movements.next().is_some_and(|first| movements.any(|it| it != first))
    };
    let sure: Vec<usize> = (0..stops.len()).filter(|&stop| !stops[stop].is_conditional).collect();
    let free: Vec<&[usize]> = sure.windows(2).filter(is_free).collect();
    let claim = evidence.watched.trick.steps.iter().position(|step| matches!(step.act, Instruction::Claim(_)));
    let before_claim = sure.iter().copied().rfind(|&stop| Some(stops[stop].at) < claim).unwrap_or(0);
    FreeStretch { first: free.first().map_or(0, |it| it[0]), last: free.last().map_or(before_claim, |it| it[1]) }
}

fn forms(evidence: &TrickEvidence, suspect: &SuspectedPattern, stop: usize, tables: &[&Tableau]) -> Vec<TableFact> {
    let (trick, at) = (&evidence.watched.trick, evidence.watched.stops[stop].at);
    suspect.forms(trick, tables, trick.steps[..at].iter().any(|step| matches!(step.act, Instruction::Riffle(..))))
}

/// For each stop, the strongest form that the pattern has in all the cases that have been seen.
fn facts_seen(evidence: &TrickEvidence, suspect: &SuspectedPattern) -> Vec<Option<TableFact>> {
    let fact = |(stop, tables): (usize, Vec<&Tableau>)| {
        let holds = |fact: &TableFact| tables.iter().all(|table| fact.holds(&evidence.watched.trick, table));
        (!tables.is_empty() && stop >= suspect.first_stop)
            .then(|| forms(evidence, suspect, stop, &tables).into_iter().find(holds))?
    };
    evidence.tables().into_iter().enumerate().map(fact).collect()
}

fn is_firm(evidence: &TrickEvidence, facts: &[Option<TableFact>], stop: usize) -> bool {
    !evidence.watched.stops[stop].is_conditional && facts[stop].as_ref().is_some_and(TableFact::is_firm)
}

/// Whether it is there before the spectator's `last` change to the cards, and after that too.
fn is_kept(evidence: &TrickEvidence, facts: &[Option<TableFact>], last: usize) -> bool {
    [0..last, last..facts.len()].into_iter().all(|mut stops| stops.any(|stop| is_firm(evidence, facts, stop)))
}

/// Whether it holds somewhere although its cards lie in differing places. Cards that nobody mixes keep any pattern. For
/// one that the claims are about, it is enough that the cards have moved.
fn is_tested(evidence: &TrickEvidence, suspect: &SuspectedPattern, facts: &[Option<TableFact>]) -> bool {
    let tables = evidence.tables();
    (0..facts.len()).filter(|&stop| is_firm(evidence, facts, stop)).any(|stop| {
        let other = tables[if suspect.blame == PatternBlame::Always { suspect.first_stop } else { stop }][0];
        tables[stop].iter().any(|it| suspect.places(it) != suspect.places(other))
    })
}

fn as_guess(evidence: &TrickEvidence, facts: Vec<Option<TableFact>>) -> (Vec<Option<String>>, StopClaims) {
    let (mut trick, mut claims) = (evidence.watched.trick.clone(), Vec::new());
    for (stop, fact) in facts.iter().enumerate() {
        claims.extend(fact.iter().flat_map(|fact| fact.claims(&mut trick)).map(|claim| (stop, claim)));
    }
    let words = facts.iter().map(|fact| Some(fact.as_ref()?.in_words(&trick))).collect();
    (words, StopClaims { trick, claims })
}

/// A pattern is blamed only if no failing case that has been seen keeps it all the way. Of those in which it does not
/// come back, the one that loses it soonest is given. It takes two cases to fail an `is known` claim, and then one of
/// them is enough.
fn first_loss(
    evidence: &TrickEvidence,
    suspect: &SuspectedPattern,
    stretch: FreeStretch,
    failing: &[SeenCase],
) -> Option<PatternLoss> {
    let last = match suspect.blame {
        PatternBlame::Always => last_stop_that_matters(evidence, suspect),
        PatternBlame::WhileFree | PatternBlame::OnceTested => stretch.last,
        PatternBlame::Never => return None,
    };
    let is_lost = |case: &SeenCase| judged(evidence, suspect, last, case).iter().any(|it| !it.1);
    let others = || evidence.cases.iter().filter(|case| case.has_failed);
    (failing.iter().any(is_lost) && others().all(is_lost)).then_some(())?;
    let loss = |case: &SeenCase| {
        let judged = judged(evidence, suspect, last, case);
        let (visit, _) = *judged.get(judged.iter().rposition(|it| it.1)? + 1)?;
        Some(PatternLoss {
            picks: case.picks.clone(),
            visit,
            line: evidence.watched.stops[case.visits[visit].stop].line,
        })
    };
    failing.iter().chain(others()).filter_map(loss).min_by_key(|it| it.visit)
}

/// Each visit of a case up to the `last` stop, from the first that has the pattern, with whether it has it.
fn judged(evidence: &TrickEvidence, suspect: &SuspectedPattern, last: usize, case: &SeenCase) -> Vec<(usize, bool)> {
    let visits = case.visits.iter().enumerate().filter(|(_, it)| (suspect.first_stop..=last).contains(&it.stop));
    let judged = visits.filter_map(|(index, visit)| {
        let forms = forms(evidence, suspect, visit.stop, &[&visit.tableau]);
        (!forms.is_empty()).then(|| (index, forms.iter().any(|it| it.holds(&evidence.watched.trick, &visit.tableau))))
    });
    judged.skip_while(|it| !it.1).collect()
}

/// That is before the last claim. But hands that are dealt from Gilbreath's blocks need not have blocks of their own.
fn last_stop_that_matters(evidence: &TrickEvidence, suspect: &SuspectedPattern) -> usize {
    let steps = &evidence.watched.trick.steps;
    let riffle = steps.iter().rposition(|step| matches!(step.act, Instruction::Riffle(..)));
    let deals_hands = |at: &usize| matches!(&steps[*at].act, Instruction::Deal { to, .. } if to.len() > 1);
    let deal = riffle
        .filter(|_| suspect.principle == TrickPrinciple::Gilbreath)
        .and_then(|it| (it..steps.len()).find(deals_hands));
    let end = deal.or(steps.iter().rposition(|step| matches!(step.act, Instruction::Claim(_))));
    evidence.watched.stops.iter().rposition(|stop| Some(stop.at) < end).unwrap_or(0)
}
