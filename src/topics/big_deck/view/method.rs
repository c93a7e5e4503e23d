//! The method: one hand encoded, and then decoded, a step at a time.

use std::cmp::Ordering;

use super::grid::{self, Lit};
use super::{card, first_choice, size_choice, typed_hand, words};
use crate::figures::{roles::RolePile, roles::scene::LineOfPlaces};
use crate::math::big_deck::{Deal, First};
use crate::page::prelude::*;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum MethodStep {
    Hand,
    Sum,
    Renumber,
    Order,
    Remainder,
    Quotient,
    Answer,
}

const STEPS: [MethodStep; 7] = [
    MethodStep::Hand,
    MethodStep::Sum,
    MethodStep::Renumber,
    MethodStep::Order,
    MethodStep::Remainder,
    MethodStep::Quotient,
    MethodStep::Answer,
];

pub struct Method {
    pub deal: Deal,
    pub first: First,
    pub tour: Tour<MethodStep>,
    pub typing: Typing,
    table: CardTable<RolePile>,
}

impl Default for Method {
    fn default() -> Self {
        let next = |_: &str, last: &MethodStep| vec![(*STEPS.get(*last as usize + 1).unwrap_or(last), Beat::Slow)];
        let tour = Tour::new(include_str!("../lessons/method.md"), MethodStep::Hand, next);
        Self {
            deal: Deal::example(),
            first: First::default(),
            tour,
            typing: Typing::default(),
            table: CardTable::default(),
        }
    }
}

/// What each card of a row adds to the number of its order.
pub fn digit_marks(deal: &Deal, line: LineOfPlaces) -> impl Iterator<Item = Mark> {
    let digits = deal.digits().take(deal.shown().len() - 1).enumerate();
    digits.map(move |(place, (count, weight))| {
        line.below(place, format!("{count} × {weight}")).tone(Tone::Violet).scale(1.15)
    })
}

fn caption(deal: &Deal, step: MethodStep) -> String {
    let (n, hand, r, q) = (deal.size().get(), deal.hand(), deal.remainder(), deal.order());
    let (sum, shown_sum) = (hand.iter().sum::<usize>(), deal.shown().iter().sum::<usize>());
    match step {
        MethodStep::Hand => say!(cards_from_deck, n, deck = deal.size().deck()),
        MethodStep::Sum => format!("{} = {sum} = {n} × {} + {}", words::joined(&hand, " + "), sum / n, sum % n),
        MethodStep::Renumber => {
            say!(card_becomes_number, r, q, hidden = deal.hidden(), list_number = deal.list_number())
        }
        MethodStep::Order => say!(row_has_order_number, q),
        MethodStep::Remainder => {
            format!("{} = {shown_sum}, {}.", words::joined(deal.shown(), " + "), words::lack(deal))
        }
        MethodStep::Quotient => say!(order_of_row, sum = words::order_sum(deal)),
        MethodStep::Answer => say!(with_cards_own, r, q, hidden = deal.hidden()),
    }
}

fn add_hand(scene: &mut Scene<RolePile>, line: LineOfPlaces, deal: &Deal, step: MethodStep) {
    let is_chosen = |number| step == MethodStep::Sum && number == deal.hidden();
    let cards = deal
        .hand()
        .into_iter()
        .map(|number| CardView { ring: is_chosen(number).then_some(Tone::Gold), ..card(number) });
    scene.piles.push(line.pile(RolePile::Hand, "Hand", deal.size().get(), cards.collect()));
    for (place, number) in deal.hand().into_iter().enumerate().filter(|_| step == MethodStep::Sum) {
        let label = match number.cmp(&deal.hidden()) {
            Ordering::Less => line.below(place, "Skip"),
            Ordering::Equal => line.below(place, "Hide").tone(Tone::Gold),
            Ordering::Greater => continue,
        };
        scene.marks.push(label.scale(1.1));
    }
    scene.marks.push(line.above(0..deal.size().get(), "The hand"));
}

impl TourPage for Method {
    type State = MethodStep;

    fn tour(&mut self) -> &mut Tour<Self::State> {
        &mut self.tour
    }

    fn figures(&self) -> Vec<(&'static str, String)> {
        words::figures(&self.deal.counted_from(self.first))
    }

    fn show_stage(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let (deal, step) = (&self.deal.counted_from(self.first), *self.tour.shown());
        let room = cx.prompt(ui, &caption(deal, step), Tone::Plain);
        let ((mut scene, area), n) = (canvas(room), deal.size().get());
        if step <= MethodStep::Sum {
            add_hand(&mut scene, LineOfPlaces::even(area.shrink2(vec2(0.0, 0.25)), n), deal, step);
        } else {
            let (upper, lower) = grid::split(ui, area, deal);
            let (line, mut row) = (LineOfPlaces::with_hidden(upper, n), deal.shown().to_vec());
            if step == MethodStep::Renumber {
                row.sort();
            } else if step >= MethodStep::Quotient {
                scene.marks.extend(digit_marks(deal, line));
            }
            let is_known = !matches!(step, MethodStep::Remainder | MethodStep::Quotient);
            let hidden = Some(CardView { face_up: is_known, ..card(deal.hidden()) });
            line.add_row(&mut scene, row.into_iter().map(card).collect(), hidden, "Hidden");
            let lit = Lit {
                remainder: step == MethodStep::Renumber || step >= MethodStep::Remainder,
                quotient: step != MethodStep::Remainder,
                card: is_known,
                renumbered: step != MethodStep::Answer,
            };
            grid::show(ui, scene.camera(room, ui.pixels_per_point()).rect(lower).shrink2(vec2(0.0, 6.0)), deal, lit);
        }
        scene.travel = Travel::Deliberate;
        self.table.show_only(ui, room, &scene);
        if let Some(deal) = typed_hand(ui.ctx(), &mut self.typing, self.first) {
            self.deal = deal;
        }
        false
    }

    fn below_the_steps(&mut self, ui: &mut Ui) {
        if let Some(size) = size_choice(ui, self.deal.size()) {
            self.deal = Deal::random(size, &mut rand::rng());
        }
        self.first = first_choice(ui, self.first).unwrap_or(self.first);
        ui.horizontal_wrapped(|ui| {
            if Button::new("Another hand").pressed(ui) {
                self.deal = Deal::random(self.deal.size(), &mut rand::rng());
            }
            if Button::new("Type a hand…").key(Key::T).pressed(ui) {
                self.typing.open_at(words::joined(&self.deal.counted_from(self.first).hand(), " "));
            }
        });
    }
}
