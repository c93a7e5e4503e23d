//! `baize five-card` and `baize big-deck`.

use serde_json::json;

use super::{CommandAnswer, number};
use crate::Refusal;
use crate::cards::{self, CardsRead, plainly};
use crate::math::big_deck::{self, Deal, First};
use crate::math::five_card::{Convention, Hand, ShownRow, SuitPlace};

#[derive(clap::Subcommand)]
pub enum FiveCard {
    /// Be the assistant: list every correct row for five cards
    Encode(FiveCardArguments),
    /// Be the magician: name the hidden card from a row of four cards
    Decode(FiveCardArguments),
}

#[derive(clap::Args)]
pub struct FiveCardArguments {
    /// The cards, such as AS 10H, a♠ 10♥ or ace of spades
    #[arg(required = true)]
    cards: Vec<String>,
    /// The sorting rule and code table: bridge, bridge-shortcut or rank-first
    #[arg(long, value_name = "NAME", default_value = "bridge")]
    convention: String,
    /// The suit card moves, and this is performance I: it is in place 1, 2, 3, 4, then 1 again
    #[arg(long, value_name = "I", value_parser = clap::value_parser!(u32).range(1..), allow_negative_numbers = true)]
    performance: Option<u32>,
    /// The suit card is always in place P, from 1 to 4
    #[arg(long, value_name = "P", value_parser = number::<SuitPlace>, conflicts_with = "performance", allow_negative_numbers = true)]
    suit_place: Option<SuitPlace>,
}

impl FiveCard {
    pub fn answer(self) -> Result<CommandAnswer, Refusal> {
        let (Self::Encode(given) | Self::Decode(given)) = &self;
        let (moving, place) = (given.performance.is_some(), given.suit_place.unwrap_or_default());
        let convention = Convention { moving, place, ..given.convention.parse()? };
        let performance = given.performance.unwrap_or(1) as usize;
        let CardsRead { cards, notes } = cards::read(&given.cards.join(" "))?;
        let answer = if let Self::Encode(_) = self {
            let signals: Vec<_> = convention.encode(Hand::new(&cards)?, performance).collect();
            let text =
                signals.iter().map(|it| format!("Show {} and hide {}.\n", plainly(&it.shown.cards()), it.hidden));
            let rows = signals.iter().map(|it| json!({ "shown": it.shown.cards(), "hidden": it.hidden }));
            CommandAnswer { text: text.collect(), json: json!({ "rows": rows.collect::<Vec<_>>() }) }
        } else {
            let hidden = convention.decode(ShownRow::new(&cards)?, performance)?;
            CommandAnswer { text: format!("The hidden card is {hidden}.\n"), json: json!({ "hidden": hidden }) }
        };
        Ok(answer.with_notes(notes))
    }
}

#[derive(clap::Subcommand)]
pub enum BigDeckCommand {
    /// Be the assistant: give the row for a hand of 2 to 6 cards
    Encode(Numbers),
    /// Be the magician: name the hidden card from a row of 1 to 5 cards
    Decode(Numbers),
}

#[derive(clap::Args)]
pub struct Numbers {
    /// The numbers of the cards. With a hand of five they go from 0 to 123, or with --from 1 from 1 to 124
    #[arg(required = true, allow_negative_numbers = true)]
    numbers: Vec<String>,
    /// The number of the lowest card: 0 or 1
    #[arg(long, value_name = "N", default_value = "0", value_parser = number::<First>, allow_negative_numbers = true)]
    from: First,
}

impl BigDeckCommand {
    pub fn answer(self) -> Result<CommandAnswer, Refusal> {
        let (Self::Encode(given) | Self::Decode(given)) = &self;
        let (numbers, notes) = big_deck::read(&given.numbers.join(" "))?;
        let answer = if let Self::Encode(_) = self {
            let deal = Deal::encode_from(&numbers, given.from)?;
            let shown: Vec<String> = deal.shown().iter().map(usize::to_string).collect();
            let text = format!("Show {} and hide {}.\n", shown.join(" "), deal.hidden());
            CommandAnswer { text, json: json!({ "shown": deal.shown(), "hidden": deal.hidden() }) }
        } else {
            let hidden = Deal::decode_from(&numbers, given.from)?.hidden();
            CommandAnswer { text: format!("The hidden card is {hidden}.\n"), json: json!({ "hidden": hidden }) }
        };
        Ok(answer.with_notes(notes))
    }
}
