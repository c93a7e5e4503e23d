//! Every step, to jump to. The room may be watching, so only those already seen show their words.

use super::run::LectureRun;
use crate::ui::prelude::*;

/// `is_frank` in the presenter's window, where every step is named. Returns whether it stays open.
pub fn show(ctx: &Context, run: &mut LectureRun, is_frank: bool) -> bool {
    let mut chosen = None;
    let open = dialog::show(ctx, "Go to a step", 760.0, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(3.0);
            for position in 0..run.lecture.steps.len() {
                let label = if is_frank {
                    format!("{}. {}", position + 1, run.label(position))
                } else {
                    (position + 1).to_string()
                };
                let mut response = Button::new(&label).at_least(42.0).selected(position == run.position()).show(ui);
                if position == run.position() && ui.memory(|memory| memory.focused().is_none()) {
                    response.request_focus();
                }
                if run.has_shown(position) && !is_frank {
                    response = response.on_hover_text(run.label(position));
                }
                chosen = response.clicked().then_some(position).or(chosen);
            }
        });
        (!is_frank).then(|| {
            prose::show(
                ui,
                "Point at a step that you have already shown, to see its title. The presenter's window shows the titles of all the steps.",
            )
        });
    });
    chosen.into_iter().for_each(|position| run.go_to(position));
    open && chosen.is_none()
}
