use proptest::prelude::*;
use proptest::sample::select;

use super::advice::examples;
use super::*;
use crate::trick::WordKind;

/// It gives every name that the lines below use.
const SET_UP: &str = "cards deck\nnote yours at 1\nnote key at 2\nchoose k from 1-3\ndeal 10 to left right\n";

fn with_end(line: &str) -> String {
    format!("{SET_UP}{line}\n{}", if opens_block(line) { "cut 1\nend" } else { "" })
}

/// All but its text.
fn meaning(text: &str) -> Result<Trick, String> {
    text.parse().map(|trick| Trick { lines: Vec::new(), ..trick }).map_err(|fault| fault.to_string())
}

fn spoken() -> impl Iterator<Item = &'static str> {
    include_str!("spoken.txt").lines().skip(1)
}

#[test]
fn a_line_as_a_magician_types_it_is_read_or_answered_with_what_to_write() {
    let is_wrong = |line: &'static str| {
        let (typed, wanted) = line.split_once(" => ").or(line.split_once(" ?? ")).unwrap();
        let read = meaning(&with_end(typed));
        let is_right = match &read {
            Ok(trick) => line.contains(" => ") && meaning(&with_end(wanted)).as_ref() == Ok(trick),
            Err(said) => line.contains(" ?? ") && said.starts_with("Line 6: ") && said.contains(wanted),
        };
        let reworded = TextSurvey::of(&with_end(typed)).line(6).unwrap().reworded.clone();
        (!is_right).then(|| format!("{line}: {reworded:?}, {:?}", read.err()))
    };
    let wrong: Vec<String> = spoken().filter_map(is_wrong).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_line_that_reads_as_it_stands_is_never_reworded() {
    let piles = |text: &str| text.parse::<Trick>().unwrap().piles;
    assert_eq!(piles("cards 1-4\ndeal 2 to my table"), ["packet", "my", "table"]);
    let own_deck: Trick = "cards 1-4\nshuffle the deck\nmove 2 to deck\ncut the deck".parse().unwrap();
    assert_eq!(own_deck.steps[0].act, Instruction::Shuffle(1));
    assert!(matches!(own_deck.steps[3].act, Instruction::Cut(_, 1)));
    assert_eq!(meaning("cards 1-4\nlet two be 3\nnow cut two"), meaning("cards 1-4\nlet two be 3\ncut two"));
    for title in ["Cut the deck", "Shuffle the deck", "Flip the top card"] {
        assert_eq!(format!("{title}\ncards 1-4").parse::<Trick>().unwrap().title, title);
    }
}

#[test]
fn a_list_of_cards_is_read_or_answered_with_what_to_write() {
    assert_eq!(meaning("cards 1 to 17\nclaim packet reads 17 TO 1"), meaning("cards 1-17\nclaim packet reads 17-1"));
    assert_eq!(meaning("try n from 3-3\ncards 1 to n").unwrap().cards.len(), 3);
    for (lines, advice) in [
        ("cards 1-2n", "in steps of 2"),
        ("cards 1-n-1", "in steps of 2"),
        ("cards 1-n times 2", "in steps of 2"),
        ("cards 1 to 2 times n", "in steps of 2"),
        ("cards first n times 2 of deck", "in steps of 2"),
        ("let m be n times 2\ncards 1-m", "in steps of 2"),
        ("cards first n cards", "first 13 of deck"),
        ("cards the first n of deck", "first 13 of deck"),
        ("cards ace to king of spades", "cards AS-KS"),
    ] {
        let said = meaning(&format!("try n from 2-26\n{lines}")).unwrap_err();
        assert!(said.starts_with("Line 2: ") && said.contains(advice), "{lines}: {said}");
    }
}

#[test]
fn a_question_is_quoted_without_its_opening() {
    for (line, asked) in [
        ("chance yours is red", "yours is red"),
        ("What is the probability that yours is AS?", "yours is AS"),
        ("how likely is it that k is 1", "k is 1"),
        ("P(k = 2)", "k = 2"),
        ("plot the distribution of place of yours", "place of yours"),
        ("chart k", "k"),
    ] {
        assert_eq!(with_end(line).parse::<Trick>().expect(line).query_as_written(0), asked);
    }
}

#[test]
fn a_line_that_may_surprise_is_doubted() {
    for (line, word) in [
        ("deal 5 to my friend", "my"),
        ("move 1 to bottom", "bottom"),
        ("deal 5 from deck to hand", "deck"),
        ("try j from 1-3\nclaim yours is j", "try j from 1-3"),
    ] {
        let text = with_end(line);
        let doubts: Vec<_> =
            TextSurvey::of(&text).doubts().map(|(line, place, _)| (line, &text[place.clone()])).collect();
        assert_eq!(doubts, [(6, word)]);
    }
    assert_eq!(TextSurvey::of("cards 1-4\nmove 2 to top\ngather top packet to deck").doubts().count(), 0);
}

#[test]
fn a_mistake_is_placed_at_its_word() {
    for (line, before, word) in [
        ("dael 2 to a", "", "dael"),
        ("  Deal 2, İ a # no", "  Deal 2, ", "İ"),
        ("deal 2", "deal 2", ""),
        ("cut k-j", "cut k-", "j"),
        ("choose n from 1 – x", "choose n from 1 – ", "x"),
        ("shuffle pakcet", "shuffle ", "pakcet"),
        ("turn over the top two crads", "turn over the top two ", "crads"),
        ("move 1 of either left right ot hand", "move 1 of either left right ", "ot"),
        ("find up to 3 of cut 1, faro otu", "find up to 3 of cut 1, faro ", "otu"),
        ("gather left left to packet", "gather left ", "left"),
        ("end", "", "end"),
    ] {
        let text = with_end(line).replace('\n', "\r\n");
        let place = TextSurvey::of(&text).line(6).unwrap().mistake.clone().expect(line);
        assert_eq!((text[..place.start].rsplit('\n').next().unwrap(), &text[place]), (before, word));
        assert_eq!(text.parse::<Trick>().unwrap_err().line, 6);
    }
    assert_eq!(TextSurvey::of("cards AS XX 3C").line(1).unwrap().mistake, Some(9..11));
}

#[test]
fn a_word_is_what_the_reader_takes_it_for() {
    use WordKind::*;
    for (line, kinds) in [
        ("deal k to a #one", &[Keyword, NamedNumber, Keyword, Pile, Comment][..]),
        ("claim yours is a king", &[Keyword, Card, Keyword, Keyword, Keyword]),
        ("chance yours at k", &[Keyword, Card, Keyword, NamedNumber]),
        ("histogram of size of left", &[Keyword, Keyword, Keyword, Keyword, Pile]),
        ("say cut #1", &[Keyword, Patter, Patter]),
        ("cut the deck at ten", &[Keyword, Keyword, Pile, Keyword, Keyword]),
        ("cut 3 oops left", &[Keyword, Value, Unread, Unread]),
        ("cutt 1\nclaim left reads AS", &[Unread, Value, Keyword, Pile, Keyword, Value]),
    ] {
        let survey = TextSurvey::of(&with_end(line));
        let starts = [0].into_iter().chain(line.match_indices([' ', '\n']).map(|(at, _)| at + 1));
        assert_eq!(starts.map(|at| survey.kind_at(SET_UP.len() + at)).collect::<Vec<_>>(), kinds, "{line}");
    }
}

fn offered(typed: &str) -> Vec<String> {
    let text = format!("{SET_UP}{typed}");
    completions(&text, text.len())
        .into_iter()
        .map(|offer| format!("{}{}", &text[SET_UP.len()..offer.start], offer.words))
        .collect()
}

#[test]
fn what_the_reader_would_take_is_offered() {
    for (typed, all) in [
        ("sh", &["shuffle"][..]),
        ("e", &[]),
        ("if k is 1\n  e", &["if k is 1\n  else", "if k is 1\n  end"]),
        ("let n be cou", &["let n be count of"]),
        ("let n be count o", &["let n be count of"]),
        ("claim yours is k", &["claim yours is known", "claim yours is key", "claim yours is kings"]),
        ("claim pile of y", &["claim pile of yours"]),
        (
            "deal 3 to ",
            &[
                "deal 3 to packet",
                "deal 3 to left",
                "deal 3 to right",
                "deal 3 to hand",
                "deal 3 to table",
                "deal 3 to either",
            ],
        ),
        ("deal three cards to l", &["deal three cards to left"]),
        ("cha", &["chance", "chart"]),
        ("repeat 2\n  cha", &[]),
        ("chance yours is k", &["chance yours is key", "chance yours is kings"]),
        ("histogram of pl", &["histogram of place of"]),
        ("faro ", &["faro out", "faro in"]),
        ("say cu", &[]),
        ("cut 1 # cu", &[]),
    ] {
        assert_eq!(offered(typed), all);
    }
    assert_eq!(completions("cards S", 7)[0].words, "Si Stebbins");
    assert_eq!(completions("cards deck\nshuffle", 13), []);
}

#[test]
fn every_example_of_the_manual_is_in_the_notation_and_its_keywords_are_offered() {
    assert!(examples().count() > 60);
    let mut unoffered = Vec::new();
    for example in examples() {
        let above = if example.starts_with("cards") { String::new() } else { format!("{SET_UP}move 5 to hand\n") };
        let (above, below) = if example == "else" { (above + "if k is 1\n", "\nend") } else { (above, "") };
        let text = format!("{above}{example}{}", if opens_block(example) { "\nend" } else { below });
        let survey = TextSurvey::of(&text);
        assert_eq!(meaning(&text).err(), None, "{example}");
        assert_eq!(survey.line(above.lines().count() + 1).unwrap().reworded, None);

        let starts = [0].into_iter().chain(example.match_indices(' ').map(|(at, _)| at + 1));
        let is_keyword = |at: &usize| survey.kind_at(*at) == WordKind::Keyword && !example.starts_with("vary");
        let mut offered_until = 0;
        for at in starts.map(|at| above.len() + at).filter(is_keyword) {
            let fitting =
                completions(&text[..at], at).into_iter().filter(|offer| text[offer.start..].starts_with(&offer.words));
            offered_until = fitting.map(|offer| offer.start + offer.words.len()).fold(offered_until, usize::max);
            unoffered.extend((offered_until <= at).then(|| format!("{example}: {}", &text[at..])));
        }
    }
    assert!(unoffered.is_empty(), "{unoffered:#?}");
    for word in STEPS.iter().chain(&steps::OTHERS) {
        assert!(include_str!("vocabulary.md").contains(&format!("- `{word}")), "{word}");
    }
}

#[test]
fn lines_go_in_after_a_block_begins_and_out_where_it_ends() {
    let indents = ["cut 1", "  Repeat 3", "else if k is 1", "  end"].map(indent_after);
    assert_eq!(indents, ["", "    ", "  ", "  "]);
    let above = "repeat 2\n  if k is 1\n    repeat 2\n    end\n";
    assert_eq!(outdented(above, "    else").as_deref(), Some("  else"));
    assert_eq!([outdented(above, "    ends"), outdented("", "  end")], [None, None]);
}

fn jumble() -> impl Strategy<Value = String> {
    let words: Vec<&str> = spoken().chain(examples()).flat_map(str::split_whitespace).collect();
    let odd = select(vec![
        "İ", "ẞ-K", "–", "k—é", "-", "#", "\u{FEFF}", "×", "either", "…", ".", "\"", "Σ", "n", "1–N", "..", "\ntry",
    ]);
    let word = prop_oneof![6 => select(words), 1 => odd];
    let gap = select(vec![" ", " ", " ", " ", "", ", ", "\n", "\r", "\r\n", "\u{A0}"]);
    prop::collection::vec((word, gap), 0..14).prop_map(|words| words.into_iter().flat_map(<[&str; 2]>::from).collect())
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_surveyed_as_it_is_read(typed in jumble(), is_set_up: bool, back in 0..8usize) {
        let text = format!("{}{typed}", if is_set_up { SET_UP } else { "" });
        _ = format!("try n from 1-3\n{text}").parse::<Trick>();
        let survey = TextSurvey::of(&text);
        let mistakes = (1..).map_while(|line| survey.line(line)).filter_map(|line| line.mistake.clone());
        let mistakes: Vec<_> = mistakes.collect();
        prop_assert!(mistakes.iter().all(|place| place.end <= text.len()));
        prop_assert!(text.parse::<Trick>().is_err() || mistakes.is_empty());
        let cursor = text.len().saturating_sub(back);
        prop_assert!(completions(&text, cursor).iter().all(|offer| text.get(offer.start..cursor).is_some()));
    }
}
