//! What the lecturer draws over a step.

use crate::ui::prelude::*;

/// Its points are shares of the slide's width and height, so that it can be drawn from the presenter's window too.
#[derive(Default)]
pub struct Ink {
    strokes: Vec<Vec<Vec2>>,
}

impl Ink {
    pub fn is_empty(&self) -> bool {
        self.strokes.is_empty()
    }

    /// Takes the pointer from whatever lies under this picture of the slide.
    pub fn follow_pen(&mut self, ui: &Ui, slide: Rect) {
        let pad =
            widgets::area(ui, slide, ui.scope_id().with("pen"), Sense::DRAG | Sense::CLICK, Role::Image, "Draw here");
        let Some(at) = pad.on_hover_cursor(CursorIcon::Crosshair).interact_pointer_pos() else { return };
        let at = (slide.clamp(at) - slide.min) / slide.size();
        match self.strokes.last_mut().filter(|_| !ui.input(|input| input.pointer.any_pressed())) {
            Some(stroke) => stroke.extend((stroke.last() != Some(&at)).then_some(at)),
            None => self.strokes.push(vec![at]),
        }
        ui.ctx().request_repaint_of(egui::ViewportId::ROOT);
    }

    pub fn paint(&self, ui: &Ui, slide: Rect) {
        let pen = Stroke::new(3.0, palette(ui.ctx()).page.ink(Tone::Bad));
        for stroke in &self.strokes {
            let points: Vec<Pos2> = stroke.iter().map(|&at| slide.lerp_inside(at)).collect();
            // Segments with round ends, since the joins of one long line spike where a hand turns back.
            ui.painter().extend(points.iter().map(|&at| Shape::circle_filled(at, pen.width / 2.0, pen.color)));
            ui.painter().extend(points.windows(2).map(|pair| Shape::line_segment([pair[0], pair[1]], pen)));
        }
        if !self.is_empty() {
            widgets::announce(
                ui,
                ui.scope_id().with("ink"),
                slide,
                &format!("Your drawing: {}", counted(self.strokes.len(), "line")),
            );
        }
    }
}
