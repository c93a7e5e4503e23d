//! Be the assistant and Be the magician, with numbered cards.

use super::grid::{self, Lit};
use super::method::digit_marks;
use super::{Numbering, card, first_choice, size_choice, typed_hand, words};
use crate::course::ExerciseRound;
use crate::course::exercise::Level;
use crate::course::pages::{Turn, Variation, Varied};
use crate::figures::roles::RolePile;
use crate::figures::roles::laying::HandToLay;
use crate::figures::roles::scene::{LineOfPlaces, stranger};
use crate::math::big_deck::{self, Deal, First, HandSize};
use crate::page::prelude::*;
use crate::topics::big_deck::exercises;

static LESSON: Lesson = Lesson::new(include_str!("../lessons/sections.md"));

pub const ASSISTANT: &str = "big-encode";
pub const MAGICIAN: &str = "big-decode";

/// A hand that is given counts from 0, whatever the cards show.
pub fn vary(round: &ExerciseRound, numbering: &Numbering) -> Varied<Numbering> {
    let given = big_deck::read(&round.given).and_then(|(hand, _)| Deal::encode(&hand));
    let deal = given.unwrap_or_else(|_| exercises::deal(&mut round.dice(), round.level)).counted_from(numbering.now);
    match round.kind.as_str() {
        ASSISTANT => {
            let table = HandToLay::new(faces(&deal));
            Some((exercises::encode(&deal), Box::new(BigAssistant { deal, table, typing: Typing::default() })))
        }
        MAGICIAN => Some((exercises::decode(&deal), Box::new(BigMagician { deal, table: CardTable::default() }))),
        _ => None,
    }
}

pub fn faces(deal: &Deal) -> Vec<Face> {
    deal.hand().into_iter().map(|number| card(number).face).collect()
}

/// The levels are hands of 3, 4 and 5, which a seed deals. Any other has to be given.
fn round_of(size: HandSize) -> (Level, String) {
    level_of(size).map_or_else(|| (Level::Hard, any_hand(size)), |level| (level, String::new()))
}

fn level_of(size: HandSize) -> Option<Level> {
    Level::ALL.get(size.get().checked_sub(3)?).copied()
}

fn any_hand(size: HandSize) -> String {
    words::joined(&Deal::random(size, &mut rand::rng()).hand(), " ")
}

/// The size of the hand takes the place of a level.
fn choices(ui: &mut Ui, deal: &Deal, turn: &mut Turn<Numbering>) {
    turn.next = size_choice(ui, deal.size()).map(round_of);
    turn.setting.wanted = first_choice(ui, turn.setting.now);
}

struct BigAssistant {
    deal: Deal,
    table: HandToLay,
    typing: Typing,
}

impl Variation<Numbering> for BigAssistant {
    fn column(&mut self, ui: &mut Ui, turn: &mut Turn<Numbering>) {
        prose::show(ui, &LESSON.step("assistant").text(&words::figures(&self.deal)));
        turn.answering.remarks(ui);
        choices(ui, &self.deal, turn);
        if Button::new("Type a hand…").pressed(ui) {
            self.typing.open_at(words::joined(&self.deal.hand(), " "));
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext, turn: &mut Turn<Numbering>) {
        let first = turn.setting.now;
        self.table.show(ui, cx, turn.answering, |ui, above, line, row| {
            let read = Deal::decode_from(row, first).ok()?;
            grid::show(ui, above, &read, Lit::after(4));
            Some((digit_marks(&read, line).collect(), read.hidden().to_string()))
        });
        let typed = typed_hand(ui.ctx(), &mut self.typing, first);
        turn.next = typed.map(|deal| (turn.level, words::joined(&deal.counted_from(First::default()).hand(), " ")));
    }

    fn another(&self, level: Level) -> String {
        another(&self.deal, level)
    }

    fn offer_text(&mut self, text: &str) -> bool {
        self.typing.open_with(text.to_owned());
        true
    }
}

/// It has as many cards as this one.
fn another(deal: &Deal, level: Level) -> String {
    if level_of(deal.size()) == Some(level) { String::new() } else { any_hand(deal.size()) }
}

struct BigMagician {
    deal: Deal,
    table: CardTable<RolePile>,
}

impl Variation<Numbering> for BigMagician {
    fn column(&mut self, ui: &mut Ui, turn: &mut Turn<Numbering>) {
        prose::show(ui, &LESSON.step("magician").text(&words::figures(&self.deal)));
        turn.answering.remarks(ui);
        if turn.answering.is_right() == Some(false) {
            prose::show(ui, &words::numbered_list(words::reading(&self.deal)));
        }
        choices(ui, &self.deal, turn);
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext, turn: &mut Turn<Numbering>) {
        let (deal, is_right) = (&self.deal, turn.answering.is_right());
        // Of the four in reading a row. The first hint gives only the method, and the second gives the remainder.
        let steps = if is_right.is_some() { 4 } else { usize::from(turn.answering.hints() > 1) };
        let (call, hidden) = (turn.answering.answer().picks.first().copied(), deal.hidden());
        let prompt = match (is_right, call) {
            (None, Some(call)) => (say!(press_check, call), Tone::Plain),
            (None, None) if deal.size() > HandSize::FIVE => (say!(type_the_card).to_owned(), Tone::Plain),
            (None, None) => (say!(choose_the_card).to_owned(), Tone::Plain),
            (Some(false), Some(call)) => (say!(you_said, call, hidden), Tone::Bad),
            (Some(_), _) => (say!(it_is_the_card, hidden), Tone::Good),
        };
        let ring = is_right.map(|_| prompt.1);
        let room = turn.answering.prompt(ui, cx, Some(prompt));
        let (mut scene, area) = canvas(room);
        let (upper, lower) = grid::split(ui, area, deal);
        let line = LineOfPlaces::with_hidden(upper, deal.size().get());
        let hidden = CardView { ring, ..stranger(card(deal.hidden()).face, 0, ring.is_some()) };
        line.add_row(&mut scene, deal.shown().iter().copied().map(card).collect(), Some(hidden), "Hidden");
        scene.marks.extend(digit_marks(deal, line).filter(|_| steps >= 2));
        let below = scene.camera(room, ui.pixels_per_point()).rect(lower).shrink2(vec2(0.0, 6.0));
        if let Some(card) = grid::pick(ui, below, deal, Lit::after(steps), is_right.is_none(), call) {
            turn.answering.lay(vec![card].into());
            turn.answering.check_unless_touched(ui);
        }
        self.table.show_only(ui, room, &scene);
    }

    fn another(&self, level: Level) -> String {
        another(&self.deal, level)
    }
}
