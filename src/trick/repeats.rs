//! Writes out the repeats of a trick, each for as many rounds as its count can come to where it stands.

use super::{Instruction, MAX_NUMBER, MAX_STEPS, Number, SLOTS, Slot, Sum, TrickFault, TrickStep};
use crate::text::grouped;

/// A trick as it is written, with each step once.
pub(super) enum WrittenTrick {
    Step(TrickStep),
    Repeat(Repeat),
}

pub(super) struct Repeat {
    /// Fixed, or in the slot that is kept for its depth.
    pub count: Number,
    /// So many rounds are written out, if that is not left to the count.
    pub rounds: Option<u16>,
    pub body: Vec<WrittenTrick>,
    /// The line of its `end`.
    pub end: usize,
}

/// No case takes a number outside these.
#[derive(Clone, Copy, Default)]
struct Bounds {
    least: u16,
    most: u16,
}

struct Unroller {
    steps: Vec<TrickStep>,
    cards: u16,
    slots: [Bounds; SLOTS],
}

struct TooLong;

pub(super) fn written_out(written: &[WrittenTrick], cards: usize) -> Result<Vec<TrickStep>, TrickFault> {
    let mut writer = Unroller { steps: Vec::new(), cards: cards as u16, slots: [Bounds::default(); SLOTS] };
    for part in written {
        let line = match part {
            // A trick that just fits can still say what it claims.
            WrittenTrick::Step(step @ TrickStep { act: Instruction::Claim(_), .. }) => {
                writer.steps.push(step.clone());
                continue;
            }
            WrittenTrick::Step(step) => step.line,
            WrittenTrick::Repeat(repeat) => repeat.end,
        };
        if writer.write(part, None).is_err() {
            let limit = grouped(MAX_STEPS as u64);
            return Err(TrickFault::at(
                line,
                format!(
                    "If every round of its repeats is counted, the trick has more than the limit of {limit} steps."
                ),
            ));
        }
    }
    Ok(writer.steps)
}

impl Unroller {
    fn write(&mut self, part: &WrittenTrick, only_after: Option<(Slot, u16)>) -> Result<(), TooLong> {
        match part {
            WrittenTrick::Step(step) => {
                self.follow(&step.act);
                self.steps.push(TrickStep { only_after, ..step.clone() });
                if self.steps.len() > MAX_STEPS { Err(TooLong) } else { Ok(()) }
            }
            WrittenTrick::Repeat(repeat) => self.repeat(repeat, only_after),
        }
    }

    fn repeat(&mut self, repeat: &Repeat, only_after: Option<(Slot, u16)>) -> Result<(), TooLong> {
        let count = self.bounds(repeat.count);
        for round in 0..repeat.rounds.unwrap_or(count.most) {
            let (steps_before, slots_before) = (self.steps.len(), self.slots);
            let only_after = if let Number::Chosen(slot) = repeat.count { Some((slot, round)) } else { only_after };
            for part in &repeat.body {
                self.write(part, only_after)?;
            }
            // Repeats of nothing, inside one another, would never reach the limit.
            if self.steps.len() == steps_before {
                break;
            }
            // A case that skips the round keeps the numbers that it had.
            if round >= count.least {
                for (now, before) in self.slots.iter_mut().zip(slots_before) {
                    *now = Bounds { least: now.least.min(before.least), most: now.most.max(before.most) };
                }
            }
        }
        Ok(())
    }

    fn bounds(&self, number: Number) -> Bounds {
        match number {
            Number::Fixed(number) => Bounds { least: number, most: number },
            Number::All => Bounds { least: 0, most: self.cards },
            Number::Chosen(slot) => self.slots[slot],
        }
    }

    /// Notes what an act does to the numbers.
    fn follow(&mut self, act: &Instruction) {
        match *act {
            Instruction::Choose { into, from, to, .. } => {
                self.slots[into] = Bounds { least: self.bounds(from).least, most: self.bounds(to).most }
            }
            Instruction::Count(slot, number) => self.slots[slot] = self.bounds(number),
            Instruction::Work(slot, sum) => {
                const MOST_OF_DIGITS: u16 = 27;
                let [a, b] = sum.terms().map(|term| self.bounds(term));
                let of = |a: u16, b: u16| sum.of([a.into(), b.into()]).clamp(0, MAX_NUMBER.into()) as u16;
                self.slots[slot] = match sum {
                    Sum::Minus(_) => Bounds { least: of(a.least, b.most), most: of(a.most, b.least) },
                    Sum::Digits(_) if a.least < a.most => Bounds { least: 0, most: a.most.min(MOST_OF_DIGITS) },
                    _ => Bounds { least: of(a.least, b.least), most: of(a.most, b.most) },
                };
            }
            _ => {}
        }
    }
}
