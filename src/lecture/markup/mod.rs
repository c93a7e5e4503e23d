//! The text of one slide, read by Marp's rules into plain blocks that know nothing of the screen.
//!
//! Formulas and notes are `lifted` out first. Markdown and HTML then make one `tree`, which `flow` turns into blocks.

mod columns;
mod content;
mod flow;
mod html;
mod latex;
mod lifted;
mod parser;
mod picture;
pub mod remarks;
mod rewriting;
mod settings;
mod style;
mod tables;
mod tree;

pub use content::{Backdrop, Rgba, SlideBlock, SlideContent, SlideTable, TextAlign, is_dark};
pub use html::{HtmlTag, HtmlToken, tokens};
pub use lifted::{Island, IslandKind, Lifted};
pub(crate) use parser::pattern;
pub use parser::{events, table_sizes};
pub use picture::{BackdropFit, PictureLength, PictureSide, SlidePicture};
pub use rewriting::{edited, found_outside_code, joined_line, replaced_outside_code};
pub use settings::DeckSettings;

use crate::lesson::Macros;
use flow::Flow;

/// `macros` are the LaTeX definitions that hold when the slide begins.
pub fn read(slide: &str, macros: &str) -> SlideContent {
    let lifted = Lifted::of(slide);
    let mut known = Macros::default();
    known.learn(macros);
    let mut settings = DeckSettings::default();
    for comment in lifted.islands.iter().filter(|island| island.kind == IslandKind::Comment) {
        settings.extend(DeckSettings::of_comment(&comment.words).0);
    }
    let directive = |name: &str| settings.get(&format!("_{name}")).or(settings.get(name)).unwrap_or_default();
    let has_class = |class: &str| directive("class").split_whitespace().any(|it| it == class);

    let mut flow = Flow::new(known);
    let align = if has_class("lead") { TextAlign::Centre } else { TextAlign::Start };
    let blocks = flow.read(&lifted, align);
    let [header, footer] = ["header", "footer"].map(|name| flow.read(&Lifted::of(directive(name)), TextAlign::Start));
    let (mut pictures, remarks) = flow.finish();
    if pictures.is_empty() {
        pictures.extend(SlidePicture::of_directive(directive("backgroundImage"), directive("backgroundSize")));
    }
    let fill =
        style::first_colour(directive("backgroundImage")).or_else(|| style::colour(directive("backgroundColor")));
    let backdrop =
        Backdrop { fill, ink: style::colour(directive("color")), is_inverted: has_class("invert"), pictures };
    SlideContent { blocks, header, footer, backdrop, remarks }
}

#[cfg(test)]
pub mod tests;
