//! Every step, to jump to. The room may be watching, so only those already seen show their words.

use egui::Context;

use super::run::Run;
use crate::ui::dialog;
use crate::ui::widgets::{self, Button};

/// Returns whether it stays open.
pub fn show(ctx: &Context, run: &mut Run) -> bool {
    let mut chosen = None;
    let open = dialog::show(ctx, "Go to a step", 760.0, |ui| {
        let positions: Vec<usize> = (0..run.lecture.steps.len()).collect();
        for part in positions.chunk_by(|&a, &b| run.lecture.steps[a].topic == run.lecture.steps[b].topic) {
            widgets::caption(ui, run.lecture.steps[part[0]].topic_title());
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = egui::Vec2::splat(3.0);
                for &position in part {
                    let mut response =
                        Button::new(&(position + 1).to_string()).selected(position == run.position()).show(ui);
                    if position == run.position() && ui.memory(|memory| memory.focused().is_none()) {
                        response.request_focus();
                    }
                    if run.has_shown(position) {
                        response = response.on_hover_text(run.caption(position));
                    }
                    chosen = response.clicked().then_some(position).or(chosen);
                }
            });
        }
    });
    chosen.into_iter().for_each(|position| run.go_to(position));
    open && chosen.is_none()
}
