//! The tricks of the collection have their known counts, and agree with the topics that teach them.

use dashu_int::UBig;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Rng;

use crate::cards::table::Face;
use crate::math::chance::orders;
use crate::math::circle::BuiltIn;
use crate::math::five_card::{Convention, HANDS, Hand, ShownRow, Signal};
use crate::trick::{CribRow, Found, Told, Trials, Trick, Verdict};

fn text(name: &str) -> String {
    std::fs::read_to_string(format!("saves/tricks/{name}.txt")).unwrap()
}

fn proved(text: &str) -> Verdict {
    Verdict::proved(&text.parse().unwrap(), &|| false).expect("it is within the budget").unwrap()
}

fn counts(verdict: Verdict) -> (UBig, UBig) {
    (verdict.cases.parse().unwrap(), verdict.failures.parse().unwrap())
}

/// Each spectator shuffles a half. Then each gives some cards away, and the pile that gets them is shuffled.
fn shuffle_bored_cases() -> UBig {
    let exchanges = (1..=25).flat_map(|given| (1..=25).map(move |back| orders(26 + given) * orders(26 - given + back)));
    orders(26).pow(2) * exchanges.sum::<UBig>()
}

#[test]
fn every_file_has_its_known_counts() {
    let (just, shuffled) = (|cases: u64| UBig::from(cases), |cases: u64| orders(52) * cases);
    let table = [
        ("any-number", just(27 * 27), 0),
        ("baby-hummer", just(256), 0),
        ("binary", just(31), 0),
        ("cards-match", just(10 << 17), 0),
        ("clock", shuffled(12), 0),
        ("count-to-13", shuffled(3), 0),
        ("cut-deeper", shuffled(52 * 51 / 2), 0),
        ("de-bruijn", just(32).pow(3), 0),
        ("down-under", shuffled(51), 0),
        ("faros", just(1), 0),
        ("final-three", shuffled(22_100 * 16 * 16), 0),
        ("four-aces", just(125), 0),
        ("four-cards", just(270_725), 0),
        ("free-cut", orders(48) * just(13).pow(3), 0),
        ("gemini", just(49 * 50), 49),
        ("gilbreath", just(20_971_500), 0),
        ("gilbreath-colours", just(52 * ((1 << 52) - 1)), 0),
        ("gilbreath-ranks", just(1 << 52), 0),
        ("gold-and-silver", just(6), 0),
        ("how-many-moved", just(10), 0),
        ("hummer", just(1_000_000), 0),
        ("key-card", shuffled(52 * 52 * 52 * 52), 0),
        ("little-fibs", orders(6) * just(15), 0),
        ("low-down", just(7), 0),
        ("miraskill", shuffled(1), 0),
        ("mirror", just(5), 0),
        ("missing-card", just(12 * 12 * (2 + 3 + 4)), 0),
        ("mutus", just(10), 0),
        ("named-place", shuffled(52), 0),
        ("nine-cards", just(12), 0),
        ("out-of-this-world", just(1 << 48), 0),
        ("parity-grid", just(16 << 9), 0),
        ("penelope", shuffled(26), 0),
        ("piano", shuffled(2), 0),
        ("placement", just(12), 0),
        ("poker-deal", just(25_852_920), 0),
        ("royal-hummer", just(20 * 10).pow(2), 0),
        ("shuffle-bored", shuffle_bored_cases(), 0),
        ("si-stebbins", just(52).pow(3), 0),
        ("ten-cards", orders(9), 0),
        ("ten-twenty", shuffled(10), 0),
        ("three-cards", just(81), 0),
        ("twenty-one", just(21), 0),
        ("twenty-seven", just(27), 0),
    ];
    assert_eq!(
        table.len() + 4,
        std::fs::read_dir("saves/tricks").unwrap().count(),
        "the five cards and the three tricks of chance have their own tests"
    );
    for (name, cases, failures) in table {
        assert_eq!(counts(proved(&text(name))), (cases, just(failures)), "{name}");
    }
}

/// The published figures are about 85%, 72% and 94% for Kruskal's count, and about 99.7%, 84% and 28% for Jordan's trick.
#[test]
fn the_tricks_of_chance_work_as_often_as_is_known() {
    for (name, line, others) in [
        ("kruskal", "courts count 5", [("courts count 5", 0.853), ("courts count 10", 0.72), ("courts count 1", 0.94)]),
        ("jordan", "repeat 3", [("repeat 2", 0.997), ("repeat 3", 0.84), ("repeat 4", 0.28)]),
    ] {
        for (other, known) in others {
            let trials = Trials::play(&text(name).replacen(line, other, 1).parse().unwrap(), 0, 0..60).unwrap();
            let chance = 1.0 - trials.failures as f64 / trials.count as f64;
            assert!((chance - known).abs() < 0.02, "{name}, {other}: {chance}");
        }
    }
}

#[test]
fn the_second_player_wins_penneys_game_with_the_known_chances() {
    for (colours, known) in [([0, 0, 0], "99.49"), ([0, 0, 1], "93.54"), ([0, 1, 0], "80.11"), ([0, 1, 1], "88.29")] {
        let fixed = |text: String, colour| text.replacen("from 0-1", &format!("from {colour} to {colour}"), 1);
        let trick = colours.into_iter().fold(text("penney"), fixed).parse().unwrap();
        let failure = Verdict::within(&trick, &|| false).unwrap().odds.of_failure.unwrap();
        assert_eq!(format!("{:.2}", 100.0 - 100.0 * failure.fraction().unwrap().to_f64()), known);
    }
}

/// No other test proves this, since it is slow.
#[test]
fn the_magician_knows_the_fifth_card_of_every_hand() {
    assert_eq!(counts(proved(&text("five-cards"))), (HANDS.into(), UBig::ZERO));
}

#[test]
fn a_look_up_list_has_a_row_for_each_thing_that_can_be_told() {
    let table = [("binary", 31), ("de-bruijn", 32), ("little-fibs", 15), ("mutus", 10), ("si-stebbins", 52)];
    for (name, rows) in table {
        assert_eq!(proved(&text(name)).crib.map(|crib| crib.len()), Some(rows), "{name}");
    }
}

#[test]
fn with_four_red_cards_missing_miraskill_has_four_more_black_cards() {
    let stolen = text("miraskill").replacen("\nshuffle", "\ntake 4 red to pocket\nshuffle", 1);
    assert_eq!(counts(proved(&stolen.replace("is size of reds", "is size of reds plus 4"))), (orders(48), UBig::ZERO));
}

fn faces(trick: &Trick, told: &Told) -> Vec<Face> {
    let Told::Cards(_, cards) = told else { panic!("{told:?} is no cards") };
    cards.iter().map(|&card| trick.cards[usize::from(card)]).collect()
}

#[test]
fn the_written_gold_and_silver_has_the_look_up_list_of_its_topic() {
    let (text, design) = (text("gold-and-silver"), BuiltIn::SixCards.design());
    let (trick, crib) = (text.parse::<Trick>().unwrap(), proved(&text).crib.unwrap());
    assert_eq!(crib.len(), design.survey().present());
    for CribRow { told, answer } in crib {
        let [Told::Extremes { highest, lowest }] = &told[..] else { panic!("{told:?} is no pair of medals") };
        let medals = [highest, lowest].map(|places| Some(usize::from(places[0]) - 1));
        let start = design.survey().locate(&design.rule().report(&medals).unwrap()).unwrap();
        let named: Vec<Face> = design.window(start).into_iter().map(|value| value.face()).collect();
        assert_eq!(faces(&trick, &answer), named);
    }
}

#[test]
fn the_written_five_card_trick_lays_a_row_of_its_topics_usual_convention() {
    let (trick, mut rng) = (text("five-cards").parse::<Trick>().unwrap(), Rng::seed_from_u64(1));
    let cards = |told: &Told| -> Vec<_> {
        let card = |face| if let Face::Playing(card) = face { card } else { panic!("{face:?} is not in a deck") };
        faces(&trick, told).into_iter().map(card).collect()
    };
    let mut with_one_way = 0;
    for _ in 0..3000 {
        let hand = Hand::random(&mut rng);
        let mut picks = hand.cards().map(|card| card.number() as u16 + 1);
        picks.sort_unstable();
        let CribRow { told, answer } = trick.knowledge(&picks).remove(0);
        let written = Signal { shown: ShownRow::new(&cards(&told[0])).unwrap(), hidden: cards(&answer)[0] };
        // The assistant may use any two cards of one suit.
        let allowed: Vec<Signal> = Convention::default().encode(hand, 1).collect();
        assert!(allowed.contains(&written), "{written:?} is not among {allowed:?}");
        assert_eq!(Convention::default().decode(written.shown, 1), Ok(written.hidden));
        with_one_way += usize::from(allowed.len() == 1);
    }
    assert!(with_one_way > 500, "{with_one_way}");
}

/// With six players, cards that are six apart add up to 14. Two hands of three then need distances from 7 of x, y and
/// x + y each, but 1 + 2 + … + 6 is odd.
#[test]
fn the_missing_card_has_an_order_for_up_to_four_players_and_none_for_six_as_well() {
    let sought =
        text("missing-card").replace("JS AS 5S 2S 4S 8S 3S 10S 6S QS KS 9S", "AS-6S 8S-KS\nfind the order keeping 7S");
    assert!(matches!(proved(&sought).found, Some(Found::Order(_))));
    let with_six =
        sought.replace("from 2-4", "from 2-5").replace("a b c d\nend", "a b c d\nelse\ndeal all to a b c d e f\nend");
    assert_eq!(proved(&with_six.replace("from 1-players", "from 1-2")).found, Some(Found::Nothing));
}
