//! Gilbreath orders: which orders one deal-off and one riffle can make, how many, and why that keeps patterns.

mod exercises;
mod format_2;
mod model;
mod scenes;
mod view;

use crate::course::pages::{Exercises, FinalCheck, Summary};
use crate::page::prelude::*;

pub const ENTRY: TopicEntry = TopicEntry {
    id: "gilbreath-orders",
    chapter: Chapter::RIFFLES,
    title: "Gilbreath orders",
    blurb: "A riffle seems to mix the cards well. Number the cards, and see how few orders it can make.",
    picture: view::picture,
    manual: include_str!("../../../assets/manual/gilbreath-orders.md"),
    unit: Some(&exercises::UNIT),
    keys: &[("D", "Deal one card"), ("L or R", "Take the left or the right card")],
    examples: &[("An order with a hole in it", include_str!("../../../saves/gilbreath-orders-hole.ron"))],
    ..TopicEntry::of::<GilbreathOrders>()
};

#[derive(SmartDefault)]
struct GilbreathOrders {
    section: Section,
    riffle: view::riffle::Riffle,
    any_order: view::any_order::AnyOrder,
    count: view::count::CountPage,
    principle: view::principle::Principle,
    #[default(Exercises::varied(exercises::UNIT.kinds, view::challenge::vary))]
    exercises: Exercises,
    #[default(Summary::of(&exercises::UNIT))]
    summary: Summary,
    #[default(FinalCheck::of(&exercises::UNIT))]
    final_check: FinalCheck,
    former_challenge: Retired<format_2::ChallengeRun>,
}

sections! { GilbreathOrders:
    Play: Riffle "Riffle" => riffle { "riffle": play.desk }
    Lesson: AnyOrder "Any order" => any_order { "any_order": desk, "any_order_step": step }
    Lesson: TheCount "The count" => count { "the_count": desk }
    Lesson: ThePrinciple "The principle" => principle { "the_principle": play.desk }
    Exercises: Exercises "Exercises" => exercises { "exercise": round }
    Lesson: Summary "Summary" => summary { "summary": proof }
    Exercises: FinalCheck "Final check" => final_check {}
    ; unseen { "other_exercises": exercises.waiting }
    ; retired { "challenge": former_challenge }
}

impl Topic for GilbreathOrders {
    fn restored(&mut self, _format: u32) -> Result<(), Refusal> {
        Refusal::unless(self.any_order.step < self.any_order.steps().len(), "The lesson has no such step.")
            .map_err(Refusal::within("any_order_step"))?;
        if let Some(run) = self.former_challenge.0.take() {
            self.exercises.waiting.push(format_2::round(&run).map_err(Refusal::within("challenge"))?);
        }
        Ok(())
    }

    fn cue(&mut self, scene: &str, _: &Answers) -> Option<Cued> {
        scenes::cue(self, scene)
    }

    fn offer_text(&mut self, text: String) {
        self.section = Section::AnyOrder;
        self.any_order.typing.open_with(text);
    }
}
