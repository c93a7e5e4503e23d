//! Fills a gap with the fewest steps that make every claim hold, trying the shorter fillings first.

use std::collections::{HashSet, VecDeque};

use super::forgetting::Forgetting;
use super::prover::{Count, Halt, MAX_TABLEAUX, Prover, Reached};
use super::*;

/// Fillings are compared by the tableaux that they lead to, while there are no more than this.
const MAX_COMPARED: usize = 500;

pub fn fill(trick: &Trick, gap: &Gap, give_up: &dyn Fn() -> bool) -> Result<(Count, Found), Halt> {
    let (mut prover, forgetting) = (Prover::new(trick, give_up), Forgetting::for_claims(trick));
    let places: Vec<usize> = (0..trick.steps.len()).filter(|&at| trick.steps[at].act == Act::Gap).collect();
    // In a repeat, two fillings that agree in the first round may differ in the next.
    let at = Some(&places[..]).and_then(|places| if let [at] = *places { Some(at) } else { None });
    let start = at.map(|at| prover.carry(prover.start(), 0..at, &forgetting, MAX_COMPARED));
    let mut queue = VecDeque::from([(Vec::new(), comparable(start)?)]);
    let (mut seen, mut kept) = (HashSet::new(), 0);

    while let Some((filling, reached)) = queue.pop_front() {
        if give_up() {
            return Err(Halt::OutOfTime);
        }
        let filled = filled(trick, gap, &filling)?;
        // Most fillings fail at once, and one failure is proof enough.
        if Verdict::of_sample(&filled, 4).is_ok_and(|sample| sample.counterexample.is_none()) {
            match Prover::new(&filled, give_up).count() {
                Ok(count) if count.counterexample.is_none() => {
                    return Ok((count, Found::Steps(filling.iter().map(|&it| gap.candidates[it].0.clone()).collect())));
                }
                Ok(_) | Err(Halt::Fault(_)) => {}
                Err(halt) => return Err(halt),
            }
        }
        for candidate in (0..gap.candidates.len()).filter(|_| filling.len() < gap.most) {
            let taken = reached.clone().zip(at).map(|(reached, at)| {
                let line: Vec<Step> = steps(gap, &[candidate], &trick.steps[at]).collect();
                prover.take(reached, &line, at, &forgetting, MAX_COMPARED)
            });
            let next = match comparable(taken) {
                Err(Halt::Fault(_)) => continue,
                next => next?,
            };
            let key = |it: &Reached| {
                let mut key = Vec::new();
                forgetting.key(&it.tableau, at.unwrap_or(0), &mut key);
                key
            };
            let keys = next.as_ref().map(|next| next.iter().map(key).collect::<std::collections::BTreeSet<_>>());
            if keys.is_none_or(|keys| seen.insert(keys)) {
                kept += next.as_ref().map_or(1, Vec::len);
                queue.push_back(([&filling[..], &[candidate]].concat(), next));
            }
        }
        if kept > 2 * MAX_TABLEAUX {
            return Err(Halt::OutOfRoom);
        }
    }
    Ok((Prover::new(trick, give_up).count()?, Found::Nothing))
}

fn comparable(reached: Option<Result<Vec<Reached>, Halt>>) -> Result<Option<Vec<Reached>>, Halt> {
    reached.filter(|it| !matches!(it, Err(Halt::OutOfRoom))).transpose()
}

fn steps(gap: &Gap, filling: &[usize], place: &Step) -> impl Iterator<Item = Step> {
    filling.iter().flat_map(|&it| &gap.candidates[it].1).map(|act| Step { act: act.clone(), ..*place })
}

fn filled(trick: &Trick, gap: &Gap, filling: &[usize]) -> Result<Trick, Halt> {
    let mut filled = Trick { steps: Vec::new(), gap: None, ..trick.clone() };
    for step in &trick.steps {
        match step.act {
            Act::Gap => filled.steps.extend(steps(gap, filling, step)),
            _ => filled.steps.push(step.clone()),
        }
    }
    if filled.steps.len() > MAX_STEPS { Err(Halt::OutOfRoom) } else { Ok(filled) }
}
