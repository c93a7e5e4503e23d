//! The timed answers in the learner's record: how they come from old saves, and what is passed on of them.

use std::collections::HashSet;
use std::sync::atomic::Ordering::Relaxed;

use ron::value::RawValue;

use super::windows::{DATA, Window, both_kinds, give, history_of};
use crate::course::exercise::five_cards::Skill;
use crate::course::{Drill, DrillItem, QuestionOutcome, TimedAnswer};
use crate::lecture::LectureStep;
use crate::math::circle::BuiltIn;
use crate::page::History;
use crate::platform::packed;
use crate::work::Work;

const FORMAT_1: &str = include_str!("../fixtures/format-1/resume/practice.ron");

/// It was left at Progress, with the second of its drills plotted.
const PLOTTING: &str =
    "(version: 2, topic: \"practice\", work: (section: Progress, plotted: 1, skill: CountOn, progress: [
    (drill: FiveCard(LayTheCode), answers: [(item: Hand(\"9H 4D QD 5S 7C\"), right: true, millis: 4321)]),
    (drill: FiveCard(CountOn), answers: [
        (item: Hand(\"9H 4D QD 5S 7C\"), right: true, millis: 900),
        (item: Hand(\"9H 4D QD 5S 7C\"), right: true, millis: 900),
        (item: Hand(\"AH 4D QD 5S 7C\"), right: false, millis: 2000),
    ]),
]))";

/// Of every answer, from the quickest.
fn times(window: &mut Window) -> Vec<u32> {
    let histories = window.app().cx.learner.record.drills.histories().iter();
    let mut times: Vec<u32> = histories.flat_map(|history| &history.answers).map(|answer| answer.millis).collect();
    times.sort();
    times
}

fn answer(window: &mut Window, millis: u32) {
    let answer = TimedAnswer::new(DrillItem::Deal(1), true, millis);
    window.app().cx.learner.record.drills.add(&Drill::FiveCard(Skill::CountOn), answer);
    window.app().keep_all();
}

fn place(work: &Work) -> (&'static str, &'static str) {
    (work.entry.id, work.label().id)
}

fn link(window: &mut Window) -> String {
    window.app().work().unwrap().on_screen(History::Folded).text()
}

#[test]
fn a_drill_has_the_name_of_its_kind() {
    let own_circle = ron::from_str(r#"(circle: "AS 4D 6H 2H 5C 3S", window: 3, reading: Order)"#).unwrap();
    let circles = BuiltIn::ALL.into_iter().map(BuiltIn::design).chain([own_circle]).map(Drill::Circle);
    let mut names = HashSet::new();
    for drill in circles.chain(Skill::ALL.map(Drill::FiveCard)) {
        let title = crate::topics::syllabus().kind(drill.kind()).unwrap().1.page().title;
        assert!(drill.title() == title && drill.name().contains(title), "{}", drill.name());
        assert!(names.insert(drill.name()), "{}", drill.name());
    }
}

#[test]
fn resumed_answers_move_into_the_record_once_and_stay_away_after_a_reset() {
    for memory in both_kinds() {
        give(&memory, &format!("{DATA}/resume/practice.ron"), FORMAT_1);
        give(&memory, &format!("{DATA}/course.ron"), include_str!("../fixtures/format-2/data/course.ron"));
        let mut window = Window::on(&memory).restart();
        assert_eq!(times(&mut window), [577, 728]);
        assert_eq!(history_of(&memory), [("Practice, as an earlier Baize left it".to_owned(), FORMAT_1.to_owned())]);
        window.go("practice");
        window.assert_sees("0 right out of 1. Baize will ask 1 question again.");

        window.click(&["See your progress", "Reset…", "Reset this drill"]);
        let mut window = window.restart();
        assert_eq!(times(&mut window), [577]);
        assert_eq!(history_of(&memory)[0].0, "Your progress in the course, before resetting a drill");
    }
}

#[test]
fn resumed_answers_outlive_a_start_at_which_nothing_can_be_written() {
    for memory in both_kinds() {
        give(&memory, &format!("{DATA}/resume/practice.ron"), FORMAT_1);
        memory.is_full.store(true, Relaxed);
        let mut window = Window::on(&memory);
        assert_eq!(times(&mut window), [577, 728]);
        window.answer();
        drop(window);
        memory.is_full.store(false, Relaxed);
        assert_eq!(times(&mut Window::on(&memory).restart()), [577, 728]);
    }
}

#[test]
fn an_old_save_adds_its_answers_once_and_leads_to_its_plot() {
    for memory in both_kinds() {
        give(&memory, "/home/old.ron", PLOTTING);
        let mut window = Window::on(&memory);
        answer(&mut window, 5000);
        for _ in 0..2 {
            window.open("/home/old.ron");
            assert_eq!(place(window.app().work().unwrap()), ("review", "Progress"));
            window.assert_sees("3 right out of 4");
            assert_eq!(times(&mut window), [900, 900, 2000, 4321, 5000]);
            window = window.restart();
        }
        window.go("practice/five-cards");
        window.assert_sees("3 right out of 4");
    }
}

#[test]
fn two_windows_keep_each_others_answers() {
    for memory in both_kinds() {
        give(&memory, "/home/old.ron", PLOTTING);
        let mut windows = [Window::on(&memory), Window::on(&memory)];
        for window in &mut windows {
            window.app().open("/home/old.ron".as_ref());
            answer(window, 5000);
        }
        for _ in 0..2 {
            windows.iter_mut().for_each(Window::linger);
        }
        for window in &mut windows {
            assert_eq!(times(window), [900, 900, 2000, 4321, 5000, 5000]);
        }
    }
}

#[test]
fn starting_afresh_and_opening_an_old_record_leave_the_drills_alone() {
    let [memory, _] = both_kinds();
    give(&memory, "/home/course.ron", include_str!("../fixtures/format-2/data/course.ron"));
    let mut window = Window::on(&memory);
    answer(&mut window, 5000);
    window.open("/home/course.ron");
    assert!(window.app().cx.learner.record.has_begun_the_course());
    window.go("review/mastery");
    window.click(&["Start again…", "Forget my progress"]);
    assert!(!window.app().cx.learner.record.has_begun_the_course());
    assert_eq!(times(&mut window), [5000]);
}

#[test]
fn a_link_holds_the_answers_that_are_plotted_and_they_stay_out_of_the_receivers_record() {
    let [mut sender, mut receiver] = both_kinds().map(|memory| Window::on(&memory));
    give(&sender.memory, "/home/old.ron", PLOTTING);
    sender.open("/home/old.ron");
    sender.app().cx.learner.record.settle("a-question", QuestionOutcome::Answered);
    let plotted = link(&mut sender);
    assert!(!plotted.contains("4321") && !plotted.contains("a-question"), "{plotted}");

    receiver.go(&format!("review={}", packed::pack(plotted.as_bytes())));
    receiver.assert_sees("2 right out of 3");
    receiver.assert_sees("These answers came from somebody else");
    assert_eq!((times(&mut receiver), link(&mut receiver)), (Vec::new(), plotted));

    for elsewhere in ["review/mastery", "review/due", "practice/five-cards"] {
        sender.go(elsewhere);
        assert!(!link(&mut sender).contains("millis"), "{elsewhere}");
    }
}

#[test]
fn the_former_sections_lead_to_their_drill_or_to_progress_from_links_and_lectures() {
    let mut window = Window::on(&both_kinds()[0]);
    for (former, now, words) in [
        ("FiveCards", ("practice", "Drills"), "Read a number from three cards"),
        ("GoldAndSilver", ("practice", "Drills"), "Seen from"),
        ("Five-card drill", ("practice", "Drills"), "Read a number from three cards"),
        ("Progress", ("review", "Progress"), "None yet."),
    ] {
        window.go(&format!("practice/{}", former.to_lowercase()));
        assert_eq!(place(window.app().work().unwrap()), now);
        window.assert_sees(words);

        let scene = LectureStep { topic: "practice".to_owned(), scene: former.to_owned(), ..LectureStep::default() };
        let mut set = scene.set(&Default::default()).unwrap();
        assert_eq!(set.work.on_screen(History::Folded).text(), link(&mut window), "{former}");
    }

    let table = RawValue::from_boxed_ron(PLOTTING.into()).unwrap();
    let step = LectureStep { topic: "practice".to_owned(), table: Some(table.into()), ..LectureStep::default() };
    let shown = step.set(&Default::default()).unwrap().work.on_screen(History::Folded).text();
    window.go(&format!("review={}", packed::pack(shown.as_bytes())));
    window.assert_sees("2 right out of 3");
}
