//! The prompts and buttons of a shuffle that is in the user's hands.

pub mod model;

use model::{Action, Shuffle};

use crate::math::riffle::{self, Side};
use crate::page::prelude::*;

/// None once it is done.
pub fn prompt(shuffle: &Shuffle) -> Option<&'static str> {
    match (shuffle.riffling, shuffle.is_done()) {
        (false, _) if shuffle.left_in(Side::Left) == 0 => Some(say!(deal_some_cards)),
        (false, _) => Some(say!(deal_more_or_start)),
        (true, is_done) => (!is_done).then_some(say!(drag_top_card)),
    }
}

/// `step` makes a move of an action. `by_chance` offers to make the user's choices for them.
pub fn buttons<R: Rules>(
    ui: &mut Ui,
    desk: &mut Desk<R>,
    shuffle: &Shuffle,
    step: fn(Action) -> R::Move,
    by_chance: bool,
) {
    let (left, right) = (shuffle.left_in(Side::Left), shuffle.left_in(Side::Right));
    let act = |action| vec![step(action)];
    if !shuffle.riffling {
        if left == 0 && by_chance {
            desk.button(ui, Button::primary("Deal half the cards"), vec![step(Action::DealOff); right / 2]);
        } else if left == 0 {
            return desk.button(ui, Button::primary("Deal one card").key(Key::D), act(Action::DealOff));
        } else {
            desk.button(ui, Button::primary("Start the riffle"), act(Action::StopDealing));
        }
        return desk.button(ui, Button::new("Deal one card").key(Key::D), act(Action::DealOff));
    }
    drop_buttons(ui, desk, [left, right], |side| step(Action::Drop(side)), by_chance);
}

/// For a riffle with this many cards still in each packet. `dropping` makes the move that drops one.
pub fn drop_buttons<R: Rules>(
    ui: &mut Ui,
    desk: &mut Desk<R>,
    [left, right]: [usize; 2],
    dropping: impl Fn(Side) -> R::Move,
    by_chance: bool,
) {
    let label = if left == 0 || right == 0 { "Drop the rest" } else { "Riffle the rest at random" };
    if by_chance && Button::primary(label).pressed(ui) {
        desk.play(riffle::random_drops(left, right, &mut rand::rng()).into_iter().map(&dropping).collect());
    }
    desk.button(ui, Button::new("Drop from right").key(Key::R), vec![dropping(Side::Right)]);
    desk.button(ui, Button::new("Drop from left").key(Key::L), vec![dropping(Side::Left)]);
}
