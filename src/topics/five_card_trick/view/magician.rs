//! Be the magician: read a row, and pick the card.

use egui::{Key, Ui, vec2};

use super::{figures, words};
use crate::Refusal;
use crate::cards;
use crate::cards::table::{Face, Gesture};
use crate::lesson::Lesson;
use crate::math::five_card::{Convention, Hand, Signal};
use crate::timeline::{Timeline, Track};
use crate::topics::Page;
use crate::topics::roles::scene::{Line, stranger};
use crate::topics::roles::{Guess, Guessing, Pile};
use crate::ui::card_table::{CardTable, CardView, Landing, canvas, tray};
use crate::ui::desk::Desk;
use crate::ui::prose;
use crate::ui::theme::{Tone, palette};
use crate::ui::widgets::{self, Button};

pub struct Magician {
    pub desk: Desk<Guessing<Hand>>,
    pub convention: Convention,
    typed: String,
    lesson: Lesson,
    table: CardTable<Pile>,
}

impl Magician {
    pub fn new(timeline: Timeline<Guessing<Hand>>) -> Self {
        let lesson = Lesson::new(include_str!("../lessons/roles.md"));
        Self {
            desk: Desk::new(timeline),
            convention: Convention::default(),
            typed: String::new(),
            lesson,
            table: CardTable::default(),
        }
    }
}

impl Page for Magician {
    fn track(&mut self) -> &mut Track {
        self.desk.timeline.track_mut()
    }

    fn lesson(&mut self, ui: &mut Ui) {
        let (state, convention) = (self.desk.shown(), self.convention);
        let reasoning = convention.reason(convention.signal(state.hand, state.performance).shown, state.performance);
        words::in_force(ui, convention, Some(state.performance));
        match state.call {
            None => prose::passage(ui, &self.lesson, "magician", &[]),
            Some(call) if call == reasoning.card => prose::note(ui, Tone::Good, &format!("**Right:** {call:#}.")),
            Some(call) => {
                let part = if call.suit == reasoning.card.suit {
                    "The suit was right, so check steps 2 to 4."
                } else {
                    "Check the suit, in step 1."
                };
                prose::note(ui, Tone::Bad, &format!("**Not {call:#}.** {part}"));
            }
        }
        prose::show(ui, &words::steps(convention, &reasoning, state.steps_shown()));
        if state.call.is_none() && state.hints >= 2 {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 168.0));
            let ((left, right), page) = (rect.split_left_right_at_fraction(0.44), &palette(ui.ctx()).page);
            figures::code_table(ui, left, page, convention, (state.hints >= 3).then_some(reasoning.code));
            figures::clock(
                ui,
                right,
                page,
                reasoning.suit_card,
                if state.hints >= 4 { reasoning.steps } else { 0 },
                false,
            );
        }
    }

    fn stage(&mut self, ui: &mut Ui) {
        let state = self.desk.shown().clone();
        let Signal { shown, hidden } = self.convention.signal(state.hand, state.performance);
        let prompt = match state.call {
            None => "Which card is hidden? Pick it from the deck, or type it beside “Your call”.".to_owned(),
            Some(call) if call == hidden => "You named it.".to_owned(),
            Some(call) => format!("You said {call:#}. Here is how the row reads."),
        };
        let room = self.desk.prompt(ui, &prompt);
        let ((mut scene, area), reasoning) = (canvas(room), self.convention.reason(shown, state.performance));
        let above = tray::add_deck(&mut scene, area, Pile::Deck, &shown.cards());
        if state.call.is_some() {
            scene = canvas(room).0;
            let below = scene.camera(room, ui.pixels_per_point()).rect(area.with_min_y(above.bottom() + 0.1));
            figures::reasoning(ui, below, self.convention, &reasoning, 4);
        }
        let (line, row) = (Line::with_hidden(above, 5), shown.cards().map(Face::Playing).map(CardView::of));
        let ring = state.call.map(|call| if call == hidden { Tone::Good } else { Tone::Bad });
        let card = CardView { ring, ..stranger(Face::Playing(hidden), state.performance, ring.is_some()) };
        line.add_row(&mut scene, row.to_vec(), Some(card), "Hidden");
        scene
            .piles
            .iter_mut()
            .filter(|pile| pile.id == Pile::Hidden)
            .for_each(|pile| pile.landing = Some(Landing::Top));
        scene.marks.extend(figures::labels(line, &reasoning, state.steps_shown()));
        self.desk.table(ui, &mut self.table, room, &scene, |_, gesture| {
            let (Gesture::Tap(from) | Gesture::Carry { from, .. }) = gesture;
            let card =
                tray::deck_card(&shown.cards(), from.index).ok_or_else(|| Refusal::new("There is no card there."))?;
            Ok(vec![Guess::Call(card)])
        });
    }

    fn actions(&mut self, ui: &mut Ui) -> bool {
        let mut another = Button::primary("Another row");
        if self.desk.state().call.is_none() {
            self.desk.button(ui, Button::primary("Give me a hint").key(Key::H), vec![Guess::Hint]);
            if widgets::entry(ui, "Your call", &mut self.typed, 64.0, "9s", false) {
                self.desk.attempt(cards::read(&self.typed).map_err(Refusal::from).and_then(
                    |reading| match reading.cards[..] {
                        [card] => Ok(vec![Guess::Call(card)]),
                        _ => Err(Refusal::new("Type just one card.")),
                    },
                ));
                ui.ctx().request_repaint();
            }
            widgets::inline(ui, "Your call");
            another = another.filled();
        }
        if another.pressed(ui) {
            self.typed.clear();
            self.desk.play(vec![Guess::New(Hand::random(&mut rand::rng()))]);
        }
        false
    }
}
