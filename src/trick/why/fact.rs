//! One thing that may be true of the table at a stop: as claims, and in words.

use crate::text::{counted, listed, quote};
use crate::trick::pattern::{CardPattern, PatternLayout};
use crate::trick::tableau::Lying;
use crate::trick::{Claim, Comparison, Note, Number, Operator, PileIndex, Quality, Tableau, Term, Trick, WhichCard};

#[derive(Clone, PartialEq)]
pub enum TableFact {
    Shows(CardPattern),
    /// With the piles that have cards at this stop.
    Facing(CardPattern, Vec<PileIndex>),
    /// In these piles, no block of as many cards as there are groups has two of one group.
    Blocks(CardPattern, Vec<PileIndex>),
    Follows([Note; 2]),
    /// One follows the other.
    Together([Note; 2]),
    /// Both are in the pile, and the first is so many positions after the second, round a circle.
    Apart([Note; 2], PileIndex, u16),
}

impl TableFact {
    /// The one of that kind which is true on a table.
    pub fn apart(notes: [Note; 2], table: &Tableau) -> Option<Self> {
        let [(pile, later), (other, earlier)] =
            [table.noted(notes[0])?, table.noted(notes[1])?].map(|card| table.find(card));
        let distance = (later + table.size(pile)).checked_sub(earlier)? % table.size(pile);
        (pile == other && distance > 0).then_some(Self::Apart(notes, pile, distance as u16))
    }

    /// Those of `Blocks` are right only when each card has the face of its group. They are plain, and so can be counted
    /// over a riffle. Any sums are added to the trick.
    pub fn claims(&self, trick: &mut Trick) -> Vec<Claim> {
        let follows = |notes: [Note; 2]| Claim::Follows(notes.map(WhichCard::Noted));
        match *self {
            Self::Shows(ref pattern) | Self::Facing(ref pattern, _) => vec![Claim::Shows(pattern.clone())],
            Self::Blocks(ref pattern, ref piles) => {
                let size = Number::Fixed(pattern.groups.count.into());
                piles.iter().map(|&pile| Claim::Differ(size, pile, Quality::Face)).collect()
            }
            Self::Follows(notes) => vec![follows(notes)],
            Self::Together([a, b]) => vec![Claim::Any(vec![follows([a, b]), follows([b, a])])],
            Self::Apart(notes, pile, distance) => {
                let [later, earlier] = notes.map(WhichCard::Noted);
                let rest = vec![(Operator::Minus, Term::Place(earlier)), (Operator::Mod, Term::Size(pile))];
                let is_so =
                    Claim::Compares(trick.with_sum(Term::Place(later), rest), Comparison::Is, Number::Fixed(distance));
                vec![Claim::All(vec![Claim::In(later, pile), Claim::In(earlier, pile), is_so])]
            }
        }
    }

    pub fn holds(&self, trick: &Trick, table: &Tableau) -> bool {
        let follows = |notes: [Note; 2]| table.passes(trick, &Claim::Follows(notes.map(WhichCard::Noted))) == Ok(true);
        match *self {
            Self::Shows(ref pattern) | Self::Facing(ref pattern, _) => pattern.is_on(table, trick.piles.len()),
            Self::Blocks(CardPattern { ref groups, .. }, ref piles) => {
                let differ = |it: &[Lying]| {
                    (0..it.len()).all(|last| it[..last].iter().all(|&a| groups.of(a) != groups.of(it[last])))
                };
                piles
                    .iter()
                    .all(|&pile| table.size(pile) > 0 && table.pile(pile).chunks(groups.count.into()).all(differ))
            }
            Self::Follows(notes) => follows(notes),
            Self::Together([a, b]) => follows([a, b]) || follows([b, a]),
            Self::Apart(notes, ..) => Self::apart(notes, table).as_ref() == Some(self),
        }
    }

    /// Whether it is all that a principle promises. Others are true only on the way, or too easily to explain anything.
    pub fn is_firm(&self) -> bool {
        !matches!(self, Self::Shows(CardPattern { layout: PatternLayout::Runs | PatternLayout::Meeting(_), .. }))
    }

    pub fn in_words(&self, trick: &Trick) -> String {
        let (pile, card) = (|pile: PileIndex| quote(&trick.piles[pile]), |note: Note| quote(&trick.notes[note]));
        let piles = |piles: &[PileIndex]| listed(piles.iter().map(|&it| pile(it)));
        let (CardPattern { groups, layout }, occupied) = match self {
            Self::Follows([under, above]) => return format!("{} comes directly after {}.", card(*under), card(*above)),
            Self::Together([a, b]) => return format!("{} and {} are next to each other.", card(*a), card(*b)),
            Self::Apart([later, earlier], _, distance) => {
                return format!("{} comes {distance} positions after {}.", card(*later), card(*earlier));
            }
            Self::Blocks(pattern, of) => {
                let block = counted(pattern.groups.count.into(), "card");
                return format!("In {}, no block of {block} has two cards of one group.", piles(of));
            }
            Self::Shows(pattern) => (pattern, &[][..]),
            Self::Facing(pattern, occupied) => (pattern, &occupied[..]),
        };
        let is_one_circle = groups.is_one_circle();
        match *layout {
            PatternLayout::Repeats { pile: of, counts_down } => match (is_one_circle, counts_down) {
                (true, false) => format!("{} is the whole circle.", pile(of)),
                (true, true) => format!("{} is the whole circle, backwards.", pile(of)),
                _ if groups.count == 2 => format!("In {}, the two groups alternate.", pile(of)),
                (_, false) => format!("In {}, the groups repeat in order.", pile(of)),
                (_, true) => format!("In {}, the groups repeat in the opposite order.", pile(of)),
            },
            PatternLayout::Runs if is_one_circle => "Each pile is an unbroken part of the circle.".to_owned(),
            PatternLayout::Runs => "In each pile, the groups repeat in order, forwards or backwards.".to_owned(),
            PatternLayout::OneGroupEach => "Each pile has cards of only one group.".to_owned(),
            PatternLayout::Dealt => {
                "Each pile goes round the circle in equal steps. With 3 piles, for example, it has every third card."
                    .to_owned()
            }
            PatternLayout::Sorted(of) => format!("In {}, the cards of each group lie together.", pile(of)),
            PatternLayout::Meeting([first, second]) => format!(
                "Read {} from bottom to top, and then {} from top to bottom. The groups repeat in order.",
                pile(first),
                pile(second)
            ),
            PatternLayout::Mirror(of) => {
                format!("In {}, the two cards of a pair are equally far from the ends.", pile(of))
            }
            PatternLayout::Parallel(of) => format!("{} have the same groups in the same order.", piles(&of)),
            PatternLayout::Opposite(of, sum) => {
                let sum = match sum {
                    Some(2) => " The two top cards are of one group.".to_owned(),
                    Some(sum) => {
                        format!(" The top card of {} fits the card at position {} of the other.", pile(of[0]), sum - 1)
                    }
                    None => String::new(),
                };
                format!("{} have the same groups in opposite orders, round a circle.{sum}", piles(&of))
            }
            PatternLayout::Facing { alternates, opposite_piles } => {
                let (opposite, own): (Vec<_>, Vec<_>) = occupied.iter().partition(|&&it| opposite_piles >> it & 1 == 1);
                let rule = match alternates {
                    true => {
                        "a card of one group is face up if its position is odd, and face down if it is even. For the other group, it is the opposite"
                    }
                    false => "one group is face up and the other is face down",
                };
                let changed = format!(" In {}, the groups change roles.", piles(&opposite));
                format!("In {}, {rule}.{}", piles(&own), if opposite.is_empty() { "" } else { &changed })
            }
        }
    }
}
