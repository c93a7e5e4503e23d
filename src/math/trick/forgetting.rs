//! What still matters about a tableau at each step. Two that agree in that have the same future, and count as one.

use super::claim::Quality;
use super::*;

pub struct Forgetting {
    /// For each card, the first that no claim can tell from it.
    kinds: Vec<u8>,
    /// The same while a card is yet to be noted that a claim will match with another.
    kinds_for_matching: Vec<u8>,
    matching_until: usize,
    facing: bool,
    /// The noted cards of which a claim asks a place.
    placed: u32,
    /// Before each step, and at the end.
    needs: Vec<Needs>,
}

/// One bit for each slot or note that will be read before it is next written.
#[derive(Clone, Copy, Default)]
struct Needs {
    numbers: u32,
    notes: u32,
    /// Those notes whose card is looked for among the piles.
    sought: u32,
}

impl Needs {
    fn number(&mut self, number: Number) {
        if let Number::Chosen(slot) = number {
            self.numbers |= 1 << slot;
        }
    }

    fn seek(&mut self, note: Note) {
        self.notes |= 1 << note;
        self.sought |= 1 << note;
    }

    /// Goes back over an act. One that may be skipped frees nothing.
    fn before(&mut self, act: &Act, is_sure: bool) {
        let kept = |index: usize| !(u32::from(is_sure) << index);
        match *act {
            Act::Choose { into, from, to, .. } => {
                self.numbers &= kept(into);
                [from, to].into_iter().for_each(|number| self.number(number));
            }
            Act::ChooseDepth(count, _) => self.number(count),
            Act::Count(slot, number) => {
                self.numbers &= kept(slot);
                self.number(number);
            }
            Act::Work(slot, sum) => {
                self.numbers &= kept(slot);
                sum.terms().into_iter().for_each(|number| self.number(number));
            }
            Act::Note(note, place, _) => {
                (self.notes, self.sought) = (self.notes & kept(note), self.sought & kept(note));
                self.number(place);
            }
            Act::Cut(count, _)
            | Act::Turn(count, _)
            | Act::Bury(count, _)
            | Act::Move(count, ..)
            | Act::Deal { count, .. } => self.number(count),
            Act::Gather { with: Some((note, place)), .. } => {
                self.seek(note);
                self.number(place);
            }
            Act::Gather { .. } | Act::Riffle(..) | Act::Faro { .. } | Act::Say | Act::Gap => {}
        }
        // These never outlive their line, and tableaux are compared only between lines.
        self.numbers &= !(1 << ANY | 1 << DEPTH);
    }
}

impl Forgetting {
    pub fn for_claims(trick: &Trick) -> Self {
        let (mut last, mut placed, mut facing) = (Needs::default(), 0, false);
        let (mut seen, mut matched, mut matching) = (Vec::new(), Vec::new(), 0u32);
        for (_, claim) in &trick.claims {
            match *claim {
                Claim::At(note, place, _) => {
                    placed |= 1 << note;
                    last.number(place);
                }
                Claim::FacesAlone(note) => last.seek(note),
                Claim::Matches([a, b], quality) => {
                    matching |= 1 << a | 1 << b;
                    matched.push(quality);
                }
                Claim::Differ(size, _, quality) | Claim::Agree(size, _, quality) => {
                    last.number(size);
                    seen.push(quality);
                }
                Claim::ShowsAsMany(_) => {}
                Claim::Reads { .. } | Claim::Hand(..) | Claim::Beats(_) => seen.push(Quality::Face),
            }
            facing |=
                matches!(claim, Claim::FacesAlone(_) | Claim::ShowsAsMany(_) | Claim::Reads { face_down: true, .. });
        }
        last.notes |= placed | matching;
        // A noted card's place is kept anyway, but a claim about it is as happy with its twin.
        let twin = |face| trick.cards.iter().filter(|&&it| it == face).nth(1).filter(|_| placed != 0);
        let kinds = |qualities: &[Quality]| {
            let all = [Quality::Colour, Quality::Suit, Quality::Rank, Quality::Face]
                .map(|it| qualities.contains(&it).then_some(it));
            let looks: Vec<_> =
                trick.cards.iter().map(|&face| (all.map(|it| it.map(|it| it.of(face))), twin(face))).collect();
            looks.iter().map(|look| looks.iter().position(|it| it == look).unwrap_or(0) as u8).collect()
        };
        let is_matched = |step: &Step| matches!(step.act, Act::Note(note, ..) if matching >> note & 1 == 1);
        Self {
            kinds: kinds(&seen),
            kinds_for_matching: kinds(&[seen, matched].concat()),
            matching_until: trick.steps.iter().rposition(is_matched).map_or(0, |index| index + 1),
            facing,
            placed,
            needs: needs(trick, last, Needs::default()),
        }
    }

    /// Keeps only where one noted card is, and what decides where it goes.
    pub fn for_following(trick: &Trick, note: Note) -> Self {
        let (mut always, kinds) = (Needs::default(), vec![0; trick.cards.len()]);
        always.seek(note);
        let needs = needs(trick, always, always);
        Self { kinds_for_matching: kinds.clone(), kinds, matching_until: 0, facing: false, placed: 0, needs }
    }

    /// For cards that stand for places, which must all be told apart.
    pub fn of_places(&self) -> Self {
        let kinds: Vec<u8> = (0..self.kinds.len() as u8).collect();
        Self { kinds_for_matching: kinds.clone(), kinds, needs: self.needs.clone(), ..*self }
    }

    /// Whether a step after this one goes by where a card is that was noted before it.
    pub fn seeks_across(&self, step: usize) -> bool {
        self.needs[step].sought != 0
    }

    /// Writes out all that matters of a tableau that is about to take this step.
    pub fn key(&self, tableau: &Tableau, step: usize, key: &mut Vec<u8>) {
        let (needs, all) = (self.needs[step], tableau.all());
        let kinds = if step < self.matching_until { &self.kinds_for_matching } else { &self.kinds };
        key.clear();
        key.extend(tableau.ends);
        key.extend(all.iter().map(|it| kinds[it.card()] | u8::from(self.facing && it.is_up()) << 7));
        key.extend(bits(needs.numbers).flat_map(|slot| tableau.numbers[slot].to_le_bytes()));
        for note in bits(needs.notes) {
            let has_place = (self.placed | needs.sought) >> note & 1 == 1;
            key.extend(tableau.notes[note].map_or([u8::MAX; 2], |noted| {
                let card = usize::from(noted.card);
                let place = all.iter().position(|it| has_place && it.card() == card).unwrap_or(0);
                [place as u8, self.kinds_for_matching[card] | u8::from(noted.is_earlier) << 7]
            }));
        }
    }
}

fn needs(trick: &Trick, last: Needs, always: Needs) -> Vec<Needs> {
    let mut needs = vec![last; trick.steps.len() + 1];
    for (index, step) in trick.steps.iter().enumerate().rev() {
        let mut now = needs[index + 1];
        now.before(&step.act, step.only_after.is_none());
        if let (Act::Gap, Some(gap)) = (&step.act, &trick.gap) {
            gap.candidates.iter().flat_map(|it| &it.1).for_each(|act| now.before(act, false));
        }
        step.only_after.into_iter().for_each(|(slot, _)| now.number(Number::Chosen(slot)));
        bits(always.sought).for_each(|note| now.seek(note));
        needs[index] = now;
    }
    needs
}

fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}
