//! DNA: from the windows of a sequence, find the sequence, and learn whether it is the only one.

mod exercises;
mod model;
mod view;

use crate::course::ExerciseRound;
use crate::course::pages::{Exercises, FinalCheck, Summary};
use crate::page::prelude::*;

pub const ENTRY: TopicEntry = TopicEntry {
    id: "dna",
    chapter: Chapter::WINDOWS,
    title: "Reading DNA",
    blurb: "You have only short pieces of a long sequence of letters. Can you find the whole sequence?",
    picture: view::picture,
    manual: include_str!("../../../assets/manual/dna.md"),
    unit: Some(&exercises::UNIT),
    keys: &[(
        "A, C, G or T",
        "Type the sequence: first the letters of a node, and then the letter that each read adds",
    )],
    examples: &[("A sequence with a repeat in it", include_str!("../../../saves/dna-repeat.ron"))],
    ..TopicEntry::of::<Dna>()
};

#[derive(SmartDefault)]
struct Dna {
    section: Section,
    story: view::story::ReadsStory,
    walk_it: view::walk_it::WalkIt,
    #[default(Exercises::of(exercises::UNIT.kinds))]
    exercises: Exercises,
    #[default(Summary::of(&exercises::UNIT))]
    summary: Summary,
    #[default(FinalCheck::of(&exercises::UNIT))]
    final_check: FinalCheck,
    challenge: Retired<ExerciseRound>,
}

sections! { Dna:
    Lesson: Lesson "Lesson" => story { "lesson_step": tour }
    Explore: WalkIt "Follow the arrows" => walk_it { "walk_it": desk }
    Exercises: Exercises "Exercises" => exercises { "exercise": round }
    Lesson: Summary "Summary" => summary { "summary": proof }
    Exercises: FinalCheck "Final check" => final_check {}
    ; unseen { "other_exercises": exercises.waiting }
    ; retired { "challenge": challenge }
}

impl Topic for Dna {
    fn restored(&mut self, _format: u32) -> Result<(), Refusal> {
        let challenge = self.challenge.0.take().map(|round| ExerciseRound { kind: "make-twins".to_owned(), ..round });
        self.exercises.waiting.extend(challenge);
        Ok(())
    }

    fn cue(&mut self, scene: &str, _: &Answers) -> Option<Cued> {
        self.story.tour.cue(scene).map(|()| Cued::with(&self.story.figures))
    }

    fn offer_text(&mut self, text: String) {
        self.section = Section::WalkIt;
        self.walk_it.offered = Some(text);
    }
}
