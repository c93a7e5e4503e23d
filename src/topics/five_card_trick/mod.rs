//! Fitch Cheney's five-card trick, in every role.

mod handout;
mod model;
mod scenes;
pub mod view;

use serde::{Deserialize, Serialize};

use super::cue::{Called, Cued};
use super::errand::Gift;
use super::roles::{Guessing, Laying};
use super::sections::sections;
use super::{Entry, Page, Topic};
use crate::Refusal;
use crate::math::five_card::{Convention, Hand};
use crate::print::Handout;
use crate::timeline::{Record, Timeline, save};
use model::{Agreement, Choosing, Given};
use view::{Assistant, Audience, Conventions, Magician, Partner, Story};

pub const ENTRY: Entry = Entry {
    id: "five-card-trick",
    title: "The five-card trick",
    blurb: "Choose any five cards. The magician is shown four of them, and names the fifth.",
    picture: view::picture,
    keys: &[("T", "Type the cards"), ("H", "Ask for a hint")],
    examples: &[(
        "Five cards, with a convention of one's own",
        include_str!("../../../saves/five-card-trick-custom.ron"),
    )],
    start: || Box::new(FiveCardTrick::restore(Work::default()).expect("a fresh start has no moves to refuse")),
    load: |text| Ok(Box::new(FiveCardTrick::restore(save::read(text)?)?)),
};

sections! {
    BeTheAudience = "Be the audience",
    WhyItWorks = "Why it works",
    BeTheAssistant = "Be the assistant",
    BeTheMagician = "Be the magician",
    Partner = "Partner",
    Convention = "Convention",
    OnStage = "On stage",
}

/// What a save holds. A section that is left out starts afresh.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Work {
    section: Section,
    convention: Record<Agreement>,
    be_the_audience: Record<Choosing>,
    why_step: String,
    be_the_assistant: Record<Laying<Hand>>,
    be_the_magician: Record<Guessing<Hand>>,
    partner: Record<Choosing>,
    stage_step: String,
}

impl Default for Work {
    fn default() -> Self {
        let hand = |text: &str| text.parse().expect("these are five cards");
        Self {
            section: Section::BeTheAudience,
            convention: Timeline::new(Convention::default()).record(),
            be_the_audience: Timeline::new(Given::Hand).record(),
            why_step: "puzzle".to_owned(),
            be_the_assistant: Timeline::new(hand("9D 4H JC 7H 2S")).record(),
            be_the_magician: Timeline::new(hand("5C QH 8C 3D 6S")).record(),
            partner: Timeline::new(Given::Hand).record(),
            stage_step: "script".to_owned(),
        }
    }
}

/// The runs hold only cards. What they mean is worked out afresh from the one convention in force.
struct FiveCardTrick {
    section: Section,
    conventions: Conventions,
    audience: Audience,
    why: Story,
    assistant: Assistant,
    magician: Magician,
    partner: Partner,
    on_stage: Story,
}

impl FiveCardTrick {
    fn restore(work: Work) -> Result<Self, Refusal> {
        let mut topic = Self {
            section: work.section,
            conventions: Conventions::new(Timeline::replay(work.convention).map_err(Refusal::within("convention"))?),
            audience: Audience::new(
                Timeline::replay(work.be_the_audience).map_err(Refusal::within("be_the_audience"))?,
            ),
            why: Story::why(),
            assistant: Assistant::new(
                Timeline::replay(work.be_the_assistant).map_err(Refusal::within("be_the_assistant"))?,
            ),
            magician: Magician::new(
                Timeline::replay(work.be_the_magician).map_err(Refusal::within("be_the_magician"))?,
            ),
            partner: Partner::new(Timeline::replay(work.partner).map_err(Refusal::within("partner"))?),
            on_stage: Story::on_stage(),
        };
        topic.why.tour.rest_at(&work.why_step).map_err(Refusal::within("why_step"))?;
        topic.on_stage.tour.rest_at(&work.stage_step).map_err(Refusal::within("stage_step"))?;
        Ok(topic)
    }

    fn convention(&self) -> Convention {
        self.conventions.desk.state().0
    }
}

impl Topic for FiveCardTrick {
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
        let (convention, chosen) = (self.convention(), self.audience.chooser.desk.state());
        let about = (chosen.hand().unwrap_or_else(Hand::example), convention, chosen.performance);
        (self.audience.chooser.convention, self.partner.chooser.convention) = (convention, convention);
        (self.assistant.convention, self.magician.convention) = (convention, convention);
        match self.section {
            Section::BeTheAudience => &mut self.audience,
            Section::WhyItWorks => self.why.follow(about),
            Section::BeTheAssistant => &mut self.assistant,
            Section::BeTheMagician => &mut self.magician,
            Section::Partner => &mut self.partner,
            Section::Convention => &mut self.conventions,
            Section::OnStage => self.on_stage.follow(about),
        }
    }

    fn save(&self) -> String {
        let work = Work {
            section: self.section,
            convention: self.conventions.desk.timeline.record(),
            be_the_audience: self.audience.chooser.desk.timeline.record(),
            why_step: self.why.tour.step().id.to_owned(),
            be_the_assistant: self.assistant.desk.timeline.record(),
            be_the_magician: self.magician.desk.timeline.record(),
            partner: self.partner.chooser.desk.timeline.record(),
            stage_step: self.on_stage.tour.step().id.to_owned(),
        };
        save::write(ENTRY.id, &work)
    }

    fn design(&self) -> Option<Gift> {
        Some(Gift::Convention(self.convention()))
    }

    fn handout(&self) -> Option<Result<Handout, Refusal>> {
        Some(Ok(handout::of(self.convention(), Hand::example())))
    }

    fn cue(&mut self, scene: &str, called: &Called) -> Option<Cued> {
        scenes::cue(self, scene, called)
    }

    fn hear(&self, called: &mut Called) {
        scenes::hear(self, called);
    }

    fn offer_text(&mut self, text: String) {
        let is_row = crate::cards::read(&text).is_ok_and(|reading| reading.cards.len() == 4);
        match self.section {
            Section::BeTheAssistant => self.assistant.typing.open_with(text),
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
