//! The stopwatch that the benchmarks share.

use std::hint::black_box;
use std::time::Instant;

pub fn median_secs<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let mut secs: Vec<f64> = (0..runs)
        .map(|_| {
            let start = Instant::now();
            black_box(work());
            start.elapsed().as_secs_f64()
        })
        .collect();
    secs.sort_by(f64::total_cmp);
    secs[runs / 2]
}
