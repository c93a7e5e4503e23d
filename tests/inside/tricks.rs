//! The written form of a trick and its prover, held to a plain walk and to known counts.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Rng;

use super::plain_walk::{self, Stop, Walked};
use crate::math::trick::{Fault, Found, Pick, Run, Trick, Verdict, Whereabouts, writing};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/tricks/{name}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn proved(text: &str) -> Result<Verdict, Fault> {
    Verdict::proved(&text.parse()?, &|| false).expect("it is within the budget")
}

fn counts(text: &str) -> String {
    proved(text).map(|it| format!("{} {}", it.cases, it.failures)).unwrap()
}

fn replay(trick: &Trick, picks: &[Pick]) -> Result<bool, Fault> {
    let (mut run, mut picks) = (Run::new(trick), picks.iter().copied());
    run.play(trick, usize::MAX, |_, _| picks.next())?;
    assert_eq!((run.at, picks.next()), (trick.steps.len(), None), "the picks are those of one whole case");
    trick.holds(&run.tableau)
}

#[test]
fn the_known_tricks_have_their_known_counts() {
    for (name, expected) in [
        ("twenty-one", "21 0"),
        ("twenty-one-short", "21 12"),
        ("baby-hummer", "256 0"),
        ("hummer", "1073741824 0"),
        ("count-out-and-transfer", "7 0"),
        ("eight-faros", "1 0"),
        ("poker-deal", "25852920 0"),
        ("gilbreath-suits", "4503599627370496 0"),
    ] {
        assert_eq!(counts(&fixture(name)), expected, "{name}");
    }
    assert_eq!(counts(&fixture("poker-deal").replace("any 10-15", "5")), "53130 37626");
    assert_eq!(counts(&fixture("poker-deal").replace("any 10-15", "9")), "2042975 4845");
    let faros = ["in", "out", "out", "in", "out", "in"].map(|way| format!("faro {way}"));
    assert_eq!(proved(&fixture("elmsley")).unwrap().found, Some(Found::Steps(faros.to_vec())));
    assert_eq!(proved(&fixture("elmsley").replace("to 8", "to 5")).unwrap().found, Some(Found::Nothing));
}

#[test]
fn the_prover_agrees_with_a_plain_walk_and_its_counterexample_is_the_first_that_fails() {
    let (mut rng, mut tally) = (Rng::seed_from_u64(1), [0; 4]);
    for _ in 0..6000 {
        let lines = plain_walk::random_trick(&mut rng);
        let text = lines.join("\n");
        let (walked, trick) = (plain_walk::walk(&lines), text.parse::<Trick>().expect(&text));
        if walked == Err(Stop::TooMany) {
            continue;
        }
        match proved(&text) {
            Ok(Verdict { cases, failures, counterexample, .. }) => {
                let (cases, failures) = (cases.parse().unwrap(), failures.parse().unwrap());
                counterexample.iter().for_each(|picks| assert_eq!(replay(&trick, picks), Ok(false), "{text}"));
                assert_eq!(Ok(Walked { cases, failures, first_failure: counterexample }), walked, "{text}");
                tally[usize::from(failures > 0) + usize::from(failures == cases)] += 1;
            }
            Err(fault) => {
                assert_eq!(walked, Err(Stop::Impossible), "{text}\n{fault}");
                assert_eq!(replay(&trick, &fault.picks.unwrap()).map_err(|it| it.line), Err(fault.line), "{text}");
                tally[3] += 1;
            }
        }
    }
    // Tricks that always work, sometimes fail, always fail, and cannot be done.
    assert!(tally.iter().all(|&count| count > 300), "{tally:?}");
}

#[test]
fn find_gives_as_few_steps_as_trying_every_filling_does() {
    let (mut rng, mut tally) = (Rng::seed_from_u64(2), [0; 3]);
    for _ in 0..1500 {
        let lines = plain_walk::random_trick(&mut rng);
        let claims = lines.iter().position(|line| line.starts_with("claim")).unwrap();
        let (at, steps) =
            (rand::RngExt::random_range(&mut rng, 5..=claims), [(); 2].map(|()| plain_walk::random_step(&mut rng)));
        let with = |filling: &[String]| [&lines[..at], filling, &lines[at..]].concat();
        let fillings =
            (1..8usize).map(|bits| (0..bits.ilog2()).rev().map(|bit| steps[bits >> bit & 1].clone()).collect());
        let walks: Vec<(Vec<String>, _)> =
            fillings.map(|it: Vec<String>| (it.clone(), plain_walk::walk(&with(&it)))).collect();
        if walks[0].1.is_err() || walks.iter().any(|it| it.1 == Err(Stop::TooMany)) {
            continue;
        }
        let first = walks.into_iter().find(|it| it.1.as_ref().is_ok_and(|it| it.failures == 0)).map(|it| it.0);
        tally[first.as_ref().map_or(0, |it| 1 + it.len().min(1))] += 1;
        let text = with(&[format!("find up to 2 of {}", steps.join(", "))]).join("\n");
        assert_eq!(proved(&text).unwrap().found, Some(first.map_or(Found::Nothing, Found::Steps)), "{text}");
    }
    assert!(tally.iter().all(|&count| count > 10), "{tally:?}");
}

#[test]
fn numbers_are_worked_out_from_the_spectators() {
    let force = "cards 1-20\nnote x at 10\nchoose n from 10-19\ndeal n to a\nlet d be digits of n\ndeal d of a to b\n\
        claim x at 1 of b";
    assert_eq!([counts(force), counts(&force.replace("10-19", "9-20"))], ["10 0", "12 2"]);
    assert_eq!(counts(&force.replace("be digits of n", "= n - 9")), "10 0");
    let growing = "cards 1-9\nnote x at 8\nchoose k from 1-2\nrepeat 3\nlet k be k plus 2\nend\nrepeat k\ncut 1\nend\n\
        claim x at 1";
    assert_eq!(counts(growing), "2 1");
    let below = proved("cards 1-4\nchoose k from 1-3\nlet m be 2 minus k").unwrap_err();
    assert!(below.to_string().starts_with("Line 3: That comes to -1"), "{below}");
}

#[test]
fn counts_go_past_any_machine_word() {
    let verdict = proved("cards 1-10\nnote x at 1\nrepeat 50\ncut any\nend\nclaim x at 1").unwrap();
    assert_eq!((verdict.cases, verdict.failures), (format!("1{}", "0".repeat(50)), format!("9{}", "0".repeat(49))));
    let two_riffles = "cards deck\nnote x at 1\nrepeat 2\nmove 26 to a\nriffle a packet to packet\nend\nclaim x at 1";
    let riffles: u128 = 495_918_532_948_104;
    assert_eq!(proved(two_riffles).unwrap().cases, (riffles * riffles).to_string());
}

#[test]
fn past_the_budget_there_is_only_a_sample_whose_failures_are_real() {
    let trick: Trick =
        "cards deck\nrepeat 3\nmove 26 to a\nriffle a packet to packet\nend\nclaim each 2 differ in rank"
            .parse()
            .unwrap();
    assert_eq!(Verdict::proved(&trick, &|| true), None);
    assert_eq!(Verdict::proved(&trick, &|| false), None);
    let sample = Verdict::sampled(&trick).unwrap();
    assert!(!sample.is_exact && !sample.always_works());
    assert_eq!(replay(&trick, &sample.counterexample.unwrap()), Ok(false));
    assert!(!Verdict::sampled(&fixture("hummer").parse().unwrap()).unwrap().always_works());
}

#[test]
fn a_trick_reads_the_same_however_it_is_typed() {
    let messy = "\u{FEFF}Cut to the chase\r\n\r\n  CARDS: 1 – 21 # numbered\r\nNote Yours at ANY.\r\nrepeat 3 times\r\n\
        \tdeal all cards to A, B and C turning\r\nturn all of a\rturn all of b\nturn all of c\n\
        gather a, b, c to packet with yours in 2\nEnd repeat\nclaim yours is at 11";
    assert_eq!(counts(messy), "21 0");
    assert_eq!(messy.parse::<Trick>().unwrap().title, "Cut to the chase");
    let laid = |cards: &str| format!("cards {cards}").parse::<Trick>().unwrap().cards;
    assert_eq!(laid("as-3s KD qh–10h"), laid("AS 2S 3S KD QH JH 10H"));
    assert_eq!(laid("AS-3S-5S 2H-9C"), laid("AS 3S 5S 2H 9C"));
    assert_eq!(counts("cards ace of spades, 2♥, AS, 2h\nnote x at 1\ncut any 0-2\nclaim x at 1"), "3 1");
}

#[test]
fn the_line_that_a_variation_names_can_be_edited() {
    assert_eq!(counts(&include_str!("../../saves/tricks/twenty-one.txt").replacen("repeat 3", "repeat 4", 1)), "21 0");
}

#[test]
fn a_mistake_is_named_with_its_line_and_what_was_expected() {
    let nested = format!("cards 1-4\n{}", "repeat 1\n".repeat(9));
    for (text, expected) in [
        ("", "Expected a line that lays out the cards"),
        ("cut 3\ncards deck", "Line 1: Expected “cards” first"),
        ("cards 1-4\n\ndael 2 to a", "Line 3: Expected a step such as “deal”, and found “dael”."),
        ("cards 1-4\ndeal 2 a", "Line 2: Expected “to”, and found “a”."),
        ("cards 1-4\ncut k", "Line 2: Expected a number, “all”, “any” or a chosen name, and found “k”."),
        ("cards 1-4\nrepeat 2\ncut 1", "Line 2: This repeat has no “end”."),
        ("cards deck\nclaim each 2 of pakcet differ in suit", "Line 2: Expected a pile that a step names"),
        ("cards 1-4\nclaim each 2 differ in suit", "Line 2: Numbered cards have no colour or suit."),
        ("cards 1-105", "Line 1: Expected a number from 1 to 104"),
        ("cards deck deck deck", "Line 1: The limit is 104 cards."),
        ("cards 1-4\nrepeat 1000\nrepeat 1000\ncut 1\nend\nend", "Line 6: With its repeats written out"),
        (&nested, "Line 10: The limit is 8 repeats"),
        (
            "cards 1-4\nmove any to a\nfaro in",
            "Line 3: A faro needs an even pile, and “packet” has 3 cards. That is after choosing 1 for “move any to a”.",
        ),
    ] {
        let said = proved(text).unwrap_err().to_string();
        assert!(said.starts_with(expected), "{said}");
    }
}

#[test]
fn the_marked_card_of_the_21_card_trick_is_hemmed_in() {
    let (all, is_whole) = Whereabouts::of(&fixture("twenty-one").parse().unwrap(), 0, &|| false);
    let gathered = all.iter().step_by(5).map(|it| (it.places.len(), it.places.first().unwrap().1 + 1));
    assert_eq!((gathered.collect(), is_whole), (vec![(21, 1), (7, 8), (3, 10), (1, 11)], true));
}

#[test]
fn what_the_hands_repeat_is_folded_and_still_does_the_same() {
    let write = |steps: &[&str]| {
        steps.iter().fold("cards 1-8\nclaim packet is as laid".to_owned(), |text, step| {
            writing::folded(&writing::with_step(&text, step))
        })
    };
    let expected = "cards 1-8\nrepeat 3\n  cut 1\n  repeat 2\n    faro in\n  end\nend\nclaim packet is as laid\n";
    assert_eq!(write(&["cut 1", "faro in", "faro in"].repeat(3)), expected);
    assert_eq!(writing::folded("cards 1-8\rcut 1\r\ncut 1"), "cards 1-8\nrepeat 2\n  cut 1\nend\n");
    let mut rng = Rng::seed_from_u64(3);
    for _ in 0..300 {
        let steps: Vec<&str> =
            (0..14).map(|_| ["cut 1", "turn 2"][rand::RngExt::random_range(&mut rng, 0..2)]).collect();
        let acts = |text: &str| text.parse::<Trick>().unwrap().steps.into_iter().map(|it| it.act).collect::<Vec<_>>();
        assert_eq!(acts(&write(&steps)), acts(&format!("cards 1-8\n{}", steps.join("\n"))));
    }
}
