//! Reads a trick. Each `any` becomes a choice of its own before its step.

mod claims;
mod heading;
mod names;

pub(super) use heading::{heading, stray_first_line};

use std::str::FromStr;

use names::{noted, number};

use super::faces::faces;
use super::repeats::{Repeat, WrittenTrick, written_out};
use super::words::{Read, WordsLeft, after};
use super::{
    ANY, Amount, Gap, Instruction, MAX_BYTES, MAX_CARDS, MAX_NAMES, MAX_NESTING, Number, PACKET, PileIndex, ROUNDS,
    RepeatedLines, Sum, Trick, TrickFault, TrickStep,
};
use crate::cards::table::Face;
use crate::text::{MAX_TYPED_BYTES, listed, quote};

pub(super) const STEPS: [&str; 9] = ["cut", "turn", "bury", "move", "deal", "gather", "riffle", "faro", "note"];
pub(super) const OTHERS: [&str; 11] =
    ["choose", "let", "repeat", "end", "find", "claim", "say", "title", "cards", "credit", "vary"];
/// The rest of such a line is words, among which a `#` is no comment.
pub(super) const WORDY: [&str; 3] = ["title", "credit", "say"];

/// However the lines are ended.
pub(super) fn typed_lines(text: &str) -> Vec<String> {
    text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").split(['\n', '\r']).map(str::to_owned).collect()
}

pub(super) fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

/// Its lines without their comments.
pub(super) fn lines_of(text: &str) -> Vec<String> {
    let has_words = |line: &str| line.contains('#') && WORDY.contains(&keyword(line).as_str());
    let kept = |line: &String| if has_words(line) { line.trim() } else { without_comment(line) }.to_owned();
    typed_lines(text).iter().map(kept).collect()
}

/// Whether a line with this keyword may change the table, so that it matters which side of it a claim is on.
pub(super) fn acts(keyword: &str) -> bool {
    !["", "claim", "vary"].contains(&keyword) && !WORDY.contains(&keyword)
}

pub(super) fn keyword(line: &str) -> String {
    WordsLeft::of(line).peek().unwrap_or_default().to_owned()
}

/// Whether a text is meant as a trick, and not as a list of cards under the heading “Cards”.
pub fn is_trick(text: &str) -> bool {
    let keywords: Vec<String> =
        if text.len() > MAX_TYPED_BYTES { Vec::new() } else { lines_of(text).iter().map(|it| keyword(it)).collect() };
    keywords.iter().any(|word| word == "cards")
        && keywords.iter().any(|word| STEPS.contains(&word.as_str()) || word == "claim")
}

pub fn check_size(text: &str) -> Result<(), TrickFault> {
    let limit = || at(0)(format!("This text is too long. The limit for a trick is {} KiB.", MAX_BYTES >> 10));
    if text.len() > MAX_BYTES { Err(limit()) } else { Ok(()) }
}

impl FromStr for Trick {
    type Err = TrickFault;

    fn from_str(text: &str) -> Result<Self, TrickFault> {
        let (mut trick, written) = read(text)?;
        trick.steps = written_out(&written, trick.cards.len())?;
        let mut is_reached = vec![false; trick.claims.len()];
        for step in &trick.steps {
            if let Instruction::Claim(claim) = step.act {
                is_reached[claim] = true;
            }
        }
        match is_reached.iter().position(|is_reached| !is_reached) {
            Some(claim) => Err(at(trick.claims[claim].0)("This claim is in a repeat that is never done.".to_owned())),
            None => Ok(trick),
        }
    }
}

/// A trick that lacks only its steps, and those as they are written.
pub(super) fn read(text: &str) -> Result<(Trick, Vec<WrittenTrick>), TrickFault> {
    check_size(text)?;
    let (lines, mut reader) = (lines_of(text), TrickReader::new());
    let heading = heading(&lines)?;
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_empty()) {
        reader.line = index + 1;
        if heading == Some(index) {
            reader.trick.title = typed_lines(text)[index].trim().to_owned();
        } else {
            reader.read(line, &lines).map_err(at(reader.line))?;
        }
    }
    if let Some(open) = reader.open.last() {
        return Err(at(open.line)("This repeat has no “end”.".to_owned()));
    }
    if reader.trick.cards.is_empty() {
        return Err(at(0)("The trick needs a line that lists its cards, such as “cards 1-21”.".to_owned()));
    }
    Ok((Trick { lines, ..reader.trick }, reader.written))
}

/// Whether a line could be read in a trick that had only its cards before it.
pub(super) fn reads_alone(line: &str) -> bool {
    let mut trial = TrickReader::new();
    trial.trick.cards.extend((keyword(line) != "cards").then_some(Face::Number(1)));
    trial.read(line, &[]).is_ok()
}

fn at(line: usize) -> impl Fn(String) -> TrickFault {
    move |message| TrickFault::at(line, message)
}

/// The position of a name in a list, which it joins if it is new.
fn enrol(names: &mut Vec<String>, name: String, kind: &str) -> Read<usize> {
    let position = names.iter().position(|known| *known == name).unwrap_or(names.len());
    names.extend((position == names.len()).then_some(name));
    if position < MAX_NAMES { Ok(position) } else { Err(format!("The limit is {MAX_NAMES} {kind}.")) }
}

struct TrickReader {
    trick: Trick,
    line: usize,
    /// What has been read of the innermost repeat that is open, or else of the trick.
    written: Vec<WrittenTrick>,
    open: Vec<OpenRepeat>,
}

struct OpenRepeat {
    line: usize,
    amount: Amount,
    count: Number,
    /// What had been read when it began.
    before: Vec<WrittenTrick>,
}

impl TrickReader {
    fn new() -> Self {
        let trick = Trick { piles: vec!["packet".to_owned()], ..Trick::default() };
        Self { trick, line: 0, written: Vec::new(), open: Vec::new() }
    }

    fn read(&mut self, line: &str, lines: &[String]) -> Read<()> {
        let (mut words, rest) = (WordsLeft::of(line), after(line, 1));
        let keyword = keyword(line);
        match keyword.as_str() {
            "title" => self.trick.title = rest.to_owned(),
            "credit" => self.trick.credit = rest.to_owned(),
            "say" => self.add(vec![Instruction::Say]),
            "vary" => self.trick.variation = variation(rest, lines)?,
            "cards" if self.trick.cards.is_empty() => self.trick.cards = faces(rest)?,
            "cards" => return Err("The trick already has a “cards” line.".to_owned()),
            _ if self.trick.cards.is_empty() => return words.expected("“cards” first, as in “cards 1-21”"),
            "claim" => {
                let claim = claims::read(&self.trick, rest)?;
                self.add(vec![Instruction::Claim(self.trick.claims.len())]);
                self.trick.claims.push((self.line, claim));
            }
            "find" => self.find(line)?,
            _ => {
                if words.has("repeat") {
                    self.repeat(&mut words)?;
                } else if words.has("end") {
                    words.has("repeat");
                    self.end()?;
                } else {
                    let acts = if words.has("let") { vec![self.work(&mut words)?] } else { self.step(&mut words)? };
                    self.add(acts);
                }
                words.end()?;
            }
        }
        if acts(&keyword) {
            self.trick.claims_on_the_way = self.trick.claims.len();
        }
        Ok(())
    }

    fn add(&mut self, acts: Vec<Instruction>) {
        self.written.extend(
            acts.into_iter().map(|act| WrittenTrick::Step(TrickStep { act, line: self.line, only_after: None })),
        );
    }

    /// `let m be n plus 1`, or `let d be digits of n`.
    fn work(&mut self, words: &mut WordsLeft) -> Read<Instruction> {
        let name = words.name("a name for the number")?;
        words.one_of("“be”", &[("be", ()), ("=", ())])?;
        let term = |words: &mut WordsLeft| number(&self.trick, words, "a number or a chosen name");
        let sum = if ["digits of", "the digits of"].iter().any(|phrase| words.has(phrase)) {
            Sum::Digits(term(words)?)
        } else {
            // A minus sign is first taken for a range.
            words.open_range();
            let (first, [plus, minus, times]) = (term(words)?, [Sum::Plus as fn(_) -> _, Sum::Minus, Sum::Times]);
            let signs = [("plus", plus), ("+", plus), ("minus", minus), ("to", minus), ("times", times), ("*", times)];
            words.one_of("“plus”, “minus” or “times”", &signs)?([first, term(words)?])
        };
        Ok(Instruction::Work(enrol(&mut self.trick.numbers, name, "chosen numbers")?, sum))
    }

    fn repeat(&mut self, words: &mut WordsLeft) -> Read<()> {
        if self.open.len() == MAX_NESTING {
            return Err(format!("The limit is {MAX_NESTING} repeats inside one another."));
        }
        let (amount, mut acts) = (self.amount(words)?, Vec::new());
        words.has("times");
        let mut count = Self::settle(amount, PACKET, &mut acts);
        if !matches!(count, Number::Fixed(_)) {
            // The lines between may choose the same name again.
            let slot = ROUNDS + self.open.len();
            acts.push(Instruction::Count(slot, std::mem::replace(&mut count, Number::Chosen(slot))));
        }
        self.add(acts);
        self.open.push(OpenRepeat { line: self.line, amount, count, before: std::mem::take(&mut self.written) });
        Ok(())
    }

    fn end(&mut self) -> Read<()> {
        let OpenRepeat { line, amount, count, before } = self.open.pop().ok_or("This “end” has no repeat.")?;
        self.trick.repeats.push(RepeatedLines { first_line: line, last_line: self.line, amount });
        let body = std::mem::replace(&mut self.written, before);
        self.written.push(WrittenTrick::Repeat(Repeat { count, rounds: None, body, end: self.line }));
        if let Number::Chosen(slot) = count {
            // So that its steps are skipped whenever a repeat round them is.
            self.add(vec![Instruction::Count(slot, Number::Fixed(0))]);
        }
        Ok(())
    }

    fn find(&mut self, line: &str) -> Read<()> {
        if self.trick.gap.is_some() {
            return Err("A trick can have only one “find”.".to_owned());
        }
        let mut words = WordsLeft::of(line);
        words.need("find")?;
        words.need("up to")?;
        let most = words.take("a number up to 100", |word| word.parse().ok().filter(|&most| most <= 100))?;
        words.need("of")?;
        let mut candidates = Vec::new();
        for written in after(line, 5).split([',', ';']).map(str::trim).filter(|it| !it.is_empty()) {
            let mut words = WordsLeft::of(written);
            if matches!(words.peek(), Some("note" | "choose")) {
                return words.expected("a step that moves cards");
            }
            candidates.push((written.trim_end_matches('.').to_lowercase(), self.step(&mut words)?));
            words.end()?;
        }
        if candidates.is_empty() {
            return words.expected("steps, with commas between them,");
        }
        self.trick.gap = Some(Gap { line: self.line, most, candidates });
        self.add(vec![Instruction::Gap]);
        Ok(())
    }

    fn step(&mut self, words: &mut WordsLeft) -> Read<Vec<Instruction>> {
        let (verb, mut acts) = (words.peek().unwrap_or_default().to_owned(), Vec::new());
        if !STEPS.contains(&verb.as_str()) && verb != "choose" {
            let near = STEPS.iter().chain(&OTHERS).find(|known| strsim::osa_distance(known, &verb) == 1);
            let all = || format!("a step (the steps are {})", listed(STEPS.iter().chain(&OTHERS[..3])));
            return words.expected(&near.map_or_else(all, |near| format!("a step such as “{near}”")));
        }
        words.has(&verb);
        let act = match verb.as_str() {
            "choose" => {
                let name = words.name("a name for the number")?;
                words.need("from")?;
                words.open_range();
                let (from, to) = self.range(words)?;
                let into = enrol(&mut self.trick.numbers, name, "chosen numbers")?;
                Instruction::Choose { into, from, to, of: PACKET }
            }
            "note" => {
                let name = words.name("a name for the card")?;
                words.need("at")?;
                let (place, of) = self.cards(words, &mut acts)?;
                Instruction::Note(enrol(&mut self.trick.notes, name, "named cards")?, place, of)
            }
            "gather" => self.gather(words, &mut acts)?,
            "riffle" => {
                let piles = [self.pile(words)?, self.pile(words)?];
                self.all_differ(&piles)?;
                words.need("to")?;
                Instruction::Riffle(piles, self.pile(words)?)
            }
            "faro" => {
                let is_out = words.one_of("“in” or “out”", &[("in", false), ("out", true)])?;
                Instruction::Faro { is_out, of: self.source(words)? }
            }
            _ => {
                let (count, of) = self.cards(words, &mut acts)?;
                match verb.as_str() {
                    "cut" => Instruction::Cut(count, of),
                    "turn" => Instruction::Turn(count, of),
                    "bury" => {
                        acts.push(Instruction::ChooseDepth(count, of));
                        Instruction::Bury(count, of)
                    }
                    "move" => words.need("to").and_then(|()| Ok(Instruction::Move(count, of, self.pile(words)?)))?,
                    _ => {
                        words.need("to")?;
                        Instruction::Deal {
                            count,
                            of,
                            to: self.piles(words, "turning")?,
                            turning: words.has("turning"),
                        }
                    }
                }
            }
        };
        acts.push(act);
        Ok(acts)
    }

    fn gather(&mut self, words: &mut WordsLeft, acts: &mut Vec<Instruction>) -> Read<Instruction> {
        let piles = self.piles(words, "to")?;
        self.all_differ(&piles)?;
        words.need("to")?;
        let (to, mut with) = (self.pile(words)?, None);
        if words.has("with") {
            let note = noted(&self.trick, words)?;
            words.need("in")?;
            let last = |number| if number == Number::All { Number::Fixed(piles.len() as u16) } else { number };
            let amount = match self.amount(words)? {
                Amount::Is(number) => Amount::Is(last(number)),
                Amount::Any(from, to) => Amount::Any(last(from), last(to)),
            };
            with = Some((note, Self::settle(amount, to, acts)));
        }
        Ok(Instruction::Gather { piles, to, with })
    }

    /// `N [of P]`
    fn cards(&mut self, words: &mut WordsLeft, acts: &mut Vec<Instruction>) -> Read<(Number, PileIndex)> {
        let amount = self.amount(words)?;
        _ = words.has("cards") || words.has("card");
        let of = self.source(words)?;
        Ok((Self::settle(amount, of, acts), of))
    }

    fn amount(&self, words: &mut WordsLeft) -> Read<Amount> {
        if !words.has("any") {
            return number(&self.trick, words, "a number, “all”, “any” or a chosen name").map(Amount::Is);
        }
        let (from, to) = if words.open_range() { self.range(words)? } else { (Number::Fixed(1), Number::All) };
        Ok(Amount::Any(from, to))
    }

    fn range(&self, words: &mut WordsLeft) -> Read<(Number, Number)> {
        const RANGE: &str = "a range such as 1-5";
        let from = number(&self.trick, words, RANGE)?;
        let to = if words.has("to") { number(&self.trick, words, RANGE) } else { words.expected(RANGE) }?;
        match (from, to) {
            (Number::Fixed(from), Number::Fixed(to)) if from > to => Err(format!("Write the range as {to}-{from}.")),
            range => Ok(range),
        }
    }

    fn settle(amount: Amount, of: PileIndex, acts: &mut Vec<Instruction>) -> Number {
        match amount {
            Amount::Is(number) => number,
            Amount::Any(from, to) => {
                acts.push(Instruction::Choose { into: ANY, from, to, of });
                Number::Chosen(ANY)
            }
        }
    }

    fn pile(&mut self, words: &mut WordsLeft) -> Read<PileIndex> {
        enrol(&mut self.trick.piles, words.name("the name of a pile")?, "piles")
    }

    fn source(&mut self, words: &mut WordsLeft) -> Read<PileIndex> {
        if words.has("of") || words.has("from") { self.pile(words) } else { Ok(PACKET) }
    }

    fn piles(&mut self, words: &mut WordsLeft, until: &str) -> Read<Vec<PileIndex>> {
        let mut piles = vec![self.pile(words)?];
        while words.peek().is_some_and(|word| word != until) {
            words.has("and");
            piles.push(self.pile(words)?);
        }
        // More would never be reached by a card, and each round of a repeat has a copy.
        piles.truncate(MAX_CARDS);
        Ok(piles)
    }

    fn all_differ(&self, piles: &[PileIndex]) -> Read<()> {
        match (0..piles.len()).find(|&index| piles[..index].contains(&piles[index])) {
            Some(index) => Err(format!("The pile {} is named twice.", quote(&self.trick.piles[piles[index]]))),
            None => Ok(()),
        }
    }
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
