//! A run of a topic is a setup and a list of moves. Undo, scrubbing and saves all rest on that.

mod reel;
pub mod save;

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Refusal;
pub use reel::{Beat, Reel, Track};

/// The most moves that one run holds. The poker deal takes about a hundred.
pub const MAX_MOVES: usize = 20_000;

/// A state that moves lead on from. Rules use no clock, file or chance: a move records what chance chose.
pub trait Rules: Clone {
    type Setup: Clone + fmt::Debug + PartialEq + Serialize + DeserializeOwned;
    type Move: Clone + fmt::Debug + PartialEq + Serialize + DeserializeOwned;

    fn start(setup: &Self::Setup) -> Self;

    fn apply(&self, step: &Self::Move) -> Result<Self, Refusal>;

    /// How long a viewer needs to take in the move that led to this state.
    fn beat(&self, _step: &Self::Move) -> Beat {
        Beat::Move
    }

    /// Whether the moves would be played. The table asks this of every target in every frame.
    fn allows(&self, moves: &[Self::Move]) -> Result<(), Refusal> {
        self.trace(moves).map(drop)
    }

    /// The state after each of the moves.
    fn trace(&self, moves: &[Self::Move]) -> Result<Vec<Self>, Refusal> {
        let mut states: Vec<Self> = Vec::with_capacity(moves.len());
        for step in moves {
            states.push(states.last().unwrap_or(self).apply(step)?);
        }
        Ok(states)
    }
}

/// A run with its history.
pub struct Timeline<R: Rules> {
    setup: R::Setup,
    moves: Vec<R::Move>,
    reel: Reel<R>,
}

/// A run as a save holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Record<R: Rules> {
    setup: R::Setup,
    /// Each inner list is what one undo takes back.
    moves: Vec<Vec<R::Move>>,
    /// How many of the moves, counted from the last, have been undone.
    #[serde(default)]
    undone: usize,
}

impl<R: Rules> Timeline<R> {
    pub fn new(setup: R::Setup) -> Self {
        Self { reel: Reel::new(R::start(&setup)), setup, moves: Vec::new() }
    }

    pub fn reel(&self) -> &Reel<R> {
        &self.reel
    }

    pub fn track_mut(&mut self) -> &mut Track {
        self.reel.track_mut()
    }

    pub fn state(&self) -> &R {
        self.reel.current()
    }

    /// Plays all of the moves as one step of undo, or none of them. Whatever had been undone is forgotten.
    pub fn play(&mut self, moves: Vec<R::Move>) -> Result<(), Refusal> {
        let cursor = self.reel.track().cursor();
        if cursor + moves.len() > MAX_MOVES {
            return Err(Refusal::new(format!("A run holds at most {MAX_MOVES} moves. Go back to the start.")));
        }
        let states = self.state().trace(&moves)?;
        if !moves.is_empty() {
            self.moves.truncate(cursor);
            let beats: Vec<Beat> = states.iter().zip(&moves).map(|(state, step)| state.beat(step)).collect();
            self.reel.record(states.into_iter().zip(beats));
            self.moves.extend(moves);
        }
        Ok(())
    }

    pub fn record(&self) -> Record<R> {
        let track = self.reel.track();
        let moves = track.stops().windows(2).map(|stop| self.moves[stop[0]..stop[1]].to_vec()).collect();
        Record { setup: self.setup.clone(), moves, undone: track.end() - track.cursor() }
    }

    /// Plays a record through the rules, so that a save can hold nothing that the table would not allow.
    pub fn replay(record: Record<R>) -> Result<Self, Refusal> {
        let total: usize = record.moves.iter().map(Vec::len).sum();
        Refusal::unless(total <= MAX_MOVES, format!("It has {total} moves, and the limit is {MAX_MOVES}."))?;
        let undone = record.undone;
        Refusal::unless(undone <= total, format!("It says that {undone} moves are undone, but has only {total}."))?;
        let mut timeline = Self::new(record.setup);
        for group in record.moves {
            if let Err(refusal) = timeline.play(group.clone()) {
                let good = group.iter().take_while(|&step| timeline.play(vec![step.clone()]).is_ok()).count();
                let (number, step) = (timeline.moves.len() + 1, save::one_line(&group[good]));
                return Err(Refusal::new(format!("Move {number}, {step}, is not allowed. {refusal}")));
            }
        }
        timeline.track_mut().jump(total - undone);
        Ok(timeline)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A total that may not go below nought.
    #[derive(Clone, Debug, PartialEq)]
    struct Total(i32);

    impl Rules for Total {
        type Setup = i32;
        type Move = i32;

        fn start(setup: &i32) -> Self {
            Self(*setup)
        }

        fn apply(&self, step: &i32) -> Result<Self, Refusal> {
            Refusal::unless(self.0 + step >= 0, "Too low.").map(|()| Self(self.0 + step))
        }
    }

    #[test]
    fn a_refused_group_changes_nothing_and_keeps_the_redo() {
        let mut timeline = Timeline::<Total>::new(0);
        timeline.play(vec![1, 2]).unwrap();
        timeline.track_mut().undo();
        assert_eq!(timeline.play(vec![5, -9]), Err(Refusal::new("Too low.")));
        timeline.track_mut().redo();
        assert_eq!(timeline.state(), &Total(3));
    }

    #[test]
    fn playing_from_the_middle_of_a_group_cuts_it_there() {
        let mut timeline = Timeline::<Total>::new(0);
        timeline.play(vec![1, 2, 3]).unwrap();
        timeline.track_mut().jump(2);
        timeline.play(vec![10]).unwrap();
        assert_eq!(timeline.record().moves, [vec![1, 2], vec![10]]);
    }

    #[test]
    fn replay_names_the_move_at_fault_and_keeps_to_the_limit() {
        let fault =
            |moves, undone| Timeline::<Total>::replay(Record { setup: 0, moves, undone }).err().unwrap().to_string();
        assert_eq!(fault(vec![vec![1], vec![1, -7, 1]], 0), "Move 3, -7, is not allowed. Too low.");
        assert!(fault(vec![vec![1]], 2).contains("only 1"));
        assert!(fault(vec![vec![1; MAX_MOVES + 1]], 0).contains("limit"));
    }
}
