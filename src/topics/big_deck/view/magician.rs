//! Be the magician, with numbered cards.

use egui::{Key, Ui};

use super::grid::{self, Lit};
use super::method::digit_marks;
use super::{card, size_choice, words};
use crate::Refusal;
use crate::lesson::Lesson;
use crate::math::big_deck::{self, Deal, HandSize};
use crate::timeline::{Timeline, Track};
use crate::topics::Page;
use crate::topics::roles::scene::{Line, stranger};
use crate::topics::roles::{Guess, Guessing, Pile};
use crate::ui::card_table::{CardTable, CardView, canvas};
use crate::ui::desk::Desk;
use crate::ui::prose;
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, Button};

pub struct Magician {
    pub desk: Desk<Guessing<Deal>>,
    typed: String,
    lesson: Lesson,
    table: CardTable<Pile>,
}

impl Magician {
    pub fn new(timeline: Timeline<Guessing<Deal>>) -> Self {
        let lesson = Lesson::new(include_str!("../lessons/sections.md"));
        Self { desk: Desk::new(timeline), typed: String::new(), lesson, table: CardTable::default() }
    }

    fn call(&self) -> Result<Vec<Guess<Deal>>, Refusal> {
        match big_deck::read(&self.typed)?.0[..] {
            [card] => Ok(vec![Guess::Call(card)]),
            _ => Err(Refusal::new("Type the number of one card beside “Your call”, or click it in the table.")),
        }
    }

    fn deal(&mut self, deal: Deal) {
        self.typed.clear();
        self.desk.play(vec![Guess::New(deal)]);
    }
}

impl Page for Magician {
    fn track(&mut self) -> &mut Track {
        self.desk.timeline.track_mut()
    }

    fn lesson(&mut self, ui: &mut Ui) {
        let state = self.desk.shown();
        match state.call {
            None => prose::passage(ui, &self.lesson, "magician", &words::figures(&state.hand)),
            Some(call) if call == state.hand.hidden() => prose::note(ui, Tone::Good, &format!("**Right:** {call}.")),
            Some(call) => prose::note(ui, Tone::Bad, &format!("**Not {call}.** Compare your steps with these.")),
        }
        prose::show(ui, &words::reading(&state.hand, state.steps_shown()));
        if let Some(size) = size_choice(ui, state.hand.size()) {
            self.deal(Deal::random(size, &mut rand::rng()));
        }
    }

    fn stage(&mut self, ui: &mut Ui) {
        let state = self.desk.shown().clone();
        let (deal, steps) = (&state.hand, state.steps_shown());
        let ring = state.call.map(|call| if call == deal.hidden() { Tone::Good } else { Tone::Bad });
        let prompt = match ring {
            None if deal.size() > HandSize::FIVE && steps < 2 => {
                "Which card is hidden? Type its number below. The table shows only its first columns."
            }
            None => "Which card is hidden? Click it in the table, or type its number.",
            Some(Tone::Good) => "You named it.",
            Some(_) => "Here is how the row reads.",
        };
        let room = self.desk.prompt(ui, prompt);
        let (mut scene, area) = canvas(room);
        let (upper, lower) = area.split_top_bottom_at_fraction(0.48);
        let line = Line::with_hidden(upper, deal.size().get());
        let hidden = CardView { ring, ..stranger(card(deal.hidden()).face, state.performance, ring.is_some()) };
        line.add_row(&mut scene, deal.shown().iter().copied().map(card).collect(), Some(hidden), "Hidden");
        scene.marks.extend(digit_marks(deal, line).filter(|_| steps >= 2));
        let below = scene.camera(room, ui.pixels_per_point()).rect(lower).shrink2(egui::vec2(0.0, 6.0));
        if let Some(card) = grid::pick(ui, below, deal, Lit::after(steps), ring.is_none()) {
            self.desk.play(vec![Guess::Call(card)]);
        }
        self.table.show_only(ui, room, &scene);
    }

    fn actions(&mut self, ui: &mut Ui) -> bool {
        let state = self.desk.state().clone();
        let mut another = Button::primary("Another row");
        if state.call.is_none() {
            let pressed = Button::primary("Call it").pressed(ui);
            let entered = widgets::entry(ui, "Your call", &mut self.typed, 48.0, "", false);
            widgets::inline(ui, "Your call");
            if pressed || entered {
                self.desk.attempt(self.call());
            }
            self.desk.button(ui, Button::new("Hint").key(Key::H), vec![Guess::Hint]);
            another = another.filled();
        }
        if another.pressed(ui) {
            self.deal(Deal::random(state.hand.size(), &mut rand::rng()));
        }
        false
    }
}
