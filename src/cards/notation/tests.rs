use proptest::prelude::*;

use super::*;

fn plain(text: &str) -> String {
    match read(text) {
        Ok(reading) => crate::cards::plainly(&reading.cards),
        Err(error) => error.to_string(),
    }
}

#[test]
fn every_kind_of_spelling_gives_the_same_cards() {
    for text in [
        "2S 10H AC QD",
        "2s,th,ac,qd",
        "2S;0H;AC;QD;",
        "2sThAcQd",
        "2♠10♥A♣Q♦",
        "S2 H10 CA DQ",
        "♠ 2, ♥ 10, ♣ A, ♦ Q.",
        "2 ♤, 10 ♡, A ♧, Q ♢",
        "2♠\u{FE0F},\u{A0}10❤\u{FE0F} · A♣\u{FE0F} | Q♦\u{FE0F}",
        "🂢🂺🃑🃍",
        "２Ｓ １０Ｈ ＡＣ ＱＤ",
        "[\"2S\", '10H', “AC”, ‘QD’]",
        "two of spades, TEN OF HEARTS, ace clubs, QueenOfDiamonds",
        "the deuce of spades, 10 of hearts, A club and the queen of ♦",
        "2-S 10-H A-C Q-D",
        "card,place\n2S,1\n10H,2\nAC,3\nQD,4",
        "\r\n\r\n2S\t10H\r\n\r\nAC\tQD\r\n",
        "2S\r10H\rAC\rQD",
        "- 2S\n* 10H\n• AC\n+ QD",
        "1. 2S\n2. 10H\n3. AC\n4. QD",
        "1) 2 S 2) 10 H 3) A C 4) Q D",
        "(1) ♠2\n(2) ♥10\n(3) ♣A\n(4) ♦Q",
        "#1 2S\n#2 10H\n#3 AC\n#4 QD",
        "0: 2S\n1: 0H\n2: AC\n3: QD",
        "01 - 2S\n02 - 10H\n03 - AC\n04 - QD",
        "1st 2S, 2nd 10H, 3rd AC, 4th QD",
        "a) 2S\nb) 10H\nc) AC\nd) QD",
        "i. 2S\nii. 10H\niii. AC\niv. QD",
        "1. 2S\n1. 10H\n1. AC\n1. QD",
        "4 2S\n3 10H\n2 AC\n1 QD",
        "1 2S 10H\n3 AC QD",
        "Card 1: 2S\nCard 2: 10H\nCard 3: AC\nCard 4: QD",
        "position,rank,suit\n1,2,spades\n2,10,hearts\n3,A,clubs\n4,Q,diamonds",
        "position;suit;rank\n1;S;2\n2;H;10\n3;C;A\n4;D;Q",
        "Stacks\n2S 10H AC QD",
        "Stack as of May 2\n\n2S 10H AC QD",
        "Моя колода\n2S 10H AC QD",
        "My stack: 2S 10H AC QD",
        "King of the table\n2S 10H AC QD",
        "Eight Kings\n2S 10H AC QD",
        "A stack\n2S 10H AC QD",
        "10 tricks\n2S 10H AC QD",
        "Three of a kind\ntwo of spades\n10H AC QD",
        "Ace of Base\n2S 10H AC QD",
        "deux de pique\n10 de cœur\nAs de Trèfle\ndame de carreau",
        "2 pique, dix coeur, as trefle et dame carreau",
        "Pik 2, Herz Zehn, Kreuz As und Karo Dame",
        "Pik-Zwei, HERZ 10, Kreuzass, Karodame",
        "♠2 ♥10 ♣A ♦D",
        "2♠10♥A♣D♦",
        "♠ 2 ♥ 10 ♣ A ♦ D",
        "2 ♠, 10 ♥, A ♣, d ♦",
        "[2(SPADES), 10(HEARTS), 1(CLUBS), Queen(DIAMONDS)]",
        "2S 10H 1C QD",
        "1. S2\n2. H10\n3. C1\n4. DQ",
        "Card(rank='2', suit='spades')\nCard(rank='10', suit='hearts')\nAC QD",
        r#"[{"suit": "S", "value": 2}, {"suit": "H", "value": 10}, {"suit": "C", "value": 1}, {"suit": "D", "value": "Q"}]"#,
        "[Card { rank: Two, suit: Spades }, Card { rank: Ten, suit: Hearts }, AC, QD]",
        "31\r\n2S\r\n7\r\n10H\r\n52\r\nAC\r\n1\r\nQD\r\nBackDesign=Blue\r\n",
        "Shuffled\n3\n2S\n1\n10H\n4\nAC\n2\nQD",
        "# Four of spades trick\n2S 10H\n// second half\nAC QD",
    ] {
        assert_eq!(plain(text), "2S 10H AC QD", "{text:?}");
    }
}

#[test]
fn whatever_is_passed_over_gets_a_note() {
    assert_eq!(read("2S 10H").unwrap().notes, [""; 0]);
    assert_eq!(read("Party piece\n2S").unwrap().notes, ["Skipped as a title or remark: “Party piece”."]);
    assert!(read("1S 10S").unwrap().notes[0].contains("1 as an ace"));
    assert_eq!(read("AS-5S 9D").unwrap().notes, ["Baize read this as 5 cards, from AS up to 5S."]);
    assert_eq!(read("Board [5c 4d 9h]").unwrap().notes, ["Skipped as a title or remark: “Board”."]);
    assert!(read("♠KJ7\n♥Q8").unwrap().notes.concat().contains("bridge hand"));
    assert_eq!(plain("♣B V♠ ♥R"), "JC JS KH");
    assert_eq!(plain("4 ♣ as"), "4C AS");
    assert_eq!(read("1. 2S\n2. 3S").unwrap().notes, ["Skipped the list numbering."]);
    assert!(read("2. 2S\n1. 3S").unwrap().notes[0].contains("in the order that you wrote them"));
}

#[test]
fn a_word_that_happens_to_spell_cards_is_a_title() {
    for title in
        ["Cast", "CAST", "cast", "Sack", "Acts", "Aces", "KINGS", "Eighth", "Height", "The Cast", "Cast 2", "Cat"]
    {
        for text in [format!("{title}\n2S 10H"), format!("{title}: 2S 10H")] {
            let reading = read(&text).unwrap();
            assert_eq!(crate::cards::plainly(&reading.cards), "2S 10H", "{text:?}");
            assert!(reading.notes[0].contains(title), "{text:?}");
        }
    }
    assert!(plain("2S Cast").contains("Card 2, “Cast”") && plain("Kings").contains("Card 1, “Kings”"));
    assert_eq!(plain("AcTs\n2S"), "AC 10S 2S");
    assert_eq!(plain("3H ACTS\n2S"), "3H AC 10S 2S");
    assert_eq!(plain("Askh\n2S"), "AS KH 2S");
    assert_eq!(plain("10s\n2S"), "10S 2S");
}

#[test]
fn two_cards_of_a_suit_with_a_link_between_them_are_a_run() {
    for text in [
        "AS-4S 9D",
        "as–4s,9d",
        "AS->4S 9D",
        "A♠ → 4♠; 9♦",
        "♠A..♠4 ♦9",
        "A ♠ … 4 ♠, 9 ♦",
        "AS - 4S\n9D",
        "- AS-4S\n- 9D",
        "1. AS-2S\n2. 3S-4S 9D",
        "AS-4S - 9D",
        "ace of spades to four of spades and 9D",
        "My stack\nAS to 4S\n9D",
    ] {
        assert_eq!(plain(text), "AS 2S 3S 4S 9D", "{text:?}");
    }
    assert_eq!(read("AH->KH, KC->AC").unwrap().cards.len(), 26);
    assert_eq!(plain("QC-9C"), "QC JC 10C 9C");
    for list in ["AS-5S-9D", "AS -> 5S -> 9D", "AS5S-9D", "AS 5S-9D"] {
        assert_eq!(plain(list), "AS 5S 9D", "{list:?}");
    }
    assert_eq!(plain("9D-AS-5S"), "9D AS 5S");
    assert!(plain("AS to 5H").contains("Card 2, “to”") && plain("AS-5S 3S").contains("positions 3 and 6"));
}

#[test]
fn hands_are_read_as_bridge_and_poker_players_write_them() {
    for text in [
        "♠KJ7 ♥Q8",
        "♠KJ7♥Q8",
        "♠ K J 7 ♥ Q 8 ♦ — ♣ -",
        "♠\u{FE0F}kj7, ♥\u{FE0F}q8.",
        "♠ KJ7\n♥ Q8\n♦ void",
        "North: ♠KJ7 ♥Q8",
        "My hand\nS: KJ7\nH: Q8",
        "Spades: K J 7\nHearts: Q 8",
        "SKJ7 HQ8",
        "♠KJ7\nQH 8H",
        "Dealt to our Hero [Ks Js]\nBoard [7s Qh 8h]",
        "Seat 1: Hero showed [Ks Js]\n*** TURN *** [7s Qh] [8h]",
    ] {
        assert_eq!(plain(text), "KS JS 7S QH 8H", "{text:?}");
    }
    assert_eq!(plain("♣A109 ♦T2"), "AC 10C 9C 10D 2D");
    assert_eq!(plain("♠ K 7 ♥ —"), "KS 7S");
    assert_eq!(plain("♠5 1\n♠9 2\n♠7 3"), "5S 9S 7S");
    for (text, wanted) in [("♠KJx ♥Q8", "“Jx”"), ("♠KK7", "twice"), ("♠2 7 ♥4 ♣9", "has no suit")] {
        assert!(plain(text).contains(wanted), "{text:?} gave {:?}", plain(text));
    }
}

#[test]
fn a_file_for_stackview_is_a_whole_deck_under_the_packet() {
    let packet = read("KH 2S AC").unwrap().cards;
    let text = stackview::write(&packet).unwrap();
    let deck = read(&text).unwrap().cards;
    assert_eq!((deck.len(), &deck[..3]), (52, &packet[..]));
    assert_eq!(text.lines().skip(102).collect::<Vec<_>>(), ["52", "KS", "BackDesign=BicycleRiderRed"]);
    assert!(stackview::is_as_written(&text) && !stackview::is_as_written("2\nAS\n1\nKH\nBackDesign=Red"));
    assert!(stackview::write(&packet.repeat(2)).is_err());
}

#[test]
fn a_mistake_is_named_with_its_position() {
    for (text, wanted) in [
        ("KH 2S kh", "king of hearts (KH) is there twice, at positions 1 and 3"),
        ("2S A\u{421}", "Card 2, “A\u{421}”, has the character \u{421} (U+0421), which looks like a Latin C"),
        ("2S Q JC", "Card 2, “Q”, has no suit"),
        ("2S 7 JC", "Card 2, “7”, has no suit"),
        ("7 2S JC", "Card 1, “7”, has no suit"),
        ("0 2S JC", "Card 1, “0”, has no suit"),
        ("2S 7 JC XX", "Card 2, “7”, has no suit"),
        ("2s3sQ5s", "Card 3, “Q”, has no suit"),
        ("1. 2S\n2. 3\n3. 4S", "Card 2, “3”, has no suit"),
        ("1. 2S\n2.\n3. 4S", "Card 2 is missing"),
        ("2S ♥", "Card 2, “♥”, has no rank"),
        ("2S 1H", "Write A for an ace"),
        ("2S 11H", "Card 2, “11H”, is not a card"),
        ("Joker\n2S", "Card 1, “Joker”, is a joker"),
        ("Two of Spdes\n3S", "Card 1"),
        ("2X\n3S", "Card 1, “2X”"),
        ("Tow of Spdes\n3S", "Card 1"),
        ("King Hrts\n3S", "Card 1"),
        ("Pikk 2\nPik 3", "Card 1"),
        ("King of Wands\nace of clubs", "Card 1"),
        ("2S oops my mistake\n3S", "Card 2, “oops”"),
        ("Q\n3S", "Card 1, “Q”, has no suit"),
        ("2S BH", "Card 2, “BH”"),
        ("10S 1H 1H", "ace of hearts (AH) is there twice"),
        ("7\n2S\n5\n3S", "Card 1, “7”, has no suit"),
        ("9\n2S\n4\nQ\nBackDesign=Red", "Card 2, “Q”, has no suit"),
        ("2S 3S oops\n4S", "Card 3, “oops”"),
        ("2S\nhalfway\n4S", "Card 2, “halfway”"),
        ("2S \u{FFFD} 4S", "UTF-8"),
        (" \n ", "no cards"),
    ] {
        assert!(plain(text).contains(wanted), "{text:?} gave {:?}", plain(text));
    }
}

proptest! {
    #[test]
    fn any_text_gives_distinct_cards_or_a_message(text in "(\\PC|[0-9AKQJTSHDC♠♥ .,:#\n]){0,60}") {
        match read(&text) {
            Ok(reading) => {
                let distinct: std::collections::HashSet<_> = reading.cards.iter().collect();
                prop_assert!(!distinct.is_empty() && distinct.len() == reading.cards.len());
            }
            Err(error) => prop_assert!(error.to_string().ends_with('.')),
        }
    }

    #[test]
    fn spellings_mix_freely(
        cards in Just(Card::deck().collect::<Vec<_>>()).prop_shuffle(),
        styles in prop::collection::vec((0..5, prop::sample::select(&[" ", ", ", ";", "\n", "\t", " · "][..])), 52),
    ) {
        let spelled = cards.iter().zip(styles).map(|(card, (style, separator))| {
            let (index, symbol) = (card.rank.index(), card.suit.symbol());
            let card = match style {
                0 => card.to_string().to_lowercase(),
                1 => format!("\"{card:#}\""),
                2 => card.name(),
                3 => format!("{symbol}{index}"),
                _ => format!("{index} {symbol}"),
            };
            card + separator
        });
        prop_assert_eq!(read(&spelled.collect::<String>()).unwrap().cards, cards);
    }
}
