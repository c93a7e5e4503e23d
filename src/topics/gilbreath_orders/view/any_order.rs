//! Any order: is it a Gilbreath order, and if so, which shuffles make it?

use crate::figures::riffling::model::{ShufflePile, Size};
use crate::figures::{self, order_field, row};
use crate::math::order::Order;
use crate::math::riffle::{self, Side};
use crate::page::prelude::*;
use crate::topics::gilbreath_orders::model::inquiry::{Inquiry, Move};

static LESSON: Lesson = Lesson::new(include_str!("../lessons/any-order.md"));

#[derive(SmartDefault)]
pub struct AnyOrder {
    #[default(Desk::new(Order::of([3, 4, 5, 2, 6, 7, 1, 8])))]
    pub desk: Desk<Inquiry>,
    pub typing: Typing,
    table: CardTable<ShufflePile>,
    /// The order that letting go of the card in the hand would make.
    preview: Option<Order>,
    /// The position of the lesson's open step.
    pub step: usize,
}

impl AnyOrder {
    fn order(&self) -> Order {
        self.preview.as_ref().unwrap_or(&self.desk.shown().order).clone()
    }
}

impl Stepped for AnyOrder {
    fn steps(&self) -> &[crate::lesson::LessonStep] {
        LESSON.steps()
    }

    fn position(&self) -> usize {
        self.step
    }

    fn play(&mut self, position: usize) {
        self.step = position;
    }
}

impl Page for AnyOrder {
    fn stepped(&mut self) -> Option<&mut dyn Stepped> {
        Some(self)
    }

    fn lesson(&mut self, ui: &mut Ui, _: &mut PageContext) {
        let (order, inverse) = (self.order(), self.order().inverse());
        let verdict = if inverse.first_hole().is_none() { "is a Gilbreath order" } else { "is not a Gilbreath order" };
        let figures = [
            ("inverse", format!("{inverse:#}")),
            ("verdict", verdict.to_owned()),
            ("cycles", order.spell_cycles().replace(' ', WIDE_SPACE)),
        ];
        self.step = outline::tell(ui, LESSON.steps(), self.step, true, &figures).unwrap_or(self.step);
        ui.separator();
        match order.first_hole() {
            Some(hole) => prose::note(ui, Tone::Bad, &say!(not_a_gilbreath_order, why = order.explain(hole))),
            None => prose::note(ui, Tone::Good, say!(gilbreath_order_exactly)),
        }
        for (description, first) in order.descriptions().into_iter().flatten().zip([Side::Left, Side::Right]) {
            let drops: Vec<String> = description.drops.chunks(8).map(riffle::spell).collect();
            let label = format!("▶ Deal off {}, drop {}", description.split, drops.join(" "));
            if Button::new(&label).wide().pressed(ui) {
                self.desk.play(self.desk.state().replay_moves(first));
            }
        }
        if let Some(size) = widgets::settling_slider(ui, "Cards", order.count(), Size::all()) {
            self.desk.play(vec![Move::Order(Order::sorted(size.get()))]);
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let (order, replay) = (self.order(), self.desk.shown().shuffle());
        let prompt = if replay.is_some() { say!(watch_the_shuffle) } else { say!(drag_any_card) };
        let (above, below) = self.desk.prompt(ui, cx, prompt).split_top_bottom_at_fraction(0.52);
        let mut bars = below.with_min_y(below.top() + 8.0);
        // The ring waits for the step that says what a cycle is.
        if LESSON.steps()[self.step].id == "more" {
            let rings;
            (bars, rings) = bars.split_left_right_at_fraction(0.6);
            figures::cycles(ui, rings, &order);
        }
        let out = replay.as_ref().map_or_else(|| order.values().collect(), |shuffle| shuffle.row());
        figures::prefixes(ui, bars, &out, order.count());

        let scene = match &replay {
            Some(shuffle) => row::riffle(shuffle, above.size(), 0.1, false),
            None => row::loose_row(&self.desk.shown().order, above.size(), "↓ Top"),
        };
        let moved =
            |gesture: Gesture<ShufflePile>| gesture.rearrangement().map(|(from, to)| vec![Move::Reinsert { from, to }]);
        let outcome = self.desk.table(ui, &mut self.table, above, &scene, |_, gesture| moved(gesture));
        let preview = row::previewed(&self.desk.state().order, outcome.preview);
        widgets::update(ui, &mut self.preview, preview);
        if let Some(order) = order_field::show(ui.ctx(), &mut self.typing) {
            self.desk.play(vec![Move::Order(order)]);
        }
    }

    fn actions(&mut self, ui: &mut Ui, _: &mut PageContext) -> bool {
        let inquiry = self.desk.state().clone();
        let is_last = self.step + 1 == LESSON.steps().len();
        let next = Button::primary(if is_last { "Count the orders" } else { "Next step" }).pressed(ui);
        self.step += usize::from(next && !is_last);
        self.desk.button(ui, Button::new("Watch its shuffle"), inquiry.replay_moves(Side::Left));
        if Button::new("Type an order…").key(Key::T).pressed(ui) {
            self.typing.open_at(inquiry.order.to_string());
        }
        if self.step > 0 {
            self.desk.button(ui, Button::new("Use the inverse"), vec![Move::Order(inquiry.order.inverse())]);
        }
        next && is_last
    }
}
