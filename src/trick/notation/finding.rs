//! Reads a `find` line, which asks for steps or for the order of the cards.

use super::reader::TrickReader;
use super::steps::STEPS;
use crate::cards::table::Face;
use crate::text::quote;
use crate::trick::faces::faces;
use crate::trick::words::{Read, WordKind, WordsLeft, after, is_digits, joined, split};
use crate::trick::{Gap, Instruction, WantedOrder};

impl TrickReader {
    /// `words` are those of `line` after `find`.
    pub fn find(&mut self, mut words: WordsLeft, line: &str) -> Read<()> {
        if self.trick.find_line().is_some() {
            return Err(
                "A trick can have only one “find”. Baize can search for steps or for the order, but not for both at once."
                    .into(),
            );
        } else if words.has("up to") {
            return self.find_steps(words, line);
        }
        words.has_any(&["the", "an", "a"]);
        if !words.has_any(&["order", "stack", "starting order", "set-up", "setup"]) {
            return words.expected("“up to” or “the order”");
        }
        self.find_order(words)
    }

    fn find_steps(&mut self, mut words: WordsLeft, line: &str) -> Read<()> {
        let most = words.take("a number up to 100", |word| word.parse().ok().filter(|&most| most <= 100))?;
        words.need("of")?;
        let mut offset = line.len() - after(line, 5).len();
        let all = split(&line[offset..], offset);
        let for_each = all.windows(2).rfind(|it| it[0].text == "for" && ["each", "every"].contains(&&*it[1].text));
        let end = for_each.map_or(line.len(), |it| it[0].place.start);
        let mut candidates = Vec::new();
        for part in line[offset..end].split([',', ';']) {
            if !part.trim().is_empty() {
                candidates.push(self.candidate(&words, part, offset)?);
            }
            offset += part.len() + 1;
        }
        if candidates.is_empty() {
            return words.expected("steps, with commas between them,");
        }
        let each = for_each.map(|_| self.number_of_table(words.part(&line[end..], end))).transpose()?;
        self.trick.gap = Some(Gap { line: self.line, most, candidates, each });
        self.add([Instruction::Gap]);
        Ok(())
    }

    /// `part` begins at the byte `offset` of the line that has the `words`.
    fn candidate(&mut self, words: &WordsLeft, part: &str, offset: usize) -> Read<(String, Vec<Instruction>)> {
        let typed = words.part(part, offset);
        let other = typed.peek().filter(|verb| !STEPS.contains(verb)).map(|_| self.reword(&split(part, offset)));
        let (written, words) = match other.filter(|other| other.first().is_some_and(|word| word.text == "undo")) {
            Some(other) => (joined(&other), typed.in_other_words(other)),
            None => (part.trim().trim_end_matches('.').to_lowercase(), typed),
        };
        if matches!(words.peek(), Some("note" | "choose")) {
            return words.expected("a step that moves cards");
        } else if words.either().is_some() {
            return Err("A step of a “find” line cannot have “either”.".into());
        }
        Ok((written, self.reader(words).step()?))
    }

    /// `for each wish`
    fn number_of_table(&self, mut words: WordsLeft) -> Read<usize> {
        words.has_any(&["for each", "for every"]);
        let what = "the name of a number, given by an earlier “choose” or “let”";
        let slot = words.known(what, &self.trick.numbers, WordKind::NamedNumber)?;
        words.end()?;
        self.refuse_in_block("A “find” line with “for each”").map(|()| slot)
    }

    fn find_order(&mut self, mut words: WordsLeft) -> Read<()> {
        let mut locked = Vec::new();
        if words.has_any(&["keeping", "with", "locking"]) {
            _ = ["locked", "fixed", "in place"].iter().any(|ending| words.has_last(ending));
            locked = self.places(&mut words)?;
            while words.has("and") {
                locked.extend(self.places(&mut words)?);
            }
        }
        if words.peek().is_some() {
            return words.expected(if locked.is_empty() {
                "“keeping” or the end of the line"
            } else {
                "“and”"
            });
        }
        self.refuse_in_block("“find the order”")?;
        locked.sort_unstable();
        locked.dedup();
        self.trick.wanted_order = Some(WantedOrder { line: self.line, locked });
        Ok(())
    }

    /// The positions, from 0, of `AS KH`, `the top card`, `the bottom 3 cards` or `positions 2 and 5`.
    fn places(&self, words: &mut WordsLeft) -> Read<Vec<usize>> {
        let cards = &self.trick.cards;
        let in_range = |word: &str| word.parse().ok().filter(|number| (1..=cards.len()).contains(number));
        let a_number = format!("a number from 1 to {}", cards.len());
        let is_at_number =
            |words: &WordsLeft, ahead| words.ahead(ahead).is_some_and(|word| word.split('-').all(is_digits));
        words.has("the");
        if let Ok(is_top) = words.one_of("", &[("top", true), ("bottom", false)]) {
            let count = if is_at_number(words, 0) { words.take(&a_number, in_range)? } else { 1 };
            words.has_any(&["card", "cards"]);
            return Ok(if is_top { 0..count } else { cards.len() - count..cards.len() }.collect());
        } else if words.has_any(&["positions", "position"]) {
            let mut places = Vec::new();
            while places.is_empty() || is_at_number(words, 0) || is_at_number(words, 1) && words.has("and") {
                words.open_range();
                let first: usize = words.take(&a_number, in_range)?;
                let last = if words.has("to") { words.take(&a_number, in_range)? } else { first };
                places.extend(first.min(last) - 1..first.max(last));
            }
            return Ok(places);
        } else if words.peek().is_none_or(|word| word == "and") {
            return words.expected("some cards, as in “keeping AS KH” or “keeping the top card”,");
        }
        let listed: Vec<Face> = faces(&words.until(&["and"])).map_err(|wrong| wrong.message)?;
        words.mark(WordKind::Value);
        match listed.iter().find(|face| !cards.contains(face)) {
            Some(face) => Err(format!("{} is not one of the cards of this trick.", quote(&face.spell())).into()),
            None => Ok((0..cards.len()).filter(|&place| listed.contains(&cards[place])).collect()),
        }
    }
}
