//! Which patterns a trick may rely on, going by how its cards lie before the spectator can change that, and by what
//! its lines look at.

use super::evidence::TrickEvidence;
use super::reason::TrickPrinciple;
use super::suspected::{PatternBlame, PatternSubject, SuspectedPattern};
use crate::text::{counted, listed, quote};
use crate::trick::pattern::CardGroups;
use crate::trick::{Claim, Instruction, Note, Number, PileIndex, Quality, Tableau, Trick};

/// A stop at which all the cases have the same table.
struct SharedStop<'a> {
    evidence: &'a TrickEvidence<'a>,
    trick: &'a Trick,
    stop: usize,
    table: Tableau,
}

/// `stop` is the last before the cases part.
pub fn suspects(evidence: &TrickEvidence, stop: usize) -> Vec<SuspectedPattern> {
    let (trick, tables) = (&evidence.watched.trick, evidence.tables());
    let [first, last] = [0, stop].map(|stop| SharedStop { evidence, trick, stop, table: *tables[stop][0] });
    let mut suspects = Vec::new();
    // After a shuffle, the faces of these cards are only those of one case.
    for quality in [Quality::Rank, Quality::Suit, Quality::Colour, Quality::Face] {
        if !evidence.is_renamed() && trick.reads(quality) {
            let stacked = |it: &SharedStop| it.piles().find_map(|pile| it.stacked(pile, quality));
            suspects.extend(stacked(&last).or_else(|| stacked(&first)));
        }
    }
    suspects.extend(last.piles().flat_map(|pile| last.by_position(pile)));
    if trick.reads_facing() {
        suspects.extend(last.by_facing());
    }
    let mut pairs: Vec<[Note; 2]> =
        trick.claims.iter().filter_map(|it| trick.notes_in(&it.1).try_into().ok()).collect();
    pairs.dedup();
    suspects.extend(pairs.into_iter().map(|pair| last.pair(pair)));
    suspects
}

impl SharedStop<'_> {
    /// Those with enough cards for a pattern.
    fn piles(&self) -> impl Iterator<Item = PileIndex> {
        (0..self.trick.piles.len()).filter(|&pile| self.table.size(pile) > 2)
    }

    fn has_step(&self, is_it: impl Fn(&Instruction) -> bool) -> bool {
        self.trick.steps.iter().any(|step| is_it(&step.act))
    }

    fn has_test(&self, is_it: impl Fn(&Claim) -> bool) -> bool {
        self.trick.claims.iter().any(|(_, claim)| claim.has_part(&is_it))
    }

    fn look_at(&self, piles: &[PileIndex]) -> String {
        let piles = listed(piles.iter().map(|&pile| quote(&self.trick.piles[pile])));
        format!("Look at {piles} {}.", self.evidence.watched.moment_in_words(self.stop))
    }

    /// `group` is given a pile and the number of cards above.
    fn grouped(&self, piles: &[PileIndex], count: usize, group: impl Fn(PileIndex, usize) -> usize) -> CardGroups {
        let mut of_cards = vec![None; self.trick.cards.len()];
        for &pile in piles {
            let cards = self.table.pile(pile).iter().enumerate();
            cards.for_each(|(above, it)| of_cards[it.card()] = Some(group(pile, above) as u8));
        }
        CardGroups { of_cards, count: count as u8 }
    }

    fn suspect(
        &self,
        principle: TrickPrinciple,
        groups: CardGroups,
        summary: String,
        blame: PatternBlame,
    ) -> SuspectedPattern {
        SuspectedPattern {
            principle,
            subject: PatternSubject::Groups(groups.into()),
            first_stop: self.stop,
            summary,
            blame,
        }
    }

    fn mirrored(&self, pile: PileIndex) -> CardGroups {
        let size = self.table.size(pile);
        self.grouped(&[pile], size.div_ceil(2), |_, above| above.min(size - 1 - above))
    }

    /// A pattern that is printed on the cards of a pile.
    fn stacked(&self, pile: PileIndex, quality: Quality) -> Option<SuspectedPattern> {
        let seen: Vec<usize> = self.table.pile(pile).iter().map(|it| quality.of(self.trick.cards[it.card()])).collect();
        let (size, look, what) = (seen.len(), self.look_at(&[pile]), quality.name());
        seen.iter().any(|it| *it != seen[0]).then_some(())?;
        let is_compared = self.has_test(|test| matches!(test, Claim::Differ(.., it) | Claim::Agree(.., it) | Claim::Matches(_, it) if *it == quality));
        let blame = if is_compared { PatternBlame::Always } else { PatternBlame::OnceTested };
        let Some(period) = (2..=size / 2).find(|&period| seen[period..] == seen[..size - period]) else {
            let summary = format!(
                "{look} The {what}s are the same from the top as from the bottom. Each such pair of cards is a group."
            );
            return seen
                .iter()
                .eq(seen.iter().rev())
                .then(|| self.suspect(TrickPrinciple::Mirror, self.mirrored(pile), summary, blame));
        };
        // The two halves of such a pile can become two circles, which are cut one at a time.
        let cuts_other_piles = self.has_step(|act| matches!(act, Instruction::Cut(_, of) if *of != pile));
        let principle = match period {
            _ if self.has_step(|act| matches!(act, Instruction::Riffle(..))) => TrickPrinciple::Gilbreath,
            _ if period * 2 == size && cuts_other_piles => TrickPrinciple::Mirror,
            2 => TrickPrinciple::Alternation,
            _ => TrickPrinciple::CyclicOrder,
        };
        let summary = format!(
            "{look} The {what}s repeat after every {period} cards. So Baize puts the cards into {period} groups, and the cards of a group have the same {what}."
        );
        Some(self.suspect(principle, self.grouped(&[pile], period, |_, above| above % period), summary, blame))
    }

    /// The patterns that any cards have, by their positions alone.
    fn by_position(&self, pile: PileIndex) -> Vec<SuspectedPattern> {
        let (size, look, mut suspects) = (self.table.size(pile), self.look_at(&[pile]), Vec::new());
        let is_poker = self.has_test(|test| matches!(test, Claim::Hand(..) | Claim::Beats(_)));
        if is_poker && size > 5 && self.has_step(|act| matches!(act, Instruction::Riffle(..))) {
            let summary = format!(
                "{look} A poker hand has 5 cards. So Baize counts the cards from 1 to 5, again and again, and each number is a group."
            );
            suspects.push(self.suspect(
                TrickPrinciple::Gilbreath,
                self.grouped(&[pile], 5, |_, above| above % 5),
                summary,
                PatternBlame::Never,
            ));
        }
        let is_of_pairs =
            |test: &Claim| matches!(test, Claim::Matches(..) | Claim::Same(_) | Claim::Agree(Number::Fixed(2), ..));
        if self.evidence.is_renamed() && self.has_test(is_of_pairs) {
            let summary =
                format!("{look} Two cards that are equally far from the two ends are a pair. Each pair is a group.");
            suspects.push(self.suspect(TrickPrinciple::Mirror, self.mirrored(pile), summary, PatternBlame::Never));
        }
        // Any order of three cards is the same circle, forwards or backwards.
        if size > 3 {
            let summary = format!(
                "{look} Baize numbers its positions from 1 to {size}, and each card keeps that number. Think of the cards as a circle, in which number 1 comes after number {size}."
            );
            let is_relied_on = self.trick.known().next().is_some() && !self.evidence.is_renamed();
            let blame = if is_relied_on { PatternBlame::OnceTested } else { PatternBlame::Never };
            suspects.push(self.suspect(
                TrickPrinciple::CyclicOrder,
                self.grouped(&[pile], size, |_, above| above),
                summary,
                blame,
            ));
        }
        suspects
    }

    /// The two ways to make two groups from how the cards face.
    fn by_facing(&self) -> Vec<SuspectedPattern> {
        let is_up = |pile, above: usize| usize::from(self.table.pile(pile)[above].is_up());
        let cuts_and_turns = self.has_step(|act| matches!(act, Instruction::Cut(Number::Chosen(_), _)))
            && self.has_step(
                |act| matches!(act, Instruction::Turn(count, _) if ![Number::All, Number::Fixed(1)].contains(count)),
            );
        let hummer = self.piles().map(|pile| {
            let groups = self.grouped(&[pile], 2, |pile, above| (above + is_up(pile, above)) % 2);
            let rule = "Group 1 has the face-down cards at odd positions, and the face-up cards at even positions.";
            let summary = format!("{} {rule} {}", self.look_at(&[pile]), self.two_groups_in_words(&groups));
            self.suspect(
                TrickPrinciple::Hummer,
                groups,
                summary,
                if cuts_and_turns { PatternBlame::WhileFree } else { PatternBlame::Never },
            )
        });
        let occupied: Vec<PileIndex> = (0..self.trick.piles.len()).filter(|&pile| self.table.size(pile) > 0).collect();
        let two_piles = <[_; 2]>::try_from(occupied).ok().map(|piles| {
            let groups =
                self.grouped(&piles, 2, |pile, above| (usize::from(pile == piles[1]) + is_up(pile, above)) % 2);
            let rule = "Group 1 has the face-down cards of the first pile, and the face-up cards of the second.";
            let summary = format!("{} {rule} {}", self.look_at(&piles), self.two_groups_in_words(&groups));
            self.suspect(TrickPrinciple::Facing, groups, summary, PatternBlame::OnceTested)
        });
        hummer.chain(two_piles).collect()
    }

    fn two_groups_in_words(&self, groups: &CardGroups) -> String {
        const MOST_CARDS_NAMED: usize = 6;
        let cards = || self.trick.cards.iter().zip(&groups.of_cards);
        let [first, second] =
            [0, 1].map(|group| cards().filter(|it| *it.1 == Some(group)).map(|it| it.0.spell()).collect::<Vec<_>>());
        let (number, smaller) = if first.len() < second.len() { (1, &first) } else { (2, &second) };
        let sizes = match smaller.len() {
            size if first.len() == second.len() => format!("each group has {}", counted(size, "card")),
            1..=MOST_CARDS_NAMED if !self.evidence.is_renamed() => {
                format!("group {number} has only {}", listed(smaller))
            }
            size => format!("group {number} has {}", counted(size, "card")),
        };
        format!("Group 2 has the others. So {sizes}.")
    }

    fn pair(&self, pair: [Note; 2]) -> SuspectedPattern {
        let [a, b] = pair.map(|note| quote(&self.trick.notes[note]));
        SuspectedPattern {
            principle: TrickPrinciple::Neighbours,
            subject: PatternSubject::Pair(pair),
            first_stop: self.stop,
            summary: format!(
                "Watch {a} and {b}. Think of a pile as a circle, in which the top card comes after the bottom card."
            ),
            blame: PatternBlame::WhileFree,
        }
    }
}
