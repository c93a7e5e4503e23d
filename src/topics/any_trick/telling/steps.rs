//! One step in words.

use super::claims::{self, secret, test};
use super::terms::{self, card, cards, cards_at_end, feature, is_one, is_unnamed, is_wordy, number};
use super::terms::{number_name, pile, piles, place, position, so_many_cards};
use super::{sorting, undoing};
use crate::cards::table::Face;
use crate::page::prelude::*;
use crate::trick::{Feature, Insertion, Instruction, Number, PACKET, PileEnd, PileIndex, Tableau, Trick, TrickStep};

/// It is said as “that many” or “that position”.
const JUST_FOUND: Number = Number::Chosen(usize::MAX);

/// It is empty for a step that the performer need not know of.
pub fn step(trick: &Trick, step: &TrickStep) -> String {
    step_with_amount(trick, step, say!(that_many))
}

/// A number that takes many words gets a sentence of its own, before the step.
pub fn step_with_amount(trick: &Trick, step: &TrickStep, so_many: &str) -> String {
    let mut act = step.act.clone();
    let is_long =
        |it: &&mut Number| **it != Number::All && is_wordy(trick, **it) && terms::from_bottom(trick, **it).is_none();
    match chief_number(&mut act).filter(is_long).map(|long| std::mem::replace(long, JUST_FOUND)) {
        Some(long) => format!("{} {}", finding(trick, long), act_in_words(trick, &act, say!(that_many))),
        None => act_in_words(trick, &act, so_many),
    }
}

fn chief_number(act: &mut Instruction) -> Option<&mut Number> {
    match act {
        Instruction::Note(_, number, _)
        | Instruction::Cut(number, _)
        | Instruction::Turn(number, _)
        | Instruction::Bury(number, _)
        | Instruction::Move { count: number, .. }
        | Instruction::Deal { count: number, .. }
        | Instruction::Pick { count: number, .. }
        | Instruction::Take { count: Some(number), .. }
        | Instruction::Gather { with: Some((_, number)), .. }
        | Instruction::Arrange(_, number) => Some(number),
        _ => None,
    }
}

/// The sentence that asks for a number.
pub fn finding(trick: &Trick, wanted: Number) -> String {
    match wanted {
        Number::Sum(sum) if !trick.sums[sum].rest.is_empty() => say!(calculates, sum = number(trick, wanted)),
        Number::Sum(_) | Number::All => say!(finds, term = number(trick, wanted)),
        Number::Fixed(_) | Number::Chosen(_) if is_wordy(trick, wanted) => say!(uses, number = number(trick, wanted)),
        Number::Fixed(_) | Number::Chosen(_) => say!(uses, number = format!("the number {}", number(trick, wanted))),
    }
}

/// The upper part of a pile that is riffled alone. No line can give a pile a name of two words.
fn is_lifted(trick: &Trick, pile: PileIndex) -> bool {
    trick.piles[pile].contains(' ')
}

fn act_in_words(trick: &Trick, act: &Instruction, so_many: &str) -> String {
    let cards = |count, of| cards(trick, count, of, so_many);
    let at_end = |count, of, end| cards_at_end(trick, count, of, end, so_many);
    let together = |count| if is_one(trick, count) || count == Number::All { "" } else { say!(all_together) };
    match *act {
        Instruction::Claim(at) if !trick.is_closing(at) => {
            say!(at_this_point, claim = claims::clause(trick, &trick.claims[at].1))
        }
        Instruction::Gap if let Some(name) = trick.number_of_table() => say!(uses_table, name = number_name(name)),
        Instruction::Say
        | Instruction::Count(..)
        | Instruction::Gap
        | Instruction::Claim(_)
        | Instruction::Ask(_)
        | Instruction::Tally(_)
        | Instruction::Round(..)
        | Instruction::Jump(_) => String::new(),
        Instruction::If(ref it, _) => say!(only_if, test = test(trick, it)),
        Instruction::Until(ref it, _) => say!(until, test = test(trick, it)),
        Instruction::Either([a, b], _) => say!(either, a = pile(trick, a), b = pile(trick, b)),
        Instruction::Tell(ref it) => say!(tells, secret = secret(trick, it)),
        Instruction::TurnCard(it) => say!(turns_card, card = card(trick, it)),
        Instruction::CutForRiffle(of, _) => say!(cuts_to_riffle, pile = pile(trick, of)),
        Instruction::Shuffle(of) => say!(shuffles, pile = pile(trick, of)),
        Instruction::Pick { count, of, to } if is_one(trick, count) => {
            say!(picks_one, pile = pile(trick, of), to = pile(trick, to))
        }
        Instruction::Pick { count, of, to } => {
            let cards = if is_unnamed(trick, count) { so_many.to_owned() } else { so_many_cards(trick, count) };
            say!(picks, cards, pile = pile(trick, of), to = pile(trick, to))
        }
        Instruction::Sort(of, order) => sorting::step(trick, of, order),
        Instruction::Arrange(of, order) => {
            let order = if is_unnamed(trick, order) {
                "the order with that number".to_owned()
            } else {
                format!("order number {}", terms::bracketed(trick, order))
            };
            say!(arranges, pile = pile(trick, of), order)
        }
        Instruction::Undo(ref step) => undoing::step(trick, step),
        Instruction::Swap([a, b]) => say!(swaps, a = card(trick, a), b = card(trick, b)),
        Instruction::TakeCard(it, to) => say!(takes, card = card(trick, it), to = pile(trick, to)),
        Instruction::Take { count, feature: it, of, to } => {
            let (to, pile) = (pile(trick, to), pile(trick, of));
            match count {
                None if matches!(it, Feature::Face(face) if face != Face::Joker) && !trick.facts.has_twins() => {
                    say!(takes_named, pile, card = feature(it), to)
                }
                None => say!(takes_all, pile, cards = it.in_plural(), to),
                Some(count) if is_one(trick, count) => say!(takes_first, pile, feature = feature(it), to),
                Some(count) if is_unnamed(trick, count) => say!(takes_so_many, pile, cards = it.in_plural(), to),
                Some(count) => say!(takes_some, pile, cards = it.in_plural(), count = number(trick, count), to),
            }
        }
        Instruction::Choose { into, from, to, of } => {
            let name = trick.numbers.get(into).map_or(String::new(), |name| format!(", {},", number_name(name)));
            let to = if to == Number::All {
                format!("the number of cards in {}", pile(trick, of))
            } else {
                number(trick, to)
            };
            say!(chooses, name, from = number(trick, from), to)
        }
        Instruction::Work(into, sum) => {
            let name = number_name(&trick.numbers[into]);
            match sum {
                Number::Sum(_) | Number::All => format!("{} {}", finding(trick, sum), say!(names_result, name)),
                _ => say!(is_now, name, result = number(trick, sum)),
            }
        }
        Instruction::ChooseDepth(..) => say!(chooses_depth).to_owned(),
        Instruction::Note(note, at, of) => {
            let (place, name) = (place(trick, at, of), quote(&trick.notes[note]));
            if trick.is_spectators(note) { say!(peeks, place, name) } else { say!(notes, place, name) }
        }
        Instruction::Cut(count, of) => say!(cuts, cards = cards(count, of), together = together(count)),
        Instruction::Turn(Number::All, of) => say!(turns_all, pile = pile(trick, of)),
        Instruction::Turn(count, of) => say!(turns, cards = cards(count, of), together = together(count)),
        Instruction::Bury(count, of) => say!(buries, cards = cards(count, of), together = together(count)),
        Instruction::Move { count, of, from, to, arrival } => {
            let (cards, is_own, to, together) = (at_end(count, of, from), to == of, pile(trick, to), together(count));
            match arrival {
                Insertion::End(PileEnd::Top) if is_own => say!(moves_to_top, cards, together),
                Insertion::End(PileEnd::Bottom) if is_own => say!(cuts, cards, together),
                Insertion::End(PileEnd::Top) => say!(moves, cards, to, together),
                Insertion::End(PileEnd::Bottom) => say!(moves_under, cards, to, together),
                Insertion::At(place) if is_one(trick, count) => {
                    say!(moves_one_into, cards, to, place = position(trick, place))
                }
                Insertion::At(place) => say!(moves_into, cards, to, place = position(trick, place)),
            }
        }
        Instruction::Deal { count, of, from, ref to, turning } => {
            // The cards may run out before the piles do.
            let to = &to[..number(trick, count).parse().unwrap_or(to.len()).clamp(1, to.len())];
            let how = match (is_one(trick, count), turning) {
                (true, true) => say!(turning_it),
                (true, false) => "",
                (false, true) => say!(turning_each),
                (false, false) => say!(one_at_a_time),
            };
            say!(
                deals,
                cards = at_end(count, of, from),
                to = piles(trick, to) + if to.len() > 1 { " in turn" } else { "" },
                how
            )
        }
        Instruction::Gather { piles: ref from, to, with: None } => {
            let (piles, is_among, to) = (piles(trick, from), from.contains(&to), pile(trick, to));
            match from[..] {
                [_] if is_among => String::new(),
                [_] => say!(puts, piles, to),
                [upper, lower] if is_among => say!(drops, upper = pile(trick, upper), lower = pile(trick, lower), to),
                _ if is_among => say!(stacks, piles, to),
                _ => say!(gathers, piles, to),
            }
        }
        Instruction::Gather { piles: ref from, to, with: Some((note, place)) } => {
            let (name, place) = (quote(&trick.notes[note]), position(trick, place));
            say!(gathers_round, piles = piles(trick, from), to = pile(trick, to), name, place)
        }
        Instruction::Riffle([upper, _], to) if is_lifted(trick, upper) => say!(riffles_parts, pile = pile(trick, to)),
        Instruction::Riffle(halves, to) if halves.contains(&to) => {
            say!(riffles_into_one, piles = piles(trick, &halves), to = pile(trick, to))
        }
        Instruction::Riffle(halves, to) => say!(riffles, piles = piles(trick, &halves), to = pile(trick, to)),
        Instruction::Faro { is_out, of, from: Some(end) } => {
            let how = if is_out { say!(stays) } else { say!(goes_second) };
            say!(faros_from, pile = pile(trick, of), end = terms::end(end), how)
        }
        Instruction::Faro { is_out: true, of, .. } => say!(faros_out, pile = pile(trick, of)),
        Instruction::Faro { is_out: false, of, .. } => say!(faros_in, pile = pile(trick, of)),
    }
}

/// The same as `step`, with each name of a number replaced by what it is in this case.
pub fn step_in_case(trick: &Trick, now: &TrickStep, tableau: &Tableau) -> String {
    let value = |number| tableau.number(trick, number, PACKET).map(|it| it.to_string());
    let (mut known, mut now) = (trick.clone(), now.clone());
    for (slot, name) in known.numbers.iter_mut().enumerate() {
        *name = value(Number::Chosen(slot)).unwrap_or(name.clone());
    }
    match now.act {
        Instruction::Work(into, sum) => {
            let name = number_name(&trick.numbers[into]);
            let Ok(result) = value(sum) else { return step(trick, &now) };
            let working = if matches!(sum, Number::Sum(_)) { finding(&known, sum) } else { String::new() };
            return format!("{working} {}", say!(is_now, name, result)).trim_start().to_owned();
        }
        // The number that is about to be chosen keeps its name, whatever it was before.
        Instruction::Choose { ref mut into, .. } if *into < trick.numbers.len() => {
            known.numbers.push(trick.numbers[std::mem::replace(into, trick.numbers.len())].clone());
        }
        _ => {}
    }
    step(&known, &now)
}
