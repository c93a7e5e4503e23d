//! The table just after one line of a trick, in the case that is being shown.

use super::played::PlayedTrick;
use crate::trick::{Instruction, Trick, TrickRun, writing};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MomentKind {
    Start,
    After,
    /// The line is an `if` or a `repeat until`, with this outcome.
    Test(bool),
    Skipped,
    /// The case ends in a mistake first.
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrickMoment {
    pub line: usize,
    pub kind: MomentKind,
    pub run: TrickRun,
    /// Which of the times that the case gets to the line this is, from 0.
    pub time: usize,
    pub times: usize,
}

impl TrickMoment {
    /// None if nothing happens after the line, so that its table is the last. `played` must have a text that reads.
    pub fn of(played: &PlayedTrick, line: usize, time: usize) -> Option<Self> {
        let (trick, text) = (&*played.trick, &played.draft.text);
        let first_lines = trick.blocks.iter().map(|block| block.first_line);
        let is_test = |act: &Instruction| matches!(act, Instruction::If(..) | Instruction::Until(..));
        if line > text.trim_end().lines().count() {
            None
        } else if trick.steps.iter().map(|step| step.line).chain(first_lines).all(|first| line < first) {
            let start = Self { line, kind: MomentKind::Start, run: TrickRun::new(trick), time: 0, times: 1 };
            trick.steps.iter().any(|step| !step.act.is_silent()).then_some(start)
        } else if trick.steps.iter().any(|step| step.line == line && is_test(&step.act)) {
            Self::at_steps(played, trick, line, time, |at| {
                trick.steps[at].line == line && is_test(&trick.steps[at].act)
            })
        } else {
            // A line may have many steps or none. Words to say, put under it, are one step that changes nothing.
            let marked = trick.read_alike(&writing::with_step_after(text, line, "say")).ok()?;
            Self::at_steps(played, &marked, line, time, |at| marked.steps[at].line == line + 1)
        }
    }

    fn at_steps(
        played: &PlayedTrick,
        trick: &Trick,
        line: usize,
        time: usize,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Option<Self> {
        let (mut found, mut past, mut times, mut goes_on) = (None, None, 0, false);
        let mut moments = trick.moments(&played.picks);
        let mut run = moments.next()?;
        for next in moments {
            let step = &trick.steps[run.at];
            if is_wanted(run.at) {
                let has_jumped = step.act.jump() == Some(next.at);
                let kind = match step.act {
                    Instruction::If(_, to) if to != run.at + 1 => MomentKind::Test(!has_jumped),
                    Instruction::Until(..) => MomentKind::Test(has_jumped),
                    _ => MomentKind::After,
                };
                found = (times <= time).then_some((kind, next, times)).or(found);
                (times, goes_on) = (times + 1, kind != MomentKind::After);
            }
            goes_on |= !step.act.is_silent();
            run = next;
            if past.is_none() && run.step(trick).is_none_or(|step| step.line > line) && played.fault.is_none() {
                past = Some(run);
            }
        }
        let (kind, run, time) = match (found, past) {
            (Some(_), _) if times == 1 && !goes_on => return None,
            (Some(found), _) => found,
            (None, Some(past)) => (MomentKind::Skipped, past, 0),
            (None, None) if run.step(trick).is_some_and(|step| step.line > line) => (MomentKind::Skipped, run, 0),
            (None, None) => (MomentKind::Stopped, run, 0),
        };
        Some(Self { line, kind, run, time, times })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::timeline::Rules;
    use crate::topics::any_trick::model::draft::{Move, TrickDraft};

    /// Its kind, the top card of the packet, and how many times there are.
    fn moment(text: &str, line: usize, time: usize) -> Option<(MomentKind, usize, usize)> {
        let mut played = PlayedTrick::default();
        played.follow(&TrickDraft::start(&()).apply(&Move::Lay(text.to_owned())).unwrap());
        TrickMoment::of(&played, line, time).map(|it| (it.kind, it.run.tableau.pile(0)[0].card() + 1, it.times))
    }

    #[test]
    fn every_kind_of_line_has_its_table() {
        use MomentKind::*;
        let text = "cards 1-20\nrepeat 2\n repeat 3\n  cut 1\n end\n # out\nend\nif top is 1\n cut 5\nelse\n cut 2\nend\n\
            repeat until top is 11\n cut 1\nend\ncut 1\nclaim top is 12\n";
        for (line, time, expected) in [
            (1, 0, Some((Start, 1, 1))),
            (2, 1, Some((After, 4, 2))),
            (4, 0, Some((After, 2, 6))),
            (4, 9, Some((After, 7, 6))),
            (6, 0, Some((After, 4, 2))),
            (7, 0, Some((After, 7, 1))),
            (8, 0, Some((Test(false), 7, 1))),
            (9, 0, Some((Skipped, 7, 0))),
            (11, 0, Some((After, 9, 1))),
            (13, 1, Some((Test(false), 10, 3))),
            (13, 2, Some((Test(true), 11, 3))),
            (16, 0, None),
            (17, 0, None),
            (18, 0, None),
        ] {
            assert_eq!(moment(text, line, time), expected, "line {line}");
        }
        assert_eq!(moment("cards 1-4\ncut 1\ncut 9\ncut 1", 4, 0), Some((Stopped, 2, 0)));
    }
}
