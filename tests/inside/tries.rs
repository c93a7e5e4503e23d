//! `try` lines, held to plain texts that the tests write by themselves, and to a plain walk of those.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};

use super::plain_walk::{self, Stop};
use crate::trick::notation::TextSurvey;
use crate::trick::{Trick, Tries, TryOutcome, Verdict, safe_ranges, varied, written_numbers};

/// A clock that stands still, so that no result depends on the machine.
fn no_time() -> Option<Duration> {
    Some(Duration::ZERO)
}

fn tries(text: &str) -> Tries {
    Tries::of(&text.replace("; ", "\n")).expect(text).expect(text)
}

fn outcomes(text: &str) -> Vec<TryOutcome> {
    tries(text).outcomes(&no_time, &mut |_, _| {})
}

fn saved(name: &str) -> String {
    std::fs::read_to_string(format!("saves/tricks/{name}.txt")).unwrap()
}

#[test]
fn three_scoops_work_in_a_triangle_and_on_a_thin_line() {
    let text = std::fs::read_to_string("tests/fixtures/tricks/low-down-grid.txt").unwrap();
    let (tries, outcomes) = (tries(&text), outcomes(&text));
    for (values, outcome) in tries.combinations.iter().zip(&outcomes) {
        let works = 2 * values[1] >= values[0] || values[0] == 3 * values[1] + 1;
        assert_eq!(*outcome, if works { TryOutcome::Works } else { TryOutcome::Fails }, "{values:?}");
    }
    let trick: Trick = text.parse().unwrap();
    assert!(tries.count_in_words(&trick, &outcomes).starts_with("The trick works for 121 of 204"));
    assert!(Verdict::within(&trick, &|| false).unwrap().in_words(&trick)[0].starts_with("Here n = 15 and k = 3. "));
}

#[test]
fn every_cell_agrees_with_a_plain_walk() {
    let (mut rng, mut tally) = (Rng::seed_from_u64(29), [0; 4]);
    for _ in 0..400 {
        // Some of the numbers become names. The capitals are only for this test's own replacing.
        let mut named = |word: &str| match word {
            "1" | "2" | "3" if rng.random_bool(0.4) => ["N", "M"][rng.random_range(0..2)].to_owned(),
            "1-2" | "0-2" if rng.random_bool(0.4) => word.replace('2', "N"),
            _ => word.to_owned(),
        };
        let seed = tally.iter().sum::<u64>();
        let lines = plain_walk::random_trick(&mut Rng::seed_from_u64(seed));
        let lines: Vec<String> =
            lines.iter().map(|line| line.split(' ').map(&mut named).collect::<Vec<_>>().join(" ")).collect();
        let text = format!("try n from 1-3\n{}\ntry m from 1 to n", lines.join("\n"));
        let combinations = (1..=3).flat_map(|n| (1..=n).map(move |m| [n, m].map(|it: u8| it.to_string())));
        let outcomes = outcomes(&text);
        assert_eq!(outcomes.len(), 6);
        for ([n, m], outcome) in combinations.zip(outcomes) {
            let plain: Vec<String> = lines.iter().map(|line| line.replace('N', &n).replace('M', &m)).collect();
            let expected = match plain_walk::walk(&plain) {
                Ok(walked) if walked.failures == 0 => TryOutcome::Works,
                Ok(_) => TryOutcome::Fails,
                Err(Stop::TooMany) => outcome,
                Err(_) => TryOutcome::Mistake,
            };
            assert_eq!(outcome, expected, "n = {n}, m = {m} in\n{text}");
            tally[outcome as usize] += 1;
        }
    }
    assert!(tally[..3].iter().all(|&count| count > 100), "{tally:?}");
}

#[test]
fn only_a_name_that_stands_for_its_number_is_replaced() {
    for (name, lines, plain) in [
        (
            "n",
            "cards 1-n; cut n-1 # n; cut any 1-n; cut 9 - N",
            "cards 1-3; cut 3 minus 1 # n; cut any 1-3; cut 9 minus 3",
        ),
        ("n", "cards deck; choose k from 1-n-1; cut n+k", "cards deck; choose k from 1-3 minus 1; cut 3+k"),
        ("n", "cards first n of deck; courts count n", "cards first 3 of deck; courts count 3"),
        (
            "n",
            "cards deck; repeat n; end; claim each n differ in suit",
            "cards deck; repeat 3; end; claim each 3 differ in suit",
        ),
        ("n", "cards deck; find up to n of cut n-1, cut n", "cards deck; find up to 3 of cut 3 minus 1, cut 3"),
        ("n", "cards deck; cut letters of \"n\" plus n", "cards deck; cut letters of \"n\" plus 3"),
        ("n", "cards deck; put the top n cards on the bottom", "cards deck; put the top 3 cards on the bottom"),
        ("n", "cards deck; let n-th be n; cut n-th", "cards deck; let n-th be 3; cut n-th"),
        ("k", "cards 1-k; claim top is k; claim packet reads k-1", "cards 1-3; claim top is 3; claim packet reads 3-1"),
        ("k", "cards K of spades; claim top is K; take k to b", "cards K of spades; claim top is K; take 3 to b"),
        ("a", "title a b; cards deck; say a {a}; deal a to a b", "title a b; cards deck; say a 3; deal 3 to a b"),
        ("a", "cards deck; claim card a is a king", "cards deck; claim card 3 is a king"),
    ] {
        let tries = tries(&format!("try {name} from 3-3; {lines}"));
        assert_eq!(tries.text(0).replace('\n', "; "), format!("# {name} = 3; {plain}"));
        assert_eq!(tries.trick(0).err(), None, "{lines}");
    }
}

#[test]
fn a_range_is_read_as_people_type_it() {
    for line in ["try n from 4-6", "Try n from 4 to 6.", "try n = 4..6", "try n=4..=6", "try n in 4 – 6"] {
        for text in [format!("{line}; cards 1-n"), format!("cards 1-n; {line}")] {
            assert_eq!(tries(&text).combinations, [[4], [5], [6]], "{text}");
        }
    }
    for line in ["try k from 1 to n minus 1", "try k from 1-n-1", "try k = n-n+1..n-1"] {
        assert_eq!(tries(&format!("try n from 1-3; {line}; cards deck")).combinations, [[2, 1], [3, 1], [3, 2]]);
    }
    for step in ["in steps of 2", "step 2", "by 2"] {
        assert_eq!(tries(&format!("try n from 2-7 {step}; cards 1-n")).combinations, [[2], [4], [6]]);
    }
    let from_below_0 = tries("try n from 3-3; try k from n minus 8 to 7 by n; cards deck");
    assert_eq!(from_below_0.combinations, [[3, 1], [3, 4], [3, 7]]);
    for title in ["Try this", "try it in 3 steps", "Try"] {
        let trick: Trick = format!("{title}\ncards 1-4\ntry = 2\nmove try to try").parse().unwrap();
        assert_eq!((trick.title.as_str(), trick.tried), (title, None));
    }
}

#[test]
fn a_line_that_is_wrong_for_every_number_is_a_mistake_in_the_text() {
    for (text, said) in [
        ("try n from 1-3; cards deck; cutt n", "Line 3: Baize expected a step such as “cut”"),
        ("try n from 1-3; cards deck; choose n from 1-2", "Line 3: A “try” line has this name"),
        ("cards deck; let n be n plus 1; try n from 1-3", "Line 2: A “try” line has this name"),
        ("try n from 1-3; try n from 1-2; cards deck", "Line 2: Line 1 has this name"),
        ("cards deck; repeat 2; try n from 1-3; end", "Line 3: A “try” line cannot be inside"),
        ("try n from 8, 16, 32; cards 1-n", "Line 1: A “try” line needs a range"),
        ("try n from 2-8 by 0; cards 1-n", "Line 1: The number after “in steps of” must be 1 or more"),
        ("try n from 2-5; cards 1-21; deal all to n piles", "Line 3: Give each pile a name"),
        ("try n form 4-20; cards 1-n", "Line 1: Baize expected “from”"),
        ("cards deck; try k from 1-n; try n from 1-3", "Line 2: Baize expected a range"),
        ("cards deck; try k from 1 to size of packet", "Line 2: The range of a “try” can use only"),
        ("try n from 1-2; try k from 5-n; cards deck", "Line 2: This range has no number"),
        ("try n from 1-1000; try k from 1 to n times 1000; cards deck", "Line 2: The limit is 10,000 combinations"),
        ("try a=1-2; try b=1-2; try c=1-2; try d=1-2; try e=1-2; cards deck", "Line 5: The limit is 4 “try” lines"),
        ("try n from 200-202; cards 1-n", "Line 2: Baize expected a number from 1 to 104, but found “201”."),
    ] {
        let fault = text.replace("; ", "\n").parse::<Trick>().expect_err(text).to_string();
        assert!(fault.starts_with(said), "{fault}");
    }
    let one_reads = "try n from 1-150\ncards 1-n\nclaim packet reads 104";
    assert_eq!(one_reads.parse::<Trick>().unwrap().tried.unwrap(), "n = 104");
}

#[test]
fn each_outcome_has_its_meaning() {
    use TryOutcome::{Fails, Mistake, NotSettled, Works};
    assert_eq!(outcomes("try n from 0-3; cards 1-n; cut 2; claim top is 1"), [Mistake, Mistake, Works, Fails]);
    assert_eq!(outcomes("try n from 1-2; cards 1-3; find up to n of cut 1; claim top is 3"), [Fails, Works]);
    // Every look at this clock takes so long that only samples can be played.
    let looks = std::cell::Cell::new(0);
    let slow = || Some(Duration::from_secs(looks.replace(looks.get() + 1)));
    let rare = tries("try n from 1-40; cards deck; shuffle; claim total of packet is at least 363 plus n");
    let sampled = rare.outcomes(&slow, &mut |_, _| {});
    assert_eq!([sampled[0], sampled[1], sampled[39]], [NotSettled, Fails, NotSettled]);
}

#[test]
fn any_number_of_a_well_known_trick_can_be_varied_and_the_trick_is_among_the_new_ones() {
    let extra = "cards 1-21\nnote yours at 21\nclaim yours is 21\nchoose k from 2-4\ncut 4 minus 1".to_owned();
    for text in
        ["low-down", "ten-twenty", "placement", "nine-cards", "twenty-one"].map(saved).into_iter().chain([extra])
    {
        let acts = |trick: Trick| (trick.cards, trick.steps.into_iter().map(|step| step.act).collect::<Vec<_>>());
        let numbers = written_numbers(&text, &TextSurvey::of(&text));
        assert!(numbers.len() > 2);
        for number in &numbers {
            let equal: Vec<_> = numbers.iter().filter(|other| other.value == number.value).cloned().collect();
            for together in [vec![number.clone()], equal] {
                let tries = Tries::of(&varied(&text, &together).expect(&text)).unwrap().unwrap();
                let old = tries.combinations.iter().position(|values| values[0] == i32::from(number.value)).unwrap();
                assert_eq!(acts(tries.trick(old).unwrap()), acts(text.parse().unwrap()));
            }
        }
    }
}

fn offered(text: &str) -> Vec<Option<[u16; 2]>> {
    let works = matches!(Verdict::proved(&text.parse().unwrap(), &|| false), Some(Ok(it)) if it.always_works());
    let ranges = safe_ranges(text, works, &no_time);
    assert!(ranges.iter().all(|range| range.widest_up_to.is_some()));
    ranges.into_iter().map(|range| range.better.map(|(ends, _)| ends)).collect()
}

#[test]
fn the_widest_safe_range_is_offered_for_a_trick_that_works_and_for_one_that_fails() {
    for (name, as_saved, as_varied) in [
        ("low-down", &[None][..], &[Some([7, 13])][..]),
        ("ten-twenty", &[None], &[Some([10, 19])]),
        ("placement", &[Some([1, 20])], &[Some([1, 20])]),
        ("nine-cards", &[Some([3, 9]), Some([5, 9])], &[None, Some([5, 9])]),
        ("how-many-moved", &[None], &[Some([1, 10])]),
    ] {
        let text = saved(name);
        let (line, other) = text.parse::<Trick>().unwrap().variation.unwrap();
        assert_eq!(offered(&text), as_saved, "{name}");
        assert_eq!(offered(&crate::trick::writing::replaced(&text, line, &[other])), as_varied, "{name}");
    }
    assert_eq!(offered("cards 1-9\ncut any\nclaim value of top is at least 7"), [Some([6, 8])]);
}

#[test]
fn numbers_that_each_work_are_not_offered_if_their_range_does_not() {
    assert_eq!(offered("cards 1-9\nchoose k from 1-5\ntell k mod 3\nclaim k is known"), [Some([0, 2])]);
    assert_eq!(offered("cards 1-8\nrepeat 2\ncut any 1-3\nend\nclaim value of top is odd"), [None]);
}
