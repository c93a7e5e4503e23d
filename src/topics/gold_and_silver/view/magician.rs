//! Be the magician: from the medals, call the cards. At the easy level, the circle is the one that is in play.

use crate::course::ExerciseRound;
use crate::course::exercise::circles::{self, NAME_THE_CARDS};
use crate::course::exercise::prelude::{Level, RngExt};
use crate::course::pages::{Turn, Variation, Varied};
use crate::figures::circles::{crib, no_crib};
use crate::math::circle::CircleDesign;
use crate::page::prelude::*;

/// What the magician may look at.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Aid {
    Table,
    #[default]
    Circle,
    Nothing,
}

#[derive(Clone, Default, PartialEq)]
pub struct MagiciansKit {
    pub in_play: CircleDesign,
    aid: Aid,
}

struct MedalMagician {
    design: CircleDesign,
    /// Where the deal began, from 0.
    start: usize,
}

/// What is given is the place where the deal began, from 1.
pub fn vary(round: &ExerciseRound, kit: &MagiciansKit) -> Varied<MagiciansKit> {
    if round.kind != NAME_THE_CARDS.id {
        return None;
    }
    let mut dice = round.dice();
    let design =
        if round.level == Level::Easy { kit.in_play.clone() } else { circles::to_name(&mut dice, round.level) };
    let given = round.given.parse().ok().filter(|place| (1..=design.count()).contains(place));
    let start = given.map_or_else(|| dice.random_range(0..design.count()), |place| place - 1);
    let exercise = circles::name_the_cards(&design, start, kit.aid == Aid::Circle);
    Some((exercise, Box::new(MedalMagician { design, start })))
}

impl Variation<MagiciansKit> for MedalMagician {
    fn column(&mut self, ui: &mut Ui, turn: &mut Turn<MagiciansKit>) {
        turn.level_choice(ui);
        turn.answering.words(ui);
        widgets::caption(ui, "What you may look at");
        let table = if self.design.needs_no_crib() { "The rules" } else { "The look-up list" };
        let aids = [(Aid::Table, table), (Aid::Circle, "The circle"), (Aid::Nothing, "Nothing")];
        if let Some(aid) = widgets::choice(ui, &turn.setting.aid, aids) {
            turn.setting.aid = aid;
        }
        let lit = turn.answering.is_right().map(|_| self.start);
        match turn.setting.aid {
            Aid::Table if self.design.needs_no_crib() => no_crib::show(ui, &self.design, lit),
            Aid::Table => crib::show(ui, &self.design, &palette(ui.ctx()).page, lit, usize::MAX),
            Aid::Circle | Aid::Nothing => {}
        }
    }

    fn has_board(&self) -> bool {
        true
    }
}
