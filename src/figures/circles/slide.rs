//! One picture of a lesson about circles.

use super::ring::{self, RingFigure};
use super::{cards, crib};
use crate::math::circle::CircleDesign;
use crate::page::prelude::*;
use crate::ui::zoom;

#[derive(Clone)]
pub struct CircleSlide {
    pub design: CircleDesign,
    pub caption: String,
    /// In a row, as a packet is spread, and not in a ring.
    pub closed: bool,
    /// How many cards have been cut to the bottom.
    pub cut: usize,
    pub window: Option<usize>,
    /// How many windows have been read.
    pub read: usize,
    pub beside: Beside,
}

#[derive(Clone)]
pub enum Beside {
    Nothing,
    Table,
    /// Another circle, with its caption.
    Circle(CircleDesign, &'static str),
}

impl CircleSlide {
    pub fn of(design: CircleDesign, caption: impl Into<String>) -> Self {
        Self {
            read: design.count(),
            design,
            caption: caption.into(),
            closed: false,
            cut: 0,
            window: None,
            beside: Beside::Nothing,
        }
    }

    /// The window goes once round, reading as it goes.
    pub fn sweep(&self, beat: Beat) -> Vec<(Self, Beat)> {
        let at = |start: usize| Self {
            window: Some(start),
            read: start + 1,
            caption: ring::describe(&self.design, start),
            ..self.clone()
        };
        (0..self.design.count()).map(|start| (at(start), beat)).collect()
    }

    /// Returns whether the table was touched.
    pub fn show(&self, ui: &mut Ui, cx: &mut PageContext, table: &mut CardTable<usize>) -> bool {
        // A phone has room for only one circle, and the caption is about the other.
        if let (Beside::Circle(other, _), true) = (&self.beside, zoom::is_narrow(ui.ctx())) {
            return Self { design: other.clone(), beside: Beside::Nothing, ..self.clone() }.show(ui, cx, table);
        }
        let room = cx.prompt(ui, &self.caption, Tone::Plain);
        let (mut scene, whole) = canvas(room);
        scene.travel = Travel::Deliberate;
        let camera = scene.camera(room, ui.pixels_per_point());
        let list_share = (crib::least_width(&self.design) / room.width()).max(0.38);
        let (left, right) = match self.beside {
            Beside::Nothing => (whole, Rect::NOTHING),
            Beside::Table => whole.split_left_right_at_fraction(1.0 - list_share.min(0.62)),
            Beside::Circle(..) => whole.with_max_y(whole.bottom() - 0.4).split_left_right_at_fraction(0.5),
        };
        let (ring, count) = (ring::fit(left, self.design.values()), self.design.count());
        let mut faces = cards(self.design.values());
        faces.rotate_left(self.cut % count);
        let layout = if self.closed {
            let width = (left.width() / (count as f32 * 1.12)).min(left.height() / 3.0);
            let place = |index: usize| {
                Place::sized(left.center() + vec2((index as f32 - (count - 1) as f32 / 2.0) * width * 1.1, 0.0), width)
            };
            scene.marks.push(
                Mark::label(place(0).rect().left_top() - vec2(0.0, 0.1), Align2::LEFT_BOTTOM, "↓ Top")
                    .tone(Tone::Quiet),
            );
            Layout::Places((0..count).map(place).collect())
        } else {
            RingFigure { window: self.window, read: self.read, ..RingFigure::whole(&self.design, &ring) }
                .show(ui, "ring", camera);
            if self.cut > 0 {
                scene.travel = Travel::About(ring.centre());
            }
            Layout::Ring(ring)
        };
        scene.piles.push(PileView::new(0, "Circle", layout, faces).side_by_side());
        match &self.beside {
            Beside::Nothing => {}
            Beside::Table => {
                crib::sheet(ui, camera.rect(right), &self.design, self.window.map(|it| it % count), self.read)
            }
            Beside::Circle(other, title) => {
                let ring = ring::fit(right, other.values());
                RingFigure { window: self.window, read: self.read, ..RingFigure::whole(other, &ring) }.show(
                    ui,
                    "other ring",
                    camera,
                );
                let mut faces = cards(other.values());
                faces.iter_mut().for_each(|card| card.id = CardId(usize::MAX - card.id.0));
                scene.piles.push(PileView::new(1, "Other circle", Layout::Ring(ring), faces).side_by_side());
                for (area, text) in [(left, "Our circle"), (right, *title)] {
                    scene.marks.push(Mark::centred(area.center().x, area.bottom() + 0.2, text).scale(1.2));
                }
            }
        }
        table.show_only(ui, room, &scene).touched
    }
}
