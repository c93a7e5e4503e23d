//! All the centres of one period, to 15 places.
//!
//! Only itineraries that have a centre are generated. They come in order of c, so each batch starts its search where
//! the last one ended, and a batch is solved in step so that its square roots are taken together.

use serde::{Deserialize, Serialize};
use std::fmt;

use dashu_int::IBig;
use fearless_simd::{Level, dispatch};

use super::certificate::{self, SHORT_PLACES};
use super::itinerary::{Itinerary, MOST_PERIOD};
use crate::Refusal;
use crate::math::order::Order;

const DIGITS: usize = 15;
const UNIT: i64 = 10i64.pow(DIGITS as u32);
const BATCH: usize = 16;

/// A centre in a list. It displays as c to 15 places, correctly rounded and certified.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedCentre {
    itinerary: Itinerary,
    /// c in units of its last place.
    figures: i64,
}

impl ListedCentre {
    /// The order G that belongs to it.
    pub fn order(&self) -> Order {
        self.itinerary.order()
    }

    pub fn c(&self) -> f64 {
        self.figures as f64 / UNIT as f64
    }
}

impl fmt::Display for ListedCentre {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}.{:0DIGITS$}",
            if self.figures < 0 { "-" } else { "" },
            -self.figures / UNIT,
            -self.figures % UNIT
        )
    }
}

/// The real centres of exactly this period, ascending.
pub fn centres(period: usize) -> Result<Vec<ListedCentre>, Refusal> {
    centres_unless(period, || false)
}

/// The list stops short once `cancelled` says so.
pub fn centres_unless(period: usize, cancelled: impl Fn() -> bool) -> Result<Vec<ListedCentre>, Refusal> {
    let in_range = (1..=MOST_PERIOD).contains(&period);
    Refusal::unless(in_range, format!("The period must be from 1 to {MOST_PERIOD}, not {period}."))?;
    let itineraries: Vec<Itinerary> = Itinerary::all(period as u8).collect();
    let (level, mut listed) = (Level::new(), Vec::with_capacity(itineraries.len()));
    let mut start = -2.0;
    for batch in itineraries.chunks(BATCH).take_while(|_| !cancelled()) {
        let solved = dispatch!(level, _simd => solve(batch, start));
        for (&itinerary, c) in batch.iter().zip(solved) {
            listed.push(ListedCentre { itinerary, figures: certified_figures(itinerary, c)? });
        }
        start = listed.last().map_or(start, ListedCentre::c);
    }
    Ok(listed)
}

/// Bracketed Newton for a whole batch at once, from a `start` that is below all of its centres.
#[inline(always)]
fn solve(batch: &[Itinerary], start: f64) -> [f64; BATCH] {
    let period = usize::from(batch[0].period);
    let mut signs = [[-1.0; BATCH]; MOST_PERIOD];
    for lane in 0..BATCH {
        let itinerary = batch[lane.min(batch.len() - 1)];
        (1..period).for_each(|time| signs[time][lane] = if itinerary.is_positive(time) { 1.0 } else { -1.0 });
    }
    let (mut c, mut low, mut high) = ([start; BATCH], [start; BATCH], [0.0; BATCH]);
    // Anything still unsettled after this many rounds is left to the certificate to reject.
    for _ in 0..80 {
        // The slope is kept as a fraction, which saves a division at every step.
        let (mut x, mut rise, mut run) = ([0.0f64; BATCH], [0.0; BATCH], [1.0; BATCH]);
        for signs in signs[1..period].iter().rev() {
            for lane in 0..BATCH {
                x[lane] = signs[lane] * (x[lane] - c[lane]).sqrt();
                rise[lane] -= run[lane];
                run[lane] *= 2.0 * x[lane];
            }
        }
        let mut settled = true;
        for lane in 0..BATCH {
            // A negative radicand leaves NaN, which fails every comparison and so counts as too large.
            let below = c[lane] < x[lane];
            (low[lane], high[lane]) = if below { (c[lane], high[lane]) } else { (low[lane], c[lane]) };
            let step = (c[lane] - x[lane]) * run[lane] / (run[lane] - rise[lane]);
            let (next, tiny) = (c[lane] - step, step.abs() < 2e-15);
            c[lane] =
                if tiny | ((low[lane] < next) & (next < high[lane])) { next } else { (low[lane] + high[lane]) / 2.0 };
            settled &= tiny;
        }
        if settled {
            break;
        }
    }
    c
}

/// The 15-place decimal for which a sign change is proved within half a unit of the last place.
fn certified_figures(itinerary: Itinerary, c: f64) -> Result<i64, Refusal> {
    const LONG_PLACES: usize = 120;
    let exact = (c.clamp(-2.0, 0.0) * (1u64 << SHORT_PLACES) as f64) as i64;
    let halves = ((i128::from(exact) * i128::from(UNIT)) >> (SHORT_PLACES - 1)) as i64;
    let (nearest, next) = ((halves + 1) >> 1, if halves & 1 == 1 { -1 } else { 1 });
    // Each end moves inward a little, so that the range proved lies within the range claimed.
    let in_short = |&figures: &i64| {
        let end = |halves: i64| ((i128::from(halves) << SHORT_PLACES) / i128::from(2 * UNIT)) as i64;
        certificate::holds(itinerary, &(end(2 * figures - 1) + 1), &(end(2 * figures + 1) - 1), SHORT_PLACES)
    };
    // For a centre very close to halfway between two decimals.
    let in_long = |&figures: &i64| {
        let end = |halves: i64| (IBig::from(halves) << LONG_PLACES) / IBig::from(2 * UNIT);
        certificate::holds(itinerary, &(end(2 * figures - 1) + 1), &(end(2 * figures + 1) - 1), LONG_PLACES)
    };
    let candidates = || [nearest, nearest + next, nearest - next].into_iter();
    let figures = candidates().find(in_short).or_else(|| candidates().find(in_long));
    figures.ok_or_else(|| {
        Refusal::new(format!("Baize could not check the digits of the centre of {}.", itinerary.order()))
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::super::Centre;
    use super::*;

    #[test]
    fn the_list_is_the_single_cycles_and_agrees_with_the_big_number_solver() {
        for period in 1..=14 {
            let listed = centres(period).unwrap();
            let cycles: BTreeSet<_> = Order::all_gilbreath(period).into_iter().filter(Order::is_single_cycle).collect();
            assert_eq!((listed.len(), listed.iter().map(ListedCentre::order).collect()), (cycles.len(), cycles));
            for centre in listed {
                assert_eq!(centre.to_string(), Centre::of(&centre.order(), DIGITS).unwrap().decimal());
            }
        }
    }

    #[test]
    fn long_periods_have_the_known_counts_and_ascend() {
        // OEIS A000048.
        let counts = [1_091, 2_048, 3_855, 7_280, 13_797, 26_214, 49_929, 95_325, 182_361, 349_520];
        for (period, count) in (15..).zip(counts) {
            let listed = centres(period).unwrap();
            assert_eq!(listed.len(), count);
            assert!(listed.is_sorted_by(|a, b| a.figures < b.figures));
            for centre in listed.iter().step_by(997).chain(listed.last()) {
                assert_eq!(centre.to_string(), Centre::of(&centre.order(), DIGITS).unwrap().decimal());
            }
        }
    }
}
