//! The search for an order, held to a plain walk of every order.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::plain_walk::{self, HANDS, Stop};
use crate::trick::{OrderFound, Trick, Verdict, find_order};

fn read(lines: &[String]) -> Trick {
    lines.join("\n").replace('_', " ").parse().unwrap_or_else(|fault| panic!("{fault}\n{}", lines.join("\n")))
}

fn rewritten(lines: &[String], order: &[usize]) -> Vec<String> {
    let cards: Vec<&str> = lines[0].split(' ').skip(1).collect();
    let cards: Vec<&str> = order.iter().map(|&card| cards[card]).collect();
    [&[format!("cards {}", cards.join(" "))], &lines[1..]].concat()
}

fn every_order(cards: usize, locked: &[usize]) -> Vec<Vec<usize>> {
    let free: Vec<usize> = (0..cards).filter(|place| !locked.contains(place)).collect();
    let mut orders = vec![Vec::from_iter(0..cards)];
    for (index, &place) in free.iter().enumerate() {
        let swapped = |order: &Vec<usize>, other: usize| {
            let mut order = order.clone();
            order.swap(place, other);
            order
        };
        orders = orders.iter().flat_map(|order| free[..=index].iter().map(|&other| swapped(order, other))).collect();
    }
    orders
}

/// None if the plain walk cannot judge it. Otherwise, what sort of script it is.
fn check(lines: &[String], locked: &[usize]) -> Option<&'static str> {
    let (trick, text) = (read(lines), format!("{}\nlocked {locked:?}", lines.join("\n")));
    let orders = every_order(trick.cards.len(), locked);
    let texts: BTreeSet<Vec<String>> = orders.iter().map(|order| rewritten(lines, order)).collect();
    let mut works = BTreeMap::new();
    for lines in texts {
        match plain_walk::walk(&lines) {
            Err(Stop::TooMany | Stop::Endless) => return None,
            walked => works.insert(lines, walked.ok().map(|it| it.failures == 0)),
        };
    }
    Some(match find_order(&trick, locked, &|| false, &mut |_, _, _| ()) {
        Ok(OrderFound::Order(order)) => {
            assert!(orders.contains(&order), "{text}");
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

/// Ten cards of a few ranks, which may have twins and a joker among them.
fn random_poker(rng: &mut Rng) -> Vec<String> {
    let ranks =
        *[&["A", "2", "3", "4", "5", "6"][..], &["9", "10", "J", "Q", "K", "A"], &["A", "2", "K"]].choose(rng).unwrap();
    let suits = &["S", "H", "D", "C"][..rng.random_range(1..=4)];
    let mut card = || match rng.random_ratio(1, 60) {
        true => "joker".to_owned(),
        false => format!("{}{}", ranks.choose(rng).unwrap(), suits.choose(rng).unwrap()),
    };
    let cards: Vec<String> = (0..9).map(|_| card()).collect();
    let claim = match rng.random_range(0..4) {
        0 | 1 => "a beats b".to_owned(),
        2 => format!("a is {}", HANDS.choose(rng).unwrap()),
        _ => format!("a is at least {}", HANDS.choose(rng).unwrap()),
    };
    vec![format!("cards AS {}", cards.join(" ")), "deal all of packet to a b".to_owned(), format!("claim {claim}")]
}

pub fn agree_on_random_poker(seed: u64, scripts: usize) -> BTreeMap<&'static str, usize> {
    let (mut rng, mut sorts) = (Rng::seed_from_u64(seed), BTreeMap::new());
    for _ in 0..scripts {
        let (lines, locked) = (random_poker(&mut rng), rand::seq::index::sample(&mut rng, 10, 6).into_vec());
        *sorts.entry(check(&lines, &locked).unwrap()).or_default() += 1;
    }
    sorts
}

#[test]
fn an_order_for_poker_hands_is_found_just_when_there_is_one() {
    let sorts = agree_on_random_poker(1, 200);
    assert!(sorts["another order"] >= 30 && sorts["impossible"] >= 30, "{sorts:?}");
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
    let sorts = agree_on_random_scripts(1, 120);
    assert!(sorts.len() == 7 && sorts.values().all(|&count| count >= 5), "{sorts:?}");
    assert!(sorts["another order"] >= 40 && sorts["impossible"] >= 20, "{sorts:?}");
}

/// Without its `find` line, so that a verdict is of the order that it is given.
fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/orders/{name}.txt")).unwrap().replace("find the order\n", "")
}

/// The new `cards` line, or what was found in its place.
fn found(text: &str, locked: &[usize]) -> String {
    let trick: Trick = text.parse().unwrap();
    match find_order(&trick, locked, &|| false, &mut |_, _, _| ()) {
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

#[test]
fn a_spelling_stack_is_found_however_it_is_written() {
    assert_eq!(found(&fixture("spelling-ace-to-king"), &[]), "3♠ 8♠ 7♠ A♠ Q♠ 6♠ 4♠ 2♠ J♠ K♠ 10♠ 9♠ 5♠");
    // The ace of clubs has ten letters.
    assert_eq!(found(&fixture("spelling-written-out"), &[]).split(' ').nth(10), Some("A♣"));
    let turned_up = fixture("spelling-turned-up");
    let order = found(&turned_up, &[]);
    assert_eq!(order.split(' ').nth(11), Some("2♣"));
    assert_eq!(found(&turned_up, &[30]), "Impossible");
    let turned_over =
        turned_up.replace("claim table reads KS-AS KH-AH KD-AD KC-AC", "turn all of table\nclaim table reads deck");
    assert_eq!(found(&turned_over, &[]), order);
}

#[test]
fn a_stack_for_a_riffle_has_its_suits_in_turn() {
    let text = fixture("gilbreath-suits");
    let suits: Vec<char> = found(&text, &[0, 13]).split(' ').filter_map(|card| card.chars().last()).collect();
    assert_eq!((&suits[..2], &suits[..48]), (&['♣', '♦'][..], &suits[4..]));
    assert_eq!(found(&text, &[0, 1]), "Impossible");
    assert_eq!(found(&text.replace("deal", "move"), &[]), "Impossible");
}

#[test]
fn a_circle_of_colours_is_found_if_there_are_enough_patterns() {
    let text = fixture("colour-circle");
    let reds: Vec<bool> = found(&text, &[]).split(' ').map(|card| card.ends_with(['♥', '♦'])).collect();
    assert_eq!(BTreeSet::from_iter(reds.repeat(2).windows(5)).len(), 32);
    assert_eq!(found(&text.replace("AS-8S", "AS-9S"), &[]), "Impossible");
    assert_eq!(found(&text.replace("move 5", "move 4"), &[]), "Impossible");
    assert_eq!(found(&text, &[0, 1, 2, 3, 4, 5]), "Impossible");
}

#[test]
fn tricks_of_the_collection_are_set_up_again() {
    for name in ["gold-and-silver", "poker-deal", "mirror", "cards-match", "ten-cards", "how-many-moved"] {
        let trick: Trick = std::fs::read_to_string(format!("saves/tricks/{name}.txt")).unwrap().parse().unwrap();
        let mut order = Vec::from_iter(0..trick.cards.len());
        order.shuffle(&mut Rng::seed_from_u64(1));
        let found = find_order(&trick.in_order(&order), &[], &|| false, &mut |_, _, _| ());
        assert!(matches!(&found, Ok(OrderFound::Order(order)) if !order.is_sorted()), "{name}: {found:?}");
    }
}

#[test]
fn a_mistake_is_told_only_if_no_order_could_mend_it() {
    assert!(found("cards deck\ntake 5 aces to hand", &[]).starts_with("Line 2: This step needs 5 such cards"));
    assert_eq!(found("cards KS 2S AS\ncut value of top\nclaim top is a king", &[0]), "Impossible");
    assert_eq!(found("cards KS 2S\ncut value of top", &[]), "2♠ K♠");
    assert_eq!(found("cards KS 2S\nchart value of card value of top", &[]), "2♠ K♠");
    // Every case fails, and few reach the mistake.
    let rare =
        "cards 1-4\nclaim top is bottom\nchoose j from 1-100\nchoose k from 1-100\nif j plus k is 200\ncut 5\nend";
    assert!(found(rare, &[]).starts_with("Line 6: This step needs 5 cards"));
}

#[test]
fn a_search_that_is_given_up_is_not_settled() {
    let trick: Trick = fixture("spelling-turned-up").parse().unwrap();
    for patience in [0, 1, 5, 40] {
        let asked = std::cell::Cell::new(0);
        assert_eq!(
            find_order(&trick, &[], &|| asked.replace(asked.get() + 1) >= patience, &mut |_, _, _| ()),
            Ok(OrderFound::Unsettled)
        );
    }
}
