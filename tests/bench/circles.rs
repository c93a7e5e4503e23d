//! Times the searches for circles over seeds, on one core, as whole runs of the command.

use std::process::Command;
use std::time::Instant;

const SEEDS: u64 = 100;
const EUCHRE: &str = "9C 10C JC QC KC AC 9D 10D JD QD KD AD 9H 10H JH QH KH AH 9S 10S JS QS KS AS";

fn time(name: &str, flags: &str, goal_ms: u32) {
    let time = |seed: u64| {
        let (start, mut command) = (Instant::now(), Command::new(env!("CARGO_BIN_EXE_baize")));
        command.args(format!("circle find --json --seed {seed} {flags}").split(' '));
        let answer: serde_json::Value = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
        assert!(answer["outcome"] == "found" && answer["optimal"] == true, "{flags}: {answer}");
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut ms: Vec<f64> = (0..SEEDS).map(time).collect();
    ms.sort_by(f64::total_cmp);
    println!("{name:42} median {:7.1} ms, worst {:7.1} ms (goal: {goal_ms})", ms[ms.len() / 2], ms[ms.len() - 1]);
}

fn main() {
    for (reading, sizes) in [
        ("order", &[(4, 24), (5, 52), (6, 52)][..]),
        ("extremes", &[(4, 12), (5, 20), (6, 30)]),
        ("colours", &[(5, 32), (6, 52)]),
        ("suits", &[(2, 16), (3, 52)]),
        ("order-colours", &[(3, 48), (4, 52)]),
    ] {
        for (window, places) in sizes {
            let flags = format!("--one-deck --reading {reading} --window {window} --cards {places}");
            time(&format!("{places} cards, windows of {window}, {reading}"), &flags, 100);
        }
    }
    time("120 places", "--window 5", 1000);
    time("120 places on six values", "--window 5 --fewest-values", 1000);
    time("A euchre deck that looks shuffled", &format!("--window 4 --shuffled --using {EUCHRE}"), 1000);
}
