//! What a whole trick depends on, as far as that shows in what its steps read.

use super::glances::{Glance, Heed, each_glance, each_glance_of_test};
use super::sight::Sight;
use crate::trick::{Claim, Instruction, Note, Number, PACKET, Quality, Query, Trick, WhichCard};

impl Trick {
    /// Whether a claim goes by which way cards face, so that turning them up to show them would spoil it.
    pub fn is_about_facing(&self, claim: usize) -> bool {
        let (mut is_about_facing, heed) = (false, Heed { plain_claims: true, secrets: true });
        each_glance(self, &Instruction::Claim(claim), heed, |glance| {
            is_about_facing |= glance.sight().has(Sight::FACING)
        });
        is_about_facing && !matches!(self.claims[claim].1, Claim::Reads { .. })
    }

    /// Whether its lines read no more of a card than this quality, or with none, nothing that is printed on it.
    pub fn reads_only(&self, quality: Option<Quality>) -> bool {
        Sight::given(quality).has(self.sight())
    }

    /// Whether the steps from one on, apart from claims and what is told, read nothing that is printed on a card.
    pub fn is_blind_from(&self, first: usize) -> bool {
        let (mut sight, heed) = (Sight::NONE, Heed { plain_claims: true, secrets: true });
        let steps =
            self.steps[first..].iter().filter(|it| !matches!(it.act, Instruction::Claim(_) | Instruction::Tell(_)));
        steps.for_each(|step| each_glance(self, &step.act, heed, |glance| sight |= glance.sight()));
        Sight::FACING.has(sight)
    }

    pub fn reads(&self, quality: Quality) -> bool {
        self.sight().has(Sight::of_quality(quality))
    }

    /// The cards whose values a step calculates with.
    pub fn cards_valued(&self, act: &Instruction) -> Vec<WhichCard> {
        let mut cards = Vec::new();
        each_glance(self, act, Heed { plain_claims: true, secrets: true }, |glance| {
            if let Glance::Card(card, Sight::VALUE) = glance {
                cards.push(card);
            }
        });
        cards
    }

    pub fn reads_facing(&self) -> bool {
        self.sight().has(Sight::FACING)
    }

    /// The noted cards that a test names.
    pub fn notes_in(&self, test: &Claim) -> Vec<Note> {
        let mut notes = Vec::new();
        each_glance_of_test(self, test, |glance| match glance {
            Glance::Named(note) if !notes.contains(&note) => notes.push(note),
            _ => {}
        });
        notes
    }

    pub fn shuffles_first(&self) -> bool {
        self.steps
            .iter()
            .find(|step| step.act != Instruction::Say)
            .is_some_and(|it| it.act == Instruction::Shuffle(PACKET))
    }

    /// Whether the order of the `cards` line plainly cannot matter: the packet is shuffled first, or some cards are
    /// picked from it and the rest are left alone. Picked cards keep their order, so the next step must undo that.
    pub fn starts_in_any_order(&self) -> bool {
        let mut acts = self.steps.iter().map(|step| &step.act).filter(|act| **act != Instruction::Say);
        match acts.next() {
            Some(&Instruction::Pick { count, of: PACKET, to }) => {
                let next = acts.clone().next();
                let loses_order =
                    matches!(next, Some(&(Instruction::Sort(of, _) | Instruction::Shuffle(of))) if of == to);
                (count == Number::Fixed(1) || loses_order) && to != PACKET && !acts.any(|act| self.uses_packet(act))
            }
            _ => self.shuffles_first(),
        }
    }

    fn uses_packet(&self, act: &Instruction) -> bool {
        use Instruction::*;
        let mut piles = match *act {
            Note(_, _, of) | Cut(_, of) | Turn(_, of) | Bury(_, of) | Shuffle(of) | Faro { of, .. } => vec![of],
            Sort(of, _) | Arrange(of, _) | TakeCard(_, of) => vec![of],
            Move { of, to, .. } | Pick { of, to, .. } | Take { of, to, .. } | CutForRiffle(of, to) => vec![of, to],
            Deal { of: one, to: ref many, .. } | Gather { piles: ref many, to: one, .. } => {
                [&[one], &many[..]].concat()
            }
            Riffle([a, b], to) => vec![a, b, to],
            Undo(ref step) => return self.uses_packet(step),
            Swap(_) | TurnCard(_) | Gap | Ask(_) => return true,
            _ => Vec::new(),
        };
        each_glance(self, act, Heed { plain_claims: true, secrets: true }, |glance| match glance {
            Glance::Card(WhichCard::At(_, of), _) | Glance::Around(WhichCard::At(_, of), _) | Glance::Pile(of, ..) => {
                piles.push(of)
            }
            _ => {}
        });
        piles.contains(&PACKET)
    }

    pub fn reads_values(&self) -> bool {
        self.sight().has(Sight::VALUE) || self.steps.iter().any(|step| matches!(step.act, Instruction::Sort(..)))
    }

    /// It leaves out `is as laid`, which is as true of any other cards.
    fn sight(&self) -> Sight {
        let (mut sight, heed) = (Sight::NONE, Heed { plain_claims: true, secrets: true });
        for step in &self.steps {
            match step.act {
                Instruction::Claim(at) if matches!(self.claims[at].1, Claim::Reads { face_down: true, .. }) => {}
                Instruction::Ask(query) => match &self.queries[query].1 {
                    Query::Chance(test) => each_glance_of_test(self, test, |glance| sight |= glance.sight()),
                    Query::Chart(it) => {
                        each_glance(self, &Instruction::Tally(*it), heed, |glance| sight |= glance.sight())
                    }
                },
                ref act => each_glance(self, act, heed, |glance| sight |= glance.sight()),
            }
        }
        sight
    }
}
