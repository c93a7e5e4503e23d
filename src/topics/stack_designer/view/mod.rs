//! The two sections of the stack designer.

mod bench;
mod board;
mod collection;
mod promise;
mod searcher;

use egui::{Context, Painter, Rect, vec2};

pub use bench::Bench;
pub use collection::Collection;

use crate::cards::table::Face;
use crate::topics::errand::{Errand, Gift};
use crate::topics::poker_deal;
use crate::topics::poker_deal::model::promise::Design;
use crate::topics::poker_deal::model::stack::Stack;
use crate::topics::poker_deal::view::stack_entry::in_lines;
use crate::ui::card_table::paint_still;

fn play(ctx: &Context, design: Design) {
    Errand::Give { to: poker_deal::ENTRY.id, gift: Gift::Stack(design) }.send(ctx);
}

fn copy(ctx: &Context, stack: &Stack) {
    ctx.copy_text(in_lines(stack));
    Errand::Tell("Copied the stack as text.".to_owned()).send(ctx);
}

/// For the gallery: a spread, with one card on its way in.
pub fn picture(painter: &Painter, rect: Rect) {
    let width = (rect.height() * 0.42).min(rect.width() * 0.2);
    for (index, &card) in Stack::default().cards()[..12].iter().enumerate() {
        let (lift, angle) = if index == 7 { (-0.22, 0.12) } else { (0.22, 0.0) };
        paint_still(
            painter,
            Some(Face::Playing(card)),
            rect.center() + vec2(0.3 * (index as f32 - 5.5), lift) * width,
            width,
            angle,
        );
    }
}
