//! A stack on the bench: its cards, its promise, its locks, and how the spectator handles it.

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::Refusal;
use crate::cards::{Card, table::Face};
use crate::math::locks;
use crate::math::poker_deal::{CARDS, Handling, Promise, Split, Stack, StackDesign, StackQuestion};
use crate::timeline::{Beat, Rules};

/// What the bench is used for. A save holds the stack or the design bare, with no name for the use.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum BenchSetup {
    /// This stack is held to the prediction that is in play, which is at first the prepared stack's.
    Checking(Stack),
    /// The promise is the user's to change too.
    Designing(StackDesign),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StackDraft {
    /// Its promise's splits are those that the totals cover.
    pub design: StackDesign,
    pub locked: [bool; CARDS],
    pub handling: Handling,
    /// The design that is being checked, as it was before any change here. A designer has none.
    pub in_play: Option<StackDesign>,
}

/// Positions count from 1, as they do on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum BenchMove {
    Swap(usize, usize),
    /// The cards between close up round any that are locked.
    Reinsert {
        from: usize,
        to: usize,
    },
    Replace {
        card: Card,
        at: usize,
    },
    /// Other cards. A lock stays only where its card does.
    Stack(Stack),
    Splits(Split, Split),

    /// Or unlock. This and the next two are for designing.
    Lock(usize),
    Promise(Promise),
    Lay(StackDesign),

    /// This and the next are for checking.
    Handling(Handling),
    /// Another design has come into play.
    Use(StackDesign),
}

impl StackDraft {
    pub fn designing(design: StackDesign) -> Self {
        Self { design, locked: [false; CARDS], handling: Handling::default(), in_play: None }
    }

    fn checking(design: StackDesign) -> Self {
        Self { in_play: Some(design), ..Self::designing(design) }
    }

    pub fn is_designed_here(&self) -> bool {
        self.in_play.is_none()
    }

    pub fn splits(&self) -> (Split, Split) {
        self.design.promise.splits
    }

    pub fn question(&self) -> StackQuestion {
        let promise = self.in_play.map_or(Some(self.design.promise), |in_play| in_play.own_promise());
        StackQuestion { stack: self.design.stack, handling: self.handling, promise }
    }

    /// A page could neither show nor take back what a move of the other page does.
    fn check_use(&self, step: &BenchMove) -> Result<(), Refusal> {
        match step {
            BenchMove::Lock(_) | BenchMove::Promise(_) | BenchMove::Lay(_) => {
                Refusal::unless(self.is_designed_here(), "That move is for designing a stack.")
            }
            BenchMove::Handling(_) | BenchMove::Use(_) => {
                Refusal::unless(!self.is_designed_here(), "That move is for checking the stack in play.")
            }
            _ => Ok(()),
        }
    }
}

/// A position, counted from 0.
fn index(position: usize) -> Result<usize, Refusal> {
    Refusal::unless((1..=CARDS).contains(&position), format!("A position must be from 1 to {CARDS}."))?;
    Ok(position - 1)
}

impl Rules for StackDraft {
    type Setup = BenchSetup;
    type Move = BenchMove;

    const IS_OF_CHOICES: bool = true;

    fn start(setup: &BenchSetup) -> Self {
        match *setup {
            BenchSetup::Checking(stack) => Self {
                design: StackDesign { stack, promise: Promise::default() },
                ..Self::checking(StackDesign::default())
            },
            BenchSetup::Designing(design) => Self::designing(design),
        }
    }

    fn recap(&self) -> (BenchSetup, Vec<BenchMove>) {
        let Some(in_play) = self.in_play else {
            let locks = (1..=CARDS).filter(|at| self.locked[at - 1]).map(BenchMove::Lock);
            return (BenchSetup::Designing(self.design), locks.collect());
        };
        let mut moves = Vec::new();
        if in_play != StackDesign::default() {
            moves.extend([BenchMove::Use(in_play), BenchMove::Stack(self.design.stack)]);
        }
        let (first, last) = self.splits();
        moves.extend([BenchMove::Splits(first, last), BenchMove::Handling(self.handling)]);
        (BenchSetup::Checking(self.design.stack), moves)
    }

    fn apply(&self, step: &BenchMove) -> Result<Self, Refusal> {
        self.check_use(step)?;
        let mut next = *self;
        let old = self.design.stack.cards();
        let mut cards = *old;
        match *step {
            BenchMove::Swap(a, b) => cards.swap(index(a)?, index(b)?),
            BenchMove::Reinsert { from, to } => {
                let slid = self.design.stack.with_card_moved(index(from)?, index(to)?);
                Refusal::unless(
                    !self.locked[from - 1] || from == to,
                    format!("The card at position {from} is locked."),
                )?;
                let held: [Option<Card>; CARDS] = std::array::from_fn(|at| self.locked[at].then_some(old[at]));
                cards.copy_from_slice(&locks::round(slid.cards(), &held, |&card| held.contains(&Some(card)))?);
            }
            BenchMove::Replace { card, at } => {
                Refusal::unless(!cards.contains(&card), format!("The {} is in the stack already.", card.name()))?;
                cards[index(at)?] = card;
            }
            BenchMove::Stack(stack) => {
                cards = *stack.cards();
                next.locked = std::array::from_fn(|at| self.locked[at] && cards[at] == old[at]);
            }
            BenchMove::Splits(first, last) => next.design.promise.splits = (first.min(last), first.max(last)),
            BenchMove::Lock(at) => next.locked[index(at)?] ^= true,
            BenchMove::Promise(promise) => next.design.promise = promise,
            BenchMove::Lay(design) => return Ok(Self::designing(design)),
            BenchMove::Handling(handling) => next.handling = handling,
            BenchMove::Use(design) => return Ok(Self::checking(design)),
        }
        if let Some(at) = (0..CARDS).find(|&at| next.locked[at] && cards[at] != old[at]) {
            return Err(Refusal::new(format!("That would move the locked card at position {}.", at + 1)));
        }
        next.design.stack = Stack::of(cards);
        Ok(next)
    }

    fn begins_anew(step: &BenchMove) -> bool {
        matches!(step, BenchMove::Lay(_))
    }

    fn cards(&self) -> Vec<Face> {
        self.design.stack.cards().map(Face::Playing).into()
    }

    fn beat(&self, step: &BenchMove) -> Beat {
        if matches!(step, BenchMove::Lock(_)) { Beat::Deal } else { Beat::Move }
    }
}

/// Serde's own reader of untagged enums would lose the names of a promise's claims, and the place of any mistake.
impl<'de> Deserialize<'de> for BenchSetup {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(StackOrDesign)
    }
}

struct StackOrDesign;

impl<'de> Visitor<'de> for StackOrDesign {
    type Value = BenchSetup;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a stack or a design")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<BenchSetup, E> {
        text.parse().map(BenchSetup::Checking).map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<BenchSetup, A::Error> {
        StackDesign::deserialize(MapAccessDeserializer::new(fields)).map(BenchSetup::Designing)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::timeline::{Timeline, save};

    fn replayed(run: &str) -> Result<Timeline<StackDraft>, Refusal> {
        let text = format!("(version: 2, topic: \"\", work: {run})");
        Timeline::replay(save::read(&text, std::marker::PhantomData)?)
    }

    #[test]
    fn a_rearranged_stack_is_still_held_to_the_design_in_play() {
        let rearranged = Stack::default().with_card_moved(0, 12);
        let stack = save::one_line(&rearranged);
        let prepared = *replayed(&format!("(setup: {stack}, folded: [Splits(9, 3)], moves: [])")).unwrap().state();
        assert_eq!((prepared.design.stack, prepared.in_play), (rearranged, Some(StackDesign::default())));
        assert_eq!((prepared.splits().0.get(), prepared.question().promise), (3, None));

        let design = format!("(stack: {stack}, promise: (splits: (11, 12), claims: [NeverBeaten(1)]))");
        let run = format!("(setup: {stack}, moves: [[Use({design})], [Reinsert(from: 13, to: 1)], [Splits(1, 2)]])");
        let timeline = replayed(&run).unwrap();
        let draft = timeline.state();
        assert_eq!(draft.question().promise.unwrap().in_words(), "Hand 1 is never beaten.");
        assert_eq!((draft.design.stack, draft.in_play.unwrap().stack), (Stack::default(), rearranged));
        assert_eq!(Timeline::replay(timeline.record_without_history()).unwrap().state(), draft);
    }

    #[test]
    fn a_move_that_a_page_could_not_take_back_is_refused() {
        let refusal = |setup: String, step: &str| {
            replayed(&format!("(setup: {setup}, moves: [[{step}]])")).err().unwrap().to_string()
        };
        assert!(refusal(save::one_line(&Stack::default()), "Lock(1)").contains("for designing"));
        assert!(refusal(save::one_line(&StackDesign::default()), "Handling((cut: true))").contains("for checking"));
        assert!(refusal("\"AS 2S\"".to_owned(), "Swap(1, 2)").contains("needs exactly 25"));
    }
}
