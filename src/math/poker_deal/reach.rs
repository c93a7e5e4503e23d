//! What holds of every stack: where each position can end up.

use super::blocks::{self, BlockShare, BlockWalker, WAYS};
use super::promise::Promise;
use super::stack::{CARDS, HAND, Seat};

/// For each hand the set of positions that it gets, a bit for each, and the number of riffles that deal them so.
type DealtPositions = ([u32; HAND], u64);

struct CaseList(Vec<DealtPositions>);

impl BlockWalker for CaseList {
    type SoFar = DealtPositions;

    fn add_block(&mut self, (mut hands, riffles): DealtPositions, share: BlockShare) -> DealtPositions {
        hands[share.hand()] = share.positions().into_iter().map(|position| 1 << position).sum();
        (hands, riffles * WAYS[share.from_left])
    }

    fn count_case(&mut self, case: DealtPositions) {
        self.0.push(case);
    }
}

fn cases(promise: &Promise) -> Vec<DealtPositions> {
    let mut cases = CaseList(Vec::new());
    for split in promise.splits() {
        blocks::walk(&mut cases, split, ([0; HAND], 1));
    }
    cases.0
}

/// For each hand and position, in how many riffles the card there goes to that hand.
pub struct HandReach([[u64; CARDS]; HAND]);

impl HandReach {
    pub fn of(promise: &Promise) -> Self {
        let mut riffles = [[0; CARDS]; HAND];
        for (hands, count) in cases(promise) {
            for (seat, hand) in hands.into_iter().enumerate() {
                (0..CARDS).filter(|at| hand >> at & 1 == 1).for_each(|at| riffles[seat][at] += count);
            }
        }
        Self(riffles)
    }

    /// The riffles that send a position, from 0, to this hand, and all the riffles.
    pub fn share(&self, seat: Seat, at: usize) -> (u64, u64) {
        (self.0[seat.index()][at], self.0.iter().map(|hand| hand[at]).sum())
    }
}

/// A floor under the failures of “hand 1 beats every other hand”, whatever the stack.
///
/// Some riffles give hand 1 the top five cards while another hand gets the bottom five, and some do the reverse. Those
/// two fives cannot each beat the other, so one kind of riffle fails every time.
pub fn fewest_outright_failures(promise: &Promise) -> u64 {
    let (top, bottom) = (0b11111, 0b11111 << (CARDS - HAND));
    let cases = cases(promise);
    let riffles = |first, other| {
        let matching = cases.iter().filter(|(hands, _)| hands[0] == first && hands.contains(&other));
        matching.map(|(_, riffles)| riffles).sum::<u64>()
    };
    riffles(top, bottom).min(riffles(bottom, top))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ends_reach_hand_1_and_the_middle_reaches_hand_5() {
        let reach = HandReach::of(&Promise::default());
        let positions =
            |seat| (0..CARDS).filter(|&at| reach.share(seat, at).0 > 0).map(|at| at + 1).collect::<Vec<_>>();
        assert_eq!(positions(Seat::FIRST), [1, 2, 3, 4, 5, 21, 22, 23, 24, 25]);
        assert_eq!(positions(Seat::LAST), (6..=20).collect::<Vec<_>>());
        assert_eq!(reach.share(Seat::LAST, 12).1, 25_852_920);
    }
}
