//! The text of a trick, with its lines numbered.

use egui::{Margin, ScrollArea, TextEdit};

use crate::page::prelude::*;

const GUTTER: i8 = 34;

fn id() -> Id {
    Id::unique("the trick's text")
}

/// The line that the cursor is in, while the text has the focus.
pub fn line_in_focus(ctx: &Context, text: &str) -> Option<usize> {
    let cursor =
        TextEdit::load_state(ctx, id())?.cursor.char_range().filter(|_| ctx.memory(|it| it.has_focus(id())))?;
    Some(1 + text.chars().take(cursor.primary.index.into()).filter(|&letter| letter == '\n').count())
}

/// Returns the new text if it was typed in. The line `at_fault` is tinted, and the line `news` is brought into view.
pub fn show(ui: &mut Ui, text: &str, height: f32, at_fault: usize, news: Option<usize>) -> Option<String> {
    let (mut typed, page) = (text.to_owned(), &palette(ui.ctx()).page);
    let area =
        ScrollArea::vertical().id_salt("trick").max_height(height).min_scrolled_height(height).auto_shrink(false);
    area.show(ui, |ui| {
        let edit = TextEdit::multiline(&mut typed).font(fonts::code()).id(id());
        let edit = edit.margin(Margin { left: GUTTER, ..Margin::same(6) }).desired_width(f32::INFINITY);
        let field = widgets::show_field(ui, edit.min_size(vec2(0.0, height - 2.0)));
        let (frame, mut line, mut is_start) = (field.response.response.rect, 1, true);
        for row in &field.galley.rows {
            let rect =
                Rect::from_x_y_ranges(frame.x_range(), row.rect().translate(field.galley_pos.to_vec2()).y_range());
            if line == at_fault {
                ui.painter().rect_filled(rect, 0.0, page.ink(Tone::Bad).gamma_multiply(0.16));
            }
            if is_start && ui.is_rect_visible(rect) {
                let at = rect.left_center() + vec2(f32::from(GUTTER) - 8.0, 0.0);
                ui.painter().text(at, Align2::RIGHT_CENTER, line, fonts::regular(11.0), page.ink(Tone::Quiet));
            }
            if is_start && Some(line) == news {
                ui.scroll_to_rect(rect.expand2(vec2(0.0, rect.height())), None);
            }
            is_start = row.ends_with_newline;
            line += usize::from(is_start);
        }
        widgets::text_field(ui, field, "The trick", false);
    });
    (typed != text).then(|| typed.replace("\r\n", "\n").replace('\r', "\n"))
}
