//! Tricks that look at the cards, shuffle them and keep secrets, held to a plain walk and to known counts.

use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;

use super::plain_walk::{self, Heard, Stop, Table};
use crate::math::chance::orders;
use crate::trick::{Deduction, Instruction, Told, Trick, TrickFault, TrickRun, Verdict, Whereabouts};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/tricks/{name}.txt")).unwrap()
}

fn proved(text: &str) -> Result<Verdict, TrickFault> {
    Verdict::proved(&text.parse()?, &|| false).expect("it is within the budget")
}

fn counts(text: &str) -> String {
    proved(text).map(|it| format!("{} {}", it.cases, it.failures)).unwrap()
}

fn words(told: &[Heard]) -> Vec<String> {
    told.iter().map(|it| it.1.clone()).collect()
}

fn check_verdict(trick: &Trick, verdict: &Verdict, cases: &[Table], text: &str) {
    let failures: Vec<&Table> = cases.iter().filter(|case| case.has_failed).collect();
    assert_eq!((&verdict.cases, &verdict.failures), (&cases.len().to_string(), &failures.len().to_string()), "{text}");
    let case = |picks: &Vec<u16>| cases.iter().find(|case| case.picks == *picks).expect(text);
    let failure = verdict.counterexample.as_ref().map(case);
    assert_eq!(failure.map(|it| it.has_failed), failures.first().map(|_| true), "{text}");
    if !trick.steps.iter().any(|step| matches!(step.act, Instruction::Shuffle(_))) {
        assert_eq!(failure.map(|it| &it.picks), failures.first().map(|it| &it.picks), "{text}");
    }

    let unknown = failure.and_then(|it| it.first_unknown);
    assert_eq!(verdict.rival.as_ref().map(|it| it.claim), unknown.map(|at| trick.known().nth(at).unwrap().1), "{text}");
    if let (Some(failure), Some(rival), Some(at)) = (failure, &verdict.rival, unknown) {
        let (own, other) = (&failure.knowledge[at], &case(&rival.picks).knowledge[at]);
        assert!(own.0 == other.0 && own.1 != other.1, "{text}");
    } else if let Some(failure) = failure {
        assert!(trick.false_claim(&failure.picks).is_some(), "{text}");
    }

    let rows: BTreeSet<_> = cases.iter().filter_map(|case| case.knowledge.last()).collect();
    let is_known = rows.iter().map(|row| &row.0).collect::<BTreeSet<_>>().len() == rows.len();
    let sorted = |mut rows: Vec<(Vec<String>, String)>| {
        rows.sort();
        rows
    };
    let expected = sorted(rows.iter().map(|row| (words(&row.0), row.1.1.clone())).collect());
    let said = |told: &Told| told.in_words(trick);
    let crib = verdict
        .crib
        .as_ref()
        .map(|rows| sorted(rows.iter().map(|row| (row.told.iter().map(said).collect(), said(&row.answer))).collect()));
    assert_eq!(crib, (is_known && (1..=1000).contains(&rows.len())).then_some(expected), "{text}");
}

/// After any beginning of what one case tells, the same things can come next as in the walk.
fn check_deduction(trick: &Trick, cases: &[Table], rng: &mut Rng, text: &str) {
    let case = cases.choose(rng).unwrap();
    let (Some((told, _)), Some(own)) = (case.knowledge.last(), trick.knowledge(&case.picks).pop()) else { return };
    let heard = rand::RngExt::random_range(rng, 0..=told.len());
    let alike = cases.iter().filter_map(|case| case.knowledge.last()).filter(|row| row.0.starts_with(&told[..heard]));
    let expected: BTreeSet<_> =
        alike.map(|(told, answer)| (told.len() > heard, told.get(heard).unwrap_or(answer).1.clone())).collect();
    let Deduction { outcomes, is_whole } = Deduction::of(trick, &own.told[..heard], &|| false).unwrap().unwrap();
    let found: BTreeSet<_> = outcomes.iter().map(|it| (it.step.is_some(), it.told.in_words(trick))).collect();
    assert!(if is_whole { found == expected } else { found.is_subset(&expected) }, "{text}\n{found:?}\n{expected:?}");
}

/// The chart ends with every place where the card ends.
fn check_whereabouts(trick: &Trick, cases: &[Table], text: &str) {
    let (rows, is_whole) = Whereabouts::of(trick, 0, &|| false);
    let end =
        |case: &Table| trick.moments(&case.picks).last().map(|run| run.tableau.find(run.tableau.noted(0).unwrap()));
    assert!(is_whole, "{text}");
    let mut chances = BTreeMap::<_, f64>::new();
    cases.iter().for_each(|case| *chances.entry(end(case).unwrap()).or_default() += case.chance().to_f64());
    let last = &rows.last().unwrap().places;
    assert!(last.keys().eq(chances.keys()) && last.iter().all(|(at, it)| (it - chances[at]).abs() < 1e-9), "{text}");
    let case = &cases[cases.len() / 2];
    let places = Whereabouts::in_case(&rows, trick, 0, &case.picks);
    assert!(rows.iter().zip(&places).all(|(row, place)| place.is_none_or(|it| row.places.contains_key(&it))), "{text}");
    assert_eq!(places.last(), Some(&end(case)), "{text}");
}

pub fn agree_on_random_scripts(seed: u64, scripts: usize) -> BTreeMap<&'static str, usize> {
    let (mut rng, mut tally) = (Rng::seed_from_u64(seed), BTreeMap::new());
    for script in 0..scripts {
        let lines = plain_walk::random_script(&mut rng);
        let text = lines.join("\n").replace('_', " ");
        let (trick, cases) = (text.parse::<Trick>().expect(&text), plain_walk::cases(&lines));
        if matches!(cases, Err(Stop::TooMany)) {
            continue;
        }
        // With room for only a few tables, the prover has to walk from wherever they overflow.
        let with_little_room = || Verdict::holding_at_most(&trick, 1 + script % 6);
        let kind = match (Verdict::proved(&trick, &|| false).expect(&text), cases) {
            (Ok(verdict), Ok(cases)) => {
                check_verdict(&trick, &verdict, &cases, &text);
                check_verdict(&trick, &with_little_room().expect(&text), &cases, &text);
                check_deduction(&trick, &cases, &mut rng, &text);
                (cases.len() < 300).then(|| check_whereabouts(&trick, &cases, &text));
                match verdict {
                    Verdict { rival: Some(_), .. } => "cannot know",
                    Verdict { counterexample: Some(_), .. } => "fails",
                    Verdict { crib: Some(_), .. } => "knows",
                    _ => "works",
                }
            }
            (Err(fault), Err(_)) if fault.message.contains("never end") => "endless",
            (Err(fault), Err(_)) => {
                let mut picks = fault.picks.unwrap().into_iter();
                let replayed = TrickRun::new(&trick).play(&trick, |_, _| picks.next());
                assert_eq!(replayed.map_err(|it| it.line), Err(fault.line), "{text}");
                "mistake"
            }
            (proved, walked) => panic!("{text}\n{proved:?}\n{:?}", walked.map(|cases| cases.len())),
        };
        *tally.entry(kind).or_default() += 1;
    }
    tally
}

#[test]
fn the_prover_agrees_with_a_plain_walk_on_the_whole_notation() {
    let tally = agree_on_random_scripts(1, 4000);
    assert!(
        tally.len() == 6 && tally.iter().all(|(&kind, &count)| count > if kind == "endless" { 5 } else { 200 }),
        "{tally:?}"
    );
}

#[test]
fn the_known_tricks_have_their_known_counts() {
    let (medals, fibs) = (fixture("gold-and-silver"), fixture("little-fibs"));
    assert_eq!([counts(&medals), counts(&medals.replace("4D 6H", "6H 4D"))], ["6 0", "6 6"]);
    assert_eq!(proved(&medals).unwrap().crib.map(|rows| rows.len()), Some(6));
    assert_eq!([counts(&fibs), counts(&fibs.replace("KH", "9H"))], ["15 0", "15 4"]);
    assert_eq!(counts(&fixture("key-card")), format!("{} 0", orders(52) * 52u8 * 52u8));
    assert_eq!(counts(&fixture("miraskill")), format!("{} 0", orders(52)));
}

#[test]
fn a_failure_in_a_borrowed_deck_is_counted_exactly_and_is_a_real_order() {
    let text = "cards deck\nshuffle\ntake aces to aside\ndeal 5 to hand\nclaim count of red in hand is at most 4";
    let (trick, verdict) = (text.parse::<Trick>().unwrap(), proved(text).unwrap());
    let all_red = orders(52) * (24u32 * 23 * 22 * 21 * 20) / (48u32 * 47 * 46 * 45 * 44);
    assert_eq!((verdict.cases, verdict.failures), (orders(52).to_string(), all_red.to_string()));
    assert!(trick.false_claim(&verdict.counterexample.unwrap()).is_some());
}

#[test]
fn a_magician_who_cannot_know_is_shown_two_cases() {
    let text = fixture("little-fibs").replace("KH", "9H");
    let said = proved(&text).unwrap().in_words(&text.parse().unwrap()).join(" ");
    assert!(
        said.contains("told “10”") && said.contains("“A♣ 9♥” in the first case and “2♥ 8♣” in the second"),
        "{said}"
    );
    let sample = Verdict::sampled(&text.parse().unwrap()).unwrap();
    assert!(!sample.is_exact && sample.rival.is_some() && sample.crib.is_none());
}

#[test]
fn long_histories_merge_when_they_leave_the_same_tables_possible() {
    let text = "cards 1-5\nrepeat 30\nchoose k from 1-5\ntell k\ncut k\nend\nclaim top of packet is known";
    let verdict = proved(text).unwrap();
    assert_eq!((verdict.cases, verdict.failures, verdict.crib), (5u128.pow(30).to_string(), "0".to_owned(), None));
    assert_eq!(proved(&text.replace("30", "4")).unwrap().crib.map(|rows| rows.len()), Some(625));
}

#[test]
fn a_loop_that_may_never_end_is_a_mistake_at_its_line() {
    for (text, line) in [
        ("cards deck\nrepeat until top is red\ncut any\nend", 2),
        ("cards AS 2S\nrepeat until top is red\ncut 1\nend", 2),
        ("cards AS 2H\nrepeat until packet is empty\nrepeat until top is red\ncut 1\nend\ncut 1\nend", 2),
        ("cards AS 2H\nrepeat until packet is empty\nrepeat until top is a king\ncut 1\nend\nend", 3),
        ("cards deck\nrepeat until top is red\nshuffle\nend", 2),
    ] {
        let fault = proved(text).unwrap_err();
        assert!(fault.line == line && fault.message.contains("never end"), "{text}\n{fault}");
    }
    let trick: Trick = "cards AS 2S\nrepeat until top is red\nend".parse().unwrap();
    assert_eq!(TrickRun::new(&trick).play(&trick, |_, _| None).unwrap_err().line, 2);
}

#[test]
fn the_magician_does_not_learn_which_line_has_told_something() {
    let sometimes = |name| format!("choose {name} from 1-2\nif {name} is 1\ntell 7\nend\ncut 1\n");
    assert_eq!(counts(&format!("cards 1-2\n{}{}claim j is known", sometimes("k"), sometimes("j"))), "4 2");
}

#[test]
fn the_newer_steps_put_the_cards_where_the_manual_says() {
    for (steps, order) in [
        ("faro out from the top", "1 4 2 5 3"),
        ("faro out from the bottom", "3 1 4 2 5"),
        ("arrange in order 2", "1 2 3 5 4"),
        ("arrange packet in order 120", "5 4 3 2 1"),
        ("swap 2 and bottom", "1 5 3 4 2"),
        ("move 2 to packet at 3", "3 4 1 2 5"),
        ("cut 2 from the bottom", "4 5 1 2 3"),
        ("cut 2 plus 3 times 4 mod 7 minus 4", "3 4 5 1 2"),
        ("note x at 2 from the bottom\ntake x to packet", "4 1 2 3 5"),
        ("if value of top is 2\ncut 1\nelse if size of packet is odd\ncut 2\nelse\ncut 3\nend", "3 4 5 1 2"),
        ("cut letters of “to be”", "5 1 2 3 4"),
    ] {
        assert_eq!(counts(&format!("cards 1-5\n{steps}\nclaim packet reads {order}")), "1 0", "{steps}");
    }
    let laid = |cards: &str| format!("cards {cards}").parse::<Trick>().unwrap().cards;
    assert_eq!(laid("Si Stebbins"), fixture("gilbreath-suits").parse::<Trick>().unwrap().cards);
    assert_eq!(laid("eight kings")[..5], laid("8C KH 3S 10D 2C"));
    assert_eq!((laid("KS, Joker and the rest").len(), &laid("KS joker rest")[..3]), (53, &laid("KS joker AC")[..]));
}

#[test]
fn cards_of_one_kind_are_taken_from_part_of_a_shuffled_deck_without_deciding_their_order() {
    let text = "cards deck\nshuffle\nmove 26 to left\ntake red of left to reds\ndeal size of reds to a\nmove all to b\n\
        choose n from 0 to size of a\nmove n of a to b\nshuffle b\nmove n of b to a\n\
        claim count of red in a is count of black in b";
    assert!(proved(text).unwrap().always_works());
}
