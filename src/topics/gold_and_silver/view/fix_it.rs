//! Fix the circle: swap cards until every window differs, and collect the ways.

use crate::figures::circles;
use crate::figures::circles::ring::{self, RingFigure};
use crate::math::circle::{Circle, CircleDesign, Rule, swaps, working_seatings};
use crate::page::prelude::*;
use crate::topics::gold_and_silver::model::puzzle::{CARDS, CircleToFix, Move};

static LESSON: Lesson = Lesson::new(include_str!("../lessons/fix-the-circle.md"));

pub struct FixIt {
    pub desk: Desk<CircleToFix>,
    table: CardTable<()>,
    /// The circle that letting go of the card in the hand would make.
    preview: Option<CircleDesign>,
    hovered: Option<usize>,
    solutions: Vec<Circle>,
    seatings: usize,
    is_beside_a_design: bool,
}

impl Default for FixIt {
    fn default() -> Self {
        let (solutions, seatings) = working_seatings(CARDS, Rule::GOLD_AND_SILVER);
        Self {
            desk: Desk::default(),

            table: CardTable::default(),
            preview: None,
            hovered: None,
            solutions,
            seatings,
            is_beside_a_design: false,
        }
    }
}

impl FixIt {
    pub fn follow(&mut self, design: &CircleDesign) {
        self.is_beside_a_design = *design != CircleDesign::default();
    }

    /// One slot for each solution, filled once it has been found.
    fn album(&self, ui: &mut Ui) {
        const COLUMNS: usize = 4;
        let (puzzle, page) = (self.desk.shown(), &palette(ui.ctx()).page);
        let cell = vec2(ui.available_width() / COLUMNS as f32, 34.0);
        let (rect, response) = ui.allocate_exact_size(
            cell * vec2(COLUMNS as f32, self.solutions.len().div_ceil(COLUMNS) as f32),
            Sense::hover(),
        );
        for (index, solution) in self.solutions.iter().enumerate() {
            let slot =
                Rect::from_min_size(rect.min + cell * vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32), cell)
                    .shrink(2.0);
            let (text, tone, wash) = match puzzle.found.contains(solution) {
                true => (
                    solution.to_string().replace(' ', ""),
                    Tone::Good,
                    if *solution == puzzle.turned() { 0.3 } else { 0.1 },
                ),
                false => ("?".to_owned(), Tone::Quiet, 0.07),
            };
            ui.painter().rect_filled(slot, 6.0, page.wash(tone, wash));
            ui.painter().text(slot.center(), Align2::CENTER_CENTER, &text, fonts::bold(fonts::CONTROL), page.ink(tone));
            widgets::announce(ui, response.id.with(index), slot, &format!("Solution {}: {text}", index + 1));
        }
    }
}

fn interpret(gesture: Gesture<()>) -> Result<Vec<Move>, Refusal> {
    gesture.rearrangement().map(|(from, to)| vec![Move::Swap(from, to)])
}

impl Page for FixIt {
    fn lesson(&mut self, ui: &mut Ui, _: &mut PageContext) {
        let (puzzle, task) = (self.desk.shown(), &LESSON.steps()[0]);
        ui.heading(task.title);
        prose::show(
            ui,
            &task.text(&[("working", self.solutions.len().to_string()), ("seatings", self.seatings.to_string())]),
        );
        if self.is_beside_a_design {
            prose::note(ui, Tone::Gold, say!(this_puzzle_is_always));
        }
        widgets::caption(ui, &format!("Found: {} of {}", puzzle.found.len(), self.solutions.len()));
        self.album(ui);
        let design = self.preview.clone().unwrap_or_else(|| puzzle.design());
        match design.survey().missing().collect::<Vec<_>>() {
            _ if puzzle.found.len() == self.solutions.len() => prose::note(ui, Tone::Good, say!(you_have_them)),
            missing if missing.is_empty() => prose::note(ui, Tone::Good, say!(every_pattern_occurs)),
            missing => prose::note(
                ui,
                Tone::Quiet,
                &format!("Missing patterns: {}.", listed(missing.iter().map(|it| format!("**{}**", it.said())))),
            ),
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let puzzle = self.desk.shown().clone();
        let design = puzzle.design();
        let prompt = match self.hovered {
            Some(start) => ring::describe(&design, start),
            None if puzzle.is_new => say!(that_works_and_it).to_owned(),
            None if design.survey().is_distinct() => say!(that_works_it).to_owned(),
            None => say!(drag_card_onto_another).to_owned(),
        };
        let room = self.desk.prompt(ui, cx, &prompt);
        let (mut scene, area) = canvas(room);
        let ring = ring::fit(area, design.values());
        self.hovered = RingFigure::whole(self.preview.as_ref().unwrap_or(&design), &ring)
            .show(ui, "ring", scene.camera(room, ui.pixels_per_point()))
            .hovered;
        scene.piles.push(
            PileView::new((), "Circle", Layout::Ring(ring), circles::cards(design.values()))
                .grip(Grip::Any)
                .landing(Landing::Swap),
        );
        let outcome = self.desk.table(ui, &mut self.table, room, &scene, |_, gesture| interpret(gesture));
        let preview =
            outcome.preview.and_then(|it| puzzle.trace(&interpret(it).ok()?).ok()?.pop()).map(|it| it.design());
        widgets::update(ui, &mut self.preview, preview);
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let design = self.desk.state().design();
        let onward = !self.desk.state().found.is_empty() && Button::primary(&cx.onward_label()).pressed(ui);
        let faults = design.survey().faults();
        let cures = faults.iter().flat_map(|fault| swaps(design.circle(), design.rule(), fault, |_| true));
        let best = cures.min_by_key(|it| (it.flaws, it.places)).filter(|it| it.flaws < faults.len());
        let hint = best.map(|it| Move::Swap(it.places[0] + 1, it.places[1] + 1));
        self.desk.button(ui, Button::new("Swap for me"), hint.into_iter().collect());
        self.desk.button(ui, Button::new("Sort the cards"), vec![Move::Sort]);
        onward
    }
}
