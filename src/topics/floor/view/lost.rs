//! Find the robot: from one patch, say where you are, by driving there.

use super::panel;
use super::tiles::Grid;
use crate::course::exercise::Level;
use crate::course::pages::{Turn, Variation, Varied};
use crate::course::{AnswerSoFar, ExerciseRound};
use crate::math::floor::{Floor, SIDE, Tile};
use crate::page::prelude::*;
use crate::topics::floor::exercises::{self, FIND_THE_ROBOT};
use crate::topics::floor::model::{SHOWN, World};

static LESSON: Lesson = Lesson::new(include_str!("../lessons/challenges.md"));

struct LostRobot {
    floor: Floor,
    hidden: Tile,
}

/// The easy level has the lesson's floor. What is given is the number of one of its tiles.
pub fn vary(round: &ExerciseRound, (): &()) -> Varied<()> {
    if round.kind != FIND_THE_ROBOT {
        return None;
    }
    let mut dice = round.dice();
    let (floor, hidden) = match round.given.parse().ok().filter(|number| (1..=SIDE * SIDE).contains(number)) {
        Some(number) => (Floor::ARTICLE, exercises::tile(number)),
        None => {
            let shifted = exercises::working(&mut dice);
            let floor = if round.level == Level::Easy { Floor::ARTICLE } else { shifted };
            (floor, exercises::place(&mut dice, round.level))
        }
    };
    Some((exercises::find_robot(floor, hidden, |tile| tile.to_string()), Box::new(LostRobot { floor, hidden })))
}

/// Its layout says which copy of that place the robot stands on.
pub fn answer_at(robot: Tile) -> AnswerSoFar {
    AnswerSoFar { picks: vec![exercises::number(robot)], layout: vec![robot.row, robot.column] }
}

impl LostRobot {
    fn world(&self, answer: &AnswerSoFar) -> World {
        let world = World::start(&self.floor);
        let robot = match (&answer.layout[..], &answer.picks[..]) {
            (&[row, column], _) => Tile { row, column },
            (_, &[number]) => exercises::tile(number),
            _ => world.robot,
        };
        World { robot: world.nearest_stand(robot), ..world }
    }
}

impl Variation<()> for LostRobot {
    fn column(&mut self, ui: &mut Ui, turn: &mut Turn<()>) {
        turn.level_choice(ui);
        prose::show(ui, &LESSON.step("lost").text(&[]));
        turn.answering.remarks(ui);
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext, turn: &mut Turn<()>) {
        let (prompt, tone) = match turn.answering.is_right() {
            Some(true) => (say!(four_tiles_were_enough), Tone::Good),
            Some(false) => (say!(outline_shows_where_you_really), Tone::Bad),
            None => (say!(drag_robot_to_where_you_must_be_then_answer), Tone::Plain),
        };
        let room = turn.answering.prompt(ui, cx, Some((prompt.to_owned(), tone)));
        let world = self.world(turn.answering.answer());
        let (grid, beside) = Grid::within(room, SHOWN, Grid::USUAL_SHARE);
        grid.paint(ui, &world);
        if !turn.answering.is_over() {
            let (robot, is_down) = grid.steer(ui, &world);
            if is_down && robot != world.robot {
                turn.answering.lay(answer_at(robot));
            }
        }
        grid.robot(ui, &self.world(turn.answering.answer()));
        if turn.answering.is_right() == Some(false) {
            grid.outline(ui, self.hidden, &world, Tone::Good, "You were here");
        }
        let middle = beside.shrink2(vec2(0.0, beside.height() * 0.2));
        panel::camera(ui, middle, "You see", self.floor.patch(self.hidden, world.sensor), world.sensor, 1.0);
    }

    /// There is no field, since the arrows drive the robot.
    fn buttons(&mut self, ui: &mut Ui, turn: &mut Turn<()>) {
        let is_wrong = turn.answering.is_right().is_some();
        if Button::primary(if is_wrong { "Try again" } else { "I am here" }).pressed(ui) {
            turn.answering.lay(answer_at(self.world(turn.answering.answer()).robot));
            if !is_wrong {
                turn.answering.check();
            }
        }
        turn.answering.help_buttons(ui);
    }
}
