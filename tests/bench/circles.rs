//! Times the search for circles, over seeds, on one core.

use std::time::Instant;

use baize::circle::{Found, Quest, Reading, Rule, Supply};

fn main() {
    const SEEDS: u64 = 101;
    let deck = Supply::Deck { aces: true };
    for (name, window, places, supply, goal_ms) in [
        ("24 places from one deck", 4, 24, deck, 50),
        ("52 places from one deck", 5, 52, deck, 50),
        ("120 places", 5, 120, Supply::Numbers, 1000),
    ] {
        let rule = Rule { window: window.try_into().unwrap(), reading: Reading::Order };
        let time = |seed| {
            let start = Instant::now();
            let found = Quest::new(rule, places, supply, seed).unwrap().search(&|| false);
            assert!(matches!(found, Found::Circle(_)));
            start.elapsed().as_secs_f64() * 1e3
        };
        let mut ms: Vec<f64> = (0..SEEDS).map(time).collect();
        ms.sort_by(f64::total_cmp);
        println!("{name:24} median {:8.2} ms (goal: {goal_ms}), worst {:8.2} ms", ms[ms.len() / 2], ms[ms.len() - 1]);
    }
}
