//! A way in which the cards can lie, once each has been put in a group. No line says this, but a reason may.

use std::sync::Arc;

use super::tableau::Lying;
use super::{PileIndex, Tableau};

#[derive(Debug, PartialEq)]
pub struct CardGroups {
    /// For each card as laid, its group from 0, if it has one.
    pub of_cards: Vec<Option<u8>>,
    pub count: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CardPattern {
    pub groups: Arc<CardGroups>,
    pub layout: PatternLayout,
}

/// After the last group comes the first again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PatternLayout {
    /// One pile has every card that is in a group, and the groups count up from its top, or down.
    Repeats { pile: PileIndex, counts_down: bool },
    /// In each pile the groups count up, or down.
    Runs,
    /// Several piles have several cards each, and in each the groups count up or down by the number of piles.
    Dealt,
    /// Several piles have several cards each, all of one group.
    OneGroupEach,
    /// The cards of each group lie together in the pile.
    Sorted(PileIndex),
    /// From the bottom of the first pile to its top, and on from the top of the second, the groups count up.
    Meeting([PileIndex; 2]),
    /// Two cards that are equally far from the ends of the pile are of one group.
    Mirror(PileIndex),
    /// The piles are equal in size. Two cards whose positions add up to some number, or to that number and the size,
    /// are of one group. The number may be given.
    Opposite([PileIndex; 2], Option<usize>),
    /// The piles are equal in size, and two cards at the same position are of one group.
    Parallel([PileIndex; 2]),
    /// One of two groups is face up, and the other is face down. They change roles in each pile whose bit is set, and
    /// if it `alternates`, at each even position.
    Facing { alternates: bool, opposite_piles: u32 },
}

impl CardGroups {
    pub fn of(&self, card: Lying) -> Option<u8> {
        self.of_cards[card.card()]
    }

    /// How many cards are in a group.
    fn size(&self) -> usize {
        self.of_cards.iter().flatten().count()
    }

    /// Whether each of those is a group of its own.
    pub fn is_one_circle(&self) -> bool {
        self.size() == usize::from(self.count)
    }

    fn count_up<'a>(&self, step: usize, cards: impl Iterator<Item = &'a Lying>) -> bool {
        let (mut expected, count) = (None, usize::from(self.count));
        cards.map(|&card| self.of(card).map(usize::from)).all(|group| {
            group.is_some_and(|group| expected.replace((group + step) % count).is_none_or(|it| it == group))
        })
    }

    fn count_either_way(&self, step: usize, cards: &[Lying]) -> bool {
        self.count_up(step, cards.iter()) || self.count_up(step, cards.iter().rev())
    }

    fn are_paired(&self, a: Lying, b: Lying) -> bool {
        self.of(a).is_some() && self.of(a) == self.of(b)
    }
}

impl CardPattern {
    pub fn is_on(&self, tableau: &Tableau, piles: usize) -> bool {
        let groups = &*self.groups;
        let has_groups = |cards: &&[Lying]| cards.iter().any(|&card| groups.of(card).is_some());
        let mut with_groups = (0..piles).map(|pile| tableau.pile(pile)).filter(has_groups);
        match self.layout {
            PatternLayout::Repeats { pile, counts_down } => {
                let cards = tableau.pile(pile).iter();
                cards.len() == groups.size()
                    && if counts_down { groups.count_up(1, cards.rev()) } else { groups.count_up(1, cards) }
            }
            PatternLayout::Runs => with_groups.all(|cards| groups.count_either_way(1, cards)),
            PatternLayout::Dealt | PatternLayout::OneGroupEach => {
                let hands = with_groups.clone().count();
                let step = if self.layout == PatternLayout::Dealt { hands } else { 0 };
                hands > 1 && with_groups.all(|cards| cards.len() > 1 && groups.count_either_way(step, cards))
            }
            PatternLayout::Sorted(pile) => {
                let cards = tableau.pile(pile);
                cards.len() == groups.size()
                    && cards.chunk_by(|&a, &b| groups.are_paired(a, b)).count() == usize::from(groups.count)
            }
            PatternLayout::Meeting([first, second]) => {
                tableau.size(first) + tableau.size(second) == groups.size()
                    && groups.count_up(1, tableau.pile(first).iter().rev().chain(tableau.pile(second)))
            }
            PatternLayout::Mirror(pile) => {
                let cards = tableau.pile(pile);
                cards.len() > 2 && cards.iter().zip(cards.iter().rev()).all(|(&a, &b)| groups.are_paired(a, b))
            }
            PatternLayout::Opposite(piles, sum) => {
                let [first, second] = piles.map(|pile| tableau.pile(pile));
                let size = first.len();
                let fits = |sum: usize| {
                    let partner = |position: usize| second[(sum + 2 * size - position - 1) % size];
                    (1..).zip(first).all(|(position, &card)| groups.are_paired(card, partner(position)))
                };
                size > 0
                    && size == second.len()
                    && sum.map_or_else(|| (0..size).any(fits), |sum| sum <= size + 1 && fits(sum))
            }
            PatternLayout::Parallel(piles) => {
                let [first, second] = piles.map(|pile| tableau.pile(pile));
                first.len() == second.len() && first.iter().zip(second).all(|(&a, &b)| groups.are_paired(a, b))
            }
            PatternLayout::Facing { alternates, opposite_piles } => {
                let mut face_up_groups = (0..piles).flat_map(|pile| {
                    tableau.pile(pile).iter().enumerate().filter_map(move |(index, &card)| {
                        let changes_roles = (opposite_piles >> pile & 1 == 1) ^ (alternates && index % 2 == 1);
                        Some((groups.of(card)? == 1) ^ card.is_up() ^ changes_roles)
                    })
                });
                face_up_groups.next().is_some_and(|first| face_up_groups.all(|it| it == first))
            }
        }
    }
}
