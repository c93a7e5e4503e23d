//! The sheet for any trick: what to stack, its steps in words, what is proved of it, its look-up list and a cue card.

mod chances;
mod cues;
pub mod look_up;
mod routine;
mod set_up;
mod step_table;

pub use routine::routine;

use super::telling;
use crate::lesson::literal;
use crate::page::prelude::*;
use crate::print::{Handout, HandoutPart};
use crate::trick::{CheckedTrick, Found, Stacking, StepTable, Trick, Tries};

/// A page has room for so many rows of a cue card, each of about `ROW_LETTERS`.
const MOST_CUE_ROWS: usize = 120;
const ROW_LETTERS: usize = 28;

pub fn of(text: &str, checked: Option<&CheckedTrick>) -> Result<Handout, Refusal> {
    let tried = text.parse::<Trick>()?.tried;
    match Tries::of(text)? {
        Some(tries) => of_plain(&tries.text(tries.shown()?.0), tried, checked),
        None => of_plain(text, None, checked),
    }
}

/// `tried` has the numbers that the text was given in place of its `try` lines.
fn of_plain(text: &str, tried: Option<String>, checked: Option<&CheckedTrick>) -> Result<Handout, Refusal> {
    let (listed, verdict) = (text.parse::<Trick>()?, checked.map(|it| &it.verdict));
    let found = verdict.and_then(|verdict| verdict.found.as_ref());
    // A table is printed as a table, since an `if` for each of its rows would fill pages.
    let table = if let Some(Found::Table(table)) = found { Some(table) } else { None };
    let settled = found.filter(|_| table.is_none()).and_then(|found| found.written_into(text, &listed));
    let text = settled.as_deref().unwrap_or(text);
    let mut trick = text.parse::<Trick>()?;
    trick.tried = tried;
    let stacking = checked.map_or(&Stacking::Exact, |it| &it.stacking);
    let mut parts =
        Vec::from_iter((!trick.credit.is_empty()).then(|| HandoutPart::Prose(format!("*{}*", literal(&trick.credit)))));
    parts.extend(trick.tried.iter().map(|numbers| HandoutPart::Prose(literal(&say!(one_combination, numbers)))));
    parts.push(heading("Prepare the cards", &set_up::words(&trick, stacking)));
    parts.extend(set_up::picture(&trick, stacking));
    let steps = routine(&trick, text);
    parts.extend((!steps.is_empty()).then(|| heading("Do these steps", "")));
    parts.extend(steps.into_iter().map(HandoutPart::Prose));
    parts.extend((!trick.closing_claims().is_empty()).then(|| heading("What to show at the end", "")));
    for (_, claim) in trick.closing_claims() {
        parts.push(HandoutPart::Prose(format!("- {}", literal(&telling::claim(&trick, claim)))));
    }
    let said = verdict.map(|verdict| literal(&verdict.in_words(&trick).join(" ")));
    parts.extend(said.iter().map(|said| HandoutPart::Prose(format!("**{said}**"))));
    parts.extend(verdict.iter().flat_map(|verdict| chances::parts(&trick, verdict)));
    parts.extend(table.iter().flat_map(|table| step_table::parts(&trick, table)));

    let brief_set_up = set_up::brief(&trick, stacking);
    let list = verdict.and_then(|verdict| look_up::of(&listed, verdict));
    if let Some(list) = &list {
        parts.push(heading("The look-up list", &list.markdown()));
        parts.extend((!list.table.is_empty()).then(|| HandoutPart::Table(list.table.clone())));
    }
    parts.extend(cue_card(&trick, text, &brief_set_up, table));

    let mut handout = Handout::new(super::ENTRY.title, parts).titled(&trick.title).with_stack(trick.cards.clone());
    if let Some(list) = list {
        let legend = format!("{brief_set_up}\n\n{}", crate::lesson::plain(&list.markdown()).replace('\n', "\n\n"));
        handout = handout.with_crib(list.table, legend, "Trick");
    }
    if verdict.is_some_and(|verdict| verdict.counterexample.is_some()) {
        handout.warning = said.map(|verdict| say!(can_fail, verdict));
    }
    Ok(handout)
}

fn heading(title: &str, words: &str) -> HandoutPart {
    HandoutPart::Lead(format!("## {title}\n{words}"), 60.0)
}

fn cue_card(trick: &Trick, text: &str, set_up: &str, table: Option<&StepTable>) -> Vec<HandoutPart> {
    let title = if trick.title.is_empty() { "Cue card".to_owned() } else { trick.title.chars().take(60).collect() };
    let mut lines: Vec<(usize, String)> =
        [(0, set_up.to_owned())].into_iter().chain(routine::cues(trick, text)).collect();
    if let Some(table) = table {
        let cues = step_table::cues(trick, table).filter(|cues| fits_a_cue_card(&[&lines[..], &cues[..]].concat()));
        lines.extend(cues.unwrap_or_else(step_table::cue_without_table));
    }
    if !fits_a_cue_card(&lines) {
        return vec![HandoutPart::Prose(say!(too_long_for_a_cue_card).to_owned())];
    }
    vec![HandoutPart::Lead(format!("## Cue card\n{}", say!(cut_it_out)), 385.0), HandoutPart::CueCard(title, lines)]
}

fn fits_a_cue_card(lines: &[(usize, String)]) -> bool {
    let rows = lines.iter().map(|(_, words)| words.chars().count().div_ceil(ROW_LETTERS));
    // No line may be longer than a panel.
    rows.clone().sum::<usize>() <= MOST_CUE_ROWS && rows.max() <= Some(MOST_CUE_ROWS / 6)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::print::{HandoutForm, Paper};
    use crate::trick::Verdict;

    fn handout(text: &str) -> Handout {
        let (text, stop) = (text.replace("; ", "\n"), || false);
        let trick = text.parse().unwrap();
        let verdict = Verdict::within(&trick, &stop).unwrap();
        of(&text, Some(&CheckedTrick { stacking: Stacking::of(&trick, &verdict, &stop), verdict })).unwrap()
    }

    /// With single spaces.
    fn printed(text: &str, form: HandoutForm) -> String {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, handout(text).write(form, "", Paper::A4).unwrap()).unwrap();
        let read = std::process::Command::new("pdftotext").arg("-raw").arg(file.path()).arg("-").output().unwrap();
        String::from_utf8(read.stdout).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_sheet_says_what_to_stack_and_has_the_look_up_list_and_a_cue_card() {
        let text = "cards 1 2 4 8; pick 2 to a; tell total of a; claim cards in a is known";
        let sheet = printed(text, HandoutForm::Sheet);
        for words in ["Use these 4 cards, in any order", "12 4 8", "1. Spectator: pick 2 to a", "Name: cards in a"] {
            assert!(sheet.contains(words), "{words} is not in {sheet}");
        }
        let csv = String::from_utf8(handout(text).write(HandoutForm::Spreadsheet, "Mine", Paper::A4).unwrap()).unwrap();
        assert!(
            csv.starts_with("\u{FEFF}Number,Place 1,Place 2,Trick\n3,1,2,Mine\n") && csv.lines().count() == 7,
            "{csv}"
        );
    }

    #[test]
    fn a_sheet_has_the_chances_with_their_assumption_and_frees_no_order_that_they_depend_on() {
        let text =
            "cards AH 2H 3H 4S; cut any; claim size of packet is 4; cut 1; chance top is red; chart value of top";
        let sheet = printed(text, HandoutForm::Sheet);
        for words in [
            "in exactly this order",
            "An ace has the value 1",
            "This assumes that the spectator chooses at random",
            "is exactly 3/4",
            "Exact chances of “value of top”",
        ] {
            assert!(sheet.contains(words), "{words} is not in {sheet}");
        }
    }

    #[test]
    fn a_sheet_for_a_text_that_tries_numbers_says_which_it_is_for() {
        let sheet = printed("try n from 4-6; cards 1-n; cut n-1; claim top is n", HandoutForm::Sheet);
        for words in ["only for n = 5", "Here n = 5. The trick always works", "Cut 5 minus 1"] {
            assert!(sheet.contains(words), "{words} is not in {sheet}");
        }
    }

    #[test]
    fn a_sheet_has_the_order_or_the_table_that_was_found() {
        let text = "cards 1-4; find the order; cut 1; claim packet reads 1 2 3 4";
        assert!(printed(text, HandoutForm::Sheet).contains("From the top: 4 1 2 3"));
        let text = "cards 1-8; choose k from 1-8; tell k; note yours at k; find up to 3 of undo faro in, undo faro out for each k; claim yours at 1";
        let sheet = printed(text, HandoutForm::Sheet);
        for words in [
            "Find the value of k in the table",
            "every second card",
            "1 Do nothing. 2 undo faro in 3",
            "A = undo faro in B = undo faro out 1: do nothing 2: A 3: B A",
        ] {
            assert!(sheet.contains(words), "{words} is not in {sheet}");
        }
    }

    #[test]
    fn a_long_list_runs_on_to_more_pages_and_a_wide_one_loses_nothing() {
        let long = "cards 1-2; choose k from 1-400; tell k plus 1000; claim k is known";
        let box_list = printed(long, HandoutForm::BoxCrib);
        assert!((1..=400).all(|k| box_list.contains(&format!("{} {k} ", k + 1000))), "{box_list}");
        let wide = "cards 1-40; cut any 1-2; tell packet; claim top of packet is known";
        assert!(printed(wide, HandoutForm::Sheet).contains("39 40 1 2 → 3"));
        assert!(!handout(wide).has(HandoutForm::BoxCrib) && handout(wide).has(HandoutForm::Spreadsheet));
    }
}
