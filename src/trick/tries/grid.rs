//! Lays combinations out in rows and columns.

use std::ops::Range;

use crate::text::listed;
use crate::trick::Tries;

/// The last `try` goes across, and the one before it goes down. The numbers of any others are the same all over it.
pub struct TryGrid<'a> {
    tries: &'a Tries,
    pub combinations: Range<usize>,
    /// A strip has none.
    pub rows: Vec<i32>,
    pub columns: Vec<i32>,
    /// The last `try` goes down instead.
    pub is_turned: bool,
}

impl<'a> TryGrid<'a> {
    /// The one that has this combination.
    pub fn around(tries: &'a Tries, combination: usize) -> Self {
        let (all, fixed) = (&tries.combinations, tries.names.len().saturating_sub(2));
        let own = &all[combination][..fixed];
        let combinations =
            all.partition_point(|other| other[..fixed] < *own)..all.partition_point(|other| other[..fixed] <= *own);
        let axis = |name: usize| {
            let mut values: Vec<i32> = all[combinations.clone()].iter().map(|values| values[name]).collect();
            values.sort_unstable();
            values.dedup();
            values
        };
        let (rows, columns) = (tries.names.len().checked_sub(2).map(axis), axis(tries.names.len() - 1));
        Self { tries, combinations, rows: rows.unwrap_or_default(), columns, is_turned: false }
    }

    /// Not for a strip.
    pub fn turned(self) -> Self {
        Self { rows: self.columns, columns: self.rows, is_turned: !self.is_turned, ..self }
    }

    pub fn all(tries: &'a Tries) -> impl Iterator<Item = Self> {
        let next = |grid: &Self| Some(grid.combinations.end).filter(|&end| end < tries.combinations.len());
        std::iter::successors(Some(Self::around(tries, 0)), move |grid| Some(Self::around(tries, next(grid)?)))
    }

    /// The names of what goes down, and of what goes across.
    pub fn names(&self) -> (Option<&'a str>, &'a str) {
        let names = &self.tries.names;
        match (names.len().checked_sub(2).map(|at| names[at].as_str()), names[names.len() - 1].as_str()) {
            (Some(before), last) if self.is_turned => (Some(last), before),
            usual => usual,
        }
    }

    /// The row and the column of one of its combinations.
    pub fn place(&self, combination: usize) -> [usize; 2] {
        let mut values = self.tries.combinations[combination].iter().rev();
        let axes = if self.is_turned { [&self.rows, &self.columns] } else { [&self.columns, &self.rows] };
        let [last, before] =
            axes.map(|axis| values.next().and_then(|value| axis.binary_search(value).ok()).unwrap_or(0));
        if self.is_turned { [last, before] } else { [before, last] }
    }

    /// `n = 7`, for the numbers that are the same all over it.
    pub fn heading(&self) -> String {
        let named = self.tries.names.iter().zip(&self.tries.combinations[self.combinations.start]);
        listed(named.take(self.tries.names.len().saturating_sub(2)).map(|(name, value)| format!("{name} = {value}")))
    }
}
