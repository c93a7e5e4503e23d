//! Random small tricks, and a plain walk of every case of one. It shares nothing with the prover but the names of cards
//! and the ranking of poker hands. In its lines, the words of one amount or one card are joined by `_`.

mod blind;
mod reading;
mod scripts;
mod steps;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub use blind::{random_step, random_trick};
pub use scripts::{random_counting, random_mixing, random_script, random_script_of_chance};

use dashu_int::UBig;

use crate::cards::table::Face;
use crate::math::chance::Fraction;

const PILES: [&str; 3] = ["packet", "a", "b"];
pub const HANDS: [&str; 8] =
    ["pair", "two pair", "three of a kind", "straight", "flush", "full house", "four of a kind", "straight flush"];
const MOST_CASES: usize = 3000;
/// So few cards come round to the same table far sooner than this, and a number passes its limit.
const MOST_ROUNDS: usize = 1100;

/// What kind of thing is told, and its words.
pub type Heard = (&'static str, String);

#[derive(Clone, Default)]
pub struct Table {
    faces: Rc<[Face]>,
    /// Each card's position as laid, and whether it is face up.
    piles: BTreeMap<String, Vec<(usize, bool)>>,
    names: BTreeMap<String, usize>,
    told: Vec<Heard>,
    pub picks: Vec<u16>,
    /// For each line that it has taken, how many ways there were.
    ways: Vec<usize>,
    /// The number of each `chance` and `chart` line.
    pub answers: Vec<i32>,
    pub has_failed: bool,
    /// For each `is known` claim, what had been told and the answer.
    pub knowledge: Vec<(Vec<Heard>, Heard)>,
    /// Which of those was the first claim to be false, if one was.
    pub first_unknown: Option<usize>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Walked {
    pub cases: u64,
    pub failures: u64,
    pub first_failure: Option<Vec<u16>>,
}

#[derive(Debug, PartialEq)]
pub enum Stop {
    Impossible,
    Endless,
    TooMany,
}

type Tables = Result<Vec<Table>, Stop>;

impl Table {
    pub fn chance(&self) -> Fraction {
        Fraction::new(UBig::ONE, self.ways.iter().map(|&ways| UBig::from(ways)).product())
    }
}

fn face(word: &str) -> Face {
    if word == "joker" { Face::Joker } else { Face::Playing(word.to_owned().try_into().unwrap()) }
}

/// How many lines the first has to its `end`, and where its own `else` is.
fn extent(lines: &[Vec<&str>]) -> (usize, Option<usize>) {
    let (mut depth, mut otherwise) = (0, None);
    for (index, line) in lines.iter().enumerate() {
        depth += i32::from(["repeat", "if"].contains(&line[0])) - i32::from(line[0] == "end");
        otherwise = otherwise.or((depth == 1 && line[0] == "else").then_some(index));
        if depth == 0 {
            return (index, otherwise);
        }
    }
    panic!("{lines:?}")
}

/// `block` is one line, or all those from a `repeat` or an `if` to before its `end`.
fn take(mut table: Table, block: &[Vec<&str>], otherwise: Option<usize>) -> Tables {
    let mut out = Vec::new();
    match block[0][..] {
        ["repeat", "until", ref test @ ..] => {
            let mut going = vec![table];
            for _ in 0..MOST_ROUNDS {
                for table in std::mem::take(&mut going) {
                    if table.holds(test)? { &mut out } else { &mut going }.push(table);
                }
                going = run(going, &block[1..])?;
                match going.len() {
                    0 => return Ok(out),
                    count if count + out.len() > MOST_CASES / 10 => return Err(Stop::TooMany),
                    _ => {}
                }
            }
            return Err(Stop::Endless);
        }
        ["repeat", amount] => {
            let amounts = table.amounts(amount, table.cards("packet").len())?;
            let ways = amounts.len();
            for (mut table, rounds) in amounts {
                table.ways.push(ways);
                out.extend((0..rounds).try_fold(vec![table], |tables, _| run(tables, &block[1..]))?);
            }
        }
        ["if", ref test @ ..] => {
            let (then, otherwise) = block.split_at(otherwise.unwrap_or(block.len()));
            let way = if table.holds(test)? { then } else { otherwise };
            out = run(vec![table], way.get(1..).unwrap_or_default())?;
        }
        ["claim", ref test @ ..] => {
            table.has_failed |= !table.holds(test)?;
            out.push(table);
        }
        [cards, "count", value] => {
            table.names.insert(cards.to_owned(), value.parse().unwrap());
            out.push(table);
        }
        ["chance", ref test @ ..] => {
            let is_of_poker =
                |part: &&[&str]| part.iter().any(|it| ["beats", "pair", "straight", "flush"].contains(it));
            let mut of_poker = test.split(|word| ["and", "or"].contains(word)).filter(is_of_poker).flatten();
            if of_poker.any(|word| table.cards(word).len() > 5) {
                return Err(Stop::Impossible);
            }
            table.answers.push(table.holds(test)?.into());
            out.push(table);
        }
        ["chart", ref sum @ ..] => {
            table.answers.push(table.sum(&sum.join("_"), table.cards("packet").len())? as i32);
            out.push(table);
        }
        _ => {
            out = table.step(&block[0])?;
            let ways = out.len();
            out.iter_mut().for_each(|table| table.ways.push(ways));
        }
    }
    Ok(out)
}

fn judge_known(mut tables: Vec<Table>, secret: &[&str]) -> Tables {
    let mut answers: BTreeMap<Vec<Heard>, BTreeSet<Heard>> = BTreeMap::new();
    for table in &mut tables {
        if let [pile] | ["colours" | "suits" | "ranks", "of", pile] | ["cards", "in", pile] = *secret
            && PILES.contains(&pile)
            && table.cards(pile).is_empty()
        {
            return Err(Stop::Impossible);
        }
        let answer = table.secret(secret)?;
        answers.entry(table.told.clone()).or_default().insert(answer.clone());
        table.knowledge.push((table.told.clone(), answer));
    }
    for table in tables.iter_mut().filter(|table| answers[&table.told].len() > 1 && !table.has_failed) {
        (table.has_failed, table.first_unknown) = (true, Some(table.knowledge.len() - 1));
    }
    Ok(tables)
}

fn run(mut tables: Vec<Table>, mut lines: &[Vec<&str>]) -> Tables {
    while !lines.is_empty() {
        let ((end, otherwise), mut next) = (extent(lines), Vec::new());
        if let ["claim", ref secret @ .., "is", "known"] = lines[0][..] {
            next = judge_known(std::mem::take(&mut tables), secret)?;
        }
        for table in tables {
            next.extend(take(table, &lines[..end.max(1)], otherwise)?);
            if next.len() > MOST_CASES {
                return Err(Stop::TooMany);
            }
        }
        (tables, lines) = (next, &lines[end + 1..]);
    }
    Ok(tables)
}

/// Each case at its end, smallest choices first.
pub fn cases(lines: &[String]) -> Tables {
    let lines: Vec<String> =
        lines.iter().map(|line| line.replace("any 0-", "any_0-").replace("any 1-", "any_1-")).collect();
    let lines: Vec<Vec<&str>> = lines.iter().map(|line| line.split(' ').collect()).collect();
    let faces: Rc<[Face]> = lines[0][1..].iter().map(|card| face(card)).collect();
    let piles = [("packet".to_owned(), (0..faces.len()).map(|card| (card, false)).collect())].into();
    let mut cases = run(vec![Table { faces, piles, ..Table::default() }], &lines[1..])?;
    cases.sort_by(|a, b| a.picks.cmp(&b.picks));
    Ok(cases)
}

pub fn walk(lines: &[String]) -> Result<Walked, Stop> {
    let cases = cases(lines)?;
    let failures = || cases.iter().filter(|case| case.has_failed);
    let first_failure = failures().next().map(|case| case.picks.clone());
    Ok(Walked { cases: cases.len() as u64, failures: failures().count() as u64, first_failure })
}
