//! Reads `undo` and a step. Where an ordinary step puts the cards back, the line is read as that step.

use super::line::LineReader;
use crate::text::quote;
use crate::trick::words::Read;
use crate::trick::{Insertion, Instruction, Number, PileEnd, Term, Trick, WhichCard};

const IS_CHOSEN: &str = "Baize cannot undo a step in which the spectator chooses, because the cards do not show the choice. For a number, use “choose” first, as in “choose k from 1-5” and “undo cut k”.";

impl LineReader<'_> {
    /// The words after `undo`.
    pub fn undone_step(&mut self) -> Read<Instruction> {
        let verb = self.words.peek().unwrap_or_default().to_owned();
        let why_not = match verb.as_str() {
            "cut" | "turn" | "move" | "deal" | "faro" | "swap" | "arrange" => {
                let [step] = self.step()?.try_into().map_err(|_| IS_CHOSEN)?;
                return Ok(inverse(self.trick, step)?);
            }
            "shuffle" | "riffle" | "pick" | "bury" => "the cards do not show what the spectator chose.",
            "sort" | "take" => "the cards do not show where they were before.",
            "gather" => "the cards do not show where each pile ended. To make a pile again, write “move 5 to left”.",
            _ => return self.words.expected("“cut”, “turn”, “move”, “deal”, “faro”, “swap” or “arrange”"),
        };
        self.words.has(&verb);
        Err(format!("Baize cannot undo {}, because {why_not}", quote(&verb)).into())
    }
}

fn inverse(trick: &Trick, step: Instruction) -> Result<Instruction, &'static str> {
    use Instruction::{Arrange, Cut, Deal, Faro, Move, Swap, Turn, TurnCard, Undo};
    use PileEnd::{Bottom, Top};
    use WhichCard::{At, Noted};

    let (numbers, keeps_sizes) = match step {
        Cut(number, _) | Turn(number, _) | Arrange(_, number) | TurnCard(At(number, _)) => (vec![number], true),
        Move { count, of, to, arrival: Insertion::At(place), .. } => (vec![count, place], of == to),
        Move { count, of, to, .. } => (vec![count], of == to),
        Deal { count, .. } => (vec![count], false),
        Swap([At(a, _), At(b, _)]) => (vec![a, b], true),
        Faro { .. } | TurnCard(Noted(_)) | Swap([Noted(_), Noted(_)]) => (Vec::new(), true),
        _ => return Err("Baize can undo a swap of two positions, or of two named cards, but not of one of each."),
    };
    if !keeps_sizes && numbers.contains(&Number::All) {
        return Err("The cards do not show how many “all” was. Write the number, as in “undo deal 10 to left right”.");
    } else if !numbers.iter().all(|&number| is_steady(trick, number, keeps_sizes)) {
        return Err(
            "Baize cannot undo a step that takes its number from the cards, because the step may change that number. Give the number a name first, as in “let k be value of top of packet” and “undo cut k”.",
        );
    }
    Ok(match step {
        Turn(..) | TurnCard(_) | Swap(_) => step,
        Cut(count, of) => Move { count, of, from: Bottom, to: of, arrival: Insertion::End(Top) },
        Move { count, of, from: Bottom, to, arrival: Insertion::End(Top) } if of == to => Cut(count, of),
        Move { count, of, from, to, arrival: Insertion::End(end) } => {
            Move { count, of: to, from: end, to: of, arrival: Insertion::End(from) }
        }
        Deal { count, of, from: Top, ref to, turning } if to.len() == 1 && to[0] != of => {
            Deal { count, of: to[0], from: Top, to: vec![of], turning }
        }
        _ => Undo(step.into()),
    })
}

/// Whether a number is the same after a step as before it.
fn is_steady(trick: &Trick, number: Number, keeps_sizes: bool) -> bool {
    let is_steady_term = |term: &Term| match *term {
        Term::Number(number) | Term::Digits(number) => is_steady(trick, number, keeps_sizes),
        Term::FromBottom(number) => keeps_sizes && is_steady(trick, number, keeps_sizes),
        Term::Size(_) => keeps_sizes,
        Term::Value(card) | Term::StackNumber(card) | Term::Letters(card, _) => matches!(card, WhichCard::Noted(_)),
        Term::LettersOfWords(_) => true,
        Term::Place(_) | Term::Total(_) | Term::Count(..) => false,
    };
    match number {
        Number::Fixed(_) | Number::Chosen(_) => true,
        Number::All => keeps_sizes,
        Number::Sum(sum) => trick.sums[sum].terms().all(is_steady_term),
    }
}
