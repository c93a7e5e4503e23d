//! A sum of counts that no step changes, and that becomes what a claim compares.

use super::evidence::{StopClaims, TrickEvidence};
use super::fitting::{sum_in_words, whole_factors};
use super::reason::{CardColouring, TrickPrinciple, TrickReason};
use crate::text::{capitalised, counted, listed, quote};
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

/// A sum that is the same at some stops.
struct KeptSum {
    terms: Vec<CountTerm>,
    value: i32,
    stops: Vec<usize>,
    /// Some steps inside an `if` or a `repeat` change it for a moment.
    skips_blocks: bool,
}

/// `at` is the step of the claim.
fn guess(evidence: &TrickEvidence, at: usize, compared: &[CountTerm]) -> Option<(TrickReason, StopClaims)> {
    let (watched, trick, tables) = (evidence.watched, &evidence.watched.trick, evidence.tables());
    let mut last = watched.stops.iter().rposition(|stop| stop.at < at && !stop.is_conditional)?;
    let (mut compared, mut turned) = (compared.to_vec(), None);
    // Before a pile is turned over, its face-up cards are its face-down cards.
    if let (1.., Instruction::Turn(Number::All, pile)) =
        (last, &trick.steps[watched.stops[last].at.saturating_sub(1)].act)
        && !watched.stops[last - 1].is_conditional
    {
        let facing = compared
            .iter_mut()
            .filter(|it| matches!(it.1, (Some(Feature::FaceUp | Feature::FaceDown), of) if of == *pile));
        facing.for_each(|(_, (feature, _))| (*feature, turned) = (feature.and_then(opposite), Some(*pile)));
        last -= 1;
    }
    let kept = kept_sum(evidence, &tables[..=last], &compared)?;
    let others = || kept.terms.iter().filter(|&&(_, it)| compared.iter().all(|own| own.1 != it));
    // Otherwise the sum would merely repeat the claim.
    let varies_earlier =
        tables[..last].iter().any(|it| compared.iter().any(|own| steady(trick, it, own.1).is_none() && !it.is_empty()));
    (varies_earlier || others().any(|it| it.1.0.is_some())).then_some(())?;

    let mut sizes: Vec<(PileIndex, i32)> =
        others().filter_map(|&(_, (_, pile))| Some((pile, steady(trick, &tables[last], (None, pile))?))).collect();
    sizes.sort_unstable();
    sizes.dedup();
    let mut claiming = trick.clone();
    let mut is = |terms: &[CountTerm], value: i32| {
        let term = |(feature, pile): PileCount| feature.map_or(Term::Size(pile), |feature| Term::Count(feature, pile));
        let sum = claiming.weighted_sum(terms.iter().map(|&(factor, it)| (factor, term(it))));
        Claim::Compares(sum, Comparison::Is, claiming.weighted_sum([(value, Term::Number(Number::Fixed(1)))]))
    };
    let result = total(trick, tables[last][0], &compared);
    let mut claims: Vec<_> = sizes.iter().map(|&(pile, size)| (last, is(&[(1, (None, pile))], size))).collect();
    claims.push((last, is(&compared, result)));
    let is_kept = is(&kept.terms, kept.value);
    claims.extend(kept.stops.iter().map(|&stop| (stop, is_kept.clone())));

    let size = |&(pile, size): &(PileIndex, i32)| match size {
        0 => format!("{} is empty", quote(&trick.piles[pile])),
        size => format!("{} has {}", quote(&trick.piles[pile]), counted(size as usize, "card")),
    };
    let mut ending = format!("So {} is {}.", in_words(trick, &compared), signed(result));
    if !sizes.is_empty() {
        let (when, sizes) = (capitalised(&watched.moment_in_words(last)), listed(sizes.iter().map(size)));
        ending = format!("{when}, {sizes}. {ending}");
    }
    ending.extend(turned.map(|pile| {
        format!(" Then {} is turned over, which exchanges face up and face down.", quote(&trick.piles[pile]))
    }));
    Some((kept.as_reason(evidence, &ending), StopClaims { trick: claiming, claims }))
}

/// None if it differs from one table to another.
fn steady(trick: &Trick, tables: &[&Tableau], counted: PileCount) -> Option<i32> {
    let first = count(trick, tables.first()?, counted);
    tables.iter().all(|table| count(trick, table, counted) == first).then_some(first)
}

fn total(trick: &Trick, table: &Tableau, terms: &[CountTerm]) -> i32 {
    terms.iter().map(|&(factor, it)| factor * count(trick, table, it)).sum()
}

fn opposite(feature: Feature) -> Option<Feature> {
    use Feature::{Black, FaceDown, FaceUp, Red};
    [(Red, Black), (Black, Red), (FaceUp, FaceDown), (FaceDown, FaceUp)]
        .into_iter()
        .find(|it| it.0 == feature)
        .map(|it| it.1)
}

/// It is what a claim compares, with other terms that are plain at the last stop: counts in piles that are empty then,
/// and sizes that are the same in every case.
fn kept_sum(evidence: &TrickEvidence, tables: &[Vec<&Tableau>], compared: &[CountTerm]) -> Option<KeptSum> {
    /// The first few steps may prepare the cards.
    const LATEST_START: usize = 8;
    let (trick, stops, end) = (&evidence.watched.trick, &evidence.watched.stops, tables.last()?);
    compared.iter().any(|it| steady(trick, end, it.1).is_none()).then_some(())?;
    let mut features: Vec<Feature> = compared.iter().filter_map(|it| it.1.0).collect();
    features.extend([Feature::Red, Feature::Black, Feature::FaceUp]);
    let empty = (0..trick.piles.len()).filter(|&pile| steady(trick, end, (None, pile)) == Some(0));
    let in_empty_piles = empty.flat_map(|pile| features.iter().map(move |&feature| (Some(feature), pile)));
    let sizes = (0..trick.piles.len()).map(|pile| (None, pile)).filter(|&size| steady(trick, end, size).is_some());
    let others: Vec<PileCount> = in_empty_piles.chain(sizes).collect();

    let row = |table: &&Tableau| {
        let columns: Vec<i32> = [-1].into_iter().chain(others.iter().map(|&it| count(trick, table, it))).collect();
        (columns, -total(trick, table, compared))
    };
    let rows: Vec<Vec<_>> = tables.iter().map(|tables| tables.iter().map(row).collect()).collect();
    let starts = (0..tables.len() - 1).take(LATEST_START).filter(|&stop| !stops[stop].is_conditional);
    let mut ways = starts.flat_map(|start| [(start, false, 1), (start, false, 2), (start, true, 1), (start, true, 2)]);
    ways.find_map(|(start, skips_blocks, times)| {
        let stops: Vec<usize> =
            (start..tables.len()).filter(|&stop| !(skips_blocks && stops[stop].is_conditional)).collect();
        let factors = whole_factors(
            stops.iter().flat_map(|&stop| &rows[stop]).map(|(columns, sum)| (&columns[..], times * sum)),
        )?;
        let own = compared.iter().map(|&(factor, it)| (times * factor, it));
        let terms = own.chain(factors[1..].iter().copied().zip(others.iter().copied())).collect();
        Some(KeptSum { terms, value: factors[0], stops, skips_blocks }.simplified(trick))
    })
}

impl KeptSum {
    /// The cards of a pile less its red ones are its black ones.
    fn simplified(mut self, trick: &Trick) -> Self {
        let has_two_colours =
            trick.cards.iter().all(|&it| Feature::Red.is_on(it, false) || Feature::Black.is_on(it, false));
        for at in 0..self.terms.len() {
            let (factor, (feature, pile)) = self.terms[at];
            let other = feature
                .and_then(opposite)
                .filter(|it| has_two_colours || matches!(it, Feature::FaceUp | Feature::FaceDown));
            if let Some((other, size)) = other.zip(self.terms.iter().position(|it| *it == (-factor, (None, pile)))) {
                (self.terms[at], self.terms[size].0) = ((-factor, (Some(other), pile)), 0);
            }
        }
        self.terms.retain(|it| it.0 != 0);
        if self.terms.iter().all(|it| it.0 < 0) {
            self.terms.iter_mut().for_each(|it| it.0 = -it.0);
            self.value = -self.value;
        }
        self
    }

    fn as_reason(&self, evidence: &TrickEvidence, ending: &str) -> TrickReason {
        let (watched, trick, value) = (evidence.watched, &evidence.watched.trick, signed(self.value));
        let since = capitalised(&watched.moment_in_words(self.stops[0]));
        let mut summary = format!("{since}, this number is {value}: {}. ", in_words(trick, &self.terms));
        summary += if self.skips_blocks {
            "It is the same again after each “end”.\n"
        } else {
            "The steps that follow do not change it.\n"
        };
        summary += ending;
        let is_by_colour = self.terms.iter().any(|it| matches!(it.1.0, Some(Feature::Red | Feature::Black)));
        summary
            .extend(is_by_colour.then_some("\nIn the chart, group 1 is the red cards and group 2 is the black cards."));
        let colour =
            |&face| [Feature::Red, Feature::Black].iter().position(|it| it.is_on(face, false)).map(|it| it as u8);
        let by_colour = CardColouring::Groups {
            of_cards: trick.cards.iter().map(colour).collect(),
            count: 2,
            is_after_shuffle: false,
        };
        let fact = |stop| self.stops.contains(&stop).then(|| format!("The number is {value}."));
        TrickReason {
            principle: TrickPrinciple::Count,
            summary,
            facts: (0..watched.stops.len()).map(fact).collect(),
            colouring: if is_by_colour { by_colour } else { CardColouring::None },
            loss: None,
        }
    }
}

fn signed(number: i32) -> String {
    sum_in_words([(number, String::new())])
}

/// `(red cards in “a” and “b”) − (cards in “c”)`
fn in_words(trick: &Trick, terms: &[CountTerm]) -> String {
    let alike =
        |&(factor, (feature, _)): &CountTerm| terms.iter().filter(move |it| (it.0, it.1.0) == (factor, feature));
    sum_in_words(terms.iter().filter(|term| alike(term).next() == Some(term)).map(|term| {
        let (cards, piles) = (
            term.1.0.map_or("cards".to_owned(), Feature::in_plural),
            alike(term).map(|it| quote(&trick.piles[it.1.1])),
        );
        (term.0, format!("({cards} in {})", listed(piles)))
    }))
}
