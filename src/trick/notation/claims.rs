//! Reads what follows the word `claim`.

use super::names::{noted, number};
use crate::cards::Category;
use crate::cards::table::Face;
use crate::text::quote;
use crate::trick::claim::{Claim, Quality};
use crate::trick::faces::faces;
use crate::trick::words::{Read, WordsLeft, after};
use crate::trick::{Number, PACKET, Trick};

pub fn read(trick: &Trick, text: &str) -> Read<Claim> {
    let (mut whole, mut ahead) = (WordsLeft::of(text), WordsLeft::of(after(text, 1)));
    let words = &mut whole;
    let pile = |words: &mut WordsLeft| {
        words.take("the name of a pile that an earlier step uses", |it| trick.piles.iter().position(|name| name == it))
    };
    let source = |words: &mut WordsLeft| if words.has("of") { pile(words) } else { Ok(PACKET) };
    let playing = |what: &str| match trick.cards[0] {
        Face::Playing(_) => Ok(()),
        _ => Err(format!("Numbered cards have no {what}. Use playing cards in the “cards” line.")),
    };
    let quality = |words: &mut WordsLeft| {
        use Quality::{Colour, Rank, Suit};
        let all = [("colour", Colour), ("color", Colour), ("suit", Suit), ("rank", Rank), ("value", Rank)];
        words.need("in")?;
        let quality = words.one_of("“colour”, “suit” or “rank”", &all)?;
        if quality == Rank { Ok(quality) } else { playing("colour or suit").map(|()| quality) }
    };
    let claim = if words.has("each") {
        let (size, of) =
            (number(trick, words, "a number of cards, as in “each 4 of a match in rank”")?, source(words)?);
        let claim = if words.one_of("“differ” or “match”", &[("differ", true), ("match", false)])? {
            Claim::Differ
        } else {
            Claim::Agree
        };
        if size == Number::Fixed(0) {
            return Err("A block must have at least 1 card.".to_owned());
        }
        claim(size, of, quality(words)?)
    } else if matches!(ahead.peek(), Some("at" | "faces" | "matches")) || ahead.has("is at") && !ahead.has("least") {
        let note = noted(trick, words)?;
        if words.has("at") || words.has("is at") {
            Claim::At(note, number(trick, words, "a position: a number, “all” or a chosen name")?, source(words)?)
        } else if words.has("matches") {
            Claim::Matches([note, noted(trick, words)?], quality(words)?)
        } else {
            words.need("faces alone").map(|()| Claim::FacesAlone(note))?
        }
    } else if !matches!(WordsLeft::of(after(text, 1)).peek(), Some("shows" | "reads" | "beats" | "is")) {
        return ahead.expected("a name and then “at”, “faces”, “matches”, “shows”, “reads”, “is” or “beats”");
    } else {
        let first = pile(words)?;
        if words.has("shows") {
            words.need("as many as")?;
            Claim::ShowsAsMany([first, pile(words)?])
        } else if words.has("reads") {
            let faces = faces(after(text, 2))?;
            return match faces.iter().find(|face| !trick.cards.contains(face)) {
                Some(face) => Err(format!("{} is not one of the cards of this trick.", quote(&face.spell()))),
                None => Ok(Claim::Reads { pile: first, faces, face_down: false }),
            };
        } else if words.has("is as laid") {
            Claim::Reads { pile: first, faces: trick.cards.clone(), face_down: true }
        } else if words.has("beats") {
            playing("poker hands").and_then(|()| Ok(Claim::Beats([first, pile(words)?])))?
        } else {
            let (_, or_better, _) = (words.has("is"), words.has("at least"), words.has("a"));
            let names = Category::ALL.map(|it| it.to_string());
            // A straight flush begins as a straight does.
            let all: Vec<_> = names.iter().map(String::as_str).zip(Category::ALL).rev().collect();
            let least = words.one_of("“as laid”, or a poker hand such as “flush”", &all)?;
            playing("poker hands")?;
            Claim::Hand(first, [least, if or_better { Category::StraightFlush } else { least }])
        }
    };
    words.end().map(|()| claim)
}
