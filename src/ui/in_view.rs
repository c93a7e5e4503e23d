//! Keeps what the reader needs now in sight. While a page is drawn, its parts say what they are. The frame then scrolls
//! the column to them, and on a phone shares the height between the column and the stage.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Context, Id, Rangef, Rect, Ui};

use super::touch;

/// Left clear above and below what is brought into view.
const MARGIN: f32 = 8.0;

/// Some of the column. It is brought into view once for each thing that it is `about`.
#[derive(Clone, Copy)]
struct ColumnPart {
    about: Id,
    span: Rangef,
}

#[derive(Clone, Copy, Default)]
struct PartsToSee {
    step: Option<ColumnPart>,
    question: Option<ColumnPart>,
    news: Option<ColumnPart>,
    stage_height: Option<f32>,
}

/// The heights that a page would like.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct HeightsWanted {
    stage: Option<f32>,
    /// The question with all that leads up to it.
    lead: f32,
    question: f32,
    news: f32,
}

fn note(ctx: &Context, change: impl FnOnce(&mut PartsToSee)) {
    ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)));
}

fn since(ui: &Ui, top: f32, about: impl Hash + Debug) -> Option<ColumnPart> {
    let bottom = (ui.cursor().top() - ui.spacing().item_spacing.y).max(top);
    Some(ColumnPart { about: Id::unique(about), span: Rangef::new(top, bottom) })
}

/// What has been added since `top` is the open step.
pub fn step(ui: &Ui, top: f32, about: impl Hash + Debug) {
    note(ui.ctx(), |parts| parts.step = since(ui, top, about));
}

/// The same for a question, which matters more than the rest of its step.
pub fn question(ui: &Ui, top: f32, about: impl Hash + Debug) {
    note(ui.ctx(), |parts| parts.question = since(ui, top, about));
}

/// The same for a hint or a verdict, which matters most. If there are several, the last counts.
pub fn news(ui: &Ui, top: f32, about: impl Hash + Debug) {
    note(ui.ctx(), |parts| parts.news = since(ui, top, about));
}

/// With this height the stage has room for all that is to be chosen on it.
pub fn stage_needs(ctx: &Context, height: f32) {
    note(ctx, |parts| parts.stage_height = Some(height));
}

/// Call it last in the scrolling column.
pub fn settle(ui: &Ui) -> HeightsWanted {
    let mut parts = PartsToSee::default();
    note(ui.ctx(), |noted| parts = std::mem::take(noted));
    let (core, height) = (parts.news.or(parts.question), ui.clip_rect().height());
    let whole = parts.step.map_or(ui.min_rect().y_range(), |step| step.span);
    // A phone's column changes its height, and can then lose sight of the question.
    let seen_in = (core.is_some() && touch::is_phone(ui.ctx())).then_some(height as u32);
    let state = Id::unique(([parts.step, core].map(|part| Some(part?.about)), seen_in));
    let was = ui.data_mut(|data| data.get_temp_mut_or(Id::unique("in view"), None).replace(state));
    if let Some(part) = core.or(parts.step).filter(|_| was != Some(state)) {
        let span = widened(part.span, whole, height - 2.0 * MARGIN - 1.0);
        ui.scroll_to_rect(Rect::from_x_y_ranges(ui.max_rect().x_range(), span), None);
    }
    let padded = |span: f32| (span + 2.0 * MARGIN + 2.0).round();
    let height_of = |part: Option<ColumnPart>| part.map_or(0.0, |part| padded(part.span.span()));
    HeightsWanted {
        stage: parts.stage_height,
        lead: parts.question.map_or(0.0, |question| padded(question.span.max - whole.min)),
        question: height_of(parts.question),
        news: height_of(parts.news),
    }
}

/// As much of `core` as fits in this height, from its top. Then as much of the `whole` before it, and then after it.
fn widened(core: Rangef, whole: Rangef, height: f32) -> Rangef {
    let bottom = core.max.min(core.min + height.max(0.0));
    let top = whole.min.max(bottom - height).min(core.min);
    Rangef::new(top, whole.max.min(top + height).max(bottom))
}

impl HeightsWanted {
    /// The column's share of a height that it has with the stage, less the part of it that buttons will `cover`.
    /// The question comes first, then the stage, which can scroll, and then the words that lead up to the question.
    pub fn column(self, usual: f32, both: f32, cover: f32) -> f32 {
        let spare = self.stage.map_or(usual, |stage| both - stage.max(0.42 * both));
        let least = self.question.min(0.5 * both).max(self.news.min(0.42 * both)).max(0.18 * both);
        usual.max(self.lead + cover).min(spare).max(least + cover).min(both).round()
    }
}
