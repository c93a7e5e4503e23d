//! Which side of 0 each point of a periodic orbit lies on, and the card order that follows from that alone.
//!
//! The tent map t ↦ 2|t| − 1 folds the line as x² + c does, so points with the same signs lie in the same order under
//! both. Its orbits are whole numbers once scaled by 2^(n − 1), which makes ranking and listing exact and quick.

use fearless_simd::{Level, dispatch};
use serde::{Deserialize, Serialize};

use crate::math::order::Order;

/// The longest period that is listed. Beyond it, neighbouring centres come too close for 15 places to part them well.
pub const MOST_PERIOD: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Itinerary {
    pub period: u8,
    /// Bit k is set when x(k) is positive.
    positive: u64,
}

impl Itinerary {
    /// For a single-cycle Gilbreath order G. G(1) is the rank of 0, and G leads from there back through time.
    pub fn of(order: &Order) -> Self {
        let (zero, period) = (order.at(1), order.count());
        let earlier = (1..period).rev().zip(order.cycle_from(zero).skip(1));
        Self { period: period as u8, positive: earlier.map(|(time, rank)| u64::from(rank > zero) << time).sum() }
    }

    /// Every itinerary that a centre of this period has, in ascending order of c.
    ///
    /// An odd start reaches 0 in exactly n − 1 folds. It can be x(1) if no later point lies below it.
    pub fn all(period: u8) -> impl Iterator<Item = Self> {
        let unit = 1i64 << (period - 1);
        let mut next = 1 - unit;
        std::iter::from_fn(move || {
            'starts: while next <= 0 {
                let first = next;
                next += 2;
                let (mut point, mut positive) = (first, 0);
                for time in 2..period {
                    point = 2 * point.abs() - unit;
                    if point < first {
                        // A fold at most doubles a gap, so the starts this near fail at the same step.
                        next += 2 * ((first - point) >> time);
                        continue 'starts;
                    }
                    positive |= u64::from(point > 0) << time;
                }
                return Some(Self { period, positive });
            }
            None
        })
    }

    pub fn is_positive(self, time: usize) -> bool {
        self.positive >> time & 1 == 1
    }

    /// G, which sends each point's rank to the rank of the point before it.
    pub fn order(self) -> Order {
        const MOST: usize = MOST_PERIOD;
        let period = usize::from(self.period);
        assert!(period <= MOST, "only listed periods are turned into orders this way");
        // A fixed length lets the comparisons below be done many at a time.
        let (mut points, mut point) = ([0i32; MOST], 0);
        for time in (1..period).rev() {
            point = ((point + (1 << (period - 1))) >> 1) * (2 * i32::from(self.is_positive(time)) - 1);
            points[time] = point;
        }
        let ranks = dispatch!(Level::new(), _simd => {
            let mut ranks = [0u32; MOST];
            for &other in &points[..period] {
                for time in 0..MOST {
                    ranks[time] += u32::from(other < points[time]);
                }
            }
            ranks
        });
        let rank = |time: usize| ranks[time] as usize;
        let (mut values, mut before) = ([0; MOST], rank(period - 1));
        for time in 0..period {
            let now = rank(time);
            (values[now], before) = (before + 1, now);
        }
        Order::of(values[..period].iter().copied())
    }
}
