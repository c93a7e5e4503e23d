//! A drill: one timed question after another, answered by mouse or by keyboard.

use serde::{Deserialize, Serialize};

use super::catalogue::Catalogue;
use crate::course::exercise::five_cards::Skill;
use crate::course::pages::{AnswerVerdict, Answering, AskedFor, review};
use crate::course::{Drill, DrillItem, TimedAnswer, timed};
use crate::figures::circles::{crib, no_crib};
use crate::figures::five_card::{code, reasoning};
use crate::math::{circle::CircleDesign, five_card::Awkward, five_card::Convention};
use crate::page::prelude::*;
use crate::topics::practice::model::schedule;

static LESSON: Lesson = Lesson::new(include_str!("../lessons/practice.md"));

/// Someone who takes longer has walked away.
const LONGEST_SECS: f64 = 300.0;

/// The trick that is drilled.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum DrillChoice {
    #[default]
    Circle,
    FiveCards,
}

impl DrillChoice {
    const ALL: [Self; 2] = [Self::Circle, Self::FiveCards];

    /// That of its passage in the lesson.
    fn id(self) -> &'static str {
        match self {
            Self::Circle => "circle",
            Self::FiveCards => "five-cards",
        }
    }

    fn title(self) -> &'static str {
        match self {
            Self::Circle => "A circle of cards",
            Self::FiveCards => "The five-card trick",
        }
    }
}

struct DrillRound {
    item: DrillItem,
    answering: Answering,
    performance: usize,
    asked_at: f64,
    answer: Option<TimedAnswer>,
}

#[derive(Default)]
pub struct Drills {
    pub choice: DrillChoice,
    pub circle: CircleDesign,
    pub mirrored: bool,
    pub skill: Skill,
    convention: Convention,
    /// The pass in which it was last on screen.
    last_seen: u64,
    round: Option<DrillRound>,
    catalogue: Catalogue,
}

impl Drills {
    /// Any question that is on the table is dropped.
    pub fn choose(&mut self, choice: DrillChoice) {
        self.choice = choice;
        self.round = None;
    }

    fn drill(&self) -> Drill {
        match self.choice {
            DrillChoice::Circle => Drill::Circle(self.circle.clone()),
            DrillChoice::FiveCards => Drill::FiveCard(self.skill),
        }
    }

    fn answers<'a>(&self, cx: &'a PageContext) -> &'a [TimedAnswer] {
        cx.learner.record.drills.of(&self.drill())
    }

    fn ask(&mut self, cx: &PageContext, now: f64) {
        let (drill, rng) = (self.drill(), &mut rand::rng());
        let performance = self.round.as_ref().map_or(1, |round| round.performance + 1);
        let item = schedule::next(self.answers(cx), &drill.fresh_items(self.convention, rng), rng);
        self.round = item.and_then(|item| {
            let answering = Answering::new(drill.ask(item, self.convention, performance)?, AskedFor::Drill);
            Some(DrillRound { item, answering, performance, asked_at: now, answer: None })
        });
    }

    /// Stops the clock, if the question has just been answered.
    fn notice(&mut self, ui: &Ui, cx: &mut PageContext) {
        let drill = self.drill();
        let Some(round) = &mut self.round else { return };
        let Some(showing) = round.answering.report_to(&mut cx.learner) else { return };
        let millis = ((ui.input(|input| input.time) - round.asked_at).min(LONGEST_SECS) * 1000.0) as u32;
        let answer = TimedAnswer::new(round.item, round.answering.verdict == Some(AnswerVerdict::Right), millis);
        cx.learner.record.drills.add(&drill, *round.answer.insert(answer));
        cx.learner.note(drill.kind(), None, showing);
    }

    fn circle_choices(&mut self, ui: &mut Ui) {
        let (circles, width) = (self.catalogue.circles.iter().cloned(), ui.available_width());
        widgets::caption(ui, "Circle");
        if let Some(circle) = widgets::menu(ui, "Circle", width, &self.circle, circles) {
            (self.circle, self.round) = (circle, None);
        }
        widgets::caption(ui, "Seen from");
        self.mirrored =
            widgets::choice(ui, &self.mirrored, [(false, "The spectators' side"), (true, "The magician's side")])
                .unwrap_or(self.mirrored);
    }

    fn circle_crib(&self, ui: &mut Ui, answers: &[TimedAnswer]) {
        let answered = self.round.as_ref().and_then(|round| round.answer);
        let missed = answered
            .filter(|answer| !answer.right)
            .and_then(|answer| if let DrillItem::Deal(place) = answer.item { Some(place - 1) } else { None });
        let strength = if missed.is_some() { 1.0 } else { schedule::crib_strength(answers) };
        if strength == 0.0 {
            return prose::note(ui, Tone::Quiet, say!(list_is_hidden));
        }
        ui.multiply_opacity(strength * strength);
        match self.round.as_ref().map(|round| round.item) {
            _ if self.circle.needs_no_crib() => no_crib::show(ui, &self.circle, missed),
            Some(DrillItem::Deal(place)) => {
                crib::show_in_view(ui, &self.circle, &palette(ui.ctx()).page, missed, place - 1)
            }
            _ => crib::show(ui, &self.circle, &palette(ui.ctx()).page, missed, usize::MAX),
        }
    }

    fn five_card_choices(&mut self, ui: &mut Ui) {
        for (skills, role) in Skill::ALL.chunks(3).zip(["What the magician does", "What the assistant does"]) {
            widgets::caption(ui, role);
            if let Some(skill) = widgets::choice(ui, &self.skill, skills.iter().map(|&skill| (skill, skill.title()))) {
                (self.skill, self.round) = (skill, None);
            }
        }
    }

    fn five_card_crib(&self, ui: &mut Ui, answers: &[TimedAnswer]) {
        reasoning::in_force(ui, self.convention, Some(self.round.as_ref().map_or(1, |round| round.performance)));
        let strength = schedule::crib_strength(answers);
        if strength > 0.0 && self.round.as_ref().is_none_or(|round| round.answer.is_none_or(|answer| answer.right)) {
            ui.multiply_opacity(strength * strength);
            let (_, rect) = ui.allocate_space(vec2(ui.available_width().min(160.0), 168.0));
            code::code_table(ui, rect, &palette(ui.ctx()).page, self.convention, None);
        }
        let Some(DrillRound {
            answer: Some(TimedAnswer { item: DrillItem::Hand(hand), right: false, .. }),
            ref answering,
            ..
        }) = self.round
        else {
            return;
        };
        let awkward =
            listed(Awkward::ALL.into_iter().filter(|kind| kind.is_in(hand, self.convention)).map(Awkward::in_words));
        prose::show(ui, &answering.exercise.solution());
        if !awkward.is_empty() {
            prose::note(ui, Tone::Quiet, &say!(hand_is_difficult, reasons = awkward));
        }
    }

    fn drill_choice(&mut self, ui: &mut Ui) {
        widgets::caption(ui, "Practise");
        if let Some(choice) = widgets::choice(ui, &self.choice, DrillChoice::ALL.map(|choice| (choice, choice.title())))
        {
            self.choose(choice);
        }
    }

    fn settings(&mut self, ui: &mut Ui) {
        match self.choice {
            DrillChoice::Circle => self.circle_choices(ui),
            DrillChoice::FiveCards => self.five_card_choices(ui),
        }
    }

    fn crib(&self, ui: &mut Ui, answers: &[TimedAnswer]) {
        ui.scope(|ui| match self.choice {
            DrillChoice::Circle => self.circle_crib(ui, answers),
            DrillChoice::FiveCards => self.five_card_crib(ui, answers),
        });
    }

    fn score(&self, ui: &mut Ui, answers: &[TimedAnswer]) {
        ui.heading(self.drill().title());
        if answers.is_empty() {
            return prose::show(ui, &LESSON.step(self.choice.id()).text(&[]));
        }
        let owed = schedule::owed(answers).len();
        let again = if owed > 0 { say!(will_ask_again, questions = counted(owed, "question")) } else { String::new() };
        prose::note(ui, Tone::Quiet, format!("{} {again}", timed::summary(answers)).trim_end());
    }
}

impl Page for Drills {
    fn track(&mut self) -> Option<&mut Track> {
        self.round.as_mut().map(|round| round.answering.track())
    }

    fn turn_to_kind(&mut self, kind: &str) {
        if let Some(choice) = DrillChoice::ALL.into_iter().find(|choice| choice.id() == kind) {
            self.choose(choice);
        }
    }

    fn lesson(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        // While the clock runs, the crib comes first.
        if self.round.is_some() {
            self.crib(ui, self.answers(cx));
            self.settings(ui);
            self.score(ui, self.answers(cx));
            self.drill_choice(ui);
        } else {
            self.drill_choice(ui);
            self.settings(ui);
            self.score(ui, self.answers(cx));
            self.crib(ui, self.answers(cx));
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        self.convention = self.catalogue.follow(cx).convention;
        // A question that the user went away from is dropped, since its clock has run on.
        let pass = ui.ctx().cumulative_pass_nr();
        self.round.take_if(|_| self.last_seen + 4 < pass);
        self.last_seen = pass;
        let Some(round) = &mut self.round else {
            let room = cx.prompt(ui, say!(press_start), Tone::Plain);
            widgets::announce(ui, ui.scope_id().with("waiting"), room, "A card, face down");
            return paint_still(ui.painter(), None, room.center(), room.size().min_elem() * 0.3, 0.0);
        };
        let exercise = &round.answering.exercise;
        let prompt = match round.answer {
            Some(TimedAnswer { right: true, millis, .. }) => {
                (say!(right_in, secs = format!("{:.1}", millis as f32 / 1000.0)), Tone::Good)
            }
            Some(_) => (say!(wrong_answer, answer = exercise.form.spell(&exercise.answer)), Tone::Bad),
            None => (exercise.words.say("brief"), Tone::Plain),
        };
        round.answering.view.is_mirrored = self.choice == DrillChoice::Circle && self.mirrored;
        round.answering.stage(ui, cx, Some(prompt));
        self.notice(ui, cx);
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let Some(round) = self.round.as_mut().filter(|round| round.answer.is_none()) else {
            if Button::primary(if self.round.is_some() { "Next question" } else { "Start" }).pressed(ui) {
                self.ask(cx, ui.input(|input| input.time));
            }
            if Button::new("See your progress").pressed(ui) {
                cx.request(review::way_to_the_drills());
            }
            return false;
        };
        round.answering.buttons(ui);
        self.notice(ui, cx);
        self.round.take_if(|_| Button::new("Stop").pressed(ui));
        false
    }
}
