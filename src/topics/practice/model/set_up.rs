//! Making a packet from a real deck: pull the cards, put them in order, and check them.

use crate::math::circle::{Circle, Value};
use crate::math::poker_deal::Stack;
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::text::counted;
use crate::timeline::{Beat, Rules};

/// The cards from the top, and whether a cut would do them no harm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Packet {
    pub cards: Circle,
    pub may_be_cut: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SetUp {
    pub packet: Packet,
    pub step: SetUpStep,
    /// How many cards of this step are ticked off.
    pub ticked: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SetUpStep {
    Pull,
    Order,
    Check,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    Use(Packet),
    Go(SetUpStep),
    /// After the last card, it goes on to the next step.
    Tick,
}

impl Default for Packet {
    fn default() -> Self {
        Self::of_stack(&Stack::default())
    }
}

impl SetUpStep {
    pub const ALL: [Self; 3] = [Self::Pull, Self::Order, Self::Check];
}

impl Rules for SetUp {
    type Setup = Packet;
    type Move = Move;

    fn start(packet: &Packet) -> Self {
        Self { packet: packet.clone(), step: SetUpStep::Pull, ticked: 0 }
    }

    fn recap(&self) -> (Packet, Vec<Move>) {
        (self.packet.clone(), [vec![Move::Go(self.step)], vec![Move::Tick; self.ticked]].concat())
    }

    fn apply(&self, step: &Move) -> Result<Self, Refusal> {
        Ok(match *step {
            Move::Use(ref packet) => Self::start(packet),
            Move::Go(step) => Self { step, ticked: 0, ..self.clone() },
            Move::Tick if self.step == SetUpStep::Check => return Err(Refusal::new("There is no next card.")),
            Move::Tick if self.ticked + 1 < self.packet.cards.count() => {
                Self { ticked: self.ticked + 1, ..self.clone() }
            }
            Move::Tick => Self { step: SetUpStep::ALL[self.step as usize + 1], ticked: 0, ..self.clone() },
        })
    }

    fn beat(&self, _: &Move) -> Beat {
        Beat::Deal
    }
}

impl Packet {
    pub fn of_stack(stack: &Stack) -> Self {
        Self { cards: Circle::of_cards(stack.cards().to_vec()), may_be_cut: false }
    }

    /// Positions from 0, by suit and then by rank.
    pub fn pulling_order(&self) -> Vec<usize> {
        let mut positions: Vec<usize> = (0..self.cards.count()).collect();
        positions.sort_by_key(|&at| {
            self.cards.values()[at].card().map_or(self.cards.values()[at].key(), |card| card.number())
        });
        positions
    }

    /// Where a real packet first differs, from 0, and what to do about it. `Ok` says that it will work.
    pub fn compare(&self, real: &[Value]) -> Result<&'static str, (usize, String)> {
        let wanted = self.cards.values();
        let Some(at) = (0..wanted.len().max(real.len())).find(|&at| wanted.get(at) != real.get(at)) else {
            return Ok("Every card is in the right position.");
        };
        let is_cut = real.len() == wanted.len() && wanted.repeat(2).windows(real.len()).any(|cut| cut == real);
        let words = match (wanted.get(at), real.get(at)) {
            _ if is_cut && self.may_be_cut => {
                return Ok("This is the same circle, but it starts at another card. The trick will work.");
            }
            _ if real.iter().rev().eq(wanted) => {
                "Your packet is in reverse order. To correct it, deal all the cards into one pile.".to_owned()
            }
            (Some(wanted), Some(real)) => {
                format!("The first difference is card {}: it should be {wanted:#}, but you have {real:#}.", at + 1)
            }
            (Some(next), None) => format!(
                "These cards are right, but you need {} more. Card {} should be {next:#}.",
                counted(wanted.len() - at, "card"),
                at + 1
            ),
            (None, _) => {
                format!(
                    "The first cards are right. Remove {} from the bottom of the packet.",
                    counted(real.len() - at, "card")
                )
            }
        };
        Err((at, words))
    }
}
