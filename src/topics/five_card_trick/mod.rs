//! Fitch Cheney's five-card trick, in every role.

mod exercises;
mod handout;
mod model;
mod scenes;
mod view;

pub use view::census::CensusJob;

use model::{Choosing, Stage};

use crate::cards::Card;
use crate::course::exercise::five_cards::{Skill, faces};
use crate::course::pages::{Exercises, FinalCheck, Summary};
use crate::figures::roles::format_2::{self, AssistantRun, MagicianRun};
use crate::math::five_card::{Convention, Hand};
use crate::page::prelude::*;

pub const ENTRY: TopicEntry = TopicEntry {
    id: "five-card-trick",
    chapter: Chapter::CODES,
    title: "The five-card trick",
    blurb: "Choose any five cards. The magician sees only four of them, and names the fifth card.",
    picture: view::picture,
    manual: include_str!("../../../assets/manual/five-card-trick.md"),
    unit: Some(&exercises::UNIT),
    keys: &[("T", "Type the cards")],
    examples: &[(
        "The five-card trick with a changed convention",
        include_str!("../../../saves/five-card-trick-custom.ron"),
    )],
    handout: |design, _| design.convention().map(|convention| Ok(handout::of(convention, Hand::example()))),
    ..TopicEntry::of::<FiveCardTrick>()
};

/// The runs hold only cards. What they mean is worked out afresh from the one convention in force.
#[derive(SmartDefault)]
struct FiveCardTrick {
    section: Section,
    conventions: view::conventions::Conventions,
    audience: view::audience::Audience,
    why: view::story::HandStory<false>,
    partner: view::partner::Partner,
    on_stage: view::story::HandStory<true>,
    #[default(Exercises::varied(exercises::UNIT.kinds, view::vary))]
    exercises: Exercises<Convention>,
    #[default(Summary::of(&exercises::UNIT))]
    summary: Summary,
    #[default(FinalCheck::of(&exercises::UNIT))]
    final_check: FinalCheck,
    former_assistant: Retired<AssistantRun<Hand, Card>>,
    former_magician: Retired<MagicianRun<Hand, Card>>,
}

sections! { FiveCardTrick:
    Play: BeTheAudience "Try it" => audience { "be_the_audience": chooser.desk }
    Lesson: WhyItWorks "Why it works" => why { "why_step": tour }
    Explore: Convention "Convention" => conventions { "convention": desk }
    Exercises: Exercises "Exercises" => exercises { "exercise": round }
    Lesson: Summary "Summary" => summary { "summary": proof }
    Exercises: FinalCheck "Final check" => final_check {}
    Perform: OnStage "Perform it" => on_stage { "stage_step": tour }
    Perform: Partner "With a real deck" => partner { "partner": chooser.desk }
    ; unseen { "other_exercises": exercises.waiting }
    ; retired { "be_the_assistant": former_assistant, "be_the_magician": former_magician }
}

impl FiveCardTrick {
    fn convention(&self) -> Convention {
        self.conventions.desk.state().0
    }
}

impl Topic for FiveCardTrick {
    fn restored(&mut self, _format: u32) -> Result<(), Refusal> {
        let held = |hand: &Hand| faces(&hand.cards());
        if let Some(run) = self.former_assistant.0.take() {
            self.exercises.waiting.push(format_2::assistant(Skill::Assistant.id(), &run, held, Face::Playing));
        }
        if let Some(run) = self.former_magician.0.take() {
            self.exercises.waiting.push(format_2::magician(Skill::Magician.id(), &run, held, Face::Playing));
        }
        Ok(())
    }

    fn follow(&mut self) {
        let (convention, chosen) = (self.convention(), self.audience.chooser.desk.state());
        let about = (chosen.hand().unwrap_or_else(Hand::example), convention, chosen.performance);
        (self.audience.chooser.convention, self.partner.chooser.convention) = (convention, convention);
        self.exercises.setting = convention;
        self.why.follow(about);
        self.on_stage.follow(about);
    }

    fn design(&self) -> Option<NamedDesign> {
        Some(NamedDesign::new("", AnyDesign::Convention(self.convention())))
    }

    /// The convention in force, and for the two stories the hand that they are told of.
    fn excerpt(&self, _: History) -> Excerpt {
        let convention = Excerpt::of("convention", Desk::holding(self.conventions.desk.state(), ""));
        match self.section {
            Section::Exercises if self.exercises.is_varied() => convention,
            Section::Convention | Section::Exercises | Section::Summary | Section::FinalCheck => Excerpt::default(),
            Section::WhyItWorks | Section::OnStage => {
                let chosen = self.audience.chooser.desk.state();
                let cards = if chosen.hand().is_some() { chosen.cards.clone() } else { Vec::new() };
                let hand = Choosing { cards, stage: Stage::Choosing, ..*chosen };
                convention.and("be_the_audience", Desk::holding(&hand, ""))
            }
            _ => convention,
        }
    }

    fn cue(&mut self, scene: &str, answers: &Answers) -> Option<Cued> {
        scenes::cue(self, scene, answers)
    }

    fn hear(&self, answers: &mut Answers) {
        scenes::hear(self, answers);
    }

    fn offer_text(&mut self, text: String) {
        if self.section == Section::Exercises && self.exercises.offer_text(&text) {
            return;
        }
        let is_row = crate::cards::read(&text).is_ok_and(|reading| reading.cards.len() == 4);
        match self.section {
            Section::BeTheAudience => self.audience.chooser.typing.open_with(text),
            section if section == Section::Partner || is_row => {
                self.section = Section::Partner;
                self.partner.chooser.typing.open_with(text);
            }
            _ => {
                self.section = Section::BeTheAudience;
                self.audience.chooser.typing.open_with(text);
            }
        }
    }
}
