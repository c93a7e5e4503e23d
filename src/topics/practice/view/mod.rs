//! The four sections of Practice.

mod catalogue;
mod drills;
mod helper;
mod plot;
mod scene;

use egui::{Painter, Rect, Vec2, vec2};

pub use catalogue::{packet_of_circle, packet_of_stack};
pub use helper::Helper;

use super::model::progress::Progress;
use super::model::question::Skill;
use crate::cards::table::Face;
use crate::topics::Page;
use crate::topics::circles::{BuiltIn, Design};
use crate::ui::art::Icon;
use crate::ui::card_table::paint_still;
use crate::ui::theme::{PAPER, Tone};
use crate::ui::widgets::paint_icon;
use drills::Drills;
use plot::Plot;

#[derive(Clone, Copy, PartialEq)]
pub enum Show {
    Circle,
    FiveCards,
    Progress,
}

/// The drills and their plot, which take turns with the one record of progress.
pub struct Drilling {
    pub drills: Drills,
    plot: Option<Plot>,
}

impl Drilling {
    pub fn new(progress: Progress, circle: Design, mirrored: bool, skill: Skill) -> Self {
        Self { drills: Drills::new(progress, circle, mirrored, skill), plot: None }
    }

    pub fn enter(&mut self, show: Show) {
        self.drills.switch(show == Show::Circle);
        self.plot = (show == Show::Progress).then(|| Plot::new(self.drills.progress.clone()));
    }

    pub fn page(&mut self) -> &mut dyn Page {
        match &mut self.plot {
            Some(plot) => {
                if let Some(progress) = plot.take_change() {
                    self.drills.progress = progress;
                }
                plot
            }
            None => &mut self.drills,
        }
    }
}

/// For the gallery: cards being ticked off.
pub fn picture(painter: &Painter, rect: Rect) {
    let width = (rect.height() * 0.44).min(rect.width() * 0.19);
    for (index, value) in BuiltIn::SixCards.design().values().iter().take(4).enumerate() {
        let centre = rect.center() + vec2(1.14 * (index as f32 - 1.5) * width, 0.0);
        let face: Option<Face> = (index < 3).then(|| value.face());
        paint_still(painter, face, centre, width, 0.0);
        if face.is_some() {
            let badge = centre + vec2(0.0, 0.68 * width);
            painter.circle(badge, width * 0.2, PAPER.ink(Tone::Good), (1.5, PAPER.fill));
            paint_icon(
                painter,
                Icon::Tick,
                Rect::from_center_size(badge, Vec2::splat((width * 0.28).round())),
                PAPER.fill,
            );
        }
    }
}
