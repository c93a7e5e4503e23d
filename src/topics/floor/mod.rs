//! The robot's floor: a universal cycle in two dimensions.

mod exercises;
mod format_2;
mod model;
mod view;

use model::{FloorStep, Move};

use crate::course::pages::{Exercises, FinalCheck, Summary};
use crate::math::floor::Floor;
use crate::page::prelude::*;

pub const ENTRY: TopicEntry = TopicEntry {
    id: "floor",
    chapter: Chapter::WINDOWS,
    title: "The robot's floor",
    blurb: "A robot sees only four tiles of a floor, and knows where it is. Learn why, and make your own floor.",
    picture: view::picture,
    manual: include_str!("../../../assets/manual/floor.md"),
    unit: Some(&exercises::UNIT),
    keys: &[("Arrows", "Move the robot by one tile")],
    examples: &[("A floor with one tile wrong", include_str!("../../../saves/floor-one-tile-wrong.ron"))],
    ..TopicEntry::of::<RobotFloor>()
};

#[derive(SmartDefault)]
struct RobotFloor {
    section: Section,
    drive: view::drive::Drive,
    edit: view::edit::Edit,
    #[default(Exercises::varied(exercises::UNIT.kinds, view::lost::vary))]
    exercises: Exercises,
    #[default(Summary::of(&exercises::UNIT))]
    summary: Summary,
    #[default(FinalCheck::of(&exercises::UNIT))]
    final_check: FinalCheck,
    former_quiz: Retired<format_2::RobotRun>,
}

sections! { RobotFloor:
    Lesson: Drive "Drive the robot" => drive { "drive": desk }
    Explore: EditTheFloor "Edit the floor" => edit { "edit_the_floor": desk }
    Exercises: Exercises "Exercises" => exercises { "exercise": round }
    Lesson: Summary "Summary" => summary { "summary": proof }
    Exercises: FinalCheck "Final check" => final_check {}
    ; unseen { "other_exercises": exercises.waiting }
    ; retired { "be_the_robot": former_quiz }
}

impl Topic for RobotFloor {
    fn restored(&mut self, _format: u32) -> Result<(), Refusal> {
        self.exercises.waiting.extend(self.former_quiz.0.take().and_then(|run| format_2::round(&run)));
        Ok(())
    }

    fn follow(&mut self) {
        if let Some(floor) = self.edit.to_drive.take() {
            self.drive.desk.play(vec![Move::Lay(floor)]);
            self.section = Section::Drive;
        }
    }

    fn cue(&mut self, scene: &str, _: &Answers) -> Option<Cued> {
        let step = FloorStep::ALL.into_iter().find(|step| step.id().eq_ignore_ascii_case(scene))?;
        let mut setting = step.moves();
        let route = setting.split_off(setting.iter().position(|step| matches!(step, Move::Drive(..)))?);
        self.drive.desk.perform(setting, route);
        Some(Cued::default())
    }

    fn offer_text(&mut self, text: String) {
        self.section = Section::EditTheFloor;
        self.edit.desk.attempt(Floor::try_from(text).map(|floor| vec![Move::Lay(floor)]));
    }
}
