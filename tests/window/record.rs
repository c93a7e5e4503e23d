//! What every step of the lectures of format 1 shows, and what the commands answer, against `tests/fixtures/record`.
//! After a change that is meant, run with `BAIZE_RECORD=1` and read the difference.

use std::process::Command;

use egui::{Key, Modifiers};

use crate::driver::Driver;

fn compare(name: &str, now: &str) {
    let path = format!("tests/fixtures/record/{name}");
    if std::env::var_os("BAIZE_RECORD").is_some() {
        std::fs::write(&path, now).unwrap();
    }
    let recorded = std::fs::read_to_string(&path).unwrap();
    assert_eq!(recorded.lines().zip(now.lines()).find(|(then, now)| then != now), None, "{path}");
    assert_eq!(recorded.lines().count(), now.lines().count(), "{path}");
}

#[test]
fn the_lectures_of_format_1_show_what_they_did() {
    for file in ["lecture-gilbreath", "lecture-gold-and-silver", "lecture-five-cards"] {
        let (folder, path, mut record) =
            (tempfile::tempdir().unwrap(), format!("tests/fixtures/format-1/lectures/{file}.ron"), String::new());
        std::fs::write(folder.path().join("settings.ron"), "(version: 1, speed: Instant)").unwrap();
        let mut driver = Driver::new(folder.path());
        driver.app.open(path.as_ref());
        driver.act([]);
        driver.click("Present: ");
        for step in 1..=std::fs::read_to_string(&path).unwrap().matches("scene:").count() {
            driver.wait_until(|driver| !driver.sees("Baize has checked "));
            let is_kept = |name: &&str| name.starts_with("Caption: ") || name.ends_with(" on top");
            let mut shown: Vec<&str> = driver.named.iter().map(|named| &*named.0).filter(is_kept).collect();
            shown.sort();
            record += &format!("{step}. {}\n", shown.join("\n   "));
            driver.press(Modifiers::NONE, Key::PageDown);
        }
        compare(&format!("{file}.txt"), &record);
    }
}

#[test]
fn the_commands_answer_as_they_did() {
    let record = std::fs::read_to_string("tests/fixtures/record/commands.txt").unwrap();
    let answer = |line: &str| {
        let output = Command::new(env!("CARGO_BIN_EXE_baize")).args(line.split(' ')).output().unwrap();
        format!(
            "$ baize {line}\n{}{}",
            String::from_utf8_lossy(&output.stdout),
            String::from_utf8_lossy(&output.stderr)
        )
    };
    compare(
        "commands.txt",
        &record.lines().filter_map(|line| line.strip_prefix("$ baize ")).map(answer).collect::<String>(),
    );
}
