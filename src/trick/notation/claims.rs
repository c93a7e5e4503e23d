//! Reads a test, and what follows the words `claim` and `tell`.

use super::line::LineReader;
use super::sums::SumPlace;
use crate::cards::Category;
use crate::cards::table::Face;
use crate::text::quote;
use crate::trick::faces::faces;
use crate::trick::words::{Read, WordKind, after, is_digits};
use crate::trick::{Claim, Comparison, Number, PileIndex, Quality, Secret, WhichCard};

const OF_A_CARD: [&str; 4] = ["at", "faces", "matches", "follows"];
const OF_A_PILE: [&str; 3] = ["shows", "reads", "beats"];
const A_NUMBER: &str = "a number, or the name of a number, a card or a pile";

fn denied_if(is_denied: bool, claim: Claim) -> Claim {
    if is_denied { Claim::Not(claim.into()) } else { claim }
}

impl LineReader<'_> {
    /// `typed` is the same words as they were typed, since a list of cards has its own rules.
    pub fn claim(&mut self, typed: &str) -> Read<Claim> {
        if self.words.ahead(1) == Some("reads")
            && let Ok(faces) = faces(after(typed, 2))
            && !self.words.contains(&["is", "at", "or", "reads"], 2)
        {
            let pile = self.seen_pile()?;
            self.words.has("reads");
            self.words.mark_rest(WordKind::Value);
            return self.reading(pile, faces);
        }
        let is_known = self.words.has_last("is known") || self.words.has_last("are known");
        let claim = if is_known { Claim::Known(self.secret()?) } else { self.test()? };
        self.words.end().map(|()| claim)
    }

    pub fn test(&mut self) -> Read<Claim> {
        self.joined("or", Claim::Any, |reader| reader.joined("and", Claim::All, Self::one_test))
    }

    fn joined(
        &mut self,
        join: &str,
        of: fn(Vec<Claim>) -> Claim,
        part: impl Fn(&mut Self) -> Read<Claim>,
    ) -> Read<Claim> {
        let mut parts = vec![part(self)?];
        while self.words.has(join) {
            parts.push(part(self)?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { of(parts) })
    }

    fn one_test(&mut self) -> Read<Claim> {
        self.skip_the();
        if self.words.has("each") {
            return self.of_blocks();
        }
        let word = |ahead| self.words.ahead(ahead).unwrap_or_default();
        let is_number = self.is_among(0, &self.trick.numbers) || is_digits(word(0)) || word(0) == "all";
        // One name may stand for a pile, a card and a number at once. What is said of it shows which is meant.
        let said = (2..).map(word).find(|it| !["not", "at", "least", "a"].contains(it)).unwrap_or_default();
        let is_said_of_pile = ["as", "empty"].contains(&said) && (said != "as" || self.words.contains(&["laid"], 2))
            || Category::ALL.iter().any(|it| it.to_string().split(' ').next() == Some(said));
        let is_pile = match self.is_among(0, &self.trick.piles) {
            true => is_said_of_pile || !is_number && !self.is_at_card(),
            false => is_said_of_pile && !is_number && !self.is_at_card(),
        };
        let is_placed = word(1) == "is" && word(2) == "at" && !["least", "most"].contains(&word(3));
        if OF_A_PILE.contains(&word(1)) || word(1) == "is" && is_pile && !is_placed {
            self.of_pile()
        } else if OF_A_CARD.contains(&word(1)) || is_placed || self.is_at_card() && !is_number {
            self.of_card()
        } else if self.is_among(0, &self.trick.piles) && !is_number && word(1) != "of" {
            self.seen_pile()?;
            self.words.expected("“is”, “shows”, “reads” or “beats”")
        } else {
            self.of_number()
        }
    }

    fn of_blocks(&mut self) -> Read<Claim> {
        let size = self.sum(SumPlace::BeforePile, "a number of cards, as in “each 4 of a match in rank”")?;
        let of = self.seen_source()?;
        let differ = self.words.one_of("“differ” or “match”", &[("differ", true), ("match", false)])?;
        if size == Number::Fixed(0) {
            return Err("A block must have at least 1 card.".into());
        }
        Ok(if differ { Claim::Differ } else { Claim::Agree }(size, of, self.quality()?))
    }

    fn of_card(&mut self) -> Read<Claim> {
        let card = self.card()?;
        if self.words.has("matches") {
            return Ok(Claim::Matches([card, self.card()?], self.quality()?));
        } else if self.words.has("follows") {
            return Ok(Claim::Follows([card, self.card()?]));
        } else if self.words.has("faces") {
            return self.words.need("alone").map(|()| Claim::FacesAlone(card));
        } else if self.words.peek() != Some("at") && !self.words.has("is") {
            return self.words.expected("“at”, “is”, “faces”, “matches” or “follows”");
        }
        let is_denied = self.words.has("not");
        let claim = if self.words.has("at") {
            let is_name = self.is_among(0, &self.trick.numbers);
            let place = match if is_name { None } else { self.end_of_pile() } {
                Some(place) => place,
                None => self.sum(SumPlace::BeforePile, "a position: a number, “all” or a chosen name")?,
            };
            let (place, of) = self.place_in_pile(place)?;
            Claim::At(card, place, of)
        } else if self.words.has("in") {
            Claim::In(card, self.seen_pile()?)
        } else if self.is_at_card() {
            Claim::Same([card, self.card()?])
        } else {
            Claim::Has(card, self.feature()?)
        };
        Ok(denied_if(is_denied, claim))
    }

    fn of_pile(&mut self) -> Read<Claim> {
        let pile = self.seen_pile()?;
        if self.words.has("shows") {
            self.words.need("as many as")?;
            return Ok(Claim::ShowsAsMany([pile, self.seen_pile()?]));
        } else if self.words.has("reads") {
            if self.words.peek().is_none() {
                return self.words.expected("a list of cards");
            }
            let listed = self.words.until(&["and", "or"]);
            self.words.mark(WordKind::Value);
            return self.reading(pile, faces(&listed).map_err(|wrong| wrong.message)?);
        } else if self.words.has("beats") {
            self.need_playing_cards("poker hands")?;
            return Ok(Claim::Beats([pile, self.seen_pile()?]));
        }
        let (_, is_denied) = (self.words.has("is"), self.words.has("not"));
        let claim = if self.words.has("as laid") {
            Claim::Reads { pile, faces: self.trick.cards.clone(), face_down: true }
        } else if self.words.has("empty") {
            Claim::IsEmpty(pile)
        } else {
            let (or_better, _) = (self.words.has("at least"), self.words.has("a"));
            let names = Category::ALL.map(|it| it.to_string());
            // A straight flush begins as a straight does.
            let all: Vec<_> = names.iter().map(String::as_str).zip(Category::ALL).rev().collect();
            let least = self.words.one_of("“as laid”, “empty”, or a poker hand such as “flush”", &all);
            let least = least.map_err(|mut wrong| {
                wrong.message += " To list the cards of the pile in order, write “reads” in place of “is”.";
                wrong
            })?;
            self.need_playing_cards("poker hands")?;
            Claim::Hand(pile, [least, if or_better { Category::StraightFlush } else { least }])
        };
        Ok(denied_if(is_denied, claim))
    }

    fn reading(&self, pile: PileIndex, faces: Vec<Face>) -> Read<Claim> {
        match faces.iter().find(|face| !self.trick.cards.contains(face)) {
            Some(face) => Err(format!("{} is not one of the cards of this trick.", quote(&face.spell())).into()),
            None => Ok(Claim::Reads { pile, faces, face_down: false }),
        }
    }

    fn of_number(&mut self) -> Read<Claim> {
        use Comparison::{AtLeast, AtMost, Is, LessThan, MoreThan};
        let number = self.sum(SumPlace::Alone, A_NUMBER)?;
        let signs = [("=", Is), ("equals", Is), (">=", AtLeast), ("≥", AtLeast), ("<=", AtMost), ("≤", AtMost)];
        let sign =
            self.words.one_of("", &signs).or_else(|_| self.words.one_of("", &[(">", MoreThan), ("<", LessThan)]));
        let is_denied = sign.is_err() && self.words.need("is").map(|()| self.words.has("not"))?;
        if let Ok(is_odd) = self.words.one_of("", &[("even", false), ("odd", true)]) {
            return Ok(denied_if(is_denied != is_odd, Claim::IsEven(number)));
        }
        let in_words = [
            ("at least", AtLeast),
            ("at most", AtMost),
            ("more than", MoreThan),
            ("greater than", MoreThan),
            ("less than", LessThan),
        ];
        let comparison = sign.or_else(|_| self.words.one_of("", &in_words)).unwrap_or(Is);
        let other = self.sum(SumPlace::Alone, "a number or a chosen name")?;
        Ok(denied_if(is_denied, Claim::Compares(number, comparison, other)))
    }

    /// It takes the rest of the line.
    pub fn secret(&mut self) -> Read<Secret> {
        use Quality::{Colour, Face, Rank, Suit};
        self.words.has_any(&["whether", "if"]);
        self.skip_the();
        let of_piles = [
            ("colours of", Colour),
            ("colors of", Colour),
            ("suits of", Suit),
            ("ranks of", Rank),
            ("values of", Rank),
        ];
        let of_cards = [("colour of", Colour), ("color of", Colour), ("suit of", Suit), ("rank of", Rank)];
        let is_test =
            [&["is", "differ", "match", "=", "equals", ">", "<", ">=", "<=", "≥", "≤"][..], &OF_A_CARD, &OF_A_PILE];
        Ok(if self.words.contains(&is_test.concat(), 1) {
            Secret::Test(self.test()?.into())
        } else if let Ok(quality) = self.words.one_of("", &of_piles) {
            Secret::Pile(self.seen_pile()?, self.seeing(quality)?)
        } else if let Ok(quality) = self.words.one_of("", &of_cards) {
            Secret::Card(self.card()?, self.seeing(quality)?)
        } else if self.words.has("pile of") {
            Secret::PileOf(self.card()?)
        } else if self.words.has("order of") {
            Secret::Order(self.seen_pile()?)
        } else if self.words.has("extremes of") {
            Secret::Extremes(self.seen_pile()?)
        } else if self.words.has("view of") {
            Secret::View(self.seen_pile()?)
        } else if self.words.has("cards in") {
            Secret::Contents(self.seen_pile()?)
        } else if self.is_at_card() {
            Secret::Card(self.card()?, Face)
        } else if self.words.ahead(1).is_none()
            && self.is_among(0, &self.trick.piles)
            && !self.is_among(0, &self.trick.numbers)
        {
            Secret::Pile(self.seen_pile()?, Face)
        } else {
            Secret::Number(self.sum(SumPlace::Alone, A_NUMBER)?)
        })
    }

    /// One side of a `swap`: a card, or a position whose pile may be named after the other side.
    pub fn card_or_place(&mut self) -> Read<Result<WhichCard, Number>> {
        if self.is_at_card() && !self.is_among(0, &self.trick.numbers) {
            return self.card().map(Ok);
        }
        let place = self.sum(SumPlace::BeforePile, "a position or a card")?;
        let place = self.counted_from_an_end(place);
        Ok(if self.words.has("of") { Ok(WhichCard::At(place, self.seen_pile()?)) } else { Err(place) })
    }
}
