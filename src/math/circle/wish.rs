//! The circle that a designer asks for, and what can be said of a result.

use serde::{Deserialize, Serialize};

use super::{Circle, CircleResult, Reading, Rule, Value};
use crate::Refusal;
use crate::cards::{Card, Rank};
use crate::text::{counted, listed};

/// What the circle is made of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pack {
    /// Numbers from 1, each as often as wanted. For colours and suits, the numbers that stand for them.
    Numbers,
    /// Each at most once. With as many places as these, every one is used.
    These(Vec<Value>),
}

impl Pack {
    pub fn deck(aces: bool) -> Self {
        Self::of_ranks(|rank| aces || rank != Rank::Ace)
    }

    /// The aces, and everything from this rank up: from the nine for euchre, and from the seven for piquet.
    pub fn stripped(lowest: Rank) -> Self {
        Self::of_ranks(|rank| rank.ace_high() >= lowest.ace_high())
    }

    fn of_ranks(keeps: impl Fn(Rank) -> bool) -> Self {
        Self::These(Card::deck().filter(|card| keeps(card.rank)).map(Value::Card).collect())
    }

    pub fn values(&self) -> Option<&[Value]> {
        if let Self::These(values) = self { Some(values) } else { None }
    }

    pub fn has_cards(&self) -> bool {
        self.values().and_then(<[Value]>::first).is_some_and(|value| value.card().is_some())
    }

    /// `4 different ranks`, or `4 different numbers`.
    pub(super) fn different(&self, count: usize) -> String {
        counted(count, if self.has_cards() { "different rank" } else { "different number" })
    }

    pub(super) fn name(&self) -> &'static str {
        match self {
            _ if *self == Self::deck(true) => "one deck",
            _ if *self == Self::deck(false) => "a deck without aces",
            _ => "the set that you chose",
        }
    }
}

/// Something to have as little of as possible. Each counts for more than all that come after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    ColourRun,
    SuitRun,
    /// Different numbers, or different ranks.
    Values,
    /// Places that differ from the circle being mended.
    Changes,
}

impl Goal {
    pub const ALL: [Self; 4] = [Self::ColourRun, Self::SuitRun, Self::Values, Self::Changes];

    /// There is no wish to do better than this. A shuffled deck has short runs too.
    pub fn enough(self) -> usize {
        [3, 2, 1, 0][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wish {
    pub rule: Rule,
    pub places: usize,
    pub pack: Pack,
    /// The same wish with the same seed goes through the same circles.
    pub seed: u64,
    /// The circle to change as little as possible. It has as many places.
    pub mending: Option<Circle>,
    /// Places, from 0, each with the value that it must have.
    pub locked: Vec<(usize, Value)>,
    pub fewest_values: bool,
    /// No equal neighbours, and runs of a colour or a suit as short as they can be.
    pub shuffled: bool,
}

impl Wish {
    /// Any circle that works.
    pub fn new(rule: Rule, places: usize, pack: Pack, seed: u64) -> Self {
        Self { rule, places, pack, seed, mending: None, locked: Vec::new(), fewest_values: false, shuffled: false }
    }

    pub fn to_mend(circle: &Circle, rule: Rule, pack: Pack) -> Self {
        Self { mending: Some(circle.clone()), ..Self::new(rule, circle.count(), pack, 1) }
    }

    /// Refuses a wish that makes no sense, or that is past a limit. One that counting rules out is left to be answered.
    pub fn check(&self) -> Result<(), Refusal> {
        self.rule.check_places(self.places)?;
        self.rule.check_marks(self.pack.values().unwrap_or_default())?;
        let is_bare = self.pack == Pack::Numbers && self.rule.reading == Reading::OrderAndColours;
        Refusal::unless(!is_bare, "Order and colour together need playing cards.")?;
        let is_mixed = self.given().any(|value| value.card().is_some() != self.pack.has_cards());
        Refusal::unless(!is_mixed, "A circle cannot have both playing cards and plain numbers.")?;
        for &(place, value) in &self.locked {
            let reason = format!("Position {} is locked, and this circle has only {} cards.", place + 1, self.places);
            Refusal::unless(place < self.places, reason)?;
            self.rule.check_marks(&[value])?;
        }
        if self.check_counts().is_ok() { Circle::check_count(self.places) } else { Ok(()) }
    }

    /// Why there are too many places for the patterns or for the pack.
    pub fn check_counts(&self) -> Result<(), Refusal> {
        self.rule.check_room(self.places)?;
        let (places, held) = (self.places, self.pack.values().map_or(usize::MAX, <[Value]>::len));
        let reason = format!("The circle needs {places} cards, and {} has only {held}.", self.pack.name());
        Refusal::unless(places <= held, reason)
    }

    pub fn goals(&self) -> impl Iterator<Item = Goal> + use<> {
        let marks = if self.pack.has_cards() { 4 } else { self.rule.reading.marks() };
        let wanted =
            [self.shuffled && marks >= 2, self.shuffled && marks == 4, self.fewest_values, self.mending.is_some()];
        Goal::ALL.into_iter().filter(move |&goal| wanted[goal as usize])
    }

    /// Where nothing is to be made least, any circle is as good as another.
    pub fn standing(&self, result: &CircleResult) -> &'static str {
        if result.found().is_some() && self.goals().next().is_none() { "Found" } else { result.standing() }
    }

    /// What the result achieves, and why it stands as it does.
    pub fn account(&self, result: &CircleResult) -> String {
        let Some(circle) = result.found() else { return result.reason() };
        let feat = |goal: Goal| match (goal, self.score(goal, circle)) {
            (Goal::ColourRun, run) => Some(format!("at most {run} cards of one colour together")),
            (Goal::SuitRun, run) => Some(format!("at most {run} cards of one suit together")),
            (Goal::Values, count) => Some(self.pack.different(count)),
            (Goal::Changes, _) => None,
        };
        let apart = self.parts_equals().then(|| "no equal neighbours".to_owned());
        let feats = listed(apart.into_iter().chain(self.goals().filter_map(feat)));
        let feats = if feats.is_empty() { feats } else { format!(" The circle has {feats}.") };
        let changes = self
            .mending
            .as_ref()
            .map(|old| format!(" The repair changes {}.", counted(circle.changes_from(old).len(), "position")));
        format!("Every window has a different pattern.{feats}{} {}", changes.unwrap_or_default(), result.reason())
            .trim_end()
            .to_owned()
    }

    /// Equal numbers that stand for colours or suits are a run, and not equal neighbours.
    pub(super) fn parts_equals(&self) -> bool {
        self.shuffled && (self.pack.has_cards() || self.rule.reading.compares())
    }

    pub(super) fn lock(&self, place: usize) -> Option<Value> {
        self.locked.iter().find(|(locked, _)| *locked == place).map(|&(_, value)| value)
    }

    /// The values that it starts from: those of the circle being mended, and the locked ones.
    pub(super) fn given(&self) -> impl Iterator<Item = Value> + Clone {
        let locked = self.locked.iter().map(|&(_, value)| value);
        self.mending.iter().flat_map(Circle::values).copied().chain(locked)
    }

    /// Nothing is there yet, so any place or rank is as good as another.
    pub(super) fn is_afresh(&self) -> bool {
        self.given().next().is_none()
    }

    /// The colour or the suit, whichever a run is of.
    pub(super) fn run_mark(&self, goal: Goal, value: Value) -> u8 {
        let suit = Reading::Suits.mark(value).unwrap_or(0);
        let is_colour = self.rule.reading == Reading::Colours && value.card().is_none();
        if goal == Goal::SuitRun || is_colour {
            suit
        } else {
            crate::cards::Suit::ALL[usize::from(suit)].is_red().into()
        }
    }

    /// How much a circle has of something that it should have little of.
    pub fn score(&self, goal: Goal, circle: &Circle) -> usize {
        let (values, count) = (circle.values(), circle.count());
        match goal {
            Goal::Values => circle.different_values(),
            Goal::Changes => self.mending.as_ref().map_or(0, |old| circle.changes_from(old).len()),
            _ => {
                let mark = |place: usize| self.run_mark(goal, values[place % count]);
                let run = |start: usize| (start..start + count).take_while(|&it| mark(it) == mark(start)).count();
                (0..count).map(run).max().unwrap_or(0)
            }
        }
    }
}
