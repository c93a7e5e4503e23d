//! A run of a topic is a setup and a list of moves. Undo, scrubbing and saves all rest on that.

mod former;
mod reel;
mod rewriting;
pub mod save;

use std::collections::BTreeMap;
use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::cards::table::Face;
pub use former::FormerRun;
pub use reel::{Beat, Reel, Track};

/// The most moves that undo can go back through. The poker deal takes about a hundred.
pub const MAX_MOVES: usize = 20_000;

/// Plain data, as a save holds it.
pub trait Stored: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Stored for T {}

/// A state that moves lead on from. Rules use no clock, file or chance: a move records what chance chose.
pub trait Rules: Clone + PartialEq + 'static {
    type Setup: Stored + fmt::Debug;
    type Move: Stored + fmt::Debug;

    /// Its moves are only one choice after another, and nothing is played out.
    const IS_OF_CHOICES: bool = false;

    fn start(setup: &Self::Setup) -> Self;

    fn apply(&self, step: &Self::Move) -> Result<Self, Refusal>;

    /// A setup and a few moves that lead to this very state, however long the real way was. Old history is folded
    /// into them.
    fn recap(&self) -> (Self::Setup, Vec<Self::Move>);

    /// Whether a move puts another design on the table, which the old one's name does not belong to.
    fn begins_anew(_step: &Self::Move) -> bool {
        false
    }

    /// The cards in play. Every test checks that a table on which these rules are played shows them all.
    fn cards(&self) -> Vec<Face> {
        Vec::new()
    }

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
    /// What leads from the setup to the first state of the reel.
    folded: Vec<R::Move>,
    moves: Vec<R::Move>,
    /// What each design is called, by the position at which it came onto the table.
    names: BTreeMap<usize, String>,
    reel: Reel<R>,
}

/// A run as a save holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct StoredRun<R: Rules> {
    setup: R::Setup,
    /// Moves that undo does not take back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    folded: Vec<R::Move>,
    /// Each inner list is what one undo takes back.
    moves: Vec<Vec<R::Move>>,
    /// How many of the moves, counted from the last, have been undone.
    #[serde(default)]
    undone: usize,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    names: BTreeMap<usize, String>,
}

impl<R: Rules> Timeline<R> {
    pub fn new(setup: R::Setup) -> Self {
        Self {
            reel: Self::reel_from(R::start(&setup)),
            setup,
            folded: Vec::new(),
            moves: Vec::new(),
            names: BTreeMap::new(),
        }
    }

    fn reel_from(first: R) -> Reel<R> {
        if R::IS_OF_CHOICES { Reel::of_choices(first) } else { Reel::new(first) }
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

    /// Where the design that is on the table at a position came onto it.
    fn arrival(&self, position: usize) -> usize {
        self.moves[..position].iter().rposition(R::begins_anew).map_or(0, |index| index + 1)
    }

    /// Where the design that is on the table now came onto it.
    pub fn beginning(&self) -> usize {
        self.arrival(self.reel.track().cursor())
    }

    /// What the design on the table is called. It keeps its name through edits, and through undo.
    pub fn name(&self) -> &str {
        self.names.get(&self.beginning()).map_or("", String::as_str)
    }

    pub fn set_name(&mut self, name: &str) {
        self.names.insert(self.beginning(), name.to_owned());
        self.names.retain(|_, name| !name.is_empty());
    }

    /// The names as they stand once the moves before a position are gone.
    fn names_from(&self, position: usize) -> BTreeMap<usize, String> {
        self.names
            .range(self.arrival(position)..)
            .map(|(at, name)| (at.saturating_sub(position), name.clone()))
            .collect()
    }

    /// Plays all of the moves as one step of undo, or none of them. Whatever had been undone is forgotten.
    pub fn play(&mut self, moves: Vec<R::Move>) -> Result<(), Refusal> {
        self.extend(moves)?;
        if self.moves.len() > MAX_MOVES {
            self.fold(self.moves.len() - MAX_MOVES / 2);
        }
        // So every test of every topic is a test of its recap too.
        debug_assert!(Self::replay(self.record_without_history()).is_ok_and(|again| again.state() == self.state()));
        Ok(())
    }

    /// Gives up the undoing of this many of the oldest moves.
    fn fold(&mut self, moves: usize) {
        self.names = self.names_from(moves);
        (self.setup, self.folded) = self.reel.forget(moves).recap();
        self.moves.drain(..moves);
    }

    fn extend(&mut self, moves: Vec<R::Move>) -> Result<(), Refusal> {
        let states = self.state().trace(&moves)?;
        if !moves.is_empty() {
            self.moves.truncate(self.reel.track().cursor());
            self.names.split_off(&(self.moves.len() + 1));
            let beats: Vec<Beat> = states.iter().zip(&moves).map(|(state, step)| state.beat(step)).collect();
            self.reel.record(states.into_iter().zip(beats));
            self.moves.extend(moves);
        }
        Ok(())
    }

    pub fn record(&self) -> StoredRun<R> {
        let track = self.reel.track();
        let moves = track.stops().windows(2).map(|stop| self.moves[stop[0]..stop[1]].to_vec()).collect();
        StoredRun {
            setup: self.setup.clone(),
            folded: self.folded.clone(),
            moves,
            undone: track.end() - track.cursor(),
            names: self.names.clone(),
        }
    }

    /// The state alone, with nothing to undo or redo.
    pub fn record_without_history(&self) -> StoredRun<R> {
        self.record_from(self.reel.track().cursor())
    }

    /// What has been done with the design on the table. Earlier designs and undone moves are left out.
    pub fn record_of_design(&self) -> StoredRun<R> {
        self.record_from(self.beginning())
    }

    /// From a position as far as the cursor. No other design may have come onto the table between the two.
    fn record_from(&self, start: usize) -> StoredRun<R> {
        let track = self.reel.track();
        let (setup, folded) = self.reel.at(start).recap();
        let between = track.stops().iter().copied().filter(|&stop| start < stop && stop < track.cursor());
        let mut stops: Vec<usize> = [start].into_iter().chain(between).chain([track.cursor()]).collect();
        stops.dedup();
        let moves = stops.windows(2).map(|stop| self.moves[stop[0]..stop[1]].to_vec()).collect();
        let name = self.names.get(&self.beginning()).map(|name| (0, name.clone()));
        StoredRun { setup, folded, moves, undone: 0, names: name.into_iter().collect() }
    }

    /// Plays a record through the rules, so that a save can hold nothing that the table would not allow.
    pub fn replay(record: StoredRun<R>) -> Result<Self, Refusal> {
        let total: usize = record.moves.iter().map(Vec::len).sum();
        Refusal::unless(
            record.folded.len() <= MAX_MOVES,
            format!("The save has more than the limit of {MAX_MOVES} folded moves."),
        )?;
        Refusal::unless(total <= MAX_MOVES, format!("The save has {total} moves, and the limit is {MAX_MOVES}."))?;
        let undone = record.undone;
        Refusal::unless(
            undone <= total,
            format!("The save says that {undone} moves are undone, but it has only {total}."),
        )?;
        let unfold = |state: R, step| {
            state
                .apply(step)
                .map_err(|why| Refusal::new(format!("The folded move {} is not allowed. {why}", save::one_line(step))))
        };
        let reel = Self::reel_from(record.folded.iter().try_fold(R::start(&record.setup), unfold)?);
        let mut timeline =
            Self { setup: record.setup, folded: record.folded, moves: Vec::new(), names: BTreeMap::new(), reel };
        for group in record.moves {
            if let Err(refusal) = timeline.extend(group.clone()) {
                let good = group.iter().take_while(|&step| timeline.extend(vec![step.clone()]).is_ok()).count();
                let (number, step) = (timeline.moves.len() + 1, save::one_line(&group[good]));
                return Err(Refusal::new(format!("Move {number}, {step}, is not allowed. {refusal}")));
            }
        }
        timeline.names = record.names;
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

        fn recap(&self) -> (i32, Vec<i32>) {
            (0, vec![self.0])
        }

        fn begins_anew(step: &i32) -> bool {
            *step == 0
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
    fn a_full_run_folds_its_oldest_moves_and_goes_on() {
        let mut timeline = Timeline::<Total>::new(7);
        (0..MAX_MOVES).for_each(|_| timeline.play(vec![1, 1, 1]).unwrap());
        let mut again = Timeline::<Total>::replay(timeline.record()).unwrap();
        assert_eq!(again.state(), &Total(7 + 3 * MAX_MOVES as i32));
        again.track_mut().undo();
        assert_eq!(again.state(), &Total(4 + 3 * MAX_MOVES as i32));
        assert!((MAX_MOVES / 2..=MAX_MOVES).contains(&again.track_mut().end()));
    }

    #[test]
    fn a_name_stays_with_its_design_through_edits_undo_and_folding() {
        let mut timeline = Timeline::<Total>::new(0);
        timeline.play(vec![1]).unwrap();
        timeline.set_name("first");
        timeline.play(vec![0, 5]).unwrap();
        assert_eq!(timeline.name(), "");
        timeline.set_name("second");
        timeline.track_mut().jump(0);
        assert_eq!(timeline.name(), "first");
        timeline.track_mut().jump(3);
        (0..MAX_MOVES).for_each(|_| timeline.play(vec![1]).unwrap());
        for record in [timeline.record(), timeline.record_without_history()] {
            assert_eq!(Timeline::<Total>::replay(record).unwrap().name(), "second");
        }
    }

    #[test]
    fn a_shortened_record_holds_no_earlier_design_and_nothing_that_was_undone() {
        let mut timeline = Timeline::<Total>::new(0);
        for group in [vec![1], vec![0, 2], vec![3, 4], vec![5]] {
            timeline.play(group).unwrap();
        }
        timeline.track_mut().jump(4);
        let parts = |record: StoredRun<Total>| (record.folded, record.moves, record.undone);
        assert_eq!(parts(timeline.record_of_design()), (vec![1], vec![vec![2], vec![3]], 0));
        assert_eq!(parts(timeline.record_without_history()), (vec![6], vec![], 0));
    }

    #[test]
    fn replay_names_the_move_at_fault_and_keeps_to_the_limit() {
        let fault = |moves, undone| {
            Timeline::<Total>::replay(StoredRun { setup: 0, folded: Vec::new(), moves, undone, names: BTreeMap::new() })
                .err()
                .unwrap()
                .to_string()
        };
        assert_eq!(fault(vec![vec![1], vec![1, -7, 1]], 0), "Move 3, -7, is not allowed. Too low.");
        assert!(fault(vec![vec![1]], 2).contains("only 1"));
        assert!(fault(vec![vec![1; MAX_MOVES + 1]], 0).contains("limit"));
    }
}
