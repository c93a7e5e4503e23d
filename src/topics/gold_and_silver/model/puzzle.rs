//! Fix the circle: rearrange 1 to 6 until it works, and collect every way.

use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::math::circle::{Circle, CircleDesign, Rule};
use crate::math::order::Order;
use crate::timeline::Rules;

pub const CARDS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct CircleToFix {
    order: Order,
    /// Each is turned to start at 1, in the order of finding.
    pub found: Vec<Circle>,
    /// The last move found a circle for the first time.
    pub is_new: bool,
}

/// Places count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    Swap(usize, usize),
    Sort,
    Lay(Order),
}

impl Rules for CircleToFix {
    type Setup = ();
    type Move = Move;

    fn start((): &()) -> Self {
        Self { order: Order::sorted(CARDS), found: Vec::new(), is_new: false }
    }

    fn recap(&self) -> ((), Vec<Move>) {
        let earlier = &self.found[..self.found.len() - usize::from(self.is_new)];
        let orders =
            earlier.iter().map(|circle| Order::of(circle.values().iter().map(|value| usize::from(value.height()))));
        ((), orders.chain([self.order.clone()]).map(Move::Lay).collect())
    }

    fn apply(&self, step: &Move) -> Result<Self, Refusal> {
        let mut values: Vec<usize> = self.order.values().collect();
        match *step {
            Move::Swap(a, b) => {
                Refusal::unless(
                    [a, b].iter().all(|place| (1..=CARDS).contains(place)),
                    "The positions go from 1 to 6.",
                )?;
                values.swap(a - 1, b - 1);
            }
            Move::Sort => values.sort(),
            Move::Lay(ref order) => {
                Refusal::unless(order.count() == CARDS, "The circle must have 6 cards.")?;
                values = order.values().collect();
            }
        }
        let mut next = Self { order: Order::of(values), ..self.clone() };
        next.is_new = next.design().survey().is_distinct() && !next.found.contains(&next.turned());
        next.found.extend(next.is_new.then(|| next.turned()));
        Ok(next)
    }
}

impl CircleToFix {
    pub fn design(&self) -> CircleDesign {
        CircleDesign::new(Circle::of_numbers(self.order.values()), Rule::GOLD_AND_SILVER)
            .expect("six places hold a window")
    }

    /// A cut makes no new circle, so each is written from its 1.
    pub fn turned(&self) -> Circle {
        Circle::of_numbers(self.order.values().cycle().skip_while(|&value| value != 1).take(CARDS))
    }
}
