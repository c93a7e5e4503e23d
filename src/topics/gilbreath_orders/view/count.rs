//! The count: build an order backwards, and watch the possibilities halve.

use crate::figures::{self, row};
use crate::math::order::Order;
use crate::math::riffle::{self, Side};
use crate::page::prelude::*;
use crate::text::{scientific, superscript};
use crate::topics::gilbreath_orders::model::backwards::{Backwards, Few, Move};

static LESSON: Lesson = Lesson::new(include_str!("../lessons/count.md"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum CountPile {
    Waiting,
    Placed,
}

#[derive(SmartDefault)]
pub struct CountPage {
    #[default(Desk::new(Few::USUAL))]
    pub desk: Desk<Backwards>,
    table: CardTable<CountPile>,
    /// Once the order is built: whether the reader has gone on to the last step.
    at_descriptions: bool,
}

impl Stepped for CountPage {
    fn steps(&self) -> &[crate::lesson::LessonStep] {
        LESSON.steps()
    }

    fn position(&self) -> usize {
        self.desk.shown().order().map_or(0, |_| 1 + usize::from(self.at_descriptions))
    }

    /// The later steps speak of a finished order, so one is built for a reader who has none.
    fn play(&mut self, position: usize) {
        let built = self.desk.state();
        let orders = Order::all_gilbreath(built.count.get());
        match (position, built.order()) {
            (0, Some(_)) => self.desk.perform(vec![Move::Lay(built.count)], Vec::new()),
            (1.., None) => self.desk.perform(built.moves_for(&orders[orders.len() / 2]), Vec::new()),
            _ => {}
        }
        self.at_descriptions = position == 2;
    }
}

impl Page for CountPage {
    fn stepped(&mut self) -> Option<&mut dyn Stepped> {
        Some(self)
    }

    fn lesson(&mut self, ui: &mut Ui, _: &mut PageContext) {
        let (count, order) = (self.desk.shown().count.get(), self.desk.shown().order());
        let all = |count: usize| (1..=count).map(|factor| factor as f64).product::<f64>();
        let spell = |number: f64| if number < 1e8 { grouped(number as u64) } else { scientific(number) };
        let line =
            |count: usize| format!("| {count} | {} | {} |\n", spell(2f64.powi(count as i32 - 1)), spell(all(count)));
        let descriptions = order.iter().flat_map(Order::descriptions).flatten();
        let descriptions =
            descriptions.map(|it| format!("- Deal off {} and drop {}\n", it.split, riffle::spell(&it.drops)));
        let figures = [
            ("count", count.to_string()),
            ("choices", (count - 1).to_string()),
            ("power", format!("2{}", superscript(count as i32 - 1))),
            ("orders", grouped(1 << (count - 1))),
            ("shuffles", grouped(1 << count)),
            (
                "table",
                format!("| Cards | Gilbreath orders | All orders |\n|-|-|-|\n{}", [count, 25, 52].map(line).concat()),
            ),
            ("first", order.as_ref().map_or(0, |order| order.at(1)).to_string()),
            ("descriptions", descriptions.collect()),
        ];
        outline::tell(ui, LESSON.steps(), self.position(), false, &figures);
        ui.separator();
        if let Some(few) = widgets::settling_slider(ui, "Cards", count, Few::all()) {
            self.desk.play(vec![Move::Lay(few)]);
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let built = self.desk.shown().clone();
        let prompt = if built.waiting.is_empty() { say!(choose_any_order) } else { say!(drag_either_end) };
        let (above, below) = self.desk.prompt(ui, cx, prompt).split_top_bottom_at_fraction(if built.count.get() > 6 {
            0.52
        } else {
            0.68
        });
        self.desk.table(ui, &mut self.table, above, &table_scene(&built), interpret);
        if let Some(order) = browser(ui, below.with_min_y(below.top() + 8.0), &built) {
            self.desk.play(self.desk.state().moves_for(&order));
        }
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let (count, done) = (self.desk.state().count, self.desk.state().waiting.is_empty());
        if !done {
            self.desk.button(ui, Button::new("Take the highest").key(Key::R), vec![Move::Take(Side::Right)]);
            self.desk.button(ui, Button::new("Take the lowest").key(Key::L), vec![Move::Take(Side::Left)]);
            return false;
        }
        let label = if self.at_descriptions { cx.onward_label() } else { "Next step".to_owned() };
        let pressed = Button::primary(&label).pressed(ui);
        self.desk.button(ui, Button::new("Build another order"), vec![Move::Lay(count)]);
        self.at_descriptions ^= pressed;
        pressed && !self.at_descriptions
    }
}

fn interpret(built: &Backwards, gesture: Gesture<CountPile>) -> Result<Vec<Move>, Refusal> {
    let (Gesture::Tap(from) | Gesture::Carry { from, .. }) = gesture;
    match from.index {
        0 => Ok(vec![Move::Take(Side::Left)]),
        index if index + 1 == built.waiting.clone().count() => Ok(vec![Move::Take(Side::Right)]),
        _ => Err(Refusal::new(say!(taking_that_card))),
    }
}

fn table_scene(built: &Backwards) -> Scene<CountPile> {
    let count = built.count.get();
    let mut scene = Scene::new(vec2((count as f32 * 1.15).max(5.0), 3.75));
    let place = |position: usize, y| {
        Place::upright(pos2(scene.size.x / 2.0 + (position as f32 - (count + 1) as f32 / 2.0) * 1.1, y), 0)
    };
    let waiting = Layout::Places(built.waiting.clone().map(|card| place(card, 0.8)).collect());
    let placed = Layout::Cascade { bottom: place(count, 2.9).at, step: vec2(-1.1, 0.0) };
    let corner = place(1, 2.9).at - vec2(0.5, 0.82);
    let waiting =
        PileView::new(CountPile::Waiting, "Waiting cards", waiting, built.waiting.clone().map(row::numbered).collect());
    let placed =
        PileView::new(CountPile::Placed, "Order", placed, built.placed.iter().copied().map(row::numbered).collect());
    scene.piles.extend((!built.waiting.is_empty()).then(|| waiting.grip(Grip::Any)));
    scene.piles.push(placed.landing(Landing::Top).mat_for(count));
    scene.marks.push(Mark::label(corner, Align2::LEFT_BOTTOM, "↓ Top").tone(Tone::Quiet));
    scene
}

/// Every Gilbreath order, with those that can still be built lit. Returns the one clicked.
fn browser(ui: &Ui, rect: Rect, built: &Backwards) -> Option<Order> {
    let orders = Order::all_gilbreath(built.count.get());
    let possible = orders.iter().filter(|order| built.allows(order)).count();
    let title = format!("Still possible: {possible} of the {} Gilbreath orders", orders.len());
    let room = figures::titled(ui, rect, &title, "a button for each order follows");
    let width = 10.0 * built.count.get() as f32 + 24.0 - if orders.len() > 64 { 30.0 } else { 0.0 };
    let most_columns = ((room.width() / width) as usize).max(1);
    let rows = orders.len().div_ceil(most_columns);
    let columns = orders.len().div_ceil(rows);
    let cell = vec2(width, (room.height() / rows as f32).min(34.0));
    let origin = pos2(room.center().x - cell.x * columns as f32 / 2.0, room.top());
    let (felt, font) =
        (&palette(ui.ctx()).table, fonts::regular(if orders.len() > 64 { fonts::SMALL } else { fonts::CONTROL }));
    let mut clicked = None;
    for (index, order) in orders.into_iter().enumerate() {
        let rect = Rect::from_min_size(origin + cell * vec2((index / rows) as f32, (index % rows) as f32), cell)
            .shrink(cell.y / 16.0);
        let id = Id::unique(("order", index));
        let response = widgets::area(ui, rect, id, Sense::click(), Role::Button, &format!("Build {order}"));
        let (tone, fill) = if built.allows(&order) { (Tone::Gold, 0.16) } else { (Tone::Quiet, 0.04) };
        let edge = if response.hovered() || response.has_focus() { 1.5 } else { 0.0 };
        ui.painter().rect(rect, 4.0, felt.ink(tone).gamma_multiply(fill), (edge, felt.text()), StrokeKind::Inside);
        let ink = felt.ink(tone).gamma_multiply(if built.allows(&order) { 1.0 } else { 0.7 });
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, order.to_string().replace(' ', ""), font.clone(), ink);
        clicked = response.on_hover_cursor(CursorIcon::PointingHand).clicked().then_some(order).or(clicked);
    }
    clicked
}
