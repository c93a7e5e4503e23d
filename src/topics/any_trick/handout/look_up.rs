//! The look-up list as a table, sorted so that a magician can find an entry.

use crate::lesson::literal;
use crate::page::prelude::*;
use crate::topics::any_trick::telling;
use crate::trick::{CribRow, MAX_CRIB_ROWS, Quality, Secret, Told, Trick, Verdict};

/// With more things told, or not always as many, they share one column.
const MOST_COLUMNS: usize = 6;

pub struct TrickLookUp {
    /// Its headings are first. It is empty if there is nothing to look up.
    pub table: Vec<Vec<String>>,
    advice: String,
    /// For what is told, each heading with its meaning.
    columns: Vec<(String, String)>,
}

impl TrickLookUp {
    pub fn markdown(&self) -> String {
        let item = |(heading, meaning): &(String, String)| format!("\n- **{heading}:** {}", literal(meaning));
        literal(&self.advice) + &self.columns.iter().map(item).collect::<String>()
    }
}

/// None for a trick in which the magician names nothing, or cannot be sure to.
pub fn of(trick: &Trick, verdict: &Verdict) -> Option<TrickLookUp> {
    let trick = &*trick.as_found(verdict.found.as_ref());
    let (end, _, secret) = trick.known().next_back()?;
    let only_advice = |advice| TrickLookUp { table: Vec::new(), advice, columns: Vec::new() };
    let Some(crib) = &verdict.crib else {
        return verdict.always_works().then(|| only_advice(say!(no_list, most = grouped(MAX_CRIB_ROWS as u64))));
    };
    if crib.iter().all(|row| row.answer == crib[0].answer) {
        return Some(only_advice(say!(always_the_same, answer = quote(&crib.first()?.answer.in_words(trick)))));
    }
    let telling: Vec<_> = trick.steps[..end].iter().filter(|step| step.act.tells()).collect();
    let is_regular = telling.len() <= MOST_COLUMNS && telling.iter().all(|step| !step.is_conditional);
    let columns = match is_regular {
        true => {
            numbered(telling.iter().filter_map(|step| step.act.secret()).flat_map(|it| columns(trick, &it)).collect())
        }
        false => vec![("You learn".to_owned(), say!(in_order).to_owned())],
    };
    let mut rows: Vec<&CribRow> = crib.iter().collect();
    rows.sort_by_cached_key(|row| row.told.iter().map(|told| (place_in_a_deck(trick, told), told)).collect::<Vec<_>>());
    let row = |row: &CribRow| {
        let mut cells: Vec<String> = match is_regular {
            true => row.told.iter().flat_map(|told| cells(trick, told)).collect(),
            false => vec![row.told.iter().map(|told| told.in_words(trick)).collect::<Vec<_>>().join(", ")],
        };
        cells.push(spelled(trick, &row.answer));
        cells
    };
    let headings = columns.iter().map(|(heading, _)| heading.clone()).chain(["Answer".to_owned()]).collect();
    let table = [headings].into_iter().chain(rows.into_iter().map(row)).collect();
    Some(TrickLookUp { table, advice: say!(how_to_look_up, answer = telling::secret(trick, secret)), columns })
}

/// The heading and the meaning of each of its [`cells`].
fn columns(trick: &Trick, secret: &Secret) -> Vec<(String, String)> {
    let meaning = capitalised(&telling::secret(trick, secret)) + ".";
    let heading = match *secret {
        Secret::Extremes(of) => {
            let pile = telling::pile(trick, of);
            return vec![("High at".to_owned(), say!(high_at, pile)), ("Low at".to_owned(), say!(low_at, pile))];
        }
        Secret::Pile(_, Quality::Colour) => {
            return vec![("Colours".to_owned(), format!("{meaning} {}", say!(red_and_black)))];
        }
        Secret::Number(_) => "Number".to_owned(),
        Secret::Test(_) => "True?".to_owned(),
        Secret::Card(_, Quality::Face) => "Card".to_owned(),
        Secret::Card(_, quality) => capitalised(quality.name()),
        Secret::Pile(_, Quality::Face) | Secret::Contents(_) | Secret::View(_) => "Cards".to_owned(),
        Secret::Pile(_, quality) => capitalised(quality.name()) + "s",
        Secret::PileOf(_) => "Pile".to_owned(),
        Secret::Order(_) => "Order".to_owned(),
    };
    vec![(heading, meaning)]
}

/// Equal headings become `Pile 1`, `Pile 2` and so on.
fn numbered(columns: Vec<(String, String)>) -> Vec<(String, String)> {
    let column = |(at, (heading, meaning)): (usize, &(String, String))| {
        let count = |columns: &[(String, String)]| columns.iter().filter(|(other, _)| other == heading).count();
        let number = if count(&columns) > 1 { format!(" {}", count(&columns[..=at])) } else { String::new() };
        (format!("{heading}{number}"), meaning.clone())
    };
    columns.iter().enumerate().map(column).collect()
}

fn cells(trick: &Trick, told: &Told) -> Vec<String> {
    let places = |places: &[u8]| places.iter().map(u8::to_string).collect::<Vec<_>>().join(",");
    let mark = |quality: Quality, card: u8| match trick.cards[usize::from(card)] {
        Face::Playing(card) if quality == Quality::Suit => card.suit.symbol().to_string(),
        Face::Playing(card) => if card.suit.is_red() { "R" } else { "B" }.to_owned(),
        face => face.spell(),
    };
    match *told {
        Told::Extremes { ref highest, ref lowest } => vec![places(highest), places(lowest)],
        Told::Cards(quality @ (Quality::Colour | Quality::Suit), ref cards) if cards.len() > 1 => {
            vec![cards.iter().map(|&card| mark(quality, card)).collect::<Vec<_>>().join(" ")]
        }
        _ => vec![told.in_words(trick)],
    }
}

/// Cards have wide spaces between them, and so get a column each in a spreadsheet.
fn spelled(trick: &Trick, answer: &Told) -> String {
    match answer {
        Told::Cards(Quality::Face, cards) if !cards.is_empty() => {
            cards.iter().map(|&card| trick.cards[usize::from(card)].spell()).collect::<Vec<_>>().join(WIDE_SPACE)
        }
        _ => answer.in_words(trick),
    }
}

/// Told cards are known by their places in the stack, which is no order to look them up in.
fn place_in_a_deck(trick: &Trick, told: &Told) -> Vec<usize> {
    let place = |quality: Quality, card: u8| quality.of(trick.cards[usize::from(card)]);
    match *told {
        Told::Cards(quality, ref cards) => cards.iter().map(|&card| place(quality, card)).collect(),
        Told::View(ref cards) => cards.iter().map(|card| card.map_or(0, |it| place(Quality::Face, it) + 1)).collect(),
        _ => Vec::new(),
    }
}
