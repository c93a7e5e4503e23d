//! `baize trick`.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::CommandAnswer;
use crate::Refusal;
use crate::cards::Suit;
use crate::math::chance::Chance;
use crate::platform::Stopwatch;
use crate::trick::{
    CribRow, Distribution, Found, Query, Sampling, SpectatorChoice, SpectatorPick, StepTable, Trials, Trick, Tries,
    Verdict, writing,
};

#[derive(clap::Subcommand)]
pub enum TrickCommand {
    /// Count the cases of a written trick, and the cases in which the trick fails, and give its chances
    Check {
        /// The trick as text, or - for standard input
        #[arg(value_name = "FILE")]
        file: PathBuf,
        /// The seed of the random trials, for a chance that cannot be computed exactly
        #[arg(long, default_value_t = 0, value_name = "N")]
        seed: u64,
        /// How many random trials to play for such a chance [default: 250000, and fewer for a long trick]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=Trials::MOST))]
        trials: Option<u64>,
    },
    /// Look for the reason why a written trick works, or for the step at which it goes wrong
    Why {
        /// The trick as text, or - for standard input
        #[arg(value_name = "FILE")]
        file: PathBuf,
    },
}

impl TrickCommand {
    pub fn answer(self) -> Result<CommandAnswer, Refusal> {
        let (file, seed, trials) = match self {
            Self::Check { file, seed, trials } => (file, seed, trials),
            Self::Why { file } => return super::why::answer(&super::text_of(&file)?),
        };
        let text = super::text_of(&file)?;
        let (trick, since) = (text.parse::<Trick>()?, Stopwatch::now());
        if let Some(tries) = Tries::of(&text)? {
            return Ok(super::tries::answer(&tries, &trick));
        }
        let allowed = trick.time_allowed();
        let verdict = Verdict::sampling(&trick, Sampling { seed, trials }, &|| since.elapsed() > allowed)?;
        let mut lines = verdict.in_words(&trick);
        let trick = trick.as_found(verdict.found.as_ref());
        let choices = |picks: &Vec<SpectatorPick>| {
            let each = trick.choices(picks).into_iter();
            each.map(|it| json!({ "line": it.line, "step": trick.line(it.line), "choice": with_letters(&it.choice) }))
                .collect::<Vec<_>>()
        };
        let told = |row: &CribRow| row.told.iter().map(|it| with_letters(&it.in_words(&trick))).collect::<Vec<_>>();
        let crib = verdict.crib.as_ref().map(|rows| {
            rows.iter()
                .map(|row| json!({ "told": told(row), "answer": with_letters(&row.answer.in_words(&trick)) }))
                .collect::<Vec<_>>()
        });
        let found = if let Some(Found::Steps(steps)) = &verdict.found { Some(steps) } else { None };
        let table = if let Some(Found::Table(table)) = &verdict.found { Some(table) } else { None };
        let order = matches!(verdict.found, Some(Found::Order(_))).then(|| trick.cards.iter().copied());
        let answers = || trick.queries.iter().zip(verdict.odds.answers.iter().flatten());
        let chances = answers().filter(|((_, query), _)| matches!(query, Query::Chance(_)));
        let chances = chances.map(|((line, _), answer)| chance_as_json("line", (*line).into(), &answer.chance_of(1)));
        let charts = answers().filter(|((_, query), _)| matches!(query, Query::Chart(_))).map(|((line, _), answer)| {
            let values = answer.chances().into_iter().map(|(value, it)| chance_as_json("value", value.into(), &it));
            json!({ "line": line, "mean": answer.mean(), "values": values.collect::<Vec<_>>() })
        });
        let json = json!({
            "cases": verdict.cases,
            "failures": verdict.failures,
            "exact": verdict.is_exact && verdict.found != Some(Found::Unsettled),
            "counterexample": verdict.counterexample.as_ref().map(choices),
            "other_case": verdict.rival.as_ref().map(|rival| choices(&rival.picks)),
            "crib": crib,
            "found": found,
            "found_for_each": table.map(table_as_json),
            "order": order.clone().map(|cards| cards.map(writing::code).collect::<Vec<_>>()),
            "chances": chances.collect::<Vec<_>>(),
            "charts": charts.collect::<Vec<_>>(),
            "chance_of_failure": verdict.odds.of_failure.as_ref().map(|it| chance_as_json("line", Value::Null, it)),
            "tries": null,
        });
        lines.extend(order.map(|cards| format!("cards {}", writing::spelled(cards))));
        lines.extend(table.iter().flat_map(|table| table.cells()).map(|row| format!("{:>6}  {}", row[0], row[1])));
        lines
            .extend(verdict.counterexample.iter().flat_map(|picks| long_choices(&trick, picks, "the case that fails")));
        lines.extend(verdict.rival.iter().flat_map(|rival| long_choices(&trick, &rival.picks, "the other case")));
        for (query, ((_, asked), answer)) in answers().enumerate() {
            lines.push(trick.answer_in_words(query, answer));
            lines.extend(matches!(asked, Query::Chart(_)).then(|| bars(answer)).into_iter().flatten());
        }
        if answers().next().is_some() && !verdict.says_how_often() {
            lines.push(trick.assumption());
        }
        if let Some(rows) = &verdict.crib {
            lines.push("The look-up list, from what the magician is told to the answer:".to_owned());
            lines.extend(
                rows.iter()
                    .map(|row| format!("  {} → {}", told(row).join("; "), with_letters(&row.answer.in_words(&trick)))),
            );
        }
        Ok(CommandAnswer { text: lines.join("\n") + "\n", json })
    }
}

fn table_as_json(table: &StepTable) -> Value {
    let rows: Vec<Value> = table.rows.iter().map(|(value, steps)| json!({ "value": value, "steps": steps })).collect();
    json!({ "number": table.number, "known": table.is_known, "rows": rows })
}

/// `name` is the key for what it is the chance of.
pub(super) fn chance_as_json(name: &str, subject: Value, chance: &Chance) -> Value {
    let (fraction, (low, high)) = (chance.fraction().map(ToString::to_string), chance.interval().into_inner());
    let trials = if let Chance::Estimated { trials, .. } = chance { Some(trials) } else { None };
    json!({ name: subject, "fraction": fraction, "estimate": chance.value(), "low": low, "high": high, "trials": trials })
}

/// A chart, with a line for each number.
fn bars(distribution: &Distribution) -> Vec<String> {
    const LONGEST: f64 = 40.0;
    let chances = distribution.chances();
    let greatest = chances.iter().map(|it| it.1.value()).fold(0.0, f64::max);
    let bar = |chance: &Chance| "#".repeat((LONGEST * chance.value() / greatest).round() as usize);
    chances.iter().map(|(number, chance)| format!("{number:>6}  {:<40}  {}", bar(chance), chance.rounded())).collect()
}

/// `AS` and not `A♠`, as in the other commands.
fn with_letters(words: &str) -> String {
    let letter = |sign| Suit::ALL.into_iter().find(|suit| suit.symbol() == sign).map_or(sign, Suit::letter);
    words.chars().map(letter).collect()
}

/// Those that a sentence only mentions. A window shows them on the cards, which a terminal cannot.
fn long_choices(trick: &Trick, picks: &[SpectatorPick], case: &str) -> Vec<String> {
    const MOST: usize = 12;
    let long = trick.choices(picks).into_iter().take(MOST).filter(|it| it.in_short.is_some());
    long.map(|it| {
        let key = if it.is_riffle { format!(" ({})", SpectatorChoice::RIFFLE_KEY) } else { String::new() };
        format!("Line {} in {case}: {}{key}", it.line, with_letters(&it.choice))
    })
    .collect()
}
