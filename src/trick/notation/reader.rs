//! Reads the lines of a trick one after another, and matches each `repeat` and `if` with its `end`.

use std::sync::Arc;

use super::line::{A_KNOWN_PILE, LineReader, enrol};
use super::steps::settle;
use super::sums::SumPlace;
use super::try_line::TryLine;
use super::{WORDY, acts};
use crate::text::quote;
use crate::trick::faces::{NO_SUM, faces};
use crate::trick::program::{Repeat, WrittenTrick};
use crate::trick::qualities::ValueRules;
use crate::trick::words::{Misreading, Read, WordKind, WordsLeft, after, split};
use crate::trick::{BlockKind, BlockLines, CardFacts, Claim, Instruction, MAX_NESTING, Number, PACKET, PileIndex};
use crate::trick::{MAX_CARDS, MAX_QUERIES, MAX_TRIES, Query, ROUNDS, Trick, TrickFault};

/// Each `else if` is inside the one before it.
const MAX_OPEN: usize = 64;
/// The line is read once for each way in which they can fall.
const MAX_EITHERS: usize = 3;
const MOST_VALUE: u16 = 100;

pub struct TrickReader {
    pub trick: Trick,
    pub line: usize,
    /// What has been read of the innermost block that is open, or else of the trick.
    written: Vec<WrittenTrick>,
    open: Vec<OpenBlock>,
    counting: ValueRules,
    pub foreseen: Vec<PileIndex>,
    /// Names that an earlier reading has foreseen as piles in vain.
    pub unused: Vec<String>,
    /// For each pile, the line that first named it.
    first_named: Vec<usize>,
    /// The names of all the `try` lines of the text, which are read as chosen numbers.
    pub tried: Vec<String>,
    /// Those that have been read so far.
    pub try_lines: Vec<TryLine>,
}

struct OpenBlock {
    line: usize,
    kind: BlockKind,
    /// Of a counted repeat.
    count: Number,
    /// It came from an `else if`, so its `end` also ends the block round it.
    is_chained: bool,
    /// What had been read when it began.
    before: Vec<WrittenTrick>,
    before_else: Vec<WrittenTrick>,
}

impl TrickReader {
    pub fn new() -> Self {
        let trick = Trick { piles: vec!["packet".to_owned()], ..Trick::default() };
        let (written, open, counting, foreseen, unused, first_named, tried, try_lines) = Default::default();
        Self { trick, line: 0, written, open, counting, foreseen, unused, first_named, tried, try_lines }
    }

    /// One that knows the same cards and names, to try a line on.
    pub fn for_trial(&self) -> Self {
        let Trick { cards, piles, notes, numbers, .. } = &self.trick;
        let (cards, piles, notes, numbers) = (cards.clone(), piles.clone(), notes.clone(), numbers.clone());
        let trick = Trick { cards, piles, notes, numbers, ..Trick::default() };
        Self { trick, tried: self.tried.clone(), try_lines: self.try_lines.clone(), ..Self::new() }
    }

    /// If it fails, the names that it has given are forgotten.
    pub fn attempt(&mut self, read: impl FnOnce(&mut Self) -> Read<()>) -> Read<()> {
        let Trick { piles, notes, numbers, sums, .. } = &self.trick;
        let (piles, notes, numbers, sums) = (piles.len(), notes.len(), numbers.len(), sums.len());
        let foreseen = self.foreseen.clone();
        read(self).inspect_err(|_| {
            self.trick.piles.truncate(piles);
            self.trick.notes.truncate(notes);
            self.trick.numbers.truncate(numbers);
            self.trick.sums.truncate(sums);
            self.foreseen = foreseen;
        })
    }

    /// The trick without its steps, and those as they are written.
    pub fn finish(self) -> Result<(Trick, Vec<WrittenTrick>), TrickFault> {
        if let Some(open) = self.open.iter().rfind(|open| !open.is_chained) {
            let what = if matches!(open.kind, BlockKind::If { .. }) { "“if”" } else { "repeat" };
            return Err(TrickFault::at(open.line, format!("This {what} has no “end”.")));
        } else if self.trick.cards.is_empty() {
            let message = "The trick needs a line that lists its cards, such as “cards 1-21”.";
            return Err(TrickFault::at(0, message.to_owned()));
        } else if let Some(&pile) = self.foreseen.first() {
            let message = format!("Baize expected {A_KNOWN_PILE}, but found {}.", quote(&self.trick.piles[pile]));
            return Err(TrickFault::at(self.first_named[pile], message));
        }
        Ok((Trick { facts: CardFacts::of(&self.trick.cards, self.counting), ..self.trick }, self.written))
    }

    pub fn reader(&mut self, words: WordsLeft) -> LineReader<'_> {
        let Self { trick, foreseen, unused, .. } = self;
        LineReader { trick, words, foreseen, unused, is_claim: false, depth: 0 }
    }

    /// Reads some words to their end.
    fn whole<T>(&mut self, words: WordsLeft, read: impl FnOnce(&mut LineReader) -> Read<T>) -> Read<T> {
        let mut reader = self.reader(words);
        let read = read(&mut reader)?;
        reader.words.end().map(|()| read)
    }

    /// `words` are those of `line`.
    pub fn read(&mut self, mut words: WordsLeft, line: &str, lines: &[String]) -> Read<()> {
        let (keyword, rest) = (words.peek().unwrap_or_default().to_owned(), after(line, 1));
        let whole_line = words.clone();
        words.has(&keyword);
        if WORDY.contains(&keyword.as_str()) {
            words.mark_rest(WordKind::Patter);
        }
        match keyword.as_str() {
            "title" => self.trick.title = rest.to_owned(),
            "credit" => self.trick.credit = rest.to_owned(),
            "say" => self.add([Instruction::Say]),
            "vary" => self.trick.variation = variation(rest, lines)?,
            "cards" if self.trick.cards.is_empty() => {
                words.mark_rest(WordKind::Value);
                self.trick.cards = faces(rest).map_err(|wrong| among_cards(wrong, rest, line.len() - rest.len()))?;
            }
            "cards" => return Err("The trick already has a “cards” line.".into()),
            "aces" | "courts" | "jokers" => self.count_as(&keyword, words)?,
            "try" => self.try_line(&whole_line, line)?,
            "let" | "choose" if self.tried.iter().any(|name| words.peek() == Some(name)) => {
                words.mark_rest(WordKind::NamedNumber);
                return Err("A “try” line has this name already. Use another name here.".into());
            }
            "let" if self.trick.cards.is_empty() => {
                return Err(format!("A “let” line must come after the “cards” line. {NO_SUM}").into());
            }
            _ if self.trick.cards.is_empty() => return whole_line.expected("“cards” first, as in “cards 1-21”"),
            "claim" => self.claim(words, rest)?,
            "chance" | "chart" => self.query(&keyword, words, rest)?,
            "find" => self.find(words, line)?,
            "repeat" => self.repeat(words)?,
            "if" => {
                let kind = self.condition(words)?;
                self.begin(kind, Number::All, false)?;
            }
            "else" | "otherwise" => self.otherwise(words)?,
            "end" => self.end(words)?,
            "let" => {
                let work = self.whole(words, work)?;
                self.add([work]);
            }
            "tell" => {
                let secret = self.whole(words, |reader| reader.secret())?;
                self.add([Instruction::Tell(secret)]);
            }
            _ => {
                let parts = self.step(whole_line, 0)?;
                self.written.extend(parts);
            }
        }
        if acts(&keyword) && self.trick.wanted_order.as_ref().is_none_or(|wanted| wanted.line != self.line) {
            self.trick.claims_on_the_way = self.trick.claims.len();
        }
        self.first_named.resize(self.trick.piles.len(), self.line);
        Ok(())
    }

    pub fn add(&mut self, acts: impl IntoIterator<Item = Instruction>) {
        self.written.extend(acts.into_iter().map(|act| WrittenTrick::Step(act, self.line)));
    }

    fn count_as(&mut self, cards: &str, mut words: WordsLeft) -> Read<()> {
        words.has("cards");
        words.need("count")?;
        words.has("as");
        let value = words
            .take(&format!("a number up to {MOST_VALUE}"), |word| word.parse().ok().filter(|&it| it <= MOST_VALUE))?;
        words.end()?;
        let setting = match cards {
            "aces" => &mut self.counting.aces,
            "courts" => &mut self.counting.courts,
            _ => &mut self.counting.jokers,
        };
        if setting.replace(value).is_some_and(|before| before != value) {
            return Err(format!(
                "An earlier line has already said what the {cards} count. It holds for the whole trick."
            )
            .into());
        }
        Ok(())
    }

    fn try_line(&mut self, words: &WordsLeft, line: &str) -> Read<()> {
        let read = TryLine::read(words, line, self.line, &self.try_lines)?;
        if !self.open.is_empty() {
            return Err("A “try” line cannot be inside an “if” or a “repeat”. Put it at the top of the trick.".into());
        } else if self.try_lines.len() == MAX_TRIES {
            return Err(format!("The limit is {MAX_TRIES} “try” lines.").into());
        }
        self.try_lines.push(read);
        Ok(())
    }

    fn claim(&mut self, words: WordsLeft, typed: &str) -> Read<()> {
        let claim = LineReader { is_claim: true, ..self.reader(words) }.claim(typed)?;
        if matches!(claim, Claim::Known(_)) {
            self.refuse_in_block("An “is known” claim")?;
        }
        self.add([Instruction::Claim(self.trick.claims.len())]);
        self.trick.claims.push((self.line, claim));
        Ok(())
    }

    fn query(&mut self, keyword: &str, mut words: WordsLeft, typed: &str) -> Read<()> {
        let Trick { piles, notes, numbers, .. } = &self.trick;
        let is_name = [piles, notes, numbers].into_iter().flatten().any(|name| words.peek() == Some(name));
        let typed = if !is_name && words.has_any(&["that", "of"]) { after(typed, 1) } else { typed };
        let query = match keyword {
            "chart" => Query::Chart(self.whole(words, |reader| reader.sum(SumPlace::Alone, "a number or a sum"))?),
            _ => Query::Chance(LineReader { is_claim: true, ..self.reader(words) }.claim(typed)?),
        };
        if matches!(query, Query::Chance(Claim::Known(_))) {
            return Err("“is known” can be only in a claim. If the claim fails, Baize gives the chance of that.".into());
        }
        self.refuse_in_block(&format!("A “{keyword}” line"))?;
        if self.trick.queries.len() == MAX_QUERIES {
            return Err(format!("The limit is {MAX_QUERIES} “chance” and “chart” lines.").into());
        }
        self.add([Instruction::Ask(self.trick.queries.len())]);
        self.trick.queries.push((self.line, query));
        Ok(())
    }

    /// An `either` becomes a fork, with the step read once for each of its piles.
    fn step(&mut self, words: WordsLeft, eithers: usize) -> Read<Vec<WrittenTrick>> {
        let (line, Trick { piles, notes, numbers, .. }) = (self.line, &self.trick);
        let is_being_named = matches!(words.peek(), Some("note" | "choose")) && words.ahead(1) == Some("either");
        let is_a_name = is_being_named || [piles, notes, numbers].into_iter().flatten().any(|name| name == "either");
        let Some(ways) = words.either().filter(|_| !is_a_name) else {
            return Ok(self.reader(words).step()?.into_iter().map(|act| WrittenTrick::Step(act, line)).collect());
        };
        if words.peek() == Some("undo") {
            return Err("Baize cannot undo a step with “either”, because the cards do not show the choice.".into());
        } else if eithers == MAX_EITHERS {
            return Err(format!("A line can have “either” at most {MAX_EITHERS} times.").into());
        }
        let [(first, one), (second, other)] = ways;
        let ways = [self.step(one, eithers + 1)?, self.step(other, eithers + 1)?];
        let pile = |name: String| WordsLeft::of(&name).known("the name of a pile", &self.trick.piles, WordKind::Pile);
        let piles = [pile(first)?, pile(second)?];
        self.reader(words).all_differ(&piles)?;
        Ok(vec![WrittenTrick::Fork { first: Instruction::Either(piles, 0), line, ways }])
    }

    fn begin(&mut self, kind: BlockKind, count: Number, is_chained: bool) -> Read<()> {
        if self.open.len() == MAX_OPEN {
            return Err(
                format!("The limit is {MAX_OPEN} “if”, “else if” and “repeat” lines before their “end”.").into()
            );
        }
        let (line, before) = (self.line, std::mem::take(&mut self.written));
        self.open.push(OpenBlock { line, kind, count, is_chained, before, before_else: Vec::new() });
        Ok(())
    }

    fn repeat(&mut self, mut words: WordsLeft) -> Read<()> {
        let depth = self.open.iter().filter(|open| !matches!(open.kind, BlockKind::If { .. })).count();
        if depth == MAX_NESTING {
            return Err(format!("The limit is {MAX_NESTING} repeats inside one another.").into());
        } else if words.ahead(1).is_some_and(|next| next != "times") && words.has("until") {
            let test = self.whole(words, |reader| reader.test())?;
            return self.begin(BlockKind::Until(test.into()), Number::All, false);
        }
        let amount = self.whole(words, |reader| reader.amount().inspect(|_| _ = reader.words.has("times")))?;
        let mut acts = Vec::new();
        let mut count = settle(amount, PACKET, &mut acts);
        if !matches!(count, Number::Fixed(_)) {
            // The lines between may choose the same name again.
            let slot = ROUNDS + depth;
            acts.push(Instruction::Count(slot, std::mem::replace(&mut count, Number::Chosen(slot)), PACKET));
        }
        self.add(acts);
        self.begin(BlockKind::Repeat(amount), count, false)
    }

    fn condition(&mut self, mut words: WordsLeft) -> Read<BlockKind> {
        words.has_last("then");
        let test = Arc::new(self.whole(words, |reader| reader.test())?);
        Ok(BlockKind::If { test, else_line: None })
    }

    fn otherwise(&mut self, mut words: WordsLeft) -> Read<()> {
        let chained = if words.has("if") { Some(self.condition(words)?) } else { words.end().map(|()| None)? };
        match self.open.last_mut() {
            Some(OpenBlock { kind: BlockKind::If { else_line: else_line @ None, .. }, before_else, .. }) => {
                (*else_line, *before_else) = (Some(self.line), std::mem::take(&mut self.written));
            }
            Some(OpenBlock { kind: BlockKind::If { .. }, .. }) => {
                return Err("This “if” has an “else” already.".into());
            }
            _ => return Err("This “else” has no “if”.".into()),
        }
        chained.map_or(Ok(()), |kind| self.begin(kind, Number::All, true))
    }

    fn end(&mut self, mut words: WordsLeft) -> Read<()> {
        words.has_any(&["repeat", "if"]);
        words.end()?;
        let open = self.open.pop().ok_or("This “end” has no “repeat” or “if”.")?;
        let OpenBlock { line, kind, count, is_chained, before, before_else } = open;
        let body = std::mem::replace(&mut self.written, before);
        self.written.push(match kind.clone() {
            BlockKind::Repeat(_) => {
                WrittenTrick::Repeat(Repeat { count, rounds: None, body, lines: [line, self.line] })
            }
            BlockKind::Until(test) => WrittenTrick::Loop { first: Instruction::Until(test, 0), line, body },
            BlockKind::If { test, else_line } => {
                let ways = if else_line.is_some() { [before_else, body] } else { [body, Vec::new()] };
                WrittenTrick::Fork { first: Instruction::If(test, 0), line, ways }
            }
        });
        self.trick.blocks.push(BlockLines { first_line: line, last_line: self.line, kind });
        if is_chained { self.end(words) } else { Ok(()) }
    }

    /// `what` begins the message.
    pub fn refuse_in_block(&self, what: &str) -> Read<()> {
        match self.open.is_empty() {
            true => Ok(()),
            false => Err(format!("{what} cannot be inside an “if” or a “repeat”. Put it after the “end”.").into()),
        }
    }
}

/// A list of cards is read whole, so its mistake is put at the first word without which the list would read.
fn among_cards(wrong: Misreading, list: &str, offset: usize) -> Misreading {
    let without = |place: &std::ops::Range<usize>| faces(&[&list[..place.start], &list[place.end..]].concat());
    let mut places = split(list, 0).into_iter().map(|word| word.place).take(MAX_CARDS);
    let place = places.find(|place| without(place).is_ok()).unwrap_or(0..list.len());
    Misreading { place: Some(offset + place.start..offset + place.end), ..wrong }
}

/// `m be n plus 1`
fn work(reader: &mut LineReader) -> Read<Instruction> {
    let name = reader.words.name("a name for the number", WordKind::NamedNumber)?;
    reader.words.one_of("“be”", &[("be", ()), ("=", ())])?;
    let sum = reader.sum(SumPlace::Alone, "a number or a chosen name")?;
    if reader.words.peek().is_some() {
        return reader.words.expected("“plus”, “minus”, “times”, “over” or “mod”");
    }
    Ok(Instruction::Work(enrol(&mut reader.trick.numbers, name, "chosen numbers")?, sum))
}

/// `OLD -> NEW`. It lapses when the old line is edited, which is no mistake.
fn variation(text: &str, lines: &[String]) -> Read<Option<(usize, String)>> {
    let (old, new) = text
        .split_once("->")
        .or(text.split_once('→'))
        .ok_or("After “vary”, write a line of the trick, then “->”, and then the changed line.")?;
    let found = lines.iter().position(|line| line.eq_ignore_ascii_case(old.trim()));
    Ok(found.map(|index| (index + 1, new.trim().to_owned())))
}
