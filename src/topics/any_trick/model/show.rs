//! A performance of a trick, with the user as its spectator.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::math::trick::{Act, Fault, IN_HAND, Pick, Run, Step, Tableau, Trick};
use crate::timeline::{Beat, Rules};

/// A text that is known to be a trick.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Script {
    pub text: Arc<str>,
    pub trick: Arc<Trick>,
}

crate::text::stored_as_text!(Script);

impl std::str::FromStr for Script {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Ok(Self { text: text.into(), trick: Arc::new(text.parse()?) })
    }
}

impl std::fmt::Display for Script {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}

impl PartialEq for Script {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Default for Script {
    fn default() -> Self {
        "cards deck\n".parse().expect("it is a trick")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Show {
    pub script: Script,
    /// It rests only at a step that does something.
    pub run: Run,
    picks: Arc<[Pick]>,
    /// How many cards of the coming deal are down.
    dealt: usize,
    /// The latest patter, as steps.
    pub said: Vec<usize>,
    /// Nothing has been done since it was said.
    pub is_just_said: bool,
    /// The card that the spectator is looking at.
    pub peek: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    /// Goes on as far as this step, for as long as these choices last.
    To(usize, Vec<Pick>),
    /// One card of a deal.
    Card,
}

impl Show {
    pub fn step(&self) -> Option<&Step> {
        self.run.step(&self.script.trick)
    }

    pub fn tableau(&self) -> Tableau {
        let mut tableau = self.run.tableau;
        self.step().into_iter().for_each(|step| tableau.deal(&step.act, self.dealt));
        tableau
    }

    pub fn choice(&self) -> Option<RangeInclusive<Pick>> {
        self.run.tableau.choice(&self.script.trick, self.step()?).ok()?
    }

    /// A whole riffle is one.
    pub fn choices_made(&self) -> usize {
        self.script.trick.choices(&self.picks).len()
    }

    /// Why the next step cannot be done.
    pub fn obstacle(&self) -> Option<Fault> {
        self.run.clone().play(&self.script.trick, self.run.at + 1, |_, _| None).err()
    }

    fn go(&mut self, until: usize, picks: &[Pick]) -> Result<(), Refusal> {
        let (trick, mut left) = (self.script.trick.clone(), picks.iter().copied());
        while let Some(step) = self.run.step(&trick) {
            let (at, is_skipped) = (self.run.at, self.run.tableau.skips(step));
            let is_silent = is_skipped || matches!(step.act, Act::Say | Act::Count(..) | Act::Gap);
            if at >= until && !is_silent {
                break;
            }
            let mut is_refused = false;
            self.run
                .play(&trick, at + 1, |_, range| left.next().inspect(|pick| is_refused |= !range.contains(pick)))?;
            Refusal::unless(!is_refused, "That is not one of the choices.")?;
            if self.run.at == at {
                break;
            } else if step.act == Act::Say && !is_skipped {
                self.said.retain(|_| self.is_just_said);
                self.said.push(at);
            }
            match step.act {
                _ if is_silent => {}
                Act::Note(note, ..) if trick.is_spectators(note) => self.peek = self.run.tableau.noted(note),
                _ => self.peek = None,
            }
            self.is_just_said =
                if is_silent { self.is_just_said || step.act == Act::Say && !is_skipped } else { false };
        }
        Refusal::unless(left.next().is_none(), "There is nothing to choose here.")
    }

    /// The moves of the next step, card by card if it is a deal.
    fn next(&self, pick: Option<Pick>) -> Vec<Move> {
        let cards = match self.step().map(|step| &step.act) {
            Some(&Act::Deal { count, of, .. }) => self.run.tableau.number(&self.script.trick, count, of).unwrap_or(0),
            _ => 0,
        };
        [vec![Move::Card; cards.saturating_sub(1 + self.dealt)], vec![Move::To(self.run.at + 1, Vec::from_iter(pick))]]
            .concat()
    }

    /// Goes on with the choices that `pick` makes, until it makes none, or as far as the next patter or peek. A trick with no
    /// patter goes a line at a time. Returns the moves, and where they lead.
    pub fn onward(&self, mut pick: impl FnMut(&Self, RangeInclusive<Pick>) -> Option<Pick>) -> (Vec<Move>, Self) {
        const LONGEST: usize = 600;
        let has_patter = self.script.trick.steps.iter().any(|step| step.act == Act::Say);
        let (mut show, mut moves) = (self.clone(), Vec::new());
        while let Some(step) = show.step().filter(|_| show.obstacle().is_none()) {
            let is_last_of_line = !step.act.is_preamble();
            let Some(picked) = show.choice().map_or(Some(None), |range| pick(&show, range).map(Some)) else { break };
            let (next, at) = (show.next(picked), show.run.at);
            let Some(after) = show.trace(&next).ok().and_then(|mut states| states.pop()) else { break };
            show = after;
            moves.extend(next);
            let is_a_pause = show.is_just_said || show.peek.is_some() || !has_patter || moves.len() > LONGEST;
            if show.run.at > at && is_last_of_line && is_a_pause {
                break;
            }
        }
        (moves, show)
    }
}

impl Rules for Show {
    type Setup = Script;
    type Move = Move;

    fn start(script: &Script) -> Self {
        let run = Run::new(&script.trick);
        let mut show = Self {
            script: script.clone(),
            run,
            picks: Arc::default(),
            dealt: 0,
            said: Vec::new(),
            is_just_said: false,
            peek: None,
        };
        // A step that cannot be done is met when it is asked for.
        _ = show.go(0, &[]);
        show
    }

    fn apply(&self, step: &Move) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match step {
            Move::To(until, picks) => {
                next.go(*until, picks)?;
                next.dealt = 0;
                if !picks.is_empty() {
                    next.picks = [&self.picks, &picks[..]].concat().into();
                }
            }
            Move::Card => {
                Refusal::unless(self.next(None).len() > 1, "No card is waiting to be dealt.")?;
                (next.dealt, next.peek) = (next.dealt + 1, None);
            }
        }
        Ok(next)
    }

    fn recap(&self) -> (Script, Vec<Move>) {
        let until = self.run.at + usize::from(!self.run.tableau.pile(IN_HAND).is_empty());
        let to = (self.run.at, until) != (Self::start(&self.script).run.at, self.run.at);
        let moves = to.then(|| Move::To(until, self.picks.to_vec())).into_iter().chain(vec![Move::Card; self.dealt]);
        (self.script.clone(), moves.collect())
    }

    fn beat(&self, step: &Move) -> Beat {
        match step {
            _ if self.peek.is_some() => Beat::Hold,
            _ if self.is_just_said && self.dealt == 0 && self.run.tableau.pile(IN_HAND).is_empty() => Beat::Hold,
            Move::To(..) if self.run.tableau.pile(IN_HAND).is_empty() => Beat::Slow,
            _ => Beat::Deal,
        }
    }
}
