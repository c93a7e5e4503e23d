//! Reads a step that moves cards or makes a choice. Each `any` becomes a choice of its own before its step.

use super::line::{LineReader, enrol};
use super::rewording::usual_word;
use super::sums::SumPlace;
use crate::text::listed;
use crate::trick::words::{Read, WordKind, is_digits};
use crate::trick::{
    ANY, Amount, Insertion, Instruction, MAX_CARDS, Number, PACKET, PileEnd, PileIndex, SortOrder, WhichCard,
};

pub const STEPS: [&str; 16] = [
    "cut", "turn", "bury", "move", "deal", "gather", "riffle", "faro", "note", "pick", "shuffle", "sort", "arrange",
    "swap", "take", "undo",
];
pub const OTHERS: [&str; 20] = [
    "choose", "let", "repeat", "if", "tell", "else", "end", "find", "claim", "say", "title", "cards", "credit", "vary",
    "aces", "courts", "jokers", "chance", "chart", "try",
];

/// The pile that the upper part of a one-pile riffle lies in. No line can name it, since it is two words.
const UPPER_PART: &str = "top part";

/// `N [from the bottom] [of P]`
struct SomeCards {
    count: Number,
    from: PileEnd,
    of: PileIndex,
}

impl LineReader<'_> {
    /// It takes the rest of the line.
    pub fn step(&mut self) -> Read<Vec<Instruction>> {
        let (verb, mut acts) = (self.words.peek().unwrap_or_default().to_owned(), Vec::new());
        if !STEPS.contains(&verb.as_str()) && verb != "choose" {
            let near = STEPS.iter().chain(&OTHERS).find(|known| strsim::osa_distance(known, &verb) == 1);
            let all = || {
                format!(
                    "a step (a line can begin with {})",
                    listed(STEPS.iter().chain(&OTHERS[..5]).chain(&["claim", "chance"]))
                )
            };
            return self.words.expected(&near.map_or_else(all, |near| format!("a step such as “{near}”")));
        }
        self.words.has(&verb);
        let act = match verb.as_str() {
            "choose" => self.choose()?,
            "note" => self.note(&mut acts)?,
            "gather" => self.gather(&mut acts)?,
            "riffle" => self.riffle(&mut acts)?,
            "faro" => {
                let is_out = self.words.one_of("“in” or “out”", &[("in", false), ("out", true)])?;
                let (from, of) = (self.pile_end(), self.source()?);
                Instruction::Faro { is_out, of, from: from.or(self.pile_end()) }
            }
            "shuffle" => Instruction::Shuffle(self.whole_pile(&[])?),
            "sort" => self.sort()?,
            "arrange" => {
                let of = self.whole_pile(&["in"])?;
                self.words.need("in order")?;
                self.words.has("number");
                Instruction::Arrange(of, self.sum(SumPlace::Alone, "the number of an order")?)
            }
            "undo" => self.undone_step()?,
            "swap" => self.swap()?,
            "take" => self.take(&mut acts)?,
            "turn" if self.is_at_card() && !self.is_among(0, &self.trick.numbers) => {
                Instruction::TurnCard(self.card()?)
            }
            _ => self.with_some_cards(&verb, &mut acts)?,
        };
        if verb == "turn" {
            self.words.has("over");
        }
        acts.push(act);
        self.words.end().map(|()| acts)
    }

    fn with_some_cards(&mut self, verb: &str, acts: &mut Vec<Instruction>) -> Read<Instruction> {
        // `any` is any number of cards, which nobody who says this means.
        if verb == "pick" && self.words.peek() == Some("any") && self.words.ahead(1) == Some("card") {
            return self.words.expected("a number of cards");
        }
        let SomeCards { count, from, of } = self.some_cards(acts)?;
        Ok(match (verb, from) {
            ("cut", PileEnd::Top) => Instruction::Cut(count, of),
            ("cut", PileEnd::Bottom) => {
                Instruction::Move { count, of, from, to: of, arrival: Insertion::End(PileEnd::Top) }
            }
            ("turn", PileEnd::Top) => Instruction::Turn(count, of),
            ("bury", PileEnd::Top) => {
                acts.push(Instruction::ChooseDepth(count, of));
                Instruction::Bury(count, of)
            }
            ("pick", PileEnd::Top) => {
                // A sum could change while the cards come out one by one.
                let is_steady = matches!(count, Number::Fixed(_) | Number::Chosen(_));
                acts.extend((!is_steady).then_some(Instruction::Count(ANY, count, of)));
                self.words.need("to")?;
                Instruction::Pick { count: if is_steady { count } else { Number::Chosen(ANY) }, of, to: self.pile()? }
            }
            ("move" | "take", _) => {
                let (to, arrival) = self.arrival()?;
                Instruction::Move { count, of, from, to, arrival }
            }
            ("deal", _) => {
                self.words.need("to")?;
                Instruction::Deal { count, of, from, to: self.piles("turning")?, turning: self.words.has("turning") }
            }
            _ => return Err("Only “cut”, “move” and “deal” can take cards from the bottom.".into()),
        })
    }

    fn arrival(&mut self) -> Read<(PileIndex, Insertion)> {
        if self.words.has_any(&["under", "to the bottom of", "to bottom of"]) {
            return Ok((self.pile()?, Insertion::End(PileEnd::Bottom)));
        } else if !self.words.has_any(&["to the top of", "onto"]) {
            self.words.need("to")?;
        }
        let to = self.pile()?;
        let place = self.words.has("at").then(|| self.sum(SumPlace::Alone, "a position: a number or a chosen name"));
        Ok((to, place.transpose()?.map_or(Insertion::End(PileEnd::Top), Insertion::At)))
    }

    fn choose(&mut self) -> Read<Instruction> {
        let name = self.words.name("a name for the number", WordKind::NamedNumber)?;
        self.words.need("from")?;
        self.words.open_range();
        let (from, to) = self.range()?;
        Ok(Instruction::Choose { into: enrol(&mut self.trick.numbers, name, "chosen numbers")?, from, to, of: PACKET })
    }

    fn note(&mut self, acts: &mut Vec<Instruction>) -> Read<Instruction> {
        let name = self.words.name("a name for the card", WordKind::Card)?;
        self.words.need("at")?;
        let is_name = self.is_among(0, &self.trick.numbers);
        let (place, of) = match if is_name { None } else { self.end_of_pile() } {
            Some(place) => (place, self.source()?),
            None => match self.some_cards(acts)? {
                SomeCards { count, from: PileEnd::Top, of } => (count, of),
                SomeCards { count, of, .. } => (self.counted_up(count), of),
            },
        };
        Ok(Instruction::Note(enrol(&mut self.trick.notes, name, "named cards")?, place, of))
    }

    fn gather(&mut self, acts: &mut Vec<Instruction>) -> Read<Instruction> {
        let piles = self.piles("to")?;
        self.all_differ(&piles)?;
        self.words.need("to")?;
        let (to, mut with) = (self.pile()?, None);
        if self.words.has("with") {
            let note = self.noted()?;
            self.words.need("in")?;
            let last = |number| if number == Number::All { Number::Fixed(piles.len() as u16) } else { number };
            let amount = match self.amount()? {
                Amount::Is(number) => Amount::Is(last(number)),
                Amount::Any(from, to) => Amount::Any(last(from), last(to)),
            };
            with = Some((note, settle(amount, to, acts)));
        }
        Ok(Instruction::Gather { piles, to, with })
    }

    fn riffle(&mut self, acts: &mut Vec<Instruction>) -> Read<Instruction> {
        let first = self.whole_pile(&[])?;
        if self.words.peek().is_none() {
            let upper = enrol(&mut self.trick.piles, UPPER_PART.to_owned(), "piles")?;
            acts.push(Instruction::CutForRiffle(first, upper));
            return Ok(Instruction::Riffle([upper, first], first));
        }
        if self.words.ahead(1) != Some("to") {
            self.words.has("and");
        }
        let piles = [first, self.pile()?];
        self.all_differ(&piles)?;
        self.words.need("to")?;
        Ok(Instruction::Riffle(piles, self.pile()?))
    }

    fn sort(&mut self) -> Read<Instruction> {
        let of = self.whole_pile(&["by", "as"])?;
        let orders = [
            ("by value", SortOrder::Value),
            ("by rank", SortOrder::Value),
            ("by suit", SortOrder::Suit),
            ("as laid", SortOrder::AsLaid),
        ];
        let order =
            self.words.peek().is_some().then(|| self.words.one_of("“by value”, “by suit” or “as laid”", &orders));
        let order = order.transpose()?.unwrap_or(SortOrder::Value);
        if order == SortOrder::Suit {
            self.need_playing_cards("suit")?;
        }
        Ok(Instruction::Sort(of, order))
    }

    fn swap(&mut self) -> Read<Instruction> {
        let first = self.card_or_place()?;
        self.words.has_any(&["and", "with"]);
        let second = self.card_or_place()?.unwrap_or_else(|place| WhichCard::At(place, PACKET));
        let of = if let WhichCard::At(_, of) = second { of } else { PACKET };
        Ok(Instruction::Swap([first.unwrap_or_else(|place| WhichCard::At(place, of)), second]))
    }

    fn take(&mut self, acts: &mut Vec<Instruction>) -> Read<Instruction> {
        if self.is_at_card() {
            let card = self.card()?;
            self.words.need("to")?;
            return Ok(Instruction::TakeCard(card, self.pile()?));
        }
        let is_counted = self.words.peek().is_some_and(|word| is_digits(word) || word == "all")
            || self.is_among(0, &self.trick.numbers);
        let is_plain = matches!(self.words.ahead(1), Some("to" | "of" | "from" | "cards" | "card"));
        // `take three cards` is not about the threes.
        self.skip_the();
        let is_number_word = self.words.peek().is_some_and(|word| is_digits(&usual_word(word)));
        if is_counted && is_plain || is_number_word && self.words.ahead(1) == Some("cards") {
            return self.with_some_cards("take", acts);
        }
        let count = is_counted.then(|| self.sum(SumPlace::BeforePile, "a number")).transpose()?;
        let (feature, of) = (self.feature()?, self.source()?);
        self.words.need("to")?;
        Ok(Instruction::Take { count: count.filter(|&it| it != Number::All), feature, of, to: self.pile()? })
    }

    fn some_cards(&mut self, acts: &mut Vec<Instruction>) -> Read<SomeCards> {
        let amount = self.amount()?;
        self.words.has_any(&["cards", "card"]);
        let (from, of) = (self.pile_end(), self.source()?);
        Ok(SomeCards { count: settle(amount, of, acts), from: from.or(self.pile_end()).unwrap_or(PileEnd::Top), of })
    }

    fn pile_end(&mut self) -> Option<PileEnd> {
        self.words.one_of("", &[("from the top", PileEnd::Top), ("from the bottom", PileEnd::Bottom)]).ok()
    }

    pub fn amount(&mut self) -> Read<Amount> {
        if !self.words.has("any") {
            return self.sum(SumPlace::BeforePile, "a number, “all”, “any” or a chosen name").map(Amount::Is);
        }
        let has_range = self.words.open_range() || self.words.peek().is_some_and(is_digits);
        let (from, to) = if has_range { self.range()? } else { (Number::Fixed(1), Number::All) };
        Ok(Amount::Any(from, to))
    }

    pub fn range(&mut self) -> Read<(Number, Number)> {
        const RANGE: &str = "a range such as 1-5";
        let from = self.sum(SumPlace::BeforePile, RANGE)?;
        let to = if self.words.has("to") { self.sum(SumPlace::BeforePile, RANGE) } else { self.words.expected(RANGE) }?;
        match (from, to) {
            (Number::Fixed(from), Number::Fixed(to)) if from > to => {
                Err(format!("Write the range as {to}-{from}.").into())
            }
            range => Ok(range),
        }
    }

    fn source(&mut self) -> Read<PileIndex> {
        if self.words.has_any(&["of", "from"]) { self.pile() } else { Ok(PACKET) }
    }

    /// The packet, if the line ends here or goes on with one of some words.
    fn whole_pile(&mut self, following: &[&str]) -> Read<PileIndex> {
        if self.words.peek().is_none_or(|word| following.contains(&word)) {
            return Ok(PACKET);
        }
        self.words.has("of");
        // A step that only reorders a pile cannot be the first to use it, so a slip such as `shuffle deck` is caught.
        if self.words.contains(&["to"], 1) { self.pile() } else { self.seen_pile() }
    }

    fn piles(&mut self, until: &str) -> Read<Vec<PileIndex>> {
        let mut piles = Vec::new();
        while piles.is_empty() || self.words.peek().is_some_and(|word| word != until) {
            if !piles.is_empty() {
                self.words.has("and");
            }
            let pair = self.words.peek().zip(self.words.ahead(1).filter(|&next| next != until));
            if !self.is_among(0, &self.trick.piles) && pair.is_some_and(|(word, next)| is_english(word, next)) {
                return self.words.expected("the name of a pile");
            }
            piles.push(self.pile()?);
        }
        // More would never be reached by a card, and each round of a repeat has a copy.
        piles.truncate(MAX_CARDS);
        Ok(piles)
    }
}

/// Whether two words in a list of piles are a phrase, as in `deal 5 to the table`, and not the names of two piles.
pub fn is_english(word: &str, next: &str) -> bool {
    let is_phrase =
        word == "the" || word == "pile" || word == "face" && ["up", "down"].contains(&next) || next == "piles";
    is_phrase && word != "and" && next != "and"
}

/// The number that a step is to use, which a choice before it may have to make.
pub fn settle(amount: Amount, of: PileIndex, acts: &mut Vec<Instruction>) -> Number {
    match amount {
        Amount::Is(number) => number,
        Amount::Any(from, to) => {
            acts.push(Instruction::Choose { into: ANY, from, to, of });
            Number::Chosen(ANY)
        }
    }
}
