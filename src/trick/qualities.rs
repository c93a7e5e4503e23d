//! What can be seen on a card.

use serde::{Deserialize, Serialize};

use crate::cards::table::Face;
use crate::cards::{Rank, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Quality {
    Colour,
    Suit,
    Rank,
    Face,
}

impl Quality {
    pub fn name(self) -> &'static str {
        match self {
            Self::Colour => "colour",
            Self::Suit => "suit",
            Self::Rank => "rank",
            Self::Face => "face",
        }
    }

    /// It is the same for two cards just when they agree in this, and below 256.
    pub fn of(self, face: Face) -> usize {
        match (face, self) {
            (Face::Playing(card), Self::Colour) => card.suit.is_red().into(),
            (Face::Playing(card), Self::Suit) => card.suit as usize,
            (Face::Playing(card), Self::Rank) => card.rank as usize,
            (Face::Playing(card), Self::Face) => card.number(),
            (Face::Number(number), _) => 52 + usize::from(number),
            (Face::Joker, _) => 255,
            (Face::Medal(_), _) => unreachable!("a trick has only cards"),
        }
    }

    /// `red`, `hearts`, `queen` or `Q♥`
    pub fn in_words(self, face: Face) -> String {
        match (face, self) {
            (Face::Playing(card), Self::Colour) => if card.suit.is_red() { "red" } else { "black" }.to_owned(),
            (Face::Playing(card), Self::Suit) => card.suit.name().to_owned(),
            (Face::Playing(card), Self::Rank) => card.rank.name().to_owned(),
            _ => face.spell(),
        }
    }
}

/// Something that a card has or has not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feature {
    Red,
    Black,
    Suit(Suit),
    Rank(Rank),
    Court,
    Face(Face),
    FaceUp,
    FaceDown,
}

impl Feature {
    pub fn is_on(self, face: Face, is_up: bool) -> bool {
        match (self, face) {
            (Self::FaceUp, _) => is_up,
            (Self::FaceDown, _) => !is_up,
            (Self::Face(wanted), _) => face == wanted,
            (Self::Red, Face::Playing(card)) => card.suit.is_red(),
            (Self::Black, Face::Playing(card)) => !card.suit.is_red(),
            (Self::Suit(suit), Face::Playing(card)) => card.suit == suit,
            (Self::Rank(rank), Face::Playing(card)) => card.rank == rank,
            (Self::Court, Face::Playing(card)) => card.rank.ace_low() > 10,
            _ => false,
        }
    }

    /// What follows “all the”.
    pub fn in_plural(self) -> String {
        match self {
            Self::Red => "red cards".to_owned(),
            Self::Black => "black cards".to_owned(),
            Self::FaceUp => "face-up cards".to_owned(),
            Self::FaceDown => "face-down cards".to_owned(),
            Self::Suit(suit) => suit.name().to_owned(),
            Self::Rank(Rank::Six) => "sixes".to_owned(),
            Self::Rank(rank) => format!("{}s", rank.name()),
            Self::Court => "jacks, queens and kings".to_owned(),
            Self::Face(Face::Joker) => "jokers".to_owned(),
            Self::Face(face) => format!("copies of the card {}", face.spell()),
        }
    }
}

/// Cards that tie are in the order of the `cards` line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SortOrder {
    Value,
    /// The suits are in the order in which they first come in the `cards` line, and each goes by value.
    Suit,
    AsLaid,
}

/// What a trick has said that some cards count for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ValueRules {
    pub aces: Option<u16>,
    pub courts: Option<u16>,
    pub jokers: Option<u16>,
}

/// Each list has an entry for each card of a trick, by its position as laid.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CardFacts {
    pub counting: ValueRules,
    pub values: Vec<u16>,
    /// The first card with the same face, which is another only for a card that is listed twice.
    pub first_alike: Vec<u8>,
    first_of_suit: Vec<u8>,
}

impl CardFacts {
    pub(super) fn of(cards: &[Face], counting: ValueRules) -> Self {
        let value = |&face: &Face| match face {
            Face::Playing(card) => match card.rank.ace_low() {
                1 => counting.aces.unwrap_or(1),
                court @ 11.. => counting.courts.unwrap_or(court.into()),
                spots => spots.into(),
            },
            Face::Number(number) => number,
            Face::Joker | Face::Medal(_) => counting.jokers.unwrap_or(0),
        };
        let firsts = |quality| (0..cards.len()).map(|card| first_with(cards, quality, card)).collect();
        let (first_alike, first_of_suit) = (firsts(Quality::Face), firsts(Quality::Suit));
        Self { counting, values: cards.iter().map(value).collect(), first_alike, first_of_suit }
    }

    pub fn has_twins(&self) -> bool {
        self.first_alike.iter().enumerate().any(|(card, &first)| card != usize::from(first))
    }

    pub(super) fn sort_key(&self, order: SortOrder, card: usize) -> (u8, u16, u8) {
        let suit = if order == SortOrder::Suit { self.first_of_suit[card] } else { 0 };
        (suit, if order == SortOrder::AsLaid { 0 } else { self.values[card] }, self.first_alike[card])
    }
}

/// The first of the cards that agrees with this one.
pub(super) fn first_with(cards: &[Face], quality: Quality, card: usize) -> u8 {
    cards.iter().position(|&face| quality.of(face) == quality.of(cards[card])).unwrap_or(card) as u8
}
