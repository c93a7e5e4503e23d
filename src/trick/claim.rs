//! What a trick claims. On a tableau a claim falls into checks, each of as few cards as it can be, so that the prover
//! can forget a card as soon as its checks are made.

use super::tableau::{Done, Lying, Noted};
use super::{Note, Number, PileIndex, Tableau, Trick};
use crate::cards::table::Face;
use crate::cards::{Card, Category, Strength};
use crate::text::quote;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quality {
    Colour,
    Suit,
    Rank,
    Face,
}

impl Quality {
    pub fn name(self) -> &'static str {
        match self {
            Self::Colour => "colour",
            Self::Suit => "suit",
            Self::Rank => "rank",
            Self::Face => "face",
        }
    }

    /// It is the same for two cards just when they agree in this, and below 256.
    pub(super) fn of(self, face: Face) -> usize {
        match (face, self) {
            (Face::Playing(card), Self::Colour) => card.suit.is_red().into(),
            (Face::Playing(card), Self::Suit) => card.suit as usize,
            (Face::Playing(card), Self::Rank) => card.rank as usize,
            (Face::Playing(card), Self::Face) => card.number(),
            (Face::Number(number), _) => 52 + usize::from(number),
            (Face::Medal(_), _) => unreachable!("a trick has only cards"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    At(Note, Number, PileIndex),
    FacesAlone(Note),
    Matches([Note; 2], Quality),
    Differ(Number, PileIndex, Quality),
    Agree(Number, PileIndex, Quality),
    ShowsAsMany([PileIndex; 2]),
    Reads {
        pile: PileIndex,
        faces: Vec<Face>,
        face_down: bool,
    },
    /// From one category to another.
    Hand(PileIndex, [Category; 2]),
    Beats([PileIndex; 2]),
}

#[derive(Clone, Copy)]
pub(super) enum Test {
    Never,
    Is { face: Face, face_down: bool },
    Alike(Quality),
    Differ(Quality),
    Alone,
    AsManyUp,
    Hand([Category; 2]),
    Beats,
}

#[derive(Clone, Copy)]
pub(super) struct Member {
    pub lying: Lying,
    /// For a test that sets two groups against each other.
    pub is_second: bool,
    /// See [`Noted`].
    pub is_earlier: bool,
}

pub(super) struct Check {
    pub test: Test,
    pub members: Vec<Member>,
}

impl Claim {
    /// The piles whose cards it is about. To say where a noted card is, is to speak of that card.
    fn piles(&self) -> &[PileIndex] {
        match self {
            Self::At(..) | Self::FacesAlone(_) | Self::Matches(..) => &[],
            Self::Differ(_, pile, _) | Self::Agree(_, pile, _) | Self::Reads { pile, .. } | Self::Hand(pile, _) => {
                std::slice::from_ref(pile)
            }
            Self::ShowsAsMany(piles) | Self::Beats(piles) => piles,
        }
    }

    pub fn is_about_facing(&self) -> bool {
        matches!(self, Self::FacesAlone(_) | Self::ShowsAsMany(_))
    }

    fn checks(&self, trick: &Trick, tableau: &Tableau) -> Done<Vec<Check>> {
        let check = |test, first: &[Lying], second: &[Lying]| {
            let both = first.iter().map(|it| (it, false)).chain(second.iter().map(|it| (it, true)));
            Check {
                test,
                members: both.map(|(&lying, is_second)| Member { lying, is_second, is_earlier: false }).collect(),
            }
        };
        let member = |note| {
            let Noted { card, is_earlier } = tableau.note(trick, note)?;
            let (pile, index) = tableau.find(card.into());
            Done::Ok(Member { lying: tableau.pile(pile)[index], is_second: false, is_earlier })
        };
        let is_hand = |pile| tableau.pile(pile).len() == 5;
        Ok(vec![match *self {
            Self::At(note, place, of) => {
                let (noted, index) = (member(note)?, tableau.number(trick, place, of)?.wrapping_sub(1));
                match tableau.pile(of).get(index) {
                    Some(&lying) => Check {
                        test: Test::Alike(Quality::Face),
                        members: vec![noted, Member { lying, is_second: true, is_earlier: false }],
                    },
                    None => Check { test: Test::Never, members: vec![noted] },
                }
            }
            Self::FacesAlone(note) => {
                let alone = member(note)?.lying;
                let others = tableau.pile(tableau.find(alone.card()).0).iter().copied().filter(|&it| it != alone);
                check(Test::Alone, &[alone], &others.collect::<Vec<_>>())
            }
            Self::Matches([a, b], quality) => {
                Check { test: Test::Alike(quality), members: vec![member(a)?, member(b)?] }
            }
            Self::Differ(size, of, quality) | Self::Agree(size, of, quality) => {
                let test = if matches!(self, Self::Differ(..)) { Test::Differ } else { Test::Alike };
                let groups = tableau.pile(of).chunks(tableau.number(trick, size, of)?.max(1));
                return Ok(groups.map(|group| check(test(quality), group, &[])).collect());
            }
            Self::ShowsAsMany([a, b]) => check(Test::AsManyUp, tableau.pile(a), tableau.pile(b)),
            Self::Reads { pile, ref faces, face_down } if faces.len() == tableau.pile(pile).len() => {
                let each = |(&face, &lying)| check(Test::Is { face, face_down }, &[lying], &[]);
                return Ok(faces.iter().zip(tableau.pile(pile)).map(each).collect());
            }
            Self::Hand(pile, range) if is_hand(pile) => check(Test::Hand(range), tableau.pile(pile), &[]),
            Self::Beats([a, b]) if is_hand(a) && is_hand(b) => check(Test::Beats, tableau.pile(a), tableau.pile(b)),
            Self::Reads { pile, .. } | Self::Hand(pile, _) | Self::Beats([pile, _]) => {
                check(Test::Never, tableau.pile(pile), &[])
            }
        }])
    }
}

/// Each of these is of the claim at a position in the trick's list.
impl Trick {
    pub fn holds(&self, claim: usize, tableau: &Tableau) -> Done<bool> {
        Ok(self.checks(claim, tableau)?.iter().all(|check| check.test.holds(self, &check.members)))
    }

    /// The cards that it is about, each with whether its check is met.
    pub fn cards_claimed(&self, claim: usize, tableau: &Tableau) -> Vec<(usize, bool)> {
        let marked = |check: &Check| {
            let holds = check.test.holds(self, &check.members);
            let is_chief = |it: &&Member| !matches!(check.test, Test::Alone) || !it.is_second;
            check.members.iter().filter(is_chief).map(|it| (it.lying.card(), holds)).collect::<Vec<_>>()
        };
        self.checks(claim, tableau).unwrap_or_default().iter().flat_map(marked).collect()
    }

    /// What to write instead, if it is false only because a poker hand is better than it says.
    pub fn hint(&self, claim: usize, tableau: &Tableau) -> Option<String> {
        let Claim::Hand(pile, [_, claimed]) = self.claims[claim].1 else { return None };
        let hand = self.checks(claim, tableau).ok()?.pop().filter(|check| check.members.len() == 5)?;
        let (actual, name) = (strength(self, &hand.members).category(), &self.piles[pile]);
        (actual > claimed).then(|| {
            let (actual, less) = (actual.in_words(), claimed.in_words());
            let advice = format!("To allow a better hand, write “claim {name} is at least {claimed}”.");
            format!("The hand is {actual}, which is better than {less}. {advice}")
        })
    }

    pub(super) fn checks(&self, claim: usize, tableau: &Tableau) -> Done<Vec<Check>> {
        let (line, claim) = &self.claims[claim];
        match claim.piles().iter().find(|&&pile| tableau.pile(pile).is_empty()) {
            None => claim.checks(self, tableau),
            // The steps that are yet to be found may be what puts cards there.
            Some(_) if self.gap.as_ref().is_some_and(|gap| gap.line < *line) => Ok(vec![Check::NEVER]),
            Some(&pile) => Err(format!("This claim is about {}, which has no cards here.", quote(&self.piles[pile]))),
        }
    }
}

impl Check {
    pub const NEVER: Self = Self { test: Test::Never, members: Vec::new() };
}

fn strength(trick: &Trick, hand: &[Member]) -> Strength {
    let card = |index: usize| match trick.cards[hand[index].lying.card()] {
        Face::Playing(card) => card,
        _ => unreachable!("it was read so"),
    };
    Strength::of(std::array::from_fn::<Card, 5, _>(card))
}

impl Test {
    pub fn holds(self, trick: &Trick, members: &[Member]) -> bool {
        let face = |member: &Member| trick.cards[member.lying.card()];
        let strength = |hand: &[Member]| strength(trick, hand);
        let up = |is_second| members.iter().filter(|it| it.is_second == is_second && it.lying.is_up()).count();
        match self {
            Self::Never => false,
            Self::Is { face: wanted, face_down } => {
                face(&members[0]) == wanted && !(face_down && members[0].lying.is_up())
            }
            Self::Alike(quality) => members.windows(2).all(|it| quality.of(face(&it[0])) == quality.of(face(&it[1]))),
            Self::Differ(quality) => {
                let mut seen = [false; 256];
                members.iter().all(|it| !std::mem::replace(&mut seen[quality.of(face(it))], true))
            }
            Self::Alone => members[1..].iter().all(|it| it.lying.is_up() != members[0].lying.is_up()),
            Self::AsManyUp => up(false) == up(true),
            Self::Hand([least, most]) => (least..=most).contains(&strength(members).category()),
            Self::Beats => strength(&members[..5]) > strength(&members[5..]),
        }
    }

    /// All that it can tell of one card, as a number below 256.
    pub fn sees(self, trick: &Trick, lying: Lying) -> usize {
        match self {
            Self::Alike(quality) | Self::Differ(quality) => quality.of(trick.cards[lying.card()]),
            Self::Alone | Self::AsManyUp => lying.is_up().into(),
            // A test of one card is over before anything has to be remembered.
            Self::Never | Self::Is { .. } | Self::Hand(_) | Self::Beats => Quality::Face.of(trick.cards[lying.card()]),
        }
    }
}
