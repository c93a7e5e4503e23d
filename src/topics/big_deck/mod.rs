//! The big deck: how far the five-card trick can be pushed, and a method that gets there.

mod exercises;
mod model;
mod scenes;
mod view;

use view::roles;

use crate::course::pages::{Exercises, FinalCheck, Summary};
use crate::figures::roles::format_2::{self, AssistantRun, MagicianRun};
use crate::math::big_deck::Deal;
use crate::page::prelude::*;

pub const ENTRY: TopicEntry = TopicEntry {
    id: "big-deck",
    chapter: Chapter::CODES,
    title: "The big deck",
    blurb: "The trick can work with many more than 52 cards. Find the largest deck, and learn a method for it.",
    picture: view::picture,
    manual: include_str!("../../../assets/manual/big-deck.md"),
    unit: Some(&exercises::UNIT),
    keys: &[
        ("T", "Type a hand"),
        ("Left, Right", "In the picture of every hand of three: choose the previous or the next hand"),
    ],
    examples: &[("A hand of six cards from the big deck", include_str!("../../../saves/big-deck-six.ron"))],
    ..TopicEntry::of::<BigDeck>()
};

#[derive(SmartDefault)]
struct BigDeck {
    section: Section,
    bound: view::bound::Bound,
    method: view::method::Method,
    matching: view::matching::Matching,
    #[default(Exercises::varied(exercises::UNIT.kinds, roles::vary))]
    exercises: Exercises<view::Numbering>,
    #[default(Summary::of(&exercises::UNIT))]
    summary: Summary,
    #[default(FinalCheck::of(&exercises::UNIT))]
    final_check: FinalCheck,
    former_assistant: Retired<AssistantRun<Deal, u16>>,
    former_magician: Retired<MagicianRun<Deal, u16>>,
}

sections! { BigDeck:
    Lesson: HowBig "How big?" => bound { "how_big": desk }
    Lesson: TheMethod "The method" => method { "method_step": tour, "method_hand": deal, "first_card": first }
    Explore: ThreeFromEight "Every hand of three" => matching { "three_from_eight": desk }
    Exercises: Exercises "Exercises" => exercises { "exercise": round }
    Lesson: Summary "Summary" => summary { "summary": proof }
    Exercises: FinalCheck "Final check" => final_check {}
    ; unseen { "other_exercises": exercises.waiting }
    ; retired { "be_the_assistant": former_assistant, "be_the_magician": former_magician }
}

impl Topic for BigDeck {
    fn restored(&mut self, _format: u32) -> Result<(), Refusal> {
        let assistant = self.former_assistant.0.take();
        let magician = self.former_magician.0.take();
        let assistant = assistant.map(|run| format_2::assistant(roles::ASSISTANT, &run, roles::faces, Face::Number));
        let magician = magician.map(|run| format_2::magician(roles::MAGICIAN, &run, roles::faces, Face::Number));
        for mut round in assistant.into_iter().chain(magician) {
            // Those runs counted from 0, and an answer has the numbers that the cards show.
            for pick in &mut round.attempt.answer.picks {
                *pick += self.method.first.get();
            }
            self.exercises.waiting.push(round);
        }
        Ok(())
    }

    /// The runs always count from 0. The number on the first card, which any section can change, is only how they show.
    fn follow(&mut self) {
        let own = [&mut self.exercises.setting, &mut self.matching.first];
        self.method.first = own.iter().find_map(|first| first.wanted).unwrap_or(self.method.first);
        own.into_iter().for_each(|first| *first = view::Numbering { now: self.method.first, wanted: None });
    }

    fn excerpt(&self, _: History) -> Excerpt {
        match self.section {
            Section::Exercises if !self.exercises.is_varied() => Excerpt::default(),
            Section::Exercises | Section::ThreeFromEight => Excerpt::of("first_card", self.method.first),
            _ => Excerpt::default(),
        }
    }

    fn cue(&mut self, scene: &str, _: &Answers) -> Option<Cued> {
        scenes::cue(self, scene)
    }

    fn offer_text(&mut self, text: String) {
        if self.section == Section::Exercises && self.exercises.offer_text(&text) {
            return;
        }
        self.section = Section::TheMethod;
        self.method.typing.open_with(text);
    }
}
