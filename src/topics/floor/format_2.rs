//! Formats 1 and 2 kept a run for Be the robot. Its last hiding place and its score become a round of exercises.

use super::exercises::{FIND_THE_ROBOT, number};
use super::model::Move;
use super::view::lost::answer_at;
use crate::course::{Attempt, ExerciseRound, Score};
use crate::math::floor::{Floor, Tile};
use crate::timeline::FormerRun;

pub type RobotRun = FormerRun<Floor, Move>;

pub fn round(run: &RobotRun) -> Option<ExerciseRound> {
    let tile = |row: usize, column: usize| Some(Tile { row: row.checked_sub(1)?, column: column.checked_sub(1)? });
    let mut robot = Tile { row: 0, column: 0 };
    let mut hidden = None;
    let mut is_answered = false;
    let mut score = Score::default();
    for step in run.moves() {
        match *step {
            Move::Drive(row, column) => robot = tile(row, column)?,
            Move::Hide(row, column) => (hidden, is_answered) = (tile(row, column), false),
            Move::Answer => {
                is_answered = true;
                score.count(hidden?.wrapped() == robot.wrapped());
            }
            Move::Score(right, tried) => score = Score { right, tried },
            Move::Fit(_) | Move::Flip(..) | Move::Lay(_) | Move::Lesson(_) => {}
        }
    }
    let attempt = Attempt::of(answer_at(robot), is_answered);
    Some(ExerciseRound { given: number(hidden?).to_string(), score, attempt, ..ExerciseRound::first(FIND_THE_ROBOT) })
}
