//! The patterns that a trick may rely on, going by how its cards lie before the spectator can change that, and by what
//! its claims look at.

use std::sync::Arc;

use super::evidence::TrickEvidence;
use super::fact::TableFact;
use super::reason::{CardColouring, TrickPrinciple};
use crate::text::{counted, listed, quote};
use crate::trick::pattern::{CardGroups, CardPattern, PatternLayout};
use crate::trick::{Claim, Instruction, Note, Number, PileIndex, Quality, Tableau, Trick};

/// The ways in which the piles can face are tried one by one.
const MOST_PILES_FACING: usize = 6;

pub struct SuspectedPattern {
    pub principle: TrickPrinciple,
    pub subject: PatternSubject,
    /// It says what the groups are.
    pub summary: String,
    pub blame: PatternBlame,
}

/// Any trick loses most patterns. This says when the loss of one is why a trick fails.
#[derive(Clone, Copy, PartialEq)]
pub enum PatternBlame {
    /// The cards or the steps were plainly chosen for it.
    Always,
    /// If it has first come through some of the spectator's choices.
    OnceTested,
    Never,
}

pub enum PatternSubject {
    Groups(Arc<CardGroups>),
    Pair([Note; 2]),
}

/// `start` is the last table that all the cases share.
pub fn suspects(evidence: &TrickEvidence, start: &Tableau) -> Vec<SuspectedPattern> {
    let (trick, mut suspects) = (&evidence.watched.trick, Vec::new());
    for pile in (0..trick.piles.len()).filter(|&pile| start.size(pile) > 2) {
        suspects.extend(in_order(evidence, start, pile));
    }
    if trick.reads_facing() {
        suspects.extend(by_facing(evidence, start));
    }
    let mut pairs: Vec<[Note; 2]> =
        trick.claims.iter().filter_map(|it| trick.notes_in(&it.1).try_into().ok()).collect();
    pairs.dedup();
    suspects.extend(pairs.into_iter().map(|pair| {
        let [a, b] = pair.map(|note| quote(&trick.notes[note]));
        let summary = format!(
            "Watch {a} and {b}. Think of a pile as a circle, in which the top card comes after the bottom card."
        );
        SuspectedPattern {
            principle: TrickPrinciple::Neighbours,
            subject: PatternSubject::Pair(pair),
            summary,
            blame: PatternBlame::Always,
        }
    }));
    suspects
}

fn grouped(trick: &Trick, count: usize, cards: impl IntoIterator<Item = (usize, usize)>) -> PatternSubject {
    let mut of_cards = vec![None; trick.cards.len()];
    cards.into_iter().for_each(|(card, group)| of_cards[card] = Some(group as u8));
    PatternSubject::Groups(CardGroups { of_cards, count: count as u8 }.into())
}

fn each_test(claim: &Claim) -> Vec<&Claim> {
    match claim {
        Claim::All(tests) | Claim::Any(tests) => tests.iter().flat_map(each_test).collect(),
        Claim::Not(test) => each_test(test),
        test => vec![test],
    }
}

/// The patterns in the order of one pile.
fn in_order(evidence: &TrickEvidence, start: &Tableau, pile: PileIndex) -> Vec<SuspectedPattern> {
    let (trick, cards, name) = (&evidence.watched.trick, start.pile(pile), quote(&evidence.watched.trick.piles[pile]));
    let (size, mut suspects) = (cards.len(), Vec::new());
    let has_riffle = trick.steps.iter().any(|step| matches!(step.act, Instruction::Riffle(..)));
    let mut suspect = |principle, count, group: &dyn Fn(usize) -> usize, summary, blame| {
        let subject = grouped(trick, count, cards.iter().enumerate().map(|(at, it)| (it.card(), group(at))));
        suspects.push(SuspectedPattern { principle, subject, summary, blame });
    };
    let tests: Vec<&Claim> = trick.claims.iter().flat_map(|it| each_test(&it.1)).collect();
    // After a shuffle, the faces of these cards are only those of one case.
    let faces_count = !evidence.is_renamed();
    for quality in [Quality::Rank, Quality::Suit, Quality::Colour, Quality::Face].into_iter().filter(|_| faces_count) {
        let looks = |test: &&Claim| matches!(test, Claim::Differ(.., it) | Claim::Agree(.., it) | Claim::Matches(_, it) if *it == quality);
        if !tests.iter().any(looks) {
            continue;
        }
        let (seen, what) = (|at: usize| quality.of(trick.cards[cards[at].card()]), quality.name());
        let mirrored = |at: usize| at.min(size - 1 - at);
        if let Some(period) = (2..=size / 2).find(|&period| (period..size).all(|at| seen(at) == seen(at - period))) {
            let principle = match period {
                _ if has_riffle => TrickPrinciple::Gilbreath,
                _ if period * 2 == size && period > 2 => TrickPrinciple::Mirror,
                2 => TrickPrinciple::Alternation,
                _ => TrickPrinciple::CyclicOrder,
            };
            let summary = format!(
                "The {what}s in {name} repeat after every {period} cards. So Baize puts the cards into {period} groups, and the cards of a group have the same {what}."
            );
            suspect(principle, period, &|at| at % period, summary, PatternBlame::Always);
        } else if (0..size).all(|at| seen(at) == seen(mirrored(at))) && (0..size).any(|at| seen(at) != seen(0)) {
            let summary = format!(
                "The {what}s in {name} are the same from the top as from the bottom. Each such pair of cards is a group."
            );
            suspect(TrickPrinciple::Mirror, size.div_ceil(2), &mirrored, summary, PatternBlame::Always);
        }
    }
    if has_riffle && tests.iter().any(|test| matches!(test, Claim::Hand(..) | Claim::Beats(_))) && size > 5 {
        let summary = format!(
            "A poker hand has 5 cards. So Baize counts the cards of {name} from 1 to 5, again and again, and each number is a group."
        );
        suspect(TrickPrinciple::Gilbreath, 5, &|at| at % 5, summary, PatternBlame::Never);
    }
    let is_claimed_pair =
        |test: &&Claim| matches!(test, Claim::Matches(..) | Claim::Same(_) | Claim::Agree(Number::Fixed(2), ..));
    if !faces_count && tests.iter().any(is_claimed_pair) {
        let summary =
            format!("Two cards that start equally far from the two ends of {name} are a pair. Each pair is a group.");
        suspect(TrickPrinciple::Mirror, size.div_ceil(2), &|at| at.min(size - 1 - at), summary, PatternBlame::Never);
    }
    let summary = format!(
        "Baize numbers the {} of {name} from the top. Think of them as a circle, in which number 1 comes after number {size}.",
        counted(size, "card")
    );
    // Any order of three cards is the same circle, forwards or backwards.
    if size > 3 {
        let is_relied_on = trick.known().next().is_some() && faces_count;
        suspect(
            TrickPrinciple::CyclicOrder,
            size,
            &|at| at,
            summary,
            if is_relied_on { PatternBlame::OnceTested } else { PatternBlame::Never },
        );
    }
    suspects
}

/// The two ways to make two groups from how the cards face.
fn by_facing(evidence: &TrickEvidence, start: &Tableau) -> Vec<SuspectedPattern> {
    const MOST_CARDS_NAMED: usize = 6;
    let trick = &evidence.watched.trick;
    let acts = || trick.steps.iter().map(|step| &step.act);
    let cuts_and_turns = acts().any(|act| matches!(act, Instruction::Cut(Number::Chosen(_), _)))
        && acts().any(|act| matches!(act, Instruction::Turn(count, _) if *count != Number::All));
    let occupied: Vec<PileIndex> = (0..trick.piles.len()).filter(|&pile| start.size(pile) > 0).collect();
    let suspect = |principle, piles: &[PileIndex], shift: &dyn Fn(PileIndex, usize) -> usize, mut summary: String| {
        let cards = piles.iter().flat_map(|&pile| start.pile(pile).iter().enumerate().map(move |it| (pile, it)));
        let groups = cards.map(|(pile, (at, it))| (it.card(), (shift(pile, at) + usize::from(it.is_up())) % 2));
        let members = |group| groups.clone().filter(|it| it.1 == group).map(|it| trick.cards[it.0].spell()).collect();
        let [first, second]: [Vec<String>; 2] = [0, 1].map(members);
        let (number, smaller) = if first.len() < second.len() { (1, &first) } else { (2, &second) };
        summary += &match smaller.len() {
            _ if first.len() == second.len() => format!(" Each group has {}.", counted(first.len(), "card")),
            size if size == 0 || size > MOST_CARDS_NAMED || evidence.is_renamed() => {
                format!(" So group {number} has {}.", counted(size, "card"))
            }
            _ => format!(" So group {number} has only {}.", listed(smaller)),
        };
        let blame = match principle {
            TrickPrinciple::Hummer if cuts_and_turns => PatternBlame::Always,
            TrickPrinciple::Hummer => PatternBlame::Never,
            _ => PatternBlame::OnceTested,
        };
        SuspectedPattern { principle, subject: grouped(trick, 2, groups), summary, blame }
    };
    let hummer = occupied.iter().filter(|&&pile| start.size(pile) > 2).map(|&pile| {
        let summary = format!("Look at {} just before the spectator mixes it. Group 1 has the face-down cards at odd positions, and the face-up cards at even positions. Group 2 has the others.", quote(&trick.piles[pile]));
        suspect(TrickPrinciple::Hummer, &[pile], &|_, at| at, summary)
    });
    let two_piles = <[_; 2]>::try_from(&occupied[..]).ok().map(|piles| {
        let [first, second] = piles.map(|pile| quote(&trick.piles[pile]));
        let summary = format!("Look at the piles just before the spectator mixes them. Group 1 has the face-down cards of {first} and the face-up cards of {second}. Group 2 has the others.");
        suspect(TrickPrinciple::Facing, &piles, &|pile, _| usize::from(pile == piles[1]), summary)
    });
    hummer.chain(two_piles).collect()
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
                return vec![TableFact::Follows([a, b]), TableFact::Follows([b, a]), TableFact::Together([a, b])];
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
            _ => shows(repeats.chain([PatternLayout::Dealt, PatternLayout::Runs]).collect()),
        }
    }
}
