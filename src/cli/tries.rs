//! `baize trick check`, for a text with `try` lines.

use serde_json::{Map, Value, json};

use super::CommandAnswer;
use crate::platform::Stopwatch;
use crate::trick::{Trick, Tries, TryGrid, TryOutcome, Verdict};

/// In the order of the outcomes.
const SIGNS: [char; 4] = ['#', '.', '!', '?'];

/// `trick` is any one of the combinations. No count or chance is true of them all, so those keys are empty.
pub fn answer(tries: &Tries, trick: &Trick) -> CommandAnswer {
    let since = Stopwatch::now();
    let outcomes = tries.outcomes(&|| Some(since.elapsed()), &mut |_, _| {});
    let each = tries.combinations.iter().zip(&outcomes).map(|(values, outcome)| {
        let values: Map<String, Value> = tries.names.iter().cloned().zip(values.iter().map(|&it| it.into())).collect();
        json!({ "values": values, "outcome": outcome.name() })
    });
    let json = json!({
        "cases": null,
        "failures": null,
        "exact": !outcomes.contains(&TryOutcome::NotSettled),
        "counterexample": null,
        "other_case": null,
        "crib": null,
        "found": null,
        "found_for_each": null,
        "order": null,
        "chances": [],
        "charts": [],
        "chance_of_failure": null,
        "tries": each.collect::<Vec<_>>(),
    });
    let mut parts = vec![tries.count_in_words(trick, &outcomes)];
    parts.extend(TryGrid::all(tries).map(|grid| as_text(&grid, &outcomes)));
    let key = TryOutcome::ALL.into_iter().filter(|outcome| outcomes.contains(outcome));
    parts.push(key.map(|it| format!("{} {}", SIGNS[it as usize], it.name())).collect::<Vec<_>>().join("   "));
    if let Some(at) = outcomes.iter().position(|&outcome| outcome == TryOutcome::Mistake) {
        let (since, allowed) = (Stopwatch::now(), trick.time_allowed());
        let proved =
            |trick| Verdict::proved(&trick, &|| since.elapsed() > allowed).unwrap_or_else(|| Verdict::sampled(&trick));
        let fault = tries.trick(at).and_then(proved).err();
        parts.extend(fault.map(|fault| format!("The first mistake is for {}. {fault}", tries.in_words(at))));
    }
    CommandAnswer { text: parts.join("\n\n") + "\n", json }
}

fn as_text(grid: &TryGrid, outcomes: &[TryOutcome]) -> String {
    let (down, across) = grid.names();
    let mut signs = vec![vec![String::new(); grid.columns.len()]; grid.rows.len().max(1)];
    for at in grid.combinations.clone() {
        let [row, column] = grid.place(at);
        signs[row][column] = SIGNS[outcomes[at] as usize].to_string();
    }
    let mut labels: Vec<String> = grid.rows.iter().map(|value| format!("{} = {value}", down.unwrap_or(""))).collect();
    labels.resize(signs.len(), String::new());
    labels.insert(0, format!("{across} ="));
    signs.insert(0, grid.columns.iter().map(i32::to_string).collect());
    let widest = |texts: &[String]| texts.iter().map(|text| text.chars().count()).max().unwrap_or(0);
    let (margin, width) = (widest(&labels), widest(&signs[0]) + 1);
    let line = |(label, cells): (&String, &Vec<String>)| {
        let cells: String = cells.iter().map(|cell| format!("{cell:>width$}")).collect();
        format!("{label:>margin$} {cells}").trim_end().to_owned()
    };
    let heading = Some(grid.heading()).filter(|it| !it.is_empty()).map(|numbers| format!("For {numbers}:"));
    heading.into_iter().chain(labels.iter().zip(&signs).map(line)).collect::<Vec<_>>().join("\n")
}
