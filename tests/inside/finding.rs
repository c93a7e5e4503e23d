//! The inverse of a step, and what the `find` lines find, held to a plain walk.

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::plain_walk;
use crate::trick::notation::MANUAL;
use crate::trick::{Found, StepTable, Trick, TrickRun, Verdict};

fn read(text: &str) -> Trick {
    text.replace("; ", "\n").parse().unwrap_or_else(|fault| panic!("{text}\n{fault}"))
}

fn judged(text: &str) -> Verdict {
    Verdict::within(&read(text), &|| false).unwrap_or_else(|fault| panic!("{text}\n{fault}"))
}

fn said(text: &str) -> String {
    judged(text).in_words(&read(text)).join(" ")
}

fn table(verdict: &Verdict) -> &StepTable {
    let Some(Found::Table(table)) = &verdict.found else { panic!("{verdict:?}") };
    table
}

/// The text that has the answer in it must have the same verdict as the text that asks.
fn assert_written_alike(text: &str) {
    let (text, verdict) = (text.replace("; ", "\n"), judged(text));
    let written = verdict.found.as_ref().unwrap().written_into(&text, &read(&text)).unwrap();
    let mut again = judged(&written);
    again.found = verdict.found.clone();
    assert_eq!(again, verdict, "{written}");
}

fn random_step(rng: &mut Rng) -> String {
    let mut one = |options: &[&'static str]| *options.choose(rng).unwrap();
    let [of, to, other] = [(); 3].map(|()| one(&["packet", "packet", "a", "b"]));
    let [count, place] =
        [(); 2].map(|()| one(&["0", "1", "2", "3", "5", "k", "k plus 1", "all", "size of a", "value of x"]));
    let end = one(&["", "from the top", "from the bottom"]);
    match one(&["cut", "turn", "card", "swap", "move", "under", "at", "deal", "deal", "faro", "arrange"]) {
        "cut" => format!("cut {count} {end} of {of}"),
        "turn" => format!("turn {count} of {of}"),
        "card" => format!("turn {}", one(&["x", "top of a", "card k of packet", "card place of x of packet"])),
        "swap" => format!("swap {}", one(&["x and y", "x and 2", "k and 3", "top of a and bottom of packet"])),
        "move" => format!("move {count} {end} of {of} to {to}"),
        "under" => format!("move {count} {end} of {of} under {to}"),
        "at" => format!("move {count} {end} of {of} to {to} at {place}"),
        "deal" => format!("deal {count} {end} of {of} to {to} {} {}", one(&["", other, "b a"]), one(&["", "turning"])),
        "faro" => format!("faro {} {end} of {of}", one(&["in", "out"])),
        _ => format!("arrange {of} in order {}", one(&["1", "k", "5", "23", "700"])),
    }
}

#[test]
fn a_step_and_then_its_inverse_leave_every_table_as_it_was() {
    let (mut rng, mut undone) = (Rng::seed_from_u64(29), 0);
    for _ in 0..3000 {
        let (cards, step) = (rng.random_range(8..=11), random_step(&mut rng));
        let start =
            "choose k from 1-3\nnote x at any\nnote y at 2\nturn any\nshuffle\nmove any 0-3 to a\nmove any 0-2 to b";
        let Ok(trick) = format!("cards 1-{cards}\n{start}\n{step}\nundo {step}").parse::<Trick>() else { continue };
        let moments: Vec<TrickRun> = trick.moments(&trick.case_by_chance(&mut rng).0).collect();
        let at = |step: usize| moments.iter().find(|run| run.at == step).map(|run| run.tableau);
        let end = trick.steps.len();
        if at(end - 1).is_some() {
            assert_eq!(at(end), at(end - 2), "{step}");
            undone += 1;
        }
    }
    assert!(undone > 1000, "{undone}");
}

#[test]
fn each_number_gets_the_steps_that_trying_every_filling_gives() {
    let (mut rng, mut tally) = (Rng::seed_from_u64(3), [0; 3]);
    let steps = ["cut 1 of packet", "turn 2 of packet", "faro in from_the_top of packet", "swap top_of_packet and y"];
    let inverses = ["undo faro in from_the_top of packet", "undo faro out from_the_bottom of packet"];
    let others = ["cut any_1-2 of packet", "riffle packet", "cut k of packet", "turn 1 of packet", "tell k"];
    let claims = ["claim x at k of packet", "claim x at 1 of packet", "claim x follows y", "claim x is face_up"];
    for _ in 0..250 {
        let mut one = |options: &[&'static str]| *options.choose(&mut rng).unwrap();
        let (cards, offered) = (one(&["cards AS 2S 3S 4S", "cards AS 2S 3S 4S 5S"]), [one(&steps), one(&inverses)]);
        let start = [cards, one(&["note x at 1 of packet", "note x at k of packet"]), "note y at 2 of packet"];
        let (before, after, claim) = (one(&others), one(&others), one(&claims));
        let lines = |range: &str, filling: &[&str]| -> Vec<String> {
            let choice = format!("choose k from {range}");
            let lines = [&[start[0], &choice], &start[1..], &[before], filling, &[after, claim]].concat();
            lines.into_iter().map(str::to_owned).collect()
        };
        let first_that_works = |value: u16| {
            let filling = |bits: usize| Vec::from_iter((0..bits.ilog2()).rev().map(|bit| offered[bits >> bit & 1]));
            let works =
                |it: &Vec<&str>| plain_walk::walk(&lines(&format!("{value}-{value}"), it)).unwrap().failures == 0;
            (value, (1..16).map(filling).find(works).map(|it| it.into_iter().map(str::to_owned).collect()))
        };
        let expected: Vec<(u16, Option<Vec<String>>)> = (1..=4).map(first_that_works).collect();
        let find = format!("find up to 3 of {} for each k", offered.join(", "));
        let text = lines("1-4", &[&find]).join("\n").replace('_', " ");
        for (_, steps) in &expected {
            tally[steps.as_ref().map_or(0, |steps| 1 + steps.len().min(1))] += 1;
        }
        let spaced = |steps: Vec<String>| steps.iter().map(|step| step.replace('_', " ")).collect();
        let expected = Vec::from_iter(expected.into_iter().map(|(value, steps)| (value, steps.map(spaced))));
        let verdict = judged(&text);
        assert_eq!((&table(&verdict).rows, table(&verdict).is_known), (&expected, before == "tell k"), "{text}");
        assert_eq!(verdict.always_works(), table(&verdict).missing().is_empty(), "{text}");
        assert_written_alike(&text);
    }
    assert!(tally.iter().all(|&count| count > 50), "{tally:?}");
}

#[test]
fn faros_take_the_top_card_to_any_position_and_their_inverses_bring_it_back() {
    let there = "cards deck; note yours at 1; choose wish from 1-52; tell wish; find up to 6 of faro in, faro out for each wish; claim yours at wish";
    let back = "cards deck; note yours at any; let p be place of yours; tell p; find up to 6 of undo faro in, undo faro out for each p; claim yours at 1";
    // In binary, the number of cards above the card spells the faros.
    let digits = |value: u16| format!("{:b}", value - 1).trim_start_matches('0').to_owned();
    let faro = |digit| if digit == '1' { "faro in" } else { "faro out" };
    for (value, steps) in &table(&judged(there)).rows {
        assert_eq!(steps.as_ref().unwrap(), &Vec::from_iter(digits(*value).chars().map(faro)));
    }
    for (value, steps) in &table(&judged(back)).rows {
        assert_eq!(
            steps.as_ref().unwrap(),
            &Vec::from_iter(digits(*value).chars().rev().map(|it| format!("undo {}", faro(it))))
        );
    }
    [there, back].into_iter().for_each(assert_written_alike);
}

#[test]
fn a_table_says_what_it_lacks_and_what_the_magician_does_not_know() {
    let text = "cards 1-9; note x at 1; choose k from 1-9; find up to 2 of undo cut 1, cut 1 for each k; claim x at k";
    assert!(said(text).contains("5 of the 9 values") && said(text).contains("“k” is 4 to 7."), "{}", said(text));
    assert!(said(text).contains("does not know “k”"));
    assert!(table(&judged(&text.replace("find", "tell k plus 1; find"))).is_known);
    assert!(!table(&judged(&text.replace("find", "tell k mod 2; find"))).is_known);
    // Each number alone leaves no doubt.
    let verdict = judged(
        "cards 1-4; choose k from 1-2; note x at k; find up to 1 of cut 1 for each k; claim x at 1; claim x is known",
    );
    assert!(table(&verdict).missing().is_empty() && verdict.rival.is_some() && !verdict.always_works());
    let too_many = read("cards 1-4; choose k from 1-201; find up to 1 of cut 1 for each k; claim top is 2");
    assert!(Verdict::within(&too_many, &|| false).unwrap_err().message.contains("limit of 200"));
}

#[test]
fn no_order_mends_the_mistake_of_a_step_if_no_step_looks_at_a_face() {
    for (text, is_beyond_mending) in [
        ("cards 1-4; deal 5 to a; claim top of a is 1", true),
        ("cards 5 1 2; cut value of top of packet", false),
        ("cards 1-4; if top is 1; deal 5 to a; end", false),
    ] {
        let fault = Verdict::within(&read(text), &|| false).unwrap_err();
        assert_eq!(read(text).has_fault_in_every_order(&fault), is_beyond_mending, "{text}");
    }
}

#[test]
fn the_verdict_is_of_the_order_that_was_found() {
    for text in [
        "try n from 3-7; cards 1-n; find the order; cut 1; claim top of packet is 1",
        "cards 1-4; find the order; undo faro in; undo faro in; claim packet reads 1 2 3 4",
        "cards 1-4; find the order; cut 1; chance top of packet is 1; claim packet reads 1 2 3 4",
        "A title; cards AS 2S 3H 4H joker; cut any 1-4; tell colour of top of packet; claim bottom of packet is not joker; find the order",
        "cards AS 3H 2S 4H; find the order keeping AS; cut any; tell colour of top of packet; tell colour of bottom of packet; claim top of packet is known",
        "cards AS 2S 3H 4H; find the order; claim each 2 differ in colour; cut 2; cut 2; claim packet is as laid",
    ] {
        assert!(judged(text).always_works(), "{text}");
        assert_written_alike(text);
    }
    let text = "cards 1-4; find the order; cut 1; claim packet reads 1 2 3 4";
    assert!(said(text).starts_with("Baize found this order, from the top: 4 1 2 3."));
    assert!(
        said(&text.replace("order", "order keeping the top card"))
            .contains("no order makes the trick work with the card 1 locked")
    );
    let too_high = read("cards 5 1 2; find the order keeping 5; cut value of top of packet; claim size of packet is 3");
    let fault = Verdict::within(&too_high, &|| false).unwrap_err().message;
    assert!(fault.contains("no order") && fault.contains("needs 5 cards"), "{fault}");
    let hard = read("cards deck; find the order; cut any; claim each 4 differ in suit");
    let stopped = Verdict::within(&hard, &|| true).unwrap();
    assert!(stopped.found == Some(Found::Unsettled) && stopped.in_words(&hard)[0].starts_with("Not settled"));
}

#[test]
fn a_search_that_as_laid_makes_impossible_says_what_that_means() {
    let text = "cards 1-4; find the order; cut 1; claim packet is as laid";
    assert!(said(text).contains("“As laid” means the starting order"));
    assert!(!said(&text.replace("is as laid", "reads 1-3")).contains("As laid"));
}

#[test]
fn the_manual_finds_the_order_that_spells_ace_to_king() {
    let text = MANUAL.split("```").find(|block| block.trim().starts_with("title Spell")).unwrap();
    assert!(said(text).contains("from the top: 3♠ 8♠ 7♠ A♠ Q♠ 6♠ 4♠ 2♠ J♠ K♠ 10♠ 9♠ 5♠ A♥"), "{}", said(text));
}

#[test]
fn a_mistake_in_a_fixed_repeat_names_its_round() {
    for (text, round) in [
        ("cards 1-17; repeat 17; deal 1 to a; cut 1; end", "in round 17 of “repeat 17”."),
        ("cards 1-6; repeat 3; repeat 4; deal 1 to a; end; end", "round 2 of “repeat 3” and round 3 of “repeat 4”."),
        ("cards 1-5; repeat 3; cut letters of jack; deal 1 to a; end", "mod size of packet”. This is in round 3 of"),
        ("cards 1-5; repeat 4; deal any 2-2 to a; end", "in round 3 of “repeat 4”."),
    ] {
        let fault = Verdict::within(&read(text), &|| false).unwrap_err();
        assert!(fault.message.contains(round), "{fault}");
    }
}

#[test]
fn the_new_words_can_still_be_titles_and_names_and_a_find_stands_alone() {
    for title in
        ["Find the order", "find the order", "Find the stack", "Undo faro in", "Reverse faro", "undo the damage"]
    {
        assert_eq!(read(&format!("{title}; cards 1-4; deal 2 to undo order")).title, title);
    }
    assert_eq!(read("cards 1-4; claim packet is as laid; find the order").closing_claims().len(), 1);
    let twins = read("cards AS 2H AS");
    for locked in [&[1][..], &[0], &[0, 1, 2], &[]] {
        assert_eq!(read(&format!("cards AS 2H AS; {}", twins.order_line(locked))).wanted_order.unwrap().locked, locked);
    }
    for (text, why) in [
        ("find the order; find up to 1 of cut 1", "not for both"),
        ("repeat 2; find the order; end", "cannot be inside"),
        ("let k be 1; if k is 1; find up to 1 of cut 1 for each k; end", "cannot be inside"),
    ] {
        let fault = format!("cards 1-4; {text}").replace("; ", "\n").parse::<Trick>().unwrap_err();
        assert!(fault.message.contains(why), "{fault}");
    }
}
