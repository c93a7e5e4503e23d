//! The tests and the numbers of a trick that can be asked about, and the `chance` and `chart` lines that ask.

use crate::Refusal;
use crate::cards::table::Face;
use crate::lesson::say;
use crate::trick::notation::{after_keyword, opens_block};
use crate::trick::{Claim, Feature, Instruction, NamePart, Number, Operator, Query, Term, Trick, WhichCard};
use crate::trick::{TrickFault, writing};

/// Of each kind. The whole text is read again for every one.
const MOST_OFFERS: usize = 24;

/// A text with one more query.
pub struct AddedQuery {
    pub text: String,
    pub trick: Trick,
    pub query: Query,
}

impl AddedQuery {
    /// The line goes `before` another, or else after the last step. None if it reads, but as no new query.
    pub fn of(text: &str, old: &Trick, line: &str, before: Option<usize>) -> Result<Option<Self>, TrickFault> {
        let text = match before {
            Some(before) => writing::with_step_after(text, before - 1, line),
            None => writing::with_step(text, line),
        };
        let trick = old.read_alike(&text)?;
        let at = old.queries.iter().filter(|(line, _)| before.is_none_or(|before| *line < before)).count();
        let query = trick.queries.get(at).filter(|_| trick.queries.len() > old.queries.len()).map(|it| it.1.clone());
        Ok(query.map(|query| Self { text, trick, query }))
    }

    /// For what the user has typed, with or without its `keyword`.
    pub fn typed(text: &str, old: &Trick, [keyword, typed]: [&str; 2], before: Option<usize>) -> Result<Self, Refusal> {
        if let Ok(Some(added)) = Self::of(text, old, typed, before) {
            return Ok(added);
        }
        let added = Self::of(text, old, &format!("{keyword} {typed}"), before);
        added.map_err(|fault| Refusal::new(fault.message))?.ok_or_else(|| Refusal::new(say!(not_a_question)))
    }
}

/// The test of each claim and each `if` that is in no block, asked just before its own line.
pub fn own_tests(text: &str, trick: &Trick) -> Vec<(usize, AddedQuery)> {
    let claims = trick.claims.iter().filter(|(_, claim)| !matches!(claim, Claim::Known(_))).map(|(line, _)| *line);
    let is_condition = |act: &Instruction| matches!(act, Instruction::If(..));
    let conditions = trick.steps.iter().filter(|step| is_condition(&step.act)).map(|step| step.line);
    let asked = |line: usize| {
        let test = after_keyword(trick.line(line)).trim_end_matches([':', ',']).trim_end_matches(" then");
        Some((line, AddedQuery::of(text, trick, &format!("chance {test}"), Some(line)).ok()??))
    };
    let lines = claims.chain(conditions).filter(|&line| !trick.is_in_block(line));
    lines.take(MOST_OFFERS).filter_map(asked).collect()
}

/// Each number that has a name, and each sum in any line, in the notation.
pub fn own_numbers(trick: &Trick) -> Vec<String> {
    let sums = (0..trick.sums.len()).filter_map(|sum| number(trick, Number::Sum(sum)));
    trick.numbers.iter().cloned().chain(sums.take(MOST_OFFERS)).collect()
}

/// The lines before which a query can stand, and mean something else than at the end.
pub fn places_to_ask(trick: &Trick) -> Vec<usize> {
    let steps = trick.steps.iter().filter(|step| !step.act.is_silent()).map(|step| step.line);
    let blocks = trick.blocks.iter().map(|block| block.first_line).filter(|&line| opens_block(trick.line(line)));
    let mut lines: Vec<usize> = steps.chain(blocks).collect();
    lines.sort_unstable();
    lines.dedup();
    lines.retain(|&line| !trick.is_in_block(line));
    lines
}

/// None for a number that only its own line can name, such as `all`.
fn number(trick: &Trick, it: Number) -> Option<String> {
    match it {
        Number::Fixed(fixed) => Some(fixed.to_string()),
        Number::All => None,
        Number::Chosen(slot) => trick.numbers.get(slot).cloned(),
        Number::Sum(sum) => {
            let sum = &trick.sums[sum];
            sum.rest.iter().try_fold(term(trick, &sum.first)?, |so_far, (operator, next)| {
                let sign = match operator {
                    Operator::Plus => "plus",
                    Operator::Minus => "minus",
                    Operator::Times => "times",
                    Operator::Over => "over",
                    Operator::Mod => "mod",
                };
                Some(format!("{so_far} {sign} {}", term(trick, next)?))
            })
        }
    }
}

fn term(trick: &Trick, term: &Term) -> Option<String> {
    let card = |card: WhichCard| match card {
        WhichCard::Noted(note) => Some(trick.notes[note].clone()),
        WhichCard::At(Number::Fixed(1), of) => Some(format!("top of {}", trick.piles[of])),
        WhichCard::At(Number::All, of) => Some(format!("bottom of {}", trick.piles[of])),
        WhichCard::At(at, of) => Some(format!("card {} of {}", number(trick, at)?, trick.piles[of])),
    };
    Some(match *term {
        Term::Number(it) => number(trick, it)?,
        Term::Digits(it) => format!("digits of {}", number(trick, it)?),
        Term::FromBottom(it) => format!("{} from the bottom", number(trick, it)?),
        Term::Value(it) => format!("value of {}", card(it)?),
        Term::Place(it) => format!("place of {}", card(it)?),
        Term::StackNumber(it) => format!("stack number of {}", card(it)?),
        Term::Letters(it, NamePart::Rank) => format!("letters of rank of {}", card(it)?),
        Term::Letters(it, NamePart::Suit) => format!("letters of suit of {}", card(it)?),
        Term::Letters(it, NamePart::Whole) => format!("letters of name of {}", card(it)?),
        Term::LettersOfWords(ref words) => format!("letters of \"{words}\""),
        Term::Size(it) => format!("size of {}", trick.piles[it]),
        Term::Total(it) => format!("total of {}", trick.piles[it]),
        Term::Count(kind, of) => format!("count of {} in {}", feature(kind), trick.piles[of]),
    })
}

fn feature(feature: Feature) -> String {
    match feature {
        Feature::Red => "red".to_owned(),
        Feature::Black => "black".to_owned(),
        Feature::Suit(suit) => suit.name().to_owned(),
        Feature::Rank(rank) => rank.name().to_owned(),
        Feature::Court => "courts".to_owned(),
        Feature::Face(Face::Joker) => "jokers".to_owned(),
        Feature::Face(face) => face.spell(),
        Feature::FaceUp => "face up".to_owned(),
        Feature::FaceDown => "face down".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: &str = "cards deck\nshuffle\nnote yours at 3\nchoose k from 1-3\ndeal 10 to a\n";

    #[test]
    fn every_kind_of_sum_is_offered_in_words_that_read_as_the_same_sum() {
        for sum in [
            "value of yours plus k times 2 mod 5",
            "digits of total of a over 2 minus size of packet",
            "place of yours minus stack number of card k plus 1 of a",
            "value of card 2 from the bottom of a",
            "letters of rank of top of a plus letters of suit of bottom of a plus letters of yours",
            "letters of “over the top”",
            "count of sixes in a plus count of hearts in a plus count of face up in a plus count of 7H in a",
        ] {
            let text = format!("{START}claim {sum} is 3\n");
            let trick: Trick = text.parse().unwrap();
            let Claim::Compares(wanted, ..) = trick.claims[0].1 else { panic!("{sum}") };
            let chart = |words: &String| AddedQuery::of(&text, &trick, &format!("chart {words}"), None).ok()?;
            let mut charted = own_numbers(&trick).into_iter().filter_map(|words| chart(&words));
            assert!(charted.any(|it| it.query == Query::Chart(wanted)), "{sum}: {:?}", own_numbers(&trick));
        }
    }

    #[test]
    fn typed_words_that_ask_nothing_are_refused() {
        let trick: Trick = START.parse().unwrap();
        for typed in ["", "shuffle", "= 3", "# k"] {
            assert!(AddedQuery::typed(START, &trick, ["chance", typed], None).is_err(), "{typed}");
        }
    }

    #[test]
    fn a_test_is_asked_where_it_stands() {
        let text =
            format!("{START}claim that yours is red\nIf k is 1 then\n  claim k is 1\n  cut 1\nend\nchance k is 2\n");
        let trick: Trick = text.parse().unwrap();
        let asked: Vec<_> =
            own_tests(&text, &trick).into_iter().map(|(line, it)| it.trick.line(line).to_owned()).collect();
        assert_eq!(asked, ["chance that yours is red", "chance k is 1"]);
        assert_eq!(places_to_ask(&trick), [2, 3, 4, 5, 7]);
    }
}
