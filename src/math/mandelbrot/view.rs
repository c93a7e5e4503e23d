//! A window on the plane that can zoom far past `f64`, by measuring from a centre and not from 0.

use serde::{Deserialize, Serialize};
use std::sync::Arc;

use super::deep::DeepTracer;
use super::{PlanePicture, kernel};
use crate::math::order::Order;
use crate::math::quadratic::{Centre, Complex};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlaneView {
    /// What offsets are measured from. The deepest zoom is possible only near it.
    pub anchor: Arc<Centre>,
    /// From the anchor to the middle of the view.
    pub offset: Complex,
    pub width: f64,
}

impl PlaneView {
    /// The width at which the magnification is 1.
    pub const WHOLE_WIDTH: f64 = 3.4;
    const WHOLE_MIDDLE: f64 = -0.5;

    pub fn whole() -> Self {
        Self::whole_from(Arc::new(Centre::of(&Order::sorted(1), 1).expect("0 is the centre of period 1")))
    }

    pub fn whole_from(anchor: Arc<Centre>) -> Self {
        Self { offset: Complex::real(Self::WHOLE_MIDDLE - anchor.c()), width: Self::WHOLE_WIDTH, anchor }
    }

    /// The width that frames the anchor's own part of the set.
    pub fn arrival_width(&self) -> f64 {
        (self.anchor.size().abs() * 4.4).min(Self::WHOLE_WIDTH)
    }

    /// The view of this width on the way from the whole set to the anchor, which drifts to the middle as it nears.
    pub fn on_the_way(&self, width: f64) -> Self {
        let arrival = self.arrival_width();
        let far = ((width - arrival) / (Self::WHOLE_WIDTH - arrival).max(1e-9)).clamp(0.0, 1.0).powf(1.5);
        let (start, end) = (Self::WHOLE_MIDDLE - self.anchor.c(), -0.6 * self.anchor.size());
        Self { anchor: self.anchor.clone(), offset: Complex::real(end + (start - end) * far), width }
    }

    /// Any narrower, and neighbouring pixels would be the same number.
    pub fn narrowest(&self) -> f64 {
        self.offset.norm_squared().sqrt().max(self.anchor.size().abs() * 0.01) * 1e-12
    }

    /// Whether `f64` can still name the points on screen.
    pub fn is_shallow(&self) -> bool {
        self.width >= 1e-12
    }

    pub fn middle(&self) -> Complex {
        Complex { re: self.anchor.c() + self.offset.re, im: self.offset.im }
    }

    /// Moves by fractions of the width, but never so far that the set is lost.
    pub fn pan(&mut self, by: Complex) {
        let c = self.anchor.c();
        self.offset.re = (self.offset.re + by.re * self.width).clamp(-2.5 - c, 1.5 - c);
        self.offset.im = (self.offset.im + by.im * self.width).clamp(-1.5, 1.5);
    }

    /// Magnifies about a point, given in fractions of the width from the middle. Returns false at the limit.
    pub fn zoom(&mut self, factor: f64, about: Complex) -> bool {
        let (wanted, narrowest) = (self.width / factor, self.narrowest());
        let width = wanted.max(narrowest.min(self.width)).min(3.0 * Self::WHOLE_WIDTH);
        let shift = 1.0 - width / self.width;
        self.pan(Complex { re: about.re * shift, im: about.im * shift });
        self.width = width;
        wanted >= narrowest || factor < 1.0
    }

    /// How long each orbit is followed. Detail takes longer to escape the deeper it lies.
    pub fn iterations(&self) -> u32 {
        let decades = (Self::WHOLE_WIDTH / self.width).log10().clamp(0.0, 12.0);
        // One step of the whole set takes a full period in a copy of it.
        let in_copy = (self.arrival_width() * 1e3 / self.width).log10().clamp(0.0, 12.0);
        (300.0 + 400.0 * decades + 80.0 * in_copy * (self.anchor.period() - 1) as f64) as u32
    }

    /// Three bytes a pixel, with the set's fine threads lit. The picture is unfinished if `cancelled` said so.
    pub fn render(&self, size: [usize; 2], cancelled: &(dyn Fn() -> bool + Sync)) -> Vec<u8> {
        let ([across, down], pitch) = (size, self.width / size[0] as f64);
        // The set is its own mirror image, so a view that is centred on the real axis is half the work.
        let rows = if self.offset.im == 0.0 { down.div_ceil(2) } else { down };
        let about = |Complex { re, im }| PlanePicture { re, im, pitch, size, iterations: self.iterations() };
        // Plain numbers are much quicker, and serve until they blur. Far from the anchor there is nothing better.
        let mut rgb = if pitch > 1e-13 || self.offset.norm_squared() > 1e-2 {
            let picture = about(self.middle());
            picture.paint(0..rows, true, cancelled, &|row, endings| kernel::trace::<true>(&picture, row, endings))
        } else {
            let picture = about(self.offset);
            let farthest = self.offset.re.abs() + self.offset.im.abs() + pitch * (across + down) as f64 / 2.0;
            // An error of this share moves a point by a small part of a pixel.
            let tolerance = 0.01 * pitch / farthest.max(self.anchor.size().abs());
            let tracer = DeepTracer::new(self.anchor.orbit(), farthest, tolerance);
            picture.paint(0..rows, true, cancelled, &|row, endings| {
                for (index, ending) in endings.iter_mut().enumerate() {
                    let offset = Complex { re: picture.re_at(index % across), im: picture.im_at(row + index / across) };
                    *ending = tracer.trace(offset, picture.iterations);
                }
            })
        };
        (0..down - rows).rev().for_each(|row| rgb.extend_from_within(3 * across * row..3 * across * (row + 1)));
        rgb
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arrival(count: usize) -> PlaneView {
        let view = PlaneView::whole_from(Arc::new(Centre::of(&Order::of((2..=count).chain([1])), 15).unwrap()));
        view.on_the_way(view.arrival_width())
    }

    #[test]
    fn the_copy_at_1e_minus_61_has_the_shape_of_a_shallow_one() {
        let black = |view: PlaneView| -> Vec<bool> {
            view.render([90, 60], &|| false).chunks(3).map(|it| it == [0; 3]).collect()
        };
        let (shallow, deep) = (arrival(7), arrival(52));
        assert!(shallow.is_shallow() && deep.width < 1e-60);
        let (shallow, deep) = (black(shallow), black(deep));
        assert!((500..800).contains(&deep.iter().filter(|&&black| black).count()));
        assert!(shallow.iter().zip(&deep).filter(|(a, b)| a != b).count() < 20);
    }

    #[test]
    fn zoom_holds_the_point_under_the_pointer_and_stops_at_the_limit() {
        let (mut view, about) = (PlaneView::whole(), Complex { re: -0.1, im: 0.05 });
        let pointed = |view: &PlaneView| view.middle().re + about.re * view.width;
        let before = pointed(&view);
        assert!((30..50).contains(&(0..100).take_while(|_| view.zoom(2.0, about)).count()));
        assert!((pointed(&view) - before).abs() < 1e-14 && view.width >= view.narrowest() * 0.99);
    }
}
