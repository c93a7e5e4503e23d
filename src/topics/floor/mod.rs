//! The robot's floor: a universal cycle in two dimensions.

mod model;
mod view;

use serde::{Deserialize, Serialize};

use super::cue::{Called, Cued};
use super::sections::sections;
use super::{Entry, Page, Topic};
use crate::Refusal;
use crate::math::floor::Floor;
use crate::timeline::{Record, Timeline, save};
use model::{Move, Step, World};
use view::{Drive, Edit, Lost};

pub const ENTRY: Entry = Entry {
    id: "floor",
    title: "The robot's floor",
    blurb: "A robot sees four tiles, and knows where it stands. Drive it, fool it, and lay a new floor.",
    picture: view::picture,
    keys: &[("Arrows", "Drive the robot, once it has the focus")],
    examples: &[("A floor with one tile wrong", include_str!("../../../saves/floor-one-tile-wrong.ron"))],
    start: || Box::new(RobotFloor::restore(Work::default()).expect("a fresh start has no moves to refuse")),
    load: |text| Ok(Box::new(RobotFloor::restore(save::read(text)?)?)),
};

sections! {
    Drive = "Drive",
    BeTheRobot = "Be the robot",
    EditTheFloor = "Edit the floor",
}

/// What a save holds. A section that is left out starts afresh.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Work {
    section: Section,
    drive: Record<World>,
    be_the_robot: Record<World>,
    edit_the_floor: Record<World>,
}

impl Default for Work {
    fn default() -> Self {
        let fresh = || Timeline::new(Floor::ARTICLE).record();
        Self { section: Section::Drive, drive: fresh(), be_the_robot: fresh(), edit_the_floor: fresh() }
    }
}

struct RobotFloor {
    section: Section,
    drive: Drive,
    lost: Lost,
    edit: Edit,
}

impl RobotFloor {
    fn restore(work: Work) -> Result<Self, Refusal> {
        Ok(Self {
            section: work.section,
            drive: Drive::new(Timeline::replay(work.drive).map_err(Refusal::within("drive"))?),
            lost: Lost::new(Timeline::replay(work.be_the_robot).map_err(Refusal::within("be_the_robot"))?),
            edit: Edit::new(Timeline::replay(work.edit_the_floor).map_err(Refusal::within("edit_the_floor"))?),
        })
    }
}

impl Topic for RobotFloor {
    fn sections(&self) -> &'static [&'static str] {
        Section::TITLES
    }

    fn section(&self) -> usize {
        self.section as usize
    }

    fn go_to(&mut self, section: usize) {
        self.section = Section::ALL[section];
    }

    fn page(&mut self) -> &mut dyn Page {
        if let Some(floor) = self.edit.to_drive.take() {
            self.drive.desk.play(vec![Move::Lay(floor)]);
            self.section = Section::Drive;
        }
        match self.section {
            Section::Drive => &mut self.drive,
            Section::BeTheRobot => &mut self.lost,
            Section::EditTheFloor => &mut self.edit,
        }
    }

    fn save(&self) -> String {
        let work = Work {
            section: self.section,
            drive: self.drive.desk.timeline.record(),
            be_the_robot: self.lost.desk.timeline.record(),
            edit_the_floor: self.edit.desk.timeline.record(),
        };
        save::write(ENTRY.id, &work)
    }

    fn cue(&mut self, scene: &str, _: &Called) -> Option<Cued> {
        let step = Step::ALL.into_iter().find(|step| format!("{step:?}").eq_ignore_ascii_case(scene))?;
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
