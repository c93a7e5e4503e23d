//! Finds whole numbers by which to multiply some columns of numbers, so that they add up to another.

use crate::trick::{Number, Operator, Sum, Term, Trick};

/// Each row is its columns, and what they must add up to. An earlier column is used rather than a later one.
pub fn whole_factors<'a>(rows: impl Iterator<Item = (&'a [i32], i32)> + Clone) -> Option<Vec<i32>> {
    const TINY: f64 = 1e-7;
    const LARGEST: f64 = 1000.0;
    let columns = rows.clone().next()?.0.len();
    // By Gauss's method. For each column, the row that begins there with a 1, if one does.
    let mut leading: Vec<Option<Vec<f64>>> = vec![None; columns];
    'rows: for (numbers, sum) in rows.clone() {
        let mut row: Vec<f64> = numbers.iter().chain([&sum]).map(|&it| it.into()).collect();
        for (column, leader) in leading.iter_mut().enumerate() {
            let factor = row[column];
            match leader {
                _ if factor.abs() < TINY => {}
                Some(leader) => row.iter_mut().zip(leader).for_each(|(own, other)| *own -= factor * *other),
                None => {
                    *leader = Some(row.iter().map(|it| it / factor).collect());
                    continue 'rows;
                }
            }
        }
        (row[columns].abs() < TINY).then_some(())?;
    }
    let mut factors = vec![0.0; columns];
    for (column, row) in leading.iter().enumerate().rev().filter_map(|(column, row)| Some((column, row.as_ref()?))) {
        factors[column] = row[columns] - (column + 1..columns).map(|later| row[later] * factors[later]).sum::<f64>();
    }
    let whole: Vec<i32> = factors.iter().map(|it| it.round().clamp(-LARGEST, LARGEST) as i32).collect();
    rows.into_iter().all(|(numbers, sum)| weighted(&whole, numbers) == sum).then_some(whole)
}

pub fn weighted(factors: &[i32], numbers: &[i32]) -> i32 {
    factors.iter().zip(numbers).map(|(factor, number)| factor * number).sum()
}

/// `13 − k` or `2 × k − 12`, from each factor with what it multiplies. An empty name stands for 1.
pub fn sum_in_words(terms: impl IntoIterator<Item = (i32, String)>) -> String {
    let mut terms: Vec<_> = terms.into_iter().filter(|it| it.0 != 0).collect();
    terms.sort_by_key(|(factor, name)| (*factor < 0, name.is_empty()));
    let mut words = String::new();
    for (factor, name) in terms {
        words += match (factor < 0, words.is_empty()) {
            (true, true) => "−",
            (true, false) => " − ",
            (false, true) => "",
            (false, false) => " + ",
        };
        words += &match factor.abs() {
            size if name.is_empty() => size.to_string(),
            1 => name,
            size => format!("{size} × {name}"),
        };
    }
    if words.is_empty() { "0".to_owned() } else { words }
}

impl Trick {
    /// The same sum as a number of the trick.
    pub(super) fn weighted_sum(&mut self, terms: impl IntoIterator<Item = (i32, Term)>) -> Number {
        let mut rest = Vec::new();
        for (factor, term) in terms.into_iter().filter(|it| it.0 != 0) {
            let size = Term::Number(Number::Fixed(factor.unsigned_abs() as u16));
            let product = self.with_sum(term, vec![(Operator::Times, size)]);
            rest.push((if factor < 0 { Operator::Minus } else { Operator::Plus }, Term::Number(product)));
        }
        self.with_sum(Term::Number(Number::Fixed(0)), rest)
    }

    pub(super) fn with_sum(&mut self, first: Term, rest: Vec<(Operator, Term)>) -> Number {
        self.sums.push(Sum { first, rest });
        Number::Sum(self.sums.len() - 1)
    }
}
