//! Writes down what the hands do, as changes to the text of a trick. Whatever else the text has stays as it was typed.

use super::notation::heading;
use super::notation::{acts, keyword, lines_of, typed_lines};
use super::{BlockKind, Instruction, MAX_NUMBER, Number, PACKET, PileEnd, PileIndex, Trick};
use crate::cards::table::Face;

/// ` of a`, or nothing for the packet.
pub fn of(trick: &Trick, pile: PileIndex) -> String {
    if pile == PACKET { String::new() } else { format!(" of {}", trick.piles[pile]) }
}

/// `AS`, which is easier to type than `A♠`.
pub fn code(face: Face) -> String {
    if let Face::Playing(card) = face { card.to_string() } else { face.spell() }
}

pub fn spelled(faces: impl Iterator<Item = Face>) -> String {
    faces.map(code).collect::<Vec<_>>().join(" ")
}

/// Where the next step goes. That is after any claims, which were made of the cards as they lay then.
fn end_of_steps(lines: &[String]) -> usize {
    let is_after = |line: &String| matches!(keyword(line).as_str(), "" | "vary");
    lines.iter().rposition(|line| !is_after(line)).map_or(0, |last| last + 1)
}

fn typed(text: &str) -> Vec<String> {
    typed_lines(text.trim_end())
}

fn joined(lines: Vec<String>) -> String {
    lines.into_iter().map(|line| line + "\n").collect()
}

/// With one line replaced by some others, at its indentation.
pub fn replaced(text: &str, line: usize, others: &[String]) -> String {
    let mut lines = typed(text);
    let indent: String = lines[line - 1].chars().take_while(|c| c.is_whitespace()).collect();
    lines.splice(line - 1..line, others.iter().map(|other| format!("{indent}{other}")));
    joined(lines)
}

pub fn with_step(text: &str, step: &str) -> String {
    with_step_after(text, end_of_steps(&lines_of(text)), step)
}

pub fn with_step_after(text: &str, line: usize, step: &str) -> String {
    let mut lines = typed(text);
    lines.insert(line.min(lines.len()), step.to_owned());
    joined(lines)
}

/// For a `find`, which is to make those claims true.
pub fn with_step_before_closing_claims(text: &str, step: &str) -> String {
    let keywords: Vec<String> = lines_of(text).iter().map(|line| keyword(line)).collect();
    let after_steps = keywords.iter().rposition(|word| acts(word)).map_or(0, |last| last + 1);
    match (after_steps..keywords.len()).find(|&index| keywords[index] == "claim") {
        Some(first_claim) => with_step_after(text, first_claim, step),
        None => with_step(text, step),
    }
}

pub fn with_first_step(text: &str, step: &str) -> String {
    let cards = lines_of(text).iter().rposition(|line| keyword(line) == "cards");
    with_step_after(text, cards.map_or(0, |line| line + 1), step)
}

/// In place of any that it has.
pub fn with_title(text: &str, title: &str) -> String {
    let mut lines = typed(text);
    if let Ok(Some(heading)) = heading(&lines_of(text)) {
        lines.remove(heading);
    }
    lines.retain(|old| keyword(old) != "title");
    lines.insert(0, format!("title {title}"));
    joined(lines)
}

pub fn with_claim(text: &str, claim: &str) -> String {
    with_step(text, &format!("claim {claim}"))
}

/// With the lines from one to the last step inside a block, which `head` begins.
pub fn with_block(text: &str, first: usize, head: &str) -> String {
    let (mut lines, end) = (typed(text), end_of_steps(&lines_of(text)));
    for line in lines[first - 1..end].iter_mut().filter(|line| !line.is_empty()) {
        line.insert_str(0, "  ");
    }
    lines.insert(end, "end".to_owned());
    lines.insert(first - 1, head.to_owned());
    joined(lines)
}

/// The same for an `else`, which takes the place of the `end` of the `if` before those lines.
pub fn with_else(text: &str, end_of_if: usize, head: &str) -> String {
    let mut lines = typed(&with_block(text, end_of_if + 1, head));
    lines.remove(end_of_if - 1);
    joined(lines)
}

/// Steps that have just been done twice become a repeat, and another round of a repeat raises its count. They stay as
/// they are if the repeat would be too deep, or would change what a `vary` line does.
pub fn folded(text: &str) -> String {
    let folded = folded_anyhow(text);
    if folded == text {
        return folded;
    }
    let varied = |text: &str| {
        let trick: Trick = text.parse().ok()?;
        let Some((line, other)) = trick.variation else { return Some(None) };
        let steps = replaced(text, line, &[other]).parse::<Trick>().map(|trick| trick.steps).unwrap_or_default();
        Some(Some(steps.into_iter().map(|step| step.act).collect::<Vec<_>>()))
    };
    if varied(&folded) == varied(text) { folded } else { text.to_owned() }
}

fn folded_anyhow(text: &str) -> String {
    let (mut lines, end) = (typed(text), end_of_steps(&lines_of(text)));
    let nesting = |lines: &[String]| {
        let change =
            |line: &String| i32::from(matches!(&*keyword(line), "repeat" | "if")) - i32::from(keyword(line) == "end");
        lines.iter().map(change).try_fold(0, |depth, change| Some(depth + change).filter(|&depth| depth >= 0))
    };
    let are_same = |a: &[String], b: &[String]| a.iter().map(|it| it.trim()).eq(b.iter().map(|it| it.trim()));
    let is_step = |line: &String| {
        !matches!(
            keyword(line).as_str(),
            "" | "cards"
                | "title"
                | "credit"
                | "try"
                | "find"
                | "claim"
                | "chance"
                | "chart"
                | "aces"
                | "courts"
                | "jokers"
        )
    };
    // Nobody repeats more than a screenful by hand, and a long text must not hold up the cards.
    for length in 1..=(end / 2).min(40) {
        let (before, last) = lines[..end].split_at(end - length);
        if nesting(last) != Some(0) || !last.iter().all(is_step) {
            continue;
        }
        if are_same(&before[before.len() - length..], last) {
            let body = last.iter().map(|line| format!("  {line}"));
            let repeat: Vec<String> =
                ["repeat 2".to_owned()].into_iter().chain(body).chain(["end".to_owned()]).collect();
            lines.splice(end - 2 * length..end, repeat);
            return folded_anyhow(&joined(lines));
        }
        let Some(head) = before.len().checked_sub(length + 2) else { continue };
        let rounds = before[head].trim().strip_prefix("repeat ").and_then(|count| count.parse::<u16>().ok());
        if let Some(rounds) = rounds.filter(|&rounds| rounds < MAX_NUMBER)
            && keyword(&before[head + length + 1]) == "end"
            && are_same(&before[head + 1..][..length], last)
        {
            lines[head] = format!("repeat {}", rounds + 1);
            lines.drain(end - length..end);
            return folded_anyhow(&joined(lines));
        }
    }
    joined(lines)
}

impl Trick {
    /// If one more card from this pile to that goes on with the deal that was written last: its line, and what that
    /// becomes. `is_last` is for a card that empties the pile.
    pub fn dealing_on(&self, from: PileIndex, onto: &str, is_last: bool) -> Option<(usize, String)> {
        let step = self.steps.last().filter(|step| step.line == end_of_steps(&self.lines) && !step.is_conditional)?;
        let Instruction::Deal { count: Number::Fixed(count), of: source, from: PileEnd::Top, ref to, turning: false } =
            step.act
        else {
            return None;
        };
        // The count may be the name of a `try`.
        if self.tried.is_some() && self.amounts().iter().all(|&(line, _)| line != step.line) {
            return None;
        }
        let (count, mut names) =
            (usize::from(count), to.iter().map(|&pile| self.piles[pile].as_str()).collect::<Vec<_>>());
        if count == names.len() && !names.contains(&onto) {
            names.push(onto);
        }
        let amount = if is_last { "all".to_owned() } else { (count + 1).to_string() };
        (source == from && names[count % names.len()] == onto)
            .then(|| (step.line, format!("deal {amount}{} to {}", of(self, from), names.join(" "))))
    }

    /// Each line whose amount is a plain number, with that number.
    pub fn amounts(&self) -> Vec<(usize, u16)> {
        let amount = |(line, text): (usize, &String)| {
            Some((line, text.split_whitespace().nth(amount_word(text)?)?.parse().ok()?))
        };
        (1..).zip(&self.lines).filter_map(amount).collect()
    }

    /// The line that begins the outermost repeat round a line.
    pub fn repeat_round(&self, line: usize) -> Option<usize> {
        let repeats = self.blocks.iter().filter(|block| !matches!(block.kind, BlockKind::If { .. }));
        let round = repeats.filter(|repeat| repeat.first_line < line && line <= repeat.last_line);
        round.map(|repeat| repeat.first_line).min()
    }

    pub fn is_in_block(&self, line: usize) -> bool {
        self.blocks.iter().any(|block| block.first_line < line && line <= block.last_line)
    }

    /// The lines from which all the rest can be put inside a block, each with the `end` of an `if` that lies just
    /// before it and has no `else`. An `is known` claim, a query or a `try` can be in no block.
    pub fn block_starts(&self) -> Vec<(usize, Option<usize>)> {
        let known = self.known().map(|(at, ..)| self.steps[at].line);
        let tries = (1..=self.lines.len()).filter(|&line| keyword(self.line(line)) == "try");
        let after =
            known.chain(self.queries.iter().map(|(line, _)| *line)).chain(tries).fold(self.cards_line(), usize::max);
        let is_start = |&line: &usize| {
            (acts(&keyword(self.line(line))) || keyword(self.line(line)) == "say") && !self.is_in_block(line)
        };
        let end_of_if = |line: usize| {
            let before = (1..line).rfind(|&before| !self.line(before).is_empty())?;
            let innermost = self.blocks.iter().find(|block| block.last_line == before)?;
            matches!(innermost.kind, BlockKind::If { else_line: None, .. }).then_some(before)
        };
        (after + 1..=self.lines.len()).filter(is_start).map(|line| (line, end_of_if(line))).collect()
    }

    /// The lines that move cards from or to a pile, and do not yet let the spectator say which.
    pub fn lines_with_piles(&self) -> Vec<usize> {
        let has_pile = |&line: &usize| {
            let verbs = ["cut", "turn", "bury", "move", "deal", "gather", "note", "pick", "shuffle", "take", "sort"];
            verbs.contains(&keyword(self.line(line)).as_str()) && !self.line(line).to_lowercase().contains("either ")
        };
        (1..=self.lines.len()).filter(has_pile).collect()
    }

    /// Each way to write a line with one of its piles as the first of an `either`. Some may not be readable.
    pub fn with_either(&self, line: usize, other: PileIndex) -> Vec<String> {
        let (written, other) = (self.line(line).to_lowercase().replace(',', " "), &self.piles[other]);
        let words: Vec<&str> = written.split_whitespace().collect();
        let spliced =
            |at: usize, gone: usize, new: &str| [&words[..at], &[new], &words[at + gone..]].concat().join(" ");
        let named = (1..words.len()).filter(|&at| self.piles.iter().any(|name| name == words[at]));
        let named = named.map(|at| spliced(at, 1, &format!("either {} {other}", words[at])));
        // A line that takes its cards from the packet need not say so.
        let source = words.iter().position(|word| ["to", "under"].contains(word)).unwrap_or(words.len());
        let packet = spliced(source, 0, &format!("of either {} {other}", self.piles[PACKET]));
        [packet].into_iter().chain(named).collect()
    }

    /// Whether a line can name a pile. None can name the upper part of a pile that is being riffled.
    pub fn can_name(&self, pile: PileIndex) -> bool {
        !self.piles[pile].contains(' ')
    }

    pub(super) fn cards_line(&self) -> usize {
        self.lines.iter().rposition(|line| keyword(line) == "cards").map_or(0, |index| index + 1)
    }

    /// Those that a `find` line offers, each as written and as read.
    pub fn steps_to_find(&self) -> &[(String, Vec<Instruction>)] {
        self.gap.as_ref().map_or(&[], |gap| &gap.candidates)
    }

    /// The name of the number in `find … for each`.
    pub fn number_of_table(&self) -> Option<&str> {
        Some(&self.numbers[self.gap.as_ref()?.each?])
    }

    /// The `find the order` line that locks these positions.
    pub fn order_line(&self, locked: &[usize]) -> String {
        let faces = || locked.iter().map(|&place| self.cards[place]);
        let has_twin = |face: Face| self.cards.iter().filter(|&&other| other == face).count() > 1;
        match locked {
            [] => "find the order".to_owned(),
            _ if faces().any(has_twin) => {
                let positions: Vec<String> = locked.iter().map(|place| (place + 1).to_string()).collect();
                format!("find the order keeping positions {}", positions.join(" "))
            }
            _ => format!("find the order keeping {}", spelled(faces())),
        }
    }
}

/// Which word of a line is its amount.
fn amount_word(line: &str) -> Option<usize> {
    let words: Vec<String> = line.split_whitespace().map(str::to_lowercase).collect();
    match words.first()?.as_str() {
        "cut" | "turn" | "bury" | "move" | "deal" | "pick" | "repeat" => Some(1),
        "note" => Some(3),
        "arrange" => Some(words.len() - 1),
        "gather" => words.iter().any(|word| word == "with").then_some(words.len() - 1),
        _ => None,
    }
}

/// A line with another amount.
pub fn with_amount(line: &str, amount: &str) -> String {
    let at = amount_word(line);
    let words = line.split_whitespace().enumerate().map(|(index, word)| if Some(index) == at { amount } else { word });
    words.collect::<Vec<_>>().join(" ")
}
