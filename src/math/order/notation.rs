//! Reads an order as people type it.

use super::Order;
use crate::Refusal;
use crate::math::listing::{self, TypedList};
use crate::text::quote;

/// Returns the order, and a note for whatever was passed over.
pub fn read(text: &str) -> Result<(Order, Vec<String>), Refusal> {
    let TypedList { words, notes } = listing::read(text, "an order", |_| false)?;
    Refusal::unless(
        !text.replace(' ', "").contains(")("),
        "That looks like a list of cycles. Write the cards from the top instead, like 3 4 2 1.",
    )?;
    let values: Vec<usize> = match &words[..] {
        [digits] if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            Refusal::unless(digits.len() < 10, "With more than nine cards, put spaces between the numbers.")?;
            digits.bytes().map(|digit| usize::from(digit - b'0')).collect()
        }
        _ => {
            let fault = |position: usize, word: &str| {
                format!("Entry {position}, {}, is not a whole number from 1 to {}.", quote(word), Order::MOST_CARDS)
            };
            let value =
                |(position, word): (usize, &String)| word.parse().map_err(|_| Refusal::new(fault(position, word)));
            (1..).zip(&words).map(value).collect::<Result<_, _>>()?
        }
    };
    Ok((Order::new(&values)?, notes))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn every_spelling_gives_the_same_order() {
        for text in [
            "3 4 2 1",
            "3421",
            "3,4,2,1.",
            "[3; 4; 2; 1]",
            "(3 4 2 1)",
            "3-4-2-1",
            "3 - 4 - 2 - 1",
            "\r\n3\t4\r\n\r\n2\t1\r\n",
            "G = 3 4 2 1",
            "Week 5 order\n3 4 2 1",
            "Order:\n1. 3\n2. 4\n3. 2\n4. 1",
            "３，４，２，１",
        ] {
            assert_eq!(read(text).map(|it| it.0.to_string()), Ok("3 4 2 1".to_owned()), "{text:?}");
        }
        assert_eq!(read("Mine\n21").unwrap().1, ["Skipped as a title: “Mine”."]);
    }

    #[test]
    fn a_list_that_is_no_order_names_the_value() {
        for (text, cause) in [
            ("1 2 2 4", "2 is repeated, at positions 2 and 3, and 3 is missing"),
            ("1 2 5", "5 is outside that range, and 3 is missing"),
            ("0 1 2", "0 is outside that range, and 3 is missing"),
            ("2 -1", "Entry 2, “-1”"),
            ("2 1.5", "Entry 2, “1.5”"),
            ("2 1 x\n3", "Entry 3, “x”"),
            ("(1 2) (3 4)", "cycles"),
            ("12345678910", "spaces"),
            (&"1 ".repeat(53), "the limit is 52"),
            ("", "no numbers"),
        ] {
            let message = read(text).unwrap_err().to_string();
            assert!(message.contains(cause), "{text:?} gave {message:?}");
        }
    }

    proptest! {
        #[test]
        fn whatever_is_read_is_a_permutation(text in "(\\PC|[1-4 ,.:=()\n-]){0,12}") {
            if let Ok((order, _)) = read(&text) {
                prop_assert_eq!(order.inverse().inverse(), order);
            }
        }
    }
}
