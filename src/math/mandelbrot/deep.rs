//! Orbits of points too close to a centre for `f64` to tell them from it.
//!
//! Only a point's offset from the centre's own periodic orbit is iterated, and offsets can be as small as 1e−300.

use super::{FAR_SQUARED, OrbitEnding};
use crate::math::quadratic::Complex;

/// An orbit as a point of the reference orbit plus an offset.
pub struct Shadow<'a> {
    reference: &'a [f64],
    index: usize,
    offset: Complex,
    c_offset: Complex,
}

impl<'a> Shadow<'a> {
    pub fn new(reference: &'a [f64], c_offset: Complex) -> Self {
        Self { reference, index: 0, offset: Complex::default(), c_offset }
    }

    /// Takes one step, and returns the new point.
    #[inline]
    pub fn step(&mut self) -> Complex {
        let (Complex { re, im }, twice) = (self.offset, 2.0 * self.reference[self.index]);
        self.offset = Complex {
            re: (twice + re) * re - im * im + self.c_offset.re,
            im: (twice + 2.0 * re) * im + self.c_offset.im,
        };
        self.arrive(self.index + 1)
    }

    /// The offset is now from this point of the reference orbit.
    #[inline]
    fn arrive(&mut self, index: usize) -> Complex {
        self.index = if index == self.reference.len() { 0 } else { index };
        let z = Complex { re: self.reference[self.index] + self.offset.re, im: self.offset.im };
        // Nearer to 0 than to the reference, the offset would lose the point's small digits. So start again from 0.
        if z.re.abs() < self.offset.re.abs() {
            (self.index, self.offset) = (0, z);
        }
        z
    }
}

/// Several steps at once, from the point after 0. While an offset is small its square is lost beside the rest, and so
/// each step only multiplies it and adds the offset of c.
#[derive(Clone, Copy)]
struct Leap {
    /// What the offset is multiplied by, and what the offset of c is.
    gain: f64,
    c_gain: f64,
    /// The largest offset for which it holds.
    reach: f64,
}

/// A centre's orbit, made ready for the points of one picture.
pub(super) struct DeepTracer<'a> {
    reference: &'a [f64],
    /// Of one step, two steps and so on, to the end of the period. Each reaches no further than the one before.
    leaps: Vec<Leap>,
}

impl<'a> DeepTracer<'a> {
    /// No point is further from the centre than `farthest`. A step may be out by `tolerance` of its own size.
    pub fn new(reference: &'a [f64], farthest: f64, tolerance: f64) -> Self {
        let longer = |leap: &mut Leap, point: &f64| {
            let reach = (tolerance * 2.0 * point.abs() - leap.c_gain.abs() * farthest) / leap.gain.abs();
            let (gain, c_gain) = (2.0 * point * leap.gain, 2.0 * point * leap.c_gain + 1.0);
            *leap = Leap { gain, c_gain, reach: reach.min(leap.reach) };
            Some(*leap).filter(|leap| leap.reach > 0.0)
        };
        let none = Leap { gain: 1.0, c_gain: 0.0, reach: f64::INFINITY };
        Self { reference, leaps: reference[1..].iter().scan(none, longer).collect() }
    }

    /// How many steps an offset can leap.
    #[inline]
    fn longest_leap(&self, offset: Complex) -> usize {
        let size = offset.re.abs() + offset.im.abs();
        match self.leaps.last() {
            Some(whole) if size <= whole.reach => self.leaps.len(),
            _ => self.leaps.partition_point(|leap| size <= leap.reach),
        }
    }

    pub fn trace(&self, c_offset: Complex, iterations: u32) -> OrbitEnding {
        let mut shadow = Shadow::new(self.reference, c_offset);
        let (mut z, mut slope, mut stretch_squared) = (Complex::default(), Complex::default(), 1.0);
        let mut steps = 0;
        // An orbit that squeezes its neighbours this hard has been caught by a cycle, and need not be followed further.
        while steps < iterations && z.norm_squared() <= FAR_SQUARED && stretch_squared > 1e-16 {
            slope = Complex {
                re: 2.0 * (z.re * slope.re - z.im * slope.im) + 1.0,
                im: 2.0 * (z.re * slope.im + z.im * slope.re),
            };
            z = shadow.step();
            steps += 1;
            let length = if shadow.index == 1 { self.longest_leap(shadow.offset) } else { 0 };
            if length > 0 {
                let (Leap { gain, c_gain, .. }, Complex { re, im }) = (self.leaps[length - 1], shadow.offset);
                shadow.offset = Complex { re: gain * re + c_gain * c_offset.re, im: gain * im + c_gain * c_offset.im };
                z = shadow.arrive(1 + length);
                slope = Complex { re: gain * slope.re + c_gain, im: gain * slope.im };
                stretch_squared *= gain * gain;
                steps += length as u32;
            }
            stretch_squared *= 4.0 * z.norm_squared();
        }
        OrbitEnding { steps: steps.into(), norm_squared: z.norm_squared(), slope_squared: slope.norm_squared() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::order::Order;
    use crate::math::quadratic::Centre;

    #[test]
    fn leaping_ends_an_orbit_as_stepping_does() {
        for count in [14, 25, 52] {
            let centre = Centre::of(&Order::of((2..=count).chain([1])), 15).unwrap();
            let (size, iterations) = (centre.size().abs(), 200 * count as u32);
            let [leaping, stepping] =
                [1e-6, 0.0].map(|tolerance| DeepTracer::new(centre.orbit(), 4.0 * size, tolerance));
            assert!(leaping.leaps.len() > count / 2 && stepping.leaps.is_empty());
            let differs = |&at: &i32| {
                let c =
                    Complex { re: f64::from(at % 60 - 40) * size / 15.0, im: (f64::from(at / 60) + 0.5) * size / 15.0 };
                let (quick, slow) = (leaping.trace(c, iterations), stepping.trace(c, iterations));
                let is_alike =
                    quick.steps == slow.steps && (quick.slope_squared / slow.slope_squared - 1.0).abs() < 0.1;
                if slow.norm_squared > FAR_SQUARED { !is_alike } else { quick.norm_squared > 4.0 }
            };
            // A point on the very edge of the set can go either way.
            let different = (0..1200).filter(differs).count();
            assert!(different <= 12, "{different} of 1,200 points for period {count}");
        }
    }
}
