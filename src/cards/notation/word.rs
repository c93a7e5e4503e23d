//! Splits a line into words and says what each word is on its own.

use super::foreign;
use super::meaning::Meaning;
use crate::cards::{Card, Rank, Suit};
use crate::numbering::closing_mark;
use crate::text::capitalised;

const SEPARATORS: &str = ",;:.·•◦▪‣|/\\-‐–—−_*+&=<>→#\"'`“”„‘’‚«»‹›()[]{}、。";

/// The words of English, French and German that spell cards, as “cast” is `CA ST`. Plurals of ranks are not listed.
const LOOKALIKES: &str = "aced acts asks caca casa cask cast dace dada deuced eighth hack hacking hadj hast hasten \
    height sack sacking sackst saht tend";

#[derive(Clone, Debug, PartialEq)]
pub struct TypedWord<'a> {
    pub text: &'a str,
    /// The separators between it and the word before.
    pub gap: &'a str,
    /// Punctuated as list numbering is: `1.`, `(b)`, `#3`, `4th`.
    pub marked: bool,
    pub meaning: Meaning,
}

/// What a 1 is taken for.
#[derive(Clone, Copy, PartialEq)]
pub enum One {
    /// It could be an ace, or a ten that has lost its 0.
    Doubtful,
    Ace,
}

pub fn split(line: &str, one: One) -> Vec<TypedWord<'_>> {
    let is_separator = |c: char| c.is_whitespace() || SEPARATORS.contains(c);
    let mut words = Vec::new();
    let mut rest = line;
    while let Some(start) = rest.find(|c| !is_separator(c)) {
        let (before, from_word) = rest.split_at(start);
        let (text, after) = from_word.split_at(from_word.find(is_separator).unwrap_or(from_word.len()));
        let is_closed = closing_mark(after).is_some();
        let marked = before.ends_with('#') || is_closed || ordinal(text).is_some();
        words.push(TypedWord { text, gap: before, marked, meaning: meaning(text, one) });
        rest = after;
    }
    words
}

impl TypedWord<'_> {
    pub fn number(&self) -> Option<usize> {
        self.text.parse().ok().or_else(|| ordinal(self.text))
    }

    /// The rank that it names when it stands beside this suit.
    pub fn rank_beside(&self, suit: &TypedWord) -> Option<Rank> {
        let by_symbol = suit.text.chars().count() == 1 && !suit.text.is_ascii();
        match self.meaning {
            Meaning::Rank(rank) => Some(rank),
            _ if self.text.len() == 1 && by_symbol => self.text.chars().next().and_then(foreign::court),
            _ => None,
        }
    }

    /// Whether it is within a slip or two of a suit's name, or is one with letters left out.
    pub fn resembles_a_suit(&self) -> bool {
        let word = self.text.to_lowercase();
        Suit::ALL.map(Suit::name).into_iter().chain(foreign::suit_names()).any(|name| {
            let mut letters = name.chars();
            let is_abridged =
                word.chars().next() == name.chars().next() && word.chars().all(|c| letters.any(|it| it == c));
            is_abridged || strsim::damerau_levenshtein(&word, name) <= name.chars().count() / 3
        })
    }

    /// Whether it spells cards, and is as likely an ordinary word. `AcTs` is written as only cards are.
    pub fn is_lookalike(&self) -> bool {
        let is_even = !self.text.contains(char::is_lowercase) || !self.text.contains(char::is_uppercase);
        is_even && is_ordinary(&self.text.to_ascii_lowercase())
    }

    /// Ordinary language, as opposed to a card that was mistyped.
    pub fn is_prose(&self) -> bool {
        let long_enough = self.text.chars().filter(|c| c.is_alphabetic()).count() >= 3;
        matches!(&self.meaning, Meaning::Broken { cards, .. } if cards.is_empty())
            && (long_enough || self.text.eq_ignore_ascii_case("my"))
            && !is_joker(self.text)
    }
}

fn is_ordinary(lower: &str) -> bool {
    let is_plural = lower.len() > 2 && rank(lower).is_some_and(|(_, rest)| rest == "s") && lower != "10s";
    is_plural || LOOKALIKES.split(' ').any(|word| word == lower)
}

fn ordinal(text: &str) -> Option<usize> {
    let text = text.to_ascii_lowercase();
    let number = ["st", "nd", "rd", "th"].iter().find_map(|suffix| text.strip_suffix(suffix))?;
    number.parse().ok()
}

fn meaning(word: &str, one: One) -> Meaning {
    // Only ASCII changes case, so offsets into `lower` are offsets into `word`.
    let lower = word.to_ascii_lowercase();
    match lower.as_str() {
        "of" | "de" => return Meaning::Of,
        "and" | "the" | "then" | "und" | "et" => return Meaning::Joiner,
        "card" | "rank" | "suit" | "value" => return Meaning::Field,
        "1" if one == One::Ace => return Meaning::Rank(Rank::Ace),
        _ => {}
    }
    if let Some(meaning) = foreign::meaning(word) {
        return meaning;
    }
    if let Some((rank, "")) = rank(&lower) {
        return Meaning::Rank(rank);
    }
    if let Some((suit, "")) = suit(&lower) {
        return Meaning::Suit(suit);
    }
    // Nobody writes cards as “Cast” or “Kings”.
    if is_ordinary(&lower) && word == capitalised(&lower) {
        return Meaning::Broken { cards: Vec::new(), rest: word.to_owned() };
    }
    // Bare letters must keep to one direction, or “stacks” would be ST AC KS.
    let letters_only = lower.bytes().all(|byte| byte.is_ascii_alphabetic());
    let readers: &[SpellingReader] = match (letters_only, suit(&lower)) {
        (true, Some(_)) => &[suit_first],
        (true, None) => &[rank_first],
        (false, _) if one == One::Ace => &[picture, rank_first, suit_first, foreign_court, numbered_ace],
        (false, _) => &[picture, rank_first, suit_first, foreign_court],
    };
    let (mut cards, mut rest) = (Vec::new(), lower.as_str());
    while let Some((card, after)) = readers.iter().find_map(|reader| reader(rest)) {
        cards.push(card);
        rest = after;
    }
    if rest.is_empty() {
        Meaning::Cards(cards)
    } else if cards.len() < 2 && rank(rest).is_none_or(|_| letters_only) {
        Meaning::Broken { cards: Vec::new(), rest: word.to_owned() }
    } else {
        Meaning::Broken { cards, rest: word[word.len() - rest.len()..].to_owned() }
    }
}

type SpellingReader = fn(&str) -> Option<(Card, &str)>;

fn rank_first(text: &str) -> Option<(Card, &str)> {
    let (rank, rest) = rank(text)?;
    let (suit, rest) = suit(rest.strip_prefix("of").unwrap_or(rest))?;
    Some((Card { rank, suit }, rest))
}

fn suit_first(text: &str) -> Option<(Card, &str)> {
    let (suit, rest) = suit(text)?;
    let (rank, rest) = rank(rest)?;
    Some((Card { rank, suit }, rest))
}

/// A suit and one more character, either way round.
fn with_character(text: &str, rank_of: fn(char) -> Option<Rank>) -> Option<(Card, &str)> {
    let rank = |text| {
        let mut rest = str::chars(text);
        Some((rank_of(rest.next()?)?, rest.as_str()))
    };
    let leading = || rank(text).and_then(|(rank, rest)| suit(rest).map(|(suit, rest)| (Card { rank, suit }, rest)));
    leading().or_else(|| suit(text).and_then(|(suit, rest)| rank(rest).map(|(rank, rest)| (Card { rank, suit }, rest))))
}

fn foreign_court(text: &str) -> Option<(Card, &str)> {
    with_character(text, foreign::court).filter(|(_, rest)| !text[..text.len() - rest.len()].is_ascii())
}

fn numbered_ace(text: &str) -> Option<(Card, &str)> {
    with_character(text, |c| (c == '1').then_some(Rank::Ace))
}

/// A character of Unicode's playing-card block, which has a knight between jack and queen.
fn picture(text: &str) -> Option<(Card, &str)> {
    let first = text.chars().next()?;
    let offset = (first as usize).checked_sub(0x1F0A0)?;
    let suit = *[Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs].get(offset / 16)?;
    let rank = match offset % 16 {
        index @ 1..=11 => Rank::ALL[index - 1],
        13 => Rank::Queen,
        14 => Rank::King,
        _ => return None,
    };
    Some((Card { rank, suit }, &text[first.len_utf8()..]))
}

pub fn rank(text: &str) -> Option<(Rank, &str)> {
    let names = Rank::ALL.map(|rank| (rank.name(), rank));
    let indices = Rank::ALL.map(|rank| (rank.index(), rank));
    let others = [("deuce", Rank::Two), ("knave", Rank::Jack), ("t", Rank::Ten), ("0", Rank::Ten)];
    names.into_iter().chain(others).chain(indices).find_map(|(spelling, rank)| {
        let (start, rest) = text.split_at_checked(spelling.len())?;
        start.eq_ignore_ascii_case(spelling).then_some((rank, rest))
    })
}

pub fn suit(text: &str) -> Option<(Suit, &str)> {
    let signs = ["c♣♧", "d♦♢◆◇", "h♥♡❤", "s♠♤"];
    Suit::ALL.into_iter().zip(signs).find_map(|(suit, signs)| {
        let rest = (text.strip_prefix(suit.name()))
            .or_else(|| text.strip_prefix(suit.name().trim_end_matches('s')))
            .or_else(|| text.strip_prefix(|c| signs.contains(c)))?;
        Some((suit, rest))
    })
}

fn is_joker(text: &str) -> bool {
    text.to_ascii_lowercase().starts_with("joker") || text.starts_with(['🃏', '🂿', '🃟'])
}

/// The part of a broken word to blame, and what is wrong with it.
pub fn diagnose(text: &str) -> (String, String) {
    let lower = text.to_ascii_lowercase();
    let digits = &text[..text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len())];
    let foreign = text.chars().take(3).find(|c| !c.is_ascii() && suit(&c.to_string()).is_none());
    let fault = if is_joker(text) {
        "is a joker, and Baize's deck has no jokers".to_owned()
    } else if text.contains(char::REPLACEMENT_CHARACTER) {
        "has bytes that are not text. Save the file as UTF-8".to_owned()
    } else if let Some(c) = foreign {
        let code = format!("has the character {c} (U+{:04X})", c as u32);
        match latin_twin(c) {
            Some(twin) => format!("{code}, which looks like a Latin {twin} but is not one"),
            None => format!("{code}, which is neither a rank nor a suit"),
        }
    } else if lower.starts_with("1o") {
        "has the letter O. Write a ten with the digit 0".to_owned()
    } else if digits == "1" {
        "is not a card. Write A for an ace, or 10 for a ten".to_owned()
    } else if digits.len() > 1 && digits != "10" {
        "is not a card. The ranks are A, 2 to 10, J, Q and K".to_owned()
    } else if let Some((_, rest)) = rank(&lower).filter(|(_, rest)| rest.is_empty() || rank_first(rest).is_some()) {
        return (text[..text.len() - rest.len()].to_owned(), NO_SUIT.to_owned());
    } else {
        "is not a card. Write a rank and a suit, such as 10H or “ten of hearts”".to_owned()
    };
    (text.to_owned(), fault)
}

pub const NO_SUIT: &str = "has no suit. Add C, D, H or S";

/// The Latin letter that a Cyrillic or Greek one cannot be told from on screen.
fn latin_twin(c: char) -> Option<char> {
    let twins = [("АаΑ", 'A'), ("Сс", 'C'), ("НнΗ", 'H'), ("КкΚκ", 'K'), ("ТтΤ", 'T'), ("Ѕѕ", 'S'), ("Јј", 'J')];
    twins.into_iter().find(|(lookalikes, _)| lookalikes.contains(c)).map(|(_, latin)| latin)
}
