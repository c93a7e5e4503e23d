//! Fills a gap in its own way for each value of a number.

use super::find::fill;
use super::found::{StepTable, has_value};
use super::proof::{Halt, Prover};
use super::{Claim, Gap, Instruction, Number, Secret, Slot, Trick, TrickFault, TrickStep};

const MAX_ROWS: usize = 200;

pub fn fill_for_each(trick: &Trick, gap: &Gap, slot: Slot, give_up: &dyn Fn() -> bool) -> Result<StepTable, Halt> {
    let at = trick.steps.iter().position(|step| step.act == Instruction::Gap).expect("it is in no repeat");
    let step = |act| TrickStep { act, line: gap.line, is_conditional: false };
    let number = Number::Chosen(slot);

    let mut tallying = trick.unclaimed_before(at);
    tallying.steps.push(step(Instruction::Tally(number)));
    let values = Prover::new(&tallying, give_up).count()?.chances(|end| end.tallied);
    if values.len() > MAX_ROWS {
        let message =
            format!("“for each” has a limit of {MAX_ROWS} different numbers, but here it has {}.", values.len());
        return Err(Halt::Fault(TrickFault::at(gap.line, message)));
    }
    let mut rows = Vec::new();
    for value in values.into_keys().map(|value| value as u16) {
        let filled = fill(&only_for(trick, at, slot, value), gap, give_up, |_, _, _| ())?;
        rows.push((value, filled.map(|(steps, ())| steps)));
    }

    let mut knowing = trick.unclaimed_before(at);
    knowing.steps.push(step(Instruction::Claim(0)));
    knowing.claims.push((gap.line, Claim::Known(Secret::Number(number))));
    let is_known = Prover::new(&knowing, give_up).count()?.counterexample.is_none();
    Ok(StepTable { number: trick.numbers[slot].clone(), is_known, rows })
}

/// The trick in which a case with any other value ends at the gap. No filling can mend a claim before that.
fn only_for(trick: &Trick, gap: usize, slot: Slot, value: u16) -> Trick {
    let step = |act| TrickStep { act, line: trick.steps[gap].line, is_conditional: false };
    let past_the_end = trick.steps.len() + 1 - gap;
    let mut narrowed =
        trick.with_gap_steps(&[step(Instruction::If(has_value(slot, value), past_the_end)), step(Instruction::Gap)]);
    let (before, after) = narrowed.steps.split_at_mut(gap + 1);
    for step in before.iter_mut().filter(|step| matches!(step.act, Instruction::Claim(_))) {
        step.act = Instruction::Say;
    }
    after.iter_mut().for_each(|step| step.is_conditional = true);
    narrowed
}
