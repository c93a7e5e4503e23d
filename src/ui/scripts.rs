//! What a sentence needs to know about the user's words, which may be in any script.

use std::borrow::Cow;

use egui::epaint::{ClippedShape, Shape};
use unicode_bidi::{BidiClass, bidi_class};
use unicode_script::Script;

use super::fonts;
use crate::platform::fonts::ADVICE;

const MOST_NAMED: usize = 5;

/// A name for a sentence of Baize's own. If it runs from right to left, it does not take the sentence with it.
pub fn isolated(name: &str) -> Cow<'_, str> {
    let is_leftward = |letter| matches!(bidi_class(letter), BidiClass::R | BidiClass::AL);
    if name.contains(is_leftward) { format!("\u{2068}{name}\u{2069}").into() } else { name.into() }
}

/// The [`warning`] about all that has been painted, if there is one.
pub fn warnings(shapes: &[ClippedShape]) -> Vec<String> {
    let texts =
        shapes.iter().filter_map(|it| if let Shape::Text(text) = &it.shape { Some(text.galley.text()) } else { None });
    Vec::from_iter(warning(&texts.collect::<String>()))
}

/// What to tell whoever typed the text, if no font has some of its letters.
pub fn warning(text: &str) -> Option<String> {
    let mut letters: Vec<char> = text.chars().filter(|letter| !letter.is_ascii()).collect();
    letters.sort();
    letters.dedup();
    letters.retain(|&letter| fonts::is_lacking(letter));
    let name = |&letter: &char| match Script::from(letter) {
        Script::Common | Script::Inherited | Script::Unknown => {
            format!("the sign U+{:04X}", u32::from(letter))
        }
        Script::Han => "some Chinese letters".to_owned(),
        script => format!("some {} letters", script.full_name().replace('_', " ")),
    };
    let mut names: Vec<String> = letters.iter().map(name).collect();
    names.sort();
    names.dedup();
    if names.len() > MOST_NAMED {
        names.splice(MOST_NAMED - 1.., ["other signs".to_owned()]);
    }
    let names = Some(names).filter(|names| !names.is_empty()).map(crate::text::listed)?;
    Some(format!("Baize has no font for {names}, and draws a box instead. {ADVICE}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_letter_that_no_font_has_is_named() {
        assert_eq!(warning("Möbius “Колода” λ ↦ ♠ x⁻¹ 洗牌 خدعة שלום फेंटना 셔플 👩‍🏫 ⚠️\u{200F}"), None);
        let told = warning("a \u{50000} 牌 \u{50000}").unwrap();
        assert!(told.starts_with("Baize has no font for the sign U+50000, and") && told.contains("Install"), "{told}");
    }
}
