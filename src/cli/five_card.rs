//! `baize five-card` and `baize big-deck`.

use serde_json::json;

use super::Answer;
use crate::Refusal;
use crate::cards::{self, Reading, plainly};
use crate::math::big_deck::{self, Deal};
use crate::math::five_card::{Convention, Hand, Row};

#[derive(clap::Subcommand)]
pub enum FiveCard {
    /// List every valid row for five cards
    Encode(Cards),
    /// Name the card that a row of four signals
    Decode(Cards),
}

#[derive(clap::Args)]
pub struct Cards {
    /// In any spelling: AS 10H, a♠ 10♥, ace of spades
    #[arg(required = true)]
    cards: Vec<String>,
    /// bridge, bridge-shortcut or rank-first
    #[arg(long, value_name = "NAME", default_value = "bridge")]
    convention: String,
    /// Move the suit card to place I mod 4
    #[arg(long, value_name = "I", value_parser = clap::value_parser!(u32).range(1..), allow_negative_numbers = true)]
    performance: Option<u32>,
}

impl FiveCard {
    pub fn answer(self) -> Result<Answer, Refusal> {
        let (Self::Encode(given) | Self::Decode(given)) = &self;
        // In the first performance the suit card is in its usual place.
        let (convention, performance) =
            (given.convention.parse::<Convention>()?.with_moving_suit_card(), given.performance.unwrap_or(1) as usize);
        let Reading { cards, notes } = cards::read(&given.cards.join(" "))?;
        let answer = if let Self::Encode(_) = self {
            let signals: Vec<_> = convention.encode(Hand::new(&cards)?, performance).collect();
            let text =
                signals.iter().map(|it| format!("Show {} and hide {}.\n", plainly(&it.shown.cards()), it.hidden));
            let rows = signals.iter().map(|it| json!({ "shown": it.shown.cards(), "hidden": it.hidden }));
            Answer { text: text.collect(), json: json!({ "rows": rows.collect::<Vec<_>>() }) }
        } else {
            let hidden = convention.decode(Row::new(&cards)?, performance)?;
            Answer { text: format!("The hidden card is {hidden}.\n"), json: json!({ "hidden": hidden }) }
        };
        Ok(answer.with_notes(notes))
    }
}

#[derive(clap::Subcommand)]
pub enum BigDeck {
    /// Give the row for a hand of 2 to 6
    Encode(Numbers),
    /// Name the card that a row of 1 to 5 signals
    Decode(Numbers),
}

#[derive(clap::Args)]
pub struct Numbers {
    /// Cards are numbered from 0. For a hand of five they go up to 123
    #[arg(required = true, allow_negative_numbers = true)]
    numbers: Vec<String>,
}

impl BigDeck {
    pub fn answer(self) -> Result<Answer, Refusal> {
        let (Self::Encode(given) | Self::Decode(given)) = &self;
        let (numbers, notes) = big_deck::read(&given.numbers.join(" "))?;
        let answer = if let Self::Encode(_) = self {
            let deal = Deal::encode(&numbers)?;
            let shown: Vec<String> = deal.shown().iter().map(usize::to_string).collect();
            let text = format!("Show {} and hide {}.\n", shown.join(" "), deal.hidden());
            Answer { text, json: json!({ "shown": deal.shown(), "hidden": deal.hidden() }) }
        } else {
            let hidden = Deal::decode(&numbers)?.hidden();
            Answer { text: format!("The hidden card is {hidden}.\n"), json: json!({ "hidden": hidden }) }
        };
        Ok(answer.with_notes(notes))
    }
}
