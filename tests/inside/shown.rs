//! What is passed on is what is on screen, and nothing else.

use std::collections::BTreeMap;

use egui::{Event, Key, Modifiers};
use ron::value::RawValue;
use serde::Deserialize;
use tempfile::TempDir;

use super::driver::{Driver, key};
use crate::lecture::LectureStep;
use crate::math::AnyDesign;
use crate::page::History;
use crate::platform::packed;
use crate::timeline::save;
use crate::topics::{self, CATALOGUE};
use crate::work::{Work, frame};

struct Window {
    driver: Driver,
    _folder: TempDir,
}

impl Window {
    /// Its lessons do not stop at their questions.
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("settings.ron"), "(version: 2, asks_first: false)").unwrap();
        Self { driver: Driver::new(folder.path()), _folder: folder }
    }

    fn at(place: &str) -> Self {
        let mut window = Self::new();
        window.go_to(place);
        window
    }

    fn go_to(&mut self, place: &str) {
        assert!(self.driver.app.follow(&format!("#{place}")));
        self.settle();
    }

    fn work(&mut self) -> &mut Work {
        self.driver.app.work().unwrap()
    }

    fn settle(&mut self) {
        for _ in 0..2 {
            self.driver.app.cx.jobs.wait(|| false);
            self.work().finish();
            self.driver.step(Vec::new(), 1.0);
        }
        self.driver.step(Vec::new(), 1.0);
    }

    fn paste(&mut self, text: &str) {
        self.driver.step(vec![Event::Paste(text.to_owned())], 1.0);
        self.settle();
    }

    fn open(&mut self, save: &str) {
        self.go_to(&format!("topic={}", packed::pack(save.as_bytes())));
    }

    fn click(&mut self, names: &[&str]) {
        for name in names {
            self.driver.click(name);
            self.settle();
        }
    }

    fn link(&mut self) -> String {
        self.work().on_screen(History::Folded).text()
    }

    /// The names of all that is on the stage, less any toast and what a screen reader is told of the last move.
    fn stage(&mut self) -> Vec<String> {
        self.driver.step(Vec::new(), 60.0);
        self.driver.step(Vec::new(), 1.0);
        let room = self.driver.ctx.content_rect().with_min_y(frame::BAR_HEIGHT);
        let stage = frame::stage_in(room, self.work());
        let names = self.driver.named.iter().filter(|(_, rect)| stage.contains(rect.center())).map(|it| it.0.clone());
        let tells_a_move =
            |name: &str| ["To ", "Now in ", "Reordered ", "Off the table"].iter().any(|it| name.starts_with(it));
        names.filter(|name| !tells_a_move(name)).collect()
    }
}

/// The parts of a save, as text.
fn parts(text: &str) -> BTreeMap<String, String> {
    #[derive(Deserialize)]
    #[serde(rename = "Save")]
    struct Save {
        work: Box<RawValue>,
    }
    let work = save::parse::<Save>(text).unwrap().work;
    let ron::Value::Map(map) = ron::from_str(work.get_ron()).unwrap() else { panic!("{text}") };
    map.into_iter().map(|(key, value)| (key.into_rust().unwrap(), format!("{value:?}"))).collect()
}

/// All that a section may take from another. A test below holds each of these to what is needed of it.
fn may_borrow(topic: &str, section: &str) -> &'static [&'static str] {
    match (topic, section) {
        (_, "Exercises" | "Summary" | "FinalCheck") => &[],
        ("poker-deal" | "gold-and-silver", _) => &["try_it"],
        ("circle-designer" | "stack-designer", _) => &["design"],
        ("any-trick", _) => &["trick"],
        ("five-card-trick", "WhyItWorks" | "OnStage") => &["convention", "be_the_audience"],
        ("five-card-trick", _) => &["convention"],
        ("big-deck", _) => &["first_card"],
        _ => &[],
    }
}

/// Presses each section's main button a few times, and takes the last move back.
fn work_in_every_section(window: &mut Window) {
    // Their buttons start a clock or a count, or wait for an answer. None of that is work.
    const WAITING: [&str; 5] = ["Exercises", "Summary", "FinalCheck", "Drills", "Convention"];
    let (id, sections) = (window.work().entry.id, window.work().sections());
    for section in sections.iter().map(|label| label.id).filter(|section| !WAITING.contains(section)) {
        let place = format!("{id}/{section}");
        window.go_to(&place);
        for _ in 0..3 {
            window.driver.step(key(Modifiers::NONE, Key::Enter), 1.0);
            window.go_to(&place);
        }
        window.work().track().undo();
    }
}

#[test]
fn a_link_from_any_section_shows_the_same_and_holds_nothing_else() {
    let mut faults = Vec::new();
    for entry in CATALOGUE {
        let (mut sender, mut receiver) = (Window::at(entry.id), Window::new());
        if let Some((_, example)) = entry.examples.first() {
            sender.open(example);
        }
        work_in_every_section(&mut sender);
        for crate::page::SectionLabel { id: section, .. } in sender.work().sections() {
            let place = format!("{}/{section}", entry.id);
            sender.go_to(&place);
            let link = sender.link();
            receiver.open(&link);
            assert_eq!(receiver.work().section(), sender.work().section(), "{place}");
            let (sent, received) = (sender.stage(), receiver.stage());
            if sent != received {
                let first =
                    sent.iter().zip(&received).position(|(a, b)| a != b).unwrap_or(sent.len().min(received.len()));
                faults.push(format!("{place} shows {:?} for {:?}", received.get(first), sent.get(first)));
            }
            let design = |work: &mut Work| work.design_on_screen().map(|named| named.design);
            if !["Exercises", "Summary", "FinalCheck"].contains(section)
                && design(receiver.work()) != design(sender.work())
            {
                faults.push(format!("{place} has another design"));
            }

            let allowed = [&["section"], sender.work().keys(), may_borrow(entry.id, section)].concat();
            assert!(parts(&link).keys().all(|key| allowed.contains(&key.as_str())), "{place}: {link}");
            assert_eq!(link.matches(" moves: [").count(), link.matches(" moves: []").count(), "{place}: {link}");
            assert_eq!(LectureStep::of_table(sender.work()).table.unwrap().get_ron(), link.trim(), "{place}");
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// The link from a section of the work in a save.
fn link_from(topic: &str, section: &str, parts: &str) -> String {
    let text = format!("(version: 3, topic: {topic:?}, work: (section: {section}, {parts}))");
    topics::load(&text).unwrap().on_screen(History::Folded).text()
}

#[test]
fn a_section_takes_no_more_from_another_than_it_shows() {
    let stack = save::one_line(&crate::math::poker_deal::Stack::default());
    let deal = |moves: &str| format!("try_it: (setup: (mode: Trick, stack: {stack}), moves: [{moves}])");
    let circle = |moves: &str| {
        format!("try_it: (setup: (circle: \"1 4 6 2 5 3\", window: 3, reading: Order), moves: [{moves}])")
    };
    let hand = |moves: &str| format!("be_the_audience: (setup: Hand, moves: [[Put(\"AS\", 1)], {moves}])");
    let bridge = |moves: &str| format!("bridge: (setup: Order(\"2 3 4 5 6 1\"), moves: [{moves}])");
    let trick = |moves: &str| format!("trick: (setup: (), moves: [[Lay(\"cards 1-4\\ncut any\")], {moves}])");
    let drills = "progress: [(drill: FiveCard(CountOn), answers: [(item: Deal(1), right: true, millis: 900)])]";
    for (topic, section, plain, with_hidden_work) in [
        ("poker-deal", "PerformIt", deal(""), deal("[DealOff, DealOff]")),
        ("poker-deal", "WhyItWorks", deal(""), deal("[DealOff, DealOff]")),
        ("gold-and-silver", "WhyItWorks", circle(""), circle("[Cut(2), Deal]")),
        ("five-card-trick", "WhyItWorks", hand(""), hand("[Put(\"KH\", 2)]")),
        ("quadratic-map", "CardsAndMap", bridge(""), bridge("[Find, Lesson(\"hunt\")]")),
        ("any-trick", "TryIt", trick(""), trick("[Case([3])]")),
        ("practice", "GoldAndSilver", String::new(), drills.to_owned()),
    ] {
        assert_eq!(link_from(topic, section, &with_hidden_work), link_from(topic, section, &plain), "{topic}");
    }
}

#[test]
fn a_lectures_moves_leave_out_earlier_designs_and_undone_edits() {
    let moves = "[Lay(\"cards 1-9\\nsay Secret\")], [Lay(\"cards 1-4\")], [Edit(9, 0, \"\\ncut 1\")], [Edit(0, 0, \"# Secret\\n\")]";
    let text = format!("(version: 2, topic: \"any-trick\", work: (trick: (setup: (), moves: [{moves}], undone: 1)))");
    let step = LectureStep::of_moves(&mut topics::load(&text).unwrap());
    let table = step.table.unwrap();
    assert!(!table.get_ron().contains("Secret"), "{table}");
    let mut work = topics::load(table.get_ron()).unwrap();
    assert_eq!((step.plays_from, work.track().cursor(), work.track().end()), (Some(0), 1, 1));
}

/// The design on screen is not the draft. A save holds that design alone, and the draft hears nothing of it.
fn assert_saves_what_is_shown(window: &mut Window) -> AnyDesign {
    window.work().set_name("Hidden");
    let (shown, draft) = (window.work().design_on_screen().unwrap().design, window.work().snapshot(History::Kept));
    let text = window.work().for_save("Friday", History::Kept).text();
    window.work().saved_as("Friday");
    assert!(window.work().snapshot(History::Kept) == draft && window.work().name_to_save().is_empty());
    assert!(!text.contains("Hidden") && !window.link().contains("Hidden"));

    let mut saved = topics::load(&text).unwrap();
    assert_eq!((saved.name(), saved.design().unwrap().design), ("Friday".to_owned(), shown.clone()));
    let mut receiver = Window::new();
    for passed_on in [text, window.link()] {
        receiver.open(&passed_on);
        assert_eq!(receiver.work().design_on_screen().unwrap().design, shown);
    }
    assert_eq!(receiver.stage(), window.stage());
    shown
}

#[test]
fn a_save_or_a_link_from_a_collection_holds_the_chosen_design() {
    for entry in CATALOGUE.iter().filter(|entry| entry.collection.is_some()) {
        let mut window = Window::at(&format!("{}/collection", entry.id));
        let third = entry.collection.unwrap()().remove(2);
        window.click(&[&third.name]);
        assert_eq!(assert_saves_what_is_shown(&mut window), third.design);
    }
}

#[test]
fn a_design_that_the_receiver_lacks_arrives_in_their_collection() {
    let mut window = Window::new();
    let own =
        "design: (setup: (circle: \"1 2 3 4\", window: 3, reading: Order), moves: [], names: {0: \"Gold & Silver\"})";
    window.open(&format!("(version: 3, topic: \"circle-designer\", work: (section: Collection, {own}))"));
    assert!(window.driver.sees("“Gold & Silver”: 4 cards") && window.driver.sees("On the table in Design"));
    window.click(&["The 24-cycle"]);
    assert!(window.driver.sees("24 cards") && window.driver.sees("On the table in Design"));
}

#[test]
fn a_save_or_a_link_holds_the_row_of_a_list_the_proposed_mend_or_the_classic_in_performance() {
    let mut window = Window::at("circle-designer/list");
    window.click(&["Next class", "Reverse"]);
    assert_eq!(assert_saves_what_is_shown(&mut window).circle().unwrap().circle().to_string(), "1 3 6 4 5 2");

    window.paste("123456");
    window.click(&["Use this circle", "Repair my circle…", "Find the changes"]);
    assert!(window.driver.sees("Nothing has changed yet"));
    let mended = window.work().design_on_screen().unwrap().design;
    assert!(mended.circle().unwrap().check_works().is_ok());
    for text in [window.link(), window.work().for_save("Mended", History::Kept).text()] {
        assert_eq!(topics::load(&text).unwrap().design().unwrap().design, mended);
    }
    window.work().saved_as("Mended");
    assert_eq!(window.work().name(), "");

    window.go_to("any-trick/collection");
    window.click(&["The 21-card trick", "Try the trick"]);
    assert!(assert_saves_what_is_shown(&mut window).trick().unwrap().contains("21-card"));
}

#[test]
fn a_save_of_the_draft_keeps_its_history_and_names_it_only_once_it_is_written() {
    let mut window = Window::at("circle-designer/design");
    window.paste("123456");
    window.click(&["Use this circle", "Walk", "Arrow BBB", "Design"]);
    let work = window.work();
    let text = work.for_save("Friday", History::Kept).text();
    assert_eq!(work.name(), "");
    work.saved_as("Friday");
    assert_eq!((work.name_to_save(), work.snapshot(History::Kept).text()), ("Friday".to_owned(), text));
}

#[test]
fn a_deal_that_comes_true_is_not_opened_as_a_counterexample() {
    let stack = save::one_line(&crate::math::poker_deal::Stack::default());
    let drops = ["L, ".repeat(12), "R, ".repeat(13)].concat();
    let failure = format!("(stack: {stack}, promise: None, split: 12, drops: [{drops}], handling: (), moves: 999)");
    let text = format!("(version: 3, topic: \"poker-deal\", work: (failure: {failure}))");
    assert!(topics::load(&text).err().unwrap().to_string().contains("not a counterexample"));
}
