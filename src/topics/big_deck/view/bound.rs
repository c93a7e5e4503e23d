//! How big? Rows against hands, as the deck grows.

use super::{size_choice, words};
use crate::figures;
use crate::math::big_deck::{HandSize, factorial};
use crate::page::prelude::*;
use crate::topics::big_deck::model::{BoundStep, Counting, Move};

static LESSON: Lesson = Lesson::new(include_str!("../lessons/how-big.md"));

#[derive(SmartDefault)]
pub struct Bound {
    #[default(Desk::new(HandSize::FIVE))]
    pub desk: Desk<Counting>,
    /// The size of deck under a slider that has not been let go.
    sliding: Option<usize>,
}

/// Two bars on one scale.
fn bars(ui: &Ui, rect: Rect, size: HandSize, deck: usize) {
    let (painter, felt) = (ui.painter(), &palette(ui.ctx()).table);
    let (hands, rows, height) = (size.hands_in(deck), size.rows_in(deck), rect.height() / 2.0);
    let hands_tone = if hands > rows { Tone::Bad } else { Tone::Gold };
    for (index, (count, name, tone)) in
        [(hands, "possible hands", hands_tone), (rows, "possible rows", Tone::Left)].into_iter().enumerate()
    {
        let (corner, words) = (rect.min + vec2(0.0, height * index as f32), format!("{} {name}", grouped(count)));
        let font = fonts::bold((height * 0.32).clamp(fonts::SMALL, 22.0).round());
        let text = painter.text(corner, Align2::LEFT_TOP, &words, font, felt.ink(tone));
        let length = rect.width() * (count as f64 / hands.max(rows) as f64) as f32;
        let bar = Rect::from_min_size(pos2(corner.x, text.bottom() + 4.0), vec2(length, height * 0.36));
        painter.rect_filled(bar, 4.0, felt.ink(tone));
        widgets::announce(ui, ui.scope_id().with(name), text, &words);
    }
}

/// A box for each way of laying a hand out, and in them a card for each that the magician has not seen.
fn boxes(ui: &Ui, rect: Rect, state: &Counting, deck: usize) {
    let (painter, felt, n) = (ui.painter(), &palette(ui.ctx()).table, state.size.get());
    let (ways, unseen, most) = (factorial(n), deck + 1 - n, state.decks().end() + 1 - n);
    let title = format!("{} to show a hand (boxes), and {}", counted(ways, "way"), counted(unseen, "unseen card"));
    let fit = if unseen > ways {
        format!("{} with no box", counted(unseen - ways, "card"))
    } else {
        format!("{} with no card", counted(ways - unseen, "way"))
    };
    let room = figures::titled(ui, rect, &title, &format!("a box for each way, with a card in it, and {fit}"));
    let side =
        |columns: usize| (room.size() / vec2(columns as f32, 1.3 * most.div_ceil(columns) as f32)).min_elem().min(80.0);
    let columns =
        (1..=ways).filter(|columns| ways % columns == 0).max_by(|&a, &b| side(a).total_cmp(&side(b))).unwrap_or(1);
    let cell = vec2(1.0, 1.3) * side(columns);
    for index in 0..ways.max(unseen) {
        let offset = cell * vec2((index % columns) as f32 - columns as f32 / 2.0, (index / columns) as f32);
        let place = Rect::from_min_size(room.center_top() + offset, cell).shrink(cell.x * 0.05);
        if index < ways {
            painter.rect_stroke(place, cell.x * 0.1, (1.0, felt.ink(Tone::Left)), StrokeKind::Inside);
        }
        if index < unseen {
            let ink = felt.ink(if index < ways { Tone::Gold } else { Tone::Bad });
            painter.rect_filled(place.shrink2(Vec2::splat(cell.x * 0.13)), cell.x * 0.06, ink);
        }
    }
}

impl Stepped for Bound {
    fn steps(&self) -> &[crate::lesson::LessonStep] {
        LESSON.steps()
    }

    fn position(&self) -> usize {
        self.desk.state().step as usize
    }

    fn play(&mut self, position: usize) {
        self.desk.play(vec![Move::Lesson(BoundStep::ALL[position])]);
    }
}

impl Page for Bound {
    fn stepped(&mut self) -> Option<&mut dyn Stepped> {
        Some(self)
    }

    fn lesson(&mut self, ui: &mut Ui, _: &mut PageContext) {
        let state = self.desk.shown().clone();
        let (n, position) = (state.size.get(), state.step as usize);
        let table: String = HandSize::all().map(|size| format!("| {size} | {} |\n", size.deck())).collect();
        let numbers = [
            ("n", n),
            ("n − 1", n - 1),
            ("ways", factorial(n)),
            ("orders", factorial(n - 1)),
            ("deck", state.size.deck()),
            ("cards", state.deck),
        ];
        let mut figures = numbers.map(|(name, number)| (name, number.to_string())).to_vec();
        figures.push(("table", format!("| Cards in a hand | Largest deck |\n|---|---|\n{table}")));
        figures.push(("row product", words::choices(state.deck, n - 1)));
        figures.push(("hand product", words::choices(state.deck, n)));
        figures.push(("rows", grouped(state.size.rows_in(state.deck))));
        figures.push(("hands", grouped(state.size.hands_in(state.deck))));
        let step = outline::tell(ui, LESSON.steps(), position, true, &figures)
            .map(|position| Move::Lesson(BoundStep::ALL[position]));
        let deck = widgets::settling_slider(ui, "Cards in the deck", state.deck, state.decks()).map(Move::Deck);
        self.sliding = widgets::sliding(ui, "Cards in the deck");
        if let Some(step) = step.or(deck).or(size_choice(ui, state.size).map(Move::Hand)) {
            self.desk.play(vec![step]);
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let state = self.desk.shown().clone();
        let deck = self.sliding.filter(|deck| state.decks().contains(deck)).unwrap_or(state.deck);
        let verdict = match state.size.hands_in(deck).cmp(&state.size.rows_in(deck)) {
            std::cmp::Ordering::Less => say!(more_rows, deck),
            std::cmp::Ordering::Equal => say!(as_many_rows, deck),
            std::cmp::Ordering::Greater => say!(too_few_rows, deck),
        };
        let room = self.desk.prompt(ui, cx, &verdict);
        let (above, below) = room.shrink2(vec2(room.width() * 0.04, 4.0)).split_top_bottom_at_fraction(0.3);
        bars(ui, above, state.size, deck);
        boxes(ui, below.with_min_y(below.top() + 8.0), &state, deck);
    }

    fn actions(&mut self, ui: &mut Ui, _: &mut PageContext) -> bool {
        let position = self.desk.state().step as usize;
        let to = |position: Option<usize>| {
            position.and_then(|it| BoundStep::ALL.get(it)).map(|&step| Move::Lesson(step)).into_iter().collect()
        };
        let onward = position + 1 == BoundStep::ALL.len() && Button::primary("See the method").pressed(ui);
        if position + 1 < BoundStep::ALL.len() {
            self.desk.button(ui, Button::primary("Next step"), to(Some(position + 1)));
        }
        self.desk.button(ui, Button::new("Back"), to(position.checked_sub(1)));
        onward
    }
}
