//! Gold & Silver: name three cards from only which is highest and which is lowest.

mod book;
mod cases;
mod exercises;
mod final_check;
mod format_2;
mod handout;
mod model;
mod scenes;
mod view;
mod wording;

use model::act::MedalAct;

use crate::course::exercise::Level;
use crate::course::pages::{Exercises, FinalCheck, Summary};
use crate::page::prelude::*;

pub const ENTRY: TopicEntry = TopicEntry {
    id: "gold-and-silver",
    chapter: Chapter::WINDOWS,
    title: "Gold & Silver",
    blurb: "Deal three cards, and say only which is highest and which is lowest. The magician names all three.",
    picture: view::picture,
    manual: include_str!("../../../assets/manual/gold-and-silver.md"),
    unit: Some(&exercises::UNIT),
    keys: &[("C", "Cut at random"), ("D", "Deal one card")],
    examples: &[("Gold & Silver with a wrong medal", include_str!("../../../saves/gold-and-silver-wrong-award.ron"))],
    handout: |design, _| design.circle().map(|design| handout::of(&design)),
    ..TopicEntry::of::<GoldAndSilver>()
};

#[derive(SmartDefault)]
struct GoldAndSilver {
    section: Section,
    try_it: view::try_it::MedalTryIt,
    why: view::why::CircleExplanation,
    fix_it: view::fix_it::FixIt,
    perform: view::perform::CircleRehearsal,
    #[default(Exercises::varied(exercises::UNIT.kinds, view::magician::vary))]
    exercises: Exercises<view::magician::MagiciansKit>,
    #[default(Summary::of(&exercises::UNIT))]
    summary: Summary,
    #[default(FinalCheck::of(&exercises::UNIT))]
    final_check: FinalCheck,
    former_quiz: Retired<format_2::QuizRun>,
}

sections! { GoldAndSilver:
    Play: TryIt "Try it" => try_it { "try_it": desk }
    Lesson: WhyItWorks "Why it works" => why { "why_step": tour }
    Explore: FixTheCircle "Fix the circle" => fix_it { "fix_the_circle": desk }
    Exercises: Exercises "Exercises" => exercises { "exercise": round }
    Lesson: Summary "Summary" => summary { "summary": proof }
    Exercises: FinalCheck "Final check" => final_check {}
    Perform: PerformIt "Perform it" => perform { "perform_step": tour }
    ; unseen { "other_exercises": exercises.waiting }
    ; retired { "be_the_magician": former_quiz }
}

impl Topic for GoldAndSilver {
    fn restored(&mut self, _format: u32) -> Result<(), Refusal> {
        self.why.follow(self.try_it.design());
        self.perform.follow(self.try_it.named());
        self.fix_it.follow(self.try_it.design());
        let quiz = self.former_quiz.0.take().and_then(|run| format_2::round(&run, self.try_it.design()));
        self.exercises.waiting.extend(quiz);
        Ok(())
    }

    fn follow(&mut self) {
        if self.exercises.setting.in_play != *self.try_it.design() {
            self.exercises.setting.in_play = self.try_it.design().clone();
        }
    }

    /// Every section follows the circle that is on the table in Try it.
    fn enter(&mut self) {
        match self.section {
            Section::TryIt | Section::Exercises | Section::Summary | Section::FinalCheck => {}
            Section::WhyItWorks => self.why.follow(self.try_it.design()),
            Section::FixTheCircle => self.fix_it.follow(self.try_it.design()),
            Section::PerformIt => self.perform.follow(self.try_it.named()),
        }
    }

    fn cue(&mut self, scene: &str, answers: &Answers) -> Option<Cued> {
        scenes::cue(self, scene, answers)
    }

    fn hear(&self, answers: &mut Answers) {
        let act = self.try_it.desk.state();
        act.dealt.iter().chain(&act.packet).take(1).for_each(|top| answers.set("cut", top));
    }

    fn offer_text(&mut self, text: String) {
        self.section = Section::TryIt;
        self.try_it.typing.open_with(text, self.try_it.design().rule());
    }

    fn accept(&mut self, purpose: Purpose, given: &NamedDesign) -> bool {
        let Some(design) = given.design.circle().filter(|_| purpose == Purpose::Perform) else { return false };
        self.section = Section::TryIt;
        self.try_it.take_up(design, &given.name);
        [self.why.tour.track(), self.perform.tour.track()].into_iter().for_each(|track| track.jump(0));
        true
    }

    fn design(&self) -> Option<NamedDesign> {
        Some(self.try_it.named())
    }

    fn shown(&self) -> Shown {
        match self.section {
            Section::FixTheCircle => {
                Shown::Other(NamedDesign::new("", AnyDesign::Circle(self.fix_it.desk.state().design())))
            }
            _ => Shown::Own,
        }
    }

    /// The circle in play, without what has been cut or dealt from it.
    fn excerpt(&self, _: History) -> Excerpt {
        let is_of_the_circle = match self.section {
            Section::WhyItWorks | Section::PerformIt => true,
            Section::Exercises => self.exercises.is_varied() && self.exercises.round.level == Level::Easy,
            _ => false,
        };
        if !is_of_the_circle {
            return Excerpt::default();
        }
        Excerpt::of("try_it", Desk::holding(&MedalAct::start(self.try_it.design()), self.try_it.desk.timeline.name()))
    }
}
