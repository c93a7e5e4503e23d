//! Claims that may be worth making of the cards as they lie, in the words of the notation. Many will be false.

use std::collections::HashSet;

use super::hands::HeldCards;
use super::offers::TableThing;
use super::played::PlayedTrick;
use crate::cards::table::Face;
use crate::cards::{Category, Strength};
use crate::trick::{Instruction, Note, PACKET, PileIndex, Quality, writing};

const MOST_PILES: usize = 6;
const MOST_MARKS: usize = 4;

/// What must differ between cases, for a claim that holds in them all to be telling.
#[derive(Clone)]
pub enum Surprise {
    Always,
    /// It is telling only in a trick that has one case.
    InOneCase,
    Never,
    /// What `tell` would say of these words. In a trick that has only one case, nothing need differ.
    Shape(String),
    /// The same, but there must be other cases.
    Figure(String),
}

/// A card with no name is given one: where it was laid for a claim on where it ends, and here for any other.
#[derive(Clone, Copy)]
pub enum CardNaming {
    None,
    AsLaid,
    AsItLies,
}

pub struct ClaimIdea {
    pub words: String,
    /// Of a family, only the first that always holds is telling.
    pub family: String,
    pub surprise: Surprise,
    pub marking: CardNaming,
}

fn idea(words: String, family: impl Into<String>, surprise: Surprise) -> ClaimIdea {
    ClaimIdea { words, family: family.into(), surprise, marking: CardNaming::None }
}

impl PlayedTrick {
    /// In the order in which they are offered.
    pub fn ideas(&self, chosen: Option<HeldCards>) -> Vec<ClaimIdea> {
        let mut piles: Vec<PileIndex> = self.piles_with_cards().take(MOST_PILES).collect();
        let own = chosen.map_or(piles.clone(), |block| vec![block.pile]);
        let is_noted = |&note: &Note| self.run.tableau.noted(note).is_some();
        let marked = (0..self.trick.notes.len()).filter(is_noted).take(MOST_MARKS).map(TableThing::Marked);
        let card = chosen.and_then(|block| self.card_of(block)).map(|card| self.thing_for(card));
        let cards: Vec<TableThing> = card.map_or(marked.collect(), |card| vec![card]);

        let mut ideas = Vec::new();
        if self.trick.steps.iter().any(|step| step.act.tells()) && self.trick.find_line().is_none() {
            let mut small_first = own.clone();
            small_first.sort_by_key(|&pile| (self.size(pile), pile == PACKET));
            let numbers = (0..self.trick.numbers.len()).map(TableThing::Number);
            for thing in cards.iter().copied().chain(small_first.into_iter().map(TableThing::Pile)).chain(numbers) {
                let (words, (name, marking)) = (self.words_for(thing), self.name_for(thing, CardNaming::AsItLies));
                let family = if matches!(thing, TableThing::Pile(_)) {
                    "known pile".to_owned()
                } else {
                    format!("known {name}")
                };
                ideas.push(ClaimIdea { marking, ..idea(format!("{name} is known"), family, Surprise::Figure(words)) });
            }
        }
        ideas.extend(cards.iter().flat_map(|&card| self.ideas_of_card(card)));
        ideas.extend(
            own.iter().map(|&it| idea(format!("{} is as laid", self.trick.piles[it]), "laid", Surprise::Always)),
        );
        // A pile that is empty in this case may be as large as another in every case.
        piles.extend((1..self.trick.piles.len()).filter(|&pile| self.size(pile) == 0).take(MOST_PILES));
        for &pile in if chosen.is_some() { &own } else { &piles } {
            let others = piles.iter().filter(|&&other| other != pile);
            ideas.extend(others.flat_map(|&other| self.ideas_of_two_piles(pile, other, chosen.is_some())));
        }
        let mut of_piles: Vec<_> =
            own.iter().flat_map(|&pile| self.ideas_of_pile(pile, chosen).into_iter().enumerate()).collect();
        of_piles.sort_by_key(|&(kind, _)| kind);
        ideas.extend(of_piles.into_iter().filter_map(|(_, idea)| idea));
        ideas
    }

    fn name_for(&self, thing: TableThing, marking: CardNaming) -> (String, CardNaming) {
        match thing {
            TableThing::Place(_) => (self.free_mark(), marking),
            _ => (self.words_for(thing), CardNaming::None),
        }
    }

    /// Whether cards have been moved since a card was given its name.
    fn has_travelled(&self, card: TableThing) -> bool {
        let is_its_note =
            |act: &Instruction| matches!(*act, Instruction::Note(note, ..) if card == TableThing::Marked(note));
        let mut since = self.trick.steps.iter().rev().map(|step| &step.act).take_while(|act| !is_its_note(act));
        since.any(|act| {
            !act.is_silent()
                && !matches!(act, Instruction::Note(..) | Instruction::Tell(_) | Instruction::Choose { .. })
        })
    }

    fn ideas_of_card(&self, card: TableThing) -> Vec<ClaimIdea> {
        let (trick, tableau) = (&*self.trick, &self.run.tableau);
        let found = match card {
            TableThing::Marked(note) => tableau.noted(note),
            TableThing::Place(block) => self.card_of(block),
            _ => None,
        };
        let Some((face, (pile, index))) = found.map(|it| (trick.cards[it], tableau.find(it))) else {
            return Vec::new();
        };
        let ((it, as_laid), (_, as_it_lies)) =
            (self.name_for(card, CardNaming::AsLaid), self.name_for(card, CardNaming::AsItLies));
        let has_moved = || if self.has_travelled(card) { Surprise::Always } else { Surprise::Never };
        let (place, name) = (format!("place of {it}"), &trick.piles[pile]);
        let mut of_place = vec![
            idea(format!("{it} at {}{}", index + 1, writing::of(trick, pile)), &place, has_moved()),
            idea(format!("{it} faces alone"), format!("{it} faces"), Surprise::Shape(format!("view of {name}"))),
        ];
        if index + 1 == self.size(pile) && index > 0 {
            of_place.push(idea(format!("{it} at bottom{}", writing::of(trick, pile)), &place, has_moved()));
        }
        if self.piles_with_cards().nth(1).is_some() {
            of_place.push(idea(format!("{it} is in {name}"), &place, has_moved()));
        }
        let sizes = self.piles_with_cards().take(MOST_PILES).map(|pile| format!("size of {}", trick.piles[pile]));
        let sums: Vec<String> = trick.numbers.iter().take(MOST_MARKS).cloned().chain(sizes).collect();
        of_place
            .extend(sums.iter().map(|sum| idea(format!("{place} is {sum}"), &place, Surprise::Figure(place.clone()))));

        let mut of_face = Vec::new();
        for other in trick.notes.iter().take(MOST_MARKS).filter(|&other| *other != it) {
            let pair = if *other < it { format!("{other} {it}") } else { format!("{it} {other}") };
            of_face.push(idea(format!("{it} is {other}"), format!("same {pair}"), Surprise::Always));
            for (under, above) in [(&it, other), (other, &it)] {
                let surprise = Surprise::Figure(format!("place of {other}"));
                let surprise = if self.picks.is_empty() { has_moved() } else { surprise };
                of_face.push(idea(format!("{under} follows {above}"), format!("{under} under {above}"), surprise));
            }
            for (quality, family) in [("rank", "rank"), ("suit", "suit"), ("colour", "suit")] {
                let words = format!("{it} matches {other} in {quality}");
                of_face.push(idea(words, format!("{family} {pair}"), Surprise::Shape(it.clone())));
            }
        }
        let value = format!("value of {it}");
        of_face
            .extend(sums.iter().map(|sum| idea(format!("{value} is {sum}"), &value, Surprise::Figure(value.clone()))));
        if let Face::Playing(playing) = face {
            let colour = if playing.suit.is_red() { "red" } else { "black" };
            of_face.push(idea(format!("{it} is {}", face.spell()), &it, Surprise::Never));
            for kind in [playing.rank.name(), playing.suit.name(), colour] {
                of_face.push(idea(format!("{it} is {kind}"), &it, Surprise::Figure(it.clone())));
            }
        }
        let of_place = of_place.into_iter().map(|idea| ClaimIdea { marking: as_laid, ..idea });
        of_place.chain(of_face.into_iter().map(|idea| ClaimIdea { marking: as_it_lies, ..idea })).collect()
    }

    /// Each pair is met both ways round, unless the first pile `is_chosen`.
    fn ideas_of_two_piles(&self, pile: PileIndex, other: PileIndex, is_chosen: bool) -> Vec<ClaimIdea> {
        let (a, b) = (&self.trick.piles[pile], &self.trick.piles[other]);
        let pair = format!("{} {}", pile.min(other), pile.max(other));
        let agree = |ours: &str, theirs: &str| {
            idea(format!("{ours} {a} is {theirs} {b}"), &pair, Surprise::Figure(format!("{ours} {a}")))
        };
        let (mut ideas, is_first) = (Vec::new(), is_chosen || pile < other);
        let have_cards = self.size(pile) > 0 && self.size(other) > 0;
        if is_first {
            ideas.push(agree("size of", "size of"));
        }
        if have_cards {
            if is_first && self.run.tableau.pile(pile).iter().any(|card| card.is_up()) {
                ideas.push(idea(format!("{a} shows as many as {b}"), &pair, Surprise::Shape(format!("view of {a}"))));
            }
            ideas.push(agree("count of red in", "count of black in"));
            if is_first {
                ideas.extend([agree("count of red in", "count of red in"), agree("total of", "total of")]);
            }
            ideas.push(idea(format!("{a} beats {b}"), format!("beats {pair}"), Surprise::Shape(a.clone())));
        }
        ideas
    }

    /// Every pile has the same kinds in the same places, so that the best kind comes first for them all.
    fn ideas_of_pile(&self, pile: PileIndex, chosen: Option<HeldCards>) -> Vec<Option<ClaimIdea>> {
        let (name, of, size) = (&self.trick.piles[pile], writing::of(&self.trick, pile), self.size(pile));
        let faces: Vec<Face> = self.run.tableau.pile(pile).iter().map(|it| self.trick.cards[it.card()]).collect();
        let shaped = |words, family: &str| idea(words, format!("{family} {name}"), Surprise::Shape(name.clone()));
        let mut ideas = Vec::new();

        let playing = faces.iter().filter_map(|&face| if let Face::Playing(card) = face { Some(card) } else { None });
        let hand = playing.collect::<Vec<_>>().try_into().ok().map(|hand| Strength::of(hand).category());
        ideas.push(hand.map(|hand| shaped(format!("{name} is {hand}"), "hand")));
        let good_hand = hand.filter(|&hand| hand > Category::HighCard);
        ideas.push(good_hand.map(|hand| shaped(format!("{name} is at least {hand}"), "hand")));
        // The largest groups that there can be, or those that the user has taken.
        let largest = |usual: usize| Some(chosen.map_or(usual, |block| block.count)).filter(|&it| it > 1);
        let of_groups = |each: usize, verb: &str, quality: Quality, family: &str| {
            let kinds: HashSet<String> = self.trick.cards.iter().map(|&face| quality.in_words(face)).collect();
            let surprise = match kinds.len() {
                kinds if kinds == 1 || kinds == self.trick.cards.len() => Surprise::Never,
                _ if each == size => Surprise::Shape(format!("cards in {name}")),
                _ => Surprise::Shape(name.clone()),
            };
            let each = if each == size && verb == "match" { "all".to_owned() } else { each.to_string() };
            idea(format!("each {each}{of} {verb} in {}", quality.name()), format!("{family} {name}"), surprise)
        };
        for (quality, family) in [(Quality::Rank, "ranks"), (Quality::Suit, "suits"), (Quality::Colour, "suits")] {
            let smaller = [largest(4), largest(2).filter(|_| chosen.is_none())].map(|it| it.filter(|&it| it < size));
            let sizes = [Some(size).filter(|&size| size > 1)].into_iter().chain(smaller);
            ideas.extend(sizes.map(|each| each.map(|each| of_groups(each, "match", quality, family))));
        }
        for (quality, most) in [(Quality::Rank, 13), (Quality::Suit, 4), (Quality::Colour, 2)] {
            ideas.push(largest(size.min(most)).map(|each| of_groups(each, "differ", quality, quality.name())));
        }
        for sum in [format!("total of {name}"), format!("count of red in {name}")] {
            let now = self.heard(&sum).map(|it| it.answer.in_words(&self.trick));
            let family = if sum.starts_with("total") { format!("ranks {name}") } else { format!("suits {name}") };
            ideas.push(
                now.map(|now| idea(format!("{sum} is {now}"), family, Surprise::Figure(format!("cards in {name}")))),
            );
        }
        let spelled: Vec<String> = faces.iter().map(|face| face.spell()).collect();
        ideas.push(Some(idea(format!("{name} reads {}", spelled.join(" ")), name, Surprise::InOneCase)));
        ideas
    }
}
