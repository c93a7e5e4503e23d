//! Seeded random input to the whole app. `BAIZE_EVENTS` and `BAIZE_SEED` make the run longer, or another one.

#[path = "support/driver.rs"]
#[expect(dead_code, reason = "the benchmarks use the rest")]
mod driver;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use driver::{Driver, button, folder_at, key, topics};
use egui::{Event, Key, Modifiers, Pos2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const TEXTS: [&str; 18] = [
    "cut any",
    "cards 1-6\nnote yours at any\nsay Look.\ndeal 3 to a\nriffle a packet to packet\nbury 1\nclaim yours at 2",
    "# Slide\n\n* $x^{2$\n\n|a|\n|-|\n\n![](none.png)",
    "baize:#homework/set",
    "AS KD 3C 10H 7S",
    "AC 2C 3D 4H",
    "3 4 2 1",
    "1",
    "2 1",
    "146253",
    "RRBRBB",
    "acg cgt gta",
    "AAAAAA",
    "14",
    "0 723 724 5 6 7",
    "LRRL",
    "1101/0001/1000/1011",
    "é♠ **{stage}\u{0}\n\n-1e999",
];

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |number| number.parse().unwrap())
}

struct Monkey {
    driver: Driver,
    rng: Xoshiro256PlusPlus,
    events: u64,
}

impl Monkey {
    fn send(&mut self, events: Vec<Event>) {
        self.events += events.len() as u64;
        let secs = *[0.01, 0.05, 0.4].choose(&mut self.rng).unwrap();
        self.driver.step(events, secs);
    }

    /// Mostly on something with a name. Cards are many, so each counts for a little less.
    fn spot(&mut self) -> Pos2 {
        let is_card = |name: &str| name.contains(" in ") || name.starts_with("Place for") || name.ends_with(" on top");
        let weighted = self.driver.named.choose_weighted(&mut self.rng, |(name, _)| if is_card(name) { 2 } else { 3 });
        let rect = weighted
            .ok()
            .filter(|_| self.rng.random_ratio(9, 10))
            .map_or(self.driver.ctx.content_rect(), |named| named.1);
        rect.lerp_inside(vec2(self.rng.random(), self.rng.random()))
    }

    fn any_key(&mut self) -> Vec<Event> {
        use Key::*;
        const PLAIN: [Key; 34] = [
            Enter, Enter, Enter, Enter, Enter, Enter, Tab, Tab, Tab, Space, Escape, ArrowLeft, ArrowRight, ArrowUp,
            ArrowDown, End, D, L, R, C, H, I, T, E, W, PageDown, PageUp, Backspace, G, M, K, S, A, F,
        ];
        match self.rng.random_range(..100u32) {
            0 => key(Modifiers::ALT, Home),
            1 => key(Modifiers::NONE, *[F5, O, N, B, F1].choose(&mut self.rng).unwrap()),
            2..20 => key(
                Modifiers::COMMAND,
                *[Z, Z, Z, Y, PageDown, PageUp, Home, Plus, Minus].choose(&mut self.rng).unwrap(),
            ),
            _ => key(Modifiers::NONE, *PLAIN.choose(&mut self.rng).unwrap()),
        }
    }

    /// The system's file chooser, and files outside the data folder, are not the monkey's to touch.
    fn is_at_a_file(&self) -> bool {
        self.driver.find("Browse…").is_some()
    }

    fn act(&mut self) {
        let (from, to) = (self.spot(), self.spot());
        let mut frames = match self.rng.random_range(..100u32) {
            0..35 => vec![button(from, true), button(from, false)],
            35..55 => vec![
                button(from, true),
                vec![Event::PointerMoved(from.lerp(to, 0.5))],
                vec![Event::PointerMoved(to)],
                button(to, false),
            ],
            55..58 => vec![
                vec![Event::Paste((*TEXTS.choose(&mut self.rng).unwrap()).to_owned())],
                vec![],
                vec![],
                key(Modifiers::NONE, Key::Enter),
            ],
            58..60 => vec![vec![Event::Text((*TEXTS.choose(&mut self.rng).unwrap()).to_owned())]],
            60 => {
                self.driver.size = *[vec2(800.0, 500.0), vec2(1024.0, 768.0), vec2(1280.0, 800.0), vec2(500.0, 900.0)]
                    .choose(&mut self.rng)
                    .unwrap();
                vec![vec![]]
            }
            _ => vec![self.any_key()],
        };
        if frames.len() == 4 && self.rng.random_ratio(1, 5) {
            // Undo, or a change of section or topic, in mid-drag.
            frames.insert(2, self.any_key());
        }
        for events in frames {
            self.send(events);
            while self.is_at_a_file() {
                self.send(button(Pos2::ZERO, false));
                self.send(key(Modifiers::NONE, Key::Escape));
            }
        }
    }

    /// Leaves whatever it is in, and adds the table on screen to the user's lecture.
    fn add_to_the_lecture(&mut self) {
        self.driver.size = vec2(1280.0, 800.0);
        self.send(button(Pos2::ZERO, false));
        (0..4).for_each(|_| _ = self.driver.press(Modifiers::NONE, Key::Escape));
        self.driver.press(Modifiers::COMMAND, Key::L);
        if self.driver.sees("Add my table") && self.driver.ctx.zoom_factor() == 1.0 {
            self.driver.click("Add my table");
            // Otherwise the next sitting begins in the editor.
            if self.rng.random_ratio(3, 4) && self.driver.sees("Back to ") {
                self.driver.click("Back to ");
            }
        }
    }
}

/// Opens all that was kept in another Baize, which must then keep just the same. Returns how many were lectures.
fn assert_reads_back(folder: &Path) -> usize {
    let other = tempfile::tempdir().unwrap();
    let (kept, lectures) = (files_in(&folder.join("resume")), files_in(&folder.join("lectures")));
    let mut driver = Driver::new(other.path());
    for path in kept.iter().chain(&lectures).chain(&files_in(&folder.join("homework"))) {
        driver.app.open(path);
        driver.act([]);
        assert!(driver.find("There is a problem").is_none(), "{path:?}");
        driver.press(Modifiers::NONE, Key::Escape);
    }
    drop(driver);
    // A designer's design takes the name of its file.
    let nameless = |text: String| match text.split_once("\n      names: {") {
        Some((before, names)) => before.to_owned() + names.split_once("\n      },").unwrap().1,
        None => text,
    };
    // Documents that are opened turn Homework to their own section.
    for path in kept.iter().filter(|path| !path.ends_with("homework.ron")) {
        // What is just as it starts is not written.
        if let Ok(again) = std::fs::read_to_string(other.path().join("resume").join(path.file_name().unwrap())) {
            assert_eq!(nameless(again), nameless(std::fs::read_to_string(path).unwrap()), "{path:?}");
        }
    }
    lectures.len()
}

fn assert_resumes(folder: &Path) {
    let driver = Driver::new(folder);
    assert!(driver.find("There is a problem").is_none(), "{:#?}", driver.named);
}

/// Returns how many events it sent.
fn play(folder: &Path, seed: u64, events: u64) -> u64 {
    let mut monkey = Monkey { driver: Driver::new(folder), rng: Xoshiro256PlusPlus::seed_from_u64(seed), events: 0 };
    while monkey.events < events {
        monkey.act();
    }
    monkey.add_to_the_lecture();
    monkey.events
}

/// Every table checks by itself, in a debug build, that it shows all the cards that its rules have.
#[test]
fn no_input_panics_or_loses_a_card_and_the_work_always_resumes() {
    let (events, mut sent, mut seed) = (setting("BAIZE_EVENTS", 11_000), 0, setting("BAIZE_SEED", 0));
    let (topics, mut lectures) = (topics(), 0);
    // Each topic is the starting point at least once.
    let in_a_sitting = (events / 2 / topics.len() as u64).clamp(1, 4000);
    while sent < events {
        let folder = folder_at(&topics[seed as usize % topics.len()]);
        println!("seed {seed}, after {sent} events");
        for sitting in 0..2 {
            sent += play(folder.path(), 2 * seed + sitting, in_a_sitting);
            assert_resumes(folder.path());
            lectures += assert_reads_back(folder.path());
        }
        seed += 1;
    }
    assert!(lectures > 0);
}

/// Without end, it changes each kind of thing that is kept: work, a named save, settings, a lecture, progress, and
/// with those the history.
fn save_everything(folder: &Path) {
    let (mut driver, progress) = (Driver::new(folder), folder.join("given.ron"));
    println!("saving");
    for round in 0..1000 {
        let mut press = |modifiers, name| _ = driver.step(key(modifiers, name), 0.4);
        (0..3).for_each(|_| press(Modifiers::NONE, Key::D));
        [Key::Z, [Key::Minus, Key::Num0][round % 2], Key::S].into_iter().for_each(|it| press(Modifiers::COMMAND, it));
        // The second press agrees to save over.
        [Key::Enter, Key::Enter, Key::Escape].into_iter().for_each(|name| _ = driver.press(Modifiers::NONE, name));
        let topic = ["dna", "floor"][round % 2];
        std::fs::write(&progress, format!("(version: 2, topic: \"course\", studying: Some({topic:?}))")).unwrap();
        let lecture = ["gilbreath", "five-cards"][round % 2];
        for path in [format!("tests/fixtures/format-1/lectures/lecture-{lecture}.ron").as_ref(), &*progress] {
            driver.app.open(path);
            driver.press(Modifiers::NONE, Key::Escape);
        }
    }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().map(|file| file.unwrap().path());
    let paths = paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] });
    paths.filter(|path| path.extension() == Some("ron".as_ref())).collect()
}

/// `BAIZE_KILLS` sets how many times. The test starts a copy of itself to be the victim.
#[test]
fn a_kill_during_saves_leaves_whole_files() {
    if let Some(folder) = std::env::var_os("BAIZE_VICTIM") {
        return save_everything(folder.as_ref());
    }
    let (folder, other) = (folder_at("poker-deal"), tempfile::tempdir().unwrap());
    let kinds = ["resume/poker-deal.ron", "lectures", "course.ron", "saves", "history"];
    let (mut reader, mut read) = (Driver::new(other.path()), HashSet::new());
    for round in 0..setting("BAIZE_KILLS", 5) {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(["a_kill_during_saves", "--nocapture"]).env("BAIZE_VICTIM", folder.path()).stdout(Stdio::piped());
        let mut victim = command.spawn().unwrap();
        let mut said = std::io::BufRead::lines(std::io::BufReader::new(victim.stdout.take().unwrap()));
        assert!(said.any(|line| line.unwrap().contains("saving")));
        // The first victim lives until it has written each kind. The bound only turns a hang into a failure.
        let has_written = |_: &usize| kinds.iter().all(|kind| folder.path().join(kind).exists());
        assert!((0..6000).inspect(|_| std::thread::sleep(Duration::from_millis(10))).any(|it| has_written(&it)));
        std::thread::sleep(Duration::from_micros(round * 79_193 % 400_000));
        victim.kill().and_then(|()| victim.wait()).unwrap();
        assert_resumes(folder.path());
        for path in ["saves", "history", "lectures"].into_iter().flat_map(|kind| files_in(&folder.path().join(kind))) {
            if read.insert(std::fs::read(&path).unwrap()) {
                reader.app.open(&path);
                reader.act([]);
                assert!(reader.find("There is a problem").is_none(), "{path:?}");
            }
        }
    }
    assert!(!folder.path().join("resume/poker-deal-2.ron").exists());
}
