//! A drill is a kind of exercise, asked again and again about the user's own circle or convention.

use serde::{Deserialize, Serialize};

use super::exercise::five_cards::Skill;
use super::exercise::{Exercise, circles};
use crate::math::circle::{BuiltIn, CircleDesign, Value};
use crate::math::five_card::{Awkward, Convention, Hand};

/// Answers are kept for each of these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Drill {
    Circle(CircleDesign),
    FiveCard(Skill),
}

/// What a question is about, and so what comes back after a miss.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum DrillItem {
    /// The place of the circle at which the deal starts, from 1.
    Deal(usize),
    Hand(Hand),
}

impl Drill {
    /// The id of its kind of exercise.
    pub fn kind(&self) -> &'static str {
        if let Self::FiveCard(skill) = self { skill.id() } else { circles::NAME_THE_CARDS.id }
    }

    /// The title of its kind of exercise, which is the kind's one name everywhere.
    pub fn title(&self) -> &'static str {
        if let Self::FiveCard(skill) = self { skill.title() } else { circles::NAME_THE_CARDS.page().title }
    }

    /// Its title, and what it is asked about.
    pub fn name(&self) -> String {
        let about = match self {
            Self::FiveCard(_) => "the five-card trick".to_owned(),
            Self::Circle(design) => circle_name(design),
        };
        format!("{}: {about}", self.title())
    }

    /// Every deal of a circle. For five cards, one new hand of each awkward kind, and as many again at random.
    pub fn fresh_items(&self, convention: Convention, rng: &mut impl rand::Rng) -> Vec<DrillItem> {
        match self {
            Self::Circle(design) => (1..=design.count()).map(DrillItem::Deal).collect(),
            Self::FiveCard(_) => Awkward::ALL
                .into_iter()
                .flat_map(|kind| [kind.deal(convention, rng), Hand::random(rng)])
                .map(DrillItem::Hand)
                .collect(),
        }
    }

    /// None for an item of another drill, which only an edited file can hold.
    pub fn ask(&self, item: DrillItem, convention: Convention, performance: usize) -> Option<Exercise> {
        match (self, item) {
            (Self::Circle(design), DrillItem::Deal(place)) => {
                (1..=design.count()).contains(&place).then(|| circles::name_the_cards(design, place - 1, false))
            }
            (Self::FiveCard(skill), DrillItem::Hand(hand)) => Some(skill.ask(hand, convention, performance, false)),
            _ => None,
        }
    }
}

fn circle_name(design: &CircleDesign) -> String {
    if let Some(built_in) = BuiltIn::ALL.into_iter().find(|built_in| built_in.design() == *design) {
        return built_in.name().to_owned();
    }
    let opening: Vec<String> = design.values().iter().take(4).map(Value::to_string).collect();
    format!("a circle of {} that begins {}", design.count(), opening.join(" "))
}
