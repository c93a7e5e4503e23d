//! Where a step's figure is. When the answer to a question moves it, the old layout fades out and the new one fades in.

use crate::ui::prelude::*;

/// From the least room to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum FigurePlace {
    /// The words have the whole screen.
    Nowhere,
    /// A strip under the words.
    Below,
    Beside,
}

/// The old place and the new, and when it changed. None until the step is first drawn.
#[derive(Default)]
pub struct FigureFade(Option<(FigurePlace, FigurePlace, f64)>);

impl FigureFade {
    /// The place for this frame, and how strongly to draw the slide.
    pub fn follow(&mut self, ui: &Ui, wanted: FigurePlace) -> (FigurePlace, f32) {
        let now = ui.input(|input| input.time);
        let (old, new, since) = self.0.get_or_insert((wanted, wanted, f64::NEG_INFINITY));
        if *new != wanted {
            (*old, *new, *since) = (*new, wanted, now);
        }
        let progress = pace::progress(now, *since, pace::secs(ui.ctx(), pace::PROOF_SECS));
        if progress < 1.0 {
            ui.ctx().request_repaint();
        }
        (if progress < 0.5 { *old } else { *new }, (2.0 * progress - 1.0).abs())
    }
}
