//! Where each window's pattern goes inside a ring, and how much of it there is room to show.

use crate::math::circle::{CircleDesign, Reading};
use crate::page::prelude::*;
use crate::ui::card_table::{Camera, Ring, UNIT};

/// How many of the labels and cards on either side a label could meet.
const REACH: usize = 4;
/// With more windows than this, the bars are quicker to compare than the letters.
const MOST_WITHOUT_BARS: usize = 12;

pub struct PatternLabels {
    /// By the start of the window.
    pub rects: Vec<Rect>,
    /// The size of the little picture, if there is one.
    pub bars: Option<Vec2>,
    /// The size of the type, if the pattern is written out.
    pub letters: Option<f32>,
}

impl PatternLabels {
    /// The fullest labels that are clear of each other and of the cards, or else the smallest.
    pub fn fit(painter: &Painter, design: &CircleDesign, ring: &Ring, camera: Camera) -> Self {
        let (width, count) = (ring.card_width * UNIT, design.count());
        let bars = vec2(1.0, 0.62) * (width * 0.6).clamp(15.0, 44.0).max(width.min(26.0) * 0.8);
        let text_size = |size: f32| {
            let set = |said| painter.layout_no_wrap(said, fonts::bold(size), Color32::PLACEHOLDER).size();
            design.survey().patterns().iter().flatten().take(4).map(|it| set(it.said())).fold(Vec2::ZERO, Vec2::max)
        };
        let lay = |(bars, letters): (Option<Vec2>, Option<f32>)| {
            let (picture, text) = (bars.unwrap_or_default(), letters.map(text_size).unwrap_or_default());
            let size = vec2(picture.x.max(text.x), picture.y + text.y).max(Vec2::splat(6.0));
            let mut labels = Self { rects: Vec::new(), bars, letters };
            // A window is known by its first card, so its pattern goes there.
            let clear = (size + Vec2::splat((width * 0.25).max(2.0 * labels.margin() + 4.0))) / UNIT;
            let centre = |start: usize| camera.point(ring.beside(start as f32 / count as f32, clear, 1.0));
            labels.rects = (0..count).map(|start| Rect::from_center_size(centre(start), size)).collect();
            if letters.is_some() {
                labels.part_vertically();
            }
            labels
        };
        let card = |at: usize| {
            Rect::from_center_size(camera.point(ring.point(at as f32 / count as f32)), vec2(1.0, CARD_ASPECT) * width)
        };
        let styles = [
            (width > 70.0, Some(bars), Some(fonts::CONTROL)),
            (width >= 44.0, Some(bars), Some(fonts::SMALL)),
            (count <= MOST_WITHOUT_BARS, None, Some(fonts::CONTROL)),
            (count <= MOST_WITHOUT_BARS, None, Some(fonts::SMALL)),
            (true, Some(bars), None),
        ];
        let can_be_written = design.rule().reading != Reading::Suits;
        let suitable = styles.into_iter().filter(|&(suits, _, letters)| suits && (can_be_written || letters.is_none()));
        let fitting = suitable.map(|(_, bars, letters)| lay((bars, letters))).find(|labels| labels.are_clear(card));
        // Beside the very smallest cards, the bars of one window would run into those of the next.
        let least = (width >= 15.0).then(|| (bars * 0.75).max(vec2(11.0, 7.0)));
        fitting.unwrap_or_else(|| lay((least, None)))
    }

    /// Round each label, for the box that marks a clash.
    pub fn margin(&self) -> f32 {
        if self.letters.is_some() { 3.0 } else { 1.5 }
    }

    /// On a small ring, the wide labels at either side would meet.
    fn part_vertically(&mut self) {
        let (count, gap) = (self.rects.len(), 2.0 * self.margin() + 6.0);
        // The ring goes down on the right, and up on the left.
        let downward = |start: usize| if 2 * start < count { 1.0 } else { -1.0 };
        for (this, next) in (0..count).map(|start| (start, (start + 1) % count)) {
            let (one, other) = (self.rects[this], self.rects[next]);
            let shared = one.expand(gap).intersect(other);
            if shared.is_positive() && shared.height() < shared.width() {
                let apart = (other.top() - one.top()) * downward(this);
                let shift = vec2(0.0, (one.height() + gap - apart) / 2.0 * downward(this));
                (self.rects[this], self.rects[next]) = (one.translate(-shift), other.translate(shift));
            }
        }
    }

    fn are_clear(&self, card: impl Fn(usize) -> Rect) -> bool {
        let count = self.rects.len();
        let boxed = |start: usize| self.rects[start % count].expand(self.margin());
        (0..count).all(|start| {
            (1..=REACH.min(count - 1)).all(|step| {
                let others = [boxed(start + step), card(start + step), card(start + count - step)];
                others.iter().all(|other| !other.intersects(boxed(start)))
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figures::circles::ring;
    use crate::math::circle::BuiltIn;

    #[test]
    fn on_a_phone_the_labels_are_clear_and_six_cards_have_their_patterns_in_words() {
        let ctx = Context::default();
        fonts::install(&ctx);
        for built_in in BuiltIn::ALL.into_iter().filter(|it| it.design().count() <= 32) {
            let mut output = ctx.run_ui(Default::default(), |ui| {
                let (design, room) = (built_in.design(), Rect::from_min_size(Pos2::ZERO, vec2(450.0, 360.0)));
                let (scene, area) = canvas::<()>(room);
                let (ring, camera) = (ring::fit(area, design.values()), scene.camera(room, 1.0));
                let labels = PatternLabels::fit(ui.painter(), &design, &ring, camera);
                assert!(labels.letters.is_some() || design.count() > 6);
                let layout = Layout::Ring(ring);
                for (start, label) in labels.rects.iter().enumerate() {
                    let cards = (0..design.count()).map(|at| camera.rect(layout.place(at, design.count()).rect()));
                    let mut others = cards.chain(labels.rects[..start].iter().copied());
                    assert!(others.all(|other| !other.intersects(*label)), "{built_in:?} {start}");
                }
            });
            output.textures_delta.clear();
        }
    }
}
