//! One picture of the argument, on a given hand.

use crate::cards::{Card, Suit, spell};
use crate::figures::roles::scene::{LineOfPlaces, stranger};
use crate::figures::{five_card::code, roles::RolePile, titled};
use crate::math::five_card::{Convention, Hand, ShownRow, Signal};
use crate::math::order::Order;
use crate::page::prelude::*;

#[derive(Clone)]
pub struct FiveCardSlide {
    pub hand: Hand,
    pub convention: Convention,
    pub performance: usize,
    pub figure: FiveCardFigure,
    pub caption: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FiveCardFigure {
    Row,
    Orders,
    /// This many of the cards have dropped.
    Suits(usize),
    Clock {
        has_hidden: bool,
    },
    /// This many of the magician's steps are done.
    Reading(usize),
}

fn view(card: Card) -> CardView {
    CardView::of(Face::Playing(card))
}

impl FiveCardSlide {
    pub fn signal(&self) -> Signal {
        self.convention.signal(self.hand, self.performance)
    }

    /// Draws the figure and returns the cards. `lying` is the row on the table, and `read` the one that the figure
    /// follows, which differs while a card is in the hand.
    pub fn scene(&self, ui: &Ui, room: Rect, lying: ShownRow, read: ShownRow) -> Scene<RolePile> {
        let ((mut scene, area), Signal { shown, hidden }) = (canvas(room), self.signal());
        let is_crowded = self.figure == FiveCardFigure::Orders && zoom::is_narrow(ui.ctx());
        let (upper, lower) = area.split_top_bottom_at_fraction(if is_crowded { 0.36 } else { 0.44 });
        let (camera, reasoning) =
            (scene.camera(room, ui.pixels_per_point()), self.convention.reason(read, self.performance));
        let (line, below) = (
            LineOfPlaces::with_hidden(if self.figure == FiveCardFigure::Row { area } else { upper }, 5),
            camera.rect(lower).shrink(4.0),
        );
        let mut aside = CardView { face_up: false, ..view(hidden) };
        scene.travel = if lying == shown { Travel::Deliberate } else { Travel::Brisk };
        match self.figure {
            FiveCardFigure::Row => {}
            FiveCardFigure::Orders => orders(ui, below, shown, read),
            FiveCardFigure::Suits(dropped) => return self.suits(scene, upper, lower, dropped),
            FiveCardFigure::Clock { has_hidden } => {
                let (cards, dial) = area.split_left_right_at_fraction(0.42);
                let felt = &palette(ui.ctx()).table;
                code::clock(ui, camera.rect(dial).shrink(8.0), felt, reasoning.suit_card, reasoning.steps, true);
                let (pair, rest) = cards.split_top_bottom_at_fraction(0.6);
                let (pair, rest) = (LineOfPlaces::even(pair, 2), LineOfPlaces::even(rest, 3));
                aside.face_up = !has_hidden;
                scene.piles.push(pair.pile(RolePile::Hand, "Pair", 2, vec![view(reasoning.suit_card), aside]));
                scene.piles.push(rest.pile(RolePile::Row, "Others", 3, reasoning.coders.map(view).to_vec()));
                scene.marks.extend([pair.above(0..2, "The same suit"), rest.above(0..3, "The other three")]);
                scene.marks.extend(
                    [pair.below(0, "Suit card").tone(Tone::Gold), pair.below(1, "Hidden")]
                        .into_iter()
                        .filter(|_| has_hidden),
                );
                return scene;
            }
            FiveCardFigure::Reading(steps) => {
                code::reasoning(ui, below, self.convention, &reasoning, steps);
                scene.marks.extend(code::labels(line, &reasoning, steps));
                aside = match reasoning.card {
                    card if card == hidden => CardView { face_up: steps == 4, ..aside },
                    card => CardView {
                        ring: read.cards().contains(&card).then_some(Tone::Bad),
                        ..stranger(Face::Playing(card), 0, true)
                    },
                };
            }
        }
        let label = if self.figure == FiveCardFigure::Reading(4) { "It means" } else { "Hidden" };
        line.add_row(&mut scene, lying.cards().map(view).to_vec(), Some(aside), label);
        if let (FiveCardFigure::Orders | FiveCardFigure::Reading(4), Some(row)) = (self.figure, scene.piles.last_mut())
        {
            (row.grip, row.landing) = (Grip::Any, Some(Landing::Anywhere));
        }
        scene
    }

    fn suits(&self, mut scene: Scene<RolePile>, upper: Rect, lower: Rect, dropped: usize) -> Scene<RolePile> {
        let (cards, line) = (self.hand.cards(), LineOfPlaces::even(upper, 5));
        let hand = PileView::new(
            RolePile::Hand,
            "Hand",
            line.layout(dropped..5),
            cards[dropped..].iter().copied().map(view).collect(),
        );
        scene
            .piles
            .push(PileView { ghosts: (0..dropped).map(|at| (view(cards[at]), line.place(at))).collect(), ..hand });
        let cell = lower.width() / 4.0;
        let width = (cell / 1.75).min((lower.height() - 0.7) / CARD_ASPECT).max(0.1);
        for (index, suit) in Suit::ALL.into_iter().enumerate() {
            let held: Vec<Card> = cards[..dropped].iter().copied().filter(|card| card.suit == suit).collect();
            let centre = pos2(lower.left() + cell * (index as f32 + 0.5), lower.center().y);
            let mat = Rect::from_center_size(centre, vec2(cell - 0.12, width * CARD_ASPECT + 0.2));
            let gaps = held.len().saturating_sub(1) as f32;
            let step = ((mat.width() - 0.16 - width) / gaps.max(1.0)).min(0.6 * width);
            let place = |at: usize| Place {
                height: at as i32,
                ..Place::sized(centre + vec2(step * (at as f32 - gaps / 2.0), 0.0), width)
            };
            let ring = (held.len() > 1).then_some(Tone::Gold);
            let name = capitalised(suit.name());
            scene.marks.push(
                Mark::label(
                    mat.center_top() - vec2(0.0, 0.05),
                    Align2::CENTER_BOTTOM,
                    format!("{} {name}", suit.symbol()),
                )
                .scale(1.2),
            );
            scene.marks.extend(ring.map(|tone| {
                Mark::label(mat.center_bottom() + vec2(0.0, 0.05), Align2::CENTER_TOP, format!("{} cards", held.len()))
                    .tone(tone)
            }));
            let layout = Layout::Places((0..held.len()).map(place).collect());
            let views = held.into_iter().map(|card| CardView { ring, ..view(card) }).collect();
            scene.piles.push(PileView { mat: Some(mat), ..PileView::new(RolePile::Place(index), name, layout, views) });
        }
        scene
    }
}

/// Every order of the four cards, beside every card that the fifth could be.
fn orders(ui: &Ui, rect: Rect, shown: ShownRow, lit: ShownRow) {
    let (painter, felt) = (ui.painter(), &palette(ui.ctx()).table);
    let orders: Vec<Vec<Card>> =
        Order::every(4).iter().map(|order| order.values().map(|at| shown.cards()[at - 1]).collect()).collect();
    let unseen: Vec<Card> = Card::deck().filter(|card| !shown.cards().contains(card)).collect();
    // On a phone the lists are one above the other, so that their type can be read.
    let ((left, right), [order_columns, card_columns]) = match zoom::is_narrow(ui.ctx()) {
        true => (rect.split_top_bottom_at_fraction(0.58), [4, 12]),
        false => (rect.split_left_right_at_fraction(0.55), [3, 6]),
    };
    let left = titled(ui, left.shrink2(vec2(6.0, 0.0)), &format!("{} orders", orders.len()), &spell(&lit.cards()));
    let right = titled(
        ui,
        right.shrink2(vec2(6.0, 0.0)),
        &format!("{} cards that could be hidden", unseen.len()),
        &format!("all but {}", spell(&shown.cards())),
    );
    let cell = |area: Rect, columns: usize, count: usize| area.size() / vec2(columns as f32, (count / columns) as f32);
    let lists = [(left, order_columns, orders.len()), (right, card_columns, unseen.len())];
    let size = (cell(left, order_columns, orders.len()) / vec2(9.6, 1.4)).min_elem().clamp(9.0, 18.0).floor();
    let chip = |(area, columns, count): (Rect, usize, usize), index: usize, text: &str, tone: Tone, wash: f32| {
        let cell = cell(area, columns, count);
        let rect =
            Rect::from_min_size(area.min + cell * vec2((index % columns) as f32, (index / columns) as f32), cell)
                .shrink(1.5);
        painter.rect_filled(rect, 5.0, felt.ink(tone).gamma_multiply(wash));
        let galley = painter.layout_job(prose::job(ui.ctx(), text, fonts::regular(size), felt, Tone::Plain));
        painter.galley(rect.center() - galley.size() / 2.0, galley, felt.text());
    };
    let current = orders.iter().position(|order| *order == lit.cards());
    for (index, order) in orders.iter().enumerate() {
        let (tone, wash) = if current == Some(index) { (Tone::Gold, 0.45) } else { (Tone::Left, 0.2) };
        chip(lists[0], index, &spell(order), tone, wash);
    }
    for (index, card) in unseen.iter().enumerate() {
        chip(lists[1], index, &format!("{card:#}"), Tone::Left, if index < orders.len() { 0.2 } else { 0.0 });
    }
}
