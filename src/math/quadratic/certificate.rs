//! Proof that a centre lies between two numbers, in whole-number arithmetic rounded outward.
//!
//! x(n) is a polynomial in c. If it is negative at one end of a range and positive at the other, it has a root
//! between. If x(1) to x(n − 1) keep the itinerary's signs over the whole range, that root returns to 0 no sooner
//! than step n, and its points lie in the order that the itinerary gives.

use std::hint::select_unpredictable;

use dashu_int::IBig;

use super::itinerary::Itinerary;

/// A number with a fixed count of binary places.
pub trait Fixed: Clone + Ord + Default {
    /// The greatest number that is not above x² + c.
    fn step_down(&self, c: &Self, places: usize) -> Self;

    /// A number that is not below x² + c.
    fn step_up(&self, c: &Self, places: usize) -> Self;

    fn two(places: usize) -> Self;
}

/// The most places for which `i64` holds every orbit that has not yet escaped.
pub const SHORT_PLACES: usize = 60;

impl Fixed for i64 {
    fn step_down(&self, c: &Self, places: usize) -> Self {
        ((i128::from(*self) * i128::from(*self)) >> places) as Self + c
    }

    fn step_up(&self, c: &Self, places: usize) -> Self {
        self.step_down(c, places) + 1
    }

    fn two(places: usize) -> Self {
        2 << places
    }
}

impl Fixed for IBig {
    fn step_down(&self, c: &Self, places: usize) -> Self {
        ((self * self) >> places) + c
    }

    fn step_up(&self, c: &Self, places: usize) -> Self {
        self.step_down(c, places) + 1
    }

    fn two(places: usize) -> Self {
        Self::from(2) << places
    }
}

/// Whether a centre with this itinerary lies between `low` and `high`, which are not far below −2.
///
/// False may also mean that there are too few places to tell.
#[inline(always)]
pub fn holds<F: Fixed>(itinerary: Itinerary, low: &F, high: &F, places: usize) -> bool {
    let (zero, two) = (F::default(), F::two(places));
    // Bounds on x(k) over the whole range, and at each end. The last two lie within the first, so share its sign.
    let ranges = [(low, high), (low, low), (high, high)];
    let mut bounds = ranges.map(|(low, high)| (low.clone(), high.clone()));
    for time in 1..itinerary.period.into() {
        let (positive, (least, most)) = (itinerary.is_positive(time), &bounds[0]);
        // No centre's orbit passes 2, and stopping there keeps the squares from overflowing.
        if !select_unpredictable(positive, (*least > zero) & (*most <= two), *most < zero) {
            return false;
        }
        for (bounds, (low, high)) in bounds.iter_mut().zip(ranges) {
            let (least, most) = std::mem::take(bounds);
            let (nearer, farther) = select_unpredictable(positive, (least.clone(), most.clone()), (most, least));
            *bounds = (nearer.step_down(low, places), farther.step_up(high, places));
        }
    }
    let [_, at_low, at_high] = bounds;
    (at_low.1 < zero && at_high.0 > zero) || (at_low.0 > zero && at_high.1 < zero)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_range_round_the_right_centre_passes() {
        let check = |order: &str, low: f64, high: f64| {
            let [low, high] = [low, high].map(|c| (c * 2f64.powi(SHORT_PLACES as i32)) as i64);
            let itinerary = Itinerary::of(&order.parse().unwrap());
            let short = holds(itinerary, &low, &high, SHORT_PLACES);
            assert_eq!(short, holds(itinerary, &IBig::from(low), &IBig::from(high), SHORT_PLACES));
            short
        };
        assert!(check("3421", -1.311, -1.310));
        assert!(!check("3421", -1.310, -1.309));
        // The same polynomial changes sign at the other centre of period 4, and at the centre of period 2.
        assert!(!check("3421", -1.941, -1.940));
        assert!(!check("3421", -1.001, -0.999));
        assert!(!check("2341", -2.0, 0.0));
    }
}
