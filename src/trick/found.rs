//! What the search of a `find` line comes to, and the trick that has it in place of that line.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::program::{WrittenTrick, linked};
use super::{Claim, Comparison, Gap, Instruction, Number, Slot, Trick, TrickFault, Tries, writing};
use crate::text::{counted, listed, quote};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Found {
    Steps(Vec<String>),
    Table(StepTable),
    /// From the top, each card's position in the `cards` line.
    Order(Vec<usize>),
    /// It is proved that there is nothing to find.
    Nothing,
    Unsettled,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StepTable {
    /// Its name.
    pub number: String,
    /// Whether the magician can work the number out from what has been told.
    pub is_known: bool,
    /// Each value that the number can have, with its steps if any work.
    pub rows: Vec<(u16, Option<Vec<String>>)>,
}

impl StepTable {
    /// The values for which no steps work.
    pub fn missing(&self) -> Vec<u16> {
        self.rows.iter().filter(|(_, steps)| steps.is_none()).map(|&(value, _)| value).collect()
    }

    /// To be shown or printed. Its headings are first.
    pub fn cells(&self) -> Vec<Vec<String>> {
        let row = |(value, steps): &(u16, Option<Vec<String>>)| {
            let steps = match steps.as_deref() {
                None => "No list of steps works.".to_owned(),
                Some([]) => "Do nothing.".to_owned(),
                Some(steps) => steps.join(", "),
            };
            vec![value.to_string(), steps]
        };
        [vec![self.number.clone(), "Steps".to_owned()]].into_iter().chain(self.rows.iter().map(row)).collect()
    }

    fn rows_with_steps(&self) -> impl Iterator<Item = (u16, &[String])> {
        self.rows.iter().filter_map(|(value, steps)| Some((*value, steps.as_deref().filter(|it| !it.is_empty())?)))
    }

    /// No step can change the number, so the blocks need no `else`, of which there is a limit.
    fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if !self.missing().is_empty() {
            lines.push(format!("# No steps were found if {} is {}.", self.number, some_of(&self.missing())));
        }
        for (value, steps) in self.rows_with_steps() {
            lines.push(format!("if {} is {value}", self.number));
            lines.extend(steps.iter().map(|step| format!("  {step}")));
            lines.push("end".to_owned());
        }
        lines
    }

    fn in_words(&self, most: usize) -> String {
        let (name, missing) = (quote(&self.number), self.missing());
        let longest = self.rows_with_steps().map(|(_, steps)| steps.len()).max().unwrap_or(0);
        let found = match missing.len() {
            0 => format!(
                "Baize found steps for each value of {name}. The longest list has {}.",
                counted(longest, "step")
            ),
            count => {
                let (most, all) = (counted(most, "step"), self.rows.len());
                format!(
                    "Baize found steps for {} of the {all} values of {name}. No list of at most {most} works if {name} is {}. In the result below, no steps are done for such a value.",
                    all - count,
                    some_of(&missing)
                )
            }
        };
        match self.is_known {
            true => found,
            false => format!(
                "{found} But the magician does not know {name}, and so cannot choose the steps. Only the spectator can do them. To tell the magician, write “tell {}” before the “find” line.",
                self.number
            ),
        }
    }
}

/// `3, 5 to 9 or 12`, for values that rise.
fn some_of(values: &[u16]) -> String {
    let in_words = |run: &[u16]| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(u16::to_string).collect(),
    };
    listed(values.chunk_by(|a, b| a + 1 == *b).flat_map(in_words)).replace(" and ", " or ")
}

impl Found {
    /// The text with this in place of its `find` line. `trick` is what the text reads as.
    pub fn written_into(&self, text: &str, trick: &Trick) -> Option<String> {
        let line = trick.find_line()?;
        // It was found for only one combination of any `try` lines.
        let text = &match Tries::of(text).ok()? {
            Some(tries) => tries.text(tries.position(&trick.combination)?),
            None => text.to_owned(),
        };
        match self {
            Self::Steps(steps) => Some(writing::replaced(text, line, steps)),
            Self::Table(table) => Some(writing::replaced(text, line, &table.lines())),
            Self::Order(order) => {
                let cards = writing::spelled(order.iter().map(|&place| trick.cards[place]));
                Some(writing::replaced(
                    &writing::replaced(text, line, &[]),
                    trick.cards_line(),
                    &[format!("cards {cards}")],
                ))
            }
            Self::Nothing | Self::Unsettled => None,
        }
    }

    /// There was no search, because no steps could make a difference to any claim.
    pub fn is_for_no_claim(&self, trick: &Trick) -> bool {
        trick.has_no_claim_after_gap() && (*self == Self::Nothing || *self == Self::Steps(Vec::new()))
    }

    /// None for a trick that has it written in already.
    pub(super) fn in_words(&self, trick: &Trick) -> Option<String> {
        if let Some(wanted) = &trick.wanted_order {
            return Some(self.of_order_in_words(trick, &wanted.locked));
        }
        let most = trick.gap.as_ref()?.most;
        let without = "This is the result without the “find” line.";
        Some(match self {
            _ if self.is_for_no_claim(trick) => format!(
                "No claim comes after the “find” line, so Baize has no steps to search for. Put the “find” line before a claim. {without}"
            ),
            Self::Steps(steps) if steps.is_empty() => "The “find” line needs no steps.".to_owned(),
            Self::Steps(steps) => {
                format!(
                    "The shortest list for the “find” line has {}: {}.",
                    counted(steps.len(), "step"),
                    steps.join(", ")
                )
            }
            Self::Table(table) => table.in_words(most),
            Self::Nothing => format!("No list of at most {} makes the trick work. {without}", counted(most, "step")),
            Self::Order(_) | Self::Unsettled => format!("Baize could not finish its search for steps. {without}"),
        })
    }

    fn of_order_in_words(&self, trick: &Trick, locked: &[usize]) -> String {
        let spelled = |places: &[usize]| places.iter().map(|&it| trick.cards[it].spell()).collect::<Vec<_>>();
        let as_listed = "The result below is for the order in the “cards” line.";
        let is_as_laid = |test: &Claim| matches!(test, Claim::Reads { face_down: true, .. });
        let as_laid = match trick.claims.iter().any(|(_, claim)| claim.has_part(&is_as_laid)) {
            true => " “As laid” means the starting order, whichever that is, so write “reads” for one fixed order.",
            false => "",
        };
        match self {
            Self::Order(order) if order.is_sorted() => "The order in the “cards” line works already.".to_owned(),
            Self::Order(order) => {
                format!(
                    "Baize found this order, from the top: {}. The result below is for the cards in this order.",
                    spelled(order).join(" ")
                )
            }
            Self::Nothing if locked.is_empty() => {
                format!("Baize proved that no order of these cards makes the trick work.{as_laid} {as_listed}")
            }
            Self::Nothing => format!(
                "Baize proved that no order makes the trick work with {} locked. An order with fewer locked cards may work.{as_laid} {as_listed}",
                match locked.len() {
                    1 => format!("the card {}", listed(spelled(locked))),
                    2..=8 => format!("the cards {}", listed(spelled(locked))),
                    count => format!("these {count} cards"),
                }
            ),
            _ => format!(
                "Not settled: Baize could not finish its search for the order. There may be an order that works, or there may be none. {as_listed}"
            ),
        }
    }
}

pub(super) fn has_value(slot: Slot, value: u16) -> Arc<Claim> {
    Claim::Compares(Number::Chosen(slot), Comparison::Is, Number::Fixed(value)).into()
}

impl Gap {
    pub(super) fn acts(&self, steps: &[String]) -> Vec<Instruction> {
        let candidate = |step: &String| self.candidates.iter().find(|(written, _)| written == step);
        steps.iter().filter_map(candidate).flat_map(|(_, acts)| acts.clone()).collect()
    }
}

impl Trick {
    pub fn find_line(&self) -> Option<usize> {
        self.gap.as_ref().map(|gap| gap.line).or(self.wanted_order.as_ref().map(|wanted| wanted.line))
    }

    /// Only if that is plain to see: it is the fault of a step, and no step can depend on a card's face.
    pub fn has_fault_in_every_order(&self, fault: &TrickFault) -> bool {
        use Instruction::{Arrange, If, Sort, Take, Until};
        let may_look = |act: &Instruction| matches!(act, If(..) | Until(..) | Take { .. } | Sort(..) | Arrange(..));
        self.sums.is_empty()
            && self.steps.iter().any(|step| step.line == fault.line && step.act.moves_cards())
            && !self.steps.iter().any(|step| may_look(&step.act))
    }

    pub(super) fn has_no_claim_after_gap(&self) -> bool {
        let Some(gap) = self.steps.iter().position(|step| step.act == Instruction::Gap) else { return false };
        let may_meet_claim =
            |act: &Instruction| matches!(act, Instruction::Claim(_)) || act.jump().is_some_and(|to| to <= gap);
        !self.steps[gap..].iter().any(|step| may_meet_claim(&step.act))
    }

    /// The trick that a verdict is about. It does what the text of `written_into` does, but each line keeps its number.
    pub fn as_found(&self, found: Option<&Found>) -> Cow<'_, Self> {
        match (found, &self.gap) {
            (Some(Found::Steps(steps)), Some(gap)) => {
                Cow::Owned(Self { gap: None, ..self.with_gap_as(&gap.acts(steps)) })
            }
            (Some(Found::Table(table)), Some(gap)) => {
                self.with_table(gap, table).map_or(Cow::Borrowed(self), Cow::Owned)
            }
            (Some(Found::Order(order)), _) if self.wanted_order.is_some() => {
                Cow::Owned(Self { wanted_order: None, ..self.in_order(order) })
            }
            _ => Cow::Borrowed(self),
        }
    }

    pub(super) fn with_table(&self, gap: &Gap, table: &StepTable) -> Result<Self, TrickFault> {
        let block = |(value, steps)| {
            let body = gap.acts(steps).into_iter().map(|act| WrittenTrick::Step(act, gap.line)).collect();
            let first = Instruction::If(has_value(gap.each?, value), 0);
            Some(WrittenTrick::Fork { first, line: gap.line, ways: [body, Vec::new()] })
        };
        let blocks: Vec<WrittenTrick> = table.rows_with_steps().filter_map(block).collect();
        // Where steps are missing, a claim about a pile that they would have filled is false, and no mistake.
        let gap = Some(gap.clone()).filter(|_| !table.missing().is_empty());
        Ok(Self { gap, ..self.with_gap_steps(&linked(&blocks)?) })
    }
}
