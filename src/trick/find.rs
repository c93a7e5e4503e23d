//! Fills a gap with the fewest steps that make every claim hold, trying the shorter fillings first.

use std::collections::{HashSet, VecDeque};

use super::proof::{Branch, CaseCount, Halt, Prover};
use super::{Gap, Instruction, MAX_STEPS, SpectatorPick, Trick, sample};

/// Fillings are compared by the tableaux that they lead to, while there are no more than this.
const MAX_COMPARED: usize = 500;
/// To compare them takes a copy of the trick for each candidate.
const MAX_STEPS_OF_TRIALS: usize = 100_000;
/// The budget of memory for the fillings that wait, and the keys of those that have been seen.
const MAX_BYTES_KEPT: usize = 128 << 20;

/// Returns the steps, if there are any that work, and what `conclude` makes of the filled trick and its proof.
pub fn fill<T>(
    trick: &Trick,
    gap: &Gap,
    give_up: &dyn Fn() -> bool,
    conclude: impl Fn(&Trick, Prover, CaseCount) -> T,
) -> Result<Option<(Vec<String>, T)>, Halt> {
    let places: Vec<usize> = (0..trick.steps.len()).filter(|&at| trick.steps[at].act == Instruction::Gap).collect();
    // In a repeat, two fillings that agree in the first round may differ in the next. What is told is not compared.
    let at = if let [at] = places[..] { Some(at) } else { None };
    let is_small = trick.steps.len() * gap.candidates.len() <= MAX_STEPS_OF_TRIALS;
    let is_in_loop = |at: usize| trick.steps[at..].iter().any(|step| step.act.jump().is_some_and(|to| to <= at));
    let at = at.filter(|&at| is_small && !is_in_loop(at) && trick.known().next().is_none());
    let start = at.map(|at| {
        let mut layer = vec![Branch::first(trick)];
        Prover::new(trick, give_up).carry(&mut layer, MAX_COMPARED, |step| step >= at)?;
        // A case that passes the gap by is the same for every filling.
        layer.retain(|branch| branch.run.at == at);
        Ok(layer)
    });
    // Each has one candidate, and then the gap again, so that nothing is forgotten which a later candidate needs.
    let with_one =
        |(_, acts): &(String, Vec<Instruction>)| trick.with_gap_as(&[acts, &[Instruction::Gap][..]].concat());
    let trials: Vec<Trick> = gap.candidates.iter().filter(|_| at.is_some()).map(with_one).collect();
    let mut provers: Vec<Prover> = trials.iter().map(|trial| Prover::new(trial, give_up)).collect();
    let mut keys_at_gap = Prover::new(trick, give_up);
    let comparable = |layer| comparable(layer, at.unwrap_or(0));
    let mut queue = VecDeque::from([(Vec::new(), comparable(start)?)]);
    let (mut seen, mut bytes_kept) = (HashSet::new(), bytes_waiting(&queue[0]));
    let mut last_failure: Option<Vec<SpectatorPick>> = None;

    while let Some(waiting) = queue.pop_front() {
        bytes_kept -= bytes_waiting(&waiting);
        let (filling, reached) = waiting;
        if give_up() {
            return Err(Halt::OutOfTime);
        }
        let filled = filled(trick, gap, &filling)?;
        // Most fillings fail at once, and one failure is proof enough.
        let may_work = last_failure.as_ref().is_none_or(|picks| filled.false_claim(picks).is_none())
            && sample::count(&filled, 4).is_ok_and(|(sample, _)| sample.counterexample.is_none());
        if may_work {
            let mut prover = Prover::new(&filled, give_up);
            match prover.count() {
                Ok(count) if count.counterexample.is_none() => {
                    let steps = filling.iter().map(|&it| gap.candidates[it].0.clone()).collect();
                    return Ok(Some((steps, conclude(&filled, prover, count))));
                }
                Ok(count) => last_failure = count.counterexample,
                Err(Halt::Fault(_)) => {}
                Err(halt) => return Err(halt),
            }
        }
        for candidate in (0..gap.candidates.len()).filter(|_| filling.len() < gap.most) {
            let taken = reached.clone().zip(at).map(|(mut layer, at)| {
                let gap_again = at + gap.candidates[candidate].1.len();
                provers[candidate].carry(&mut layer, MAX_COMPARED, |step| step == gap_again).map(|()| layer)
            });
            let next = match comparable(taken) {
                Err(Halt::Fault(_)) => continue,
                next => next?,
            };
            if let Some(next) = &next {
                let mut keys: Vec<Vec<u8>> = next.iter().map(|branch| keys_at_gap.key(branch)).collect();
                keys.sort_unstable();
                let keys = postcard::to_allocvec(&keys).expect("a list can always grow");
                let bytes = keys.len() + BYTES_OF_AN_ENTRY;
                if !seen.insert(keys) {
                    continue;
                }
                bytes_kept += bytes;
            }
            let waiting = ([&filling[..], &[candidate]].concat(), next);
            bytes_kept += bytes_waiting(&waiting);
            queue.push_back(waiting);
            if bytes_kept > MAX_BYTES_KEPT {
                return Err(Halt::OutOfRoom);
            }
        }
    }
    Ok(None)
}

/// A filling, and the tableaux that it leads to if those can be compared.
type Waiting = (Vec<usize>, Option<Vec<Branch>>);

/// What a place in a queue or a set takes, with its share of the room that those keep spare.
const BYTES_OF_AN_ENTRY: usize = 128;

fn bytes_waiting((filling, reached): &Waiting) -> usize {
    BYTES_OF_AN_ENTRY + size_of_val(&filling[..]) + reached.as_deref().map_or(0, size_of_val)
}

/// Only which tableaux are reached matters here, so their counts, which can be very long, are dropped.
fn comparable(reached: Option<Result<Vec<Branch>, Halt>>, gap: usize) -> Result<Option<Vec<Branch>>, Halt> {
    let mut reached = match reached {
        None | Some(Err(Halt::OutOfRoom)) => return Ok(None),
        Some(reached) => reached?,
    };
    reached.iter_mut().for_each(|branch| branch.start_again(gap));
    reached.shrink_to_fit();
    Ok(Some(reached))
}

fn filled(trick: &Trick, gap: &Gap, filling: &[usize]) -> Result<Trick, Halt> {
    let acts: Vec<Instruction> = filling.iter().flat_map(|&it| &gap.candidates[it].1).cloned().collect();
    let gaps = trick.steps.iter().filter(|step| step.act == Instruction::Gap).count();
    if gaps * acts.len() > MAX_STEPS {
        Err(Halt::OutOfRoom)
    } else {
        Ok(Trick { gap: None, ..trick.with_gap_as(&acts) })
    }
}
