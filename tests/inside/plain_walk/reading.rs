//! The numbers, cards, tests and secrets of a line, on one table.

use super::{HANDS, Heard, Stop, Table};
use crate::cards::Strength;
use crate::cards::table::Face;

type Read<T> = Result<T, Stop>;

impl Table {
    pub fn cards(&self, pile: &str) -> Vec<(usize, bool)> {
        self.piles.get(pile).cloned().unwrap_or_default()
    }

    pub fn quality(&self, card: usize, name: &str) -> String {
        let Face::Playing(card) = self.faces[card] else { return "joker".to_owned() };
        match name.trim_end_matches('s') {
            "colour" => if card.suit.is_red() { "red" } else { "black" }.to_owned(),
            "suit" => card.suit.name().to_owned(),
            "rank" => card.rank.name().to_owned(),
            _ => format!("{card:#}"),
        }
    }

    pub fn value(&self, card: usize) -> usize {
        let Face::Playing(card) = self.faces[card] else { return 0 };
        let setting = [(1..=1, "aces"), (11..=13, "courts")].into_iter().find(|it| it.0.contains(&card.rank.ace_low()));
        setting.and_then(|it| self.names.get(it.1).copied()).unwrap_or(card.rank.ace_low().into())
    }

    pub fn is_of_kind(&self, (card, is_up): (usize, bool), kind: &str) -> bool {
        match kind {
            "face_up" | "face_down" => is_up == (kind == "face_up"),
            "court" => ["jack", "queen", "king"].contains(&&*self.quality(card, "rank")),
            _ => ["colour", "suit", "rank", "face"].iter().any(|quality| self.quality(card, quality) == kind),
        }
    }

    fn place(&self, card: (usize, bool)) -> (&str, usize) {
        self.piles.iter().find_map(|(name, pile)| Some((&**name, pile.iter().position(|&it| it == card)?))).unwrap()
    }

    pub fn card(&self, word: &str) -> Read<(usize, bool)> {
        let card = match word.split('_').collect::<Vec<_>>()[..] {
            ["top", "of", pile] => self.cards(pile).first().copied(),
            ["bottom", "of", pile] => self.cards(pile).last().copied(),
            ["card", place, "of", pile] => self.cards(pile).get(self.number(place, 0)?.wrapping_sub(1)).copied(),
            _ => self.piles.values().flatten().find(|card| card.0 == self.names[word]).copied(),
        };
        card.ok_or(Stop::Impossible)
    }

    pub fn number(&self, word: &str, all: usize) -> Read<usize> {
        usize::try_from(self.sum(word, all)?).ok().filter(|&it| it <= 1000).ok_or(Stop::Impossible)
    }

    pub fn sum(&self, word: &str, all: usize) -> Read<i64> {
        let signs = ["_plus_", "_minus_", "_times_", "_over_", "_mod_"];
        let Some((at, sign)) = signs.iter().filter_map(|sign| Some((word.rfind(sign)?, *sign))).max() else {
            return self.term(word, all).map(|it| it as i64);
        };
        let (a, b) = (self.sum(&word[..at], all)?, self.sum(&word[at + sign.len()..], all)?);
        Ok(match sign {
            "_plus_" => a + b,
            "_minus_" => a - b,
            "_times_" => a * b,
            _ if b <= 0 => return Err(Stop::Impossible),
            "_over_" => (a as f64 / b as f64).floor() as i64,
            _ => (a % b + b) % b,
        })
    }

    fn term(&self, word: &str, all: usize) -> Read<usize> {
        Ok(match word.split_once("_of_") {
            None if word == "all" => all,
            None => word.parse().unwrap_or_else(|_| self.names[word]),
            Some(("digits", of)) => self.term(of, all)?.to_string().bytes().map(|it| usize::from(it - b'0')).sum(),
            Some(("value", card)) => self.value(self.card(card)?.0),
            Some(("place", card)) => self.place(self.card(card)?).1 + 1,
            Some(("stack_number", card)) => {
                let face = self.faces[self.card(card)?.0];
                self.faces.iter().position(|&it| it == face).unwrap() + 1
            }
            Some(("size", pile)) => self.cards(pile).len(),
            Some(("total", pile)) => self.cards(pile).iter().map(|card| self.value(card.0)).sum(),
            Some(("count", rest)) => {
                let (kind, pile) = rest.split_once("_in_").unwrap();
                self.cards(pile).into_iter().filter(|&card| self.is_of_kind(card, kind)).count()
            }
            Some((_, spelled)) => match spelled.split_once("_of_") {
                Some((part, card)) => self.quality(self.card(card)?.0, part).len(),
                None => spelled.len(),
            },
        })
    }

    pub fn holds(&self, words: &[&str]) -> Read<bool> {
        for (join, settles) in [("or", true), ("and", false)] {
            if let Some(at) = words.iter().position(|&word| word == join) {
                return if self.holds(&words[..at])? == settles { Ok(settles) } else { self.holds(&words[at + 1..]) };
            }
        }
        let some = |pile| Some(self.cards(pile)).filter(|cards| !cards.is_empty()).ok_or(Stop::Impossible);
        let (face, number) =
            (|card| Ok(self.faces[self.card(card)?.0]), |sum| self.sum(sum, self.cards("packet").len()));
        let read = |pile| Ok(some(pile)?.iter().map(|card| self.faces[card.0]).collect::<Vec<_>>());
        let playing = |face| if let Face::Playing(card) = face { Some(card) } else { None };
        let hand = |pile| {
            let cards: Option<Vec<_>> = read(pile)?.into_iter().map(playing).collect();
            Ok(cards.and_then(|cards| cards.try_into().ok()).map(Strength::of))
        };
        let category = |name: &[&str]| Some(HANDS.iter().position(|it| it.split(' ').eq(name.iter().copied()))? + 1);
        Ok(match *words {
            [what, "is", "not", ref rest @ ..] => !self.holds(&[&[what, "is"], rest].concat())?,
            [a, "beats", b] => hand(a)?.zip(hand(b)?).is_some_and(|(a, b)| a > b),
            [pile, "is", "at", "least", ref name @ ..] if let Some(least) = category(name) => {
                hand(pile)?.is_some_and(|it| it.category() as usize >= least)
            }
            [pile, "is", ref name @ ..] if let Some(named) = category(name) => {
                hand(pile)?.is_some_and(|it| it.category() as usize == named)
            }
            [pile, "reads", ref cards @ ..] => read(pile)?.into_iter().eq(cards.iter().map(|card| super::face(card))),
            [pile, "is", "as", "laid"] => read(pile)? == *self.faces && some(pile)?.iter().all(|card| !card.1),
            [pile, "is", "empty"] => self.cards(pile).is_empty(),
            [card, "at", place, "of", of] => {
                let (face, cards) = (face(card)?, self.cards(of));
                cards.get(self.number(place, cards.len())?.wrapping_sub(1)).map(|it| self.faces[it.0]) == Some(face)
            }
            [card, "faces", "alone"] => {
                let card = self.card(card)?;
                self.cards(self.place(card).0).iter().filter(|it| it.1 == card.1).count() == 1
            }
            [a, "matches", b, "in", name] => self.quality(self.card(a)?.0, name) == self.quality(self.card(b)?.0, name),
            ["each", size, "of", of, how, "in", name] => {
                let pile = some(of)?;
                pile.chunks(self.number(size, pile.len())?.max(1)).all(|group| {
                    let agree = |i: usize, j: usize| self.quality(group[i].0, name) == self.quality(group[j].0, name);
                    (0..group.len()).all(|i| (0..i).all(|j| agree(i, j) == (how == "match")))
                })
            }
            [a, "shows", "as", "many", "as", b] => {
                let [a, b] = [some(a)?, some(b)?].map(|pile| pile.iter().filter(|card| card.1).count());
                a == b
            }
            [a, "follows", b] => {
                let (a, b) = (self.place(self.card(a)?), self.place(self.card(b)?));
                a.0 == b.0 && (a.1 == b.1 + 1 || a.1 == 0 && b.1 + 1 == self.cards(b.0).len())
            }
            [card, "is", "in", pile] => self.place(self.card(card)?).0 == pile,
            [a, "is", b] if is_card(a) && is_card(b) => face(a)? == face(b)?,
            [card, "is", kind] if is_card(card) => self.is_of_kind(self.card(card)?, kind),
            [a, "is", parity @ ("even" | "odd")] => (number(a)? % 2 == 0) == (parity == "even"),
            [a, "is", b] => number(a)? == number(b)?,
            [a, "is", "at", "least", b] => number(a)? >= number(b)?,
            [a, "is", "at", "most", b] => number(a)? <= number(b)?,
            [a, "is", "more", "than", b] => number(a)? > number(b)?,
            [a, "is", "less", "than", b] => number(a)? < number(b)?,
            _ => panic!("{words:?}"),
        })
    }

    pub fn secret(&self, words: &[&str]) -> Read<Heard> {
        let spaced = |words: Vec<String>| if words.is_empty() { "no cards".to_owned() } else { words.join(" ") };
        let each = |cards: &[(usize, bool)], quality: &str| {
            let kind = ["colour", "suit", "rank"].into_iter().find(|it| quality.starts_with(it)).unwrap_or("face");
            (kind, spaced(cards.iter().map(|card| self.quality(card.0, kind)).collect()))
        };
        let values = |pile| self.cards(pile).iter().map(|card| self.value(card.0)).collect::<Vec<_>>();
        Ok(match *words {
            [pile] if super::PILES.contains(&pile) => each(&self.cards(pile), "face"),
            [card] if is_card(card) => each(&[self.card(card)?], "face"),
            [sum] => ("number", self.sum(sum, self.cards("packet").len())?.to_string()),
            [quality @ ("colour" | "suit" | "rank"), "of", card] => each(&[self.card(card)?], quality),
            [quality @ ("colours" | "suits" | "ranks"), "of", pile] => each(&self.cards(pile), quality),
            ["pile", "of", card] => ("pile", self.place(self.card(card)?).0.to_owned()),
            ["cards", "in", pile] => {
                let mut cards = self.cards(pile);
                cards.sort_by_key(|card| self.faces.iter().position(|&face| face == self.faces[card.0]));
                each(&cards, "face")
            }
            ["order", "of", pile] => {
                let lower = |own| values(pile).iter().filter(|&&other| other < own).count().to_string();
                ("order", spaced(values(pile).into_iter().map(lower).collect()))
            }
            ["extremes", "of", pile] => {
                let values = values(pile);
                let places = |wanted| crate::text::listed((1..=values.len()).filter(|at| values[at - 1] == wanted));
                let ends = values.iter().max().zip(values.iter().min());
                (
                    "extremes",
                    spaced(Vec::from_iter(ends.map(|(&a, &b)| format!("highest {}, lowest {}", places(a), places(b))))),
                )
            }
            ["view", "of", pile] => {
                let seen = |(card, is_up)| if is_up { self.quality(card, "face") } else { "down".to_owned() };
                ("view", spaced(self.cards(pile).into_iter().map(seen).collect()))
            }
            _ => ("test", if self.holds(words)? { "yes" } else { "no" }.to_owned()),
        })
    }
}

fn is_card(word: &str) -> bool {
    ["x", "y", "top", "bottom", "card"].contains(&word.split('_').next().unwrap())
}
