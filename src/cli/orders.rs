//! `baize order` and `baize centres`.

use std::fmt::Write;

use serde_json::json;

use super::CommandAnswer;
use crate::Refusal;
use crate::math::order::{self, Description};
use crate::math::quadratic::{self, Centre};
use crate::math::riffle;

#[derive(clap::Args)]
pub struct OrderCommand {
    /// The cards 1 to N from the top, such as 3 4 2 1. At most 52
    #[arg(required = true, allow_negative_numbers = true)]
    values: Vec<String>,
    /// Decimal places of c: 1 to 1000
    #[arg(long, value_name = "D", default_value_t = 15, allow_negative_numbers = true)]
    digits: usize,
}

impl OrderCommand {
    pub fn answer(self) -> Result<CommandAnswer, Refusal> {
        Centre::check_digits(self.digits)?;
        let (order, notes) = order::read(&self.values.join(" "))?;
        let (descriptions, single_cycle) = (order.descriptions(), order.is_single_cycle());
        let centre = (descriptions.is_some() && single_cycle).then(|| Centre::of(&order, self.digits)).transpose()?;

        let mut text = match order.first_hole() {
            Some(hole) => format!("{order} is not a Gilbreath order. {}\n", order.explain(hole)),
            None => format!("{order} is a Gilbreath order.\n"),
        };
        for Description { split, drops } in descriptions.iter().flatten() {
            text += &format!("Deal off {split} and drop {}\n", riffle::spell(drops));
        }
        text += &format!("Inverse: {}\nCycles: {}\n", order.inverse(), order.spell_cycles());
        text += &match &centre {
            Some(centre) => format!("c = {}\n", centre.decimal()),
            None => format!("It has no centre. A similar order that has a centre: {}\n", order.near_single_cycle()),
        };
        // The description with a card in each packet, wherever there is one.
        let plainest = descriptions.as_ref().map(|[left, right]| if right.split > 0 { right } else { left });
        let json = json!({
            "gilbreath": descriptions.is_some(),
            "single_cycle": single_cycle,
            "split": plainest.map(|it| it.split),
            "drops": plainest.map(|it| riffle::spell(&it.drops)),
            "c": centre.as_ref().map(Centre::decimal),
        });
        Ok(CommandAnswer { text, json }.with_notes(notes))
    }
}

#[derive(clap::Args)]
pub struct Centres {
    /// How many steps the orbit of 0 takes to return: 1 to 24
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    period: usize,
}

impl Centres {
    /// The list can be tens of megabytes, so only the form that is wanted is made.
    pub fn output(self, json: bool) -> Result<String, Refusal> {
        let centres = quadratic::centres(self.period)?;
        let mut output = String::with_capacity(centres.len() * (32 + 3 * self.period));
        if json {
            #[derive(serde::Serialize)]
            struct Row {
                c: String,
                g: Vec<usize>,
            }
            let rows: Vec<Row> =
                centres.iter().map(|it| Row { c: it.to_string(), g: it.order().values().collect() }).collect();
            let object = std::collections::BTreeMap::from([("centres", rows)]);
            return Ok(serde_json::to_string(&object).expect("the rows are plain data") + "\n");
        }
        for centre in centres {
            _ = write!(output, "{centre}\t");
            centre.order().write_to(&mut output);
            output.push('\n');
        }
        Ok(output)
    }
}
