//! `baize trick`.

use std::path::PathBuf;

use serde_json::json;

use super::CommandAnswer;
use crate::Refusal;
use crate::platform::Stopwatch;
use crate::trick::{self, Found, Verdict};

#[derive(clap::Subcommand)]
pub enum TrickCommand {
    /// Count the cases of a written trick, and the cases in which the trick fails
    Check {
        /// The trick as text, or - for standard input
        #[arg(value_name = "FILE")]
        file: PathBuf,
    },
}

impl TrickCommand {
    pub fn answer(self) -> Result<CommandAnswer, Refusal> {
        let Self::Check { file } = self;
        let (trick, since) = (super::text_of(&file)?.parse::<trick::Trick>()?, Stopwatch::now());
        let verdict = Verdict::within(&trick, &|| since.elapsed() > Verdict::BUDGET)?;
        let choices = verdict.counterexample.as_ref().map(|picks| {
            let each = trick.choices(picks).into_iter();
            each.map(|it| json!({ "line": it.line, "step": trick.line(it.line), "choice": it.choice }))
                .collect::<Vec<_>>()
        });
        let found = if let Some(Found::Steps(steps)) = &verdict.found { Some(steps) } else { None };
        let json = json!({
            "cases": verdict.cases,
            "failures": verdict.failures,
            "exact": verdict.is_exact,
            "counterexample": choices,
            "found": found,
        });
        Ok(CommandAnswer { text: verdict.in_words(&trick).join("\n") + "\n", json })
    }
}
