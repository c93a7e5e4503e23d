//! Where a card is at one stop, as a formula in the spectator's choices.

use super::fitting::{sum_in_words, weighted, whole_factors};
use super::watched::WatchedTrick;
use crate::text::quote;
use crate::trick::{Claim, Comparison, Note, Number, Operator, PACKET, PileIndex, Term, Trick, WhichCard};

/// A formula with more would be a table, and explain nothing.
const MOST_PARTS: usize = 3;
/// Two letters decide together which part applies only if there are no more letters than this.
const MOST_LETTERS_IN_PAIRS: usize = 4;

/// A whole number, and then the factor of each letter.
type LetterSum = Vec<i32>;

/// Where the card is in one case.
pub struct CardSighting {
    /// 1, and then the number of each letter that has been chosen.
    pub numbers: Vec<i32>,
    pub pile: PileIndex,
    pub position: i32,
    pub size: usize,
}

#[derive(Clone, PartialEq)]
pub struct PlaceFormula {
    /// Its value decides which of the parts applies.
    decider: LetterSum,
    /// In rising order of that value.
    parts: Vec<FormulaPart>,
    /// The part for most of the cases.
    main: usize,
}

#[derive(Clone, PartialEq)]
struct FormulaPart {
    /// The least and the greatest values of the decider for which it applies.
    range: [i32; 2],
    pile: PileIndex,
    position: LetterSum,
    /// The position is counted round a circle of so many cards.
    circle: Option<u16>,
}

impl FormulaPart {
    fn fitted(seen: &[&CardSighting], range: [i32; 2]) -> Option<Self> {
        let pile = seen.first()?.pile;
        seen.iter().all(|it| it.pile == pile).then_some(())?;
        let position = whole_factors(seen.iter().map(|it| (&it.numbers[..], it.position)))?;
        Some(Self { range, pile, position, circle: None })
    }

    /// After a cut or a turn, the formula is the one `before`, or its mirror image, and at most one more letter.
    fn round_a_circle(seen: &[CardSighting], before: &Self) -> Option<Self> {
        let CardSighting { pile, size, ref numbers, position: first_position } = *seen.first()?;
        seen.iter().all(|it| (it.pile, it.size) == (pile, size)).then_some(())?;
        let changes = (1..numbers.len()).flat_map(|letter| [(letter, -1), (letter, 1)]);
        let mut ways =
            [1, -1].into_iter().flat_map(|sign| [(0, 0)].into_iter().chain(changes.clone()).map(move |it| (sign, it)));
        ways.find_map(|(sign, (letter, change))| {
            let mut position: LetterSum = before.position.iter().map(|factor| sign * factor).collect();
            position.resize(numbers.len(), 0);
            position[letter] += change;
            position[0] = 0;
            position[0] = (first_position - weighted(&position, numbers) - 1).rem_euclid(size as i32) + 1;
            let fits = |it: &CardSighting| (weighted(&position, &it.numbers) - it.position) % size as i32 == 0;
            seen.iter().all(fits).then_some(Self { range: [0; 2], pile, position, circle: Some(size as u16) })
        })
    }
}

impl PlaceFormula {
    /// The simplest that is true of all that has been seen.
    pub fn fitted(seen: &[CardSighting], before: Option<&Self>) -> Option<Self> {
        let round_a_circle = || FormulaPart::round_a_circle(seen, before.map(|it| &it.parts[it.main])?);
        let whole = |part| Self { decider: Vec::new(), parts: vec![part], main: 0 };
        if let Some(part) = FormulaPart::fitted(&seen.iter().collect::<Vec<_>>(), [0; 2]).or_else(round_a_circle) {
            return Some(whole(part));
        }
        let width = seen.first()?.numbers.len();
        let sum = |terms: &[(usize, i32)]| -> LetterSum {
            (0..width).map(|letter| terms.iter().find(|it| it.0 == letter).map_or(0, |it| it.1)).collect()
        };
        let singles = (1..width).map(|letter| sum(&[(letter, 1)]));
        let pairs = (1..width)
            .filter(|_| width <= MOST_LETTERS_IN_PAIRS + 1)
            .flat_map(|a| (a + 1..width).flat_map(move |b| [sum(&[(a, 1), (b, 1)]), sum(&[(a, -1), (b, 1)])]));
        let starts = [(1, false), (-1, false), (1, true), (-1, true)];
        let ways = singles.chain(pairs).flat_map(|decider| starts.map(|start| Self::in_parts(seen, &decider, start)));
        ways.flatten().min_by_key(|(formula, exceptions)| (formula.parts.len(), *exceptions)).map(|it| it.0)
    }

    /// Each part is as long as it can be, going one `way` along the decider. A line goes through any two points, so
    /// the first part may be kept to one. It also returns how many of the cases the main part leaves out.
    fn in_parts(
        seen: &[CardSighting],
        decider: &LetterSum,
        (way, is_first_short): (i32, bool),
    ) -> Option<(Self, usize)> {
        let value = |it: &CardSighting| weighted(decider, &it.numbers);
        let mut sorted: Vec<&CardSighting> = seen.iter().collect();
        sorted.sort_by_key(|it| way * value(it));
        let (mut left, mut parts) = (&sorted[..], Vec::new());
        while !left.is_empty() {
            let ends = (1..=left.len()).filter(|&end| left.get(end).is_none_or(|it| value(it) != value(left[end - 1])));
            let part = |end: usize| {
                let [first, last] = [left[0], left[end - 1]].map(value);
                FormulaPart::fitted(&left[..end], [first.min(last), first.max(last)])
            };
            let ends: Vec<usize> = ends.take(if is_first_short && parts.is_empty() { 1 } else { usize::MAX }).collect();
            let end = ends[ends.partition_point(|&end| part(end).is_some()).checked_sub(1)?];
            parts.push((part(end).filter(|_| parts.len() < MOST_PARTS)?, end));
            left = &left[end..];
        }
        parts.sort_by_key(|it| it.0.range);
        let (main, covered) = parts.iter().map(|it| it.1).enumerate().max_by_key(|it| it.1)?;
        let parts = parts.into_iter().map(|it| it.0).collect();
        Some((Self { decider: decider.clone(), parts, main }, seen.len() - covered))
    }

    pub fn uses(&self, letter: usize) -> bool {
        let mut sums = self.parts.iter().map(|part| &part.position).chain([&self.decider]);
        sums.any(|sum| sum.get(letter + 1).is_some_and(|&factor| factor != 0))
    }

    /// It adds its sums to the trick.
    pub fn as_claim(&self, note: Note, watched: &WatchedTrick, trick: &mut Trick) -> Claim {
        let fixed = |number| Term::Number(Number::Fixed(number));
        let terms =
            || [fixed(1)].into_iter().chain(watched.letters.iter().map(|it| Term::Number(Number::Chosen(it.slot))));
        let decider = trick.weighted_sum(self.decider.iter().copied().zip(terms()));
        let place = trick.with_sum(Term::Place(WhichCard::Noted(note)), Vec::new());
        let part_as_claim = |part: &FormulaPart| {
            let mut position = trick.weighted_sum(part.position.iter().copied().zip(terms()));
            if let Some(size) = part.circle {
                let round = vec![(Operator::Minus, fixed(1)), (Operator::Mod, fixed(size)), (Operator::Plus, fixed(1))];
                position = trick.with_sum(Term::Number(position), round);
            }
            let [least, most] = part.range.map(|end| trick.weighted_sum([(end, fixed(1))]));
            Claim::All(vec![
                Claim::Compares(decider, Comparison::AtLeast, least),
                Claim::Compares(decider, Comparison::AtMost, most),
                Claim::In(WhichCard::Noted(note), part.pile),
                Claim::Compares(place, Comparison::Is, position),
            ])
        };
        Claim::Any(self.parts.iter().map(part_as_claim).collect())
    }

    /// `13 − k`, or `13 − k, but 1 of “table” if k is 13`
    pub fn in_words(&self, watched: &WatchedTrick) -> String {
        let trick = &watched.trick;
        let names =
            || [String::new()].into_iter().chain(watched.letters.iter().map(|it| trick.numbers[it.slot].clone()));
        let sum = |sum: &LetterSum| sum_in_words(sum.iter().copied().zip(names()));
        let names_piles = self.parts.iter().any(|part| part.pile != PACKET);
        let place = |part: &FormulaPart| {
            let pile = if names_piles { format!(" in {}", quote(&trick.piles[part.pile])) } else { String::new() };
            let circle = part.circle.map_or(String::new(), |size| format!(" (mod {size})"));
            format!("{}{circle}{pile}", sum(&part.position))
        };
        let exceptions = self.parts.iter().enumerate().filter(|it| it.0 != self.main).map(|(index, part)| {
            let [least, most] = part.range.map(|end| sum(&vec![end]));
            let range = match index {
                _ if least == most => least,
                0 => format!("{most} or less"),
                _ if index + 1 == self.parts.len() => format!("{least} or more"),
                _ => format!("from {least} to {most}"),
            };
            format!("{} if {} is {range}", place(part), sum(&self.decider))
        });
        match (place(&self.parts[self.main]), exceptions.collect::<Vec<_>>().join(", and ")) {
            (main, none) if none.is_empty() => main,
            (main, exceptions) => format!("{main}, but {exceptions}"),
        }
    }
}
