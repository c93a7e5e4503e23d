//! The polynomial whose roots are the centres of one period.

use crate::text::superscript;

/// Beyond this period the polynomial no longer fits a few lines.
const MOST_SHOWN: usize = 6;

/// x(n) as a polynomial in c, with the factors of shorter periods divided out: `c³ + 2c² + c + 1`.
pub fn polynomial(period: usize) -> Option<String> {
    let term = |(power, &coefficient): (usize, &i64)| {
        let number = if coefficient.abs() == 1 && power > 0 { String::new() } else { coefficient.abs().to_string() };
        let variable = match power {
            0 => String::new(),
            1 => "c".to_owned(),
            _ => format!("c{}", superscript(power as i32)),
        };
        (coefficient != 0).then(|| format!(" {} {number}{variable}", if coefficient < 0 { '−' } else { '+' }))
    };
    let spell = || coefficients(period).iter().enumerate().rev().filter_map(term).collect::<String>()[3..].to_owned();
    (1..=MOST_SHOWN).contains(&period).then(spell)
}

/// From the constant term up.
fn coefficients(period: usize) -> Vec<i64> {
    let mut point = vec![0, 1];
    for _ in 1..period {
        let mut next = vec![0; 2 * point.len() - 1];
        for (i, a) in point.iter().enumerate() {
            next[i..].iter_mut().zip(&point).for_each(|(sum, b)| *sum += a * b);
        }
        next[1] += 1;
        point = next;
    }
    (1..period).filter(|&shorter| period.is_multiple_of(shorter)).map(coefficients).fold(point, divided)
}

/// For a monic divisor that leaves no remainder.
fn divided(mut rest: Vec<i64>, divisor: Vec<i64>) -> Vec<i64> {
    let mut quotient = vec![0; rest.len() + 1 - divisor.len()];
    for power in (0..quotient.len()).rev() {
        quotient[power] = rest[power + divisor.len() - 1];
        rest[power..].iter_mut().zip(&divisor).for_each(|(left, term)| *left -= quotient[power] * term);
    }
    quotient
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_polynomials_are_the_known_ones_and_vanish_at_the_centres() {
        let spelled = [1, 2, 3, 4].map(|period| polynomial(period).unwrap());
        assert_eq!(spelled, ["c", "c + 1", "c³ + 2c² + c + 1", "c⁶ + 3c⁵ + 3c⁴ + 3c³ + 2c² + 1"]);
        for centre in super::super::centres(MOST_SHOWN).unwrap() {
            let at = |c: f64| coefficients(MOST_SHOWN).iter().rev().fold(0.0, |sum, &term| sum * c + term as f64);
            assert!(at(centre.c() - 1e-4) * at(centre.c() + 1e-4) < 0.0);
        }
    }
}
