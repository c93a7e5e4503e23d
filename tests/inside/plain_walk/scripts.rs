//! Random small tricks that use the whole notation.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;

use super::PILES;
use super::blind::{QUALITIES, one, random_claim, random_step};

fn pile(rng: &mut Rng) -> &'static str {
    one(rng, &["packet", "packet", "a", "a", "b"])
}

fn card(rng: &mut Rng) -> &'static str {
    let by_place = ["top_of_packet", "top_of_packet", "bottom_of_packet", "top_of_a", "card_k_of_packet"];
    if rng.random_bool(0.5) { one(rng, &["x", "y"]) } else { one(rng, &by_place) }
}

fn kind(rng: &mut Rng) -> &'static str {
    one(
        rng,
        &["red", "red", "black", "spades", "ace", "two", "court", "joker", "2♥", "face_up", "face_up", "face_down"],
    )
}

fn term(rng: &mut Rng) -> String {
    match rng.random_range(0..12) {
        0 | 1 => format!("value_of_{}", card(rng)),
        2 => format!("place_of_{}", card(rng)),
        3 => format!("size_of_{}", pile(rng)),
        4 => format!("total_of_{}", pile(rng)),
        5..=7 => format!("count_of_{}_in_{}", kind(rng), pile(rng)),
        8 => format!("{}_of_{}", one(rng, &["letters_of_rank", "letters_of_suit", "stack_number"]), card(rng)),
        _ => one(rng, &["1", "2", "k", "k", "digits_of_k", "letters_of_hi"]).to_owned(),
    }
}

fn sum(rng: &mut Rng) -> String {
    let first = term(rng);
    match rng.random_range(0..6) {
        0 => format!("{first}_{}_{}", one(rng, &["plus", "minus", "times"]), term(rng)),
        1 => format!("{first}_minus_3_{}_{}", one(rng, &["over", "mod"]), one(rng, &["2", "3", "k"])),
        _ => first,
    }
}

fn test(rng: &mut Rng, cards: &[&str]) -> String {
    let is = one(rng, &["is", "is", "is not"]);
    match rng.random_range(0..14) {
        0..=2 => {
            let how = one(rng, &["", " at least", " at most", " more than", " less than"]);
            format!("{} {is}{how} {}", sum(rng), if rng.random() { sum(rng) } else { "1".to_owned() })
        }
        3 => format!("{} {is} {}", sum(rng), one(rng, &["even", "odd"])),
        4 => format!("{} {is} {}", card(rng), card(rng)),
        5 | 6 => format!("{} {is} {}", card(rng), kind(rng)),
        7 => format!("{} follows {}", card(rng), card(rng)),
        8 => format!("{} {is} in {}", card(rng), pile(rng)),
        9 => format!("{} matches {} in {}", card(rng), card(rng), one(rng, &QUALITIES)),
        10 => format!("{} {} {}", test(rng, cards), one(rng, &["and", "or"]), test(rng, cards)),
        _ => random_claim(rng, cards).replacen("claim ", "", 1),
    }
}

fn secret(rng: &mut Rng, cards: &[&str]) -> String {
    match rng.random_range(0..10) {
        0 | 1 => sum(rng),
        2 => test(rng, cards),
        3 | 4 => card(rng).to_owned(),
        5 => format!("{} of {}", one(rng, &["pile", "colour", "suit", "rank"]), card(rng)),
        6 => format!("{}{}", one(rng, &["", "cards in "]), pile(rng)),
        _ => format!("{} of {}", one(rng, &["colours", "suits", "ranks", "order", "extremes", "view"]), pile(rng)),
    }
}

fn step(rng: &mut Rng) -> String {
    let (of, to, some) =
        (pile(rng), one(rng, &PILES), one(rng, &["any_0-all", "all_over_2", "all_mod_2", "all_over_2"]));
    match rng.random_range(0..25) {
        22 => format!("undo faro {} from_the_{} of {of}", one(rng, &["in", "out"]), one(rng, &["top", "bottom"])),
        23 => format!("undo arrange {of} in order {}", one(rng, &["1", "k"])),
        24 => {
            let undone =
                ["deal k of b to packet a", "deal 2 of a to packet packet turning", "move 1 of b to packet at k"];
            format!("undo {}", one(rng, &undone))
        }
        0..=3 => format!("shuffle {of}"),
        4 => format!("riffle {of}"),
        5 => format!("pick {some} of {of} to {to}"),
        6 => format!("{} {some} of {of} to either {}", one(rng, &["move", "deal"]), one(rng, &["a b", "packet a"])),
        7 => format!("{} {some} of either packet a", one(rng, &["cut", "turn"])),
        8 => format!("sort {of} {}", one(rng, &["by value", "by suit", "as laid"])),
        9 => format!("arrange {of} in order {}", one(rng, &["1", "k", "size_of_b_plus_2"])),
        10 => format!("swap {} and {}", card(rng), card(rng)),
        11 => format!("turn {}", card(rng)),
        12 => format!("take {} to {to}", card(rng)),
        13 => format!("take {} {} of {of} to {to}", one(rng, &["all", "all", "all", "1"]), kind(rng)),
        14 => format!("faro {} from_the_{} of {of}", one(rng, &["in", "out"]), one(rng, &["top", "bottom"])),
        15 => match rng.random_range(0..3) {
            0 => format!("cut {some} of {of} from_the_bottom"),
            _ => format!("{} {some} of {of} from_the_bottom to {to}", one(rng, &["move", "deal"])),
        },
        16 => format!("move {some} of {of} {}", one(rng, &["under a", "under packet", "to packet at k", "to b at 1"])),
        17 => format!("{} {}_mod_2 of packet", one(rng, &["cut", "turn"]), sum(rng)),
        18 => format!("let k be {}_mod_2_plus_1", sum(rng)),
        19 => format!("note {} at {} of packet", one(rng, &["x", "y"]), one(rng, &["1", "all", "any"])),
        20 => format!("deal {some} of {of} to {to} turning"),
        _ => "gather a b to packet".to_owned(),
    }
}

fn block(rng: &mut Rng, cards: &[&str], depth: usize, lines: &mut Vec<String>) {
    for _ in 0..rng.random_range(1..=[6, 2, 2][depth]) {
        let (opening, closing) = match rng.random_range(0..22) {
            0 | 1 if depth < 2 => (format!("if {}", test(rng, cards)), None),
            2 if depth < 2 => (format!("repeat {}", one(rng, &["2", "k", "any_0-1", "count_of_red_in_a"])), None),
            3 if depth < 2 => {
                let test = format!("repeat until packet is empty or {}", test(rng, cards));
                (test, rng.random_bool(0.9).then_some("move all_plus_9_over_10 of packet to b"))
            }
            choice => {
                lines.push(match choice {
                    4..=6 => format!("tell {}", secret(rng, cards)),
                    7 => format!("claim {}", test(rng, cards)),
                    8 if depth == 0 => format!("claim {} is known", secret(rng, cards)),
                    9..=11 => random_step(rng),
                    _ => step(rng),
                });
                continue;
            }
        };
        let has_else = opening.starts_with("if") && rng.random();
        lines.push(opening);
        block(rng, cards, depth + 1, lines);
        if has_else {
            lines.push("else".to_owned());
            block(rng, cards, depth + 1, lines);
        }
        lines.extend(closing.into_iter().chain(["end"]).map(str::to_owned));
    }
}

pub fn random_script(rng: &mut Rng) -> Vec<String> {
    let faces = ["AS", "2S", "3S", "KS", "AH", "2H", "3D", "QD", "2C", "joker"];
    let count = *[3, 4, 4, 4, 5, 5].choose(rng).unwrap();
    let cards: Vec<&str> = match rng.random_ratio(1, 5) {
        true => (0..count).map(|_| one(rng, &faces[3..7])).collect(),
        false => faces.sample(rng, count).copied().collect(),
    };
    let mut lines = vec![format!("cards {}", cards.join(" ")), "move 0 of a to b".to_owned()];
    lines.extend(rng.random_ratio(1, 5).then(|| one(rng, &["aces count 14", "courts count 2"]).to_owned()));
    lines.push(one(rng, &["let k be 1", "let k be 2", "choose k from 1-2"]).to_owned());
    let mut opening = vec![
        format!("note x at {} of packet", one(rng, &["1", "2", "all", "any_1-2"])),
        format!("note y at {} of packet", one(rng, &["1", "2", "all"])),
    ];
    for (chance, step) in [(0.3, "turn 1 of packet"), (0.55, "shuffle packet")] {
        if rng.random_bool(chance) {
            opening.insert(rng.random_range(0..=opening.len()), step.to_owned());
        }
    }
    lines.extend(opening);
    lines.extend(rng.random_bool(0.8).then(|| format!("move {} of packet to a", one(rng, &["1", "2"]))));
    block(rng, &cards, 0, &mut lines);
    if rng.random() {
        lines.extend((0..rng.random_range(1..=2)).map(|_| format!("tell {}", secret(rng, &cards))));
        lines.push(format!("claim {} is known", secret(rng, &cards)));
    } else {
        lines.push(format!("claim {}", test(rng, &cards)));
    }
    lines
}

fn query(rng: &mut Rng, cards: &[&str]) -> String {
    if rng.random_bool(0.7) { format!("chance {}", test(rng, cards)) } else { format!("chart {}", sum(rng)) }
}

/// One that asks for chances, before its last line and after it.
pub fn random_script_of_chance(rng: &mut Rng) -> Vec<String> {
    let mut lines = random_script(rng);
    let cards = lines[0].clone();
    let cards: Vec<&str> = cards.split(' ').skip(1).collect();
    lines.insert(lines.len() - 1, query(rng, &cards));
    lines.extend(rng.random_bool(0.5).then(|| query(rng, &cards)));
    lines
}

/// It mixes the cards once or twice, moves them without looking, and then asks about them.
pub fn random_mixing(rng: &mut Rng) -> Vec<String> {
    let faces = ["AS", "2S", "3S", "4S", "5S", "AH", "2H", "3D", "2C", "joker"];
    let count = *[4, 5, 5, 6].choose(rng).unwrap();
    // Some tricks have only spades.
    let faces = &faces[..*[5, 7, 10].choose(rng).unwrap()];
    let cards: Vec<&str> = (0..count).map(|_| one(rng, faces)).collect();
    let mut lines = vec![format!("cards {}", cards.join(" ")), "move 0 of a to b".to_owned(), "let k be 2".to_owned()];
    lines.extend(["x", "y"].map(|name| format!("note {name} at {} of packet", one(rng, &["1", "2", "all"]))));
    lines.extend(rng.random_ratio(1, 4).then(|| one(rng, &["turn 2 of packet", "cut any_1-2 of packet"]).to_owned()));
    for _ in 0..rng.random_range(1..=if count < 6 { 2 } else { 1 }) {
        let (how, many) = (one(rng, &["deal", "move"]), one(rng, &["2", "any_1-2", "any_0-all"]));
        match rng.random_range(0..7) {
            0 => lines.push("shuffle packet".to_owned()),
            1..=3 => lines.push("riffle packet".to_owned()),
            _ => {
                let manner = if how == "deal" && rng.random_ratio(1, 4) { " turning" } else { "" };
                lines.push(format!("{how} {many} of packet to a{manner}"));
                lines.push(format!("riffle {} to packet", one(rng, &["a packet", "packet a"])));
            }
        }
        lines
            .extend(rng.random_ratio(1, 8).then(|| one(rng, &["cut 1 of packet", "note y at 2 of packet"]).to_owned()));
    }
    for _ in 0..rng.random_range(0..=2) {
        let blind = ["deal 2 of packet to a", "move 1 of packet to a", "cut any_1-2 of packet", "turn 1 of packet"];
        lines.push(one(rng, &[&blind[..], &["deal 1 of packet to b", "note y at 1 of packet"]].concat()).to_owned());
    }
    for _ in 0..rng.random_range(1..=2) {
        let test = match rng.random_range(0..6) {
            0 | 1 => format!("each 2 of packet {} in {}", one(rng, &["differ", "match"]), one(rng, &QUALITIES)),
            2 => format!(
                "packet is {}",
                one(rng, &["flush", "at least two pair", "straight", "flush or packet is pair"])
            ),
            _ => test(rng, &cards),
        };
        lines.push(format!("{} {test}", one(rng, &["chance", "chance", "claim"])));
    }
    lines.push(query(rng, &cards));
    lines
}

/// It goes through a shuffled pile card by card, in one of the ways that people write that.
pub fn random_counting(rng: &mut Rng) -> Vec<String> {
    let cards: Vec<&str> = (0..5).map(|_| one(rng, &["AS", "2S", "3S", "AH", "2H"])).collect();
    let mut lines = vec![format!("cards {}", cards.join(" "))];
    let start = ["shuffle packet", "move 1 of packet to a", "move 0 of a to b", "let k be 1", "let n be 0"];
    lines.extend(start.into_iter().chain(["note x at 1 of packet", "note y at 2 of packet"]).map(str::to_owned));
    let (seen, moves) =
        (["top_of_packet", "top_of_a", "card_k_of_packet", "card_2_of_packet", "x"], ["a", "a", "b", "a b"]);
    let is_a_loop = rng.random_ratio(1, 3);
    lines.push(if is_a_loop { "repeat until k is at least 3" } else { "repeat 2" }.to_owned());
    let mut body = vec![format!("let k be {}", one(rng, &["k_plus_1", "k_plus_1", "k_plus_value_of_x", "1_plus_k"]))];
    for _ in 0..rng.random_range(1..=4) {
        let line = match rng.random_range(0..12) {
            0..=3 => format!("let n be n_times_3_plus_value_of_{}_mod_50", one(rng, &seen)),
            4 | 5 => format!("note x at {} of packet", one(rng, &["k", "k", "1", "k_minus_1"])),
            6 | 7 => format!("deal 1 of packet to {}", one(rng, &moves)),
            8 => format!("move 1 of packet {}", one(rng, &["to a", "under a"])),
            9 => one(rng, &["cut 1 of packet", "gather a b to packet", "gather a to b", "turn 2 of packet"]).to_owned(),
            10 if !is_a_loop => one(rng, &["let k be k_over_2_plus_1", "choose k from 1-2"]).to_owned(),
            _ => format!("claim {} is red", one(rng, &seen)),
        };
        body.insert(rng.random_range(0..=body.len()), line);
    }
    lines.extend(body.into_iter().chain(["end", "chart n"].map(str::to_owned)));
    lines.extend(rng.random_bool(0.4).then(|| format!("chart n_plus_value_of_{}", one(rng, &seen))));
    lines
}
