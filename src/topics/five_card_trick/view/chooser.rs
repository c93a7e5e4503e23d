//! Cards taken from the deck, and then performed with. Try it and With a real deck are built on it.

use crate::cards::{Card, plainly};
use crate::figures::{roles::RolePile, roles::scene::LineOfPlaces};
use crate::math::five_card::{Convention, Hand, ShownRow, Signal};
use crate::page::prelude::*;
use crate::topics::five_card_trick::model::{Choosing, Given, Move, Stage};
use crate::ui::card_table::tray;

#[derive(Default)]
pub struct CardChooser {
    pub desk: Desk<Choosing>,
    pub typing: Typing,
    pub convention: Convention,
    pub table: CardTable<RolePile>,
}

impl CardChooser {
    pub fn type_button(&mut self, ui: &mut Ui) {
        if Button::new("Type the cards…").key(Key::T).pressed(ui) {
            self.typing.open_at(plainly(&self.desk.state().cards));
        }
    }

    /// Returns the move for what was typed, once it is accepted.
    pub fn typed(&mut self, ui: &Ui, takes_rows: bool) -> Option<Move> {
        let name = if takes_rows {
            "The five cards of the hand, or the four cards of the row from left to right"
        } else {
            "Five cards"
        };
        let (convention, performance) = (self.convention, self.desk.state().performance);
        self.typing.show(ui.ctx(), "Type or paste the cards", "Use these cards", |ui, field| {
            let cards = field.show_cards(ui, name)?.cards;
            match ShownRow::new(&cards) {
                Ok(row) if takes_rows => convention.decode(row, performance).map(|_| Move::Row(row)),
                _ if takes_rows && cards.len() != 5 => {
                    Err(Refusal::new(say!(that_is_give, cards = counted(cards.len(), "card"))))
                }
                _ => Hand::new(&cards).map(Move::Hand),
            }
        })
    }

    /// `labels` are those of the hand and of the hidden card.
    pub fn show(&mut self, ui: &mut Ui, room: Rect, labels: [&str; 2]) {
        let state = self.desk.shown();
        let scene = match state.signal(self.convention) {
            Some(Ok(signal)) if state.stage > Stage::Choosing => {
                performance(state, signal, self.convention, room, labels)
            }
            _ => choosing(ui.ctx(), state, room, labels[0]),
        };
        self.desk.table(ui, &mut self.table, room, &scene, interpret);
    }
}

fn choosing(ctx: &Context, state: &Choosing, room: Rect, label: &str) -> Scene<RolePile> {
    let ((mut scene, area), count) = (canvas(room), state.given.count());
    let line = LineOfPlaces::even(
        tray::add_deck(ctx, &mut scene, area, RolePile::Deck, &state.cards).shrink2(vec2(0.0, 0.05)),
        count,
    );
    let cards = state.cards.iter().map(|&card| CardView::of(Face::Playing(card))).collect();
    let name = if state.given == Given::Hand { "Hand" } else { "Row" };
    scene.piles.push(line.pile(RolePile::Hand, name, count, cards).grip(Grip::Any).landing(Landing::Anywhere));
    scene.marks.push(line.above(0..count, label));
    scene
}

fn performance(
    state: &Choosing,
    signal: Signal,
    convention: Convention,
    room: Rect,
    labels: [&str; 2],
) -> Scene<RolePile> {
    let (mut scene, area) = canvas(room);
    let (upper, lower) = area.split_top_bottom_at_fraction(0.42);
    let laid = &signal.shown.cards()[..if let Stage::Laid(count) = state.stage { count } else { 4 }];
    let view = |&card: &Card| CardView::of(Face::Playing(card));
    let hidden = CardView { face_up: state.stage == Stage::Turned, ..view(&signal.hidden) };
    LineOfPlaces::with_hidden(lower, 5).add_row(&mut scene, laid.iter().map(view).collect(), Some(hidden), labels[1]);
    let (hand, held) = (LineOfPlaces::even(upper, 5), state.cards.iter().enumerate());
    let (places, cards) = held
        .filter(|(_, card)| **card != signal.hidden && !laid.contains(card))
        .map(|(index, card)| (hand.place(index), view(card)))
        .unzip();
    scene.piles.push(PileView::new(RolePile::Hand, "Hand", Layout::Places(places), cards));
    if laid.len() == 4 {
        // The magician is given the row, and not the hand.
        let named = convention.reason(signal.shown, state.performance).card;
        let words = if state.stage >= Stage::Named { format!("{named:#}") } else { "?".to_owned() };
        let (x, y, height) = (upper.center().x, upper.center().y, upper.height());
        scene.marks.push(Mark::centred(x, y - 0.27 * height, "The magician says").scale(1.3));
        scene.marks.push(Mark::centred(x, y + 0.12 * height, words).scale((2.8 * height).min(8.0)));
    }
    scene.travel = Travel::Deliberate;
    scene
}

fn interpret(state: &Choosing, gesture: Gesture<RolePile>) -> Result<Vec<Move>, Refusal> {
    let (Gesture::Tap(from) | Gesture::Carry { from, .. }) = gesture;
    let card = if from.pile == RolePile::Deck {
        tray::deck_card(&state.cards, from.index)
    } else {
        state.cards.get(from.index).copied()
    };
    let card = card.ok_or_else(|| Refusal::new(say!(there_is_no_card)))?;
    Ok(vec![match gesture {
        Gesture::Carry { to, .. } if to.pile == RolePile::Hand => Move::Put(card, to.index + 1),
        _ if from.pile == RolePile::Deck => Move::Put(card, state.cards.len() + 1),
        _ => Move::PutBack(card),
    }])
}
