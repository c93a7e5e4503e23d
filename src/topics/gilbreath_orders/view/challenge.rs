//! The challenge: make a given order with one shuffle by hand, or see that it cannot be made.

use crate::course::exercise::riffles::SIDES;
use crate::course::pages::{Turn, Variation, Varied};
use crate::course::{AnswerSoFar, ExerciseRound};
use crate::figures::riffling::model::{Action, Shuffle, ShufflePile};
use crate::figures::{riffling, row};
use crate::math::order::{Description, Order};
use crate::math::riffle::{self, Side};
use crate::page::prelude::*;
use crate::topics::gilbreath_orders::exercises::{self, CANNOT, MAKE_THE_ORDER};

static LESSON: Lesson = Lesson::new(include_str!("../lessons/challenge.md"));

/// An answer's layout lists all that was done, each by its position here.
const ACTIONS: [Action; 4] =
    [Action::DealOff, Action::StopDealing, Action::Drop(Side::Left), Action::Drop(Side::Right)];

struct OrderToMake {
    target: Order,
    table: CardTable<ShufflePile>,
}

/// What is given is the order.
pub fn vary(round: &ExerciseRound, (): &()) -> Varied<()> {
    if round.kind != MAKE_THE_ORDER {
        return None;
    }
    let given = round.given.parse::<Order>().ok().filter(|order| order.count() > 1);
    let target = given.unwrap_or_else(|| exercises::target(&mut round.dice(), round.level));
    Some((exercises::make_the_order(&target), Box::new(OrderToMake { target, table: CardTable::default() })))
}

pub fn answer_of(shuffle: &Shuffle) -> AnswerSoFar {
    let (_, actions) = shuffle.retraced();
    let layout = actions.iter().filter_map(|action| ACTIONS.iter().position(|known| known == action)).collect();
    AnswerSoFar { picks: shuffle.drops.iter().map(|&side| side as usize).collect(), layout }
}

pub fn called_impossible(shuffle: &Shuffle) -> AnswerSoFar {
    AnswerSoFar { picks: vec![CANNOT; shuffle.count()], ..answer_of(shuffle) }
}

impl OrderToMake {
    fn shuffle(&self, answer: &AnswerSoFar) -> Shuffle {
        let drops: Vec<Side> = answer.picks.iter().filter_map(|&pick| SIDES.get(pick).copied()).collect();
        let actions = if answer.layout.is_empty() && !drops.is_empty() {
            Shuffle::actions(&Description { split: riffle::count_left(&drops), drops })
        } else {
            answer.layout.iter().filter_map(|&code| ACTIONS.get(code).copied()).collect()
        };
        let mut shuffle = Shuffle::numbered(self.target.count());
        for action in actions {
            if shuffle.act(action).is_err() {
                break;
            }
        }
        shuffle
    }

    /// The first card of the row that is out of place, with its position.
    fn astray(&self, shuffle: &Shuffle) -> Option<(usize, usize)> {
        (1..).zip(shuffle.row()).find(|&(position, card)| card != self.target.at(position))
    }
}

/// The last card to drop ends the answer.
fn play(turn: &mut Turn<()>, shuffle: &Shuffle) {
    turn.answering.lay(answer_of(shuffle));
    if shuffle.is_done() {
        turn.answering.check();
    }
}

impl Variation<()> for OrderToMake {
    fn column(&mut self, ui: &mut Ui, turn: &mut Turn<()>) {
        turn.level_choice(ui);
        prose::show(ui, &LESSON.step("task").text(&[("target", format!("{:#}", self.target))]));
        turn.answering.remarks(ui);
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext, turn: &mut Turn<()>) {
        let shuffle = self.shuffle(turn.answering.answer());
        let prompt = match (turn.answering.is_right(), self.astray(&shuffle)) {
            (Some(true), _) if shuffle.is_done() && self.target.first_hole().is_none() => {
                (say!(that_makes_it).to_owned(), Tone::Good)
            }
            (Some(true), _) => (say!(it_cannot_be_made).to_owned(), Tone::Good),
            (_, Some((position, card))) => {
                (say!(position_should_hold, position, card, at = self.target.at(position)), Tone::Bad)
            }
            _ => (riffling::prompt(&shuffle).unwrap_or_default().to_owned(), Tone::Plain),
        };
        let room = turn.answering.prompt(ui, cx, Some(prompt));
        let mut scene = row::riffle(&shuffle, room.size(), 0.6, !turn.answering.is_over());
        let Some(layout) = scene.piles.iter().find(|pile| pile.id == ShufflePile::Row).map(|pile| pile.layout.clone())
        else {
            return;
        };
        let laid = shuffle.row();
        for (index, wanted) in self.target.values().enumerate() {
            let tone = laid.get(index).map_or(Tone::Gold, |&card| if card == wanted { Tone::Good } else { Tone::Bad });
            let at = layout.place(index, shuffle.count()).at;
            scene.marks.push(Mark::centred(at.x - 0.25, at.y + 1.0, wanted.to_string()).tone(tone).scale(1.5));
        }
        let outcome = |gesture| shuffle.trace(&shuffle.interpret(gesture)?);
        let gesture = self.table.show(ui, room, &scene, &|gesture| outcome(gesture).map(drop)).gesture;
        if let Some(shuffle) = gesture.and_then(|gesture| outcome(gesture).ok()?.pop()) {
            play(turn, &shuffle);
        }
    }

    fn way_to(&self, answer: &AnswerSoFar) -> Vec<AnswerSoFar> {
        let (count, actions) = self.shuffle(answer).recap();
        Shuffle::numbered(count).trace(&actions).unwrap_or_default().iter().map(answer_of).collect()
    }

    fn buttons(&mut self, ui: &mut Ui, turn: &mut Turn<()>) {
        let shuffle = self.shuffle(turn.answering.answer());
        if turn.answering.is_right().is_some() {
            if Button::primary("Try again").pressed(ui) {
                turn.answering.lay(AnswerSoFar::default());
            }
            return turn.answering.help_buttons(ui);
        }
        // The buttons act on a run, and this one lasts only for the frame.
        let mut desk = Desk::<Shuffle>::holding(&shuffle, "");
        riffling::buttons(ui, &mut desk, &shuffle, |action| action, false);
        if *desk.state() != shuffle {
            play(turn, desk.state());
        }
        if Button::new("It is impossible").pressed(ui) {
            turn.answering.lay(called_impossible(&shuffle));
            turn.answering.check();
        }
        turn.answering.help_buttons(ui);
    }
}
