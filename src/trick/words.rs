//! One line of a trick, taken a word at a time.

use crate::text::quote;

/// What was expected, as a sentence.
pub type Read<T> = Result<T, String>;

pub struct WordsLeft {
    /// The next is last.
    left: Vec<String>,
}

/// What is left of a line, as it was typed, after this many words.
pub fn after(line: &str, words: usize) -> &str {
    (0..words).fold(line.trim(), |rest, _| rest.split_once(is_gap).map_or("", |it| it.1.trim_start_matches(is_gap)))
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | ':')
}

impl WordsLeft {
    pub fn of(line: &str) -> Self {
        let line = line.trim().trim_end_matches('.').to_lowercase().replace(['–', '—', '−'], "-");
        // A range is one word however it is spaced.
        let line = line.split('-').map(str::trim).collect::<Vec<_>>().join("-");
        Self { left: line.rsplit(is_gap).filter(|word| !word.is_empty()).map(str::to_owned).collect() }
    }

    pub fn into_vec(mut self) -> Vec<String> {
        self.left.reverse();
        self.left
    }

    pub fn peek(&self) -> Option<&str> {
        self.left.last().map(String::as_str)
    }

    pub fn expected<T>(&self, what: &str) -> Read<T> {
        Err(match self.peek() {
            Some(word) => format!("Baize expected {what}, but found {}.", quote(word)),
            None => format!("Baize expected {what} before the end of the line."),
        })
    }

    /// Takes the next word if `read` makes something of it.
    pub fn take<T>(&mut self, what: &str, read: impl FnOnce(&str) -> Option<T>) -> Read<T> {
        let Some(value) = self.peek().and_then(read) else { return self.expected(what) };
        self.left.pop();
        Ok(value)
    }

    /// Takes these words if they are next.
    pub fn has(&mut self, phrase: &str) -> bool {
        let count = phrase.split(' ').count();
        let is_next = self.left.iter().rev().take(count).map(String::as_str).eq(phrase.split(' '));
        self.left.truncate(self.left.len() - if is_next { count } else { 0 });
        is_next
    }

    pub fn need(&mut self, phrase: &str) -> Read<()> {
        if self.has(phrase) { Ok(()) } else { self.expected(&format!("“{phrase}”")) }
    }

    pub fn one_of<T: Copy>(&mut self, what: &str, options: &[(&str, T)]) -> Read<T> {
        options.iter().find(|option| self.has(option.0)).map_or_else(|| self.expected(what), |option| Ok(option.1))
    }

    pub fn name(&mut self, what: &str) -> Read<String> {
        const RESERVED: [&str; 6] = ["all", "any", "of", "to", "with", "turning"];
        self.take(what, |word| {
            let is_plain = word.chars().all(|c| c.is_alphanumeric() || "_-'".contains(c));
            (is_plain && word.starts_with(char::is_alphabetic) && !RESERVED.contains(&word)).then(|| word.to_owned())
        })
    }

    /// Makes `1-5` into `1 to 5`. Returns whether it was a range.
    pub fn open_range(&mut self) -> bool {
        let Some((from, to)) = self.peek().and_then(|word| word.split_once('-')) else { return false };
        let opened = [to, "to", from].map(str::to_owned);
        self.left.pop();
        self.left.extend(opened);
        true
    }

    pub fn end(&self) -> Read<()> {
        if self.left.is_empty() { Ok(()) } else { self.expected("the end of the line") }
    }
}
