//! `baize trick why`.

use serde_json::json;

use super::CommandAnswer;
use crate::Refusal;
use crate::platform::Stopwatch;
use crate::trick::{ExplainedTrick, Trick, TrickReason, TryOutcome, WatchedTrick};

pub fn answer(text: &str) -> Result<CommandAnswer, Refusal> {
    let since = Stopwatch::now();
    let explained = ExplainedTrick::of(text, &|| Some(since.elapsed()))?;
    let watched = WatchedTrick::of(&explained.text.parse()?);
    let facts = |reason: &TrickReason| -> Vec<(usize, String)> {
        reason.facts.iter().enumerate().filter_map(|(stop, fact)| Some((stop, fact.clone()?))).collect()
    };
    let reasons = explained.reasons.iter().map(|reason| {
        let fact = |(stop, fact): (usize, String)| json!({ "line": watched.stops[stop].line, "step": watched.step_before(stop), "fact": fact });
        json!({
            "principle": reason.principle.id(),
            "summary": reason.summary,
            "facts": facts(reason).into_iter().map(fact).collect::<Vec<_>>(),
            "lost_at_line": reason.loss.as_ref().map(|loss| loss.line),
        })
    });
    let json = json!({ "outcome": explained.outcome.name(), "reasons": reasons.collect::<Vec<_>>(), "exact": explained.is_settled });

    let numbers = text.parse::<Trick>()?.tried.map_or("The".to_owned(), |numbers| format!("With {numbers}, the"));
    let mut lines = vec![match explained.outcome {
        _ if watched.trick.claims.is_empty() => "The trick has no claim yet.".to_owned(),
        TryOutcome::Works => format!("{numbers} trick always works."),
        TryOutcome::NotSettled => format!("{numbers} trick is not proved."),
        TryOutcome::Fails | TryOutcome::Mistake => format!("{numbers} trick does not always work."),
    }];
    lines.push(match explained.reasons.is_empty() {
        true => explained.lack_in_words().to_owned(),
        false => "Baize checked each statement below in every case.".to_owned(),
    });
    for reason in &explained.reasons {
        lines.extend([String::new(), reason.title(&watched), reason.summary.clone()]);
        lines.extend(facts(reason).into_iter().map(|(stop, fact)| format!("  {}: {fact}", watched.step_before(stop))));
        lines.extend(reason.loss.as_ref().map(|loss| loss.in_words(&watched.trick)));
    }
    Ok(CommandAnswer { text: lines.join("\n") + "\n", json })
}
