//! The spectator's choices in one case, in words.

use super::{Amount, BlockKind, Instruction, Number, SpectatorPick, Trick, TrickFault, TrickRun};
use crate::math::riffle::{self, Side};
use crate::text::{counted, listed, quote};

/// What the spectator did at one step.
#[derive(Debug, PartialEq)]
pub struct SpectatorChoice {
    pub line: usize,
    /// `7`, `under 3`, a pile, the positions that were picked, the order after a shuffle, or `LRRL`
    pub choice: String,
    /// What a sentence calls it, if it is too long to be read there.
    pub in_short: Option<&'static str>,
    pub is_riffle: bool,
    /// As it stands in a sentence.
    in_words: String,
}

impl SpectatorChoice {
    pub const RIFFLE_KEY: &str = "L is a card from the first pile, and R is a card from the second";

    fn of(trick: &Trick, before: &TrickRun, after: &TrickRun, picks: &[SpectatorPick]) -> Self {
        const MOST_CARDS_READ: usize = 8;
        let step = &trick.steps[before.at];
        let (choice, cards, in_short) = match step.act {
            Instruction::Riffle(piles, _) => {
                let sides = [Side::Left, Side::Right];
                let mut drops: Vec<Side> = picks.iter().map(|&pick| sides[usize::from(pick)]).collect();
                for (side, pile) in sides.into_iter().zip(piles) {
                    let left = before.tableau.size(pile) - drops.iter().filter(|&&it| it == side).count();
                    drops.extend(vec![side; left]);
                }
                (riffle::spell(&drops), drops.len(), "a particular way to mix the cards")
            }
            Instruction::Shuffle(of) => {
                let faces: Vec<_> = after.tableau.pile(of).iter().map(|it| trick.cards[it.card()].spell()).collect();
                (faces.join(" "), faces.len(), "a particular order of the cards")
            }
            Instruction::Pick { .. } => {
                (picks.iter().map(u16::to_string).collect::<Vec<_>>().join(" "), picks.len(), "some of the cards")
            }
            Instruction::Either(piles, _) => (trick.piles[piles[usize::from(picks[0])]].clone(), 0, ""),
            Instruction::ChooseDepth(..) => (format!("under {}", picks[0]), 0, ""),
            _ => (picks[0].to_string(), 0, ""),
        };
        let is_riffle = matches!(step.act, Instruction::Riffle(..));
        let in_words = match (&step.act, picks) {
            (Instruction::Pick { .. }, [place]) => format!("the card at position {place}"),
            (Instruction::Pick { .. }, _) => format!("the cards at positions {}", listed(picks)),
            (Instruction::CutForRiffle(..), &[cards]) => format!("a cut of {}", counted(cards.into(), "card")),
            (Instruction::Shuffle(_), _) => format!("the order {choice}"),
            (Instruction::Either(..), _) => format!("pile {}", quote(&choice)),
            _ => choice.clone(),
        };
        Self { line: step.line, choice, in_words, in_short: (cards > MOST_CARDS_READ).then_some(in_short), is_riffle }
    }
}

impl Trick {
    pub fn choices(&self, picks: &[SpectatorPick]) -> Vec<SpectatorChoice> {
        let (mut run, mut left, mut choices) = (TrickRun::new(self), picks.iter().copied(), Vec::new());
        loop {
            let (before, mut made) = (run, Vec::new());
            let is_over = run
                .take_step(self, |_, range| left.next().filter(|it| range.contains(it)).inspect(|&it| made.push(it)));
            choices.extend((!made.is_empty()).then(|| SpectatorChoice::of(self, &before, &run, &made)));
            if is_over != Ok(true) {
                return choices;
            }
        }
    }

    /// `7 for “cut any” and 2 for “deal any to a”`
    pub fn in_words(&self, picks: &[SpectatorPick]) -> String {
        const MOST: usize = 12;
        let choices = self.choices(picks);
        let each = choices.iter().take(MOST).map(|it| {
            let line = quote(self.line(it.line));
            match it.in_short {
                Some(in_short) => format!("{in_short} for {line}"),
                None if it.is_riffle => format!("{} for {line} ({})", it.choice, SpectatorChoice::RIFFLE_KEY),
                None => format!("{} for {line}", it.in_words),
            }
        });
        listed(each.chain((choices.len() > MOST).then(|| format!("{} more", choices.len() - MOST))))
    }

    /// `round 3 of “repeat 5”`, for each repeat with a fixed count that is around the line at which a case stops.
    fn rounds_in_words(&self, line: usize, picks: &[SpectatorPick]) -> Option<String> {
        let around = self.blocks.iter().filter(|block| block.first_line < line && line < block.last_line);
        let fixed = around.filter_map(|block| match block.kind {
            BlockKind::Repeat(Amount::Is(Number::Fixed(count))) => Some((block.first_line, usize::from(count))),
            _ => None,
        });
        let repeats = Some(fixed.collect::<Vec<_>>()).filter(|repeats| !repeats.is_empty())?;
        let (mut run, mut picks) = (TrickRun::new(self), picks.iter().copied());
        run.play(self, |_, _| picks.next()).err().filter(|fault| fault.line == line)?;
        // Such repeats are written out, so each round has an equal share of the line's steps.
        let before = self.steps[..run.at].iter().filter(|step| step.line == line).count();
        let (mut share, mut rounds) = (self.steps.iter().filter(|step| step.line == line).count(), Vec::new());
        for &(first_line, count) in repeats.iter().rev() {
            share = share.checked_div(count)?;
            rounds.push(format!(
                "round {} of {}",
                before.checked_div(share)? % count + 1,
                quote(self.line(first_line))
            ));
        }
        Some(listed(rounds))
    }

    /// Adds the round of a fault, and the choices that lead to it.
    pub(super) fn in_case(&self, mut fault: TrickFault, picks: Vec<SpectatorPick>) -> TrickFault {
        if let Some(rounds) = self.rounds_in_words(fault.line, &picks) {
            fault.message += &format!(" This is in {rounds}.");
        }
        if !picks.is_empty() {
            fault.message += &format!(" This happens when the spectator chooses {}.", self.in_words(&picks));
        }
        TrickFault { picks: Some(picks), ..fault }
    }
}
