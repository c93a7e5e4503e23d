//! A short sign of what an exercise asks, by which two copies of Baize can tell whether they asked the same.

use super::{AnswerForm, BoardRow, Exercise, Thing};
use crate::text::lasting_hash;

fn numbers_in(text: &str) -> Vec<&str> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect()
}

/// The likeness of a proof to put in order. Its statements are the same, however they are shuffled.
pub fn likeness_of_claim(claim: &str) -> u32 {
    (lasting_hash(claim) >> 32) as u32
}

impl Exercise {
    /// It is the same for two exercises if a learner who has seen the answer of one need not think about the other.
    pub fn likeness(&self) -> u32 {
        match self.words.figures.iter().find(|figure| figure.0 == "claim") {
            Some((_, claim)) if matches!(self.form, AnswerForm::Lines(_)) => likeness_of_claim(claim),
            _ => {
                let table: String = (self.given)(&[]).iter().map(BoardRow::spell).collect();
                (lasting_hash(&[self.question(), table, self.fingerprint()].concat()) >> 32) as u32
            }
        }
    }

    /// It comes from the numbers, the cards and the answer. The wording is left out, since that may be improved.
    pub fn fingerprint(&self) -> String {
        let asking: String = self.words.page.items("ask").collect();
        let is_asked = |name: &str| asking.contains(&format!("{{{name}}}"));
        let figures = self.words.figures.iter().filter(|(name, _)| is_asked(name));
        let mut parts: Vec<String> = figures.flat_map(|(_, figure)| numbers_in(figure)).map(str::to_owned).collect();
        parts.sort();
        parts.dedup();
        for item in (self.given)(&[]).into_iter().flat_map(|row| row.items) {
            parts.push(match item.thing {
                Thing::Card(face) | Thing::Back(face) => face.code().to_string(),
                Thing::Tile(Some(is_dark)) => is_dark.to_string(),
                Thing::Word(word) => numbers_in(&word).join(" "),
                Thing::Read(read) => read,
                Thing::Gap | Thing::Tile(None) => String::new(),
            });
        }
        if let AnswerForm::Reads(reads) = &self.form {
            parts.extend(reads.iter().cloned());
        }
        parts.extend(self.form.tidy(&self.answer).iter().map(usize::to_string));
        parts.retain(|part| !part.is_empty());
        format!("{:08x}", lasting_hash(&parts.join(",")) >> 32)
    }
}
