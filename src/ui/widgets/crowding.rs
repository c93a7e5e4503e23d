//! A phone's row of buttons. Where that would not fit, long labels take two lines before the row takes two.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Galley, Ui};

use crate::ui::touch;

const PADDING: f32 = 9.0;

/// The width that has been saved so far. It is there only while a crowded row is drawn.
#[derive(Clone, Default)]
struct WidthSaved(f32);

/// Draws `buttons` as narrow as they can be. Returns how much wider they would usually be.
pub fn crowded(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) -> f32 {
    let memory = ui.layer_id().id;
    ui.data_mut(|data| data.insert_temp(memory, WidthSaved(0.0)));
    buttons(ui);
    ui.data_mut(|data| data.remove_temp::<WidthSaved>(memory)).map_or(0.0, |saved| saved.0)
}

/// In a crowded row, the label and the width of a button that usually has these.
pub(super) fn label(ui: &Ui, usual: &Galley, usual_width: f32) -> Option<(Arc<Galley>, f32)> {
    let memory = ui.layer_id().id;
    let WidthSaved(saved) = ui.data(|data| data.get_temp(memory))?;
    let (mut text, format) = (usual.text().to_owned(), usual.job.sections.first()?.format.clone());
    let middle = text.match_indices(' ').map(|(at, _)| at).min_by_key(|at| at.abs_diff(text.len() / 2));
    if let Some(at) = middle.filter(|_| text.len() > 8) {
        text.replace_range(at..=at, "\n");
    }
    let galley =
        ui.painter().layout_job(LayoutJob { halign: Align::Center, ..LayoutJob::single_section(text, format) });
    let least = touch::least_side(ui.ctx());
    let width = (galley.size().x + 2.0 * PADDING).max(least);
    ui.data_mut(|data| data.insert_temp(memory, WidthSaved(saved + usual_width.max(least) - width)));
    Some((galley, width))
}
