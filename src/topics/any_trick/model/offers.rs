//! What can be told, counted or tested of the things on the table, in the words of the notation.

use super::hands::{HeldCards, Moves};
use super::played::PlayedTrick;
use crate::cards::table::Face;
use crate::trick::{Note, PACKET, PileIndex, Quality, Secret, Told, Trick, writing};

/// Something on the table that a line can be about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TableThing {
    /// Whichever card is the last of these.
    Place(HeldCards),
    Marked(Note),
    Pile(PileIndex),
    Number(usize),
}

/// What `tell` makes of some words, and what that is as the cards lie. The trick is one that has that line.
pub struct HeardHere {
    pub trick: Trick,
    pub secret: Secret,
    pub answer: Told,
}

impl PlayedTrick {
    /// The last card of a block, by its position as laid.
    pub fn card_of(&self, block: HeldCards) -> Option<usize> {
        Some(self.run.tableau.pile(block.pile).get(block.count.checked_sub(1)?)?.card())
    }

    /// A card goes by its name if it has one, and otherwise by its place.
    pub fn thing_for(&self, card: usize) -> TableThing {
        let (pile, index) = self.run.tableau.find(card);
        let note = (0..self.trick.notes.len()).find(|&note| self.run.tableau.noted(note) == Some(card));
        note.map_or(TableThing::Place(HeldCards { pile, count: index + 1 }), TableThing::Marked)
    }

    pub fn piles_with_cards(&self) -> impl Iterator<Item = PileIndex> {
        (0..self.trick.piles.len()).filter(|&pile| self.size(pile) > 0 && self.trick.can_name(pile))
    }

    /// The likeliest come first: a card that has been chosen, or else the smallest pile that has only some of the cards.
    pub fn things(&self, chosen: Option<usize>) -> Vec<TableThing> {
        let mut piles: Vec<PileIndex> = (0..self.trick.piles.len()).filter(|&it| self.trick.can_name(it)).collect();
        piles.sort_by_key(|&pile| (self.size(pile) == 0, pile == PACKET, self.size(pile)));
        let marked = (0..self.trick.notes.len()).filter(|&note| self.run.tableau.noted(note).is_some());
        let numbers = (0..self.trick.numbers.len()).map(TableThing::Number);
        let chosen = chosen.map(|card| self.thing_for(card));
        let piles = piles.into_iter().map(TableThing::Pile);
        let mut others: Vec<TableThing> = piles.chain(marked.map(TableThing::Marked)).chain(numbers).collect();
        let is_dull = |thing: &TableThing| matches!(*thing, TableThing::Pile(pile) if [0, self.trick.cards.len()].contains(&self.size(pile)));
        others.sort_by_key(is_dull);
        chosen.into_iter().chain(others.into_iter().filter(|&thing| Some(thing) != chosen)).collect()
    }

    /// `yours`, `top of a` or `card 3 of packet`
    pub fn words_for(&self, thing: TableThing) -> String {
        let Trick { piles, notes, numbers, .. } = &*self.trick;
        match thing {
            TableThing::Place(HeldCards { pile, count: 1 }) => format!("top of {}", piles[pile]),
            TableThing::Place(HeldCards { pile, count }) if count == self.size(pile) => {
                format!("bottom of {}", piles[pile])
            }
            TableThing::Place(HeldCards { pile, count }) => format!("card {count} of {}", piles[pile]),
            TableThing::Marked(note) => notes[note].clone(),
            TableThing::Pile(pile) => piles[pile].clone(),
            TableThing::Number(number) => numbers[number].clone(),
        }
    }

    /// None if the words cannot be read, or make no sense as the cards lie.
    pub fn heard(&self, words: &str) -> Option<HeardHere> {
        let trick = self.trick.read_alike(&writing::with_step(&self.draft.text, &format!("tell {words}"))).ok()?;
        let secret = trick.steps.last()?.act.secret()?;
        let answer = self.run.tableau.told(&trick, &secret).ok()?;
        Some(HeardHere { trick, secret, answer })
    }

    /// Each pattern has `_` for the thing.
    pub(super) fn about(&self, thing: TableThing, patterns: &[&str]) -> Vec<String> {
        patterns.iter().map(|pattern| pattern.replace('_', &self.words_for(thing))).collect()
    }

    pub fn questions(&self, thing: TableThing) -> Vec<String> {
        let patterns: &[&str] = match thing {
            TableThing::Pile(pile) if self.size(pile) == 0 => &["size of _"],
            TableThing::Pile(_) => &[
                "total of _",
                "size of _",
                "colours of _",
                "extremes of _",
                "count of red in _",
                "suits of _",
                "order of _",
                "view of _",
                "cards in _",
                "_",
            ],
            TableThing::Number(_) => &["_", "_ is even"],
            TableThing::Marked(_) => &["pile of _", "colour of _", "suit of _", "value of _", "place of _", "_"],
            TableThing::Place(_) => &["colour of _", "suit of _", "value of _", "_"],
        };
        self.about(thing, patterns)
    }

    /// What the magician may say.
    pub fn calls(&self, thing: TableThing) -> Vec<String> {
        let patterns: &[&str] = match thing {
            TableThing::Pile(pile) if self.size(pile) == 0 => &["size of _"],
            TableThing::Pile(_) => &["_", "cards in _", "total of _", "size of _", "count of red in _"],
            TableThing::Number(_) => &["_"],
            TableThing::Marked(_) => &["_", "colour of _", "suit of _", "value of _", "place of _"],
            TableThing::Place(_) => &["_", "colour of _", "suit of _", "value of _"],
        };
        self.about(thing, patterns)
    }

    /// Claims that one of the `calls` is known. A card with no name is given one.
    pub fn naming(&self, thing: TableThing, call: &str) -> Moves {
        let (mut text, mut call) = (self.draft.text.to_string(), call.to_owned());
        if let TableThing::Place(block) = thing {
            text = writing::with_step(&text, &self.noting(block));
            call = call.replace(&self.words_for(thing), &self.free_mark());
        }
        self.rewriting(&writing::with_claim(&text, &format!("{call} is known")))
    }

    pub fn counts(&self, thing: TableThing) -> Vec<String> {
        let patterns: &[&str] = match thing {
            TableThing::Pile(_) => {
                &["size of _", "total of _", "count of red in _", "count of black in _", "count of face up in _"]
            }
            TableThing::Number(_) => &["_", "digits of _"],
            TableThing::Marked(_) | TableThing::Place(_) => {
                &["value of _", "letters of name of _", "letters of rank of _", "letters of suit of _"]
            }
        };
        let place = matches!(thing, TableThing::Marked(_)).then(|| self.about(thing, &["place of _"]));
        [self.about(thing, patterns), place.unwrap_or_default()].concat()
    }

    /// Each has `is` in it, so that it can be denied.
    pub fn tests(&self, thing: TableThing) -> Vec<String> {
        let it = self.words_for(thing);
        let now = |sum: &str| Some(self.heard(sum)?.answer.in_words(&self.trick));
        let as_now = |sum: String| now(&sum).map(|answer| format!("{sum} is {answer}"));
        match thing {
            TableThing::Pile(pile) => {
                let size = self.size(pile);
                let mut tests = vec![format!("{it} is empty"), format!("size of {it} is 1")];
                tests.extend((size > 1).then(|| format!("size of {it} is {size}")));
                tests.push(format!("size of {it} is even"));
                let counts = if size <= 2 { 1..=size } else { size..=size };
                for count in counts.rev() {
                    tests.extend(["red", "black"].map(|colour| format!("count of {colour} in {it} is {count}")));
                }
                tests.extend(as_now(format!("total of {it}")).filter(|_| size > 0));
                let hands = ["_ is at least pair", "_ is two pair", "_ is straight", "_ is flush", "_ is full house"];
                tests.extend(self.about(thing, if size == 5 { &hands } else { &[] }));
                tests
            }
            TableThing::Number(_) => as_now(it.clone()).into_iter().chain([format!("{it} is even")]).collect(),
            TableThing::Marked(_) | TableThing::Place(_) => {
                let mut tests = self.about(thing, &["_ is red", "_ is black", "_ is face up", "_ is a court"]);
                for quality in ["suit", "rank"] {
                    tests.extend(now(&format!("{quality} of {it}")).map(|kind| format!("{it} is {kind}")));
                }
                tests.push(format!("value of {it} is even"));
                let others = self.trick.notes.iter().filter(|&name| *name != it).take(3);
                tests.extend(others.map(|name| format!("{it} is {name}")));
                let piles = self.piles_with_cards().filter(|_| matches!(thing, TableThing::Marked(_))).take(4);
                tests.extend(piles.map(|pile| format!("{it} is in {}", self.trick.piles[pile])));
                tests.extend(as_now(format!("place of {it}")).filter(|_| matches!(thing, TableThing::Marked(_))));
                tests
            }
        }
    }

    /// The kinds that can be taken out of a pile, those of its chosen or top card first.
    pub fn kinds(&self, block: HeldCards) -> Vec<String> {
        let face = self.card_of(block).map(|card| self.trick.cards[card]);
        let own = face.filter(|face| matches!(face, Face::Playing(_)));
        let own = own.into_iter().flat_map(|face| [Quality::Rank, Quality::Suit].map(|it| it.in_words(face)));
        let others = ["ace", "red", "black", "courts", "jokers", "face up", "face down"].map(String::from);
        let mut kinds: Vec<String> = own.collect();
        kinds.extend(others.into_iter().filter(|kind| !kinds.contains(kind)).collect::<Vec<_>>());
        let is_there = |kind: &String| {
            let count = self.heard(&format!("count of {kind} in {}", self.trick.piles[block.pile]));
            count.is_some_and(|count| count.answer != Told::Number(0))
        };
        kinds.into_iter().filter(is_there).collect()
    }
}
