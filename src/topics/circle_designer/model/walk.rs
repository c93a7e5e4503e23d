//! The moves of a walk.

use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::math::circle::{Rule, walk::Walk};
use crate::text::quote;
use crate::timeline::Rules;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    /// The arrow with this pattern, such as `RRB` or `2413`.
    Follow(String),
    /// A closed walk is begun so many arrows later.
    Turn(usize),
    /// A new graph.
    Lay(Rule),
}

pub fn follow(walk: &Walk, arrow: usize) -> Move {
    Move::Follow(format!("{:#}", walk.graph.arrows[arrow].pattern))
}

impl Rules for Walk {
    type Setup = ();
    type Move = Move;

    fn start((): &()) -> Self {
        Self::new(Self::RULES[1]).expect("it is one of the rules")
    }

    fn recap(&self) -> ((), Vec<Move>) {
        ((), [Move::Lay(self.graph.rule)].into_iter().chain(self.path.iter().map(|&it| follow(self, it))).collect())
    }

    fn apply(&self, step: &Move) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match step {
            Move::Follow(pattern) => {
                let way = self.ways(self.here()).into_iter().find(|&way| follow(self, way) == *step);
                next.path
                    .push(way.ok_or_else(|| Refusal::new(format!("No unused arrow {} starts here.", quote(pattern))))?);
            }
            &Move::Turn(steps) => {
                let is_closed = self.start() == self.here() && steps < self.path.len();
                Refusal::unless(is_closed, "Only a walk that is back at its start can start at another node.")?;
                next.path.rotate_left(steps);
            }
            &Move::Lay(rule) => next = Self::new(rule)?,
        }
        Ok(next)
    }
}
