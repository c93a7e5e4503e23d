//! A sum of counts that no step changes, and that becomes what a claim compares.

use super::evidence::{StopClaims, TrickEvidence};
use super::fitting::{sum_in_words, whole_factors};
use super::reason::{CardColouring, TrickPrinciple, TrickReason};
use crate::text::{listed, quote};
use crate::trick::{Claim, Comparison, Feature, Instruction, Number, Operator, PileIndex, Tableau, Term, Trick};

/// The cards of a pile that have a feature, or all of them.
type PileCount = (Option<Feature>, PileIndex);
/// A count, and the factor that it has in a sum.
type CountTerm = (i32, PileCount);

/// For the last claim that compares counts.
pub fn reason(evidence: &mut TrickEvidence) -> Option<TrickReason> {
    let trick = &evidence.watched.trick;
    let (at, compared) = trick.steps.iter().enumerate().rev().find_map(|(at, step)| match step.act {
        Instruction::Claim(claim) if !step.is_conditional => Some((at, compared(trick, &trick.claims[claim].1)?)),
        _ => None,
    })?;
    evidence.proved(None, |evidence| guess(evidence, at, &compared))
}

/// One side of a claim less the other, if they only add and take away counts and plain numbers.
fn compared(trick: &Trick, claim: &Claim) -> Option<Vec<CountTerm>> {
    let sides = match *claim {
        Claim::Compares(a, _, b) => [(1, a), (-1, b)],
        Claim::ShowsAsMany([a, b]) => {
            return Some(vec![(1, (Some(Feature::FaceUp), a)), (-1, (Some(Feature::FaceUp), b))]);
        }
        _ => return None,
    };
    let mut counts = Vec::new();
    for (side, number) in sides.into_iter().filter(|it| !matches!(it.1, Number::Fixed(_))) {
        let Number::Sum(sum) = number else { return None };
        let sum = &trick.sums[sum];
        for (operator, term) in
            [(Operator::Plus, &sum.first)].into_iter().chain(sum.rest.iter().map(|it| (it.0, &it.1)))
        {
            let sign = match operator {
                Operator::Plus => side,
                Operator::Minus => -side,
                _ => return None,
            };
            match *term {
                Term::Size(pile) => counts.push((sign, (None, pile))),
                Term::Count(feature, pile) => counts.push((sign, (Some(feature), pile))),
                Term::Number(Number::Fixed(_)) => {}
                _ => return None,
            }
        }
    }
    Some(counts)
}

fn count(trick: &Trick, table: &Tableau, (feature, pile): PileCount) -> i32 {
    let has_it = |card: usize, is_up| feature.is_none_or(|feature| feature.is_on(trick.cards[card], is_up));
    table.pile(pile).iter().filter(|it| has_it(it.card(), it.is_up())).count() as i32
}

/// The other terms of the sum must be plain when the claim is reached: counts in piles that are empty then, and sizes
/// that are the same in every case.
fn guess(evidence: &TrickEvidence, at: usize, compared: &[CountTerm]) -> Option<(TrickReason, StopClaims)> {
    let (watched, trick, tables) = (evidence.watched, &evidence.watched.trick, evidence.tables());
    let last = watched.stops.iter().rposition(|stop| stop.at < at && !stop.is_conditional)?;
    let at_the_end = |counted: PileCount| {
        let first = count(trick, tables[last].first()?, counted);
        tables[last].iter().all(|table| count(trick, table, counted) == first).then_some(first)
    };
    compared.iter().any(|it| at_the_end(it.1).is_none()).then_some(())?;
    let features = features_counted(trick);
    let empty: Vec<PileIndex> = (0..trick.piles.len()).filter(|&pile| at_the_end((None, pile)) == Some(0)).collect();
    let in_empty_piles = empty.iter().flat_map(|&pile| features.iter().map(move |&feature| (Some(feature), pile)));
    let sizes = (0..trick.piles.len()).map(|pile| (None, pile)).filter(|&size| at_the_end(size).is_some());
    let others: Vec<PileCount> = in_empty_piles.chain(sizes).collect();

    let row = |table: &&Tableau| {
        let columns: Vec<i32> = [-1].into_iter().chain(others.iter().map(|&it| count(trick, table, it))).collect();
        (columns, -compared.iter().map(|&(sign, it)| sign * count(trick, table, it)).sum::<i32>())
    };
    let rows: Vec<_> = tables[..=last].iter().flatten().map(row).collect();
    let factors = whole_factors(rows.iter().map(|(columns, sum)| (&columns[..], *sum)))?;
    let others: Vec<_> = factors[1..].iter().copied().zip(others).filter(|it| it.0 != 0).collect();
    // With piles that are filled only by the last step, the sum would merely repeat the claim.
    let is_counted_earlier = |table: &&Tableau| compared.iter().any(|it| count(trick, table, it.1) > 0);
    (!others.is_empty() || tables[..last].iter().flatten().any(is_counted_earlier)).then_some(())?;
    let terms = [compared, &others].concat();

    let mut claims = StopClaims { trick: trick.clone(), claims: Vec::new() };
    let mut is = |terms: &[CountTerm], value: i32| {
        let term = |(feature, pile): PileCount| feature.map_or(Term::Size(pile), |feature| Term::Count(feature, pile));
        let sum = claims.trick.weighted_sum(terms.iter().map(|&(factor, it)| (factor, term(it))));
        Claim::Compares(sum, Comparison::Is, claims.trick.weighted_sum([(value, Term::Number(Number::Fixed(1)))]))
    };
    let mut sizes: Vec<(PileIndex, i32)> =
        others.iter().filter_map(|it| Some((it.1.1, at_the_end((None, it.1.1))?))).collect();
    sizes.sort_unstable();
    sizes.dedup();
    let ending: Vec<_> = sizes.iter().map(|&(pile, size)| (last, is(&[(1, (None, pile))], size))).collect();
    let kept = is(&terms, factors[0]);
    claims.claims = (0..=last).map(|stop| (stop, kept.clone())).chain(ending).collect();
    Some((in_words(evidence, last, (compared, &others), factors[0], &sizes), claims))
}

/// Those that the trick itself counts or tests, each with its opposite.
fn features_counted(trick: &Trick) -> Vec<Feature> {
    let mut features = vec![Feature::Red, Feature::Black, Feature::FaceUp];
    let counted = trick.sums.iter().flat_map(|sum| sum.terms()).filter_map(|term| match *term {
        Term::Count(feature, _) => Some(feature),
        _ => None,
    });
    for feature in counted {
        features.extend((!features.contains(&feature)).then_some(feature));
    }
    features
}

fn in_words(
    evidence: &TrickEvidence,
    last: usize,
    (compared, others): (&[CountTerm], &[CountTerm]),
    value: i32,
    sizes: &[(PileIndex, i32)],
) -> TrickReason {
    let (watched, trick) = (evidence.watched, &evidence.watched.trick);
    let sum = |terms: &[CountTerm]| {
        sum_in_words(terms.iter().map(|&(factor, (feature, pile))| {
            let cards = feature.map_or("cards".to_owned(), Feature::in_plural);
            (factor, format!("({cards} in {})", quote(&trick.piles[pile])))
        }))
    };
    let number = |number: i32| sum_in_words([(number, String::new())]);
    let size = |&(pile, size): &(PileIndex, i32)| match size {
        0 => format!("{} is empty", quote(&trick.piles[pile])),
        size => format!("{} has {}", quote(&trick.piles[pile]), crate::text::counted(size as usize, "card")),
    };
    let terms = [compared, others].concat();
    let mut summary = format!("No step changes this sum: {}. It is always {}.", sum(&terms), number(value));
    if let Some(end) = evidence.tables()[last].first().filter(|_| !others.is_empty()) {
        let left = value - others.iter().map(|&(factor, it)| factor * count(trick, end, it)).sum::<i32>();
        summary +=
            &format!(" At the end, {}. So {} is {}.", listed(sizes.iter().map(size)), sum(compared), number(left));
    }
    let is_by_colour = terms.iter().any(|it| matches!(it.1.0, Some(Feature::Red | Feature::Black)));
    let colour = |&face| [Feature::Red, Feature::Black].iter().position(|it| it.is_on(face, false)).map(|it| it as u8);
    let by_colour =
        CardColouring::Groups { of_cards: trick.cards.iter().map(colour).collect(), count: 2, is_after_shuffle: false };
    TrickReason {
        principle: TrickPrinciple::Count,
        summary,
        facts: (0..watched.stops.len())
            .map(|stop| (stop <= last).then(|| format!("The sum is {}.", number(value))))
            .collect(),
        colouring: if is_by_colour { by_colour } else { CardColouring::None },
        loss: None,
    }
}
