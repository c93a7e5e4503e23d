//! Dealing off and riffling, one card at a time.

use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::bounded::bounded;
use crate::cards::table::{Face, Gesture, Spot, Table};
use crate::math::order::{Description, Order};
use crate::math::riffle::{self, Side};
use crate::timeline::Rules;

bounded!(
    /// How many numbered cards are on the table.
    Size, 2..=Order::MOST_CARDS, "The number of cards"
);

impl Size {
    pub const USUAL: Self = Self(8);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShufflePile {
    Side(Side),
    Row,
}

const LEFT: ShufflePile = ShufflePile::Side(Side::Left);
const RIGHT: ShufflePile = ShufflePile::Side(Side::Right);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    DealOff,
    StopDealing,
    Drop(Side),
}

/// `P` names the piles. A trick that goes on after the shuffle has more of them.
#[derive(Clone, Debug)]
pub struct Shuffle<P = ShufflePile> {
    pub table: Table<P>,
    pub riffling: bool,
    pub drops: Vec<Side>,
}

/// It cannot be derived, since a table asks more of its piles' names than that they compare.
impl<P: Copy + PartialEq> PartialEq for Shuffle<P> {
    fn eq(&self, other: &Self) -> bool {
        self.table == other.table && self.riffling == other.riffling && self.drops == other.drops
    }
}

impl<P: Copy + PartialEq + From<ShufflePile>> Shuffle<P> {
    /// All the cards start as the right packet.
    pub fn laid(faces: impl IntoIterator<Item = Face>, face_up: bool) -> Self {
        Self { table: Table::new(RIGHT.into(), faces, face_up), riffling: false, drops: Vec::new() }
    }

    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        match (action, self.riffling) {
            (Action::DealOff, false) => {
                Refusal::unless(self.left_in(Side::Right) > 0, "You have dealt every card. Now start the riffle.")?;
                self.table.deal(RIGHT.into(), LEFT.into());
            }
            (Action::StopDealing, false) => self.riffling = true,
            (Action::Drop(side), true) => {
                Refusal::unless(self.left_in(side) > 0, "That packet is empty.")?;
                self.table.append(ShufflePile::Side(side).into(), ShufflePile::Row.into());
                self.drops.push(side);
            }
            (_, false) => return Err(Refusal::new("Finish dealing, and then start the riffle.")),
            (_, true) => return Err(Refusal::new("The riffle has started, so you cannot change the split.")),
        }
        Ok(())
    }

    /// Makes the left packet without reversing it. That is no Gilbreath shuffle, so it is not an `Action`.
    pub fn cut_off(&mut self, count: usize) -> Result<(), Refusal> {
        Refusal::unless(self.split() == 0, "You have already dealt some cards, so you cannot cut.")?;
        self.act(Action::StopDealing)?;
        self.table.cut(RIGHT.into(), count, LEFT.into());
        Ok(())
    }

    pub fn left_in(&self, side: Side) -> usize {
        self.table.count(ShufflePile::Side(side).into())
    }

    /// How many cards have gone into the left packet.
    pub fn split(&self) -> usize {
        self.left_in(Side::Left) + riffle::count_left(&self.drops)
    }

    pub fn count(&self) -> usize {
        self.table.faces().len()
    }

    pub fn is_done(&self) -> bool {
        self.drops.len() == self.count()
    }
}

impl Shuffle {
    pub fn new(faces: impl IntoIterator<Item = Face>) -> Self {
        Self::laid(faces, true)
    }

    pub fn numbered(count: usize) -> Self {
        Self::new((1..=count as u16).map(Face::Number))
    }

    /// Everything that a description does, in order.
    pub fn actions(description: &Description) -> Vec<Action> {
        let drops = description.drops.iter().copied().map(Action::Drop);
        [Action::DealOff].repeat(description.split).into_iter().chain([Action::StopDealing]).chain(drops).collect()
    }

    /// Numbered cards, this many actions into a description.
    pub fn partway(description: &Description, actions: usize) -> Self {
        let mut shuffle = Self::numbered(description.drops.len());
        Self::actions(description).into_iter().take(actions).for_each(|action| _ = shuffle.act(action));
        shuffle
    }

    /// Squares a finished riffle, ready for another.
    pub fn square(&mut self) -> Result<(), Refusal> {
        Refusal::unless(self.is_done(), "Finish this riffle first.")?;
        self.table.gather(ShufflePile::Row, RIGHT);
        (self.riffling, self.drops) = (false, Vec::new());
        Ok(())
    }

    /// Puts a packet that has not been touched into an order.
    pub fn stack(&mut self, order: &Order) -> Result<(), Refusal> {
        Refusal::unless(order.count() == self.count(), format!("The packet has {} cards.", self.count()))?;
        for card in order.values() {
            let index = self.table.pile(RIGHT).iter().take_while(|id| id.0 + 1 != card).count();
            self.table.carry(Spot { pile: RIGHT, index }, Spot { pile: RIGHT, index: usize::MAX });
        }
        Ok(())
    }

    /// The packet before this shuffle, and all that has been done to it.
    pub fn retraced(&self) -> (Order, Vec<Action>) {
        let packet = |side: Side| {
            let dropped = self
                .table
                .pile(ShufflePile::Row)
                .iter()
                .zip(&self.drops)
                .filter(move |it| *it.1 == side)
                .map(|it| it.0);
            dropped.chain(self.table.pile(ShufflePile::Side(side))).map(|card| card.0 + 1).collect::<Vec<_>>()
        };
        let (left, right) = (packet(Side::Left), packet(Side::Right));
        let mut actions = Self::actions(&Description { split: left.len(), drops: self.drops.clone() });
        actions.retain(|&action| self.riffling || action == Action::DealOff);
        (Order::of(left.into_iter().rev().chain(right)), actions)
    }

    /// For each card in the row, where it began, from 1.
    pub fn row(&self) -> Vec<usize> {
        self.table.pile(ShufflePile::Row).iter().map(|card| card.0 + 1).collect()
    }

    pub fn interpret(&self, gesture: Gesture<ShufflePile>) -> Result<Vec<Action>, Refusal> {
        let (from, to) = match gesture {
            Gesture::Tap(spot) => (spot.pile, None),
            Gesture::Carry { from, to } => (from.pile, Some(to.pile)),
        };
        match (self.riffling, from, to) {
            (false, RIGHT, None | Some(LEFT)) => Ok(vec![Action::DealOff]),
            (false, ShufflePile::Side(side), Some(ShufflePile::Row)) => {
                Ok(vec![Action::StopDealing, Action::Drop(side)])
            }
            (false, ..) => {
                Err(Refusal::new("Deal a card onto the left packet, or drag a card to the row to start the riffle."))
            }
            (true, ShufflePile::Side(side), None | Some(ShufflePile::Row)) => Ok(vec![Action::Drop(side)]),
            (true, ..) => Err(Refusal::new("Put the card in the row.")),
        }
    }
}

/// Of numbered cards.
impl Rules for Shuffle {
    type Setup = usize;
    type Move = Action;

    fn start(&count: &usize) -> Self {
        Self::numbered(count)
    }

    fn apply(&self, &action: &Action) -> Result<Self, Refusal> {
        let mut next = self.clone();
        next.act(action)?;
        Ok(next)
    }

    fn recap(&self) -> (usize, Vec<Action>) {
        let (_, actions) = self.retraced();
        (self.count(), actions)
    }
}
