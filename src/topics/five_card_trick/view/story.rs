//! Why it works, and Perform it: two tours of the spectator's own five cards.

use super::slide::{FiveCardFigure, FiveCardSlide};
use crate::cards::{Card, spell};
use crate::figures::{five_card::reasoning, roles::RolePile};
use crate::math::big_deck::factorial;
use crate::math::five_card::{Convention, HOURS, Hand, Reasoning, ShownRow};
use crate::page::prelude::*;

/// With the number of the performance.
type About = (Hand, Convention, usize);

pub struct HandStory<const ON_STAGE: bool> {
    pub tour: Tour<FiveCardSlide>,
    about: About,
    table: CardTable<RolePile>,
    /// The row as the reader has rearranged it, for as long as the cursor stays here.
    reordered: Option<(usize, ShownRow)>,
    preview: Option<ShownRow>,
}

fn opening((hand, convention, performance): About) -> FiveCardSlide {
    FiveCardSlide {
        hand,
        convention,
        performance,
        figure: FiveCardFigure::Row,
        caption: say!(this_is_all_that_magician).to_owned(),
    }
}

fn why(first: &FiveCardSlide) -> Tour<FiveCardSlide> {
    let Reasoning { suit_card, code, steps, card, .. } =
        first.convention.reason(first.signal().shown, first.performance);
    let slide = |figure, caption: &str| FiveCardSlide { figure, caption: caption.to_owned(), ..first.clone() };
    let (from, to) = (suit_card.rank.index(), card.rank.index());
    Tour::new(include_str!("../lessons/why-it-works.md"), first.clone(), |step, _| match step {
        "orders" => {
            vec![(slide(FiveCardFigure::Orders, say!(orders_would_run)), Beat::Slow)]
        }
        "suits" => (0..=5)
            .map(|dropped| (slide(FiveCardFigure::Suits(dropped), say!(five_cards_and_only_four)), Beat::Slow))
            .collect(),
        "clock" => {
            let caption = say!(both_ways_round, from, to, steps = counted(steps, "step"), long_way = HOURS - steps);
            let hiding = say!(so_show_hide, suit_card, card, steps);
            vec![
                (slide(FiveCardFigure::Clock { has_hidden: false }, &caption), Beat::Hold),
                (slide(FiveCardFigure::Clock { has_hidden: true }, &hiding), Beat::Slow),
            ]
        }
        "ranking" => vec![(slide(FiveCardFigure::Reading(2), say!(of_any_three)), Beat::Slow)],
        "code" => {
            vec![(slide(FiveCardFigure::Reading(3), &say!(to_send_lay, steps, code)), Beat::Slow)]
        }
        "reading" => {
            let captions = [
                say!(suit_card_gives, suit = suit_card.suit.name()),
                say!(other_three_lie, code),
                say!(order_means, code, steps),
                say!(counting_gives, steps, suit_card, card),
            ];
            (1..)
                .zip(captions)
                .map(|(done, caption)| (slide(FiveCardFigure::Reading(done), &caption), Beat::Hold))
                .collect()
        }
        _ => vec![(slide(FiveCardFigure::Reading(4), say!(drag_card_of_row)), Beat::Move)],
    })
}

fn on_stage(first: &FiveCardSlide) -> Tour<FiveCardSlide> {
    let slide = |convention, performance, figure, caption: String| FiveCardSlide {
        convention,
        performance,
        figure,
        caption,
        ..first.clone()
    };
    Tour::new(include_str!("../lessons/on-stage.md"), first.clone(), |step, _| match step {
        "shortcut" => {
            let caption = say!(for_this_step).to_owned();
            vec![(
                slide(
                    Convention { codes: Convention::SHORTCUT.codes, ..first.convention },
                    first.performance,
                    FiveCardFigure::Reading(4),
                    caption,
                ),
                Beat::Slow,
            )]
        }
        "moving" => {
            let moving = first.convention.with_moving_suit_card();
            let caption = |number| say!(performance_suit_card, number, suit_place = moving.suit_place(number) + 1);
            (1..=4)
                .map(|number| (slide(moving, number, FiveCardFigure::Reading(4), caption(number)), Beat::Hold))
                .collect()
        }
        _ => vec![(first.clone(), Beat::Move)],
    })
}

impl<const ON_STAGE: bool> Default for HandStory<ON_STAGE> {
    fn default() -> Self {
        let about = (Hand::example(), Convention::default(), 1);
        Self { tour: Self::tell(about), about, table: CardTable::default(), reordered: None, preview: None }
    }
}

impl<const ON_STAGE: bool> HandStory<ON_STAGE> {
    fn tell(about: About) -> Tour<FiveCardSlide> {
        if ON_STAGE { on_stage(&opening(about)) } else { why(&opening(about)) }
    }

    /// Changes the places of the last two cards, once the step has played.
    pub fn reorder(&mut self) {
        let mut cards = self.tour.shown().signal().shown.cards();
        cards.swap(2, 3);
        self.reordered = ShownRow::new(&cards).ok().map(|row| (self.tour.track().cursor(), row));
    }

    /// Tells the same step of another hand, or under another convention.
    pub fn follow(&mut self, about: About) {
        if std::mem::replace(&mut self.about, about) != about {
            self.tour.retell(Self::tell(about));
            self.reordered = None;
        }
    }
}

fn moved(row: ShownRow, gesture: Option<Gesture<RolePile>>) -> Option<ShownRow> {
    let ((from, to), mut cards) = (gesture?.rearrangement().ok()?, row.cards().to_vec());
    let card = cards.remove(from - 1);
    cards.insert(to - 1, card);
    ShownRow::new(&cards).ok()
}

impl<const ON_STAGE: bool> TourPage for HandStory<ON_STAGE> {
    type State = FiveCardSlide;

    fn tour(&mut self) -> &mut Tour<Self::State> {
        &mut self.tour
    }

    fn figures(&self) -> Vec<(&'static str, String)> {
        let (hand, convention, performance) = self.about;
        let reasoning = convention.reason(convention.signal(hand, performance).shown, performance);
        let Reasoning { suit_place, suit_card, coders, code, steps, card } = reasoning;
        vec![
            ("hand", spell(&hand.cards())),
            ("orders", factorial(4).to_string()),
            ("unseen", (Card::deck().count() - 4).to_string()),
            ("pair", format!("{suit_card:#} and {card:#}")),
            ("place", (suit_place + 1).to_string()),
            ("sorting", convention.sorting_rule()),
            ("ascending", reasoning::ascending(convention, coders)),
            ("code", format!("{code:#}")),
            ("steps", steps.to_string()),
            ("reasoning", reasoning::steps(convention, &reasoning, 4)),
        ]
    }

    fn show_stage(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let (playhead, cursor) = (self.tour.track().playhead(), self.tour.track().cursor());
        self.reordered.take_if(|(at, _)| *at != cursor);
        let slide = self.tour.shown();
        let lying = self.reordered.filter(|(at, _)| *at == playhead).map_or(slide.signal().shown, |(_, row)| row);
        let read = self.preview.unwrap_or(lying);
        let (caption, tone) = match slide.convention.decode(read, slide.performance) {
            _ if read == slide.signal().shown || slide.figure == FiveCardFigure::Orders => {
                (slide.caption.clone(), Tone::Plain)
            }
            Ok(card) => (say!(in_this_order, card), Tone::Plain),
            Err(refusal) => (refusal.to_string(), Tone::Bad),
        };
        let room = cx.prompt(ui, &caption, tone);
        let scene = slide.scene(ui, room, lying, read);
        let outcome = self.table.show(ui, room, &scene, &|gesture| gesture.rearrangement().map(drop));
        self.reordered = moved(lying, outcome.gesture).map(|row| (cursor, row)).or(self.reordered);
        widgets::update(ui, &mut self.preview, moved(lying, outcome.preview));
        outcome.touched
    }

    fn above_the_steps(&mut self, ui: &mut Ui) {
        let (_, convention, performance) = self.about;
        // The lesson itself gives the usual rules, when it comes to them.
        let is_secret = !ON_STAGE && (self.tour.position() < 4 || convention == Convention::default());
        reasoning::in_force(ui, convention, Some(performance).filter(|_| !is_secret));
    }
}
