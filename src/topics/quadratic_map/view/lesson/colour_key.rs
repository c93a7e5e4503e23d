//! Some colours of the Mandelbrot picture, each with the number of steps that it stands for.

use crate::figures;
use crate::math::mandelbrot::colour_after;
use crate::page::prelude::*;

pub const HEIGHT: f32 = 62.0;
const STEPS: [u32; 6] = [2, 10, 25, 45, 70, 100];

pub fn show(ui: &Ui, rect: Rect) {
    let rect =
        Rect::from_center_size(rect.center() + vec2(0.0, 4.0), (rect.size() - vec2(0.0, 8.0)).min(vec2(560.0, HEIGHT)));
    let room = figures::titled(ui, rect, say!(key_title), &listed(STEPS));
    let escaping = STEPS.map(|steps| (steps.to_string(), colour_after(steps)));
    let width = room.width() / (STEPS.len() + 1) as f32;
    for (index, (label, [red, green, blue])) in escaping.into_iter().chain([("not yet".to_owned(), [0; 3])]).enumerate()
    {
        let tile = Rect::from_min_size(room.min + vec2(width * index as f32, 0.0), vec2(width, room.height()));
        let fill = Color32::from_rgb(red, green, blue);
        let ink = if fill.intensity() > 0.55 { Color32::BLACK } else { Color32::WHITE };
        ui.painter().rect_filled(tile.shrink(1.0), 4.0, fill);
        ui.painter().text(tile.center(), Align2::CENTER_CENTER, label, fonts::bold(fonts::CONTROL), ink);
    }
}
