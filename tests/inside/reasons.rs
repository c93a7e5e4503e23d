//! The reasons that Baize finds, read back from their words and held to every case.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::trick::TrickPrinciple::{self, *};
use crate::trick::{
    ExplainedTrick, Number, SpectatorPick, StopVisit, Tableau, Trick, TrickReason, TrickRun, TryOutcome,
};
use crate::trick::{WatchedTrick, writing};

fn explained(text: &str) -> ExplainedTrick {
    ExplainedTrick::of(text, &|| Some(Duration::ZERO)).unwrap()
}

fn classic(name: &str) -> String {
    std::fs::read_to_string(format!("{}/saves/tricks/{name}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn facts(reason: &TrickReason) -> Vec<&str> {
    let mut facts: Vec<&str> = reason.facts.iter().flatten().map(String::as_str).collect();
    facts.dedup();
    facts
}

#[test]
fn most_of_the_collection_gets_the_reason_that_its_lesson_gives() {
    let expected: [(TrickPrinciple, &str); 11] = [
        (Gilbreath, "gilbreath gilbreath-colours gilbreath-ranks poker-deal"),
        (Hummer, "baby-hummer hummer royal-hummer"),
        (Facing, "shuffle-bored"),
        (Mirror, "mirror cards-match"),
        (Neighbours, "key-card gemini"),
        (CyclicOrder, "si-stebbins how-many-moved gold-and-silver de-bruijn missing-card"),
        (Count, "miraskill"),
        (Narrowing, "twenty-one twenty-seven"),
        (Cancelling, "low-down nine-cards placement ten-twenty cut-deeper final-three free-cut"),
        (Formula, "clock penelope four-aces faros"),
        (Code, "binary mutus parity-grid three-cards little-fibs"),
    ];
    for (principle, names) in expected {
        for name in names.split(' ') {
            let found = explained(&classic(name));
            assert_eq!((found.reasons[0].principle, found.is_settled), (principle, true), "{name}");
        }
    }
}

#[test]
fn a_trick_whose_reason_is_of_another_kind_gets_none() {
    for name in ["count-to-13", "down-under", "named-place", "out-of-this-world", "piano", "ten-cards"] {
        assert_eq!(explained(&classic(name)).reasons, [], "{name}");
    }
}

#[test]
fn a_position_is_a_formula_or_a_range() {
    let scoops = explained(&classic("low-down").replace("letters", "k").replace("7-13", "7-12"));
    assert_eq!(facts(&scoops.reasons[0]), ["13", "13 − k", "2 × k − 12 in “table”", "k + 1", "1"]);
    let all_dealt = explained(&classic("low-down").replace("letters", "k"));
    assert_eq!(facts(&all_dealt.reasons[0])[2], "13 − k, but 1 if k is 13");
    let too_few = explained(&classic("low-down").replace("letters", "k").replace("7-13", "6-13"));
    assert_eq!(facts(&too_few.reasons[0])[4], "k + 1, but 1 if k is 6, and 13 if k is 13");
    let cut = explained("cards 1-20\nnote x at 5\ncut any\nturn all\ncut any");
    assert_eq!(cut.paths[0].formulas.last(), Some(&Some("k + 16 − m (mod 20)".to_owned())));
    let narrowing = explained(&classic("twenty-one"));
    let in_packet: Vec<&str> = facts(&narrowing.reasons[0]).into_iter().filter(|it| !it.contains("pile")).collect();
    assert_eq!(in_packet, ["1 to 21", "8 to 14", "10 to 12", "11"]);
}

#[test]
fn a_broken_trick_is_blamed_on_the_first_step_that_loses_its_pattern() {
    for (name, blamed) in [
        ("baby-hummer", Some("turn any 1-2")),
        ("hummer", Some("cut any")),
        ("royal-hummer", Some("turn pairs")),
        ("gilbreath", Some("move any to left")),
        ("mirror", Some("cut any 5-7")),
        ("si-stebbins", Some("pick 1 to hand")),
        // These fail for other reasons, although each loses some pattern.
        ("de-bruijn", None),
        ("poker-deal", None),
        ("mutus", None),
        ("parity-grid", None),
        ("shuffle-bored", None),
        ("low-down", None),
    ] {
        let (line, other) = classic(name).parse::<Trick>().unwrap().variation.unwrap();
        let text = writing::replaced(&classic(name), line, &[other]);
        let (found, trick) = (explained(&text), text.parse::<Trick>().unwrap());
        let loss = found.reasons.iter().find_map(|reason| reason.loss.as_ref());
        assert_eq!((loss.map(|loss| trick.line(loss.line)), found.outcome), (blamed, TryOutcome::Fails), "{name}");
        assert!(loss.is_none_or(|loss| trick.false_claim(&loss.picks).is_some() || trick.known().count() > 0));
    }
}

#[test]
fn what_is_false_in_one_case_of_thousands_is_not_said() {
    let text = "cards 1-12\nnote x at 3\nchoose a from 1-60\nchoose b from 1-60\ncut any 1-2\n\
                if a is 17 and b is 34\nswap 1 and 2\nend\nclaim place of x is at most 2";
    let found = explained(text);
    assert!(found.reasons.iter().all(|reason| reason.principle != CyclicOrder), "{:?}", found.reasons);
    assert_eq!(found.paths[0].formulas.last(), Some(&None));
    let harmless = explained(&text.replace("34", "61"));
    assert_eq!((harmless.reasons[0].principle, facts(&harmless.reasons[1])), (CyclicOrder, vec!["3", "3 − k"]));
}

#[test]
fn a_first_shuffle_does_not_hide_a_pattern() {
    let text = "cards deck\nshuffle\nmove 6 to p\nrepeat 3\ncut any of p\nturn 2 of p\nend\n\
                deal all of p to a b\nclaim a shows as many as b";
    assert_eq!(explained(text).reasons[0].principle, Hummer);
    let split =
        explained("cards deck\nshuffle\ndeal 26 to a\nmove all to b\nclaim count of red in a is count of black in b");
    assert_eq!(split.reasons[0].principle, Count);
    let colours = explained("cards AS AH 2S 2H 3S 3H\nrepeat 2\ncut any\nend\nclaim each 2 differ in colour");
    assert_eq!(colours.reasons[0].principle, Alternation);
}

#[test]
fn the_usual_kinds_of_trick_from_books_get_their_reasons() {
    let mirror = "cards AS-4S 4H 3H 2H AH\nfaro out\ndeal all to a b\n";
    let ending = "deal 4 to c\nclaim top of c matches top of packet in rank";
    let gilbreath = "cards AS AH 2S 2H 3S 3H 4S 4H\ncut any\ndeal any 2-5 to a\nriffle a packet to packet\n";
    let partners = "choose n from 1-4\ntell colour of card n of b\nclaim colour of card n of c is known";
    let hotel = "cards AS-4S AH-4H\ncut any\n";
    let sorting = "deal all to a b c d\ngather a b c d to packet\nclaim each 2 match in rank";
    for (text, principle, blamed, words) in [
        (format!("{mirror}gather a b to packet\n{ending}"), Mirror, None, "in the same order"),
        (
            format!("{mirror}move all of either a b to packet\ngather a b packet to packet\n{ending}"),
            Mirror,
            None,
            "same from the top",
        ),
        (format!("{mirror}gather a b to packet\ncut 1\n{ending}"), Mirror, Some("cut 1"), "same from the top"),
        (format!("{gilbreath}deal all to b c\n{partners}"), Gilbreath, None, "no block of 2"),
        (format!("{gilbreath}deal 4 to b\ndeal 4 to c\n{partners}"), Gilbreath, None, "no block of 2"),
        (format!("{gilbreath}deal 1 to b\nclaim each 2 differ in colour"), Gilbreath, Some("deal 1 to b"), "2 groups"),
        (format!("{hotel}{sorting}"), CyclicOrder, None, "each group lie together"),
        (
            format!("{hotel}turn 2\nturn 2\ncut any\nswap 1 and 2\ncut any\n{sorting}"),
            CyclicOrder,
            Some("swap 1 and 2"),
            "4 groups",
        ),
        (format!("{hotel}turn 3\n{sorting}"), CyclicOrder, Some("turn 3"), "4 groups"),
        (
            "cards deck\nturn 20\nshuffle\nmove 20 to a\nturn all of a\nclaim a shows as many as packet".into(),
            Count,
            None,
            "is 32: (face-down cards in “a” and “packet”)",
        ),
        (
            "cards 1-9\nnote x at 2\nnote y at 6\ncut any\nclaim place of y minus place of x mod 9 is 4".into(),
            Neighbours,
            None,
            "4 positions after",
        ),
        (
            "cards deck\nshuffle\nnote x at 20\nlet v be value of top\ndeal 14 minus v to a\nclaim x at v plus 6"
                .into(),
            Formula,
            None,
            "at position k + 6",
        ),
    ] {
        let (found, trick) = (explained(&text), text.parse::<Trick>().unwrap());
        let reason = found.reasons.first().unwrap_or_else(|| panic!("{text}"));
        assert_eq!(
            (reason.principle, reason.loss.as_ref().map(|it| trick.line(it.line))),
            (principle, blamed),
            "{text}"
        );
        assert!(reason.summary.contains(words), "{text}\n{}", reason.summary);
    }
}

#[test]
fn a_pattern_that_a_trick_does_not_rely_on_is_neither_given_nor_blamed() {
    let single_turns = "cards 1-9\nnote x at 1\nchoose k from 1-8\nrepeat 8\ncut k\nturn 1\nend\nclaim x faces alone";
    assert!(explained(single_turns).reasons.iter().all(|it| it.principle != Hummer && it.loss.is_none()));
    let cut_first =
        "cards 1-14\ncut any\nnote x at 14\nrepeat 3\ndeal 8 to a\nmove all of a under packet\nend\nclaim x at 1";
    assert_eq!(explained(cut_first).reasons.iter().map(|it| it.principle).collect::<Vec<_>>(), [Formula]);
}

fn all_cases(trick: &Trick) -> Vec<Vec<SpectatorPick>> {
    let (mut waiting, mut cases) = (vec![Vec::new()], Vec::new());
    while let Some(picks) = waiting.pop() {
        let (mut given, mut run) = (picks.iter().copied(), TrickRun::new(trick));
        run.play(trick, |_, _| given.next()).unwrap();
        match run.choice(trick).unwrap() {
            Some(range) => waiting.extend(range.map(|pick| [&picks[..], &[pick]].concat())),
            None => cases.push(picks),
        }
    }
    cases
}

/// `2 × k − 12`
fn value(sum: &str, trick: &Trick, table: &Tableau) -> i32 {
    let factor = |word: &str| {
        let slot = || trick.numbers.iter().position(|name| name == word).unwrap();
        word.parse().unwrap_or_else(|_| table.result(trick, Number::Chosen(slot()), 0).unwrap())
    };
    let terms = sum.replace(" − ", " + −").replace('−', "-1 × ");
    terms.split(" + ").map(|term| term.split(" × ").map(factor).product::<i32>()).sum()
}

/// The pile and the position that a formula gives.
fn place(formula: &str, trick: &Trick, table: &Tableau) -> (String, i32) {
    let (main, exceptions) = formula.split_once(", but ").unwrap_or((formula, ""));
    let applies = |exception: &&str| {
        let (decider, range) = exception.split_once(" if ").unwrap().1.split_once(" is ").unwrap();
        let (decider, number) = (value(decider, trick, table), |word| value(word, trick, table));
        match range.split(' ').collect::<Vec<_>>()[..] {
            [most, "or", "less"] => decider <= number(most),
            [least, "or", "more"] => decider >= number(least),
            ["from", least, "to", most] => (number(least)..=number(most)).contains(&decider),
            _ => decider == number(range),
        }
    };
    let exception = exceptions.split(", and ").filter(|it| !it.is_empty()).find(applies);
    let part = exception.map_or(main, |it| it.split(" if ").next().unwrap());
    let (sum, pile) = part.split_once(" in ").unwrap_or((part, "packet"));
    let (sum, circle) = sum.trim_end_matches(')').split_once(" (mod ").unwrap_or((sum, "100000"));
    let position = (value(sum, trick, table) - 1).rem_euclid(circle.parse().unwrap()) + 1;
    (pile.trim_matches(['“', '”']).to_owned(), position)
}

/// None for a kind of statement that is not read back here.
fn is_true(fact: &str, reason: &TrickReason, trick: &Trick, case: &[StopVisit], table: &Tableau) -> Option<bool> {
    let pile = trick.piles.iter().position(|name| Some(name.as_str()) == fact.split(['“', '”']).nth(1))?;
    let (groups, count) = (reason.colouring.groups(trick, case, table), reason.colouring.group_count());
    let cards =
        table.pile(pile).iter().filter_map(|it| Some((usize::from(groups[it.card()]?), usize::from(it.is_up()))));
    let cards: Vec<(usize, usize)> = cards.collect();
    let steps_by = |step: usize| cards.windows(2).all(|it| (it[0].0 + step) % count == it[1].0);
    let all_alike = |shift: usize| {
        let sides: Vec<usize> = cards.iter().enumerate().map(|(at, it)| (it.0 + it.1 + at * shift) % 2).collect();
        sides.windows(2).all(|it| it[0] == it[1])
    };
    let has = |words: &str| fact.contains(words);
    Some(match () {
        _ if has("circle, backwards") || has("in the opposite order") => steps_by(count - 1),
        _ if has("from bottom to top") => return None,
        _ if has("is the whole circle") || has("repeat in order.") || has("alternate") => steps_by(1),
        _ if has("position is odd") => cards.len() < table.size(pile) || all_alike(1),
        _ if has("the other is face down") => all_alike(0),
        _ if has("no block") => {
            cards.chunks(count).all(|it| (1..it.len()).all(|at| it[..at].iter().all(|a| a.0 != it[at].0)))
        }
        _ if has("equally far") => cards.iter().map(|it| it.0).eq(cards.iter().rev().map(|it| it.0)),
        _ => return None,
    })
}

fn random_script(rng: &mut Xoshiro256PlusPlus) -> String {
    let starts =
        ["cards AS AH 2S 2H 3S 3H", "cards AS 2S 3S 3H 2H AH", "cards AS 2S 3S AH 2H 3H", "cards AS AH 2S 2H\nshuffle"];
    let steps = [
        "cut any",
        "cut any",
        "cut 2",
        "cut any 1-2",
        "turn 2",
        "turn 2",
        "turn any 1-3",
        "turn all",
        "faro in",
        "faro out",
        "deal any 1-3 to a\ngather packet a to packet",
        "deal k to a\ngather packet a to packet",
        "cut k",
        "bury 1",
        "deal all to a b\ngather a b to packet",
        "deal any to a\nriffle a packet to packet",
        "repeat k\ncut 1\nend",
        "if k is 2\nturn 2\nelse\ncut 2\nend",
        "move 1 to a\ncut 1 of either a packet\ngather a to packet",
        "repeat until top is x\ncut 1\nend\nrepeat k\nturn 2\nend",
        "if top is red\ncut 1\nend",
        "let k be 4 minus k",
        "cut value of top",
    ];
    let claims = [
        "x at 2",
        "each 2 differ in colour",
        "each 3 differ in rank",
        "top matches bottom in rank",
        "x faces alone",
        "x follows y",
    ];
    let steps: Vec<&str> = (0..rng.random_range(1..=4)).map(|_| *steps.choose(rng).unwrap()).collect();
    let (start, claim, place) = (starts.choose(rng).unwrap(), claims.choose(rng).unwrap(), rng.random_range(2..=4));
    format!("{start}\nnote y at 1\nnote x at {place}\nchoose k from 1-3\n{}\nclaim {claim}", steps.join("\n"))
}

/// Returns how many formulas and how many other statements it has read back.
pub fn hold_statements_to_every_case(seed: u64, scripts: usize) -> [usize; 2] {
    let (mut rng, mut counts) = (Xoshiro256PlusPlus::seed_from_u64(seed), [0; 2]);
    for _ in 0..scripts {
        let text = random_script(&mut rng);
        let (trick, found) = (text.parse::<Trick>().unwrap(), explained(&text));
        if found.outcome == TryOutcome::NotSettled
            || crate::trick::Verdict::within(&trick, &|| false).unwrap().cases.len() > 4
        {
            continue;
        }
        let watched = WatchedTrick::of(&trick);
        for (index, picks) in all_cases(&trick).iter().enumerate() {
            let case: Vec<StopVisit> = watched.visits(picks).collect();
            let [end, watched_end] = [trick.moments(picks).last().unwrap().tableau, case[case.len() - 1].tableau];
            assert!((0..trick.piles.len()).all(|pile| end.pile(pile) == watched_end.pile(pile)), "{text}");
            for StopVisit { stop, tableau } in &case {
                for (note, formula) in
                    found.paths.iter().enumerate().filter_map(|it| Some((it.0, it.1.formulas.get(*stop)?.as_ref()?)))
                {
                    let (pile, above) = tableau.find(tableau.noted(note).unwrap());
                    let real = (trick.piles[pile].clone(), above as i32 + 1);
                    assert_eq!(place(formula, &watched.trick, tableau), real, "{text}\n{formula}, {picks:?}");
                    counts[0] += usize::from(index == 0);
                }
                for reason in found.reasons.iter().filter(|reason| reason.followed().is_none()) {
                    let judged =
                        reason.facts[*stop].as_ref().and_then(|fact| is_true(fact, reason, &trick, &case, tableau));
                    assert_ne!(judged, Some(false), "{text}\n{:?}, {picks:?}", reason.facts[*stop]);
                    counts[1] += usize::from(index == 0 && judged.is_some());
                }
            }
        }
    }
    counts
}

#[test]
fn every_statement_about_a_random_trick_is_true_in_every_case() {
    let [formulas, patterns] = hold_statements_to_every_case(1, 300);
    assert!(formulas > 1000 && patterns > 200, "{formulas} {patterns}");
}

/// These scripts use every step of the notation. Returns how many have no mistake.
pub fn explain_any_scripts(seed: u64, scripts: usize) -> usize {
    let (mut rng, mut explained) = (Xoshiro256PlusPlus::seed_from_u64(seed), 0);
    for _ in 0..scripts {
        let text = super::plain_walk::random_script(&mut rng).join("\n").replace('_', " ");
        let Ok(found) = ExplainedTrick::of(&text, &|| Some(Duration::ZERO)) else { continue };
        let (trick, watched) = (text.parse::<Trick>().unwrap(), WatchedTrick::of(&text.parse().unwrap()));
        let (picks, end) = trick.case_by_chance(&mut rng);
        let case: Vec<StopVisit> = watched.visits(&picks).collect();
        assert!(case[case.len() - 1].tableau.lies_as(&end.tableau), "{text}");
        for (note, path) in found.paths.iter().enumerate() {
            for StopVisit { stop, tableau } in &case {
                let Some(Some(formula)) = path.formulas.get(*stop) else { continue };
                let (pile, above) = tableau.find(tableau.noted(note).unwrap());
                let real = (trick.piles[pile].clone(), above as i32 + 1);
                assert_eq!(place(formula, &watched.trick, tableau), real, "{text}\n{formula}, {picks:?}");
            }
        }
        explained += 1;
    }
    explained
}

#[test]
fn any_script_can_be_watched_and_its_formulas_are_true() {
    assert!(explain_any_scripts(2, 600) > 100);
}
