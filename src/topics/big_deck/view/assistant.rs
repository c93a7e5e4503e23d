//! Be the assistant, with numbered cards.

use egui::{Key, Ui};

use super::grid::{self, Lit};
use super::method::digit_marks;
use super::{size_choice, typed_hand, words};
use crate::lesson::Lesson;
use crate::math::big_deck::Deal;
use crate::timeline::{Timeline, Track};
use crate::topics::Page;
use crate::topics::roles::{Lay, Laying, Pile, controls, scene};
use crate::ui::card_table::CardTable;
use crate::ui::desk::Desk;
use crate::ui::prose;
use crate::ui::theme::Tone;
use crate::ui::typing::Typing;
use crate::ui::widgets::Button;

pub struct Assistant {
    pub desk: Desk<Laying<Deal>>,
    pub typing: Typing,
    lesson: Lesson,
    table: CardTable<Pile>,
}

impl Assistant {
    pub fn new(timeline: Timeline<Laying<Deal>>) -> Self {
        let lesson = Lesson::new(include_str!("../lessons/sections.md"));
        Self { desk: Desk::new(timeline), typing: Typing::default(), lesson, table: CardTable::default() }
    }
}

/// What the magician has read from the row, and the card that was really hidden.
fn read(laying: &Laying<Deal>) -> Option<(Deal, usize)> {
    let (row, hidden) = laying.laid().filter(|_| laying.shown)?;
    Some((Deal::decode(&row).ok()?, hidden))
}

fn is_right(laying: &Laying<Deal>) -> Option<bool> {
    read(laying).map(|(read, _)| read == laying.hand)
}

impl Page for Assistant {
    fn track(&mut self) -> &mut Track {
        self.desk.timeline.track_mut()
    }

    fn lesson(&mut self, ui: &mut Ui) {
        let laying = self.desk.shown();
        if let Some((read, hidden)) = read(laying) {
            prose::note(
                ui,
                if read == laying.hand { Tone::Good } else { Tone::Bad },
                &words::verdict(&laying.hand, &read, hidden),
            );
        }

        prose::passage(ui, &self.lesson, "assistant", &words::figures(&laying.hand));
        if let Some(size) = size_choice(ui, laying.hand.size()) {
            self.desk.play(vec![Lay::New(Deal::random(size, &mut rand::rng()))]);
        }
    }

    fn stage(&mut self, ui: &mut Ui) {
        let laying = self.desk.shown().clone();
        let room = self.desk.prompt(ui, controls::prompt(&laying, is_right(&laying)));
        let (mut scene, above, line) = scene::laying(&laying, room);
        if let Some((read, _)) = read(&laying) {
            grid::show(ui, scene.camera(room, ui.pixels_per_point()).rect(above), &read, Lit::after(4));
            scene.marks.extend(digit_marks(&read, line));
            let (mark, tone) = if read == laying.hand { ("✓", Tone::Good) } else { ("✗", Tone::Bad) };
            scene.marks.push(
                line.below(read.shown().len(), format!("{mark} Read as {}", read.hidden())).tone(tone).scale(1.1),
            );
        }
        self.desk.table(ui, &mut self.table, room, &scene, scene::interpret_laying);
        if let Some(deal) = typed_hand(ui.ctx(), &mut self.typing) {
            self.desk.play(vec![Lay::New(deal)]);
        }
    }

    fn actions(&mut self, ui: &mut Ui) -> bool {
        let laying = self.desk.state().clone();
        let answer =
            (is_right(&laying) != Some(true)).then(|| Laying::answer(laying.hand.shown(), laying.hand.hidden()));
        controls::buttons(ui, &mut self.desk, answer, || Deal::random(laying.hand.size(), &mut rand::rng()));
        if Button::new("Type…").key(Key::T).pressed(ui) {
            self.typing.open_at(words::joined(&laying.hand.hand(), " "));
        }
        false
    }
}
