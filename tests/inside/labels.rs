//! Words on the felt keep clear of each other, and stay on the stage.

use egui::{Context, Pos2, RawInput, Rect, Shape, Ui, Vec2, vec2};

use crate::course::exercise::Level;
use crate::topics;
use crate::ui::board::BoardView;
use crate::ui::speed::Speed;
use crate::ui::theme::{Look, Tone};
use crate::ui::{fonts, stage};

/// A window's size in points, and that of its stage: a phone, the least desktop window, and a laptop.
const ROOMS: [(Vec2, Vec2); 3] = [
    (vec2(467.0, 795.0), vec2(467.0, 400.0)),
    (vec2(800.0, 500.0), vec2(520.0, 396.0)),
    (vec2(1280.0, 800.0), vec2(870.0, 696.0)),
];

struct Felt {
    ctx: Context,
    window: Vec2,
    stage: Rect,
}

impl Felt {
    fn new((window, stage): (Vec2, Vec2)) -> Self {
        let ctx = Context::default();
        fonts::install(&ctx);
        Look { speed: Speed::Instant, ..Look::default() }.install(&ctx);
        Self { ctx, window, stage: Rect::from_min_size(Pos2::ZERO, stage) }
    }

    /// Each text that is painted, with its ink's bounds and the size of its type.
    fn texts(&self, mut draw: impl FnMut(&mut Ui)) -> Vec<(String, Rect, f32)> {
        let input = RawInput { screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.window)), ..Default::default() };
        let mut output = self.ctx.run_ui(input, |ui| draw(&mut stage::part(ui, "stage", self.stage)));
        output.textures_delta.clear();
        let text = |shape: &Shape| {
            let Shape::Text(text) = shape else { return None };
            let size = text.galley.job.sections.first()?.format.font_id.size;
            Some((text.galley.text().to_owned(), text.visual_bounding_rect(), size))
        };
        output.shapes.iter().filter_map(|clipped| text(&clipped.shape)).filter(|it| it.1.is_positive()).collect()
    }
}

#[test]
fn a_step_of_a_solution_fits_above_the_cards_in_legible_type() {
    let sentence = "The magician counts 3 places on from the queen of hearts: king, ace, two. ".repeat(9);
    for felt in ROOMS.map(Felt::new) {
        for (length, least_size) in [(150, 14.0), (180, 12.0), (300, 8.0)] {
            let mut room = Rect::NOTHING;
            let texts = felt.texts(|ui| room = stage::prompt(ui, &sentence[..length], Tone::Good));
            let (_, ink, size) = texts[0];
            assert!(felt.stage.with_max_y(room.top()).contains_rect(ink), "{length} letters in {:?}", felt.stage);
            assert!(size >= least_size, "{length} letters in {:?} have size {size}", felt.stage);
        }
    }
}

#[test]
fn no_words_of_any_board_overlap_or_leave_a_phones_stage() {
    let (felt, mut faults) = (Felt::new(ROOMS[0]), Vec::new());
    for unit in topics::syllabus().subjects().map(|subject| subject.unit) {
        let kinds = unit.kinds.iter().flat_map(|kind| [Level::Easy, Level::Hard].map(|level| kind.make(level, 1)));
        let guesses = unit.questions.iter().filter_map(|question| Some(question.guess?()));
        for exercise in kinds.chain(guesses).chain(unit.check.iter().map(|kind| kind.make(Level::Medium, 1))) {
            let played = exercise.mark(&exercise.answer).film.into_iter().rev().take(3).map(|shot| (shot.board, false));
            for (board, is_live) in played.chain([(exercise.board(&exercise.answer), true)]) {
                let mut view = BoardView::default();
                let mut draw = |ui: &mut Ui| {
                    let room = stage::prompt(ui, "", Tone::Plain);
                    view.show(ui, room, &board, is_live);
                };
                // A slip that is new on the board sets out from where one with its words last lay.
                felt.texts(&mut draw);
                let (texts, id) = (felt.texts(draw), exercise.words.page.id);
                for (index, (text, ink, _)) in texts.iter().enumerate() {
                    let others = texts[..index].iter().filter(|other| other.1.intersects(ink.shrink(1.0)));
                    faults.extend(others.map(|other| format!("{id}: {text:?} is on {:?}", other.0)));
                    if ink.left() < felt.stage.left() || ink.right() > felt.stage.right() {
                        faults.push(format!("{id}: {text:?} is cut off"));
                    }
                }
            }
        }
    }
    faults.dedup();
    assert!(faults.is_empty(), "{faults:#?}");
}
