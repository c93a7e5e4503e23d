//! Times the longest frame of each action, with ten times as much as a user is likely to have.

#[path = "../support/driver.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod driver;

use std::time::Duration;

use driver::{Driver, folder_at};
use egui::{Event, Key, Modifiers};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const PLAIN: Modifiers = Modifiers::NONE;

fn report(action: &str, frames: impl IntoIterator<Item = Duration>) {
    println!("{:6.1}  {action}", frames.into_iter().max().unwrap().as_secs_f64() * 1e3);
}

/// The processor time that the whole process takes in a second of doing nothing, where the system tells.
fn report_rest(after: &str) {
    let ticks = || -> Option<u64> {
        std::fs::read_to_string("/proc/self/stat")
            .ok()?
            .split(' ')
            .skip(13)
            .take(2)
            .map(|it| it.parse::<u64>().ok())
            .sum()
    };
    std::thread::sleep(Duration::from_millis(200));
    let before = ticks();
    std::thread::sleep(Duration::from_secs(1));
    if let Some((before, now)) = before.zip(ticks()) {
        println!("{:5}%  of a core in the second after {after}", now - before);
    }
}

fn many_files() {
    let folder = folder_at("circle-designer");
    let saves = folder.path().join("saves");
    std::fs::create_dir(&saves).unwrap();
    for number in 0..1000 {
        std::fs::copy(
            "tests/fixtures/format-1/lectures/lecture-gilbreath.ron",
            saves.join(format!("Lecture {number}.ron")),
        )
        .unwrap();
        let design = ["saves/circle-designer-half-locked.ron", "saves/stack-designer-outright.ron"][number % 2];
        std::fs::copy(design, saves.join(format!("Design {number}.ron"))).unwrap();
    }
    let mut driver = Driver::new(folder.path());
    report("Open, with 1,000 lectures and 1,000 designs", [driver.click("Open"), driver.press(PLAIN, Key::Escape)]);
    report_rest("closing that list");
    let opening = driver.click("Lectures");
    report(
        "Lectures, until all are read",
        [opening, driver.wait_until(|it| !it.sees("Reading your saves")), driver.press(PLAIN, Key::Escape)],
    );
    report("Collection", [driver.click("Collection"), driver.click("Design 10")]);
    report("Home", [driver.click("Home")]);
    driver.size.y = 1400.0;
    driver.act([]);
    report(
        "Practice, which lists them too",
        [driver.click("Practice"), driver.click("Drills"), driver.click("Circle: ")],
    );
}

fn opened(topic: &str, work: &str) -> (tempfile::TempDir, Driver) {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut driver) = (folder.path().join("work.ron"), Driver::new(folder.path()));
    std::fs::write(&path, format!("(version: 1, topic: {topic:?}, work: ({work}))")).unwrap();
    driver.app.open(&path);
    driver.act([]);
    (folder, driver)
}

fn long_runs() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let letters: String = (0..200_029).map(|_| ['A', 'C', 'G', 'T'][rng.random_range(..4usize)]).collect();
    let reads: Vec<&str> = (0..200_000).map(|start| &letters[start..start + 30]).collect();
    let (_folder, mut driver) = opened("dna", "section: WalkIt");
    let pasting = driver.act([vec![Event::Paste(reads.join("\n"))]]);
    report("Pasting 200,000 reads", [pasting, driver.wait_until(|it| it.sees("200,000"))]);
    report("Taking them as a circle", [driver.click("A circle"), driver.wait_until(|it| it.sees("Impossible"))]);
    report("A key, with 200,000 reads", [Key::A, Key::Tab, Key::X].map(|key| driver.press(PLAIN, key)));

    let setup = "(circle: \"123412534153214532413254\", window: 4, reading: Order)";
    let (_folder, mut driver) =
        opened("circle-designer", &format!("design: (setup: {setup}, moves: [{}])", "[Swap(1, 7)],".repeat(20_000)));
    report(
        "Undo, redo and the move that folds history, in a run of 20,000",
        ["Undo", "Redo", "Reading: ", "Colours"].map(|name| driver.click(name)),
    );
    report("Adding that table to a lecture", ["Lectures", "Add my table"].map(|name| driver.click(name)));
    driver.click("Back to ");
    report("Saving it", ["Save", "Save a copy"].map(|name| driver.click(name)));

    let step = "(topic: \"poker-deal\", scene: \"split\", caption: \"{split} cards are dealt off.\"),";
    for count in [299, 1000] {
        let (_folder, mut driver) = opened("lecture", &format!("title: \"Long\", steps: [{}]", step.repeat(count)));
        let editing = ["Edit: Long", "Caption"].map(|name| driver.click(name));
        report(
            &format!("Editing a lecture of {count} steps"),
            editing.into_iter().chain((0..20).map(|_| driver.act([vec![Event::Text("a ".to_owned())]]))),
        );
    }
}

fn hints() {
    let values: Vec<String> = (0..120).map(|place| (place * 37 % 120 + 1).to_string()).collect();
    let setup = format!("(circle: {:?}, window: 5, reading: Order)", values.join(" "));
    let (_folder, mut driver) = opened("circle-designer", &format!("design: (setup: {setup}, moves: [])"));
    let at = |place: usize| driver.find(&format!("card {}, {} of 120 in Circle", values[place], place + 1)).unwrap();
    let path: Vec<_> = (0..120).map(|place| at(place).center()).collect();
    driver.step(driver::button(path[0], true), 0.02);
    let mut frames: Vec<_> = path[1..].iter().map(|&to| driver.step(vec![Event::PointerMoved(to)], 0.02)).collect();
    assert!(driver.sees("Place 60 "));
    frames.sort();
    report("Carrying a card round a circle of 120, with hints", frames.iter().copied());
    report("The median of those frames", [frames[frames.len() / 2]]);
}

fn drills_and_searches() {
    let answers = "(item: Deal(1), right: false, millis: 900),".repeat(1000);
    let history =
        format!("(drill: Circle((circle: \"AC 4D 6H 2H 5C 3S\", window: 3, reading: Order)), answers: [{answers}])");
    let (_folder, mut driver) = opened("practice", &format!("progress: [{history}]"));
    driver.click("Drills");
    for section in ["A circle of cards", "The five-card trick"] {
        let entering = driver.click(section);
        report(
            &format!("{section}: 200 questions"),
            ["Start", "Stop"].repeat(200).into_iter().map(|name| driver.click(name)).chain([entering]),
        );
    }
    report("Progress, with 1,000 answers", [driver.click("See your progress")]);

    let promise = "(splits: (1, 24), claims: [Exactly(1, StraightFlush), BeatsTable(2)])";
    let design = format!("(stack: {:?}, promise: {promise})", baize::Stack::default().to_string());
    let (_folder, mut driver) = opened("stack-designer", &format!("design: (setup: {design}, moves: [])"));
    report(
        "Searching for a stack",
        [driver.click("Search for a better"), driver.wait_until(|it| it.sees("Searching: "))],
    );
    driver.click("Collection");
    report_rest("leaving the search");
}

fn main() {
    println!("The longest frame, in ms (goal: under 50).");
    many_files();
    long_runs();
    hints();
    drills_and_searches();
}
