//! The assistant's table: the hand above, and below it a place for each card, to be filled in any order.

use super::RolePile;
use super::scene::LineOfPlaces;
use crate::cards::table::Spot;
use crate::course::AnswerSoFar;
use crate::course::pages::Answering;
use crate::page::prelude::*;

/// The row from the left, and last the hidden card.
pub type LaidPlaces = Vec<Option<Face>>;

pub struct HandToLay {
    hand: Vec<Face>,
    table: CardTable<RolePile>,
}

/// An answer names the hidden card first. Its layout has, for each place, the card's position in the hand from 1.
pub fn answer_of(hand: &[Face], places: &LaidPlaces) -> AnswerSoFar {
    let position = |card: &Option<Face>| hand.iter().position(|held| Some(*held) == *card).map_or(0, |at| at + 1);
    let mut in_order = places.clone();
    in_order.rotate_right(1);
    let picks = in_order.into_iter().flatten().map(Face::code).collect();
    AnswerSoFar { picks, layout: places.iter().map(position).collect() }
}

impl HandToLay {
    pub fn new(hand: Vec<Face>) -> Self {
        Self { hand, table: CardTable::default() }
    }

    fn places(&self, answer: &AnswerSoFar) -> LaidPlaces {
        let held = |position: &usize| self.hand.get(position.checked_sub(1)?).copied();
        let laid: LaidPlaces = answer.layout.iter().map(held).collect();
        if laid.len() == self.hand.len() && answer_of(&self.hand, &laid).picks == answer.picks {
            return laid;
        }
        let picked = |at: usize| self.hand.iter().copied().find(|card| Some(&card.code()) == answer.picks.get(at));
        let mut typed: LaidPlaces = (0..self.hand.len()).map(picked).collect();
        typed.rotate_left(1);
        typed
    }

    fn unlaid(&self, places: &LaidPlaces) -> Vec<Face> {
        self.hand.iter().copied().filter(|&card| !places.contains(&Some(card))).collect()
    }

    fn prompt(&self, answering: &Answering) -> (String, Tone) {
        let places = self.places(answering.answer());
        let (words, tone) = match answering.is_right() {
            Some(true) => (say!(magician_names_your_hidden), Tone::Good),
            Some(false) => (say!(this_is_how_magician), Tone::Bad),
            None if places.last() == Some(&None) => (say!(choose_card_to_hide), Tone::Plain),
            None if places.contains(&None) => (say!(lay_others_in_row), Tone::Plain),
            None => (say!(drag_cards_to_change), Tone::Plain),
        };
        (words.to_owned(), tone)
    }

    /// Once the answer is marked, `explain` is given the hand's part of the stage and the line of places. It shows how
    /// the magician reads the row, and returns marks to go under the cards and the card that is named.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut PageContext,
        answering: &mut Answering,
        explain: impl FnOnce(&Ui, Rect, LineOfPlaces, &[usize]) -> Option<(Vec<Mark>, String)>,
    ) {
        let room = answering.prompt(ui, cx, Some(self.prompt(answering)));
        let (places, count) = (self.places(answering.answer()), self.hand.len());
        let (mut scene, area) = canvas(room);
        let (upper, lower) = area.split_top_bottom_at_fraction(0.52);
        let line = LineOfPlaces::with_hidden(lower, count);
        match answering.is_right() {
            None => self.add_hand(&mut scene, upper, &places),
            Some(is_right) => {
                let above = scene.camera(room, ui.pixels_per_point()).rect(upper);
                if let Some((marks, named)) = explain(ui, above, line, &answering.answer().picks[1..]) {
                    let (sign, tone) = if is_right { ("✓", Tone::Good) } else { ("✗", Tone::Bad) };
                    scene.marks.extend(marks);
                    scene.marks.push(line.below(count - 1, format!("{sign} Means {named}")).tone(tone).scale(1.1));
                }
            }
        }
        let grip = if answering.is_over() { Grip::None } else { Grip::Top };
        for (place, card) in places.iter().enumerate() {
            let name = if place + 1 == count { "Hidden".to_owned() } else { format!("Place {}", place + 1) };
            scene.marks.push(line.above(place..place + 1, &name));
            let cards = card.iter().copied().map(CardView::of).collect();
            let pile = PileView::new(RolePile::Place(place), name, line.layout(place..place + 1), cards);
            scene.piles.push(pile.side_by_side().grip(grip).landing(Landing::Top).mat_for(1));
        }
        let unlaid = self.unlaid(&places);
        let judge = |gesture| after(&places, &unlaid, gesture).map(drop);
        let gesture = self.table.show(ui, room, &scene, &judge).gesture;
        if let Some(Ok(places)) = gesture.map(|gesture| after(&places, &unlaid, gesture)) {
            answering.lay(answer_of(&self.hand, &places));
        }
    }

    /// Each card keeps its own place in the hand, so the others do not shift as it goes.
    fn add_hand(&self, scene: &mut Scene<RolePile>, area: Rect, laid: &LaidPlaces) {
        let count = self.hand.len();
        let line = LineOfPlaces::even(area.shrink2(vec2(0.0, area.height() * 0.04)), count);
        let held = self.hand.iter().enumerate().filter(|&(_, &card)| !laid.contains(&Some(card)));
        let (places, cards) = held.map(|(index, &card)| (line.place(index), CardView::of(card))).unzip();
        let pile = PileView::new(RolePile::Hand, "Hand", Layout::Places(places), cards);
        let mat = Some(line.layout(0..count).bounds(count).expand(0.07));
        scene.piles.push(PileView { mat, ..pile.grip(Grip::Any).landing(Landing::Sorted).side_by_side() });
        scene.marks.push(line.above(0..count, "The spectator's hand"));
    }
}

/// A card that was in that place changes places with this one.
pub fn put(places: &mut LaidPlaces, card: Face, place: Option<usize>) {
    let displaced = place.and_then(|place| *places.get(place)?);
    if let Some(from) = places.iter().position(|&laid| laid == Some(card)) {
        places[from] = displaced;
    }
    if let Some(place) = place.and_then(|place| places.get_mut(place)) {
        *place = Some(card);
    }
}

/// A click sends a card to the next free place, the hidden card's first, or back to the hand.
fn after(places: &LaidPlaces, unlaid: &[Face], gesture: Gesture<RolePile>) -> Result<LaidPlaces, Refusal> {
    let (Gesture::Tap(from) | Gesture::Carry { from, .. }) = gesture;
    let card = match from.pile {
        RolePile::Place(place) => places.get(place).copied().flatten(),
        _ => unlaid.get(from.index).copied(),
    };
    let card = card.ok_or_else(|| Refusal::new(say!(there_is_no_card)))?;
    let last = places.len() - 1;
    let place = match gesture {
        Gesture::Carry { to: Spot { pile: RolePile::Place(place), .. }, .. } => Some(place),
        Gesture::Tap(_) if from.pile == RolePile::Hand => {
            [last].into_iter().chain(0..last).find(|&place| places[place].is_none())
        }
        _ => None,
    };
    let mut places = places.clone();
    put(&mut places, card, place);
    Ok(places)
}
