use proptest::prelude::*;

use super::*;
use crate::course::exercise::board::numbered;

fn row() -> AnswerForm {
    AnswerForm::Row { tray: numbered(1..=4), places: vec![String::new(); 4], repeat: false }
}

fn five() -> AnswerForm {
    AnswerForm::Set(numbered(1..=30), Some(5))
}

fn clubs() -> Vec<Face> {
    cards::Card::deck().take(6).map(Face::Playing).collect()
}

fn some_clubs() -> AnswerForm {
    AnswerForm::Set(clubs(), None)
}

fn three_clubs() -> AnswerForm {
    AnswerForm::Row { tray: clubs(), places: vec![String::new(); 3], repeat: false }
}

fn drops() -> AnswerForm {
    AnswerForm::Letters(&[("L", "left"), ("R", "right")], 3)
}

fn one_of(names: &str) -> AnswerForm {
    AnswerForm::Choice(names.split('|').map(String::from).collect())
}

fn reads() -> AnswerForm {
    AnswerForm::Reads(["TGA", "ATG", "GAT", "ATG"].map(String::from).into())
}

fn proof() -> AnswerForm {
    AnswerForm::Lines(vec![String::new(); 9])
}

#[test]
fn a_number_is_read_in_digits_words_or_arithmetic() {
    let cases: [(usize, &[&str]); 9] = [
        (
            24,
            &[
                "4!",
                " 24",
                "twenty-four",
                "Twenty four cards",
                "24 = 4!",
                "4!=24",
                "n = 4 × 3 × 2 × 1 = 24 ways",
                "24.0",
            ],
        ),
        (
            24,
            &[
                "It is 24.",
                "there are 24 different orders",
                "5²−1",
                "four factorial",
                "48 ÷ 2",
                "(7/2 + 2.5) * 4",
                "$24$",
            ],
        ),
        (240, &["2 x 120", "2x120", "2*5!", "two hundred and forty", "two times one hundred twenty"]),
        (16, &["2^4", "2 ^ 4", "2⁴", "2**4", "2^2^2", "2^{5-1}", "four squared", "-2 + 18", "32 × 2^-1", "20 - 3 - 1"]),
        (124, &["5! + 4", "a hundred and twenty-four", "one-hundred-twenty-four", "a deck of 124 cards"]),
        (2_598_960, &["2598960", "2,598,960", " 2 598 960 hands.", "2.598.960", "Answer:\n\n２５９８９６０"]),
        (2_598_960, &["52!/(47!·5!)", "two million, five hundred ninety-eight thousand nine hundred and sixty"]),
        (24_000_000, &["24 million", "twenty-four million", "0.024 billion"]),
        (0, &["0", "zero", "none", "0! - 1"]),
    ];
    for (number, spellings) in cases {
        for typed in spellings {
            assert_eq!(AnswerForm::Number.read(typed), Ok(vec![number]), "{typed}");
        }
    }
}

#[test]
fn other_answers_are_read_as_people_type_them() {
    let cases: [(AnswerForm, &[&str], &[usize]); 16] = [
        (five(), &["1-3 and 7-8", "1 to 3, 7 – 8.", "1-2-3-7-8", "cards 1..3, card 7 & card 8"], &[1, 2, 3, 7, 8]),
        (five(), &["twenty-four, twenty, four", "24 20 4"], &[24, 20, 4]),
        (three_clubs(), &["5 3 1", "5, 3, a", "5C 3C AC", "five, three and ace", "it is 5♣ 3♣ A♣"], &[4, 2, 0]),
        (some_clubs(), &["2C 3C 4C", "2, 3 & 4", "2 to 4", "2-4", "2C-4C", "2♣ to 4♣", "positions 2-4"], &[1, 2, 3]),
        (
            row(),
            &["3 4 2 1", "3421", "3, 4, 2 and 1", "G = (3;4;2;1)", "My answer\n3\n4\n\n2\n1", "3-4-2-1"],
            &[3, 4, 2, 1],
        ),
        (row(), &["4 to 1", "four three two one", "4 -> 3 -> 2 -> 1"], &[4, 3, 2, 1]),
        (drops(), &["LRL", "l, r, l", "Left right LEFT", "L-R-L", "left, then right and left"], &[0, 1, 0]),
        (one_of("Straight|Flush|Straight flush"), &["straight", " STRAIGHT.", "it is a straight"], &[0]),
        (one_of("Straight|Flush|Straight flush"), &["straight-flush", "Straight f"], &[2]),
        (one_of("Clubs|Hearts"), &["♥", "a heart", "h", "The suit is hearts!"], &[1]),
        (one_of("Yes|No"), &["n", "No, it does not", "no there isn’t"], &[1]),
        (one_of("Yes|A hole|Several cycles"), &["hole", "There is a hole", "No, a hole"], &[1]),
        (reads(), &["atg tga gat atg", "ATGATG", "ATGTGAGATATG", "the sequence is AT GA TG"], &[1, 0, 2, 3]),
        (reads(), &["ATG ATG"], &[1, 3]),
        (proof(), &["a b e i", "ABEI", "I think it is a, be, i"], &[0, 1, 4, 8]),
        (proof(), &["", " ", "it is"], &[]),
    ];
    for (form, spellings, picks) in cases {
        for typed in spellings {
            assert_eq!(form.read(typed), Ok(picks.to_vec()), "{typed}");
        }
    }
}

#[test]
fn what_is_not_understood_is_refused_with_its_cause() {
    let cases: [(AnswerForm, &[&str], &str); 22] = [
        (
            AnswerForm::Number,
            &["not 24", "2 or 3", "24 dozen", "24 25", "about 24", "< 24", "24%", "2,5", "3!!"],
            "one number",
        ),
        (
            AnswerForm::Number,
            &["twenty twenty", "3 != 6", "n != 6", "2(3)", "2₄", "1½", "4^0.5", "(2", "2 +", "24 ="],
            "one number",
        ),
        (AnswerForm::Number, &[&"(".repeat(900), &"-".repeat(900), &"2^".repeat(400)], "one number"),
        (AnswerForm::Number, &["2.5", "7/2", "-1", "minus one"], "not a whole number"),
        (AnswerForm::Number, &["24!", "9^9^9", "99999!", "(99!)!", "4294967296", &"9".repeat(900)], "too large"),
        (AnswerForm::Number, &["1/0", "0^-1"], "divides by 0"),
        (AnswerForm::Number, &["4! = 25"], "is 24, and the other side is 25"),
        (AnswerForm::Number, &["1.000"], "could be a decimal point"),
        (AnswerForm::Number, &[&"1+".repeat(600)], "too long"),
        (row(), &["3 3 1"], "3 is there twice"),
        (row(), &["1 7"], "no card 7"),
        (row(), &["not 3 4 2 1", "3 4 2 or 1", "3 4 2 -1", "3.4 2 1", "3 to"], "cannot read"),
        (five(), &["1 to 9999"], "more cards than"),
        (five(), &["all but 3", "1 2 3 4 except 5"], "cannot read"),
        (some_clubs(), &["Not these: 2C", "# 2C 3C no", "2C or 3C"], "is not a card"),
        (drops(), &["LRLL"], "the answer needs 3"),
        (drops(), &["LéR", "L !R L", "not LRL"], "cannot tell what"),
        (one_of("Straight|Straight flush"), &["st"], "“st”"),
        (
            one_of("Black|Red"),
            &["isn't red", "not red", "no red", "!red", "red or black", "red black"],
            "cannot tell what",
        ),
        (one_of("Yes|No"), &["not", "no idea", "no, it does", "yes and no"], "cannot tell what"),
        (one_of("Yes|A hole|Several cycles"), &["no hole", "No, yes"], "cannot tell what"),
        (reads(), &["ATGGTG"], "TGG"),
    ];
    for (form, spellings, cause) in cases {
        for typed in spellings {
            let read = form.read(typed);
            assert!(read.as_ref().is_err_and(|refusal| refusal.to_string().contains(cause)), "{typed} gave {read:?}");
        }
    }
}

proptest! {
    #[test]
    fn whatever_is_read_is_read_the_same_from_its_own_spelling(
        typed in "([0-9]{1,3}|[-+x/^!()=., ]|[ATG]{3}|[lrabC♣²]|twenty|million| to |it is |\\PC){0,8}",
    ) {
        for form in [AnswerForm::Number, row(), five(), some_clubs(), three_clubs(), drops(), one_of("Yes|No"), reads(), proof()] {
            if let Ok(picks) = form.read(&typed) {
                prop_assert_eq!(form.read(&form.spell(&picks)), Ok(picks));
            }
        }
    }

    #[test]
    fn arithmetic_keeps_the_usual_order(a in 0..99_usize, b in 1..99_usize, c in 0..4_u32, d in 0..99_usize) {
        let typed = format!("{a} + {d} / {b} x {b}^{c} * {b} - ({d} - {d})");
        prop_assert_eq!(AnswerForm::Number.read(&typed), Ok(vec![a + d * b.pow(c)]));
    }
}
