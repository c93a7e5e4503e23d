//! Links a trick into one list of steps. A repeat with a fixed count is written out, so that the prover can tell what
//! each round still needs. Every other repeat, and every condition, becomes jumps.

use super::{Instruction, MAX_STEPS, Number, Trick, TrickFault, TrickStep};
use crate::text::grouped;

/// A trick as it is written, with each step once.
pub(super) enum WrittenTrick {
    Step(Instruction, usize),
    Repeat(Repeat),
    /// Its first step jumps out.
    Loop {
        first: Instruction,
        line: usize,
        body: Vec<WrittenTrick>,
    },
    /// Its first step jumps to the second way.
    Fork {
        first: Instruction,
        line: usize,
        ways: [Vec<WrittenTrick>; 2],
    },
}

pub(super) struct Repeat {
    /// Fixed, or in the slot that is kept for its depth.
    pub count: Number,
    /// A count that is not fixed can still be written out for so many rounds, of which a case skips the last few.
    pub rounds: Option<u16>,
    pub body: Vec<WrittenTrick>,
    /// Those of the `repeat` and of its `end`.
    pub lines: [usize; 2],
}

#[derive(Default)]
struct Linker {
    steps: Vec<TrickStep>,
    /// Those steps that count towards the limit.
    counted: usize,
}

pub(super) fn linked(written: &[WrittenTrick]) -> Result<Vec<TrickStep>, TrickFault> {
    let mut linker = Linker::default();
    for part in written {
        let line = match *part {
            WrittenTrick::Step(_, line) | WrittenTrick::Loop { line, .. } | WrittenTrick::Fork { line, .. } => line,
            WrittenTrick::Repeat(ref repeat) => repeat.lines[1],
        };
        linker.link(part, false);
        // A trick that just fits can still say what it claims.
        if linker.counted > MAX_STEPS
            && !matches!(part, WrittenTrick::Step(Instruction::Claim(_) | Instruction::Ask(_), _))
        {
            let limit = grouped(MAX_STEPS as u64);
            let message = format!(
                "If every round of its repeats is counted, the trick has more than the limit of {limit} steps."
            );
            return Err(TrickFault::at(line, message));
        }
    }
    Ok(linker.steps)
}

impl Linker {
    /// Returns its position.
    fn add(&mut self, act: Instruction, line: usize, is_conditional: bool) -> usize {
        self.counted += usize::from(!matches!(act, Instruction::Jump(_) | Instruction::Round(..)));
        self.steps.push(TrickStep { act, line, is_conditional });
        self.steps.len() - 1
    }

    /// Makes a step jump to the next one that is added.
    fn land(&mut self, jump: usize) {
        let next = self.steps.len();
        self.steps[jump].act.aim_at(next);
    }

    fn link_all(&mut self, parts: &[WrittenTrick], is_conditional: bool) {
        parts.iter().for_each(|part| self.link(part, is_conditional));
    }

    fn link(&mut self, part: &WrittenTrick, is_conditional: bool) {
        match *part {
            WrittenTrick::Step(ref act, line) => _ = self.add(act.clone(), line, is_conditional),
            WrittenTrick::Repeat(ref repeat) => self.repeat(repeat, is_conditional),
            WrittenTrick::Loop { ref first, line, ref body } => self.go_round(first.clone(), line, body),
            WrittenTrick::Fork { ref first, line, ways: [ref one, ref other] } => {
                let mut jump = self.add(first.clone(), line, is_conditional);
                self.link_all(one, true);
                if !other.is_empty() {
                    let past = self.add(Instruction::Jump(0), line, true);
                    self.land(std::mem::replace(&mut jump, past));
                    self.link_all(other, true);
                }
                self.land(jump);
            }
        }
    }

    fn go_round(&mut self, first: Instruction, line: usize, body: &[WrittenTrick]) {
        let (counted, head) = (self.counted, self.add(first, line, true));
        self.link_all(body, true);
        self.add(Instruction::Jump(head), line, true);
        self.land(head);
        // A count of rounds of nothing would only use up the steps that a case may take.
        if self.counted == counted {
            self.steps.truncate(head);
        }
    }

    fn repeat(&mut self, repeat: &Repeat, is_conditional: bool) {
        let [line, end] = repeat.lines;
        let (rounds, slot) = match (repeat.count, repeat.rounds) {
            (Number::Chosen(slot), None) => return self.go_round(Instruction::Round(slot, 0), line, &repeat.body),
            (Number::Chosen(slot), Some(rounds)) => (rounds, Some(slot)),
            (Number::Fixed(rounds), _) => (rounds, None),
            (Number::All | Number::Sum(_), _) => unreachable!("such a count is put in a slot"),
        };
        let mut exits = Vec::new();
        for _ in 0..rounds {
            let counted = self.counted;
            exits.extend(slot.map(|slot| self.add(Instruction::Round(slot, 0), line, true)));
            self.link_all(&repeat.body, is_conditional || slot.is_some());
            // Repeats of nothing, inside one another, would never reach the limit.
            if self.counted == counted || self.counted > MAX_STEPS {
                break;
            }
        }
        exits.into_iter().for_each(|exit| self.land(exit));
        if let Some(slot) = slot {
            self.add(Instruction::Count(slot, Number::Fixed(0), 0), end, is_conditional);
        }
    }
}

impl Trick {
    pub(super) fn has_loop(&self) -> bool {
        self.steps.iter().enumerate().any(|(at, step)| step.act.jump().is_some_and(|to| to <= at))
    }

    /// With these steps wherever its gap is.
    pub(super) fn with_gap_as(&self, acts: &[Instruction]) -> Self {
        let step = |act: &Instruction| TrickStep { act: act.clone(), line: 0, is_conditional: false };
        self.with_gap_steps(&acts.iter().map(step).collect::<Vec<_>>())
    }

    /// The same for steps that may jump, to positions that are counted from the first of them.
    pub(super) fn with_gap_steps(&self, filling: &[TrickStep]) -> Self {
        self.spliced(|_, step| (step.act == Instruction::Gap).then(|| filling.to_vec()))
    }

    /// With such steps in place of any for which `others` gives some. They take its line.
    pub(super) fn spliced(&self, others: impl Fn(usize, &TrickStep) -> Option<Vec<TrickStep>>) -> Self {
        let others: Vec<_> = self.steps.iter().enumerate().map(|(at, step)| others(at, step)).collect();
        let mut moved = vec![0];
        others.iter().enumerate().for_each(|(at, new)| moved.push(moved[at] + new.as_ref().map_or(1, Vec::len)));
        let mut steps = Vec::new();
        for ((step, others), &start) in self.steps.iter().zip(&others).zip(&moved) {
            for new in others.as_deref().unwrap_or(std::slice::from_ref(step)) {
                let mut act = new.act.clone();
                if let Some(to) = act.jump() {
                    act.aim_at(if others.is_some() { start + to } else { moved[to] });
                }
                steps.push(TrickStep {
                    act,
                    line: step.line,
                    is_conditional: step.is_conditional || new.is_conditional,
                });
            }
        }
        Self { steps, ..self.clone() }
    }
}
