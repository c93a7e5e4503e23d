//! LaTeX mathematics, as Marp's MathJax and KaTeX take it. ratex parses it and lays it out.
//!
//! A formula goes through `reading`, `mending` and `drawing`.

mod colours;
mod commands;
mod drawing;
mod environments;
mod letters;
mod mending;
mod nodes;
mod reading;
mod setting;
#[cfg(test)]
mod tests;
mod tokens;
mod words;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use egui::mutex::Mutex;
use egui::{Color32, Pos2, Rect, Ui, vec2};

use super::art::{self, Sprite};
use super::fonts;
use super::widgets::WHOLE_TEXTURE;
use crate::text::quote;
use drawing::FormulaDrawing;
use setting::UnsetFormula;

/// They must all be kept, or each frame would set them anew.
pub const MOST_ON_A_SLIDE: usize = 400;
const MOST_KEPT: usize = MOST_ON_A_SLIDE + 100;
/// TeX's letters look small beside the text's.
const ENLARGED: f32 = 1.15;

/// Lengths are in ems of the text round it.
#[derive(Clone)]
pub struct Formula {
    drawing: Arc<FormulaDrawing>,
    pub width: f32,
    /// Above the baseline, and below it.
    pub height: f32,
    pub depth: f32,
    unknown_colour: Option<Arc<str>>,
}

/// The source with a mark where it goes wrong, and why.
type Mistake = String;

/// With `is_display`, as on a line of its own. Definitions at its start are no part of its length or of a mistake.
pub fn set(latex: &str, is_display: bool) -> Result<Formula, Mistake> {
    /// Each with a letter whose font may still come. A browser loads fonts when they are first wanted.
    type Known = HashMap<(String, bool), (Result<Formula, Mistake>, Option<char>)>;
    static KNOWN: LazyLock<Mutex<Known>> = LazyLock::new(Mutex::default);
    let (mut known, key) = (KNOWN.lock(), (latex.to_owned(), is_display));
    let is_missing = |letter: &char| words::outline(*letter).is_none() && fonts::face_with(*letter).is_none();
    if let Some((set, awaited)) = known.get(&key)
        && awaited.iter().all(is_missing)
    {
        return set.clone();
    }
    if known.len() > MOST_KEPT {
        known.clear();
    }
    let (set, awaited) = match lay_out(latex, is_display) {
        Ok(formula) => (Ok(formula), None),
        Err(UnsetFormula { mistake, lacking }) => (Err(words::unpacked(&mistake)), lacking.filter(is_missing)),
    };
    known.insert(key, (set.clone(), awaited));
    set
}

fn lay_out(latex: &str, is_display: bool) -> Result<Formula, UnsetFormula> {
    let (drawing, unknown_colour) = setting::drawing_of(&words::packed(latex), is_display)?;
    let [width, height, depth] = [drawing.width, drawing.height, drawing.depth].map(|length| length as f32 * ENLARGED);
    Ok(Formula { drawing: drawing.into(), width, height, depth, unknown_colour: unknown_colour.map(Arc::from) })
}

/// What the lecturer should mend in a formula that `set` was given.
pub fn warning(set: Result<Formula, Mistake>) -> Option<String> {
    Some(match set {
        Err(mistake) => format!("A formula has a mistake at the ▶: {mistake}"),
        Ok(formula) => {
            let name = quote(&formula.unknown_colour?);
            format!("A formula has the colour {name}, which Baize does not know. Use a name such as red.")
        }
    })
}

impl Formula {
    /// From the left end of its baseline, beside text of this size. `ink` is for the parts that have no colour.
    pub fn paint(&self, ui: &Ui, start: Pos2, size: f32, ink: Color32) {
        let [left, right, above] = self.drawing.margins.map(|margin| margin as f32 * ENLARGED);
        let corners = [-vec2(left, self.height + above), vec2(self.width + right, self.depth + above)];
        let (rect, scale) = (Rect::from_points(&corners.map(|corner| start + corner * size)), ui.pixels_per_point());
        if !ui.is_rect_visible(rect) {
            return;
        }
        let (corner, pixels) =
            (egui::emath::GuiRounding::round_to_pixels(rect.min, scale), (rect.size() * scale).round());
        for (svg, tint) in [(&self.drawing.coloured, Color32::from_white_alpha(ink.a())), (&self.drawing.plain, ink)] {
            let Some(svg) = svg else { continue };
            let texture = art::texture(ui.ctx(), Sprite::Formula(svg.clone()), pixels.x as u32).0;
            ui.painter().image(texture, Rect::from_min_size(corner, pixels / scale), WHOLE_TEXTURE, tint);
        }
    }
}
