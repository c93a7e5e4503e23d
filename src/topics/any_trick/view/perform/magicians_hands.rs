//! The gestures and buttons with which the user does a magician's step. They are the same whichever step is due.

use crate::cards::table::Spot;
use crate::page::prelude::*;
use crate::topics::any_trick::model::sight::SeenTable;
use crate::topics::any_trick::telling;
use crate::trick::{Insertion, Instruction, Number, PACKET, PileEnd, PileIndex, Trick, TrickStep};

/// A step that takes several presses.
enum StepBegun {
    Deal { count: String, to: Vec<PileIndex>, turning: bool },
    Gather(Vec<PileIndex>),
}

#[derive(Default)]
pub struct MagiciansHands {
    /// The lowest of the cards that have been taken.
    taken: Option<Spot<PileIndex>>,
    /// How many are meant, of a pile whose cards are not laid out.
    typed: String,
    begun: Option<StepBegun>,
}

/// Whether a step has a gesture or a button of its own.
fn has_tool(act: &Instruction) -> bool {
    matches!(
        act,
        Instruction::Cut(..)
            | Instruction::Turn(..)
            | Instruction::Move { from: PileEnd::Top, .. }
            | Instruction::Deal { from: PileEnd::Top, .. }
            | Instruction::Gather { .. }
            | Instruction::Faro { from: None, .. }
    )
}

pub fn in_words(trick: &Trick, act: &Instruction) -> String {
    telling::step(trick, &TrickStep { act: act.clone(), line: 0, is_conditional: false })
}

/// The trick's other steps that move cards, in an order that says nothing of the trick.
pub fn other_steps(trick: &Trick) -> Vec<(String, Instruction)> {
    use Instruction::*;
    let moves_cards = |act: &Instruction| {
        matches!(act, Move { .. } | Deal { .. } | Faro { .. } | TurnCard(_) | Swap(_) | TakeCard(..) | Take { .. })
            || matches!(act, Sort(..) | Arrange(..) | Undo(_))
    };
    let mut steps: Vec<&TrickStep> =
        trick.steps.iter().filter(|it| moves_cards(&it.act) && !has_tool(&it.act)).collect();
    steps.sort_by_key(|step| step.line);
    steps.dedup_by(|a, b| a.act == b.act);
    let mut steps: Vec<_> = steps.into_iter().map(|step| (in_words(trick, &step.act), step.act.clone())).collect();
    steps.sort_by(|a, b| a.0.cmp(&b.0));
    steps.dedup();
    steps
}

impl MagiciansHands {
    pub fn offer(&self, scene: &mut Scene<PileIndex>, seen: &SeenTable) {
        for pile in &mut scene.piles {
            let is_counted = seen[pile.id].is_some();
            pile.grip = if is_counted { Grip::Block } else { Grip::Whole };
            pile.landing = Some(if is_counted { Landing::Anywhere } else { Landing::Top });
            // One more place, so that cards can be dropped under the pile.
            if let Layout::Places(places) = &mut pile.layout
                && let Some(&last) = places.last().filter(|_| places.len() == pile.cards.len())
            {
                places.push(Place { at: last.at + vec2(0.5 * last.width, 0.0), height: last.height + 1, ..last });
            }
            let taken = self.taken.filter(|spot| spot.pile == pile.id);
            let count = taken.map_or(0, |spot| if is_counted { spot.index + 1 } else { usize::MAX });
            pile.cards.iter_mut().take(count).for_each(|card| card.ring = Some(Tone::Gold));
        }
    }

    /// Returns the step that a gesture is, unless it only takes some cards.
    pub fn take(&mut self, gesture: Gesture<PileIndex>, seen: &SeenTable, due: &Instruction) -> Option<Instruction> {
        let (from, to) = match gesture {
            Gesture::Tap(spot) => {
                self.taken = Some(spot).filter(|_| self.taken != Some(spot));
                return None;
            }
            Gesture::Carry { from, to } => (from, to),
        };
        let count = if seen[from.pile].is_some() { Number::Fixed(from.index as u16 + 1) } else { Number::All };
        let depth =
            if from.pile == to.pile { to.index.checked_sub(from.index).filter(|&it| it > 0)? } else { to.index };
        let moving = |arrival| Instruction::Move { count, of: from.pile, from: PileEnd::Top, to: to.pile, arrival };
        let is_to_the_end = seen[to.pile].as_ref().is_some_and(|cards| to.index + 1 >= cards.len());
        Some(match *due {
            _ if from.pile == to.pile && is_to_the_end => Instruction::Cut(count, from.pile),
            _ if from.pile == to.pile => moving(Insertion::At(Number::Fixed(depth as u16 + 1))),
            // A drag cannot say that the card is turned, and nobody aims at one end of a pile to deal or to gather.
            Instruction::Deal { turning, .. } if count == Number::Fixed(1) => {
                Instruction::Deal { count, of: from.pile, from: PileEnd::Top, to: vec![to.pile], turning }
            }
            Instruction::Move { arrival: Insertion::At(_) | Insertion::End(PileEnd::Bottom), .. } => {
                moving(Insertion::At(Number::Fixed(depth as u16 + 1)))
            }
            _ => moving(Insertion::End(PileEnd::Top)),
        })
    }

    /// What has been taken, or else the whole of the first pile that may have cards.
    fn block(&self, seen: &SeenTable) -> (Number, PileIndex) {
        let first =
            || seen.iter().position(|pile| pile.as_ref().is_none_or(|cards| !cards.is_empty())).unwrap_or(PACKET);
        let pile = self.taken.map_or_else(first, |spot| spot.pile);
        let count = match seen[pile] {
            Some(_) => self.taken.map(|spot| spot.index as u16 + 1),
            None => self.typed.trim().parse().ok(),
        };
        (count.map_or(Number::All, Number::Fixed), pile)
    }

    /// What the user is in the middle of.
    pub fn direction(&self, trick: &Trick, seen: &SeenTable) -> Option<String> {
        let (count, of) = self.block(seen);
        let pile = telling::pile(trick, of);
        Some(match (&self.begun, count) {
            (Some(StepBegun::Deal { .. }), _) => say!(choose_piles_to_deal, pile),
            (Some(StepBegun::Gather(_)), _) => say!(choose_piles_to_gather).to_owned(),
            _ if self.taken.is_none() => return None,
            (_, Number::Fixed(count)) => say!(have_taken, cards = counted(count.into(), "card"), pile),
            _ => say!(have_taken_a_pile, pile),
        })
    }

    pub fn buttons(
        &mut self,
        ui: &mut Ui,
        trick: &Trick,
        seen: &SeenTable,
        others: &[(String, Instruction)],
    ) -> Option<Result<Instruction, Refusal>> {
        if self.begun.is_some() {
            return self.finish(ui, trick, seen);
        }
        let (count, of) = self.block(seen);
        if seen[of].is_none() {
            widgets::small_field(ui, "Cards", &mut self.typed, 44.0);
        }
        let mut tool = |label, key| Button::new(label).key(key).pressed(ui);
        let mut step = [
            tool("Cut", Key::C).then_some(Instruction::Cut(count, of)),
            tool("Turn over", Key::T).then_some(Instruction::Turn(count, of)),
        ]
        .into_iter()
        .flatten()
        .next();
        if tool("Deal…", Key::D) {
            let count = if let Number::Fixed(count) = count { count.to_string() } else { "all".to_owned() };
            self.begun = Some(StepBegun::Deal { count, to: Vec::new(), turning: false });
        }
        if tool("Gather…", Key::G) {
            self.begun = Some(StepBegun::Gather(Vec::new()));
        }
        for (label, key, is_out) in [("Faro in", Key::I, false), ("Faro out", Key::O, true)] {
            step = tool(label, key).then_some(Instruction::Faro { is_out, of, from: None }).or(step);
        }
        let list = Button::new("Another step ▾").show(ui);
        widgets::long_list(&list, 420.0, |ui| {
            // With no cards laid out, a drag cannot say how many are moved, or to which end.
            let onto = |to, end| Instruction::Move { count, of, from: PileEnd::Top, to, arrival: Insertion::End(end) };
            let piles = (0..trick.piles.len()).filter(|&to| to != of && trick.can_name(to));
            let moves = piles.flat_map(|to| [onto(to, PileEnd::Top), onto(to, PileEnd::Bottom)]);
            for (words, act) in others.iter().cloned().chain(moves.map(|act| (in_words(trick, &act), act))) {
                step = Button::new(&words).chosen(ui).then_some(act).or(step.take());
            }
        });
        let is_unread = seen[of].is_none() && count == Number::All && !self.typed.trim().is_empty();
        step.map(|step| Refusal::unless(!is_unread, say!(how_many_cards)).map(|()| step))
    }

    fn finish(&mut self, ui: &mut Ui, trick: &Trick, seen: &SeenTable) -> Option<Result<Instruction, Refusal>> {
        let (_, of) = self.block(seen);
        let nameable = (0..trick.piles.len()).filter(|&pile| trick.can_name(pile));
        let step = match self.begun.as_mut()? {
            StepBegun::Deal { count, to, turning } => {
                widgets::small_field(ui, "Cards", count, 44.0);
                in_order(ui, trick, nameable.filter(|&pile| pile != of), to);
                *turning ^= Button::new("Turn each card over").selected(*turning).pressed(ui);
                let count =
                    if count.trim() == "all" { Ok(Number::All) } else { count.trim().parse().map(Number::Fixed) };
                let deal =
                    |count| Instruction::Deal { count, of, from: PileEnd::Top, to: to.clone(), turning: *turning };
                let is_pressed = Button::new("Deal").key(Key::D).enabled(!to.is_empty()).pressed(ui);
                is_pressed.then(|| count.map(deal).map_err(|_| Refusal::new(say!(how_many_cards))))
            }
            StepBegun::Gather(piles) => {
                in_order(
                    ui,
                    trick,
                    nameable.filter(|&pile| seen[pile].as_ref().is_none_or(|it| !it.is_empty())),
                    piles,
                );
                let is_pressed = Button::new("Gather").key(Key::G).enabled(!piles.is_empty()).pressed(ui);
                let to = piles.last().copied().filter(|_| is_pressed);
                to.map(|to| Ok(Instruction::Gather { piles: piles.clone(), to, with: None }))
            }
        };
        self.begun.take_if(|_| Button::new("Cancel").flat().pressed(ui));
        step
    }
}

/// Each pile that is chosen shows its place in the order.
fn in_order(ui: &mut Ui, trick: &Trick, piles: impl Iterator<Item = PileIndex>, chosen: &mut Vec<PileIndex>) {
    for pile in piles {
        let place = chosen.iter().position(|&other| other == pile);
        let label =
            format!("Pile {}{}", trick.piles[pile], place.map(|at| format!(" ({})", at + 1)).unwrap_or_default());
        match (Button::new(&label).selected(place.is_some()).pressed(ui), place) {
            (true, Some(at)) => drop(chosen.remove(at)),
            (true, None) => chosen.push(pile),
            (false, _) => {}
        }
    }
}
