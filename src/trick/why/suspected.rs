//! A pattern that a trick may rely on, and the forms that it can have as the cards are handled.

use std::sync::Arc;

use super::fact::TableFact;
use super::reason::{CardColouring, TrickPrinciple};
use crate::trick::pattern::{CardGroups, CardPattern, PatternLayout};
use crate::trick::{Note, PileIndex, Tableau, Trick};

/// The ways in which the piles can face are tried one by one.
const MOST_PILES_FACING: usize = 6;

pub struct SuspectedPattern {
    pub principle: TrickPrinciple,
    pub subject: PatternSubject,
    /// The stop at which it is first looked for.
    pub first_stop: usize,
    /// It says what the groups are.
    pub summary: String,
    pub blame: PatternBlame,
}

/// Any trick loses most patterns. This says when the loss of one is why a trick fails.
#[derive(Clone, Copy, PartialEq)]
pub enum PatternBlame {
    /// At any step, since the cards were stacked in it and a claim compares them in the same way.
    Always,
    /// Until the spectator's last choice. After that, the magician may take it apart on purpose.
    WhileFree,
    /// The same, if it has first come through some of those choices.
    OnceTested,
    Never,
}

pub enum PatternSubject {
    Groups(Arc<CardGroups>),
    Pair([Note; 2]),
}

impl SuspectedPattern {
    pub fn groups(&self) -> Option<&CardGroups> {
        if let PatternSubject::Groups(groups) = &self.subject { Some(groups) } else { None }
    }

    /// Where its cards are, and if it matters, how they face.
    pub fn places(&self, table: &Tableau) -> Vec<((PileIndex, usize), bool)> {
        let cards: Vec<usize> = match &self.subject {
            PatternSubject::Groups(it) => (0..it.of_cards.len()).filter(|&card| it.of_cards[card].is_some()).collect(),
            PatternSubject::Pair(pair) => pair.iter().filter_map(|&note| table.noted(note)).collect(),
        };
        let is_about_facing = self.principle.is_about_facing();
        let place = |card| (table.find(card), is_about_facing && table.cards[table.index_of(card)].is_up());
        cards.into_iter().map(place).collect()
    }

    pub fn colouring(&self, is_after_shuffle: bool) -> CardColouring {
        match &self.subject {
            PatternSubject::Groups(it) => {
                CardColouring::Groups { of_cards: it.of_cards.clone(), count: it.count, is_after_shuffle }
            }
            PatternSubject::Pair(pair) => CardColouring::Noted(pair.to_vec()),
        }
    }

    /// The forms that it could have on some tables of one stop, strongest first. There are none while a mirror's cards
    /// are on their way from one of its forms to another.
    pub fn forms(&self, trick: &Trick, tables: &[&Tableau], is_after_riffle: bool) -> Vec<TableFact> {
        let groups = match self.subject {
            PatternSubject::Groups(ref groups) => groups,
            PatternSubject::Pair([a, b]) => {
                // On one table, any two cards are some distance apart.
                let apart = TableFact::apart([a, b], tables[0]).filter(|_| tables.len() > 1);
                let near = [TableFact::Follows([a, b]), TableFact::Follows([b, a]), TableFact::Together([a, b])];
                return near.into_iter().chain(apart).collect();
            }
        };
        let has_groups =
            |pile: &PileIndex| tables.iter().any(|it| it.pile(*pile).iter().any(|&card| groups.of(card).is_some()));
        let piles: Vec<PileIndex> = (0..trick.piles.len()).filter(has_groups).collect();
        let pattern = |layout| CardPattern { groups: groups.clone(), layout };
        let shows = |layouts: Vec<PatternLayout>| layouts.into_iter().map(|it| TableFact::Shows(pattern(it))).collect();
        let whole = piles.iter().filter(|_| piles.len() == 1);
        let repeats = whole
            .clone()
            .flat_map(|&pile| [false, true].map(|counts_down| PatternLayout::Repeats { pile, counts_down }));
        let pairs = piles.iter().flat_map(|&a| piles.iter().map(move |&b| [a, b])).filter(|[a, b]| a != b);
        match self.principle {
            TrickPrinciple::Gilbreath if is_after_riffle => {
                vec![TableFact::Blocks(pattern(PatternLayout::Runs), piles)]
            }
            TrickPrinciple::Gilbreath => shows(repeats.chain(pairs.map(PatternLayout::Meeting)).collect()),
            TrickPrinciple::Mirror => {
                let equal = pairs.filter(|&[a, b]| a < b && tables.iter().all(|it| it.size(a) == it.size(b)));
                let sums = |piles: [PileIndex; 2]| {
                    (2..tables[0].size(piles[0]) + 2)
                        .map(Some)
                        .chain([None])
                        .map(move |sum| PatternLayout::Opposite(piles, sum))
                        .chain([PatternLayout::Parallel(piles)])
                };
                shows(
                    whole.map(|&pile| PatternLayout::Mirror(pile)).chain(repeats).chain(equal.flat_map(sums)).collect(),
                )
            }
            TrickPrinciple::Hummer | TrickPrinciple::Facing if piles.len() <= MOST_PILES_FACING => {
                let opposite = |bits: u32| {
                    piles.iter().skip(1).enumerate().fold(0, |all, (at, pile)| all | (bits >> at & 1) << pile)
                };
                let ways = [true, false].into_iter().filter(|&it| !it || self.principle == TrickPrinciple::Hummer);
                let layouts = ways.flat_map(|alternates| {
                    (0..1 << piles.len().saturating_sub(1))
                        .map(move |bits| PatternLayout::Facing { alternates, opposite_piles: opposite(bits) })
                });
                layouts.map(|layout| TableFact::Facing(pattern(layout), piles.clone())).collect()
            }
            TrickPrinciple::Hummer | TrickPrinciple::Facing => Vec::new(),
            _ => {
                let dealt = [PatternLayout::OneGroupEach, PatternLayout::Dealt];
                let sorted = whole.filter(|_| !groups.is_one_circle()).map(|&pile| PatternLayout::Sorted(pile));
                shows(repeats.chain(dealt).chain(sorted).chain([PatternLayout::Runs]).collect())
            }
        }
    }
}
