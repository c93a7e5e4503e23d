//! The bridge between Gilbreath orders and the quadratic map, with the cards and the Mandelbrot set side by side.

mod exercises;
mod format_2;
mod jobs;
mod model;
mod scenes;
mod view;

pub use jobs::{CentresJob, CycleCountJob};
pub use view::set::SetPictureJob;

use crate::course::ExerciseRound;
use crate::course::pages::{Exercises, FinalCheck, Summary};
use crate::page::prelude::*;

pub const ENTRY: TopicEntry = TopicEntry {
    id: "quadratic-map",
    chapter: Chapter::RIFFLES,
    title: "The Mandelbrot bridge",
    blurb: "Squaring numbers can shuffle cards. See why, and find a shuffle in the Mandelbrot set.",
    picture: view::picture,
    manual: include_str!("../../../assets/manual/quadratic-map.md"),
    unit: Some(&exercises::UNIT),
    keys: &[
        ("Left, Right", "On the slider for c in the lesson: change c"),
        ("Left, Right", "On the button marked c: go to the next marked centre. With Shift, change c a little"),
        ("Left, Right", "On the fold: go back or forward by one stage"),
        ("Arrows", "On the point z: move the point"),
        ("T", "In Cards and map: type an order"),
        ("D, L or R", "When you riffle the cards yourself: deal one card, or take the left or the right card"),
        ("H", "In the exercise Find every centre: show a hint"),
        ("Arrows, + and −", "On the Mandelbrot set: move the view and zoom. Enter chooses the point in the middle"),
    ],
    examples: &[(
        "A tiny copy of the Mandelbrot set, from 52 cards",
        include_str!("../../../saves/quadratic-map-deepest.ron"),
    )],
    ..TopicEntry::of::<QuadraticMap>()
};

/// The first three sections share one page and one run, because they share one selection.
#[derive(SmartDefault)]
struct QuadraticMap {
    section: Section,
    explorer: view::Explorer,
    #[default(Exercises::varied(exercises::UNIT.kinds, view::finding::vary))]
    exercises: Exercises,
    #[default(Summary::of(&exercises::UNIT))]
    summary: Summary,
    #[default(FinalCheck::of(&exercises::UNIT))]
    final_check: FinalCheck,
}

sections! { QuadraticMap:
    Lesson: Lesson "Lesson" => explorer { "bridge": desk }
    Explore: CardsAndMap "Cards and map" => explorer { "bridge": desk, "digits": digits }
    Explore: AllCentres "All centres" => explorer { "bridge": desk }
    Exercises: Exercises "Exercises" => exercises { "exercise": round }
    Lesson: Summary "Summary" => summary { "summary": proof }
    Exercises: FinalCheck "Final check" => final_check {}
    ; unseen { "other_exercises": exercises.waiting }
}

impl Topic for QuadraticMap {
    fn restored(&mut self, format: u32) -> Result<(), Refusal> {
        // Old finds stay in the run's history, and are carried over only once.
        let bridge = self.explorer.desk.state();
        let is_finding = |round: &ExerciseRound| round.kind == exercises::FIND_EVERY_CENTRE;
        let has_round = is_finding(&self.exercises.round) || self.exercises.waiting.iter().any(is_finding);
        if !has_round && (format <= 2 || !bridge.found.is_empty()) {
            self.exercises.waiting.extend(format_2::round(bridge));
        }
        self.explorer.resume(self.section).map_err(Refusal::within("digits"))
    }

    fn enter(&mut self) {
        if !matches!(self.section, Section::Exercises | Section::Summary | Section::FinalCheck) {
            self.explorer.enter(self.section);
        }
    }

    fn follow(&mut self) {
        self.section = self.explorer.goes_to.take().unwrap_or(self.section);
        self.explorer.section = self.section;
        // Under the lesson's slider for c, a scrubber would look like a second one.
        self.explorer.desk.track().is_of_choices = self.section == Section::Lesson;
    }

    /// The shared run, less the lesson's step and any old finds. Its moves cannot be told apart so.
    fn excerpt(&self, history: History) -> Excerpt {
        if history != History::Folded
            || matches!(self.section, Section::Exercises | Section::Summary | Section::FinalCheck)
        {
            return Excerpt::default();
        }
        let mut bridge = self.explorer.desk.state().clone();
        bridge.found.clear();
        if self.section != Section::Lesson {
            bridge.lesson = None;
        }
        Excerpt::of("bridge", Desk::holding(&bridge, ""))
    }

    fn cue(&mut self, scene: &str, answers: &Answers) -> Option<Cued> {
        scenes::cue(&mut self.explorer, scene, answers)
    }

    fn offer_text(&mut self, text: String) {
        self.section = Section::CardsAndMap;
        self.explorer.typing.open_with(text);
    }
}
