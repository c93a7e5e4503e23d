//! The search for an order, held to a plain walk of every order.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::plain_walk::{self, Stop};
use crate::trick::{OrderFound, Trick, Verdict, find_order};

fn read(lines: &[String]) -> Trick {
    lines.join("\n").replace('_', " ").parse().unwrap_or_else(|fault| panic!("{fault}\n{}", lines.join("\n")))
}

fn rewritten(lines: &[String], order: &[usize]) -> Vec<String> {
    let cards: Vec<&str> = lines[0].split(' ').skip(1).collect();
    let cards: Vec<&str> = order.iter().map(|&card| cards[card]).collect();
    [&[format!("cards {}", cards.join(" "))], &lines[1..]].concat()
}

fn every_order(cards: usize) -> Vec<Vec<usize>> {
    (0..cards).fold(vec![Vec::new()], |orders, card| {
        let with = |order: &Vec<usize>, at| [&order[..at], &[card], &order[at..]].concat();
        orders.iter().flat_map(|order| (0..=card).map(move |at| with(order, at))).collect()
    })
}

/// None if the plain walk cannot judge it. Otherwise, what sort of script it is.
fn check(lines: &[String], locked: &[usize]) -> Option<&'static str> {
    let (trick, text) = (read(lines), format!("{}\nlocked {locked:?}", lines.join("\n")));
    let keeps_locks = |order: &Vec<usize>| locked.iter().all(|&place| order[place] == place);
    let orders = every_order(trick.cards.len()).into_iter().filter(keeps_locks);
    let texts: BTreeSet<Vec<String>> = orders.map(|order| rewritten(lines, &order)).collect();
    let mut works = BTreeMap::new();
    for lines in texts {
        match plain_walk::walk(&lines) {
            Err(Stop::TooMany | Stop::Endless) => return None,
            walked => works.insert(lines, walked.ok().map(|it| it.failures == 0)),
        };
    }
    Some(match find_order(&trick, locked, &|| false) {
        Ok(OrderFound::Order(order)) => {
            assert!(keeps_locks(&order) && every_order(order.len()).contains(&order), "{text}");
            assert_eq!(works[&rewritten(lines, &order)], Some(true), "{text}");
            assert_eq!(order.is_sorted(), works[lines] == Some(true), "{text}");
            let in_order = trick.in_order(&order);
            let mut lines = lines.to_vec();
            lines[0] = in_order.line(1).to_owned();
            assert_eq!(in_order, read(&lines), "{text}");
            if order.is_sorted() { "as it is" } else { "another order" }
        }
        Ok(OrderFound::Impossible) => {
            assert!(works.values().all(|&works| works != Some(true)), "{text}");
            "impossible"
        }
        Ok(OrderFound::Unsettled) => panic!("not settled: {text}"),
        Err(fault) => {
            assert!(works.values().all(Option::is_none) && fault.picks.is_some(), "{text}");
            "mistake"
        }
    })
}

/// Few random scripts depend on their order. So it looks for one that fails in some orders and works in others.
fn delicate(rng: &mut Rng, script: fn(&mut Rng) -> Vec<String>) -> Vec<String> {
    loop {
        let mut lines = script(rng);
        lines.retain(|line| !line.starts_with("shuffle") || rng.random_ratio(1, 4));
        let mut order = Vec::from_iter(0..lines[0].split(' ').count() - 1);
        let works = |lines: &[String]| plain_walk::walk(lines).is_ok_and(|walked| walked.failures == 0);
        if order.len() <= 6 && works(&lines) {
            for _ in 0..3 {
                order.shuffle(rng);
                if !works(&rewritten(&lines, &order)) {
                    return rewritten(&lines, &order);
                }
            }
        }
    }
}

/// The cards that are turned up or counted decide the counts, and the claim lists the cards that are put down.
fn random_spelling(rng: &mut Rng) -> Vec<String> {
    let mut one = |options: &[&'static str]| *options.choose(rng).unwrap();
    let mut cards: Vec<&str> = (0..5).map(|_| one(&["AS", "2S", "3S", "KS", "AH", "2H", "3D", "QD", "2C"])).collect();
    let count = format!(
        "{}_of_{}",
        one(&["value", "letters_of_rank", "letters_of_suit"]),
        one(&["top_of_a", "top_of_a", "top_of_packet", "bottom_of_packet"])
    );
    let mut lines = vec![format!("cards {}", cards.join(" "))];
    let steps = [
        "move 1 of packet to a",
        one(&["repeat 4", "repeat until packet is empty"]),
        &format!("cut {count}_mod_all of packet"),
        one(&["move 1 of packet to a", "move 1 of packet under a", "deal 1 of packet to a turning"]),
        one(&["move 0 of a to b", "move 0 of a to b", "move 0 of a to b", "cut 1 of a", "turn top_of_a"]),
        "end",
    ];
    lines.extend(steps.map(str::to_owned));
    cards.shuffle(rng);
    lines.push(if rng.random() { format!("claim a reads {}", cards.join(" ")) } else { "claim a is as laid".into() });
    lines
}

pub fn agree_on_random_scripts(seed: u64, scripts: usize) -> BTreeMap<&'static str, usize> {
    let (mut rng, mut sorts) = (Rng::seed_from_u64(seed), BTreeMap::new());
    for index in 0..scripts {
        let lines = match index % 8 {
            0 | 1 => plain_walk::random_script(&mut rng),
            2..=5 => delicate(&mut rng, plain_walk::random_script),
            6 => delicate(&mut rng, plain_walk::random_trick),
            _ => random_spelling(&mut rng),
        };
        let share = *[0.0, 0.0, 0.3, 0.5].choose(&mut rng).unwrap();
        let locked: Vec<usize> = (0..lines[0].split(' ').count() - 1).filter(|_| rng.random_bool(share)).collect();
        let Some(sort) = check(&lines, &locked) else { continue };
        let is_known = lines.iter().any(|line| line.ends_with("is known"));
        let notes = [("known", is_known), ("twins", read(&lines).facts.has_twins()), ("locks", !locked.is_empty())];
        let notes = notes.into_iter().filter(|it| it.1 && sort == "another order").map(|it| it.0);
        notes.chain([sort]).for_each(|sort| *sorts.entry(sort).or_default() += 1);
    }
    sorts
}

#[test]
fn an_order_is_found_just_when_there_is_one() {
    let sorts = agree_on_random_scripts(1, 160);
    assert!(sorts.len() == 7 && sorts.values().all(|&count| count >= 5), "{sorts:?}");
    assert!(sorts["another order"] >= 50 && sorts["impossible"] >= 25, "{sorts:?}");
}

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/orders/{name}.txt")).unwrap()
}

/// The new `cards` line, or what was found in its place.
fn found(text: &str, locked: &[usize]) -> String {
    let trick: Trick = text.parse().unwrap();
    match find_order(&trick, locked, &|| false) {
        Ok(OrderFound::Order(order)) => {
            let trick = trick.in_order(&order);
            assert!(Verdict::proved(&trick, &|| false).unwrap().unwrap().always_works());
            Vec::from_iter(trick.cards.iter().map(|face| face.spell())).join(" ")
        }
        Ok(other) => format!("{other:?}"),
        Err(fault) => fault.to_string(),
    }
}

#[test]
fn one_under_and_one_down_has_its_known_order() {
    let text = "cards 1-13\nrepeat 13\ncut 1\nmove 1 to table\nend\nclaim table reads 13-1";
    assert_eq!(found(text, &[]), "7 1 12 2 8 3 11 4 9 5 13 6 10");
    assert_eq!(found(text, &[3]), "Impossible");
}
