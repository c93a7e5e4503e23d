//! What a designer promises about the five hands.

use serde::{Deserialize, Serialize};

use super::stack::{HAND, Seat, Split, Stack};
use crate::Refusal;
use crate::cards::{Category, Strength};

/// Claims about any of the hands, over a range of splits. The default is the prepared stack's.
///
/// It is made by deserialising, as in a save: `(splits: (10, 15), claims: [AtLeast(1, Flush), Beats(1, 5)])`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredPromise", try_from = "StoredPromise")]
pub struct Promise {
    pub(crate) splits: (Split, Split),
    pub(crate) kinds: [Option<HandKind>; HAND],
    pub(crate) rivals: [Option<Rival>; HAND],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandKind {
    Exactly(Category),
    AtLeast(Category),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Hand(Seat),
    Table,
    /// No hand is better, though one may tie.
    TableOrTies,
}

/// A stack, with what is promised of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StackDesign {
    pub stack: Stack,
    pub promise: Promise,
}

impl StackDesign {
    /// The prepared stack has none, since its prediction is worded and checked in its own way.
    pub fn own_promise(&self) -> Option<Promise> {
        (*self != Self::default()).then_some(self.promise)
    }

    pub fn check_promises(&self) -> Result<(), Refusal> {
        let reason = "There is no prediction yet. Choose a prediction for at least one hand.";
        Refusal::unless(!self.promise.sentences().is_empty(), reason)
    }
}

impl HandKind {
    pub fn all() -> impl Iterator<Item = Self> {
        let at_least =
            |category| (Category::Pair..Category::StraightFlush).contains(&category).then_some(Self::AtLeast(category));
        Category::ALL
            .into_iter()
            .rev()
            .flat_map(move |category| [Self::Exactly(category)].into_iter().chain(at_least(category)))
    }

    pub fn holds(self, hand: Strength) -> bool {
        match self {
            Self::Exactly(category) => hand.category() == category,
            Self::AtLeast(category) => hand.category() >= category,
        }
    }

    pub fn in_words(self) -> String {
        match self {
            Self::Exactly(category) => category.in_words(),
            Self::AtLeast(category) => format!("{} or better", category.in_words()),
        }
    }
}

impl Rival {
    pub fn all_for(seat: Seat) -> impl Iterator<Item = Self> {
        [Self::Table, Self::TableOrTies]
            .into_iter()
            .chain(Seat::all().filter(move |&other| other != seat).map(Self::Hand))
    }

    /// Of the hand at this index.
    pub fn holds(self, own: usize, hands: &[Strength; HAND]) -> bool {
        match self {
            Self::Hand(other) => hands[own] > hands[other.index()],
            Self::Table => (0..HAND).all(|other| other == own || hands[own] > hands[other]),
            Self::TableOrTies => hands.iter().all(|&other| hands[own] >= other),
        }
    }

    pub fn in_words(self) -> String {
        match self {
            Self::Hand(other) => format!("beats hand {other}"),
            Self::Table => "beats every other hand".to_owned(),
            Self::TableOrTies => "is never beaten".to_owned(),
        }
    }
}

impl Promise {
    /// The splits that it covers.
    pub fn splits(&self) -> impl Iterator<Item = Split> + use<> {
        Split::within(self.splits.0..=self.splits.1)
    }

    fn holds_for(&self, own: usize, hands: &[Strength; HAND]) -> bool {
        self.kinds[own].is_none_or(|kind| kind.holds(hands[own]))
            && self.rivals[own].is_none_or(|rival| rival.holds(own, hands))
    }

    pub(crate) fn holds(&self, hands: &[Strength; HAND]) -> bool {
        (0..HAND).all(|own| self.holds_for(own, hands))
    }

    /// A sentence for each hand that something is promised of.
    pub(crate) fn sentences(&self) -> Vec<(Seat, String)> {
        let sentence = |seat: Seat| {
            let kind = self.kinds[seat.index()].map(|kind| format!("is {}", kind.in_words()));
            let parts: Vec<String> = kind.into_iter().chain(self.rivals[seat.index()].map(Rival::in_words)).collect();
            (!parts.is_empty()).then(|| (seat, format!("Hand {seat} {}.", parts.join(", and "))))
        };
        Seat::all().filter_map(sentence).collect()
    }

    pub(crate) fn in_words(&self) -> String {
        self.sentences().into_iter().map(|(_, sentence)| sentence).collect::<Vec<_>>().join(" ")
    }

    /// Each sentence, with whether it came true.
    pub(crate) fn claims(&self, hands: &[Strength; HAND]) -> Vec<(String, bool)> {
        self.sentences().into_iter().map(|(seat, sentence)| (sentence, self.holds_for(seat.index(), hands))).collect()
    }

    /// Whether a hand must be turned over to settle the promise.
    pub(crate) fn concerns(&self, seat: Seat) -> bool {
        let is_rival = |rival: &Rival| !matches!(rival, Rival::Hand(other) if *other != seat);
        self.kinds[seat.index()].is_some()
            || self.rivals[seat.index()].is_some()
            || self.rivals.iter().flatten().any(is_rival)
    }
}

impl Default for Promise {
    fn default() -> Self {
        Self {
            splits: Split::OFFERED.into_inner(),
            kinds: [
                Some(HandKind::AtLeast(Category::Flush)),
                None,
                None,
                None,
                Some(HandKind::Exactly(Category::Straight)),
            ],
            rivals: [Some(Rival::Hand(Seat::LAST)), None, None, None, None],
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredPromise {
    splits: (Split, Split),
    claims: Vec<HandClaim>,
}

#[derive(Serialize, Deserialize)]
enum HandClaim {
    Exactly(Seat, Category),
    AtLeast(Seat, Category),
    Beats(Seat, Seat),
    BeatsTable(Seat),
    NeverBeaten(Seat),
}

impl From<Promise> for StoredPromise {
    fn from(Promise { splits, kinds, rivals }: Promise) -> Self {
        let claims = Seat::all().flat_map(|seat| {
            let kind = kinds[seat.index()].map(|kind| match kind {
                HandKind::Exactly(category) => HandClaim::Exactly(seat, category),
                HandKind::AtLeast(category) => HandClaim::AtLeast(seat, category),
            });
            kind.into_iter().chain(rivals[seat.index()].map(|rival| match rival {
                Rival::Hand(other) => HandClaim::Beats(seat, other),
                Rival::Table => HandClaim::BeatsTable(seat),
                Rival::TableOrTies => HandClaim::NeverBeaten(seat),
            }))
        });
        Self { splits, claims: claims.collect() }
    }
}

impl TryFrom<StoredPromise> for Promise {
    type Error = Refusal;

    fn try_from(StoredPromise { splits, claims }: StoredPromise) -> Result<Self, Refusal> {
        Refusal::unless(splits.0 <= splits.1, "The first split must not be larger than the last split.")?;
        let (mut kinds, mut rivals) = ([None; HAND], [None; HAND]);
        for claim in claims {
            let is_first = match claim {
                HandClaim::Beats(seat, other) if seat == other => {
                    return Err(Refusal::new(format!("Hand {seat} cannot beat itself.")));
                }
                HandClaim::Exactly(seat, category) => {
                    kinds[seat.index()].replace(HandKind::Exactly(category)).is_none()
                }
                HandClaim::AtLeast(seat, category) => {
                    kinds[seat.index()].replace(HandKind::AtLeast(category)).is_none()
                }
                HandClaim::Beats(seat, other) => rivals[seat.index()].replace(Rival::Hand(other)).is_none(),
                HandClaim::BeatsTable(seat) => rivals[seat.index()].replace(Rival::Table).is_none(),
                HandClaim::NeverBeaten(seat) => rivals[seat.index()].replace(Rival::TableOrTies).is_none(),
            };
            Refusal::unless(is_first, "A hand may have one claim about its kind, and one about what it beats.")?;
        }
        Ok(Self { splits, kinds, rivals })
    }
}
