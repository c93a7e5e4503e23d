//! A trick's steps and claims in plain words, for a spectator or a printed sheet.

use crate::page::prelude::*;
use crate::trick::{Amount, Claim, Instruction, Number, PACKET, PileIndex, Sum, Tableau, Trick, TrickStep};

pub fn pile(trick: &Trick, pile: PileIndex) -> String {
    if pile == PACKET { "the packet".to_owned() } else { format!("pile {}", quote(&trick.piles[pile])) }
}

fn piles(trick: &Trick, piles: &[PileIndex]) -> String {
    match piles.len() > 1 && !piles.contains(&PACKET) {
        true => format!("piles {}", listed(piles.iter().map(|&it| quote(&trick.piles[it])))),
        false => listed(piles.iter().map(|&it| pile(trick, it))),
    }
}

fn number(trick: &Trick, number: Number) -> String {
    match number {
        Number::Fixed(number) => number.to_string(),
        Number::All => "the number of cards".to_owned(),
        Number::Chosen(slot) => trick.numbers.get(slot).map_or("that number", String::as_str).to_owned(),
    }
}

/// In a performance, the name of a chosen number is its value.
fn is_one(trick: &Trick, count: Number) -> bool {
    number(trick, count) == "1"
}

/// `so_many` stands for an amount that has just been chosen, and has no name.
fn cards(trick: &Trick, count: Number, of: PileIndex, so_many: &str) -> String {
    let from = pile(trick, of);
    match count {
        Number::All => format!("all of {from}"),
        _ if is_one(trick, count) => format!("the top card of {from}"),
        Number::Chosen(slot) if slot >= trick.numbers.len() => format!("{so_many} from the top of {from}"),
        _ => format!("the top {} cards of {from}", number(trick, count)),
    }
}

fn place(trick: &Trick, place: Number, of: PileIndex) -> String {
    let of = pile(trick, of);
    match place {
        Number::All => format!("at the bottom of {of}"),
        Number::Fixed(1) => format!("on top of {of}"),
        Number::Chosen(slot) if slot >= trick.numbers.len() => format!("at that position in {of}"),
        _ => format!("at position {} of {of}", number(trick, place)),
    }
}

/// The steps of one line. An amount that is chosen on the spot is told as a performer would ask for it.
pub fn line(trick: &Trick, steps: &[&TrickStep]) -> String {
    let told = |steps: &[&TrickStep], so_many: &str| {
        steps.iter().map(|step| step_with_amount(trick, step, so_many)).collect::<Vec<_>>().join(" ")
    };
    let [first, rest @ ..] = steps else { return String::new() };
    let Instruction::Choose { from, to, .. } = first.act else { return told(steps, say!(that_many)) };
    let (is_free, from) = ((from, to) == (Number::Fixed(1), Number::All), number(trick, from));
    match rest.last().map(|it| &it.act) {
        Some(&Instruction::Cut(_, of)) if is_free => say!(cuts_anywhere, pile = pile(trick, of)),
        Some(&Instruction::Note(note, _, of)) if is_free => {
            say!(picks_any, pile = pile(trick, of), name = quote(&trick.notes[note]))
        }
        Some(
            Instruction::Cut(..)
            | Instruction::Turn(..)
            | Instruction::Bury(..)
            | Instruction::Move(..)
            | Instruction::Deal { .. },
        ) => {
            let bounds =
                if to == Number::All { format!("at least {from}") } else { format!("{from} to {}", number(trick, to)) };
            told(rest, &say!(as_they_like, bounds))
        }
        _ => told(steps, say!(that_many)),
    }
}

/// How often a repeat is done.
pub fn times(trick: &Trick, amount: Amount) -> String {
    let bound = |bound| if bound == Number::All { "all".to_owned() } else { number(trick, bound) };
    match amount {
        Amount::Is(Number::All) => say!(once_for_each_card).to_owned(),
        Amount::Is(count) => format!("{} times", number(trick, count)),
        Amount::Any(Number::Fixed(1), Number::All) => say!(spectator_times, range = "at least once"),
        Amount::Any(from, to) => say!(spectator_times, range = format!("{} to {}", bound(from), bound(to))),
    }
}

/// It is empty for a step that the performer need not know of.
pub fn step(trick: &Trick, step: &TrickStep) -> String {
    step_with_amount(trick, step, say!(that_many))
}

fn step_with_amount(trick: &Trick, step: &TrickStep, so_many: &str) -> String {
    let cards = |count, of| cards(trick, count, of, so_many);
    let together = |count| if is_one(trick, count) { "" } else { say!(all_together) };
    match step.act {
        Instruction::Claim(at) if !trick.is_closing(at) => {
            say!(at_this_point, claim = clause(trick, &trick.claims[at].1))
        }
        Instruction::Say | Instruction::Count(..) | Instruction::Gap | Instruction::Claim(_) => String::new(),
        Instruction::Choose { into, from, to, of } => {
            let name = trick.numbers.get(into).map_or(String::new(), |name| format!(", {name},"));
            let to = if to == Number::All {
                format!("the number of cards in {}", pile(trick, of))
            } else {
                number(trick, to)
            };
            say!(chooses, name, from = number(trick, from), to)
        }
        Instruction::Work(into, sum) => {
            let with = |[a, b]: [Number; 2], sign| format!("{} {sign} {}", number(trick, a), number(trick, b));
            let sum = match sum {
                Sum::Plus(terms) => with(terms, "plus"),
                Sum::Minus(terms) => with(terms, "minus"),
                Sum::Times(terms) => with(terms, "times"),
                Sum::Digits(of) => format!("the sum of the digits of {}", number(trick, of)),
            };
            say!(works_out, sum, name = trick.numbers[into])
        }
        Instruction::ChooseDepth(..) => say!(chooses_depth).to_owned(),
        Instruction::Note(note, at, of) => {
            let (place, name) = (place(trick, at, of), quote(&trick.notes[note]));
            if trick.is_spectators(note) { say!(peeks, place, name) } else { say!(notes, place, name) }
        }
        Instruction::Cut(count, of) => say!(cuts, cards = cards(count, of), together = together(count)),
        Instruction::Turn(count, of) => say!(turns, cards = cards(count, of), together = together(count)),
        Instruction::Bury(count, of) => say!(buries, cards = cards(count, of), together = together(count)),
        Instruction::Move(count, of, to) => {
            say!(moves, cards = cards(count, of), to = pile(trick, to), together = together(count))
        }
        Instruction::Deal { count, of, ref to, turning } => {
            let how = match (is_one(trick, count), turning) {
                (true, true) => say!(turning_it),
                (true, false) => "",
                (false, true) => say!(turning_each),
                (false, false) => say!(one_at_a_time),
            };
            say!(deals, cards = cards(count, of), to = piles(trick, to), how)
        }
        Instruction::Gather { piles: ref from, to, with: None } => {
            let (piles, is_among, to) = (piles(trick, from), from.contains(&to), pile(trick, to));
            match from[..] {
                [_] => say!(puts, piles, to),
                [upper, lower] if is_among => say!(drops, upper = pile(trick, upper), lower = pile(trick, lower), to),
                _ if is_among => say!(stacks, piles, to),
                _ => say!(gathers, piles, to),
            }
        }
        Instruction::Gather { piles: ref from, to, with: Some((note, place)) } => {
            let (name, place) = (quote(&trick.notes[note]), number(trick, place));
            say!(gathers_round, piles = piles(trick, from), to = pile(trick, to), name, place)
        }
        Instruction::Riffle(halves, to) if halves.contains(&to) => {
            say!(riffles_into_one, piles = piles(trick, &halves), to = pile(trick, to))
        }
        Instruction::Riffle(halves, to) => say!(riffles, piles = piles(trick, &halves), to = pile(trick, to)),
        Instruction::Faro { is_out: true, of } => say!(faros_out, pile = pile(trick, of)),
        Instruction::Faro { is_out: false, of } => say!(faros_in, pile = pile(trick, of)),
    }
}

/// The same as `step`, with each name of a number replaced by what it is in this case.
pub fn step_in_case(trick: &Trick, now: &TrickStep, tableau: &Tableau) -> String {
    let value = |tableau: &Tableau, slot| tableau.number(trick, Number::Chosen(slot), PACKET).map(|it| it.to_string());
    let (mut known, mut now, mut after) = (trick.clone(), now.clone(), *tableau);
    for (slot, name) in known.numbers.iter_mut().enumerate() {
        *name = value(tableau, slot).unwrap_or(name.clone());
    }
    if let Instruction::Work(into, sum) = now.act {
        _ = after.apply(trick, &now, 0);
        now.act = Instruction::Work(known.numbers.len(), sum);
        known.numbers.extend(value(&after, into).ok().or(Some(trick.numbers[into].clone())));
    }
    step(&known, &now)
}

/// What was so instead, on a table that made one of the trick's claims false.
pub fn instead(trick: &Trick, claim: usize, tableau: &Tableau) -> Option<String> {
    let Claim::At(note, ..) = trick.claims[claim].1 else { return trick.hint(claim, tableau) };
    let (pile, index) = tableau.find(tableau.noted(note)?);
    let place = place(trick, Number::Fixed(index as u16 + 1), pile);
    Some(if trick.is_closing(claim) { say!(lies, place) } else { say!(lay, place) })
}

/// One of the trick's claims, with its line unless it is about the end.
pub fn claim_in_place(trick: &Trick, at: usize) -> String {
    let (line, ref claimed) = trick.claims[at];
    if trick.is_closing(at) { claim(trick, claimed) } else { say!(at_line, line, claim = clause(trick, claimed)) }
}

pub fn claim(trick: &Trick, claim: &Claim) -> String {
    capitalised(&clause(trick, claim))
}

fn clause(trick: &Trick, claim: &Claim) -> String {
    let (name, pile) = (|note: usize| quote(&trick.notes[note]), |it| pile(trick, it));
    match *claim {
        Claim::At(note, at, of) => say!(is_at, name = name(note), place = place(trick, at, of)),
        Claim::FacesAlone(note) => say!(faces_alone, name = name(note)),
        Claim::Matches([a, b], it) => say!(matches, a = name(a), b = name(b), quality = it.name()),
        Claim::Differ(size, of, it) => say!(differ, size = number(trick, size), pile = pile(of), quality = it.name()),
        Claim::Agree(Number::All, of, it) => say!(all_agree, pile = pile(of), quality = it.name()),
        Claim::Agree(size, of, it) => say!(agree, size = number(trick, size), pile = pile(of), quality = it.name()),
        Claim::ShowsAsMany([a, b]) => say!(shows_as_many, a = pile(a), b = pile(b)),
        Claim::Reads { pile: of, face_down: true, .. } => say!(is_as_laid, pile = pile(of)),
        Claim::Reads { pile: of, ref faces, .. } => {
            say!(reads, pile = pile(of), cards = faces.iter().map(|it| it.spell()).collect::<Vec<_>>().join(" "))
        }
        Claim::Hand(of, [least, most]) => {
            say!(is_hand, pile = pile(of), hand = least.in_words() + if least == most { "" } else { " or better" })
        }
        Claim::Beats([a, b]) => say!(beats, a = pile(a), b = pile(b)),
    }
}
