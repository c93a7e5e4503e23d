//! Two habits of Markdown outside Marp: a paragraph's lines run on, and a list's sign does not say when it appears.

use pulldown_cmark::{Event, Options, Tag};

use crate::lecture::markup::{edited, events, joined_line};

/// Of a slide's text before its notes come out. A longer one would take long to rewrite, and is refused.
pub const LONGEST_SOURCE: usize = 64 << 10;

pub fn each(slides: Vec<String>, mut rewrite: impl FnMut(String) -> String) -> Vec<String> {
    slides.into_iter().map(|slide| if slide.len() > LONGEST_SOURCE { slide } else { rewrite(slide) }).collect()
}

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
