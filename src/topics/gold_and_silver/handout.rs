//! The sheet for any working circle.

use super::medals;
use super::view::request;
use crate::Refusal;
use crate::cards::table::Medal;
use crate::lesson::Lesson;
use crate::math::circle::Reading;
use crate::print::{Handout, Part};
use crate::text::listed;
use crate::topics::circles::{Design, crib};

pub fn of(design: &Design) -> Result<Handout, Refusal> {
    design.check_works()?;
    let (design, lesson) = (design.for_a_deck(), Lesson::new(include_str!("lessons/handout.md")));
    let (has_cards, is_ranked) = (design.circle().has_cards(), design.rule().reading != Reading::Colours);
    let figures = [
        ("cards", if has_cards { "cards" } else { "numbers, written on blank cards," }.to_owned()),
        (
            "medals",
            if is_ranked {
                listed(medals(design.rule()).into_iter().map(|medal| match medal {
                    Medal::Gold => "gold".to_owned(),
                    Medal::RunnerUp(place) => format!("one marked {place}"),
                    _ => "silver".to_owned(),
                }))
            } else {
                "a red medal for each place".to_owned()
            },
        ),
        ("count", design.count().to_string()),
        ("places", design.rule().window.to_string()),
        (
            "request",
            format!("{}{}", request(&design), if has_cards && is_ranked { " An ace counts as one." } else { "" }),
        ),
        (
            "lookup",
            if is_ranked {
                "Find the row for the places that have the medals. Gold is at the high card, and silver at the low."
            } else {
                "Look up the places that have red cards."
            }
            .to_owned(),
        ),
    ];
    let mut table = crib::rows(&design);
    // The other columns say the same as the pattern does.
    table.iter_mut().for_each(|row| _ = row.remove(row.len() - 2));
    let parts = vec![
        Part::Prose(lesson.passages(&["set-up"], &figures)),
        Part::Packet(design.values().iter().map(|value| value.face()).collect()),
        Part::Columns([lesson.passages(&["script"], &figures), lesson.passages(&["care", "table"], &figures)]),
        Part::Table(table),
    ];
    Ok(Handout::new(super::ENTRY.title, parts))
}
