//! Drive: drag the robot, and see what its patch tells it.

use super::panel;
use super::tiles::{Grid, is_narrow};
use crate::lesson::figures;
use crate::math::floor::{Facing, Floor, Sensor, Tile};
use crate::page::prelude::*;
use crate::topics::floor::model::{FloorStep, Move, SHOWN, World};

static LESSON: Lesson = Lesson::new(include_str!("../lessons/drive.md"));

#[derive(Default)]
pub struct Drive {
    pub desk: Desk<World>,
    /// Where the robot is while it is being dragged.
    held: Option<Tile>,
}

impl Drive {
    fn world(&self) -> World {
        World { robot: self.held.unwrap_or(self.desk.shown().robot), ..self.desk.shown().clone() }
    }
}

/// What the robot concludes, and whether it is right.
fn conclusion(world: &World) -> (Tone, String) {
    let (seen, here) = (world.seen(), world.robot.wrapped());
    match &world.beliefs()[..] {
        [] => (Tone::Bad, say!(robot_sees_which_is_nowhere, seen)),
        [only] if *only == here => (Tone::Good, say!(robot_sees_and_says, seen, only)),
        [only] => (Tone::Bad, say!(robot_sees_and_says_i_am, seen, only, here)),
        [first, second] => (Tone::Bad, say!(robot_sees_it, seen, first, second)),
        many => (Tone::Bad, say!(robot_sees_and_could, seen, many = many.len())),
    }
}

/// For the lesson's text, which speaks of the article's floor whatever floor is being driven on.
fn figures() -> Vec<(&'static str, String)> {
    let (floor, corner) = (Floor::ARTICLE, Tile { row: 0, column: 0 });
    let turned = floor.patch(corner, Sensor::Camera(Facing::West));
    let row = |row: usize| floor.patch(Tile { row, column: 0 }, Sensor::Strip);
    figures![
        upright = floor.patch(corner, Sensor::UPRIGHT),
        turned,
        believed = listed(floor.locate(turned, Sensor::UPRIGHT)),
        strips = floor.variety(Sensor::Strip),
        row_2 = row(1),
        row_3 = row(2)
    ]
}

/// The cameras, and how well the robot does with the one that it has.
fn camera_choice(ui: &mut Ui, world: &World) -> Option<Sensor> {
    widgets::caption(ui, "The camera faces");
    let facings = [(Facing::North, "North"), (Facing::West, "West"), (Facing::South, "South"), (Facing::East, "East")];
    let cameras = facings.map(|(facing, name)| (Sensor::Camera(facing), name));
    let chosen = widgets::choice(ui, &world.sensor, cameras.into_iter().chain([(Sensor::Strip, "Sees a strip of 4")]));
    let is_right = |&robot: &Tile| conclusion(&World { robot, ..world.clone() }).0 == Tone::Good;
    let (right, all) = (Tile::all().filter(is_right).count(), Tile::all().count());
    prose::note(ui, if right == all { Tone::Good } else { Tone::Bad }, &say!(like_this_robot, right, all));
    chosen
}

impl Stepped for Drive {
    fn steps(&self) -> &[crate::lesson::LessonStep] {
        LESSON.steps()
    }

    fn position(&self) -> usize {
        self.desk.state().step as usize
    }

    fn play(&mut self, position: usize) {
        self.desk.play(FloorStep::ALL[position].moves());
    }
}

impl Page for Drive {
    fn stepped(&mut self) -> Option<&mut dyn Stepped> {
        Some(self)
    }

    fn lesson(&mut self, ui: &mut Ui, _: &mut PageContext) {
        let (world, mut moves) = (self.world(), Vec::new());
        let chosen = outline::show(ui, LESSON.steps(), world.step as usize, true, &figures(), |ui| {
            // The other cameras wait for the step that brings the first of them.
            if world.step as usize >= FloorStep::Turned as usize || world.sensor != Sensor::UPRIGHT {
                moves.extend(camera_choice(ui, &world).map(Move::Fit));
            }
        });
        if let Some(position) = chosen {
            moves = FloorStep::ALL[position].moves();
        }
        if !moves.is_empty() {
            self.desk.play(moves);
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let room = self.desk.prompt(ui, cx, &conclusion(&self.world()).1);
        let (grid, beside) = Grid::within(room, SHOWN, if is_narrow(room) { 0.56 } else { Grid::USUAL_SHARE });
        grid.paint(ui, self.desk.shown());
        let (robot, is_down) = grid.steer(ui, self.desk.shown());
        let held = Some(robot).filter(|&robot| robot != self.desk.shown().robot);
        if is_down && held.is_some() {
            self.desk.play(vec![Move::drive(robot)]);
        }
        widgets::update(ui, &mut self.held, held);
        let world = self.world();
        let beliefs = world.beliefs();
        for &tile in beliefs.iter().filter(|&&tile| tile != world.robot) {
            let tone = if tile == world.robot.wrapped() { Tone::Good } else { Tone::Bad };
            grid.outline(ui, tile, &world, tone, if beliefs.len() > 1 { "Or here?" } else { "It says it is here" });
        }
        grid.robot(ui, &world);
        // The map of sixteen patches is too fine for a room.
        if cx.is_presented {
            let middle = beside.shrink2(vec2(24.0, beside.height() * 0.18));
            panel::camera(ui, middle, "The robot sees", world.seen(), world.sensor, 1.0);
            return;
        }
        let share = if is_narrow(room) { 0.44 } else { 0.33 };
        let rest = panel::camera(ui, beside, "The robot sees", world.seen(), world.sensor, share);
        panel::map(ui, rest, world.floor, world.sensor.believed(), &beliefs);
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let position = self.desk.state().step as usize;
        let onward = match FloorStep::ALL.get(position + 1) {
            Some(next) => {
                self.desk.button(ui, Button::primary("Next step"), next.moves());
                false
            }
            None => Button::primary(&cx.onward_label()).pressed(ui),
        };
        let moves = position.checked_sub(1).map(|it| FloorStep::ALL[it].moves()).unwrap_or_default();
        self.desk.button(ui, Button::new("Back"), moves);
        onward
    }
}
