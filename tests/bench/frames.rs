//! Times the interface: each topic's frames, and a long save.

#[path = "../support/driver.rs"]
mod driver;

use std::time::{Duration, Instant};

use driver::{Driver, MOST_SECTIONS, TOPICS, button, folder_at, key};
use egui::{Event, Key, Modifiers};

const FRAME: f64 = 1.0 / 60.0;

/// Plays through every section: five presses of Enter, each watched for half a second, and a card dragged about.
fn tour(driver: &mut Driver) -> Vec<Duration> {
    let mut frames = Vec::new();
    for _ in 0..MOST_SECTIONS {
        for round in 0..5 {
            driver.ctx.enable_accesskit();
            (0..2).for_each(|_| _ = driver.step(Vec::new(), FRAME));
            let card = driver.named.iter().find(|named| named.0.contains(", 1 of ")).map(|named| named.1.center());
            driver.ctx.disable_accesskit();
            if let Some(from) = card.filter(|_| round == 0) {
                driver.step(button(from, true), FRAME);
                let path = (0..60i32).map(|step| from + egui::vec2(4.0, 1.0) * (30 - (30 - step).abs()) as f32);
                frames.extend(path.map(|at| driver.step(vec![Event::PointerMoved(at)], FRAME)));
                driver.step(button(from, false), FRAME);
            }
            if driver.find("Close").is_none() {
                driver.step(key(Modifiers::NONE, Key::Enter), FRAME);
                frames.extend((0..30).map(|_| driver.step(Vec::new(), FRAME)));
            }
        }
        driver.step(key(Modifiers::NONE, Key::Escape), FRAME);
        driver.step(key(Modifiers::COMMAND, Key::PageDown), FRAME);
    }
    frames
}

fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

fn long_save(moves: usize) -> Duration {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut driver) = (folder.path().join("long.ron"), Driver::new(folder.path()));
    let run = format!(
        "(setup: (circle: \"123412534153214532413254\", window: 4, reading: Order), moves: [{}])",
        "[Swap(1, 7)],".repeat(moves)
    );
    std::fs::write(&path, format!("(version: 1, topic: \"circle-designer\", work: (design: {run}))")).unwrap();
    let start = Instant::now();
    driver.app.open(&path);
    driver.step(Vec::new(), FRAME);
    assert!(driver.find("A circle of 24").is_some());
    start.elapsed()
}

fn main() {
    println!("Pass and tessellation at 1280 x 800, in ms (goal: under 2). The first tour also draws the card sprites.");
    for topic in TOPICS {
        let folder = folder_at(topic);
        let mut driver = Driver::new(folder.path());
        let (first, mut frames) = (tour(&mut driver).into_iter().max().unwrap(), tour(&mut driver));
        frames.sort();
        let at = |share: f64| ms(frames[((frames.len() - 1) as f64 * share) as usize]);
        println!(
            "{topic:18} median {:5.2}, 99% {:5.2}, worst {:6.2}; first tour's worst {:6.2}",
            at(0.5),
            at(0.99),
            at(1.0),
            ms(first)
        );
    }
    let (folder, start) = (folder_at("poker-deal"), Instant::now());
    drop(Driver::new(folder.path()));
    println!("Starting the app and drawing its first frames, with no window: {:.0} ms", ms(start.elapsed()));
    for moves in [200, 2000, 20_000] {
        println!("Opening a save of {moves:5} moves: {:7.1} ms", ms(long_save(moves)));
    }
}
