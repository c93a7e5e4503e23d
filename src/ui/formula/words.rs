//! ratex sets letters one by one from the left, which would part Arabic and turn Hebrew round. So it is given a phrase
//! in such a script as one letter, from a plane that Unicode leaves unused.

use std::sync::LazyLock;

use egui::mutex::Mutex;
use unicode_script::{Script, UnicodeScript};

use crate::ui::fonts;

const FIRST_CODE: u32 = 0xC0000;
const MOST_PHRASES: usize = 0xFFF0;

static PHRASES: LazyLock<Mutex<Vec<String>>> = LazyLock::new(Mutex::default);

pub fn packed(latex: &str) -> String {
    let (mut packed, mut rest) = (String::new(), latex);
    while let Some(start) = rest.find(fonts::needs_shaping) {
        packed += &rest[..start];
        let is_within = |it: char| fonts::needs_shaping(it) || it == ' ' || it.script() == Script::Inherited;
        let end = rest[start..].find(|it| !is_within(it)).map_or(rest.len(), |length| start + length);
        let phrase = rest[start..end].trim_end();
        packed.push(letter_for(phrase));
        rest = &rest[start + phrase.len()..];
    }
    packed + rest
}

pub fn unpacked(text: &str) -> String {
    text.chars().map(|letter| phrase_of(letter).unwrap_or_else(|| letter.into())).collect()
}

/// At 1,000 to the em, with its width in ems. None if the letter is no phrase, or no font has it.
pub fn outline(letter: char) -> Option<(String, f32)> {
    fonts::outline(&phrase_of(letter)?, 1000.0)
}

fn letter_for(phrase: &str) -> char {
    let mut phrases = PHRASES.lock();
    let number = phrases.iter().position(|it| it == phrase).unwrap_or(phrases.len());
    if number == phrases.len() && number < MOST_PHRASES {
        phrases.push(phrase.to_owned());
    }
    char::from_u32(FIRST_CODE + number as u32).unwrap_or_default()
}

fn phrase_of(letter: char) -> Option<String> {
    PHRASES.lock().get(u32::from(letter).checked_sub(FIRST_CODE)? as usize).cloned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::formula::set;

    #[test]
    fn a_phrase_in_a_formula_is_joined_and_a_mistake_still_shows_it() {
        let latex = r"P(\text{خلط الأوراق }) + \text{中} + \text{פעם}";
        assert_eq!((packed(latex).chars().filter(|it| !it.is_ascii()).count(), &*unpacked(&packed(latex))), (3, latex));
        let width = |latex| set(latex, false).unwrap().width;
        assert!(width(r"\text{سسس}") < 0.9 * 3.0 * width(r"\text{س}"));
        assert!(set(r"\text{פעם} \frca", false).err().unwrap().starts_with(r"\text{פעם} ▶"));
    }
}
