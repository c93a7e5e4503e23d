//! How each branch came about, so that it can be played as one real case.

use super::budget::Halt;
use super::interner::Interner;
use crate::trick::tableau::Lying;
use crate::trick::{Instruction, SpectatorPick, Trick, TrickRun};

/// They take up to 50 MB.
const MAX_EVENTS: usize = 3_000_000;

/// The latest event of a branch, as a position in the list of all of them.
pub type Trail = Option<u32>;

#[derive(Clone, Copy)]
pub enum TrailEvent {
    Picked(SpectatorPick),
    /// One side of a riffle dropped so many cards, each of which is a pick.
    Dropped(u8, u8),
    /// The cards of a pile became a lot, in the order with this number. With no cards, they were of one lot already.
    Shuffled(u32),
    /// Two cards turned out to have had each other's places since their last shuffle.
    Exchanged([u8; 2]),
}

#[derive(Default)]
pub struct Trails {
    /// Each with the one before it.
    events: Vec<(Trail, TrailEvent)>,
    orders: Interner,
    /// Where they all begin, if that is not at the first step.
    pub start: Option<TrickRun>,
}

impl Trails {
    pub fn len(&self) -> usize {
        self.events.len()
    }

    /// For when no branch that is kept has any of the later events.
    pub fn truncate(&mut self, len: usize) {
        self.events.truncate(len);
    }

    pub fn extend(&mut self, trail: &mut Trail, event: TrailEvent) -> Result<(), Halt> {
        self.events.push((trail.replace(self.events.len() as u32), event));
        if self.events.len() + self.orders.bytes_held() / 16 > MAX_EVENTS { Err(Halt::OutOfRoom) } else { Ok(()) }
    }

    pub fn shuffled(&mut self, trail: &mut Trail, cards: &[Lying]) -> Result<(), Halt> {
        let order = self.orders.number(&cards.iter().map(|it| it.card() as u8).collect::<Vec<_>>());
        self.extend(trail, TrailEvent::Shuffled(order))
    }

    pub fn picks(&self, trick: &Trick, trail: Trail) -> Vec<SpectatorPick> {
        let back: Vec<u32> = std::iter::successors(trail, |&at| self.events[at as usize].0).collect();
        let (mut picks, mut orders) = (Vec::new(), Vec::<Vec<u8>>::new());
        for at in back.into_iter().rev() {
            match self.events[at as usize].1 {
                TrailEvent::Picked(pick) => picks.push(pick),
                TrailEvent::Dropped(side, cards) => picks.extend((0..cards).map(|_| SpectatorPick::from(side))),
                TrailEvent::Shuffled(order) => orders.push(self.orders.string(order).to_vec()),
                TrailEvent::Exchanged([a, b]) => {
                    for card in orders.iter_mut().rfind(|order| order.contains(&a)).into_iter().flatten() {
                        *card = if *card == a {
                            b
                        } else if *card == b {
                            a
                        } else {
                            *card
                        };
                    }
                }
            }
        }
        let start = self.start.unwrap_or_else(|| TrickRun::new(trick));
        if orders.is_empty() { picks } else { with_shuffles(trick, start, &picks, orders) }
    }
}

/// Adds the picks that give each shuffle its order.
fn with_shuffles(
    trick: &Trick,
    mut run: TrickRun,
    others: &[SpectatorPick],
    orders: Vec<Vec<u8>>,
) -> Vec<SpectatorPick> {
    let (mut others, mut orders) = (others.iter().copied(), orders.into_iter());
    let (mut order, mut all) = (Vec::new().into_iter(), Vec::new());
    _ = run.play(trick, |run, _| {
        let pick = match trick.steps[run.at].act {
            Instruction::Shuffle(of) => {
                if !run.tableau.is_midway() {
                    order = orders.next()?.into_iter();
                }
                let next = order.next().map(usize::from);
                run.tableau.pile(of).iter().position(|it| Some(it.card()) == next).unwrap_or(0) as SpectatorPick
            }
            _ => others.next()?,
        };
        all.push(pick);
        Some(pick)
    });
    all
}
