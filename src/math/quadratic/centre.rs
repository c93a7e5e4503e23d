//! One centre, to any precision.

use dashu_int::ops::{SquareRoot, UnsignedAbs};
use dashu_int::{IBig, UBig};
use serde::{Deserialize, Serialize};

use super::certificate::{self, Fixed};
use super::itinerary::Itinerary;
use crate::Refusal;
use crate::math::order::Order;

/// The most decimal places that a centre is given to.
pub const MOST_DIGITS: usize = 1000;

/// The certified range reaches 2^this units to either side of the solution.
const SLACK_PLACES: usize = 48;

/// The real c at which the orbit of 0 returns to 0 with its points in a given order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Centre {
    decimal: String,
    /// x(0) to x(n − 1), and the rank of each from 1. Points may be too close for `f64` to rank them.
    orbit: Vec<f64>,
    ranks: Order,
}

impl Centre {
    /// Finds the centre of a single-cycle Gilbreath order, with `digits` decimal places, correctly rounded.
    pub fn of(order: &Order, digits: usize) -> Result<Self, Refusal> {
        Self::check_digits(digits)?;
        Refusal::unless(order.first_hole().is_none(), "This order is not a Gilbreath order, so it has no centre.")?;
        Refusal::unless(order.is_single_cycle(), "This order is not a single cycle, so it has no centre.")?;
        let itinerary = Itinerary::of(order);
        // Near −2 the orbit magnifies an error in c fourfold at each step.
        let enough = 2 * order.count() + 2 * SLACK_PLACES + 64;
        let rough = (solve(itinerary, enough, IBig::from(-2) << enough), enough);
        (0..4)
            .map(|attempt| (enough + digits * 10 / 3) << attempt)
            .find_map(|places| {
                Self::certified(itinerary, solve(itinerary, places, &rough.0 << (places - rough.1)), places, digits)
            })
            .ok_or_else(|| Refusal::new(format!("Baize could not check the digits of the centre of {order}.")))
    }

    pub fn check_digits(digits: usize) -> Result<(), Refusal> {
        let reason = format!("The number of digits must be from 1 to {MOST_DIGITS}, not {digits}.");
        Refusal::unless((1..=MOST_DIGITS).contains(&digits), reason)
    }

    fn certified(itinerary: Itinerary, c: IBig, places: usize, digits: usize) -> Option<Self> {
        let slack = IBig::ONE << SLACK_PLACES;
        let (low, high) = (&c - &slack, &c + &slack);
        let decimal = rounded(&low, places, digits);
        if decimal != rounded(&high, places, digits) || !certificate::holds(itinerary, &low, &high, places) {
            return None;
        }
        let points = std::iter::successors(Some(IBig::ZERO), |x| Some(x.step_down(&c, places)));
        let points: Vec<IBig> = points.take(itinerary.period.into()).collect();
        let ranks = Order::of(points.iter().map(|x| 1 + points.iter().filter(|&other| other < x).count()));
        let float = |x: &IBig| (x >> (places - 128)).to_f64().value() / 2f64.powi(128);
        Some(Self { decimal, orbit: points.iter().map(float).collect(), ranks })
    }

    /// c in decimal. Every digit is certified.
    pub fn decimal(&self) -> &str {
        &self.decimal
    }

    /// G, read off the orbit of the c that was found: it sends each point's rank to the rank of the point before it.
    pub fn order(&self) -> Order {
        self.forward().inverse()
    }

    /// F, which sends each point's rank to the rank of the next point.
    pub fn forward(&self) -> Order {
        let times = self.ranks.inverse();
        Order::of(times.values().map(|time| self.ranks.at(time % self.period() + 1)))
    }

    /// The ranks of the points, in time order.
    pub fn ranks(&self) -> &Order {
        &self.ranks
    }

    pub fn orbit(&self) -> &[f64] {
        &self.orbit
    }

    pub fn points_from_the_left(&self) -> Vec<f64> {
        self.ranks.inverse().values().map(|time| self.orbit[time - 1]).collect()
    }

    pub fn period(&self) -> usize {
        self.orbit.len()
    }

    pub fn c(&self) -> f64 {
        self.orbit.get(1).copied().unwrap_or(0.0)
    }

    /// Roughly how large the centre's part of the Mandelbrot set is, where the whole set's is 1.
    pub fn size(&self) -> f64 {
        let (slope, sum) =
            self.orbit[1..].iter().fold((1.0, 1.0), |(slope, sum), x| (2.0 * x * slope, sum + 0.5 / (x * slope)));
        1.0 / (sum * slope * slope)
    }
}

/// Newton's method, kept inside a bracket. Without the bracket it wanders off to the wrong centre for some orders.
fn solve(itinerary: Itinerary, places: usize, start: IBig) -> IBig {
    let (mut low, mut high, mut c) = (IBig::from(-2) << places, IBig::ONE << SLACK_PLACES, start);
    for _ in 0..4 * places {
        let newton = backwards(itinerary, &c, places).map(|(first, slope)| {
            let step = ((&c - &first) << places) / ((IBig::ONE << places) - slope).max(IBig::ONE);
            (c < first, step)
        });
        match &newton {
            Some((_, step)) if step.unsigned_abs() < UBig::ONE << (SLACK_PLACES / 2) => return c - step,
            Some((true, _)) => low = c.clone(),
            _ => high = c.clone(),
        }
        c = newton
            .map(|(_, step)| &c - step)
            .filter(|next| low < *next && *next < high)
            .unwrap_or_else(|| (&low + &high) >> 1);
    }
    c
}

/// x(1) and its slope in c, going back from x(n) = 0. `None` means that c is too large for the itinerary.
fn backwards(itinerary: Itinerary, c: &IBig, places: usize) -> Option<(IBig, IBig)> {
    let (mut x, mut slope) = (IBig::ZERO, IBig::ZERO);
    for time in (1..itinerary.period.into()).rev() {
        let square = UBig::try_from((x - c) << places).ok().filter(|square| *square != UBig::ZERO)?;
        x = IBig::from(square.sqrt()) * if itinerary.is_positive(time) { 1 } else { -1 };
        slope = ((slope - (IBig::ONE << places)) << (places - 1)) / &x;
    }
    Some((x, slope))
}

fn rounded(c: &IBig, places: usize, digits: usize) -> String {
    let scaled = (c.unsigned_abs() * UBig::from(10u8).pow(digits) + (UBig::ONE << (places - 1))) >> places;
    let figures = format!("{scaled:0>width$}", width = digits + 1);
    let (whole, fraction) = figures.split_at(figures.len() - digits);
    format!("{}{whole}.{fraction}", if scaled == UBig::ZERO { "" } else { "-" })
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    fn centre(order: &str, digits: usize) -> Centre {
        Centre::of(&order.parse().unwrap(), digits).unwrap()
    }

    #[test]
    fn the_known_centres_come_out_digit_for_digit() {
        for (order, c) in [
            ("1", "0.000"),
            ("2 1", "-1.00000"),
            ("2 3 1", "-1.8"),
            ("2 3 1", "-1.75487766624669276004950889635852869189"),
            ("3 4 2 1", "-1.31070264133683288356"),
            ("2 3 4 1", "-1.94079980652948475223"),
            ("4 3 5 2 1", "-1.625413725123304"),
            ("3 4 2 5 1", "-1.860782522204855"),
            ("2 3 4 5 1", "-1.985424253054205"),
        ] {
            assert_eq!(centre(order, c.split_once('.').unwrap().1.len()).decimal(), c);
        }
        let four = centre("3 4 2 1", 5);
        assert_eq!([four.ranks().to_string(), four.forward().to_string()], ["3 1 4 2", "4 3 1 2"]);
    }

    #[test]
    fn order_to_c_to_order_is_the_identity() {
        let every = (1..=14).flat_map(Order::all_gilbreath).filter(Order::is_single_cycle);
        let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(3);
        let random = [25, 52].repeat(300).into_iter().map(|count| Order::random_single_cycle(count, &mut rng).0);
        // The two ends of the range, where centres crowd together.
        let extreme =
            (15..=52).flat_map(|n| [Order::sorted(n), Order::of((1..=n).rev())]).map(|it| it.near_single_cycle());
        for order in every.chain(random).chain(extreme) {
            assert_eq!(Centre::of(&order, 15).unwrap().order(), order);
        }
    }

    #[test]
    fn a_thousand_digits_bracket_a_root_of_the_cubic_exactly() {
        let digits: IBig = centre("2 3 1", MOST_DIGITS).decimal().replace('.', "").parse().unwrap();
        let unit = IBig::from(10).pow(MOST_DIGITS) * 2;
        let cubic = |c: IBig| c.pow(3) + 2 * c.pow(2) * &unit + c * IBig::pow(&unit, 2) + IBig::pow(&unit, 3);
        assert!(cubic(&digits * 2 - 1) < IBig::ZERO && cubic(&digits * 2 + 1) > IBig::ZERO);
    }

    #[test]
    fn the_smallest_component_has_the_known_size() {
        let size = Centre::of(&Order::of((2..=52).chain([1])), 15).unwrap().size();
        assert!((1.35e-61..1.45e-61).contains(&size), "{size:e}");
    }
}
