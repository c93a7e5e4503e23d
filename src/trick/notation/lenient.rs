//! Reads each line as it stands if it can, and otherwise in other words.

use super::advice;
use super::reader::TrickReader;
use super::rewording::reworded;
use super::steps::STEPS;
use super::try_line::{DASHES, TryMention, is_of_name, tried_name};
use crate::cards::Card;
use crate::cards::table::Face;
use crate::text::quote;
use crate::trick::faces::NO_SUM;
use crate::trick::words::{LineWord, Misreading, Read, WordKind, WordsLeft, WordsTaken, joined, split};
use crate::trick::{MAX_TRIES, TrickFault};

#[derive(Default)]
pub struct LineReading {
    pub taken: WordsTaken,
    /// The line in the notation, if it was in other words.
    pub reworded: Option<String>,
    /// The piles that it is the first to name.
    pub new_piles: Vec<String>,
    pub mistake: Option<Misreading>,
    /// The words in which the name of a `try` stands for its number.
    pub tried: Vec<TryMention>,
    /// Some of those are where a chosen number cannot be, so the line was read with the number 1 for them.
    pub needs_digits: bool,
}

/// `shuffle the deck` reads as it stands if a later step makes a pile of that name. So a trick that turns out to have no
/// such step is read again.
pub fn read_all(lines: &[String], heading: Option<usize>) -> Result<TrickReader, TrickFault> {
    let read = |mut reader: TrickReader| {
        for index in (0..lines.len()).filter(|&index| heading != Some(index)) {
            if let Some(mistake) = reader.read_line(index, lines).mistake {
                return Err(TrickFault::at(index + 1, mistake.message));
            }
        }
        Ok(reader)
    };
    let reader = read(TrickReader::new())?;
    if reader.foreseen.is_empty() { Ok(reader) } else { read(reader.again()) }
}

/// The same for the first `count` lines, going on past any mistake.
pub fn read_some(lines: &[String], heading: Option<usize>, count: usize) -> (TrickReader, Vec<LineReading>) {
    let read = |mut reader: TrickReader, count: usize| {
        let try_lines = (0..lines.len()).filter(|&index| heading != Some(index));
        reader.tried = try_lines.filter_map(|index| tried_name(&lines[index])).take(MAX_TRIES).collect();
        reader.trick.numbers.clone_from(&reader.tried);
        let mut read_line = |index| {
            let reading = if heading == Some(index) { LineReading::default() } else { reader.read_line(index, lines) };
            // Without cards, no line below could be read.
            if reading.mistake.is_some() && reader.trick.cards.is_empty() && tried_name(&lines[index]).is_none() {
                reader.trick.cards.extend(Card::deck().map(Face::Playing));
            }
            reading
        };
        let readings = (0..count).map(&mut read_line).collect();
        (reader, readings)
    };
    let (reader, readings) = read(TrickReader::new(), lines.len());
    if reader.foreseen.is_empty() && count == lines.len() { (reader, readings) } else { read(reader.again(), count) }
}

/// How many times the name of a `try` stands for its number in the lines that are no `try` lines.
pub fn uses_of(name: &str, lines: &[String], readings: &[LineReading]) -> usize {
    let lines = lines.iter().zip(readings);
    let words = lines.flat_map(|(line, reading)| reading.tried.iter().map(|word| &line[word.place.clone()]));
    words.flat_map(|word| word.split(|letter| !is_of_name(letter))).filter(|part| part.to_lowercase() == name).count()
}

/// Other code goes by the first word of a line to find its blocks and claims, so only a step or a query may get
/// another.
fn may_become(words: &[LineWord], other: &[LineWord]) -> bool {
    let Some((old, new)) = words.first().zip(other.first()) else { return false };
    let is_step = STEPS.contains(&&*new.text) || ["choose", "let", "tell"].contains(&&*new.text);
    is_step
        || ["chance", "chart"].contains(&&*new.text)
        || old.text == new.text && ["claim", "if", "else", "otherwise", "repeat"].contains(&&*new.text)
}

impl TrickReader {
    fn again(&self) -> Self {
        let mut reader = Self::new();
        reader.unused = self.foreseen.iter().map(|&pile| self.trick.piles[pile].clone()).collect();
        reader
    }

    /// The line in the words of the notation, as far as the rules can bring it there.
    pub fn reword(&self, words: &[LineWord]) -> Vec<LineWord> {
        let mut names = self.for_trial().trick;
        let is_foreseen = |name: &String| self.foreseen.iter().any(|&pile| self.trick.piles[pile] == *name);
        names.piles.retain(|name| !is_foreseen(name));
        reworded(words, &names)
    }

    fn read_line(&mut self, index: usize, lines: &[String]) -> LineReading {
        let (line, known_piles) = (&lines[index], self.trick.piles.len());
        if line.is_empty() {
            return LineReading::default();
        }
        self.line = index + 1;
        let mut reading = self.read_words(line, lines);
        if !self.tried.is_empty() && tried_name(line).is_none() {
            reading = self.with_tried_words(reading, line, lines);
        }
        reading.new_piles = self.trick.piles[known_piles..].to_vec();
        reading
    }

    fn read_words(&mut self, line: &str, lines: &[String]) -> LineReading {
        let words = WordsLeft::of(line);
        match self.attempt(|reader| reader.read(words.clone(), line, lines)) {
            Ok(()) => LineReading { taken: words.taken(), ..LineReading::default() },
            Err(mistake) => self.read_reworded(line, mistake, words.taken()),
        }
    }

    /// A name stands for its number where the reader has taken it so, and also where the reader could not take it at
    /// all, as in `cards 1-n`. So it is left alone where it is a pile, a king or a word to be spelled.
    fn with_tried_words(&mut self, reading: LineReading, line: &str, lines: &[String]) -> LineReading {
        let is_number = |word: &TryMention| {
            let mut marks = reading.taken.kinds.iter().filter(|(_, kind)| *kind == WordKind::NamedNumber);
            marks.any(|(place, _)| place.start < word.place.end && word.place.start < place.end)
        };
        let stop = reading.mistake.as_ref().and_then(|mistake| mistake.place.as_ref());
        let is_unread = |word: &TryMention| !is_number(word) && stop.is_some_and(|stop| stop.start < word.place.end);
        let is_longer_name = |word: &str| word.contains('-') && self.trick.numbers.contains(&word.to_lowercase());
        let mut tried = TryMention::all_in(line, &self.tried);
        tried.retain(|word| (is_number(word) || is_unread(word)) && !is_longer_name(&line[word.place.clone()]));
        let mut in_digits = line.to_owned();
        for word in tried.iter().filter(|word| is_unread(word)) {
            // Each word keeps its place. Outside a range, `1-1` could not be read.
            if word.is_range || !line[word.place.clone()].contains(DASHES) {
                let digits = word.filled(line, &self.tried, |_, length| format!("{:0>length$}", 1));
                in_digits.replace_range(word.place.clone(), &digits);
            }
        }
        if in_digits == line {
            return LineReading { tried, ..reading };
        }
        let mut reading = self.read_words(&in_digits, lines);
        reading.taken.kinds.extend(tried.iter().map(|word| (word.place.clone(), WordKind::NamedNumber)));
        LineReading { tried, needs_digits: true, reworded: None, ..reading }
    }

    /// `mistake` and `taken` are what came of the line as it stands.
    fn read_reworded(&mut self, line: &str, mut mistake: Misreading, mut taken: WordsTaken) -> LineReading {
        let typed = split(line, 0);
        let other = self.reword(&typed);
        if other != typed && may_become(&typed, &other) && !self.trick.cards.is_empty() {
            let (words, text) = (WordsLeft::new(other.clone(), line.len()), joined(&other));
            let read =
                self.refuse_odd_piles(&other).and_then(|()| self.attempt(|it| it.read(words.clone(), &text, &[])));
            // The reading that got further has the better idea of what is wrong.
            let start = |wrong: &Misreading| wrong.place.as_ref().map_or(line.len(), |place| place.start);
            match read {
                Ok(()) => return LineReading { taken: words.taken(), reworded: Some(text), ..LineReading::default() },
                Err(wrong) if start(&wrong) >= start(&mistake) => (mistake, taken) = (wrong, words.taken()),
                Err(_) => {}
            }
        }
        let first = other
            .first()
            .filter(|first| mistake.place.is_some() && self.trick.cards.is_empty() == (first.text == "cards"));
        if let Some(advice) = advice::for_mistake(&other, &self.trick).filter(|_| mistake.place.is_some()) {
            mistake.message = advice;
        } else if let Some(example) = first.and_then(|first| advice::example(&first.text))
            && mistake.message != NO_SUM
        {
            mistake.message += &format!(" An example of such a line is {}.", quote(example));
        }
        mistake.place.get_or_insert(taken.last.clone());
        LineReading { taken, mistake: Some(mistake), ..LineReading::default() }
    }

    /// Any word can be a new pile, so words that no rule has understood must not slip through as piles.
    fn refuse_odd_piles(&self, words: &[LineWord]) -> Read<()> {
        let mut trial = self.for_trial();
        _ = trial.read(WordsLeft::new(words.to_vec(), 0), &joined(words), &[]);
        let mut new_piles = trial.trick.piles[self.trick.piles.len()..].iter();
        let is_odd = |name: &&String| advice::is_never_a_pile(name) || ["top", "bottom"].contains(&name.as_str());
        let Some(name) = new_piles.find(is_odd) else { return Ok(()) };
        let place = words.iter().rfind(|word| word.text == *name).map(|word| word.place.clone());
        Err(Misreading { message: format!("Baize expected the name of a pile, but found {}.", quote(name)), place })
    }
}
