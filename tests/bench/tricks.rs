//! Times the proof of each written trick, as a whole command, and takes the peak memory of the two largest.

mod timing;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use baize::{Handling, Split, Stack, prove};
use timing::median_secs;

/// An assistant's codes, which are checked hand by hand.
const LARGE: [&str; 2] = ["four-cards.txt", "five-cards.txt"];
/// One has a mistake, and one is made to strain the prover's memory with counts of 20,000 digits. The benchmark of odds
/// has the others.
const UNTIMED: [&str; 5] = ["wrong-pile.txt", "too-many-tables.txt", "kruskal.txt", "jordan.txt", "penney.txt"];
/// Its `try` lines make 204 tricks.
const GRID: &str = "low-down-grid.txt";

fn check(file: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_baize"));
    command.args(["trick", "check", "--json"]).arg(file);
    command
}

fn millis(file: &Path, runs: usize) -> f64 {
    let mut command = check(file);
    let is_exact = |answer: &[u8]| serde_json::from_slice::<serde_json::Value>(answer).unwrap()["exact"] == true;
    median_secs(runs, || assert!(is_exact(&command.output().unwrap().stdout), "{}", file.display())) * 1e3
}

/// The kernel's figure, as last read before the command ended. Only Linux has it.
fn peak_megabytes(file: &Path) -> Option<f64> {
    let mut child = check(file).stdout(Stdio::null()).spawn().unwrap();
    let (status, mut peak) = (format!("/proc/{}/status", child.id()), None);
    let kibibytes = || {
        let text = std::fs::read_to_string(&status).ok()?;
        text.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<f64>().ok())
    };
    while child.try_wait().unwrap().is_none() {
        peak = kibibytes().or(peak);
        std::thread::sleep(Duration::from_millis(1));
    }
    peak.map(|kibibytes| kibibytes * 1024.0 / 1e6)
}

fn files(folder: &str) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    files.retain(|file| !UNTIMED.iter().chain(&LARGE).chain(&[GRID]).any(|name| file.ends_with(name)));
    files.sort();
    files
}

fn main() {
    for (folder, goal) in [("tests/fixtures/tricks", 50), ("saves/tricks", 100)] {
        for file in files(folder) {
            println!("{:6.1} ms (goal: under {goal}) for {}", millis(&file, 21), file.display());
        }
    }
    println!("{:6.1} ms (goal: under 100) for {GRID}", millis(&Path::new("tests/fixtures/tricks").join(GRID), 21));
    for file in files("tests/fixtures/orders") {
        let answer: serde_json::Value = serde_json::from_slice(&check(&file).output().unwrap().stdout).unwrap();
        assert!(answer["order"].is_array(), "no order is found for {}", file.display());
        println!("{:6.1} ms (goal: under 1000) for {}", millis(&file, 5), file.display());
    }
    let explain = |file: &PathBuf| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_baize"));
        command.args(["trick", "why", "--json"]).arg(file);
        let mut answer = serde_json::Value::Null;
        let secs = median_secs(3, || answer = serde_json::from_slice(&command.output().unwrap().stdout).unwrap());
        (secs * 1e3, answer["reasons"].as_array().is_some_and(|reasons| !reasons.is_empty()))
    };
    let explained: Vec<(f64, bool)> = files("saves/tricks").iter().map(explain).collect();
    let (slowest, found) = (explained.iter().map(|it| it.0).fold(0.0, f64::max), explained.iter().filter(|it| it.1));
    println!("{} of {} tricks get a reason (goal: 25), the slowest in {slowest:.0} ms", found.count(), explained.len());
    for file in LARGE.map(|name| Path::new("saves/tricks").join(name)) {
        let peak = peak_megabytes(&file).map_or("not known".to_owned(), |peak| format!("{peak:.0} MB"));
        let secs = millis(&file, 3) / 1e3;
        println!("{secs:6.2} s  (goal: under 5), peak {peak} (goal: 300 MB) for {}", file.display());
    }
    let stack = Stack::default();
    let each = || Split::within(Split::OFFERED).map(|split| prove(&stack, split, Handling::default()));
    let special = median_secs(201, || each().collect::<Vec<_>>()) * 1e3;
    let general = millis("tests/fixtures/tricks/poker-deal.txt".as_ref(), 21);
    println!("The poker deal: {:.1} times the special prover's {special:.2} ms (goal: 20)", general / special);
}
