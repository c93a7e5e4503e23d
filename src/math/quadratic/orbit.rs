//! The orbit of 0 for any c, in ordinary floating point, and what becomes of it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Complex {
    pub re: f64,
    pub im: f64,
}

impl Complex {
    pub const fn real(re: f64) -> Self {
        Self { re, im: 0.0 }
    }

    pub fn norm_squared(self) -> f64 {
        self.re * self.re + self.im * self.im
    }

    pub fn squared(self) -> Self {
        Self { re: self.re * self.re - self.im * self.im, im: 2.0 * self.re * self.im }
    }

    /// With at most `digits` decimal places: `−1 + i`, `0.25`.
    pub fn spell(self, digits: usize) -> String {
        let part = |value: f64| {
            let text = format!("{:.digits$}", value.abs());
            let short = text.trim_end_matches('0').trim_end_matches('.');
            // Dropping the zeros of a rounded number would pass it off as exact.
            if short.parse() == Ok(value.abs()) { short.to_owned() } else { text }
        };
        let minus = |value: f64| if value < 0.0 { "−" } else { "" };
        let imaginary = if self.im.abs() == 1.0 { "i".to_owned() } else { part(self.im) + "i" };
        match (self.re == 0.0, self.im == 0.0) {
            (_, true) => format!("{}{}", minus(self.re), part(self.re)),
            (true, false) => format!("{}{imaginary}", minus(self.im)),
            _ => format!("{}{} {} {imaginary}", minus(self.re), part(self.re), if self.im < 0.0 { '−' } else { '+' }),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    /// It is farther than 2 from 0 after this many steps, and then never comes back.
    Escapes(usize),
    /// It lands exactly on an earlier point, and so loops.
    Loops,
    /// Neither has happened in this many steps.
    Lingers(usize),
}

pub struct Orbit {
    /// From 0, up to the step that settles the fate.
    pub points: Vec<Complex>,
    pub fate: Fate,
}

impl Orbit {
    pub fn of(c: Complex) -> Self {
        const STEPS: usize = 1000;
        // With whole numbers there is no rounding, so a repeat is a true one.
        let exact = c.re.fract() == 0.0 && c.im.fract() == 0.0;
        let (mut z, mut points) = (Complex::default(), vec![Complex::default()]);
        for step in 1..=STEPS {
            let square = z.squared();
            z = Complex { re: square.re + c.re, im: square.im + c.im };
            let repeats = exact && points.contains(&z);
            points.push(z);
            if repeats || z.norm_squared() > 4.0 {
                return Self { points, fate: if repeats { Fate::Loops } else { Fate::Escapes(step) } };
            }
        }
        Self { points, fate: Fate::Lingers(STEPS) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classic_cases_have_their_known_fates() {
        let spelled = |c| Orbit::of(c).points.iter().map(|z| z.spell(3)).collect::<Vec<_>>().join(", ");
        assert_eq!(spelled(Complex::real(-2.0)), "0, −2, 2, 2");
        assert_eq!(spelled(Complex { re: 0.0, im: 1.0 }), "0, i, −1 + i, −i, −1 + i");
        let fates = [-2.0, 1.0, 0.25].map(|re| Orbit::of(Complex::real(re)).fate);
        assert_eq!(fates, [Fate::Loops, Fate::Escapes(3), Fate::Lingers(1000)]);
    }
}
