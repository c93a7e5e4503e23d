//! Every name and every quiz of the earlier releases still leads somewhere, and the tabs of today are few.

use super::driver::Driver;
use crate::app::link::Link;
use crate::lecture::{Lecture, LectureStep};
use crate::page::{History, Tab};
use crate::topics::{self, CATALOGUE};
use crate::work::{Work, hyphenated};

/// Each topic's sections in format 2, as `Id Title`. This list never changes.
const RELEASED: [(&str, &str); 14] = [
    ("any-trick", "Design Design, Follow Follow a card, TryIt Try it, Collection Collection"),
    (
        "big-deck",
        "HowBig How big?, TheMethod The method, BeTheAssistant Be the assistant, BeTheMagician Be the \
         magician, ThreeFromEight Three from eight, Exercises Exercises, Summary Summary",
    ),
    (
        "circle-designer",
        "Design Design, Walk Walk, List List, Collection Collection, UniversalCycles Universal cycles, NoCrib \
         No crib, Exercises Exercises, Summary Summary",
    ),
    ("dna", "Lesson Lesson, WalkIt Walk it, Challenge Challenge, Exercises Exercises, Summary Summary"),
    (
        "five-card-trick",
        "BeTheAudience Try it, WhyItWorks Why it works, BeTheAssistant Be the assistant, BeTheMagician Be the \
         magician, Partner Partner, Convention Convention, OnStage Perform it, Exercises Exercises, Summary \
         Summary",
    ),
    (
        "floor",
        "Drive Drive, BeTheRobot Be the robot, EditTheFloor Edit the floor, Exercises Exercises, Summary \
         Summary",
    ),
    (
        "gilbreath-orders",
        "Riffle Riffle, AnyOrder Any order, TheCount The count, ThePrinciple The principle, Challenge \
         Challenge, Exercises Exercises, Summary Summary",
    ),
    (
        "gold-and-silver",
        "TryIt Try it, WhyItWorks Why it works, BeTheMagician Be the magician, FixTheCircle Fix the circle, \
         PerformIt Perform it, Exercises Exercises, Summary Summary",
    ),
    ("homework", "Answer Answer it, Set Set work, Mark Mark"),
    (
        "poker-deal",
        "TryIt Try it, WhyItWorks Why it works, BreakThePromise Break the promise, CheckedByComputer Checked \
         by computer, PerformIt Perform it, Exercises Exercises, Summary Summary",
    ),
    ("practice", "SetUp Set up a deck, GoldAndSilver Circle drill, FiveCards Five-card drill, Progress Progress"),
    (
        "quadratic-map",
        "Lesson Lesson, FromC From c to cards, FromCards From cards to c, AllCentres All centres, Challenge \
         Challenge, Exercises Exercises, Summary Summary",
    ),
    ("review", "Due Due today, Mastery Mastery"),
    ("stack-designer", "Design Design, Collection Collection"),
];

#[test]
fn a_topic_has_at_most_five_tabs_and_they_are_in_one_order() {
    let order = ["Play", "Design", "Lesson", "Explore", "Exercises", "Perform", "Collection"];
    let mut all = 0;
    for entry in CATALOGUE {
        let mut work = Work::new(entry);
        work.go_to(work.sections().len() - 1);
        let tabs: Vec<&str> = work.tabs().into_iter().map(|(_, title)| title).collect();
        assert!(tabs.len() <= 5, "{tabs:?}");
        let common: Vec<usize> = tabs.iter().filter_map(|tab| order.iter().position(|name| name == tab)).collect();
        assert!(common.is_sorted() && (entry.unit.is_none() || common.len() == tabs.len()), "{tabs:?}");
        all += tabs.len();
    }
    // There must be room for one more topic.
    assert!(all + 5 <= 60, "{all}");
}

#[test]
fn a_student_sees_no_tab_of_the_teacher() {
    let mut work = Work::new(topics::find("homework").unwrap());
    for _ in 0..3 {
        assert_eq!(work.tabs(), [(0, "Answer it")]);
        work.step_through_sections(1);
    }
    work.go_to_section("Set");
    assert_eq!((work.label().tab, work.tabs().len()), (Tab::ForTeachers, 3));
}

#[test]
fn every_released_section_is_found_by_a_link_a_save_and_a_lecture() {
    let mut scenes = Vec::new();
    for (topic, sections) in RELEASED {
        for (id, title) in sections.split(", ").map(|section| section.split_once(' ').unwrap()) {
            let saved = topics::load(&format!("(version: 2, topic: {topic:?}, work: (section: {id}))")).unwrap();
            for name in [hyphenated(id), title.replace('?', "")] {
                let Ok(Link::Topic(entry, Some(place))) = Link::read(&format!("#{topic}/{name}")) else {
                    panic!("no link leads to {topic}/{name}")
                };
                assert!(entry.id != topic || place.section == saved.section(), "{topic}/{name}");
            }
            scenes.push(LectureStep { topic: topic.to_owned(), scene: id.to_owned(), ..LectureStep::default() });
        }
    }
    assert_eq!(scenes.len(), 77);
    assert_eq!(Lecture::read(&Lecture::of(scenes).write()).unwrap().steps.len(), 77);
}

/// The window, opened on a topic as format 2 kept it.
fn resumed(topic: &str, parts: &str) -> (Driver, tempfile::TempDir) {
    let folder = super::driver::folder_at(topic);
    let save = format!("(version: 2, topic: {topic:?}, work: ({parts}))");
    // What is written in today's format must bring the same back.
    let today = topics::load(&save).unwrap().snapshot(History::Kept).text();
    assert!(!today.contains("be_the_m") && !today.contains("challenge:"), "{today}");
    std::fs::create_dir(folder.path().join("resume")).unwrap();
    std::fs::write(folder.path().join(format!("resume/{topic}.ron")), today).unwrap();
    (Driver::new(folder.path()), folder)
}

#[test]
fn a_quiz_of_an_earlier_release_carries_on_with_its_cards_its_answer_and_its_score() {
    let assistant = r#"be_the_assistant: (setup: "9D 4H JC 7H 2S", moves: [[New("AC 3S KD 10S 8H")], [Put("KD", 3)],
        [Put("3S", 5)], [Put("AC", 1)]], undone: 1)"#;
    let magician = r#"be_the_magician: (setup: "5C QH 8C 3D 6S", moves: [[Hint], [Call("9C")]])"#;
    let cases = [
        (
            "five-card-trick",
            format!("section: BeTheAssistant, {assistant}, {magician}"),
            vec!["king of diamonds, 1 of 1 in Place 3", "three of spades, 1 of 1 in Hidden", "ace of clubs, 1 of 3 in Hand"],
        ),
        ("five-card-trick", format!("section: BeTheMagician, {assistant}, {magician}"), vec!["You said 9♣."]),
        (
            "big-deck",
            "section: BeTheMagician, first_card: 1, be_the_magician: (setup: [2, 9, 14, 21], moves: [[Call(14)]])".to_owned(),
            vec!["The hidden card is 15."],
        ),
        (
            "gold-and-silver",
            r#"section: BeTheMagician, be_the_magician: (setup: (circle: "AC 4D 6H 2H 5C 3S", window: 3, reading: Order),
            folded: [Score(4, 6)], moves: [[DealFrom(2)], [Call(place: 1, card: Some("4D"))],
            [Call(place: 2, card: Some("6H"))], [Call(place: 3, card: Some("2H"))], [Check]])"#
                .to_owned(),
            vec!["Right.", "5 of 7 right"],
        ),
        (
            "floor",
            r#"section: BeTheRobot, be_the_robot: (setup: "1101/0001/1000/1011",
            moves: [[Hide(3, 2)], [Drive(7, 6)], [Answer], [Hide(2, 2)], [Answer]])"#
                .to_owned(),
            vec!["1 of 2 right", "At row 3, column 2 the robot would see"],
        ),
        (
            "gilbreath-orders",
            r#"section: Challenge, challenge: (setup: Towards("5 4 6 7 3 2 8 1"),
            moves: [[Lay(Towards("2 3 1"))], [Do(DealOff)], [Do(StopDealing), Do(Drop(L))]])"#
                .to_owned(),
            vec!["Position 1 needs card 2, but it has card 1."],
        ),
    ];
    for (topic, parts, expected) in cases {
        let (window, _folder) = resumed(topic, &parts);
        for words in expected {
            assert!(window.sees(words), "{topic} does not show {words:?}: {:#?}", window.named);
        }
    }
}
