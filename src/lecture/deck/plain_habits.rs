//! Two habits of Markdown outside Marp: a paragraph's lines run on, and a list's sign does not say when it appears.

use pulldown_cmark::{Event, Options, Tag};

use crate::lecture::markup::{edited, events, joined_line};

/// The slide as Marp would have it. `is_stepwise` says, for the item at some byte, whether it waits for the clicker.
pub fn as_marp(slide: &str, joins_lines: bool, is_stepwise: impl Fn(usize) -> bool) -> String {
    let edit = |(event, at): (Event, std::ops::Range<usize>)| match event {
        Event::SoftBreak if joins_lines => Some(joined_line(slide, at)),
        // In Marp it would begin a slide when the text is next read as a file.
        Event::Rule => Some((at, "<hr>\n\n".to_owned())),
        Event::Start(Tag::Item) => {
            let sign = at.start + slide[at.clone()].find(['-', '*', '+', '.', ')'])?;
            let signs = if slide[sign..].starts_with(['.', ')']) { [".", ")"] } else { ["-", "*"] };
            Some((sign..sign + 1, signs[usize::from(is_stepwise(sign))].to_owned()))
        }
        _ => None,
    };
    edited(slide, events(slide, Options::empty()).filter_map(edit))
}
