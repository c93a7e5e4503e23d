//! One line of a trick, taken a word at a time.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use crate::text::quote;

pub type Read<T> = Result<T, Misreading>;

#[derive(Clone, Debug, PartialEq)]
pub struct Misreading {
    pub message: String,
    /// The bytes of the word that was not expected. With none, the words that were taken are to blame.
    pub place: Option<Range<usize>>,
}

impl<T: Into<String>> From<T> for Misreading {
    fn from(message: T) -> Self {
        Self { message: message.into(), place: None }
    }
}

/// What the reader has taken a word for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WordKind {
    Unread,
    Keyword,
    Card,
    Pile,
    NamedNumber,
    /// A number, or a list of cards.
    Value,
    Patter,
    Comment,
}

/// In lower case, with the bytes of the line that it came from.
#[derive(Clone, Debug, PartialEq)]
pub struct LineWord {
    pub text: String,
    pub place: Range<usize>,
}

#[derive(Clone, Default)]
pub struct WordsTaken {
    /// Those that are not keywords.
    pub kinds: Vec<(Range<usize>, WordKind)>,
    pub last: Range<usize>,
}

#[derive(Clone)]
pub struct WordsLeft {
    /// The next is last.
    left: Vec<LineWord>,
    /// The byte at which they end.
    end: usize,
    /// Copies share it, since a line with `either` is read in several.
    taken: Rc<RefCell<WordsTaken>>,
}

/// What is left of a line, as it was typed, after this many words.
pub fn after(line: &str, words: usize) -> &str {
    (0..words).fold(line.trim(), |rest, _| rest.split_once(is_gap).map_or("", |it| it.1.trim_start_matches(is_gap)))
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|it| it.is_ascii_digit())
}

pub fn can_be_name(word: &str) -> bool {
    const RESERVED: [&str; 6] = ["all", "any", "of", "to", "with", "turning"];
    let is_plain = word.chars().all(|c| c.is_alphanumeric() || "_-'".contains(c));
    is_plain && word.starts_with(char::is_alphabetic) && !RESERVED.contains(&word)
}

pub fn joined(words: &[LineWord]) -> String {
    words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ")
}

pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | ':')
}

/// `offset` is the byte of the line at which the text begins.
pub fn split(text: &str, offset: usize) -> Vec<LineWord> {
    let plain = text.trim().trim_end_matches('.').to_lowercase().replace(['–', '—', '−'], "-");
    let plain = ['+', '*', '×', '/', '÷'].iter().fold(plain, |plain, sign| plain.replace(*sign, &format!(" {sign} ")));
    // A range is one word however it is spaced.
    let plain = plain.split('-').map(str::trim).collect::<Vec<_>>().join("-");
    // Only gaps have come and gone, so each letter of a word still has its letter in the text.
    let letters = text.char_indices().filter(|&(_, letter)| !is_gap(letter));
    let mut places = letters
        .flat_map(|(at, letter)| letter.to_lowercase().map(move |_| at + offset..at + offset + letter.len_utf8()));
    let placed = |word: &str| {
        let place = places.by_ref().take(word.chars().count()).reduce(|first, last| first.start..last.end);
        LineWord { text: word.to_owned(), place: place.unwrap_or_default() }
    };
    plain.split(is_gap).filter(|word| !word.is_empty()).map(placed).collect()
}

impl WordsLeft {
    pub fn of(line: &str) -> Self {
        Self::new(split(line, 0), line.len())
    }

    pub fn new(mut words: Vec<LineWord>, end: usize) -> Self {
        words.reverse();
        Self { left: words, end, taken: Rc::default() }
    }

    /// A part of the same line, which begins at this byte.
    pub fn part(&self, text: &str, offset: usize) -> Self {
        Self { taken: self.taken.clone(), ..Self::new(split(text, offset), offset + text.len()) }
    }

    /// The same line.
    pub fn in_other_words(&self, words: Vec<LineWord>) -> Self {
        Self { taken: self.taken.clone(), ..Self::new(words, self.end) }
    }

    pub fn into_vec(self) -> Vec<String> {
        self.left.into_iter().rev().map(|word| word.text).collect()
    }

    pub fn taken(&self) -> WordsTaken {
        self.taken.borrow().clone()
    }

    /// Says what the words that were taken last are.
    pub fn mark(&self, kind: WordKind) {
        let taken = &mut *self.taken.borrow_mut();
        taken.kinds.push((taken.last.clone(), kind));
    }

    /// Takes all that is left as being of one kind.
    pub fn mark_rest(&mut self, kind: WordKind) {
        if let Some(next) = self.left.last() {
            self.taken.borrow_mut().kinds.push((next.place.start..self.end, kind));
        }
        self.advance(self.left.len());
    }

    fn advance(&mut self, count: usize) -> Vec<LineWord> {
        let words: Vec<LineWord> = self.left.drain(self.left.len() - count..).rev().collect();
        if let Some((first, last)) = words.first().zip(words.last()) {
            self.taken.borrow_mut().last = first.place.start..last.place.end.max(first.place.end);
        }
        words
    }

    fn texts(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator {
        self.left.iter().map(|word| word.text.as_str())
    }

    pub fn peek(&self) -> Option<&str> {
        self.ahead(0)
    }

    /// The word after so many others.
    pub fn ahead(&self, words: usize) -> Option<&str> {
        self.left.iter().rev().nth(words).map(|word| word.text.as_str())
    }

    /// Whether one of some words comes after so many others.
    pub fn contains(&self, some: &[&str], skipped: usize) -> bool {
        self.texts().rev().skip(skipped).any(|word| some.contains(&word))
    }

    pub fn expected<T>(&self, what: &str) -> Read<T> {
        let message = match self.peek() {
            Some(word) => format!("Baize expected {what}, but found {}.", quote(word)),
            None => format!("Baize expected {what} before the end of the line."),
        };
        Err(Misreading { message, place: Some(self.left.last().map_or(self.end..self.end, |word| word.place.clone())) })
    }

    /// Takes the next word if `read` makes something of it.
    pub fn take<T>(&mut self, what: &str, read: impl FnOnce(&str) -> Option<T>) -> Read<T> {
        let Some(value) = self.peek().and_then(read) else { return self.expected(what) };
        self.advance(1);
        Ok(value)
    }

    /// Takes these words if they are next.
    pub fn has(&mut self, phrase: &str) -> bool {
        let count = phrase.split(' ').count();
        let is_next = self.texts().rev().take(count).eq(phrase.split(' '));
        self.advance(if is_next { count } else { 0 });
        is_next
    }

    pub fn has_any(&mut self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.has(phrase))
    }

    /// Takes these words if they end the line, and are not all of it.
    pub fn has_last(&mut self, phrase: &str) -> bool {
        let count = phrase.split(' ').count();
        let is_last = self.left.len() > count && self.texts().take(count).eq(phrase.rsplit(' '));
        if is_last {
            self.end = self.left[count - 1].place.start;
            self.left.drain(..count);
        }
        is_last
    }

    /// Takes all the words before one of these.
    pub fn until(&mut self, ends: &[&str]) -> String {
        let start = self.texts().rposition(|word| ends.contains(&word)).map_or(0, |end| end + 1);
        joined(&self.advance(self.left.len() - start))
    }

    /// Takes one of some names, and gives its position.
    pub fn known(&mut self, what: &str, names: &[String], kind: WordKind) -> Read<usize> {
        let position = |word: &str| names.iter().position(|name| name == word);
        if self.peek().and_then(position).is_none() {
            self.open_minus(|before| position(before).is_some());
        }
        self.take(what, position).inspect(|_| self.mark(kind))
    }

    /// For the first `either A B`: each of the two names, with the line as it is with that name alone.
    pub fn either(&self) -> Option<[(String, Self); 2]> {
        let at = self.texts().rposition(|word| word == "either")?;
        let first = at.checked_sub(1)?;
        let second = (0..first).rev().find(|&index| self.left[index].text != "or")?;
        Some([first, second].map(|kept| {
            let left = [&self.left[..second], &self.left[kept..=kept], &self.left[at + 1..]].concat();
            (self.left[kept].text.clone(), Self { left, end: self.end, taken: self.taken.clone() })
        }))
    }

    pub fn need(&mut self, phrase: &str) -> Read<()> {
        if self.has(phrase) { Ok(()) } else { self.expected(&format!("“{phrase}”")) }
    }

    pub fn one_of<T: Copy>(&mut self, what: &str, options: &[(&str, T)]) -> Read<T> {
        options.iter().find(|option| self.has(option.0)).map_or_else(|| self.expected(what), |option| Ok(option.1))
    }

    pub fn name(&mut self, what: &str, kind: WordKind) -> Read<String> {
        self.take(what, |word| can_be_name(word).then(|| word.to_owned())).inspect(|_| self.mark(kind))
    }

    /// Makes `1-5` into `1 to 5`. Returns whether it was a range.
    pub fn open_range(&mut self) -> bool {
        self.open_dash("to", |_| true)
    }

    /// Makes `k-1` into `k minus 1`, if what is before the dash can be a term.
    pub fn open_minus(&mut self, is_term: impl Fn(&str) -> bool) {
        self.open_dash("minus", is_term);
    }

    fn open_dash(&mut self, meaning: &str, may_precede: impl Fn(&str) -> bool) -> bool {
        let Some(LineWord { text, place }) = self.left.last().cloned() else { return false };
        let Some((before, after)) = text.split_once('-').filter(|(before, _)| may_precede(before)) else {
            return false;
        };
        let dash = (place.start + before.len()).min(place.end);
        let past = place.end.saturating_sub(after.len()).max(dash);
        let parts = [(after, past..place.end), (meaning, dash..past), (before, place.start..dash)];
        self.left.pop();
        self.left.extend(parts.map(|(text, place)| LineWord { text: text.to_owned(), place }));
        true
    }

    pub fn end(&self) -> Read<()> {
        if self.left.is_empty() { Ok(()) } else { self.expected("the end of the line") }
    }
}
